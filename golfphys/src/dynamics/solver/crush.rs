//! The one crush test.

use super::constraint::Other;
use super::island::{Island, MemberWork, Origin};
use crate::base::constants::{
    ALLOWED_OVERLAP, CRUSH_TIME, EPSILON, NORMAL_SPEED_EPSILON, SLIP_EPSILON,
};
use crate::base::math::{ZERO, across, direction_or, max};
use crate::collision::ContactPoint;
use crate::environment::event::{Event, EventKind};
use crate::physics::response::Twist;

impl Island<'_> {
    /// A ball is crushed if the solve would take it past its pinch's speed limit, or lets a driven part
    /// go further into it. That part then passes through it. Says whether it does, so that the substep must be
    /// solved again.
    pub(super) fn detect_crush(&mut self, length: f64) -> bool {
        if !self.environment.index.has_motions() {
            return false;
        }
        let (mut part_speed, mut hardest) = (0.0, None::<(f64, usize)>);
        for (index, it) in self.work.constraints.iter().enumerate() {
            if let Some(contact) =
                self.driven_contact(index).filter(|_| it.normal_impulse > 0.0 || it.push > 0.0)
            {
                part_speed = max(
                    part_speed,
                    max(
                        contact.motion.velocity.norm(),
                        (contact.motion.velocity + contact.acceleration * length).norm(),
                    ),
                );
                let work = it.normal_impulse * it.least_velocity;
                if work > 0.0 && hardest.is_none_or(|(most, _)| work > most) {
                    hardest = Some((work, index));
                }
            }
        }
        if part_speed == 0.0 {
            return false;
        }
        let (mut limit, mut fastest) = (0.0, 0.0);
        for member in 0..self.members.len() {
            let MemberWork { applied, velocity, .. } = self.work.members[member];
            // What a fall adds within the substep is the ball's own. One that is past its limit already, as
            // after another's impact, has no margin, and so needs the part across its way too.
            let fall = max(applied.dot(&direction_or(velocity, ZERO)), 0.0) * length;
            let whole_fall = max((velocity + applied * length).norm() - velocity.norm(), 0.0);
            let step = self.step_of(member);
            step.ball.pinch = step.pinch_by(part_speed);
            let speed = step.context.law().speed(step.ball.twist);
            (limit, fastest) = (
                max(
                    limit,
                    max(step.ball.pinch.speed_limit() + fall, speed + whole_fall + SLIP_EPSILON),
                ),
                max(fastest, step.ball.pinch.own_speed),
            );
        }
        let is_fired = self.work.bodies.iter().any(|body| body.velocity.norm() > limit);
        let mut crushed = hardest.filter(|_| is_fired).map(|(_, index)| index);
        for index in 0..self.work.constraints.len() {
            let Some(&contact) = self.driven_contact(index) else { continue };
            let constraint = self.work.constraints[index];
            let overlap = self.work.system().overlap(&constraint);
            // Balls that tumble leave more of a solve undone, so their own speed raises the threshold.
            let is_deep = overlap
                > max(CRUSH_TIME * (contact.motion.velocity.norm() + fastest), ALLOWED_OVERLAP);
            if is_deep && overlap > EPSILON - contact.gap {
                // A part that does not advance is only what another presses the ball into.
                let advances = contact.motion.velocity.dot(&contact.normal) > NORMAL_SPEED_EPSILON;
                crushed =
                    crushed.or(if advances { Some(index) } else { hardest.map(|(_, it)| it) });
            }
        }
        crushed.filter(|_| self.touches_two_bodies()).map(|it| self.mark_crushed(it)).is_some()
    }

    /// Whether its balls have contacts with more than one of the course and the obstacles. One rigid body
    /// cannot close on itself, so an overlap with it is only what the solve has left undone.
    fn touches_two_bodies(&self) -> bool {
        let members = &self.work.members[..self.members.len()];
        let mut bodies = members.iter().flat_map(|it| it.contacts.active()).map(|it| it.obstacle);
        bodies.next().is_some_and(|first| bodies.any(|other| other != first))
    }

    /// The contact of a constraint, if it is with a driven part that moves.
    fn driven_contact(&self, constraint: usize) -> Option<&ContactPoint> {
        let (it, Origin::Contact(index)) =
            (&self.work.constraints[constraint], self.work.origins[constraint])
        else {
            return None;
        };
        let contact = &self.work.members[it.ball as usize].contacts.active()[index as usize];
        let is_prop = |id| self.environment.obstacles.get(id).is_ok_and(|it| it.prop.is_some());
        (matches!(it.other, Other::Surface)
            && contact.moves()
            && !contact.obstacle.is_some_and(is_prop))
        .then_some(contact)
    }

    fn mark_crushed(&mut self, constraint: usize) {
        let Some(&contact) = self.driven_contact(constraint) else { return };
        let member = self.work.constraints[constraint].ball as usize;
        let step = self.step_of(member);
        let ball = step.ball;
        let before = ball.twist;
        // It keeps nothing of what the pinch has given it.
        let (law, along) = (
            step.context.law(),
            Twist { velocity: across(before.velocity, contact.normal), ..before },
        );
        let own_speed = ball.pinch.own_speed;
        ball.set_twist(if law.speed(along) > own_speed {
            along * (own_speed / law.speed(along))
        } else {
            along
        });
        ball.ignored.extend(contact.obstacle);
        let (approach_speed, event) = (
            contact.motion.velocity.dot(&contact.normal),
            step.context.event_at(ball, EventKind::Crushed, &contact),
        );
        step.events.push(Event { approach_speed, velocity_before: before.velocity, ..event });
        self.work.members[member].velocity = self.ball(member).twist.velocity;
        // The forces of the pinch would fire the balls that it has let go.
        self.work.pairs.iter_mut().for_each(|pair| pair.normal_force = 0.0);
        for member in self.members {
            self.balls[member.slot].state.supports.clear();
        }
    }
}
