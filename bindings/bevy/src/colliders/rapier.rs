//! Rapier's colliders and bodies.

#[path = "shapes.rs"]
#[allow(clippy::duplicate_mod, reason = "here it is compiled against Rapier's version of Parry")]
mod shapes;

use bevy_app::{App, PostUpdate};
use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use bevy_rapier3d::parry;
use bevy_rapier3d::prelude::{Collider, ColliderDisabled, ColliderScale, RigidBody, Sensor};

use super::{HostBody, HostCollider};
use crate::{GolfSystems, course};

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(shapes::forget_collider)
        .add_observer(shapes::forget_body)
        .add_systems(PostUpdate, read.in_set(GolfSystems).before(course::update_course));
}

type ColliderData = (
    Entity,
    (&'static Collider, Option<&'static ColliderScale>),
    (Has<Sensor>, Has<ColliderDisabled>),
    Option<&'static HostCollider>,
);

fn read(
    colliders: Query<ColliderData>,
    bodies: Query<(Entity, &RigidBody), Changed<RigidBody>>,
    mut commands: Commands,
) {
    for (entity, (collider, scale), (is_sensor, is_disabled), known) in &colliders {
        // Rapier gives its unscaled shape in no other way. A clone shares it.
        let mut unscaled = collider.clone();
        unscaled.set_scale(Vec3::ONE, 0);
        let scale = match scale {
            None => (Vec3::ONE, false),
            Some(&ColliderScale::Relative(it)) => (it, false),
            Some(&ColliderScale::Absolute(it)) => (it, true),
        };
        if let Some(it) = shapes::renewed(known, &unscaled.raw, !(is_sensor || is_disabled), scale)
        {
            commands.entity(entity).try_insert(it);
        }
    }
    for (entity, &body) in &bodies {
        commands.entity(entity).try_insert(HostBody { is_dynamic: body == RigidBody::Dynamic });
    }
}
