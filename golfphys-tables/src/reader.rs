//! Rows of cells to shots.

use std::collections::VecDeque;
use std::fmt::{self, Display};
use std::io::Read;

use golfphys::Club;

use crate::club::club_named;
use crate::column::{Column, Conventions};
use crate::field::{Field, Subject};
use crate::header::{Header, Options};
use crate::limits::MAX_ROW_BYTES;
use crate::number::{Written, is_blank, is_figure};
use crate::records::{Record, Records};
use crate::shot::{Figures, Reference, Shot};
use crate::units::{is_unit, squash};

/// How many rows are searched for a number that shows the decimal mark.
const ROWS_AHEAD: usize = 200;
/// How many of the rows that are left out are named by their line.
const LINES_NAMED: usize = 20;
/// Labels of rows that sum up shots, after [`squash`].
const SUMMARIES: &str = "average averages avg mean median stddev stdev stddeviation \
                         standarddeviation deviation dev consistency total totals sum minimum maximum";
/// Further such labels, which in a first column could be a player's name or initials.
const SHORT_SUMMARIES: &str = "min max sd std";
/// Names of columns that hold a club or a shot's number, and so the label of a summary.
const LABEL_COLUMNS: &str = "club clubtype clubname shot shotno shotnumber no index";

/// Why a table was refused: its name, the place and the cause.
#[derive(Clone, Debug)]
pub struct Error(String);

impl Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl std::error::Error for Error {}

/// One shot of a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// The line on which it starts, from 1.
    pub line: u64,
    /// One cell for each column, as given, except that the numbers that were read have a decimal
    /// point and no grouping.
    pub cells: Vec<String>,
    /// The stroke, unless the monitor missed a figure that is needed.
    pub shot: Option<Shot>,
    /// What it is known to have done.
    pub reference: Reference,
    /// What the row lacks, with the table's name and the line. The user should be told.
    pub note: Option<String>,
}

/// The shots of a table, in order. It ends after its first error.
pub struct Reader<'a> {
    name: String,
    options: Options,
    header: Header,
    names: Vec<String>,
    columns: Vec<Column>,
    club_column: Option<usize>,
    label_columns: Vec<usize>,
    conventions: Conventions,
    notes: Vec<String>,
    ahead: VecDeque<Result<Record, String>>,
    records: Records<'a>,
    /// Read early, so that a fault in the whole table shows before any output.
    first: Option<Row>,
    any_shots: bool,
    left_out: u64,
    first_left_out: Vec<String>,
    failed: bool,
}

impl<'a> Reader<'a> {
    /// Reads as far as the first shot. `name` appears in errors and notes.
    pub fn new(name: &str, source: impl Read + 'a, options: &Options) -> Result<Self, Error> {
        Self::start(name, source, options).map_err(|cause| Error(format!("{name}: {cause}")))
    }

    /// The names of the columns. One whose unit stood under it may have that added.
    pub fn columns(&self) -> &[String] {
        &self.names
    }

    /// Which column gives each figure, which figures are assumed, and which columns might have given
    /// one. The user should be told.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Which rows below the header were summaries or titles so far. The user should be told.
    pub fn left_out(&self) -> Option<String> {
        let more = if self.left_out > LINES_NAMED as u64 { ", …" } else { "" };
        let (name, count, lines) = (&self.name, self.left_out, self.first_left_out.join(", "));
        (count > 0).then(|| {
            format!("{name}: rows left out as titles or summaries: {count} (line {lines}{more})")
        })
    }

    /// A fault that is found later in the row on `line`.
    pub fn fault(&self, line: u64, cause: impl Display) -> Error {
        Error(format!("{}: line {line}: {cause}", self.name))
    }

    fn start(name: &str, source: impl Read + 'a, options: &Options) -> Result<Self, String> {
        let (separator, Record { line, cells }, mut records) = Records::open(source, options)?;
        let ahead = read_ahead(&mut records);
        let above_shots =
            ahead.iter().flatten().take_while(|row| is_title(row) || !has_figures(row));
        let units = above_shots.filter(|row| gives_units(row)).map(|row| &row.cells[..]).next();
        let header = Header::new(cells, units.unwrap_or_default(), options);
        let mut columns =
            header.choose(options).map_err(|cause| format!("line {line}: {cause}"))?;
        let unknown_apex = columns.iter().position(|column| {
            let mut cells = ahead.iter().flatten().filter_map(|row| row.cells.get(column.index));
            column.field == Field::Apex
                && column.unit.is_empty()
                && column.unstated_unit(options.units).is_none()
                && !cells.any(|cell| Written::split(cell).is_some_and(|it| is_unit(it.unit)))
        });
        let apex_note = unknown_apex.map(|place| {
            let name = &header.cells[columns.remove(place).index];
            format!(
                "{name:?} could be in feet or yards; say which, as in --column \"apex_ft={name}\""
            )
        });
        let notes = header.describe(&columns, options).into_iter().chain(apex_note);
        let is_label = |index: &usize| is_one_of(LABEL_COLUMNS, &header.cells[*index]);
        let decimal_mark = decimal_mark(&ahead, &columns, separator);
        let mut reader = Self {
            name: name.to_owned(),
            options: options.clone(),
            names: header.standalone_names(options),
            club_column: header
                .club_column(options)
                .map_err(|cause| format!("line {line}: {cause}"))?,
            label_columns: (0..header.cells.len()).filter(is_label).collect(),
            notes: notes.map(|note| format!("{name}: {note}")).collect(),
            header,
            columns,
            conventions: Conventions { units: options.units, decimal_mark },
            ahead,
            records,
            first: None,
            any_shots: false,
            left_out: 0,
            first_left_out: Vec::new(),
            failed: false,
        };
        reader.first = reader.next_shot()?;
        Ok(reader)
    }

    fn next_shot(&mut self) -> Result<Option<Row>, String> {
        while let Some(record) = self.ahead.pop_front().or_else(|| self.records.next()) {
            let mut record = record?;
            self.fit_to_header(&mut record)?;
            if !has_figures(&record)
                && (self.repeats_header(&record)? || self.repeats_units(&record)?)
            {
                continue;
            }
            if self.is_summary(&record) || is_title(&record) {
                self.left_out += 1;
                if self.first_left_out.len() < LINES_NAMED {
                    self.first_left_out.push(record.line.to_string());
                }
                continue;
            }
            self.any_shots = true;
            return self.read_shot(record).map(Some);
        }
        Ok(None)
    }

    fn fit_to_header(&self, record: &mut Record) -> Result<(), String> {
        let (found, wanted) = (record.cells.len(), self.names.len());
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
        let bare = |cells: &[String]| Header::new(cells.to_vec(), &[], &self.options);
        let again = bare(&record.cells);
        let is_header = again.lacking().is_none();
        if is_header && !again.candidates().eq(bare(&self.header.cells).candidates()) {
            return Err(format!(
                "line {}: this header differs from the first; split the table",
                record.line
            ));
        }
        Ok(is_header)
    }

    /// Whether the row gives units. They must be those that the columns have.
    fn repeats_units(&self, record: &Record) -> Result<bool, String> {
        if !gives_units(record) {
            return Ok(false);
        }
        for column in &self.columns {
            let (unit, quantity) = (squash(&record.cells[column.index]), column.field.quantity());
            let known = quantity.unit(&unit);
            if known.is_some() && column.unit(None).ok() != known {
                let place = self.place(record.line, column);
                return Err(format!("{place}: the unit {unit:?} is not the one above it"));
            }
        }
        Ok(true)
    }

    /// A note may say "average" too, so only the first cell, the club and the shot's number are judged.
    /// A first row of averages with no shots above it is a shot, unless it stands among numbered ones.
    fn is_summary(&self, record: &Record) -> bool {
        let first = record.cells.iter().find(|cell| !cell.is_empty());
        let labels_summary = |&index: &usize| {
            let is_club = squash(&self.header.cells[index]).starts_with("club");
            let cell = &record.cells[index];
            (self.any_shots || !is_club)
                && (is_one_of(SUMMARIES, cell) || is_one_of(SHORT_SUMMARIES, cell))
        };
        self.any_shots && first.is_some_and(|cell| is_one_of(SUMMARIES, cell))
            || self.label_columns.iter().any(labels_summary)
    }

    fn read_shot(&self, Record { line, mut cells }: Record) -> Result<Row, String> {
        let mut figures = Figures::default();
        for column in &self.columns {
            (column.read(&mut cells[column.index], self.conventions, &mut figures))
                .map_err(|cause| format!("{}: {cause}", self.place(line, column)))?;
        }
        let shot = figures.shot(self.club(line, &cells)?);
        // Whether the table has a column for one of these, and this row has none of them.
        let lacks = |fields: &[Field]| {
            self.columns.iter().any(|column| fields.contains(&column.field))
                && fields.iter().all(|&field| figures.get(field).is_none())
        };
        let zeros = [
            &[Field::Direction][..],
            &[Field::SpinAxis, Field::Sidespin],
            &[Field::Path],
            &[Field::Face],
            &[Field::ImpactToe],
            &[Field::ImpactUp],
        ];
        let zeros = Vec::from_iter(zeros.iter().filter(|it| lacks(it)).map(|it| it[0].name()));
        let note = match shot {
            Err(field) => Some(format!("there is no {}, so the shot is not played", field.name())),
            Ok(_) if zeros.is_empty() => None,
            Ok(_) => Some(format!("there is no {}; 0 is assumed", zeros.join(" or "))),
        };
        let note = note.map(|note| format!("{}: line {line}: {note}", self.name));
        Ok(Row { line, cells, shot: shot.ok(), reference: figures.reference(), note })
    }

    /// The club of a row that gives a delivery.
    fn club(&self, line: u64, cells: &[String]) -> Result<Option<Club>, String> {
        let Some(name) = self.club_column.map(|index| &cells[index]) else {
            return Ok(self.options.club.filter(|_| self.header.source == Subject::Club));
        };
        let hint = "name it as in \"7 Iron\" or \"PW\", or pass --deliveries --club NAME";
        club_named(name)
            .map(Some)
            .ok_or_else(|| format!("line {line}: unknown club {name:?}; {hint}"))
    }

    fn place(&self, line: u64, column: &Column) -> String {
        format!("line {line}, column {} ({})", column.index + 1, self.header.cells[column.index])
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Row, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        let next = self.first.take().map(Ok).or_else(|| self.next_shot().transpose())?;
        self.failed = next.is_err();
        Some(next.map_err(|cause| Error(format!("{}: {cause}", self.name))))
    }
}

fn is_one_of(words: &str, cell: &str) -> bool {
    let cell = squash(cell);
    words.split(' ').any(|word| word == cell)
}

fn has_figures(record: &Record) -> bool {
    record.cells.iter().any(|cell| is_figure(cell))
}

fn gives_units(record: &Record) -> bool {
    !has_figures(record) && record.cells.iter().any(|cell| is_unit(cell))
}

/// A comment or a club's name, such as `7 IRON` or `56°`: one cell that is no plain number.
fn is_title(record: &Record) -> bool {
    let mut filled = record.cells.iter().filter(|cell| !cell.is_empty());
    let is_plain = |cell: &str| is_figure(cell) && cell.ends_with(|c: char| c.is_ascii_digit());
    filled.next().is_some_and(|cell| !is_plain(cell) && !is_blank(cell)) && filled.next().is_none()
}

fn read_ahead(records: &mut Records) -> VecDeque<Result<Record, String>> {
    let (mut ahead, mut bytes) = (VecDeque::new(), 0);
    while ahead.len() < ROWS_AHEAD && bytes < MAX_ROW_BYTES {
        let Some(record) = records.next() else { break };
        bytes += record
            .as_ref()
            .map_or(MAX_ROW_BYTES, |record| record.cells.iter().map(|cell| cell.len() + 1).sum());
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
