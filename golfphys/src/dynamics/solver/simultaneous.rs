//! The impact of one ball on several contacts at once.

use arrayvec::ArrayVec;

use super::constraint::{Constraint, Other, SolverBody, System};
use super::joints::Joints;
use crate::base::constants::ITERATION_BUDGET;
use crate::collision::ContactPoint;
use crate::dynamics::Context;
use crate::geometry::{MAX_HALF_SPACES, project_into};
use crate::physics::response::Twist;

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
        ArrayVec::<_, MAX_HALF_SPACES>::from_iter(contacts.iter().map(|it| it.velocity_limit())),
    );
    let iterations = ITERATION_BUDGET / contacts.len();
    // Gives the motion after a solve, and each contact's normal impulse.
    let solve = |twist: Twist, earlier: [f64; MAX_HALF_SPACES], has_friction: bool| {
        // The exact solution without friction is the warm start, since an iteration would creep in a wedge.
        let (_, mut impulses) = project_into(twist.velocity, &limits)?;
        let (mut bodies, mut joints) = ([SolverBody::new(law, twist, 1.0)], Joints::default());
        let constraint = |(index, contact): (usize, &&ContactPoint)| {
            let mut it = Constraint::new(0, Other::Surface, contact.normal, &bodies, &joints);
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
            System { bodies: &mut bodies, joints: &mut joints, constraints: &mut constraints };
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
