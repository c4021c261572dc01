//! Plays a workload in any engine: once to check it, and then against the clock.

use std::hint::black_box;
use std::time::Instant;

use cpu_time::ThreadTime;
use golfphys::{Pose, Quat, Vec3};

use crate::{Play, Workload};

/// A game at 60 frames a second plays two ticks in each.
const TICKS_PER_FRAME: usize = 2;

/// A physics engine that holds a workload's ground.
pub trait Engine {
    /// Whether it is another's, and so is held to looser checks.
    const IS_PEER: bool;
    /// Puts the workload's balls at their starts.
    fn reset(&mut self, workload: &Workload);
    /// Does what the game does before the frame with this number. It is timed.
    fn begin_frame(&mut self, _workload: &Workload, _frame: usize) {}
    /// Plays one tick.
    fn step(&mut self);
    /// The centre of the ball with this number in the workload, in m.
    fn position(&self, ball: usize) -> Vec3;
    /// Where a game would draw that ball.
    fn pose(&self, ball: usize) -> Pose;
    /// Whether every ball is at rest.
    fn is_settled(&self) -> bool;
}

/// A peer's position, and its rotation as X, Y, Z and W.
pub fn pose_from_f32(position: [f32; 3], rotation: [f32; 4]) -> Pose {
    let mut pose = Pose::at(position.map(f64::from));
    pose.orientation = Quat::new_unchecked(rotation.map(f64::from).into());
    pose
}

/// Plays a tick as a game does. Poses are read after each frame, so that an engine which evaluates
/// them lazily pays for that.
fn play_tick(engine: &mut impl Engine, workload: &Workload, tick: usize) {
    if tick.is_multiple_of(TICKS_PER_FRAME) {
        engine.begin_frame(workload, tick / TICKS_PER_FRAME);
    }
    engine.step();
    if (tick + 1).is_multiple_of(TICKS_PER_FRAME) {
        for ball in 0..workload.starts.len() {
            black_box(engine.pose(ball));
        }
    }
}

/// Times each tick on its own, and keeps the best time of each.
fn time_each_tick(engine: &mut impl Engine, workload: &Workload, best_by_tick: &mut [f64]) {
    engine.reset(workload);
    for (tick, best) in best_by_tick.iter_mut().enumerate() {
        let start = Instant::now();
        play_tick(engine, workload, tick);
        *best = best.min(start.elapsed().as_secs_f64());
    }
}

fn worst(seconds: &[f64]) -> f64 {
    seconds.iter().copied().fold(0.0, f64::max)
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
        let until_rest = workload.play == Play::WholeShot;
        engine.reset(workload);
        let (mut ticks, mut ends) = (0, Vec::new());
        while ticks < workload.most_ticks() && !(until_rest && ticks > 0 && engine.is_settled()) {
            play_tick(&mut engine, workload, ticks);
            ticks += 1;
            ends = (0..workload.starts.len()).map(|ball| engine.position(ball)).collect();
            ends.iter().for_each(|&centre| workload.check_depth(centre, E::IS_PEER));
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
        let ticks = 0..self.ticks();
        let (seconds, ()) =
            timed(|| ticks.for_each(|tick| play_tick(&mut self.engine, self.workload, tick)));
        self.best_total = self.best_total.min(seconds);
    }

    /// Times each tick and then the whole, since reading the clock in each tick would spoil the
    /// mean. It repeats both for 20 ms, so that short work is not all cold caches.
    pub fn round(&mut self) {
        let start = ThreadTime::now();
        while start.elapsed().as_secs_f64() < 0.02 {
            time_each_tick(&mut self.engine, self.workload, &mut self.best_by_tick);
            self.time_whole();
        }
    }

    /// Of a tick with all its balls. The mean is that of the best round. For the worst, each tick
    /// counts with its best time over the rounds, which leaves out the system's interruptions.
    pub fn cost(&self) -> Cost {
        Cost { mean: self.best_total / self.ticks() as f64, worst: worst(&self.best_by_tick) }
    }

    /// Of a tick in the first play on a newly built course, which pays for all that the engine
    /// builds on demand. Each tick counts with its best time in three such plays.
    pub fn first_play_cost(&self, new_engine: impl Fn(&Workload) -> E) -> Cost {
        let mut best_by_tick = vec![f64::INFINITY; self.ticks()];
        for _ in 0..3 {
            time_each_tick(&mut new_engine(self.workload), self.workload, &mut best_by_tick);
        }
        let mean = best_by_tick.iter().sum::<f64>() / self.ticks() as f64;
        Cost { mean, worst: worst(&best_by_tick) }
    }
}
