//! A file in any supported format, as a header and rows of text cells.

mod delimited;
mod feed;
mod open_connect;
#[cfg(feature = "xlsx")]
mod workbook;

use std::collections::VecDeque;
use std::io::{self, Cursor, Read};

pub use self::feed::Feed;
use crate::header::{Header, Options};
use crate::limits::MAX_ROW_BYTES;
use crate::number::{is_blank, is_figure};
use crate::text;

/// The first bytes of a ZIP archive, which is what an XLSX file is.
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";

/// A row that has something in it.
#[derive(Clone)]
pub struct Record {
    /// Where it starts, from 1.
    pub line: u64,
    pub cells: Vec<String>,
}

impl Record {
    pub fn has_figures(&self) -> bool {
        self.cells.iter().any(|cell| is_figure(cell))
    }

    /// The text of a row that holds only a comment or a club's name, such as `7 IRON` or `56°`.
    pub fn title(&self) -> Option<&str> {
        let mut filled = self.cells.iter().filter(|cell| !cell.is_empty());
        let only = filled.next().filter(|_| filled.next().is_none())?;
        let is_number = is_figure(only) && !only.contains(|c: char| c.is_alphabetic() || c == '°');
        (!is_number && !is_blank(only)).then_some(only)
    }

    /// The memory that its cells take, in bytes.
    pub fn size(&self) -> usize {
        self.cells.iter().map(|cell| size_of::<String>() + cell.len()).sum()
    }
}

/// The rows below a header. An error names its line, and ends the table.
type Records<'a> = Box<dyn Iterator<Item = Result<Record, String>> + 'a>;

/// What a file holds up to and including its header.
pub struct Preamble {
    pub header: Record,
    /// The title just above the header, which may name a club.
    pub title: Option<String>,
    /// Whether the format suggests a decimal point, where the numbers do not show their mark.
    pub suggests_decimal_point: bool,
    /// What the user should be told about the file.
    pub notes: Vec<String>,
}

/// Recognises the format by its first bytes, and reads as far as the header.
fn open<'a>(
    mut source: impl Read + 'a,
    options: &Options,
) -> Result<(Preamble, Records<'a>), String> {
    let mut start = Vec::new();
    let signature = source.by_ref().take(ZIP_SIGNATURE.len() as u64).read_to_end(&mut start);
    signature.map_err(|error| error.to_string())?;
    let is_workbook = start == ZIP_SIGNATURE;
    let source = Cursor::new(start).chain(source);
    if is_workbook {
        #[cfg(feature = "xlsx")]
        return workbook::open(source, options);
        #[cfg(not(feature = "xlsx"))]
        return Err("it is a workbook; save it as \"CSV UTF-8\"".into());
    }
    let mut text = io::BufReader::new(text::stream(source));
    let start = up_to_first_token(&mut text).map_err(|error| error.to_string())?;
    let is_json = start.ends_with(b"{");
    let text = Cursor::new(start).chain(text);
    if is_json { open_connect::open(text, options) } else { delimited::open(text, options) }
}

/// Reads through the first byte that is neither white space nor the start of a JSON array.
fn up_to_first_token(text: &mut impl io::BufRead) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    for byte in text.bytes().take(MAX_ROW_BYTES) {
        let byte = byte?;
        start.push(byte);
        if !byte.is_ascii_whitespace() && byte != b'[' {
            break;
        }
    }
    Ok(start)
}

/// The first row that names a shot's columns.
struct FoundHeader {
    /// Which of the candidate readings has it.
    candidate: usize,
    header: Record,
    title: Option<String>,
}

/// Searches several readings of a file, such as one for each separator. They take turns, so that the
/// wrong ones do not read past the header.
fn find_header(
    candidates: impl Iterator<Item = impl Iterator<Item = Result<Record, String>>>,
    options: &Options,
) -> Result<FoundHeader, String> {
    let mut turns = VecDeque::from_iter(candidates.enumerate().map(|(at, rows)| (at, rows, None)));
    let (mut nearest, mut most_found, mut unreadable) = (None, 0, None);
    while let Some((candidate, mut records, title)) = turns.pop_front() {
        match records.next() {
            None => {}
            Some(Err(cause)) => unreadable = Some(cause),
            Some(Ok(record)) => {
                let header = Header::new(record.cells.clone(), &[], options);
                let Some(lacking) = header.lacking(options) else {
                    return Ok(FoundHeader { candidate, header: record, title });
                };
                if header.candidates().count() > most_found {
                    most_found = header.candidates().count();
                    nearest = Some(format!("line {}: the header lacks {lacking}", record.line));
                }
                turns.push_back((candidate, records, record.title().map(str::to_owned)));
            }
        }
    }
    Err(match (nearest, unreadable) {
        (Some(nearest), _) => nearest,
        (None, Some(cause)) => format!("no header was found: {cause}"),
        (None, None) => {
            let all = Header::new(Vec::new(), &[], options).lacking(options).unwrap_or_default();
            format!("there is no header with the columns {all}")
        }
    })
}
