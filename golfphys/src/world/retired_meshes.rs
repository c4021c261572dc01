//! The meshes of removed obstacles, which a snapshot may still name.

use alloc::collections::VecDeque;
use alloc::sync::Arc;

use crate::environment::obstacle::PlacedObstacle;
use crate::environment::shape::Form;
use crate::geometry::triangle_set::TriangleSet;
use crate::limits::{MAX_KEPT_MESHES, MAX_KEPT_TRIANGLES};

/// Oldest first. It is bounded, so a game that makes meshes without end does not leak them.
#[derive(Clone, Debug, Default)]
pub(crate) struct RetiredMeshes {
    pub meshes: VecDeque<Arc<TriangleSet>>,
    triangles: usize,
}

impl RetiredMeshes {
    pub fn keep(&mut self, removed: &PlacedObstacle) {
        let Some(mesh) = mesh_of(removed) else { return };
        if let Some(place) =
            self.meshes.iter().rposition(|it| it.fingerprint() == mesh.fingerprint())
        {
            self.discard(place);
        }
        self.triangles += mesh.len();
        self.meshes.push_back(Arc::clone(mesh));
        while self.meshes.len() > MAX_KEPT_MESHES
            || (self.meshes.len() > 1 && self.triangles > MAX_KEPT_TRIANGLES)
        {
            self.discard(0);
        }
    }

    fn discard(&mut self, place: usize) {
        self.triangles -= self.meshes.remove(place).map_or(0, |mesh| mesh.len());
    }
}

pub(crate) fn mesh_of(placed: &PlacedObstacle) -> Option<&Arc<TriangleSet>> {
    match &placed.obstacle.shape.0 {
        Form::Mesh(set) => Some(set),
        Form::Solid(..) => None,
    }
}
