//! A swing: a club's usual delivery at some power.

use super::{Club, Delivery, Sitting};
use crate::base::error::{Result, check_range};
use crate::base::math::{Vec3, across};
use crate::limits::MAX_POWER;
use crate::physics::ball::BallProperties;

/// A swing of a club. The ball starts near where the face points, and curves away from the path.
///
/// ```
/// use golfphys::Club;
///
/// // The face is closed to the path, so the ball starts right and curves left.
/// let draw = Club::Iron7.swing(0.9).with_face(2.0).with_path(5.0);
/// # assert_eq!(draw.power, 0.9);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "scene", derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema))]
#[non_exhaustive]
pub struct Swing {
    /// The club.
    pub club: Club,
    /// Stands in for the club's own, in a world that has replaced it.
    #[cfg_attr(feature = "scene", serde(skip))]
    pub(crate) head: Option<super::ClubHead>,
    /// The head's speed, as a share of a tour player's full swing.
    pub power: f64,
    /// The aim: 0 is −Z, and positive is to the right.
    pub direction_deg: f64,
    /// Where the face points at impact, to the right of the aim.
    pub face_deg: f64,
    /// Where the head travels at impact, to the right of the aim.
    pub path_deg: f64,
    /// Where the ball meets the face, from the sweet spot: towards the toe, and up, in m.
    pub impact: [f64; 2],
    /// Whether the toe points to the left of the aim. No angle is mirrored.
    pub left_handed: bool,
    /// How deep the ball lies.
    pub sitting: Sitting,
}

impl Swing {
    /// This swing with another aim.
    #[must_use]
    pub const fn toward(self, direction_deg: f64) -> Self {
        Self { direction_deg, ..self }
    }

    /// This swing with the face turned to the right of the aim.
    #[must_use]
    pub const fn with_face(self, face_deg: f64) -> Self {
        Self { face_deg, ..self }
    }

    /// This swing with the path turned to the right of the aim.
    #[must_use]
    pub const fn with_path(self, path_deg: f64) -> Self {
        Self { path_deg, ..self }
    }

    /// This swing struck off the sweet spot, in m.
    #[must_use]
    pub const fn with_impact(self, toward_toe: f64, up: f64) -> Self {
        Self { impact: [toward_toe, up], ..self }
    }

    /// How it brings the club to the ball, which is a start for a delivery of your own.
    pub fn delivery(self) -> Delivery {
        let Self {
            club,
            power,
            direction_deg,
            face_deg,
            path_deg,
            impact,
            left_handed,
            sitting,
            head,
        } = self;
        let mut full = club.full_delivery();
        full.head = head.unwrap_or(full.head);
        let speed = full.speed * power;
        Delivery { speed, direction_deg, face_deg, path_deg, impact, left_handed, sitting, ..full }
    }

    /// The ball's velocity and spin from a clean lie.
    pub(super) fn motion(
        &self,
        ball: &BallProperties,
        ground_normal: Vec3,
    ) -> Result<(Vec3, Vec3)> {
        check_range("power", self.power, 0.0..=MAX_POWER, "")?;
        self.delivery().motion(ball, ground_normal)
    }

    /// The velocity with which the ball leaves its lie. A putter's little loft only lifts it out of
    /// its dent in the grass.
    pub(super) fn leaving(&self, velocity: Vec3, ground_normal: Vec3) -> Vec3 {
        if self.club == Club::Putter { across(velocity, ground_normal) } else { velocity }
    }
}
