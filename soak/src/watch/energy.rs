//! Where nothing drives them, balls gain no energy.

use golfphys::{Ball, MotionState, World};

use super::{Tick, Watched};
use crate::fault::{Fault, Finding};

/// The head that a ball may gain, in m: a lift over a seam, and a drop into one that it had been
/// spared, each of the default seam tolerance.
const SEAMS: f64 = 4.0e-4;

/// Of motion and spin, in J/kg.
pub fn kinetic(ball: &Ball) -> f64 {
    0.5 * ball.velocity.norm_squared() + 0.2 * (ball.spin * ball.properties.radius).norm_squared()
}

/// The mean over balls, by their mass.
pub fn mean<'a>(balls: impl Iterator<Item = &'a Ball>, of: impl Fn(&Ball) -> f64) -> f64 {
    let add =
        |(sum, mass), it: &Ball| (sum + it.properties.mass * of(it), mass + it.properties.mass);
    let (sum, mass) = balls.fold((0.0, 0.0), add);
    sum / mass
}

/// The balls' energy over their weight, in m.
fn head(world: &World, balls: &[Watched]) -> f64 {
    let gravity = world.settings().gravity;
    mean(balls.iter().map(|it| &it.after), |it| it.position.y + kinetic(it) / gravity)
}

pub fn not_finite(tick: &Tick) -> Option<Finding> {
    let sum = |it: &Ball| it.position.sum() + it.orientation.coords.sum() + kinetic(it);
    let ball = tick.balls.iter().find(|it| !sum(&it.after).is_finite())?;
    tick.found(Fault::NotFinite, format!("{:?}", ball.after))
}

pub struct Watch {
    last_head: f64,
    pub lowest_head: f64,
}

impl Watch {
    pub fn new(world: &World, balls: &[Watched]) -> Self {
        Self { last_head: head(world, balls), lowest_head: head(world, balls) }
    }

    pub fn check(&mut self, tick: &Tick) -> Option<Finding> {
        let head = head(tick.world, tick.balls);
        let grounded = |it: &Ball| matches!(it.state, MotionState::Sliding | MotionState::Rolling);
        let flew = tick.events.is_empty()
            && !tick.balls.iter().any(|it| grounded(&it.before) || grounded(&it.after));
        if flew && tick.world.air().density > 0.0 {
            // At 10 Hz an integrator's error in the drag can be a gain, and no geometry gave that.
            self.lowest_head += (head - self.last_head).max(0.0);
        }
        (self.last_head, self.lowest_head) = (head, self.lowest_head.min(head));
        let gain = Some(head - self.lowest_head).filter(|&gain| gain > SEAMS)?;
        tick.found(Fault::Energy, format!("{gain:.5} m of head"))
    }
}
