//! Policy iteration over the sites of a hole.
//!
//! Sites are planned in rings outwards from the cup, since most strokes end nearer to it, where the
//! values are known by then. The sites of a ring share no state, so threads change no result. Those
//! that were hindered are planned again once all the rest are known, which finds the ways that
//! lead away from the cup.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::sync::Arc;
use core::fmt;
use core::mem::take;
use core::ops::Range;

use super::grid::{Grid, lay_out};
use super::map::{Solved, StrokeMap};
use super::plan::{Hole, PUTT_SAMPLES, Plan, Planner};
use super::settings::MapSettings;
use super::targets::Fan;
use super::task::{MapTask, MapTaskResult, PlannedSite};
use super::values::Values;
use super::yardage::Yardage;
use crate::base::error::{Error, Result, check_count, check_range};
use crate::base::hash::Fingerprint;
use crate::base::math::{UP, across, max, min};
use crate::base::platform::Vec;
use crate::base::slots::{BallId, CupId};
use crate::base::surface_id::Surface;
use crate::limits::MAX_MAP_SHOTS;
use crate::physics::launch::Club;
use crate::physics::surface::Hazard;
use crate::planning::batch::Batch;
use crate::planning::ground::{caught_speed_squared, filter_of};
use crate::planning::player::{Deviates, ErrorModel, clubs_for, matched_deviates};
use crate::world::World;

/// A ring is this share of its radius wide, and at most this share of the longest stroke.
const RING_WIDTH: f64 = 0.15;
/// The most sites in a ring, so that progress is reported often.
const MOST_IN_A_RING: usize = 512;
/// The most passes over the hindered sites. Each after the first must have found a way from a site
/// that had none.
const MOST_REPLANNINGS: usize = 12;
/// The Gauss-Seidel sweeps that bring all values in line with the plans after a pass.
const SWEEPS: usize = 4;
/// Cells up to this wide, in m, pool their samples with their neighbours of the same surface, if
/// they are this many cells from the cup.
const WIDEST_POOLED: f64 = 3.0;
const NEAREST_POOLED: f64 = 10.0;
/// A site that does not pool plays this many times the samples.
const UNPOOLED_SAMPLES: usize = 4;
/// In a map that estimates its outcomes, the samples of a site whose strokes meet something.
const SAMPLES_IF_OBSTRUCTED: usize = 4;
/// The share of the reported progress that the first pass takes, and that the first two take.
const FIRST_PASS: f64 = 0.85;
const TWO_PASSES: f64 = 0.99;

/// The errors of a map with these `samples`: a run for each of nine neighbours, and more for putts.
fn deviates(seed: u64, samples: usize) -> Vec<Deviates> {
    let length = samples * UNPOOLED_SAMPLES;
    (0..8 + PUTT_SAMPLES)
        .flat_map(|run| matched_deviates(seed, run * length..(run + 1) * length))
        .collect()
}

/// Makes a [`StrokeMap`] a round at a time, so that its owner can show progress, give up, or send
/// the work to other machines. The map is the same however the work is shared.
///
/// ```
/// use golfphys::{Batch, Course, Cup, MapSettings, MapSolver, Player, Surface, World};
///
/// let mut world = World::new(Course::builder().ground(Surface::GREEN).build()?);
/// let cup = world.add_cup(Cup::at([0.0, 0.0, -2.4]))?;
/// let ball = world.add_ball([0.0, 0.021335, 0.0])?;
/// let (batch, mut settings) = (Batch::new(0)?, MapSettings::coarse());
/// (settings.player, settings.cell_size) = (Some(Player::putter_only()), Some(1.0));
/// let mut solver = MapSolver::new(&batch, &world, ball, cup, &settings)?;
/// while !solver.is_finished() {
///     solver.run(&batch)?;
///     println!("{:.0}%", 100.0 * solver.progress());
/// }
/// assert!(solver.map()?.expected_strokes([0.0; 3], None).is_some());
/// # Ok::<(), golfphys::Error>(())
/// ```
pub struct MapSolver {
    hole: Hole,
    clubs: Vec<Club>,
    samples: usize,
    /// By the lie.
    yardages: BTreeMap<Option<Surface>, Yardage>,
    /// Of all the input, so that another solver's tasks are refused.
    fingerprint: u64,
    /// The playable sites, nearest to the cup first.
    order: Vec<usize>,
    values: Values,
    /// For each site.
    plans: Vec<Option<Plan>>,
    /// Each site's value by its own samples alone.
    own: Vec<Option<f64>>,
    /// The whole shots that have been played.
    shots: usize,
    /// The rings that have been planned.
    round: usize,
    pass: Pass,
}

/// One pass over sites in order of distance. Once the map is finished, it has none left.
#[derive(Default)]
struct Pass {
    number: usize,
    sites: Vec<usize>,
    /// How many of them have been planned.
    done: usize,
    /// Those that the next pass plans again.
    hindered: Vec<usize>,
    /// How many sites of the map had a plan when it began.
    plans_at_start: usize,
}

impl MapSolver {
    /// Surveys the hole and measures the clubs, for the map that [`Batch::map_strokes`] would make.
    /// It keeps its own copy of the world.
    pub fn new(
        batch: &Batch,
        world: &World,
        ball: BallId,
        cup: CupId,
        settings: &MapSettings,
    ) -> Result<Self> {
        let estimates = settings.samples == 0;
        let samples = if estimates { SAMPLES_IF_OBSTRUCTED } else { settings.samples };
        check_range("samples, unless 0,", samples as f64, 3.0..=1_000.0, "")?;
        let errors = ErrorModel::new(world, settings.player.as_ref(), &settings.scatter)?;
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
        let grid = Grid::survey(
            levels,
            &cupless,
            &filter_of(world, ball)?,
            start.properties.radius,
            batch,
        );
        let hole = Hole {
            world: alone,
            cupless,
            ball,
            cup,
            cup_position: goal.position,
            rim: goal.radius,
            deviates: deviates(errors.seed(), samples),
            estimates,
            caught_speed_squared: caught_speed_squared(goal.radius, start.properties.radius),
            errors,
            fan: Fan::new(goal.position),
        };
        let count = grid.sites.len();
        let input = format!("{:?}", (world.world_hash(), ball, cup, settings));
        let mut solver = Self {
            hole,
            clubs,
            samples,
            yardages: BTreeMap::new(),
            fingerprint: Fingerprint::of_bytes(input.as_bytes()),
            order: Vec::new(),
            values: Values { grid: Arc::new(grid), strokes: vec![None; count], plays_on_beyond },
            plans: vec![None; count],
            own: vec![None; count],
            shots: 0,
            round: 0,
            pass: Pass::default(),
        };
        let mut order = Vec::from_iter((0..count).filter(|&site| solver.is_playable(site)));
        order.sort_by(|&a, &b| solver.distance(a).total_cmp(&solver.distance(b)));
        (solver.pass.sites, solver.order) = (order.clone(), order);
        solver.measure_clubs(batch)?;
        Ok(solver)
    }

    /// Plans the next round of up to 512 cells, on the batch's threads.
    pub fn run(&mut self, batch: &Batch) -> Result<()> {
        let planned = self.plan(batch, self.ring(), &self.values)?;
        self.apply(planned);
        Ok(())
    }

    /// The share of the work that is done, from 0 to 1. It is 1 only once the map is finished.
    pub fn progress(&self) -> f64 {
        let share = self.pass.done as f64 / self.pass.sites.len() as f64;
        match self.pass.number {
            _ if self.is_finished() => 1.0,
            0 => FIRST_PASS * share,
            1 => FIRST_PASS + (TWO_PASSES - FIRST_PASS) * share,
            _ => TWO_PASSES,
        }
    }

    /// Whether no round is left.
    pub fn is_finished(&self) -> bool {
        self.pass.done == self.pass.sites.len()
    }

    /// The map. It is an error until the solver has finished.
    pub fn map(&self) -> Result<StrokeMap> {
        if !self.is_finished() {
            return Err(Error::malformed("the map is not finished: run its solver until it is"));
        }
        let advice = self.plans.iter().map(|plan| plan.as_ref().map(|it| (it.swing, it.finish)));
        Ok(StrokeMap(Arc::new(Solved {
            values: self.values.clone(),
            advice: advice.collect(),
            cup: self.hole.cup,
            cup_position: self.hole.cup_position,
            errors: self.hole.errors.clone(),
            clubs: self.clubs.clone(),
            shots: self.shots,
        })))
    }

    /// Splits the next round into at most `count` tasks of about equal cost. In place of
    /// [`run`](Self::run), give each to [`run_task`](Self::run_task), and their results to
    /// [`accept`](Self::accept).
    pub fn tasks(&self, count: usize) -> Result<Vec<MapTask>> {
        check_range("count", count as f64, 1.0..=f64::INFINITY, "")?;
        let ring = self.ring();
        let task = |first: usize| MapTask {
            fingerprint: self.fingerprint,
            round: self.round,
            sites: ring[first..].iter().step_by(count).copied().collect(),
            strokes: self.values.strokes.clone(),
        };
        Ok((0..count.min(ring.len())).map(task).collect())
    }

    /// Does a task of any solver that was made from the same input, however far either has come.
    pub fn run_task(&self, batch: &Batch, task: &MapTask) -> Result<MapTaskResult> {
        let MapTask { fingerprint, round, ref sites, ref strokes } = *task;
        if fingerprint != self.fingerprint
            || strokes.len() != self.plans.len()
            || !sites.iter().all(|&site| self.is_playable(site))
        {
            return Err(Error::malformed("the task is from the solver of another map"));
        }
        let Values { ref grid, plays_on_beyond, .. } = self.values;
        let values = Values { grid: grid.clone(), strokes: strokes.clone(), plays_on_beyond };
        Ok(MapTaskResult { fingerprint, round, sites: self.plan(batch, sites, &values)? })
    }

    /// Ends the round with the results of all its [`tasks`](Self::tasks), in any order.
    ///
    /// # Errors
    /// A result is missing, is given twice, or is of another round or map. Nothing has changed then.
    pub fn accept(&mut self, results: impl IntoIterator<Item = MapTaskResult>) -> Result<()> {
        let mut planned = Vec::new();
        for MapTaskResult { fingerprint, round, sites } in results {
            if (fingerprint, round) != (self.fingerprint, self.round) {
                return Err(Error::malformed("a result is of another round, or of another map"));
            }
            planned.extend(sites);
        }
        let mut expected = self.ring().to_vec();
        expected.sort_unstable();
        planned.sort_unstable_by_key(|it| it.site);
        if !planned.iter().map(|it| it.site).eq(expected) {
            return Err(Error::malformed("a round needs the result of each of its tasks, once"));
        }
        self.apply(planned);
        Ok(())
    }

    fn is_playable(&self, site: usize) -> bool {
        self.values.grid.sites.get(site).is_some_and(|it| it.is_playable)
    }

    fn distance(&self, site: usize) -> f64 {
        across(self.values.grid.sites[site].position - self.hole.cup_position, UP).norm()
    }

    fn measure_clubs(&mut self, batch: &Batch) -> Result<()> {
        let Hole { world, ball, errors, .. } = &self.hole;
        let (ball, sites) = (world.ball(*ball)?.properties, &self.values.grid.sites);
        let lies = BTreeSet::from_iter(self.order.iter().filter_map(|&it| sites[it].surface));
        let lies = Vec::from_iter(lies);
        let measure =
            |lie| Yardage::measure(&clubs_for(Some(lie), &self.clubs), lie, world, ball, errors);
        for (&lie, yardage) in lies.iter().zip(batch.map(0..lies.len(), |it| measure(lies[it]))) {
            let yardage = yardage?;
            self.shots += yardage.shots;
            self.yardages.insert(Some(lie), yardage);
        }
        Ok(())
    }

    /// The sites of the next round.
    fn ring(&self) -> &[usize] {
        let rest = &self.pass.sites[self.pass.done..];
        let Some(&first) = rest.first() else { return rest };
        let reach = self.yardages.values().map(|it| it.longest().reach()).fold(0.0, max);
        let edge = self.distance(first) + RING_WIDTH * min(self.distance(first), reach);
        &rest[..rest.partition_point(|&it| self.distance(it) <= edge).min(MOST_IN_A_RING)]
    }

    fn plan(&self, batch: &Batch, sites: &[usize], values: &Values) -> Result<Vec<PlannedSite>> {
        let plan = |index: usize| {
            let (site, place) = (sites[index], values.grid.sites[sites[index]]);
            let (yardage, samples) = (&self.yardages[&place.surface], self.samples_of(site));
            let Planner { plan, strokes, is_hindered, shots, .. } =
                Planner::run(&self.hole, values, yardage, place.position, samples)?;
            Ok(PlannedSite { site, plan: plan.map(|plan| (plan, strokes)), is_hindered, shots })
        };
        batch.map(0..sites.len(), plan).into_iter().collect()
    }

    /// Takes the plans of the ring, in any order, and moves on to the next ring.
    fn apply(&mut self, planned: Vec<PlannedSite>) {
        if self.is_finished() {
            return;
        }
        let (ring, mut hindered) = (self.ring().to_vec(), BTreeSet::new());
        for PlannedSite { site, plan, is_hindered, shots } in planned {
            if let Some((plan, strokes)) = plan
                && strokes < self.own[site].unwrap_or(f64::INFINITY)
            {
                self.plans[site] = Some(plan);
            }
            hindered.extend(is_hindered.then_some(site));
            self.shots += shots;
        }
        self.update(&ring);
        self.pass.hindered.extend(ring.iter().filter(|site| hindered.contains(site)));
        self.pass.done += ring.len();
        self.round += 1;
        if self.is_finished() {
            self.end_pass();
        }
    }

    /// Brings all values in line with the plans, and begins another pass if this one found a way.
    fn end_pass(&mut self) {
        for _ in 0..SWEEPS {
            (0..self.order.len()).for_each(|index| self.update(&[self.order[index]]));
        }
        let plans = self.plans.iter().flatten().count();
        if plans > self.pass.plans_at_start && self.pass.number < MOST_REPLANNINGS {
            let (number, sites) = (self.pass.number + 1, take(&mut self.pass.hindered));
            self.pass = Pass { number, sites, plans_at_start: plans, ..Pass::default() };
            if self.is_finished() {
                self.end_pass();
            }
        }
    }

    fn is_pooled(&self, site: usize) -> bool {
        let whole = self.values.grid.whole();
        whole.sites().contains(&site)
            && whole.cell_size <= WIDEST_POOLED
            && self.distance(site) >= NEAREST_POOLED * whole.cell_size
    }

    /// Neighbours play different errors, so that those of a short run do not bias the whole map.
    fn samples_of(&self, site: usize) -> Range<usize> {
        let count = self.samples * if self.is_pooled(site) { 1 } else { UNPOOLED_SAMPLES };
        let [column, row] = self.values.grid.level_of(site).cell_of(site);
        let first = (column % 3 + 3 * (row % 3)) * count;
        first..first + count
    }

    /// Evaluates the plans of these sites by the present values.
    fn update(&mut self, sites: &[usize]) {
        for &site in sites {
            let strokes = self.plans[site]
                .as_ref()
                .map(|it| self.values.expected(it.outcomes.iter().copied()));
            self.own[site] = strokes.filter(|strokes| strokes.is_finite());
        }
        for &site in sites {
            let grid = &self.values.grid;
            self.values.strokes[site] = if self.is_pooled(site) && self.own[site].is_some() {
                let is_alike =
                    |&other: &usize| grid.sites[other].surface == grid.sites[site].surface;
                let pool = grid
                    .whole()
                    .block_round(site)
                    .filter(is_alike)
                    .filter_map(|other| self.own[other]);
                let (sum, count) =
                    pool.fold((0.0, 0.0), |(sum, count), it| (sum + it, count + 1.0));
                Some(sum / count)
            } else {
                self.own[site]
            };
        }
    }
}

impl fmt::Debug for MapSolver {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("MapSolver").field("progress", &self.progress()).finish_non_exhaustive()
    }
}
