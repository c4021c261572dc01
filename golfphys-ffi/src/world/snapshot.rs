//! A world as bytes.

use std::ffi::c_void;

use crate::plumbing::pointers::{self, OutArray};
use crate::plumbing::status::{gp_error, gp_status};
use crate::world::handle::{changing, gp_world, reading};

/// Lists the bytes of a snapshot: all that can change in play, for undo, replays and rollback. The
/// course and the obstacles' meshes are named, and not copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_get_snapshot(
    world: *const gp_world,
    bytes: *mut c_void,
    capacity: usize,
    count: *mut usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, _| {
            let out = OutArray::new(bytes.cast::<u8>(), capacity, "bytes")?;
            out.list_slice(count, &world.snapshot())
        })
    }
}

/// Becomes the world that a snapshot saved, with its settings and its ids. This world must be on a
/// course built from the same input, and must have or have had each saved obstacle's mesh.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_restore(
    world: *mut gp_world,
    bytes: *const c_void,
    count: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, _| {
            Ok(world.restore(pointers::bytes(bytes, count, "bytes")?)?)
        })
    }
}
