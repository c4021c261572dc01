//! The shape that a ball stays in contact with for one arc.

use arrayvec::ArrayVec;

use super::collider::Collider;
use super::contact::{LocalContact, PieceKind};
use super::{ContactPoint, View};
use crate::base::constants::EPSILON;
use crate::base::math::{Vec3, across, direction_or, max};
use crate::geometry::smooth::Patch;
use crate::geometry::{Feature, HalfSpace, Triangle};

/// One feature of a piece, carried on past its border so that an integrator may step beyond that.
/// It is in the coordinates of the piece's collider.
pub(crate) struct SupportShape<'a> {
    surface: SupportSurface<'a>,
    /// The distance of a touching ball's centre from the surface, or from its core.
    distance: f64,
    /// The ball leaves the feature when its centre leaves one of these.
    pub borders: ArrayVec<HalfSpace, 4>,
}

#[derive(Clone, Copy)]
enum SupportSurface<'a> {
    Plane(HalfSpace),
    Patch(&'a Patch),
    /// The core of a vertex or a sphere.
    Point(Vec3),
    /// The core of an edge or a capsule, or of a cup's wall, which the ball is inside.
    Axis {
        point: Vec3,
        direction: Vec3,
        is_inside: bool,
    },
    /// The rim of a cup.
    Circle {
        centre: Vec3,
        axis: Vec3,
        radius: f64,
    },
}

/// A support as a ball's centre sees it.
#[derive(Clone, Copy)]
pub(crate) struct SupportPoint {
    pub gap: f64,
    pub normal: Vec3,
    /// How fast the normal turns as the ball moves, in 1/s.
    pub normal_rate: Vec3,
}

impl<'a> SupportShape<'a> {
    #[inline]
    pub fn of(view: &'a View<'a>, contact: &ContactPoint) -> Self {
        let LocalContact { centre, probe, piece } = contact.local;
        let (nearest, curvature) = (centre - probe.normal * probe.distance, probe.curvature);
        let plane = SupportSurface::Plane(HalfSpace::behind(nearest, probe.normal, 0.0));
        let mut shape = Self { surface: plane, distance: view.radius, borders: ArrayVec::new() };
        let collider = Collider::uncut(view, contact.obstacle);

        if contact.is_flat() {
            let source = contact.source();
            let solid = collider.obstacle.and_then(|(_, placed)| placed.obstacle.shape.as_solid());
            match piece {
                PieceKind::Triangle(corners) => {
                    shape.borders.extend(Triangle::new(corners).sides(view.tolerance))
                }
                PieceKind::Patch => {
                    let mesh = collider.triangles().zip(source).map(|(set, it)| set.mesh_with(it));
                    if let Some(tile) = mesh.and_then(|mesh| view.tile_at(mesh, centre)) {
                        shape.surface = tile.patch.map_or(plane, SupportSurface::Patch);
                        shape.borders.extend(tile.rectangle.sides());
                    }
                }
                PieceKind::Other => shape
                    .borders
                    .extend(source.and(solid).into_iter().flat_map(|it| it.sides(probe.normal))),
            }
            return shape;
        }

        let is_on_circle = curvature.to_centre != Vec3::zeros();
        let (core, radius) =
            (centre - probe.normal / max(curvature.across, EPSILON), curvature.to_centre.norm());
        let square_to_circle =
            direction_or(curvature.to_centre.cross(&curvature.axis), probe.normal);
        if is_on_circle && probe.feature == Feature::Face {
            let is_inside = probe.normal.dot(&curvature.to_centre) > 0.0;
            shape.set_axis(nearest + curvature.to_centre, square_to_circle, is_inside, probe.span);
            shape.distance = if is_inside { radius - view.radius } else { radius + view.radius };
        } else if is_on_circle {
            shape.surface = SupportSurface::Circle {
                centre: nearest + curvature.to_centre,
                axis: square_to_circle,
                radius,
            };
        } else {
            shape.distance += (nearest - core).norm();
            shape.surface = SupportSurface::Point(core);
            if probe.feature == Feature::Edge {
                shape.set_axis(core, curvature.axis, false, probe.span);
            }
        }
        shape
    }

    /// `span` is how far the feature runs from `point`, against and along the `direction`.
    fn set_axis(
        &mut self,
        point: Vec3,
        direction: Vec3,
        is_inside: bool,
        [against, along]: [f64; 2],
    ) {
        self.surface = SupportSurface::Axis { point, direction, is_inside };
        self.borders.extend([
            HalfSpace::behind(point, direction, against),
            HalfSpace::behind(point, -direction, along),
        ]);
    }

    #[inline(always)]
    pub fn is_plane(&self) -> bool {
        matches!(self.surface, SupportSurface::Plane(_))
    }

    pub fn is_rim(&self) -> bool {
        matches!(self.surface, SupportSurface::Circle { .. })
    }

    /// No less than how fast its normal turns for each metre that the ball goes, in 1/m.
    #[inline]
    pub fn curvature(&self) -> f64 {
        match self.surface {
            SupportSurface::Plane(_) => 0.0,
            SupportSurface::Patch(patch) => patch.curvature,
            _ => 1.0 / self.distance,
        }
    }

    /// For a ball whose `centre` moves at `velocity`.
    #[inline(always)]
    pub fn at(&self, centre: Vec3, velocity: Vec3) -> SupportPoint {
        let (distance, normal, normal_rate) = match self.surface {
            SupportSurface::Plane(plane) => (plane.depth(centre), plane.normal, Vec3::zeros()),
            SupportSurface::Patch(patch) => patch.follow(centre, velocity),
            _ => return self.round_the_core(centre, velocity),
        };
        SupportPoint { gap: distance - self.distance, normal, normal_rate }
    }

    #[inline(never)]
    fn round_the_core(&self, centre: Vec3, velocity: Vec3) -> SupportPoint {
        // From the nearest point of the core to the ball's centre, and how fast that changes.
        let (offset, rate, side) = match self.surface {
            SupportSurface::Axis { point, direction, is_inside } => (
                across(centre - point, direction),
                across(velocity, direction),
                if is_inside { -1.0 } else { 1.0 },
            ),
            SupportSurface::Circle { centre: middle, axis, radius } => {
                let radial = across(centre - middle, axis);
                let from_axis = max(radial.norm(), EPSILON);
                let (outward, tangent) = (radial / from_axis, axis.cross(&radial) / from_axis);
                let along_the_circle = tangent * (velocity.dot(&tangent) * radius / from_axis);
                (centre - middle - outward * radius, velocity - along_the_circle, 1.0)
            }
            SupportSurface::Point(point) => (centre - point, velocity, 1.0),
            SupportSurface::Plane(_) | SupportSurface::Patch(_) => (centre, velocity, 1.0),
        };
        let length = max(offset.norm(), EPSILON);
        let normal = offset * (side / length);
        SupportPoint {
            gap: side * (length - self.distance),
            normal,
            normal_rate: across(rate, normal) * (side / length),
        }
    }
}
