//! Terrain as game engines hold it.

use std::ffi::c_void;

use golfphys::limits::MAX_FIELD_SAMPLES;
use golfphys::{HeightField, Mesh};

use crate::geometry::mesh::{
    GP_FORMAT_F32, GP_FORMAT_F64, GP_FORMAT_U16, create, gp_format, gp_mesh,
};
use crate::physics::surface::{GP_SURFACE_FAIRWAY, GP_SURFACE_NONE, gp_surface, surface_in};
use crate::plumbing::frame::{Frame, gp_frame, gp_vec3};
use crate::plumbing::guard::init;
use crate::plumbing::numbering::not_one_of;
use crate::plumbing::pointers::{Settings, settings, strided};
use crate::plumbing::status::{Result, check_count, gp_bool, gp_error, gp_status};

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
    /// Padding.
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
    /// `(columns - 1) * (rows - 1)` surfaces, row after row, or null. `GP_SURFACE_NONE` is a hole.
    pub cell_surfaces: *const gp_surface,
    /// With `surface_rows`, the size of `cell_surfaces` where that is a map of any size over the
    /// whole field. Both are 0 by default, for one surface a cell.
    pub surface_columns: u32,
    /// See `surface_columns`.
    pub surface_rows: u32,
    /// Whether each cell is divided along its other diagonal, as in Godot.
    pub other_diagonal: gp_bool,
    /// Whether heights of `GP_FORMAT_U16` were rounded, and their steps are to be smoothed away. No
    /// height moves by half a step or more. True by default.
    pub smooth_levels: gp_bool,
}

unsafe impl Settings for gp_height_field_def {
    fn initial() -> Self {
        Self {
            format: GP_FORMAT_F32,
            surface: GP_SURFACE_FAIRWAY,
            column_spacing: 1.0,
            row_spacing: 1.0,
            height_scale: 1.0,
            smooth_levels: 1,
            ..Self::default()
        }
    }
}

impl gp_height_field_def {
    unsafe fn to_engine(self, frame: &Frame) -> Result<Mesh> {
        let mut field = unsafe { self.read_field(frame) }?;
        field = field.with_height_scale(frame.length_in(self.height_scale), -0.0);
        if self.other_diagonal != 0 {
            field = field.with_other_diagonal();
        }
        if !self.cell_surfaces.is_null() {
            field = unsafe { self.paint(field) }?;
        }
        let mut mesh = field.into_mesh()?;
        if self.format == GP_FORMAT_U16 {
            // An `f32` holds each of them exactly.
            mesh = mesh.with_rounding(0.0)?;
        }
        Ok(mesh.remapped(frame.grid_axes(), frame.vector_in(self.origin))?.with_tag(self.tag))
    }

    unsafe fn read_field(&self, frame: &Frame) -> Result<HeightField> {
        let (columns, rows) = (self.columns as usize, self.rows as usize);
        let cell = [self.column_spacing, self.row_spacing].map(|length| frame.length_in(length));
        let surface = surface_in(self.surface)?;
        let field = unsafe {
            match self.format {
                GP_FORMAT_F32 => {
                    HeightField::from_f32(columns, rows, self.copy::<f32, _>()?, cell, surface)
                }
                GP_FORMAT_F64 => {
                    HeightField::new(columns, rows, self.copy::<f64, _>()?, cell, surface)
                }
                GP_FORMAT_U16 if self.smooth_levels == 0 => {
                    HeightField::from_f32(columns, rows, self.copy::<u16, _>()?, cell, surface)
                }
                GP_FORMAT_U16 => {
                    HeightField::from_levels(columns, rows, &self.copy::<u16, _>()?, cell, surface)
                }
                other => return Err(not_one_of("format", other, "GP_FORMAT_F32, _F64 and _U16")),
            }
        };
        Ok(field?)
    }

    unsafe fn copy<T: Copy + Into<U>, U>(&self) -> Result<Vec<U>> {
        let count = (self.columns as usize).saturating_mul(self.rows as usize);
        check_count("columns * rows", count, MAX_FIELD_SAMPLES)?;
        let given = unsafe { strided(self.heights.cast::<T>(), count, 0, "heights") }?;
        Ok(given.map(Into::into).collect())
    }

    /// The map is read where it is, since a copy could take as much memory as the heights.
    unsafe fn paint(&self, field: HeightField) -> Result<HeightField> {
        let [columns, rows] = match [self.surface_columns, self.surface_rows] {
            [0, 0] => [self.columns - 1, self.rows - 1],
            size => size,
        }
        .map(|count| count as usize);
        let count = columns.saturating_mul(rows);
        check_count("surface_columns * surface_rows", count, MAX_FIELD_SAMPLES)?;
        let all = unsafe { strided(self.cell_surfaces, count, 0, "cell_surfaces") }?;
        for (index, surface) in all.enumerate().filter(|&(_, it)| it != GP_SURFACE_NONE) {
            surface_in(surface).map_err(|failure| failure.in_element("cell_surfaces", index))?;
        }
        let surface_at = |column: usize, row: usize| {
            let surface =
                unsafe { self.cell_surfaces.add(row * columns + column).read_unaligned() };
            (surface != GP_SURFACE_NONE).then(|| surface_in(surface).ok()).flatten()
        };
        Ok(field.with_surface_map(columns, rows, surface_at)?)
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
    unsafe { create(frame, mesh, error, |frame| settings(def)?.to_engine(frame)) }
}
