//! The expected strokes from every place on a hole.
//!
//! `solve` goes over the sites of the `grid`. For each, `plan` takes the best `targets`, aims at
//! them with a `yardage` table, and plays the stroke with errors on the real course. `values`
//! turns where those balls end into expected strokes.

mod grid;
mod map;
mod plan;
mod settings;
mod solve;
mod targets;
mod task;
mod values;
mod yardage;

pub use self::map::{MapCell, StrokeMap};
pub use self::settings::MapSettings;
pub use self::solve::MapSolver;
pub use self::task::{MapTask, MapTaskResult};
use crate::base::error::Result;
use crate::base::slots::{BallId, CupId};
use crate::planning::batch::Batch;
use crate::world::World;

impl Batch {
    /// Maps the expected strokes to `cup` for a ball such as `ball`. Other balls are left out, and
    /// every stroke is struck now. The result is the same on any number of threads.
    ///
    /// `progress` is called on this thread with the share that is done, from 0 to 1. A
    /// [`MapSolver`] makes the same map a round at a time.
    ///
    /// ```
    /// use golfphys::{Batch, Course, Cup, MapSettings, Player, Surface, World};
    ///
    /// let mut world = World::new(Course::builder().ground(Surface::GREEN).build()?);
    /// let cup = world.add_cup(Cup::at([0.0, 0.0, -2.4]))?;
    /// let ball = world.add_ball([0.0, 0.021335, 0.0])?;
    /// let mut settings = MapSettings::coarse();
    /// (settings.player, settings.cell_size) = (Some(Player::putter_only()), Some(1.0));
    /// let map = Batch::new(0)?.map_strokes(&world, ball, cup, &settings, |_| {})?;
    /// // On the PGA Tour, half of the putts from 8 ft drop.
    /// assert!((map.expected_strokes([0.0; 3], None).unwrap() - 1.5).abs() < 0.1);
    /// # Ok::<(), golfphys::Error>(())
    /// ```
    pub fn map_strokes(
        &self,
        world: &World,
        ball: BallId,
        cup: CupId,
        settings: &MapSettings,
        mut progress: impl FnMut(f64),
    ) -> Result<StrokeMap> {
        let mut solver = MapSolver::new(self, world, ball, cup, settings)?;
        loop {
            solver.run(self)?;
            progress(solver.progress());
            if solver.is_finished() {
                return solver.map();
            }
        }
    }
}
