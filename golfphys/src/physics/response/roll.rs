//! Skidding, rolling and sliding on one surface, in closed form.

use super::Twist;
use crate::base::math::{Vec3, ZERO, max, min};
use crate::physics::ball::INERTIA;

/// Slip below this is rounding, in m/s.
const GRIPPING: f64 = 1.0e-7;
/// A pull that beats the resistance by less than this is rounding, in m/s².
const BALANCED: f64 = 1.0e-9;
/// How much faster friction changes the slip than the velocity: 7/2 for a solid ball.
const SLIP_MOBILITY: f64 = 1.0 + 1.0 / INERTIA;
/// The share of a force that accelerates a rolling ball: 5/7 for a solid one.
const ROLLING_SHARE: f64 = 1.0 / (1.0 + INERTIA);

/// A ball's footing on one surface. Forces are per unit mass.
#[derive(Clone, Copy, Debug)]
pub(super) struct Footing {
    pub normal: Vec3,
    pub radius: f64,
    /// The most that friction can give.
    pub friction: f64,
    /// The rolling resistance.
    pub resistance: f64,
    /// An impulse that friction can draw on beyond that, in m/s.
    pub spare_grip: f64,
}

/// A stretch of steady acceleration along a surface.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stride {
    /// It ends early where the slip or the ball stops, or turns back.
    pub duration: f64,
    pub end: Twist,
    pub slipping: bool,
    /// How fast it uses up the spare grip, in m/s².
    pub grip_drawn: f64,
}

/// Solves du/dt = `pull` − `brake`·u/|u| for at most `limit` seconds, by the implicit midpoint
/// rule, which never adds energy. Gives the new u and the time taken.
#[inline(always)]
pub(super) fn dry_friction(u: Vec3, pull: Vec3, brake: f64, limit: f64) -> (Vec3, f64) {
    let speed_squared = u.norm_squared();
    let most_change = (brake + pull.abs().sum()) * limit;
    if speed_squared <= most_change * most_change {
        let (speed, strength) = (speed_squared.sqrt(), pull.norm());
        let holds = strength <= brake + BALANCED;
        if speed == 0.0 {
            return (if holds { ZERO } else { pull * ((1.0 - brake / strength) * limit) }, limit);
        }
        let along = pull.dot(&u) / speed;
        if speed <= (brake - along) * limit {
            let time = speed / (brake - along);
            let sideways = pull - u * (along / speed);
            let turns = !holds && sideways.norm() > BALANCED;
            return (if turns { sideways * time } else { ZERO }, time);
        }
    }
    let midway = u + pull * (0.5 * limit);
    ((u + pull * limit) - midway * (brake * limit / midway.norm()), limit)
}

impl Footing {
    /// A spinning ball, whose velocity and `pull` lie along the surface.
    #[inline(always)]
    pub fn roll(&self, start: Twist, pull: Vec3, limit: f64) -> Stride {
        let Self { normal, radius, friction, resistance, spare_grip } = *self;
        let mut slip = start.velocity - start.spin.cross(&normal) * radius;
        let (mut slipping, mut grip_drawn) = (slip.norm_squared() > GRIPPING * GRIPPING, 0.0);
        let most_pull = SLIP_MOBILITY * friction + BALANCED;
        if !slipping && pull.norm_squared() > most_pull * most_pull {
            grip_drawn = pull.norm() / SLIP_MOBILITY - friction;
            (slip, slipping) = (ZERO, grip_drawn * limit > spare_grip);
        }
        let twist = start.spin.dot(&normal);
        let twist_lost =
            |time: f64| min(twist.abs(), resistance * time / (INERTIA * radius)).copysign(twist);
        if slipping {
            let (slip_left, duration) = dry_friction(slip, pull, SLIP_MOBILITY * friction, limit);
            let rub = (slip_left - slip - pull * duration) * (1.0 / SLIP_MOBILITY);
            let velocity = start.velocity + pull * duration + rub;
            let spin = start.spin + rub.cross(&normal) * (1.0 / (INERTIA * radius))
                - normal * twist_lost(duration);
            return Stride { duration, end: Twist { velocity, spin }, slipping, grip_drawn: 0.0 };
        }
        // Resistance reaches the ball's speed through friction, so it can do no more than that.
        let brake = max(min(resistance * ROLLING_SHARE, friction), 0.0);
        let (velocity, duration) = dry_friction(start.velocity, pull * ROLLING_SHARE, brake, limit);
        let spin =
            normal.cross(&velocity) * (1.0 / radius) + normal * (twist - twist_lost(duration));
        Stride { duration, end: Twist { velocity, spin }, slipping, grip_drawn }
    }
}
