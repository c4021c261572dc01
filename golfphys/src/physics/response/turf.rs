//! A landing on turf, after Penner (2002): the ball meets the tilted wall of its own crater.

use super::rigid_bounce;
use crate::base::math::{Vec3, across, capped, max, min, radians};
use crate::physics::ball::INERTIA;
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
    let SurfaceProperties { friction, rolling_resistance, .. } = *surface;
    let wall = crater_wall(surface, velocity, normal);
    let approach = max(-velocity.dot(&wall), 0.0);
    let restitution = surface.restitution / (1.0 + surface.damping / surface.firmness * approach);
    let (mut after, mut spin) = rigid_bounce(velocity, spin, wall, radius, restitution, friction);

    // Once its slip has stopped, the ball rolls under the rest of the impulse. So a run of small hops
    // costs it as much speed as rolling would.
    let spare_grip =
        friction * (1.0 + restitution) * approach - across(after - velocity, wall).norm();
    if spare_grip > 0.0 {
        let most = spare_grip * min(rolling_resistance / (friction * (1.0 + INERTIA)), 1.0);
        let lost = capped(across(after, wall), most);
        (after, spin) = (after - lost, spin - wall.cross(&lost) / radius);
    }
    // Backspin can drive the ball down the wall, where the crater's floor stops it.
    Some((after - normal * min(after.dot(&normal), 0.0), spin))
}

/// The normal of the wall that the ball meets. Its slope grows with the speed along the ground, as
/// Biber and others (2023) measured, until it faces the ball. A skimming ball digs no crater.
fn crater_wall(surface: &SurfaceProperties, velocity: Vec3, normal: Vec3) -> Vec3 {
    let (along, sinking) = (across(velocity, normal), max(-velocity.dot(&normal), 0.0));
    let grade = libm::tan(radians(surface.crater_descent_deg));
    let (steep, flat) = (sinking * sinking, along.norm_squared() * grade * grade);
    let dug = steep * steep / (steep * steep + flat * flat + f64::MIN_POSITIVE);
    let slope_per_speed = min(surface.crater / surface.firmness * dug, 1.0 / sinking);
    (normal - along * slope_per_speed).normalize()
}
