//! The sheets of an XLSX file, as one table.

use std::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, Xlsx};
use zip::ZipArchive;

use super::{FoundHeader, Preamble, Record, Records, find_header};
use crate::header::Options;
use crate::limits::{
    MAX_WORKBOOK_BYTES, MAX_WORKBOOK_CELL_BYTES, MAX_WORKBOOK_SHEETS, MAX_WORKBOOK_UNPACKED_BYTES,
};

/// Joins the first sheet that has a header with all later ones that have the same header. Lines
/// count on from sheet to sheet.
pub fn open(source: impl Read, options: &Options) -> Result<(Preamble, Records<'static>), String> {
    let mut first: Option<FoundHeader> = None;
    let (mut body, mut refusal, mut lines_above) = (Vec::new(), None, 0);
    let (mut read, mut passed_over) = (Vec::new(), Vec::new());
    for (name, mut rows) in sheets(source)? {
        let found = find_header([rows.iter().cloned().map(Ok)].into_iter(), options);
        let found =
            found.map_err(|cause| refusal.get_or_insert(format!("sheet {name:?}: {cause}")));
        let matches_first = |it: &FoundHeader| {
            first.as_ref().is_none_or(|first| first.header.cells == it.header.cells)
        };
        let Some(found) = found.ok().filter(matches_first) else {
            passed_over.push(format!("{name:?}"));
            continue;
        };
        read.push(format!("{name:?} from line {}", lines_above + 1));
        let last_line = rows.last().map_or(0, |row| row.line);
        // A later sheet keeps its titles, which may name a club.
        let is_later = first.is_some();
        rows.retain(|row| row.line > found.header.line || is_later && row.title().is_some());
        body.extend(rows.into_iter().map(|row| Record { line: lines_above + row.line, ..row }));
        lines_above += last_line;
        first.get_or_insert(found);
    }
    let FoundHeader { header, title, .. } = first
        .ok_or_else(|| refusal.unwrap_or("the workbook is empty, so it has no header".into()))?;
    let mut notes = Vec::new();
    if read.len() + passed_over.len() > 1 {
        notes.push(format!("read the sheets {}", read.join(", ")));
    }
    if !passed_over.is_empty() {
        notes.push(format!("passed over sheets without that header: {}", passed_over.join(", ")));
    }
    let preamble = Preamble { header, title, suggests_decimal_point: true, notes };
    Ok((preamble, Box::new(body.into_iter().map(Ok))))
}

/// The name and the rows of each worksheet that has something in it.
fn sheets(source: impl Read) -> Result<Vec<(String, Vec<Record>)>, String> {
    let mut bytes = Vec::new();
    let length = source.take(MAX_WORKBOOK_BYTES as u64 + 1).read_to_end(&mut bytes);
    if length.map_err(|error| error.to_string())? > MAX_WORKBOOK_BYTES {
        return Err(format!("a workbook may have {MAX_WORKBOOK_BYTES} bytes; save it as CSV"));
    }
    check_unpacked_size(&bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(invalid)?;
    if workbook.sheets_metadata().len() > MAX_WORKBOOK_SHEETS {
        return Err(format!("a workbook may have {MAX_WORKBOOK_SHEETS} sheets"));
    }
    let (mut sheets, mut memory) = (Vec::new(), 0_usize);
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.typ != SheetType::WorkSheet {
            continue;
        }
        // Cell by cell, because one cell in a far corner would make a dense range take gigabytes.
        let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(invalid)?;
        let mut rows: Vec<Record> = Vec::new();
        while let Some(cell) = cells.next_cell().map_err(invalid)? {
            let ((row, column), text) = (cell.get_position(), text(cell.get_value()));
            if text.is_empty() {
                continue;
            }
            let (line, column) = (u64::from(row) + 1, column as usize);
            let mut record =
                rows.pop_if(|last| last.line == line).unwrap_or(Record { line, cells: Vec::new() });
            let width = record.cells.len().max(column.saturating_add(1));
            let added = (width - record.cells.len()).saturating_mul(size_of::<String>());
            memory = memory.saturating_add(added).saturating_add(text.len());
            if memory > MAX_WORKBOOK_CELL_BYTES {
                return Err(format!(
                    "its cells take over {MAX_WORKBOOK_CELL_BYTES} bytes; save it as CSV"
                ));
            }
            record.cells.resize(width, String::new());
            record.cells[column] = text;
            rows.push(record);
        }
        if !rows.is_empty() {
            sheets.push((sheet.name, rows));
        }
    }
    Ok(sheets)
}

/// The parser keeps all of a workbook's shared strings in memory, and 1 MB may unpack to 1 GB. The
/// sizes that an archive declares may be wrong, so the bytes are counted.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), String> {
    let (mut archive, mut size) = (ZipArchive::new(Cursor::new(bytes)).map_err(invalid)?, 0);
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(invalid)?;
        let mut part = part.take(MAX_WORKBOOK_UNPACKED_BYTES + 1 - size);
        size += io::copy(&mut part, &mut io::sink()).map_err(invalid)?;
        if size > MAX_WORKBOOK_UNPACKED_BYTES {
            return Err(format!(
                "a workbook may unpack to {MAX_WORKBOOK_UNPACKED_BYTES} bytes; save it as CSV"
            ));
        }
    }
    Ok(())
}

fn invalid(cause: impl Display) -> String {
    format!("it is not a valid XLSX workbook: {cause}")
}

fn text(value: &DataRef) -> String {
    match value {
        DataRef::DateTime(date) if date.is_datetime() => {
            let (year, month, day, hour, minute, second, _) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
        }
        other => calamine::Data::from(other.clone()).to_string().trim().to_owned(),
    }
}
