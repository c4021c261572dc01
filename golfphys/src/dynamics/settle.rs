//! What a ball's contacts do to it at once, and which of them last.

use arrayvec::ArrayVec;

use super::creases::Creases;
use super::impact::Blow;
use super::moment::Kept;
use super::{Body, Moment};
use crate::base::math::{Vec3, ZERO, capped, max};
use crate::base::platform::Vec;
use crate::base::tolerance::{EPSILON, LEVEL, SAME_NORMAL, TOUCHING};
use crate::collision::{ContactPoint, Contacts};
use crate::environment::event::Event;
use crate::physics::response::{Limit, MAX_LIMITS, Twist, nearest_allowed};

/// The places of a ball's supports among its active contacts.
pub(super) type Supports = ArrayVec<usize, MAX_LIMITS>;

pub(super) struct Settler<'a> {
    pub moment: &'a Moment<'a>,
    pub body: &'a mut Body,
    pub contacts: &'a mut Contacts,
    pub events: &'a mut Vec<Event>,
}

impl Settler<'_> {
    /// Settles the contacts and gives the supports, or `None` if they must be gathered again.
    #[inline(never)]
    pub fn settle(&mut self) -> Option<Supports> {
        if let [only] = self.contacts.active()
            && only.gap.abs() <= EPSILON
            && only.normal_velocity(self.body.twist.velocity).abs() <= LEVEL
        {
            return Some([0].into_iter().collect());
        }
        let way_out = self.way_out();
        if way_out.norm() > 2.0 * self.moment.view.tolerance {
            // All that is not listed is a radius away, so this crosses nothing.
            let moved = capped(way_out, 0.5 * self.moment.view.radius);
            self.body.position += moved;
            // A ball that the game has only just put there keeps its stroke whole.
            if self.body.memory.acceleration != ZERO {
                let ground = self.contacts.active()[0];
                self.pay_for(moved, &ground, false);
            }
            return None;
        }
        self.shift(way_out);
        let turned = Creases { moment: self.moment, contacts: self.contacts }.cross(self.body);
        let (start, first_event) = (self.body.position - way_out, self.events.len());
        let contacts = self.contacts.active();
        if !(Blow { moment: self.moment, body: self.body, contacts, turned }).resolve(self.events) {
            return None;
        }
        let supports = self.choose_supports();
        if self.body.position != start {
            let frame = self.contacts.active()[supports.first().copied().unwrap_or(0)];
            self.pay_for(self.body.position - start, &frame, turned);
        }
        if let Some(event) = self.events.get_mut(first_event) {
            let Twist { velocity, spin } = self.body.twist;
            (event.velocity_after, event.spin_after) = (velocity, spin);
            event.impulse = (velocity - event.velocity_before) * self.body.properties.mass;
        }
        Some(supports)
    }

    /// The shortest move out of what the ball overlaps. Where there is no room, it stays as it is.
    fn way_out(&self) -> Vec3 {
        let active = self.contacts.active();
        if active.iter().all(|contact| contact.gap >= -EPSILON) {
            return ZERO;
        }
        let limits: ArrayVec<Limit, MAX_LIMITS> =
            active.iter().map(|it| Limit { normal: it.normal, least: -it.gap }).collect();
        nearest_allowed(ZERO, &limits).map_or(ZERO, |(way, _)| way)
    }

    fn shift(&mut self, by: Vec3) {
        self.body.position += by;
        self.contacts.shift(by);
    }

    /// Takes the work of a small move from the ball's motion over `ground`.
    fn pay_for(&mut self, moved: Vec3, ground: &ContactPoint, turned: bool) {
        let (law, weight) = (&self.moment.forces.law, self.moment.weight - ground.acceleration);
        let work =
            if turned { weight.dot(&moved) } else { -lift(self.moment, self.body, weight, moved) };
        if work != 0.0 {
            let (moving, relative) =
                (ground.surface_motion(), self.body.twist - ground.surface_motion());
            self.body.set_velocity(moving + law.with_energy(relative, law.energy(relative) + work));
        }
    }

    /// Takes the contacts that last, the calmest first, and lays the ball exactly on them.
    fn choose_supports(&mut self) -> Supports {
        let (mut supports, mut kept) = (Supports::new(), Kept::default());
        loop {
            let velocity = self.body.twist.velocity;
            let calm = |contact: &ContactPoint| contact.normal_velocity(velocity).abs();
            let next = (self.contacts.active().iter().enumerate())
                .filter(|(index, contact)| !supports.contains(index) && self.lasts(contact, &kept))
                .reduce(|a, b| if calm(b.1) < calm(a.1) - LEVEL { b } else { a });
            let Some((index, &contact)) = next else { return supports };
            if let Some((way, cosine)) = kept.span.towards(contact.normal) {
                let parting = contact.normal_velocity(velocity);
                if parting.abs() > LEVEL {
                    let velocity = velocity - way * (parting / cosine);
                    self.body.set_velocity(Twist { velocity, ..self.body.twist });
                }
                let down = way * (-contact.gap / cosine);
                let allows = |it: &ContactPoint| it.gap + it.normal.dot(&down) >= -TOUCHING;
                if contact.gap > EPSILON
                    && contact.gap <= self.moment.view.tolerance * cosine
                    && self.contacts.active().iter().all(allows)
                {
                    self.shift(down);
                }
            }
            kept.take(&contact, velocity);
            supports.push(index);
        }
    }

    fn lasts(&self, contact: &ContactPoint, others: &Kept) -> bool {
        let (moment, velocity) = (self.moment, self.body.twist.velocity);
        let parting = contact.normal_velocity(velocity);
        let level = parting.abs() <= LEVEL;
        if level && contact.gap <= TOUCHING {
            return true;
        }
        others.span.towards(contact.normal).is_some_and(|(_, cosine)| {
            let held = &self.body.memory.supports;
            let goes_on =
                level && held.iter().any(|it| it.normal.dot(&contact.normal) > SAME_NORMAL);
            let returning =
                || moment.returning(contact, velocity, others, moment.in_air(self.body));
            // Over a smooth crease the ball will turn, and to keep both faces would stop it.
            let smooth = moment.view.derived.smooth_cosine;
            let will_turn = parting < -LEVEL && cosine * cosine < 1.0 - smooth * smooth;
            contact.gap <= moment.view.tolerance * cosine
                && !will_turn
                && (goes_on || moment.hop_is_low(contact, parting, returning(), cosine))
        })
    }
}

/// Notes that a seam has `moved` the ball, and gives the energy that it must pay. One seam is free,
/// and a flight of them is climbed at the cost of speed.
pub(super) fn lift(moment: &Moment, body: &mut Body, weight: Vec3, moved: Vec3) -> f64 {
    let lifted = max(body.memory.lifted - weight.dot(&moved), 0.0);
    let debt = max(lifted - weight.norm() * moment.view.tolerance, 0.0);
    body.memory.lifted = lifted - debt;
    debt
}
