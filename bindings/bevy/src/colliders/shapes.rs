//! Parry's shapes as meshes. Avian and Rapier each have their own version of Parry, so each includes this
//! file as a module.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use golfphys::{Mesh, Surface};

use super::parry::math::{Pose, Vector};
use super::parry::shape::{Shape, SharedShape, TypedShape};
use super::{Collider, RigidBody};
use crate::colliders::{ColliderState, HostBody, HostCollider};
use crate::messages::Outcome;

/// How far a half space reaches, in m.
const HALF_SPACE_REACH: f64 = 1000.0;

pub(super) fn forget_collider(removed: On<Remove, Collider>, mut commands: Commands) {
    commands.entity(removed.entity).try_remove::<HostCollider>();
}

pub(super) fn forget_body(removed: On<Remove, RigidBody>, mut commands: Commands) {
    commands.entity(removed.entity).try_remove::<HostBody>();
}

/// `None` if the collider is as it was `known`. Both engines touch theirs when they first scale them.
pub(super) fn renewed(
    known: Option<&HostCollider>,
    unscaled: &SharedShape,
    is_solid: bool,
    (scale, is_scale_absolute): (Vec3, bool),
) -> Option<HostCollider> {
    let address = Arc::as_ptr(&unscaled.0).addr();
    let state = ColliderState { address, is_solid, scale, is_scale_absolute };
    known.is_none_or(|it| it.state != state).then(|| {
        let shape = unscaled.clone();
        HostCollider { state, make_mesh: Arc::new(move |surface| mesh_of(&*shape.0, surface)) }
    })
}

fn mesh_of(shape: &dyn Shape, surface: Surface) -> Outcome<Option<Mesh>> {
    let of_triangles = |(vertices, triangles): (Vec<Vector>, Vec<[u32; 3]>)| {
        Mesh::from_f32(vertices.iter().map(Vector::to_array), triangles, surface)
    };
    Ok(Some(match shape.as_typed_shape() {
        TypedShape::Segment(_) | TypedShape::Polyline(_) => return Ok(None),
        TypedShape::Cuboid(it) => Mesh::cuboid(widened(it.half_extents), surface)?,
        TypedShape::Ball(it) => Mesh::sphere(it.radius.into(), surface)?,
        TypedShape::Cylinder(it) => {
            Mesh::cylinder(it.radius.into(), it.half_height.into(), surface)?
        }
        TypedShape::Capsule(it) => placed(
            Mesh::capsule(it.radius.into(), it.half_height().into(), surface)?,
            &it.canonical_transform(),
        )?,
        TypedShape::ConvexPolyhedron(it) => {
            Mesh::convex_hull(it.points().iter().copied().map(widened), surface)?
        }
        TypedShape::Triangle(it) => of_triangles((it.vertices().to_vec(), vec![[0, 1, 2]]))?,
        TypedShape::TriMesh(it) => of_triangles((it.vertices().to_vec(), it.indices().to_vec()))?,
        TypedShape::HeightField(it) => of_triangles(it.to_trimesh())?,
        TypedShape::Voxels(it) => of_triangles(it.to_trimesh())?,
        TypedShape::HalfSpace(it) => {
            let (along, across) = it.normal.any_orthonormal_pair();
            let corners = [along + across, along - across, across - along, -along - across];
            Mesh::convex_hull(corners.map(|it| widened(it) * HALF_SPACE_REACH), surface)?
        }
        TypedShape::Compound(it) => {
            let (mut vertices, mut triangles) = (Vec::new(), Vec::new());
            for (pose, part) in it.shapes() {
                let Some(part) = mesh_of(&*part.0, surface)? else { continue };
                let (part, first) = (placed(part, pose)?, vertices.len() as u32);
                triangles.extend(part.triangles().iter().map(|it| it.map(|index| first + index)));
                vertices.extend_from_slice(part.vertices());
            }
            Mesh::new(vertices, triangles, surface)?
        }
        // Cones and rounded shapes: the hull of their furthest points in a sphere's directions.
        _ => {
            let convex = shape
                .as_support_map()
                .ok_or("its collider is a custom shape that is not convex")?;
            let furthest = |it: &golfphys::Vec3| {
                widened(convex.local_support_point(Vector::new(
                    it.x as f32,
                    it.y as f32,
                    it.z as f32,
                )))
            };
            Mesh::convex_hull(Mesh::sphere(1.0, surface)?.vertices().iter().map(furthest), surface)?
        }
    }))
}

fn placed(mesh: Mesh, pose: &Pose) -> golfphys::Result<Mesh> {
    let axes = [Vector::X, Vector::Y, Vector::Z].map(|it| widened(pose.rotation * it));
    mesh.placed(axes, widened(pose.translation))
}

fn widened(vector: Vector) -> golfphys::Vec3 {
    vector.to_array().map(f64::from).into()
}
