//! What a ball's contacts do to it at once, and which of them last.

use arrayvec::ArrayVec;

use super::Stepper;
use crate::base::math::{Vec3, ZERO, capped, max};
use crate::collision::{ContactPoint, TOUCHING};
use crate::geometry::EPSILON;
use crate::physics::response::{Limit, MAX_LIMITS, Span, Twist, nearest_allowed};

/// A ball that parts from a surface, or nears it, more slowly than this keeps its distance, in m/s.
pub(super) const LEVEL: f64 = 1.0e-9;
/// Normals whose cosine is above this are the same but for rounding.
pub(super) const SAME_NORMAL: f64 = 1.0 - 1.0e-14;

/// Whether a ball at `velocity` lies exactly on `touch`, and keeps its distance.
#[inline(always)]
pub(super) fn is_level(touch: &ContactPoint, velocity: Vec3) -> bool {
    touch.gap.abs() <= EPSILON && touch.normal_velocity(velocity).abs() <= LEVEL
}

impl Stepper<'_> {
    /// Settles the contacts and chooses the supports. If false, they must be gathered again.
    #[inline(always)]
    pub(super) fn settle(&mut self) -> bool {
        let velocity = self.body.twist.velocity;
        if let [touch] = self.contacts.active() {
            if touch.gap > self.view.tolerance {
                return true;
            }
            if is_level(touch, velocity) && !self.is_water(touch) {
                self.contacts.supports.push(0);
                return true;
            }
        }
        self.settle_changes()
    }

    #[inline(never)]
    fn settle_changes(&mut self) -> bool {
        if !self.push_out() || self.touch_water() || self.crush() {
            return false;
        }
        self.cross_creases();
        let impact = self.impact();
        self.choose_supports();
        if let Some(mut event) = impact {
            (event.velocity_after, event.spin_after) =
                (self.body.twist.velocity, self.body.twist.spin);
            self.trace.events.push(event);
        }
        true
    }

    /// The active contacts that act together, with their places.
    pub(super) fn touching(&self) -> impl Iterator<Item = (usize, &ContactPoint)> + Clone {
        self.contacts
            .active()
            .iter()
            .enumerate()
            .filter(|(_, touch)| touch.gap <= self.view.tolerance)
    }

    /// Moves the ball out of what it overlaps. If false, it went far enough to meet something new.
    fn push_out(&mut self) -> bool {
        let active = self.contacts.active();
        if active.iter().all(|touch| touch.gap >= -EPSILON) {
            return true;
        }
        let limits: ArrayVec<Limit, MAX_LIMITS> =
            active.iter().map(|touch| Limit { normal: touch.normal, least: -touch.gap }).collect();
        // Where there is no room for it, it stays as it is.
        let Some((way_out, _)) = nearest_allowed(ZERO, &limits) else { return true };
        if way_out.norm() <= 2.0 * self.view.tolerance {
            self.nudge(way_out);
            return true;
        }
        // All that is not listed is a radius away, so this crosses nothing.
        self.body.position += capped(way_out, 0.5 * self.view.radius);
        false
    }

    /// Moves the ball over a seam. A flight of such steps is climbed at the cost of its speed.
    fn nudge(&mut self, by: Vec3) {
        self.body.position += by;
        self.contacts.shift(by);
        if self.contacts.active().iter().any(ContactPoint::moves) {
            return;
        }
        let lifted = max(self.body.memory.lifted - self.forces.weight.dot(&by), 0.0);
        let debt = max(lifted - self.forces.weight.norm() * self.view.tolerance, 0.0);
        self.body.memory.lifted = lifted - debt;
        if debt > 0.0 {
            let energy = self.forces.law.energy(self.body.twist);
            let kept = if energy > debt { (1.0 - debt / energy).sqrt() } else { 0.0 };
            self.body.set_velocity(self.body.twist * kept);
        }
    }

    /// The acceleration that brings the ball back to `touch` while it keeps to `others`.
    pub(super) fn returning(&self, touch: &ContactPoint, others: &Span, applied: Vec3) -> f64 {
        touch.following(self.body.twist.velocity) - others.free(touch.normal).dot(&applied)
    }

    /// Whether a hop from `touch` at `parting` stays under its hop height. Other contacts turn a
    /// hop aside, which makes it longer by the `cosine` between its way and the normal.
    pub(super) fn hop_is_low(
        &self,
        touch: &ContactPoint,
        parting: f64,
        returning: f64,
        cosine: f64,
    ) -> bool {
        let room =
            self.view.environment.surface(touch.surface).hop_height * cosine - max(touch.gap, 0.0);
        returning > 0.0 && parting * parting < 2.0 * returning * room
    }

    /// Takes the contacts that last, the calmest first, and lays the ball exactly on them.
    fn choose_supports(&mut self) {
        let mut span = Span::default();
        loop {
            let velocity = self.body.twist.velocity;
            let calm = |touch: &ContactPoint| touch.normal_velocity(velocity).abs();
            let next = (self.touching())
                .filter(|(index, touch)| {
                    !self.contacts.supports.contains(index) && self.lasts(touch, &span)
                })
                .reduce(|a, b| if calm(b.1) < calm(a.1) - LEVEL { b } else { a });
            let Some((index, &touch)) = next else { return };
            if let Some((way, cosine)) = span.towards(touch.normal) {
                let parting = touch.normal_velocity(velocity);
                if parting.abs() > LEVEL {
                    let velocity = velocity - way * (parting / cosine);
                    self.body.set_velocity(Twist { velocity, ..self.body.twist });
                }
                if touch.gap > EPSILON && touch.gap <= self.view.tolerance * cosine {
                    self.nudge(way * (-touch.gap / cosine));
                }
            }
            span.take(touch.normal);
            self.contacts.supports.push(index);
        }
    }

    fn lasts(&self, touch: &ContactPoint, others: &Span) -> bool {
        let parting = touch.normal_velocity(self.body.twist.velocity);
        let level = parting.abs() <= LEVEL;
        if level && touch.gap <= TOUCHING {
            return true;
        }
        others.towards(touch.normal).is_some_and(|(_, cosine)| {
            let goes_on = level
                && self.body.memory.held.iter().any(|held| held.dot(&touch.normal) > SAME_NORMAL);
            touch.gap <= self.view.tolerance * cosine
                && (goes_on
                    || self.hop_is_low(
                        touch,
                        parting,
                        self.returning(touch, others, self.free_acceleration()),
                        cosine,
                    ))
        })
    }
}
