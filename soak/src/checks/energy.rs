//! Passive geometry adds no energy, and takes none without friction or an impact.
//!
//! Energy is given as head: the total over the weight of the balls and props, in m.

use golfphys::{Ball, MotionState, World};

use super::props;
use super::tick::{Tick, TrackedBall, is_impact};
use crate::fault::{Fault, Finding};
use crate::layouts::Forcing;

/// The head that balls may gain, in m, as `docs/physics.md` promises.
const MAX_GAIN: f64 = 1.0e-3;
/// The default hop height, in m. A landing from less raises no impact, and takes that much head.
const SILENT_LANDING_LOSS: f64 = 1.0e-3;

/// Of translation and spin, in J/kg.
pub fn kinetic(ball: &Ball) -> f64 {
    0.5 * ball.velocity.norm_squared() + 0.2 * (ball.spin * ball.properties.radius).norm_squared()
}

pub fn mean_by_mass<'a>(balls: impl Iterator<Item = &'a Ball>, of: impl Fn(&Ball) -> f64) -> f64 {
    let add =
        |(sum, mass), it: &Ball| (sum + it.properties.mass * of(it), mass + it.properties.mass);
    let (sum, mass) = balls.fold((0.0, 0.0), add);
    sum / mass
}

/// Of these balls and the world's props.
pub fn head<'a>(world: &World, balls: impl Iterator<Item = &'a Ball>) -> f64 {
    let (gravity, (mut mass, mut energy)) =
        (world.settings().gravity, props::mass_and_energy(world));
    for ball in balls {
        mass += ball.properties.mass;
        energy += ball.properties.mass * (gravity * ball.position.y + kinetic(ball));
    }
    energy / (mass * gravity)
}

pub fn not_finite(tick: &Tick) -> Option<Finding> {
    let sum = |it: &Ball| it.position.sum() + it.orientation.coords.sum() + kinetic(it);
    if let Some(ball) = tick.balls.iter().find(|it| !sum(&it.after).is_finite()) {
        return tick.found(Fault::NotFinite, format!("{:?}", ball.after));
    }
    let is_finite = |event: &&golfphys::Event| {
        let vectors = event.position + event.normal + event.velocity_after + event.impulse;
        (vectors.sum() + event.time + event.approach_speed).is_finite()
    };
    let event = tick.events.iter().find(|event| !is_finite(event))?;
    tick.found(Fault::NotFinite, format!("{event:?}"))
}

pub struct Check {
    is_frictionless: bool,
    last_head: f64,
    pub lowest_head: f64,
    /// Whether the tick before had an impact, which the solver may still be resolving.
    follows_impact: bool,
}

impl Check {
    pub fn new(world: &World, balls: &[TrackedBall], forcing: Forcing) -> Self {
        let head = head(world, balls.iter().map(|it| &it.after));
        let is_frictionless = forcing == Forcing::Frictionless;
        Self { is_frictionless, last_head: head, lowest_head: head, follows_impact: false }
    }

    pub fn check(&mut self, tick: &Tick) -> Option<Finding> {
        let head = head(tick.world, tick.balls.iter().map(|it| &it.after));
        let change = head - std::mem::replace(&mut self.last_head, head);
        self.check_gain(tick, change).or_else(|| self.check_loss(tick, -change))
    }

    fn check_gain(&mut self, tick: &Tick, change: f64) -> Option<Finding> {
        let grounded = |it: &Ball| matches!(it.state, MotionState::Sliding | MotionState::Rolling);
        let only_flew = tick.events.is_empty()
            && !tick.balls.iter().any(|it| grounded(&it.before) || grounded(&it.after));
        if only_flew && tick.world.air().density > 0.0 {
            // At 10 Hz an integrator's error in the drag can be a gain, and no geometry gave that.
            self.lowest_head += change.max(0.0);
        }
        self.lowest_head = self.lowest_head.min(self.last_head);
        let gain = Some(self.last_head - self.lowest_head).filter(|&gain| gain > MAX_GAIN)?;
        tick.found(Fault::EnergyGain, format!("{gain:.5} m of head"))
    }

    fn check_loss(&mut self, tick: &Tick, loss: f64) -> Option<Finding> {
        let has_impact = tick.events.iter().any(is_impact);
        let follows_impact = std::mem::replace(&mut self.follows_impact, has_impact);
        if !self.is_frictionless || has_impact || follows_impact {
            return None;
        }
        // A ball may land silently at each end of the tick, and once in each radius of its path.
        let radii = |ball: &Ball| ball.velocity.norm() * tick.duration / ball.properties.radius;
        let landings = 2.0 + mean_by_mass(tick.balls.iter().map(|it| &it.before), radii);
        let allowed = landings * SILENT_LANDING_LOSS;
        if loss <= allowed || tick.balls.iter().any(|ball| tick.is_wedged(&tick.island(ball))) {
            return None;
        }
        tick.found(Fault::EnergyLoss, format!("{loss:.4} m of head, of {allowed:.4} allowed"))
    }
}
