//! Meshes from the plan.

use std::collections::BTreeMap;

use super::layout::{self, AREAS, Area, EXTENT, Spot};
use crate::base::math::clamp;
use crate::{Mesh, Result, Surface, Vec3};

/// The side of the terrain's cells, in m. The tee and the pin stand on its corners.
const CELL: f64 = 2.0;
/// An edge is cut no nearer to its end than this share, so that no triangle is a sliver.
const SHORTEST_CUT: f64 = 0.04;
/// A wall's section: to the side of its line and above the ground, in m.
const WALL_SECTION: [[f64; 2]; 4] = [[-0.9, -0.5], [-0.7, 1.4], [0.7, 1.4], [0.9, -0.5]];

pub(super) fn on_ground(spot: Spot) -> Vec3 {
    Vec3::new(spot[0], layout::height(spot), -spot[1])
}

/// A grid that is cut along the edge of each area, so that their outlines are smooth.
pub(super) fn terrain() -> Result<Mesh> {
    let [[left, back], [right, front]] = EXTENT;
    let [columns, rows] = [right - left, front - back].map(|side| (side / CELL) as u32 + 1);
    let spot =
        |i: u32| [left + f64::from(i % columns) * CELL, back + f64::from(i / columns) * CELL];
    let mut vertices: Vec<Vec3> = (0..columns * rows).map(spot).map(on_ground).collect();
    let cells = (0..columns * (rows - 1)).filter(|i| i % columns != columns - 1);
    let mut faces: Vec<_> = cells
        .flat_map(|i| [[i, i + 1, i + columns], [i + 1, i + columns + 1, i + columns]])
        .filter(|corners| corners.iter().any(|&corner| vertices[corner as usize].y > 0.0))
        .map(|corners| (corners, Surface::OUT_OF_BOUNDS))
        .collect();
    for (surface, area) in AREAS {
        faces = paint(&mut vertices, &faces, area, surface);
    }
    let (triangles, surfaces): (Vec<_>, Vec<_>) = faces.into_iter().unzip();
    Mesh::new(vertices, triangles, Surface::ROUGH)?.with_surfaces(surfaces)
}

type Face = ([u32; 3], Surface);

/// Gives `surface` to what lies in `area`, and splits the faces that its edge crosses.
fn paint(vertices: &mut Vec<Vec3>, faces: &[Face], area: Area, surface: Surface) -> Vec<Face> {
    let distances: Vec<f64> = vertices.iter().map(|vertex| area([vertex.x, -vertex.z])).collect();
    let inside = |corner: u32| distances[corner as usize] < 0.0;
    let mut cuts = BTreeMap::new();
    let mut cut = |a: u32, b: u32| {
        *cuts.entry([a.min(b), a.max(b)]).or_insert_with(|| {
            let (a, b) = (a as usize, b as usize);
            let share = distances[a] / (distances[a] - distances[b]);
            let share = clamp(share, SHORTEST_CUT, 1.0 - SHORTEST_CUT);
            vertices.push(vertices[a] + (vertices[b] - vertices[a]) * share);
            vertices.len() as u32 - 1
        })
    };
    let mut painted = Vec::with_capacity(faces.len());
    for &([a, b, c], old) in faces {
        let surface_at = |corner| if inside(corner) { surface } else { old };
        let alone = |&[a, b, c]: &[u32; 3]| inside(a) != inside(b) && inside(a) != inside(c);
        match [[a, b, c], [b, c, a], [c, a, b]].into_iter().find(alone) {
            None => painted.push(([a, b, c], surface_at(a))),
            Some([a, b, c]) => {
                let (ab, ac) = (cut(a, b), cut(a, c));
                painted.push(([a, ab, ac], surface_at(a)));
                painted.extend([([ab, b, c], surface_at(b)), ([ab, c, ac], surface_at(b))]);
            }
        }
    }
    painted
}

pub(super) fn walls() -> Result<Mesh> {
    let (mut vertices, mut quads) = (Vec::new(), Vec::new());
    for line in layout::walls() {
        let line: Vec<Vec3> = line.into_iter().map(on_ground).collect();
        let first = vertices.len() as u32;
        for (index, point) in line.iter().enumerate() {
            let along = line[(index + 1).min(line.len() - 1)] - line[index.saturating_sub(1)];
            let right = along.cross(&Vec3::y()).normalize();
            vertices.extend(WALL_SECTION.map(|[side, up]| point + right * side + Vec3::y() * up));
        }
        let last = vertices.len() as u32 - 4;
        let sides = (first..last).filter(|corner| corner % 4 != 3);
        quads.extend(sides.map(|corner| [corner, corner + 1, corner + 5, corner + 4]));
        quads.extend([[3, 2, 1, 0].map(|n| first + n), [0, 1, 2, 3].map(|n| last + n)]);
    }
    let triangles = quads.into_iter().flat_map(|[a, b, c, d]| [[a, c, b], [a, d, c]]);
    Mesh::new(vertices, triangles, Surface::WALL)
}
