//! The energy of props, from their poses and velocities alone, and the limits of their joints.

use golfphys::{Joint, Obstacle, Prop, PropState, World};

use super::tick::Tick;
use crate::fault::{Fault, Finding};

/// How far a prop may pass a limit by rounding, in rad or m.
const LIMIT_TOLERANCE: f64 = 1.0e-9;

fn props(world: &World) -> impl Iterator<Item = (Obstacle, Prop, PropState)> {
    world.obstacles().filter_map(|id| {
        let obstacle = world.obstacle(id).ok()?;
        let prop = obstacle.prop?;
        Some((obstacle, prop, world.prop_state(id).ok()?))
    })
}

/// Whether each prop states its mass distribution, which [`mass_and_energy`] needs.
pub fn state_their_inertia(world: &World) -> bool {
    props(world).all(|(_, prop, _)| prop.inertia.is_some() && prop.centre_of_mass.is_some())
}

/// Of all props together, in kg and J. The energy is kinetic, gravitational and in springs.
pub fn mass_and_energy(world: &World) -> (f64, f64) {
    let (mut mass, mut energy) = (0.0, 0.0);
    for (Obstacle { pose, velocity, angular_velocity, .. }, prop, state) in props(world) {
        let arm = pose.orientation * prop.centre_of_mass.unwrap_or_default();
        let spin = pose.orientation.inverse() * angular_velocity;
        mass += prop.mass;
        energy += 0.5 * prop.mass * (velocity + angular_velocity.cross(&arm)).norm_squared()
            + 0.5 * prop.inertia.unwrap_or_default().dot(&spin.component_mul(&spin))
            + prop.mass * world.settings().gravity * (pose.position + arm).y
            + 0.5 * prop.joint.map_or(0.0, |it| it.spring) * state.travel * state.travel;
    }
    (mass, energy)
}

pub fn check_limits(tick: &Tick) -> Option<Finding> {
    props(tick.world)
        .find_map(|(_, prop, state)| check_state(&prop.joint?, state, tick.world.time()))
}

pub fn check_state(
    joint: &Joint,
    PropState { travel, rate, .. }: PropState,
    time: f64,
) -> Option<Finding> {
    if !(travel + rate).is_finite() {
        return Some(Fault::NotFinite.at(time, format!("a prop at {travel}, moving at {rate}")));
    }
    let [low, high] = joint.limits?;
    let is_past = travel < low - LIMIT_TOLERANCE || travel > high + LIMIT_TOLERANCE;
    is_past
        .then(|| Fault::JointLimit.at(time, format!("at {travel}, and not from {low} to {high}")))
}
