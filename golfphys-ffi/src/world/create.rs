//! Making, copying and freeing a world, and the course that it is on.

use golfphys::World;

use crate::geometry::course::gp_course;
use crate::plumbing::guard::{destroy, guard};
use crate::plumbing::pointers::{Out, handle, settings_or_defaults};
use crate::plumbing::status::{Failure, GP_ERROR_MALFORMED, gp_error, gp_status};
use crate::world::handle::{changing, gp_world, reading};
use crate::world::settings::gp_world_settings;

/// Makes an empty world in the course's frame, with the default air. `settings` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_create(
    course: *const gp_course,
    settings: *const gp_world_settings,
    world: *mut *mut gp_world,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let gp_course { course, frame, .. } = handle(course, "course")?;
            let settings = settings_or_defaults(settings)?.to_engine(frame)?;
            let made = World::with_settings(course.clone(), settings)?;
            Out::new(world, "world")?.create(gp_world::new(made, *frame))
        })
    }
}

/// Makes a world that plays on from here as `source` would, with the same ids.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_create_copy(
    source: *const gp_world,
    world: *mut *mut gp_world,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(source, error, |source, frame| {
            Out::new(world, "world")?.create(gp_world::new(source.clone(), *frame))
        })
    }
}

/// Frees a world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_destroy(world: *mut gp_world) {
    unsafe { destroy(world) }
}

/// Makes a new handle to a world's course. No geometry is copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_course_create_from_world(
    world: *const gp_world,
    course: *mut *mut gp_course,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            Out::new(course, "course")?.create(gp_course::new(world.course().clone(), *frame))
        })
    }
}

/// Goes on playing on another course, as a level editor needs. Balls, cups, obstacles, zones, surface
/// values and all ids stay. Resting balls wake, and cups settle on the new ground. The course must
/// have the same frame, and begin by defining the same surfaces. It may leave out the last ones, if no
/// cup, obstacle or waiting event has them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_set_course(
    world: *mut gp_world,
    course: *const gp_course,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            let course = handle(course, "course")?;
            if course.frame != *frame {
                let message = "the course was made in another frame than the world";
                return Err(Failure::new(GP_ERROR_MALFORMED, message));
            }
            Ok(world.set_course(course.course.clone())?)
        })
    }
}
