//! From heights to a [`Mesh`].

use super::field::{HeightField, Samples};
use super::placed::PlacedField;
use crate::base::error::Result;
use crate::base::surface_id::Surface;
use crate::geometry::mesh::Mesh;

impl HeightField {
    /// The mesh, for a course or an obstacle. Its clones and courses all share the heights.
    ///
    /// # Errors
    /// A coordinate is not finite, or is too large.
    pub fn into_mesh(self) -> Result<Mesh> {
        let field = PlacedField::new(self)?;
        let rounding = field.rounding();
        Mesh::of_field(field).with_rounding(rounding)
    }
}

impl Mesh {
    /// Terrain from a copy of `columns` × `rows` heights in m: a plain [`HeightField`].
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
        let copy = || Samples::Double(heights.to_vec());
        HeightField::of([columns, rows], heights.len(), copy, cell_size, surface)?.into_mesh()
    }
}
