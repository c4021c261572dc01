//! A closed-form estimate of the strokes that a route takes, from the errors of a putt.

use core::f64::consts::SQRT_2;

use super::problem::Problem;
use super::residual::{AFTER_SKID, SLOWING};
use crate::base::math::{max, min};
use crate::physics::flight::Flight;

/// What trouble on the way costs, in strokes. They are judgements: a bank gets a ball round a
/// corner or an obstacle about as often as not.
pub(super) const OUT_OF_SIGHT: f64 = 0.3;
pub(super) const RIGHT_ANGLE: f64 = 0.4;
pub(super) const LEAP: f64 = 0.7;
/// A putt drops within this share of the cup's radius from its middle.
const CAUGHT: f64 = 0.75;
/// The least error of direction that is reckoned with, in rad. Without it every place in sight of
/// the cup would be equally good for a perfect player.
const LEAST_ERROR: f64 = 0.005;
/// A stroke is taken to leave at most this share of its length, so that the strokes add up.
const MOST_LEFT: f64 = 0.5;

#[derive(Clone, Copy, Debug)]
pub(super) struct Route {
    /// In m.
    pub length: f64,
    /// For its corners and leaps.
    pub extra_strokes: f64,
}

impl Route {
    pub fn straight(length: f64) -> Self {
        Self { length, extra_strokes: 0.0 }
    }

    pub fn round_a_corner(self) -> Self {
        Self { extra_strokes: self.extra_strokes + OUT_OF_SIGHT + RIGHT_ANGLE, ..self }
    }
}

/// The strokes that a player takes over open ground.
#[derive(Clone, Copy)]
pub(super) struct StrokeModel {
    /// From this distance, in m, the cup is one standard deviation wide to each side.
    sure_length: f64,
    /// The share of its length by which a stroke misses.
    left: f64,
    /// The longest stroke, in m.
    reach: f64,
}

impl StrokeModel {
    pub fn new(problem: &Problem) -> Self {
        let deviations = problem.errors.deviations(None);
        let direction = max(deviations.x, LEAST_ERROR);
        // The length of a stroke goes as the square of its speed.
        let left = min(libm::hypot(direction, 2.0 * deviations.y), MOST_LEFT);
        let reach =
            (0..problem.clubs.len()).map(|club| reach(problem, club)).fold(problem.rim, max);
        Self { sure_length: CAUGHT * problem.rim / direction, left, reach }
    }

    pub fn strokes(&self, route: Route) -> f64 {
        let mut strokes = route.extra_strokes + max(route.length / self.reach - 1.0, 0.0);
        let (mut length, mut needed) = (min(route.length, self.reach), 1.0);
        while needed > 1.0e-3 {
            strokes += needed;
            needed *= libm::erfc(self.sure_length / (length * SQRT_2));
            length *= self.left;
        }
        strokes
    }
}

/// About the longest stroke with a club, in m.
fn reach(problem: &Problem, club: usize) -> f64 {
    if problem.is_putter(club) {
        let speed = AFTER_SKID * problem.top_speed(club);
        return speed * speed / (2.0 * SLOWING);
    }
    let (world, hardest) = (&problem.strike_time(0).world, problem.hardest_stroke(club));
    let flight =
        world.ball(problem.ball).and_then(|it| Flight::of(hardest, world.air(), &it.properties));
    flight.map_or(0.0, |flight| flight.carry)
}
