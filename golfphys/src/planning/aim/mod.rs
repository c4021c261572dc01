//! The search for a stroke, and the scatter round one.
//!
//! Every trial is played by the same steps as the game, so what is found holds in play to the bit.
//! `search` runs the strategy of a goal: `hole_out`, `stop_at` or `fewest_strokes`.

mod approach;
mod dispersion;
mod explore;
mod fewest_strokes;
mod hole_out;
mod newton;
mod outlook;
mod point;
mod problem;
mod residual;
mod route;
mod search;
mod sight;
mod stop_at;
mod trials;
mod window;

pub use dispersion::{Dispersion, Finish, Scatter};
pub use search::AimSearch;

use crate::base::error::{Error, Result, check_range};
use crate::base::math::{UP, Vec3};
use crate::base::slots::{BallId, CupId};
use crate::limits::{MAX_COORDINATE, MAX_POWER, MAX_PREDICTION_SECONDS, MAX_SPEED, MAX_TRIALS};
use crate::physics::launch::{Club, Stroke};
use crate::planning::batch::Batch;
use crate::planning::predict::{GROUND_NORMAL_Y, PredictionSettings};
use crate::world::{CastFilter, World};

/// What an [`AimSearch`] looks for.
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
    /// The player's errors, which the stroke should forgive. Its seed varies the search.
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
    fn check(&self) -> Result<()> {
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
    /// For [`World::strike`], when the world has played `tick` ticks.
    pub stroke: Stroke,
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
    /// The value of [`World::ticks`] at which to strike. It is that of the searched world, unless
    /// the stroke waits for a moving part.
    pub tick: u64,
    /// How long that wait is, in s.
    pub wait: f64,
    /// For [`Goal::FewestStrokes`], an estimate of the strokes that the hole will take from here,
    /// this one included. It is known once a stroke has been fully judged, and then only falls.
    pub expected_strokes: Option<f64>,
}

impl Batch {
    /// Looks for the putt that holes `ball` in `cup` if it is struck now: along the ground and
    /// without spin, by way of breaks, walls, loops and moving parts. Of those that it finds, it
    /// takes the one that forgives the most error. Finding none does not prove that there is none.
    ///
    /// ```
    /// use golfphys::{AimSettings, Batch, Course, Cup, MotionState, Surface, World};
    ///
    /// let mut world = World::new(Course::builder().ground(Surface::GREEN).build()?);
    /// let cup = world.add_cup(Cup::at([1.0, 0.0, -4.0]))?;
    /// let ball = world.add_ball([0.0, 0.021335, 0.0])?;
    /// let aim = Batch::default().aim_putt(&world, ball, cup, &AimSettings::default())?;
    /// assert!(aim.found);
    ///
    /// world.strike(ball, aim.stroke)?;
    /// world.advance(20.0)?;
    /// assert_eq!(world.ball(ball)?.state, MotionState::Holed);
    /// # Ok::<(), golfphys::Error>(())
    /// ```
    pub fn aim_putt(
        &self,
        world: &World,
        ball: BallId,
        cup: CupId,
        settings: &AimSettings,
    ) -> Result<Aim> {
        self.finish(AimSearch::new(world, ball, Goal::HoleOut(cup), &[], settings)?)
    }

    /// Looks for the club, power and direction that stop `ball` nearest `target` if it is struck
    /// now, in this wind and from this lie. Distances are level, so the target's height is free.
    ///
    /// Give one club, a bag, or [`Club::ALL`]. Of those that get there, it takes the one whose
    /// errors leave the ball nearest, and in play.
    ///
    /// ```
    /// use golfphys::{AimSettings, Batch, Club, Course, Surface, World};
    ///
    /// let mut world = World::new(Course::builder().ground(Surface::FAIRWAY).build()?);
    /// let ball = world.add_ball([0.0, 0.03, 0.0])?;
    /// let (target, settings) = ([10.0, 0.0, -140.0], AimSettings::default());
    /// let aim = Batch::default().aim_shot(&world, ball, target, &[Club::Iron7], &settings)?;
    /// assert!(aim.found && aim.miss < 0.1);
    /// # Ok::<(), golfphys::Error>(())
    /// ```
    pub fn aim_shot(
        &self,
        world: &World,
        ball: BallId,
        target: impl Into<Vec3>,
        clubs: &[Club],
        settings: &AimSettings,
    ) -> Result<Aim> {
        if clubs.is_empty() {
            return Err(Error::malformed("a shot needs at least one club to choose from"));
        }
        self.finish(AimSearch::new(world, ball, Goal::StopAt(target.into()), clubs, settings)?)
    }

    fn finish(&self, mut search: AimSearch) -> Result<Aim> {
        search.run(self, usize::MAX)?;
        search.best()
    }
}

/// For casts that pass through what a ball does.
fn filter_of(world: &World, ball: BallId) -> Result<CastFilter> {
    Ok(CastFilter { ignores: world.ball(ball)?.properties.ignores, ..CastFilter::default() })
}

/// The normal of the ground that a ball lies on or is about to drop on, or else straight up.
fn ground_normal(world: &World, ball: BallId) -> Result<Vec3> {
    let it = world.ball(ball)?;
    let touched = world.contacts(ball)?.into_iter().map(|contact| contact.normal);
    let (reach, filter) = (4.0 * it.properties.radius, filter_of(world, ball)?);
    let under = world.cast(it.position, -UP, reach, 0.0, &filter).ok().flatten();
    let mut normals = touched.chain(under.map(|hit| hit.normal));
    Ok(normals.find(|normal| normal.y >= GROUND_NORMAL_Y).unwrap_or(UP))
}
