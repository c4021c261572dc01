//! Policy iteration over the sites of a hole.
//!
//! Sites are planned in rings outwards from the cup, since most strokes end nearer to it, where the
//! values are known by then. The sites of a ring share no state, so threads change no result. Those
//! that were hindered are planned again once all the rest are known, which finds the ways that
//! lead away from the cup.

use alloc::collections::{BTreeMap, BTreeSet};
use core::ops::Range;

use super::plan::{Hole, PUTT_SAMPLES, Plan, Planner};
use super::values::Values;
use super::yardage::{ClubYardage, SHOTS_PER_CLUB, Yardage};
use crate::base::error::Result;
use crate::base::math::{UP, across, max, min};
use crate::base::platform::Vec;
use crate::base::surface_id::Surface;
use crate::physics::launch::Club;
use crate::planning::batch::Batch;
use crate::planning::player::{Deviates, clubs_for, matched_deviates};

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
/// The share of the reported progress that the first pass takes.
const FIRST_PASS: f64 = 0.85;

/// The errors of a map with these `samples`: a run for each of nine neighbours, and more for putts.
pub(super) fn deviates(seed: u64, samples: usize) -> Vec<Deviates> {
    let length = samples * UNPOOLED_SAMPLES;
    (0..8 + PUTT_SAMPLES)
        .flat_map(|run| matched_deviates(seed, run * length..(run + 1) * length))
        .collect()
}

pub(super) struct Solver<'a> {
    pub hole: &'a Hole,
    pub batch: &'a Batch,
    pub samples: usize,
    pub values: Values,
    /// For each site.
    pub plans: Vec<Option<Plan>>,
    /// The whole shots that have been played.
    pub shots: usize,
}

impl Solver<'_> {
    pub fn solve(&mut self, clubs: &[Club], progress: &mut dyn FnMut(f64)) -> Result<()> {
        let sites = &self.values.grid.sites;
        let mut order = Vec::from_iter((0..sites.len()).filter(|&site| sites[site].is_playable));
        order.sort_by(|&a, &b| self.distance(a).total_cmp(&self.distance(b)));
        let yardages = self.measure_clubs(&order, clubs)?;
        // Each site's value by its own samples alone.
        let mut own = vec![None; self.plans.len()];
        let mut hindered = order.clone();
        for pass in 0..=MOST_REPLANNINGS {
            let planned = self.plans.iter().flatten().count();
            let mut report = |share: f64| match pass {
                0 => progress(FIRST_PASS * share),
                1 => progress(FIRST_PASS + (0.99 - FIRST_PASS) * share),
                _ => {}
            };
            hindered = self.plan_in_rings(&hindered, &yardages, &mut own, &mut report)?;
            (0..SWEEPS).for_each(|_| order.iter().for_each(|&site| self.update(&[site], &mut own)));
            if self.plans.iter().flatten().count() == planned {
                break;
            }
        }
        progress(1.0);
        Ok(())
    }

    fn distance(&self, site: usize) -> f64 {
        across(self.values.grid.sites[site].position - self.hole.cup_position, UP).norm()
    }

    fn measure_clubs(
        &mut self,
        sites: &[usize],
        clubs: &[Club],
    ) -> Result<BTreeMap<Option<Surface>, Yardage>> {
        let Hole { world, ball, errors, .. } = self.hole;
        let (ball, mut yardages) = (world.ball(*ball)?.properties, BTreeMap::new());
        for lie in
            BTreeSet::from_iter(sites.iter().filter_map(|&it| self.values.grid.sites[it].surface))
        {
            let clubs = clubs_for(Some(lie), clubs);
            let measure =
                |index: usize| ClubYardage::measure(clubs[index], lie, world, ball, errors);
            let measured =
                self.batch.map(0..clubs.len(), measure).into_iter().collect::<Result<_>>()?;
            yardages.insert(Some(lie), Yardage::new(measured));
            self.shots += clubs.len() * SHOTS_PER_CLUB;
        }
        Ok(yardages)
    }

    /// Plans these sites, which are in order of distance. Gives those that were hindered.
    fn plan_in_rings(
        &mut self,
        sites: &[usize],
        yardages: &BTreeMap<Option<Surface>, Yardage>,
        own: &mut [Option<f64>],
        report: &mut dyn FnMut(f64),
    ) -> Result<Vec<usize>> {
        let reach = yardages.values().map(|it| it.longest().reach()).fold(0.0, max);
        let (mut rest, mut hindered) = (sites, Vec::new());
        while let Some(&first) = rest.first() {
            let edge = self.distance(first) + RING_WIDTH * min(self.distance(first), reach);
            let ring;
            (ring, rest) = rest.split_at(
                rest.partition_point(|&it| self.distance(it) <= edge).min(MOST_IN_A_RING),
            );
            let planned = self.batch.map(0..ring.len(), |index| {
                let (site, samples) =
                    (self.values.grid.sites[ring[index]], self.samples_of(ring[index]));
                let planner = Planner::run(
                    self.hole,
                    &self.values,
                    &yardages[&site.surface],
                    site.position,
                    samples,
                );
                planner.map(|it| (it.plan, it.strokes, it.is_hindered, it.shots))
            });
            for (&site, planned) in ring.iter().zip(planned) {
                let (plan, strokes, is_hindered, shots) = planned?;
                if strokes < own[site].unwrap_or(f64::INFINITY) {
                    self.plans[site] = plan;
                }
                hindered.extend(is_hindered.then_some(site));
                self.shots += shots;
            }
            self.update(ring, own);
            report(1.0 - rest.len() as f64 / sites.len() as f64);
        }
        Ok(hindered)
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
    fn update(&mut self, sites: &[usize], own: &mut [Option<f64>]) {
        for &site in sites {
            let strokes = self.plans[site]
                .as_ref()
                .map(|it| self.values.expected(it.outcomes.iter().copied()));
            own[site] = strokes.filter(|strokes| strokes.is_finite());
        }
        for &site in sites {
            let grid = &self.values.grid;
            self.values.strokes[site] = if self.is_pooled(site) && own[site].is_some() {
                let is_alike =
                    |&other: &usize| grid.sites[other].surface == grid.sites[site].surface;
                let pool =
                    grid.whole().block_round(site).filter(is_alike).filter_map(|other| own[other]);
                let (sum, count) =
                    pool.fold((0.0, 0.0), |(sum, count), it| (sum + it, count + 1.0));
                Some(sum / count)
            } else {
                own[site]
            };
        }
    }
}
