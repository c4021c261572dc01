//! Sequences of C calls with good pointers, and with any values, ids and order.

#![allow(unsafe_op_in_unsafe_fn, reason = "nearly every line is a call of the C interface")]

#[macro_use]
mod arguments;
mod ahead;
mod fitting;
mod gadgets;
mod lists;
mod making;
mod players;
mod playing;

/// The interface under its C names.
mod c {
    pub use golfphys_ffi::geometry::{
        collider::*, course::*, height_field::*, mesh::*, mesh_file::*,
    };
    pub use golfphys_ffi::physics::{air::*, model::*, stroke::*, surface::*};
    pub use golfphys_ffi::planning::{
        aim::*, aim_search::*, batch::*, dispersion::*, fit::*, flight::*, map_solver::*, play::*,
        player::*, predict::*, stroke_map::*, study::*,
    };
    pub use golfphys_ffi::plumbing::{frame::*, limits::*, status::*, version::*};
    pub use golfphys_ffi::world::{
        ball::*, clock::*, conditions::*, create::*, cup::*, event::*, force_law::*, handle::*,
        key::*, motion::*, obstacle::*, play::*, prop::*, query::*, scene::*, settings::*,
        snapshot::*, zone::*,
    };
}

use crate::Dice;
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

thread_local! {
    /// Reading a scene takes longer than all of an input's other calls, so each input copies one.
    static WORLDS: [Handle<gp_world>; 3] = ["course.toml", "crowded.toml", "player.toml"]
        .map(|name| unsafe { making::world_of_scene(name) });
}

/// The calls that build, change, advance and read a world.
pub fn play_from_c(bytes: &[u8]) {
    let mut dice = Dice(bytes);
    unsafe {
        Game::new(dice.below(3), dice).run(|game| match game.dice.below(16) {
            0 | 1 => game.make(),
            2..=7 => game.change(),
            8..=11 => game.pass_time(),
            12 | 13 => game.read(),
            14 => game.list(),
            _ => game.predict(),
        })
    }
}

/// The calls that play many whole strokes. They have a target of their own, since one takes as long
/// as hundreds of the others.
pub fn plan_from_c(bytes: &[u8]) {
    unsafe {
        Game::new(2, Dice(bytes)).run(|game| match game.dice.below(11) {
            0..=2 => game.change(),
            3 => game.fly(),
            4 => game.aim(),
            5 => game.disperse(),
            6 | 7 => game.use_player(),
            8 => game.map(),
            9 => game.fit(),
            _ => game.study(),
        })
    }
}

impl<'a> Game<'a> {
    unsafe fn new(world: usize, dice: Dice<'a>) -> Self {
        let source = WORLDS.with(|worlds| worlds[world].raw);
        Self {
            dice,
            frame: arguments::defaults(gp_frame_init),
            meshes: Vec::new(),
            world: create!(gp_world_create_copy(source), gp_world_destroy).unwrap(),
            saved: Vec::new(),
        }
    }

    unsafe fn run(mut self, call_one: impl Fn(&mut Self)) {
        while !self.dice.is_spent() {
            call_one(&mut self);
        }
        // This refuses numbers that are not finite, so it covers all that was never read.
        let (saved, mut error) = (self.snapshot(), std::mem::zeroed());
        let status =
            gp_world_restore(self.world.raw, saved.as_ptr().cast(), saved.len(), &mut error);
        assert!(status == GP_OK, "{}", arguments::message(&error));
    }
}
