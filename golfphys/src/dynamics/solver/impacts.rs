//! The impacts within an island, and the impact of one ball on several contacts at once.

use arrayvec::ArrayVec;

use super::constraint::{Constraint, Other, SolverBody, System};
use super::island::Island;
use crate::base::constants::{IMPACT_PASSES, ITERATION_BUDGET, NORMAL_SPEED_EPSILON, TOUCHING};
use crate::base::math::{Vec3, direction_or, min, sqrt};
use crate::collision::ContactPoint;
use crate::dynamics::Context;
use crate::dynamics::impact::{Outcome, velocity_limit};
use crate::dynamics::pair::collide;
use crate::geometry::{MAX_HALF_SPACES, project_into, time_to_close};
use crate::physics::response::Twist;

impl Island<'_> {
    /// Resolves the impacts and the creases that are due within `lookahead`, one after another. Says
    /// whether there were any.
    pub(super) fn resolve_impacts(&mut self, lookahead: f64) -> bool {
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

    #[inline(always)]
    fn strike_surfaces(&mut self, member: usize, lookahead: f64) -> bool {
        let work = &self.work.members[member];
        if !work
            .contacts
            .active()
            .iter()
            .any(|it| it.normal_velocity(work.velocity) < -NORMAL_SPEED_EPSILON)
        {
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
        if pair.gap > TOUCHING + approach * lookahead || !self.pair_would_bounce(pair, approach) {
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
        if approach <= crate::base::constants::MIN_IMPACT_SPEED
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

/// The impact of a ball on all these contacts, by Poisson's rule: first the approach is stopped, and
/// then each contact gives back its restitution's share of the impulse that this took. `None` if
/// the contacts leave the ball no velocity.
pub(in crate::dynamics) fn impact_on_several(
    context: &Context,
    before: Twist,
    contacts: &[&ContactPoint],
    is_inelastic: bool,
) -> Option<Twist> {
    let (law, limits) = (
        context.law(),
        ArrayVec::<_, MAX_HALF_SPACES>::from_iter(contacts.iter().map(|it| velocity_limit(it))),
    );
    let iterations = ITERATION_BUDGET / contacts.len();
    // Gives the motion after a solve, and each contact's normal impulse.
    let solve = |twist: Twist, earlier: [f64; MAX_HALF_SPACES], has_friction: bool| {
        // The exact solution without friction is the warm start, since an iteration would creep in a wedge.
        let (_, mut impulses) = project_into(twist.velocity, &limits)?;
        let mut bodies = [SolverBody::new(law, twist, 1.0)];
        let constraint = |(index, contact): (usize, &&ContactPoint)| {
            let mut it = Constraint::new(0, Other::Surface, contact.normal, &bodies, &[]);
            it.set_surface_motion(contact.surface_motion(), law);
            (it.least_velocity, it.normal_impulse, it.earlier_impulse) =
                (limits[index].least, impulses[index], earlier[index]);
            it.friction =
                if has_friction { law.friction(context.surface(contact.surface)) } else { 0.0 };
            it
        };
        let mut constraints =
            ArrayVec::<_, MAX_HALF_SPACES>::from_iter(contacts.iter().enumerate().map(constraint));
        let mut system =
            System { bodies: &mut bodies, joints: &mut [], constraints: &mut constraints };
        system.warm_start();
        system.solve_velocities(iterations);
        impulses
            .iter_mut()
            .zip(&constraints)
            .for_each(|(impulse, it)| *impulse = it.normal_impulse);
        let after = bodies[0].twist(law.radius);
        Some((Twist { velocity: project_into(after.velocity, &limits)?.0, ..after }, impulses))
    };
    let (mut after, mut impulses) = solve(before, [0.0; MAX_HALF_SPACES], true)?;
    if !is_inelastic {
        for (impulse, contact) in impulses.iter_mut().zip(contacts) {
            let approach = -contact.normal_velocity(before.velocity);
            *impulse *= law.restitution(context.surface(contact.surface), contact.normal, approach);
            after.velocity += contact.normal * *impulse;
        }
        // The classic model's friction comes from the depth reached, so from the first phase alone.
        after = solve(after, impulses, law.spins)?.0;
    }
    // With friction, or unequal restitution, Poisson's rule can add energy. Surfaces that move at odds
    // with each other may really do so.
    let frame = contacts[0].surface_motion();
    let (budget, is_passive) =
        (law.energy(before - frame), contacts.iter().all(|it| it.surface_motion() == frame));
    Some(if is_passive && law.energy(after - frame) > budget {
        frame + law.with_energy(after - frame, budget)
    } else {
        after
    })
}
