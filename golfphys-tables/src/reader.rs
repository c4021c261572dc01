//! A table, one shot at a time.

use std::collections::VecDeque;
use std::fmt::{self, Display};
use std::io::Read;
use std::task::Poll;
use std::time::{Duration, Instant};

use golfphys::{Air, Club, Launch, MeasuredShot, Stroke};

use crate::body::Body;
use crate::consistency::Interpretation;
use crate::field::{Field, Subject};
use crate::figures::Reference;
use crate::header::{Header, Options};
use crate::layout::{Layout, ShotRecord, unplayable};
use crate::records::{Feed, Preamble, Record};
use crate::shot::{Estimate, Shot, measured_launch};
use crate::tally::{Remark, Tally};

/// How many shots are sampled for the decimal mark, the signs and the units of speed.
const SAMPLE_ROWS: usize = 500;
/// The sample also ends when it takes this much memory, in bytes.
const SAMPLE_BYTES: usize = 1 << 22;
/// How long the first shot of a stream waits for more, so that a piped file gets a whole sample.
const SAMPLE_PATIENCE: Duration = Duration::from_millis(200);
/// A stream has paused if its next shot takes longer than this.
const PAUSE: Duration = Duration::from_millis(2);

/// Why a table was refused: its name, the place and the cause.
#[derive(Clone, Debug)]
pub struct Error(String);

impl Error {
    fn new(name: &str, cause: impl Display) -> Self {
        Self(format!("{name}: {cause}"))
    }
}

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
    /// point and no grouping, and that a title's club is filled in.
    pub cells: Vec<String>,
    /// The stroke, unless the row cannot be played.
    pub shot: Option<Shot>,
    /// The club that the options, the row or the title above it names.
    pub club: Option<Club>,
    /// The ball's launch, if its speed, angle and spin were all measured. A delivery may have one too.
    pub measured_launch: Option<Launch>,
    /// The figures of the stroke that the row lacks, which were estimated from the club or taken as 0.
    pub estimated: Vec<&'static str>,
    /// What the ball is known to have done.
    pub reference: Reference,
    /// What the user should be told, with the table's name and the line. Only the first row with each
    /// cause has a note, and [`Reader::finish`] counts the others.
    pub note: Option<String>,
}

impl Row {
    /// The row as a fit takes it, in `usual` air with its own density and wind. There is none if it
    /// has no stroke, or if its launch is only an estimate.
    pub fn measured_shot(&self, usual: &Air) -> Option<MeasuredShot> {
        let (shot, known) = (self.shot?, self.reference);
        if matches!(shot.stroke, Stroke::Launch(_)) && self.measured_launch.is_none() {
            return None;
        }
        let mut measured = MeasuredShot::new(shot.stroke);
        (measured.air, measured.launch) = (shot.air(usual), self.measured_launch);
        (measured.carry, measured.side, measured.apex) = (known.carry, known.side, known.apex);
        measured.landing_angle_deg = known.landing_angle.map(f64::to_degrees);
        measured.hang_time = known.hang_time;
        (measured.total, measured.total_side) = (known.total, known.total_side);
        Some(measured)
    }
}

/// The shots of a table, in order. A fault in a row costs that row. An error ends the table.
pub struct Reader<'a> {
    name: String,
    column_names: Vec<String>,
    /// The column that takes a club which only a title names. It may be one past the table's own.
    titled_club_column: Option<usize>,
    notes: Vec<String>,
    layout: Layout,
    queue: Queue<'a>,
    suggests_decimal_point: bool,
    interpretation: Interpretation,
    /// How many rows of the sample the interpretation rests on.
    rows_interpreted: usize,
    tally: Tally,
    playable_rows: u64,
    /// Why the first row that could not be played was not.
    first_loss: Option<String>,
}

impl<'a> Reader<'a> {
    /// Reads CSV, Open Connect JSON or, with the feature `xlsx`, a workbook, as far as the first
    /// shots. `name` appears in errors and notes.
    pub fn new(name: &str, source: impl Read + 'a, options: &Options) -> Result<Self, Error> {
        let reader = Feed::stored(source, options).and_then(|it| Self::start(name, it, options));
        reader.map_err(|cause| Error::new(name, cause))
    }

    /// As [`new`](Self::new), for a source such as a pipe, whose shots should be played as they
    /// arrive. It starts a thread, which ends with the source.
    pub fn live(
        name: &str,
        source: impl Read + Send + 'static,
        options: &Options,
    ) -> Result<Self, Error> {
        let reader = Feed::live(source, options).and_then(|it| Self::start(name, it, options));
        reader.map_err(|cause| Error::new(name, cause))
    }

    /// The names of the columns. One whose unit stood under it may have that added. A table whose
    /// titles alone name the clubs gains the column `club`.
    pub fn columns(&self) -> &[String] {
        &self.column_names
    }

    /// Which column gives each figure, which figures are assumed or corrected, and which columns might
    /// have given one. The user should be told.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Whether the next row, or the end, has arrived. Only a [live](Self::live) reader may say no.
    pub fn is_ready(&mut self) -> bool {
        let queue = &mut self.queue;
        !queue.rows.is_empty()
            || queue.pull(&self.layout, queue.body.deadline(PAUSE))
            || queue.ended
    }

    /// Counts a row whose shot the caller could not play. Gives a note as [`Row::note`] does.
    pub fn reject(&mut self, line: u64, cause: impl Display) -> Option<String> {
        self.playable_rows = self.playable_rows.saturating_sub(1);
        let remark = self.lose_row(unplayable(line, cause));
        self.tally.add(line, remark).map(|note| format!("{}: {note}", self.name))
    }

    /// Call it after the last row. Gives notes that count the rows with each cause, which the user
    /// should be told, or refuses a table in which no row could be played.
    pub fn finish(self) -> Result<Vec<String>, Error> {
        if self.playable_rows == 0 {
            let cause = self.first_loss.map(|cause| format!("no row can be played: {cause}"));
            let cause = cause.unwrap_or("there is no shot below the header".into());
            return Err(Error::new(&self.name, cause));
        }
        let lines = &self.queue.body.left_out;
        let left_out =
            (lines.count > 0).then(|| format!("rows left out as titles or summaries: {lines}"));
        let notes = self.tally.summary().chain(left_out);
        Ok(notes.map(|note| format!("{}: {note}", self.name)).collect())
    }

    fn start(
        name: &str,
        (preamble, feed): (Preamble, Feed<'a>),
        options: &Options,
    ) -> Result<Self, String> {
        let Preamble { header: Record { line, cells }, title, suggests_decimal_point, mut notes } =
            preamble;
        let mut body = Body::new(feed, title.as_deref());
        let header = Header::new(cells, &body.find_units(), options);
        let mut layout =
            Layout::new(header, options).map_err(|cause| format!("line {line}: {cause}"))?;
        let mut queue = Queue {
            body,
            rows: VecDeque::new(),
            sample: Vec::new(),
            sample_bytes: 0,
            ended: false,
        };
        queue.pull(&layout, None);
        queue.fill_sample(&layout, SAMPLE_PATIENCE);
        if let Some(Err(cause)) = queue.rows.front() {
            return Err(cause.clone());
        }
        let apex_note = layout.drop_apex_without_unit(&queue.sample);
        let interpretation = Interpretation::infer(&layout, &queue.sample, suggests_decimal_point)?;
        notes.extend(layout.header.describe(&layout.columns, options));
        notes.extend(apex_note.into_iter().chain(interpretation.notes.iter().cloned()));
        let mut column_names = layout.header.standalone_names(options);
        let mut titled_club_column = layout.header.club_columns.first().copied();
        if titled_club_column.is_none() && queue.sample.iter().any(|row| row.titled_club.is_some())
        {
            titled_club_column = Some(column_names.len());
            column_names.push("club".to_owned());
        }
        Ok(Self {
            name: name.to_owned(),
            column_names,
            titled_club_column,
            notes: notes.iter().map(|note| format!("{name}: {note}")).collect(),
            rows_interpreted: queue.sample.len(),
            layout,
            queue,
            suggests_decimal_point,
            interpretation,
            tally: Tally::default(),
            playable_rows: 0,
            first_loss: None,
        })
    }

    /// A stream's sample grows as its shots arrive. Gives the notes that are new.
    fn reinterpret(&mut self) -> Result<Vec<String>, String> {
        if self.rows_interpreted == self.queue.sample.len() {
            return Ok(Vec::new());
        }
        self.queue.fill_sample(&self.layout, PAUSE);
        let sample = &self.queue.sample;
        let new = Interpretation::infer(&self.layout, sample, self.suggests_decimal_point)?;
        let old = std::mem::replace(&mut self.interpretation, new).notes;
        self.rows_interpreted = sample.len();
        let new = &self.interpretation.notes;
        let added = new.iter().filter(|note| !old.contains(note)).cloned();
        let withdrawn = old.iter().filter(|note| !new.contains(note));
        Ok(added.chain(withdrawn.map(|note| format!("it no longer holds that {note}"))).collect())
    }

    fn read(&mut self, mut row: ShotRecord) -> Result<Row, String> {
        let mut notes = self.reinterpret()?;
        let (layout, line) = (&self.layout, row.record.line);
        let (mut figures, faults) = match row.excess_width {
            None => layout.figures(&mut row.record.cells, self.interpretation.conventions),
            Some(_) => Default::default(),
        };
        self.interpretation.correct(&mut figures);
        let (in_outcome, in_stroke): (Vec<_>, Vec<_>) =
            faults.iter().partition(|(column, _)| column.field.subject() == Subject::Outcome);
        let mut remarks = Vec::from_iter(in_outcome.iter().map(|(column, fault)| {
            layout.remark_on_cell(line, column, fault).with_effect("that figure is left out")
        }));
        let shot = match (row.excess_width, in_stroke.first()) {
            (Some(width), _) => Err(too_wide(line, width, row.record.cells.len())),
            (None, Some((column, fault))) => Err(layout.remark_on_cell(line, column, fault)),
            (None, None) => layout.shot(&row, &figures),
        };
        let (shot, estimated) = match shot {
            Ok(Estimate { stroke, estimated }) => {
                let zeros = layout.assumed_zeros(&figures);
                remarks.extend(substitution(line, &estimated, "it is estimated from the club"));
                remarks.extend(substitution(line, &zeros, "0 is assumed"));
                self.playable_rows += 1;
                (Some(stroke), estimated.iter().chain(&zeros).map(|it| it.name()).collect())
            }
            Err(remark) => {
                remarks.push(self.lose_row(remark));
                (None, Vec::new())
            }
        };
        notes.extend(remarks.into_iter().filter_map(|remark| self.tally.add(line, remark)));
        row.record.cells.resize(self.column_names.len(), String::new());
        if let Some((column, club)) = self.titled_club_column.zip(row.titled_club) {
            club.name().clone_into(&mut row.record.cells[column]);
        }
        Ok(Row {
            line,
            cells: row.record.cells,
            shot,
            club: row.club,
            measured_launch: shot.and_then(|_| measured_launch(&figures)),
            estimated,
            reference: figures.reference(),
            note: (!notes.is_empty()).then(|| format!("{}: {}", self.name, notes.join(". "))),
        })
    }

    fn lose_row(&mut self, remark: Remark) -> Remark {
        self.first_loss.get_or_insert_with(|| remark.message.clone());
        remark.with_effect("the shot is not played")
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Row, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.queue.rows.is_empty() {
            self.queue.pull(&self.layout, None);
        }
        let row = self.queue.rows.pop_front()?.and_then(|row| self.read(row));
        if row.is_err() {
            self.queue.rows.clear();
            self.queue.ended = true;
        }
        Some(row.map_err(|cause| Error::new(&self.name, cause)))
    }
}

/// The shots that have been parsed and not yet handed out, and a copy of the first ones.
struct Queue<'a> {
    body: Body<'a>,
    rows: VecDeque<Result<ShotRecord, String>>,
    sample: Vec<ShotRecord>,
    sample_bytes: usize,
    ended: bool,
}

impl Queue<'_> {
    /// Adds the next shot or error. False at the end, or if the deadline comes first.
    fn pull(&mut self, layout: &Layout, deadline: Option<Instant>) -> bool {
        if self.ended {
            return false;
        }
        let Poll::Ready(row) = self.body.poll(layout, deadline) else { return false };
        self.ended = !matches!(row, Some(Ok(_)));
        let Some(row) = row else { return false };
        if let Ok(row) = &row
            && !self.is_sample_full()
        {
            self.sample_bytes += row.record.size();
            self.sample.push(row.clone());
        }
        self.rows.push_back(row);
        true
    }

    fn is_sample_full(&self) -> bool {
        self.sample.len() >= SAMPLE_ROWS || self.sample_bytes >= SAMPLE_BYTES
    }

    fn fill_sample(&mut self, layout: &Layout, patience: Duration) {
        let deadline = self.body.deadline(patience);
        while !self.is_sample_full() && self.pull(layout, deadline) {}
    }
}

fn too_wide(line: u64, width: usize, columns: usize) -> Remark {
    Remark {
        cause: "there are more cells than columns".into(),
        message: format!("line {line}: the row has {width} cells, but the header has {columns}"),
    }
}

fn substitution(line: u64, fields: &[Field], effect: &str) -> Option<Remark> {
    if fields.is_empty() {
        return None;
    }
    let names = Vec::from_iter(fields.iter().map(|field| field.name())).join(" or ");
    Some(Remark::on_line(line, format!("there is no {names}")).with_effect(effect))
}
