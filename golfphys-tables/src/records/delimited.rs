//! Delimited text to rows of cells, in bounded memory.

use std::cell::RefCell;
use std::io::{self, BufRead, Cursor, Read};

use super::{FoundHeader, Preamble, Record, Records, find_header};
use crate::header::Options;
use crate::limits::MAX_ROW_BYTES;
use crate::text::NOT_TEXT;

const SEPARATORS: [u8; 4] = *b",;\t|";
/// Follows the text, which cannot hold a NUL. It lands inside a cell only if a quote is left open,
/// which the parser would otherwise let swallow the remaining rows.
const END: &[u8] = b"\n\0\n";

/// Finds the separator and the header, and reads no further than it must. A `sep=` line needs no
/// care of its own: it is a title.
pub fn open<'a>(
    text: impl BufRead + 'a,
    options: &Options,
) -> Result<(Preamble, Records<'a>), String> {
    let recording = RefCell::new(Recording { text, bytes: Vec::new(), failure: None });
    let parser = |&separator| Parser::new(Replay { recording: &recording, position: 0 }, separator);
    let found = find_header(SEPARATORS.iter().map(parser), options);
    let Recording { text, bytes, failure } = recording.into_inner();
    if let Some(failure) = failure {
        return Err(failure.to_string());
    }
    let FoundHeader { candidate, header, title } = found?;
    let separator = SEPARATORS[candidate];
    let mut records = Parser::new(Cursor::new(bytes).chain(text), separator);
    let header = records.find(|row| !row.as_ref().is_ok_and(|row| row.line < header.line));
    let header = header.ok_or("the header is cut off")??;
    let suggests_decimal_point = separator == b',';
    Ok((Preamble { header, title, suggests_decimal_point, notes: Vec::new() }, Box::new(records)))
}

/// The start of a text, kept so that it can be parsed once for each separator.
struct Recording<R> {
    text: R,
    bytes: Vec<u8>,
    failure: Option<io::Error>,
}

impl<R: BufRead> Recording<R> {
    /// Adds whatever has arrived, up to the limit on text above a header.
    fn extend(&mut self) {
        if self.failure.is_some() || self.bytes.len() >= MAX_ROW_BYTES {
            return;
        }
        match self.text.fill_buf() {
            Ok(arrived) => {
                let count = arrived.len();
                self.bytes.extend_from_slice(arrived);
                self.text.consume(count);
            }
            Err(failure) => self.failure = Some(failure),
        }
    }
}

struct Replay<'a, R> {
    recording: &'a RefCell<Recording<R>>,
    position: usize,
}

impl<R: BufRead> Read for Replay<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut recording = self.recording.borrow_mut();
        if self.position == recording.bytes.len() {
            recording.extend();
        }
        let count = (&recording.bytes[self.position..]).read(buffer)?;
        self.position += count;
        Ok(count)
    }
}

struct Parser<R> {
    csv: csv::Reader<io::Take<io::Chain<R, &'static [u8]>>>,
    record: csv::ByteRecord,
}

impl<R: Read> Parser<R> {
    fn new(text: R, separator: u8) -> Self {
        let csv = csv::ReaderBuilder::new()
            .delimiter(separator)
            .terminator(csv::Terminator::Any(b'\n'))
            .has_headers(false)
            .flexible(true)
            .from_reader(text.chain(END).take(0));
        Self { csv, record: csv::ByteRecord::new() }
    }

    fn read(&mut self) -> Result<Option<Record>, String> {
        let previous = self.csv.position().line();
        self.csv.get_mut().set_limit(MAX_ROW_BYTES as u64);
        let found = self.csv.read_byte_record(&mut self.record);
        if self.csv.get_ref().limit() == 0 {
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
        let first_line = self.csv.position().line() - line_ends as u64;
        if text.contains(&0) {
            return Err(format!("line {first_line}: a quote is never closed"));
        }
        let line = first_line - 1;
        let cells: Result<_, _> =
            self.record.iter().map(|it| str::from_utf8(it).map(tidy)).collect();
        Ok(Some(Record { line, cells: cells.map_err(|_| format!("line {line}: {NOT_TEXT}"))? }))
    }
}

impl<R: Read> Iterator for Parser<R> {
    type Item = Result<Record, String>;

    fn next(&mut self) -> Option<Self::Item> {
        std::iter::from_fn(|| self.read().transpose())
            .find(|row| !row.as_ref().is_ok_and(|row| row.cells.iter().all(String::is_empty)))
    }
}

/// Trims spaces, and invisible characters such as the byte-order mark of a joined file. The parser
/// keeps quotes that follow those, so they are removed here.
fn tidy(cell: &str) -> String {
    let is_padding = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}');
    let trimmed = cell.trim_matches(is_padding);
    let unquoted = trimmed.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    unquoted.filter(|_| cell.starts_with(is_padding)).unwrap_or(trimmed).to_owned()
}
