//! Fits a polynomial to the ground triangles over one tile, by least squares.

use arrayvec::ArrayVec;
use smallvec::SmallVec;

use super::patch::{POWERS, Patch};
use super::{Rectangle, TriangleSearch, is_ground};
use crate::base::constants::{
    FEWEST_TILE_TRIANGLES, LARGEST_TILE, MOST_TILE_CURVATURE, MOST_TILE_TRIANGLES,
    NOISE_WAVELENGTH, SMALLEST_TILE, TILE_MARGIN,
};
use crate::base::math::{Vec3, max, min, sqrt};
use crate::base::platform::{Box, Vec};
use crate::geometry::Bounds;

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

#[cold]
pub(super) fn fit(tile: Rectangle, mesh: Bounds, search: TriangleSearch) -> TileFit {
    if tile.size(tile.longer_axis()) > LARGEST_TILE {
        return TileFit::Failed;
    }
    let around = Bounds {
        low: Vec3::new(tile.low[0], mesh.low.y, tile.low[1]),
        high: Vec3::new(tile.high[0], mesh.high.y, tile.high[1]),
    };
    let around = around.widened(TILE_MARGIN).intersection(mesh);
    let domain = Rectangle::under(around);
    let (mut facets, mut has_walls) = (Vec::new(), false);
    // The smallest tile is fitted however fine the mesh is.
    let most = if tile.can_be_halved() { MOST_TILE_TRIANGLES } else { usize::MAX };
    search(around, &mut |facet| {
        if is_ground(&facet.corners) {
            facets.push(facet);
        } else {
            has_walls = true;
        }
        facets.len() <= most
    });
    if facets.len() > most {
        return TileFit::Failed;
    }
    // The search also gives triangles that just miss the box. Which those are depends on the tree.
    let (mut area, mut surfaces, mut corners) = (0.0, SmallVec::new(), Vec::new());
    facets.sort_unstable_by_key(|facet| facet.source);
    facets.retain(|facet| {
        let polygon = clipped(facet.corners, &domain);
        let own = level_area(&polygon);
        if own > 0.0 {
            area += own;
            corners.extend(polygon);
            if !surfaces.contains(&facet.surface) {
                surfaces.push(facet.surface);
            }
        }
        own > 0.0
    });
    if facets.len() < FEWEST_TILE_TRIANGLES
        || min(domain.size(0), domain.size(1)) < 0.5 * SMALLEST_TILE
    {
        return TileFit::Coarse;
    }
    if (area - domain.size(0) * domain.size(1)).abs() > COVERAGE_ERROR {
        return TileFit::Failed;
    }
    let Some(grid) = Grid::sample(domain, facets.iter().map(|facet| facet.corners)) else {
        return TileFit::Failed;
    };
    let mut patch = Patch {
        coefficients: grid.least_squares(),
        centre: [0, 1].map(|axis| 0.5 * (domain.low[axis] + domain.high[axis])),
        scale: [0, 1].map(|axis| 2.0 / domain.size(axis)),
        error: 0.0,
        worst_average: 0.0,
        typical_average: 0.0,
        has_finer_fits: tile.can_be_halved() && facets.len() >= 4 * FEWEST_TILE_TRIANGLES,
        curvature: 0.0,
        surfaces,
        has_walls,
    };
    grid.measure_errors(&mut patch);
    for corner in corners {
        patch.error = max(patch.error, (corner.y - height(&patch, corner.x, corner.z)).abs());
    }
    patch.curvature = CURVATURE_ALLOWANCE * largest_curvature(&patch, &domain);
    if patch.curvature > MOST_TILE_CURVATURE {
        TileFit::Failed
    } else {
        TileFit::Patch(Box::new(patch))
    }
}

#[inline(always)]
fn height(patch: &Patch, x: f64, z: f64) -> f64 {
    patch.sample(x, z).height
}

/// The part of a triangle that is over a rectangle (Sutherland and Hodgman 1974).
fn clipped(corners: [Vec3; 3], domain: &Rectangle) -> ArrayVec<Vec3, 16> {
    let mut polygon = ArrayVec::from_iter(corners);
    if domain.covers(&Bounds::of(corners)) {
        return polygon;
    }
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

/// The triangles' heights at the middles of `side` by `side` equal cells.
struct Grid {
    domain: Rectangle,
    side: usize,
    heights: Vec<f64>,
}

impl Grid {
    /// About one sample for each triangle. `None` if one falls into a gap.
    fn sample(
        domain: Rectangle,
        triangles: impl ExactSizeIterator<Item = [Vec3; 3]>,
    ) -> Option<Self> {
        let side = triangles.len().isqrt().max(4 * POWERS);
        let mut grid = Self { domain, side, heights: vec![f64::NEG_INFINITY; side * side] };
        for corners @ [a, b, c] in triangles {
            let (b, c, Bounds { low, high }) = (b - a, c - a, Bounds::of(corners));
            let scale = 1.0 / (b.x * c.z - b.z * c.x);
            for row in grid.cells_between(1, low.z, high.z) {
                for column in grid.cells_between(0, low.x, high.x) {
                    let (x, z) = (grid.place(0, column) - a.x, grid.place(1, row) - a.z);
                    let (u, v) = ((x * c.z - z * c.x) * scale, (b.x * z - b.z * x) * scale);
                    // A sample on an edge belongs to both sides, whatever rounding does.
                    if min(min(u, v), 1.0 - u - v) >= -1.0e-6 {
                        grid.heights[row * side + column] = a.y + u * b.y + v * c.y;
                    }
                }
            }
        }
        grid.heights.iter().all(|height| height.is_finite()).then_some(grid)
    }

    fn place(&self, axis: usize, cell: usize) -> f64 {
        self.domain.low[axis] + self.domain.size(axis) * ((cell as f64 + 0.5) / self.side as f64)
    }

    fn cells_between(&self, axis: usize, low: f64, high: f64) -> core::ops::Range<usize> {
        let cell =
            |at: f64| (at - self.domain.low[axis]) * self.side as f64 / self.domain.size(axis);
        (cell(low) + 0.499) as usize..((cell(high) + 0.501) as usize).min(self.side)
    }

    /// The polynomials that are orthonormal over one row of samples: their values there, and their
    /// coefficients. With them least squares needs no linear solve.
    fn basis(&self) -> Vec<(Vec<f64>, [f64; POWERS])> {
        let places =
            Vec::from_iter((0..self.side).map(|it| (2 * it + 1) as f64 / self.side as f64 - 1.0));
        let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
        let (mut basis, mut power) =
            (Vec::<(Vec<f64>, [f64; POWERS])>::new(), vec![1.0; self.side]);
        for degree in 0..POWERS {
            let (mut values, mut coefficients) = (power.clone(), [0.0; POWERS]);
            coefficients[degree] = 1.0;
            for (lower_values, lower_coefficients) in &basis {
                let share = dot(&values, lower_values);
                let lower = lower_values.iter().chain(lower_coefficients);
                values
                    .iter_mut()
                    .chain(&mut coefficients)
                    .zip(lower)
                    .for_each(|(it, lower)| *it -= share * lower);
            }
            let length = sqrt(dot(&values, &values));
            values.iter_mut().chain(&mut coefficients).for_each(|it| *it /= length);
            basis.push((values, coefficients));
            power.iter_mut().zip(&places).for_each(|(it, place)| *it *= place);
        }
        basis
    }

    fn least_squares(&self) -> [[f64; POWERS]; POWERS] {
        // Heights count from one of them, so that level ground is fitted to the bit.
        let (basis, datum) = (self.basis(), self.heights[0]);
        let mut coefficients = [[0.0; POWERS]; POWERS];
        for (x_values, x_coefficients) in &basis {
            let project =
                |row: &[f64]| row.iter().zip(x_values).map(|(h, it)| (h - datum) * it).sum();
            let by_row: Vec<f64> = self.heights.chunks(self.side).map(project).collect();
            for (z_values, z_coefficients) in &basis {
                let weight: f64 = by_row.iter().zip(z_values).map(|(row, it)| row * it).sum();
                for (row, z) in coefficients.iter_mut().zip(z_coefficients) {
                    row.iter_mut().zip(x_coefficients).for_each(|(it, x)| *it += weight * z * x);
                }
            }
        }
        coefficients[0][0] += datum;
        coefficients
    }

    fn measure_errors(&self, patch: &mut Patch) {
        let count =
            |axis| ((self.domain.size(axis) / NOISE_WAVELENGTH) as usize).clamp(1, self.side / 2);
        let (columns, rows) = (count(0), count(1));
        let mut squares = vec![(0.0, 0.0); columns * rows];
        for (index, sampled) in self.heights.iter().enumerate() {
            let (column, row) = (index % self.side, index / self.side);
            let error = sampled - height(patch, self.place(0, column), self.place(1, row));
            patch.error = max(patch.error, error.abs());
            let square =
                &mut squares[row * rows / self.side * columns + column * columns / self.side];
            *square = (square.0 + error, square.1 + 1.0);
        }
        let averages = squares.iter().map(|(sum, count)| sum / count);
        patch.worst_average = averages.clone().fold(0.0, |most, it| max(most, it.abs()));
        patch.typical_average =
            sqrt(averages.map(|it| it * it).sum::<f64>() / squares.len() as f64);
    }
}
