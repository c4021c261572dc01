//! Cups, obstacles and zones: what a game adds to a course in play.

use std::sync::Arc;

use super::World;
use crate::base::error::{Result, check_count, check_range};
use crate::base::math::{Vec3, ZERO, rotation_between};
use crate::base::pose::Pose;
use crate::base::slots::{CupId, Id, ObstacleId, ZoneId};
use crate::collision::site;
use crate::environment::cup::{Cup, PlacedCup};
use crate::environment::obstacle::{Obstacle, PlacedObstacle, check_velocities};
use crate::environment::zone::Zone;
use crate::geometry::{Bore, Bounds};
use crate::limits::{MAX_FIXTURES, MAX_PREDICTION_SECONDS};

impl World {
    /// Adds a cup. The course is not rebuilt, so moving the pin is cheap.
    pub fn add_cup(&mut self, cup: Cup) -> Result<CupId> {
        cup.check()?;
        self.course().check_surface(cup.surface)?;
        let level = Bore::new(cup.position, cup.radius, cup.depth);
        let bore = if cup.cut { site(self.course(), level) } else { level };
        let placed = PlacedCup { cup: Cup { position: bore.centre, ..cup }, bore };
        let id = self.change_environment().cups.insert(MAX_FIXTURES, |_| placed)?;
        self.wake_near(bore.bounds());
        Ok(id)
    }

    /// Removes a cup. A ball that is holed in it stays there until it is placed.
    pub fn remove_cup(&mut self, cup: CupId) -> Result<()> {
        let bounds = self.environment.cups.get(cup)?.bore.bounds();
        self.change_environment().cups.remove(cup)?;
        self.wake_near(bounds);
        Ok(())
    }

    /// Every cup, where it has settled on the ground.
    pub fn cups(&self) -> impl Iterator<Item = (CupId, Cup)> {
        self.environment.cups.iter().map(|(id, placed)| (id, placed.cup))
    }

    /// One cup, where it has settled on the ground.
    pub fn cup(&self, cup: CupId) -> Result<Cup> {
        Ok(self.environment.cups.get(cup)?.cup)
    }

    /// Adds an obstacle, which moves steadily at its velocities from now on.
    pub fn add_obstacle(&mut self, obstacle: Obstacle) -> Result<ObstacleId> {
        check_count("obstacles", self.environment.obstacles.len() + 1, MAX_FIXTURES)?;
        check_velocities(obstacle.velocity, obstacle.angular_velocity)?;
        obstacle
            .shape
            .surfaces()
            .iter()
            .try_for_each(|&surface| self.course().check_surface(surface))?;
        let obstacle = Obstacle { pose: obstacle.pose.checked()?, ..obstacle };
        let placed =
            PlacedObstacle { obstacle, since: self.time(), until: f64::INFINITY, earlier: None };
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
        Ok(self.environment.obstacles.get(obstacle)?.shown_at(self.clock.shown_time()))
    }

    /// Switches an obstacle on or off. While it is off, balls and rays pass through it.
    pub fn set_obstacle_enabled(&mut self, obstacle: ObstacleId, enabled: bool) -> Result<()> {
        if self.environment.obstacles.get(obstacle)?.obstacle.enabled != enabled {
            self.change_environment().obstacles[obstacle.index()].obstacle.enabled = enabled;
            self.wake_near_obstacle(obstacle)?;
        }
        Ok(())
    }

    /// Moves an obstacle steadily from now on, in m/s and in rad/s about its origin.
    pub fn set_obstacle_velocity(
        &mut self,
        obstacle: ObstacleId,
        velocity: impl Into<Vec3>,
        angular_velocity: impl Into<Vec3>,
    ) -> Result<()> {
        let pose = self.environment.obstacles.get(obstacle)?.frame_at(self.time()).pose;
        self.drive(obstacle, pose, [velocity.into(), angular_velocity.into()], f64::INFINITY)
    }

    /// Moves an obstacle steadily to `target` in this many seconds, by the shorter turn, and stops
    /// it there. With 0 seconds it jumps, and strikes nothing on the way.
    pub fn move_obstacle_to(
        &mut self,
        obstacle: ObstacleId,
        target: Pose,
        seconds: f64,
    ) -> Result<()> {
        check_range("seconds", seconds, 0.0..=MAX_PREDICTION_SECONDS, "s")?;
        let target = target.checked()?;
        let pose = self.environment.obstacles.get(obstacle)?.frame_at(self.time()).pose;
        if seconds == 0.0 {
            self.wake_near_obstacle(obstacle)?;
            self.drive(obstacle, target, [ZERO; 2], f64::INFINITY)?;
            self.change_environment().obstacles[obstacle.index()].earlier = None;
            return self.wake_near_obstacle(obstacle);
        }
        let way = [
            target.position - pose.position,
            rotation_between(pose.orientation, target.orientation),
        ];
        self.drive(obstacle, pose, way.map(|way| way / seconds), self.time() + seconds)
    }

    fn drive(
        &mut self,
        id: ObstacleId,
        pose: Pose,
        [velocity, spin]: [Vec3; 2],
        until: f64,
    ) -> Result<()> {
        check_velocities(velocity, spin)?;
        let (now, last_start, environment) =
            (self.time(), self.clock.last_start, Arc::make_mut(&mut self.environment));
        let placed = environment.obstacles.get_mut(id)?;
        let was_driven = placed.is_driven();
        if placed.since < now {
            placed.earlier = Some((placed.frame_at(last_start), last_start));
        }
        (placed.obstacle.pose, placed.obstacle.velocity, placed.obstacle.angular_velocity) =
            (pose, velocity, spin);
        (placed.since, placed.until) = (now, until);
        if placed.is_driven() != was_driven {
            environment.changed();
        }
        Ok(())
    }

    /// Adds a trigger zone. A ball that is already in it enters at the next tick.
    pub fn add_zone(&mut self, zone: Zone) -> Result<ZoneId> {
        let zone = zone.checked()?;
        let id = self.change_environment().zones.insert(MAX_FIXTURES, |_| zone)?;
        self.wake_near(zone.bounds());
        Ok(id)
    }

    /// Removes a zone. The balls in it raise no event.
    pub fn remove_zone(&mut self, zone: ZoneId) -> Result<()> {
        self.environment.zones.get(zone)?;
        self.change_environment().zones.remove(zone).map(|_| ())
    }

    /// Every zone.
    pub fn zones(&self) -> impl Iterator<Item = (ZoneId, Zone)> {
        self.environment.zones.iter().map(|(id, &zone)| (id, zone))
    }

    /// One zone.
    pub fn zone(&self, zone: ZoneId) -> Result<Zone> {
        self.environment.zones.get(zone).copied()
    }

    fn wake_near_obstacle(&mut self, obstacle: ObstacleId) -> Result<()> {
        let bounds = self.environment.obstacles.get(obstacle)?.reach(self.time(), self.time());
        self.wake_near(bounds);
        Ok(())
    }

    fn wake_near(&mut self, bounds: Bounds) {
        self.ball_set.wake_in(bounds, |_| true);
    }
}
