//! The expected strokes from every place on a hole.
//!
//! `solve` goes over the sites of the `grid`. For each, `plan` takes the best `targets`, aims at
//! them with a `yardage` table, and plays the stroke with errors on the real course. `values`
//! turns where those balls end into expected strokes.

mod grid;
mod plan;
mod solve;
mod targets;
mod values;
mod yardage;

use alloc::sync::Arc;

use self::grid::{Grid, lay_out};
use self::plan::Hole;
use self::solve::{Solver, deviates};
use self::targets::Fan;
use self::values::Values;
use crate::base::error::{Error, Result, check_count, check_range};
use crate::base::math::{Vec3, max};
use crate::base::platform::Vec;
use crate::base::slots::{BallId, CupId};
use crate::base::surface_id::Surface;
use crate::limits::{MAX_COORDINATE, MAX_MAP_SHOTS, MIN_RADIUS};
use crate::physics::launch::{Club, Swing};
use crate::physics::surface::Hazard;
use crate::planning::batch::Batch;
use crate::planning::ground::filter_of;
use crate::planning::player::{ErrorModel, Player, Scatter};
use crate::world::World;

/// On an endless plane that is in play, a map reaches past the meshes, the ball and the cup by this
/// share of their extent, and by this many metres at least.
const MARGIN: f64 = 0.2;
const LEAST_MARGIN: f64 = 2.0;
/// The widths of cells that are chosen by default, in m.
const ROUND_CELL_SIZES: [f64; 10] = [0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0];

/// How finely a hole is mapped, and for whom. Start from `MapSettings::default()`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MapSettings {
    /// Whose shots and errors. With none, they are each club's own swing and `scatter`.
    pub player: Option<Player>,
    /// The errors if there is no player. Its seed chooses a player's too.
    pub scatter: Scatter,
    /// The clubs to use. None is the player's whole bag, or else every club.
    pub clubs: Vec<Club>,
    /// The width of a cell, in m. By default it is the least round one that keeps to `max_cells`.
    pub cell_size: Option<f64>,
    /// The most cells when no width is given; 20,000 by default.
    pub max_cells: usize,
    /// The least and the greatest X and Z that are mapped, in m. By default they are those of the
    /// meshes, the ball and the cup.
    pub bounds: Option<[[f64; 2]; 2]>,
    /// The strokes with errors from each cell; 8 by default. Cells near the cup, and all that are
    /// over 3 m wide, play four times as many.
    pub samples: usize,
}

impl Default for MapSettings {
    fn default() -> Self {
        let scatter = Scatter::default();
        Self {
            player: None,
            scatter,
            clubs: Vec::new(),
            cell_size: None,
            max_cells: 20_000,
            bounds: None,
            samples: 8,
        }
    }
}

impl MapSettings {
    /// A map that is good enough to guide an [`AimSearch`](crate::AimSearch), at about a sixth of
    /// the default's cost.
    pub fn coarse() -> Self {
        Self { max_cells: 800, samples: 4, ..Self::default() }
    }

    fn bounds(
        &self,
        world: &World,
        places: [Vec3; 2],
        plays_on_beyond: bool,
    ) -> Result<[[f64; 2]; 2]> {
        if let Some(bounds @ [low, high]) = self.bounds {
            for axis in [0, 1] {
                check_range("the low bound", low[axis], -MAX_COORDINATE..=MAX_COORDINATE, "m")?;
                check_range("the high bound", high[axis], low[axis]..=MAX_COORDINATE, "m")?;
            }
            return Ok(bounds);
        }
        let corners = world.course().triangles().flat_map(|(corners, _)| corners).chain(places);
        let (low, high) =
            corners.fold((places[0], places[0]), |(low, high), it| (low.inf(&it), high.sup(&it)));
        let margin = if plays_on_beyond {
            max(MARGIN * (high - low).xz().norm(), LEAST_MARGIN)
        } else {
            0.0
        };
        Ok([[low.x - margin, low.z - margin], [high.x + margin, high.z + margin]])
    }

    fn cell_size(&self, [low, high]: [[f64; 2]; 2]) -> Result<f64> {
        let area = (high[0] - low[0]) * (high[1] - low[1]);
        let round =
            ROUND_CELL_SIZES.into_iter().find(|size| area <= size * size * self.max_cells as f64);
        let size = self.cell_size.or(round).unwrap_or(ROUND_CELL_SIZES[ROUND_CELL_SIZES.len() - 1]);
        check_range("cell_size", size, MIN_RADIUS..=1_000.0, "m").map(|()| size)
    }
}

/// One cell of a [`StrokeMap`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MapCell {
    /// The centre of a ball that lies in its middle, in m.
    pub position: Vec3,
    /// The ground there, unless it is a void.
    pub surface: Option<Surface>,
    /// The strokes that the hole takes from there. There are none for a hazard, a wall, or a place
    /// from which no way to the cup was found.
    pub expected_strokes: Option<f64>,
    /// The best club, power and aim.
    pub swing: Option<Swing>,
    /// Where that swing stops without error, in m.
    pub target: Option<Vec3>,
}

/// The expected strokes from every place on a hole, with the best club and aim. A clone shares it.
///
/// [`Batch::map_strokes`] makes one. It holds for the course, the cup and the air as they were then.
#[derive(Clone, Debug)]
pub struct StrokeMap(Arc<Solved>);

#[derive(Debug)]
struct Solved {
    values: Values,
    /// For each site, the swing and its target.
    advice: Vec<Option<(Swing, Vec3)>>,
    cup: CupId,
    errors: ErrorModel,
    clubs: Vec<Club>,
    shots: usize,
}

impl StrokeMap {
    /// The strokes that the hole takes from a place, interpolated between the cells round it.
    /// Give the ball's `lie` if it is known, so that cells of other surfaces do not count.
    pub fn expected_strokes(&self, place: impl Into<Vec3>, lie: Option<Surface>) -> Option<f64> {
        let (Values { grid, strokes, .. }, place) = (&self.0.values, place.into());
        grid.interpolate(strokes, place, lie)
            .filter(|strokes| strokes.is_finite() && place.norm().is_finite())
    }

    /// The cell that is nearest to a place. Near the cup that may be a finer one than
    /// [`cells`](Self::cells) gives.
    pub fn cell_at(&self, place: impl Into<Vec3>) -> MapCell {
        self.cell(self.0.values.grid.nearest(place.into()))
    }

    /// Every cell: in rows of growing X, from the row with the least Z.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = MapCell> {
        self.0.values.grid.whole().sites().map(|site| self.cell(site))
    }

    /// How many cells there are along X and along Z.
    pub fn size(&self) -> [usize; 2] {
        self.0.values.grid.whole().counts
    }

    /// The width of a cell, in m.
    pub fn cell_size(&self) -> f64 {
        self.0.values.grid.whole().cell_size
    }

    /// The cup that it leads to.
    pub fn cup(&self) -> CupId {
        self.0.cup
    }

    /// The clubs that it chose from.
    pub fn clubs(&self) -> &[Club] {
        &self.0.clubs
    }

    /// How many whole shots were played to make it.
    pub fn shots(&self) -> usize {
        self.0.shots
    }

    pub(crate) fn errors(&self) -> &ErrorModel {
        &self.0.errors
    }

    /// The swings of the cells round a place.
    pub(crate) fn swings_around(&self, place: Vec3) -> impl Iterator<Item = Swing> {
        self.0.values.grid.corners(place).into_iter().filter_map(|(site, _)| self.cell(site).swing)
    }

    fn cell(&self, index: usize) -> MapCell {
        let Solved { values, advice, .. } = &*self.0;
        let (site, (swing, target)) = (values.grid.sites[index], advice[index].unzip());
        MapCell {
            position: site.position,
            surface: site.surface,
            expected_strokes: values.strokes[index],
            swing,
            target,
        }
    }
}

impl Batch {
    /// Maps the expected strokes to `cup` for a ball such as `ball`. Other balls are left out, and
    /// every stroke is struck now. The result is the same on any number of threads.
    ///
    /// `progress` is called on this thread with the share that is done, from 0 to 1.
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
        let samples = settings.samples;
        check_range("samples", samples as f64, 3.0..=1_000.0, "")?;
        let errors = ErrorModel::new(settings.player.as_ref(), &settings.scatter)?;
        let clubs = Some(errors.clubs(&settings.clubs, 1.0)?).filter(|it| !it.is_empty());
        let clubs = clubs.unwrap_or_else(|| Club::ALL.into());
        let (start, goal) = (world.ball(ball)?, world.cup(cup)?);
        if goal.obstacle.is_some() {
            return Err(Error::malformed(
                "a map needs a cup that stays put, and this one is on an obstacle",
            ));
        }
        let plane =
            world.course().ground().map(|(surface, _)| world.surface(surface)).transpose()?;
        let plays_on_beyond = plane.is_some_and(|it| it.hazard == Hazard::None);
        let bounds = settings.bounds(world, [start.position, goal.position], plays_on_beyond)?;
        let levels = lay_out(bounds, settings.cell_size(bounds)?, goal.position, goal.radius)?;
        check_count(
            "cells times samples in a map",
            levels[0].sites().len() * samples,
            MAX_MAP_SHOTS,
        )?;

        let mut alone = world.clone();
        world
            .balls()
            .filter(|&other| other != ball)
            .try_for_each(|other| alone.remove_ball(other))?;
        alone.drain_events().for_each(drop);
        let mut cupless = alone.clone();
        world.cups().try_for_each(|(id, _)| cupless.remove_cup(id))?;
        let grid =
            Grid::survey(levels, &cupless, &filter_of(world, ball)?, start.properties.radius, self);
        let hole = Hole {
            world: alone,
            cupless,
            ball,
            cup,
            cup_position: goal.position,
            rim: goal.radius,
            deviates: deviates(errors.seed(), samples),
            errors,
            fan: Fan::new(goal.position),
        };
        let sites = grid.sites.len();
        let values = Values { grid, strokes: vec![None; sites], plays_on_beyond };
        let mut solver = Solver {
            hole: &hole,
            batch: self,
            samples,
            values,
            plans: vec![None; sites],
            shots: 0,
        };
        solver.solve(&clubs, &mut progress)?;
        let Solver { values, plans, shots, .. } = solver;
        let advice = plans.into_iter().map(|plan| plan.map(|it| (it.swing, it.finish))).collect();
        Ok(StrokeMap(Arc::new(Solved { values, advice, cup, errors: hole.errors, clubs, shots })))
    }
}
