//! How a game moves obstacles and zones.

use super::World;
use crate::base::constants::LONGEST_ARC;
use crate::base::error::{Error, Result, check_range};
use crate::base::math::{Vec3, max};
use crate::base::pose::Pose;
use crate::base::slots::{Id, ObstacleId, ZoneId};
use crate::environment::Fixture;
use crate::environment::motion::Motion;
use crate::environment::trajectory::{EditTimes, SteadyMotion, Trajectory};
use crate::limits::{MAX_FRAME_SECONDS, MAX_PREDICTION_SECONDS, MIN_STEP_SECONDS};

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

    /// As [`move_obstacle_through`](Self::move_obstacle_through), for a pose from another clock than
    /// the one that calls [`advance`](Self::advance), such as the host engine's fixed step.
    ///
    /// The move begins `delay` seconds after the last frame ended, and earlier moves hold until then.
    /// Call it after each step, with the step's length as `seconds` and the time from the end of the
    /// last frame to the end of the step as `delay`. The obstacle then runs one step behind its poses,
    /// and has its true velocity however many steps fall in a frame.
    pub fn queue_obstacle_move(
        &mut self,
        obstacle: ObstacleId,
        target: Pose,
        delay: f64,
        seconds: f64,
    ) -> Result<()> {
        self.queue_move(Driven::Obstacle(obstacle), target, delay, seconds)
    }

    /// The last pose that a move gave an obstacle. `None` if it has had a [`Motion`] or a jump since,
    /// or is a prop. After a restore, this is where a game puts an object that it moves itself.
    pub fn obstacle_target(&self, obstacle: ObstacleId) -> Result<Option<Pose>> {
        let placed = self.environment.obstacles.get(obstacle)?;
        Ok(placed.trajectory.target().filter(|_| placed.prop.is_none()))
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

    /// As [`queue_obstacle_move`](Self::queue_obstacle_move), for a zone.
    pub fn queue_zone_move(
        &mut self,
        zone: ZoneId,
        target: Pose,
        delay: f64,
        seconds: f64,
    ) -> Result<()> {
        self.queue_move(Driven::Zone(zone), target, delay, seconds)
    }

    /// As [`obstacle_target`](Self::obstacle_target), for a zone.
    pub fn zone_target(&self, zone: ZoneId) -> Result<Option<Pose>> {
        Ok(self.trajectory(Driven::Zone(zone))?.target())
    }

    fn queue_move(&mut self, driven: Driven, target: Pose, delay: f64, seconds: f64) -> Result<()> {
        check_range("delay", delay, 0.0..=MAX_FRAME_SECONDS, "s")?;
        check_range("seconds", seconds, MIN_STEP_SECONDS..=MAX_FRAME_SECONDS, "s")?;
        let (at, trajectory) = (self.edit_times(), self.trajectory(driven)?);
        let target = target.checked()?;
        // Going on would keep the velocity that rounding leaves, and it would never be at rest.
        let stop = trajectory.target() == Some(target);
        let edit = trajectory.moving_from(at.frame + delay, target, seconds, stop, at)?;
        self.drive(driven, edit, at.shown_from)
    }

    fn follow(&mut self, driven: Driven, motion: &Motion) -> Result<()> {
        let edit = self.trajectory(driven)?.following(motion, self.edit_times())?;
        self.drive(driven, edit, self.clock.last_start)
    }

    fn head_for(&mut self, driven: Driven, target: Pose, seconds: f64, stop: bool) -> Result<()> {
        check_range("seconds", seconds, 0.0..=MAX_PREDICTION_SECONDS, "s")?;
        let (target, trajectory) = (target.checked()?, self.trajectory(driven)?);
        if seconds == 0.0 && trajectory.posed_for(self.edit_times()) == Some(target) {
            // A frame of a game that is paused.
            return Ok(());
        }
        if seconds == 0.0 {
            let edit = Trajectory::steady(SteadyMotion::still(self.time(), target));
            // It is never drawn where it was.
            return self.drive(driven, edit, self.time());
        }
        let edit = trajectory.moving_to(target, seconds, stop, self.edit_times())?;
        self.drive(driven, edit, self.clock.last_start)
    }

    fn edit_times(&self) -> EditTimes {
        let (clock, tick_hz) = (&self.clock, self.settings().tick_hz);
        let frame = clock.time + clock.pending / tick_hz;
        EditTimes { shown_from: clock.last_start, now: clock.time, frame }
    }

    fn trajectory(&self, driven: Driven) -> Result<&Trajectory> {
        match driven {
            Driven::Obstacle(id) => match self.environment.obstacles.get(id)? {
                placed if placed.prop.is_some() => Err(Error::malformed(
                    "the game does not drive a prop; use set_prop_state or sync_prop",
                )),
                placed => Ok(&placed.trajectory),
            },
            Driven::Zone(id) => self.environment.zones.get(id).map(|it| &it.trajectory),
        }
    }

    /// Applies an `edit` to a trajectory, which then forgets its poses before `shown_from`.
    fn drive(&mut self, driven: Driven, edit: Trajectory, shown_from: f64) -> Result<()> {
        let now = self.time();
        if self.trajectory(driven)?.is_unchanged_by(&edit, now) {
            return Ok(());
        }
        let from = max(edit.start(), now);
        let id = match driven {
            Driven::Obstacle(id) => id,
            Driven::Zone(id) => {
                return self
                    .change_zone(id, from, |placed| placed.trajectory.apply(edit, shown_from));
            }
        };
        let placed = &self.environment.obstacles[id.index()];
        let (last, here, has_cups) =
            (&placed.trajectory, placed.swept_bounds(now, now), !placed.cups.is_empty());
        let jumps = from == now && last.frame_at(now).pose != edit.frame_at(now).pose;
        let until = max(now + LONGEST_ARC, from);
        let later = [last, &edit].map(|it| it.swept_bounds(placed.bounds, from, until));
        if jumps {
            for bounds in [here, edit.swept_bounds(placed.bounds, now, now)] {
                self.simulation.interrupt_in(bounds, &mut self.environment, now, |_| true);
            }
        }
        // Sleeping balls find an obstacle that moves on smoothly at each tick.
        for bounds in later {
            self.simulation
                .interrupt_in(bounds, &mut self.environment, now, |ball| !ball.is_asleep());
        }
        if has_cups {
            self.simulation.wake_balls_in_cups(id, here, &mut self.environment, now);
        }
        self.simulation.wake_candidates.note_change(id.index());
        let environment = self.change_environment();
        environment.obstacles[id.index()].trajectory.apply(edit, shown_from);
        environment.reindex(Fixture::Obstacle(id.index()));
        Ok(())
    }
}
