//! How a game moves obstacles and zones.

use alloc::sync::Arc;

use super::World;
use crate::base::error::{Result, check_range};
use crate::base::math::Vec3;
use crate::base::pose::Pose;
use crate::base::slots::{ObstacleId, ZoneId};
use crate::environment::motion::Motion;
use crate::environment::trajectory::{Leg, Moment, Trajectory};
use crate::geometry::Bounds;
use crate::limits::MAX_PREDICTION_SECONDS;

/// What has a trajectory.
#[derive(Clone, Copy)]
enum Driven {
    Obstacle(ObstacleId),
    Zone(ZoneId),
}

impl World {
    /// Gives an obstacle a motion that begins now. Predictions see all of it.
    pub fn set_obstacle_motion(&mut self, obstacle: ObstacleId, motion: &Motion) -> Result<()> {
        self.follow(Driven::Obstacle(obstacle), motion)
    }

    /// Moves an obstacle steadily from now on, in m/s and in rad/s about its origin.
    pub fn set_obstacle_velocity(
        &mut self,
        obstacle: ObstacleId,
        velocity: impl Into<Vec3>,
        angular_velocity: impl Into<Vec3>,
    ) -> Result<()> {
        self.set_obstacle_motion(obstacle, &Motion::steady(velocity, angular_velocity))
    }

    /// Moves an obstacle steadily to `target` in this many seconds, by the shorter turn, and stops
    /// it there. With 0 seconds it jumps, and strikes nothing on the way.
    ///
    /// To pose it each frame, call this and then [`advance`](Self::advance) with the same seconds.
    /// It then has its true velocity at any frame rate: a move of up to 0.1 s, and one that follows
    /// on from the last frame's, starts where that frame ended and not at the last tick.
    pub fn move_obstacle_to(
        &mut self,
        obstacle: ObstacleId,
        target: Pose,
        seconds: f64,
    ) -> Result<()> {
        self.head_for(Driven::Obstacle(obstacle), target, seconds, true)
    }

    /// As [`move_obstacle_to`](Self::move_obstacle_to), but it goes on past `target` at the same
    /// velocities until the next call. So a prediction does not see a sliding door stand still.
    pub fn move_obstacle_through(
        &mut self,
        obstacle: ObstacleId,
        target: Pose,
        seconds: f64,
    ) -> Result<()> {
        self.head_for(Driven::Obstacle(obstacle), target, seconds, false)
    }

    /// Gives a zone a motion that begins now. Predictions see all of it.
    pub fn set_zone_motion(&mut self, zone: ZoneId, motion: &Motion) -> Result<()> {
        self.follow(Driven::Zone(zone), motion)
    }

    /// As [`move_obstacle_to`](Self::move_obstacle_to), for a zone.
    pub fn move_zone_to(&mut self, zone: ZoneId, target: Pose, seconds: f64) -> Result<()> {
        self.head_for(Driven::Zone(zone), target, seconds, true)
    }

    /// As [`move_obstacle_through`](Self::move_obstacle_through), for a zone.
    pub fn move_zone_through(&mut self, zone: ZoneId, target: Pose, seconds: f64) -> Result<()> {
        self.head_for(Driven::Zone(zone), target, seconds, false)
    }

    fn follow(&mut self, driven: Driven, motion: &Motion) -> Result<()> {
        let next = self.trajectory(driven)?.0.following(motion, self.moment())?;
        self.drive(driven, next)
    }

    fn head_for(&mut self, driven: Driven, target: Pose, seconds: f64, stop: bool) -> Result<()> {
        check_range("seconds", seconds, 0.0..=MAX_PREDICTION_SECONDS, "s")?;
        let (target, (trajectory, _)) = (target.checked()?, self.trajectory(driven)?);
        if seconds == 0.0 && trajectory.posed_for(self.moment()) == Some(target) {
            // A frame of a game that is paused.
            return Ok(());
        }
        let next = if seconds == 0.0 {
            Trajectory::steady(Leg::still(self.time(), target))
        } else {
            trajectory.moving_to(target, seconds, stop, self.moment())?
        };
        self.drive(driven, next)
    }

    fn moment(&self) -> Moment {
        let (clock, tick_hz) = (&self.clock, self.settings().tick_hz);
        let frame = clock.time + clock.pending / tick_hz;
        Moment { shown_from: clock.last_start, now: clock.time, frame }
    }

    /// Its trajectory, and the box round it in its own coordinates.
    fn trajectory(&self, driven: Driven) -> Result<(&Trajectory, Bounds)> {
        let environment = &self.environment;
        match driven {
            Driven::Obstacle(id) => {
                environment.obstacles.get(id).map(|it| (&it.trajectory, it.bounds))
            }
            Driven::Zone(id) => {
                environment.zones.get(id).map(|it| (&it.trajectory, it.zone.solid.bounds()))
            }
        }
    }

    fn drive(&mut self, driven: Driven, next: Trajectory) -> Result<()> {
        let (now, (last, local)) = (self.time(), self.trajectory(driven)?);
        let filing = |it: &Trajectory| (it.is_driven(), it.range(local));
        let refiled = filing(last) != filing(&next);
        let has_stood = !last.moves_after(self.clock.last_start);
        if last.frame_at(now).pose != next.frame_at(now).pose {
            for bounds in [last, &next].map(|it| it.reach(local, now, now)) {
                self.wake_near(bounds);
            }
        }
        if let (Driven::Obstacle(id), true) = (driven, has_stood) {
            self.wake_the_holed_in(id);
        }
        let environment = Arc::make_mut(&mut self.environment);
        match driven {
            Driven::Obstacle(id) => environment.obstacles.get_mut(id)?.trajectory = next,
            Driven::Zone(id) => environment.zones.get_mut(id)?.trajectory = next,
        }
        environment.motion_revision += 1;
        if refiled {
            environment.changed();
        }
        Ok(())
    }
}
