//! The size of a solid obstacle or of a zone, for a game that draws them.

use super::shape::{Form, Shape};
use super::zone::Zone;
use crate::base::math::{UP, Vec3};
use crate::base::surface_id::Surface;
use crate::geometry::Solid;

/// Everything within `radius` of a box about the origin. A cuboid has no radius, a sphere no
/// extents, and a capsule an extent along Y alone.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RoundedBox {
    /// How far the box reaches to each side, in m.
    pub half_extents: Vec3,
    /// In m.
    pub radius: f64,
}

impl RoundedBox {
    fn of(solid: Solid) -> Self {
        match solid {
            Solid::Cuboid { half_extents } => Self { half_extents, radius: 0.0 },
            Solid::Capsule { radius, half_length } => {
                Self { half_extents: UP * half_length, radius }
            }
        }
    }
}

impl Shape {
    /// A solid's size and surface. A mesh has [`triangles`](Self::triangles) instead.
    ///
    /// ```
    /// use golfphys::{Shape, Surface};
    ///
    /// let (post, _) = Shape::capsule(0.1, 2.0, Surface::WALL)?.solid().unwrap();
    /// assert_eq!((post.radius, post.half_extents), (0.1, [0.0, 2.0, 0.0].into()));
    /// # Ok::<(), golfphys::Error>(())
    /// ```
    pub fn solid(&self) -> Option<(RoundedBox, Surface)> {
        match self.0 {
            Form::Mesh(_) => None,
            Form::Solid(solid, surface) => Some((RoundedBox::of(solid), surface)),
        }
    }
}

impl Zone {
    /// Its size, about its pose.
    pub fn size(&self) -> RoundedBox {
        RoundedBox::of(self.solid)
    }
}
