//! The rule by which things that the solver moves come to rest.

use crate::base::constants::{JITTER_SPEED, JITTER_TIME, SLEEP_SPEED, SLEEP_TIME};
use crate::base::math::Vec3;

/// One body's part in its island's sleep. An island sleeps when all its timers have run out, unless
/// it has gained kinetic energy since they started: a ball that topples off another starts slowly.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SleepTimer {
    /// For how long the body has been still, in s.
    pub elapsed: f64,
    /// Its speed in m/s, and its position, when that began.
    pub first_speed: f64,
    pub first_position: Vec3,
}

impl SleepTimer {
    /// For a body that has this `speed` and `position` after a further `duration`. One that only
    /// jitters in place is still too, but its time counts for less.
    #[inline]
    pub fn update(&mut self, speed: f64, position: Vec3, duration: f64) {
        if self.elapsed == 0.0 {
            (self.first_speed, self.first_position) = (speed, position);
        }
        if speed < SLEEP_SPEED {
            self.elapsed += duration;
        } else if speed < JITTER_SPEED && self.is_in_place(position) {
            self.elapsed += duration * (SLEEP_TIME / JITTER_TIME);
        } else {
            self.elapsed = 0.0;
        }
    }

    /// For a ball that has followed an arc to `position`.
    #[inline(always)]
    pub fn stop_unless_in_place(&mut self, position: Vec3) {
        if self.elapsed > 0.0 && !self.is_in_place(position) {
            self.elapsed = 0.0;
        }
    }

    fn is_in_place(&self, position: Vec3) -> bool {
        (position - self.first_position).norm() <= SLEEP_SPEED * SLEEP_TIME
    }

    pub fn has_run_out(&self) -> bool {
        self.elapsed >= SLEEP_TIME
    }
}
