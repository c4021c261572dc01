//! `golfphys shots`: a table of shots, each flown and run out on level ground.

use std::io;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use golfphys::{Flight, Shot};

use crate::error::{Failure, Result};
use crate::flags;
use crate::output::{fixed, note};
use crate::progress::Progress;
use crate::range::{Conditions, Range};
use crate::table::{Reader, Reading, Row, Units, Writer, tell};

const RESULTS: [&str; 6] =
    ["carry_m", "side_m", "apex_m", "landing_angle_deg", "hang_time_s", "total_m"];
const DECIMALS: usize = 4;
/// A chunk ends at this many rows or this many bytes, so that any table takes little memory.
const CHUNK_ROWS: usize = 1_024;
const CHUNK_BYTES: usize = 1 << 22;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    /// A table with launch figures or a club's delivery in each row, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    reading: Reading,
    /// Use at most this many threads. The output is the same
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    #[command(flatten)]
    conditions: Conditions,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let range =
        Range::new(&arguments.conditions, arguments.reading.units.unwrap_or(Units::Metric), None)?;
    let mut reader = arguments.reading.open(&arguments.file, false)?;
    let batch = flags::batch(arguments.threads)?;
    let unwritten = |error: io::Error| Failure::writing("standard output", &error);
    let mut writer = Writer::new(io::stdout(), reader.columns(), &RESULTS).map_err(unwritten)?;
    let (mut progress, mut done, mut still_moving) = (Progress::new("shots"), 0, 0);
    loop {
        let (rows, fault) = chunk(&mut reader);
        let shots: Vec<_> = rows.iter().filter_map(|row| row.shot).collect();
        let mut played = range.play_all(&batch, &shots).into_iter();
        for row in &rows {
            tell(&row.note);
            let results =
                row.shot.and_then(|_| played.next()).transpose().map(|shot| shot.map(cells));
            let results = results.map_err(|cause| reader.fault(row.line, cause))?;
            still_moving += u64::from(results.iter().flatten().any(String::is_empty));
            writer.write(&row.cells, results.unwrap_or_default()).map_err(unwritten)?;
        }
        fault?;
        if rows.is_empty() {
            break;
        }
        done += rows.len() as u64;
        progress.reach(done);
    }
    writer.finish().map_err(unwritten)?;
    drop(progress);
    tell(reader.left_out());
    if still_moving > 0 {
        note(&format!("note: shots that never came to rest, and have no total: {still_moving}"));
    }
    Ok(())
}

/// The next rows, and the fault that ended them, if one did.
fn chunk(reader: &mut Reader) -> (Vec<Row>, Result<()>) {
    let (mut rows, mut bytes) = (Vec::new(), 0);
    while rows.len() < CHUNK_ROWS && bytes < CHUNK_BYTES {
        match reader.next() {
            Some(Ok(row)) => {
                bytes +=
                    row.cells.iter().map(|cell| size_of::<String>() + cell.len()).sum::<usize>();
                rows.push(row);
            }
            Some(Err(fault)) => return (rows, Err(fault.into())),
            None => break,
        }
    }
    (rows, Ok(()))
}

fn cells(Shot { flight, total, finished, .. }: Shot) -> [String; RESULTS.len()] {
    let Flight { carry, side, apex, landing_angle_deg, hang_time, .. } = flight;
    let flight = [carry, side, apex, landing_angle_deg, hang_time].map(Some);
    let figure = |index| flight.get(index).copied().unwrap_or(finished.then_some(total));
    std::array::from_fn(|index| figure(index).map(|it| fixed(it, DECIMALS)).unwrap_or_default())
}
