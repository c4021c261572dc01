//! A mesh's size and defects, for a person who checks an export. Play does not depend on it.

use alloc::collections::BTreeMap;

use crate::base::error::Result;
use crate::base::math::{Vec3, max, min};
use crate::base::platform::{HashMap, Vec};
use crate::base::surface_id::Surface;
use crate::geometry::Bounds;
use crate::geometry::mesh::Mesh;

/// Points this close are one point, in m: above `f32` rounding over 80 m, and far below a seam.
const WELD_DISTANCE: f64 = 1.0e-5;
/// A triangle lower than this over its longest side has no area, in m.
const LEAST_HEIGHT: f64 = 1.0e-6;

/// What [`Mesh::report`] found. Triangles are indices into [`Mesh::triangles`], and edges are
/// their two ends.
///
/// Defects are judged with points within 0.01 mm taken as one. Triangles with no area count
/// towards no other defect.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct MeshReport {
    /// How many triangles there are, defective ones included.
    pub triangles: usize,
    /// How many of them each surface has.
    pub surfaces: BTreeMap<Surface, usize>,
    /// Their area, in m².
    pub area: f64,
    /// The least of each coordinate among their corners, in m.
    pub min: Vec3,
    /// The greatest of each coordinate among their corners, in m.
    pub max: Vec3,
    /// Triangles under 0.001 mm high, or with two corners in one place.
    pub zero_area_triangles: Vec<u32>,
    /// Triangles with the same corners as an earlier one.
    pub duplicate_faces: Vec<u32>,
    /// Edges with one face.
    pub open_edges: Vec<[Vec3; 2]>,
    /// Edges with three or more faces.
    pub non_manifold_edges: Vec<[Vec3; 2]>,
    /// Edges whose two faces are wound against each other.
    pub winding_disagreements: Vec<[Vec3; 2]>,
    /// For each open edge that has another vertex on it, one such vertex.
    pub t_junctions: Vec<Vec3>,
}

impl Mesh {
    /// Measures the mesh and finds its defects. The engine tolerates all of them.
    ///
    /// ```
    /// use golfphys::{Mesh, Surface};
    ///
    /// let corners = [[0.0, 0.0, 0.0], [0.0, 0.0, 2.0], [1.0, 0.0, 0.0]];
    /// let report = Mesh::new(corners, [[0, 1, 2]], Surface::FELT)?.report();
    /// assert_eq!((report.area, report.open_edges.len()), (1.0, 3));
    /// # Ok::<(), golfphys::Error>(())
    /// ```
    pub fn report(&self) -> MeshReport {
        MeshReport::over(core::slice::from_ref(self))
    }
}

impl MeshReport {
    /// One report for several meshes, so that a seam between two of them is no open edge.
    /// Triangles are numbered through the meshes in their order.
    ///
    /// # Errors
    /// Together they have too many triangles.
    pub fn of(meshes: &[Mesh]) -> Result<Self> {
        Mesh::check_together(meshes)?;
        Ok(if meshes.is_empty() { Self::default() } else { Self::over(meshes) })
    }

    fn over(meshes: &[Mesh]) -> Self {
        let mut report =
            Self { min: Bounds::EMPTY.low, max: Bounds::EMPTY.high, ..Self::default() };
        let (mut welder, mut faces, mut borders) = (Welder::default(), Vec::new(), Vec::new());
        let mut first = 0;
        for mesh in meshes {
            if let Some(field) = mesh.field() {
                // A grid has no defect inside, so only its borders are compared.
                let facets = (0..field.triangle_count() as u32).filter_map(|it| field.facet(it, 0));
                facets.for_each(|facet| _ = report.measure(facet.corners, facet.surface));
                borders.extend(field.borders().map(|ends| ends.map(|end| welder.weld(end))));
            } else {
                report.add_listed(mesh, first, &mut welder, &mut faces);
            }
            first += mesh.triangle_count() as u32;
        }
        if report.triangles == 0 {
            return Self::default();
        }
        let sides = faces.iter().flat_map(|&([a, b, c], _)| [[a, b], [b, c], [c, a]]);
        report.find_edge_defects(sides.chain(borders), &welder.points);
        report.find_duplicates(faces);
        report.find_t_junctions(welder.points);
        report
    }

    /// Counts a triangle in, and gives twice its area.
    fn measure(&mut self, [a, b, c]: [Vec3; 3], surface: Surface) -> f64 {
        let bounds = Bounds { low: self.min, high: self.max }.with(a).with(b).with(c);
        let doubled_area = (b - a).cross(&(c - a)).norm();
        (self.min, self.max) = (bounds.low, bounds.high);
        self.triangles += 1;
        *self.surfaces.entry(surface).or_default() += 1;
        self.area += doubled_area / 2.0;
        doubled_area
    }

    /// Adds to `faces` the welded corners and the number of each triangle that has an area.
    fn add_listed(
        &mut self,
        mesh: &Mesh,
        first: u32,
        welder: &mut Welder,
        faces: &mut Vec<([u32; 3], u32)>,
    ) {
        let vertices = mesh.vertices();
        let mut welded = vec![None; vertices.len()];
        for ((triangle, &surface), number) in
            mesh.triangles().iter().zip(mesh.surfaces()).zip(first..)
        {
            let [a, b, c] = triangle.map(|index| vertices[index as usize]);
            let doubled_area = self.measure([a, b, c], surface);
            let longest = max((b - a).norm(), max((c - b).norm(), (a - c).norm()));
            let [i, j, k] = triangle.map(|index| {
                let index = index as usize;
                *welded[index].get_or_insert_with(|| welder.weld(vertices[index]))
            });
            if doubled_area < LEAST_HEIGHT * longest || i == j || j == k || k == i {
                self.zero_area_triangles.push(number);
            } else {
                faces.push(([i, j, k], number));
            }
        }
    }

    fn find_duplicates(&mut self, mut faces: Vec<([u32; 3], u32)>) {
        faces.iter_mut().for_each(|(corners, _)| corners.sort_unstable());
        faces.sort_unstable();
        let repeats = faces.windows(2).filter(|pair| pair[0].0 == pair[1].0);
        self.duplicate_faces = repeats.map(|pair| pair[1].1).collect();
        self.duplicate_faces.sort_unstable();
    }

    fn find_edge_defects(&mut self, sides: impl Iterator<Item = [u32; 2]>, points: &[Vec3]) {
        let mut sides: Vec<_> = sides.map(|[a, b]| ([a.min(b), a.max(b)], a < b)).collect();
        sides.sort_unstable();
        for edge in sides.chunk_by(|a, b| a.0 == b.0) {
            let list = match edge {
                [_] => &mut self.open_edges,
                [(_, one), (_, other)] if one == other => &mut self.winding_disagreements,
                [_, _] => continue,
                _ => &mut self.non_manifold_edges,
            };
            list.push(edge[0].0.map(|end| points[end as usize]));
        }
    }

    fn find_t_junctions(&mut self, mut points: Vec<Vec3>) {
        if !self.open_edges.is_empty() {
            let mut axes = vec![0; points.len()];
            arrange(&mut points, &mut axes);
            let on_edge = |&edge| point_on_edge(&points, &axes, edge, [0.0, 1.0]);
            self.t_junctions = self.open_edges.iter().filter_map(on_edge).collect();
        }
    }
}

/// Gives points within [`WELD_DISTANCE`] of an earlier one that one's number.
#[derive(Default)]
struct Welder {
    points: Vec<Vec3>,
    /// The newest point in each cell of a grid. Only looked up, never iterated.
    newest: HashMap<[i64; 3], u32>,
    /// For each point, the one before it in its cell.
    earlier: Vec<Option<u32>>,
}

impl Welder {
    fn weld(&mut self, point: Vec3) -> u32 {
        // Most searches stay in one cell, and round coordinates lie mid-cell, not on a border.
        let cell = |offset: f64| -> [i64; 3] {
            point.map(|x| libm::round((x + offset) / (10.0 * WELD_DISTANCE)) as i64).into()
        };
        let (low, high) = (cell(-WELD_DISTANCE), cell(WELD_DISTANCE));
        let found = (low[0]..=high[0])
            .flat_map(|x| (low[1]..=high[1]).map(move |y| (x, y)))
            .flat_map(|(x, y)| (low[2]..=high[2]).map(move |z| [x, y, z]))
            .flat_map(|cell| {
                let newest = self.newest.get(&cell).copied();
                core::iter::successors(newest, |&index| self.earlier[index as usize])
            })
            .find(|&index| (self.points[index as usize] - point).norm() <= WELD_DISTANCE);
        found.unwrap_or_else(|| {
            let index = self.points.len() as u32;
            self.points.push(point);
            self.earlier.push(self.newest.insert(cell(0.0), index));
            index
        })
    }
}

/// Orders points as a k-d tree: the middle one splits the rest along the axis beside it in `axes`.
fn arrange(points: &mut [Vec3], axes: &mut [u8]) {
    let [first, _, ..] = *points else { return };
    let (low, high) = points.iter().fold((first, first), |(low, high), point| {
        (low.zip_map(point, min), high.zip_map(point, max))
    });
    let (axis, middle) = ((high - low).imax(), points.len() / 2);
    axes[middle] = axis as u8;
    let (below, _, above) =
        points.select_nth_unstable_by(middle, |a, b| a[axis].total_cmp(&b[axis]));
    arrange(below, &mut axes[..middle]);
    arrange(above, &mut axes[middle + 1..]);
}

/// A point of the tree that lies on the edge between its ends. `span` is the share of the edge that
/// comes near this branch.
fn point_on_edge(points: &[Vec3], axes: &[u8], edge: [Vec3; 2], span: [f64; 2]) -> Option<Vec3> {
    let middle = points.len() / 2;
    let (point, axis) = (*points.get(middle)?, usize::from(axes[middle]));
    let (along, offset) = (edge[1] - edge[0], point - edge[0]);
    let share = offset.dot(&along) / along.norm_squared();
    let between = share > 0.0 && share < 1.0 && !edge.contains(&point);
    if between && (offset - along * share).norm() <= WELD_DISTANCE {
        return Some(point);
    }
    [(1.0, 0..middle), (-1.0, middle + 1..points.len())].into_iter().find_map(|(side, branch)| {
        // The edge comes near this side where `share * slope <= reach`.
        let (slope, reach) = (side * along[axis], side * offset[axis] + WELD_DISTANCE);
        let span = match span.map(|share| share * slope <= reach) {
            [true, true] => span,
            [true, false] => [span[0], reach / slope],
            [false, true] => [reach / slope, span[1]],
            [false, false] => return None,
        };
        point_on_edge(&points[branch.clone()], &axes[branch], edge, span)
    })
}
