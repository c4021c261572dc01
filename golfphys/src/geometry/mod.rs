//! Plain geometry: the distance from a point to one shape, and when a path first touches it.

mod bore;
mod bounds;
mod box_tree;
mod curve;
mod half_spaces;
pub(crate) mod height_field;
mod hull;
mod line;
pub(crate) mod mass;
pub(crate) mod mesh;
pub(crate) mod mesh_report;
mod primitives;
mod ray;
pub(crate) mod smooth;
mod solid;
mod sweep;
mod transform;
mod tree;
mod triangle;
mod triangle_list;
pub(crate) mod triangle_set;

pub(crate) use bore::{Bore, GroundHit, RimPoint};
pub(crate) use bounds::Bounds;
pub(crate) use curve::Curve;
pub(crate) use half_spaces::{HalfSpace, MAX_HALF_SPACES, project_into};
pub(crate) use line::Line;
pub(crate) use solid::Solid;
pub use solid::spheres_overlap;
pub(crate) use sweep::{Depth, Track, first_touch, time_to_close, time_to_leave};
pub(crate) use tree::Tree;
pub(crate) use triangle::Triangle;

use crate::base::constants::EPSILON;
use crate::base::math::{UP, Vec3, ZERO, max, min};
use crate::base::surface_id::Surface;

/// A triangle of a set, as a search finds it. It has an area.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Facet {
    pub corners: [Vec3; 3],
    /// Its place among all the triangles that were handed in.
    pub source: u32,
    pub surface: Surface,
}

/// The kind of place on a shape that is nearest to a point. Where two contacts stand for the
/// same spot, the earlier kind speaks for both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Feature {
    Face,
    /// Beside a face by no more than the seam tolerance, and treated as on it.
    Skirt,
    /// The rim of a cup.
    Rim,
    Edge,
    Vertex,
    /// A place that a cup has cut away. It only bounds the distance to what is left.
    Hollow,
}

impl Feature {
    pub fn is_face(self) -> bool {
        self <= Self::Skirt
    }
}

/// How the surface that a ball's centre would follow is bent, in 1/m. Convex is positive.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Curvature {
    /// A unit tangent, or zero where every direction is alike.
    pub axis: Vec3,
    pub along: f64,
    pub across: f64,
    /// From the nearest place to the centre of the circle that it is on, if it is on one.
    pub to_centre: Vec3,
}

impl Curvature {
    pub const FLAT: Self = Self { axis: ZERO, along: 0.0, across: 0.0, to_centre: ZERO };

    pub fn is_flat(&self) -> bool {
        self.along == 0.0 && self.across == 0.0
    }

    /// How fast the normal turns at a tangential velocity, in 1/s.
    #[inline]
    pub fn normal_rate(&self, tangential: Vec3) -> Vec3 {
        let along = self.axis * tangential.dot(&self.axis);
        along * self.along + (tangential - along) * self.across
    }
}

/// The nearest place on a shape, seen from a point.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Probe {
    /// Negative inside a solid.
    pub distance: f64,
    /// From that place towards the point.
    pub normal: Vec3,
    pub feature: Feature,
    pub curvature: Curvature,
    /// On a straight edge or a cup's wall, how far it runs on against and along its straight direction.
    pub span: [f64; 2],
    /// On smooth ground or a cup's top that is not level, the most that it may curve towards the point, in 1/m.
    pub bulge: f64,
}

impl Probe {
    #[inline(always)]
    pub fn face(distance: f64, normal: Vec3) -> Self {
        Self {
            distance,
            normal,
            feature: Feature::Face,
            curvature: Curvature::FLAT,
            span: [0.0; 2],
            bulge: 0.0,
        }
    }

    /// A two-sided plane, from a point at `height` along its `normal`. A point in the plane
    /// counts as on the upper side.
    #[inline(always)]
    pub fn plane(height: f64, normal: Vec3) -> Self {
        let front = height > 0.0 || (height == 0.0 && normal.y >= 0.0);
        if front { Self::face(height, normal) } else { Self::face(-height, -normal) }
    }

    /// A single point, at `offset` behind the probing one.
    #[inline(always)]
    pub fn point(offset: Vec3) -> Self {
        let distance = offset.norm();
        let across = 1.0 / max(distance, EPSILON);
        let normal = if distance > EPSILON { offset * across } else { UP };
        let curvature = Curvature { across, ..Curvature::FLAT };
        Self { distance, normal, feature: Feature::Vertex, curvature, span: [0.0; 2], bulge: 0.0 }
    }

    /// The segment that runs `length` along the unit vector `axis`, from `offset` behind the
    /// probing point.
    #[inline(always)]
    pub fn segment(offset: Vec3, axis: Vec3, length: f64) -> Self {
        let along = offset.dot(&axis);
        let clamped = min(max(along, 0.0), length);
        let mut probe = Self::point(offset - axis * clamped);
        if clamped == along {
            probe.feature = Feature::Edge;
            probe.curvature.axis = axis;
            probe.span = [along, length - along];
        }
        probe
    }
}
