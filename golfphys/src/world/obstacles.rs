//! The obstacles of a world.

use super::World;
use crate::base::error::{Result, check_count};
use crate::base::math::{ZERO, direction_or};
use crate::base::pose::Pose;
use crate::base::slots::{Id, ObstacleId};
use crate::environment::obstacle::{Obstacle, PlacedObstacle};
use crate::environment::trajectory::Trajectory;
use crate::limits::MAX_FIXTURES;

impl World {
    /// Adds an obstacle, which moves steadily at its velocities from now on.
    pub fn add_obstacle(&mut self, obstacle: Obstacle) -> Result<ObstacleId> {
        check_count("obstacles", self.environment.obstacles.len() + 1, MAX_FIXTURES)?;
        obstacle.check()?;
        obstacle
            .shape
            .surfaces()
            .iter()
            .try_for_each(|&surface| self.course().check_surface(surface))?;
        let one_way = obstacle.one_way.map(|direction| direction_or(direction, ZERO));
        let obstacle = Obstacle { pose: obstacle.pose.checked()?, one_way, ..obstacle };
        let trajectory = Trajectory::steady(obstacle.leg(self.time()));
        let placed = PlacedObstacle { obstacle, trajectory };
        let id = self.change_environment().obstacles.insert(MAX_FIXTURES, |_| placed)?;
        self.wake_near_obstacle(id).map(|()| id)
    }

    /// Removes an obstacle. A ball that rests on it falls.
    pub fn remove_obstacle(&mut self, obstacle: ObstacleId) -> Result<()> {
        self.wake_near_obstacle(obstacle)?;
        self.change_environment()
            .obstacles
            .remove(obstacle)
            .map(|removed| self.shelf.keep(&removed))
    }

    /// Every obstacle.
    pub fn obstacles(&self) -> impl Iterator<Item = ObstacleId> {
        self.environment.obstacles.iter().map(|(id, _)| id)
    }

    /// An obstacle as it is now, at the end of the last tick.
    pub fn obstacle(&self, obstacle: ObstacleId) -> Result<Obstacle> {
        let placed = self.environment.obstacles.get(obstacle)?;
        let frame = placed.frame_at(self.time());
        let (pose, velocity, angular_velocity) = (frame.pose, frame.velocity, frame.spin);
        Ok(Obstacle { pose, velocity, angular_velocity, ..placed.obstacle.clone() })
    }

    /// Where to draw an obstacle, at the same time as [`pose`](Self::pose) shows a ball.
    pub fn obstacle_pose(&self, obstacle: ObstacleId) -> Result<Pose> {
        Ok(self.environment.obstacles.get(obstacle)?.frame_at(self.clock.shown_time()).pose)
    }

    /// Switches an obstacle on or off. While it is off, balls and rays pass through it.
    pub fn set_obstacle_enabled(&mut self, obstacle: ObstacleId, enabled: bool) -> Result<()> {
        if self.environment.obstacles.get(obstacle)?.obstacle.enabled != enabled {
            self.change_environment().obstacles[obstacle.index()].obstacle.enabled = enabled;
            self.wake_near_obstacle(obstacle)?;
        }
        Ok(())
    }

    pub(super) fn wake_near_obstacle(&mut self, obstacle: ObstacleId) -> Result<()> {
        let bounds = self.environment.obstacles.get(obstacle)?.reach(self.time(), self.time());
        self.wake_near(bounds);
        Ok(())
    }
}
