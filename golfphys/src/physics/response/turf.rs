//! A landing on turf, after Penner (2002): the ball meets the tilted wall of its own crater.

use super::rigid_bounce;
use crate::base::math::{Vec3, ZERO, across, direction_or, max, min};
use crate::physics::surface::SurfaceProperties;

/// The velocity and spin after a landing, or `None` if the surface is rigid.
///
/// `velocity` is relative to the surface and approaches it. The result has no more energy, and
/// does not point into the surface.
pub(crate) fn turf_bounce(
    surface: &SurfaceProperties,
    velocity: Vec3,
    spin: Vec3,
    normal: Vec3,
    radius: f64,
) -> Option<(Vec3, Vec3)> {
    if !surface.dents() {
        return None;
    }
    let along = across(velocity, normal);
    let sinking = max(-velocity.dot(&normal), 0.0);
    let incidence = libm::atan2(along.norm(), sinking);
    // Penner has the whole speed here. That would let a grazing ball, which digs no crater, skip
    // on in dozens of little hops.
    let digging = sinking * libm::cos(incidence);
    let tilt = incidence * min(surface.crater / surface.firmness * digging, 1.0);
    let (sin, cos) = libm::sincos(tilt);
    let wall = normal * cos - direction_or(along, ZERO) * sin;

    let approach = max(-velocity.dot(&wall), 0.0);
    let restitution = surface.restitution / (1.0 + surface.damping / surface.firmness * approach);
    let (after, spin) = rigid_bounce(velocity, spin, wall, radius, restitution, surface.friction);
    // Backspin can drive the ball down the wall, where the crater's floor stops it.
    Some((after - normal * min(after.dot(&normal), 0.0), spin))
}
