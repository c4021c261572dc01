//! Rest is equilibrium, and is reported once.

use std::collections::HashMap;

use golfphys::{
    Ball, BallId, Event, EventKind, Model, MotionState, ObstacleId, Result, Vec3, World,
};

use super::speed::grip;
use super::{Tick, Watched};
use crate::fault::{Fault, Finding};
use crate::layouts::Drive;

/// A ball that is within this of where it rested has not moved, in m. A hundredth of a millimetre.
const UNMOVED: f64 = 1.0e-5;
/// A ball has stayed while it is within this share of its radius, as `docs/physics.md` has it.
const STAYING: f64 = 0.25;

/// The obstacle that bears a ball, if one does, and the ball's place in its axes.
type Seat = (Option<ObstacleId>, Vec3);

fn place_on(tick: &Tick, support: Option<ObstacleId>, time: f64, point: Vec3) -> Vec3 {
    let motion = tick.oracle.motions().find(|&(id, _)| Some(id) == support);
    motion.map_or(point, |(_, motion)| motion.local((time, point)))
}

pub struct Watch {
    /// A magnet or a sticky wall may hold a ball where gravity alone would not.
    is_powered: bool,
    /// The balls that have come to rest, and have neither moved nor been struck since.
    seats: HashMap<BallId, Seat>,
}

impl Watch {
    pub fn new(drive: Drive) -> Self {
        Self { is_powered: drive == Drive::Powered, seats: HashMap::new() }
    }

    pub fn check(&mut self, tick: &Tick) -> Option<Finding> {
        let finding = tick.events.iter().find_map(|event| self.hear(tick, event));
        for ball in tick.balls {
            let Some(&(support, seat)) = self.seats.get(&ball.id) else { continue };
            let place = place_on(tick, support, tick.world.time(), ball.after.position);
            if (place - seat).norm() > UNMOVED {
                self.seats.remove(&ball.id);
            }
        }
        finding
    }

    fn hear(&mut self, tick: &Tick, event: &Event) -> Option<Finding> {
        let earlier = self.seats.remove(&event.ball);
        if event.kind != EventKind::Rest {
            return None;
        }
        let place = |support| place_on(tick, support, event.time, event.position);
        let support = event.touched.and_then(|it| it.obstacle);
        self.seats.insert(event.ball, (support, place(support)));
        let number = tick.balls.iter().position(|it| it.id == event.ball)?;
        if earlier.is_some_and(|(support, seat)| (place(support) - seat).norm() < UNMOVED) {
            tick.found(Fault::RestAgain, format!("ball {number}"))
        } else if !self.is_powered && hangs(tick, &tick.balls[number]) {
            tick.found(Fault::Hanging, format!("ball {number} at {:?}", event.position))
        } else {
            None
        }
    }
}

/// Whether a lone ball rests inside a cup's rim, and all that it touches pushes it inwards more
/// steeply than any surface holds.
fn hangs(tick: &Tick, ball: &Watched) -> bool {
    let Ball { position, state, properties, .. } = ball.after;
    // A classic ball cannot roll, so friction alone may hold it on a rim.
    let holds = |it: &golfphys::Contact| {
        tick.world.settings().model == Model::Classic
            && it.normal.xz().norm() <= grip(tick.world, it.touched.surface, 0.0) * it.normal.y
    };
    let over = |(_, cup): (_, golfphys::Cup)| {
        let inwards = (cup.position - position).xz();
        let tips = |contact: &golfphys::Contact| {
            contact.normal.xz().dot(&inwards.normalize()) > 0.5 && !holds(contact)
        };
        inwards.norm() < cup.radius
            && properties.radius < 0.9 * cup.radius
            && (position.y - cup.position.y).abs() < 1.5 * properties.radius
            && tick.world.contacts(ball.id).is_ok_and(|contacts| contacts.iter().all(tips))
    };
    tick.balls.len() == 1 && state == MotionState::Resting && tick.world.cups().any(over)
}

/// Places a ball in the `empty` world where that of the `settled` one rests, and sees that it stays.
/// Several balls are only woken, since friction can hold a heap by loads that placing does not bring back.
pub fn place_again(empty: &World, settled: &World) -> Result<Option<Finding>> {
    let mut world = if settled.balls().count() > 1 { settled } else { empty }.clone();
    // Any change of the settings wakes every ball.
    let mut other = *settled.settings();
    other.put_back ^= true;
    [other, *settled.settings()].into_iter().try_for_each(|it| world.set_settings(it))?;
    let mut placed = Vec::new();
    for (number, id) in settled.balls().enumerate() {
        let Ball { position, properties, state, .. } = settled.ball(id)?;
        if state == MotionState::Resting {
            let id = world
                .ball(id)
                .map(|_| id)
                .or_else(|_| world.add_ball_with(position, properties))?;
            placed.push((number, id, position, properties));
        }
    }
    assert!(placed.is_empty() || !world.is_settled(), "no ball was woken");
    let until = world.time() + 2.0;
    while !world.is_settled() && world.time() < until {
        world.step();
    }
    for (number, id, position, properties) in placed {
        let way = (world.ball(id)?.position - position).norm();
        if way > STAYING * properties.radius {
            let evidence = format!("ball {number}, placed again at {position:?}, went {way:.4} m");
            return Ok(Some(Fault::FalseRest.at(settled.time(), evidence)));
        }
    }
    Ok(None)
}
