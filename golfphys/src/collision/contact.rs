//! What a ball touches at one instant.

use super::View;
use crate::base::math::{Vec3, across};
use crate::base::platform::Vec;
use crate::base::slots::ObstacleId;
use crate::base::surface_id::Surface;
use crate::environment::Part;
use crate::geometry::{Curvature, Feature};
use crate::physics::response::Twist;

/// The place on one piece that is nearest to a ball.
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
}

impl ContactPoint {
    /// Whether the piece itself moves.
    #[inline]
    pub fn moves(&self) -> bool {
        self.motion != Twist::STILL || self.acceleration != Vec3::zeros()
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

    /// Whether it is a face of the course that a ball can walk on from.
    #[inline]
    pub fn is_ground(&self) -> bool {
        matches!(self.part, Part::Triangle(_) | Part::Ground) && self.is_flat() && !self.carries()
    }

    /// Whether it is a plane, as far as the ball can tell.
    #[inline]
    pub fn is_flat(&self) -> bool {
        self.feature.is_face() && self.curvature.is_flat()
    }

    /// How fast a ball at `velocity` draws away.
    #[inline]
    pub fn normal_velocity(&self, velocity: Vec3) -> f64 {
        (velocity - self.motion.velocity).dot(&self.normal)
    }

    /// The part of a ball's `velocity` that runs along the piece.
    #[inline]
    pub fn tangent_velocity(&self, velocity: Vec3) -> Vec3 {
        across(velocity - self.motion.velocity, self.normal)
    }

    /// The acceleration along the normal that keeps a ball at `velocity` at its distance from the
    /// moving tangent plane: the plane's own, and Coriolis's.
    #[inline]
    pub fn following(&self, velocity: Vec3) -> f64 {
        let coriolis = self.motion.spin.cross(&(velocity - self.motion.velocity)) * 2.0;
        (self.acceleration + coriolis).dot(&self.normal)
    }

    /// The inward acceleration that it takes to follow the piece's curve at `velocity`.
    #[inline]
    pub fn centripetal(&self, velocity: Vec3) -> f64 {
        self.curvature.centripetal(self.tangent_velocity(velocity))
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Contacts {
    /// Those that are active come first, and then the seams that they hide.
    pub(super) all: Vec<ContactPoint>,
    pub(super) active: usize,
}

impl Contacts {
    /// Those that the ball feels.
    #[inline(always)]
    pub fn active(&self) -> &[ContactPoint] {
        &self.all[..self.active]
    }

    /// The active contact that is most nearly under the ball.
    pub fn lie(&self) -> Option<&ContactPoint> {
        let below = self.active().iter().filter(|contact| contact.normal.y > 0.0);
        below.reduce(|a, b| if b.normal.y > a.normal.y { b } else { a })
    }

    /// The normals of all the faces that the ball is on, hidden ones too.
    pub fn face_normals(&self) -> impl Iterator<Item = Vec3> {
        self.all.iter().filter(|contact| contact.feature.is_face()).map(|contact| contact.normal)
    }

    /// Allows for a small move of the ball.
    pub fn shift(&mut self, by: Vec3) {
        self.all.iter_mut().for_each(|contact| contact.gap += contact.normal.dot(&by));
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
