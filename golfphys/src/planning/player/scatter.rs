//! The simplest model of a player: two errors, whatever the stroke.

use nalgebra::Vector2;

use crate::base::error::{Result, check_range};
use crate::base::math::{Vec3, capped, degrees, min, radians, rotation_by};
use crate::limits::{MAX_POWER, MAX_SPEED, MAX_SPIN};
use crate::physics::launch::{Delivery, Launch, Stroke, Swing};

/// Errors of direction and of speed, which are independent, normally distributed and the same for
/// every stroke. A [`Player`](crate::Player) has others for each club.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scatter {
    /// The standard deviation of the direction; 1° by default.
    pub direction_deg: f64,
    /// That of the logarithm of the speed or the power; 0.04, or 4%, by default.
    pub speed: f64,
    /// Chooses the errors. Those of one trial depend on this and on its number alone.
    pub seed: u64,
}

impl Default for Scatter {
    fn default() -> Self {
        Self { direction_deg: 1.0, speed: 0.04, seed: 0 }
    }
}

impl Scatter {
    pub(crate) fn check(&self) -> Result<()> {
        check_range("the scatter's direction_deg", self.direction_deg, 0.0..=180.0, "degrees")?;
        check_range("the scatter's speed", self.speed, 0.0..=1.0, "")
    }

    /// The standard deviations of the heading, in radians, and of the logarithm of the speed.
    pub(crate) fn deviations(&self) -> Vector2<f64> {
        Vector2::new(radians(self.direction_deg), self.speed)
    }
}

/// A stroke with an error of heading and of the logarithm of its speed. A bare velocity turns about
/// the normal of the `ground`, so that a putt stays along it.
pub(super) fn with_errors(stroke: Stroke, error: Vector2<f64>, ground: Vec3) -> Stroke {
    let (turn, gain) = (error.x, error.y);
    // Far enough inside a limit that rounding stays within it.
    const INSIDE: f64 = 1.0 - 1.0e-9;
    let (scale, turned) = (libm::exp(gain), |deg: f64| deg % 360.0 + degrees(turn));
    match stroke {
        Stroke::Velocity { velocity, spin } => {
            let rotation = rotation_by(ground * -turn);
            let vary = |v: Vec3, limit: f64| capped(rotation * v * scale, limit * INSIDE);
            Stroke::new(vary(velocity, MAX_SPEED), vary(spin, MAX_SPIN))
        }
        Stroke::Launch(launch) => Launch { speed: min(launch.speed * scale, MAX_SPEED), ..launch }
            .toward(turned(launch.direction_deg))
            .into(),
        Stroke::Swing(swing) => Swing { power: min(swing.power * scale, MAX_POWER), ..swing }
            .toward(turned(swing.direction_deg))
            .into(),
        Stroke::Delivery(delivery) => {
            Delivery { speed: min(delivery.speed * scale, MAX_SPEED), ..delivery }
                .toward(turned(delivery.direction_deg))
                .into()
        }
    }
}
