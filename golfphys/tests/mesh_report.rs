//! Each defect, in a mesh small enough to count by eye.

use golfphys::{Mesh, MeshReport, Surface, Vec3};

const CORNERS: [[f64; 3]; 4] = [[0.0; 3], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
const TETRAHEDRON: [[u32; 3]; 4] = [[0, 2, 1], [0, 1, 3], [0, 3, 2], [1, 2, 3]];

/// The report of unwelded triangles whose corners are a little off.
fn report(points: &[[f64; 3]], triangles: &[[u32; 3]]) -> MeshReport {
    let corners = triangles.as_flattened().iter().zip(0..);
    let soup =
        corners.map(|(&index, n)| points[index as usize].map(|x| x + 1e-6 * f64::from(n % 2)));
    let numbers = (0..triangles.len() as u32).map(|n| [3 * n, 3 * n + 1, 3 * n + 2]);
    Mesh::new(soup, numbers, Surface::WALL).unwrap().report()
}

fn counts(triangles: &[[u32; 3]]) -> [usize; 5] {
    let it = report(&CORNERS, triangles);
    let faces = [it.zero_area_triangles.len(), it.duplicate_faces.len()];
    [
        faces[0],
        faces[1],
        it.open_edges.len(),
        it.non_manifold_edges.len(),
        it.winding_disagreements.len(),
    ]
}

#[test]
fn each_defect_of_a_tetrahedron_is_counted() {
    let [a, b, c, d] = TETRAHEDRON;
    assert_eq!(counts(&[a, b, c, d]), [0; 5]);
    assert_eq!(counts(&[a, b, c, d, [0, 1, 1]]), [1, 0, 0, 0, 0]);
    assert_eq!(counts(&[a, b, c, d, [3, 2, 1]]), [0, 1, 0, 3, 0]);
    assert_eq!(counts(&[a, b, c]), [0, 0, 3, 0, 0]);
    assert_eq!(counts(&[a, b, c, [3, 2, 1]]), [0, 0, 0, 0, 3]);
    let area = report(&CORNERS, &TETRAHEDRON).area;
    approx::assert_relative_eq!(area, 1.5 + 0.75_f64.sqrt(), epsilon = 1e-5);
}

#[test]
fn every_t_junction_of_a_long_row_is_placed() {
    let (mut points, mut triangles, mut expected) = (Vec::new(), Vec::new(), Vec::new());
    for i in 0..300 {
        let at = |x: f64, z: f64| [f64::from(3 * i) + x, 0.3 * x, z + 0.7 * x];
        points.extend([at(0.0, 0.0), at(2.0, 0.0), at(1.0, 1.0), at(0.5, 0.0), at(1.0, -1.0)]);
        triangles.extend([[0, 1, 2], [0, 4, 3], [3, 4, 1]].map(|it| it.map(|n| 5 * i + n)));
        expected.push(Vec3::from(at(0.5, 0.0)));
    }
    let found = report(&points, &triangles).t_junctions;
    assert_eq!(found.len(), expected.len());
    assert!(found.iter().zip(&expected).all(|(a, b)| (a - b).norm() < 1e-5));
}

#[test]
fn a_seam_between_two_meshes_is_no_open_edge() {
    let halves = TETRAHEDRON.chunks(2).map(|half| Mesh::new(CORNERS, half.to_vec(), Surface::FELT));
    let halves = halves.collect::<Result<Vec<_>, _>>().unwrap();
    assert_eq!(halves[0].report().open_edges.len(), 4);
    let whole = MeshReport::of(&halves).unwrap();
    assert_eq!((whole.triangles, whole.open_edges.len()), (4, 0));
}
