//! Terrain as game engines hold it: heights on a grid.

use crate::base::error::{Error, Result, check_count, check_range};
use crate::base::math::Vec3;
use crate::base::surface_id::Surface;
use crate::geometry::mesh::Mesh;
use crate::limits::{MAX_COORDINATE, MAX_TRIANGLES};

impl Mesh {
    /// Terrain from `columns` × `rows` heights in m, row after row. A column lies at X = its number
    /// times `cell_size[0]`, and a row at Z = its number times `cell_size[1]`.
    ///
    /// Cell *c*, counted row after row, becomes the triangles 2*c* and 2*c* + 1. They meet on the
    /// diagonal from its lowest X and Z to its highest.
    ///
    /// ```
    /// use golfphys::{Mesh, Surface};
    ///
    /// let heights = [0.0, 0.1, 0.3, 0.0, 0.1, 0.2];
    /// let terrain = Mesh::from_height_field(3, 2, &heights, [1.0, 1.0], Surface::FAIRWAY)?
    ///     .with_cell_surfaces([Surface::FAIRWAY, Surface::ROUGH])?;
    /// assert_eq!(terrain.surfaces()[2], Surface::ROUGH);
    /// # Ok::<(), golfphys::Error>(())
    /// ```
    pub fn from_height_field(
        columns: usize,
        rows: usize,
        heights: &[f64],
        cell_size: [f64; 2],
        surface: Surface,
    ) -> Result<Self> {
        if columns < 2 || rows < 2 {
            return Err(Error::malformed("a height field needs at least 2 columns and 2 rows"));
        }
        check_count(
            "triangles",
            (columns - 1).saturating_mul(rows - 1).saturating_mul(2),
            MAX_TRIANGLES,
        )?;
        if heights.len() != columns * rows {
            let (wanted, given) = (columns * rows, heights.len());
            return Err(Error::malformed(format!(
                "{columns} columns of {rows} rows need {wanted} heights, not {given}"
            )));
        }
        cell_size
            .iter()
            .try_for_each(|&size| check_range("cell_size", size, 1.0e-6..=MAX_COORDINATE, "m"))?;
        let vertices = heights.iter().enumerate().map(|(index, &height)| {
            Vec3::new(
                (index % columns) as f64 * cell_size[0],
                height,
                (index / columns) as f64 * cell_size[1],
            )
        });
        let (columns, rows) = (columns as u32, rows as u32);
        let corners = (0..rows - 1)
            .flat_map(|row| (0..columns - 1).map(move |column| row * columns + column));
        let cell =
            |low: u32| [[low, low + columns, low + columns + 1], [low, low + columns + 1, low + 1]];
        Self::new(vertices, corners.flat_map(cell), surface)
    }

    /// Gives each cell of a height field its own surface, row after row.
    pub fn with_cell_surfaces(self, surfaces: impl IntoIterator<Item = Surface>) -> Result<Self> {
        let cells = self.triangles.len() / 2;
        self.with_surfaces(surfaces.into_iter().flat_map(|surface| [surface; 2])).map_err(|_| {
            Error::malformed(format!(
                "the height field needs one surface for each of its {cells} cells"
            ))
        })
    }
}
