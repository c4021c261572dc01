//! Mesh files, read through the public interface.

#![cfg(feature = "import")]

mod gltf;
mod obj;

use golfphys::import::MeshFile;
use golfphys::{Mesh, Surface, Vec3};

fn mesh(file: &MeshFile) -> Mesh {
    file.to_mesh(|_| Surface::FELT).unwrap()
}

/// Each triangle's normal times its area.
fn area_vectors(mesh: &Mesh) -> Vec<Vec3> {
    let corners = mesh.triangles().iter().map(|it| it.map(|index| mesh.vertices()[index as usize]));
    corners.map(|[a, b, c]| (b - a).cross(&(c - a)) / 2.0).collect()
}

#[track_caller]
fn assert_refused(result: golfphys::Result<MeshFile>, words: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(words), "{message:?} lacks {words:?}");
}
