//! Each integrator's error against its cost.

mod free_shot;

pub(crate) use self::free_shot::FreeShot;
use crate::base::error::{Result, check_range};
use crate::base::math::{STANDARD_GRAVITY, ZERO, max, min, sqrt};
use crate::base::platform::Vec;
use crate::limits::{MAX_TICK_HZ, MIN_TICK_HZ};
use crate::physics::aero::CLASSIC_DRAG;
use crate::physics::air::Air;
use crate::physics::ball::{BallProperties, Model};
use crate::physics::integrate::{Integrator, Motion};
use crate::physics::launch::Stroke;

/// The rate at which RK4's error on a golf shot is less than its rounding.
const CONVERGED_HZ: f64 = 2_048.0;
/// Errors below this, in m, are mostly rounding, and show no order.
const ROUNDING: f64 = 1.0e-10;
/// By then the classic ball has nine tenths of its terminal speed.
const FALL_SECONDS: f64 = 5.0;

/// Every integrator at several tick rates, tried on one shot over level ground.
///
/// ```
/// use golfphys::{Air, BallProperties, Club, IntegratorStudy};
///
/// let (air, ball) = (Air::default(), BallProperties::default());
/// let study = IntegratorStudy::of(Club::Iron7.full_swing(), &air, &ball, &[30.0, 120.0])?;
/// let best = study.cheapest_within(0.01).expect("a setting within 1 cm");
/// println!("{} at {} Hz", best.integrator.name(), best.tick_hz);
/// # Ok::<(), golfphys::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct IntegratorStudy {
    /// The converged carry, in m.
    pub carry: f64,
    /// By integrator, then by rate as given.
    pub trials: Vec<IntegratorTrial>,
}

/// One integrator at one tick rate.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct IntegratorTrial {
    /// The integrator.
    pub integrator: Integrator,
    /// Steps a second.
    pub tick_hz: f64,
    /// How far the shot lands from the converged landing, in m.
    pub landing_error: f64,
    /// How far the classic ball is from the closed form after falling for 5 s from rest, in m.
    pub fall_error: f64,
    /// The power of the step in the landing's error, as halving the step shows it. `None` where
    /// the error is lost in rounding.
    pub order: Option<f64>,
    /// The energy that the shot gains on its way without air, in J/kg.
    pub energy_drift: f64,
    /// The steps to the landing.
    pub steps: u64,
    /// This machine's time for one, forces included, in s. `None` on bare WebAssembly and bare
    /// metal, which have no clock.
    pub step_seconds: Option<f64>,
}

impl IntegratorStudy {
    /// Tries `stroke` in the realistic model, under standard gravity and from a clean, level lie.
    /// A ball that never comes down is an error.
    pub fn of(
        stroke: impl Into<Stroke>,
        air: &Air,
        ball: &BallProperties,
        tick_rates: &[f64],
    ) -> Result<Self> {
        for &tick_hz in tick_rates {
            check_range("tick_hz", tick_hz, MIN_TICK_HZ..=MAX_TICK_HZ, "Hz")?;
        }
        let stroke = stroke.into();
        let shot = FreeShot::new(stroke, Model::Realistic, air, ball)?;
        let airless = FreeShot::new(stroke, Model::Realistic, &Air { density: 0.0, ..*air }, ball)?;
        let converged = shot.land(Integrator::Rk4, CONVERGED_HZ)?.motion;
        // In the position alone, errors can cancel by chance. So a second of the velocity counts too.
        let error = |at: Motion| {
            (at.position - converged.position).norm() + (at.velocity - converged.velocity).norm()
        };
        let trial = |(integrator, tick_hz): (Integrator, f64)| {
            let landed = shot.land(integrator, tick_hz)?;
            let finer = error(shot.land(integrator, 2.0 * tick_hz)?.motion);
            let coarser = error(landed.motion);
            Ok(IntegratorTrial {
                integrator,
                tick_hz,
                landing_error: (landed.motion.position - converged.position).norm(),
                fall_error: fall_error(integrator, tick_hz)?,
                order: (min(coarser, finer) > ROUNDING).then(|| libm::log2(coarser / finer)),
                energy_drift: energy_drift(&airless, integrator, tick_hz)?,
                steps: landed.steps,
                step_seconds: step_seconds(&shot, integrator, tick_hz, landed.steps),
            })
        };
        let at_each_rate = |&integrator| tick_rates.iter().map(move |&rate| (integrator, rate));
        let trials = Integrator::ALL.iter().flat_map(at_each_rate).map(trial);
        Ok(Self { carry: converged.position.norm(), trials: trials.collect::<Result<_>>()? })
    }

    /// The trial that flies the shot in the least time and lands within `metres` of the converged
    /// landing. Without a clock, it is the one with the fewest steps.
    pub fn cheapest_within(&self, metres: f64) -> Option<&IntegratorTrial> {
        let cost = |trial: &IntegratorTrial| trial.steps as f64 * trial.step_seconds.unwrap_or(1.0);
        let good = self.trials.iter().filter(|trial| trial.landing_error <= metres);
        good.min_by(|a, b| cost(a).total_cmp(&cost(b)))
    }
}

/// Against quadratic drag k, a fall from rest covers ln cosh(t·√(g·k)) / k.
fn fall_error(integrator: Integrator, tick_hz: f64) -> Result<f64> {
    let ball = BallProperties::of(Model::Classic);
    let fall = FreeShot::new(ZERO.into(), Model::Classic, &Air::default(), &ball)?;
    let steps = max(libm::round(FALL_SECONDS * tick_hz), 1.0);
    let phase = steps / tick_hz * sqrt(STANDARD_GRAVITY * CLASSIC_DRAG);
    let exact = libm::log(libm::cosh(phase)) / CLASSIC_DRAG;
    Ok((fall.after(integrator, tick_hz, steps as u64).position.y + exact).abs())
}

fn energy_drift(airless: &FreeShot, integrator: Integrator, tick_hz: f64) -> Result<f64> {
    let energy = |at: Motion| 0.5 * at.velocity.norm_squared() - airless.gravity.dot(&at.position);
    Ok(energy(airless.land(integrator, tick_hz)?.motion) - energy(airless.start))
}

#[cfg(any(target_os = "unknown", target_os = "none"))]
fn step_seconds(_: &FreeShot, _: Integrator, _: f64, _: u64) -> Option<f64> {
    None
}

#[cfg(not(any(target_os = "unknown", target_os = "none")))]
fn step_seconds(shot: &FreeShot, integrator: Integrator, tick_hz: f64, steps: u64) -> Option<f64> {
    use std::hint::black_box;
    use std::time::Instant;

    /// The time for a step is the best of this many runs.
    const TIMED_RUNS: u32 = 9;
    /// Each of those has at least this many steps, beside which reading the clock costs nothing.
    const TIMED_STEPS: u64 = 2_000;

    let flights = TIMED_STEPS.div_ceil(steps);
    let run = |_| {
        let started = Instant::now();
        for _ in 0..flights {
            black_box(black_box(shot).after(integrator, tick_hz, steps));
        }
        started.elapsed().as_secs_f64() / (flights * steps) as f64
    };
    (0..TIMED_RUNS).map(run).reduce(min)
}
