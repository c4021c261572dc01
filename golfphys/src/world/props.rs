//! What a game reads of a prop, and how it sets one.

use super::World;
use crate::base::constants::SLEEP_SPEED;
use crate::base::error::{Error, Result, check_length};
use crate::base::math::{Vec3, ZERO, rotation_between};
use crate::base::pose::Pose;
use crate::base::slots::{Id, ObstacleId};
use crate::environment::mechanism::Mechanism;
use crate::environment::mirror::Mirror;
use crate::environment::prop::{PropImpulse, PropState};
use crate::environment::prop_body::{PropBody, PropKind};
use crate::limits::{MAX_ANGULAR_VELOCITY, MAX_SPEED};
use crate::physics::sleep::SleepTimer;

impl World {
    /// Where a prop is along its joint, at the end of the last tick.
    pub fn prop_state(&self, obstacle: ObstacleId) -> Result<PropState> {
        jointed(&mut self.prop(obstacle)?).map(|it| it.state)
    }

    /// Puts a prop at a `travel` with a `rate`, as when a plunger is drawn back or a hole is reset.
    /// It strikes nothing on the way there.
    pub fn set_prop_state(&mut self, obstacle: ObstacleId, travel: f64, rate: f64) -> Result<()> {
        let (state, mut prop) = (PropState { travel, rate }, self.prop(obstacle)?);
        let mechanism = jointed(&mut prop)?;
        mechanism.joint.check_state(state)?;
        if core::mem::replace(&mut mechanism.state, state) != state {
            prop.sleep = SleepTimer::default();
            self.replace_prop(obstacle, prop);
        }
        Ok(())
    }

    /// Gives a [mirrored](crate::Prop::mirrored) prop the pose and the velocities that its body has in
    /// the game's own physics engine. `velocity` is that of the centre of mass.
    ///
    /// In each step of that engine, call this, then [`advance`](Self::advance), then give the body what
    /// [`take_prop_impulse`](Self::take_prop_impulse) returns, and then let the engine step.
    ///
    /// ```
    /// use golfphys::{Course, Obstacle, Pose, Prop, Shape, Surface, Vec3, World};
    ///
    /// let mut world = World::new(Course::builder().ground(Surface::FELT).build()?);
    /// let (mut pose, mut velocity) = (Pose::at([0.5, 0.03, 0.0]), Vec3::zeros());
    /// let mut pin = Obstacle::new(Shape::cuboid([0.02, 0.03, 0.02], Surface::WALL)?, pose);
    /// pin.prop = Some(Prop::mirrored(0.1));
    /// let (pin, ball) = (world.add_obstacle(pin)?, world.add_ball([0.0, 0.021335, 0.0])?);
    /// world.strike(ball, [2.0, 0.0, 0.0])?;
    /// for _ in 0..60 {
    ///     world.sync_prop(pin, pose, velocity, Vec3::zeros())?;
    ///     world.advance(1.0 / 60.0)?;
    ///     // This stands in for the game's engine.
    ///     velocity.x += world.take_prop_impulse(pin)?.linear.x / 0.1;
    ///     pose.position += velocity / 60.0;
    /// }
    /// assert!(pose.position.x > 0.7);
    /// # Ok::<(), golfphys::Error>(())
    /// ```
    pub fn sync_prop(
        &mut self,
        obstacle: ObstacleId,
        pose: Pose,
        velocity: impl Into<Vec3>,
        angular_velocity: impl Into<Vec3>,
    ) -> Result<()> {
        let mut prop = self.prop(obstacle)?;
        let mirror = mirrored(&mut prop)?;
        let last = core::mem::replace(&mut mirror.pose, pose.checked()?);
        (mirror.velocity, mirror.spin) = (velocity.into(), angular_velocity.into());
        check_length("velocity", mirror.velocity, MAX_SPEED, "m/s")?;
        check_length("angular_velocity", mirror.spin, MAX_ANGULAR_VELOCITY, "rad/s")?;
        // The pose is for the end of the last frame, and the last tick may have ended before that.
        mirror.advance(-self.clock.pending / self.settings().tick_hz);
        let moved = (mirror.pose.position - last.position).norm()
            + rotation_between(last.orientation, mirror.pose.orientation).norm() * mirror.lever;
        // The game's body may never be quite still, and its noise would keep the balls on it awake.
        if mirror.top_speed() < SLEEP_SPEED {
            (mirror.velocity, mirror.spin) = (ZERO, ZERO);
            if moved < self.environment.derived.seam_tolerance {
                mirror.pose = last;
                if prop.asleep {
                    return Ok(());
                }
            }
        }
        self.replace_prop(obstacle, prop);
        Ok(())
    }

    /// Takes all that balls have given a [mirrored](crate::Prop::mirrored) prop since the last call:
    /// their impacts, and the weight of those that roll or rest on it.
    pub fn take_prop_impulse(&mut self, obstacle: ObstacleId) -> Result<PropImpulse> {
        let mut prop = self.prop(obstacle)?;
        prop.catch_up(self.time());
        let impulse = core::mem::take(&mut mirrored(&mut prop)?.impulse);
        if impulse != PropImpulse::default() {
            self.change_environment().obstacles[obstacle.index()].prop = Some(prop);
        }
        Ok(impulse)
    }

    fn prop(&self, obstacle: ObstacleId) -> Result<PropBody> {
        let prop = self.environment.obstacles.get(obstacle)?.prop;
        prop.ok_or_else(|| Error::malformed("the obstacle is not a prop"))
    }

    /// Wakes a prop in a new state, with the balls that sleep where it was. Its island takes in those
    /// that are where it is.
    fn replace_prop(&mut self, obstacle: ObstacleId, mut prop: PropBody) {
        let (slot, now) = (obstacle.index(), self.time());
        let here = self.environment.obstacles[slot].swept_bounds(now, now);
        self.simulation.interrupt_in(here, &mut self.environment, now, |ball| ball.is_asleep());
        self.simulation.wake_prop(slot, &mut self.environment, now);
        prop.wake(now);
        // It is never drawn where it was.
        self.change_environment().set_prop(slot, prop, now);
    }
}

fn jointed(prop: &mut PropBody) -> Result<&mut Mechanism> {
    match &mut prop.kind {
        PropKind::Jointed(mechanism) => Ok(mechanism),
        PropKind::Mirrored(_) => {
            Err(Error::malformed("a mirrored prop has no joint; use sync_prop"))
        }
    }
}

fn mirrored(prop: &mut PropBody) -> Result<&mut Mirror> {
    match &mut prop.kind {
        PropKind::Mirrored(mirror) => Ok(mirror),
        PropKind::Jointed(_) => {
            Err(Error::malformed("the prop has a joint, so it mirrors no body"))
        }
    }
}
