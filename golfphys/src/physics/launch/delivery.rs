//! A club's head as it arrives, and its oblique impact on the ball.

use super::lie::{Sitting, Stance};
use super::{FACE_FRICTION, axes, check_heading};
use crate::base::error::{Result, check_range};
use crate::base::math::{Vec3, across, capped, max};
use crate::limits::{MAX_IMPACT_OFFSET, MAX_MASS, MAX_SPEED, MAX_SWING_ANGLE_DEG, MIN_MASS};
use crate::physics::ball::{BallProperties, INERTIA};

/// What an impact needs to know of a club. [`Club::head`](crate::Club::head) gives one to start from.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "scene", derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema))]
#[non_exhaustive]
pub struct ClubHead {
    /// In kg.
    pub mass: f64,
    /// Along the face's normal, from 0 to 1.
    pub restitution: f64,
    /// The impulse across the face, over the one that would just stop the slip: from 0 to 2. The
    /// ball's springiness in shear raises it above 1, and the turning of a deep head lowers it.
    pub grip: f64,
    /// The moment of inertia that resists a strike towards the toe or the heel, in kg·m². A maker's
    /// 4,500 g·cm² is 0.00045.
    pub yaw_inertia: f64,
    /// The one that resists a high or a low strike, in kg·m².
    pub pitch_inertia: f64,
    /// How far the centre of mass lies behind the face, in m. Gear effect grows with it.
    pub depth: f64,
}

impl ClubHead {
    pub(super) fn check(&self) -> Result<()> {
        check_range("the head's mass", self.mass, MIN_MASS..=MAX_MASS, "kg")?;
        check_range("the head's restitution", self.restitution, 0.0..=1.0, "")?;
        check_range("grip", self.grip, 0.0..=2.0, "")?;
        check_range("yaw_inertia", self.yaw_inertia, 1.0e-6..=1.0, "kg·m²")?;
        check_range("pitch_inertia", self.pitch_inertia, 1.0e-6..=1.0, "kg·m²")?;
        check_range("depth", self.depth, 0.0..=MAX_IMPACT_OFFSET, "m")
    }
}

/// A club at impact, as a launch monitor reports it. The player stands square to the slope, so the
/// angles are taken from the ground under the ball.
///
/// ```
/// use golfphys::{Air, BallProperties, Club, Delivery, Flight};
///
/// // A driver at 48 m/s, 2° on the way up with 14° of loft, struck 8 mm towards the heel.
/// let drive = Delivery::new(Club::Driver, 48.0, 2.0, 14.0).with_impact(-0.008, 0.0);
/// let flight = Flight::of(drive, &Air::default(), &BallProperties::default())?;
/// assert!(flight.side > 5.0, "gear effect makes it fade");
/// # Ok::<(), golfphys::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "scene", derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema))]
#[non_exhaustive]
pub struct Delivery {
    /// The club's head.
    pub head: ClubHead,
    /// The head's speed, in m/s.
    pub speed: f64,
    /// How steeply the head rises. Negative is a descending blow.
    pub attack_deg: f64,
    /// The dynamic loft, at the point of impact.
    pub loft_deg: f64,
    /// The aim: 0 is −Z, and positive is to the right.
    pub direction_deg: f64,
    /// Where the face points at the point of impact, to the right of the aim.
    pub face_deg: f64,
    /// Where the head travels, to the right of the aim.
    pub path_deg: f64,
    /// Where the ball meets the face, from the sweet spot: towards the toe, and up, in m.
    pub impact: [f64; 2],
    /// Whether the toe points to the left of the aim. No angle is mirrored.
    pub left_handed: bool,
    /// How deep the ball lies.
    pub sitting: Sitting,
}

impl Delivery {
    /// A square blow along −Z on the sweet spot of a [`Club`](crate::Club) or a [`ClubHead`].
    pub fn new(head: impl Into<ClubHead>, speed: f64, attack_deg: f64, loft_deg: f64) -> Self {
        Self {
            head: head.into(),
            speed,
            attack_deg,
            loft_deg,
            direction_deg: 0.0,
            face_deg: 0.0,
            path_deg: 0.0,
            impact: [0.0; 2],
            left_handed: false,
            sitting: Sitting::Normal,
        }
    }

    /// This delivery with another aim.
    #[must_use]
    pub const fn toward(self, direction_deg: f64) -> Self {
        Self { direction_deg, ..self }
    }

    /// This delivery with the face turned to the right of the aim.
    #[must_use]
    pub const fn with_face(self, face_deg: f64) -> Self {
        Self { face_deg, ..self }
    }

    /// This delivery with the path turned to the right of the aim.
    #[must_use]
    pub const fn with_path(self, path_deg: f64) -> Self {
        Self { path_deg, ..self }
    }

    /// This delivery struck off the sweet spot, in m.
    #[must_use]
    pub const fn with_impact(self, toward_toe: f64, up: f64) -> Self {
        Self { impact: [toward_toe, up], ..self }
    }

    /// The ball's velocity and spin from a clean lie, by the impulses of a free head along and
    /// across its face. Both are per unit of the ball's mass.
    pub(super) fn motion(
        &self,
        ball: &BallProperties,
        ground_normal: Vec3,
    ) -> Result<(Vec3, Vec3)> {
        self.check()?;
        let (head, stance) = (&self.head, Stance::new(self.direction_deg, ground_normal));
        let travel = stance.to_world(axes(self.attack_deg, self.path_deg)[0]) * self.speed;
        let [face, right, up] = axes(self.loft_deg, self.face_deg).map(|it| stance.to_world(it));
        let approach = max(travel.dot(&face), 0.0);

        // A blow off the sweet spot turns the head, so the face gives way where it is struck.
        let [toe, high] = self.impact;
        let offset = [if self.left_handed { -toe } else { toe }, high];
        let turn =
            [offset[0] / head.yaw_inertia, offset[1] / head.pitch_inertia].map(|it| it * ball.mass);
        let recoil = 1.0 + ball.mass / head.mass;
        let push = (1.0 + head.restitution) * approach
            / (recoil + offset[0] * turn[0] + offset[1] * turn[1]);

        // It turns about a centre behind the face, which so slides under the ball: gear effect.
        let gear = (right * turn[0] + up * turn[1]) * (head.depth * push);
        let sticking = (across(travel, face) + gear) * (head.grip / (recoil + 1.0 / INERTIA));
        let tangential = capped(sticking, FACE_FRICTION * push);
        Ok((face * push + tangential, tangential.cross(&face) / (INERTIA * ball.radius)))
    }

    fn check(&self) -> Result<()> {
        let angles = -MAX_SWING_ANGLE_DEG..=MAX_SWING_ANGLE_DEG;
        self.head.check()?;
        check_range("speed", self.speed, 0.0..=MAX_SPEED, "m/s")?;
        check_range("attack_deg", self.attack_deg, angles.clone(), "degrees")?;
        check_range("loft_deg", self.loft_deg, -MAX_SWING_ANGLE_DEG..=90.0, "degrees")?;
        let spin_loft = self.loft_deg - self.attack_deg;
        check_range("loft_deg less attack_deg", spin_loft, -90.0..=90.0, "degrees")?;
        check_heading("direction_deg", self.direction_deg)?;
        check_range("face_deg", self.face_deg, angles.clone(), "degrees")?;
        check_range("path_deg", self.path_deg, angles, "degrees")?;
        let on_the_face = -MAX_IMPACT_OFFSET..=MAX_IMPACT_OFFSET;
        self.impact.iter().try_for_each(|&it| check_range("impact", it, on_the_face.clone(), "m"))
    }
}
