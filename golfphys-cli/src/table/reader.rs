//! Rows of cells to shots.

use std::collections::VecDeque;
use std::f64::consts::{PI, TAU};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use golfphys::limits::MAX_TABLE_ROW_BYTES;

use super::columns::{self, Column, Conventions, Field, NAMES};
use super::number::{Written, is_blank};
use super::records::{Record, Records};
use super::units::{Units, squash};
use super::{Reference, Row, Shot};
use crate::error::{Failure, Result};

/// How many rows are searched for a number that shows the decimal mark.
const ROWS_AHEAD: usize = 200;
/// Labels of rows that sum up the shots above them, after [`squash`].
const SUMMARIES: &str = "average averages avg mean median stddev stdev stddeviation \
                         standarddeviation deviation dev consistency total totals sum";

/// The shots of a table, in order. It ends after its first error.
pub struct Reader<'a> {
    name: PathBuf,
    header: Vec<String>,
    columns: Vec<Column>,
    club_columns: Vec<usize>,
    conventions: Conventions,
    ahead: VecDeque<Result<Record, String>>,
    records: Records<'a>,
    /// Read early, so that a fault in the whole table shows before any output.
    first: Option<Row>,
    any_shots: bool,
    skipped_rows: u64,
    failed: bool,
}

impl<'a> Reader<'a> {
    /// Opens a file, or standard input for `-`. `units` serve where the table names none.
    /// Without `outcomes`, columns such as the carry are plain text, and each [`Reference`] is empty.
    pub fn open(path: &Path, units: Option<Units>, outcomes: bool) -> Result<Self> {
        let (name, source): (_, Box<dyn Read>) = if path == Path::new("-") {
            (Path::new("standard input"), Box::new(io::stdin()))
        } else {
            (path, Box::new(File::open(path).map_err(|error| Failure::in_file(path, error))?))
        };
        Self::start(name, source, units, outcomes).map_err(|cause| Failure::in_file(name, cause))
    }

    /// Reads as far as the first shot. `name` appears in errors.
    pub fn new(
        name: impl AsRef<Path>,
        source: impl Read + 'a,
        units: Option<Units>,
    ) -> Result<Self> {
        let name = name.as_ref();
        Self::start(name, source, units, true).map_err(|cause| Failure::in_file(name, cause))
    }

    /// The names of the columns, as given.
    pub fn columns(&self) -> &[String] {
        &self.header
    }

    /// How many rows below the header were summaries or titles so far. The user should be told.
    pub fn skipped_rows(&self) -> u64 {
        self.skipped_rows
    }

    /// A fault that is found later in the row on `line`.
    pub fn fault(&self, line: u64, cause: impl std::fmt::Display) -> Failure {
        Failure::in_file(&self.name, format_args!("line {line}: {cause}"))
    }

    fn start(
        name: &Path,
        source: impl Read + 'a,
        units: Option<Units>,
        outcomes: bool,
    ) -> Result<Self, String> {
        let (separator, Record { line, cells: header }, mut records) = Records::open(source)?;
        let columns =
            columns::choose(&header, outcomes).map_err(|cause| format!("line {line}: {cause}"))?;
        let ahead = read_ahead(&mut records);
        let decimal_mark = decimal_mark(&ahead, &columns, separator);
        let mut reader = Self {
            name: name.to_owned(),
            club_columns: (0..header.len())
                .filter(|&index| {
                    matches!(&*squash(&header[index]), "club" | "clubtype" | "clubname")
                })
                .collect(),
            header,
            columns,
            conventions: Conventions { units, decimal_mark },
            ahead,
            records,
            first: None,
            any_shots: false,
            skipped_rows: 0,
            failed: false,
        };
        reader.first = reader.next_shot()?;
        Ok(reader)
    }

    fn next_shot(&mut self) -> Result<Option<Row>, String> {
        while let Some(record) = self.ahead.pop_front().or_else(|| self.records.next()) {
            let mut record = record?;
            self.fit_to_header(&mut record)?;
            let is_figure = |column: &Column| {
                Written::split(&record.cells[column.index]).is_some_and(|it| it.is_number())
            };
            let has_figures = self
                .columns
                .iter()
                .any(|column| is_figure(column) && !column.is_unit(&record.cells[column.index]));
            if !has_figures && (self.repeats_header(&record)? || self.take_units(&record)?) {
                continue;
            }
            if self.is_summary(&record) || is_title(&record) {
                self.skipped_rows += 1;
                continue;
            }
            self.any_shots = true;
            return self.read_shot(record).map(Some);
        }
        Ok(None)
    }

    fn fit_to_header(&self, record: &mut Record) -> Result<(), String> {
        let (found, wanted) = (record.cells.len(), self.header.len());
        if record.cells.iter().skip(wanted).any(|cell| !cell.is_empty()) {
            return Err(format!(
                "line {}: the row has {found} cells, but the header has {wanted}",
                record.line
            ));
        }
        record.cells.resize(wanted, String::new());
        Ok(())
    }

    /// Whether the row is a header again. Its figures must stand where they did.
    fn repeats_header(&self, record: &Record) -> Result<bool, String> {
        let found = columns::recognise(&record.cells);
        let is_header = columns::missing(&found).is_empty();
        if is_header && found != columns::recognise(&self.header) {
            return Err(format!(
                "line {}: this header differs from the first; split the table",
                record.line
            ));
        }
        Ok(is_header)
    }

    /// Whether the row gives units, which the columns then take.
    fn take_units(&mut self, record: &Record) -> Result<bool, String> {
        if !self.columns.iter().any(|column| column.is_unit(&record.cells[column.index])) {
            return Ok(false);
        }
        for column in &mut self.columns {
            let (unit, quantity) = (squash(&record.cells[column.index]), column.field.quantity());
            if column.unit.is_empty() && !self.any_shots {
                column.unit = unit;
            } else if !unit.is_empty() && quantity.unit(&unit) != quantity.unit(&column.unit) {
                let place = place(record.line, column, &self.header);
                return Err(format!("{place}: the unit {unit:?} is not the one above it"));
            }
        }
        Ok(true)
    }

    /// A note may say "average" too, so only the first cell and the club's are judged.
    fn is_summary(&self, record: &Record) -> bool {
        let sums_up = |cell: &String| {
            let cell = squash(cell);
            SUMMARIES.split(' ').any(|word| word == cell)
        };
        let first = record.cells.iter().find(|cell| !cell.is_empty());
        let clubs = self.club_columns.iter().map(|&index| &record.cells[index]);
        self.any_shots && first.into_iter().chain(clubs).any(sums_up)
    }

    fn read_shot(&self, Record { line, mut cells }: Record) -> Result<Row, String> {
        let mut values = [None; NAMES.len()];
        for column in &self.columns {
            values[column.field as usize] = (column
                .read(&mut cells[column.index], self.conventions))
            .map_err(|cause| format!("{}: {cause}", place(line, column, &self.header)))?;
        }
        let value = |field: Field| values[field as usize];
        let empty = |fields: &[Field]| {
            let column = self.columns.iter().find(|column| fields.contains(&column.field));
            let place = column.map(|column| place(line, column, &self.header));
            format!("{}: the value is missing", place.unwrap_or_default())
        };
        let needed = |field| value(field).ok_or_else(|| empty(&[field]));
        let (ball_speed, launch_angle) = (needed(Field::BallSpeed)?, needed(Field::LaunchAngle)?);
        let (spin, spin_axis) =
            spin(value).ok_or_else(|| empty(&[Field::Spin, Field::Backspin]))?;
        let shot = Shot {
            ball_speed,
            launch_angle,
            direction: value(Field::Direction).unwrap_or(0.0),
            spin,
            spin_axis,
            air_density: value(Field::AirDensity),
            tailwind: value(Field::Tailwind).unwrap_or(0.0),
        };
        let reference = Reference {
            carry: value(Field::Carry),
            side: value(Field::Side),
            apex: value(Field::Apex),
            landing_angle: value(Field::LandingAngle),
            hang_time: value(Field::HangTime),
            total: value(Field::Total),
        };
        Ok(Row { line, cells, shot, reference })
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Row>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        let next = self.first.take().map(Ok).or_else(|| self.next_shot().transpose())?;
        self.failed = next.is_err();
        Some(next.map_err(|cause| Failure::in_file(&self.name, cause)))
    }
}

fn place(line: u64, column: &Column, header: &[String]) -> String {
    format!("line {line}, column {} ({})", column.index + 1, header[column.index])
}

/// A comment, or a row with nothing but words in one cell.
fn is_title(record: &Record) -> bool {
    let mut filled = record.cells.iter().filter(|cell| !is_blank(cell));
    let words =
        filled.next().is_some_and(|cell| !Written::split(cell).is_some_and(|it| it.is_number()));
    words && filled.next().is_none()
}

fn read_ahead(records: &mut Records) -> VecDeque<Result<Record, String>> {
    let (mut ahead, mut bytes) = (VecDeque::new(), 0);
    while ahead.len() < ROWS_AHEAD && bytes < MAX_TABLE_ROW_BYTES {
        let Some(record) = records.next() else { break };
        bytes += record.as_ref().map_or(MAX_TABLE_ROW_BYTES, |record| {
            record.cells.iter().map(|cell| cell.len() + 1).sum()
        });
        ahead.push_back(record);
    }
    ahead
}

/// The mark that the figures show. Failing that, a comma-separated table without commas in its
/// figures has a decimal point.
fn decimal_mark(
    rows: &VecDeque<Result<Record, String>>,
    columns: &[Column],
    separator: u8,
) -> Option<char> {
    let cells = (rows.iter().flatten())
        .flat_map(|row| columns.iter().filter_map(|column| row.cells.get(column.index)));
    let shows = |mark| {
        cells
            .clone()
            .any(|cell| Written::split(cell).and_then(|it| it.decimal_mark()) == Some(mark))
    };
    match (shows('.'), shows(',')) {
        (true, false) => Some('.'),
        (false, true) => Some(','),
        (false, false) if separator == b',' && !cells.clone().any(|cell| cell.contains(',')) => {
            Some('.')
        }
        _ => None,
    }
}

/// The whole spin and its axis. A stated axis comes before side spin, whose sign varies by maker.
fn spin(value: impl Fn(Field) -> Option<f64>) -> Option<(f64, f64)> {
    let from_parts = |back, side| (libm::hypot(back, side), libm::atan2(side, back));
    let given = [Field::Spin, Field::SpinAxis, Field::Backspin, Field::Sidespin].map(value);
    let (rate, axis) = match given {
        [Some(rate), Some(axis), _, _] => (rate, axis),
        [None, Some(axis), Some(back), Some(side)] => (libm::hypot(back, side), axis),
        [None, Some(axis), Some(back), None] => (back / libm::cos(axis), axis),
        [_, None, Some(back), Some(side)] => from_parts(back, side),
        [Some(rate), None, None, Some(side)] => {
            from_parts((rate * rate - side * side).max(0.0).sqrt(), side)
        }
        [Some(rate), None, _, None] | [None, None, Some(rate), None] => (rate, 0.0),
        [None, _, None, _] => return None,
    };
    Some((rate.abs(), libm::remainder(if rate < 0.0 { axis + PI } else { axis }, TAU)))
}
