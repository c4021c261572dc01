//! What the checks know of the tick that has just been played.

use std::f64::consts::PI;

use golfphys::{Ball, BallId, Event, EventKind, Model, MotionState, Surface, Vec3, World};

use crate::fault::{Fault, Finding};
use crate::gadgets::LONGEST_DELAY;
use crate::oracle::Oracle;

/// Two balls may be in contact while their centres are within this multiple of their two radii.
const CONTACT_MARGIN: f64 = 1.1;
/// Two contact normals with a dot product below this oppose each other.
const OPPOSED: f64 = -0.1;

/// A ball at the start and at the end of the last tick.
pub struct TrackedBall {
    pub id: BallId,
    pub before: Ball,
    pub after: Ball,
    /// It has been crushed or holed, so obstacles or other balls may pass through it.
    pub is_permeable: bool,
    /// The time until which a portal may hold it, so that its path has a gap.
    in_portal_until: f64,
}

impl TrackedBall {
    pub fn new(id: BallId, ball: Ball) -> Self {
        Self { id, before: ball, after: ball, is_permeable: false, in_portal_until: -1.0 }
    }

    /// Moves on by the tick that raised `events`.
    pub fn update(&mut self, world: &World, events: &[Event]) -> golfphys::Result<()> {
        (self.before, self.after) = (self.after, world.ball(self.id)?);
        let raised = |kind| events.iter().any(|it| it.ball == self.id && it.kind == kind);
        self.is_permeable |= self.after.state == MotionState::Holed || raised(EventKind::Crushed);
        if raised(EventKind::Portal) {
            self.in_portal_until = world.time() + LONGEST_DELAY + 1.0 / world.settings().tick_hz;
        }
        Ok(())
    }

    pub fn radius(&self) -> f64 {
        self.after.properties.radius
    }

    /// From the start of the tick to its end, in m.
    pub fn displacement(&self) -> Vec3 {
        self.after.position - self.before.position
    }

    /// Whether the two may have been in contact at either end of the tick.
    pub fn touches(&self, other: &Self) -> bool {
        let distance = |a: &Ball, b: &Ball| (a.position - b.position).norm();
        let least = distance(&self.before, &other.before).min(distance(&self.after, &other.after));
        self.id != other.id && least < CONTACT_MARGIN * (self.radius() + other.radius())
    }
}

pub struct Tick<'a> {
    pub world: &'a World,
    pub oracle: &'a Oracle,
    pub balls: &'a [TrackedBall],
    pub events: &'a [Event],
    /// In s.
    pub duration: f64,
}

pub fn is_impact(event: &Event) -> bool {
    matches!(event.kind, EventKind::Impact | EventKind::BallImpact)
}

/// The most tangential force that a surface gives for each unit of normal force, at a `speed`.
pub fn friction_bound(world: &World, surface: Surface, speed: f64) -> f64 {
    let settings = world.settings();
    world.surface(surface).map_or(0.0, |it| match settings.model {
        Model::Classic => it.classic_friction * settings.classic_reference_step / 2.0,
        _ => it.friction.max(it.rolling_resistance + it.rolling_drag * speed),
    })
}

impl Tick<'_> {
    pub fn start_time(&self) -> f64 {
        self.world.time() - self.duration
    }

    pub fn events_of(&self, ball: &TrackedBall) -> impl Iterator<Item = &Event> {
        self.events.iter().filter(|event| event.ball == ball.id)
    }

    pub fn found(&self, fault: Fault, evidence: impl Into<String>) -> Option<Finding> {
        Some(fault.at(self.world.time(), evidence))
    }

    pub fn is_in_portal(&self, ball: &TrackedBall) -> bool {
        self.world.time() <= ball.in_portal_until
    }

    /// The ball at the ends of `intervals` equal parts of the tick, in order, each with its time.
    pub fn samples(&self, ball: &TrackedBall, intervals: u32) -> impl Iterator<Item = (f64, Ball)> {
        (0..=intervals).filter_map(move |index| {
            let time = self.start_time() + self.duration * f64::from(index) / f64::from(intervals);
            Some((time, self.world.ball_at(ball.id, time).ok()?))
        })
    }

    /// An upper bound on the speed of any obstacle where a ball was in this tick, in m/s.
    pub fn obstacle_speed(&self, ball: &TrackedBall) -> f64 {
        let reach = ball.displacement().norm();
        let speeds = self.oracle.motions().map(|(_, it)| it.speed_near(ball.after.position, reach));
        speeds.fold(0.0, f64::max)
    }

    /// An upper bound on the speed that the wind gave or took in this tick, in m/s. It takes a drag
    /// coefficient of 1.
    pub fn wind_impulse(&self, ball: &TrackedBall) -> f64 {
        let (air, Ball { velocity, properties, .. }) = (self.world.air(), ball.before);
        let (wind, area) = (air.wind.norm() + air.gust_speed, PI * properties.radius.powi(2));
        let drag_factor = 0.5 * air.density * area / properties.mass;
        drag_factor * wind * (wind + 2.0 * velocity.norm()) * self.duration
    }

    /// The ball, and all that are joined to it by a chain of contacts between balls.
    pub fn island<'a>(&'a self, ball: &'a TrackedBall) -> Vec<&'a TrackedBall> {
        let (mut island, mut next) = (vec![ball], 0);
        while let Some(&member) = island.get(next) {
            for other in self.balls.iter().filter(|other| member.touches(other)) {
                if island.iter().all(|known| known.id != other.id) {
                    island.push(other);
                }
            }
            next += 1;
        }
        island
    }

    /// Whether the island touches geometry on opposite sides. A wedge can give any normal impulse,
    /// and so can stop it at once.
    pub fn is_wedged(&self, island: &[&TrackedBall]) -> bool {
        let contacts = island.iter().flat_map(|it| self.world.contacts(it.id).unwrap_or_default());
        let normals: Vec<Vec3> = contacts.map(|contact| contact.normal).collect();
        normals.iter().any(|a| normals.iter().any(|b| a.dot(b) < OPPOSED))
    }
}
