//! The handle of a world, and the guards that calls on it run in.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use golfphys::World;

use crate::plumbing::frame::Frame;
use crate::plumbing::guard::guard;
use crate::plumbing::pointers::{handle, handle_mut};
use crate::plumbing::status::{Failure, GP_ERROR_INTERNAL, Result, gp_error, gp_status};

/// All that can change in play on a course: balls, air, surface values, cups, obstacles and zones.
pub struct gp_world {
    pub(crate) world: World,
    pub(crate) frame: Frame,
    /// Whether a call on it has panicked.
    pub(crate) broken: AtomicBool,
}

impl gp_world {
    pub(crate) fn new(world: World, frame: Frame) -> Self {
        Self { world, frame, broken: AtomicBool::new(false) }
    }
}

/// Runs a call that only reads a world. Such calls may run side by side.
#[inline]
pub(crate) unsafe fn reading(
    world: *const gp_world,
    error: *mut gp_error,
    call: impl FnOnce(&World, &Frame) -> Result<()>,
) -> gp_status {
    unsafe {
        in_world(world, error, || handle(world, "world").and_then(|w| call(&w.world, &w.frame)))
    }
}

/// Runs a call that changes a world.
#[inline]
pub(crate) unsafe fn changing(
    world: *mut gp_world,
    error: *mut gp_error,
    call: impl FnOnce(&mut World, &Frame) -> Result<()>,
) -> gp_status {
    unsafe {
        in_world(world, error, || {
            handle_mut(world, "world").and_then(|w| call(&mut w.world, &w.frame))
        })
    }
}

#[inline]
unsafe fn in_world(
    world: *const gp_world,
    error: *mut gp_error,
    call: impl FnOnce() -> Result<()>,
) -> gp_status {
    let broken = || unsafe { handle(world, "world") }.map(|world| &world.broken);
    let checked_call = || {
        if broken()?.load(Relaxed) {
            let message = "an earlier fault has left this world unusable: destroy it";
            return Err(Failure::new(GP_ERROR_INTERNAL, message));
        }
        call()
    };
    let status = unsafe { guard(error, checked_call) };
    if status == GP_ERROR_INTERNAL
        && let Ok(broken) = broken()
    {
        broken.store(true, Relaxed);
    }
    status
}

#[cfg(test)]
mod tests {
    use golfphys::Course;

    use super::*;
    use crate::plumbing::status::GP_OK;
    use crate::world::clock::gp_world_step;

    #[test]
    fn a_panic_becomes_a_status_and_leaves_the_world_unusable() {
        let mut world =
            gp_world::new(World::new(Course::builder().build().unwrap()), Frame::ENGINE);
        let mut error = Failure::new(GP_OK, "").to_c();
        assert_eq!(unsafe { gp_world_step(&mut world, &mut error) }, GP_OK);

        let status = unsafe { changing(&mut world, &mut error, |_, _| panic!("tick {}", 7)) };
        assert_eq!(status, GP_ERROR_INTERNAL);
        assert_eq!(error.text(), "a fault in golfphys: tick 7");

        assert_eq!(unsafe { gp_world_step(&mut world, &mut error) }, GP_ERROR_INTERNAL);
        assert!(error.text().contains("unusable"));
        assert_eq!(world.world.ticks(), 1);
    }
}
