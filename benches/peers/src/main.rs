//! Times golfphys beside Jolt, rapier3d, opengolfcoach and dimple in one run.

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

use figures::Figures;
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
        format!("{} {target}", if ratio >= target { "meets" } else { "MISSES" })
    });
    println!("{:<14}{verdict:<12}{:<17}{}", row.name, row.peer, figures.cells());
}

fn compare(arguments: &Arguments) -> Result<(), String> {
    let wanted = &arguments.rows;
    let mut results = Vec::new();
    for row in ROWS.iter().filter(|row| wanted.is_empty() || wanted.contains(&row.name.into())) {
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
