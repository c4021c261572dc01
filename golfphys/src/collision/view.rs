//! One ball's view of the environment.

use crate::base::math::max;
use crate::base::tolerance::TOUCHING;
use crate::environment::{Derived, Environment};
use crate::physics::ball::BallProperties;

#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub environment: &'a Environment,
    pub derived: &'a Derived,
    pub radius: f64,
    /// The seam tolerance.
    pub tolerance: f64,
    /// The groups that the ball passes through, with bit `n` for group `n`.
    pub ignores: u32,
}

impl<'a> View<'a> {
    /// For a sphere that meets everything.
    #[inline(always)]
    pub fn new(environment: &'a Environment, radius: f64) -> Self {
        let derived = environment.derived();
        Self { environment, derived, radius, tolerance: derived.tolerance(radius), ignores: 0 }
    }

    #[inline(always)]
    pub fn of(environment: &'a Environment, ball: &BallProperties) -> Self {
        Self { ignores: ball.ignores, ..Self::new(environment, ball.radius) }
    }

    #[inline(always)]
    pub fn meets(&self, group: u8) -> bool {
        self.ignores >> group & 1 == 0
    }

    /// Nothing further than this from the ball's centre acts on it.
    #[inline(always)]
    pub fn skin(&self) -> f64 {
        self.radius + self.tolerance + 10.0 * TOUCHING
    }

    /// Nothing further than this from the ball's centre is within a hop of it.
    #[inline(always)]
    pub(super) fn reach(&self) -> f64 {
        self.radius + max(self.tolerance, self.derived.highest_hop) + 10.0 * TOUCHING
    }
}
