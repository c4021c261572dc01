//! A pinch is reported at once, ejects no ball, and is reported only where there is one.

use golfphys::EventKind;

use super::energy::{kinetic, mean_by_mass};
use super::tick::{Tick, TrackedBall};
use crate::fault::{Fault, Finding};

/// A ball leaves an obstacle with no more than its own speed and this many times the obstacle's.
const MAX_SPEED_GAIN: f64 = 5.0;
/// A ball that is pressed in by more than this share of its radius is pinched.
pub const MAX_PENETRATION: f64 = 0.125;
/// The ticks for which it may be so, unreported.
const MAX_UNREPORTED_TICKS: u32 = 2;
/// Depth is dear to measure and a pinch lasts, so a count of ticks begins only once in this many.
const DEPTH_INTERVAL: u64 = 4;

#[derive(Default)]
pub struct Check {
    /// For how many ticks in a row some ball has been pinched.
    pinched_ticks: u32,
}

impl Check {
    pub fn check(&mut self, tick: &Tick) -> Option<Finding> {
        check_speed(tick).or_else(|| crush_by_one_body(tick)).or_else(|| self.missed_crush(tick))
    }

    fn missed_crush(&mut self, tick: &Tick) -> Option<Finding> {
        if self.pinched_ticks == 0 && !tick.world.ticks().is_multiple_of(DEPTH_INTERVAL) {
            return None;
        }
        let is_pinched = |it: &TrackedBall| {
            !it.is_permeable && penetration(tick, it) > MAX_PENETRATION * it.radius()
        };
        let pinched = tick.balls.iter().position(is_pinched);
        self.pinched_ticks = if pinched.is_some() { self.pinched_ticks + 1 } else { 0 };
        let number = pinched.filter(|_| self.pinched_ticks > MAX_UNREPORTED_TICKS)?;
        let depth = penetration(tick, &tick.balls[number]);
        tick.found(Fault::MissedCrush, format!("ball {number}, by {depth:.4} m"))
    }
}

/// The deepest that a ball is in anything, in m.
fn penetration(tick: &Tick, ball: &TrackedBall) -> f64 {
    let collides = tick.world.settings().ball_collisions;
    let others = tick.balls.iter().filter(|it| collides && it.id != ball.id && !it.is_permeable);
    let overlap = |other: &TrackedBall| {
        other.radius() + ball.radius() - (other.after.position - ball.after.position).norm()
    };
    let contacts = tick.world.contacts(ball.id).unwrap_or_default();
    contacts.iter().map(|contact| -contact.gap).chain(others.map(overlap)).fold(0.0, f64::max)
}

/// Speeds count as a mean by mass, since balls pass speed on. Spin may have turned into speed.
fn check_speed(tick: &Tick) -> Option<Finding> {
    let balls = || tick.balls.iter();
    let before = (2.0 * mean_by_mass(balls().map(|it| &it.before), kinetic)).sqrt();
    let after = mean_by_mass(balls().map(|it| &it.after), |it| it.velocity.norm_squared()).sqrt();
    let by_wind = balls().map(|it| tick.wind_impulse(it)).fold(0.0, f64::max);
    let unaided = before + 2.0 * tick.world.settings().gravity * tick.duration + by_wind;
    if after < unaided {
        return None;
    }
    let obstacle = balls().map(|it| tick.obstacle_speed(it)).fold(0.0, f64::max);
    // A long tick has room for several separate impacts.
    let impacts = (60.0 * tick.duration).max(1.0);
    (obstacle > 0.0 && after > unaided + impacts * MAX_SPEED_GAIN * obstacle).then_some(())?;
    let evidence = format!("from {before:.2} to {after:.2} m/s, by a part at {obstacle:.2} m/s");
    tick.found(Fault::PinchSpeed, evidence)
}

/// For scenes with no driven obstacle, where nothing can crush a ball.
pub fn any_crush(tick: &Tick) -> Option<Finding> {
    let crush = tick.events.iter().find(|event| event.kind == EventKind::Crushed)?;
    tick.found(Fault::FalseCrush, format!("at {:?}", crush.position))
}

/// One rigid body cannot close on itself.
fn crush_by_one_body(tick: &Tick) -> Option<Finding> {
    any_crush(tick).filter(|_| {
        let course = tick.world.course();
        let has_course = course.ground().is_some() || course.triangles().next().is_some();
        tick.world.obstacles().count() + usize::from(has_course) < 2
    })
}
