//! Golf ball physics for Bevy.
//!
//! Add [`GolfPlugin`], mark your level with [`GolfCourse`], and spawn a [`GolfBall`] and a
//! [`GolfCup`]. Write a [`Strike`], and read [`GolfEvent`]s. Previews, the solver and snapshots are
//! on the [`GolfWorld`] resource. Bevy's axes and metres are the engine's own.

#![forbid(unsafe_code)]

mod colliders;
mod components;
mod course;
mod follow;
mod meshes;
mod messages;
mod mirror;
mod parts;
mod play;
mod restore;
mod roster;
mod world;

use bevy_app::{
    AnimationSystems, App, FixedFirst, FixedLast, Plugin, PostUpdate, RunFixedMainLoop,
    RunFixedMainLoopSystems,
};
use bevy_ecs::prelude::*;
use bevy_transform::TransformSystems;
pub use components::{
    GolfBall, GolfCollider, GolfCourse, GolfCup, GolfIgnore, GolfImpulse, GolfJump, GolfMotion,
    GolfObstacle, GolfProp, GolfSteep, GolfSurface, GolfVelocity, GolfZone,
};
pub use golfphys;
pub use messages::{GolfError, GolfEvent, Impulse, Strike};
pub use world::{GolfWorld, from_bevy, to_bevy};

/// Plays a [`GolfWorld`] once a frame. It keeps one that the app already has.
#[derive(Default)]
pub struct GolfPlugin;

/// The plugin's work in `PostUpdate`: after animations, and before transforms propagate.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GolfSystems;

impl Plugin for GolfPlugin {
    fn build(&self, app: &mut App) {
        let systems = (
            course::update_course,
            parts::watch_obstacles,
            roster::keep::<GolfObstacle>,
            roster::keep::<GolfZone>,
            roster::keep::<GolfCup>,
            roster::keep::<GolfBall>,
            follow::give_motions,
            restore::open_format_2,
            restore::show_restored,
            follow::before_advance,
            play::control_balls,
            play::advance,
            play::show,
        );
        app.init_resource::<GolfWorld>()
            .add_message::<Strike>()
            .add_message::<Impulse>()
            .add_message::<GolfEvent>()
            .add_message::<GolfError>()
            .add_observer(course::outdate::<Insert>)
            .add_observer(course::outdate::<Remove>)
            .configure_sets(
                PostUpdate,
                GolfSystems.after(AnimationSystems).before(TransformSystems::Propagate),
            )
            .add_systems(
                RunFixedMainLoop,
                restore::show_restored.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
            )
            .add_systems(FixedFirst, (follow::before_step, mirror::before_step))
            .add_systems(
                FixedLast,
                (restore::show_restored, mirror::after_step, follow::after_step).chain(),
            )
            .add_systems(PostUpdate, systems.chain().in_set(GolfSystems));
        #[cfg(feature = "avian")]
        colliders::avian::plugin(app);
        #[cfg(feature = "rapier")]
        colliders::rapier::plugin(app);
    }
}
