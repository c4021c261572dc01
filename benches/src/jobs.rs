//! Whole jobs of the `golfphys` command, timed by the processor time of its process.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use wait4::Wait4;

use crate::{Ground, RADIUS, varied_shots};

const SCENES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/scenes");
const MINI_GOLF_HOLES: [&str; 6] = ["putt", "banks", "windmill", "loop", "lift", "pendulums"];

/// Runs of the command, and what they must print.
pub struct Job {
    /// The arguments of each run.
    pub runs: Vec<Vec<String>>,
    /// The strokes, rows or decisions that the time is divided by.
    pub count: u32,
    /// Whether a run's output is right.
    is_right: fn(&str) -> bool,
}

/// Makes a job, and writes any input that it needs into a folder.
type Make = fn(&Path) -> io::Result<Job>;

/// Each job by its name.
pub const JOBS: &[(&str, Make)] = &[
    ("whole_shots", |_| Ok(whole_shots())),
    ("holed_putts", holed_putts),
    ("mini_golf", |_| Ok(mini_golf())),
    ("caddie", |_| Ok(caddie())),
    ("shots_to_rest", shots_to_rest),
];

fn arguments(subcommand: &str, file: &Path, flags: &str) -> Vec<String> {
    let first = [subcommand.to_owned(), file.display().to_string()];
    first.into_iter().chain(flags.split(' ').chain(["--threads", "1"]).map(String::from)).collect()
}

fn example(name: &str) -> PathBuf {
    Path::new(SCENES).join(format!("{name}.toml"))
}

/// The number at a JSON pointer, or NaN, which is in no range.
fn number_at(output: &str, pointer: &str) -> f64 {
    let json: Value = serde_json::from_str(output).unwrap_or_default();
    json.pointer(pointer).and_then(Value::as_f64).unwrap_or(f64::NAN)
}

fn whole_shots() -> Job {
    let flags = "--club driver --target 0,-260 --dispersion 5000 --json";
    Job {
        runs: vec![arguments("aim", &example("parkland"), flags)],
        count: 5_000,
        is_right: |output| {
            (-265.0..-255.0).contains(&number_at(output, "/dispersion/centre/2"))
                && (5.0..20.0).contains(&number_at(output, "/dispersion/spread"))
        },
    }
}

/// Putts of 3 m on the green in 5 cm cells, with errors so small that they drop.
fn holed_putts(folder: &Path) -> io::Result<Job> {
    let height = |column: u32, row: u32| {
        Ground::green_height(0.05 * f64::from(column) - 1.0, 0.05 * f64::from(row) - 1.5)
    };
    let heights: Vec<Vec<f64>> =
        (0..=60).map(|row| (0..=120).map(|column| height(column, row)).collect()).collect();
    let scene = format!(
        "[[height_fields]]\nheights = {heights:?}\ncell_size = [0.05, 0.05]\n\
         position = [-1, 0, -1.5]\nsurface = \"green\"\n\
         [[cups]]\nposition = [3, {}, 0]\n[[balls]]\nposition = [0, {}, 0]\n",
        Ground::green_height(3.0, 0.0),
        RADIUS + 1.0e-5,
    );
    let path = folder.join("breaking-green.toml");
    std::fs::write(&path, scene)?;
    let flags = "--dispersion 3000 --scatter-direction 0.1 --scatter-speed 0.005 --json";
    Ok(Job {
        runs: vec![arguments("aim", &path, flags)],
        count: 3_000,
        is_right: |output| number_at(output, "/dispersion/holed") > 0.95,
    })
}

fn mini_golf() -> Job {
    let flags = "--dispersion 1500 --scatter-direction 10 --scatter-speed 0.25 --json";
    Job {
        runs: MINI_GOLF_HOLES.iter().map(|hole| arguments("aim", &example(hole), flags)).collect(),
        count: 1_500 * MINI_GOLF_HOLES.len() as u32,
        is_right: |output| {
            (0.5..3.0).contains(&number_at(output, "/dispersion/spread"))
                && number_at(output, "/dispersion/holed") > 0.0
                && number_at(output, "/dispersion/lost") < 0.05
        },
    }
}

fn caddie() -> Job {
    let flags = "--goal fewest-strokes --club all --json";
    Job {
        runs: vec![arguments("aim", &example("parkland"), flags)],
        count: 1,
        is_right: |output| {
            (3.0..5.0).contains(&number_at(output, "/expected_strokes"))
                && number_at(output, "/finish/position/2") < -200.0
        },
    }
}

fn shots_to_rest(folder: &Path) -> io::Result<Job> {
    const ROWS: usize = 20_000;
    let mut table = String::from("ball_speed,launch_angle,spin_rate,spin_axis\n");
    for shot in varied_shots(ROWS) {
        let figures = [shot.speed, shot.launch_deg, shot.spin_rpm, shot.spin_axis_deg];
        table += &(figures.map(|figure| format!("{figure:.1}")).join(",") + "\n");
    }
    let path = folder.join("shots.csv");
    std::fs::write(&path, table)?;
    Ok(Job {
        runs: vec![arguments("shots", &path, "--units metric")],
        count: ROWS as u32,
        is_right: |output| {
            let mut rows = output.lines().map(|line| line.split(','));
            let column = rows.next().and_then(|mut header| header.position(|it| it == "total_m"));
            let totals = rows.filter_map(|mut row| row.nth(column?)?.parse::<f64>().ok());
            totals.filter(|total| (40.0..330.0).contains(total)).count() == ROWS
        },
    })
}

impl Job {
    /// Runs it once with this command, and gives the seconds for one of `count`.
    pub fn time(&self, command: &Path) -> io::Result<f64> {
        let mut seconds = 0.0;
        for arguments in &self.runs {
            let failure = |cause: &str| {
                io::Error::other(format!("{} {}: {cause}", command.display(), arguments.join(" ")))
            };
            let mut child = Command::new(command)
                .args(arguments)
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .map_err(|error| failure(&error.to_string()))?;
            let mut output = String::new();
            child.stdout.take().expect("it is piped").read_to_string(&mut output)?;
            let ended = child.wait4()?;
            if !ended.status.success() {
                return Err(failure(&ended.status.to_string()));
            }
            if !(self.is_right)(&output) {
                return Err(failure("its outcome is wrong"));
            }
            seconds += (ended.rusage.utime + ended.rusage.stime).as_secs_f64();
        }
        Ok(seconds / f64::from(self.count))
    }
}
