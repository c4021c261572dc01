//! The integrator benchmark's report, in its three forms.

use golfphys::{IntegratorStudy, IntegratorTrial, Launch, Measurement, Problem};
use serde_json::{Value, json};

use crate::axis::Axis;
use crate::chart::{Chart, Series, stack};

/// In m.
const GOOD_ENOUGH: f64 = 0.01;

/// What [`IntegratorStudy::benchmark`] measured, for people and for programs.
#[derive(Clone, Debug)]
pub struct Report {
    study: IntegratorStudy,
}

impl Report {
    /// The tick rates that the command tries by default, in Hz.
    pub const TICK_RATES: [f64; 7] = [10.0, 15.0, 30.0, 60.0, 120.0, 240.0, 480.0];

    /// The report of a study that [`IntegratorStudy::benchmark`] made.
    pub fn new(study: IntegratorStudy) -> Self {
        Self { study }
    }

    /// The figures themselves.
    pub fn study(&self) -> &IntegratorStudy {
        &self.study
    }

    /// A table for each problem, and the cheapest setting that lands the drive within 1 cm.
    pub fn text(&self) -> String {
        let Launch { speed, launch_deg, spin_rpm, .. } = IntegratorStudy::DRIVE;
        let (study, carry) = (&self.study, self.study.carry);
        let good = study
            .measurements
            .iter()
            .filter(|it| it.problem == Problem::Drive && it.error <= GOOD_ENOUGH);
        let verdict = match good.min_by(|a, b| microseconds(a).total_cmp(&microseconds(b))) {
            Some(Measurement { method, tick_hz, .. }) => {
                format!(
                    "The cheapest drive within 1 cm is {} at {tick_hz} Hz.",
                    method.escape_debug()
                )
            }
            None => "None of these lands the drive within 1 cm.".to_owned(),
        };
        format!(
            "A drive of {speed} m/s at {launch_deg}° and {spin_rpm} rpm carries {carry:.4} m.\n\
             The energy is the ball's at the end, less the exact solution's.\n\n{study}{verdict}\n"
        )
    }

    /// One line, with the keys that `docs/integrators.md` lists.
    pub fn json(&self) -> String {
        let study = &self.study;
        let all = json!({
            "carry_m": study.carry,
            "trials": study.trials.iter().map(trial_json).collect::<Value>(),
            "measurements": study.measurements.iter().map(measurement_json).collect::<Value>(),
            "cheapest_within_1_cm": study.cheapest_within(GOOD_ENOUGH).map(trial_json),
        });
        format!("{all}\n")
    }

    /// Three charts for each problem: its error against time and against force evaluations, and its
    /// energy over time.
    pub fn svg(&self) -> String {
        let mut charts = Vec::new();
        for rows in self.study.measurements.chunk_by(|a, b| a.problem == b.problem) {
            let mut methods =
                Vec::from_iter(rows.chunk_by(|a, b| a.method == b.method).map(Vec::from_iter));
            methods
                .iter_mut()
                .for_each(|rows| rows.sort_by(|a, b| a.tick_hz.total_cmp(&b.tick_hz)));
            charts.extend([
                cost_chart(&methods, "time, µs", microseconds),
                cost_chart(&methods, "force evaluations", |it| it.force_evaluations as f64),
                energy_chart(&methods),
            ]);
        }
        stack(&charts)
    }
}

/// `methods` has one problem's rows for each method, by rising tick rate.
fn cost_chart(methods: &[Vec<&Measurement>], label: &str, cost: fn(&Measurement) -> f64) -> Chart {
    let problem = methods[0][0].problem;
    let title =
        format!("The {}: error against cost, with a dot for each tick rate", problem.name());
    let mut chart = Chart::new(title, Axis::log(label), Axis::log("error, m"));
    for rows in methods {
        let points = rows.iter().map(|it| [cost(it), it.error]);
        chart = chart.with(Series::line(&rows[0].method, points).marked());
    }
    if problem == Problem::Drive {
        let goal = methods.iter().flatten().map(|it| [cost(it), GOOD_ENOUGH]);
        chart = chart.with(Series::line("1 cm", goal).coloured("#999999"));
    }
    chart
}

/// At the lowest rate, where methods differ most.
fn energy_chart(methods: &[Vec<&Measurement>]) -> Chart {
    let Measurement { problem, tick_hz, .. } = methods[0][0];
    let title = format!("The {}: the size of the error in energy, at {tick_hz} Hz", problem.name());
    let mut chart = Chart::new(title, Axis::linear("time, s"), Axis::log("error, J/kg"));
    for Measurement { method, energy_errors, .. } in methods.iter().map(|rows| rows[0]) {
        // At time 0 the error is only rounding, which would stretch the axis.
        let sizes = energy_errors.iter().skip(1).map(|&[time, error]| [time, error.abs()]);
        chart = chart.with(Series::line(method, sizes));
    }
    chart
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
