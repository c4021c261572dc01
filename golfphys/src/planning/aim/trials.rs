//! Trial strokes, played out of an allowance, and Newton's method on them.

use nalgebra::Vector2;

use super::Finish;
use crate::base::error::{Error, Result};
use crate::base::math::{clamp, max};

/// The changes of heading and strength by which derivatives are measured: enough to rise above the
/// roughness of facets, and small enough to stay on one route.
const NUDGES: [f64; 2] = [0.002, 0.01];
/// The most that one of Newton's steps changes them.
const LONGEST_STEPS: [f64; 2] = [0.4, 0.7];
/// The shares of a step that are tried, until one is an improvement.
const BACKTRACKING: [f64; 3] = [1.0, 0.4, 0.1];

/// A stroke, as the search sees it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Point {
    /// Which of the problem's clubs.
    pub club: usize,
    /// The heading in radians, and the strength: the logarithm of the share of the hardest stroke.
    pub at: [f64; 2],
}

impl Point {
    /// The weakest stroke is a thousandth of the hardest.
    pub const WEAKEST: f64 = -6.9;

    pub fn new(club: usize, [heading, strength]: [f64; 2]) -> Self {
        Self { club, at: [heading, clamp(strength, Self::WEAKEST, 0.0)] }
    }

    pub fn moved(self, by: [f64; 2]) -> Self {
        Self::new(self.club, [self.at[0] + by[0], self.at[1] + by[1]])
    }

    pub fn along(self, axis: usize, by: f64) -> Self {
        self.moved(if axis == 0 { [by, 0.0] } else { [0.0, by] })
    }

    /// Whether the two differ by no more than this along each axis.
    pub fn is_near(self, other: Self, within: [f64; 2]) -> bool {
        self.club == other.club
            && shortest_turn(self.at[0] - other.at[0]).abs() <= within[0]
            && (self.at[1] - other.at[1]).abs() <= within[1]
    }
}

pub(super) fn shortest_turn(angle: f64) -> f64 {
    libm::remainder(angle, std::f64::consts::TAU)
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Trial {
    pub point: Point,
    pub finish: Finish,
    /// From the finish to the goal, in m.
    pub miss: f64,
    pub success: bool,
    /// Two errors in m, which change smoothly with the stroke and vanish for the ideal one.
    pub residual: Vector2<f64>,
    /// How far it is from the ideal, in m. 0 if it needs no improving.
    pub cost: f64,
}

impl Trial {
    pub fn ends_better_than(&self, other: &Self) -> bool {
        (!self.success, self.finish.lost, self.miss)
            < (!other.success, other.finish.lost, other.miss)
    }
}

pub(super) trait Problem: Sync {
    fn play(&self, point: Point) -> Result<Trial>;
}

/// One job's share of the budget. Jobs share nothing else, so threads cannot change a result.
pub(super) struct Allowance<'a, P> {
    pub problem: &'a P,
    pub left: usize,
    /// The trial that has ended best.
    pub nearest: Option<Trial>,
    pub error: Option<Error>,
}

impl<P: Problem> Allowance<'_, P> {
    /// `None` once the allowance is spent.
    pub fn play(&mut self, point: Point) -> Option<Trial> {
        self.left = self.left.checked_sub(1)?;
        let trial = self.problem.play(point).map_err(|error| self.error = Some(error)).ok()?;
        if self.nearest.is_none_or(|nearest| trial.ends_better_than(&nearest)) {
            self.nearest = Some(trial);
        }
        Some(trial)
    }

    /// Improves a trial for as long as that works.
    pub fn refine(&mut self, mut best: Trial) -> Trial {
        while best.cost > 0.0
            && let Some(better) = self.improve(&best)
        {
            best = better;
        }
        best
    }

    fn improve(&mut self, from: &Trial) -> Option<Trial> {
        let mut slopes = [Vector2::zeros(); 2];
        for axis in 0..2 {
            let nudge =
                if from.point.at[1] + NUDGES[1] > 0.0 { -NUDGES[axis] } else { NUDGES[axis] };
            let nudged = self.play(from.point.along(axis, nudge))?;
            if nudged.cost == 0.0 {
                return Some(nudged);
            }
            slopes[axis] = (nudged.residual - from.residual) / nudge;
        }
        let step = newton_step(slopes, from.residual, -from.point.at[1])?;
        let tries = BACKTRACKING.map(|share| from.point.moved(step.map(|step| step * share)));
        tries.into_iter().map_while(|point| self.play(point)).find(|it| it.cost < from.cost)
    }
}

/// The step that would cancel `residual`, where the strength may grow by `room` at most.
fn newton_step(slopes: [Vector2<f64>; 2], residual: Vector2<f64>, room: f64) -> Option<[f64; 2]> {
    let [turn, gain] = slopes;
    let mut step = [gain.perp(&residual), residual.perp(&turn)].map(|it| it / turn.perp(&gain));
    if step[1] > room {
        step = [-(residual + gain * room).dot(&turn) / turn.norm_squared(), room];
    }
    let excess = max(step[0].abs() / LONGEST_STEPS[0], step[1].abs() / LONGEST_STEPS[1]);
    step.iter().all(|it| it.is_finite()).then(|| step.map(|it| it / max(excess, 1.0)))
}
