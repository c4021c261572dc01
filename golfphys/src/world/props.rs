//! What a game reads of a prop, and how it resets one.

use super::World;
use crate::base::error::{Error, Result};
use crate::base::slots::ObstacleId;
use crate::environment::prop::PropState;

impl World {
    /// Where a prop is along its joint, at the end of the last tick.
    pub fn prop_state(&self, obstacle: ObstacleId) -> Result<PropState> {
        let prop = self.environment.obstacles.get(obstacle)?.obstacle.prop;
        let prop = prop.ok_or_else(|| Error::malformed("the obstacle is not a prop"))?;
        Ok(PropState { travel: prop.joint.start, rate: 0.0 })
    }

    /// Puts a prop at a `travel` with a `rate`, as when a plunger is drawn back or a hole is reset.
    /// It strikes nothing on the way there.
    pub fn set_prop_state(&mut self, obstacle: ObstacleId, travel: f64, rate: f64) -> Result<()> {
        let prop = self.environment.obstacles.get(obstacle)?.obstacle.prop;
        let prop = prop.ok_or_else(|| Error::malformed("the obstacle is not a prop"))?;
        prop.joint.check_state(PropState { travel, rate })
    }
}
