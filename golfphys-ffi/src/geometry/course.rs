//! The fixed geometry that worlds share.

use std::ffi::c_char;

use golfphys::limits::{MAX_SURFACES, MAX_TRIANGLES};
use golfphys::{Course, CourseBuilder, Mesh};

use crate::geometry::mesh::{gp_mesh, gp_triangle, prepare_all};
use crate::physics::surface::{
    GP_SURFACE_FAIRWAY, gp_surface, gp_surface_properties, no_such_surface, surface_in, surface_out,
};
use crate::plumbing::frame::{Frame, gp_frame};
use crate::plumbing::guard::{destroy, guard, init};
use crate::plumbing::pointers::{
    Out, OutArray, Settings, each, each_settings, handle, settings, text,
};
use crate::plumbing::status::{
    Failure, GP_ERROR_INVALID_VALUE, Result, check_count, gp_bool, gp_error, gp_status,
};
use crate::plumbing::strings::Strings;

/// Fixed geometry in a frame. It never changes, and threads may share it. Its worlds keep what they
/// need, so it may be destroyed before them.
pub struct gp_course {
    pub(crate) course: Course,
    pub(crate) frame: Frame,
    surface_names: Strings,
}

impl gp_course {
    pub(crate) fn new(course: Course, frame: Frame) -> Self {
        Self { surface_names: Strings::new(course.surfaces().map(|(name, _)| name)), course, frame }
    }
}

/// What a course is made of.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct gp_course_def {
    /// Set by `gp_course_def_init`.
    pub struct_size: u32,
    /// Whether there is an endless level plane. There is none by default.
    pub has_ground: gp_bool,
    /// The plane's surface; fairway by default.
    pub ground_surface: gp_surface,
    /// Whether the meshes are sorted by their contents, so that peers which hold equal meshes in
    /// different orders get the same course. Off by default.
    pub sort_meshes: gp_bool,
    /// The plane's height.
    pub ground_height: f64,
    /// The frame of the course, its meshes and its worlds, or null for the default.
    pub frame: *const gp_frame,
    /// The fixed meshes.
    pub meshes: *const *const gp_mesh,
    /// How many meshes there are.
    pub mesh_count: usize,
    /// Surfaces of your own. The one at index i gets the id `GP_SURFACE_FIRST_DEFINED + i`.
    pub surfaces: *const gp_surface_properties,
    /// A name for each, or null if they need none.
    pub surface_names: *const *const c_char,
    /// How many surfaces there are.
    pub surface_count: usize,
}

unsafe impl Settings for gp_course_def {
    fn initial() -> Self {
        Self { ground_surface: GP_SURFACE_FAIRWAY, ..Self::default() }
    }
}

impl gp_course_def {
    unsafe fn build(self) -> Result<gp_course> {
        let (frame, mut builder) = (unsafe { Frame::read(self.frame) }?, Course::builder());
        check_count("surface_count", self.surface_count, MAX_SURFACES)?;
        let mut names = unsafe { self.names() }?.into_iter();
        let define = |surface: gp_surface_properties| {
            let name = names.next().unwrap_or_default();
            Ok(builder.define_surface(&name, surface.to_engine(&frame)?)?)
        };
        unsafe { each_settings(self.surfaces, self.surface_count, "surfaces", define) }?;
        if self.has_ground != 0 {
            let height = frame.length_in(self.ground_height);
            builder = builder.ground_at(surface_in(self.ground_surface)?, height);
        }
        let meshes = unsafe { prepare_all(self.meshes, self.mesh_count, &frame) }?;
        let builder = match self.sort_meshes {
            0 => meshes.into_iter().fold(builder, CourseBuilder::prepared_mesh),
            _ => builder.pieces(meshes),
        };
        Ok(gp_course::new(builder.build()?, frame))
    }

    unsafe fn names(&self) -> Result<Vec<String>> {
        if self.surface_names.is_null() {
            return Ok((0..self.surface_count).map(|index| format!("surface-{index}")).collect());
        }
        let copy = |name| unsafe { text(name, "the name") }.map(str::to_owned);
        unsafe { each(self.surface_names, self.surface_count, "surface_names", copy) }
    }
}

/// Copies of the meshes. They are counted first, since one handle may stand in the list many times.
unsafe fn read_meshes(
    meshes: *const *const gp_mesh,
    count: usize,
    frame: &Frame,
) -> Result<impl Iterator<Item = Mesh>> {
    check_count("mesh_count", count, MAX_TRIANGLES)?;
    let borrow = |mesh| unsafe { handle::<gp_mesh>(mesh, "the mesh") }?.mesh(frame);
    let meshes = unsafe { each(meshes, count, "meshes", borrow) }?;
    Mesh::check_together(meshes.iter().copied())?;
    Ok(meshes.into_iter().cloned())
}

/// Fills in an empty course in the default frame.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_course_def_init(def: *mut gp_course_def, size: usize) -> gp_status {
    unsafe { init(def, size) }
}

/// Cleans the meshes and builds their tree. It fails if there are meshes, and none of their triangles
/// has an area.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_course_create(
    def: *const gp_course_def,
    course: *mut *mut gp_course,
    error: *mut gp_error,
) -> gp_status {
    unsafe { guard(error, || Out::new(course, "course")?.create(settings(def)?.build()?)) }
}

/// Makes a course like `source`, less `remove_count` meshes from the one at `first`. `meshes` take
/// their places, and any that are left over come last. The two courses share all other meshes, so
/// a small change takes little time and memory.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_course_create_edited(
    source: *const gp_course,
    first: usize,
    remove_count: usize,
    meshes: *const *const gp_mesh,
    mesh_count: usize,
    course: *mut *mut gp_course,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let (out, source) = (Out::new(course, "course")?, handle(source, "source")?);
            let (end, count) = (first.saturating_add(remove_count), source.course.mesh_count());
            if end > count {
                let message =
                    format_args!("first + remove_count is {end}, but there are {count} meshes");
                return Err(Failure::new(GP_ERROR_INVALID_VALUE, message));
            }
            let mut meshes = read_meshes(meshes, mesh_count, &source.frame)?;
            let mut builder = source.course.to_builder();
            for (index, mesh) in (first..end).zip(&mut meshes) {
                builder = builder.replace_mesh(index, mesh)?;
            }
            builder =
                (first + mesh_count..end).rev().try_fold(builder, CourseBuilder::remove_mesh)?;
            let edited = meshes.fold(builder, CourseBuilder::mesh).build()?;
            out.create(gp_course::new(edited, source.frame))
        })
    }
}

/// Frees a course.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_course_destroy(course: *mut gp_course) {
    unsafe { destroy(course) }
}

/// Reads the course's frame.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_course_get_frame(
    course: *const gp_course,
    frame: *mut gp_frame,
    size: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            Out::sized(frame, size, "frame")?.give(handle(course, "course")?.frame.to_c())
        })
    }
}

/// Reads the endless plane's surface, which is `GP_SURFACE_NONE` if there is none, and its height.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_course_get_ground(
    course: *const gp_course,
    surface: *mut gp_surface,
    height: *mut f64,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let gp_course { course, frame, .. } = handle(course, "course")?;
            let (surface, height) = (Out::new(surface, "surface")?, Out::new(height, "height")?);
            let (found, level) = course.ground().unzip();
            surface.put(surface_out(found));
            height.give(frame.length_out(level.unwrap_or(0.0)))
        })
    }
}

/// Lists the triangles that have an area, in no stated order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_course_get_triangles(
    course: *const gp_course,
    triangles: *mut gp_triangle,
    capacity: usize,
    size: usize,
    count: *mut usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let gp_course { course, frame, .. } = handle(course, "course")?;
            let convert = |(corners, surface)| gp_triangle::new(corners, Some(surface), frame);
            let out = OutArray::sized(triangles, capacity, size, "triangles")?;
            out.list(count, course.triangles().map(convert))
        })
    }
}

/// Lists every surface: the presets, then those that the course defines.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_course_get_surfaces(
    course: *const gp_course,
    surfaces: *mut gp_surface,
    capacity: usize,
    count: *mut usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let all = handle(course, "course")?.course.surfaces();
            let ids = Vec::from_iter(all.map(|(_, surface)| surface_out(surface)));
            OutArray::new(surfaces, capacity, "surfaces")?.list(count, ids.into_iter())
        })
    }
}

/// Reads a surface's name, which lasts as long as `course`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_course_get_surface_name(
    course: *const gp_course,
    surface: gp_surface,
    name: *mut *const c_char,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let gp_course { course, surface_names, .. } = handle(course, "course")?;
            let index = course.surfaces().position(|(_, known)| surface_out(known) == surface);
            let index = index.ok_or_else(|| no_such_surface(surface))?;
            Out::new(name, "name")?.give(surface_names.get(index))
        })
    }
}

/// Finds the surface with this name, ignoring case.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_course_find_surface(
    course: *const gp_course,
    name: *const c_char,
    surface: *mut gp_surface,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let found = handle(course, "course")?.course.find_surface(text(name, "name")?)?;
            Out::new(surface, "surface")?.give(surface_out(found))
        })
    }
}
