//! What a game does with a ball, and reads from it.

use super::World;
use crate::base::error::{Result, check_components, check_length, check_range};
use crate::base::hash::Fingerprint;
use crate::base::math::{Vec3, ZERO, clamp};
use crate::base::pose::Pose;
use crate::base::slots::{BallId, Id};
use crate::dynamics::BallState;
use crate::limits::{MAX_COORDINATE, MAX_SPEED, MAX_SPIN};
use crate::physics::ball::{Ball, BallProperties, Model};
use crate::physics::integrate::History;
use crate::physics::launch::Stroke;
use crate::physics::response::Twist;

impl World {
    /// Adds the model's own ball with its centre at `position`, not moving. One that overlaps the
    /// course is lifted out of it.
    pub fn add_ball(&mut self, position: impl Into<Vec3>) -> Result<BallId> {
        self.add_ball_with(position, BallProperties::of(self.settings().model))
    }

    /// Adds a ball of the game's own size and mass.
    pub fn add_ball_with(
        &mut self,
        position: impl Into<Vec3>,
        properties: BallProperties,
    ) -> Result<BallId> {
        let position = checked_position(position)?;
        properties.check()?;
        let now = self.time();
        let id = self
            .simulation
            .add(&self.environment, now, |id| BallState::new(id, properties, position, now))?;
        self.find_lie(id.index());
        self.make_home(id.index());
        Ok(id)
    }

    /// Removes a ball. Its events that are waiting stay.
    pub fn remove_ball(&mut self, ball: BallId) -> Result<()> {
        let slot = self.slot_of(ball)?;
        self.simulation.wake_touching_bodies(slot, &mut self.environment, self.clock.time);
        self.simulation.remove(ball)
    }

    /// Changes a ball: its size, its bounce, or what it passes through.
    pub fn set_ball_properties(&mut self, ball: BallId, properties: BallProperties) -> Result<()> {
        properties.check()?;
        let (slot, now) = (self.slot_of(ball)?, self.time());
        let state = self.simulation.ball(slot);
        let old = state.properties;
        if old == properties {
            return Ok(());
        }
        if !(state.is_asleep() && state.holed_at.is_some()) {
            self.simulation.interrupt(slot, &mut self.environment, now);
        }
        let changed = &mut self.simulation.balls[slot];
        changed.set_properties(properties, &self.environment);
        changed.state.history = History::default();
        let body = |it: BallProperties| (it.radius, it.ghost, it.group, it.ignores);
        if body(old) != body(properties) {
            changed.state.solid_since = None;
        }
        self.simulation.reschedule(slot, &self.environment, now);
        Ok(())
    }

    /// Every ball, in the order in which they were added unless some were removed.
    pub fn balls(&self) -> impl Iterator<Item = BallId> {
        self.simulation.balls.iter().map(|(id, _)| id)
    }

    #[inline(always)]
    pub(crate) fn slot_of(&self, ball: BallId) -> Result<u32> {
        self.simulation.balls.get(ball).map(|_| ball.index())
    }

    /// Ends a ball's arc now, changes the ball, and has it go on from there.
    pub(super) fn change_ball(&mut self, slot: u32, change: impl FnOnce(&mut BallState)) {
        let now = self.time();
        self.simulation.wake_touching_bodies(slot, &mut self.environment, now);
        let ball = &mut self.simulation.balls[slot].state;
        ball.end_arc_at(now);
        change(ball);
        self.simulation.reschedule(slot, &self.environment, now);
    }

    /// Strikes a ball where it is, whatever its motion was. The classic model drops the spin.
    pub fn strike(&mut self, ball: BallId, stroke: impl Into<Stroke>) -> Result<()> {
        self.strike_slot(self.slot_of(ball)?, &stroke.into())
    }

    /// Puts a ball at `position`, not moving, as for a drop or the next tee.
    pub fn place(&mut self, ball: BallId, position: impl Into<Vec3>) -> Result<()> {
        self.move_ball(ball, position.into(), Twist::STILL)?;
        self.simulation.balls[ball.index()].state.penalised = false;
        self.make_home(ball.index());
        Ok(())
    }

    /// Moves a ball within a stroke, as a pipe or a portal does. It keeps its spin, and the place
    /// that it is put back to.
    pub fn teleport(
        &mut self,
        ball: BallId,
        position: impl Into<Vec3>,
        velocity: impl Into<Vec3>,
    ) -> Result<()> {
        let (velocity, spin) = (velocity.into(), self.ball(ball)?.spin);
        check_length("velocity", velocity, MAX_SPEED, "m/s")?;
        self.move_ball(ball, position.into(), Twist { velocity, spin })
    }

    fn move_ball(&mut self, ball: BallId, position: Vec3, twist: Twist) -> Result<()> {
        let (position, slot) = (checked_position(position)?, self.slot_of(ball)?);
        self.change_ball(slot, |ball| {
            ball.restart(twist);
            ball.place(position);
        });
        self.find_lie(slot);
        Ok(())
    }

    /// Adds an impulse through a ball's centre, in N·s, as a booster does.
    pub fn apply_impulse(&mut self, ball: BallId, impulse: impl Into<Vec3>) -> Result<()> {
        let Ball { velocity, spin, properties, .. } = self.ball(ball)?;
        let velocity = velocity + impulse.into() / properties.mass;
        check_length("the velocity after the impulse", velocity, MAX_SPEED, "m/s")?;
        self.set_twist(ball, Twist { velocity, spin })
    }

    /// Sets a ball's velocity within a stroke, in m/s. It keeps its spin and its put-back place.
    pub fn set_ball_velocity(&mut self, ball: BallId, velocity: impl Into<Vec3>) -> Result<()> {
        let (velocity, spin) = (velocity.into(), self.ball(ball)?.spin);
        check_length("velocity", velocity, MAX_SPEED, "m/s")?;
        self.set_twist(ball, Twist { velocity, spin })
    }

    /// Sets a ball's spin within a stroke, in rad/s. It keeps its velocity and its put-back place.
    /// The classic model drops the spin.
    pub fn set_ball_spin(&mut self, ball: BallId, spin: impl Into<Vec3>) -> Result<()> {
        let (velocity, spin) = (self.ball(ball)?.velocity, spin.into());
        check_length("spin", spin, MAX_SPIN, "rad/s")?;
        let spin = if self.settings().model == Model::Classic { ZERO } else { spin };
        self.set_twist(ball, Twist { velocity, spin })
    }

    fn set_twist(&mut self, ball: BallId, twist: Twist) -> Result<()> {
        self.change_ball(self.slot_of(ball)?, |ball| ball.restart(twist));
        Ok(())
    }

    /// Where a ball goes back to from water or out of bounds: where it was last struck or placed.
    /// If that was on an obstacle, the place moves with it.
    pub fn put_back_place(&self, ball: BallId) -> Result<Vec3> {
        Ok(self.simulation.balls.get(ball)?.state.home_at(&self.environment, self.time()))
    }

    /// Changes where a ball is put back to, until it is next struck or placed: a checkpoint or a
    /// drop zone. The ball is put at rest there, so give the centre of a ball that lies on the ground.
    pub fn set_put_back_place(&mut self, ball: BallId, position: impl Into<Vec3>) -> Result<()> {
        let (position, slot) = (checked_position(position)?, self.slot_of(ball)?);
        self.look_around(slot, position);
        self.set_home(slot, position);
        Ok(())
    }

    /// A ball as it is now, at the end of the last tick.
    #[inline]
    pub fn ball(&self, ball: BallId) -> Result<Ball> {
        Ok(self.simulation.balls.get(ball)?.state.at(self.clock.time))
    }

    /// A ball as it was at a `time` within the last tick, on its true path. Other times give that
    /// tick's start or end.
    pub fn ball_at(&self, ball: BallId, time: f64) -> Result<Ball> {
        check_range("time", time, f64::MIN..=f64::MAX, "s")?;
        let time = clamp(time, self.clock.last_start, self.clock.time);
        Ok(self.simulation.balls.get(ball)?.state.at(time))
    }

    /// Where to draw a ball. After [`advance`](Self::advance) this is one tick behind the frames'
    /// time, so that it moves smoothly at any frame rate.
    #[inline]
    pub fn pose(&self, ball: BallId) -> Result<Pose> {
        Ok(self.simulation.balls.get(ball)?.state.pose_at(self.clock.shown_time()))
    }

    /// A hash of every ball's position, velocity, spin and state. Peers compare it to see that
    /// they are in step. [`world_hash`](Self::world_hash) covers the rest too.
    pub fn state_hash(&self) -> u64 {
        Self::state_hash_of(
            self.simulation.balls.iter().map(|(_, ball)| ball.state.at(self.time())),
        )
    }

    /// The [`state_hash`](Self::state_hash) of a world with these balls, such as recorded ones.
    pub fn state_hash_of(balls: impl IntoIterator<Item = Ball>) -> u64 {
        let mut print = Fingerprint::default();
        for ball in balls {
            // Adding zero gives −0 the bits of 0.
            [ball.position, ball.velocity, ball.spin].iter().for_each(|v| print.vector(v + ZERO));
            print.word(ball.state as u64);
        }
        print.0
    }
}

fn checked_position(position: impl Into<Vec3>) -> Result<Vec3> {
    let position = position.into();
    check_components("position", position, MAX_COORDINATE, "m").map(|()| position)
}
