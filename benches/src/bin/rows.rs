//! Times golfphys alone on the benchmark's workloads, with no peer to build.
//!
//! ```text
//! cargo run --release -p golfphys-benches --bin rows -- [--json | --once | --repeat] [ROW…]
//! ```
//!
//! | Flag | Does |
//! |---|---|
//! | `--json` | prints each row as a line of JSON, in seconds |
//! | `--once` | times a row only once and prints how many of what it timed, for `benches/count` |
//! | `--repeat` | plays a row for 5 s with no clock in its ticks, for a sampling profiler |
//!
//! The rows of whole jobs run the `golfphys` command that lies beside this program.

use std::alloc::System;
use std::error::Error;
use std::time::Instant;

use cap::Cap;
use golfphys_benches::{
    Cost, EDITS, Edit, EditedWorld, JOBS, Loading, Ours, Putts, Stopwatch, WORKLOADS, Workload,
    load_terrain, timed,
};
use serde_json::{Value, json};

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Text,
    Json,
    Once,
    Repeat,
}

/// What a row measured, in each form that is printed.
struct Report {
    text: String,
    json: Value,
    /// How many of what one timing covers, such as `"480 tick"`.
    counted: String,
}

fn time_ticks(workload: &Workload, mode: Mode) -> Report {
    let mut stopwatch = Stopwatch::new(Ours::new(workload), workload);
    let (ticks, distance) = (stopwatch.ticks(), stopwatch.distance);
    let counted = format!("{ticks} tick");
    if matches!(mode, Mode::Once | Mode::Repeat) {
        let start = Instant::now();
        stopwatch.time_whole();
        while mode == Mode::Repeat && start.elapsed().as_secs() < 5 {
            stopwatch.time_whole();
        }
        let mean = stopwatch.cost().mean;
        return Report {
            text: format!("{:>11.3} µs a tick", mean * 1e6),
            json: json!({}),
            counted,
        };
    }
    // Some ten rounds, but fewer of a workload that takes long.
    let (seconds, ()) = timed(|| stopwatch.round());
    (0..((2.0 / seconds) as usize).min(9)).for_each(|_| stopwatch.round());
    let Cost { mean, worst } = stopwatch.cost();
    let mut text = format!("{:>11.3} µs a tick, worst {:>9.2}", mean * 1e6, worst * 1e6);
    let mut json = json!({ "mean": mean, "worst": worst });
    // Many balls share what is built on demand, so their first play is like any other.
    if workload.starts.len() == 1 {
        let Cost { mean, worst } = stopwatch.first_play_cost(Ours::new);
        text += &format!("; first play {:.3}, worst {:.2}", mean * 1e6, worst * 1e6);
        (json["first_play_mean"], json["first_play_worst"]) = (mean.into(), worst.into());
    }
    Report { text: format!("{text}; {ticks} ticks, {distance:.4} m"), json, counted }
}

fn time_edit(edit: Edit, mode: Mode) -> Report {
    let best_among = |count, rounds| {
        let mut world = EditedWorld::new(edit, count);
        (0..rounds).map(|_| world.time_edit()).fold(f64::INFINITY, f64::min)
    };
    let [small, large] = match mode {
        Mode::Once => [best_among(100, 0), best_among(10_000, 1)],
        _ => [best_among(100, 5), best_among(10_000, 5)],
    };
    Report {
        text: format!(
            "{:>11.3} µs an edit among 10,000; {:.3} among 100",
            large * 1e6,
            small * 1e6
        ),
        json: json!({ "mean": large, "mean_among_100": small }),
        counted: format!("{} edit", EditedWorld::EDITS_PER_TIMING),
    }
}

fn time_job(name: &str, mode: Mode) -> Result<Report> {
    if mode == Mode::Once {
        return Err(format!("{name} runs the command: count the line that it prints").into());
    }
    let (_, make) = JOBS.iter().find(|(known, _)| *known == name).ok_or("there is no such job")?;
    let program = std::env::current_exe()?;
    let folder = program.parent().ok_or("this program is in no folder")?;
    let (job, command) = (make(folder)?, folder.join("golfphys"));
    let mean = job.time(&command)?;
    let line =
        |arguments: &Vec<String>| format!("\n    {} {}", command.display(), arguments.join(" "));
    let lines: String = job.runs.iter().map(line).collect();
    Ok(Report {
        text: format!("{:>11.3} µs for each of {}{lines}", mean * 1e6, job.count),
        json: json!({ "mean": mean }),
        counted: format!("{} item", job.count),
    })
}

fn time_putts(mode: Mode) -> Result<Report> {
    let count = if mode == Mode::Once { 4 } else { 20 };
    let Cost { mean, worst } = Putts::new(count)?.solve()?;
    Ok(Report {
        text: format!("{:>11.3} ms a putt, worst {:>9.2}", mean * 1e3, worst * 1e3),
        json: json!({ "mean": mean, "worst": worst }),
        counted: format!("{count} putt"),
    })
}

fn time_terrain() -> Report {
    let Loading { seconds, peak_bytes } = load_terrain(&HEAP);
    Report {
        text: format!("{seconds:>11.3} s, peak {:.1} MB", peak_bytes as f64 / 1e6),
        json: json!({ "mean": seconds, "peak_bytes": peak_bytes }),
        counted: "1 load".into(),
    }
}

fn measure(name: &str, mode: Mode) -> Result<Report> {
    if let Some(workload) = Workload::named(name) {
        return Ok(time_ticks(&workload, mode));
    }
    if let Some(edit) = Edit::named(name) {
        return Ok(time_edit(edit, mode));
    }
    match name {
        "terrain" => Ok(time_terrain()),
        "aim_putts" => time_putts(mode),
        _ => time_job(name, mode),
    }
}

fn row_names() -> Vec<&'static str> {
    let workloads = WORKLOADS.iter().map(|(name, _)| *name);
    let (edits, jobs) = (EDITS.iter().map(|(name, _)| *name), JOBS.iter().map(|(name, _)| *name));
    workloads.chain(edits).chain(["aim_putts", "terrain"]).chain(jobs).collect()
}

fn main() -> Result<()> {
    let (known, mut mode, mut names) = (row_names(), Mode::Text, Vec::new());
    for argument in std::env::args().skip(1) {
        match (argument.as_str(), known.iter().find(|name| **name == argument)) {
            ("--json", _) => mode = Mode::Json,
            ("--once", _) => mode = Mode::Once,
            ("--repeat", _) => mode = Mode::Repeat,
            (_, Some(name)) => names.push(*name),
            (_, None) => {
                let known = known.join(", ");
                return Err(format!("unknown row {argument}; the valid ones are {known}").into());
            }
        }
    }
    if names.is_empty() {
        names = known;
    }
    // It reads the peak heap of the whole process.
    names.sort_by_key(|name| *name != "terrain");
    for name in names {
        let Report { text, json, counted } = measure(name, mode)?;
        match mode {
            Mode::Text | Mode::Repeat => println!("{name:<16}{text}"),
            Mode::Json => println!("{json}"),
            Mode::Once => println!("{counted}"),
        }
    }
    Ok(())
}
