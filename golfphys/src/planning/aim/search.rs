//! A search that its owner runs a slice at a time.

use alloc::sync::Arc;
use core::fmt;
use core::mem::take;
use core::pin::Pin;
use core::task::{Context, Waker};

use super::goal::{Aim, AimSettings, Goal};
use super::problem::Problem;
use super::trial::{Request, Trial};
use super::trials::{Choice, Trials};
use super::{fewest_strokes, hole_out, stop_at};
use crate::base::error::Result;
use crate::base::math::{Vec3, degrees};
use crate::base::platform::{Box, Vec};
use crate::base::slots::BallId;
use crate::physics::launch::Club;
use crate::planning::batch::Batch;
use crate::planning::dispersion::Finish;
use crate::planning::player::{ErrorModel, Player};
use crate::planning::predict::PredictionSettings;
use crate::planning::stroke_map::StrokeMap;
use crate::world::{Queue, World};

type Strategy = Pin<Box<dyn Future<Output = ()> + Send + Sync>>;

/// A search for a stroke, which can be run a slice at a time, asked for its best so far, and dropped.
///
/// It keeps its own copy of the world, so the game's world may go on or be destroyed. The answer
/// is the same however the work is sliced, and on any number of threads.
///
/// ```
/// use golfphys::{AimSearch, AimSettings, Batch, Course, Cup, Goal, Surface, World};
///
/// let mut world = World::new(Course::builder().ground(Surface::GREEN).build()?);
/// let cup = world.add_cup(Cup::at([1.0, 0.0, -2.0]))?;
/// let ball = world.add_ball([0.0, 0.021335, 0.0])?;
///
/// let goal = Goal::FewestStrokes(cup);
/// let mut search = AimSearch::new(&world, ball, goal, &[], &AimSettings::default())?;
/// while !search.is_finished() {
///     search.run(&Batch::default(), 10)?; // once a frame
/// }
/// let aim = search.best()?;
/// assert!(aim.expected_strokes.is_some_and(|strokes| strokes < 1.5));
/// world.strike(ball, aim.stroke)?;
/// # Ok::<(), golfphys::Error>(())
/// ```
pub struct AimSearch {
    trials: Arc<Trials>,
    /// `None` once it has ended.
    strategy: Option<Strategy>,
    /// The trials of this round, and the results of those that have been played.
    asked: Vec<Request>,
    played: Vec<(Trial, Vec<Vec3>)>,
    spent: usize,
    /// The trial that has ended best. It is the answer until the strategy makes a choice.
    nearest: Trial,
}

impl AimSearch {
    /// Starts a search for a stroke of `ball` from the world as it is now, and plays its first trial.
    ///
    /// With no `clubs` the stroke is a putt given as a bare velocity: along the ground, without
    /// spin, and up to `max_speed`. Otherwise it is a square swing of one of them, up to `max_power`.
    pub fn new(
        world: &World,
        ball: BallId,
        goal: Goal,
        clubs: &[Club],
        settings: &AimSettings,
    ) -> Result<Self> {
        let errors = ErrorModel::new(world, None, &settings.scatter)?;
        Self::start(Problem::new(world, ball, goal, (errors, clubs), settings)?, None)
    }

    /// As [`new`](Self::new), with a player's own shots and errors. No `clubs` is the whole bag.
    ///
    /// # Errors
    /// Beside those of `new`: a club is not in the bag, or `max_power` is above 1.
    pub fn for_player(
        world: &World,
        ball: BallId,
        goal: Goal,
        player: &Player,
        clubs: &[Club],
        settings: &AimSettings,
    ) -> Result<Self> {
        let errors = ErrorModel::new(world, Some(player), &settings.scatter)?;
        Self::start(Problem::new(world, ball, goal, (errors, clubs), settings)?, None)
    }

    /// A search for [`Goal::FewestStrokes`] that judges each finish by a map of the hole, and so
    /// plans round woods and hazards. The clubs and the errors are the map's. So is the cup, or one
    /// that has replaced it at the same place, as when the flagstick is pulled.
    pub fn with_map(
        world: &World,
        ball: BallId,
        map: &StrokeMap,
        settings: &AimSettings,
    ) -> Result<Self> {
        let (goal, bag) =
            (Goal::FewestStrokes(map.cup_in(world)), (map.errors().clone(), map.clubs()));
        Self::start(Problem::new(world, ball, goal, bag, settings)?, Some(map.clone()))
    }

    fn start(problem: Problem, map: Option<StrokeMap>) -> Result<Self> {
        let (first, _) = problem.play(&Request::plain(problem.straight(0)))?;
        let trials = Arc::new(Trials::new(problem));
        let shared = Arc::clone(&trials);
        let strategy = Box::pin(async move {
            match shared.problem.goal {
                Goal::HoleOut(_) => hole_out::search(&shared, first).await,
                Goal::StopAt(_) => stop_at::search(&shared, first).await,
                Goal::FewestStrokes(_) => fewest_strokes::search(&shared, first, map).await,
            }
        });
        let (asked, played) = Default::default();
        Ok(Self { trials, strategy: Some(strategy), asked, played, spent: 1, nearest: first })
    }

    /// Does the work of at most this many trial strokes, on the batch's threads. `usize::MAX`
    /// finishes the search.
    ///
    /// # Errors
    /// A trial was refused, as a swing is that spins a tiny ball past the limit. The best so far stays.
    pub fn run(&mut self, batch: &Batch, trials: usize) -> Result<()> {
        let mut slice = trials;
        while slice > 0 && !self.is_finished() {
            let waiting = &self.asked[self.played.len()..];
            let count = waiting.len().min(slice).min(self.budget() - self.spent);
            let played = batch.map(0..count, |index| self.trials.fulfil(&waiting[index]));
            let played: Vec<_> = played.into_iter().collect::<Result<_>>()?;
            for (request, (trial, _)) in waiting.iter().zip(&played) {
                if request.may_be_chosen() && trial.ends_better_than(&self.nearest) {
                    self.nearest = *trial;
                }
            }
            self.played.extend(played);
            self.spent += count;
            // A round without trials is the strategy's own work, which takes about as long as one.
            slice -= count.max(1);
            if self.played.len() == self.asked.len() {
                self.resume();
            }
        }
        Ok(())
    }

    /// Hands the strategy the round's results, and takes its next requests.
    fn resume(&mut self) {
        self.trials.exchange().played = take(&mut self.played);
        let mut context = Context::from_waker(Waker::noop());
        self.strategy.take_if(|strategy| strategy.as_mut().poll(&mut context).is_ready());
        self.asked = take(&mut self.trials.exchange().asked);
    }

    fn budget(&self) -> usize {
        self.trials.problem.settings.max_trials
    }

    /// Whether the search is content with its answer, or has spent its `max_trials`.
    pub fn is_finished(&self) -> bool {
        self.strategy.is_none() || self.spent == self.budget()
    }

    /// The best stroke so far. It plays that stroke to its end, which costs about one trial.
    pub fn best(&self) -> Result<Aim> {
        let problem = &self.trials.problem;
        let choice = self.trials.exchange().choice.unwrap_or(self.nearest.into());
        let Choice { trial, margins, expected_strokes } = choice;
        let (world, stroke) =
            (&problem.strike_time(trial.point.strike_time).world, trial.finish.stroke);
        let max_seconds = problem.settings.max_seconds;
        let settings = PredictionSettings { max_seconds, record_path: false, ..Default::default() };
        let finish = Finish::of(stroke, &world.predict(problem.ball, stroke, &settings)?);
        let mut struck = world.with_queue(Queue::default());
        struck.strike(problem.ball, stroke)?;
        let struck = struck.ball(problem.ball)?;
        let in_play = matches!(problem.goal, Goal::FewestStrokes(_)) && !finish.lost;
        Ok(Aim {
            found: trial.success || in_play,
            stroke,
            swing: problem.swing(trial.point),
            velocity: struck.velocity,
            spin: struck.spin,
            finish,
            miss: trial.miss,
            direction_margin_deg: degrees(margins.x),
            speed_margin: 0.0 - libm::expm1(-margins.y),
            trials: self.spent,
            tick: world.ticks(),
            wait: problem.strike_time(trial.point.strike_time).wait,
            expected_strokes,
        })
    }
}

impl fmt::Debug for AimSearch {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("AimSearch")
            .field("goal", &self.trials.problem.goal)
            .field("trials", &self.spent)
            .field("finished", &self.is_finished())
            .finish_non_exhaustive()
    }
}
