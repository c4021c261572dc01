//! Times golfphys beside rapier3d, opengolfcoach and dimple in one run.
//!
//! ```text
//! cargo run --release --manifest-path benches/peers/Cargo.toml -- [--json] [--svg FILE] [ROW…]
//! ```

mod chart;
mod rapier;
mod rows;

use std::alloc::System;
use std::process::ExitCode;

use cap::Cap;

use rows::{ROWS, Row};

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

fn compare(mut arguments: impl Iterator<Item = String>) -> Result<(), String> {
    let (mut json, mut svg, mut rows) = (false, None, Vec::new());
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--json" => json = true,
            "--svg" => svg = Some(arguments.next().ok_or("--svg needs a file")?),
            name => rows.push(ROWS.iter().find(|row| row.name == name).ok_or_else(|| {
                let names: Vec<&str> = ROWS.iter().map(|row| row.name).collect();
                format!("unknown row {name:?}; the valid ones are {}", names.join(", "))
            })?),
        }
    }
    if rows.is_empty() {
        rows.extend(ROWS);
    }
    let (mut entries, mut ratios) = (Vec::new(), Vec::new());
    for row @ Row { name, peer, unit, target, measure } in rows {
        let [ours, theirs] = measure();
        let ratio = theirs / ours;
        entries.push(format!(
            r#""{name}": {{"ours": {ours:e}, "peer": {theirs:e}, "ratio": {ratio}}}"#
        ));
        ratios.push((row, ratio));
        if !json {
            let verdict = target.map_or(String::new(), |target| {
                format!("{} {target}", if ratio >= target { "meets" } else { "MISSES" })
            });
            println!(
                "{name:<14}{ratio:>8.2}  {verdict:<11} ours {ours:.2e}, {peer} {theirs:.2e} {unit}"
            );
        }
    }
    if json {
        println!("{{{}}}", entries.join(", "));
    }
    svg.map_or(Ok(()), |path| {
        std::fs::write(&path, chart::draw(&ratios)).map_err(|error| format!("{path}: {error}"))
    })
}

fn main() -> ExitCode {
    compare(std::env::args().skip(1)).map_or_else(
        |message| {
            eprintln!("error: {message}");
            ExitCode::from(2)
        },
        |()| ExitCode::SUCCESS,
    )
}
