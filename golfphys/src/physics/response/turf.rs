//! A landing on turf, after Penner (2002): the ball meets the tilted wall of its own crater.

use super::rigid_bounce;
use crate::base::math::{Vec3, ZERO, across, capped, clamp, direction_or, max, min, radians};
use crate::physics::ball::INERTIA;
use crate::physics::surface::SurfaceProperties;

/// A landing that skims feels this share of `grass_drag`, and half of that at this angle of descent.
/// Both are fitted with the fairway's `grass_drag` to TrackMan's totals for topped drives.
const SKIM_DRAG: f64 = 2.0 / 3.0;
const SKIM_DESCENT_DEG: f64 = 7.0;
/// The most of its slip that a skid loses to that drag in a second, in 1/s. More would need shorter
/// steps, and would stop a ball only centimetres sooner.
const MOST_SKID_RATE: f64 = 10.0;
/// How hard a pitch mark holds a ball that its spin turns back, for each unit of the mark's depth as
/// `crater` times the speed of sinking. A judgement, by which a lob wedge into 10 m/s comes back 7 m.
const PITCH_MARK_HOLD: f64 = 1.5;

/// The drag on a ball that skids under this `load`, for each m/s of its slip, in 1/s.
#[inline(always)]
pub(super) fn skid_drag_rate(surface: &SurfaceProperties, load: f64) -> f64 {
    min(surface.grass_drag * load, MOST_SKID_RATE)
}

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
    let (along, sinking) = (across(velocity, normal), max(-velocity.dot(&normal), 0.0));
    let crater =
        surface.crater / surface.firmness * steepness(along, sinking, surface.crater_descent_deg);
    // The wall's slope grows with the speed along the ground, as Biber and others (2023) measured,
    // until it faces the ball.
    let wall = (normal - along * min(crater, 1.0 / sinking)).normalize();
    let approach = max(-velocity.dot(&wall), 0.0);
    let restitution = surface.restitution / (1.0 + surface.damping / surface.firmness * approach);
    let (mut after, mut spin) = rigid_bounce(velocity, spin, wall, radius, restitution, friction);

    // Once its slip has stopped, the ball rolls under the rest of the impulse. So a run of small hops
    // costs it as much speed as rolling would.
    let gripped = across(after - velocity, wall).norm();
    let spare_grip = friction * (1.0 + restitution) * approach - gripped;
    if spare_grip > 0.0 {
        let most = spare_grip * min(rolling_resistance / (friction * (1.0 + INERTIA)), 1.0);
        let lost = capped(across(after, wall), most);
        (after, spin) = (after - lost, spin - wall.cross(&lost) / radius);
    }
    // Backspin can drive the ball down the wall, where the crater's floor stops it.
    let rising = max(after.dot(&normal), 0.0);

    let skimming = 1.0 - steepness(along, sinking, SKIM_DESCENT_DEG);
    let onward = across(after, normal)
        / (1.0 + SKIM_DRAG * surface.grass_drag * skimming * (sinking + rising));

    // The ball has dug its way out ahead. What spin gives it in any other way must climb out of the
    // pitch mark, and the spin that drives it goes too.
    let ahead = direction_or(along, ZERO);
    let by_spin = capped(onward - ahead * clamp(onward.dot(&ahead), 0.0, along.norm()), gripped);
    let held = by_spin * (1.0 - 1.0 / (1.0 + PITCH_MARK_HOLD * crater * sinking));
    let spin = spin - capped(across(spin, normal), held.norm() / radius);
    Some((onward - held + normal * rising, spin))
}

/// From 0 for a landing that skims to 1 for one that drops. It is a half at a descent of `half_deg`.
fn steepness(along: Vec3, sinking: f64, half_deg: f64) -> f64 {
    let grade = libm::tan(radians(half_deg));
    let (steep, flat) = (sinking * sinking, along.norm_squared() * grade * grade);
    steep * steep / (steep * steep + flat * flat + f64::MIN_POSITIVE)
}
