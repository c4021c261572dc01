//! A height field as a game hands it in.

use core::ops::Range;

use super::cells::Cells;
use super::levels;
use crate::base::error::{Error, Result, check_count, check_range};
use crate::base::platform::Vec;
use crate::base::surface_id::Surface;
use crate::limits::{MAX_COORDINATE, MAX_FIELD_SAMPLES};

/// Heights on a grid, row after row, on their way to a [`Mesh`](crate::Mesh) that keeps them as they are.
///
/// A column lies at X = its number times `cell_size[0]`, and a row at Z = its number times
/// `cell_size[1]`. Cell *c*, counted row after row, has the triangles 2*c* and 2*c* + 1. They meet
/// on the diagonal from its lowest X and Z to its highest.
///
/// ```
/// use golfphys::{Course, HeightField, Surface};
///
/// let levels = vec![32_768; 129 * 129];
/// let terrain = HeightField::from_levels(129, 129, &levels, [0.5; 2], Surface::FAIRWAY)?
///     .with_height_scale(600.0 / 65_535.0, -300.0)
///     .with_hole(40..80, 40..80)?; // room for a finer green
/// let course = Course::builder().mesh(terrain.into_mesh()?).build()?;
/// assert_eq!(course.triangles().len(), 2 * (128 * 128 - 40 * 40));
/// # Ok::<(), golfphys::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct HeightField {
    /// The numbers of columns and of rows.
    pub(super) size: [u32; 2],
    pub(super) samples: Samples,
    /// A height is a sample times the first, plus the second.
    pub(super) height_scale: [f64; 2],
    pub(super) cell_size: [f64; 2],
    pub(super) other_diagonal: bool,
    pub(super) cells: Cells,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Samples {
    Double(Vec<f64>),
    Single(Vec<f32>),
    /// Each is within less than a half of the whole number that was given.
    Levels(Vec<f32>),
}

impl HeightField {
    /// A field of one surface, from `columns` × `rows` heights in m.
    ///
    /// # Errors
    /// There are fewer than 2 columns or rows, more than
    /// [`MAX_FIELD_SAMPLES`](crate::limits::MAX_FIELD_SAMPLES), or not as many as `heights`.
    pub fn new(
        columns: usize,
        rows: usize,
        heights: Vec<f64>,
        cell_size: [f64; 2],
        surface: Surface,
    ) -> Result<Self> {
        Self::of([columns, rows], heights.len(), || Samples::Double(heights), cell_size, surface)
    }

    /// As [`new`](Self::new), in half the memory. The seam tolerance allows for their rounding.
    pub fn from_f32(
        columns: usize,
        rows: usize,
        heights: Vec<f32>,
        cell_size: [f64; 2],
        surface: Surface,
    ) -> Result<Self> {
        Self::of([columns, rows], heights.len(), || Samples::Single(heights), cell_size, surface)
    }

    /// As [`new`](Self::new), for heights that were rounded to whole levels, as a height map's are.
    /// Give a level its size with [`with_height_scale`](Self::with_height_scale).
    ///
    /// Rounding turns a gentle slope into terraces, over which a putt would hop. They are smoothed
    /// away, and no height moves by half a level or more.
    pub fn from_levels(
        columns: usize,
        rows: usize,
        levels: &[u16],
        cell_size: [f64; 2],
        surface: Surface,
    ) -> Result<Self> {
        let smoothed = || Samples::Levels(levels::smoothed(levels, columns, cell_size));
        Self::of([columns, rows], levels.len(), smoothed, cell_size, surface)
    }

    pub(super) fn of(
        [columns, rows]: [usize; 2],
        given: usize,
        samples: impl FnOnce() -> Samples,
        cell_size: [f64; 2],
        surface: Surface,
    ) -> Result<Self> {
        if columns < 2 || rows < 2 {
            return Err(Error::malformed("a height field needs at least 2 columns and 2 rows"));
        }
        let wanted = columns.saturating_mul(rows);
        check_count("heights", wanted, MAX_FIELD_SAMPLES)?;
        if given != wanted {
            return Err(Error::malformed(format!(
                "{columns} columns of {rows} rows need {wanted} heights, not {given}"
            )));
        }
        for size in cell_size {
            check_range("cell_size", size, 1.0e-6..=MAX_COORDINATE, "m")?;
        }
        let size = [columns as u32, rows as u32];
        Ok(Self {
            size,
            samples: samples(),
            // Adding −0 changes no bit of any number.
            height_scale: [1.0, -0.0],
            cell_size,
            other_diagonal: false,
            cells: Cells::new(size.map(|count| count - 1), surface),
        })
    }

    /// How many cells there are in a row, and in a column.
    pub fn cells(&self) -> [usize; 2] {
        self.cells.size.map(|count| count as usize)
    }

    /// Makes each height its sample times `scale`, plus `offset`, in m.
    pub fn with_height_scale(self, scale: f64, offset: f64) -> Self {
        Self { height_scale: [scale, offset], ..self }
    }

    /// Divides each cell along its other diagonal, as Godot does.
    pub fn with_other_diagonal(self) -> Self {
        Self { other_diagonal: true, ..self }
    }

    /// Lays a map of `columns` × `rows` pixels over the whole field. `surface_at` gives the surface
    /// at a column and a row of the map, or `None` for a hole. It replaces earlier maps and holes.
    ///
    /// The map may be of any size. If it is finer than the field, a cell in which surfaces meet is
    /// divided into parts the size of a pixel. Their triangles are numbered after all the cells'.
    ///
    /// # Errors
    /// The map is empty, or past [`MAX_FIELD_SAMPLES`](crate::limits::MAX_FIELD_SAMPLES).
    pub fn with_surface_map(
        mut self,
        columns: usize,
        rows: usize,
        surface_at: impl FnMut(usize, usize) -> Option<Surface>,
    ) -> Result<Self> {
        if columns == 0 || rows == 0 {
            return Err(Error::malformed("a surface map needs at least 1 column and 1 row"));
        }
        check_count("pixels in a surface map", columns.saturating_mul(rows), MAX_FIELD_SAMPLES)?;
        self.cells.paint([columns, rows], surface_at);
        Ok(self)
    }

    /// Leaves out the cells in these columns and rows, so that something finer fits in. Their
    /// triangles keep their numbers, and have no area.
    ///
    /// # Errors
    /// A range is empty, or goes past the last cell.
    pub fn with_hole(mut self, columns: Range<usize>, rows: Range<usize>) -> Result<Self> {
        let [across, down] = self.cells.size;
        for (name, range, count) in [("columns", &columns, across), ("rows", &rows, down)] {
            if range.is_empty() || range.end > count as usize {
                let Range { start, end } = range;
                return Err(Error::malformed(format!(
                    "a hole's {name} run from {start} to {end}, but must rise and end by {count}"
                )));
            }
        }
        self.cells.open(columns, rows);
        Ok(self)
    }

    #[inline(always)]
    pub(super) fn scaled(&self, sample: f64) -> f64 {
        sample * self.height_scale[0] + self.height_scale[1]
    }

    #[inline(always)]
    pub(super) fn sample(&self, index: usize) -> f64 {
        match &self.samples {
            Samples::Double(all) => all[index],
            Samples::Single(all) | Samples::Levels(all) => all[index].into(),
        }
    }

    /// The heights at a column, in a row and in the next.
    #[inline(always)]
    pub(super) fn side(&self, column: u32, row: u32) -> [f64; 2] {
        let first = (row * self.size[0] + column) as usize;
        [self.scaled(self.sample(first)), self.scaled(self.sample(first + self.size[0] as usize))]
    }

    /// A cell's two triangles. Each corner is 0 or 1 columns on, and 0 or 1 rows on.
    #[inline(always)]
    pub(super) fn halves(&self) -> [[[usize; 2]; 3]; 2] {
        if self.other_diagonal {
            [[[0, 0], [0, 1], [1, 0]], [[1, 0], [0, 1], [1, 1]]]
        } else {
            [[[0, 0], [0, 1], [1, 1]], [[0, 0], [1, 1], [1, 0]]]
        }
    }

    /// The height at shares `u` of the way to the next column and `v` to the next row, in a cell
    /// with these two [sides](Self::side).
    #[inline(always)]
    pub(super) fn height_within(
        &self,
        [[h00, h01], [h10, h11]]: [[f64; 2]; 2],
        u: f64,
        v: f64,
    ) -> f64 {
        match self.other_diagonal {
            false if v >= u => h00 + v * (h01 - h00) + u * (h11 - h01),
            false => h00 + u * (h10 - h00) + v * (h11 - h10),
            true if u + v <= 1.0 => h00 + u * (h10 - h00) + v * (h01 - h00),
            true => h11 + (1.0 - u) * (h01 - h11) + (1.0 - v) * (h10 - h11),
        }
    }
}
