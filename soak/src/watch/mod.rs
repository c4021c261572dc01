//! Plays some balls to their end, and watches each tick for faults.

mod cost;
mod energy;
mod passage;
mod pinch;
mod rest;
mod speed;

use std::f64::consts::PI;

use golfphys::{Ball, BallId, Event, EventKind, MotionState, Result, Stroke, World};

use crate::fault::{Fault, Finding};
use crate::gadgets::LONGEST_DELAY;
use crate::layouts::Drive;
use crate::oracle::Oracle;
use crate::round::Start;

pub use cost::seconds_of_a_step;

/// The seconds within which balls must rest or sink by a radius where nothing adds energy, and the
/// seconds that are played elsewhere. A slope just too steep to hold a ball is crept down for longer.
const PATIENCE: f64 = 300.0;
const WHILE: f64 = 4.0;

/// A ball over the last tick.
pub struct Watched {
    pub id: BallId,
    pub before: Ball,
    pub after: Ball,
    /// It has been crushed or holed, so other things may pass through it.
    pub ghostly: bool,
    /// The time until which a pipe may have it, so that its path has a gap.
    pub piped_until: f64,
}

/// The tick that has just been played.
pub struct Tick<'a> {
    pub world: &'a World,
    pub oracle: &'a Oracle,
    pub balls: &'a [Watched],
    pub events: &'a [Event],
    /// Its length, in s.
    pub span: f64,
}

impl Tick<'_> {
    pub fn events_of(&self, ball: &Watched) -> impl Iterator<Item = &Event> {
        self.events.iter().filter(|event| event.ball == ball.id)
    }

    pub fn found(&self, fault: Fault, evidence: impl Into<String>) -> Option<Finding> {
        Some(fault.at(self.world.time(), evidence))
    }

    /// The most that any obstacle's speed can be where a ball was in this tick, in m/s.
    pub fn obstacle_speed(&self, ball: &Watched) -> f64 {
        let reach = (ball.after.position - ball.before.position).norm();
        let speeds = self.oracle.motions().map(|(_, it)| it.speed_near(ball.after.position, reach));
        speeds.fold(0.0, f64::max)
    }

    /// The most that the wind can have changed a ball's speed in this tick, in m/s. It takes a drag
    /// coefficient of 1.
    pub fn blown(&self, ball: &Watched) -> f64 {
        let (air, Ball { velocity, properties, .. }) = (self.world.air(), ball.before);
        let (wind, area) = (air.wind.norm() + air.gust_speed, PI * properties.radius.powi(2));
        0.5 * air.density * area / properties.mass
            * wind
            * (wind + 2.0 * velocity.norm())
            * self.span
    }
}

/// A copy of a world, with the balls struck.
pub fn struck(world: &World, starts: &[Start]) -> Result<(World, Vec<BallId>)> {
    let mut world = world.clone();
    let strike = |start: &Start| {
        let id = world.add_ball_with(start.position, start.properties)?;
        world.strike(id, Stroke::new(start.velocity, start.spin)).map(|()| id)
    };
    let ids = starts.iter().map(strike).collect::<Result<_>>()?;
    Ok((world, ids))
}

/// The first fault, from balls that are played in a copy of the `empty` world.
pub fn play(
    empty: &World,
    starts: &[Start],
    drive: Drive,
    oracle: &Oracle,
) -> Result<Option<Finding>> {
    let ((mut world, ids), mut oracle) = (struck(empty, starts)?, oracle.clone());
    let watch = |id| {
        world.ball(id).map(|it| Watched {
            id,
            before: it,
            after: it,
            ghostly: false,
            piped_until: -1.0,
        })
    };
    let mut balls = ids.into_iter().map(watch).collect::<Result<Vec<_>>>()?;
    let (mut energy, mut cost) = (energy::Watch::new(&world, &balls), cost::Watch::default());
    let (mut pinch, mut rest) = (pinch::Watch::default(), rest::Watch::new(drive));
    let (span, mut events) = (1.0 / world.settings().tick_hz, Vec::new());
    let (passive, mut deadline, mut former_head) =
        (drive == Drive::Passive, PATIENCE, energy.lowest_head);
    while if passive { !world.is_settled() } else { world.time() < WHILE } {
        if world.time() > deadline {
            if energy.lowest_head > former_head - starts[0].properties.radius {
                return Ok(Some(Fault::Endless.at(world.time(), "it still moves")));
            }
            (deadline, former_head) = (deadline + PATIENCE, energy.lowest_head);
        }
        cost.step(&mut world);
        oracle.follow(&world);
        events.clear();
        events.extend(world.drain_events());
        for ball in &mut balls {
            (ball.before, ball.after) = (ball.after, world.ball(ball.id)?);
            let crushes = |it: &Event| it.ball == ball.id && it.kind == EventKind::Crushed;
            ball.ghostly |= ball.after.state == MotionState::Holed || events.iter().any(crushes);
            if events.iter().any(|it| it.ball == ball.id && it.kind == EventKind::Portal) {
                ball.piped_until = world.time() + LONGEST_DELAY + span;
            }
        }
        let tick = Tick { world: &world, oracle: &oracle, balls: &balls, events: &events, span };
        let finding = energy::not_finite(&tick)
            .or_else(|| passage::check(&tick))
            .or_else(|| match drive {
                Drive::Passive => energy.check(&tick).or_else(|| speed::check(&tick)),
                Drive::Moving => pinch.check(&tick).or_else(|| speed::check(&tick)),
                Drive::Powered => None,
            })
            .or_else(|| rest.check(&tick));
        if finding.is_some() {
            return Ok(finding);
        }
        cost.note(&tick);
    }
    let finding = if passive { rest::place_again(empty, &world)? } else { None };
    finding.map_or_else(|| cost.confirm(empty, starts), |finding| Ok(Some(finding)))
}
