//! The air, the surfaces and the club heads of a world.

use std::ffi::c_char;

use golfphys::limits::MAX_COORDINATE;
use golfphys::scene::excerpt;
use golfphys::{BallProperties, Launch, Stroke};

use crate::physics::air::gp_air;
use crate::physics::stroke::gp_stroke;
use crate::physics::surface::{gp_surface, gp_surface_properties, surface_in};
use crate::plumbing::frame::gp_vec3;
use crate::plumbing::pointers::{self, Out};
use crate::plumbing::status::{Failure, GP_ERROR_INVALID_VALUE, gp_error, gp_status};
use crate::world::handle::{changing, gp_world, reading};

/// Reads the air.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_get_air(
    world: *const gp_world,
    air: *mut gp_air,
    size: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            Out::sized(air, size, "air")?.give(gp_air::new(world.air(), frame))
        })
    }
}

/// Changes the air. It is cheap enough for every frame.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_set_air(
    world: *mut gp_world,
    air: *const gp_air,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            Ok(world.set_air(pointers::settings(air)?.to_engine(frame)?)?)
        })
    }
}

/// Reads the wind at a time in s and at a height, gusts included: what a flag should show.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_get_wind(
    world: *const gp_world,
    time: f64,
    height: f64,
    wind_mps: *mut gp_vec3,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            let height = frame.length_in(height);
            let wind = world.air().wind_at(time, height);
            if !(time.is_finite() && height.abs() <= MAX_COORDINATE && wind.norm().is_finite()) {
                let message = format_args!("there is no wind at {time:?} s and {height:?} m");
                return Err(Failure::new(GP_ERROR_INVALID_VALUE, message));
            }
            Out::new(wind_mps, "wind_mps")?.give(frame.direction_out(wind))
        })
    }
}

/// Reads the values behind a surface.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_get_surface(
    world: *const gp_world,
    surface: gp_surface,
    properties: *mut gp_surface_properties,
    size: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            let found = gp_surface_properties::new(world.surface(surface_in(surface)?)?, frame);
            Out::sized(properties, size, "properties")?.give(found)
        })
    }
}

/// Changes a surface in this world. A resting ball that it no longer holds sets off.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_set_surface(
    world: *mut gp_world,
    surface: gp_surface,
    properties: *const gp_surface_properties,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            let properties = pointers::settings(properties)?.to_engine(frame)?;
            Ok(world.set_surface(surface_in(surface)?, properties)?)
        })
    }
}

/// Takes the air law, the club heads and the surfaces from the text that `golfphys fit` prints.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_apply_fit(
    world: *mut gp_world,
    text: *const c_char,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, _| {
            Ok(excerpt::apply_fit(world, pointers::text(text, "text")?)?)
        })
    }
}

/// Gives a stroke the head that its club has in this world, for a call that takes no world, such as
/// `gp_batch_fly`. A swing whose head a fit has replaced becomes a delivery.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_with_club_head(
    world: *const gp_world,
    stroke: *const gp_stroke,
    result: *mut gp_stroke,
    size: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            let given = pointers::settings(stroke)?;
            let plain = given.to_engine(frame)?;
            // A stroke that cannot be played has no delivery, and may not even equal itself.
            Launch::of(plain, &BallProperties::default())?;
            let changed = match world.with_club_head(plain) {
                same if same == plain => given,
                Stroke::Swing(swing) => gp_stroke::new(swing.delivery().into(), frame),
                other => gp_stroke::new(other, frame),
            };
            Out::sized(result, size, "result")?.give(gp_stroke { club: given.club, ..changed })
        })
    }
}
