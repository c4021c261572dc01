//! Terrain as game engines hold it.

use std::ffi::c_void;

use golfphys::Mesh;
use golfphys::limits::MAX_TRIANGLES;

use crate::geometry::mesh::{
    GP_FORMAT_F32, GP_FORMAT_F64, GP_FORMAT_U16, gp_format, gp_mesh, rounding,
};
use crate::physics::surface::{GP_SURFACE_FAIRWAY, gp_surface, surface_in};
use crate::plumbing::frame::{Frame, gp_frame, gp_vec3};
use crate::plumbing::growing::growing_settings;
use crate::plumbing::guard::{guard, init};
use crate::plumbing::numbering::not_one_of;
use crate::plumbing::pointers::{Out, each, settings, strided};
use crate::plumbing::status::{Result, check_count, gp_error, gp_status};

/// Heights on a grid. Columns count along the first of the frame's two level axes, and rows along
/// the second: X and Z where Y is up, X and Y where Z is. Cell c, counted row after row, becomes the
/// triangles 2c and 2c + 1, which meet on the diagonal from its lowest corner to its highest.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct gp_height_field_def {
    /// Set by `gp_height_field_def_init`.
    pub struct_size: u32,
    /// `GP_FORMAT_F32` (the default), `GP_FORMAT_F64` or `GP_FORMAT_U16`.
    pub format: gp_format,
    /// The heights in a row; at least 2.
    pub columns: u32,
    /// At least 2.
    pub rows: u32,
    /// Of every cell, if `cell_surfaces` is null. Fairway by default.
    pub surface: gp_surface,
    /// 0.
    pub reserved: u32,
    /// The length from one column to the next; 1 by default.
    pub column_spacing: f64,
    /// The length from one row to the next; 1 by default.
    pub row_spacing: f64,
    /// The length that a height of 1 stands for; 1 by default.
    pub height_scale: f64,
    /// Where the first height lies, if it is 0.
    pub origin: gp_vec3,
    /// Your own number for the terrain, which events and hits hand back.
    pub tag: u64,
    /// `columns * rows` heights, row after row.
    pub heights: *const c_void,
    /// `(columns - 1) * (rows - 1)` surfaces, row after row, or null.
    pub cell_surfaces: *const gp_surface,
}

growing_settings!(gp_height_field_def to cell_surfaces with reserved);

impl gp_height_field_def {
    pub(crate) fn initial() -> Self {
        Self {
            format: GP_FORMAT_F32,
            surface: GP_SURFACE_FAIRWAY,
            column_spacing: 1.0,
            row_spacing: 1.0,
            height_scale: 1.0,
            ..Self::default()
        }
    }

    unsafe fn to_engine(self, frame: &Frame) -> Result<Mesh> {
        let (columns, rows) = (self.columns as usize, self.rows as usize);
        let count = columns.saturating_mul(rows);
        check_count("columns * rows", count, MAX_TRIANGLES)?;
        let scale = frame.length_in(self.height_scale);
        let heights = match self.format {
            GP_FORMAT_F32 => unsafe { self.read_heights::<f32>(count, scale) }?,
            GP_FORMAT_F64 => unsafe { self.read_heights::<f64>(count, scale) }?,
            GP_FORMAT_U16 => unsafe { self.read_heights::<u16>(count, scale) }?,
            other => return Err(not_one_of("format", other, "GP_FORMAT_F32, _F64 and _U16")),
        };
        let cell = [self.column_spacing, self.row_spacing].map(|length| frame.length_in(length));
        let (surface, origin) = (surface_in(self.surface)?, frame.vector_in(self.origin));
        let grid = Mesh::from_height_field(columns, rows, &heights, cell, surface)?;
        let vertices = grid.vertices().iter().map(|&point| frame.grid_in(point) + origin);
        let mut mesh = Mesh::new(vertices, grid.triangles().iter().copied(), surface)?;
        if !self.cell_surfaces.is_null() {
            let (start, cells) = (self.cell_surfaces, grid.triangles().len() / 2);
            let surfaces = unsafe { each(start, cells, "cell_surfaces", surface_in) }?;
            mesh = mesh.with_cell_surfaces(surfaces)?;
        }
        Ok(mesh.with_rounding(rounding(self.format, heights.into_iter()))?.with_tag(self.tag))
    }

    unsafe fn read_heights<T: Copy + Into<f64>>(
        &self,
        count: usize,
        scale: f64,
    ) -> Result<Vec<f64>> {
        let given = unsafe { strided(self.heights.cast::<T>(), count, 0, "heights") }?;
        Ok(given.map(|height| height.into() * scale).collect())
    }
}

/// Fills in an empty height field of `float` heights.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_height_field_def_init(
    def: *mut gp_height_field_def,
    size: usize,
) -> gp_status {
    unsafe { init(def, size) }
}

/// Makes a mesh of a height field. `frame` must be that of the course that it is for.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_mesh_create_from_height_field(
    def: *const gp_height_field_def,
    frame: *const gp_frame,
    mesh: *mut *mut gp_mesh,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let (out, frame) = (Out::new(mesh, "mesh")?, Frame::read(frame)?);
            out.create(gp_mesh::new(settings(def)?.to_engine(&frame)?, frame))
        })
    }
}
