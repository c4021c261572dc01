//! The triangles that smooth ground stands for.

use crate::base::math::Vec3;
use crate::geometry::{Bounds, Facet};

/// Whether a patch stands for a triangle: one that slopes by no more than 45°.
#[inline(always)]
pub(crate) fn is_ground([a, b, c]: &[Vec3; 3]) -> bool {
    let normal = (b - a).cross(&(c - a));
    normal.y * normal.y >= normal.x * normal.x + normal.z * normal.z
}

/// The mesh that tiles are fitted to.
pub(crate) trait TriangleSource {
    /// Visits the triangles that may overlap `bounds`, in no stated order, until told to stop. Says
    /// whether it went through all.
    fn overlapping(&self, bounds: Bounds, goes_on: impl FnMut(Facet) -> bool) -> bool;
}
