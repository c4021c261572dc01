//! `golfphys fit`: the coefficients that match tables of shots best, and their errors.

use std::io::{self, Write};
use std::path::PathBuf;

use golfphys::Air;
use serde_json::{Map, Value, json};

use crate::error::{Failure, Result};
use crate::fit::{AirFit, Errors, Fitted, Score, Table, fit};
use crate::output::{harmless, print_json, to_stdout};
use crate::table::Units;

#[derive(clap::Args)]
pub struct Arguments {
    /// Tables of shots with columns such as ref_carry_m: one for each monitor or source
    #[arg(required = true, value_name = "TABLE")]
    tables: Vec<PathBuf>,
    /// The units of speeds and lengths where a table names none
    #[arg(long)]
    units: Option<Units>,
    /// Start from round values and owe nothing to the built-in ones. Needs shots with every club
    #[arg(long)]
    fresh: bool,
    /// Print JSON for a program
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let read = |path: &PathBuf| Table::read(path, arguments.units);
    let tables: Vec<Table> = arguments.tables.iter().map(read).collect::<Result<_>>()?;
    let parts: Vec<Fitted> =
        fit(&AirFit(Air::default()), &tables, arguments.fresh)?.into_iter().collect();
    if parts.is_empty() {
        return Err(Failure::Input("no".into()));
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
