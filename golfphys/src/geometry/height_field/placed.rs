//! A height field where it stands, seen as a mesh.
//!
//! A *square* is a cell or, counting on after the cells, a part of a divided one. Square *s* has
//! the triangles 2*s* and 2*s* + 1. *Grid coordinates* are a column, a height in m and a row.

use alloc::sync::Arc;

use nalgebra::Matrix3;

use super::cells::Cover;
use super::field::{HeightField, Samples};
use crate::base::error::Result;
use crate::base::math::{Vec3, ZERO, max, min};
use crate::base::platform::Vec;
use crate::base::surface_id::Surface;
use crate::geometry::transform::{Transform, check_vertices};
use crate::geometry::{Bounds, Facet};

/// Squares no narrower than this have an area whatever their heights, in m.
const NARROWEST: f64 = 5.0e-7;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::geometry) struct PlacedField {
    pub(super) grid: Arc<HeightField>,
    /// The lowest and the highest height.
    heights: [f64; 2],
    transforms: Vec<Transform>,
    /// All the transforms in one: where grid coordinates start, and their axes as columns.
    pub(super) origin: Vec3,
    pub(super) axes: Matrix3<f64>,
}

/// Where a square is, in grid coordinates.
#[derive(Clone, Copy)]
pub(super) struct Square {
    pub columns: [f64; 2],
    pub rows: [f64; 2],
    /// By column, and then by row.
    pub heights: [[f64; 2]; 2],
}

impl PlacedField {
    pub(super) fn new(grid: HeightField) -> Result<Self> {
        let (mut heights, mut sum) = ([f64::INFINITY, f64::NEG_INFINITY], 0.0);
        for index in 0..(grid.size[0] * grid.size[1]) as usize {
            let height = grid.scaled(grid.sample(index));
            (heights, sum) = ([min(heights[0], height), max(heights[1], height)], sum + height);
        }
        let axes = Matrix3::from_diagonal(&Vec3::new(grid.cell_size[0], 1.0, grid.cell_size[1]));
        let field = Self { grid: Arc::new(grid), heights, transforms: vec![], origin: ZERO, axes };
        // The least and the greatest pass over a height that is no number, and the sum does not.
        if sum.is_nan() { check_vertices(field.vertices()) } else { field.check() }?;
        Ok(field)
    }

    pub fn transform(&mut self, transform: Transform) -> Result<()> {
        self.transforms.push(transform);
        self.origin = transform.point(self.origin);
        self.axes = Matrix3::from_columns(&[0, 1, 2].map(|k| transform.vector(self.axis(k))));
        self.check()
    }

    fn check(&self) -> Result<()> {
        check_vertices(self.box_corners()).or_else(|_| check_vertices(self.vertices()))
    }

    /// `None` unless there is one surface for each cell.
    pub fn with_cell_surfaces(mut self, surfaces: impl Iterator<Item = Surface>) -> Option<Self> {
        Arc::make_mut(&mut self.grid).cells = self.grid.cells.listed(surfaces)?;
        Some(self)
    }

    #[inline(always)]
    fn axis(&self, k: usize) -> Vec3 {
        self.axes.column(k).into()
    }

    /// From grid coordinates. Squares that share a corner get the same bits for it.
    #[inline(always)]
    pub(super) fn point(&self, column: f64, height: f64, row: f64) -> Vec3 {
        self.origin + self.axis(2) * row + self.axis(0) * column + self.axis(1) * height
    }

    fn box_corners(&self) -> impl Iterator<Item = Vec3> {
        let ([columns, rows], [low, high]) = (self.grid.cells.size.map(f64::from), self.heights);
        let bounds = Bounds { low: Vec3::new(0.0, low, 0.0), high: Vec3::new(columns, high, rows) };
        Vec::from_iter(bounds.corners().map(|it| self.point(it.x, it.y, it.z))).into_iter()
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::of(self.box_corners())
    }

    /// How far a height may be off by the rounding of an `f32`.
    pub(super) fn rounding(&self) -> f64 {
        let [low, high] = self.heights.map(|height| (height - self.grid.height_scale[1]).abs());
        let is_single = matches!(self.grid.samples, Samples::Single(_));
        if is_single { max(low, high) * f64::from(f32::EPSILON) / 2.0 } else { 0.0 }
    }

    /// From the world's axes to the grid's.
    pub(super) fn inverse(&self) -> Matrix3<f64> {
        let [a, b, c] = [0, 1, 2].map(|k| self.axis(k));
        let rows = [b.cross(&c), c.cross(&a), a.cross(&b)];
        Matrix3::from_rows(&rows.map(|row| (row / a.dot(&rows[0])).transpose()))
    }

    pub fn every_triangle_has_area(&self) -> bool {
        let (inverse, parts) = (self.inverse(), f64::from(self.grid.cells.parts));
        [0, 2].iter().all(|&k| inverse.row(k).norm() * parts * NARROWEST <= 1.0)
    }

    pub fn surfaces(&self) -> impl Iterator<Item = Surface> {
        self.grid.cells.surfaces()
    }

    /// The shorter side of a cell, in m.
    pub fn narrowest_cell(&self) -> f64 {
        min(self.axis(0).norm(), self.axis(2).norm())
    }

    pub fn cell_count(&self) -> usize {
        self.grid.cells.count()
    }

    pub fn triangle_count(&self) -> usize {
        2 * (self.cell_count() + self.grid.cells.part_count())
    }

    pub fn vertex_count(&self) -> usize {
        let HeightField { size: [columns, rows], cells, .. } = &*self.grid;
        (columns * rows) as usize + cells.divided.len() * (cells.parts as usize + 1).pow(2)
    }

    #[inline(always)]
    pub(super) fn cell(&self, column: u32, row: u32) -> Square {
        Square {
            columns: [column.into(), (column + 1).into()],
            rows: [row.into(), (row + 1).into()],
            heights: [self.grid.side(column, row), self.grid.side(column + 1, row)],
        }
    }

    fn numbered_cell(&self, cell: u32) -> Square {
        self.cell(cell % self.grid.cells.size[0], cell / self.grid.cells.size[0])
    }

    /// The part of a divided cell that is at this column and row of it.
    #[inline(always)]
    pub(super) fn part(&self, cell: &Square, column: u32, row: u32) -> Square {
        let share = |part: u32| f64::from(part) / f64::from(self.grid.cells.parts);
        let (u, v) = ([share(column), share(column + 1)], [share(row), share(row + 1)]);
        Square {
            columns: u.map(|u| cell.columns[0] + u),
            rows: v.map(|v| cell.rows[0] + v),
            heights: u.map(|u| v.map(|v| self.grid.height_within(cell.heights, u, v))),
        }
    }

    /// For a square that is a part: its cell's place among the divided, and its column and row.
    fn as_part(&self, square: u32) -> Option<[u32; 3]> {
        let (part, parts) = (square.checked_sub(self.cell_count() as u32)?, self.grid.cells.parts);
        Some([part / (parts * parts), part % parts, part / parts % parts])
    }

    fn square(&self, number: u32) -> Square {
        let Some([place, column, row]) = self.as_part(number) else {
            return self.numbered_cell(number);
        };
        self.part(&self.numbered_cell(self.grid.cells.divided[place as usize]), column, row)
    }

    #[inline(always)]
    pub(super) fn corner(&self, square: &Square, [column, row]: [usize; 2]) -> Vec3 {
        self.point(square.columns[column], square.heights[column][row], square.rows[row])
    }

    /// A triangle, unless it is left out. `first` is the source of the field's first one.
    pub fn facet(&self, number: u32, first: u32) -> Option<Facet> {
        let surface = self.grid.cells.surface(number as usize / 2)?;
        let square = self.square(number / 2);
        let corners = self.grid.halves()[number as usize % 2].map(|at| self.corner(&square, at));
        Some(Facet { corners, source: first + number, surface })
    }

    /// A triangle. One that is left out has all its corners in one place.
    pub fn face(&self, number: u32) -> ([Vec3; 3], Surface) {
        let nothing =
            || ([self.corner(&self.square(number / 2), [0, 0]); 3], self.grid.cells.plain);
        self.facet(number, 0).map_or_else(nothing, |facet| (facet.corners, facet.surface))
    }

    /// Each triangle as indices into [`vertices`](Self::vertices), as [`face`](Self::face) has it.
    pub fn triangles(&self) -> impl Iterator<Item = ([u32; 3], Surface)> {
        let HeightField { size: [columns, rows], cells, .. } = &*self.grid;
        (0..self.triangle_count() as u32 / 2).flat_map(move |square| {
            let (first, stride) = match self.as_part(square) {
                None => (square + square / cells.size[0], *columns),
                Some([place, column, row]) => {
                    let side = cells.parts + 1;
                    (columns * rows + (place * side + row) * side + column, side)
                }
            };
            let index = |[column, row]: [usize; 2]| first + row as u32 * stride + column as u32;
            let surface = cells.surface(square as usize);
            self.grid.halves().map(|half| {
                surface.map_or(([first; 3], cells.plain), |surface| (half.map(index), surface))
            })
        })
    }

    pub fn vertices(&self) -> impl Iterator<Item = Vec3> {
        self.vertices_with(|sample| sample)
    }

    /// The vertices as they would be had no level been smoothed.
    pub fn given_vertices(&self) -> impl Iterator<Item = Vec3> {
        let is_smoothed = matches!(self.grid.samples, Samples::Levels(_));
        self.vertices_with(move |it| if is_smoothed { f64::from((it + 0.5) as u32) } else { it })
    }

    /// The samples and then the corners of each divided cell's parts, moved as any mesh's would be.
    fn vertices_with(&self, adjust: impl Fn(f64) -> f64 + Copy) -> impl Iterator<Item = Vec3> {
        let grid @ HeightField { size: [columns, rows], cells, .. } = &*self.grid;
        let height = move |index: u32| grid.scaled(adjust(grid.sample(index as usize)));
        let samples = (0..*rows).flat_map(move |row| {
            (0..*columns).map(move |at| [at.into(), height(row * columns + at), row.into()])
        });
        let inner = cells.divided.iter().flat_map(move |&cell| {
            let (column, row) = (cell % cells.size[0], cell / cells.size[0]);
            let heights = [0, 1].map(|on| [0, *columns].map(|down| height(cell + row + on + down)));
            let shares = (0..=cells.parts).map(|part| f64::from(part) / f64::from(cells.parts));
            shares.clone().flat_map(move |v| {
                let height = move |u| grid.height_within(heights, u, v);
                shares.clone().map(move |u| [f64::from(column) + u, height(u), f64::from(row) + v])
            })
        });
        samples.chain(inner).map(|[column, height, row]: [f64; 3]| {
            let point = Vec3::new(column * grid.cell_size[0], height, row * grid.cell_size[1]);
            self.transforms.iter().fold(point, |point, transform| transform.point(point))
        })
    }

    /// The sides of cells at which the field ends or a whole cell is left out, wound as it is.
    pub fn borders(&self) -> impl Iterator<Item = [Vec3; 2]> {
        let cells = &self.grid.cells;
        let [columns, rows] = cells.size;
        let is_there = move |column: u32, row: u32| {
            column < columns && row < rows && cells.cover(row * columns + column) != Cover::Hole
        };
        let sides = [(-1, 0, [0, 0], [0, 1]), (0, 1, [0, 1], [1, 1])];
        let sides = [sides[0], sides[1], (1, 0, [1, 1], [1, 0]), (0, -1, [1, 0], [0, 0])];
        let all = (0..rows).flat_map(move |row| (0..columns).map(move |column| (column, row)));
        all.filter(move |&(column, row)| is_there(column, row)).flat_map(move |(column, row)| {
            sides.into_iter().filter_map(move |(on, down, from, to)| {
                let is_open =
                    !is_there(column.wrapping_add_signed(on), row.wrapping_add_signed(down));
                is_open.then(|| [from, to].map(|at| self.corner(&self.cell(column, row), at)))
            })
        })
    }
}
