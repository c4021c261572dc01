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

/// The sides of a cylinder, and of a capsule between its caps. A side's normal is within 0.7° of the
/// true one. Players aim rebounds off such posts, and a rebound doubles that error.
const SIDES: u32 = 256;

/// The sides of a sphere or a cap, whose triangles grow with the square of this. A face's normal is
/// within 4° of the true one, and a sphere has 3,968 triangles.
const SPHERE_SIDES: u32 = 64;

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
    /// # assert_eq!(course.triangles().len(), 12 + 1020);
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

    /// Everything within `radius` of the Y axis from `-half_length` to `half_length`. It has 256 sides
    /// there, and its caps have 64.
    pub fn capsule(radius: f64, half_length: f64, surface: Surface) -> Result<Self> {
        Solid::Capsule { radius, half_length }.checked()?;
        let is_sphere = half_length == 0.0;
        let ring = |step: u32| {
            let [cosine, sine] = on_circle(step, SPHERE_SIDES);
            let sides = if step == 0 && !is_sphere { SIDES } else { SPHERE_SIDES };
            Ring { radius: radius * cosine, height: half_length + radius * sine, sides }
        };
        let pole = Ring { radius: 0.0, height: half_length + radius, sides: 1 };
        let upper = Vec::from_iter((0..SPHERE_SIDES / 4).map(ring).chain([pole]));
        // A sphere's halves share their equator.
        let lower = upper[usize::from(is_sphere)..].iter().rev();
        let lower = lower.map(|&it| Ring { height: -it.height, ..it });
        let (vertices, triangles) = revolved(lower.chain(upper.iter().copied()));
        Self::new(vertices, triangles, surface)
    }

    /// A cylinder along the Y axis from `-half_length` to `half_length`, with 256 sides.
    pub fn cylinder(radius: f64, half_length: f64, surface: Surface) -> Result<Self> {
        check_range("radius", radius, 1.0e-6..=MAX_COORDINATE, "m")?;
        check_range("half_length", half_length, 1.0e-6..=MAX_COORDINATE, "m")?;
        let rings = [-half_length, half_length].map(|height| Ring { radius, height, sides: SIDES });
        let (vertices, mut triangles) = revolved(rings);
        // Each pass cuts every second corner off the ends. With a fan, a ball at the centre of a turntable
        // would touch all its triangles at once.
        for step in (0..SIDES.ilog2() - 1).map(|pass| 1 << pass) {
            for first in (0..SIDES).step_by(2 * step as usize) {
                let [a, b, c] = [first, first + step, (first + 2 * step) % SIDES];
                triangles.extend([[a, b, c], [c, b, a].map(|it| SIDES + it)]);
            }
        }
        Self::new(vertices, triangles, surface)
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

/// The cosine and sine at a corner of a polygon.
fn on_circle(step: u32, sides: u32) -> [f64; 2] {
    let (sine, cosine) = libm::sincos(TAU * f64::from(step) / f64::from(sides));
    [cosine, sine]
}

/// A level polygon about the Y axis. With one side it is a pole.
#[derive(Clone, Copy)]
struct Ring {
    radius: f64,
    height: f64,
    sides: u32,
}

/// The vertices of `rings`, which go upwards, and the triangles between each and the next.
fn revolved(rings: impl IntoIterator<Item = Ring>) -> (Vec<[f64; 3]>, Vec<[u32; 3]>) {
    let (mut vertices, mut triangles, mut below) = (Vec::new(), Vec::new(), None);
    for Ring { radius, height, sides } in rings {
        let first = vertices.len() as u32;
        let corners = (0..sides).map(|step| on_circle(step, sides));
        vertices.extend(corners.map(|[cosine, sine]| [radius * cosine, height, radius * sine]));
        let Some((first_below, sides_below)) = below.replace((first, sides)) else { continue };
        // It goes round both rings at once, each time along the side whose middle comes first.
        let (mut low, mut high) = (0, 0);
        while low < sides_below || high < sides {
            let [a, b] = [first_below + low % sides_below, first + high % sides];
            let next = if (2 * high + 1) * sides_below <= (2 * low + 1) * sides {
                high += 1;
                first + high % sides
            } else {
                low += 1;
                first_below + low % sides_below
            };
            // A pole's one side has no length.
            if next != a && next != b {
                triangles.push([a, b, next]);
            }
        }
    }
    (vertices, triangles)
}
