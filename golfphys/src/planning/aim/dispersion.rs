//! Seeded scatter round a stroke, and where it leaves the ball.

use core::f64::consts::TAU;
use core::ops::Range;

use nalgebra::Vector2;

use super::ground_normal;
use super::point::{Change, even_sample};
use crate::base::error::{Error, Result, check_count, check_range};
use crate::base::math::{Random, Vec3, ZERO, capped, degrees, min, radians, rotation_by, sqrt};
use crate::base::platform::Vec;
use crate::base::slots::{BallId, CupId};
use crate::base::surface_id::Surface;
use crate::environment::event::EventKind;
use crate::limits::{MAX_POWER, MAX_SPEED, MAX_SPIN, MAX_TRIALS};
use crate::physics::launch::{Delivery, Launch, Stroke, Swing};
use crate::planning::batch::Batch;
use crate::planning::predict::{Prediction, PredictionSettings};
use crate::world::World;

/// A player's errors: independent, and normally distributed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scatter {
    /// The standard deviation of the direction; 1° by default.
    pub direction_deg: f64,
    /// That of the logarithm of the speed or the power; 0.04, or 4%, by default.
    pub speed: f64,
    /// Chooses the errors. Those of one trial depend on this and on its number alone.
    pub seed: u64,
}

impl Default for Scatter {
    fn default() -> Self {
        Self { direction_deg: 1.0, speed: 0.04, seed: 0 }
    }
}

impl Scatter {
    pub(super) fn check(&self) -> Result<()> {
        check_range("the scatter's direction_deg", self.direction_deg, 0.0..=180.0, "degrees")?;
        check_range("the scatter's speed", self.speed, 0.0..=1.0, "")
    }

    /// The standard deviations of heading and strength.
    pub(super) fn deviations(&self) -> Change {
        Change::new(radians(self.direction_deg), self.speed)
    }

    /// The error of a dispersion's trial.
    fn error(&self, trial: usize) -> Change {
        let mut random = Random(Random(Random(self.seed).bits() ^ trial as u64).bits());
        normal_pair(&mut random).component_mul(&self.deviations())
    }

    /// One of the errors by which a search judges strokes. They come in opposite pairs, and are
    /// spread evenly, so that a few stand for the player better than a few random ones would.
    pub(super) fn even_error(&self, index: usize) -> Change {
        let mut random = Random(self.seed);
        let sample = even_sample(index / 2, Vector2::new(0.75, random.uniform()));
        let half_turns = sample.y + (index % 2) as f64;
        normal_from(sample.x, 0.5 * half_turns).component_mul(&self.deviations())
    }
}

/// Two independent standard normal numbers.
pub(super) fn normal_pair(random: &mut Random) -> Vector2<f64> {
    normal_from(random.uniform(), random.uniform())
}

/// Turns two numbers that are uniform in [0, 1) into two normal ones (Box and Muller 1958).
fn normal_from(size: f64, turns: f64) -> Vector2<f64> {
    let (sin, cos) = libm::sincos(TAU * turns);
    Vector2::new(cos, sin) * sqrt(-2.0 * libm::log(1.0 - size))
}

/// How one stroke ends.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Finish {
    /// The stroke as it was played.
    pub stroke: Stroke,
    /// The ball's centre where it stops or is lost, in m.
    pub position: Vec3,
    /// What it stops or is lost on.
    pub surface: Option<Surface>,
    /// The cup that it is holed in.
    pub cup: Option<CupId>,
    /// Whether it went into water or out of bounds.
    pub lost: bool,
}

impl Finish {
    pub(super) fn of(stroke: Stroke, prediction: &Prediction) -> Self {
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
        scatter.check()?;
        check_count("trials", trials.len(), MAX_TRIALS)?;
        if trials.is_empty() {
            return Err(Error::malformed("a dispersion needs at least one trial"));
        }
        let (stroke, ground) = (stroke.into(), ground_normal(world, ball)?);
        let settings = PredictionSettings { record_path: false, ..Default::default() };
        // A bad stroke is refused as it was given, before the errors could bring it into range.
        world.predict(ball, stroke, &PredictionSettings { max_seconds: 0.0, ..settings })?;
        let finishes = self.map(trials, |trial| {
            let stroke = with_errors(stroke, scatter.error(trial), ground);
            Ok(Finish::of(stroke, &world.predict(ball, stroke, &settings)?))
        });
        finishes.into_iter().collect::<Result<_>>().map(Dispersion::of)
    }
}

/// A stroke as a player mishits it. A bare velocity turns about the normal of the `ground`, so
/// that a putt stays along it.
fn with_errors(stroke: Stroke, error: Change, ground: Vec3) -> Stroke {
    let (turn, gain) = (error.x, error.y);
    // Far enough inside a limit that rounding stays within it.
    const INSIDE: f64 = 1.0 - 1.0e-9;
    let (scale, turned) = (libm::exp(gain), |deg: f64| deg % 360.0 + degrees(turn));
    match stroke {
        Stroke::Velocity { velocity, spin } => {
            let rotation = rotation_by(ground * -turn);
            let vary = |v: Vec3, limit: f64| capped(rotation * v * scale, limit * INSIDE);
            Stroke::new(vary(velocity, MAX_SPEED), vary(spin, MAX_SPIN))
        }
        Stroke::Launch(launch) => Launch { speed: min(launch.speed * scale, MAX_SPEED), ..launch }
            .toward(turned(launch.direction_deg))
            .into(),
        Stroke::Swing(swing) => Swing { power: min(swing.power * scale, MAX_POWER), ..swing }
            .toward(turned(swing.direction_deg))
            .into(),
        Stroke::Delivery(blow) => Delivery { speed: min(blow.speed * scale, MAX_SPEED), ..blow }
            .toward(turned(blow.direction_deg))
            .into(),
    }
}
