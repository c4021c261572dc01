//! The one guard that every call runs in, so that no panic reaches C.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;

use crate::plumbing::pointers::{Out, Settings, free};
use crate::plumbing::status::{Failure, GP_ERROR_INTERNAL, GP_OK, Result, gp_error, gp_status};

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

/// The body of every `gp_x_init`.
pub(crate) unsafe fn init<T: Settings>(pointer: *mut T, size: usize) -> gp_status {
    let fill = || unsafe { Out::sized(pointer, size, "the struct") }?.give(T::defaults());
    unsafe { guard(ptr::null_mut(), fill) }
}

/// The body of every `gp_x_destroy`.
pub(crate) unsafe fn destroy<T>(pointer: *mut T) {
    let call = || {
        unsafe { free(pointer) };
        Ok(())
    };
    unsafe { guard(ptr::null_mut(), call) };
}
