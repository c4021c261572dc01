//! A thick ray against boxes.

use core::cell::Cell;

use super::{Bounds, Facet};
use crate::base::math::{Vec3, max, min};

#[derive(Clone, Copy)]
pub(super) struct Ray<'a> {
    pub origin: Vec3,
    pub direction: Vec3,
    /// How near it must come to a box, along each axis.
    pub margin: Vec3,
    /// In units of `direction`. Whoever casts the ray shortens it at each hit.
    pub length: &'a Cell<f64>,
}

impl Ray<'_> {
    /// Visits a triangle if the ray meets its box.
    #[inline]
    pub fn offer(&self, facet: Facet, visit: &mut impl FnMut(Facet)) {
        if self.meets(Bounds::of(facet.corners)) {
            visit(facet);
        }
    }

    #[inline]
    pub fn meets(&self, bounds: Bounds) -> bool {
        let low = bounds.low - self.margin - self.origin;
        let high = bounds.high + self.margin - self.origin;
        let (mut enter, mut leave) = (0.0, self.length.get());
        for axis in 0..3 {
            if self.direction[axis] != 0.0 {
                let (a, b) = (low[axis] / self.direction[axis], high[axis] / self.direction[axis]);
                (enter, leave) = (max(enter, min(a, b)), min(leave, max(a, b)));
            } else if low[axis] > 0.0 || high[axis] < 0.0 {
                return false;
            }
        }
        enter <= leave
    }
}
