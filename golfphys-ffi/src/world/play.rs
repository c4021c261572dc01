//! How a game strikes, places and pushes a ball.

use golfphys::BallId;

use crate::physics::stroke::gp_stroke;
use crate::plumbing::frame::gp_vec3;
use crate::plumbing::pointers::{Out, settings};
use crate::plumbing::status::{gp_error, gp_status};
use crate::world::ball::gp_ball_id;
use crate::world::handle::{changing, gp_world, reading};

/// Strikes a ball where it is, whatever its motion was. The classic model drops the spin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_strike(
    world: *mut gp_world,
    id: gp_ball_id,
    stroke: *const gp_stroke,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            Ok(world.strike(BallId::from_bits(id), settings(stroke)?.to_engine(frame)?)?)
        })
    }
}

/// Puts a ball at `position`, not moving, as for a drop or the next tee.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_place(
    world: *mut gp_world,
    id: gp_ball_id,
    position: gp_vec3,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            Ok(world.place(BallId::from_bits(id), frame.vector_in(position))?)
        })
    }
}

/// Moves a ball within a stroke, as a pipe does. It keeps its spin, and the place that it is put
/// back to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_teleport(
    world: *mut gp_world,
    id: gp_ball_id,
    position: gp_vec3,
    velocity: gp_vec3,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            let [position, velocity] = [position, velocity].map(|v| frame.vector_in(v));
            Ok(world.teleport(BallId::from_bits(id), position, velocity)?)
        })
    }
}

/// Adds an impulse through a ball's centre, in kg times the frame's velocity, as a booster does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_apply_impulse(
    world: *mut gp_world,
    id: gp_ball_id,
    impulse: gp_vec3,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            Ok(world.apply_impulse(BallId::from_bits(id), frame.vector_in(impulse))?)
        })
    }
}

/// Sets a ball's velocity within a stroke. It keeps its spin and its put-back place.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_set_ball_velocity(
    world: *mut gp_world,
    id: gp_ball_id,
    velocity: gp_vec3,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            Ok(world.set_ball_velocity(BallId::from_bits(id), frame.vector_in(velocity))?)
        })
    }
}

/// Sets a ball's spin within a stroke, in rad/s. It keeps its velocity and its put-back place. The
/// classic model drops the spin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_set_ball_spin(
    world: *mut gp_world,
    id: gp_ball_id,
    spin: gp_vec3,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            Ok(world.set_ball_spin(BallId::from_bits(id), frame.spin_in(spin))?)
        })
    }
}

/// Reads where a ball goes back to from water or out of bounds. On an obstacle, that place moves with it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_get_put_back_place(
    world: *const gp_world,
    id: gp_ball_id,
    position: *mut gp_vec3,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            let found = world.put_back_place(BallId::from_bits(id))?;
            Out::new(position, "position")?.give(frame.vector_out(found))
        })
    }
}

/// Changes where a ball is put back to, until it is next struck or placed: a checkpoint or a drop zone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_set_put_back_place(
    world: *mut gp_world,
    id: gp_ball_id,
    position: gp_vec3,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            Ok(world.set_put_back_place(BallId::from_bits(id), frame.vector_in(position))?)
        })
    }
}
