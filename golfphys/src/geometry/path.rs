//! The arc that a ball follows between two changes of its contacts.

use super::{Bounds, EPSILON};
use crate::base::math::{Vec3, ZERO, min, sqrt};

/// A parabola in time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Path {
    pub start: Vec3,
    pub velocity: Vec3,
    pub acceleration: Vec3,
    pub duration: f64,
}

impl Path {
    pub fn still(start: Vec3, duration: f64) -> Self {
        Self { start, velocity: ZERO, acceleration: ZERO, duration }
    }

    #[inline(always)]
    pub fn position_at(&self, time: f64) -> Vec3 {
        self.start + (self.velocity + self.acceleration * (0.5 * time)) * time
    }

    #[inline(always)]
    pub fn velocity_at(&self, time: f64) -> Vec3 {
        self.velocity + self.acceleration * time
    }

    /// The part from `from` to `to`.
    pub fn between(&self, from: f64, to: f64) -> Self {
        let (start, velocity) = (self.position_at(from), self.velocity_at(from));
        Self { start, velocity, acceleration: self.acceleration, duration: to - from }
    }

    /// A parabola stays within its two ends and the point where their tangents meet.
    #[inline(always)]
    pub fn bounds(&self) -> Bounds {
        let control = self.start + self.velocity * (0.5 * self.duration);
        Bounds::at(self.start).with(control).with(self.position_at(self.duration))
    }

    /// No less than the most that it strays from its chord.
    #[inline(always)]
    pub fn sag(&self) -> f64 {
        self.acceleration.abs().sum() * (0.125 * self.duration * self.duration) + EPSILON
    }

    pub fn top_speed(&self) -> f64 {
        let end = self.velocity_at(self.duration);
        sqrt(crate::base::math::max(self.velocity.norm_squared(), end.norm_squared()))
    }
}

/// The first time before `limit` at which `gap + rate·t + ½·acceleration·t²` reaches zero, for a
/// positive gap.
#[inline(always)]
pub(crate) fn time_to_close(gap: f64, rate: f64, acceleration: f64, limit: f64) -> Option<f64> {
    if gap + (min(rate, 0.0) + 0.5 * min(acceleration, 0.0) * limit) * limit > 0.0 {
        return None;
    }
    let discriminant = rate * rate - 2.0 * acceleration * gap;
    if discriminant < 0.0 {
        return None;
    }
    // Each form avoids the cancellation that the other would suffer.
    let root = sqrt(discriminant);
    let time = if rate <= 0.0 { 2.0 * gap / (root - rate) } else { (rate + root) / -acceleration };
    (time < limit).then_some(time)
}
