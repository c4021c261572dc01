//! How many strokes a player still needs from a place. It is an estimate, from the player's errors,
//! the length and the corners of the way to the cup, and the lie.

use core::f64::consts::SQRT_2;

use super::explore::Explorer;
use super::point::Point;
use super::problem::{Problem, Request, Trial};
use super::residual::{AFTER_SKID, SLOWING};
use super::route::{Route, RouteMap};
use super::sight::Sight;
use super::trials::{Trials, join_all};
use crate::base::math::{UP, Vec3, across, max, min};
use crate::base::platform::Vec;
use crate::base::surface_id::Surface;
use crate::physics::flight::Flight;

/// The strokes that explore the course from the ball, and from each further place.
const FIRST_SURVEY: usize = 48;
const FURTHER_SURVEY: usize = 24;
/// The most further places, if no route to the cup turns up.
const MOST_SURVEYS: usize = 8;
/// A putt drops within this share of the cup's radius from its middle.
const CAUGHT: f64 = 0.75;
/// The least error of direction that is reckoned with, in rad. Without it every place in sight of
/// the cup would be equally good for a perfect player.
const LEAST_ERROR: f64 = 0.005;
/// The strokes that a lie costs for each share of the ball's speed that it takes. It is a
/// judgement, which gives about 0.2 for rough and 0.4 for sand.
const LIE_STROKES: f64 = 2.0;
/// A stroke is taken to leave at most this share of its length, so that the strokes add up.
const MOST_LEFT: f64 = 0.5;

pub(super) struct Outlook {
    model: StrokeModel,
    /// Whether walls bar the way, as they do if there is only a putter.
    putts_only: bool,
    map: Option<RouteMap>,
    at_start: f64,
}

/// The strokes that a player takes over open ground.
#[derive(Clone, Copy)]
pub(super) struct StrokeModel {
    /// From this distance, in m, the cup is one standard deviation wide to each side.
    sure_length: f64,
    /// The share of its length by which a stroke misses.
    left: f64,
    /// The longest stroke, in m.
    reach: f64,
}

impl StrokeModel {
    fn new(problem: &Problem) -> Self {
        let deviations = problem.settings.scatter.deviations();
        let direction = max(deviations.x, LEAST_ERROR);
        // The length of a stroke goes as the square of its speed.
        let left = min(libm::hypot(direction, 2.0 * deviations.y), MOST_LEFT);
        let reach =
            (0..problem.clubs.len()).map(|club| reach(problem, club)).fold(problem.rim, max);
        Self { sure_length: CAUGHT * problem.rim / direction, left, reach }
    }

    pub fn strokes(&self, route: Route) -> f64 {
        let mut strokes = route.extra_strokes + max(route.length / self.reach - 1.0, 0.0);
        let (mut length, mut needed) = (min(route.length, self.reach), 1.0);
        while needed > 1.0e-3 {
            strokes += needed;
            needed *= libm::erfc(self.sure_length / (length * SQRT_2));
            length *= self.left;
        }
        strokes
    }
}

/// About the longest stroke with a club, in m.
fn reach(problem: &Problem, club: usize) -> f64 {
    if problem.is_putter(club) {
        let speed = AFTER_SKID * problem.top_speed(club);
        return speed * speed / (2.0 * SLOWING);
    }
    let (world, hardest) =
        (&problem.moment(0).world, problem.stroke(Point::new(club, 0.0, 0.0), UP));
    let flight =
        world.ball(problem.ball).and_then(|it| Flight::of(hardest, world.air(), &it.properties));
    flight.map_or(0.0, |flight| flight.carry)
}

impl Outlook {
    /// Explores the course as far as is needed to find a way to the cup. Also gives those of its
    /// trials that start from the ball.
    pub async fn survey(trials: &Trials, explorer: &mut Explorer) -> (Self, Vec<Trial>) {
        let problem = &trials.problem;
        let (now, model, sight) =
            (problem.moment(0), StrokeModel::new(problem), Sight::new(problem));
        let putts_only = (0..problem.clubs.len()).all(|club| problem.is_putter(club));
        let (mut map, mut played) = (None, Vec::new());
        if putts_only && !sight.can_roll(now.start, problem.target) {
            let survey = async |points: Vec<Point>, from| -> (Vec<_>, Vec<_>) {
                let play = |point| trials.request(Request { point, with_trail: true, from });
                join_all(points.into_iter().map(play)).await.into_iter().unzip()
            };
            let mut points = explorer.take_leads();
            points.extend(explorer.fan(problem, FIRST_SURVEY));
            let mut trails;
            (played, trails) = survey(points, None).await;
            let map = map.insert(RouteMap::new(problem, &trails));
            let mut origins = vec![now.start];
            loop {
                map.add(&trails, &sight).await;
                map.solve(&sight, &model).await;
                if map.route(now.start, &sight, &model).is_some() || origins.len() > MOST_SURVEYS {
                    break;
                }
                let Some(from) = map.furthest_from(&origins) else { break };
                origins.push(from);
                (_, trails) = survey(explorer.fan(problem, FURTHER_SURVEY), Some(from)).await;
            }
        }
        let map = map.filter(|map| map.route(now.start, &sight, &model).is_some());
        let mut outlook = Self { model, putts_only, map, at_start: 0.0 };
        let lie = now.world.ball(problem.ball).ok().and_then(|ball| ball.lie);
        outlook.at_start = outlook.at(now.start, lie, problem);
        (outlook, played)
    }

    /// The strokes from where the ball is.
    pub fn at_start(&self) -> f64 {
        self.at_start
    }

    /// The strokes that are left after a trial. A ball that is lost, or in another cup, is played
    /// again with a penalty stroke. One that will not stop costs a penalty too.
    pub fn after(&self, trial: &Trial, problem: &Problem) -> f64 {
        let finish = &trial.finish;
        if trial.success {
            0.0
        } else if finish.lost || finish.cup.is_some() {
            self.at_start + 1.0
        } else {
            self.at(finish.position, finish.surface, problem) + f64::from(u8::from(!trial.ended))
        }
    }

    fn at(&self, place: Vec3, lie: Option<Surface>, problem: &Problem) -> f64 {
        let (sight, world) = (Sight::new(problem), &problem.moment(0).world);
        let direct = Route::straight(across(problem.target - place, UP).norm());
        let strokes = if !self.putts_only || sight.can_roll(place, problem.target) {
            self.model.strokes(direct)
        } else if let Some(map) = &self.map {
            // A place from which no way is known is no better than the start.
            let route = map.route(place, &sight, &self.model);
            route.map_or(self.at_start, |route| self.model.strokes(route))
        } else {
            self.model.strokes(direct.round_a_corner())
        };
        let kept = lie.and_then(|lie| world.surface(lie).ok()).map_or(1.0, |it| it.lie_speed);
        strokes + LIE_STROKES * max(1.0 - kept, 0.0)
    }
}
