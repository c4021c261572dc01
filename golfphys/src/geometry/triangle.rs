//! A point against one triangle.

use super::{EPSILON, HalfSpace, Probe};
use crate::base::math::Vec3;

/// A triangle lower than this has no area to speak of, and no normal to trust, in m.
const THINNEST: f64 = 1.0e-7;

/// A triangle with its plane and its edges worked out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Triangle {
    pub corners: [Vec3; 3],
    pub normal: Vec3,
    /// For the edge from each corner to the next: the unit vector in the plane that points out.
    outward: [Vec3; 3],
    lengths: [f64; 3],
}

impl Triangle {
    /// Whether three corners span enough area for [`new`](Self::new).
    pub fn has_area([a, b, c]: [Vec3; 3]) -> bool {
        let sides = (b - a).norm_squared() + (c - a).norm_squared();
        (b - a).cross(&(c - a)).norm_squared() > THINNEST * THINNEST * sides
    }

    #[inline]
    pub fn new(corners: [Vec3; 3]) -> Self {
        let [a, b, c] = corners;
        let edges = [b - a, c - b, a - c];
        let area = edges[2].cross(&edges[0]);
        let normal = area * (1.0 / area.norm());
        let lengths = [edges[0].norm(), edges[1].norm(), edges[2].norm()];
        let outward = |k: usize| edges[k].cross(&normal) * (1.0 / lengths[k]);
        Self { corners, normal, outward: [outward(0), outward(1), outward(2)], lengths }
    }

    /// How far `point` is above the plane, along the normal.
    #[inline(always)]
    fn height(&self, point: Vec3) -> f64 {
        self.normal.dot(&(point - self.corners[0]))
    }

    /// How far `point` is outside each edge.
    #[inline(always)]
    fn outside(&self, point: Vec3) -> [f64; 3] {
        let beyond = |k: usize| self.outward[k].dot(&(point - self.corners[k]));
        [beyond(0), beyond(1), beyond(2)]
    }

    #[inline(always)]
    pub fn probe(&self, point: Vec3) -> Probe {
        let outside = self.outside(point);
        if (outside[0] <= EPSILON) & (outside[1] <= EPSILON) & (outside[2] <= EPSILON) {
            Probe::plane(self.height(point), self.normal)
        } else {
            self.probe_border(point, outside)
        }
    }

    /// For a point that is `outside` one edge or two.
    #[inline(always)]
    fn probe_border(&self, point: Vec3, outside: [f64; 3]) -> Probe {
        let beyond = [outside[0] > EPSILON, outside[1] > EPSILON, outside[2] > EPSILON];
        let mut edge = if beyond[0] { 0 } else { 2 - usize::from(beyond[1]) };
        let last = if beyond[2] { 2 } else { usize::from(beyond[1]) };
        if last != edge && self.edge_distance(point, last) < self.edge_distance(point, edge) {
            edge = last;
        }
        self.probe_edge(point, edge)
    }

    #[inline(never)]
    fn edge_distance(&self, point: Vec3, edge: usize) -> f64 {
        self.probe_edge(point, edge).distance
    }

    #[inline(always)]
    fn probe_edge(&self, point: Vec3, edge: usize) -> Probe {
        let axis = self.normal.cross(&self.outward[edge]);
        Probe::segment(point - self.corners[edge], axis, self.lengths[edge])
    }

    /// The sides of the prism over the face, moved out by `margin`.
    #[inline(always)]
    pub fn sides(&self, margin: f64) -> [HalfSpace; 3] {
        [0, 1, 2].map(|k| HalfSpace::behind(self.corners[k], -self.outward[k], margin))
    }

    /// The side of that prism which `point` is furthest outside. The distance is negative inside.
    pub fn probe_prism(&self, point: Vec3) -> Probe {
        let outside = self.outside(point);
        let furthest = |a: usize, b: usize| if outside[b] > outside[a] { b } else { a };
        let edge = furthest(furthest(0, 1), 2);
        Probe::face(outside[edge], self.outward[edge])
    }
}
