//! A ball strikes what it touches, or is crushed by it.

use arrayvec::ArrayVec;

use super::Stepper;
use super::settle::LEVEL;
use crate::base::math::{ZERO, across, capped, max};
use crate::collision::{ContactPoint, TOUCHING, encloses};
use crate::environment::Part;
use crate::environment::event::{Event, EventKind};
use crate::limits::{MAX_SPEED, MAX_SPIN};
use crate::physics::response::{Grip, Limit, MAX_LIMITS, Span, Twist, nearest_allowed};

/// A touch slower than this is no impact, in m/s.
const GENTLE: f64 = 1.0e-4;
/// A ball that could escape only at this many times the speed of what closes on it is crushed.
/// That is a wedge of 7°, in which the least friction would hold it.
const SQUEEZED: f64 = 8.0;

impl Stepper<'_> {
    /// Resolves any impact, and gives its event unless it is too slight for one.
    pub(super) fn impact(&mut self) -> Option<Event> {
        let before = self.body.twist;
        let approach = |touch: &ContactPoint| -touch.normal_velocity(before.velocity);
        let (index, &struck) = (self.touching())
            .filter(|(_, touch)| touch.gap <= TOUCHING && approach(touch) > LEVEL)
            .reduce(|a, b| if approach(b.1) > approach(a.1) + LEVEL { b } else { a })?;
        let dead = self.is_slight(&struck, approach(&struck));
        let mut after =
            self.bounce_alone(index, dead).unwrap_or_else(|| self.bounce_together(&struck, dead));
        let kick = self.view.environment.surface(struck.surface).bumper_speed;
        if !dead && kick > 0.0 {
            after.velocity += struck.normal * kick;
            after.velocity =
                nearest_allowed(after.velocity, &self.velocity_limits()).map_or(ZERO, |it| it.0);
        }
        // Bumpers, and walls that close in, could drive a ball ever faster.
        let (velocity, spin) =
            (capped(after.velocity, 2.0 * MAX_SPEED), capped(after.spin, 10.0 * MAX_SPIN));
        self.body.set_velocity(Twist { velocity, spin });
        if dead {
            return None;
        }
        self.remember_face(&struck);
        (self.body.memory.hold, self.body.lean) = (0.0, None);
        Some(Event {
            approach_speed: approach(&struck),
            velocity_before: before.velocity,
            ..self.event_at(EventKind::Impact, &struck)
        })
    }

    pub(super) fn event_at(&self, kind: EventKind, touch: &ContactPoint) -> Event {
        let touched = Some(self.view.environment.describe(touch.part, touch.surface));
        Event { normal: touch.normal, touched, ..self.event(kind) }
    }

    /// Whether the ball comes from a hop lower than the hop height. Friction or wind may have
    /// driven it, so its last acceleration counts as well as its weight.
    fn is_slight(&self, struck: &ContactPoint, approach: f64) -> bool {
        let mut others = Span::default();
        (self
            .touching()
            .filter(|(_, touch)| touch.normal_velocity(self.body.twist.velocity).abs() <= LEVEL))
        .for_each(|(_, touch)| others.take(touch.normal));
        let returning = |applied| self.returning(struck, &others, applied);
        let returning =
            max(returning(self.forces.weight), returning(self.body.memory.acceleration));
        let cosine = others.towards(struck.normal).map_or(1.0, |(_, cosine)| cosine);
        approach <= GENTLE
            || self.body.is_jostled(approach, self.now())
            || self.hop_is_low(struck, approach, returning, cosine)
    }

    /// The bounce off one contact, if the others take no part in it.
    fn bounce_alone(&self, index: usize, dead: bool) -> Option<Twist> {
        let (struck, before) = (&self.contacts.all[index], self.body.twist);
        let surface = self.view.environment.surface(struck.surface);
        let after =
            self.forces.law.bounce(surface, before - struck.surface_motion, struck.normal, dead)
                + struck.surface_motion;
        // Facets of one slope share a crater. On rigid ones, the first that is touched takes the blow.
        let same_ground = |other: &ContactPoint| {
            other.normal.dot(&struck.normal) >= self.view.derived.smooth_cosine
                && (other.gap > TOUCHING || self.forces.law.dents(surface))
        };
        let uninvolved = |other: &ContactPoint| {
            other.normal_velocity(after.velocity) >= -LEVEL
                && (other.normal_velocity(before.velocity) >= -LEVEL || same_ground(other))
        };
        self.touching().all(|(place, other)| place == index || uninvolved(other)).then_some(after)
    }

    fn bounce_together(&self, struck: &ContactPoint, dead: bool) -> Twist {
        let before = self.body.twist;
        let grip = |(_, touch): (usize, &ContactPoint)| {
            let surface = self.view.environment.surface(touch.surface);
            let grip = self.forces.law.grip(
                surface,
                touch.normal,
                touch.surface_motion,
                before.velocity - touch.surface_motion.velocity,
            );
            // A blow is too brief for rolling resistance, here as on one surface.
            Grip { resistance: 0.0, restitution: if dead { 0.0 } else { grip.restitution }, ..grip }
        };
        let mut grips: ArrayVec<Grip, MAX_LIMITS> = self.touching().map(grip).collect();
        self.forces.law.bounce_together(before, &mut grips).unwrap_or(struck.surface_motion)
    }

    fn velocity_limits(&self) -> ArrayVec<Limit, MAX_LIMITS> {
        let limit = |touch: &ContactPoint| Limit {
            normal: touch.normal,
            least: touch.surface_motion.velocity.dot(&touch.normal),
        };
        self.touching().map(|(_, touch)| limit(touch)).collect()
    }

    /// Whether a moving obstacle leaves the ball no way out, and so now passes through it.
    pub(super) fn crush(&mut self) -> bool {
        let fastest = self.touching().fold(0.0, |speed, (_, touch)| {
            max(speed, touch.surface_motion.velocity.norm_squared())
        });
        if fastest == 0.0 {
            return false;
        }
        let escape = nearest_allowed(ZERO, &self.velocity_limits());
        escape.is_none_or(|(velocity, _)| velocity.norm_squared() > SQUEEZED * SQUEEZED * fastest)
            && self.give_way()
    }

    /// Lets the obstacle that presses hardest pass through the ball. False if none presses.
    pub(super) fn give_way(&mut self) -> bool {
        let closing = |touch: &ContactPoint| touch.surface_motion.velocity.dot(&touch.normal);
        let pressing = self.contacts.active().iter().filter(|touch| closing(touch) > LEVEL);
        let hardest = pressing.reduce(|a, b| if closing(b) > closing(a) { b } else { a });
        let Some(&touch @ ContactPoint { part: Part::Obstacle(id, _), .. }) = hardest else {
            return false;
        };
        let before = self.body.twist;
        self.body.set_velocity(Twist { velocity: across(before.velocity, touch.normal), ..before });
        self.body.ignored.push(id);
        self.trace.events.push(Event {
            approach_speed: closing(&touch),
            velocity_before: before.velocity,
            ..self.event_at(EventKind::Crushed, &touch)
        });
        true
    }

    #[inline(never)]
    pub(super) fn release_crushers(&mut self) {
        let (view, position, now) = (self.view, self.body.position, self.now());
        self.body.ignored.retain(|&mut id| encloses(&view, id, position, now));
    }
}
