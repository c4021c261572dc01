//! A triangle of the course as a ball keeps it. Most are ruled out by their corners alone, so
//! nothing more is worked out in advance.

use crate::base::math::{Vec3, max};
use crate::base::surface_id::Surface;
use crate::geometry::Bounds;

#[derive(Clone, Copy, Debug)]
pub(in crate::collision) struct Face {
    pub corners: [Vec3; 3],
    /// Its place among all the triangles that were handed in.
    pub source: u32,
    pub surface: Surface,
    pub is_belt: bool,
}

impl Face {
    #[inline(always)]
    pub fn bounds(&self) -> Bounds {
        let [a, b, c] = self.corners;
        Bounds::at(a).with(b).with(c)
    }

    /// Its unit normal, on the side that `direction` points to.
    #[inline(always)]
    pub fn normal_towards(&self, direction: Vec3) -> Vec3 {
        let [a, b, c] = self.corners;
        let area = (a - c).cross(&(b - a));
        area * (1.0 / area.norm()).copysign(area.dot(&direction))
    }

    /// The most that a corner has along `direction`.
    #[inline(always)]
    pub fn highest_along(&self, direction: Vec3) -> f64 {
        let [a, b, c] = self.corners;
        max(max(a.dot(&direction), b.dot(&direction)), c.dot(&direction))
    }
}
