//! The rows that set this version against an earlier one. Each version is timed by its own build
//! of the `rows` program, which runs the `golfphys` command beside it for whole jobs.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use serde_json::Value;

use crate::figures::{Figures, best};

/// What these rows name as their peer.
pub const BASELINE: &str = "the baseline";
const WORKSPACE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
/// The workloads of one ball that Jolt plays too.
const SINGLE_BALL_WORKLOADS: [&str; 9] = [
    "drive_2m",
    "drive_25cm",
    "roll_25cm",
    "roll_5cm",
    "putt_25cm",
    "putt_5cm",
    "putt_1cm",
    "putt_lumpy",
    "putt_scan",
];

/// This version's `rows` program, and the baseline's.
static PROGRAMS: OnceLock<[PathBuf; 2]> = OnceLock::new();

/// Builds this version's programs, and notes where both versions' are.
pub fn prepare(baseline: &Path) -> Result<(), String> {
    let theirs = baseline.join("rows");
    if !theirs.is_file() {
        return Err(format!("{} is missing: run benches/build-baseline", theirs.display()));
    }
    let build = "build --quiet --release -p golfphys-benches -p golfphys-cli --target-dir target";
    let status = Command::new(env!("CARGO")).args(build.split(' ')).current_dir(WORKSPACE).status();
    if !status.is_ok_and(|status| status.success()) {
        return Err(format!("cargo {build} failed"));
    }
    PROGRAMS.get_or_init(|| [Path::new(WORKSPACE).join("target/release/rows"), theirs]);
    Ok(())
}

fn figure(program: &Path, row: &str, key: &str) -> f64 {
    let output = Command::new(program).args(["--json", row]).stderr(Stdio::inherit()).output();
    let json: Value = serde_json::from_slice(&output.expect("the program starts").stdout)
        .unwrap_or_else(|_| panic!("{} failed on {row}", program.display()));
    json[key].as_f64().expect("the row has that figure")
}

fn compare(row: &str, key: &str) -> Figures {
    let [ours, theirs] = PROGRAMS.get().expect("the programs were prepared");
    best(3, || figure(ours, row, key), || figure(theirs, row, key))
}

/// The mean time of a tick, or of one item of a job.
pub fn mean(row: &str) -> Figures {
    compare(row, "mean")
}

/// The worst ticks of the workload in which ours compares least well.
pub fn worst_tick(key: &str) -> Figures {
    let all = SINGLE_BALL_WORKLOADS.iter().map(|workload| compare(workload, key));
    let ratio = |figures: &Figures| figures.ratio().expect("both were timed");
    all.min_by(|a, b| ratio(a).total_cmp(&ratio(b))).expect("there are workloads")
}
