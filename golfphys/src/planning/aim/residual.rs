//! How far a trial is from the ideal stroke, in a form that Newton's method can correct.
//!
//! All of this only guides the search. Whether a stroke succeeds is decided by playing it.

use nalgebra::{Matrix2, Vector2};

use super::approach::Pass;
use crate::base::math::{UP, Vec3, across, max, sqrt};
use crate::physics::ball::INERTIA;
use crate::planning::dispersion::Finish;
use crate::planning::ground::{caught_speed_squared, heading_of, shortest_turn};

/// How a ball slows on a green of Stimp 10, in m/s². It turns a speed into a length of run.
pub(super) const SLOWING: f64 = 0.55;
/// A ball that is struck without spin keeps this share of its speed once it rolls.
pub(super) const AFTER_SKID: f64 = 1.0 / (1.0 + INERTIA);
/// A putt should reach the cup at this share of the speed at which it would fly over. Slower ones
/// often stop short, and for faster ones the cup is narrower.
const ARRIVAL: f64 = 0.65;
/// A metre too much run is as bad as passing the cup by this many metres.
const PACE_WEIGHT: f64 = 0.03;
/// A putt needs no improving within these shares of the cup's radius and of the ideal run.
const ASIDE_TOLERANCE: f64 = 0.1;
const PACE_TOLERANCE: f64 = 0.25;
/// A shot that stops this near needs no improving, in m: the ball covers the target.
const NEAR_ENOUGH: f64 = 0.02;
/// About how far a full swing goes, in m. A shorter one goes by the square of its power.
const FULL_LENGTH: f64 = 150.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Residual {
    /// How far the ball goes to the right of the ideal and how far beyond it, in m.
    pub error: Vector2<f64>,
    /// An estimate of the derivatives of `error` by heading and strength, for a ball that nothing
    /// deflects.
    pub slopes: Matrix2<f64>,
    /// One measure of the error, in m, by which trials are compared.
    pub cost: f64,
    pub is_small: bool,
}

impl Residual {
    /// For a putt at a cup: how far aside it passes, and how much too far it would run.
    pub fn of_pass(pass: &Pass, fit: CupFit) -> Self {
        let (ahead, speed, ideal) = (pass.ahead(), pass.velocity.norm(), fit.ideal_run());
        let (aside, short) = (ahead.cross(&pass.offset).y, ahead.dot(&pass.offset));
        // A ball that slows steadily would have set out at this speed. Reading the ground from the
        // trial itself serves every surface and model.
        let elapsed = max(pass.elapsed, f64::MIN_POSITIVE);
        let set_out = max(2.0 * pass.travelled / elapsed - speed, speed);
        let slowing = max((set_out - speed) / elapsed, 0.1 * SLOWING);
        let pace = (0.5 * speed * speed - slowing * short) / SLOWING - ideal;

        let length = max(pass.line.norm() + short, fit.ball_radius);
        let slopes = Matrix2::new(length, 0.0, 0.0, set_out * set_out / SLOWING);
        let distance = pass.offset.norm();
        let distance = if distance < fit.rim { aside.abs() } else { distance };
        let is_small =
            aside.abs() <= ASIDE_TOLERANCE * fit.rim && pace.abs() <= PACE_TOLERANCE * ideal;
        let cost = distance + PACE_WEIGHT * pace.abs();
        Self { error: Vector2::new(aside, pace), slopes, cost, is_small }
    }

    /// For a stroke that should stop on the target. In angle and in the logarithm of length, a
    /// shot answers its swing almost linearly.
    pub fn of_finish(finish: &Finish, start: Vec3, target: Vec3) -> Self {
        let [gone, way] = [finish.position, target].map(|place| across(place - start, UP));
        let [length, wanted] = [gone, way].map(|way| max(way.norm(), NEAR_ENOUGH));
        let turn = shortest_turn(heading_of(gone) - heading_of(way));
        let error = Vector2::new(turn, libm::log(length / wanted)) * wanted;
        let cost = (gone - way).norm();
        let is_small = cost <= NEAR_ENOUGH || finish.cup.is_some();
        Self { error, slopes: Matrix2::new(wanted, 0.0, 0.0, 2.0 * wanted), cost, is_small }
    }
}

/// The radii of the ball and of the cup that it should drop into, in m.
#[derive(Clone, Copy)]
pub(super) struct CupFit {
    pub ball_radius: f64,
    pub rim: f64,
}

impl CupFit {
    /// The run that a putt should have left at the cup, in m.
    pub fn ideal_run(self) -> f64 {
        ARRIVAL * ARRIVAL * caught_speed_squared(self.rim, self.ball_radius) / (2.0 * SLOWING)
    }

    /// About the speed of a putt that goes this `way` and has the ideal run left, in m/s.
    pub fn putt_speed(self, way: Vec3, gravity: f64) -> f64 {
        let level = SLOWING * (way.norm() + self.ideal_run());
        let climb = AFTER_SKID * gravity * way.y;
        sqrt(2.0 * max(level + climb, 0.2 * level)) / AFTER_SKID
    }
}

/// About the power of a lofted club that goes this `way`.
pub(super) fn swing_power(way: Vec3) -> f64 {
    sqrt(across(way, UP).norm() / FULL_LENGTH)
}
