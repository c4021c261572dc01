//! Runge-Kutta methods with control of their error: Cash and Karp's (1990) of the fifth order, and
//! Bogacki and Shampine's (1989) of the third.

use super::kinematics::Kinematics;
use crate::base::constants::{FLIGHT_ERROR_PER_SECOND, SHORTEST_STEP, STEP_ERROR};
use crate::base::math::{Vec3, ZERO, clamp, max, min, sqrt};

/// When each stage after the first falls, as a share of the step.
pub(super) const NODES: [f64; 6] = [0.2, 0.3, 0.6, 1.0, 0.875, 1.0];
/// The weights of the earlier stages in each of those. The last stage is the step's end.
pub(super) const WEIGHTS: [[f64; 6]; 6] = [
    [0.2, 0.0, 0.0, 0.0, 0.0, 0.0],
    [3.0 / 40.0, 9.0 / 40.0, 0.0, 0.0, 0.0, 0.0],
    [0.3, -0.9, 1.2, 0.0, 0.0, 0.0],
    [-11.0 / 54.0, 2.5, -70.0 / 27.0, 35.0 / 27.0, 0.0, 0.0],
    [1631.0 / 55296.0, 175.0 / 512.0, 575.0 / 13824.0, 44275.0 / 110592.0, 253.0 / 4096.0, 0.0],
    [37.0 / 378.0, 0.0, 250.0 / 621.0, 125.0 / 594.0, 0.0, 512.0 / 1771.0],
];

/// The weights of the embedded fourth-order method, whose difference estimates the error.
const EMBEDDED_WEIGHTS: [f64; 6] =
    [2825.0 / 27648.0, 0.0, 18575.0 / 48384.0, 13525.0 / 55296.0, 277.0 / 14336.0, 0.25];

/// The next step is this share of the one that would just meet the tolerance, and changes by a
/// factor within these bounds (Hairer, Nørsett and Wanner 1993).
const SAFETY: f64 = 0.9;
const MOST_SHRINKING: f64 = 0.2;
pub(crate) const MOST_GROWTH: f64 = 4.0;

/// How fast a ball's velocity and spin change.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rates {
    pub acceleration: Vec3,
    pub spin_rate: Vec3,
}

#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub duration: f64,
    pub end: Kinematics,
    /// The duration that the error suggests for the step after it.
    pub next_duration: f64,
}

/// The estimated error that a step may have.
#[derive(Clone, Copy)]
pub(crate) struct Tolerance {
    /// What each second of the step adds to [`STEP_ERROR`], in m/s.
    pub per_second: f64,
    /// The most for each second, however short the step is, in m/s. It bounds the velocity's error.
    pub most_per_second: f64,
}

impl Tolerance {
    pub const IN_FLIGHT: Self =
        Self { per_second: FLIGHT_ERROR_PER_SECOND, most_per_second: f64::INFINITY };

    /// In m.
    #[inline(always)]
    fn over(&self, duration: f64) -> f64 {
        min(STEP_ERROR + self.per_second * duration, self.most_per_second * duration)
    }
}

/// One step of `duration`, or of less if its error would be too large. `first` holds the rates at
/// `start`, and `rates` gives them for a time since then and a motion.
#[inline(always)]
pub(crate) fn controlled_step(
    start: &Kinematics,
    first: Rates,
    mut duration: f64,
    tolerance: Tolerance,
    rates: impl Fn(f64, &Kinematics) -> Rates,
) -> Step {
    loop {
        let (end, error) = step(start, first, duration, &rates);
        let allowed = tolerance.over(duration);
        // The error grows with the fifth power of the step. The fourth root is near, and is exact on
        // every platform. An error that is no number gives the most shrinking.
        let ideal = SAFETY * sqrt(sqrt(allowed / error));
        let factor =
            if ideal.is_nan() { MOST_SHRINKING } else { clamp(ideal, MOST_SHRINKING, MOST_GROWTH) };
        if error <= allowed || duration <= SHORTEST_STEP {
            return Step { duration, end, next_duration: duration * factor };
        }
        duration = max(duration * factor, SHORTEST_STEP);
    }
}

/// One step of the third order, which takes half the evaluations, and the rates at its end. `None` if
/// its error is too large. The rates must not depend on the position.
#[inline(always)]
pub(crate) fn third_order_step(
    start: &Kinematics,
    first: Rates,
    duration: f64,
    tolerance: Tolerance,
    rates: impl Fn(f64, &Kinematics) -> Rates,
) -> Option<(Kinematics, Rates)> {
    let after = |time: f64, Rates { acceleration, spin_rate }: Rates| Kinematics {
        position: start.position + start.velocity * time,
        velocity: start.velocity + acceleration * time,
        spin: start.spin + spin_rate * time,
    };
    let second = rates(0.5 * duration, &after(0.5 * duration, first));
    let third = rates(0.75 * duration, &after(0.75 * duration, second));
    let mean = |of: fn(&Rates) -> Vec3| {
        of(&first) * (2.0 / 9.0) + of(&second) * (1.0 / 3.0) + of(&third) * (4.0 / 9.0)
    };
    let mean =
        Rates { acceleration: mean(|it| it.acceleration), spin_rate: mean(|it| it.spin_rate) };
    let mut end = after(duration, mean);
    let last = rates(duration, &end);
    // Hermite's rule gives the position to the fourth order, so only the velocity's error counts.
    end.position += (mean.acceleration * 0.5
        + (first.acceleration - last.acceleration) * (1.0 / 12.0))
        * (duration * duration);
    let difference = first.acceleration * (-5.0 / 72.0)
        + second.acceleration * (1.0 / 12.0)
        + third.acceleration * (1.0 / 9.0)
        - last.acceleration * 0.125;
    (difference.norm() * (duration * duration) <= tolerance.over(duration)).then_some((end, last))
}

/// The motion after `duration`, and an estimate of its error in m. An error of the velocity counts
/// for what it moves the ball in one more such step.
#[inline(always)]
fn step(
    start: &Kinematics,
    first: Rates,
    duration: f64,
    rates: &impl Fn(f64, &Kinematics) -> Rates,
) -> (Kinematics, f64) {
    let (mut velocities, mut stages, mut at) = ([start.velocity; 6], [first; 6], *start);
    for stage in 0..6 {
        let mut sums = [ZERO; 3];
        for (earlier, weight) in WEIGHTS[stage][..=stage].iter().enumerate() {
            sums[0] += velocities[earlier] * *weight;
            sums[1] += stages[earlier].acceleration * *weight;
            sums[2] += stages[earlier].spin_rate * *weight;
        }
        at = Kinematics {
            position: start.position + sums[0] * duration,
            velocity: start.velocity + sums[1] * duration,
            spin: start.spin + sums[2] * duration,
        };
        if stage < 5 {
            (velocities[stage + 1], stages[stage + 1]) =
                (at.velocity, rates(NODES[stage] * duration, &at));
        }
    }
    let (mut of_velocity, mut of_acceleration) = (ZERO, ZERO);
    for stage in 0..6 {
        let weight = WEIGHTS[5][stage] - EMBEDDED_WEIGHTS[stage];
        of_velocity += velocities[stage] * weight;
        of_acceleration += stages[stage].acceleration * weight;
    }
    (
        at,
        duration
            * sqrt(
                of_velocity.norm_squared() + of_acceleration.norm_squared() * (duration * duration),
            ),
    )
}
