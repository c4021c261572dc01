//! The search for a stroke, and the scatter round one.
//!
//! Every trial is a whole prediction, so what is found holds in play to the bit. The search has no
//! model of its own to go wrong on walls, loops or windmills.

mod dispersion;
mod putt;
mod search;
mod shot;
mod trials;
mod window;

pub use dispersion::{Dispersion, Finish, Scatter};

use self::search::Search;
use self::trials::{Problem, Trial};
use self::window::Window;
use crate::base::error::{Result, check_range};
use crate::base::math::{UP, Vec3, degrees};
use crate::base::slots::BallId;
use crate::geometry::Bore;
use crate::limits::{MAX_COORDINATE, MAX_POWER, MAX_SPEED, MAX_TRIALS};
use crate::physics::launch::Stroke;
use crate::planning::predict::PredictionSettings;
use crate::world::{Queue, World};

/// What a search for an aim may do. Start from `AimSettings::default()`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct AimSettings {
    /// The most trial strokes; 4,000 by default. An open putt takes about 50.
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
        }
    }
}

impl AimSettings {
    fn check(&self) -> Result<()> {
        check_range("max_trials", self.max_trials as f64, 1.0..=MAX_TRIALS as f64, "")?;
        check_range("max_speed", self.max_speed, 0.01..=MAX_SPEED, "m/s")?;
        check_range("max_power", self.max_power, 0.01..=MAX_POWER, "")?;
        check_range("tolerance", self.tolerance, 0.0..=MAX_COORDINATE, "m")?;
        self.scatter.check()
    }
}

/// The stroke that a search chose.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Aim {
    /// Whether the stroke holes the putt, or stops the full shot within the tolerance. If not, it
    /// is the trial that ended nearest, and one that keeps the ball in play comes first.
    pub found: bool,
    /// For [`World::strike`], at the tick at which the search was made.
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
    /// measured from below, and 0 if the budget left no trials for that.
    pub direction_margin_deg: f64,
    /// The same for the speed or the power, as a share of it.
    pub speed_margin: f64,
    /// How many trial strokes were played.
    pub trials: usize,
}

impl<P: Problem> Search<'_, P> {
    fn conclude(&self, world: &World, ball: BallId, chosen: Option<Window>) -> Result<Aim> {
        let Window { centre, margins } = chosen.unwrap_or(Window::shut(self.nearest()));
        let Trial { success, finish, miss, .. } = centre;
        let mut struck = world.with_queue(Queue::default());
        struck.strike(ball, finish.stroke)?;
        let struck = struck.ball(ball)?;
        Ok(Aim {
            found: success,
            stroke: finish.stroke,
            velocity: struck.velocity,
            spin: struck.spin,
            finish,
            miss,
            direction_margin_deg: degrees(margins[0]),
            speed_margin: -libm::expm1(-margins[1]),
            trials: self.spent(),
        })
    }
}

/// The normal of the ground that a ball lies on or is about to drop on, or else straight up.
fn ground_normal(world: &World, ball: BallId) -> Result<Vec3> {
    let it = world.ball(ball)?;
    let touched = world.contacts(ball)?.into_iter().map(|contact| contact.normal);
    let under = world.cast_ray(it.position, -UP, 4.0 * it.properties.radius).ok().flatten();
    let mut normals = touched.chain(under.map(|hit| hit.normal));
    Ok(normals.find(|&normal| normal.y > 0.0 && Bore::is_ground_like(normal)).unwrap_or(UP))
}

/// The direction of a level way in radians: 0 is −Z, and positive is to the right.
fn heading_of(way: Vec3) -> f64 {
    libm::atan2(way.x, -way.z)
}
