//! Plays a workload in any engine: once to check it, and then against the clock.

use std::time::Instant;

use cpu_time::ThreadTime;
use golfphys::Vec3;

use crate::{Play, RADIUS, Workload};

/// A physics engine that holds a workload's ground.
pub trait Engine {
    /// Whether it is another's, and so is held to looser checks.
    const IS_PEER: bool;
    /// Puts the workload's balls at their starts.
    fn reset(&mut self, workload: &Workload);
    /// Plays one tick.
    fn step(&mut self);
    /// The centre of the ball with this number in the workload, in m.
    fn position(&self, ball: usize) -> Vec3;
    /// Whether every ball is at rest.
    fn is_settled(&self) -> bool;
}

/// The seconds of this thread's processor time that `work` takes, and what it gives. It keeps
/// its name in a profile, where `benches/count` counts nothing else.
#[inline(never)]
pub fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = ThreadTime::now();
    let result = work();
    (start.elapsed().as_secs_f64(), result)
}

/// What one of many ticks or putts costs, in s.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    /// On average.
    pub mean: f64,
    /// The dearest of them.
    pub worst: f64,
}

/// Keeps an engine's best times over rounds of one workload.
pub struct Stopwatch<'a, E> {
    engine: E,
    workload: &'a Workload,
    /// How far the balls got, on average, in m.
    pub distance: f64,
    best_total: f64,
    best_by_tick: Vec<f64>,
}

impl<'a, E: Engine> Stopwatch<'a, E> {
    /// Plays the workload once, and panics if a ball sinks or ends in the wrong place.
    pub fn new(mut engine: E, workload: &'a Workload) -> Self {
        let deepest = if E::IS_PEER { RADIUS } else { 2.0e-4 };
        let until_rest = workload.play == Play::WholeShot;
        engine.reset(workload);
        let (mut ticks, mut ends) = (0, Vec::new());
        while ticks < workload.most_ticks() && !(until_rest && engine.is_settled()) {
            engine.step();
            ticks += 1;
            ends = (0..workload.starts.len()).map(|ball| engine.position(ball)).collect();
            for &centre in &ends {
                let depth = -workload.ground.clearance(centre);
                assert!(depth < deepest, "a ball sank by {depth} m at {centre:?}");
            }
        }
        assert!(!until_rest || engine.is_settled(), "the ball never rests");
        workload.check(&ends, E::IS_PEER);
        let (distance, best_by_tick) = (workload.distance(&ends), vec![f64::INFINITY; ticks]);
        Self { engine, workload, distance, best_total: f64::INFINITY, best_by_tick }
    }

    /// How many ticks a round has.
    pub fn ticks(&self) -> usize {
        self.best_by_tick.len()
    }

    /// Times the workload as a whole.
    pub fn time_whole(&mut self) {
        self.engine.reset(self.workload);
        let (seconds, ()) = timed(|| (0..self.ticks()).for_each(|_| self.engine.step()));
        self.best_total = self.best_total.min(seconds);
    }

    /// Times each tick on its own. Reading the clock so often would spoil the mean.
    fn time_each_tick(&mut self) {
        self.engine.reset(self.workload);
        for best in &mut self.best_by_tick {
            let start = Instant::now();
            self.engine.step();
            *best = best.min(start.elapsed().as_secs_f64());
        }
    }

    /// Times both ways, again and again for 20 ms, so that short work is not all cold caches.
    pub fn round(&mut self) {
        let start = ThreadTime::now();
        while start.elapsed().as_secs_f64() < 0.02 {
            self.time_each_tick();
            self.time_whole();
        }
    }

    /// Of a tick with all its balls. The mean is that of the best round. For the worst, each tick
    /// counts with its best time over the rounds, which leaves out the system's interruptions.
    pub fn cost(&self) -> Cost {
        let worst = self.best_by_tick.iter().copied().fold(0.0, f64::max);
        Cost { mean: self.best_total / self.ticks() as f64, worst }
    }
}
