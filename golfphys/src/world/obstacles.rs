//! The obstacles of a world.

use super::World;
use super::simulation::Task;
use crate::base::constants::LONGEST_ARC;
use crate::base::error::{Result, check_count};
use crate::base::math::Vec3;
use crate::base::pose::Pose;
use crate::base::slots::{Id, ObstacleId};
use crate::environment::Fixture;
use crate::environment::obstacle::{Obstacle, PlacedObstacle};
use crate::limits::MAX_FIXTURES;

impl World {
    /// Adds an obstacle, which moves steadily at its velocities from now on.
    pub fn add_obstacle(&mut self, obstacle: Obstacle) -> Result<ObstacleId> {
        check_count("obstacles", self.environment.obstacles.len() + 1, MAX_FIXTURES)?;
        let obstacle = obstacle.normalised()?;
        obstacle
            .shape
            .surfaces()
            .iter()
            .try_for_each(|&surface| self.course().check_surface(surface))?;
        let obstacle = Obstacle { pose: obstacle.pose.checked()?, ..obstacle };
        let placed = PlacedObstacle::added(obstacle, self.time())?;
        let is_prop = placed.prop.is_some();
        let environment = self.change_environment();
        let id = environment.obstacles.insert(MAX_FIXTURES, |_| placed)?;
        environment.reindex(Fixture::Obstacle(id.index()));
        if is_prop {
            self.simulation.enter(self.clock.time, Task::SolveProp(id.index()));
        }
        self.wake_near_obstacle(id).map(|()| id)
    }

    /// Removes an obstacle and the cups in it. A ball that rests on it falls.
    pub fn remove_obstacle(&mut self, obstacle: ObstacleId) -> Result<()> {
        self.wake_near_obstacle(obstacle)?;
        let environment = self.change_environment();
        let removed = environment.obstacles.remove(obstacle)?;
        environment.reindex(Fixture::Obstacle(obstacle.index()));
        for &slot in &removed.cups {
            environment.cups.remove(environment.cups.id_at(slot))?;
        }
        self.retired_meshes.keep(&removed);
        Ok(())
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
        self.change_obstacle(obstacle, enabled, |it| &mut it.enabled)
    }

    /// Changes an obstacle's [`group`](Obstacle::group).
    pub fn set_obstacle_group(&mut self, obstacle: ObstacleId, group: u8) -> Result<()> {
        self.change_obstacle(obstacle, group, |it| &mut it.group)
    }

    /// Changes an obstacle's [`one_way`](Obstacle::one_way).
    pub fn set_obstacle_one_way(
        &mut self,
        obstacle: ObstacleId,
        one_way: Option<Vec3>,
    ) -> Result<()> {
        self.change_obstacle(obstacle, one_way, |it| &mut it.one_way)
    }

    /// Changes an obstacle's [`surface_velocity`](Obstacle::surface_velocity): starts, stops or
    /// reverses a conveyor.
    pub fn set_obstacle_surface_velocity(
        &mut self,
        obstacle: ObstacleId,
        velocity: impl Into<Vec3>,
    ) -> Result<()> {
        self.change_obstacle(obstacle, velocity.into(), |it| &mut it.surface_velocity)
    }

    fn change_obstacle<T: PartialEq>(
        &mut self,
        id: ObstacleId,
        value: T,
        field: impl Fn(&mut Obstacle) -> &mut T,
    ) -> Result<()> {
        let mut obstacle = self.environment.obstacles.get(id)?.obstacle.clone();
        if *field(&mut obstacle) == value {
            return Ok(());
        }
        *field(&mut obstacle) = value;
        let obstacle = obstacle.normalised()?;
        self.change_environment().obstacles[id.index()].obstacle = obstacle;
        self.change_environment().reindex(Fixture::Obstacle(id.index()));
        self.wake_near_obstacle(id)
    }

    /// Wakes the balls at an obstacle, and ends the arcs that it may come near.
    pub(super) fn wake_near_obstacle(&mut self, obstacle: ObstacleId) -> Result<()> {
        let (placed, now) = (self.environment.obstacles.get(obstacle)?, self.time());
        self.simulation.wake_candidates.note_change(obstacle.index());
        let here = placed.swept_bounds(now, now);
        let later = if placed.prop.is_some() {
            placed.range()
        } else {
            placed.swept_bounds(now, now + LONGEST_ARC)
        };
        self.simulation.interrupt_in(here, &mut self.environment, now, |_| true);
        if later != here {
            self.simulation
                .interrupt_in(later, &mut self.environment, now, |ball| !ball.is_asleep());
        }
        Ok(())
    }
}
