//! The strategy for the stroke with the best expected score.
//!
//! Every trial is a candidate. The promising ones are played with more and more of the player's
//! errors, and fewer go on at each rung (successive halving, Karnin, Koren and Somekh 2013). All
//! meet the same errors, so luck favours none. Only one that has met them all can displace the choice.

use super::explore::{Explorer, straight};
use super::outlook::{Guide, Outlook};
use super::point::{Change, Point};
use super::rounds::{join_all, pause};
use super::survey::survey;
use super::trial::Trial;
use super::trials::{Choice, Trials};
use super::window::FIRST_STEP;
use crate::base::math::{clamp, max, min, sqrt};
use crate::base::platform::Vec;
use crate::base::surface_id::Surface;
use crate::planning::player::even_deviates;
use crate::planning::stroke_map::StrokeMap;

struct Rung {
    /// The strokes with errors that a candidate has played once it is on this rung.
    samples: usize,
    /// How many candidates climb to it in a round.
    places: usize,
}

const RUNGS: [Rung; 5] = [
    Rung { samples: 4, places: 12 },
    Rung { samples: 8, places: 6 },
    Rung { samples: 16, places: 3 },
    Rung { samples: 32, places: 2 },
    Rung { samples: 64, places: 1 },
];
/// A candidate climbs only if it trails the choice by less than this over the root of its samples.
/// It is about the standard deviation of one stroke's score, in strokes.
const DOUBT: f64 = 0.5;
/// The most steps of Newton's method for the strokes straight at the cup.
const DIRECT_STEPS: usize = 6;
/// Strokes that differ by less than this share of the player's deviations count as one candidate.
const ALIKE: f64 = 0.25;
/// Round the choice, each round tries this many strokes at random, and this many other strike times.
const NEIGHBOURS: usize = 12;
const OTHER_TIMES: usize = 6;
/// The multiples of the step downhill that are tried, and the rung on which they start.
const DOWNHILL_STEPS: [f64; 2] = [0.7, 2.0];
const DOWNHILL_RUNG: usize = 2;
/// For each stroke that the best conceivable one would save, the search goes on for this many rounds
/// that bring no gain. Less than `LEAST_GAIN` strokes is none.
const PATIENCE: f64 = 12.0;
const LEAST_GAIN: f64 = 0.01;
/// Waiting counts as this many strokes a second, so that it is chosen only for a gain.
const WAITING: f64 = 0.004;
/// A golfer would rather swing a short club fully than a long one softly, and would rather putt
/// than chip. So a lofted swing counts as this many strokes more for each share of its power that
/// is held back, up to `MOST_HELD_BACK`. All three are judgements. A player's errors already grow
/// with part swings, so for a player it only has to settle near ties.
const PART_SWING_WITH_SCATTER: f64 = 0.5;
const PART_SWING_WITH_PLAYER: f64 = 0.15;
const MOST_HELD_BACK: f64 = 0.3;
/// A lofted swing takes a divot, so on a green it counts as this many strokes more: a judgement.
const DIVOT_IN_A_GREEN: f64 = 0.3;
/// A finish that is this many strokes better than the start has left the start's troubles behind.
const PROGRESS: f64 = 0.5;
/// The share of strokes that is taken to make progress even if no sample does.
const LEAST_PROGRESS: f64 = 0.02;

struct Candidate {
    /// The stroke without errors.
    trial: Trial,
    /// The strokes left after it with each of the first errors.
    samples: Vec<f64>,
    /// The strokes that it is expected to take, itself included.
    score: f64,
    /// Whether the steps downhill from it have been tried.
    stepped: bool,
}

struct Race<'a> {
    trials: &'a Trials,
    outlook: &'a Outlook,
    candidates: Vec<Candidate>,
    /// The best candidate on the highest rung that any has reached.
    leader: usize,
}

pub(super) async fn search(trials: &Trials, first: Trial, map: Option<StrokeMap>) {
    let problem = &trials.problem;
    let mut played: Vec<_> =
        straight(trials, first, DIRECT_STEPS).await.iter().map(|it| it.trial).collect();
    let direct = played.iter().fold(first, |a, &b| if b.ends_better_than(&a) { b } else { a });
    // Until strokes have been tried with errors, a trick that happens to drop must not be chosen.
    if !direct.finish.lost {
        trials.choose(direct);
    }
    problem.look_ahead_in_time().await;
    let later = (1..problem.strike_time_count())
        .map(|strike_time| Point { strike_time, ..problem.straight(direct.point.club) });
    played.extend(trials.play_all(later).await);

    let mut explorer = Explorer::new(problem);
    let start = problem.strike_time(0).start;
    let (guide, further) = match map.filter(|map| map.expected_strokes(start, None).is_some()) {
        Some(map) => {
            let advised = map.swings_around(start).filter_map(|swing| problem.point_of(swing));
            let played = trials.play_all(advised.collect::<Vec<_>>()).await;
            (Guide::Map(map), played)
        }
        None => survey(trials, &mut explorer).await,
    };
    let outlook = trials.outlook.get_or_init(|| Outlook::new(problem, guide));
    played.extend(further);
    explorer.remember(&played, false);

    let mut race = Race { trials, outlook, candidates: Vec::new(), leader: 0 };
    let (mut to_beat, mut fruitless) = (f64::INFINITY, 0.0);
    loop {
        race.enter(played).await;
        race.climb(0).await;
        race.step_downhill().await;
        let leader = &race.candidates[race.leader];
        fruitless += 1.0;
        if leader.score < to_beat - LEAST_GAIN {
            (to_beat, fruitless) = (leader.score, 0.0);
        }
        if fruitless >= PATIENCE * min(leader.score - outlook.best_hope() - LEAST_GAIN, 1.0) {
            return;
        }
        let (point, score) = (leader.trial.point, leader.score);
        let mut near: Vec<_> = (0..NEIGHBOURS).map(|_| explorer.near(point)).collect();
        near.extend(explorer.other_times(point, problem).take(OTHER_TIMES));
        played = trials.play_all(near).await;
        // A map has tried lofted shots in all directions, though no banks off walls.
        if problem.only_putts() || !outlook.has_map_that_expects(score) {
            played.extend(explorer.round(trials).await);
        }
    }
}

impl Race<'_> {
    /// Makes candidates of trials, each with the score of its one stroke.
    async fn enter(&mut self, played: Vec<Trial>) {
        for trial in played {
            let left = match trial.strokes_left {
                Some(left) => left,
                None => {
                    pause().await;
                    self.outlook.after(&trial, &self.trials.problem)
                }
            };
            let score = self.score(trial.point, &[left]);
            self.candidates.push(Candidate { trial, samples: Vec::new(), score, stepped: false });
        }
    }

    /// The expected strokes, given those that the outlook leaves after some samples.
    ///
    /// The outlook can underrate the place where the ball is, as before a jump. Tapping the ball
    /// would then for ever seem better than the risk. So samples that make no progress are taken to
    /// face this same stroke again, and the equation for its score is solved.
    fn score(&self, point: Point, strokes_left: &[f64]) -> f64 {
        let (here, count) = (self.outlook.at_start(), strokes_left.len() as f64);
        let mean = strokes_left.iter().sum::<f64>() / count;
        let progress = strokes_left.iter().map(|left| clamp((here - left) / PROGRESS, 0.0, 1.0));
        let progress = max(progress.sum::<f64>() / count, LEAST_PROGRESS);
        let underrated = max(1.0 + mean - here, 0.0);
        let waited = self.trials.problem.strike_time(point.strike_time).wait;
        1.0 + mean + underrated * (1.0 / progress - 1.0) + WAITING * waited + self.reluctance(point)
    }

    /// The strokes by which a golfer would rather not play this way.
    fn reluctance(&self, point: Point) -> f64 {
        let problem = &self.trials.problem;
        if problem.is_putter(point.club) {
            return 0.0;
        }
        let has_player = problem.errors.player().is_some();
        let rate = if has_player { PART_SWING_WITH_PLAYER } else { PART_SWING_WITH_SCATTER };
        let is_on_green = problem.strike_time(0).lie.surface == Some(Surface::GREEN);
        let divot = if is_on_green { DIVOT_IN_A_GREEN } else { 0.0 };
        rate * min(-libm::expm1(point.strength), MOST_HELD_BACK) + divot
    }

    /// Lets the best of each rung climb to the next, from the rung `lowest` up.
    async fn climb(&mut self, lowest: usize) {
        for (rung, &Rung { samples, places }) in RUNGS.iter().enumerate().skip(lowest) {
            let below = rung.checked_sub(1).map_or(0, |below| RUNGS[below].samples);
            let (all, leader) = (&self.candidates, &self.candidates[self.leader]);
            let bar = if leader.is_judged() { leader.score } else { f64::INFINITY };
            let bar = bar + DOUBT / sqrt(below.max(1) as f64);
            let mut hopeful: Vec<_> = (0..all.len())
                .filter(|&it| all[it].samples.len() == below && all[it].score < bar)
                .collect();
            // Among equals the gentler stroke comes first, since it goes less far wrong.
            hopeful.sort_by(|&a, &b| {
                let gentler = all[a].trial.point.strength.total_cmp(&all[b].trial.point.strength);
                all[a].score.total_cmp(&all[b].score).then(gentler)
            });
            let mut climbers = Vec::new();
            for index in hopeful {
                let point = all[index].trial.point;
                let deviations =
                    self.trials.problem.deviations(point.club).sup(&(FIRST_STEP * 0.1));
                let alike = |it: &Candidate| it.trial.point.is_near(point, deviations * ALIKE);
                let is_new = || {
                    !climbers.iter().any(|&other| alike(&all[other]))
                        && !all.iter().any(|it| it.samples.len() >= samples && alike(it))
                };
                if climbers.len() < places && (rung > 0 || is_new()) {
                    climbers.push(index);
                }
            }
            self.sample(&climbers, samples).await;
        }
    }

    /// Plays these candidates with errors until each has `count` samples, and chooses anew.
    async fn sample(&mut self, indices: &[usize], count: usize) {
        let rest = |&index: &usize| {
            let Candidate { trial, samples, .. } = &self.candidates[index];
            self.trials.play_with_errors(trial.point, samples.len()..count)
        };
        let played = join_all(indices.iter().map(rest)).await;
        for (&index, played) in indices.iter().zip(played) {
            let samples = played.iter().filter_map(|trial| trial.strokes_left);
            self.candidates[index].samples.extend(samples);
            let Candidate { trial, samples, .. } = &self.candidates[index];
            self.candidates[index].score = self.score(trial.point, samples);
            let rank =
                |it: &Candidate| (it.trial.finish.lost, -(it.samples.len() as f64), it.score);
            if rank(&self.candidates[index]) < rank(&self.candidates[self.leader]) {
                self.leader = index;
            }
        }
        let leader = &self.candidates[self.leader];
        let expected_strokes = leader.is_judged().then_some(leader.score);
        self.trials.choose(Choice { expected_strokes, ..leader.trial.into() });
    }

    /// The leader's samples show in which direction its errors did better. Tries strokes that way.
    async fn step_downhill(&mut self) {
        let (leader, problem) = (&mut self.candidates[self.leader], &self.trials.problem);
        if core::mem::replace(&mut leader.stepped, true) {
            return;
        }
        let mean = leader.samples.iter().sum::<f64>() / leader.samples.len() as f64;
        let (mut step, mut weight) = (Change::zeros(), 0.0);
        let deviations = problem.deviations(leader.trial.point.club);
        for (index, left) in leader.samples.iter().enumerate() {
            let error = even_deviates(problem.settings.scatter.seed, index).xy();
            step += error.component_mul(&deviations) * (mean - left);
            weight += (mean - left).abs();
        }
        if weight < LEAST_GAIN {
            return;
        }
        let points = DOWNHILL_STEPS.map(|times| leader.trial.point.moved(step * (times / weight)));
        let first = self.candidates.len();
        self.enter(self.trials.play_all(points).await).await;
        let entered: Vec<_> = (first..self.candidates.len()).collect();
        self.sample(&entered, RUNGS[DOWNHILL_RUNG].samples).await;
        self.climb(DOWNHILL_RUNG + 1).await;
    }
}

impl Candidate {
    fn is_judged(&self) -> bool {
        self.samples.len() == RUNGS[RUNGS.len() - 1].samples
    }
}
