//! How a world is run.

use crate::base::error::{Result, check_range};
use crate::base::math::STANDARD_GRAVITY;
use crate::limits::{MAX_ACCELERATION, MAX_TICK_HZ, MIN_TICK_HZ};
use crate::physics::ball::Model;
use crate::physics::integrate::Integrator;

/// A world's settings. Start from `WorldSettings::default()` and change what you need.
///
/// ```
/// use golfphys::{Course, Model, Surface, World, WorldSettings};
///
/// let mut settings = WorldSettings::default();
/// settings.model = Model::Classic;
/// settings.tick_hz = 30.0;
/// let course = Course::builder().ground(Surface::GREEN).build()?;
/// assert_eq!(World::with_settings(course, settings)?.advance(1.0)?, 30);
/// # Ok::<(), golfphys::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "scene", derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema))]
#[non_exhaustive]
pub struct WorldSettings {
    /// Fixed for the life of a world.
    pub model: Model,
    /// For flight. On the ground every choice uses the implicit midpoint rule.
    pub integrator: Integrator,
    /// Ticks a second; 120 by default.
    pub tick_hz: f64,
    /// Along −Y, in m/s². May be 0.
    pub gravity: f64,
    /// If not, the balls are independent trials.
    pub ball_collisions: bool,
    /// Whether a ball in water or out of bounds goes back to where it was last struck or placed.
    pub put_back: bool,
    /// Gaps and steps below this are not felt, in m; 0.2 mm by default. It is raised to twice the
    /// rounding of the meshes' coordinates, and held below a quarter of a ball's radius.
    pub seam_tolerance: f64,
    /// Faces whose normals differ by no more than this stand for a curved surface; 20° by default.
    pub smooth_angle_deg: f64,
    /// The step over which the classic model measures its friction, in s; 1/30 by default.
    pub classic_reference_step: f64,
    /// Decides how zones scatter a ball. The same seed and stroke give the same result.
    pub seed: u64,
}

impl Default for WorldSettings {
    fn default() -> Self {
        Self {
            model: Model::default(),
            integrator: Integrator::default(),
            tick_hz: 120.0,
            gravity: STANDARD_GRAVITY,
            ball_collisions: true,
            put_back: true,
            seam_tolerance: 2.0e-4,
            smooth_angle_deg: 20.0,
            classic_reference_step: 1.0 / 30.0,
            seed: 0,
        }
    }
}

impl WorldSettings {
    pub(crate) fn check(&self) -> Result<()> {
        check_range("tick_hz", self.tick_hz, MIN_TICK_HZ..=MAX_TICK_HZ, "Hz")?;
        check_range("gravity", self.gravity, 0.0..=MAX_ACCELERATION, "m/s²")?;
        check_range("seam_tolerance", self.seam_tolerance, 1.0e-6..=1.0, "m")?;
        check_range("smooth_angle_deg", self.smooth_angle_deg, 0.0..=60.0, "degrees")?;
        check_range("classic_reference_step", self.classic_reference_step, 0.0..=1.0, "s")
    }
}
