//! A stroke played ahead, on a copy, by the same steps as in play.

mod ahead;
mod recorder;

pub(crate) use ahead::{GROUND_NORMAL_Y, PlayedTicks, Watcher, is_wall_bounce};
use recorder::Recorder;

use crate::base::error::{Result, check_count, check_range};
use crate::base::math::Vec3;
use crate::base::platform::Vec;
use crate::base::slots::BallId;
use crate::base::surface_id::Surface;
use crate::dynamics::BallState;
use crate::environment::event::Event;
use crate::limits::{MAX_PREDICTION_SECONDS, MAX_SAMPLES};
use crate::physics::ball::Ball;
use crate::physics::launch::Stroke;
use crate::world::World;

/// How far a prediction looks, and what it keeps.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PredictionSettings {
    /// It ends with the tick in which this many seconds have passed; 60 by default.
    pub max_seconds: f64,
    /// It ends at the impact after this many, so with 0 at the first.
    pub max_bounces: Option<u32>,
    /// Whether it fills [`Prediction::path`], as it does by default.
    pub record_path: bool,
    /// It ends where the ball has come this far along its path, in m.
    pub max_distance: Option<f64>,
    /// As `max_bounces`, but only bounces off walls and other balls count. A wall is a face
    /// steeper than 60°, so a hop or a landing on the ground is none.
    pub max_wall_bounces: Option<u32>,
}

impl Default for PredictionSettings {
    fn default() -> Self {
        Self {
            max_seconds: 60.0,
            max_bounces: None,
            record_path: true,
            max_distance: None,
            max_wall_bounces: None,
        }
    }
}

/// A place on a ball's way.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PathPoint {
    /// The world's time, in s.
    pub time: f64,
    /// The ball's centre, in m.
    pub position: Vec3,
}

/// What a stroke will do, if the game changes nothing meanwhile.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Prediction {
    /// A point for each tick and each change of contact. It ends where the ball is lost, if it is.
    pub path: Vec<PathPoint>,
    /// The ball's own events.
    pub events: Vec<Event>,
    /// The ball at the end.
    pub end: Ball,
    /// Whether the stroke is over, and was not cut short by the settings.
    pub finished: bool,
    /// The stroke in a golfer's figures.
    pub summary: ShotSummary,
}

/// A stroke in a golfer's figures. Distances are level ones from where it was struck, in m.
///
/// The landing is the ball's first touch of anything, so a putt has no carry.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ShotSummary {
    /// To the landing.
    pub carry: f64,
    /// How far the landing is to the right (+X) of a shot's direction 0.
    pub side: f64,
    /// The greatest height above the start before the landing.
    pub apex: f64,
    /// Below the level, in degrees.
    pub landing_angle_deg: f64,
    /// Until the landing, in s.
    pub hang_time: f64,
    /// `total` less `carry`: negative if the ball spins back.
    pub run: f64,
    /// To where the ball ends, or is lost.
    pub total: f64,
    /// As `side`, for that place.
    pub total_side: f64,
    /// The ball's centre as it lands.
    pub landing: Vec3,
    /// What the ball ends on, or is lost on.
    pub surface: Option<Surface>,
}

impl World {
    /// Plays a stroke ahead, without changing the world. Striking the ball now gives the same
    /// bits, gusts, moving obstacles and other balls included.
    ///
    /// It shares the course and the fixtures, and copies the one ball. If other balls may take
    /// part, because they lie by its path or something else is moving, it copies and plays them all.
    ///
    /// ```
    /// use golfphys::{Club, Course, PredictionSettings, Surface, World};
    ///
    /// let mut world = World::new(Course::builder().ground(Surface::FAIRWAY).build()?);
    /// let ball = world.add_ball([0.0, 0.03, 0.0])?;
    /// let preview = world.predict(ball, Club::Driver.swing(0.8), &PredictionSettings::default())?;
    /// println!("{:.0} m of carry, in {} points", preview.summary.carry, preview.path.len());
    ///
    /// world.strike(ball, Club::Driver.swing(0.8))?;
    /// world.advance(60.0)?;
    /// assert_eq!(world.ball(ball)?, preview.end);
    /// # Ok::<(), golfphys::Error>(())
    /// ```
    pub fn predict(
        &self,
        ball: BallId,
        stroke: impl Into<Stroke>,
        settings: &PredictionSettings,
    ) -> Result<Prediction> {
        check_range("max_seconds", settings.max_seconds, 0.0..=MAX_PREDICTION_SECONDS, "s")?;
        if settings.record_path {
            check_count(
                "points in a path",
                (settings.max_seconds * self.settings().tick_hz) as usize,
                MAX_SAMPLES,
            )?;
        }
        if let Some(distance) = settings.max_distance {
            check_range("max_distance", distance, 0.0..=f64::INFINITY, "m")?;
        }
        let recorder =
            |ball: &BallState| Recorder::new(ball, &self.environment, self.time(), settings);
        self.play_ahead(ball, stroke.into(), recorder)
    }

    /// A prediction with no path, for a planner. It ends as soon as the ball is holed, since to play
    /// its circling in the cup would take several times as long as all of a putt.
    pub(crate) fn predict_finish(&self, ball: BallId, stroke: Stroke) -> Result<Prediction> {
        let settings = PredictionSettings { record_path: false, ..Default::default() };
        let recorder = |ball: &BallState| {
            Recorder::new(ball, &self.environment, self.time(), &settings).until_holed()
        };
        self.play_ahead(ball, stroke, recorder)
    }
}
