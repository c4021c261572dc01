//! One ball's view of the environment.

use crate::base::constants::{PENETRATION_SHARE, TILE_MARGIN, TOUCHING};
use crate::base::math::{Vec3, max, min};
use crate::environment::Environment;
use crate::geometry::smooth::Tile;
use crate::geometry::triangle_set::MeshInSet;
use crate::physics::ball::BallProperties;

#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub environment: &'a Environment,
    pub radius: f64,
    /// The seam tolerance. It stays well inside the radius, or the ball could sink through what it
    /// is told not to feel.
    pub tolerance: f64,
    /// The groups that the ball passes through, with bit `n` for group `n`.
    pub ignores: u32,
}

impl<'a> View<'a> {
    /// For a sphere that meets everything.
    #[inline(always)]
    pub fn new(environment: &'a Environment, radius: f64) -> Self {
        let tolerance = min(environment.derived.seam_tolerance, 0.25 * radius);
        Self { environment, radius, tolerance, ignores: 0 }
    }

    #[inline(always)]
    pub fn of(environment: &'a Environment, ball: &BallProperties) -> Self {
        Self { ignores: ball.ignores, ..Self::new(environment, ball.radius) }
    }

    /// For a ball on smooth ground that has this `error`. That ground may meet the faces beside it in a
    /// step of as much, which is a seam to the ball.
    #[inline(always)]
    pub fn on_smooth_ground(self, error: f64) -> Self {
        Self { tolerance: max(self.tolerance, min(error, 0.25 * self.radius)), ..self }
    }

    #[inline(always)]
    pub fn meets(&self, group: u8) -> bool {
        self.ignores >> group & 1 == 0
    }

    /// Nothing further than this from the ball's centre acts on it.
    #[inline(always)]
    pub fn contact_distance(&self) -> f64 {
        self.radius + self.tolerance + 10.0 * TOUCHING
    }

    /// Nothing further than this from the ball's centre is within a hop of it.
    #[inline(always)]
    pub fn hop_distance(&self) -> f64 {
        self.radius + max(self.tolerance, self.environment.derived.highest_hop) + 10.0 * TOUCHING
    }

    /// How far the ball may sink into a piece that it runs along before its arc ends.
    #[inline(always)]
    pub fn allowed_penetration(&self) -> f64 {
        PENETRATION_SHARE * self.tolerance
    }

    /// The most by which smooth ground differs from its triangles.
    #[inline(always)]
    pub(super) fn relief(&self) -> f64 {
        max(self.environment.derived.highest_relief, self.environment.derived.seam_tolerance)
    }

    /// Whether the ball may meet any of `mesh` as smooth ground.
    #[inline(always)]
    pub(super) fn may_be_smooth(&self, mesh: MeshInSet) -> bool {
        mesh.has_tiles() && self.radius <= TILE_MARGIN
    }

    /// The tile of `mesh` under a ball's `centre`, unless all of it is faceted.
    #[inline]
    pub(super) fn tile_at(&self, mesh: MeshInSet<'a>, centre: Vec3) -> Option<Tile<'a>> {
        let (tolerance, relief) =
            (self.environment.derived.seam_tolerance, |it| self.environment.surface(it).relief);
        self.may_be_smooth(mesh)
            .then(|| mesh.tile_at(centre, |it| it.is_within(tolerance, relief)))?
    }
}
