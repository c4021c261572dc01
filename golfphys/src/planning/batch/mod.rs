//! Many independent strokes at once, on several threads.

#[cfg(feature = "threads")]
mod pool;

use core::borrow::Borrow;
use core::ops::Range;

use crate::base::error::{Result, check_count};
use crate::base::math::Vec3;
use crate::base::platform::Vec;
use crate::base::slots::BallId;
use crate::limits::MAX_THREADS;
use crate::physics::air::Air;
use crate::physics::ball::BallProperties;
use crate::physics::flight::{Flight, Shot};
use crate::physics::launch::Stroke;
use crate::physics::surface::SurfaceProperties;
use crate::planning::predict::{Prediction, PredictionSettings};
use crate::world::{Queue, World};

/// The flights that a thread takes at a time: enough to fill its lanes with flights of like length.
const FLIGHTS_IN_A_SHARE: usize = 1_024;
/// The strokes that share one copy of a world.
const STROKES_IN_A_SHARE: usize = 8;

/// Plays many independent strokes, and searches among them for an aim.
///
/// Each result has the same bits as that stroke gives alone, for any number of threads. So a batch
/// can be cut into slices or index ranges, and those can be run on different machines.
///
/// A batch owns its threads, and ends them when it is dropped. The default one has none, and works
/// on the caller's thread. So does every batch without the cargo feature `threads`.
///
/// ```
/// use golfphys::{Batch, Club, Course, PredictionSettings, Surface, World};
///
/// let mut world = World::new(Course::builder().ground(Surface::FAIRWAY).build()?);
/// let ball = world.add_ball([0.0, 0.03, 0.0])?;
/// let swings: Vec<_> = Club::ALL.iter().map(|club| club.full_swing()).collect();
/// let settings = PredictionSettings::default();
/// let shots = Batch::new(0)?.predict(&world, ball, &swings, &settings);
/// assert_eq!(shots[3], world.predict(ball, swings[3], &settings));
/// # Ok::<(), golfphys::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Batch {
    #[cfg(feature = "threads")]
    pool: Option<pool::Pool>,
}

impl Batch {
    /// A batch with this many threads; 0 means one for each core. Asked for one, it starts none.
    ///
    /// Where the system has no threads to give, as in a browser, it works on the caller's.
    pub fn new(threads: usize) -> Result<Self> {
        check_count("threads", threads, MAX_THREADS)?;
        Ok(Self {
            #[cfg(feature = "threads")]
            pool: pool::Pool::start(threads),
        })
    }

    /// How many threads share the work.
    pub fn threads(&self) -> usize {
        #[cfg(feature = "threads")]
        if let Some(pool::Pool { threads: pool, .. }) = &self.pool {
            return pool.current_num_threads();
        }
        1
    }

    /// Runs a job of your own for each index, and gives the results in order. It serves strokes that
    /// each need another world, or whose results should be boiled down as they come.
    pub fn map<T: Send>(&self, indices: Range<usize>, job: impl Fn(usize) -> T + Sync) -> Vec<T> {
        #[cfg(feature = "threads")]
        if let Some(pool::Pool { threads: pool, .. }) =
            self.pool.as_ref().filter(|_| indices.len() > 1)
        {
            use rayon::prelude::*;
            // Strokes differ much in length, so no thread is given a long run of them.
            let run = (indices.len() / (64 * self.threads())).max(1);
            return pool.install(|| indices.into_par_iter().with_max_len(run).map(&job).collect());
        }
        indices.map(job).collect()
    }

    /// [`World::predict`] for each stroke. For many strokes, turn
    /// [`record_path`](PredictionSettings::record_path) off.
    pub fn predict<S: Into<Stroke> + Copy + Sync>(
        &self,
        world: &World,
        ball: BallId,
        strokes: &[S],
        settings: &PredictionSettings,
    ) -> Vec<Result<Prediction>> {
        self.map(0..strokes.len(), |index| world.predict(ball, strokes[index], settings))
    }

    /// As [`predict`](Self::predict), as if the ball were first [placed](World::place) at the
    /// position that comes with each stroke.
    pub fn predict_from<P: Into<Vec3> + Copy + Sync, S: Into<Stroke> + Copy + Sync>(
        &self,
        world: &World,
        ball: BallId,
        strokes: &[(P, S)],
        settings: &PredictionSettings,
    ) -> Vec<Result<Prediction>> {
        self.in_shares(strokes, STROKES_IN_A_SHARE, |share| {
            let mut world = world.with_queue(Queue::default());
            let play = |&(position, stroke): &(P, S)| {
                world.place(ball, position)?;
                world.predict(ball, stroke, settings)
            };
            share.iter().map(play).collect()
        })
    }

    /// [`Flight::of`] for each stroke, with the same bits, several at a time in each thread's vector
    /// lanes.
    pub fn fly<S: Into<Stroke> + Copy + Sync>(
        &self,
        strokes: &[S],
        air: &Air,
        ball: &BallProperties,
    ) -> Vec<Result<Flight>> {
        self.in_shares(strokes, FLIGHTS_IN_A_SHARE, |share| Flight::of_all(share, air, ball))
    }

    /// As [`fly`](Self::fly), where each stroke has an air of its own. Those whose wind gusts or
    /// grows with height are flown one at a time.
    pub fn fly_each<S: Into<Stroke> + Copy + Sync, A: Borrow<Air> + Sync>(
        &self,
        shots: &[(S, A)],
        ball: &BallProperties,
    ) -> Vec<Result<Flight>> {
        self.in_shares(shots, FLIGHTS_IN_A_SHARE, |share| {
            Flight::of_each(share.iter().map(|(stroke, air)| (*stroke, air.borrow())), ball)
        })
    }

    /// [`Shot::of`] for each stroke, in an air of its own.
    pub fn play_level<S: Into<Stroke> + Copy + Sync, A: Borrow<Air> + Sync>(
        &self,
        shots: &[(S, A)],
        ball: &BallProperties,
        ground: &SurfaceProperties,
    ) -> Vec<Result<Shot>> {
        self.map(0..shots.len(), |index| {
            Shot::of(shots[index].0, shots[index].1.borrow(), ball, ground)
        })
    }

    fn in_shares<I: Sync, T: Send>(
        &self,
        items: &[I],
        size: usize,
        job: impl Fn(&[I]) -> Vec<T> + Sync,
    ) -> Vec<T> {
        if self.threads() == 1 {
            return job(items);
        }
        let shares: Vec<_> = items.chunks(size).collect();
        let mut all = Vec::with_capacity(items.len());
        for mut share in self.map(0..shares.len(), |index| job(shares[index])) {
            all.append(&mut share);
        }
        all
    }
}
