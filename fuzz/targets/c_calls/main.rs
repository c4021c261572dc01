//! A sequence of C calls with good pointers, and with any values, ids and order.

#![no_main]
#![allow(unsafe_op_in_unsafe_fn, reason = "nearly every line is a call of the C interface")]

#[macro_use]
mod arguments;
mod ahead;
mod gadgets;
mod making;
mod playing;

/// The interface under its C names.
mod c {
    pub use golfphys_ffi::geometry::{course::*, height_field::*, mesh::*, mesh_file::*};
    pub use golfphys_ffi::physics::{air::*, stroke::*, surface::*};
    pub use golfphys_ffi::planning::{
        aim::*, aim_search::*, batch::*, dispersion::*, flight::*, predict::*,
    };
    pub use golfphys_ffi::plumbing::{frame::*, status::*};
    pub use golfphys_ffi::world::{
        ball::*, clock::*, conditions::*, create::*, cup::*, event::*, handle::*, motion::*,
        obstacle::*, play::*, query::*, scene::*, settings::*, snapshot::*, zone::*,
    };
}

use golfphys_fuzz::Dice;
use libfuzzer_sys::fuzz_target;

use arguments::Handle;
use c::*;

/// What a game holds between calls.
struct Game<'a> {
    dice: Dice<'a>,
    frame: gp_frame,
    meshes: Vec<Handle<gp_mesh>>,
    world: Handle<gp_world>,
    saved: Vec<u8>,
}

fuzz_target!(|bytes: &[u8]| unsafe {
    let mut game = Game {
        dice: Dice(bytes),
        frame: arguments::defaults(gp_frame_init),
        meshes: Vec::new(),
        world: Handle::null(gp_world_destroy),
        saved: Vec::new(),
    };
    game.open_scene();
    while !game.dice.is_spent() {
        match game.dice.below(16) {
            0 | 1 => game.make(),
            2..=7 => game.change(),
            8..=12 => game.pass_time(),
            13 | 14 => game.read(),
            _ => game.look_ahead(),
        }
    }
    // This refuses numbers that are not finite, so it covers all that was never read.
    let (saved, mut error) = (game.snapshot(), std::mem::zeroed());
    let status = gp_world_restore(game.world.raw, saved.as_ptr().cast(), saved.len(), &mut error);
    assert!(status == GP_OK || game.world.raw.is_null(), "{}", arguments::message(&error));
});
