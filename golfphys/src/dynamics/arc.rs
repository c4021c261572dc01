//! A ball's motion between two changes of its contacts.

use crate::base::math::{Quat, Vec3, ZERO, clamp, spun};
use crate::geometry::Curve;
use crate::physics::ball::MotionState;
use crate::physics::response::Twist;

/// It is in the world's coordinates, even where it was planned in an obstacle's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BallArc {
    /// The world's time at its start and at its end.
    pub start: f64,
    pub end: f64,
    /// Of the ball's centre.
    pub path: Curve,
    /// It gives the velocity where the integrator's displacement does not fit its velocities. The
    /// path's own would overshoot between its ends, and add energy.
    pub mean_acceleration: Option<Vec3>,
    pub spin: SpinCurve,
    /// At its start. It feeds no physics.
    pub orientation: Quat,
    pub state: MotionState,
}

/// A spin as a cubic in the seconds since an arc's start, lowest power first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SpinCurve(pub [Vec3; 4]);

impl SpinCurve {
    pub const NONE: Self = Self([ZERO; 4]);

    #[inline(always)]
    pub fn linear([from, to]: [Vec3; 2], duration: f64) -> Self {
        Self([from, (to - from) * (1.0 / duration), ZERO, ZERO])
    }

    /// Hermite's cubic, which has these spins and these rates at its two ends.
    #[inline(always)]
    pub fn cubic([from, to]: [Vec3; 2], rates: [Vec3; 2], duration: f64) -> Self {
        let [a, b, c, d, ..] = Curve::cubic(from, to - from, rates, duration).terms;
        Self([a, b, c, d])
    }

    #[inline(always)]
    pub fn at(&self, time: f64) -> Vec3 {
        let [a, b, c, d] = &self.0;
        a + (b + (c + d * time) * time) * time
    }

    #[inline(always)]
    fn integral(&self, time: f64) -> Vec3 {
        let ([a, b, c, d], square) = (&self.0, time * time);
        (a * time + b * (0.5 * square)) + (c * (time / 3.0) + d * (0.25 * square)) * square
    }
}

impl BallArc {
    #[inline(always)]
    fn elapsed(&self, time: f64) -> f64 {
        clamp(time - self.start, 0.0, self.path.duration)
    }

    /// At the world's `time`, or at the nearer end.
    #[inline(always)]
    pub fn position_at(&self, time: f64) -> Vec3 {
        self.path.position_at(self.elapsed(time))
    }

    #[inline(always)]
    pub fn twist_at(&self, time: f64) -> Twist {
        let elapsed = self.elapsed(time);
        let velocity = match self.mean_acceleration {
            Some(acceleration) => self.path.terms[1] + acceleration * elapsed,
            None => self.path.velocity_at(elapsed),
        };
        Twist { velocity, spin: self.spin.at(elapsed) }
    }

    /// It takes the spin's axis as its mean since the start, which is exact while that stays the same.
    #[inline(always)]
    pub fn orientation_at(&self, time: f64) -> Quat {
        spun(self.orientation, self.spin.integral(self.elapsed(time)))
    }

    /// The path between two of the world's times.
    #[inline]
    pub fn path_between(&self, from: f64, to: f64) -> Curve {
        self.path.between(self.elapsed(from), self.elapsed(to))
    }
}
