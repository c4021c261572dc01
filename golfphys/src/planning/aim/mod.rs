//! The search for a stroke.
//!
//! Every trial is played by the same steps as the game, so what is found holds in play to the bit.
//! Each module uses only those in the rows above its own.
//!
//! | Modules | Hold |
//! |---|---|
//! | `goal`, `point`, `rounds`, `approach` | the public types, the space of strokes, the scheduling, and what watches a trial |
//! | `residual`, `trial` | how far a trial is from the ideal, and its result |
//! | `problem` | the playing of one trial |
//! | `sight`, `stroke_model`, `route`, `outlook` | the strokes that are left from a place |
//! | `trials` | how a strategy asks for trials |
//! | `newton`, `window`, `explore`, `survey` | what strategies share |
//! | `hole_out`, `stop_at`, `fewest_strokes` | the strategy of each goal |
//! | `search` | the public search, which runs a strategy |

mod approach;
mod explore;
mod fewest_strokes;
mod goal;
mod hole_out;
mod newton;
mod outlook;
mod point;
mod problem;
mod residual;
mod rounds;
mod route;
mod search;
mod sight;
mod stop_at;
mod stroke_model;
mod survey;
mod trial;
mod trials;
mod window;

pub use goal::{Aim, AimSettings, Goal};
pub use search::AimSearch;

use crate::base::error::{Error, Result};
use crate::base::math::Vec3;
use crate::base::slots::{BallId, CupId};
use crate::physics::launch::Club;
use crate::planning::batch::Batch;
use crate::world::World;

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
