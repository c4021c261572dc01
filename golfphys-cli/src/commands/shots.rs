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

const RESULTS: [&str; 7] =
    ["carry_m", "side_m", "apex_m", "landing_angle_deg", "hang_time_s", "total_m", "estimated"];
const DECIMALS: usize = 4;
/// A chunk ends at this many rows or this many bytes, so that any table takes little memory. It also
/// ends when a stream pauses, so that each shot of a live monitor is printed at once.
const CHUNK_ROWS: usize = 1_024;
const CHUNK_BYTES: usize = 1 << 22;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    /// A table with launch figures or a club's delivery in each row (CSV, XLSX or Open Connect
    /// JSON), or - for standard input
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
    let mut chunk = Chunk::read(&mut reader);
    if chunk.is_last && chunk.rows.iter().all(|row| row.shot.is_none()) {
        // A table that is refused as a whole leaves no output.
        chunk.fault?;
        return Ok(reader.finish().map(tell)?);
    }
    let mut writer = Writer::new(io::stdout(), reader.columns(), &RESULTS).map_err(unwritten)?;
    let (mut progress, mut done, mut still_moving) = (Progress::new("shots"), 0, 0);
    loop {
        let shots: Vec<_> = chunk.rows.iter().filter_map(|row| row.shot).collect();
        let mut played = range.play_all(&batch, &shots).into_iter();
        for row in &chunk.rows {
            tell(&row.note);
            let results = match row.shot.and_then(|_| played.next()) {
                Some(Ok(shot)) => {
                    still_moving += u64::from(!shot.finished);
                    cells(&shot, row)
                }
                Some(Err(cause)) => {
                    tell(reader.reject(row.line, cause));
                    Default::default()
                }
                None => Default::default(),
            };
            writer.write(&row.cells, results).map_err(unwritten)?;
        }
        writer.flush().map_err(unwritten)?;
        chunk.fault?;
        if chunk.is_last {
            break;
        }
        done += chunk.rows.len() as u64;
        if reader.is_ready() {
            progress.reach(done);
        }
        chunk = Chunk::read(&mut reader);
    }
    drop(progress);
    tell(reader.finish()?);
    if still_moving > 0 {
        note(&format!("note: shots that never came to rest, and have no total: {still_moving}"));
    }
    Ok(())
}

/// Rows that are played together.
struct Chunk {
    rows: Vec<Row>,
    /// The fault that ends the table after these rows.
    fault: Result<()>,
    is_last: bool,
}

impl Chunk {
    fn read(reader: &mut Reader) -> Self {
        let (mut rows, mut bytes) = (Vec::new(), 0);
        while rows.is_empty() || rows.len() < CHUNK_ROWS && bytes < CHUNK_BYTES && reader.is_ready()
        {
            let row = match reader.next() {
                Some(Ok(row)) => row,
                Some(Err(fault)) => return Self { rows, fault: Err(fault.into()), is_last: true },
                None => return Self { rows, fault: Ok(()), is_last: true },
            };
            bytes += row.cells.iter().map(|cell| size_of::<String>() + cell.len()).sum::<usize>();
            rows.push(row);
        }
        Self { rows, fault: Ok(()), is_last: false }
    }
}

fn cells(shot: &Shot, row: &Row) -> [String; RESULTS.len()] {
    let Flight { carry, side, apex, landing_angle_deg, hang_time, .. } = shot.flight;
    let [carry, side, apex, angle, time, total] =
        [carry, side, apex, landing_angle_deg, hang_time, shot.total].map(|it| fixed(it, DECIMALS));
    let total = if shot.finished { total } else { String::new() };
    [carry, side, apex, angle, time, total, row.estimated.join(" ")]
}
