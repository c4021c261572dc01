//! What a search is asked, and what it answers.

use crate::base::error::{Result, check_range};
use crate::base::math::Vec3;
use crate::base::slots::CupId;
use crate::limits::{MAX_COORDINATE, MAX_POWER, MAX_PREDICTION_SECONDS, MAX_SPEED, MAX_TRIALS};
use crate::physics::launch::{Stroke, Swing};
use crate::planning::dispersion::Finish;
use crate::planning::player::Scatter;
use crate::planning::predict::PredictionSettings;

/// What an [`AimSearch`](crate::AimSearch) looks for.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Goal {
    /// A stroke that holes the ball in this cup, at any risk. Of those that are found, the one that
    /// forgives the most error is chosen.
    HoleOut(CupId),
    /// A stroke that stops the ball on this place. Distances are level, so its height is free. Of
    /// those that get there, the one whose errors leave the ball nearest and in play is chosen.
    StopAt(Vec3),
    /// The stroke with the best expected score for this cup, under the player's errors. It may lay
    /// up, and wait for a moving part.
    FewestStrokes(CupId),
}

/// What a search for an aim may do. Start from `AimSettings::default()`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct AimSettings {
    /// The most trial strokes; 4,000 by default. An open putt takes about 10.
    pub max_trials: usize,
    /// How long each is followed, in s; 60 by default.
    pub max_seconds: f64,
    /// The hardest putt, in m/s; 10 by default.
    pub max_speed: f64,
    /// The hardest swing of a full shot; 1 by default.
    pub max_power: f64,
    /// A full shot is found if it stops this near its target, in m; 1 by default.
    pub tolerance: f64,
    /// The errors that the stroke should forgive, unless the search has a [`Player`](crate::Player).
    /// Its seed varies the search.
    pub scatter: Scatter,
    /// How long [`Goal::FewestStrokes`] may wait for a moving part, in s; 5 by default. The other
    /// goals strike at once.
    pub max_wait: f64,
}

impl Default for AimSettings {
    fn default() -> Self {
        Self {
            max_trials: 4_000,
            max_seconds: PredictionSettings::default().max_seconds,
            max_speed: 10.0,
            max_power: 1.0,
            tolerance: 1.0,
            scatter: Scatter::default(),
            max_wait: 5.0,
        }
    }
}

impl AimSettings {
    pub(super) fn check(&self) -> Result<()> {
        check_range("max_trials", self.max_trials as f64, 1.0..=MAX_TRIALS as f64, "")?;
        check_range("max_speed", self.max_speed, 0.01..=MAX_SPEED, "m/s")?;
        check_range("max_power", self.max_power, 0.01..=MAX_POWER, "")?;
        check_range("tolerance", self.tolerance, 0.0..=MAX_COORDINATE, "m")?;
        check_range("max_seconds", self.max_seconds, 0.0..=MAX_PREDICTION_SECONDS, "s")?;
        check_range("max_wait", self.max_wait, 0.0..=MAX_PREDICTION_SECONDS, "s")?;
        self.scatter.check()
    }
}

/// The stroke that a search chose.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Aim {
    /// Whether the stroke holes the putt, or stops the full shot within the tolerance. If not, it
    /// is the trial that ended nearest, and one that keeps the ball in play comes first. For
    /// [`Goal::FewestStrokes`] it is whether the stroke keeps the ball in play.
    pub found: bool,
    /// For [`World::strike`](crate::World::strike), when the world has played `tick` ticks.
    pub stroke: Stroke,
    /// The club, power and aim, unless the stroke is a bare velocity. For a
    /// [`Player`](crate::Player), `stroke` is how this swing comes out on average.
    pub swing: Option<Swing>,
    /// What the stroke gives the ball, in m/s.
    pub velocity: Vec3,
    /// Likewise, in rad/s.
    pub spin: Vec3,
    /// How the stroke ends.
    pub finish: Finish,
    /// From there to the cup or the target, in m; 0 for a putt that is holed.
    pub miss: f64,
    /// By how much the direction alone can be off to either side and still succeed. It is
    /// measured from below, and 0 if the budget left no trials for that or the goal is
    /// [`Goal::FewestStrokes`].
    pub direction_margin_deg: f64,
    /// The same for the speed or the power, as a share of it.
    pub speed_margin: f64,
    /// How many trial strokes were played.
    pub trials: usize,
    /// The value of [`World::ticks`](crate::World::ticks) at which to strike. It is that of the searched world, unless
    /// the stroke waits for a moving part.
    pub tick: u64,
    /// How long that wait is, in s.
    pub wait: f64,
    /// For [`Goal::FewestStrokes`], an estimate of the strokes that the hole will take from here,
    /// this one included. It is known once a stroke has been fully judged, and then only falls.
    pub expected_strokes: Option<f64>,
}
