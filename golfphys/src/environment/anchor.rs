//! A point that moves with an obstacle.

use super::frame::Frame;
use super::{Environment, WORLD};
use crate::base::math::Vec3;
use crate::base::slots::ObstacleId;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Anchor {
    pub obstacle: ObstacleId,
    /// In the obstacle's own coordinates.
    pub point: Vec3,
}

impl Anchor {
    /// The point of `obstacle` that is at `position` at `time`.
    pub fn new(
        environment: &Environment,
        obstacle: ObstacleId,
        position: Vec3,
        time: f64,
    ) -> Option<Self> {
        let pose = environment.obstacles.get(obstacle).ok()?.frame_at(time).pose;
        Some(Self { obstacle, point: pose.to_local(position) })
    }

    /// Its place at `time`, and the obstacle's frame. `None` if the obstacle has been removed, or has
    /// taken it out of the world.
    pub fn at(&self, environment: &Environment, time: f64) -> Option<(Vec3, Frame)> {
        let frame = environment.obstacles.get(self.obstacle).ok()?.frame_at(time);
        Some((frame.pose.to_world(self.point), frame)).filter(|(position, _)| WORLD.holds(position))
    }

    /// Whether it moves at `time` or later.
    pub fn moves_after(&self, environment: &Environment, time: f64) -> bool {
        environment.obstacles.get(self.obstacle).is_ok_and(|placed| placed.moves_after(time))
    }
}
