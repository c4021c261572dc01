//! Rest is equilibrium, and is reported once.

use std::collections::HashMap;

use golfphys::{
    Ball, BallId, Event, EventKind, Model, MotionState, ObstacleId, Result, Vec3, World,
};

use super::Step;
use super::statics::is_held_by_several_contacts;
use super::tick::{Tick, TrackedBall, friction_bound};
use crate::fault::{Fault, Finding};
use crate::layouts::Forcing;

/// A ball that is within this of where it rested has not moved, in m. A hundredth of a millimetre.
const UNMOVED: f64 = 1.0e-5;
/// A ball has stayed while it is within this share of its radius, as `docs/physics.md` has it.
const MAX_SHIFT: f64 = 0.25;
/// Two balls at rest may overlap by this, in m.
const MAX_OVERLAP: f64 = 1.0e-3;

/// The obstacle that supports a ball, if one does, and the ball's place in its axes.
type RestPlace = (Option<ObstacleId>, Vec3);

fn place_on(tick: &Tick, support: Option<ObstacleId>, time: f64, point: Vec3) -> Vec3 {
    let motion = tick.oracle.motions().find(|&(id, _)| Some(id) == support);
    motion.map_or(point, |(_, motion)| motion.local((time, point)))
}

pub struct Check {
    /// A magnet or a sticky wall may hold a ball where gravity alone would not.
    is_powered: bool,
    /// The balls that have come to rest, and have neither moved nor been struck since.
    rest_places: HashMap<BallId, RestPlace>,
}

impl Check {
    pub fn new(forcing: Forcing) -> Self {
        Self { is_powered: forcing == Forcing::Powered, rest_places: HashMap::new() }
    }

    pub fn check(&mut self, tick: &Tick) -> Option<Finding> {
        let finding = tick.events.iter().find_map(|event| self.check_event(tick, event));
        for ball in tick.balls {
            let Some(&(support, rest_place)) = self.rest_places.get(&ball.id) else { continue };
            let place = place_on(tick, support, tick.world.time(), ball.after.position);
            if (place - rest_place).norm() > UNMOVED {
                self.rest_places.remove(&ball.id);
            }
        }
        finding
    }

    fn check_event(&mut self, tick: &Tick, event: &Event) -> Option<Finding> {
        let earlier = self.rest_places.remove(&event.ball);
        if event.kind != EventKind::Rest {
            return None;
        }
        let place = |support| place_on(tick, support, event.time, event.position);
        let support = event.touched.and_then(|it| it.obstacle);
        self.rest_places.insert(event.ball, (support, place(support)));
        let number = tick.balls.iter().position(|it| it.id == event.ball)?;
        if earlier
            .is_some_and(|(support, rest_place)| (place(support) - rest_place).norm() < UNMOVED)
        {
            tick.found(Fault::RepeatedRest, format!("ball {number}"))
        } else if !self.is_powered && is_over_hole(tick, &tick.balls[number]) {
            tick.found(Fault::RestOverHole, format!("ball {number} at {:?}", event.position))
        } else {
            None
        }
    }
}

/// Whether a lone ball rests inside a cup's rim, and all that it touches pushes it inwards more
/// steeply than any surface holds.
fn is_over_hole(tick: &Tick, ball: &TrackedBall) -> bool {
    let Ball { position, state, properties, .. } = ball.after;
    // A classic ball cannot roll, so friction alone may hold it on a rim.
    let holds = |it: &golfphys::Contact| {
        tick.world.settings().model == Model::Classic
            && it.normal.xz().norm()
                <= friction_bound(tick.world, it.touched.surface, 0.0) * it.normal.y
    };
    let over = |(_, cup): (_, golfphys::Cup)| {
        let inwards = (cup.position - position).xz();
        let tips = |contact: &golfphys::Contact| {
            contact.normal.xz().dot(&inwards.normalize()) > 0.5 && !holds(contact)
        };
        cup.up == Vec3::y()
            && inwards.norm() < cup.radius
            && properties.radius < 0.9 * cup.radius
            && (position.y - cup.position.y).abs() < 1.5 * properties.radius
            && tick.world.contacts(ball.id).is_ok_and(|contacts| contacts.iter().all(tips))
    };
    tick.balls.len() == 1 && state == MotionState::Resting && tick.world.cups().any(over)
}

/// Whether two resting balls overlap.
pub fn check_overlap(settled: &World) -> Result<Option<Finding>> {
    let mut balls = settled.balls().map(|id| settled.ball(id)).collect::<Result<Vec<_>>>()?;
    balls.retain(|ball| ball.state == MotionState::Resting);
    let overlap = |a: &Ball, b: &Ball| {
        a.properties.radius + b.properties.radius - (a.position - b.position).norm()
    };
    let overlaps =
        balls.iter().enumerate().flat_map(|(n, a)| balls[..n].iter().map(|b| overlap(a, b)));
    let deepest = Some(overlaps.fold(0.0, f64::max)).filter(|&depth| depth > MAX_OVERLAP);
    Ok(deepest.map(|depth| Fault::RestInOverlap.at(settled.time(), format!("by {depth:.4} m"))))
}

/// Places a ball in the `empty` world where that of the `settled` one rests, and sees that it stays.
/// Several balls are only woken, since friction can hold a heap by loads that placing does not bring back.
/// So is a ball among props, which it has moved. Such loads can hold a lone ball against a wall too, and
/// statics then decides.
pub fn check_equilibrium(empty: &World, settled: &World, step: Step) -> Result<Option<Finding>> {
    let has_props = settled.obstacles().any(|id| settled.prop_state(id).is_ok());
    let is_alone = settled.balls().count() == 1 && !has_props;
    let mut world = if is_alone { empty } else { settled }.clone();
    // Any change of the settings wakes every ball.
    let mut other = *settled.settings();
    other.put_back ^= true;
    [other, *settled.settings()].into_iter().try_for_each(|it| world.set_settings(it))?;
    let mut placed = Vec::new();
    for (number, id) in settled.balls().enumerate() {
        let Ball { position, properties, state, .. } = settled.ball(id)?;
        if state == MotionState::Resting {
            let copy = world
                .ball(id)
                .map(|_| id)
                .or_else(|_| world.add_ball_with(position, properties))?;
            placed.push((number, [id, copy], position, properties));
        }
    }
    assert!(placed.is_empty() || !world.is_settled(), "no ball was woken");
    let until = world.time() + 2.0;
    while !world.is_settled() && world.time() < until {
        step(&mut world);
    }
    for (number, [id, copy], position, properties) in placed {
        let shift = (world.ball(copy)?.position - position).norm();
        if shift > MAX_SHIFT * properties.radius
            && !(is_alone && is_held_by_several_contacts(settled, id)?)
        {
            let evidence =
                format!("ball {number}, placed again at {position:?}, went {shift:.4} m");
            return Ok(Some(Fault::FalseRest.at(settled.time(), evidence)));
        }
    }
    Ok(None)
}
