//! Looks for routes to the target: it fans strokes out, and follows up the near misses.

use core::f64::consts::TAU;

use nalgebra::Vector2;

use super::newton::{Refined, refine};
use super::point::{Change, Point};
use super::problem::Problem;
use super::rounds::join_all;
use super::trial::Trial;
use super::trials::Trials;
use crate::base::math::Random;
use crate::base::platform::Vec;
use crate::planning::player::{even_sample, normal_pair};

/// The strokes of one round that are spread over all directions and strengths.
const FAN: usize = 96;
/// The near misses of one round that Newton's method follows up, and its steps for each.
const FOLLOWED: usize = 4;
const STEPS: usize = 7;
/// The best misses so far that one round scatters strokes round, and how many for each.
const CLOUDS: usize = 8;
const STROKES_IN_A_CLOUD: usize = 4;
/// The deviations of the widest cloud, and those of the narrowest as a share of them.
const WIDEST_CLOUD: Change = Change::new(0.15, 0.4);
const NARROWEST_CLOUD: f64 = 0.01;
/// Strokes that differ by less than this most likely take the same route.
const SAME_ROUTE: Change = Change::new(0.03, 0.15);
/// The most misses that are remembered.
const REMEMBERED: usize = 64;
/// The most zones, nearest first, that get strokes aimed straight at them.
const ZONES: usize = 8;
/// Those strokes are this much stronger than one that just gets there.
const ZONE_STRENGTHS: [f64; 3] = [0.0, 0.35, 0.7];

struct Miss {
    trial: Trial,
    followed: bool,
}

pub(super) struct Explorer {
    random: Random,
    fan_shift: Vector2<f64>,
    fanned: usize,
    /// The best miss of each route, best first.
    misses: Vec<Miss>,
    /// Strokes that the next round plays beside its fan.
    leads: Vec<Point>,
}

impl Explorer {
    pub fn new(problem: &Problem) -> Self {
        let mut random = Random(problem.settings.scatter.seed);
        let fan_shift = Vector2::new(random.uniform(), random.uniform());
        Self { random, fan_shift, fanned: 0, misses: Vec::new(), leads: at_zones(problem) }
    }

    /// One round. Gives all its trials, but of Newton's only the best on each route.
    pub async fn round(&mut self, trials: &Trials) -> Vec<Trial> {
        let mut points = self.fan(&trials.problem, FAN);
        points.extend(self.take_leads());
        let centres: Vec<_> = self.misses.iter().take(CLOUDS).map(|it| it.trial.point).collect();
        for centre in centres {
            points.extend((0..STROKES_IN_A_CLOUD).map(|_| self.near(centre)));
        }
        let mut played = trials.play_all(points).await;
        self.remember(&played, false);

        let mut promising = Vec::new();
        for miss in self.misses.iter_mut().filter(|miss| !miss.followed).take(FOLLOWED) {
            miss.followed = true;
            promising.push(refine(trials, miss.trial, STEPS));
        }
        let refined: Vec<_> = join_all(promising).await.iter().map(|it| it.trial).collect();
        self.remember(&refined, true);
        played.extend(refined);
        played
    }

    /// The next strokes of a sequence that covers every heading, strength, club and strike time.
    pub fn fan(&mut self, problem: &Problem, count: usize) -> Vec<Point> {
        self.fanned += count;
        let stroke = |index: usize| {
            let (sample, club) = (even_sample(index, self.fan_shift), index % problem.clubs.len());
            let (turn, share) = (2.0 * sample.x - 1.0, libm::log(0.1 + 0.9 * sample.y));
            // A putt may bank in any direction, and is more often gentle than hard. A lofted shot
            // seldom gains by starting far off its line.
            let (turn, strength) = if problem.is_putter(club) {
                (turn, 2.0 * share)
            } else {
                (turn * turn * turn, share)
            };
            let heading = problem.straight(club).heading + 0.5 * TAU * turn;
            let strike_time = (self.random.uniform() * problem.strike_time_count() as f64) as usize;
            Point { strike_time, ..Point::new(club, heading, strength) }
        };
        (self.fanned - count..self.fanned).map(stroke).collect()
    }

    /// A stroke near another at a random scale, for where outcomes are too rough for Newton's method.
    pub fn near(&mut self, centre: Point) -> Point {
        let scale = libm::pow(NARROWEST_CLOUD, self.random.uniform());
        centre.moved(normal_pair(&mut self.random).component_mul(&WIDEST_CLOUD) * scale)
    }

    /// The same stroke at the other strike times, in an order that starts at random.
    pub fn other_times(&mut self, point: Point, problem: &Problem) -> impl Iterator<Item = Point> {
        let count = problem.strike_time_count();
        let first = (self.random.uniform() * count as f64) as usize;
        let strike_times = (0..count).map(move |index| (first + index) % count);
        strike_times
            .filter(move |&strike_time| strike_time != point.strike_time)
            .map(move |strike_time| Point { strike_time, ..point })
    }

    /// The strokes at zones, if no round has played them yet.
    pub fn take_leads(&mut self) -> Vec<Point> {
        core::mem::take(&mut self.leads)
    }

    /// Keeps the best misses. `followed` says that Newton's method has already done its best.
    pub fn remember(&mut self, trials: &[Trial], followed: bool) {
        let misses = trials.iter().filter(|trial| !trial.success);
        let mut all: Vec<_> = misses.map(|&trial| Miss { trial, followed }).collect();
        all.append(&mut self.misses);
        all.sort_by(|a, b| a.trial.residual.cost.total_cmp(&b.trial.residual.cost));
        for miss in all {
            let known = |it: &Miss| it.trial.point.is_near(miss.trial.point, SAME_ROUTE);
            if self.misses.len() < REMEMBERED && !self.misses.iter().any(known) {
                self.misses.push(miss);
            }
        }
    }
}

/// Plays each club straight at the target, and corrects it for at most `steps` steps. `first` is
/// the trial of the first club.
pub(super) async fn straight(trials: &Trials, first: Trial, steps: usize) -> Vec<Refined> {
    let with_club = async |club| {
        let start =
            if club == 0 { first } else { trials.play(trials.problem.straight(club)).await };
        refine(trials, start, steps).await
    };
    join_all((0..trials.problem.clubs.len()).map(with_club)).await
}

/// Putts at the middle of each zone. The mouth of a pipe is too small for a fan to be sure to hit.
fn at_zones(problem: &Problem) -> Vec<Point> {
    let Some(putter) = (0..problem.clubs.len()).find(|&club| problem.is_putter(club)) else {
        return Vec::new();
    };
    let now = problem.strike_time(0);
    let poses = now.world.zones().filter_map(|(id, _)| now.world.zone_pose(id).ok());
    let mut places: Vec<_> = poses.map(|pose| pose.position).collect();
    places.sort_by(|a, b| (a - now.start).norm().total_cmp(&(b - now.start).norm()));
    let strokes = |&place| {
        ZONE_STRENGTHS.map(|more| problem.toward(putter, place).moved(Change::new(0.0, more)))
    };
    places.iter().take(ZONES).flat_map(strokes).collect()
}
