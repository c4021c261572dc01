//! One impact of a spinning ball on a rigid plane.

use crate::base::constants::MIN_IMPACT_SPEED;
use crate::base::math::{Vec3, across, capped, max};
use crate::physics::ball::INERTIA;

/// The velocity and spin after an impact. `velocity` is relative to the surface.
///
/// The tangential impulse is the one that stops the slip, within Coulomb's limit.
#[inline]
pub(crate) fn rigid_bounce(
    velocity: Vec3,
    spin: Vec3,
    normal: Vec3,
    radius: f64,
    restitution: f64,
    friction: f64,
) -> (Vec3, Vec3) {
    let push = (1.0 + restitution) * max(-velocity.dot(&normal), 0.0);
    let slip = across(velocity, normal) - spin.cross(&normal) * radius;
    let tangential = capped(slip * (-INERTIA / (1.0 + INERTIA)), friction * push);
    (velocity + normal * push + tangential, spin + tangential.cross(&normal) / (INERTIA * radius))
}

/// The hop test: whether two things that meet or part at `speed` press on each other, and do not
/// bounce. They do if the acceleration `closing` keeps them within `height`.
#[inline]
pub(crate) fn hop_is_low(speed: f64, closing: f64, height: f64) -> bool {
    speed * speed <= max(MIN_IMPACT_SPEED * MIN_IMPACT_SPEED, 2.0 * closing * height)
}
