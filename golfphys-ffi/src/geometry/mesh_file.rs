//! OBJ, glTF and GLB files.

use std::collections::BTreeMap;
use std::ffi::{c_char, c_void};
use std::io;
use std::path::Path;

use golfphys::Surface;
use golfphys::import::MeshFile;
use golfphys::limits::MAX_MESH_PARTS;

use crate::geometry::mesh::{create, gp_mesh};
use crate::physics::surface::{gp_surface, surface_in};
use crate::plumbing::frame::gp_frame;
use crate::plumbing::guard::{destroy, guard};
use crate::plumbing::pointers::{self, Out, each, handle, handle_mut, text};
use crate::plumbing::status::{
    Failure, GP_ERROR_MALFORMED, Result, check_count, gp_error, gp_status,
};
use crate::plumbing::strings::Strings;

/// A mesh file that was read, with the names of its materials and parts.
pub struct gp_mesh_file {
    file: MeshFile,
    materials: Strings,
    parts: Strings,
}

impl gp_mesh_file {
    fn new(file: MeshFile) -> Self {
        let materials = Strings::new(file.materials().map(|(name, _)| name));
        Self { materials, parts: Strings::new(file.parts()), file }
    }
}

/// A file in memory.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct gp_file {
    /// Its path. The extension gives the format.
    pub name: *const c_char,
    /// What it holds.
    pub bytes: *const c_void,
    /// How many bytes that is.
    pub size: usize,
}

/// The caller's files in memory, of which there is at least one.
pub(crate) struct Files<'a>(Vec<(&'a Path, &'a [u8])>);

impl<'a> Files<'a> {
    pub unsafe fn read(files: *const gp_file, count: usize) -> Result<Self> {
        check_count("count", count, MAX_MESH_PARTS)?;
        if count == 0 {
            return Err(Failure::new(GP_ERROR_MALFORMED, "there is no file to read"));
        }
        let borrow = |gp_file { name, bytes, size }| unsafe {
            Ok((pointers::path(name, "name")?, pointers::bytes(bytes, size, "bytes")?))
        };
        unsafe { each(files, count, "files", borrow) }.map(Self)
    }

    pub fn first(&self) -> (&'a Path, &'a [u8]) {
        self.0[0]
    }

    pub fn find(&self, wanted: &Path) -> io::Result<Vec<u8>> {
        let found = self.0.iter().find(|(name, _)| *name == wanted);
        let missing = || io::Error::other(format!("{wanted:?} is not among the files"));
        found.map(|(_, bytes)| bytes.to_vec()).ok_or_else(missing)
    }
}

/// Reads an OBJ, glTF or GLB file from disk.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_mesh_file_open(
    path: *const c_char,
    file: *mut *mut gp_mesh_file,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let (out, path) = (Out::new(file, "file")?, pointers::path(path, "path")?);
            out.create(gp_mesh_file::new(MeshFile::open(path)?))
        })
    }
}

/// Reads `files[0]` from memory, and touches no disk. The other files are a glTF's buffers, whose
/// paths start with the same folder as its own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_mesh_file_read(
    files: *const gp_file,
    count: usize,
    file: *mut *mut gp_mesh_file,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let out = Out::new(file, "file")?;
            let files = Files::read(files, count)?;
            let ((name, bytes), buffer) = (files.first(), |path: &Path| files.find(path));
            out.create(gp_mesh_file::new(MeshFile::from_bytes_with(name, bytes, buffer)?))
        })
    }
}

/// Frees a mesh file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_mesh_file_destroy(file: *mut gp_mesh_file) {
    unsafe { destroy(file) }
}

/// Lists the materials in use; "" stands for none. The names last until the file changes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_mesh_file_get_materials(
    file: *const gp_mesh_file,
    names: *mut *const c_char,
    capacity: usize,
    count: *mut usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe { guard(error, || handle(file, "file")?.materials.list(names, capacity, count)) }
}

/// Lists the nodes, objects and groups. The names last as long as the file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_mesh_file_get_parts(
    file: *const gp_mesh_file,
    names: *mut *const c_char,
    capacity: usize,
    count: *mut usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe { guard(error, || handle(file, "file")?.parts.list(names, capacity, count)) }
}

/// Leaves out the parts with these names, and their children. A material may go with them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_mesh_file_skip(
    file: *mut gp_mesh_file,
    names: *const *const c_char,
    count: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let own = handle_mut(file, "file")?;
            check_count("count", count, MAX_MESH_PARTS)?;
            let names = each(names, count, "names", |name| text(name, "the name"))?;
            let rest = own.file.clone().skip(names)?;
            gp_mesh_file { file: own.file, materials: own.materials, .. } = gp_mesh_file::new(rest);
            Ok(())
        })
    }
}

/// Makes a mesh of a file, with one surface for each of its materials, or a single one for all.
///
/// A file keeps its own coordinates, which `scale` turns into metres. Its +Y becomes the frame's up,
/// and its -Z the frame's forward.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_mesh_create_from_file(
    file: *const gp_mesh_file,
    surfaces: *const gp_surface,
    surface_count: usize,
    scale: f64,
    frame: *const gp_frame,
    mesh: *mut *mut gp_mesh,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        create(frame, mesh, error, |_| {
            let file = &handle(file, "file")?.file;
            let materials = file.materials().count();
            if surface_count != 1 && surface_count != materials {
                let message = format_args!(
                    "surface_count is {surface_count}, but the file has {materials} materials"
                );
                return Err(Failure::new(GP_ERROR_MALFORMED, message));
            }
            let surfaces = each(surfaces, surface_count, "surfaces", surface_in)?;
            let names = file.materials().map(|(name, _)| name);
            let by_name: BTreeMap<&str, Surface> =
                names.zip(surfaces.into_iter().cycle()).collect();
            Ok(file.clone().scaled(scale)?.to_mesh(|material| by_name[material])?)
        })
    }
}
