//! Keeps the world's course equal to the pieces below each [`GolfCourse`].

use bevy_camera::visibility::{Visibility, VisibilityRange};
use bevy_ecs::entity::{EntityHashMap, EntityHashSet};
use bevy_ecs::prelude::*;
use bevy_mesh::Mesh3d;
use bevy_transform::components::Transform;
use golfphys::{PreparedMesh, Surface};

use crate::colliders::{HostBody, HostCollider};
use crate::meshes::{Level, MeshEdits, Piece};
use crate::messages::report;
use crate::{
    GolfBall, GolfCollider, GolfCourse, GolfCup, GolfError, GolfIgnore, GolfObstacle, GolfSteep,
    GolfSurface, GolfWorld, GolfZone,
};

#[derive(Default)]
pub(crate) struct CoursePieces {
    /// A piece of lines or one that was refused has no mesh, and is not read again until it changes.
    built: EntityHashMap<(Piece, Option<PreparedMesh>)>,
    /// The entities on and above the pieces, counting or not.
    watched: EntityHashSet,
    is_current: bool,
    has_no_ground: bool,
}

impl CoursePieces {
    pub fn entity(&self, tag: u64) -> Option<Entity> {
        Entity::try_from_bits(tag).filter(|entity| self.built.contains_key(entity))
    }
}

type Structure = (
    (ChildOf, Mesh3d, VisibilityRange, Visibility),
    (GolfCollider, GolfSurface, GolfSteep, GolfIgnore),
    (HostCollider, HostBody),
    (GolfCourse, GolfObstacle, GolfBall, GolfCup, GolfZone),
);
type HasChanged = Or<(
    Changed<Transform>,
    Changed<Mesh3d>,
    Changed<Visibility>,
    Changed<VisibilityRange>,
    Changed<GolfCollider>,
    Changed<GolfSurface>,
    Changed<GolfSteep>,
)>;

/// Has the hierarchy walked again, when a component comes or goes that may add or remove a piece.
pub(crate) fn outdate<E: Event>(_: On<E, Structure>, golf: Option<ResMut<GolfWorld>>) {
    if let Some(mut golf) = golf {
        golf.pieces.is_current = false;
    }
}

/// Reads the pieces that have come or changed. The others keep their meshes and trees.
pub(crate) fn update_course(
    mut golf: ResMut<GolfWorld>,
    (courses, changed): (Query<Entity, With<GolfCourse>>, Query<Entity, HasChanged>),
    (level, mut edits): (Level, MeshEdits),
    mut errors: MessageWriter<GolfError>,
) {
    let GolfWorld { world, base, pieces: state, is_loading, .. } = &mut *golf;
    let edited = edits.read();
    if !edited.is_empty() {
        let count = state.built.len();
        state.built.retain(|_, (piece, _)| !piece.uses_one_of(&edited));
        state.is_current &= state.built.len() == count;
    }
    if state.is_current && !changed.iter().any(|entity| state.watched.contains(&entity)) {
        return;
    }
    let found = Vec::from_iter(courses.iter().map(|root| all_pieces(&level, root)));
    state.watched = found.iter().flatten().flat_map(|it| level.lineage(it.entity)).collect();
    let loaded: Option<Vec<_>> = found.into_iter().map(|it| level.loaded(it)).collect();
    (*is_loading, state.is_current) = (loaded.is_none(), loaded.is_some());
    let Some(loaded) = loaded else { return };

    let mut earlier = std::mem::take(&mut state.built);
    let mut has_changed = false;
    for piece in loaded.into_iter().flatten() {
        let kept = earlier.remove(&piece.entity).filter(|(known, _)| *known == piece);
        let entry = kept.unwrap_or_else(|| {
            has_changed = true;
            let prepared = level.prepare(&piece, piece.entity.to_bits(), world);
            (piece, report(&mut errors, Some(piece.entity), prepared).flatten())
        });
        state.built.insert(piece.entity, entry);
    }
    let meshes = || state.built.values().filter_map(|(_, mesh)| mesh.clone());
    if has_changed || !earlier.is_empty() {
        let course = base.to_builder().pieces(meshes()).build();
        report(&mut errors, courses.single().ok(), course.and_then(|it| world.set_course(it)));
    }
    let has_no_ground = !courses.is_empty() && meshes().next().is_none();
    if has_no_ground && !state.has_no_ground {
        let cause = "the course has no ground: it has no solid collider, and no visible mesh with triangles";
        report::<()>(&mut errors, courses.single().ok(), Err(cause));
    }
    state.has_no_ground = has_no_ground;
}

pub(crate) fn all_pieces(level: &Level, root: Entity) -> Vec<Piece> {
    let placed = level.transform(root);
    placed.map_or_else(|_| Vec::new(), |it| level.pieces(root, it.affine(), Surface::GREEN))
}
