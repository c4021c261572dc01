//! A world's time, in ticks and in frames.

use crate::base::math::max;
use crate::dynamics::Interval;

/// Frames that add up to a tick but for this share of one make that tick.
const ROUNDING: f64 = 1.0e-9;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock {
    pub ticks: u64,
    pub time: f64,
    /// Times are reckoned from this tick and its time, so that rounding does not build up.
    pub origin: (u64, f64),
    /// The frames' time that has not been played, in ticks.
    pub pending: f64,
    /// The start of the last tick.
    pub last_start: f64,
    /// The share of the last tick at which poses are shown.
    pub shown: f64,
}

impl Clock {
    #[inline(always)]
    pub fn tick(&mut self, tick_hz: f64) -> Interval {
        let end = self.origin.1 + (self.ticks + 1 - self.origin.0) as f64 / tick_hz;
        self.pass(1.0 / tick_hz, end)
    }

    /// A tick of another length.
    pub fn tick_by(&mut self, length: f64) -> Interval {
        let interval = self.pass(length, self.time + length);
        self.restart_reckoning();
        interval
    }

    #[inline(always)]
    fn pass(&mut self, length: f64, end: f64) -> Interval {
        (self.last_start, self.time, self.shown) = (self.time, end, 1.0);
        self.ticks += 1;
        Interval { start: self.last_start, length, from: 0.0, is_last: true }
    }

    pub fn restart_reckoning(&mut self) {
        self.origin = (self.ticks, self.time);
    }

    /// Adds a frame, and gives the ticks that are now due.
    #[inline]
    pub fn frame(&mut self, seconds: f64, tick_hz: f64) -> u64 {
        let pending = self.pending + seconds * tick_hz;
        let due = (pending + ROUNDING) as u64;
        self.pending = max(pending - due as f64, 0.0);
        due
    }

    pub fn shown_time(&self) -> f64 {
        self.time - (self.time - self.last_start) * (1.0 - self.shown)
    }
}
