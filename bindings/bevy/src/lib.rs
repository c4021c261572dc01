//! Golf ball physics for Bevy.
//!
//! Add [`GolfPlugin`], mark your level with [`GolfCourse`], and spawn a [`GolfBall`] and a
//! [`GolfCup`]. Write a [`Strike`], and read [`GolfEvent`]s. Previews, the solver and snapshots are
//! on the [`GolfWorld`] resource. Bevy's axes and metres are the engine's own.

#![forbid(unsafe_code)]

mod components;
mod follow;
mod meshes;
mod play;
mod roster;
mod world;

use bevy_app::{App, FixedFirst, FixedLast, Plugin, PostUpdate};
use bevy_ecs::prelude::*;
use bevy_transform::TransformSystems;
pub use components::{
    GolfBall, GolfCourse, GolfCup, GolfIgnore, GolfJump, GolfObstacle, GolfSurface, GolfZone,
};
pub use golfphys;
pub use world::{GolfError, GolfEvent, GolfWorld, Strike, from_bevy, to_bevy};

/// Plays a [`GolfWorld`] once a frame. It keeps one that the app already has.
#[derive(Default)]
pub struct GolfPlugin;

/// The plugin's work in `PostUpdate`, before transforms propagate. If an animation moves an obstacle,
/// put this set after Bevy's `AnimationSystems`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GolfSystems;

impl Plugin for GolfPlugin {
    fn build(&self, app: &mut App) {
        let systems = (
            meshes::update_course,
            roster::keep::<GolfObstacle>,
            roster::keep::<GolfZone>,
            roster::keep::<GolfCup>,
            roster::keep::<GolfBall>,
            follow::before_advance,
            play::advance,
            play::show_balls,
        );
        app.init_resource::<GolfWorld>()
            .add_message::<Strike>()
            .add_message::<GolfEvent>()
            .add_message::<GolfError>()
            .configure_sets(PostUpdate, GolfSystems.before(TransformSystems::Propagate))
            .add_systems(FixedFirst, follow::before_step)
            .add_systems(FixedLast, follow::after_step)
            .add_systems(PostUpdate, systems.chain().in_set(GolfSystems));
    }
}
