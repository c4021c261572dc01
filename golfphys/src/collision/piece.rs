//! One thing that a ball can touch, with any cups cut out of it.

use super::cut::{Cut, Lining, Uncut};
use crate::base::constants::EPSILON;
use crate::base::math::{UP, Vec3, max};
use crate::base::surface_id::Surface;
use crate::environment::Part;
use crate::geometry::smooth::Patch;
use crate::geometry::{Feature, Probe, Solid, Track, Triangle, first_touch};

#[derive(Clone, Copy)]
pub(super) enum Geometry<'a> {
    /// The level plane at this height.
    Ground(f64),
    Triangle(&'a Triangle),
    Solid(&'a Solid),
    Patch(&'a Patch),
    Lining(&'a Cut<'a>, Lining),
}

#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    pub part: Part,
    pub surface: Surface,
    pub geometry: Geometry<'a>,
    pub cuts: &'a [Cut<'a>],
}

impl Piece<'_> {
    /// The nearest place, and the surface there.
    #[inline(always)]
    pub fn probe(&self, point: Vec3) -> (Probe, Surface) {
        let whole = match self.geometry {
            Geometry::Ground(height) => Probe::plane(point.y - height, UP),
            Geometry::Triangle(triangle) => triangle.probe(point),
            Geometry::Solid(solid) => solid.probe(point),
            Geometry::Patch(patch) => patch.probe(point),
            Geometry::Lining(cut, lining) => cut.probe_lining(lining, point),
        };
        if self.cuts.is_empty() { (whole, self.surface) } else { self.cut(point, whole) }
    }

    /// See [`first_touch`].
    #[inline(always)]
    pub fn first_touch(&self, track: &impl Track, goal: impl FnMut(&Probe) -> f64) -> Option<f64> {
        match self.geometry {
            // A copy of the search for the usual piece, which then works out only what it reads.
            Geometry::Triangle(triangle) if self.cuts.is_empty() => first_touch(
                track,
                #[inline(always)]
                |point| triangle.probe(point),
                goal,
            ),
            _ => first_touch(track, |point| self.probe(point).0, goal),
        }
    }

    #[inline(never)]
    fn cut(&self, point: Vec3, whole: Probe) -> (Probe, Surface) {
        let mut furthest = (whole, self.surface);
        for cut in self.cuts.iter().filter(|cut| cut.is_bored && cut.region.holds(&point)) {
            let triangle = if let Geometry::Triangle(it) = self.geometry { Some(it) } else { None };
            // Smooth ground is cut as its tangent plane is, so a cup in a wall leaves the floor whole.
            let plane = match self.geometry {
                Geometry::Patch(_) => Some((point - whole.normal * whole.distance, whole.normal)),
                _ => self.plane(),
            };
            let rest = match plane {
                Some(plane) => {
                    let top = self.highest_along(cut.ground_normal());
                    cut.probe_rest(&Uncut { triangle, plane, top }, point, &whole)
                }
                None => cut.probe_rest_of_solid(point, &whole),
            };
            let Some(rest) = rest else { continue };
            if rest.distance >= furthest.0.distance - EPSILON {
                // Smooth ground goes on curving beyond the rim, and a sweep must allow for that.
                furthest = (Probe { bulge: max(rest.bulge, whole.bulge), ..rest }, cut.surface);
            } else if cut.surrounds(point - furthest.0.normal * furthest.0.distance) {
                furthest.0.feature = Feature::Hollow;
            }
        }
        furthest
    }

    /// A point in the plane of a flat piece, and its normal.
    #[inline(always)]
    pub fn plane(&self) -> Option<(Vec3, Vec3)> {
        match self.geometry {
            Geometry::Ground(height) => Some((UP * height, UP)),
            Geometry::Triangle(triangle) => Some((triangle.corners[0], triangle.normal)),
            _ => None,
        }
    }

    /// The most that a point of the piece has along `direction`, or more.
    #[inline(always)]
    pub fn highest_along(&self, direction: Vec3) -> f64 {
        match self.geometry {
            Geometry::Ground(height) if direction == UP => height,
            Geometry::Triangle(Triangle { corners: [a, b, c], .. }) => {
                max(max(a.dot(&direction), b.dot(&direction)), c.dot(&direction))
            }
            Geometry::Solid(solid) => solid.bounds().high.dot(&direction.abs()),
            _ => f64::INFINITY,
        }
    }
}
