//! Shot tables, read through the public interface. All the shots are made up.

mod contradictions;
mod dialects;
mod formats;
mod gaps;
mod makers;

use golfphys::{Delivery, Launch, Stroke};
use golfphys_tables::{Options, Reader, Row, Units};

/// All that a reader gives for a table.
#[derive(Debug)]
struct Table {
    rows: Vec<Row>,
    /// Those before, on and after the rows.
    notes: Vec<String>,
}

impl Table {
    fn read(bytes: impl AsRef<[u8]>, options: &Options) -> Result<Self, String> {
        let read = || {
            let mut reader = Reader::new("t.csv", bytes.as_ref(), options)?;
            let rows: Vec<Row> = reader.by_ref().collect::<Result<_, _>>()?;
            let mut notes = reader.notes().to_vec();
            notes.extend(rows.iter().filter_map(|row| row.note.clone()).chain(reader.finish()?));
            Ok(Self { rows, notes })
        };
        read().map_err(|error: golfphys_tables::Error| error.to_string())
    }

    #[track_caller]
    fn us(bytes: impl AsRef<[u8]>) -> Self {
        Self::read(bytes, &us()).unwrap()
    }

    fn played(&self) -> Vec<bool> {
        self.rows.iter().map(|row| row.shot.is_some()).collect()
    }

    #[track_caller]
    fn launch(&self, index: usize) -> Launch {
        let Some(Stroke::Launch(it)) = self.rows[index].shot.map(|it| it.stroke) else {
            panic!("{self:?}")
        };
        it
    }

    #[track_caller]
    fn delivery(&self, index: usize) -> Delivery {
        let Some(Stroke::Delivery(it)) = self.rows[index].shot.map(|it| it.stroke) else {
            panic!("{self:?}")
        };
        it
    }

    fn says(&self, words: &str) -> bool {
        self.notes.iter().any(|note| note.contains(words))
    }
}

fn us() -> Options {
    Options { units: Some(Units::Us), ..Options::default() }
}

fn deliveries() -> Options {
    Options { deliveries: true, ..us() }
}

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, options: &Options, words: &str) {
    let message = Table::read(bytes, options).unwrap_err();
    assert!(message.contains(words), "{message:?} lacks {words:?}");
}

#[track_caller]
fn assert_near<const N: usize>(found: [f64; N], expected: [f64; N], within: f64) {
    assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= within), "{found:?}");
}
