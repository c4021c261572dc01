//! The ways to strike a ball: a velocity and spin, launch figures, a swing, or a club's delivery.

mod club;
mod delivery;
mod heads;
mod lie;
mod swing;

pub use club::Club;
pub use delivery::{ClubHead, Delivery};
pub use lie::Sitting;
pub use swing::Swing;

pub(crate) use self::heads::ClubHeads;
use self::lie::{Stance, from_lie};
use crate::base::error::{Error, Result, check_length, check_range};
use crate::base::math::{UP, Vec3, ZERO, degrees, radians};
use crate::limits::{MAX_HEADING_DEG, MAX_SPEED, MAX_SPIN};
use crate::physics::ball::BallProperties;
use crate::physics::surface::SurfaceProperties;

/// One revolution a minute, in rad/s.
const RPM: f64 = core::f64::consts::TAU / 60.0;
/// Coulomb's coefficient between a dry, grooved face and a ball's cover: a judgement.
const FACE_FRICTION: f64 = 0.4;

/// How a ball is struck. A [`Launch`], a [`Swing`], a [`Delivery`] and a bare velocity each convert
/// into one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Stroke {
    /// The ball's motion, as it is given. [`Stroke::new`] makes one.
    #[non_exhaustive]
    Velocity {
        /// In m/s.
        velocity: Vec3,
        /// In rad/s.
        spin: Vec3,
    },
    /// A launch monitor's figures. The lie changes them only if they ask for it.
    Launch(Launch),
    /// A club's impact, which the lie and the slope change.
    Swing(Swing),
    /// The same, with the head's speed and angles given.
    Delivery(Delivery),
}

impl Stroke {
    /// A velocity in m/s with a spin in rad/s.
    pub fn new(velocity: impl Into<Vec3>, spin: impl Into<Vec3>) -> Self {
        Self::Velocity { velocity: velocity.into(), spin: spin.into() }
    }

    /// Whether the slope and the surface under the ball change it.
    pub(crate) fn depends_on_lie(&self) -> bool {
        match self {
            Self::Velocity { .. } => false,
            Self::Launch(launch) => launch.from_lie,
            Self::Swing(_) | Self::Delivery(_) => true,
        }
    }

    /// Checks the stroke and gives the ball's velocity and spin. `ground_normal` is a unit vector.
    pub(crate) fn resolve(
        &self,
        ball: &BallProperties,
        lie: Option<&SurfaceProperties>,
        ground_normal: Vec3,
    ) -> Result<(Vec3, Vec3)> {
        let played =
            |sitting, clean| lie.map_or(clean, |lie| from_lie(lie, sitting, ball.radius, clean));
        let (velocity, spin) = match self {
            Self::Velocity { velocity, spin } => (*velocity, *spin),
            Self::Launch(launch) if !launch.from_lie && launch.sitting != Sitting::Normal => {
                return Err(Error::malformed("sitting applies only to a shot that has from_lie"));
            }
            Self::Launch(launch) if !launch.from_lie => return launch.motion(),
            Self::Launch(launch) => played(launch.sitting, launch.motion_on(ground_normal)?),
            Self::Delivery(delivery) => {
                played(delivery.sitting, delivery.motion(ball, ground_normal)?)
            }
            Self::Swing(swing) => {
                let (velocity, spin) = played(swing.sitting, swing.motion(ball, ground_normal)?);
                (swing.leaving(velocity, ground_normal), spin)
            }
        };
        check_length("velocity", velocity, MAX_SPEED, "m/s")?;
        check_length("spin", spin, MAX_SPIN, "rad/s")?;
        Ok((velocity, spin))
    }
}

impl From<Launch> for Stroke {
    fn from(launch: Launch) -> Self {
        Self::Launch(launch)
    }
}

impl From<Swing> for Stroke {
    fn from(swing: Swing) -> Self {
        Self::Swing(swing)
    }
}

impl From<Delivery> for Stroke {
    fn from(delivery: Delivery) -> Self {
        Self::Delivery(delivery)
    }
}

impl From<Vec3> for Stroke {
    fn from(velocity: Vec3) -> Self {
        Self::new(velocity, ZERO)
    }
}

impl From<[f64; 3]> for Stroke {
    fn from(velocity: [f64; 3]) -> Self {
        Self::new(velocity, ZERO)
    }
}

/// What a launch monitor measures.
///
/// ```
/// // 70 m/s at 12° with 2,500 rpm: aimed 2° left, and curving back to the right.
/// let fade = golfphys::Launch::new(70.0, 12.0, 2_500.0).toward(-2.0).with_spin_axis(8.0);
/// # assert_eq!(fade.direction_deg, -2.0);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "scene", derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema))]
#[non_exhaustive]
pub struct Launch {
    /// The ball's speed, in m/s.
    pub speed: f64,
    /// The angle above the horizontal.
    pub launch_deg: f64,
    /// 0 is −Z, and a positive direction aims right, toward +X.
    pub direction_deg: f64,
    /// The whole spin. Negative is topspin.
    pub spin_rpm: f64,
    /// The spin axis's tilt about the line of flight. Positive curves right.
    pub spin_axis_deg: f64,
    /// Whether the figures were measured on a level mat, so that the slope under the ball should
    /// turn them and its lie should change them, as it does a swing.
    pub from_lie: bool,
    /// How deep the ball lies. It needs `from_lie`.
    pub sitting: Sitting,
}

impl Launch {
    /// A straight shot along −Z with pure backspin.
    pub const fn new(speed: f64, launch_deg: f64, spin_rpm: f64) -> Self {
        Self {
            speed,
            launch_deg,
            direction_deg: 0.0,
            spin_rpm,
            spin_axis_deg: 0.0,
            from_lie: false,
            sitting: Sitting::Normal,
        }
    }

    /// A shot along −Z whose spin is given in two parts. Positive side spin curves right.
    pub fn from_back_and_side_spin(
        speed: f64,
        launch_deg: f64,
        back_rpm: f64,
        side_rpm: f64,
    ) -> Self {
        Self::new(speed, launch_deg, libm::hypot(back_rpm, side_rpm))
            .with_spin_axis(degrees(libm::atan2(side_rpm, back_rpm)))
    }

    /// This shot in another direction.
    #[must_use]
    pub const fn toward(self, direction_deg: f64) -> Self {
        Self { direction_deg, ..self }
    }

    /// This shot with its spin axis tilted.
    #[must_use]
    pub const fn with_spin_axis(self, spin_axis_deg: f64) -> Self {
        Self { spin_axis_deg, ..self }
    }

    /// This shot with [`from_lie`](Self::from_lie) set.
    #[must_use]
    pub const fn played_from_lie(self) -> Self {
        Self { from_lie: true, ..self }
    }

    /// What a monitor would read from a velocity in m/s and a spin in rad/s. Like a monitor, it
    /// leaves out spin about the line of flight.
    pub fn measure(velocity: impl Into<Vec3>, spin: impl Into<Vec3>) -> Self {
        let (velocity, spin): (Vec3, Vec3) = (velocity.into(), spin.into());
        let level = libm::hypot(velocity.x, velocity.z);
        let launch_deg = degrees(libm::atan2(velocity.y, level));
        let direction_deg =
            if level == 0.0 { 0.0 } else { degrees(libm::atan2(velocity.x, -velocity.z)) };
        let [_, right, up] = axes(launch_deg, direction_deg);
        let (back, side) = (spin.dot(&right) / RPM, -spin.dot(&up) / RPM);
        Self::from_back_and_side_spin(velocity.norm(), launch_deg, back, side).toward(direction_deg)
    }

    /// What a monitor would read from a stroke on a clean, level lie.
    pub fn of(stroke: impl Into<Stroke>, ball: &BallProperties) -> Result<Self> {
        ball.check()?;
        let (velocity, spin) = stroke.into().resolve(ball, None, UP)?;
        Ok(Self::measure(velocity, spin))
    }

    fn motion_on(&self, ground_normal: Vec3) -> Result<(Vec3, Vec3)> {
        check_heading("direction_deg", self.direction_deg)?;
        let (velocity, spin) = self.toward(0.0).motion()?;
        let stance = Stance::new(self.direction_deg, ground_normal);
        Ok((stance.to_world(velocity), stance.to_world(spin)))
    }

    fn motion(&self) -> Result<(Vec3, Vec3)> {
        let most_rpm = libm::floor(MAX_SPIN / RPM);
        check_range("speed", self.speed, 0.0..=MAX_SPEED, "m/s")?;
        check_range("launch_deg", self.launch_deg, -90.0..=90.0, "degrees")?;
        check_heading("direction_deg", self.direction_deg)?;
        check_range("spin_rpm", self.spin_rpm, -most_rpm..=most_rpm, "rpm")?;
        check_heading("spin_axis_deg", self.spin_axis_deg)?;
        let [forward, right, up] = axes(self.launch_deg, self.direction_deg);
        let (sin, cos) = libm::sincos(radians(self.spin_axis_deg));
        Ok((forward * self.speed, (right * cos - up * sin) * (self.spin_rpm * RPM)))
    }
}

fn check_heading(name: &'static str, degrees: f64) -> Result<()> {
    check_range(name, degrees, -MAX_HEADING_DEG..=MAX_HEADING_DEG, "degrees")
}

/// Forward, right and up for someone who looks along a line.
fn axes(elevation_deg: f64, direction_deg: f64) -> [Vec3; 3] {
    let (rise, run) = libm::sincos(radians(elevation_deg));
    let (sin, cos) = libm::sincos(radians(direction_deg));
    let ahead = Vec3::new(sin, 0.0, -cos);
    [ahead * run + UP * rise, Vec3::new(cos, 0.0, sin), UP * run - ahead * rise]
}
