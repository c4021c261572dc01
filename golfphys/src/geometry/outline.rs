//! The prism over a triangle.

use super::EPSILON;
use crate::base::math::{Vec3, max, min};

/// The planes through a triangle's edges, square to its face. It keeps each component of the three
/// side by side, so that they are worked on together.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outline {
    outward: [[f64; 3]; 3],
    levels: [f64; 3],
}

impl Outline {
    /// From each edge's start and its unit vector that points out.
    #[inline(always)]
    pub(super) fn new(corners: &[Vec3; 3], [a, b, c]: &[Vec3; 3]) -> Self {
        Self {
            outward: [[a.x, b.x, c.x], [a.y, b.y, c.y], [a.z, b.z, c.z]],
            levels: [a.dot(&corners[0]), b.dot(&corners[1]), c.dot(&corners[2])],
        }
    }

    /// The half-space that has more than `level` along the unit vector `up`.
    #[inline(always)]
    pub fn above(up: Vec3, level: f64) -> Self {
        Self { outward: [[-up.x; 3], [-up.y; 3], [-up.z; 3]], levels: [-level; 3] }
    }

    #[inline(always)]
    pub fn shrunk(self, margin: f64) -> Self {
        let [a, b, c] = self.levels;
        Self { levels: [a - margin, b - margin, c - margin], ..self }
    }

    /// How far `point` is inside each side.
    #[inline(always)]
    fn depths(&self, point: Vec3) -> [f64; 3] {
        let [x, y, z] = &self.outward;
        let depth =
            |k: usize| (self.levels[k] - x[k] * point.x) - (y[k] * point.y + z[k] * point.z);
        [depth(0), depth(1), depth(2)]
    }

    /// How far `point` is inside the nearest side; negative outside.
    #[inline(always)]
    pub fn depth(&self, point: Vec3) -> f64 {
        let [a, b, c] = self.depths(point);
        min(min(a, b), c)
    }

    /// Whether a triangle lies wholly on or beyond one side, or the plane that halves the angle
    /// between two. It is then no nearer to a point than that point's depth.
    #[inline(always)]
    pub fn excludes(&self, corners: &[Vec3; 3]) -> bool {
        let mut deepest = [f64::NEG_INFINITY; 6];
        for &corner in corners {
            let [a, b, c] = self.depths(corner);
            for (deepest, depth) in deepest.iter_mut().zip([a, b, c, a + b, b + c, c + a]) {
                *deepest = max(depth, *deepest);
            }
        }
        let [a, b, c, d, e, f] = deepest;
        min(min(min(a, b), min(c, d)), min(e, f)) <= EPSILON
    }
}
