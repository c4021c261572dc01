//! A host engine's colliders as meshes.

use core::f64::consts::TAU;

use super::Solid;
use super::hull::convex_hull;
use super::mesh::Mesh;
use super::transform::check_vertices;
use crate::base::error::{Error, Result, check_count, check_range};
use crate::base::math::Vec3;
use crate::base::platform::Vec;
use crate::base::surface_id::Surface;
use crate::limits::{MAX_COORDINATE, MAX_HULL_POINTS};

/// The sides of a round collider. With 64, a side's normal is within 2.8° of the true one, the
/// radius is within 0.12%, and a sphere has 3,968 triangles.
const SIDES: u32 = 64;

/// Colliders, about the origin. Their triangles are anticlockwise from outside.
impl Mesh {
    /// A box that reaches `half_extents` to each side, in m.
    ///
    /// ```
    /// use golfphys::{Course, Mesh, Pose, Surface};
    ///
    /// let floor = Mesh::cuboid([1.0, 0.1, 4.0], Surface::FELT)?;
    /// let post = Mesh::cylinder(0.05, 0.3, Surface::WALL)?.transformed(1.0, Pose::at([0.0, 0.3, -2.0]))?;
    /// let course = Course::builder().mesh(floor).mesh(post).build()?;
    /// # assert_eq!(course.triangles().len(), 12 + 256);
    /// # Ok::<(), golfphys::Error>(())
    /// ```
    pub fn cuboid(half_extents: impl Into<Vec3>, surface: Surface) -> Result<Self> {
        let half_extents = half_extents.into();
        Solid::Cuboid { half_extents }.checked()?;
        // Bit k of a corner's number is set on the positive side of axis k.
        let corner = |number: usize| {
            Vec3::from_fn(|k, _| if number >> k & 1 == 1 { 1.0 } else { -1.0 } * half_extents[k])
        };
        let faces =
            [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];
        let triangles = faces.into_iter().flat_map(|[a, b, c, d]| [[a, b, c], [a, c, d]]);
        Self::new((0..8).map(corner), triangles, surface)
    }

    /// A sphere with 64 sides round its equator.
    pub fn sphere(radius: f64, surface: Surface) -> Result<Self> {
        Self::capsule(radius, 0.0, surface)
    }

    /// Everything within `radius` of the Y axis from `-half_length` to `half_length`, with 64 sides.
    pub fn capsule(radius: f64, half_length: f64, surface: Surface) -> Result<Self> {
        Solid::Capsule { radius, half_length }.checked()?;
        let upper = Vec::from_iter((0..SIDES / 4).map(|step| {
            let [cosine, sine] = on_circle(step);
            [radius * cosine, half_length + radius * sine]
        }));
        // A sphere's halves share their equator.
        let lower = upper[usize::from(half_length == 0.0)..].iter().rev().map(|&[r, y]| [r, -y]);
        let rings = Vec::from_iter(lower.chain(upper.iter().copied()));
        revolved(&rings, half_length + radius, surface)
    }

    /// A cylinder along the Y axis from `-half_length` to `half_length`, with 64 sides.
    pub fn cylinder(radius: f64, half_length: f64, surface: Surface) -> Result<Self> {
        check_range("radius", radius, 1.0e-6..=MAX_COORDINATE, "m")?;
        check_range("half_length", half_length, 1.0e-6..=MAX_COORDINATE, "m")?;
        revolved(&[[radius, -half_length], [radius, half_length]], half_length, surface)
    }

    /// The convex hull of the points. If they lie in one plane, it is a polygon.
    ///
    /// # Errors
    /// The points lie on one line, are too many, or are not finite.
    pub fn convex_hull<V: Into<Vec3>>(
        points: impl IntoIterator<Item = V>,
        surface: Surface,
    ) -> Result<Self> {
        let points = Vec::from_iter(points.into_iter().take(MAX_HULL_POINTS + 1).map(Into::into));
        check_count("points of a convex hull", points.len(), MAX_HULL_POINTS)?;
        check_vertices(points.iter().copied())?;
        let triangles = convex_hull(&points).ok_or_else(|| {
            Error::malformed("a convex hull needs three points that are not on one line")
        })?;
        Self::new(points, triangles, surface)
    }
}

/// The cosine and sine at a side's corner.
fn on_circle(step: u32) -> [f64; 2] {
    let (sine, cosine) = libm::sincos(TAU * f64::from(step) / f64::from(SIDES));
    [cosine, sine]
}

/// A closed surface about the Y axis, with its poles at `±half_height`. `rings` go upwards, each as
/// a radius and a height.
fn revolved(rings: &[[f64; 2]], half_height: f64, surface: Surface) -> Result<Mesh> {
    let circle = Vec::from_iter((0..SIDES).map(on_circle));
    let vertices = rings.iter().flat_map(|&[radius, y]| {
        circle.iter().map(move |[cosine, sine]| [radius * cosine, y, radius * sine])
    });
    let last = rings.len() as u32 - 1;
    let (bottom, top) = ((last + 1) * SIDES, (last + 1) * SIDES + 1);
    let mut triangles = Vec::new();
    for side in 0..SIDES {
        let edge = |ring: u32| [ring * SIDES + side, ring * SIDES + (side + 1) % SIDES];
        triangles.push([bottom, edge(0)[0], edge(0)[1]]);
        for ring in 0..last {
            let ([a, b], [c, d]) = (edge(ring), edge(ring + 1));
            triangles.extend([[a, c, d], [a, d, b]]);
        }
        triangles.push([top, edge(last)[1], edge(last)[0]]);
    }
    let poles = [[0.0, -half_height, 0.0], [0.0, half_height, 0.0]];
    Mesh::new(vertices.chain(poles), triangles, surface)
}
