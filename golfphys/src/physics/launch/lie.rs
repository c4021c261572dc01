//! What the slope and the grass under a ball do to a stroke.

use super::{FACE_FRICTION, axes};
use crate::base::math::{Vec3, direction_or, min};
use crate::physics::ball::INERTIA;
use crate::physics::surface::SurfaceProperties;

/// The axes of a player who stands square to the ground, and whose aim is right as seen from above.
pub(super) struct Stance {
    aim: Vec3,
    right: Vec3,
    up: Vec3,
}

impl Stance {
    pub fn new(direction_deg: f64, ground_normal: Vec3) -> Self {
        let [level_aim, level_right, _] = axes(0.0, direction_deg);
        let aim = direction_or(ground_normal.cross(&level_right), level_aim);
        Self { aim, right: aim.cross(&ground_normal), up: ground_normal }
    }

    /// A vector that the player sees with the aim along −Z and the ground level.
    pub fn to_world(&self, seen: Vec3) -> Vec3 {
        self.right * seen.x + self.up * seen.y - self.aim * seen.z
    }
}

/// The velocity and spin from `lie`, for those that the same stroke gives from a clean one.
///
/// One impulse across the face both spins the ball and draws its launch below the face's normal.
/// Grass on the face weakens that impulse, so a ball that spins less also leaves higher.
pub(super) fn through_grass(
    lie: &SurfaceProperties,
    radius: f64,
    (velocity, spin): (Vec3, Vec3),
) -> (Vec3, Vec3) {
    let (speed, rising) = (velocity.norm(), spin.cross(&velocity));
    let mut turned = velocity;
    if lie.lie_spin != 1.0 && rising.norm() > 0.0 {
        let rub = INERTIA * radius * rising.norm() / speed;
        let below_normal = min(libm::asin(min(rub / speed, 1.0)), libm::atan(FACE_FRICTION));
        let gain = below_normal - libm::atan(lie.lie_spin * libm::tan(below_normal));
        let (sin, cos) = libm::sincos(gain);
        turned = velocity * cos + rising.normalize() * (speed * sin);
    }
    (turned * lie.lie_speed, spin * lie.lie_spin)
}
