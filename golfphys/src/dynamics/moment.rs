//! What acts on one ball at one instant, but for its contacts.

use super::{Body, Forces};
use crate::base::math::{UP, Vec3, max, min};
use crate::base::surface_id::Surface;
use crate::base::tolerance::GENTLE;
use crate::collision::{ContactPoint, View};
use crate::environment::event::{Event, EventKind};
use crate::physics::response::{Span, Twist};
use crate::physics::surface::{Hazard, SurfaceProperties};

/// The longest segment on one support, in s. The midpoint rule then follows a breaking putt to a
/// fraction of a millimetre.
const SINGLE_STEP: f64 = 1.0 / 30.0;
/// The longest segment where forces change with the place, or where the method is of first order,
/// in s.
pub(super) const SHORT_STEP: f64 = 1.0 / 120.0;

/// The contacts that a ball keeps to.
#[derive(Default)]
pub(super) struct Kept {
    pub span: Span,
    /// That which they give it.
    acceleration: Vec3,
}

impl Kept {
    pub fn take(&mut self, contact: &ContactPoint, velocity: Vec3) {
        if let Some((way, cosine)) = self.span.towards(contact.normal) {
            let lack = contact.following(velocity) - self.acceleration.dot(&contact.normal);
            self.acceleration += way * (lack / cosine);
        }
        self.span.take(contact.normal);
    }
}

#[derive(Clone, Copy)]
pub(super) struct Moment<'a> {
    pub view: View<'a>,
    pub forces: &'a Forces,
    /// The world's time.
    pub now: f64,
    /// Gravity, with the ball's extra acceleration and that of its zones.
    pub weight: Vec3,
    /// The drag of its zones, in 1/m.
    pub foliage: f64,
    /// Whether one of its zones accelerates it.
    pub in_field: bool,
}

impl<'a> Moment<'a> {
    /// For a ball that is in no zone.
    #[inline(always)]
    pub fn plain(view: View<'a>, forces: &'a Forces, now: f64) -> Self {
        Self { view, forces, now, weight: forces.weight, foliage: 0.0, in_field: false }
    }

    #[inline]
    pub fn new(view: View<'a>, forces: &'a Forces, body: &Body, now: f64) -> Self {
        let mut moment = Self::plain(view, forces, now);
        for placed in body.zones.iter().filter_map(|&id| view.environment.zones.get(id).ok()) {
            moment.foliage += placed.zone.drag;
            moment.in_field |= placed.accelerates();
        }
        moment.weight = moment.weight_at(body, 0.0, body.position);
        moment
    }

    /// The weight at `position`, after `time`.
    #[inline(always)]
    pub fn weight_at(&self, body: &Body, time: f64, position: Vec3) -> Vec3 {
        if !self.in_field {
            return self.weight;
        }
        let (environment, radius) = (self.view.environment, self.view.radius);
        let gravity = UP * -environment.settings.gravity;
        environment.acceleration_in(&body.zones, self.now + time, position, radius, gravity)
            + body.properties.extra_acceleration
    }

    /// `wanted`, or a shorter step if the forces change too much in that one.
    #[inline(always)]
    pub fn step_within(&self, body: &Body, wanted: f64) -> f64 {
        let wanted = if self.in_field { min(wanted, SHORT_STEP) } else { wanted };
        self.forces.stable_step(body.twist.velocity, wanted, self.foliage)
    }

    /// The longest segment on supports, with `left` seconds to play.
    #[inline(always)]
    pub fn ground_step(&self, body: &Body, left: f64) -> f64 {
        self.step_within(body, min(left, SINGLE_STEP))
    }

    /// All but the contact forces halfway through a `step` on ground that moves at `carried`, where
    /// the ball has this `spin`. The air never moves a ball that has stopped.
    #[inline(always)]
    pub fn on_ground(&self, body: &Body, spin: Vec3, carried: Vec3, step: f64) -> Vec3 {
        let (velocity, half) = (body.twist.velocity, 0.5 * step);
        let weight = self.weight_at(body, half, body.position + velocity * half);
        let (speed_squared, change) =
            ((velocity - carried).norm_squared(), body.memory.acceleration * half);
        if speed_squared <= GENTLE * GENTLE {
            return weight;
        }
        // A brief, hard braking is no guide to this step, and would turn the drag round.
        let midway =
            if change.norm_squared() < speed_squared { velocity + change } else { velocity };
        let by_air = self.forces.aero.on_ground(&self.view.environment.air, self.now, midway, spin);
        self.with_foliage(by_air + weight, midway)
    }

    /// The acceleration that the ball would have in the air.
    #[inline(never)]
    pub fn in_air(&self, body: &Body) -> Vec3 {
        let (air, Twist { velocity, spin }) = (&self.view.environment.air, body.twist);
        let (by_air, _) =
            self.forces.aero.in_flight(air, self.now, body.position.y, velocity, spin);
        self.with_foliage(by_air + self.weight, velocity)
    }

    #[inline(always)]
    pub fn with_foliage(&self, applied: Vec3, velocity: Vec3) -> Vec3 {
        if self.foliage == 0.0 {
            applied
        } else {
            applied - velocity * (self.foliage * velocity.norm())
        }
    }

    #[inline(always)]
    pub fn surface(&self, surface: Surface) -> &'a SurfaceProperties {
        self.view.environment.surface(surface)
    }

    #[inline(always)]
    pub fn is_water(&self, surface: Surface) -> bool {
        self.surface(surface).hazard == Hazard::Water
    }

    /// The acceleration that brings a ball at `velocity` back to `contact` while it keeps to
    /// `others`.
    pub fn returning(
        &self,
        contact: &ContactPoint,
        velocity: Vec3,
        others: &Kept,
        applied: Vec3,
    ) -> f64 {
        let gain = others.acceleration + others.span.free(applied - others.acceleration);
        contact.following(velocity) - contact.centripetal(velocity)
            + self.surface(contact.surface).adhesion
            - gain.dot(&contact.normal)
    }

    /// Whether a hop from `contact` at `parting` stays under its hop height. Other contacts turn a
    /// hop aside, which makes it longer by the `cosine` between its way and the normal.
    pub fn hop_is_low(
        &self,
        contact: &ContactPoint,
        parting: f64,
        returning: f64,
        cosine: f64,
    ) -> bool {
        let room = self.surface(contact.surface).hop_height * cosine - max(contact.gap, 0.0);
        returning > 0.0 && parting * parting < 2.0 * returning * room
    }

    pub fn event(&self, body: &Body, kind: EventKind) -> Event {
        let Body { id, position, twist, .. } = *body;
        Event::plain(kind, id, self.now, [position, twist.velocity, twist.spin])
    }

    pub fn event_at(&self, body: &Body, kind: EventKind, contact: &ContactPoint) -> Event {
        let touched = Some(self.view.environment.describe(contact.part, contact.surface));
        Event { normal: contact.normal, touched, ..self.event(body, kind) }
    }
}
