//! A world's time, in ticks and in frames.

use crate::base::math::{max, min};
use crate::dynamics::Tick;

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
    /// The time at which this many ticks have been played.
    #[inline(always)]
    pub fn time_after(&self, ticks: u64, tick_hz: f64) -> f64 {
        self.origin.1 + (ticks - self.origin.0).cast_signed() as f64 / tick_hz
    }

    #[inline(always)]
    pub fn tick(&mut self, tick_hz: f64) -> Tick {
        self.pass(self.time_after(self.ticks + 1, tick_hz))
    }

    /// A tick of another length.
    pub fn tick_by(&mut self, length: f64) -> Tick {
        let tick = self.pass(self.time + length);
        self.restart_reckoning();
        tick
    }

    #[inline(always)]
    fn pass(&mut self, end: f64) -> Tick {
        (self.last_start, self.time, self.shown) = (self.time, end, 1.0);
        self.ticks += 1;
        Tick { start: self.last_start, end }
    }

    /// Passes the ticks that end by `until`, up to the one numbered `last`.
    #[inline]
    pub fn skip(&mut self, until: f64, last: u64, tick_hz: f64) {
        let mut ticks =
            self.ticks + min((until - self.time) * tick_hz, (last - self.ticks) as f64) as u64;
        while ticks > self.ticks && self.time_after(ticks, tick_hz) > until {
            ticks -= 1;
        }
        if ticks > self.ticks {
            (self.ticks, self.time) = (ticks - 1, self.time_after(ticks - 1, tick_hz));
            self.tick(tick_hz);
        }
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
