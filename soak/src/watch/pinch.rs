//! A pinch is reported at once, fires no ball, and is reported only where there is one.

use golfphys::{Ball, EventKind};

use super::energy::{kinetic, mean};
use super::{Tick, Watched};
use crate::fault::{Fault, Finding};

/// A ball leaves an obstacle with no more than its own speed and this many times the obstacle's.
const MOST_GAIN: f64 = 5.0;
/// A ball that is pressed in by this share of its radius is squeezed.
const DEEP: f64 = 0.125;
/// The ticks for which it may be so, unreported.
const GRACE: u32 = 2;

#[derive(Default)]
pub struct Watch {
    /// For how many ticks in a row some ball has been squeezed.
    squeezed_for: u32,
}

impl Watch {
    pub fn check(&mut self, tick: &Tick) -> Option<Finding> {
        fired(tick).or_else(|| false_crush(tick)).or_else(|| self.squeezed(tick))
    }

    fn squeezed(&mut self, tick: &Tick) -> Option<Finding> {
        let solid = || tick.balls.iter().enumerate().filter(|(_, it)| !it.ghostly);
        let depth = |ball: &Watched| {
            let Ball { position, properties, .. } = ball.after;
            let contacts = tick.world.contacts(ball.id).unwrap_or_default();
            let others = solid().filter(|(_, it)| it.id != ball.id).map(|(_, other)| {
                let reach = other.after.properties.radius + properties.radius;
                reach - (other.after.position - position).norm()
            });
            let others = others.filter(|_| tick.world.settings().ball_collisions);
            contacts.iter().map(|it| -it.gap).chain(others).fold(0.0, f64::max)
        };
        // It is dear to ask, and a squeeze lasts, so not every tick begins a count.
        if self.squeezed_for == 0 && !tick.world.ticks().is_multiple_of(4) {
            return None;
        }
        let deep = solid().find(|(_, it)| depth(it) > DEEP * it.after.properties.radius);
        self.squeezed_for = if deep.is_some() { self.squeezed_for + 1 } else { 0 };
        let (number, ball) = deep.filter(|_| self.squeezed_for > GRACE)?;
        tick.found(Fault::Squeezed, format!("ball {number}, by {:.4} m", depth(ball)))
    }
}

/// Speeds count as a mean by mass, since balls hand speed on. Spin may have turned into speed.
fn fired(tick: &Tick) -> Option<Finding> {
    let before = (2.0 * mean(tick.balls.iter().map(|it| &it.before), kinetic)).sqrt();
    let after = mean(tick.balls.iter().map(|it| &it.after), |it| it.velocity.norm_squared()).sqrt();
    let blown = tick.balls.iter().map(|it| tick.blown(it)).fold(0.0, f64::max);
    let fall = 2.0 * tick.world.settings().gravity * tick.span + blown;
    if after < before + fall {
        return None;
    }
    let obstacle = tick.balls.iter().map(|it| tick.obstacle_speed(it)).fold(0.0, f64::max);
    // A long tick has room for several separate blows.
    let blows = (60.0 * tick.span).max(1.0);
    let evidence = || format!("from {before:.2} to {after:.2} m/s, by a part at {obstacle:.2} m/s");
    let is_fired = obstacle > 0.0 && after > before + fall + blows * MOST_GAIN * obstacle;
    if is_fired { tick.found(Fault::Fired, evidence()) } else { None }
}

/// One rigid body cannot close on itself.
fn false_crush(tick: &Tick) -> Option<Finding> {
    let crush = tick.events.iter().find(|event| event.kind == EventKind::Crushed)?;
    let course = tick.world.course();
    let has_course = course.ground().is_some() || course.triangles().next().is_some();
    let bodies = tick.world.obstacles().count() + usize::from(has_course);
    if bodies < 2 {
        tick.found(Fault::FalseCrush, format!("at {:?}", crush.position))
    } else {
        None
    }
}
