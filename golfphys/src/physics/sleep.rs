//! The one rule by which things that the solver moves come to rest.
//!
//! A body is *still* while it is slow, or stays in place while it jitters or spins. An island sleeps once all of it has
//! been still for `SLEEP_TIME` and has stopped, or for `LONGEST_SLEEP_TIME` if it creeps, jitters or spins on.
//! It stays awake if its kinetic energy has grown meanwhile: a ball that topples off another starts slowly.

use crate::base::constants::{LONGEST_SLEEP_TIME, SLEEP_SPEED, SLEEP_TIME};
use crate::base::math::Vec3;

/// One body's part in its island's sleep.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SleepTimer {
    /// For how long the body has been still, in s.
    pub elapsed: f64,
    /// Its speed in m/s, and its position, when that began.
    pub first_speed: f64,
    pub first_position: Vec3,
}

impl SleepTimer {
    /// For a body that has this `speed` and `position` after a further `duration`.
    #[inline]
    pub fn update(&mut self, speed: f64, position: Vec3, duration: f64) {
        if self.elapsed == 0.0 {
            (self.first_speed, self.first_position) = (speed, position);
        }
        let is_still = speed < SLEEP_SPEED || self.is_in_place(position);
        self.elapsed = if is_still { self.elapsed + duration } else { 0.0 };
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

    pub fn has_run_out(&self, has_stopped: bool) -> bool {
        self.elapsed >= if has_stopped { SLEEP_TIME } else { LONGEST_SLEEP_TIME }
    }
}
