//! `golfphys fit`: the coefficients that match tables of shots best, and their errors.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use golfphys::limits::MAX_FIT_SHOTS;
use golfphys::{Batch, FitErrors, FitSettings, FittedPart, MeasuredShot, TableScore};
use serde_json::{Map, Value, json};

use crate::error::{Failure, Result};
use crate::flags::{batch, spare_inputs};
use crate::output::{harmless, print_json, to_stdout, write_file};
use crate::range::{Conditions, Range};
use crate::svg::{Axis, Chart, Series, stack};
use crate::table::{Reading, Units, tell};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    /// Tables of shots with their carry, apex, total and so on: one for each monitor or source
    #[arg(required = true, value_name = "TABLE")]
    tables: Vec<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    /// Start from round values and owe nothing to the built-in ones. Needs shots with every club
    #[arg(long)]
    fresh: bool,
    /// Fit one part, and leave the others as they are
    #[arg(long, value_name = "PART")]
    only: Option<Only>,
    /// Use at most this many threads. The output is the same
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Print JSON for a program
    #[arg(long)]
    json: bool,
    /// Draw each shot's error in carry and in total
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    conditions: Conditions,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Only {
    /// The air law, from the flight
    Air,
    /// Each club's head, from its deliveries
    Clubs,
    /// The surface that the shots land on, from the totals
    Turf,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let Arguments { tables: paths, only, conditions, .. } = arguments;
    spare_inputs(arguments.svg.as_deref(), paths.iter().chain(&conditions.law))?;
    let mut reading = arguments.reading.clone();
    reading.deliveries |= *only == Some(Only::Clubs);
    let units = reading.units.unwrap_or(Units::Metric);
    let (range, batch) = (Range::new(conditions, units, None)?, batch(arguments.threads)?);
    let read = |path: &PathBuf| read_table(path, &reading, &range, &batch);
    let tables: Vec<_> = paths.iter().map(read).collect::<Result<_>>()?;

    let (world, surface) = conditions.world(units)?;
    let mut settings = FitSettings::default();
    [settings.air, settings.clubs, settings.turf] =
        [Only::Air, Only::Clubs, Only::Turf].map(|part| only.is_none_or(|only| only == part));
    (settings.surface, settings.fresh) = (surface, arguments.fresh);
    let parts = batch.fit(&world, &tables, &settings)?.parts;
    let is_used = |index| parts.iter().flat_map(|part| &part.tables).any(|it| it.table == index);
    if let Some(unused) = (0..paths.len()).find(|&index| !is_used(index)) {
        let wanted = match only {
            Some(Only::Turf) => "ref_total_m",
            Some(Only::Clubs) => "ref_carry_m, or a launch",
            _ => "ref_carry_m or ref_apex_m",
        };
        let cause =
            format!("there is nothing to fit to: no measured shot has a figure such as {wanted}");
        return Err(Failure::in_file(&paths[unused], cause));
    }

    let names = &Vec::from_iter(paths.iter().map(|path| path.display().to_string()));
    if let Some(path) = &arguments.svg {
        let charts = Vec::from_iter(parts.iter().map(|part| chart(part, names)));
        write_file(path, stack(&charts).as_bytes())?;
    }
    if arguments.json {
        print_json(&parts.iter().map(|part| as_json(part, names)).collect::<Map<_, _>>())
    } else {
        to_stdout(|out| parts.iter().try_for_each(|part| describe(part, names, out)))
    }
}

/// The shots of a table that can be played, without those whose launch is only an estimate.
fn read_table(
    path: &Path,
    reading: &Reading,
    range: &Range,
    batch: &Batch,
) -> Result<Vec<MeasuredShot>> {
    let mut reader = reading.open(path, true)?;
    let (mut lines, mut shots, mut measured, mut estimated) = (vec![], vec![], vec![], 0);
    for row in &mut reader {
        let row = row?;
        tell(&row.note);
        let Some(shot) = row.shot else { continue };
        let Some(measured_shot) = row.measured_shot(range.air()) else {
            estimated += 1;
            continue;
        };
        if shots.len() == MAX_FIT_SHOTS {
            let cause = format!("too many shots to fit: the limit is {MAX_FIT_SHOTS}");
            return Err(Failure::in_file(path, cause));
        }
        lines.push(row.line);
        shots.push(shot);
        measured.push(measured_shot);
    }
    let mut playable = Vec::new();
    for ((line, shot), played) in lines.into_iter().zip(measured).zip(range.play_all(batch, &shots))
    {
        match played {
            Ok(_) => playable.push(shot),
            Err(cause) => tell(reader.reject(line, cause)),
        }
    }
    tell(reader.finish()?);
    let name = path.display();
    tell(
        (estimated > 0)
            .then(|| format!("{name}: estimated launches left out of the fit: {estimated}")),
    );
    Ok(playable)
}

fn as_json(part: &FittedPart, names: &[String]) -> (String, Value) {
    let object = |pairs: &FitErrors| pairs.iter().copied().collect::<Value>();
    let table = |score: &TableScore| {
        json!({
            "file": names[score.table],
            "shots": score.shots,
            "before": object(&score.before),
            "fitted": object(&score.fitted),
            "left_out": score.left_out.as_ref().map(object),
        })
    };
    let tables: Vec<Value> = part.tables.iter().map(table).collect();
    (part.section.clone(), json!({ "values": object(&part.values), "tables": tables }))
}

fn chart(part: &FittedPart, names: &[String]) -> Chart {
    let figure = part.figures[0];
    let (known, miss) =
        (Axis::linear(format!("{figure} in the table")), Axis::linear("model less table, m"));
    let add = |chart: Chart, score: &TableScore| {
        chart.with(Series::points(&names[score.table], score.points.iter().copied()))
    };
    // The largest table goes first, so that it hides no other.
    let mut tables: Vec<&TableScore> = part.tables.iter().collect();
    tables.sort_by_key(|score| Reverse(score.shots));
    let title = format!("Errors in {figure} after the fit of {}", part.section);
    tables.into_iter().fold(Chart::new(title, known, miss), add)
}

/// A piece of a scene file, with the errors as comments.
fn describe(part: &FittedPart, names: &[String], out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{part}\n# {:<20}  {}", "mean absolute error", part.figures.join("  "))?;
    for score in &part.tables {
        writeln!(out, "# {} (shots: {})", harmless(&names[score.table]), score.shots)?;
        let rows = [("before", &score.before), ("fitted", &score.fitted)];
        let left_out = score.left_out.as_ref().map(|errors| ("left out of fit", errors));
        for (label, errors) in rows.into_iter().chain(left_out) {
            let mut line = format!("#   {label:<18}");
            for figure in &part.figures {
                let error = errors.iter().find(|(name, _)| name == figure);
                let cell = error.map(|(_, error)| format!("{error:.2}")).unwrap_or_default();
                line += &format!("  {cell:>0$}", figure.len());
            }
            writeln!(out, "{}", line.trim_end())?;
        }
    }
    writeln!(out)
}
