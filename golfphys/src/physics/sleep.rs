//! The one rule by which things that the solver moves come to rest.
//!
//! A body is *still* while it is slow, or stays in place while it jitters or spins with nothing to brake it.
//! An island sleeps once all of it has been still for `SLEEP_TIME` and has stopped, or else for
//! `LONGEST_SLEEP_TIME`. It stays awake if its kinetic energy is growing: a ball that topples off another
//! starts slowly.

use crate::base::constants::{
    JITTER_SPEED, LONGEST_SLEEP_TIME, SLEEP_SPEED, SLEEP_TIME, STEADY_ENERGY_SHARE,
};
use crate::base::math::{Vec3, max};

/// One body's part in its island's sleep.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SleepTimer {
    /// For how long the body has been still, in s.
    pub elapsed: f64,
    /// Its highest speed in the second quarter of `SLEEP_TIME`, in m/s. At the start it may be slowing down
    /// only to turn back, and a single sample could keep falling at the low point of a jitter.
    pub reference_speed: f64,
    /// Where it was at the start.
    pub first_position: Vec3,
}

impl SleepTimer {
    /// For a body that has been asleep at `position`.
    pub fn run_out_at(position: Vec3) -> Self {
        Self { elapsed: LONGEST_SLEEP_TIME, reference_speed: 0.0, first_position: position }
    }

    /// For a body that has this `speed` and `position` after a further `duration`.
    #[inline]
    pub fn update(&mut self, speed: f64, position: Vec3, duration: f64) {
        if self.elapsed == 0.0 {
            self.first_position = position;
        }
        if self.elapsed <= 0.25 * SLEEP_TIME {
            self.reference_speed = speed;
        } else if self.elapsed <= 0.5 * SLEEP_TIME {
            self.reference_speed = max(self.reference_speed, speed);
        }
        let is_unbraked = speed * speed
            >= (1.0 - STEADY_ENERGY_SHARE) * self.reference_speed * self.reference_speed;
        let is_still = speed < SLEEP_SPEED
            || ((speed < JITTER_SPEED || is_unbraked) && self.is_in_place(position));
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
