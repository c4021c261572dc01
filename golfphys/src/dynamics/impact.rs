//! A ball strikes what it touches, or is crushed by it.

use arrayvec::ArrayVec;

use super::creases::ROUND_A_CURVE;
use super::moment::Kept;
use super::{Body, Moment, Pinch};
use crate::base::math::{ZERO, across, max, min};
use crate::base::platform::Vec;
use crate::base::tolerance::{GENTLE, LEVEL, TOUCHING};
use crate::collision::ContactPoint;
use crate::environment::event::{Event, EventKind};
use crate::physics::response::{
    ContactLaw, Grip, Limit, MAX_LIMITS, Manifold, Twist, nearest_allowed,
};

/// Obstacles add no more than this many times their own speed to a ball's. A wedge that would is
/// one of under 11.3°, in which a friction of 0.1 holds the ball: it is crushed.
pub(crate) const SQUEEZED: f64 = 5.0;
/// Blows from moving obstacles that follow each other within this time are one pinch, in s.
const PINCH_TIME: f64 = 0.1;

pub(super) struct Blow<'a> {
    pub moment: &'a Moment<'a>,
    pub body: &'a mut Body,
    pub contacts: &'a [ContactPoint],
    /// The ball has just turned with a support.
    pub turned: bool,
}

impl Blow<'_> {
    /// Resolves any impact, and raises its event unless it is too slight for one. False if the ball
    /// is crushed.
    pub fn resolve(&mut self, events: &mut Vec<Event>) -> bool {
        let before = self.body.twist;
        let approach = |contact: &ContactPoint| -contact.normal_velocity(before.velocity);
        let hardest_within = |gap: f64| {
            (self.contacts.iter().enumerate())
                .filter(|(_, contact)| contact.gap <= gap && approach(contact) > LEVEL)
                .reduce(|a, b| if approach(b.1) > approach(a.1) + LEVEL { b } else { a })
        };
        let Some(touched) = hardest_within(TOUCHING) else { return true };
        // What is only a seam away may take part in the blow, and be the hardest of it.
        let (index, struck) = hardest_within(f64::INFINITY)
            .filter(|it| it.0 != touched.0 && self.bounce_alone(touched.0, true).is_none())
            .unwrap_or(touched);
        let dead = self.is_slight(struck, approach(struck));
        let allowed = self.within_pinch(|dead| self.bounce(index, dead), dead);
        if allowed.is_none() && give_way(self.moment, self.body, self.contacts, events) {
            return false;
        }
        let mut after = allowed.or_else(|| self.bounce(index, true)).unwrap_or(Twist::STILL);
        let law = &self.moment.forces.law;
        self.note_pinch(law.speed(after) - law.speed(before));
        let kick = self.moment.surface(struck.surface).bumper_speed;
        if !dead && kick > 0.0 {
            let kicked = after.velocity + struck.normal * kick;
            let limits: ArrayVec<Limit, MAX_LIMITS> = self.contacts.iter().map(limit_of).collect();
            after.velocity = nearest_allowed(kicked, &limits).map_or(ZERO, |it| it.0);
        }
        self.body.set_velocity(ContactLaw::limited(after));
        if !dead {
            let memory = &mut self.body.memory;
            memory.last_face = Some((struck.normal, struck.normal.dot(&self.body.position)));
            memory.hold = 0.0;
            events.push(Event {
                approach_speed: approach(struck),
                velocity_before: before.velocity,
                impulse: (self.body.twist.velocity - before.velocity) * self.body.properties.mass,
                ..self.moment.event_at(self.body, EventKind::Impact, struck)
            });
        }
        true
    }

    /// Whether the ball comes from a hop lower than the hop height. Friction or wind may have
    /// driven it, so its last acceleration counts as well as its weight.
    fn is_slight(&self, struck: &ContactPoint, approach: f64) -> bool {
        let (velocity, memory) = (self.body.twist.velocity, &self.body.memory);
        let is_support =
            memory.supports.iter().any(|it| it.normal.dot(&struck.normal) >= ROUND_A_CURVE);
        if approach <= GENTLE || (self.turned && is_support) {
            return true;
        }
        let mut others = Kept::default();
        let level = self.contacts.iter().filter(|it| it.normal_velocity(velocity).abs() <= LEVEL);
        level.for_each(|contact| others.take(contact, velocity));
        let returning = |applied| self.moment.returning(struck, velocity, &others, applied);
        let mut returning = max(returning(self.moment.weight), returning(memory.acceleration));
        if is_support {
            // What has kept it there is not known, and its whole weight is the measure.
            returning = max(returning, self.moment.weight.norm());
        }
        let cosine = others.span.towards(struck.normal).map_or(1.0, |(_, cosine)| cosine);
        self.moment.hop_is_low(struck, approach, returning, cosine)
    }

    fn bounce(&self, index: usize, dead: bool) -> Option<Twist> {
        self.bounce_alone(index, dead).or_else(|| self.bounce_together(dead))
    }

    /// The bounce off one contact, if the others take no part in it.
    fn bounce_alone(&self, index: usize, dead: bool) -> Option<Twist> {
        let (struck, before, law) =
            (&self.contacts[index], self.body.twist, &self.moment.forces.law);
        let (surface, moving) = (self.moment.surface(struck.surface), struck.surface_motion());
        let after = law.bounce(surface, before - moving, struck.normal, dead) + moving;
        // Facets of one slope share a crater. On rigid ones, the first that is touched takes the blow.
        let same_ground = |other: &ContactPoint| {
            other.normal.dot(&struck.normal) >= self.moment.view.derived.smooth_cosine
                && (other.gap > TOUCHING || law.dents(surface))
        };
        let uninvolved = |(place, other): (usize, &ContactPoint)| {
            place == index
                || (other.normal_velocity(after.velocity) >= -LEVEL
                    && (other.normal_velocity(before.velocity) >= -LEVEL || same_ground(other)))
        };
        self.contacts.iter().enumerate().all(uninvolved).then_some(after)
    }

    /// `None` if the contacts leave the ball no velocity.
    fn bounce_together(&self, dead: bool) -> Option<Twist> {
        let (moment, before, law) = (self.moment, self.body.twist, &self.moment.forces.law);
        let mut manifold = Manifold::default();
        for contact in self.contacts {
            let friction = law.friction(moment.surface(contact.surface));
            // A blow is too brief for rolling resistance, here as on one surface.
            let grip = Grip { surface: contact.surface_motion(), friction, resistance: 0.0 };
            manifold.push(limit_of(contact), grip);
        }
        manifold.bounce(law, before, |place| {
            let contact = &self.contacts[place];
            let approach = -contact.normal_velocity(before.velocity);
            let surface = moment.surface(contact.surface);
            if dead { 0.0 } else { law.restitution(surface, contact.normal, approach) }
        })
    }

    /// The `bounce`, or a dead one if obstacles would add too much speed. `None` if that does too.
    fn within_pinch(&self, bounce: impl Fn(bool) -> Option<Twist>, dead: bool) -> Option<Twist> {
        let (after, fastest) = (bounce(dead), fastest_of(self.contacts));
        if fastest == 0.0 {
            return after.or(Some(Twist::STILL));
        }
        let Pinch { gain, speed, .. } = self.pinch();
        // Its own spin can turn into speed, with no help from the obstacle.
        let own = self.moment.forces.law.speed(self.body.twist);
        let in_all = max(own - gain, 0.0) + SQUEEZED * max(speed, fastest);
        let most = min(in_all, own + SQUEEZED * fastest);
        let is_modest = |after: &Twist| after.velocity.norm() <= most;
        // One rigid thing cannot close on a ball.
        let is_rigid = self.contacts.iter().all(|it| it.obstacle == self.contacts[0].obstacle);
        let rigid = is_rigid.then(|| self.contacts[0].motion);
        after
            .filter(is_modest)
            .or_else(|| bounce(true).filter(|it| is_rigid || is_modest(it)))
            .or(rigid)
    }

    fn pinch(&self) -> Pinch {
        Some(self.body.memory.pinch).filter(|it| self.moment.now < it.until).unwrap_or_default()
    }

    fn note_pinch(&mut self, gain: f64) {
        let (mut pinch, fastest) = (self.pinch(), fastest_of(self.contacts));
        if fastest > 0.0 {
            (pinch.speed, pinch.until) = (max(pinch.speed, fastest), self.moment.now + PINCH_TIME);
        }
        self.body.memory.pinch = Pinch { gain: max(pinch.gain + gain, 0.0), ..pinch };
    }
}

/// The speed of the fastest of some contacts, in m/s.
pub(super) fn fastest_of(contacts: &[ContactPoint]) -> f64 {
    contacts.iter().fold(0.0, |most, it| max(most, it.motion.velocity.norm()))
}

/// What a contact allows of the ball's velocity.
fn limit_of(contact: &ContactPoint) -> Limit {
    Limit { normal: contact.normal, least: contact.motion.velocity.dot(&contact.normal) }
}

/// Lets the obstacle that presses hardest pass through the ball. False if none presses.
pub(super) fn give_way(
    moment: &Moment,
    body: &mut Body,
    contacts: &[ContactPoint],
    events: &mut Vec<Event>,
) -> bool {
    let closing = |contact: &ContactPoint| limit_of(contact).least;
    let pressing = contacts.iter().filter(|contact| closing(contact) > LEVEL);
    let hardest = pressing.reduce(|a, b| if closing(b) > closing(a) { b } else { a });
    let Some(contact @ &ContactPoint { obstacle: Some(id), .. }) = hardest else { return false };
    let before = body.twist;
    body.set_velocity(Twist { velocity: across(before.velocity, contact.normal), ..before });
    body.ignored.push(id);
    events.push(Event {
        approach_speed: closing(contact),
        velocity_before: before.velocity,
        ..moment.event_at(body, EventKind::Crushed, contact)
    });
    true
}
