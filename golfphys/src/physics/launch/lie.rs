//! What the slope and the grass under a ball do to a stroke.

use core::str::FromStr;

use super::{FACE_FRICTION, axes};
use crate::base::error::{Error, Result};
use crate::base::math::{Vec3, direction_or, min, sqrt};
use crate::physics::ball::INERTIA;
use crate::physics::surface::SurfaceProperties;

/// The tangential impulse over the normal one for a full gap wedge from a clean lie. It is the
/// stroke for which a surface states its `lie_speed` and `lie_spin`.
const WEDGE_IMPULSE_RATIO: f64 = 0.22;
/// Ground with this `crater`, in s/m, acts half as turf and half as sand. It is a judgement, between
/// the presets of turf (0.02 at most) and the bunker (0.15).
const HALF_LOOSE_CRATER: f64 = 0.05;

/// How deep a ball lies in the grass or the sand. It changes nothing on a clean lie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "scene", derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema))]
#[cfg_attr(feature = "scene", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Sitting {
    /// `normal`: as is usual on that surface.
    #[default]
    Normal,
    /// `up`: the ball loses spin and little speed, so that from rough it is a flier.
    Up,
    /// `down`: there is twice as much in the club's way.
    Down,
}

impl Sitting {
    /// The grass or sand in the club's way, as a multiple of the usual. Fitted to one test, in
    /// which a 7-iron went 160 yd clean, 172 yd sitting up in rough and 139 yd sitting down.
    fn depth(self) -> f64 {
        match self {
            Self::Normal => 1.0,
            Self::Up => 0.25,
            Self::Down => 2.0,
        }
    }
}

impl FromStr for Sitting {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let known = [("normal", Self::Normal), ("up", Self::Up), ("down", Self::Down)];
        Error::look_up("way of sitting", name, known.into_iter())
    }
}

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
/// The loft is read from the launch itself, so that a monitor's figures and a swing fare alike.
pub(super) fn from_lie(
    lie: &SurfaceProperties,
    sitting: Sitting,
    radius: f64,
    (velocity, spin): (Vec3, Vec3),
) -> (Vec3, Vec3) {
    let (speed, rising) = (velocity.norm(), spin.cross(&velocity));
    if speed == 0.0 || (lie.lie_speed, lie.lie_spin) == (1.0, 1.0) {
        return (velocity, spin);
    }
    let tangential = INERTIA * radius * rising.norm() / speed;
    let below_normal = min(libm::asin(min(tangential / speed, 1.0)), libm::atan(FACE_FRICTION));
    let impulse_ratio = libm::tan(below_normal);
    let loft = impulse_ratio / WEDGE_IMPULSE_RATIO;

    // The tangential impulse both spins the ball and draws its launch below the face's normal. So
    // a ball that spins less also leaves higher.
    let grip = grip_kept(lie.lie_spin, loft);
    let (sin, cos) = libm::sincos(below_normal - libm::atan(grip * impulse_ratio));
    let turned = velocity * cos + direction_or(rising, velocity / speed) * (speed * sin);
    let kept = libm::pow(lie.lie_speed, sitting.depth() * share_in_the_way(lie, loft));
    (turned * kept, spin * (grip * kept))
}

/// The share of the tangential impulse that the face still gives, where `loft` is 1 for a wedge.
///
/// Grass on the face caps the impulse, as a lower coefficient of friction does. A wedge needs far
/// more than the cap, and a driver hardly reaches it.
fn grip_kept(lie_spin: f64, loft: f64) -> f64 {
    if lie_spin >= 1.0 || lie_spin == 0.0 {
        return lie_spin;
    }
    lie_spin / sqrt(lie_spin * lie_spin * (1.0 - loft * loft) + loft * loft)
}

/// How much of what slows a wedge is in the way of this club. Grass stands before every club. In
/// loose ground a wedge passes under the ball, and a straighter face picks it off the top.
fn share_in_the_way(lie: &SurfaceProperties, loft: f64) -> f64 {
    let crater = lie.crater / (lie.firmness * HALF_LOOSE_CRATER);
    let looseness = crater * crater / (1.0 + crater * crater);
    1.0 - looseness * (1.0 - min(loft * loft, 1.0))
}
