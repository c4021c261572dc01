//! A straight path, as a ray or a cast sphere follows.

use super::{Bounds, Depth, HalfSpace, Track};
use crate::base::math::Vec3;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    pub start: Vec3,
    pub velocity: Vec3,
    pub duration: f64,
}

impl Line {
    #[inline(always)]
    pub fn position_at(&self, time: f64) -> Vec3 {
        self.start + self.velocity * time
    }

    /// The part from `from` to `to`, which starts at its own time 0.
    pub fn between(&self, from: f64, to: f64) -> Self {
        Self { start: self.position_at(from), duration: to - from, ..*self }
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::at(self.start).with(self.position_at(self.duration))
    }
}

impl Track for Line {
    #[inline(always)]
    fn duration(&self) -> f64 {
        self.duration
    }

    #[inline(always)]
    fn at(&self, time: f64) -> [Vec3; 2] {
        [self.position_at(time), self.velocity]
    }

    #[inline(always)]
    fn least_acceleration(&self, _: Vec3) -> f64 {
        0.0
    }

    #[inline(always)]
    fn depth_in(&self, inside: &HalfSpace) -> Depth {
        let terms =
            [inside.depth(self.start), self.velocity.dot(&inside.normal), 0.0, 0.0, 0.0, 0.0];
        Depth { terms, duration: self.duration }
    }

    fn top_speed(&self) -> f64 {
        self.velocity.norm()
    }
}
