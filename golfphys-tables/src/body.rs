//! The rows below a header: which are shots, and which are titles, summaries or repeated headers.

use std::collections::VecDeque;
use std::task::Poll;
use std::time::{Duration, Instant};

use golfphys::Club;

use crate::club::club_named;
use crate::header::{Header, Options};
use crate::layout::{Layout, ShotRecord};
use crate::limits::MAX_ROW_BYTES;
use crate::number::is_blank;
use crate::records::{Feed, Record};
use crate::tally::Lines;
use crate::units::{is_unit, squash};

/// Labels of rows that sum up shots, after [`squash`].
const SUMMARIES: &str = "average averages avg mean median stddev stdev stddeviation \
                         standarddeviation deviation dev consistency total totals sum minimum \
                         maximum durchschnitt mittelwert standardabweichung summe";
/// Further such labels, which in a first column could be a player's name or initials.
const SHORT_SUMMARIES: &str = "min max sd std";

pub struct Body<'a> {
    feed: Feed<'a>,
    /// Rows that were read in search of the row of units.
    peeked: VecDeque<Result<Record, String>>,
    /// The club that the latest title names.
    titled_club: Option<Club>,
    any_shots: bool,
    /// The titles and summaries so far.
    pub left_out: Lines,
}

impl<'a> Body<'a> {
    pub fn new(feed: Feed<'a>, title: Option<&str>) -> Self {
        let (peeked, titled_club) = (VecDeque::new(), title.and_then(club_named));
        Self { feed, peeked, titled_club, any_shots: false, left_out: Lines::default() }
    }

    /// The row of units between the header and the first shot. Empty if there is none.
    pub fn find_units(&mut self) -> Vec<String> {
        let mut bytes = 0;
        while let Poll::Ready(Some(row)) = self.feed.poll(None) {
            self.peeked.push_back(row);
            let Some(Ok(row)) = self.peeked.back() else { break };
            if gives_units(row) {
                return row.cells.clone();
            }
            bytes += row.size();
            if bytes > MAX_ROW_BYTES || row.has_figures() && row.title().is_none() {
                break;
            }
        }
        Vec::new()
    }

    /// See [`Feed::deadline`].
    pub fn deadline(&self, patience: Duration) -> Option<Instant> {
        self.feed.deadline(patience)
    }

    /// The next shot or the end, unless the deadline comes first.
    pub fn poll(
        &mut self,
        layout: &Layout,
        deadline: Option<Instant>,
    ) -> Poll<Option<Result<ShotRecord, String>>> {
        loop {
            let row = match self.peeked.pop_front() {
                Some(row) => Some(row),
                None => std::task::ready!(self.feed.poll(deadline)),
            };
            let Some(row) = row else { return Poll::Ready(None) };
            if let Some(shot) = row.and_then(|row| self.classify(row, layout)).transpose() {
                return Poll::Ready(Some(shot));
            }
        }
    }

    fn classify(&mut self, row: Record, layout: &Layout) -> Result<Option<ShotRecord>, String> {
        let (record, excess_width) = fit_to_width(row, layout.header.cells.len());
        if !record.has_figures()
            && (repeats_header(&record, &layout.header, &layout.options)?
                || repeats_units(&record, layout)?)
        {
            return Ok(None);
        }
        let (is_summary, title) = (self.is_summary(&record, &layout.header), record.title());
        // Dashes right under the header stand for missing units, and further down for a missed shot.
        let is_rule = !self.any_shots && record.cells.iter().all(|cell| is_blank(cell));
        if is_summary || is_rule || title.is_some() {
            if !is_summary && !is_rule {
                self.titled_club = title.and_then(club_named);
            }
            self.left_out.add(record.line);
            return Ok(None);
        }
        self.any_shots = true;
        let mut names = layout.club_names(&record).peekable();
        let titled_club = self.titled_club.filter(|_| names.peek().is_none());
        let club = layout.options.club.or(titled_club).or_else(|| names.find_map(club_named));
        drop(names);
        Ok(Some(ShotRecord { record, excess_width, club, titled_club }))
    }

    /// A note may say "average" too, so only the first cell, the club and the shot's number are judged.
    /// A first row of averages with no shots above it is a shot, unless it stands among numbered ones.
    fn is_summary(&self, record: &Record, header: &Header) -> bool {
        let labels_summary = |&index: &usize| {
            let cell = &record.cells[index];
            is_one_of(SUMMARIES, cell) || is_one_of(SHORT_SUMMARIES, cell)
        };
        let first = record.cells.iter().find(|cell| !cell.is_empty());
        header.number_columns.iter().any(labels_summary)
            || self.any_shots
                && (first.is_some_and(|cell| is_one_of(SUMMARIES, cell))
                    || header.club_columns.iter().any(labels_summary))
    }
}

/// Gives the row one cell for each column, and its own width if that was more.
fn fit_to_width(mut record: Record, width: usize) -> (Record, Option<usize>) {
    let filled = record.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    if filled > width {
        record.cells[width - 1] = record.cells[width - 1..filled].join(",");
    }
    record.cells.resize(width, String::new());
    (record, (filled > width).then_some(filled))
}

/// Whether the row is a header again. Its figures must stand where they did.
fn repeats_header(record: &Record, header: &Header, options: &Options) -> Result<bool, String> {
    let bare = |cells: &[String]| Header::new(cells.to_vec(), &[], options);
    let again = bare(&record.cells);
    let is_header = again.lacking(options).is_none();
    if is_header && !again.candidates().eq(bare(&header.cells).candidates()) {
        let line = record.line;
        return Err(format!("line {line}: this header differs from the first; split the table"));
    }
    Ok(is_header)
}

/// Whether the row gives units. They must be those that the columns have.
fn repeats_units(record: &Record, layout: &Layout) -> Result<bool, String> {
    if !gives_units(record) {
        return Ok(false);
    }
    for column in &layout.columns {
        let unit = squash(&record.cells[column.index]);
        let known = column.field.quantity().unit(&unit);
        if known.is_some() && column.unit(None).ok() != known {
            let (line, place) = (record.line, layout.place(column));
            return Err(format!("line {line}, {place}: the unit {unit:?} is not the one above it"));
        }
    }
    Ok(true)
}

fn gives_units(record: &Record) -> bool {
    !record.has_figures() && record.cells.iter().any(|cell| is_unit(cell))
}

fn is_one_of(words: &str, cell: &str) -> bool {
    // Most cells are numbers, which need no search.
    cell.contains(char::is_alphabetic) && {
        let cell = squash(cell);
        words.split(' ').any(|word| word == cell)
    }
}
