//! `golfphys integrators`: each integrator's error against its cost.

use std::io::{self, Write};
use std::path::PathBuf;

use golfphys::{IntegratorStudy, IntegratorTrial, Launch, Measurement, Problem};
use serde_json::{Value, json};

use crate::error::Result;
use crate::output::{print_json, to_stdout, write_file};
use crate::svg::{Axis, Chart, Series, stack};

/// In m.
const GOOD_ENOUGH: f64 = 0.01;

#[derive(clap::Args)]
pub struct Arguments {
    /// The tick rates to try
    #[arg(
        long,
        value_name = "HZ",
        value_delimiter = ',',
        default_value = "10,15,30,60,120,240,480"
    )]
    tick_hz: Vec<f64>,
    /// Print JSON for a program
    #[arg(long)]
    json: bool,
    /// Draw each problem's error against cost, and its energy over time
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let mut rates = arguments.tick_hz.clone();
    rates.sort_by(f64::total_cmp);
    rates.dedup();
    let study = IntegratorStudy::benchmark(&rates, &[])?;
    if let Some(path) = &arguments.svg {
        write_file(path, picture(&study).as_bytes())?;
    }
    if !arguments.json {
        return to_stdout(|out| describe(&study, out));
    }
    print_json(&json!({
        "carry_m": study.carry,
        "trials": study.trials.iter().map(trial_json).collect::<Value>(),
    "measurements": study.measurements.iter().map(measurement_json).collect::<Value>(),
        "cheapest_within_1_cm": study.cheapest_within(GOOD_ENOUGH).map(trial_json),
    }))
}

fn trial_json(trial: &IntegratorTrial) -> Value {
    json!({
        "integrator": trial.integrator.name(),
        "tick_hz": trial.tick_hz,
        "landing_error_m": trial.landing_error,
        "fall_error_m": trial.fall_error,
        "order": trial.order,
        "energy_drift_j_per_kg": trial.energy_drift,
        "steps": trial.steps,
        "step_ns": trial.step_seconds.map(|seconds| seconds * 1.0e9),
    })
}

fn microseconds(measurement: &Measurement) -> f64 {
    measurement.seconds.unwrap_or_default() * 1.0e6
}

fn measurement_json(measurement: &Measurement) -> Value {
    json!({
        "problem": measurement.problem.name(),
        "integrator": measurement.method,
        "tick_hz": measurement.tick_hz,
        "error_m": measurement.error,
        "order": measurement.order,
        "energy_errors_j_per_kg": measurement.energy_errors,
        "force_evaluations": measurement.force_evaluations,
        "steps": measurement.ticks,
        "time_us": microseconds(measurement),
    })
}

fn describe(study: &IntegratorStudy, out: &mut dyn Write) -> io::Result<()> {
    let (Launch { speed, launch_deg, spin_rpm, .. }, carry) = (IntegratorStudy::DRIVE, study.carry);
    writeln!(
        out,
        "A drive of {speed} m/s at {launch_deg}° and {spin_rpm} rpm carries {carry:.4} m."
    )?;
    write!(out, "The energy is the ball's at the end, less the exact solution's.\n\n{study}")?;
    match study.cheapest_within(GOOD_ENOUGH) {
        Some(IntegratorTrial { integrator, tick_hz, .. }) => {
            writeln!(
                out,
                "The cheapest drive within 1 cm is {} at {tick_hz} Hz.",
                integrator.name()
            )
        }
        None => writeln!(out, "None of these lands the drive within 1 cm."),
    }
}

/// Two charts for each problem. The energy is drawn at the lowest rate, where methods differ most.
fn picture(study: &IntegratorStudy) -> String {
    let mut charts = Vec::new();
    for rows in study.measurements.chunk_by(|a, b| a.problem == b.problem) {
        let (problem, lowest_hz) = (rows[0].problem.name(), rows[0].tick_hz);
        let mut cost = Chart::new(
            format!("The {problem}: error against cost, with a dot for each tick rate"),
            Axis::log("time, µs"),
            Axis::log("error, m"),
        );
        let mut energy = Chart::new(
            format!("The {problem}: the size of the error in energy, at {lowest_hz} Hz"),
            Axis::linear("time, s"),
            Axis::log("error, J/kg"),
        );
        for by_rate in rows.chunk_by(|a, b| a.method == b.method) {
            let Measurement { method, energy_errors, .. } = &by_rate[0];
            let points = by_rate.iter().map(|it| [microseconds(it), it.error]);
            cost = cost.with(Series::line(method, points).marked());
            // At time 0 the error is only rounding, which would stretch the axis.
            let sizes = energy_errors.iter().skip(1).map(|&[time, error]| [time, error.abs()]);
            energy = energy.with(Series::line(method, sizes));
        }
        if rows[0].problem == Problem::Drive {
            let goal = rows.iter().map(|it| [microseconds(it), GOOD_ENOUGH]);
            cost = cost.with(Series::line("1 cm", goal).coloured("#999999"));
        }
        charts.extend([cost, energy]);
    }
    stack(&charts)
}
