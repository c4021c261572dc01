//! The full shot that stops nearest a target.

use std::f64::consts::{SQRT_2, TAU};

use nalgebra::Vector2;

use super::search::Search;
use super::trials::{Allowance, Point, Problem, Trial, shortest_turn};
use super::window::{MEASURING, Window};
use super::{Aim, AimSettings, Finish, heading_of};
use crate::base::error::{Error, Result, check_components};
use crate::base::math::{UP, Vec3, across, degrees, max, min};
use crate::base::slots::BallId;
use crate::limits::{MAX_COORDINATE, MAX_POWER};
use crate::physics::launch::Club;
use crate::planning::batch::Batch;
use crate::planning::predict::PredictionSettings;
use crate::world::World;

/// A shot that stops this near needs no improving, in m: the ball covers the target.
const NEAR_ENOUGH: f64 = 0.02;
/// The trials for following up each club's shot straight at the target.
const DIRECT_TRIALS: usize = 30;
/// How many shots with errors judge a club, and the most shots that are judged.
const JUDGING: [usize; 2] = [8, 32];
/// A full swing goes about this far, in m, and a shorter one by the square of its power. It only
/// gives the search its start.
const FULL_LENGTH: f64 = 150.0;

struct Shot<'a> {
    world: &'a World,
    ball: BallId,
    start: Vec3,
    /// The level way from there to the target.
    way: Vec3,
    clubs: &'a [Club],
    settings: &'a AimSettings,
}

impl Batch {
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
        let (target, start) = (target.into(), world.ball(ball)?.position);
        settings.check()?;
        check_components("target", target, MAX_COORDINATE, "m")?;
        if clubs.is_empty() {
            return Err(Error::malformed("a shot needs at least one club to choose from"));
        }
        let way = across(target - start, UP);
        let shot = Shot { world, ball, start, way, clubs, settings };
        let strength = libm::log((way.norm() / FULL_LENGTH).sqrt() / settings.max_power);
        let straight: Vec<_> =
            (0..clubs.len()).map(|club| Point::new(club, [heading_of(way), strength])).collect();
        let mut search =
            Search::new(self, &shot, settings.max_trials, settings.scatter.seed, straight[0])?;

        let mut firsts = vec![search.nearest()];
        firsts.extend(search.play(&straight[1..])?);
        let mut successes = search.refine(&firsts, DIRECT_TRIALS)?;
        while successes.is_empty() && search.left() > 0 {
            let found = search.explore(clubs.len())?;
            successes = search.refine(&found, DIRECT_TRIALS)?;
        }
        let chosen = shot.safest(&mut search, successes)?;
        let measured = search.run(chosen.as_slice(), MEASURING, |it, &trial| it.measure(trial))?;
        search.conclude(world, ball, measured.first().copied().or(chosen.map(Window::shut)))
    }
}

impl Shot<'_> {
    fn safest(
        &self,
        search: &mut Search<Self>,
        mut successes: Vec<Trial>,
    ) -> Result<Option<Trial>> {
        successes.sort_by(|a, b| a.miss.total_cmp(&b.miss));
        successes.truncate(JUDGING[1]);
        let rivals = if successes.len() > 1 { &successes[..] } else { &[] };
        let risks = search.run(rivals, JUDGING[0], |allowance, it| self.risk(allowance, it))?;
        let safest = (0..risks.len()).min_by(|&a, &b| risks[a].total_cmp(&risks[b]));
        Ok(successes.get(safest.unwrap_or(0)).copied())
    }

    /// The sum of the misses on a ring of errors that has the variance of the player's own. A lost
    /// ball has the whole way to go again, twice over with its penalty.
    fn risk(&self, allowance: &mut Allowance<Self>, trial: &Trial) -> f64 {
        let [heading, strength] = self.settings.scatter.deviations().map(|it| it * SQRT_2);
        let miss = |index: usize| {
            let (sin, cos) = libm::sincos(TAU * index as f64 / JUDGING[0] as f64);
            // A player's error can pass the hardest swing that may be chosen.
            let at = [trial.point.at[0] + heading * cos, trial.point.at[1] + strength * sin];
            let played = allowance.play(Point { at, ..trial.point });
            played.filter(|it| !it.finish.lost).map_or(2.0 * self.way.norm(), |it| it.miss)
        };
        (0..JUDGING[0]).map(miss).sum()
    }
}

impl Problem for Shot<'_> {
    fn play(&self, point: Point) -> Result<Trial> {
        let AimSettings { max_power, max_seconds, tolerance, .. } = *self.settings;
        let power = min(max_power * libm::exp(point.at[1]), MAX_POWER);
        let direction_deg = degrees(shortest_turn(point.at[0]));
        let stroke = self.clubs[point.club].swing(power).toward(direction_deg).into();
        let settings = PredictionSettings { max_seconds, max_bounces: None, record_path: false };
        let prediction = self.world.predict(self.ball, stroke, &settings)?;
        let finish = Finish::of(stroke, &prediction);

        // In angle and in the logarithm of length, a shot answers its swing almost linearly.
        let gone = across(finish.position - self.start, UP);
        let [length, wanted] = [gone, self.way].map(|way| max(way.norm(), NEAR_ENOUGH));
        let turn = shortest_turn(heading_of(gone) - heading_of(self.way));
        let residual = Vector2::new(turn, libm::log(length / wanted)) * wanted;
        let miss = (gone - self.way).norm();
        let success = miss <= tolerance && prediction.finished && !finish.lost;
        let cost =
            if success && (miss <= NEAR_ENOUGH || finish.cup.is_some()) { 0.0 } else { miss };
        Ok(Trial { point, finish, miss, success, residual, cost })
    }
}
