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

/// A box as seen from above, which rules a face out in one comparison of four numbers. Rounding
/// keeps the order of two numbers, so boxes that overlap still do as footprints.
#[derive(Clone, Copy, Debug)]
#[repr(align(16))]
pub(in crate::collision) struct Footprint([f32; 4]);

impl Footprint {
    #[inline(always)]
    pub fn of(face: &Face) -> Self {
        let Bounds { low, high } = face.bounds();
        Self([low.x, low.z, -high.x, -high.z].map(|it| it as f32))
    }

    /// Says of a footprint whether it may overlap `bounds`.
    #[inline(always)]
    pub fn test(Bounds { low, high }: Bounds) -> impl Fn(&Self) -> bool {
        let most = [high.x, high.z, -low.x, -low.z].map(|it| it as f32);
        #[inline(always)]
        move |it| (0..4).fold(true, |all, k| all & (it.0[k] <= most[k]))
    }
}
