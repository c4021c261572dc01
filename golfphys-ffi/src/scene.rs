//! Scene files, and the built-in hole.

use std::ffi::c_char;

use golfphys::World;
use golfphys::scene::Scene;

use crate::frame::{Frame, gp_frame};
use crate::guard::guard;
use crate::mesh::gp_mesh;
use crate::pointers::{self, Out, OutArray, destroy, handle};
use crate::status::{Result, gp_error, gp_status};
use crate::strings::Strings;
use crate::world::gp_world;

/// A scene that was read. It never changes, and threads may share it. A scene keeps its own
/// coordinates: its +Y becomes the frame's up, and its -Z the frame's forward.
pub struct gp_scene {
    world: World,
    frame: Frame,
    meshes: Vec<gp_mesh>,
    files: Strings,
}

unsafe fn create(
    frame: *const gp_frame,
    scene: *mut *mut gp_scene,
    error: *mut gp_error,
    read: impl FnOnce() -> Result<Scene>,
) -> gp_status {
    unsafe {
        guard(error, || {
            let (out, frame) = (Out::new(scene, "scene")?, Frame::read(frame)?);
            let Scene { world, meshes, files, .. } = read()?;
            let meshes = meshes.into_iter().map(|mesh| gp_mesh::new(mesh, frame)).collect();
            let files = Strings::new(files.iter().map(|file| file.as_os_str().as_encoded_bytes()));
            out.create(gp_scene { world, frame, meshes, files })
        })
    }
}

/// Reads a scene file, and the mesh files that it names.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_scene_open(
    path: *const c_char,
    frame: *const gp_frame,
    scene: *mut *mut gp_scene,
    error: *mut gp_error,
) -> gp_status {
    unsafe { create(frame, scene, error, || Ok(Scene::open(pointers::path(path, "path")?)?)) }
}

/// Reads a scene from its text. Mesh files are looked for from `folder`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_scene_read(
    text: *const c_char,
    folder: *const c_char,
    frame: *const gp_frame,
    scene: *mut *mut gp_scene,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        create(frame, scene, error, || {
            Ok(Scene::from_str(pointers::text(text, "text")?, pointers::path(folder, "folder")?)?)
        })
    }
}

/// Makes the built-in par 5, with a ball on the tee. Its shape may change between releases.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_scene_create_built_in(
    frame: *const gp_frame,
    scene: *mut *mut gp_scene,
    error: *mut gp_error,
) -> gp_status {
    unsafe { create(frame, scene, error, || Ok(Scene::built_in())) }
}

/// Frees a scene.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_scene_destroy(scene: *mut gp_scene) {
    unsafe { destroy(scene) }
}

/// Lists the meshes and then the height fields, where they stand at time 0. The scene owns them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_scene_get_meshes(
    scene: *const gp_scene,
    meshes: *mut *const gp_mesh,
    capacity: usize,
    count: *mut usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let lent = handle(scene, "scene")?.meshes.iter().map(std::ptr::from_ref);
            OutArray::new(meshes, capacity, "meshes")?.list(count, lent)
        })
    }
}

/// Lists every file that was read: what to watch in order to reload. The scene owns the names.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_scene_get_files(
    scene: *const gp_scene,
    names: *mut *const c_char,
    capacity: usize,
    count: *mut usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe { guard(error, || handle(scene, "scene")?.files.list(names, capacity, count)) }
}

/// Makes the scene's world at time 0. It lists its balls and cups in the file's order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_create_from_scene(
    scene: *const gp_scene,
    world: *mut *mut gp_world,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let scene = handle(scene, "scene")?;
            Out::new(world, "world")?.create(gp_world::new(scene.world.clone(), scene.frame))
        })
    }
}
