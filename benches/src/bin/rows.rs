//! Times golfphys alone on the benchmark's workloads, with no peer to build.
//!
//! ```text
//! cargo run --release -p golfphys-benches --bin rows -- [--once] [ROW…]
//! ```
//!
//! With `--once` it times a row only once and prints how many of what it timed, for
//! `benches/count`.

use std::alloc::System;
use std::error::Error;

use cap::Cap;
use golfphys_benches::{
    Cost, Loading, Ours, Putts, Stopwatch, WORKLOADS, Workload, load_terrain, timed,
};

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

fn time_ticks(name: &str, workload: &Workload, once: bool) {
    let mut stopwatch = Stopwatch::new(Ours::new(workload), workload);
    let (ticks, distance) = (stopwatch.ticks(), stopwatch.distance);
    if once {
        stopwatch.time_whole();
        return println!("{ticks} tick");
    }
    // Some ten rounds, but fewer of a workload that takes long.
    let (first, ()) = timed(|| stopwatch.round());
    (0..((2.0 / first) as usize).min(9)).for_each(|_| stopwatch.round());
    let Cost { mean, worst } = stopwatch.cost();
    let (mean, worst) = (mean * 1e6, worst * 1e6);
    println!(
        "{name:<14}{mean:>11.3} µs a tick, worst {worst:>10.2}; {ticks} ticks, {distance:.4} m"
    );
}

fn time_putts(once: bool) -> golfphys::Result<()> {
    let count = if once { 4 } else { 20 };
    let Cost { mean, worst } = Putts::new(count)?.solve()?;
    if once {
        println!("{count} putt");
    } else {
        println!("aim_putts     {:>11.3} ms a putt, worst {:>10.2}", mean * 1e3, worst * 1e3);
    }
    Ok(())
}

fn time_terrain(once: bool) {
    let Loading { seconds, peak_bytes } = load_terrain(&HEAP);
    if once {
        println!("1 load");
    } else {
        println!("terrain       {seconds:>11.3} s, peak {:.1} MB", peak_bytes as f64 / 1e6);
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let (flags, mut names): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|it| it == "--once");
    let known = || WORKLOADS.iter().map(|(name, _)| *name).chain(["aim_putts", "terrain"]);
    if let Some(unknown) = names.iter().find(|name| !known().any(|known| known == *name)) {
        let known = known().collect::<Vec<_>>().join(", ");
        return Err(format!("unknown row {unknown}; the valid ones are {known}").into());
    }
    if names.is_empty() {
        names.extend(known().map(String::from));
    }
    names.sort_by_key(|name| name != "terrain");
    let once = !flags.is_empty();
    for name in &names {
        match Workload::named(name) {
            Some(workload) => time_ticks(name, &workload, once),
            None if name == "terrain" => time_terrain(once),
            None => time_putts(once)?,
        }
    }
    Ok(())
}
