//! Times golfphys beside Jolt, rapier3d, opengolfcoach and dimple in one run.

mod baseline;
mod chart;
mod figures;
mod flights;
mod forces;
mod jolt;
mod rapier;
mod rows;

use std::alloc::System;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use cap::Cap;
use clap::Parser;
use clap::builder::PossibleValuesParser;

use baseline::BASELINE;
use figures::{Figures, rounded};
use rows::{ROWS, Row};

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

/// Times golfphys beside other engines. Each line gives our figure, the peer's, their ratio, and
/// how far the balls went. A worst tick is in brackets.
#[derive(Parser)]
struct Arguments {
    /// The rows to run; all by default
    #[arg(value_parser = PossibleValuesParser::new(ROWS.iter().map(|row| row.name)))]
    rows: Vec<String>,
    /// Also run the rows against an earlier version: a folder that `benches/build-baseline` filled
    #[arg(long, value_name = "FOLDER")]
    baseline: Option<PathBuf>,
    /// Print one JSON object, in seconds and bytes
    #[arg(long)]
    json: bool,
    /// Draw the ratios to other engines into this file
    #[arg(long)]
    svg: Option<PathBuf>,
    /// Put the figures into the tables of this Markdown file
    #[arg(long)]
    page: Option<PathBuf>,
}

/// A row's line keeps its first two cells, which name and describe it.
fn fill_tables(page: &Path, results: &[(&Row, Figures)]) -> std::io::Result<()> {
    let mut lines: Vec<String> = std::fs::read_to_string(page)?.lines().map(String::from).collect();
    for (Row { name, .. }, figures) in results {
        let start = format!("| `{name}` |");
        let line = lines.iter_mut().find(|line| line.starts_with(&start));
        let line = line.ok_or_else(|| std::io::Error::other(format!("no table has {name}")))?;
        let work = line.split('|').nth(2).unwrap_or_default();
        *line = format!("{start}{work}| {} |", figures.cells());
    }
    std::fs::write(page, lines.join("\n") + "\n")
}

fn print_line(row: &Row, figures: &Figures) {
    let verdict = row.target.zip(figures.ratio()).map_or(String::new(), |(target, ratio)| {
        format!("{} {}", if ratio >= target { "meets" } else { "MISSES" }, rounded(target))
    });
    println!("{:<17}{verdict:<14}{:<17}{}", row.name, row.peer, figures.cells());
}

fn compare(arguments: &Arguments) -> Result<(), String> {
    let wanted = &arguments.rows;
    let can_run = |row: &Row| row.peer != BASELINE || arguments.baseline.is_some();
    let is_named = |row: &Row| wanted.iter().any(|name| name == row.name);
    if let Some(row) = ROWS.iter().find(|row| is_named(row) && !can_run(row)) {
        return Err(format!("the row {} needs --baseline", row.name));
    }
    arguments.baseline.as_deref().map(baseline::prepare).transpose()?;
    let mut results = Vec::new();
    for row in ROWS.iter().filter(|row| is_named(row) || (wanted.is_empty() && can_run(row))) {
        let figures = (row.measure)(row.name);
        if !arguments.json {
            print_line(row, &figures);
        }
        results.push((row, figures));
    }
    if arguments.json {
        let entries = results.iter().map(|(row, figures)| (row.name, figures.json()));
        println!("{}", entries.collect::<serde_json::Value>());
    }
    // The manual compares us with no earlier version.
    results.retain(|(row, _)| row.peer != BASELINE);
    let blame = |path: &Path, error| format!("{}: {error}", path.display());
    if let Some(path) = &arguments.svg {
        std::fs::write(path, chart::draw(&results)).map_err(|error| blame(path, error))?;
    }
    let fill = |path: &PathBuf| fill_tables(path, &results).map_err(|error| blame(path, error));
    arguments.page.iter().try_for_each(fill)
}

fn main() -> ExitCode {
    compare(&Arguments::parse()).map_or_else(
        |message| {
            eprintln!("error: {message}");
            ExitCode::from(2)
        },
        |()| ExitCode::SUCCESS,
    )
}
