//! Plays one problem in a world with one method, and compares its path with the exact one.

use alloc::sync::Arc;

use super::Measurement;
use super::problems::{Drive, Problem, Sample, exact_bounce, exact_fall, exact_orbit, set_up};
use crate::base::error::{Error, Result};
use crate::base::math::{Vec3, max, min};
use crate::base::platform::Vec;
use crate::base::slots::BallId;
use crate::environment::event::EventKind;
use crate::limits::{MAX_PREDICTION_SECONDS, MAX_TICK_HZ};
use crate::physics::ball::MotionState;
use crate::physics::flight::Flight;
use crate::physics::integrate::Integrator;
use crate::physics::method::{Instrumentation, IntegrationMethod};
use crate::world::World;

/// The rate at which RK4's error on a golf shot is less than its rounding.
const CONVERGED_HZ: f64 = 2_048.0;
/// The most ticks of a converged drive, which bounds its memory. A flight of over a minute gets a
/// lower rate.
const MAX_CONVERGED_TICKS: f64 = 131_072.0;
/// Errors below this, in m, are mostly rounding, and show no order.
const ROUNDING: f64 = 1.0e-10;
/// The least time between two samples of the energy, in s.
const ENERGY_INTERVAL: f64 = 0.1;

/// One of the engine's integrators, or a user's.
#[derive(Clone, Copy)]
pub(super) enum Method<'a> {
    BuiltIn(Integrator),
    Own(&'a Arc<dyn IntegrationMethod>),
}

impl Method<'_> {
    pub fn name(&self) -> &str {
        match self {
            Self::BuiltIn(integrator) => integrator.name(),
            Self::Own(method) => method.name(),
        }
    }
}

/// A problem's world, with a method in its loop.
struct Run {
    problem: Problem,
    world: World,
    ball: BallId,
    instrumentation: Arc<Instrumentation>,
}

impl Run {
    fn new(problem: Problem, drive: &Drive, method: Method, tick_hz: f64) -> Result<Self> {
        let (integrator, own) = match method {
            Method::BuiltIn(integrator) => (integrator, None),
            // Any fixed-step integrator makes the world take one step in each tick.
            Method::Own(method) => (Integrator::Rk4, Some(method.clone())),
        };
        let (mut world, ball) = set_up(problem, drive, integrator, tick_hz)?;
        let instrumentation = Arc::new(Instrumentation::new(own));
        world.set_instrumentation(instrumentation.clone());
        Ok(Self { problem, world, ball, instrumentation })
    }

    /// Plays it to its end, and shows `visit` the ball at time 0 and after each whole tick of it.
    /// For a drive it gives the offset of the landing.
    fn play(&mut self, name: &str, mut visit: impl FnMut(f64, Sample)) -> Result<Option<Vec3>> {
        let (world, problem) = (&mut self.world, self.problem);
        let seconds = problem.seconds().unwrap_or(MAX_PREDICTION_SECONDS);
        let mut ball = world.ball(self.ball)?;
        let start = ball.position;
        visit(0.0, Sample { offset: ball.position - start, velocity: ball.velocity });
        for _ in 0..libm::round(seconds * world.settings().tick_hz) as u64 {
            world.step();
            let (mut impact, mut is_lost) = (None, self.instrumentation.has_diverged());
            for event in world.drain_events() {
                impact = impact.or((event.kind == EventKind::Impact).then_some(event.position));
                is_lost |= event.kind == EventKind::OutOfBounds;
            }
            if is_lost {
                let (problem, tick_hz, time) =
                    (problem.name(), world.settings().tick_hz, world.time());
                return Err(Error::malformed(format!(
                    "{name:?} diverges on the {problem} at {tick_hz} Hz: after {time:.3} s the ball's \
                     state is not finite, or is beyond the engine's limits"
                )));
            }
            let before = core::mem::replace(&mut ball, world.ball(self.ball)?);
            // A stroke along the ground lands at once, with no impact.
            if problem == Problem::Drive && (impact.is_some() || ball.state != MotionState::Flying)
            {
                return Ok(Some(impact.unwrap_or(before.position) - start));
            }
            visit(world.time(), Sample { offset: ball.position - start, velocity: ball.velocity });
        }
        let (what, limit) = ("seconds before the ball comes down", seconds as u64);
        problem.seconds().map(|_| None).ok_or(Error::LimitExceeded { what, limit })
    }
}

/// The problems with their solutions. The drive has no closed form, so RK4 at a high rate stands in.
pub(super) struct Reference {
    drive: Drive,
    /// The converged drive after each tick.
    path: Vec<Sample>,
    path_hz: f64,
    /// Its offset at the landing.
    pub landing: Vec3,
}

/// How one play differs from the exact solution.
struct Errors {
    /// The greatest distance from the exact position at any tick, in m.
    path: f64,
    /// Of a drive, in m.
    landing: Option<f64>,
    /// Pairs of a time and the excess of energy then.
    energy: Vec<[f64; 2]>,
}

impl Reference {
    pub fn new(drive: Drive) -> Result<Self> {
        let hang_time = Flight::of(drive.stroke, &drive.air, &drive.ball)?.hang_time;
        let path_hz = min(CONVERGED_HZ, MAX_CONVERGED_TICKS / hang_time);
        let (method, mut path) = (Method::BuiltIn(Integrator::Rk4), Vec::new());
        let mut run = Run::new(Problem::Drive, &drive, method, path_hz)?;
        let landing = run.play(method.name(), |_, sample| path.push(sample))?.unwrap_or_default();
        Ok(Self { drive, path, path_hz, landing })
    }

    /// `None` once the drive has landed.
    fn exact(&self, problem: Problem, time: f64) -> Option<Sample> {
        match problem {
            Problem::Drive => {
                let ticks = time * self.path_hz;
                let index = ticks as usize;
                let ends = [*self.path.get(index)?, *self.path.get(index + 1)?];
                Some(hermite(ends, 1.0 / self.path_hz, ticks - index as f64))
            }
            Problem::Fall => Some(exact_fall(time)),
            Problem::Orbit => Some(exact_orbit(time)),
            Problem::Bounce => Some(exact_bounce(time)),
        }
    }

    fn errors(&self, run: &mut Run, name: &str) -> Result<Errors> {
        let (problem, mut path, mut energy) = (run.problem, 0.0, Vec::<[f64; 2]>::new());
        let landing = run.play(name, |time, sample| {
            let Some(exact) = self.exact(problem, time) else { return };
            path = max(path, (sample.offset - exact.offset).norm());
            // The last sample always stands, and is replaced until it is an interval after the one before.
            if matches!(energy[..], [.., [earlier, _], [last, _]] if last - earlier < 0.999 * ENERGY_INTERVAL) {
                energy.pop();
            }
            energy.push([time, problem.energy(sample) - problem.energy(exact)]);
        })?;
        Ok(Errors { path, landing: landing.map(|it| (it - self.landing).norm()), energy })
    }

    pub fn measure(&self, problem: Problem, method: Method, tick_hz: f64) -> Result<Measurement> {
        let start = |tick_hz| Run::new(problem, &self.drive, method, tick_hz);
        let mut run = start(tick_hz)?;
        let errors = self.errors(&mut run, method.name())?;
        // The adaptive integrator chooses its own steps, so the tick rate shows nothing of its order.
        let order = if matches!(method, Method::BuiltIn(Integrator::Adaptive)) {
            None
        } else {
            let ratio = if 2.0 * tick_hz <= MAX_TICK_HZ { 2.0 } else { 0.5 };
            let other = self.errors(&mut start(ratio * tick_hz)?, method.name())?.path;
            (min(errors.path, other) > ROUNDING)
                .then(|| libm::log(errors.path / other) / libm::log(ratio))
        };
        let ticks = run.world.ticks();
        Ok(Measurement {
            problem,
            method: method.name().into(),
            tick_hz,
            error: errors.landing.unwrap_or(errors.path),
            order,
            energy_errors: errors.energy,
            force_evaluations: run.instrumentation.force_evaluations() as u64,
            ticks,
            seconds: least_seconds(&start(tick_hz)?.world, ticks),
        })
    }
}

/// Cubic Hermite interpolation, a `share` of the way through an interval of `seconds`.
fn hermite([from, to]: [Sample; 2], seconds: f64, share: f64) -> Sample {
    let mean_velocity = (to.offset - from.offset) / seconds;
    let cubic = from.velocity + to.velocity - mean_velocity * 2.0;
    let quadratic = mean_velocity - from.velocity - cubic;
    Sample {
        offset: from.offset
            + (from.velocity + (quadratic + cubic * share) * share) * (share * seconds),
        velocity: from.velocity + (quadratic * 2.0 + cubic * (3.0 * share)) * share,
    }
}

#[cfg(any(target_os = "unknown", target_os = "none"))]
fn least_seconds(_: &World, _: u64) -> Option<f64> {
    None
}

/// The best time in which a copy of `world` plays so many ticks.
#[cfg(not(any(target_os = "unknown", target_os = "none")))]
fn least_seconds(world: &World, ticks: u64) -> Option<f64> {
    /// Short plays are repeated until they have this many ticks together.
    const TIMED_TICKS: u64 = 10_000;
    const MAX_PLAYS: u64 = 20;

    let time = |_| {
        let (mut world, started) = (world.clone(), std::time::Instant::now());
        (0..ticks).for_each(|_| world.step());
        started.elapsed().as_secs_f64()
    };
    (0..TIMED_TICKS.div_ceil(ticks).min(MAX_PLAYS)).map(time).reduce(min)
}
