//! Delimited text to rows of cells, in bounded memory.

use std::io::{self, Cursor, Read};

use crate::header::{Header, Options};
use crate::limits::MAX_ROW_BYTES;
use crate::text;

const SEPARATORS: [u8; 4] = *b",;\t|";
/// Follows the text, which cannot hold a NUL. It lands inside a cell only if a quote is left open,
/// which the parser would otherwise let swallow the remaining rows.
const END: &[u8] = b"\n\0\n";

pub struct Record {
    pub line: u64,
    pub cells: Vec<String>,
}

/// The rows that have something in them. An error names its line.
pub struct Records<'a> {
    parser: csv::Reader<io::Take<Box<dyn Read + 'a>>>,
    record: csv::ByteRecord,
}

impl<'a> Records<'a> {
    fn new(text: impl Read + 'a, separator: u8) -> Self {
        let text: Box<dyn Read + 'a> = Box::new(text.chain(END));
        let parser = csv::ReaderBuilder::new()
            .delimiter(separator)
            .terminator(csv::Terminator::Any(b'\n'))
            .has_headers(false)
            .flexible(true)
            .from_reader(text.take(0));
        Self { parser, record: csv::ByteRecord::new() }
    }

    /// Finds the separator and the header. Gives those, and the rows below the header.
    pub fn open(source: impl Read + 'a, options: &Options) -> Result<(u8, Record, Self), String> {
        let mut text = text::stream(source).map_err(|error| error.to_string())?;
        let mut start = Vec::new();
        (&mut text)
            .take(MAX_ROW_BYTES as u64)
            .read_to_end(&mut start)
            .map_err(|error| format!("{error}; a table must be saved as CSV"))?;
        let (separator, line) = find_header(&start, options)?;
        let mut records = Self::new(Cursor::new(start).chain(text), separator);
        let header = records.find(|record| !record.as_ref().is_ok_and(|record| record.line < line));
        Ok((separator, header.ok_or("the header is cut off")??, records))
    }

    fn read(&mut self) -> Result<Option<Record>, String> {
        let previous = self.parser.position().line();
        self.parser.get_mut().set_limit(MAX_ROW_BYTES as u64);
        let found = self.parser.read_byte_record(&mut self.record);
        if self.parser.get_ref().limit() == 0 {
            return Err(format!(
                "line {previous}: a row is longer than {MAX_ROW_BYTES} bytes, or a quote is never closed"
            ));
        }
        let found = found.map_err(|error| format!("after line {previous}: {error}"))?;
        let text = self.record.as_slice();
        if !found || text == b"\0" {
            return Ok(None);
        }
        let line_ends = text.iter().filter(|&&byte| byte == b'\n').count();
        let first_line = self.parser.position().line() - line_ends as u64;
        if text.contains(&0) {
            return Err(format!("line {first_line}: a quote is never closed"));
        }
        Ok(Some(Record { line: first_line - 1, cells: self.record.iter().map(tidy).collect() }))
    }
}

impl Iterator for Records<'_> {
    type Item = Result<Record, String>;

    fn next(&mut self) -> Option<Self::Item> {
        std::iter::from_fn(|| self.read().transpose())
            .find(|row| !row.as_ref().is_ok_and(|row| row.cells.iter().all(String::is_empty)))
    }
}

/// The parser keeps quotes that follow a space.
fn tidy(cell: &[u8]) -> String {
    let cell = text::decode(cell);
    let trimmed = cell.trim();
    let unquoted = trimmed.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    unquoted.filter(|_| cell.starts_with(' ')).unwrap_or(trimmed).to_owned()
}

/// The separator and the line of the first row that names a shot's columns. A `sep=` line needs no
/// care of its own: it is a title.
fn find_header(start: &[u8], options: &Options) -> Result<(u8, u64), String> {
    let mut candidates: Vec<_> =
        SEPARATORS.iter().map(|&separator| (separator, Records::new(start, separator))).collect();
    let (mut nearest, mut unreadable) = (None, None);
    let mut most_found = 0;
    // The separators take turns, so that the wrong ones do not each read to the end.
    while !candidates.is_empty() {
        let (separator, mut records) = candidates.remove(0);
        match records.next() {
            None => continue,
            Some(Err(cause)) => unreadable = Some(cause),
            Some(Ok(Record { line, cells })) => {
                let header = Header::new(cells, &[], options);
                let Some(lacking) = header.lacking() else { return Ok((separator, line)) };
                if header.candidates().count() > most_found {
                    (most_found, nearest) = (header.candidates().count(), Some((line, lacking)));
                }
                candidates.push((separator, records));
            }
        }
    }
    let hint = "--column NAME=HEADER gives a column of another name";
    Err(match (nearest, unreadable) {
        (Some((line, lacking)), _) => format!("line {line}: the header lacks {lacking}; {hint}"),
        (None, Some(cause)) => cause,
        (None, None) => {
            let all = Header::new(Vec::new(), &[], options).lacking().unwrap_or_default();
            format!("there is no header with the columns {all}; {hint}")
        }
    })
}
