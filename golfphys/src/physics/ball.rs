//! What a ball is made of in each of the two models, and how it moves.

use core::str::FromStr;

use crate::base::error::{Error, Result, check_length, check_range};
use crate::base::math::{Quat, Vec3, ZERO};
use crate::base::surface_id::Surface;
use crate::limits::{MAX_ACCELERATION, MAX_GROUP, MAX_MASS, MAX_RADIUS, MIN_MASS, MIN_RADIUS};

/// A solid sphere's moment of inertia, in units of m·r².
pub(crate) const INERTIA: f64 = 0.4;

/// Which air law, contact law and presets a world uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Model {
    /// A spinning regulation ball with drag and lift, which bounces, skids and rolls.
    #[default]
    Realistic,
    /// A particle without spin that bounces and slides, after Almeida (2010).
    Classic,
}

impl Model {
    /// Every model.
    pub const ALL: &[Self] = &[Self::Realistic, Self::Classic];

    /// The name in scene files, which [`FromStr`] reads.
    pub fn name(self) -> &'static str {
        match self {
            Self::Realistic => "realistic",
            Self::Classic => "classic",
        }
    }
}

impl FromStr for Model {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Error::look_up("model", name, Self::ALL.iter().map(|&model| (model.name(), model)))
    }
}

/// A ball's size and mass, and how it meets other balls.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "scene", derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema))]
#[non_exhaustive]
pub struct BallProperties {
    /// In m.
    pub radius: f64,
    /// In kg.
    pub mass: f64,
    /// Against other balls, from 0 to 1. An impact uses the mean of the two.
    pub restitution: f64,
    /// Coulomb's coefficient against other balls. A contact uses the mean of the two. The classic
    /// model has none.
    pub friction: f64,
    /// A ghost passes through other balls.
    pub ghost: bool,
    /// Acts beside gravity, in m/s²: a fan, a booster or a magnet.
    #[cfg_attr(
        feature = "scene",
        serde(with = "crate::base::formats::vector"),
        schemars(with = "[f64; 3]")
    )]
    pub extra_acceleration: Vec3,
    /// Its collision group, from 0 to 31.
    pub group: u8,
    /// The groups that it passes through. Two balls pass through each other if either ignores the
    /// other's group.
    ///
    /// It is a mask with bit `n` for group `n`.
    #[cfg_attr(
        feature = "scene",
        serde(with = "crate::base::formats::groups"),
        schemars(with = "Vec<u8>")
    )]
    pub ignores: u32,
    /// Multiplies the restitution of every surface. The product is at most 1.
    pub bounce_scale: f64,
    /// Multiplies the friction and the rolling resistance of every surface.
    pub friction_scale: f64,
}

impl BallProperties {
    /// The model's own ball: a regulation one (42.67 mm, 45.93 g), or Almeida's (43 mm, 15 g).
    pub fn of(model: Model) -> Self {
        let (radius, mass) = match model {
            Model::Realistic => (0.021335, 0.04593),
            Model::Classic => (0.0215, 0.015),
        };
        Self {
            radius,
            mass,
            restitution: 0.8,
            friction: 0.1,
            ghost: false,
            extra_acceleration: ZERO,
            group: 0,
            ignores: 0,
            bounce_scale: 1.0,
            friction_scale: 1.0,
        }
    }

    /// The same ball with another radius, and the mass that keeps its density. That suits a
    /// power-up that shrinks or grows a ball: with its old mass a giant would drift like a
    /// balloon, and be knocked away by a ball of a tenth its size.
    #[must_use]
    pub fn resized(self, radius: f64) -> Self {
        let scale = radius / self.radius;
        Self { radius, mass: self.mass * scale * scale * scale, ..self }
    }

    pub(crate) fn check(&self) -> Result<()> {
        check_range("radius", self.radius, MIN_RADIUS..=MAX_RADIUS, "m")?;
        check_range("mass", self.mass, MIN_MASS..=MAX_MASS, "kg")?;
        check_range("restitution", self.restitution, 0.0..=1.0, "")?;
        check_range("friction", self.friction, 0.0..=100.0, "")?;
        check_range("group", self.group.into(), 0.0..=MAX_GROUP.into(), "")?;
        check_range("bounce_scale", self.bounce_scale, 0.0..=100.0, "")?;
        check_range("friction_scale", self.friction_scale, 0.0..=100.0, "")?;
        check_length("extra_acceleration", self.extra_acceleration, MAX_ACCELERATION, "m/s²")
    }
}

impl Default for BallProperties {
    fn default() -> Self {
        Self::of(Model::Realistic)
    }
}

/// How a ball moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MotionState {
    /// In the air, or just struck or placed.
    Flying,
    /// Slipping over a surface.
    Sliding,
    /// On a surface, without slip.
    Rolling,
    /// Still, or carried by a moving obstacle.
    Resting,
    /// In a cup, until it is placed or struck again.
    Holed,
}

impl MotionState {
    /// The name that the command prints, such as `"rolling"`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Flying => "flying",
            Self::Sliding => "sliding",
            Self::Rolling => "rolling",
            Self::Resting => "resting",
            Self::Holed => "holed",
        }
    }
}

/// A ball at one instant.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ball {
    /// The centre, in m.
    pub position: Vec3,
    /// In m/s.
    pub velocity: Vec3,
    /// In rad/s. The classic model has none.
    pub spin: Vec3,
    /// The turn from the ball's own axes to the world's.
    pub orientation: Quat,
    /// How it moves.
    pub state: MotionState,
    /// The surface that bears it.
    pub lie: Option<Surface>,
    /// Its size and mass.
    pub properties: BallProperties,
}
