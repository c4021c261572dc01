//! The colliders of Avian and Rapier, as pieces.
//!
//! Each engine's module keeps a [`HostCollider`] on the entities that matter to it, so the rest of the
//! plugin knows neither engine.

#![cfg_attr(not(any(feature = "avian", feature = "rapier")), allow(dead_code))]

#[cfg(feature = "avian")]
pub(crate) mod avian;
#[cfg(feature = "rapier")]
pub(crate) mod rapier;

use std::sync::Arc;

use bevy_ecs::prelude::*;
use bevy_math::{Affine3A, Vec3};
use golfphys::Surface;

use crate::messages::Outcome;

/// Gives `None` for a shape of lines.
type MakeMesh = dyn Fn(Surface) -> Outcome<Option<golfphys::Mesh>> + Send + Sync;

/// A collider of the game's physics engine.
#[derive(Component)]
pub(crate) struct HostCollider {
    /// Most of a game's colliders are in no course, so the mesh is made only when it is wanted.
    pub make_mesh: Arc<MakeMesh>,
    pub state: ColliderState,
}

/// What tells whether a collider has changed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct ColliderState {
    /// Of its shared shape, which `make_mesh` keeps alive.
    address: usize,
    /// It is neither a sensor nor disabled.
    pub is_solid: bool,
    scale: Vec3,
    /// Whether `scale` replaces the entity's, or else multiplies it.
    is_scale_absolute: bool,
}

impl ColliderState {
    /// Where the shape is, if its entity is at `placed`.
    pub fn placed(&self, placed: Affine3A) -> Affine3A {
        let own = if self.is_scale_absolute {
            placed.to_scale_rotation_translation().0
        } else {
            Vec3::ONE
        };
        placed * Affine3A::from_scale(self.scale / own)
    }
}

/// A rigid body of the game's physics engine.
#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) struct HostBody {
    pub is_dynamic: bool,
}
