//! Skidding, rolling and sliding on one surface, in closed form.

use super::Twist;
use crate::base::constants::{ACCELERATION_EPSILON, HOLDING_SLACK, SLIP_EPSILON};
use crate::base::math::{Vec3, ZERO, max, min, sqrt};
use crate::physics::ball::INERTIA;

/// How much faster friction changes the slip than the velocity: 7/2 for a solid ball.
pub(crate) const SLIP_MOBILITY: f64 = 1.0 + 1.0 / INERTIA;
/// The share of a force that accelerates a rolling ball: 5/7 for a solid one.
pub(super) const ROLLING_SHARE: f64 = 1.0 / (1.0 + INERTIA);

/// What acts on a ball on one surface, per unit mass.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SupportForces {
    pub normal: Vec3,
    /// The force that presses the ball against the surface.
    pub load: f64,
    /// The force along the surface.
    pub pull: Vec3,
    /// How fast a free ball's spin seems to change, seen from a surface that turns, in rad/s².
    pub spin_drift: Option<Vec3>,
}

/// What a surface can set against a ball under its load, per unit mass.
#[derive(Clone, Copy, Debug)]
pub(super) struct Traction {
    pub radius: f64,
    /// The most that friction can give.
    pub friction: f64,
    /// The rolling resistance.
    pub resistance: f64,
}

/// A stretch of steady acceleration along a surface.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PlaneStep {
    /// It ends early where the slip or the ball stops, or turns back.
    pub duration: f64,
    pub end: Twist,
    pub slipping: bool,
}

/// Solves du/dt = `pull` − `brake`·u/|u| for at most `limit` seconds, by the implicit midpoint
/// rule, which never adds energy. Gives the new u and the time taken.
#[inline(always)]
pub(super) fn dry_friction(u: Vec3, pull: Vec3, brake: f64, limit: f64) -> (Vec3, f64) {
    let speed_squared = u.norm_squared();
    let most_change = (brake + pull.abs().sum()) * limit;
    if speed_squared <= most_change * most_change {
        let (speed, strength) = (sqrt(speed_squared), pull.norm());
        let holds = strength <= brake + min(brake, HOLDING_SLACK) + ACCELERATION_EPSILON;
        if speed == 0.0 {
            return (if holds { ZERO } else { pull * ((1.0 - brake / strength) * limit) }, limit);
        }
        let along = pull.dot(&u) / speed;
        if speed <= (brake - along) * limit {
            let time = speed / (brake - along);
            let sideways = pull - u * (along / speed);
            let turns = !holds && sideways.norm() > ACCELERATION_EPSILON;
            return (if turns { sideways * time } else { ZERO }, time);
        }
    }
    let midway = u + pull * (0.5 * limit);
    ((u + pull * limit) - midway * (brake * limit / midway.norm()), limit)
}

impl Traction {
    /// A spinning ball whose velocity lies along the surface.
    #[inline(always)]
    pub fn roll(&self, start: Twist, forces: &SupportForces, limit: f64) -> PlaneStep {
        let Self { radius, friction, resistance } = *self;
        let SupportForces { normal, pull, spin_drift, .. } = *forces;
        let (mut slip_pull, mut roll_pull, mut twist_pull) = (pull, pull, 0.0);
        if let Some(drift) = spin_drift {
            let rim = drift.cross(&normal) * radius;
            (slip_pull, roll_pull) = (pull - rim, pull + rim * INERTIA);
            twist_pull = drift.dot(&normal);
        }

        let mut slip = start.velocity - start.spin.cross(&normal) * radius;
        let mut slipping = slip.norm_squared() > SLIP_EPSILON * SLIP_EPSILON;
        let most_pull = SLIP_MOBILITY * friction + ACCELERATION_EPSILON;
        if !slipping && slip_pull.norm_squared() > most_pull * most_pull {
            (slip, slipping) = (ZERO, true);
        }
        let twist = start.spin.dot(&normal);
        let twist_after = |time: f64| {
            let free = twist + twist_pull * time;
            free - min(free.abs(), resistance * time / (INERTIA * radius)).copysign(free)
        };
        if slipping {
            let brake = SLIP_MOBILITY * friction;
            let (slip_left, duration) = dry_friction(slip, slip_pull, brake, limit);
            let friction_impulse =
                (slip_left - slip - slip_pull * duration) * (1.0 / SLIP_MOBILITY);
            let velocity = start.velocity + pull * duration + friction_impulse;
            let rolling = normal.cross(&(velocity - slip_left)) * (1.0 / radius);
            let end = Twist { velocity, spin: rolling + normal * twist_after(duration) };
            return PlaneStep { duration, end, slipping };
        }
        // Resistance reaches the ball's speed through friction, so it can do no more than that.
        let brake = max(min(resistance * ROLLING_SHARE, friction), 0.0);
        let (velocity, mut duration) =
            dry_friction(start.velocity, roll_pull * ROLLING_SHARE, brake, limit);
        if (start.velocity, velocity) == (ZERO, ZERO)
            && twist != 0.0
            && twist_after(duration) == 0.0
        {
            // A ball that spins on the spot comes to rest when that spin ends.
            duration = min(duration, twist.abs() * INERTIA * radius / resistance);
        }
        let spin = normal.cross(&velocity) * (1.0 / radius) + normal * twist_after(duration);
        PlaneStep { duration, end: Twist { velocity, spin }, slipping }
    }
}
