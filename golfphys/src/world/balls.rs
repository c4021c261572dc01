//! What a game does with a ball, and reads from it.

use super::World;
use crate::base::error::{Result, check_components, check_length, check_range};
use crate::base::hash::Fingerprint;
use crate::base::math::{Vec3, ZERO};
use crate::base::pose::Pose;
use crate::base::slots::{BallId, Id};
use crate::dynamics::{Body, Mover};
use crate::limits::{MAX_COORDINATE, MAX_SPEED, MAX_SPIN};
use crate::physics::ball::{Ball, BallProperties, Model};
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
        let id = self.ball_set.add(&self.environment, |id| Body::new(id, properties, position))?;
        self.find_lie(id);
        self.make_home(id);
        Ok(id)
    }

    /// Removes a ball. Its events that are waiting stay.
    pub fn remove_ball(&mut self, ball: BallId) -> Result<()> {
        self.ball_set.remove(ball)
    }

    /// Changes a ball: its size, its bounce, or what it passes through.
    pub fn set_ball_properties(&mut self, ball: BallId, properties: BallProperties) -> Result<()> {
        properties.check()?;
        let mover = &mut self.ball_set.balls.get_mut(ball)?.mover;
        let old = core::mem::replace(&mut mover.body.properties, properties);
        if old != properties {
            mover.body.set_velocity(mover.body.twist);
            mover.body.passing |= (old.radius, old.ghost, old.group, old.ignores)
                != (properties.radius, properties.ghost, properties.group, properties.ignores);
            mover.forget();
            if mover.body.holed_at.is_none() {
                self.ball_set.wake(ball.index());
            }
            self.ball_set.reset_proxy(ball.index(), &self.environment.settings);
        }
        Ok(())
    }

    /// Every ball, in the order in which they were added unless some were removed.
    pub fn balls(&self) -> impl Iterator<Item = BallId> {
        self.ball_set.balls.iter().map(|(id, _)| id)
    }

    /// Strikes a ball where it is, whatever its motion was. The classic model drops the spin.
    pub fn strike(&mut self, ball: BallId, stroke: impl Into<Stroke>) -> Result<()> {
        let mover = &mut self.ball_set.balls.get_mut(ball)?.mover;
        mover.strike(&self.environment, &mut self.contacts, self.clock.time, &stroke.into())?;
        self.ball_set.wake(ball.index());
        Ok(())
    }

    /// Puts a ball at `position`, not moving, as for a drop or the next tee.
    pub fn place(&mut self, ball: BallId, position: impl Into<Vec3>) -> Result<()> {
        self.move_ball(ball, position.into(), Twist::STILL)?.penalised = false;
        self.make_home(ball);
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
        self.move_ball(ball, position.into(), Twist { velocity, spin }).map(|_| ())
    }

    fn move_ball(&mut self, ball: BallId, position: Vec3, twist: Twist) -> Result<&mut Body> {
        let position = checked_position(position)?;
        let mover = &mut self.ball_set.balls.get_mut(ball)?.mover;
        (mover.body.position, mover.body.passing) = (position, true);
        mover.body.restart(twist);
        mover.trace.segments.clear();
        self.find_lie(ball);
        self.ball_set.wake(ball.index());
        self.ball_set.note_passing(ball.index());
        Ok(&mut self.ball_set.balls[ball.index()].mover.body)
    }

    fn find_lie(&mut self, ball: BallId) {
        let mover = &mut self.ball_set.balls[ball.index()].mover;
        mover.look_around(&self.environment, &mut self.contacts, self.clock.time);
        mover.body.lie = self.contacts.lie().map(|touch| touch.surface);
    }

    /// For a ball whose lie has just been found.
    fn make_home(&mut self, ball: BallId) {
        let mover = &mut self.ball_set.balls[ball.index()].mover;
        mover.make_home(&self.environment, self.contacts.lie(), self.clock.time);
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
        self.ball_set.balls.get_mut(ball)?.mover.body.restart(twist);
        self.ball_set.wake(ball.index());
        Ok(())
    }

    /// Where a ball goes back to from water or out of bounds: where it was last struck or placed.
    /// If that was on an obstacle, the place moves with it.
    pub fn put_back_place(&self, ball: BallId) -> Result<Vec3> {
        Ok(self.ball_set.balls.get(ball)?.mover.body.home_at(&self.environment, self.time()))
    }

    /// Changes where a ball is put back to, until it is next struck or placed: a checkpoint or a
    /// drop zone. The ball is put at rest there, so give the centre of a ball that lies on the ground.
    pub fn set_put_back_place(&mut self, ball: BallId, position: impl Into<Vec3>) -> Result<()> {
        let position = checked_position(position)?;
        let (time, body) = (self.time(), &mut self.ball_set.balls.get_mut(ball)?.mover.body);
        let mut there = Mover::new(Body::new(ball, body.properties, position), &self.environment);
        there.look_around(&self.environment, &mut self.contacts, time);
        there.make_home(&self.environment, self.contacts.lie(), time);
        (body.home, body.home_anchor) = (position, there.body.home_anchor);
        Ok(())
    }

    /// A ball as it is now, at the end of the last tick.
    pub fn ball(&self, ball: BallId) -> Result<Ball> {
        Ok(self.ball_set.balls.get(ball)?.mover.ball())
    }

    /// A ball as it was at a `time` within the last tick, on its true path. Other times give that
    /// tick's start or end.
    pub fn ball_at(&self, ball: BallId, time: f64) -> Result<Ball> {
        check_range("time", time, f64::MIN..=f64::MAX, "s")?;
        let entry = self.ball_set.balls.get(ball)?;
        let traced = entry.traced == self.clock.ticks && time < self.clock.time;
        Ok(if traced {
            entry.mover.ball_at(time - self.clock.last_start)
        } else {
            entry.mover.ball()
        })
    }

    /// Where to draw a ball. After [`advance`](Self::advance) this is one tick behind the frames'
    /// time, so that it moves smoothly at any frame rate.
    pub fn pose(&self, ball: BallId) -> Result<Pose> {
        let Ball { position, orientation, .. } = self.ball_at(ball, self.clock.shown_time())?;
        Ok(Pose { position, orientation })
    }

    /// A hash of every ball's position, velocity, spin and state. Peers compare it to see that
    /// they are in step. [`world_hash`](Self::world_hash) covers the rest too.
    pub fn state_hash(&self) -> u64 {
        Self::state_hash_of(self.ball_set.balls.iter().map(|(_, entry)| entry.mover.ball()))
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
