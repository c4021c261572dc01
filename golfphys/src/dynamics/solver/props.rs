//! Props in the solver: their impacts, their joints, and how they move.

use alloc::sync::Arc;

use super::constraint::Other;
use super::island::{Island, Origin};
use super::joints::{JacobianColumn, SolverJoint};
use crate::base::math::{UP, Vec3, ZERO, across, clamp, max};
use crate::base::slots::Id;
use crate::collision::ContactPoint;
use crate::dynamics::impact::impact_event;
use crate::environment::event::EventKind;
use crate::environment::mechanism::Mechanism;
use crate::environment::mirror::Mirror;
use crate::environment::prop::{PropImpulse, PropState};
use crate::environment::prop_body::PropKind;
use crate::physics::ball::INERTIA;
use crate::physics::response::{ContactLaw, Twist};

impl Island<'_> {
    /// The place among the island's props of the one that a contact is with.
    pub(super) fn prop_of(&self, contact: &ContactPoint) -> Option<usize> {
        self.props.binary_search(&contact.obstacle?.index()).ok()
    }

    /// The ball takes a share of the impulse that a fixed surface would give it. That share is exact
    /// without friction, and with friction it never adds energy.
    pub(super) fn strike_prop(&mut self, member: usize, index: usize, lookahead: f64) -> bool {
        let contact = self.work.members[member].contacts.active()[index];
        let Some(place) = self.prop_of(&contact) else { return false };
        let (mut prop, slot, now) = (self.work.props[place], self.props[place], self.now);
        let step = self.step_of(member);
        if !(step.is_due(&contact, lookahead) && step.would_bounce(&contact)) {
            return false;
        }
        let (law, ball) = (step.context.law(), &*step.ball);
        let (before, mass, point) = (ball.twist, ball.properties.mass, ball.position);
        let (relative, surface) =
            (before - contact.surface_motion(), step.context.surface(contact.surface));
        let mut change = law.bounce(surface, relative, contact.normal, false) - relative;
        change.velocity += contact.normal * surface.bumper_speed;
        let moment = INERTIA * mass * law.radius * law.radius;
        let reaction = [change.velocity * -mass, change.spin * -moment];
        let own = mass * law.inner_product(change, change);
        let share = match &mut prop.kind {
            PropKind::Jointed(mechanism) => {
                let (rate_change, on_joint) = mechanism.response(point, reaction);
                let share = own / (own + rate_change * on_joint);
                let top = mechanism.joint.top_rate();
                mechanism.state.rate = clamp(mechanism.state.rate + rate_change * share, -top, top);
                share
            }
            PropKind::Mirrored(mirror) => {
                let (held, whole) = (&mut self.work.held, mirror.about_centre(point, reaction));
                held.contacts.gather(self.environment, slot, now, 0.0);
                // All of it would throw a light body at the game's floor at many times the ball's speed.
                let net = held.net_impulse(mirror, whole);
                // The first includes what friction takes, and is the greater once the solve has converged.
                let share = own / (own + max(mirror.work(net, whole), mirror.work(net, net)));
                let mut taken = PropImpulse::default();
                taken.add(net, share);
                mirror.accelerate(taken);
                mirror.impulse.add(taken, 1.0);
                share
            }
        };

        let step = self.step_of(member);
        step.ball.set_twist(ContactLaw::limited(before + change * share));
        let event = step.context.event_at(step.ball, EventKind::Impact, &contact);
        let approach = -contact.normal_velocity(before.velocity);
        step.events.push(impact_event(event, approach, before.velocity, mass));
        self.work.props[place] = prop;
        let frame = prop.frame();
        for work in &mut self.work.members[..self.members.len()] {
            let motion = Twist { velocity: frame.velocity_at(work.position), spin: frame.spin };
            work.contacts.set_motion(contact.obstacle, motion);
        }
        true
    }

    /// Gives each prop its joint for a substep of this `length`. A mirrored one gets an idle joint, so
    /// that the two lists have the same places.
    pub(super) fn prepare_joints(&mut self, length: f64) {
        let (work, gravity) = (&mut *self.work, UP * -self.environment.settings.gravity);
        work.joints.reset(work.props.iter().map(|prop| match &prop.kind {
            PropKind::Jointed(mechanism) => joint_for(mechanism, gravity, length),
            PropKind::Mirrored(_) => SolverJoint::IDLE,
        }));
    }

    /// What a member's `contact` with the prop at `place` holds it against, and the motion of the
    /// prop's surface that no joint accounts for.
    pub(super) fn against_prop(
        &mut self,
        member: usize,
        contact: &ContactPoint,
        place: usize,
        length: f64,
    ) -> (Other, Twist) {
        let (law, normal) = (self.balls[self.members[member].slot].forces.law, contact.normal);
        match &self.work.props[place].kind {
            PropKind::Jointed(mechanism) => {
                let (linear, axis) = mechanism.jacobian(self.work.members[member].position);
                let angular = if law.spins { axis * law.radius } else { ZERO };
                let velocity = linear - angular.cross(&normal);
                let column =
                    JacobianColumn { joint: place as u32, velocity, rim_velocity: angular };
                let belt = Twist { velocity: across(contact.belt, normal), spin: ZERO };
                (Other::Prop(self.work.joints.add_jacobian([column])), belt)
            }
            PropKind::Mirrored(mirror) => {
                let joint = self.work.joints.all.len() as u32;
                self.work.joints.all.push(self.slider_for(mirror, member, contact, length));
                let column = JacobianColumn { joint, velocity: normal, rim_velocity: ZERO };
                (Other::Prop(self.work.joints.add_jacobian([column])), contact.surface_motion())
            }
        }
    }

    /// How a mirrored prop gives way at one contact: as a slider along the normal, whose dry friction
    /// bears the balls' weight. A light crate on the game's floor then carries a ball, and yet no
    /// contact gives it more than its own mass could take.
    fn slider_for(
        &self,
        mirror: &Mirror,
        member: usize,
        contact: &ContactPoint,
        length: f64,
    ) -> SolverJoint {
        let (mut contacts, mut weight) = (0.0, 0.0);
        for (work, body) in self.work.members.iter().zip(&self.work.bodies) {
            let on_it = work.contacts.active().iter().filter(|it| it.obstacle == contact.obstacle);
            contacts += on_it.count() as f64;
            weight += max(-work.applied.dot(&contact.normal), 0.0) / body.inverse_mass;
        }
        // Each contact has its share of the mass, or together they would overshoot (Tonge et al. 2012).
        let unit = mirror.about_centre(self.work.members[member].position, [contact.normal, ZERO]);
        let inverse_inertia = contacts * mirror.work(unit, unit);
        let most_by_friction = weight * length * inverse_inertia;
        SolverJoint { inverse_inertia, most_by_friction, ..SolverJoint::IDLE }
    }

    /// Moves the props through a substep of this `length`, which ends at `time`.
    pub(super) fn move_props(&mut self, length: f64, time: f64) {
        if self.props.is_empty() {
            return;
        }
        for place in 0..self.props.len() {
            let (mut kind, joint) = (self.work.props[place].kind, self.work.joints.all[place]);
            match &mut kind {
                PropKind::Jointed(Mechanism { joint: limits, state, .. }) => {
                    let (top, [least, most]) = (limits.top_rate(), limits.range());
                    state.travel = clamp(state.travel + joint.displacement, least, most);
                    state.rate = clamp(joint.rate, -top, top);
                }
                PropKind::Mirrored(mirror) => self.move_mirror(mirror, place, length),
            }
            (self.work.props[place].kind, self.work.props[place].time) = (kind, time);
            self.work.prop_allowances[place] -= self.work.props[place].top_speed() * length;
        }
        self.store_props();
    }

    /// Notes the solve's impulses on a mirrored prop, and moves it as far as it has given way.
    fn move_mirror(&mut self, mirror: &mut Mirror, place: usize, length: f64) {
        let (mut total, mut unborne) = (PropImpulse::default(), PropImpulse::default());
        for (it, origin) in self.work.constraints.iter().zip(&self.work.origins) {
            let (Other::Prop(jacobian), Origin::Contact(index)) = (it.other, *origin) else {
                continue;
            };
            let (work, radius) =
                (&self.work.members[it.ball as usize], self.members[it.ball as usize].radius);
            if self.prop_of(&work.contacts.active()[index as usize]) == Some(place) {
                let point = work.position - it.normal * radius;
                let on_ball = [
                    it.normal * it.normal_impulse + it.friction_impulse,
                    it.resistance_impulse * radius,
                ];
                total.add(mirror.about_centre(point, on_ball), -1.0);
                for (_, slider) in self.work.joints.columns(jacobian) {
                    let unit = mirror.about_centre(point, [it.normal, ZERO]);
                    unborne.add(unit, slider.rate / slider.inverse_inertia);
                }
            }
        }
        let travel = mirror.top_speed() * length;
        if self.members.is_empty() || travel == 0.0 {
            mirror.advance(length);
        } else {
            self.work.held.contacts.gather(self.environment, self.props[place], self.now, travel);
            self.work.held.advance(mirror, length);
        }
        mirror.accelerate(unborne);
        mirror.impulse.add(total, 1.0);
        mirror.load = PropImpulse::default();
        mirror.load.add(total, 1.0 / length);
    }

    /// Writes the props into the environment, where the next contacts and the game find them.
    pub(super) fn store_props(&mut self) {
        for (&slot, &prop) in self.props.iter().zip(&self.work.props) {
            Arc::make_mut(self.environment).set_prop(slot, prop, self.tick.start);
        }
    }
}

/// A prop's joint after gravity, its spring and its damping have acted for a substep of this `length`.
/// The spring takes the implicit midpoint rule, which keeps its energy and is stable however stiff.
fn joint_for(mechanism: &Mechanism, gravity: Vec3, length: f64) -> SolverJoint {
    let PropState { travel, rate } = mechanism.state;
    let (joint, inertia) = (&mechanism.joint, mechanism.inertia);
    let force = mechanism.weight_along_joint(travel + 0.5 * rate * length, gravity)
        - joint.spring * (travel + 0.25 * rate * length);
    let inverse_inertia = 1.0 / (inertia + length * (joint.damping + 0.25 * length * joint.spring));
    let allowed_displacements = joint.range().map(|limit| limit - travel);
    let rate = (inertia * rate + force * length) * inverse_inertia;
    SolverJoint {
        rate,
        last_iteration: 0.0,
        inverse_inertia,
        allowed_rates: allowed_displacements.map(|it| it / length),
        by_limit: 0.0,
        by_friction: 0.0,
        most_by_friction: joint.friction * length * inverse_inertia,
        displacement: 0.0,
        allowed_displacements,
        position_weight: 1.0 / (mechanism.lever * mechanism.lever + f64::MIN_POSITIVE),
    }
}
