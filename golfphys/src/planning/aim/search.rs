//! A search within a budget: it fans strokes out, follows up the near misses, and keeps the score.

use std::f64::consts::TAU;

use super::dispersion::normal_pair;
use super::trials::{Allowance, Point, Problem, Trial};
use crate::base::error::Result;
use crate::base::math::Random;
use crate::planning::batch::Batch;

/// The strokes of one round that are spread over all directions and strengths.
const FAN: usize = 192;
/// The near misses of one round that Newton's method follows up, and the trials for each.
const FOLLOWED: [usize; 2] = [6, 14];
/// The best misses so far that one round scatters strokes round, and how many for each.
const SCATTERED: [usize; 2] = [8, 8];
/// The widest of that scatter in heading and strength, and the narrowest as a share of it.
const CLOUD: ([f64; 2], f64) = ([0.15, 0.4], 0.01);
/// Strokes that differ by less than this take the same route, most likely.
const SAME_ROUTE: [f64; 2] = [0.03, 0.15];
/// The most misses that are remembered.
const REMEMBERED: usize = 64;
/// The steps of the R2 sequence (Roberts 2018), which fills a square evenly at any length.
const EVEN_STEPS: [f64; 2] = [0.754_877_666_246_692_7, 0.569_840_290_998_053_2];

pub(super) struct Search<'a, P> {
    batch: &'a Batch,
    problem: &'a P,
    budget: usize,
    left: usize,
    nearest: Trial,
    random: Random,
    /// The fan's last place in the unit square.
    fan: [f64; 2],
    /// The best miss of each route, best first, and whether it has been followed up.
    misses: Vec<(Trial, bool)>,
}

impl<'a, P: Problem> Search<'a, P> {
    /// Plays the `first` trial of a `budget` of at least one.
    pub fn new(
        batch: &'a Batch,
        problem: &'a P,
        budget: usize,
        seed: u64,
        first: Point,
    ) -> Result<Self> {
        let (nearest, mut random) = (problem.play(first)?, Random(seed));
        let fan = [random.uniform(), random.uniform()];
        Ok(Self { batch, problem, budget, left: budget - 1, nearest, random, fan, misses: vec![] })
    }

    /// The trial that has ended best.
    pub fn nearest(&self) -> Trial {
        self.nearest
    }

    pub fn spent(&self) -> usize {
        self.budget - self.left
    }

    pub fn left(&self) -> usize {
        self.left
    }

    /// Runs a job for each of the first items, as far as the budget covers `each` trials for them.
    pub fn run<I: Sync, T: Send>(
        &mut self,
        items: &[I],
        each: usize,
        job: impl Fn(&mut Allowance<P>, &I) -> T + Sync,
    ) -> Result<Vec<T>> {
        let (problem, each) = (self.problem, each.min(self.left));
        let jobs = self.left.checked_div(each).unwrap_or(0).min(items.len());
        let done = self.batch.map(0..jobs, |index| {
            let mut allowance = Allowance { problem, left: each, nearest: None, error: None };
            (job(&mut allowance, &items[index]), allowance)
        });
        let settle = |(result, allowance): (T, Allowance<P>)| {
            self.left -= each - allowance.left;
            if let Some(trial) = allowance.nearest.filter(|it| it.ends_better_than(&self.nearest)) {
                self.nearest = trial;
            }
            allowance.error.map_or(Ok(result), Err)
        };
        done.into_iter().map(settle).collect()
    }

    /// Newton's method from each of these trials. Gives those that end in success.
    pub fn refine(&mut self, trials: &[Trial], each: usize) -> Result<Vec<Trial>> {
        let mut refined = self.run(trials, each, |allowance, &trial| allowance.refine(trial))?;
        refined.extend_from_slice(&trials[refined.len()..]);
        Ok(self.sift(refined, true))
    }

    pub fn play(&mut self, points: &[Point]) -> Result<Vec<Trial>> {
        let played = self.run(points, 1, |allowance, &point| allowance.play(point))?;
        Ok(played.into_iter().flatten().collect())
    }

    /// One round of the search over every direction, strength and club. Gives its successes.
    pub fn explore(&mut self, clubs: usize) -> Result<Vec<Trial>> {
        let mut points = self.clouds();
        points.extend((0..FAN).map(|index| self.next_of_fan(index % clubs)));
        let played = self.play(&points)?;
        let mut successes = self.sift(played, false);
        let fresh = self.misses.iter_mut().filter(|(_, followed)| !followed).take(FOLLOWED[0]);
        let follow = |(trial, followed): &mut (Trial, bool)| {
            *followed = true;
            *trial
        };
        let promising: Vec<_> = fresh.map(follow).collect();
        successes.extend(self.refine(&promising, FOLLOWED[1])?);
        Ok(successes)
    }

    /// Even in heading, and in the square root of the speed: between gentle and hard strokes.
    fn next_of_fan(&mut self, club: usize) -> Point {
        self.fan = [0, 1].map(|axis| (self.fan[axis] + EVEN_STEPS[axis]) % 1.0);
        Point::new(club, [TAU * (self.fan[0] - 0.5), 2.0 * libm::log(0.1 + 0.9 * self.fan[1])])
    }

    /// Strokes near the best misses at every scale, for where outcomes are too rough for Newton.
    fn clouds(&mut self) -> Vec<Point> {
        let centres = self.misses.iter().take(SCATTERED[0]).map(|(trial, _)| trial.point);
        let near = |centre: Point| {
            let scale = libm::pow(CLOUD.1, self.random.uniform());
            let errors = normal_pair(&mut self.random);
            centre.moved([0, 1].map(|axis| errors[axis] * CLOUD.0[axis] * scale))
        };
        centres.flat_map(|centre| [centre; SCATTERED[1]]).map(near).collect()
    }

    /// Remembers the best misses, and gives the successes.
    fn sift(&mut self, trials: Vec<Trial>, followed: bool) -> Vec<Trial> {
        let (successes, misses): (Vec<_>, Vec<_>) = trials.into_iter().partition(|it| it.success);
        let mut all: Vec<_> = misses.into_iter().map(|trial| (trial, followed)).collect();
        all.append(&mut self.misses);
        all.sort_by(|(a, _), (b, _)| a.cost.total_cmp(&b.cost));
        for (trial, followed) in all {
            let known = |(it, _): &(Trial, bool)| it.point.is_near(trial.point, SAME_ROUTE);
            if self.misses.len() < REMEMBERED && !self.misses.iter().any(known) {
                self.misses.push((trial, followed));
            }
        }
        successes
    }
}
