//! How many strokes a player still needs from a place.

use super::problem::Problem;
use super::route::RouteMap;
use super::sight::Sight;
use super::stroke_model::{Route, StrokeModel};
use super::trial::Trial;
use crate::base::math::{UP, Vec3, across, max};
use crate::base::surface_id::Surface;
use crate::planning::ground::Lie;
use crate::planning::stroke_map::StrokeMap;

/// The strokes that a lie costs for each unit of its difficulty. It is a judgement, which gives
/// 0.26 for rough and 0.17 for sand.
const LIE_STROKES: f64 = 0.35;
/// By how many strokes a search may differ from a map: about twice the standard error of a cell's samples.
const MAP_ERROR: f64 = 0.25;

/// What an outlook knows of the way to the cup.
pub(super) enum Guide {
    /// The straight distance alone, since a lofted club flies over walls.
    Distance,
    /// Walls bar a putt. The ways round them are known if the ball's own needed a survey.
    Routes(Option<RouteMap>),
    /// The expected strokes over the whole hole.
    Map(StrokeMap),
}

pub(super) struct Outlook {
    model: StrokeModel,
    guide: Guide,
    at_start: f64,
}

impl Outlook {
    pub fn new(problem: &Problem, guide: Guide) -> Self {
        let mut outlook = Self { model: StrokeModel::new(problem), guide, at_start: 0.0 };
        let now = problem.strike_time(0);
        outlook.at_start = outlook.at(now.start, now.lie.surface, problem);
        outlook
    }

    /// The strokes from where the ball is.
    pub fn at_start(&self) -> f64 {
        self.at_start
    }

    /// The fewest strokes that a search can hope for. A map has already tried the likely strokes,
    /// where without one a trick may yet hole the ball.
    pub fn best_hope(&self) -> f64 {
        match self.guide {
            Guide::Map(_) => max(self.at_start - MAP_ERROR, 1.0),
            _ => 1.0,
        }
    }

    /// Whether there is a map, and this score from the start is about as good as it expects.
    pub fn has_map_that_expects(&self, score: f64) -> bool {
        matches!(self.guide, Guide::Map(_)) && score < self.at_start + MAP_ERROR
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
        let (sight, world) = (Sight::new(problem), &problem.strike_time(0).world);
        let direct = Route::straight(across(problem.target - place, UP).norm());
        // A place from which no way is known is no better than the start.
        let strokes = match &self.guide {
            Guide::Map(map) => return map.expected_strokes(place, lie).unwrap_or(self.at_start),
            Guide::Routes(routes) if !sight.can_roll(place, problem.target) => match routes {
                Some(routes) => {
                    let route = routes.route(place, &sight, &self.model);
                    route.map_or(self.at_start, |route| self.model.strokes(route))
                }
                None => self.model.strokes(direct.round_a_corner()),
            },
            _ => self.model.strokes(direct),
        };
        strokes + LIE_STROKES * Lie::level(world, lie).difficulty
    }
}
