//! How a game describes the motion of an obstacle or a zone.

use core::str::FromStr;

use super::frame::PoseChange;
use crate::base::error::{Error, Result, check_length, check_range};
use crate::base::math::{Vec3, ZERO, radians};
use crate::base::platform::Vec;
use crate::base::pose::Pose;
use crate::limits::{
    MAX_COORDINATE, MAX_HEADING_DEG, MAX_MOTION_SECONDS, MIN_KEYFRAME_GAP, MIN_PERIOD,
};

/// A motion as a function of time, which predictions see. It is steady or follows keyframes, and
/// an oscillation may be added to either. The default stands still.
///
/// ```
/// use golfphys::{Course, Motion, Obstacle, Oscillation, Pose, Shape, Surface, World};
///
/// let mut world = World::new(Course::builder().build()?);
/// let slab = Shape::cuboid([0.5, 0.05, 0.5], Surface::FELT)?;
/// let lift = world.add_obstacle(Obstacle::new(slab, Pose::at([0.0, 1.0, 0.0])))?;
/// let mut up_and_down = Oscillation::new(4.0);
/// up_and_down.offset.y = 0.5;
/// world.set_obstacle_motion(lift, &Motion::oscillating(up_and_down))?;
/// world.advance(1.0)?;
/// assert_eq!(world.obstacle(lift)?.pose.position.y, 1.5);
/// # Ok::<(), golfphys::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Motion {
    /// In m/s. It must be zero if there are keyframes.
    pub velocity: Vec3,
    /// About the origin, in rad/s. It must be zero if there are keyframes.
    pub angular_velocity: Vec3,
    /// In order of time. The first one's pose holds until its time.
    pub keyframes: Vec<Keyframe>,
    /// What follows the last keyframe.
    pub repeat: Repeat,
    /// Added to the pose that the rest gives.
    pub oscillation: Option<Oscillation>,
}

impl Motion {
    /// At constant velocities, in m/s and in rad/s about the origin.
    pub fn steady(velocity: impl Into<Vec3>, angular_velocity: impl Into<Vec3>) -> Self {
        let (velocity, angular_velocity) = (velocity.into(), angular_velocity.into());
        Self { velocity, angular_velocity, ..Self::default() }
    }

    /// To and fro about where the thing is.
    pub fn oscillating(oscillation: Oscillation) -> Self {
        Self { oscillation: Some(oscillation), ..Self::default() }
    }

    /// From one keyframe to the next, in a straight line and by the shorter turn.
    pub fn keyframed(keyframes: impl Into<Vec<Keyframe>>, repeat: Repeat) -> Self {
        Self { keyframes: keyframes.into(), repeat, ..Self::default() }
    }
}

/// Adds its amplitudes times sin(2π·t/period + phase) to a pose: a shuttle, a lift or a pendulum.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Oscillation {
    /// In s.
    pub period: f64,
    /// At the start of the motion.
    pub phase_deg: f64,
    /// The amplitude of the position, in m and world axes.
    pub offset: Vec3,
    /// The amplitude of a turn about the origin: the axis, in world axes, times the angle in rad.
    pub turn: Vec3,
    /// Applied before `turn`, for a scene that swings roll, pitch and yaw together.
    pub(crate) inner_turns: [Vec3; 2],
}

impl Oscillation {
    /// With this period in s, and no amplitude yet.
    pub fn new(period: f64) -> Self {
        Self { period, phase_deg: 0.0, offset: ZERO, turn: ZERO, inner_turns: [ZERO; 2] }
    }

    pub(crate) fn check(&self) -> Result<()> {
        check_range("period", self.period, MIN_PERIOD..=MAX_MOTION_SECONDS, "s")?;
        check_range("phase_deg", self.phase_deg, -MAX_HEADING_DEG..=MAX_HEADING_DEG, "degrees")?;
        check_length("offset", self.offset, MAX_COORDINATE, "m")?;
        check_range("turn", self.way().angle(), 0.0..=radians(MAX_HEADING_DEG), "rad")
    }

    pub(crate) fn way(&self) -> PoseChange {
        let [first, second] = self.inner_turns;
        PoseChange { shift: self.offset, turns: [first, second, self.turn] }
    }
}

/// Where a thing is at one time.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Keyframe {
    /// From the start of the motion, in s.
    pub time: f64,
    /// In the world.
    pub pose: Pose,
    /// Whether it slows smoothly to a halt here, and sets off smoothly again.
    pub ease: bool,
    /// The turns from the keyframe before, where a scene's angles say more than two poses can.
    pub(crate) turns: Option<[Vec3; 3]>,
}

impl Keyframe {
    /// One that is not eased.
    pub fn new(time: f64, pose: Pose) -> Self {
        Self { time, pose, ease: false, turns: None }
    }

    /// Checks its time against that of the keyframe before, or against the start of the motion.
    pub(crate) fn check_after(&self, before: Option<&Self>) -> Result<()> {
        let (time, earlier) = (self.time, before.map_or(0.0, |it| it.time));
        check_range("a keyframe's time", time, 0.0..=MAX_MOTION_SECONDS, "s")?;
        // Times that are typed one gap apart may round to a little less.
        if time - earlier >= 0.999 * MIN_KEYFRAME_GAP || (before.is_none() && time == 0.0) {
            return Ok(());
        }
        Err(Error::malformed(format!(
            "a keyframe's time is {time}, but must be at least {MIN_KEYFRAME_GAP} s after {earlier}"
        )))
    }
}

/// What follows the last [`Keyframe`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "scene", derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema))]
#[cfg_attr(feature = "scene", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Repeat {
    /// It stays there.
    #[default]
    Once,
    /// It starts again from time 0. If the first pose is another, it jumps, and strikes nothing
    /// on the way.
    Loop,
    /// It plays backwards to time 0, and starts again.
    BackAndForth,
}

impl FromStr for Repeat {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let names =
            [("once", Self::Once), ("loop", Self::Loop), ("back-and-forth", Self::BackAndForth)];
        Error::look_up("repeat", name, names.into_iter())
    }
}
