//! The rule by which things that the solver moves come to rest.

use crate::base::constants::{SLEEP_SPEED, SLEEP_TIME};

/// One body's part in its island's sleep. An island sleeps when all its timers have run out, unless
/// it has gained kinetic energy since they started: a ball that topples off another starts slowly.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SleepTimer {
    /// For how long the body has been slower than `SLEEP_SPEED`, in s.
    pub elapsed: f64,
    /// Its speed when that began, in m/s.
    pub first_speed: f64,
}

impl SleepTimer {
    /// For a body that has this `speed` after a further `duration`.
    pub fn update(&mut self, speed: f64, duration: f64) {
        if self.elapsed == 0.0 {
            self.first_speed = speed;
        }
        self.elapsed = if speed < SLEEP_SPEED { self.elapsed + duration } else { 0.0 };
    }

    pub fn has_run_out(&self) -> bool {
        self.elapsed >= SLEEP_TIME
    }
}
