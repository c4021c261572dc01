//! Moving a world through time.

use golfphys::World;

use crate::plumbing::frame::Frame;
use crate::plumbing::pointers::Out;
use crate::plumbing::status::{gp_bool, gp_error, gp_status};
use crate::world::handle::{changing, gp_world, reading};

/// How far a world has come.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct gp_progress {
    /// The seconds that have been played.
    pub time: f64,
    /// The ticks that have been played.
    pub ticks: u64,
    /// How many events were lost because too many were waiting to be drained.
    pub lost_events: u64,
    /// Whether nothing will move until the game acts.
    pub settled: gp_bool,
    /// Padding.
    pub reserved: u32,
}

/// Plays the whole ticks that a frame of this many seconds makes due. What is left over goes to the
/// next frame, and sets the time that the poses show.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_advance(
    world: *mut gp_world,
    frame_seconds: f64,
    error: *mut gp_error,
) -> gp_status {
    unsafe { changing(world, error, |world, _| Ok(world.advance(frame_seconds).map(drop)?)) }
}

/// Plays one tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_step(world: *mut gp_world, error: *mut gp_error) -> gp_status {
    let step = |world: &mut World, _: &Frame| {
        world.step();
        Ok(())
    };
    unsafe { changing(world, error, step) }
}

/// Plays one tick of a length that you choose, of at most a second.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_step_by(
    world: *mut gp_world,
    seconds: f64,
    error: *mut gp_error,
) -> gp_status {
    unsafe { changing(world, error, |world, _| Ok(world.step_by(seconds)?)) }
}

/// Reads the time, the tick count, and whether everything has come to rest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_get_progress(
    world: *const gp_world,
    progress: *mut gp_progress,
    size: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, _| {
            Out::sized(progress, size, "progress")?.give(gp_progress {
                time: world.time(),
                ticks: world.ticks(),
                lost_events: world.lost_events(),
                settled: world.is_settled().into(),
                reserved: 0,
            })
        })
    }
}

/// Hashes every ball's position, velocity, spin and state, for peers to see that they are in step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_get_state_hash(
    world: *const gp_world,
    hash: *mut u64,
    error: *mut gp_error,
) -> gp_status {
    unsafe { reading(world, error, |world, _| Out::new(hash, "hash")?.give(world.state_hash())) }
}

/// Hashes all that decides what happens next: the course, the settings, the air, and every cup,
/// obstacle, zone and ball. How time was sliced into frames plays no part, nor do waiting events.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_get_world_hash(
    world: *const gp_world,
    hash: *mut u64,
    error: *mut gp_error,
) -> gp_status {
    unsafe { reading(world, error, |world, _| Out::new(hash, "hash")?.give(world.world_hash())) }
}
