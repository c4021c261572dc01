//! One thing that a ball can touch, with any cups cut out of it.

use smallvec::SmallVec;

use super::View;
use super::cut::{Cut, Lining};
use crate::base::math::{UP, Vec3, max};
use crate::base::slots::ObstacleId;
use crate::base::surface_id::Surface;
use crate::base::tolerance::EPSILON;
use crate::environment::Part;
use crate::environment::obstacle::{Form, PlacedObstacle};
use crate::geometry::{Bounds, Feature, Fence, Probe, Solid, Track, Triangle, first_touch};

#[derive(Clone, Copy)]
pub(super) enum Geometry<'a> {
    /// The level plane at this height.
    Ground(f64),
    Triangle(&'a Triangle),
    Solid(&'a Solid),
    Lining(&'a Cut, Lining),
}

#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    pub part: Part,
    pub surface: Surface,
    pub geometry: Geometry<'a>,
    pub cuts: &'a [Cut],
}

impl Piece<'_> {
    /// The nearest place, and the surface there.
    #[inline(always)]
    pub fn probe(&self, point: Vec3) -> (Probe, Surface) {
        let whole = match self.geometry {
            Geometry::Ground(height) => Probe::plane(point.y - height, UP),
            Geometry::Triangle(triangle) => triangle.probe(point),
            Geometry::Solid(solid) => solid.probe(point),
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
            let Some(rest) = cut.probe_rest(self, point, &whole) else { continue };
            if rest.distance >= furthest.0.distance - EPSILON {
                furthest = (rest, cut.surface);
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

    /// The edges of the flat face with this `normal`, moved out by the seam `tolerance` where the
    /// face is widened by it.
    #[inline(always)]
    pub fn fences(&self, point: Vec3, normal: impl FnOnce() -> Vec3, tolerance: f64) -> [Fence; 4] {
        match self.geometry {
            Geometry::Triangle(triangle) => triangle.fences(point, tolerance),
            Geometry::Solid(solid) => solid.fences(point, normal()),
            _ => [Fence::NONE; 4],
        }
    }
}

/// The cups in an obstacle that may change something in `bounds`.
pub(super) fn obstacle_cuts(
    view: &View,
    placed: &PlacedObstacle,
    bounds: &Bounds,
) -> SmallVec<[Cut; 1]> {
    let cuts = placed.cups.iter().filter_map(|&slot| Cut::of(view, slot));
    cuts.filter(|cut| cut.region.overlaps(bounds)).collect()
}

/// Visits the pieces of an obstacle that may overlap `bounds`, all in its own coordinates.
pub(super) fn obstacle_pieces(
    view: &View,
    id: ObstacleId,
    placed: &PlacedObstacle,
    bounds: Bounds,
    mut visit: impl FnMut(&Piece),
) {
    let cuts = &obstacle_cuts(view, placed, &bounds);
    cuts.iter().flat_map(Cut::lining).for_each(|piece| visit(&piece));
    let mut piece = |source, surface, geometry: Geometry<'_>| {
        visit(&Piece { part: Part::Obstacle(id, source), surface, geometry, cuts });
    };
    match &placed.obstacle.shape.0 {
        Form::Solid(solid, surface) if solid.bounds().overlaps(&bounds) => {
            piece(0, *surface, Geometry::Solid(solid));
        }
        Form::Solid(..) => {}
        Form::Mesh(set) => set.overlapping(bounds, |facet| {
            let triangle = Triangle::new(facet.corners);
            piece(facet.source, facet.surface, Geometry::Triangle(&triangle));
            true
        }),
    }
}
