//! A ball's motion between two changes of its contacts.

use nalgebra::Quaternion;

use crate::base::math::{Quat, Vec3, ZERO, clamp, direction_or, sin_cos};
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
    pub rotation: Rotation,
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

    /// The parabola through the spins at the start, halfway and at the end.
    #[inline(always)]
    pub fn quadratic([from, midway, to]: [Vec3; 3], duration: f64) -> Self {
        let (bend, per_second) = ((from + to - midway * 2.0) * 2.0, 1.0 / duration);
        Self([from, (to - from - bend) * per_second, bend * (per_second * per_second), ZERO])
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
}

/// How a ball is drawn to turn along an arc. It feeds no physics.
///
/// A game reads it for each ball in each frame. So it has one axis for the whole arc, which is exact
/// while the spin's axis stays the same, and leaves a sine and a cosine to work out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rotation {
    /// The orientation at the start, and after half a turn.
    pub orientations: [Quat; 2],
    /// Half the angle, as a polynomial in the seconds since the start, from the first power up.
    pub half_angle: [f64; 4],
}

impl Rotation {
    pub fn none(orientation: Quat) -> Self {
        Self { orientations: [orientation; 2], half_angle: [0.0; 4] }
    }

    #[inline(always)]
    pub fn new(orientation: Quat, spin: &SpinCurve, duration: f64) -> Self {
        // The mean of the spins at the two ends would have no direction where one reverses the other.
        let (first, last) = (spin.0[0], spin.at(duration));
        let axis = direction_or(
            if first.dot(&last) < 0.0 { first - last } else { first + last },
            Vec3::x(),
        );
        // This keeps rounding from building up in its length.
        let start = *orientation * (1.5 - 0.5 * orientation.norm_squared());
        let [a, b, c, d] = spin.0.map(|term| term.dot(&axis));
        Self {
            orientations: [
                Quat::new_unchecked(start),
                Quat::new_unchecked(Quaternion::from_imag(axis) * start),
            ],
            half_angle: [a * 0.5, b * 0.25, c * (1.0 / 6.0), d * 0.125],
        }
    }

    #[inline(always)]
    pub fn at(&self, time: f64) -> Quat {
        let ([a, b, c, d], [start, opposite], square) =
            (self.half_angle, self.orientations, time * time);
        let (sin, cos) = sin_cos((a * time + b * square) + (c * time + d * square) * square);
        Quat::new_unchecked(*start * cos + *opposite * sin)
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

    #[inline(always)]
    pub fn orientation_at(&self, time: f64) -> Quat {
        self.rotation.at(self.elapsed(time))
    }

    #[inline(always)]
    pub fn last_orientation(&self) -> Quat {
        self.rotation.at(self.path.duration)
    }

    /// The path between two of the world's times.
    #[inline]
    pub fn path_between(&self, from: f64, to: f64) -> Curve {
        self.path.between(self.elapsed(from), self.elapsed(to))
    }
}
