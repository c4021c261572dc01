//! `golfphys fit`: the coefficients that match tables of shots best, and their errors.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use golfphys::{Air, Model, Surface, SurfaceProperties};
use serde_json::{Map, Value, json};

use crate::error::{Failure, Result};
use crate::fit::{AirFit, Errors, Fitted, Part, Score, Table, TurfFit, fit};
use crate::flags::{batch, spare_inputs};
use crate::output::{harmless, print_json, to_stdout, write_file};
use crate::svg::{Axis, Chart, Series, stack};
use crate::table::Reading;

#[derive(clap::Args)]
pub struct Arguments {
    /// Tables of shots with their carry, apex, total and so on: one for each monitor or source
    #[arg(required = true, value_name = "TABLE")]
    tables: Vec<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    /// Start from round values and owe nothing to the built-in ones. Needs shots with every club
    #[arg(long)]
    fresh: bool,
    /// Fit one part, and leave the other as it is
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
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Only {
    /// The air law, from the flight
    Air,
    /// The fairway, from the totals
    Turf,
}

impl Arguments {
    fn learns_from(&self, table: &Table) -> bool {
        (self.only != Some(Only::Turf) && AirFit::learns_from(table))
            || (self.only != Some(Only::Air) && TurfFit::learns_from(table))
    }

    /// The air comes first, because the run starts where the flight ends.
    fn fit(&self, tables: &[Table]) -> Result<Vec<Fitted>> {
        let batch = &batch(self.threads)?;
        let (mut parts, usual) = (Vec::new(), AirFit(Air::default()));
        if self.only != Some(Only::Turf) {
            parts.extend(fit(&usual, tables, self.fresh, batch)?);
        }
        let air = usual.with(parts.first().map_or(&[], |part| &part.values))?;
        if self.only != Some(Only::Air) {
            let fairway = SurfaceProperties::preset(Surface::FAIRWAY, Model::Realistic);
            let turf = TurfFit { fairway: fairway.unwrap_or_default(), air, batch };
            parts.extend(fit(&turf, tables, self.fresh, batch)?);
        }
        Ok(parts)
    }
}

pub fn run(arguments: &Arguments) -> Result<()> {
    spare_inputs(arguments.svg.as_deref(), &arguments.tables)?;
    let read = |path: &PathBuf| Table::read(path, &arguments.reading);
    let tables: Vec<Table> = arguments.tables.iter().map(read).collect::<Result<_>>()?;
    if let Some(table) = tables.iter().find(|table| !arguments.learns_from(table)) {
        let wanted = match arguments.only {
            Some(Only::Turf) => "ref_total_m",
            _ => "ref_carry_m or ref_apex_m",
        };
        return Err(Failure::Input(format!(
            "{}: there is nothing to fit to: no shot has a figure such as {wanted}",
            table.name
        )));
    }
    let parts = arguments.fit(&tables)?;
    if let Some(path) = &arguments.svg {
        write_file(path, stack(&parts.iter().map(chart).collect::<Vec<_>>()).as_bytes())?;
    }
    if arguments.json {
        print_json(&parts.iter().map(as_json).collect::<Map<_, _>>())
    } else {
        to_stdout(|out| parts.iter().try_for_each(|part| describe(part, out)))
    }
}

fn as_json(part: &Fitted) -> (String, Value) {
    let object = |pairs: &Errors| pairs.iter().copied().collect::<Value>();
    let table = |score: &Score| {
        json!({
            "file": score.name,
            "shots": score.shots,
            "before": object(&score.before),
            "fitted": object(&score.fitted),
            "left_out": score.left_out.as_ref().map(object),
        })
    };
    let tables: Vec<Value> = part.tables.iter().map(table).collect();
    (part.section.to_owned(), json!({ "values": object(&part.values), "tables": tables }))
}

fn chart(part: &Fitted) -> Chart {
    let column = part.columns[0].name;
    let (known, miss) =
        (Axis::linear(format!("{column} in the table")), Axis::linear("model less table, m"));
    let add = |chart: Chart, score: &Score| {
        chart.with(Series::points(&score.name, score.points.iter().copied()))
    };
    // The largest table goes first, so that it hides no other.
    let mut tables: Vec<&Score> = part.tables.iter().collect();
    tables.sort_by_key(|score| Reverse(score.shots));
    tables
        .into_iter()
        .fold(Chart::new(format!("Errors in {column} after the fit"), known, miss), add)
}

/// A piece of a scene file, with the errors as comments.
fn describe(part: &Fitted, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "[{}]", part.section)?;
    for (name, value) in &part.values {
        writeln!(out, "{name} = {value:?}")?;
    }
    write!(out, "\n# {:<20}", "mean absolute error")?;
    part.columns.iter().try_for_each(|column| write!(out, "  {}", column.name))?;
    writeln!(out)?;
    for score in &part.tables {
        writeln!(out, "# {} (shots: {})", harmless(&score.name), score.shots)?;
        let rows = [("before", &score.before), ("fitted", &score.fitted)];
        let left_out = score.left_out.as_ref().map(|errors| ("left out of fit", errors));
        for (label, errors) in rows.into_iter().chain(left_out) {
            let mut line = format!("#   {label:<18}");
            for column in part.columns {
                let error = errors.iter().find(|(name, _)| *name == column.name);
                let cell = error.map(|(_, error)| format!("{error:.2}")).unwrap_or_default();
                line += &format!("  {cell:>0$}", column.name.len());
            }
            writeln!(out, "{}", line.trim_end())?;
        }
    }
    writeln!(out)
}
