//! The ground's heights on a regular grid, and the polynomial that is nearest to them.

use core::ops::Range;

use super::patch::{POWERS, Patch};
use super::rectangle::Rectangle;
use crate::base::constants::NOISE_WAVELENGTH;
use crate::base::math::{Vec3, max, min, sqrt};
use crate::base::platform::Vec;

/// The triangles' heights at the middles of `side` by `side` equal cells.
pub(super) struct Grid {
    domain: Rectangle,
    side: usize,
    /// Along X and Z: a cell's length, and its inverse.
    cell: [f64; 2],
    cells_a_metre: [f64; 2],
    heights: Vec<f64>,
}

impl Grid {
    /// An empty one, with about one sample for each of this many triangles.
    pub fn new(domain: Rectangle, triangles: usize) -> Self {
        let side = triangles.isqrt().max(4 * POWERS);
        let cell = [0, 1].map(|axis| domain.size(axis) / side as f64);
        let heights = vec![f64::NEG_INFINITY; side * side];
        Self { domain, side, cell, cells_a_metre: cell.map(|it| 1.0 / it), heights }
    }

    /// Takes the heights of the samples that a triangle covers.
    #[inline(always)]
    pub fn sample(&mut self, [a, b, c]: [Vec3; 3]) {
        let (columns, rows) =
            (self.cells_between(0, [a.x, b.x, c.x]), self.cells_between(1, [a.z, b.z, c.z]));
        let (b, c) = (b - a, c - a);
        let scale = 1.0 / (b.x * c.z - b.z * c.x);
        for row in rows {
            for column in columns.clone() {
                let (x, z) = (self.place(0, column) - a.x, self.place(1, row) - a.z);
                let (u, v) = ((x * c.z - z * c.x) * scale, (b.x * z - b.z * x) * scale);
                // A sample on an edge belongs to both sides, whatever rounding does.
                let is_inside = min(min(u, v), 1.0 - u - v) >= -1.0e-6;
                let height = &mut self.heights[row * self.side + column];
                *height = max(
                    *height,
                    if is_inside { a.y + u * b.y + v * c.y } else { f64::NEG_INFINITY },
                );
            }
        }
    }

    /// Whether no sample falls into a gap.
    pub fn is_full(&self) -> bool {
        self.heights.iter().all(|height| height.is_finite())
    }

    #[inline(always)]
    fn place(&self, axis: usize, cell: usize) -> f64 {
        self.domain.low[axis] + self.cell[axis] * (f64::from(cell as u32) + 0.5)
    }

    #[inline(always)]
    fn cells_between(&self, axis: usize, [a, b, c]: [f64; 3]) -> Range<usize> {
        let cell = |at: f64| (at - self.domain.low[axis]) * self.cells_a_metre[axis];
        let (first, end) = (cell(min(min(a, b), c)) + 0.499, cell(max(max(a, b), c)) + 0.501);
        first as u32 as usize..(end as u32 as usize).min(self.side)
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

    pub fn least_squares(&self) -> [[f64; POWERS]; POWERS] {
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

    pub fn measure_errors(&self, patch: &mut Patch) {
        let count =
            |axis| ((self.domain.size(axis) / NOISE_WAVELENGTH) as usize).clamp(1, self.side / 2);
        let (columns, rows) = (count(0), count(1));
        let mut squares = vec![(0.0, 0.0); columns * rows];
        let square_of_column = Vec::from_iter((0..self.side).map(|it| it * columns / self.side));
        for (row, heights) in self.heights.chunks(self.side).enumerate() {
            let (along_x, squares) = (
                patch.along_x(self.place(1, row)),
                &mut squares[row * rows / self.side * columns..],
            );
            for (column, (sampled, &square)) in heights.iter().zip(&square_of_column).enumerate() {
                let error = sampled - patch.height(&along_x, self.place(0, column));
                patch.error = max(patch.error, error.abs());
                squares[square] = (squares[square].0 + error, squares[square].1 + 1.0);
            }
        }
        let averages = squares.iter().map(|(sum, count)| sum / count);
        patch.worst_average = averages.clone().fold(0.0, |most, it| max(most, it.abs()));
        patch.typical_average =
            sqrt(averages.map(|it| it * it).sum::<f64>() / squares.len() as f64);
    }
}
