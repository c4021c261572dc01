//! Fits a polynomial to the ground triangles over one tile, by least squares.

use arrayvec::ArrayVec;
use smallvec::SmallVec;

use super::grid::Grid;
use super::patch::Patch;
use super::rectangle::Rectangle;
use super::source::{TriangleSource, is_ground};
use crate::base::constants::{
    FEWEST_TILE_TRIANGLES, LARGEST_TILE, MOST_TILE_CURVATURE, MOST_TILE_TRIANGLES, SMALLEST_TILE,
    TILE_MARGIN,
};
use crate::base::math::{Vec3, max, min};
use crate::base::platform::Box;
use crate::geometry::{Bounds, Facet};

/// The triangles may cover this much more or less than the tile, in m². No ball falls through less.
const COVERAGE_ERROR: f64 = 1.0e-6;

/// The curvature is sampled this many times along each side, and the largest is raised by a factor
/// that covers the peaks of a cubic between those samples.
const CURVATURE_SAMPLES: u32 = 9;
const CURVATURE_ALLOWANCE: f64 = 1.25;

#[derive(Debug)]
pub(super) enum TileFit {
    Patch(Box<Patch>),
    /// Its halves may do better.
    Failed,
    /// It has too few triangles, and so have its halves.
    Coarse,
}

/// It reads the triangles three times, since to keep thousands of them would take longer. No result
/// depends on their order.
#[inline(never)]
pub(super) fn fit(tile: Rectangle, mesh: Bounds, triangles: &impl TriangleSource) -> TileFit {
    let around = Bounds {
        low: Vec3::new(tile.low[0], mesh.low.y, tile.low[1]),
        high: Vec3::new(tile.high[0], mesh.high.y, tile.high[1]),
    };
    let around = around.widened(TILE_MARGIN).intersection(mesh);
    let domain = Rectangle::under(around);
    if tile.size(tile.longer_axis()) > LARGEST_TILE {
        // A large mesh with a fine part must not be divided where it is coarse or empty.
        let mut count = 0;
        let is_coarse = triangles.overlapping(around, |Facet { corners, .. }| {
            count += usize::from(Bounds::of(corners).overlaps(&around));
            count < FEWEST_TILE_TRIANGLES
        });
        return if is_coarse { TileFit::Coarse } else { TileFit::Failed };
    }

    // The smallest tile is fitted however fine the mesh is.
    let most = if tile.can_be_halved() { MOST_TILE_TRIANGLES } else { usize::MAX };
    let (mut count, mut has_walls) = (0, false);
    triangles.overlapping(around, |Facet { corners: corners @ [a, b, c], .. }| {
        // The search also gives triangles that just miss the box. Which those are depends on the tree.
        if Bounds::at(a).with(b).with(c).overlaps(&around) {
            if is_ground(&corners) { count += 1 } else { has_walls = true }
        }
        count <= most
    });
    if count > most {
        return TileFit::Failed;
    }
    if count < FEWEST_TILE_TRIANGLES || min(domain.size(0), domain.size(1)) < 0.5 * SMALLEST_TILE {
        return TileFit::Coarse;
    }

    let (mut grid, mut area, mut surfaces) = (Grid::new(domain, count), 0.0, SmallVec::new());
    each_ground_polygon(triangles, around, |facet, polygon| {
        area += level_area(polygon);
        grid.sample(facet.corners);
        if let Err(place) = surfaces.binary_search(&facet.surface) {
            surfaces.insert(place, facet.surface);
        }
    });
    if (area - domain.size(0) * domain.size(1)).abs() > COVERAGE_ERROR || !grid.is_full() {
        return TileFit::Failed;
    }
    let mut patch = Patch {
        coefficients: grid.least_squares(),
        centre: [0, 1].map(|axis| 0.5 * (domain.low[axis] + domain.high[axis])),
        scale: [0, 1].map(|axis| 2.0 / domain.size(axis)),
        error: 0.0,
        worst_average: 0.0,
        typical_average: 0.0,
        has_finer_fits: tile.can_be_halved() && count >= 4 * FEWEST_TILE_TRIANGLES,
        curvature: 0.0,
        surfaces,
        has_walls,
    };
    patch.curvature = CURVATURE_ALLOWANCE * largest_curvature(&patch, &domain);
    if patch.curvature > MOST_TILE_CURVATURE {
        return TileFit::Failed;
    }
    grid.measure_errors(&mut patch);
    let mut error = patch.error;
    each_ground_polygon(triangles, around, |_, polygon| {
        for corner in polygon {
            error = max(error, (corner.y - patch.height(&patch.along_x(corner.z), corner.x)).abs());
        }
    });
    TileFit::Patch(Box::new(Patch { error, ..patch }))
}

/// Visits each ground triangle that covers some of `bounds` as seen from above, with that part of it.
#[inline(always)]
fn each_ground_polygon(
    triangles: &impl TriangleSource,
    bounds: Bounds,
    mut visit: impl FnMut(&Facet, &[Vec3]),
) {
    let domain = Rectangle::under(bounds);
    triangles.overlapping(bounds, |facet @ Facet { corners: [a, b, c], .. }| {
        if is_ground(&facet.corners) {
            let part;
            let polygon = if domain.covers(&Bounds::at(a).with(b).with(c)) {
                &facet.corners[..]
            } else {
                part = clipped(facet.corners, &domain);
                &part[..]
            };
            if level_area(polygon) > 0.0 {
                visit(&facet, polygon);
            }
        }
        true
    });
}

/// The part of a triangle that is over a rectangle (Sutherland and Hodgman 1974).
#[inline(never)]
fn clipped(corners: [Vec3; 3], domain: &Rectangle) -> ArrayVec<Vec3, 16> {
    let mut polygon = ArrayVec::from_iter(corners);
    for side in domain.sides() {
        let whole = core::mem::take(&mut polygon);
        for (index, &from) in whole.iter().enumerate() {
            let to = whole[(index + 1) % whole.len()];
            let (a, b) = (side.depth(from), side.depth(to));
            if a >= 0.0 {
                polygon.push(from);
            }
            if (a >= 0.0) != (b >= 0.0) {
                polygon.push(from + (to - from) * (a / (a - b)));
            }
        }
    }
    polygon
}

/// The area of a convex polygon as seen from above.
#[inline(always)]
fn level_area(polygon: &[Vec3]) -> f64 {
    let Some((first, rest)) = polygon.split_first() else { return 0.0 };
    0.5 * rest.windows(2).map(|it| (it[0] - first).cross(&(it[1] - first)).y).sum::<f64>().abs()
}

fn largest_curvature(patch: &Patch, domain: &Rectangle) -> f64 {
    let place = |axis: usize, step: u32| {
        domain.low[axis] + domain.size(axis) * f64::from(step) / f64::from(CURVATURE_SAMPLES - 1)
    };
    (0..CURVATURE_SAMPLES * CURVATURE_SAMPLES).fold(0.0, |most, index| {
        let (x, z) = (place(0, index % CURVATURE_SAMPLES), place(1, index / CURVATURE_SAMPLES));
        let [xx, xz, zz] = patch.sample(x, z).bend;
        max(most, max(xx.abs(), zz.abs()) + xz.abs())
    })
}
