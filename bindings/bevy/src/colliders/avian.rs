//! Avian's colliders and bodies.

#[path = "shapes.rs"]
mod shapes;

use avian3d::parry;
use avian3d::prelude::{Collider, ColliderDisabled, RigidBody, Sensor};
use bevy_app::{App, PostUpdate};
use bevy_ecs::prelude::*;
use bevy_math::Vec3;

use super::{HostBody, HostCollider};
use crate::{GolfSystems, course};

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(shapes::forget_collider)
        .add_observer(shapes::forget_body)
        .add_systems(PostUpdate, read.in_set(GolfSystems).before(course::update_course));
}

type ColliderData =
    (Entity, &'static Collider, Has<Sensor>, Has<ColliderDisabled>, Option<&'static HostCollider>);

fn read(
    colliders: Query<ColliderData>,
    bodies: Query<(Entity, &RigidBody), Changed<RigidBody>>,
    mut commands: Commands,
) {
    for (entity, collider, is_sensor, is_disabled, known) in &colliders {
        let is_solid = !(is_sensor || is_disabled);
        if let Some(it) = shapes::renewed(known, collider.shape(), is_solid, (Vec3::ONE, false)) {
            commands.entity(entity).try_insert(it);
        }
    }
    for (entity, body) in &bodies {
        commands.entity(entity).try_insert(HostBody { is_dynamic: body.is_dynamic() });
    }
}
