//! Scene files, and the built-in hole.

use std::ffi::c_char;

use golfphys::scene::{Scene, SceneOptions};
use golfphys::{Player, World};

use crate::geometry::mesh::gp_mesh;
use crate::geometry::mesh_file::{Files, gp_file};
use crate::physics::model::{MODELS, gp_model};
use crate::plumbing::frame::{Frame, gp_frame};
use crate::plumbing::guard::{destroy, guard};
use crate::plumbing::pointers::{self, Out, OutArray, handle};
use crate::plumbing::status::{Result, gp_error, gp_status};
use crate::plumbing::strings::Strings;
use crate::world::handle::gp_world;

/// For a scene: the model that it names itself.
pub const GP_MODEL_OF_SCENE: gp_model = 0xFFFF_FFFF;

/// A scene that was read. It never changes, and threads may share it. A scene keeps its own
/// coordinates: its +Y becomes the frame's up, and its -Z the frame's forward.
pub struct gp_scene {
    world: World,
    frame: Frame,
    meshes: Vec<gp_mesh>,
    files: Strings,
    pub(crate) player: Option<Player>,
}

unsafe fn create(
    model: gp_model,
    frame: *const gp_frame,
    scene: *mut *mut gp_scene,
    error: *mut gp_error,
    read: impl FnOnce(SceneOptions) -> Result<Scene>,
) -> gp_status {
    unsafe {
        guard(error, || {
            let (out, frame) = (Out::new(scene, "scene")?, Frame::read(frame)?);
            let mut options = SceneOptions::default();
            if model != GP_MODEL_OF_SCENE {
                options.model = Some(MODELS.value("model", model)?);
            }
            let Scene { world, meshes, files, player, .. } = read(options)?;
            let meshes = meshes.into_iter().map(|mesh| gp_mesh::new(mesh, frame)).collect();
            let files = Strings::new(files.iter().map(|file| file.as_os_str().as_encoded_bytes()));
            out.create(gp_scene { world, frame, meshes, files, player })
        })
    }
}

/// Reads a scene file, and the mesh files that it names. `model` may be `GP_MODEL_OF_SCENE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_scene_open(
    path: *const c_char,
    model: gp_model,
    frame: *const gp_frame,
    scene: *mut *mut gp_scene,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        create(model, frame, scene, error, |options| {
            Ok(options.open(pointers::path(path, "path")?)?)
        })
    }
}

/// Reads the scene `files[0]` from memory, and touches no disk. The other files are those that it
/// needs, whose paths start with the same folder as its own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_scene_read(
    files: *const gp_file,
    count: usize,
    model: gp_model,
    frame: *const gp_frame,
    scene: *mut *mut gp_scene,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        create(model, frame, scene, error, |options| {
            let files = Files::read(files, count)?;
            Ok(options.open_with(files.first().0, |path| files.find(path))?)
        })
    }
}

/// Makes the built-in par 5, with a ball on the tee. Its shape may change between releases.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_scene_create_built_in(
    model: gp_model,
    frame: *const gp_frame,
    scene: *mut *mut gp_scene,
    error: *mut gp_error,
) -> gp_status {
    unsafe { create(model, frame, scene, error, |options| Ok(options.built_in())) }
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
