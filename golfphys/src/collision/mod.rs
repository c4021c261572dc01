//! What a ball touches, and when it next will.

mod cast;
mod gather;
mod nearby;
mod piece;
mod seams;
mod siting;
mod sweep;

use arrayvec::ArrayVec;

pub(crate) use cast::{cast, encloses};
pub(crate) use nearby::Nearby;
pub(crate) use siting::site;

use crate::base::math::{Vec3, ZERO};
use crate::base::slots::ObstacleId;
use crate::base::surface_id::Surface;
use crate::environment::{Derived, Environment, Part};
use crate::geometry::{Curvature, Feature, Probe};
use crate::physics::response::{MAX_LIMITS, Twist};

/// A ball this near to something touches it, in m. It is well above what a sweep leaves.
pub(crate) const TOUCHING: f64 = 1.0e-7;
/// How much deeper a touching ball may go before that counts as a new touch, in m.
pub(crate) const SLOP: f64 = 2.0e-8;

/// One piece that is within a hop of a ball.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ContactPoint {
    pub part: Part,
    pub surface: Surface,
    /// Negative where they overlap.
    pub gap: f64,
    pub normal: Vec3,
    pub feature: Feature,
    pub curvature: Curvature,
    /// The normal of the face that an edge, a vertex or a rim bounds, on the ball's side.
    pub face_normal: Vec3,
    /// How a ball that was fixed to the piece would move.
    pub surface_motion: Twist,
    /// The velocity of the point that the piece turns about.
    pub drift: Vec3,
}

impl ContactPoint {
    /// With a piece that stands still.
    #[inline(always)]
    fn fixed(part: Part, surface: Surface, probe: &Probe, face_normal: Vec3, radius: f64) -> Self {
        let Probe { distance, normal, feature, curvature, .. } = *probe;
        let (gap, surface_motion) = (distance - radius, Twist::STILL);
        Self {
            part,
            surface,
            gap,
            normal,
            feature,
            curvature,
            face_normal,
            surface_motion,
            drift: ZERO,
        }
    }
    #[inline(always)]
    pub fn moves(&self) -> bool {
        self.surface_motion != Twist::STILL
    }

    /// How fast a ball at `velocity` draws away.
    #[inline(always)]
    pub fn normal_velocity(&self, velocity: Vec3) -> f64 {
        (velocity - self.surface_motion.velocity).dot(&self.normal)
    }

    /// The acceleration along the normal that keeps a ball at `velocity` at its distance.
    #[inline]
    pub fn following(&self, velocity: Vec3) -> f64 {
        let relative = velocity - self.surface_motion.velocity;
        // The Coriolis and centripetal accelerations of a turning piece.
        let swing = self.surface_motion.spin.cross(&(relative + velocity - self.drift));
        let along = crate::base::math::across(relative, self.normal);
        swing.dot(&self.normal) - self.curvature.centripetal(along)
    }
}

/// What a ball touches at one instant.
#[derive(Clone, Debug, Default)]
pub(crate) struct Contacts {
    /// Those that are active come first, and then those that they hide.
    pub all: Vec<ContactPoint>,
    active: usize,
    /// Those in sustained contact, by their place in `all`.
    pub supports: ArrayVec<usize, MAX_LIMITS>,
}

impl Contacts {
    #[inline(always)]
    pub fn active(&self) -> &[ContactPoint] {
        &self.all[..self.active]
    }

    #[inline(always)]
    pub fn supporting(&self) -> impl Iterator<Item = &ContactPoint> + Clone {
        self.supports.iter().map(|&index| &self.all[index])
    }

    /// The active contact that is most nearly under the ball.
    pub fn lie(&self) -> Option<&ContactPoint> {
        let below = self.active().iter().filter(|touch| touch.normal.y > 0.0);
        below.reduce(|a, b| if b.normal.y > a.normal.y { b } else { a })
    }

    /// Allows for a small move of the ball.
    pub fn shift(&mut self, by: Vec3) {
        self.all.iter_mut().for_each(|touch| touch.gap += touch.normal.dot(&by));
    }
}

/// One ball's view of the environment.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub environment: &'a Environment,
    pub derived: &'a Derived,
    pub radius: f64,
    /// The seam tolerance.
    pub tolerance: f64,
}

impl<'a> View<'a> {
    #[inline(always)]
    pub fn new(environment: &'a Environment, radius: f64) -> Self {
        let derived = environment.derived();
        Self { environment, derived, radius, tolerance: derived.tolerance(radius) }
    }

    /// Nothing further than this from the ball's centre matters to it.
    #[inline(always)]
    fn reach(&self) -> f64 {
        self.radius
            + crate::base::math::max(self.tolerance, self.derived.highest_hop)
            + 10.0 * TOUCHING
    }
}

/// The obstacles that have crushed a ball, and pass through it.
pub(crate) type Ignored = [ObstacleId];
