//! Seeded scatter round a stroke, and where it leaves the ball.

use core::ops::Range;

use super::ground::Lie;
use super::player::{ErrorModel, Player, Scatter, random_deviates};
use crate::base::error::{Error, Result, check_count};
use crate::base::math::{Vec3, ZERO, sqrt};
use crate::base::platform::Vec;
use crate::base::slots::{BallId, CupId};
use crate::base::surface_id::Surface;
use crate::environment::event::EventKind;
use crate::limits::MAX_TRIALS;
use crate::physics::launch::{Stroke, Swing};
use crate::planning::batch::Batch;
use crate::planning::predict::{Prediction, PredictionSettings};
use crate::world::World;

/// How one stroke ends.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Finish {
    /// The stroke as it was played.
    pub stroke: Stroke,
    /// The ball's centre where it stops or is lost, or in the cup that holds it, in m.
    pub position: Vec3,
    /// What it stops or is lost on.
    pub surface: Option<Surface>,
    /// The cup that it is holed in.
    pub cup: Option<CupId>,
    /// Whether it went into water or out of bounds.
    pub lost: bool,
}

impl Finish {
    /// How a prediction of `stroke` ends.
    pub fn of(stroke: Stroke, prediction: &Prediction) -> Self {
        let mut events = prediction.events.iter();
        let loss =
            events.clone().find(|it| matches!(it.kind, EventKind::Water | EventKind::OutOfBounds));
        let (position, surface, cup) = match loss {
            Some(loss) => (loss.position, loss.touched.map(|touched| touched.surface), None),
            None => (prediction.end.position, prediction.end.lie, events.find_map(|it| it.cup)),
        };
        Self { stroke, position, surface, cup, lost: loss.is_some() }
    }
}

/// What comes of a stroke that is played many times, with errors.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Dispersion {
    /// The share of the trials that are holed, in any cup.
    pub holed: f64,
    /// The share that go into water or out of bounds.
    pub lost: f64,
    /// The mean of the places where they end, in m.
    pub centre: Vec3,
    /// The root mean square of their distances from there, in m.
    pub spread: f64,
    /// Each trial, in order.
    pub finishes: Vec<Finish>,
}

impl Dispersion {
    fn of(finishes: Vec<Finish>) -> Self {
        let (all, count) = (finishes.iter(), finishes.len() as f64);
        let centre = all.clone().fold(ZERO, |sum, it| sum + it.position) / count;
        let squares: f64 = all.clone().map(|it| (it.position - centre).norm_squared()).sum();
        let holed = all.clone().filter(|it| it.cup.is_some()).count() as f64 / count;
        let lost = all.filter(|it| it.lost).count() as f64 / count;
        Self { holed, lost, centre, spread: sqrt(squares / count), finishes }
    }
}

impl Batch {
    /// Plays a stroke with a player's errors, once for each trial number, for up to a minute each.
    /// `0..500` and `500..1000` together give the finishes of `0..1000`.
    ///
    /// ```
    /// use golfphys::{Batch, Club, Course, Scatter, Surface, World};
    ///
    /// let mut world = World::new(Course::builder().ground(Surface::FAIRWAY).build()?);
    /// let ball = world.add_ball([0.0, 0.03, 0.0])?;
    /// let swing = Club::Iron7.full_swing();
    /// let pattern = Batch::default().disperse(&world, ball, swing, &Scatter::default(), 0..100)?;
    /// assert!((3.0..15.0).contains(&pattern.spread));
    /// # Ok::<(), golfphys::Error>(())
    /// ```
    pub fn disperse(
        &self,
        world: &World,
        ball: BallId,
        stroke: impl Into<Stroke>,
        scatter: &Scatter,
        trials: Range<usize>,
    ) -> Result<Dispersion> {
        let errors = ErrorModel::new(world, None, scatter)?;
        self.disperse_with(world, ball, stroke.into(), &errors, trials)
    }

    /// As [`disperse`](Self::disperse), for a swing by a [`Player`] from the ball's lie. Each
    /// finish holds the stroke as it came out, so one trial is how a computer player strikes.
    ///
    /// ```
    /// use golfphys::{Batch, Club, Course, Player, Surface, World};
    ///
    /// let mut world = World::new(Course::builder().ground(Surface::FAIRWAY).build()?);
    /// let ball = world.add_ball([0.0, 0.021335, 0.0])?;
    /// let (tour, swing, seed) = (Player::tour(), Club::Iron7.full_swing(), 7);
    /// let played = Batch::default().disperse_for(&world, ball, &tour, swing, seed, 0..1)?;
    /// world.strike(ball, played.finishes[0].stroke)?;
    /// # Ok::<(), golfphys::Error>(())
    /// ```
    ///
    /// # Errors
    /// Beside those of `disperse`: the club is not in the player's bag, or the power is above 1.
    pub fn disperse_for(
        &self,
        world: &World,
        ball: BallId,
        player: &Player,
        swing: Swing,
        seed: u64,
        trials: Range<usize>,
    ) -> Result<Dispersion> {
        let errors = ErrorModel::new(world, Some(player), &Scatter { seed, ..Scatter::default() })?;
        errors.check_swing(swing.club, swing.power)?;
        self.disperse_with(world, ball, swing.into(), &errors, trials)
    }

    fn disperse_with(
        &self,
        world: &World,
        ball: BallId,
        stroke: Stroke,
        errors: &ErrorModel,
        trials: Range<usize>,
    ) -> Result<Dispersion> {
        check_count("trials", trials.len(), MAX_TRIALS)?;
        if trials.is_empty() {
            return Err(Error::malformed("a dispersion needs at least one trial"));
        }
        let lie = Lie::under(world, ball)?;
        // A bad stroke is refused as it was given, before the errors could bring it into range.
        world.predict(
            ball,
            stroke,
            &PredictionSettings { max_seconds: 0.0, ..Default::default() },
        )?;
        let finishes = self.map(trials, |trial| {
            let stroke = errors.play(stroke, Some(&random_deviates(errors.seed(), trial)), &lie);
            Ok(Finish::of(stroke, &world.predict_finish(ball, stroke)?))
        });
        finishes.into_iter().collect::<Result<_>>().map(Dispersion::of)
    }
}
