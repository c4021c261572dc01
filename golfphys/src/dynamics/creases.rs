//! Facets that stand for a curved surface. The ball turns with them, and loses nothing by it. A
//! truly curved support is crossed in straight steps, so it is met in the same way.

use super::moment::Kept;
use super::{Body, Moment, Support};
use crate::base::math::{Vec3, across, direction_or, max, min};
use crate::base::tolerance::{LEVEL, SAME_NORMAL, TOUCHING};
use crate::collision::{ContactPoint, Contacts};
use crate::physics::response::Twist;
use crate::physics::surface::SurfaceProperties;

/// The ball runs along one face and on to another if it leaves or nears the first at no more than
/// this share of the speed at which it does the second.
const ALONG: f64 = 0.25;
/// The cosine of the turn by which a ball always follows a support that is truly curved, whatever
/// the smooth angle. It is a little more than one segment may turn.
pub(super) const ROUND_A_CURVE: f64 = 0.99;
/// A face steeper than 60° is a wall: the ball's weight does little to hold it there.
const WALL_LIKE: f64 = 0.5;

/// A ball's contacts, seen as the facets of curved surfaces.
pub(super) struct Creases<'a> {
    pub moment: &'a Moment<'a>,
    pub contacts: &'a Contacts,
}

impl Creases<'_> {
    /// Turns the ball on to the facets that it has come to, and says whether there were any.
    pub fn cross(&self, body: &mut Body) -> bool {
        let mut turned = false;
        for contact in self.contacts.active() {
            let parting = contact.normal_velocity(body.twist.velocity);
            if parting.abs() <= LEVEL {
                continue;
            }
            let from = if parting < 0.0 {
                self.concave_partner(body, contact, parting)
            } else {
                (self.lost_support(body, contact, parting))
                    .filter(|from| self.stays_down(body, contact, from.pending))
            };
            if let Some(from) = from {
                self.turn(body, contact, from);
                turned = true;
            }
        }
        turned
    }

    fn turn(&self, body: &mut Body, contact: &ContactPoint, from: Support) {
        let (moving, surface) = (contact.surface_motion(), self.moment.surface(contact.surface));
        let before = body.twist - moving;
        // A ball that has only cut the corner does not quite run along the face that it left.
        let heading = direction_or(before.velocity, from.normal);
        let normals = [direction_or(across(from.normal, heading), contact.normal), contact.normal];
        let after = self.moment.forces.law.turn(surface, before, normals, body.memory.hold);
        body.set_velocity(after + moving);
        let impulse = note_turn(self.moment, body, surface, before, normals);
        let supports = &mut body.memory.supports;
        supports.retain(|support| support.normal != from.normal);
        supports.truncate(2);
        supports.push(Support { normal: contact.normal, pending: from.pending + impulse });
    }

    fn smooth(&self) -> f64 {
        self.moment.view.derived.smooth_cosine
    }

    /// Whether the ball runs along a face with this `normal`, which is within `cosine` of `contact`.
    fn runs_along(
        body: &Body,
        normal: Vec3,
        contact: &ContactPoint,
        parting: f64,
        cosine: f64,
    ) -> bool {
        let relative = body.twist.velocity - contact.motion.velocity;
        normal.dot(&contact.normal) >= cosine
            && relative.dot(&normal).abs() <= ALONG * parting.abs()
    }

    /// A support that has just given way to `contact`.
    fn lost_support(&self, body: &Body, contact: &ContactPoint, parting: f64) -> Option<Support> {
        let is_crease = parting < 0.0 && contact.is_flat();
        let cosine = if is_crease { self.smooth() } else { min(self.smooth(), ROUND_A_CURVE) };
        body.memory.supports.iter().copied().find(|support| {
            let remains = |other: &ContactPoint| {
                other.part != contact.part && other.normal.dot(&support.normal) > SAME_NORMAL
            };
            Self::runs_along(body, support.normal, contact, parting, cosine)
                && !self.contacts.active().iter().any(remains)
        })
    }

    /// The facet from which the ball comes on to `contact` over a concave crease.
    fn concave_partner(
        &self,
        body: &Body,
        contact: &ContactPoint,
        parting: f64,
    ) -> Option<Support> {
        let (face, relative) = (contact.face_normal, body.twist.velocity - contact.motion.velocity);
        // The foot of a ramp may stand a little proud. The edge of a level step is no ramp.
        let ramp =
            face.dot(&contact.normal) >= self.smooth() && relative.dot(&face) <= ALONG * parting;
        let lost = self.lost_support(body, contact, parting);
        if !(contact.feature.is_face() || ramp) || (lost.is_none() && contact.gap > TOUCHING) {
            return None;
        }
        let fresh = |normal| Support { normal, pending: 0.0 };
        let mut under =
            body.memory.supports.iter().copied().chain(self.contacts.face_normals().map(fresh));
        lost.or_else(|| {
            under.find(|it| Self::runs_along(body, it.normal, contact, parting, self.smooth()))
        })
        .or_else(|| self.skimmed_face(body, contact, parting).map(fresh))
    }

    /// The facet that the ball last left, if it has only cut the corner to `contact`. It may have
    /// crossed a fold in a twisted loop, where the true curve would have held it on. Or it may have
    /// bounced along a round wall: on the true curve such hops die away, and on facets never.
    fn skimmed_face(&self, body: &Body, contact: &ContactPoint, parting: f64) -> Option<Vec3> {
        let (normal, level) = body.memory.last_face?;
        let relative = body.twist.velocity - contact.motion.velocity;
        let near = (normal.dot(&body.position) - level).abs() <= self.moment.view.radius;
        let onward = normal.dot(&contact.normal) >= self.smooth()
            && relative.dot(&normal) >= ALONG * parting;
        let curving = body.memory.hold > LEVEL || self.is_wall_like(normal);
        (contact.is_flat() && near && onward && curving).then_some(normal)
    }

    fn is_wall_like(&self, normal: Vec3) -> bool {
        -self.moment.weight.dot(&normal) <= WALL_LIKE * self.moment.weight.norm()
    }

    /// Whether the ball follows a convex crease or curve on to `contact`.
    fn stays_down(&self, body: &Body, contact: &ContactPoint, pending: f64) -> bool {
        if contact.is_flat() {
            return self.keeps_to(body, contact, contact.normal, pending);
        }
        let (velocity, applied) = (body.twist.velocity, self.moment.in_air(body));
        // The last segment's load may have paid for this turn already.
        pending >= 0.5 * contact.normal_velocity(velocity)
            || self.moment.returning(contact, velocity, &Kept::default(), applied) > 0.0
            || self.is_glued(body, contact, pending)
    }

    /// Whether `contact` is the edge of a convex crease that the ball keeps to.
    pub fn is_glued(&self, body: &Body, contact: &ContactPoint, pending: f64) -> bool {
        if contact.feature.is_face() {
            return false;
        }
        let along = contact.tangent_velocity(body.twist.velocity);
        let faces = self.contacts.faces_at(contact, &self.moment.view);
        let ahead = (faces.filter(|face| face.dot(&along) > LEVEL))
            .reduce(|a, b| if b.dot(&contact.normal) > a.dot(&contact.normal) { b } else { a });
        ahead.is_some_and(|face| {
            face.dot(&contact.normal) >= self.smooth()
                && self.keeps_to(body, contact, face, pending)
        })
    }

    /// Whether the ball's hop on to a `face` at `contact` would be too low to count, or whether the
    /// last concave crease holds it on.
    fn keeps_to(&self, body: &Body, contact: &ContactPoint, face: Vec3, pending: f64) -> bool {
        let (moment, velocity) = (self.moment, body.twist.velocity);
        let parting = (velocity - contact.motion.velocity).dot(&face);
        let returning = contact.following(velocity) + moment.surface(contact.surface).adhesion
            - moment.in_air(body).dot(&face);
        moment.hop_is_low(contact, parting + max(-pending, 0.0), returning, 1.0)
            || (self.clings_to(body, face)
                && self.is_wall_like(face)
                && parting <= body.memory.hold)
    }

    /// Whether the last concave crease still holds the ball on a face with this `normal`.
    pub fn clings_to(&self, body: &Body, normal: Vec3) -> bool {
        let memory = &body.memory;
        memory.hold > LEVEL
            && memory.last_face.is_some_and(|(last, _)| last.dot(&normal) >= self.smooth())
    }
}

/// Keeps what a turn between two normals leaves behind, and gives its impulse. That of a convex
/// turn is negative.
#[inline(always)]
pub(super) fn note_turn(
    moment: &Moment,
    body: &mut Body,
    surface: &SurfaceProperties,
    before: Twist,
    [from, to]: [Vec3; 2],
) -> f64 {
    let (impulse, memory) =
        (-2.0 * before.velocity.dot(&to) / (1.0 + from.dot(&to)), &mut body.memory);
    if impulse > 0.0 {
        memory.last_face = Some((to, to.dot(&body.position)));
        memory.hold = max(memory.hold, impulse);
        memory.grip = max(memory.grip, moment.forces.law.friction(surface) * impulse);
    } else {
        memory.hold = max(memory.hold + impulse, 0.0);
    }
    impulse
}
