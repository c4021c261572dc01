//! The meshes that the tests play on.

use std::f64::consts::TAU;

use golfphys::{Mesh, Surface, Vec3};

use crate::kit::{FLOOR, WALL, Z, v};

/// Triangles that share no vertex.
pub fn soup(triangles: &[[Vec3; 3]], surface: Surface) -> Mesh {
    let indices = (0..triangles.len() as u32).map(|n| [3 * n, 3 * n + 1, 3 * n + 2]);
    Mesh::new(triangles.concat(), indices, surface).unwrap()
}

pub fn corners(mesh: &Mesh) -> Vec<[Vec3; 3]> {
    mesh.triangles().iter().map(|triangle| triangle.map(|i| mesh.vertices()[i as usize])).collect()
}

/// The surface through a row of straight rungs.
pub fn ribbon(rungs: impl IntoIterator<Item = [Vec3; 2]>, surface: Surface) -> Mesh {
    let rungs: Vec<_> = rungs.into_iter().collect();
    let halves = |pair: &[[Vec3; 2]]| {
        [[pair[0][0], pair[0][1], pair[1][1]], [pair[0][0], pair[1][1], pair[1][0]]]
    };
    soup(&rungs.windows(2).flat_map(halves).collect::<Vec<_>>(), surface)
}

/// A line of (x, y) points, drawn out to 20 m either way along Z.
pub fn profile(points: &[(f64, f64)], surface: Surface) -> Mesh {
    ribbon(points.iter().map(|&(x, y)| [v(x, y, 0.0) - Z * 20.0, v(x, y, 0.0) + Z * 20.0]), surface)
}

pub fn floor(from: f64, to: f64, height: f64) -> Mesh {
    profile(&[(from, height), (to, height)], FLOOR)
}

/// A wall that faces along X.
pub fn wall(x: f64) -> Mesh {
    profile(&[(x, -5.0), (x, 5.0)], WALL)
}

/// A wall that faces along Z.
pub fn side_wall(z: f64) -> Mesh {
    ribbon([-20.0, 20.0].map(|x| [v(x, -5.0, z), v(x, 5.0, z)]), WALL)
}

/// A plane through the origin that rises along X, with its normal and its way uphill.
pub fn slope(angle: f64) -> (Mesh, Vec3, Vec3) {
    let (sin, cos) = angle.sin_cos();
    let mesh = profile(&[(-40.0 * cos, -40.0 * sin), (40.0 * cos, 40.0 * sin)], FLOOR);
    (mesh, v(-sin, cos, 0.0), v(cos, sin, 0.0))
}

/// A faceted ring about the Y axis between two (radius, height) circles. The middle of one facet
/// lies on +X, and the radii are those of the facets' middles.
pub fn ring(facets: u32, circles: [(f64, f64); 2], surface: Surface) -> Mesh {
    let turn = TAU / f64::from(facets);
    let rung = |n| {
        let (sin, cos) = ((f64::from(n % facets) + 0.5) * turn).sin_cos();
        circles.map(|(radius, y)| v(cos, 0.0, sin) * (radius / (turn / 2.0).cos()) + v(0.0, y, 0.0))
    };
    ribbon((0..=facets).map(rung), surface)
}

/// A square of `cells` × `cells` about the origin, at the heights that x and z give.
pub fn terrain(cells: usize, size: f64, height: impl Fn(f64, f64) -> f64) -> Mesh {
    let (side, cell) = (cells + 1, size / cells as f64);
    let at = |index: usize| index as f64 * cell - size / 2.0;
    let heights: Vec<_> = (0..side * side).map(|n| height(at(n % side), at(n / side))).collect();
    let field = Mesh::from_height_field(side, side, &heights, [cell; 2], FLOOR).unwrap();
    field.transformed(1.0, golfphys::Pose::at([-size / 2.0, 0.0, -size / 2.0])).unwrap()
}

/// Gentle bumps, 4 m square, between four walls.
pub fn yard() -> Vec<Mesh> {
    let bumps = terrain(24, 4.2, |x, z| 0.02 * (2.0 * x).sin() * (1.5 * z).cos());
    vec![bumps, wall(-2.0), wall(2.0), side_wall(-2.0), side_wall(2.0)]
}
