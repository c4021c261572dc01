//! The one guard that every call runs in, so that no panic reaches C.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::Ordering::Relaxed;

use golfphys::World;

use crate::frame::Frame;
use crate::pointers::{Out, handle, handle_mut};
use crate::status::{Failure, GP_ERROR_INTERNAL, GP_OK, Result, gp_error, gp_status};
use crate::world::gp_world;

/// Runs a call, and reports its failure or its panic.
#[inline]
pub(crate) unsafe fn guard(error: *mut gp_error, call: impl FnOnce() -> Result<()>) -> gp_status {
    let failure = match catch_unwind(AssertUnwindSafe(call)) {
        Ok(Ok(())) => return GP_OK,
        Ok(Err(failure)) => failure,
        Err(panic) => {
            let cause = (panic.downcast_ref::<String>().map(String::as_str))
                .or(panic.downcast_ref::<&str>().copied());
            let cause = cause.unwrap_or("no cause was given");
            Failure::new(GP_ERROR_INTERNAL, format_args!("a fault in golfphys: {cause}"))
        }
    };
    unsafe { Out::optional(error) }.put(failure.to_c());
    failure.status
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
    use crate::clock::gp_world_step;

    fn text(error: &gp_error) -> String {
        let bytes = error.message.iter().map(|c| c.to_ne_bytes()[0]).take_while(|&byte| byte != 0);
        String::from_utf8(bytes.collect()).unwrap()
    }

    #[test]
    fn a_panic_becomes_a_status_and_leaves_the_world_unusable() {
        let mut world =
            gp_world::new(World::new(Course::builder().build().unwrap()), Frame::ENGINE);
        let mut error = Failure::new(GP_OK, "").to_c();
        assert_eq!(unsafe { gp_world_step(&mut world, &mut error) }, GP_OK);

        let status = unsafe { changing(&mut world, &mut error, |_, _| panic!("tick {}", 7)) };
        assert_eq!(status, GP_ERROR_INTERNAL);
        assert_eq!(text(&error), "a fault in golfphys: tick 7");

        assert_eq!(unsafe { gp_world_step(&mut world, &mut error) }, GP_ERROR_INTERNAL);
        assert!(text(&error).contains("unusable"));
        assert_eq!(world.world.ticks(), 1);
    }

    #[test]
    fn a_long_message_is_cut_between_characters() {
        for lead in ["", "a"] {
            let cut = text(&Failure::new(GP_OK, lead.to_owned() + &"é".repeat(2_000)).to_c());
            assert!(cut.ends_with("é...") && cut.len() > 1_000);
        }
    }
}
