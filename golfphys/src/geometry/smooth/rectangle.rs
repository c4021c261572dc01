//! A place as seen from above.

use crate::base::constants::SMALLEST_TILE;
use crate::base::math::Vec3;
use crate::geometry::{Bounds, HalfSpace};

/// A range of X and a range of Z.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rectangle {
    pub(super) low: [f64; 2],
    pub(super) high: [f64; 2],
}

impl Rectangle {
    pub(super) const EVERYWHERE: Self = Self { low: [f64::MIN; 2], high: [f64::MAX; 2] };

    pub(super) fn under(Bounds { low, high }: Bounds) -> Self {
        Self { low: [low.x, low.z], high: [high.x, high.z] }
    }

    pub(super) fn size(&self, axis: usize) -> f64 {
        self.high[axis] - self.low[axis]
    }

    pub(super) fn longer_axis(&self) -> usize {
        usize::from(self.size(1) > self.size(0))
    }

    pub(super) fn can_be_halved(&self) -> bool {
        self.size(self.longer_axis()) >= 2.0 * SMALLEST_TILE
    }

    /// Its lower and its upper half along its longer side.
    #[inline(always)]
    pub(super) fn halves(&self) -> [Self; 2] {
        let (axis, [mut lower, mut upper]) = (self.longer_axis(), [*self; 2]);
        let middle = 0.5 * (self.low[axis] + self.high[axis]);
        (lower.high[axis], upper.low[axis]) = (middle, middle);
        [lower, upper]
    }

    /// Whether all of a box is over it.
    #[inline(always)]
    pub fn covers(&self, Bounds { low, high }: &Bounds) -> bool {
        (self.low[0] <= low.x)
            & (high.x <= self.high[0])
            & (self.low[1] <= low.z)
            & (high.z <= self.high[1])
    }

    pub fn sides(&self) -> [HalfSpace; 4] {
        let side = |normal, least| HalfSpace { normal, least };
        [
            side(Vec3::x(), self.low[0]),
            side(-Vec3::x(), -self.high[0]),
            side(Vec3::z(), self.low[1]),
            side(-Vec3::z(), -self.high[1]),
        ]
    }
}
