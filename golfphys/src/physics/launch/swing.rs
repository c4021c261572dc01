//! A swing, and the oblique impact of its club head on the ball.

use super::{Club, axes, check_heading};
use crate::base::error::{Result, check_range};
use crate::base::math::{Vec3, across, capped, direction_or, max};
use crate::limits::{MAX_POWER, MAX_SWING_ANGLE_DEG};
use crate::physics::ball::{BallProperties, INERTIA};
use crate::physics::surface::SurfaceProperties;

/// Coulomb's coefficient between a dry, grooved face and a ball's cover: a judgement.
const FACE_FRICTION: f64 = 0.4;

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
#[non_exhaustive]
pub struct Swing {
    /// The club.
    pub club: Club,
    /// The head's speed, as a share of a tour player's full swing.
    pub power: f64,
    /// The aim: 0 is −Z, and positive is to the right.
    pub direction_deg: f64,
    /// Where the face points at impact, to the right of the aim.
    pub face_deg: f64,
    /// Where the head travels at impact, to the right of the aim.
    pub path_deg: f64,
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

    /// The ball's velocity and spin, from the impulses of a free head along and across its face.
    pub(super) fn impact(
        &self,
        ball: &BallProperties,
        lie: Option<&SurfaceProperties>,
        ground_normal: Vec3,
    ) -> Result<(Vec3, Vec3)> {
        self.check()?;
        let head = self.club.head();
        let stance = self.stance(ground_normal);
        let travel = stance(head.attack_deg, self.path_deg) * (head.speed * self.power);
        let face = stance(head.loft_deg, self.face_deg);

        // Both impulses are per unit of the ball's mass.
        let recoil = 1.0 + ball.mass / head.mass;
        let push = (1.0 + head.restitution) * max(travel.dot(&face), 0.0) / recoil;
        let sticking = across(travel, face) * (head.grip / (recoil + 1.0 / INERTIA));
        let rub = capped(sticking, FACE_FRICTION * push);

        let mut velocity = face * push + rub;
        if self.club == Club::Putter {
            // The little loft only lifts the ball out of its dent in the grass.
            velocity = across(velocity, ground_normal);
        }
        let spin = rub.cross(&face) / (INERTIA * ball.radius);
        let (speed_kept, spin_kept) = lie.map_or((1.0, 1.0), |lie| (lie.lie_speed, lie.lie_spin));
        Ok((velocity * speed_kept, spin * spin_kept))
    }

    /// Turns an elevation and a direction, as the player on the slope sees them, into a vector.
    fn stance(&self, ground_normal: Vec3) -> impl Fn(f64, f64) -> Vec3 {
        let [level_aim, level_right, _] = axes(0.0, self.direction_deg);
        let aim = direction_or(ground_normal.cross(&level_right), level_aim);
        let right = aim.cross(&ground_normal);
        move |elevation_deg, direction_deg| {
            let [seen, ..] = axes(elevation_deg, direction_deg);
            right * seen.x + ground_normal * seen.y - aim * seen.z
        }
    }

    fn check(&self) -> Result<()> {
        let angles = -MAX_SWING_ANGLE_DEG..=MAX_SWING_ANGLE_DEG;
        check_range("power", self.power, 0.0..=MAX_POWER, "")?;
        check_heading("direction_deg", self.direction_deg)?;
        check_range("face_deg", self.face_deg, angles.clone(), "degrees")?;
        check_range("path_deg", self.path_deg, angles, "degrees")
    }
}
