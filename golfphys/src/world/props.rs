//! What a game reads of a prop, and how it resets one.

use super::World;
use crate::base::error::{Error, Result};
use crate::base::slots::{Id, ObstacleId};
use crate::environment::prop::{PropBody, PropState};

impl World {
    /// Where a prop is along its joint, at the end of the last tick.
    pub fn prop_state(&self, obstacle: ObstacleId) -> Result<PropState> {
        self.prop(obstacle).map(|prop| prop.state)
    }

    /// Puts a prop at a `travel` with a `rate`, as when a plunger is drawn back or a hole is reset.
    /// It strikes nothing on the way there.
    pub fn set_prop_state(&mut self, obstacle: ObstacleId, travel: f64, rate: f64) -> Result<()> {
        let (state, prop, now) = (PropState { travel, rate }, *self.prop(obstacle)?, self.time());
        prop.mechanism.joint.check_state(state)?;
        if state == prop.state {
            return Ok(());
        }
        self.wake_near_obstacle(obstacle)?;
        self.simulation.wake_prop(obstacle.index(), &mut self.environment, now);
        let prop = PropBody { state, ..PropBody::new(prop.mechanism, now) };
        let placed = &mut self.change_environment().obstacles[obstacle.index()];
        // It is never drawn where it was.
        placed.trajectory.record(now, prop.frame(), now);
        placed.prop = Some(prop);
        self.wake_near_obstacle(obstacle)
    }

    fn prop(&self, obstacle: ObstacleId) -> Result<&PropBody> {
        let prop = self.environment.obstacles.get(obstacle)?.prop.as_ref();
        prop.ok_or_else(|| Error::malformed("the obstacle is not a prop"))
    }
}
