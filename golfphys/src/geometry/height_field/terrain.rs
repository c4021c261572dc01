//! Finds the triangles of a height field that are in a box or along a ray.

use core::ops::Range;

use nalgebra::Matrix3;

use super::cells::Cover;
use super::placed::{PlacedField, Square};
use crate::base::constants::EPSILON;
use crate::base::math::{Vec3, max, min};
use crate::base::platform::Vec;
use crate::base::surface_id::Surface;
use crate::geometry::box_tree::{BoxTree, PackedBounds};
use crate::geometry::ray::Ray;
use crate::geometry::{Bounds, Facet};

/// The cells along a side of a block. The tree holds blocks, at about 20 bytes each.
const BLOCK: u32 = 8;
/// To look at this many cells takes about as long as to ask the tree.
const FEW_CELLS: usize = 32;

/// Some columns and some rows.
type Patch = [Range<u32>; 2];

#[derive(Debug)]
pub(in crate::geometry) struct Terrain {
    pub field: PlacedField,
    /// How many triangles are not left out.
    pub len: usize,
    inverse: Matrix3<f64>,
    /// In grid coordinates.
    tree: BoxTree,
    /// The number of the block at each place in the tree.
    blocks: Vec<u32>,
}

impl Terrain {
    pub fn new(field: PlacedField) -> Self {
        let [columns, rows] = field.grid.cells.size.map(|count| count.div_ceil(BLOCK));
        let bounds = |number| PackedBounds::of(bounds_of(&field, &block(&field, number)));
        let (tree, blocks) = BoxTree::new(&Vec::from_iter((0..columns * rows).map(bounds)));
        Self { len: 2 * field.grid.cells.covered(), inverse: field.inverse(), tree, blocks, field }
    }

    /// A point and a reach along each of the world's axes, in grid coordinates.
    #[inline(always)]
    fn to_grid(&self, point: Vec3, reach: Vec3) -> (Vec3, Vec3) {
        let reach = reach.add_scalar(EPSILON);
        (self.inverse * (point - self.field.origin), self.inverse.abs() * reach)
    }

    /// As [`TriangleSet::overlapping`](crate::geometry::triangle_set::TriangleSet::overlapping).
    pub fn overlapping(
        &self,
        Bounds { low, high }: Bounds,
        first: u32,
        goes_on: &mut impl FnMut(Facet) -> bool,
    ) -> bool {
        let (centre, reach) = self.to_grid((low + high) * 0.5, (high - low) * 0.5);
        let within = Bounds { low: centre - reach, high: centre + reach };
        let [columns, rows] = self.field.grid.cells.size;
        let wanted =
            [steps(within.low.x, within.high.x, columns), steps(within.low.z, within.high.z, rows)];
        if wanted[0].len() * wanted[1].len() <= FEW_CELLS {
            return self.scan(wanted, &within, first, goes_on);
        }
        self.tree.overlapping(within, |place| {
            let own = block(&self.field, self.blocks[place]);
            let common =
                |k: usize| own[k].start.max(wanted[k].start)..own[k].end.min(wanted[k].end);
            self.scan([common(0), common(1)], &within, first, goes_on)
        })
    }

    fn scan(
        &self,
        [columns, rows]: Patch,
        within: &Bounds,
        first: u32,
        goes_on: &mut impl FnMut(Facet) -> bool,
    ) -> bool {
        let (cells, heights) = (&self.field.grid.cells, [within.low.y, within.high.y]);
        for row in rows {
            for column in columns.clone() {
                let (cell, number) = (self.field.cell(column, row), row * cells.size[0] + column);
                let went_on = match cells.cover(number) {
                    Cover::Whole(surface) => {
                        self.halves(&cell, first + 2 * number, surface, heights, goes_on)
                    }
                    Cover::Hole => true,
                    Cover::Divided(place) => self.scan_parts(&cell, place, within, first, goes_on),
                };
                if !went_on {
                    return false;
                }
            }
        }
        true
    }

    #[inline(never)]
    fn scan_parts(
        &self,
        cell: &Square,
        place: u32,
        Bounds { low, high }: &Bounds,
        first: u32,
        goes_on: &mut impl FnMut(Facet) -> bool,
    ) -> bool {
        let parts = self.field.grid.cells.parts;
        let along = |k: usize, start: f64| {
            steps((low[k] - start) * f64::from(parts), (high[k] - start) * f64::from(parts), parts)
        };
        let is_wanted = |bounds: Bounds| bounds.low.y <= high.y && low.y <= bounds.high.y;
        let patch = [along(0, cell.columns[0]), along(2, cell.rows[0])];
        self.search_parts(cell, place, patch, first, &is_wanted, goes_on)
    }

    /// Visits the triangles of the wanted parts of the divided cell at `place`.
    fn search_parts(
        &self,
        cell: &Square,
        place: u32,
        patch: Patch,
        first: u32,
        is_wanted: &impl Fn(Bounds) -> bool,
        goes_on: &mut impl FnMut(Facet) -> bool,
    ) -> bool {
        let (grid, parts) = (&self.field.grid, self.field.grid.cells.parts);
        // A cell's crease may lift or sink the ground between a patch's corners by this much.
        let [[h00, h01], [h10, h11]] = cell.heights;
        let twist = (h00 + h11 - h01 - h10).abs();
        let bounds = |patch: &Patch| {
            let [u, v] =
                patch.clone().map(|it| [it.start, it.end].map(|n| f64::from(n) / f64::from(parts)));
            let corner = |u: f64, v: f64| {
                let height = grid.height_within(cell.heights, u, v);
                Vec3::new(cell.columns[0] + u, height, cell.rows[0] + v)
            };
            let corners = Bounds::of(u.into_iter().flat_map(|u| v.map(|v| corner(u, v))));
            let crease = Vec3::y() * (twist * min(u[1] - u[0], v[1] - v[0]));
            Bounds { low: corners.low - crease, high: corners.high + crease }
        };
        bisect(patch, &|patch| is_wanted(bounds(patch)), &mut |column, row| {
            let number = grid.cells.count() as u32 + (place * parts + row) * parts + column;
            grid.cells.surface(number as usize).is_none_or(|surface| {
                let part = self.field.part(cell, column, row);
                self.halves(&part, first + 2 * number, surface, ANY_HEIGHT, goes_on)
            })
        })
    }

    /// Visits those of a square's two triangles that reach between two heights.
    #[inline(always)]
    fn halves(
        &self,
        square: &Square,
        source: u32,
        surface: Surface,
        [low, high]: [f64; 2],
        goes_on: &mut impl FnMut(Facet) -> bool,
    ) -> bool {
        let [[h00, h01], [h10, h11]] = square.heights;
        if max(max(h00, h01), max(h10, h11)) < low || min(min(h00, h01), min(h10, h11)) > high {
            return true;
        }
        let side = |on| [self.field.corner(square, [on, 0]), self.field.corner(square, [on, 1])];
        let [[p00, p01], [p10, p11]] = [side(0), side(1)];
        let (one, other) = if self.field.grid.other_diagonal {
            ([p00, p01, p10], [p10, p01, p11])
        } else {
            ([p00, p01, p11], [p00, p11, p10])
        };
        goes_on(Facet { corners: one, source, surface })
            && goes_on(Facet { corners: other, source: source + 1, surface })
    }

    pub fn along_ray(&self, ray: &Ray, first: u32, visit: &mut impl FnMut(Facet)) {
        let (origin, margin) = self.to_grid(ray.origin, ray.margin);
        let local = Ray { origin, direction: self.inverse * ray.direction, margin, ..*ray };
        let (cells, meets) = (&self.field.grid.cells, |bounds| local.meets(bounds));
        let offer = &mut |facet| {
            ray.offer(facet, visit);
            true
        };
        let mut try_cell = |column, row| {
            let (cell, number) = (self.field.cell(column, row), row * cells.size[0] + column);
            match cells.cover(number) {
                Cover::Whole(it) => self.halves(&cell, first + 2 * number, it, ANY_HEIGHT, offer),
                Cover::Hole => true,
                Cover::Divided(place) => {
                    let all = [0..cells.parts, 0..cells.parts];
                    self.search_parts(&cell, place, all, first, &meets, offer)
                }
            }
        };
        let passes_over = |patch: &Patch| meets(patch_bounds(patch, ANY_HEIGHT));
        self.tree.each_wanted(meets, |place| {
            bisect(block(&self.field, self.blocks[place]), &passes_over, &mut try_cell);
        });
    }
}

const ANY_HEIGHT: [f64; 2] = [f64::MIN, f64::MAX];

/// Those of `count` steps of length 1 that reach between `low` and `high`.
#[inline(always)]
fn steps(low: f64, high: f64, count: u32) -> Range<u32> {
    low as u32..((high + 1.0) as u32).min(count)
}

#[inline(always)]
fn block(field: &PlacedField, number: u32) -> Patch {
    let [columns, rows] = field.grid.cells.size;
    let across = columns.div_ceil(BLOCK);
    let span = |at: u32, count: u32| at * BLOCK..((at + 1) * BLOCK).min(count);
    [span(number % across, columns), span(number / across, rows)]
}

fn bounds_of(field: &PlacedField, patch @ [columns, rows]: &Patch) -> Bounds {
    let (grid, mut low, mut high) = (&field.grid, f64::INFINITY, f64::NEG_INFINITY);
    for first in (rows.start..rows.end + 1).map(|row| row * grid.size[0]) {
        for index in first + columns.start..first + columns.end + 1 {
            let height = grid.scaled(grid.sample(index as usize));
            (low, high) = (min(low, height), max(high, height));
        }
    }
    patch_bounds(patch, [low, high])
}

fn patch_bounds([columns, rows]: &Patch, [low, high]: [f64; 2]) -> Bounds {
    Bounds {
        low: Vec3::new(columns.start.into(), low, rows.start.into()),
        high: Vec3::new(columns.end.into(), high, rows.end.into()),
    }
}

/// Halves a patch for as long as it is wanted, and visits the column and row of each square left.
fn bisect(
    patch: Patch,
    is_wanted: &impl Fn(&Patch) -> bool,
    goes_on: &mut impl FnMut(u32, u32) -> bool,
) -> bool {
    if patch.iter().any(Range::is_empty) || !is_wanted(&patch) {
        return true;
    }
    let longer = usize::from(patch[1].len() > patch[0].len());
    if patch[longer].len() == 1 {
        return goes_on(patch[0].start, patch[1].start);
    }
    let middle = patch[longer].start.midpoint(patch[longer].end);
    let (mut one, mut other) = (patch.clone(), patch);
    (one[longer].end, other[longer].start) = (middle, middle);
    bisect(one, is_wanted, goes_on) && bisect(other, is_wanted, goes_on)
}
