//! Facets that stand for a curved surface. The ball turns with them, and loses nothing by it.

use super::Stepper;
use super::settle::{LEVEL, SAME_NORMAL};
use crate::base::math::{Vec3, across, direction_or, max, min};
use crate::collision::{ContactPoint, TOUCHING};
use crate::physics::response::Span;

/// The ball runs along one face and on to another if it leaves or nears the first at no more than
/// this share of the speed at which it does the second.
const ALONG: f64 = 0.25;
/// The cosine of the turn by which a ball always follows its support round an edge, whatever the
/// smooth angle. It is a little more than one segment may turn.
const ROUND_AN_EDGE: f64 = 0.99;
/// A face steeper than 60° is a wall: the ball's weight does little to hold it there.
const WALL_LIKE: f64 = 0.5;
/// A hold below this is used up, in m/s.
const SPENT: f64 = 1.0e-9;

impl Stepper<'_> {
    pub(super) fn cross_creases(&mut self) {
        for index in 0..self.contacts.active().len() {
            let touch = self.contacts.all[index];
            let parting = touch.normal_velocity(self.body.twist.velocity);
            if touch.gap > self.view.tolerance || parting.abs() <= LEVEL {
                continue;
            }
            if parting < 0.0 {
                if let Some(from) = self.concave_partner(&touch, parting) {
                    self.turn_into(&touch, from);
                }
            } else if let Some(from) =
                self.lost_support(&touch, parting, min(self.smooth(), ROUND_AN_EDGE))
                && self.stays_down(&touch, parting)
            {
                self.turn(&touch, from);
            }
        }
    }

    #[inline(always)]
    fn smooth(&self) -> f64 {
        self.view.derived.smooth_cosine
    }

    /// Whether the ball runs along a face with this `normal`, which is within `cosine` of `touch`.
    fn runs_along(&self, normal: Vec3, touch: &ContactPoint, parting: f64, cosine: f64) -> bool {
        let relative = self.body.twist.velocity - touch.surface_motion.velocity;
        normal.dot(&touch.normal) >= cosine && relative.dot(&normal).abs() <= ALONG * parting.abs()
    }

    /// The normal of a support that has just given way to `touch`.
    fn lost_support(&self, touch: &ContactPoint, parting: f64, cosine: f64) -> Option<Vec3> {
        self.body.memory.held.iter().copied().find(|&held| {
            self.runs_along(held, touch, parting, cosine)
                && self.touching().all(|(_, other)| other.normal.dot(&held) <= SAME_NORMAL)
        })
    }

    /// The normal of the facet from which the ball comes on to `touch` over a concave crease.
    fn concave_partner(&self, touch: &ContactPoint, parting: f64) -> Option<Vec3> {
        let face = touch.face_normal;
        let relative = self.body.twist.velocity - touch.surface_motion.velocity;
        // The foot of a ramp may stand a little proud. The edge of a level step is no ramp.
        let ramp =
            face.dot(&touch.normal) >= self.smooth() && relative.dot(&face) <= ALONG * parting;
        let lost = self.lost_support(touch, parting, self.smooth());
        if !(touch.feature.is_face() || ramp) || (lost.is_none() && touch.gap > TOUCHING) {
            return None;
        }
        let beside = self
            .contacts
            .all
            .iter()
            .filter(|other| other.feature.is_face())
            .map(|other| other.normal);
        let mut sustained = self.body.memory.held.iter().copied().chain(beside);
        lost.or_else(|| {
            sustained.find(|&normal| self.runs_along(normal, touch, parting, self.smooth()))
        })
        .or_else(|| self.skimmed_face(touch, relative, parting))
    }

    /// The facet that the ball last left, if it has only cut the corner to `touch`. It may have
    /// crossed a fold in a twisted loop, where the true curve would have held it on. Or it may have
    /// bounced along a round wall: on the true curve such hops die away, and on facets never.
    fn skimmed_face(&self, touch: &ContactPoint, relative: Vec3, parting: f64) -> Option<Vec3> {
        let (normal, level) = self.body.memory.last_face?;
        let near = (normal.dot(&self.body.position) - level).abs() <= self.view.radius;
        let onward =
            normal.dot(&touch.normal) >= self.smooth() && relative.dot(&normal) >= ALONG * parting;
        let curving = self.body.memory.hold > SPENT || self.is_wall_like(normal);
        (near && onward && curving).then_some(normal)
    }

    fn is_wall_like(&self, normal: Vec3) -> bool {
        -self.forces.weight.dot(&normal) <= WALL_LIKE * self.forces.weight.norm()
    }

    /// Turns the ball's motion from along the face `from` to along `touch`, and gives the impulse.
    fn turn(&mut self, touch: &ContactPoint, from: Vec3) -> f64 {
        let before = self.body.twist - touch.surface_motion;
        let heading = direction_or(before.velocity, from);
        let after = before.turned(direction_or(across(from, heading), touch.normal), touch.normal);
        self.body.set_velocity(after + touch.surface_motion);
        let held = &mut self.body.memory.held;
        held.retain(|held| *held != from);
        held.truncate(2);
        held.push(touch.normal);
        (after.velocity - before.velocity).norm()
    }

    /// A concave turn, which counts as a normal impulse.
    fn turn_into(&mut self, touch: &ContactPoint, from: Vec3) {
        let impulse = self.turn(touch, from);
        let surface = self.view.environment.surface(touch.surface);
        let (after, unspent) = self.forces.law.rub_by(
            surface,
            self.body.twist - touch.surface_motion,
            touch.normal,
            impulse,
        );
        self.body.set_velocity(after + touch.surface_motion);
        self.remember_face(touch);
        let memory = &mut self.body.memory;
        memory.hold = max(memory.hold, impulse);
        memory.grip = max(memory.grip, surface.friction * impulse * unspent);
    }

    pub(super) fn remember_face(&mut self, touch: &ContactPoint) {
        self.body.memory.last_face = Some((touch.normal, touch.normal.dot(&self.body.position)));
    }

    /// Whether the ball follows a convex crease on to `touch`. That may use up some of its hold.
    fn stays_down(&mut self, touch: &ContactPoint, parting: f64) -> bool {
        let returning = || self.returning(touch, &Span::default(), self.free_acceleration());
        if self.is_glued(touch) || self.hop_is_low(touch, parting, returning(), 1.0) {
            return true;
        }
        let held = self.clings_to(touch)
            && self.is_wall_like(touch.normal)
            && parting <= self.body.memory.hold;
        if held {
            self.body.memory.hold -= parting;
        }
        held
    }

    /// The normal of the next face that a ball which rounds an edge or a vertex comes to.
    pub(super) fn face_ahead(&self, touch: &ContactPoint) -> Option<Vec3> {
        let along = across(self.body.twist.velocity - touch.surface_motion.velocity, touch.normal);
        let normals = self.contacts.faces_at(touch, &self.view).map(|face| face.face_normal);
        (normals.filter(|normal| normal.dot(&along) > LEVEL))
            .reduce(|a, b| if b.dot(&touch.normal) > a.dot(&touch.normal) { b } else { a })
    }

    fn smooth_face_ahead(&self, touch: &ContactPoint) -> Option<Vec3> {
        self.face_ahead(touch).filter(|face| face.dot(&touch.normal) >= self.smooth())
    }

    /// Whether `touch` is a convex crease over which the hop would be too low to count.
    pub(super) fn is_glued(&self, touch: &ContactPoint) -> bool {
        !touch.feature.is_face()
            && self.smooth_face_ahead(touch).is_some_and(|face| {
                let along =
                    across(self.body.twist.velocity - touch.surface_motion.velocity, touch.normal);
                self.hop_is_low(touch, along.dot(&face), -self.forces.weight.dot(&face), 1.0)
            })
    }

    /// Whether the last concave crease still holds the ball on a face with this `normal`.
    #[inline(always)]
    pub(super) fn clings_to_face(&self, normal: Vec3) -> bool {
        let memory = &self.body.memory;
        memory.hold > SPENT
            && matches!(memory.last_face, Some((last, _)) if last.dot(&normal) >= self.smooth())
    }

    /// The same for any `touch`.
    #[inline]
    pub(super) fn clings_to(&self, touch: &ContactPoint) -> bool {
        self.clings_to_face(touch.normal)
            && (touch.feature.is_face()
                || (self.is_wall_like(touch.normal) && self.smooth_face_ahead(touch).is_some()))
    }
}
