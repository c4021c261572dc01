//! Quickhull in exact integer arithmetic.
//!
//! parry's hull starts from eigenvectors that the platform's trigonometry gives, so its triangles
//! may differ between machines. Exact signs also need no tolerance for the coplanar and repeated
//! points that every box and prism has.

use alloc::collections::BTreeMap;

use super::Bounds;
use crate::base::math::Vec3;
use crate::base::platform::Vec;

/// Grid steps along the longest side of the points' box. A determinant of three differences then
/// stays below 6 × 2¹²⁰, which fits an `i128`.
const STEPS: f64 = (1_u64 << 40) as f64;

type Point = nalgebra::Vector3<i128>;

/// Triangles that are anticlockwise from outside, or `None` if the points lie on one line.
pub(super) fn convex_hull(points: &[Vec3]) -> Option<Vec<[u32; 3]>> {
    let Bounds { low, high } = Bounds::of(points.iter().copied());
    // Points that are too close together for a finite scale count as one.
    let scale = Some(STEPS / (high - low).max()).filter(|scale| scale.is_finite())?;
    let mut grid = Vec::from_iter(points.iter().map(|it| ((it - low) * scale).map(|x| x as i128)));
    let count = grid.len() as u32;

    let furthest = |measure: &dyn Fn(Point) -> i128| {
        let best = (0..count).max_by_key(|&index| measure(grid[index as usize]))?;
        (measure(grid[best as usize]) > 0).then_some(best)
    };
    let extent = |vector: Point| vector.abs().sum();
    let a = *grid.first()?;
    let b = furthest(&|it| extent(it - a))?;
    let c = furthest(&|it| extent((it - a).cross(&(grid[b as usize] - a))))?;
    let normal = (grid[b as usize] - a).cross(&(grid[c as usize] - a));
    let apex = furthest(&|it| normal.dot(&(it - a)).abs()).unwrap_or(count);
    // Points in one plane get an apex one step off it, whose triangles are left out at the end.
    grid.push(a + normal.map(i128::signum));

    let base = if normal.dot(&(grid[apex as usize] - a)) < 0 { [0, b, c] } else { [0, c, b] };
    let [a, b, c] = base;
    let mut hull = Hull { grid, faces: Vec::new(), face_of_edge: BTreeMap::new() };
    hull.add_faces([base, [b, a, apex], [c, b, apex], [a, c, apex]], 0..count);
    let mut next = 0;
    while next < hull.faces.len() {
        hull.expand(next);
        next += 1;
    }
    let triangles = hull.faces.into_iter().flatten().map(|face| face.corners);
    Some(triangles.filter(|corners| !corners.contains(&count)).collect())
}

struct Face {
    corners: [u32; 3],
    normal: Point,
    /// Points that are above it. Each point is in at most one face's list.
    outside: Vec<u32>,
}

impl Face {
    /// Positive above the face, in units that differ between faces.
    fn height_of(&self, point: u32, grid: &[Point]) -> i128 {
        self.normal.dot(&(grid[point as usize] - grid[self.corners[0] as usize]))
    }
}

struct Hull {
    grid: Vec<Point>,
    /// `None` once a face is inside the hull.
    faces: Vec<Option<Face>>,
    /// By the edge's corners in the face's own order.
    face_of_edge: BTreeMap<[u32; 2], usize>,
}

impl Hull {
    /// Gives each of `points` to the first new face that it is above.
    fn add_faces(
        &mut self,
        triangles: impl IntoIterator<Item = [u32; 3]>,
        points: impl IntoIterator<Item = u32>,
    ) {
        let first = self.faces.len();
        for corners in triangles {
            let [a, b, c] = corners.map(|corner| self.grid[corner as usize]);
            self.face_of_edge.extend(edges(corners).map(|edge| (edge, self.faces.len())));
            let normal = (b - a).cross(&(c - a));
            self.faces.push(Some(Face { corners, normal, outside: Vec::new() }));
        }
        for point in points {
            let mut added = self.faces[first..].iter_mut().flatten();
            if let Some(face) = added.find(|face| face.height_of(point, &self.grid) > 0) {
                face.outside.push(point);
            }
        }
    }

    /// Adds the furthest point above a face, if there is one, in place of all the faces that it sees.
    fn expand(&mut self, start: usize) {
        let Some(face) = &self.faces[start] else { return };
        let furthest = face.outside.iter().max_by_key(|&&it| face.height_of(it, &self.grid));
        let Some(&eye) = furthest else { return };
        let mut seen = Vec::from_iter(self.faces[start].take());
        let (mut cone, mut orphans) = (Vec::new(), Vec::new());
        while let Some(face) = seen.pop() {
            orphans.extend(face.outside);
            for [from, to] in edges(face.corners) {
                let neighbour = &mut self.faces[self.face_of_edge[&[to, from]]];
                seen.extend(neighbour.take_if(|it| it.height_of(eye, &self.grid) > 0));
                if neighbour.is_some() {
                    cone.push([from, to, eye]);
                }
            }
        }
        self.add_faces(cone, orphans);
    }
}

fn edges([a, b, c]: [u32; 3]) -> [[u32; 2]; 3] {
    [[a, b], [b, c], [c, a]]
}
