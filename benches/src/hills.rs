//! Rolling country as a triangle mesh with 2 m facets.

use golfphys::{Course, Mesh, SurfaceProperties, Vec3};

use crate::{RADIUS, Start};

/// Of the hills' rigid surface.
pub const RESTITUTION: f64 = 0.4;
/// Likewise.
pub const FRICTION: f64 = 0.4;
/// Likewise.
pub const ROLLING_RESISTANCE: f64 = 0.13;
/// In m.
const CELL: f64 = 2.0;

/// The arrays that a game would hold.
pub struct Hills {
    /// In m.
    pub vertices: Vec<[f32; 3]>,
    /// Wound to face up.
    pub triangles: Vec<[u32; 3]>,
}

fn vertex(column: u32, row: u32) -> [f32; 3] {
    let (x, z) = (f64::from(column) * CELL, f64::from(row) * CELL);
    let y = 1.5 * (x / 23.0).sin() * (z / 17.0).cos() + 0.3 * (x / 5.0 + z / 7.0).sin();
    [x as f32, y as f32, z as f32]
}

impl Hills {
    /// With this many cells along each side: 256 give 131,072 triangles.
    pub fn new(cells: u32) -> Self {
        let side = cells + 1;
        let vertices = (0..side * side).map(|index| vertex(index % side, index / side)).collect();
        let corners = (0..cells * cells).map(|cell| cell / cells * side + cell % cells);
        let cell = |low: u32| [[low, low + side, low + side + 1], [low, low + side + 1, low + 1]];
        Self { vertices, triangles: corners.flat_map(cell).collect() }
    }

    /// Builds the course from the arrays.
    pub fn course(&self) -> Course {
        let mut builder = Course::builder();
        let properties = SurfaceProperties::rigid(RESTITUTION, FRICTION, ROLLING_RESISTANCE);
        let surface = builder.define_surface("hills", properties).expect("the surface is valid");
        let mesh =
            Mesh::from_f32(self.vertices.iter().copied(), self.triangles.iter().copied(), surface);
        builder.mesh(mesh.expect("the mesh is valid")).build().expect("the course is valid")
    }

    /// The point and the normal of the facet at an X and Z.
    fn facet([x, z]: [f64; 2]) -> (Vec3, Vec3) {
        let (column, row) = ((x / CELL) as u32, (z / CELL) as u32);
        let corner = |right, down| Vec3::from(vertex(column + right, row + down).map(f64::from));
        let (low, high) = (corner(0, 0), corner(1, 1));
        let third = if x - low.x > z - low.z { corner(1, 0) } else { corner(0, 1) };
        let normal = (high - low).cross(&(third - low)).normalize();
        let normal = normal * normal.y.signum();
        let y = low.y - (normal.x * (x - low.x) + normal.z * (z - low.z)) / normal.y;
        (Vec3::new(x, y, z), normal)
    }

    /// The centre of a ball that lies at an X and Z, and the ground's normal there.
    pub fn lie(place: [f64; 2]) -> (Vec3, Vec3) {
        let (point, normal) = Self::facet(place);
        (point + normal * RADIUS, normal)
    }

    /// How far the underside of a ball at `centre` is above the ground, in m.
    pub fn clearance(centre: Vec3) -> f64 {
        centre.y - Self::facet([centre.x, centre.z]).0.y - RADIUS
    }

    /// Panics if a ball has sunk by more than `slack`.
    pub fn check_above(centre: Vec3, slack: f64) {
        assert!(Self::clearance(centre) > -slack, "a ball sank at {centre:?}");
    }

    /// Panics unless a drive has carried as far as a drive does.
    pub fn check_carry(start: Vec3, landing: Vec3) {
        let carry = (landing - start).xz().norm();
        assert!((200.0..260.0).contains(&carry), "the drive carried {carry} m");
    }

    /// Panics unless the balls have rolled on over the ground. A few may have met each other.
    pub fn check_rolled(starts: &[Start], ends: impl Iterator<Item = Vec3>) {
        let mut distance = 0.0;
        for (start, end) in starts.iter().zip(ends) {
            assert!(
                (-RADIUS / 2.0..0.2).contains(&Self::clearance(end)),
                "a ball ended at {end:?}"
            );
            distance += (end - start.position).norm() / starts.len() as f64;
        }
        assert!((12.0..24.0).contains(&distance), "the balls rolled {distance} m");
    }
}
