//! Meshes from a game's own arrays.

use std::ffi::c_void;
use std::sync::OnceLock;

use golfphys::limits::MAX_TRIANGLES;
use golfphys::{Mesh, PreparedMesh, Shape, Surface, Vec3};

use crate::physics::surface::{GP_SURFACE_FAIRWAY, gp_surface, surface_in, surface_out};
use crate::plumbing::frame::{Frame, gp_frame, gp_pose, gp_vec3};
use crate::plumbing::guard::{destroy, guard, init};
use crate::plumbing::numbering::{group_in, not_one_of};
use crate::plumbing::pointers::{Out, OutArray, Settings, each, handle, settings, strided};
use crate::plumbing::status::{
    Failure, GP_ERROR_MALFORMED, Result, check_count, gp_error, gp_status,
};

/// One of `GP_FORMAT_*`.
pub type gp_format = u32;
/// `float`
pub const GP_FORMAT_F32: gp_format = 1;
/// `double`
pub const GP_FORMAT_F64: gp_format = 2;
/// `uint16_t`
pub const GP_FORMAT_U16: gp_format = 3;
/// `uint32_t`
pub const GP_FORMAT_U32: gp_format = 4;

/// Checked triangles, each with a surface. It never changes, and threads may share it. Courses and
/// obstacles take what they need from it, so it may be destroyed before them. It keeps the tree that
/// the first of them builds, so a course that is made again from the same handles costs little.
pub struct gp_mesh {
    mesh: Mesh,
    frame: Frame,
    /// Built when a course or an obstacle first needs it, and shared by all of them.
    prepared: OnceLock<golfphys::Result<PreparedMesh>>,
    /// Shared by all the obstacles that have this mesh alone.
    shape: OnceLock<golfphys::Result<Shape>>,
}

impl gp_mesh {
    pub(crate) fn new(mesh: Mesh, frame: Frame) -> Self {
        Self { mesh, frame, prepared: OnceLock::new(), shape: OnceLock::new() }
    }

    /// Refuses a mesh whose frame was forgotten, which would otherwise lie on its side.
    pub(crate) fn mesh(&self, frame: &Frame) -> Result<&Mesh> {
        if self.frame == *frame {
            return Ok(&self.mesh);
        }
        Err(Failure::new(GP_ERROR_MALFORMED, "the mesh was made in another frame than the course"))
    }

    pub(crate) fn prepared(&self) -> Result<PreparedMesh> {
        Ok(self.prepared.get_or_init(|| PreparedMesh::new(&self.mesh)).clone()?)
    }

    pub(crate) fn shape(&self, frame: &Frame) -> Result<Shape> {
        self.mesh(frame)?;
        let prepared = self.prepared()?;
        Ok(self.shape.get_or_init(|| Shape::compound([prepared])).clone()?)
    }
}

/// The body of each call that makes a mesh in the caller's frame.
pub(super) unsafe fn create(
    frame: *const gp_frame,
    mesh: *mut *mut gp_mesh,
    error: *mut gp_error,
    make: impl FnOnce(&Frame) -> Result<Mesh>,
) -> gp_status {
    unsafe {
        guard(error, || {
            let (out, frame) = (Out::new(mesh, "mesh")?, Frame::read(frame)?);
            out.create(gp_mesh::new(make(&frame)?, frame))
        })
    }
}

/// The body of each call that makes a changed copy of a mesh.
unsafe fn create_copy(
    source: *const gp_mesh,
    mesh: *mut *mut gp_mesh,
    error: *mut gp_error,
    change: impl FnOnce(Mesh, &Frame) -> Result<Mesh>,
) -> gp_status {
    unsafe {
        guard(error, || {
            let (out, source) = (Out::new(mesh, "mesh")?, handle(source, "source")?);
            out.create(gp_mesh::new(change(source.mesh.clone(), &source.frame)?, source.frame))
        })
    }
}

/// They are counted before any tree is built, since one handle may stand in the list many times.
pub(crate) unsafe fn prepare_all(
    meshes: *const *const gp_mesh,
    count: usize,
    frame: &Frame,
) -> Result<Vec<PreparedMesh>> {
    check_count("mesh_count", count, MAX_TRIANGLES)?;
    let borrow = |mesh| {
        let mesh = unsafe { handle::<gp_mesh>(mesh, "the mesh") }?;
        mesh.mesh(frame).map(|_| mesh)
    };
    let meshes = unsafe { each(meshes, count, "meshes", borrow) }?;
    Mesh::check_together(meshes.iter().map(|it| &it.mesh))?;
    meshes.into_iter().map(gp_mesh::prepared).collect()
}

/// A mesh as your engine holds it. Triangles are two-sided, and need not be welded or wound alike.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct gp_mesh_def {
    /// Set by `gp_mesh_def_init`.
    pub struct_size: u32,
    /// `GP_FORMAT_F32` (the default) or `GP_FORMAT_F64`.
    pub vertex_format: gp_format,
    /// `GP_FORMAT_U32` (the default) or `GP_FORMAT_U16`.
    pub index_format: gp_format,
    /// Of every triangle, if `triangle_surfaces` is null. Fairway by default.
    pub surface: gp_surface,
    /// Your own number for the mesh, which events and hits hand back.
    pub tag: u64,
    /// The first vertex's x, which its y and z follow.
    pub vertices: *const c_void,
    /// How many vertices there are.
    pub vertex_count: usize,
    /// The bytes from one vertex to the next, or 0 if they are packed.
    pub vertex_stride: usize,
    /// Three indices for each triangle.
    pub indices: *const c_void,
    /// How many triangles there are.
    pub triangle_count: usize,
    /// One surface for each triangle, or null.
    pub triangle_surfaces: *const gp_surface,
}

unsafe impl Settings for gp_mesh_def {
    fn initial() -> Self {
        let (vertex_format, index_format) = (GP_FORMAT_F32, GP_FORMAT_U32);
        Self { vertex_format, index_format, surface: GP_SURFACE_FAIRWAY, ..Self::default() }
    }
}

impl gp_mesh_def {
    unsafe fn to_engine(self, frame: &Frame) -> Result<Mesh> {
        check_count("vertex_count", self.vertex_count, 3 * MAX_TRIANGLES)?;
        check_count("triangle_count", self.triangle_count, MAX_TRIANGLES)?;
        let vertices = match self.vertex_format {
            GP_FORMAT_F32 => unsafe { self.read_vertices::<f32>(frame) }?,
            GP_FORMAT_F64 => unsafe { self.read_vertices::<f64>(frame) }?,
            other => return Err(not_one_of("vertex_format", other, "GP_FORMAT_F32 and _F64")),
        };
        let triangles = match self.index_format {
            GP_FORMAT_U16 => unsafe { self.read_triangles::<u16>() }?,
            GP_FORMAT_U32 => unsafe { self.read_triangles::<u32>() }?,
            other => return Err(not_one_of("index_format", other, "GP_FORMAT_U16 and _U32")),
        };
        let rounding = rounding(self.vertex_format, vertices.iter().flatten().copied());
        let mut mesh = Mesh::new(vertices, triangles, surface_in(self.surface)?)?;
        if !self.triangle_surfaces.is_null() {
            let (start, count) = (self.triangle_surfaces, self.triangle_count);
            mesh = mesh
                .with_surfaces(unsafe { each(start, count, "triangle_surfaces", surface_in) }?)?;
        }
        Ok(mesh.with_rounding(rounding)?.with_tag(self.tag))
    }

    unsafe fn read_vertices<T: Copy + Into<f64>>(&self, frame: &Frame) -> Result<Vec<Vec3>> {
        let start = self.vertices.cast::<[T; 3]>();
        let given = unsafe { strided(start, self.vertex_count, self.vertex_stride, "vertices") }?;
        let widened = given.map(|vertex| vertex.map(Into::into));
        Ok(widened.map(|[x, y, z]| frame.vector_in(gp_vec3 { x, y, z })).collect())
    }

    unsafe fn read_triangles<T: Copy + Into<u32>>(&self) -> Result<Vec<[u32; 3]>> {
        let widen = |corners: [T; 3]| Ok(corners.map(Into::into));
        unsafe { each(self.indices.cast(), self.triangle_count, "indices", widen) }
    }
}

/// How far coordinates that came in this format may be off, as `Mesh::from_f32` reckons it.
fn rounding(format: gp_format, coordinates: impl Iterator<Item = f64>) -> f64 {
    if format != GP_FORMAT_F32 {
        return 0.0;
    }
    coordinates.map(f64::abs).fold(0.0, f64::max) * f64::from(f32::EPSILON) / 2.0
}

/// A triangle, for drawing.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct gp_triangle {
    /// Its corners.
    pub corners: [gp_vec3; 3],
    /// Its surface.
    pub surface: gp_surface,
    /// Padding.
    pub reserved: u32,
}

impl gp_triangle {
    pub(crate) fn new(corners: [Vec3; 3], surface: Option<Surface>, frame: &Frame) -> Self {
        let corners = corners.map(|corner| frame.vector_out(corner));
        Self { corners, surface: surface_out(surface), reserved: 0 }
    }
}

/// A mesh's size and defects. The engine tolerates all of these.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct gp_mesh_report {
    /// How many triangles there are, defective ones included.
    pub triangles: u64,
    /// Their area.
    pub area: f64,
    /// The least of each coordinate.
    pub min: gp_vec3,
    /// The greatest of each coordinate.
    pub max: gp_vec3,
    /// Triangles with no area.
    pub zero_area_triangles: u64,
    /// Triangles with the same corners as an earlier one.
    pub duplicate_faces: u64,
    /// Edges with one face.
    pub open_edges: u64,
    /// Edges with three or more faces.
    pub non_manifold_edges: u64,
    /// Edges whose two faces are wound against each other.
    pub winding_disagreements: u64,
    /// Open edges that have another vertex on them.
    pub t_junctions: u64,
}

/// Fills in an empty mesh of `float` vertices and 32-bit indices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_mesh_def_init(def: *mut gp_mesh_def, size: usize) -> gp_status {
    unsafe { init(def, size) }
}

/// Copies and checks a mesh. `frame` must be that of the course that it is for.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_mesh_create(
    def: *const gp_mesh_def,
    frame: *const gp_frame,
    mesh: *mut *mut gp_mesh,
    error: *mut gp_error,
) -> gp_status {
    unsafe { create(frame, mesh, error, |frame| settings(def)?.to_engine(frame)) }
}

/// Makes a copy that is scaled about its origin, then turned and moved to `pose`, with its own tag.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_mesh_create_transformed(
    source: *const gp_mesh,
    scale: f64,
    pose: gp_pose,
    tag: u64,
    mesh: *mut *mut gp_mesh,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        create_copy(source, mesh, error, |copy, frame| {
            Ok(copy.transformed(scale, frame.pose_in(pose))?.with_tag(tag))
        })
    }
}

/// Makes a copy under your engine's transform, given by the columns of its matrix, with its own tag.
/// The matrix may scale, shear and mirror. It fails if no triangle is left with an area.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_mesh_create_placed(
    source: *const gp_mesh,
    x_axis: gp_vec3,
    y_axis: gp_vec3,
    z_axis: gp_vec3,
    origin: gp_vec3,
    tag: u64,
    mesh: *mut *mut gp_mesh,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        create_copy(source, mesh, error, |copy, frame| {
            let axes = frame.matrix_in([x_axis, y_axis, z_axis]);
            let placed = copy.placed(axes, frame.vector_in(origin))?.with_tag(tag);
            if !placed.has_area() {
                let message = "the mesh has no triangle with an area";
                return Err(Failure::new(GP_ERROR_MALFORMED, message));
            }
            Ok(placed)
        })
    }
}

/// Makes a copy in which each face that slopes more than `over_deg` has `surface`. `up` is in the
/// axes of the vertices. A height field becomes a list of triangles by this.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_mesh_create_with_steep(
    source: *const gp_mesh,
    over_deg: f64,
    up: gp_vec3,
    surface: gp_surface,
    mesh: *mut *mut gp_mesh,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        create_copy(source, mesh, error, |copy, frame| {
            Ok(copy.with_steep(over_deg, frame.direction_in(up), surface_in(surface)?)?)
        })
    }
}

/// Makes a copy that is in a collision group from 0 to 31, and whose faces slide at
/// `surface_velocity` as a conveyor's do. That velocity turns with the mesh.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_mesh_create_with_traits(
    source: *const gp_mesh,
    group: u32,
    surface_velocity: gp_vec3,
    mesh: *mut *mut gp_mesh,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        create_copy(source, mesh, error, |copy, frame| {
            let copy = copy.with_group(group_in(group)?)?;
            Ok(copy.with_surface_velocity(frame.vector_in(surface_velocity))?)
        })
    }
}

/// Frees a mesh.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_mesh_destroy(mesh: *mut gp_mesh) {
    unsafe { destroy(mesh) }
}

/// Lists the triangles, in the order in which events number them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_mesh_get_triangles(
    mesh: *const gp_mesh,
    triangles: *mut gp_triangle,
    capacity: usize,
    size: usize,
    count: *mut usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let gp_mesh { mesh, frame, .. } = handle(mesh, "mesh")?;
            let all = mesh
                .faces()
                .map(|(corners, surface)| gp_triangle::new(corners, Some(surface), frame));
            OutArray::sized(triangles, capacity, size, "triangles")?.list(count, all)
        })
    }
}

/// Measures a mesh and counts its defects.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_mesh_get_report(
    mesh: *const gp_mesh,
    report: *mut gp_mesh_report,
    size: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let gp_mesh { mesh, frame, .. } = handle(mesh, "mesh")?;
            let (out, found) = (Out::sized(report, size, "report")?, mesh.report());
            let [a, b] = [found.min, found.max].map(|corner| frame.vector_out(corner));
            let corner = |pick: fn(f64, f64) -> f64| gp_vec3 {
                x: pick(a.x, b.x),
                y: pick(a.y, b.y),
                z: pick(a.z, b.z),
            };
            out.give(gp_mesh_report {
                triangles: found.triangles as u64,
                area: frame.length_out(frame.length_out(found.area)),
                min: corner(f64::min),
                max: corner(f64::max),
                zero_area_triangles: found.zero_area_triangles.len() as u64,
                duplicate_faces: found.duplicate_faces.len() as u64,
                open_edges: found.open_edges.len() as u64,
                non_manifold_edges: found.non_manifold_edges.len() as u64,
                winding_disagreements: found.winding_disagreements.len() as u64,
                t_junctions: found.t_junctions.len() as u64,
            })
        })
    }
}
