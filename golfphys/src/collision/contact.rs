//! What a ball touches at one instant.

use super::View;
use super::collider::{Collider, ground_under};
use crate::base::math::{Vec3, across, max};
use crate::base::platform::Vec;
use crate::base::slots::ObstacleId;
use crate::base::surface_id::Surface;
use crate::environment::Part;
use crate::environment::event::Touched;
use crate::geometry::{Curvature, Feature, HalfSpace, Probe};
use crate::physics::response::Twist;

/// The place on one piece that is nearest to a ball. Vectors are in the world's axes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ContactPoint {
    pub part: Part,
    /// The obstacle that the piece moves with.
    pub obstacle: Option<ObstacleId>,
    pub surface: Surface,
    /// Negative where they overlap.
    pub gap: f64,
    pub normal: Vec3,
    pub feature: Feature,
    pub curvature: Curvature,
    /// The normal of the face that an edge, a vertex or a rim bounds, on the ball's side.
    pub face_normal: Vec3,
    /// How a ball that was fixed to the piece would move.
    pub motion: Twist,
    /// That ball's acceleration.
    pub acceleration: Vec3,
    /// A conveyor's velocity over the piece. Only its part along the face acts.
    pub belt: Vec3,
    /// On smooth ground or on a triangle that it stands for, the most by which those two differ, in m.
    pub fit_error: f64,
    pub(super) local: LocalContact,
}

/// A contact as it was found, in its collider's coordinates.
#[derive(Clone, Copy, Debug)]
pub(super) struct LocalContact {
    /// The ball's centre.
    pub centre: Vec3,
    pub probe: Probe,
    pub piece: PieceKind,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum PieceKind {
    Triangle([Vec3; 3]),
    Patch,
    Other,
}

impl ContactPoint {
    /// Whether the piece itself moves.
    #[inline]
    pub fn moves(&self) -> bool {
        self.obstacle.is_some()
            && (self.motion != Twist::STILL || self.acceleration != Vec3::zeros())
    }

    /// Whether a ball at rest on it moves.
    #[inline]
    pub fn carries(&self) -> bool {
        self.moves() || self.belt != Vec3::zeros()
    }

    /// How a ball at rest on it moves.
    #[inline]
    pub fn surface_motion(&self) -> Twist {
        Twist { velocity: self.motion.velocity + across(self.belt, self.normal), ..self.motion }
    }

    /// Whether it is a plane or smooth ground, and no edge or round solid.
    #[inline]
    pub fn is_flat(&self) -> bool {
        self.feature.is_face() && self.curvature.is_flat()
    }

    /// How fast a ball at `velocity` moves away from it.
    #[inline]
    pub fn normal_velocity(&self, velocity: Vec3) -> f64 {
        (velocity - self.motion.velocity).dot(&self.normal)
    }

    /// The part of a ball's `velocity` that runs along the piece.
    #[inline]
    pub fn tangent_velocity(&self, velocity: Vec3) -> Vec3 {
        across(velocity - self.motion.velocity, self.normal)
    }

    /// The acceleration along the normal that keeps a ball at `velocity` at its distance: the
    /// piece's own and Coriolis's, less the centripetal one round its curve.
    #[inline]
    pub fn acceleration_to_follow(&self, velocity: Vec3) -> f64 {
        let along = self.tangent_velocity(velocity);
        let carried = self.acceleration + self.motion.spin.cross(&along) * 2.0;
        carried.dot(&self.normal) - self.curvature.normal_rate(along).dot(&along)
    }

    /// The velocities at which a ball does not close on it.
    #[inline]
    pub fn velocity_limit(&self) -> HalfSpace {
        HalfSpace { normal: self.normal, least: self.motion.velocity.dot(&self.normal) }
    }

    /// How far its point stands above the tangent plane of the `front` contact, for a ball of this `radius`.
    #[inline]
    pub fn height_above(&self, front: &Self, radius: f64) -> f64 {
        (front.gap + radius) - (self.gap + radius) * front.normal.dot(&self.normal)
    }

    /// The number of its triangle among its collider's, or of its patch's first.
    pub(super) fn source(&self) -> Option<u32> {
        match self.part {
            Part::Triangle(source) | Part::Obstacle(_, source) => Some(source),
            _ => None,
        }
    }

    /// The piece in the game's own terms.
    pub fn describe(&self, view: &View) -> Touched {
        let (collider, mut part) = (Collider::uncut(view, self.obstacle), self.part);
        if let (PieceKind::Patch, Some(set), Some(first)) =
            (self.local.piece, collider.triangles(), self.source())
        {
            let LocalContact { centre, probe, .. } = self.local;
            let under = ground_under(set.mesh_with(first), centre - probe.normal * probe.distance);
            part = under.map_or(part, |facet| collider.part(facet.source));
        }
        view.environment.describe(part, self.surface)
    }
}

/// The contacts of one ball. The *active* ones are those that it feels. The others are seams.
#[derive(Clone, Debug, Default)]
pub(crate) struct Contacts {
    /// The active ones come first.
    pub(super) all: Vec<ContactPoint>,
    pub(super) active: usize,
}

impl Contacts {
    #[inline(always)]
    pub fn active(&self) -> &[ContactPoint] {
        &self.all[..self.active]
    }

    pub fn clear(&mut self) {
        self.all.clear();
        self.active = 0;
    }

    /// The active contact that is most nearly under the ball.
    pub fn lie(&self) -> Option<&ContactPoint> {
        let below = self.active().iter().filter(|contact| contact.normal.y > 0.0);
        below.reduce(|a, b| if b.normal.y > a.normal.y { b } else { a })
    }

    /// The largest [`fit_error`](ContactPoint::fit_error) among them.
    #[inline]
    pub fn fit_error(&self) -> f64 {
        self.all.iter().map(|it| it.fit_error).fold(0.0, max)
    }

    /// The normals of the faces that are within `gap` of the ball, hidden ones too.
    pub fn face_normals(&self, gap: f64) -> impl Iterator<Item = Vec3> {
        self.all.iter().filter(move |it| it.feature.is_face() && it.gap <= gap).map(|it| it.normal)
    }

    /// Allows for a small move of the ball.
    #[inline]
    pub fn shift(&mut self, by: Vec3) {
        self.all.iter_mut().for_each(|contact| contact.gap += contact.normal.dot(&by));
    }

    /// Allows for a change of an obstacle's motion.
    pub fn set_motion(&mut self, obstacle: Option<ObstacleId>, motion: Twist) {
        self.all.iter_mut().filter(|it| it.obstacle == obstacle).for_each(|it| it.motion = motion);
    }

    /// The normals of the faces that meet at the edge, vertex or rim of `contact`.
    pub fn faces_at<'a>(
        &'a self,
        contact: &'a ContactPoint,
        view: &View,
    ) -> impl Iterator<Item = Vec3> + use<'a> {
        let (angle, tolerance) = (view.tolerance / view.radius, view.tolerance);
        let shares_it = move |other: &&ContactPoint| {
            (other.normal - contact.normal).norm_squared() <= angle * angle
                && (other.gap - contact.gap).abs() <= tolerance
        };
        self.all.iter().filter(shares_it).map(|other| other.face_normal)
    }
}
