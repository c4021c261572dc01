//! Results as comma-separated UTF-8 that is safe to open in a spreadsheet.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

/// Writes the input's columns, then the results.
pub struct Writer<W: Write> {
    csv: csv::Writer<W>,
}

impl<W: Write> Writer<W> {
    /// Writes the header. An input column that is named like a result gets `input_` before its
    /// name, and one that is named like an earlier one gets a number after it.
    pub fn new(out: W, columns: &[String], results: &[&str]) -> io::Result<Self> {
        let mut writer = Self { csv: csv::Writer::from_writer(out) };
        writer.write(&distinct(columns, results), results)?;
        Ok(writer)
    }

    /// Writes a row: the user's `cells` made harmless, then `results` as they are.
    pub fn write<T: AsRef<str>>(
        &mut self,
        cells: &[String],
        results: impl IntoIterator<Item = T>,
    ) -> io::Result<()> {
        for cell in cells {
            self.csv.write_field(&*inert(cell)).map_err(io_error)?;
        }
        for result in results {
            self.csv.write_field(result.as_ref()).map_err(io_error)?;
        }
        self.csv.write_record(None::<&str>).map_err(io_error)
    }

    /// Hands the rows so far to the output.
    pub fn flush(&mut self) -> io::Result<()> {
        self.csv.flush()
    }

    /// Flushes, and gives the output back.
    pub fn finish(self) -> io::Result<W> {
        self.csv.into_inner().map_err(csv::IntoInnerError::into_error)
    }
}

/// The crate's own conversion hides the kind, by which a closed pipe is known.
fn io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => io::Error::other(error),
    }
}

fn distinct(columns: &[String], results: &[&str]) -> Vec<String> {
    let mut taken = BTreeSet::new();
    let mut copies: BTreeMap<String, u64> = BTreeMap::new();
    let rename = |column: &String| {
        let clashes = results.iter().any(|result| result.eq_ignore_ascii_case(column));
        let base = if clashes { format!("input_{column}") } else { column.clone() };
        let (mut name, copy) = (base.clone(), copies.entry(base.to_lowercase()).or_insert(1));
        while !name.is_empty() && !taken.insert(name.to_lowercase()) {
            *copy += 1;
            name = format!("{base}_{copy}");
        }
        name
    };
    columns.iter().map(rename).collect()
}

/// A spreadsheet takes a cell that starts with an apostrophe as text.
fn inert(cell: &str) -> Cow<'_, str> {
    let cell = match cell.contains('\n') {
        true => cell.split('\n').map(harmless).collect::<Vec<_>>().join("\n").into(),
        false => harmless(cell),
    };
    let is_number = || cell.replacen(',', ".", 1).parse::<f64>().is_ok_and(f64::is_finite);
    let formula =
        cell.trim_start().starts_with(['=', '+', '-', '@']) && cell != "-" && !is_number();
    if formula { format!("'{cell}").into() } else { cell }
}

/// Users' text with control and direction characters spelt out, so that it cannot steer a terminal.
pub fn harmless(text: &str) -> Cow<'_, str> {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(steers) {
        return Cow::Borrowed(text);
    }
    let spelt = |c: char| if steers(c) { c.escape_default().to_string() } else { c.to_string() };
    Cow::Owned(text.chars().map(spelt).collect())
}
