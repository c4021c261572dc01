//! A *crease* is an edge at which two facets meet within the smooth angle, and so stand for a curved
//! surface. A ball turns there with no impact. The turn costs no energy, though friction in it does.
//!
//! The turn is a normal impulse, which friction and rolling resistance act under. Where the new facet
//! cannot keep the ball on it and rolling, as at the top of a loop, that impulse is kept in
//! `crease_impulse` and spread along the facet, as a true curve would spread it.

use super::{BallStep, Support};
use crate::base::constants::{
    CREASE_CROSSING_SPEED, FOLLOWED_TURN_COSINE, MIN_IMPACT_SPEED, NORMAL_SPEED_EPSILON,
    RUNNING_ALONG, SAME_NORMAL, SHORT_ARC_WHEN_ACCELERATED, SLIP_EPSILON,
};
use crate::base::math::{Vec3, across, direction_or, max, min};
use crate::collision::ContactPoint;
use crate::physics::response::{SLIP_MOBILITY, hop_is_low};

/// A facet is given this many times the load that just keeps a ball rolling, so that a small change
/// of the forces along it starts no slip.
const LOAD_ALLOWANCE: f64 = 1.05;

impl BallStep<'_> {
    /// Turns a ball that follows arcs on to the facets that it has come to. Says whether it did.
    pub(super) fn cross_creases(&mut self) -> bool {
        let mut has_turned = false;
        for index in 0..self.contacts.active().len() {
            let contact = &self.contacts.active()[index];
            let parting = contact.normal_velocity(self.ball.twist.velocity);
            let from = match parting {
                _ if parting < -NORMAL_SPEED_EPSILON => {
                    self.face_before_concave_crease(contact, 0.0)
                }
                _ if parting >= NORMAL_SPEED_EPSILON => {
                    self.lost_support(contact).filter(|_| self.follows_convex_turn(contact))
                }
                _ => None,
            };
            if let Some(from) = from {
                self.turn(index, from);
                if self.ball.crease_impulse > 0.0
                    && self.missing_load(&self.contacts.active()[index]) <= 0.0
                {
                    self.spend_crease_impulse(index);
                }
                has_turned = true;
            }
        }
        has_turned
    }

    /// The same in the solver, for the concave creases that are due within `lookahead`. The solver
    /// plays a convex one as the hop that it is.
    pub(super) fn cross_concave_creases(&mut self, lookahead: f64) -> bool {
        let mut has_turned = false;
        for index in 0..self.contacts.active().len() {
            let contact = &self.contacts.active()[index];
            if contact.normal_velocity(self.ball.twist.velocity) < -NORMAL_SPEED_EPSILON
                && !self.context.is_prop(contact)
                && let Some(from) = self.face_before_concave_crease(contact, lookahead)
            {
                let lift = contact.normal * max(-contact.gap, 0.0);
                self.turn(index, from);
                self.move_with_same_energy(lift, index);
                self.spend_crease_impulse(index);
                has_turned = true;
            }
        }
        has_turned
    }

    /// Moves the ball a little, on to the contact at `index`, and takes the work of that from its
    /// motion. Otherwise each seam and crease would add energy or take it.
    pub(super) fn move_with_same_energy(&mut self, by: Vec3, index: usize) {
        let (contact, law) = (&self.contacts.active()[index], self.context.law());
        let (work, surface) =
            ((self.context.weight - contact.acceleration).dot(&by), contact.surface_motion());
        let relative = self.ball.twist - surface;
        if work != 0.0 {
            self.ball.set_twist(surface + law.with_energy(relative, law.energy(relative) + work));
        }
        self.shift(by);
    }

    pub(super) fn shift(&mut self, by: Vec3) {
        self.ball.position += by;
        self.contacts.shift(by);
    }

    /// Turns the ball from a facet with the normal `from` on to the contact at `index`.
    fn turn(&mut self, index: usize, from: Vec3) {
        let (contact, law) = (&self.contacts.active()[index], self.context.law());
        let (moving, surface, to) =
            (contact.surface_motion(), self.context.surface(contact.surface), contact.normal);
        let mut before = self.ball.twist - moving;
        // A ball that has only cut the corner does not quite run along the face that it left.
        let from_normal = direction_or(across(from, direction_or(before.velocity, from)), to);
        // It is 2·v·tan(θ/2) for a turn by θ, and is positive if that is concave.
        let mut impulse = -2.0 * before.velocity.dot(&to) / (1.0 + from_normal.dot(&to));
        // Friction first stops a slip that it can, so that the rest of the turn is a rolling one.
        let (grip, slip) =
            (SLIP_MOBILITY * law.friction(surface), law.slip(before, from_normal).norm());
        if law.spins && slip > SLIP_EPSILON && slip < grip * impulse {
            before = law.under_impulse(surface, before, from_normal, slip / grip);
            impulse -= slip / grip;
        }
        let (unspent, ball) = (max(self.ball.crease_impulse, 0.0), &mut *self.ball);
        // Beside the turn's own impulse, friction may draw on the weight for as long as a short arc.
        let pressing =
            unspent + max(-self.context.weight.dot(&to), 0.0) * SHORT_ARC_WHEN_ACCELERATED;
        let mut after = law.turn(surface, before, [from_normal, to], pressing);
        if impulse > 0.0 {
            // What the last facet has not used of its impulse does not pile up.
            after = law.under_impulse(surface, after, to, unspent);
            ball.crease_impulse -= unspent;
            ball.last_facet = Some((to, to.dot(&ball.position)));
        }
        ball.crease_impulse += impulse;
        ball.set_twist(after + moving);
        match ball.supports.iter_mut().find(|support| support.normal == from) {
            Some(support) => support.normal = to,
            None => ball.supports.push(Support::unloaded(to)),
        }
    }

    /// Lets friction and rolling resistance act at once under a positive `crease_impulse`.
    pub(super) fn spend_crease_impulse(&mut self, index: usize) {
        let (contact, impulse) =
            (&self.contacts.active()[index], core::mem::take(&mut self.ball.crease_impulse));
        let (moving, surface) = (contact.surface_motion(), self.context.surface(contact.surface));
        let after = self.context.law().under_impulse(
            surface,
            self.ball.twist - moving,
            contact.normal,
            impulse,
        );
        self.ball.set_twist(after + moving);
    }

    /// How much more load the ball needs to stay on `contact` and to go on rolling, in m/s².
    pub(super) fn missing_load(&self, contact: &ContactPoint) -> f64 {
        let (context, twist, law) = (&self.context, self.ball.twist, self.context.law());
        let grip = SLIP_MOBILITY * law.friction(context.surface(contact.surface));
        let rolls = law.spins
            && grip > 0.0
            && law.slip(twist - contact.surface_motion(), contact.normal).norm_squared()
                <= MIN_IMPACT_SPEED * MIN_IMPACT_SPEED;
        let pull = across(context.weight - contact.acceleration, contact.normal);
        let needed = if rolls { LOAD_ALLOWANCE * pull.norm() / grip } else { 0.0 };
        needed - context.closing_acceleration(contact, twist.velocity, context.weight)
    }

    fn smooth_cosine(&self) -> f64 {
        self.context.view.environment.derived.smooth_cosine
    }

    /// Whether `normal` is within `cosine` of that of `contact`, and the ball moves nearly parallel to
    /// a face that has it.
    fn runs_along(&self, normal: Vec3, contact: &ContactPoint, cosine: f64) -> bool {
        let relative = self.ball.twist.velocity - contact.motion.velocity;
        normal.dot(&contact.normal) >= cosine
            && relative.dot(&normal).abs() <= RUNNING_ALONG * relative.dot(&contact.normal).abs()
    }

    /// The normal of a support that the ball no longer touches, if `contact` takes its place.
    fn lost_support(&self, contact: &ContactPoint) -> Option<Vec3> {
        let is_concave_crease =
            contact.is_flat() && contact.normal_velocity(self.ball.twist.velocity) < 0.0;
        let cosine = if is_concave_crease {
            self.smooth_cosine()
        } else {
            min(self.smooth_cosine(), FOLLOWED_TURN_COSINE)
        };
        let tolerance = self.context.view.tolerance;
        let remains = |normal: Vec3| {
            let is_same = |it: &ContactPoint| {
                it.part != contact.part
                    && it.gap <= tolerance
                    && it.normal.dot(&normal) > SAME_NORMAL
            };
            self.contacts.active().iter().any(is_same)
        };
        let mut normals = self.ball.supports.iter().map(|support| support.normal);
        normals.find(|&it| {
            contact.gap <= tolerance && self.runs_along(it, contact, cosine) && !remains(it)
        })
    }

    /// The normal of the facet from which the ball comes on to `contact` over a concave crease, if
    /// it gets there within `lookahead`.
    pub(super) fn face_before_concave_crease(
        &self,
        contact: &ContactPoint,
        lookahead: f64,
    ) -> Option<Vec3> {
        let (face, relative) =
            (contact.face_normal, self.ball.twist.velocity - contact.motion.velocity);
        let approach = -relative.dot(&contact.normal);
        // The foot of a ramp may stand a little proud. The edge of a level step is no ramp.
        let is_ramp = face.dot(&contact.normal) >= self.smooth_cosine()
            && -relative.dot(&face) >= RUNNING_ALONG * approach;
        if !(contact.feature.is_face() || is_ramp) {
            return None;
        }
        self.lost_support(contact).or_else(|| {
            if approach < CREASE_CROSSING_SPEED || !self.is_due(contact, lookahead) {
                return None;
            }
            let supports = self.ball.supports.iter().map(|support| support.normal);
            let mut under = supports.chain(self.contacts.face_normals(self.context.view.tolerance));
            under
                .find(|&it| self.runs_along(it, contact, self.smooth_cosine()))
                .or_else(|| self.skimmed_face(contact, approach))
        })
    }

    /// The facet that the ball last left, if it has only cut the corner to `contact`. It may have
    /// crossed a fold in a twisted loop, where the true curve would have held it on. Or it may have
    /// bounced along a round wall: on the true curve such hops die away, and on facets never.
    fn skimmed_face(&self, contact: &ContactPoint, approach: f64) -> Option<Vec3> {
        let (normal, level) = self.ball.last_facet?;
        let relative = self.ball.twist.velocity - contact.motion.velocity;
        let is_near = (normal.dot(&self.ball.position) - level).abs() <= self.context.view.radius;
        let goes_on = normal.dot(&contact.normal) >= self.smooth_cosine()
            && relative.dot(&normal) >= -RUNNING_ALONG * approach;
        (contact.is_flat() && is_near && goes_on).then_some(normal)
    }

    /// Whether the ball follows a convex crease or curve on to `contact`, and does not fly.
    fn follows_convex_turn(&self, contact: &ContactPoint) -> bool {
        if contact.is_flat() {
            return self.stays_down(contact, contact.normal);
        }
        self.context.closing_acceleration(contact, self.ball.twist.velocity, self.context.weight)
            > 0.0
            || self.is_on_smooth_edge(contact)
    }

    /// Whether `contact` is the edge of a convex crease over which the ball stays down. The edge's
    /// own curve then takes no load off the ball, since the facets stand for a wider one.
    pub(super) fn is_on_smooth_edge(&self, contact: &ContactPoint) -> bool {
        if contact.feature.is_face() {
            return false;
        }
        let along = contact.tangent_velocity(self.ball.twist.velocity);
        let faces_ahead = self
            .contacts
            .faces_at(contact, &self.context.view)
            .filter(|face| face.dot(&along) > NORMAL_SPEED_EPSILON);
        let next = faces_ahead
            .reduce(|a, b| if b.dot(&contact.normal) > a.dot(&contact.normal) { b } else { a });
        next.is_some_and(|face| {
            face.dot(&contact.normal) >= self.smooth_cosine() && self.stays_down(contact, face)
        })
    }

    /// Whether the ball's hop on to a `face` at `contact` would be too low to count. The impulse of
    /// a concave crease just before holds it down, and that of a convex one adds to the hop.
    fn stays_down(&self, contact: &ContactPoint, face: Vec3) -> bool {
        let (context, surface) = (&self.context, self.context.surface(contact.surface));
        let parting = (self.ball.twist.velocity - contact.motion.velocity).dot(&face)
            - self.ball.crease_impulse;
        let closing = surface.adhesion + (contact.acceleration - context.weight).dot(&face);
        parting <= 0.0 || hop_is_low(parting, closing, surface.hop_height - max(contact.gap, 0.0))
    }
}
