//! How the course holds a mirrored prop near a ball, as the game's floors and walls will. A ball would
//! otherwise drive a light body into them, and be inside it when it is put back.
//!
//! The prop enters the solve as six joints, and the course as a body that no impulse moves.

use super::constraint::{Constraint, Other, SolverBody, System};
use super::joints::{JacobianColumn, Joints, SolverJoint};
use crate::base::constants::{BODY_FRICTION, BODY_HELD_SPEED, BODY_ITERATIONS, BODY_REST_GAP};
use crate::base::math::{Vec3, ZERO, max};
use crate::base::platform::Vec;
use crate::collision::{BodyContact, BodyContacts};
use crate::environment::mirror::Mirror;
use crate::environment::prop::PropImpulse;

/// A mirrored prop's contacts, and memory to solve them in.
#[derive(Clone, Debug, Default)]
pub(super) struct HeldBody {
    pub contacts: BodyContacts,
    joints: Joints,
    constraints: Vec<Constraint>,
}

/// What a contact asks of the prop's velocity there.
struct Condition {
    least_normal_velocity: f64,
    friction: f64,
}

impl HeldBody {
    /// What is left of an impact's `impulse` once the contacts that the prop rests on have pushed back.
    pub fn net_impulse(&mut self, mirror: &Mirror, mut impulse: PropImpulse) -> PropImpulse {
        let frame = mirror.frame();
        let resting = |it: &BodyContact| {
            let relative = frame.velocity_at(it.point) - it.velocity;
            // Friction against the change of a velocity could speed up a body that already slides.
            let sticks = relative.norm() <= BODY_HELD_SPEED;
            let friction = if sticks { BODY_FRICTION } else { 0.0 };
            (it.gap <= BODY_REST_GAP && relative.dot(&it.normal) <= BODY_HELD_SPEED)
                .then_some(Condition { least_normal_velocity: 0.0, friction })
        };
        impulse.add(self.reaction(mirror, mirror.response(impulse), resting), 1.0);
        impulse
    }

    /// Moves the prop on, and stops it dead at its contacts. The game's engine makes that collision
    /// itself, so it is given no impulse for it.
    pub fn advance(&mut self, mirror: &mut Mirror, seconds: f64) {
        let closing_at_most = |it: &BodyContact, speed: f64| Condition {
            least_normal_velocity: it.velocity.dot(&it.normal) - speed,
            friction: 0.0,
        };
        let (mut travelling, motion) = (*mirror, [mirror.velocity, mirror.spin]);
        let speculative = |it: &BodyContact| Some(closing_at_most(it, max(it.gap, 0.0) / seconds));
        travelling.accelerate(self.reaction(mirror, motion, speculative));
        let frame = travelling.frame();
        let reached = |it: &BodyContact| {
            let rate = (frame.velocity_at(it.point) - it.velocity).dot(&it.normal);
            (it.gap + rate * seconds <= 0.1 * BODY_REST_GAP).then(|| closing_at_most(it, 0.0))
        };
        mirror.accelerate(self.reaction(mirror, motion, reached));
        travelling.advance(seconds);
        mirror.pose = travelling.pose;
    }

    /// The impulse with which the contacts that have a `condition` resist a velocity and a spin.
    fn reaction(
        &mut self,
        mirror: &Mirror,
        [velocity, spin]: [Vec3; 2],
        condition: impl Fn(&BodyContact) -> Option<Condition>,
    ) -> PropImpulse {
        let Self { contacts, joints, constraints } = self;
        let (freedoms, centre) = (mirror.degrees_of_freedom(), mirror.centre());
        let joint = SolverJoint { inverse_inertia: mirror.inverse_mass, ..SolverJoint::IDLE };
        joints.reset(freedoms.iter().map(|_| joint));
        constraints.clear();
        let mut bodies = [SolverBody::IMMOVABLE];
        for contact in contacts.found() {
            let Some(condition) = condition(contact) else { continue };
            let arm = contact.point - centre;
            let columns = freedoms.iter().zip(0..).map(|([velocity, spin], joint)| {
                JacobianColumn { joint, velocity: velocity + spin.cross(&arm), rim_velocity: ZERO }
            });
            let other = Other::Prop(joints.add_jacobian(columns));
            let mut it = Constraint::new(0, other, -contact.normal, &bodies, joints);
            // The joints start at rest, and so stand for the change of the prop's motion.
            it.surface_velocity = velocity + spin.cross(&arm);
            it.least_velocity =
                condition.least_normal_velocity - it.surface_velocity.dot(&contact.normal);
            it.friction = condition.friction;
            constraints.push(it);
        }
        System { bodies: &mut bodies, joints, constraints }.solve_velocities(BODY_ITERATIONS);
        let mut total = PropImpulse::default();
        let solved = contacts.found().iter().filter(|it| condition(it).is_some());
        for (contact, it) in solved.zip(&*constraints) {
            let on_course = it.normal * it.normal_impulse + it.friction_impulse;
            total.add(mirror.about_centre(contact.point, [on_course, ZERO]), -1.0);
        }
        total
    }
}
