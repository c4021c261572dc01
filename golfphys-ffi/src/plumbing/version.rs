//! The versions of the library and of its results.

use crate::plumbing::guard::guard;
use crate::plumbing::status::{Failure, GP_ERROR_VERSION, gp_error, gp_status};

/// The library's version, in the form of `GP_VERSION`.
#[unsafe(no_mangle)]
pub extern "C" fn gp_version() -> u32 {
    let parts = env!("CARGO_PKG_VERSION").split(['.', '-', '+']).take(3);
    parts.fold(0, |version, part| version * 1_000 + part.parse().unwrap_or(0))
}

/// Call `gp_check_version(GP_VERSION, &error)` at start-up. It fails unless the header and the
/// library are of the same version.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_check_version(header_version: u32, error: *mut gp_error) -> gp_status {
    unsafe {
        guard(error, || {
            if header_version == gp_version() {
                return Ok(());
            }
            let [major, minor, patch] = [1_000_000, 1_000, 1].map(|it| header_version / it % 1_000);
            let message = format_args!(
                "the program was compiled for golfphys {major}.{minor}.{patch}, but the library is {}",
                env!("CARGO_PKG_VERSION")
            );
            Err(Failure::new(GP_ERROR_VERSION, message))
        })
    }
}

/// Changes whenever a release changes the bits of some result. Peers and replays should compare it.
#[unsafe(no_mangle)]
pub extern "C" fn gp_physics_version() -> u32 {
    golfphys::PHYSICS_VERSION
}
