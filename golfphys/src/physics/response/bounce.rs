//! One impact of a spinning ball on a rigid plane.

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
    let rub = capped(slip * (-INERTIA / (1.0 + INERTIA)), friction * push);
    (velocity + normal * push + rub, spin + rub.cross(&normal) / (INERTIA * radius))
}
