//! The grounds, as the arrays of triangles that a game would hold.

use std::f64::consts::TAU;
use std::ops::Range;

use golfphys::{Course, CourseBuilder, Mesh, Surface, SurfaceProperties, Vec3};

use crate::RADIUS;

/// Of every rigid ground.
pub const RESTITUTION: f64 = 0.4;
/// Coulomb's coefficient, of every rigid ground.
pub const FRICTION: f64 = 0.4;
/// The default seam tolerance, in m. A smooth fit of rigid ground may lie this far from its
/// triangles.
pub(crate) const SEAM_TOLERANCE: f64 = 2.0e-4;
/// The `relief` of the `green` preset, in m: the same for turf.
const GREEN_RELIEF: f64 = 1.5e-3;

#[derive(Clone, Copy)]
enum Material {
    Rigid { rolling_resistance: f64 },
    GreenPreset,
}

/// A grid of square cells, each of two triangles.
pub struct Ground {
    /// In m, row after row.
    pub vertices: Vec<[f32; 3]>,
    /// Wound to face up.
    pub triangles: Vec<[u32; 3]>,
    material: Material,
    /// The side of a cell, in m.
    cell: f64,
    /// The vertices in a row.
    columns: u32,
}

impl Ground {
    fn new(
        cell: f64,
        [x, z]: [Range<f64>; 2],
        rolling_resistance: f64,
        mut height: impl FnMut(f64, f64) -> f64,
    ) -> Self {
        let [columns, rows] = [&x, &z].map(|it| ((it.end - it.start) / cell).round() as u32 + 1);
        let vertex = |index: u32| {
            let x = x.start + f64::from(index % columns) * cell;
            let z = z.start + f64::from(index / columns) * cell;
            [x as f32, height(x, z) as f32, z as f32]
        };
        let vertices = (0..columns * rows).map(vertex).collect();
        let halves =
            |low: u32| [[low, low + columns, low + columns + 1], [low, low + columns + 1, low + 1]];
        let corners = (0..columns * (rows - 1)).filter(|low| low % columns != columns - 1);
        let triangles = corners.flat_map(halves).collect();
        Self {
            vertices,
            triangles,
            material: Material::Rigid { rolling_resistance },
            cell,
            columns,
        }
    }

    /// The height of rolling country at an X and Z, in m.
    pub fn hill_height(x: f64, z: f64) -> f64 {
        1.5 * (x / 23.0).sin() * (z / 17.0).cos() + 0.3 * (x / 5.0 + z / 7.0).sin()
    }

    /// The height of a green that breaks, in m.
    pub fn green_height(x: f64, z: f64) -> f64 {
        0.06 * (x / 3.0).sin() * (z / 2.5).cos() + 0.01 * z
    }

    /// The hills, 512 m square in 2 m cells: 131,072 triangles.
    pub fn hills() -> Self {
        Self::part_of_hills(2.0, [0.0..512.0, 0.0..512.0])
    }

    /// The hills over a range of X and one of Z.
    pub fn part_of_hills(cell: f64, extent: [Range<f64>; 2]) -> Self {
        Self::new(cell, extent, 0.13, Self::hill_height)
    }

    /// The green over a range of X and one of Z.
    pub fn green(cell: f64, extent: [Range<f64>; 2]) -> Self {
        Self::new(cell, extent, 0.076, Self::green_height)
    }

    /// The green with lumps 3 mm high and about 1 m apart.
    pub fn lumpy_green(cell: f64, extent: [Range<f64>; 2]) -> Self {
        let lumps = |x: f64, z: f64| 0.003 * (TAU * x).sin() * (5.1 * z + 1.0).sin();
        Self::new(cell, extent, 0.076, |x, z| Self::green_height(x, z) + lumps(x, z))
    }

    /// The green as a scanner gives it, with each height off by up to `noise`, on the `green` preset.
    pub fn scanned_green(cell: f64, extent: [Range<f64>; 2], noise: f64) -> Self {
        let (mut ground, mut random) = (Self::green(cell, extent), fastrand::Rng::with_seed(3));
        for [_, y, _] in &mut ground.vertices {
            *y += (noise * (2.0 * random.f64() - 1.0)) as f32;
        }
        Self { material: Material::GreenPreset, ..ground }
    }

    /// A bowl, 1.6 m square in 10 cm cells.
    pub fn bowl() -> Self {
        Self::new(0.1, [-0.8..0.8, -0.8..0.8], 0.08, |x, z| 2.0 * (x * x + z * z))
    }

    /// Makes a mesh of the arrays, and defines its surface in `builder`.
    pub fn mesh(&self, builder: &mut CourseBuilder) -> Mesh {
        let surface = match self.material {
            Material::Rigid { rolling_resistance } => {
                let rigid = SurfaceProperties::rigid(RESTITUTION, FRICTION, rolling_resistance);
                builder.define_surface("ground", rigid).expect("the surface is valid")
            }
            Material::GreenPreset => Surface::GREEN,
        };
        Mesh::from_f32(self.vertices.iter().copied(), self.triangles.iter().copied(), surface)
            .expect("the mesh is valid")
    }

    /// Builds the course from the arrays.
    pub fn course(&self) -> Course {
        let mut builder = Course::builder();
        let mesh = self.mesh(&mut builder);
        builder.mesh(mesh).build().expect("the course is valid")
    }

    /// How far the surface that a ball rolls on may lie from the triangles, in m.
    pub fn relief(&self) -> f64 {
        match self.material {
            Material::Rigid { .. } => SEAM_TOLERANCE,
            Material::GreenPreset => GREEN_RELIEF,
        }
    }

    /// The point and the normal of the facet at an X and Z. It panics beyond the ground.
    pub fn facet(&self, [x, z]: [f64; 2]) -> (Vec3, Vec3) {
        let vertex = |index: usize| Vec3::from(self.vertices[index].map(f64::from));
        let (first, last) = (vertex(0), vertex(self.vertices.len() - 1));
        let inside = (first.x..last.x).contains(&x) && (first.z..last.z).contains(&z);
        assert!(inside, "a ball left the ground at x = {x}, z = {z}");
        let [column, row] = [x - first.x, z - first.z].map(|way| (way / self.cell) as usize);
        let corner = |right, down| vertex(column + right + (row + down) * self.columns as usize);
        let (low, high) = (corner(0, 0), corner(1, 1));
        let third = if x - low.x > z - low.z { corner(1, 0) } else { corner(0, 1) };
        let normal = (high - low).cross(&(third - low)).normalize();
        let normal = normal * normal.y.signum();
        let y = low.y - (normal.x * (x - low.x) + normal.z * (z - low.z)) / normal.y;
        (Vec3::new(x, y, z), normal)
    }

    /// The centre of a ball that lies at an X and Z.
    pub fn lie(&self, place: [f64; 2]) -> Vec3 {
        let (point, normal) = self.facet(place);
        point + normal * RADIUS
    }

    /// How far the underside of a ball at `centre` is above the ground, in m.
    pub fn clearance(&self, centre: Vec3) -> f64 {
        centre.y - self.facet([centre.x, centre.z]).0.y - RADIUS
    }
}
