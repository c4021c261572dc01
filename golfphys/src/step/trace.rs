//! The record of one ball's last tick.

use crate::ball::MotionState;
use crate::event::Event;
use crate::geometry::Path;
use crate::math::{Quat, Vec3, spun};
use crate::response::Twist;

/// A stretch of a tick over which the ball's contacts stayed the same.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leg {
    /// The seconds into the tick at which it starts.
    pub from: f64,
    pub path: Path,
    pub spin: Vec3,
    pub orientation: Quat,
    pub end: Twist,
    pub state: MotionState,
}

impl Leg {
    /// The position, motion and orientation at `elapsed` seconds into the tick.
    pub fn at(&self, elapsed: f64) -> (Vec3, Twist, Quat) {
        let time = (elapsed - self.from).clamp(0.0, self.path.duration);
        let start = Twist { velocity: self.path.velocity, spin: self.spin };
        let twist = start + (self.end - start) * (time / self.path.duration);
        let orientation = spun(self.orientation, (start.spin + twist.spin) * (0.5 * time));
        (self.path.position_at(time), twist, orientation)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Trace {
    pub legs: Vec<Leg>,
    pub events: Vec<Event>,
}

impl Trace {
    #[inline(always)]
    pub fn clear(&mut self) {
        self.legs.clear();
        self.events.clear();
    }

    /// The leg that is under way at `elapsed` seconds into the tick.
    pub fn leg_at(&self, elapsed: f64) -> Option<&Leg> {
        let begun = self.legs.partition_point(|leg| leg.from <= elapsed);
        self.legs.get(begun.saturating_sub(1))
    }
}
