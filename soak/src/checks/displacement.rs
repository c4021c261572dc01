//! A ball's displacement is the integral of the velocity that it reports.

use golfphys::{Integrator, Vec3};

use super::tick::{Tick, TrackedBall};
use crate::fault::{Fault, Finding};

/// Errors are summed over this time, in s, so that a slow drift shows too.
const WINDOW: f64 = 0.5;
/// What they may sum to, in m. Position correction moves a ball with no velocity.
const MAX_DRIFT: f64 = 2.0e-3;
/// The share of the path's length that the integral may be off by.
const RELATIVE_TOLERANCE: f64 = 0.02;
/// The solver's longest substep, in s. It may apply an impulse that far from its event's time.
const SUBSTEP: f64 = 1.0 / 480.0;
/// A path that the tick's ends and events do not explain is sampled in this many parts.
const FINE_INTERVALS: u32 = 64;

pub struct Check {
    /// Of each ball since the window began, in m.
    drifts: Vec<Vec3>,
    window_end: f64,
    /// The times and velocities of one ball in one tick. It is kept to save allocations.
    velocities: Vec<(f64, Vec3)>,
}

impl Check {
    pub fn new(ball_count: usize) -> Self {
        Self { drifts: vec![Vec3::zeros(); ball_count], window_end: WINDOW, velocities: Vec::new() }
    }

    pub fn check(&mut self, tick: &Tick) -> Option<Finding> {
        if tick.start_time() >= self.window_end {
            self.drifts.fill(Vec3::zeros());
            self.window_end += WINDOW;
        }
        for (number, ball) in tick.balls.iter().enumerate() {
            if tick.is_in_portal(ball) {
                continue;
            }
            let error = self.error(tick, ball);
            self.drifts[number] += error;
            let (drift, speed) = (self.drifts[number].norm(), ball.after.velocity.norm());
            if drift > MAX_DRIFT {
                let evidence = format!("ball {number}, by {drift:.4} m at {speed:.3} m/s");
                return tick.found(Fault::Displacement, evidence);
            }
        }
        None
    }

    /// The part of a ball's displacement in this tick that its velocities cannot explain.
    fn error(&mut self, tick: &Tick, ball: &TrackedBall) -> Vec3 {
        let velocities = &mut self.velocities;
        velocities.clear();
        velocities.push((tick.start_time(), ball.before.velocity));
        for event in tick.events_of(ball) {
            velocities
                .extend([event.velocity_before, event.velocity_after].map(|v| (event.time, v)));
        }
        velocities.push((tick.world.time(), ball.after.velocity));
        // These two integrators move a ball by the velocity at one end of each step.
        let settings = tick.world.settings();
        let slack = match settings.integrator {
            Integrator::ExplicitEuler | Integrator::SemiImplicitEuler => {
                0.5 * settings.gravity * tick.duration.powi(2)
            }
            _ => 0.0,
        };
        let coarse = unexplained(ball.displacement(), velocities, slack);
        if coarse == Vec3::zeros() {
            return coarse;
        }
        // The ball may have gone round a cup, or round the tip of a funnel.
        velocities.extend(tick.samples(ball, FINE_INTERVALS).map(|(time, it)| (time, it.velocity)));
        velocities.sort_by(|a, b| a.0.total_cmp(&b.0));
        let fine = unexplained(ball.displacement(), velocities, slack);
        if fine.norm() < coarse.norm() { fine } else { coarse }
    }
}

/// How far a displacement is from the trapezoidal integral of some velocities, beyond the
/// uncertainty of that integral and a further `slack` in m.
fn unexplained(displacement: Vec3, velocities: &[(f64, Vec3)], slack: f64) -> Vec3 {
    let (mut error, mut uncertainty, mut largest_jump) = (displacement, slack, 0.0_f64);
    for pair in velocities.windows(2) {
        let [(start, from), (end, to)] = [pair[0], pair[1]];
        let (part, change) = ((from + to) * (0.5 * (end - start)), (to - from).norm());
        error -= part;
        uncertainty += 0.5 * change * (end - start) + RELATIVE_TOLERANCE * part.norm();
        if end == start {
            largest_jump = largest_jump.max(change);
        }
    }
    let (size, uncertainty) = (error.norm(), uncertainty + largest_jump * SUBSTEP);
    if size > uncertainty { error * (1.0 - uncertainty / size) } else { Vec3::zeros() }
}
