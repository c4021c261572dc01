//! The impacts within an island.

use super::island::Island;
use crate::base::constants::{IMPACT_PASSES, MIN_IMPACT_SPEED, TOUCHING};
use crate::base::math::{Vec3, direction_or, min, sqrt};
use crate::collision::ContactPoint;
use crate::dynamics::impact::Outcome;
use crate::dynamics::pair::collide;
use crate::geometry::time_to_close;

impl Island<'_> {
    /// Resolves the impacts and the creases that are due within `lookahead`, one after another. Says
    /// whether there were any.
    pub(super) fn resolve_impacts(&mut self, lookahead: f64) -> bool {
        if self.is_row_closing() {
            self.work.members.iter_mut().for_each(|it| it.is_pinched = true);
            return false;
        }
        for pass in 0..IMPACT_PASSES {
            let mut has_any = false;
            for member in 0..self.members.len() {
                has_any |= self.strike_surfaces(member, lookahead);
            }
            // Passes run each way by turns, so that an impulse goes down a row in either direction.
            let count = self.work.pairs.len();
            for index in 0..count {
                has_any |= self
                    .strike_ball(if pass % 2 == 0 { index } else { count - 1 - index }, lookahead);
            }
            if !has_any {
                return pass > 0;
            }
        }
        true
    }

    /// Whether a driven part advances on balls that rattle faster than `ARC_RATE`. Their impacts would
    /// come ever faster until they jam, so the solve takes them as one press.
    fn is_row_closing(&self) -> bool {
        let advances = |it: &ContactPoint| {
            it.motion.velocity.dot(&it.normal) > MIN_IMPACT_SPEED && self.prop_of(it).is_none()
        };
        let members = 0..self.members.len();
        members.len() > 1
            && self.environment.index.has_motions()
            && members.clone().any(|it| !self.ball(it).has_arcs_left(self.now))
            && members.flat_map(|it| self.work.members[it].contacts.active()).any(advances)
    }

    #[inline(always)]
    fn strike_surfaces(&mut self, member: usize, lookahead: f64) -> bool {
        let work = &self.work.members[member];
        let is_coming = |it: &ContactPoint| {
            let approach = -it.normal_velocity(work.velocity);
            approach > MIN_IMPACT_SPEED
                && it.gap <= self.environment.derived.seam_tolerance + approach * lookahead
        };
        if !work.contacts.active().iter().any(is_coming) {
            return false;
        }
        let mut step = self.step_of(member);
        let has_turned = step.cross_concave_creases(lookahead);
        let outcome = step.resolve_impact(lookahead, true);
        let mut has_any = has_turned || outcome == Outcome::Resolved;
        if !self.props.is_empty() {
            for index in 0..self.work.members[member].contacts.active().len() {
                has_any |= self.strike_prop(member, index, lookahead);
            }
        }
        let (ball, work) =
            (&self.balls[self.members[member].slot].state, &mut self.work.members[member]);
        (work.position, work.velocity) = (ball.position, ball.twist.velocity);
        work.is_pinched |= outcome == Outcome::Pinched;
        has_any
    }

    #[inline(always)]
    fn strike_ball(&mut self, index: usize, lookahead: f64) -> bool {
        let pair = &self.work.pairs[index];
        let approach = self.pair_approach(pair);
        if !self.pair_would_bounce(pair, approach) || pair.gap > TOUCHING + approach * lookahead {
            return false;
        }
        let [a, b] = pair.members.map(|it| it as usize);
        let [first, second] = [&self.work.members[a], &self.work.members[b]];
        let (offset, velocity) =
            (first.position - second.position, first.velocity - second.velocity);
        let normal = if pair.gap > 0.0 {
            normal_at_touch(offset, velocity, pair.gap)
        } else {
            Some(pair.normal)
        };
        let Some(normal) = normal else { return false };
        let [first, second] = self.balls.pair_mut([a, b].map(|it| self.members[it].slot));
        collide(
            [&mut first.state, &mut second.state],
            normal,
            self.environment.settings.model,
            self.events,
        );
        (self.work.members[a].velocity, self.work.members[b].velocity) =
            (first.state.twist.velocity, second.state.twist.velocity);
        true
    }

    /// Whether a contact that the ball may reach within `length` is an impact or a crease, which the
    /// velocity solve must not stop it at.
    #[inline(always)]
    pub(super) fn is_impact_ahead(&mut self, member: usize, index: usize, length: f64) -> bool {
        let work = &self.work.members[member];
        let contact = &work.contacts.active()[index];
        let approach = -contact.normal_velocity(work.velocity);
        if approach <= MIN_IMPACT_SPEED
            || contact.gap > 2.0 * (approach + work.applied.abs().sum() * length) * length
        {
            return false;
        }
        let step = self.step_of(member);
        let contact = &step.contacts.active()[index];
        step.would_bounce(contact)
            || (!step.context.is_prop(contact)
                && step.face_before_concave_crease(contact, f64::INFINITY).is_some())
    }

    /// How long it is until the next impact or crease, if that is less than `length`.
    pub(super) fn time_to_next_impact(&mut self, length: f64) -> Option<f64> {
        let mut first = length;
        for member in 0..self.members.len() {
            for index in 0..self.work.members[member].contacts.active().len() {
                let (ball, contact) =
                    (self.ball(member), &self.work.members[member].contacts.active()[index]);
                let (rate, gain) = (
                    contact.normal_velocity(ball.twist.velocity),
                    (ball.acceleration - contact.acceleration).dot(&contact.normal),
                );
                if let Some(wait) = (contact.gap > TOUCHING)
                    .then(|| time_to_close(contact.gap, rate, gain, first))
                    .flatten()
                    && self.is_impact_ahead(member, index, length)
                {
                    first = wait;
                }
            }
        }
        for pair in self.work.pairs.iter().filter(|pair| pair.gap > TOUCHING) {
            let ([a, b], approach) = (
                pair.members.map(|it| self.ball(it as usize).acceleration),
                self.pair_approach(pair),
            );
            if self.pair_would_bounce(pair, approach) {
                first = time_to_close(pair.gap, -approach, (a - b).dot(&pair.normal), first)
                    .map_or(first, |wait| min(wait, first));
            }
        }
        (first < length).then_some(first)
    }
}

/// The normal with which two balls will touch if they go straight on, unless they miss each other.
fn normal_at_touch(offset: Vec3, velocity: Vec3, gap: f64) -> Option<Vec3> {
    let (closing, speed_squared) = (-offset.dot(&velocity), velocity.norm_squared());
    let discriminant = closing * closing - speed_squared * gap * (2.0 * offset.norm() - gap);
    (discriminant > 0.0).then(|| {
        direction_or(
            offset + velocity * ((closing - sqrt(discriminant)) / speed_squared),
            Vec3::y(),
        )
    })
}
