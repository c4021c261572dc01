//! The places that are worth aiming at, judged without playing a stroke.
//!
//! A club's scatter is laid over the expected strokes round a target. That leaves out whatever is
//! in the ball's way, so it is an optimistic bound on what the stroke will score.

use core::f64::consts::PI;

use nalgebra::Vector2;

use super::values::Values;
use super::yardage::Yardage;
use crate::base::math::{UP, Vec3, across, direction_or, min, radians};
use crate::base::platform::Vec;
use crate::planning::ground::{along_heading, heading_of};
use crate::planning::player::normal_from;

/// The points that stand for a normal distribution in the plane.
const PATTERN_POINTS: usize = 14;
/// The headings that are tried to each side of the cup, in degrees.
const TURNS_DEG: [f64; 11] = [3.0, 6.0, 10.0, 15.0, 22.0, 30.0, 42.0, 60.0, 85.0, 115.0, 155.0];
/// The lengths that are tried on each, as shares of the longest that is of use. The best of each
/// row is kept, so that there is a lay-up and a chip out beside the full shot.
const LENGTHS: [&[f64]; 3] =
    [&[1.0, 0.94, 0.88, 0.82], &[0.74, 0.66, 0.58, 0.5], &[0.38, 0.26, 0.15]];
/// How many of those targets are judged in the search for the best.
const FIRST_JUDGED: usize = 10;
/// The steps by which the best target is then moved, as shares of its length.
const REFINING_STEPS: [f64; 3] = [0.04, 0.02, 0.01];
/// A point of the pattern stands for an area. So it is kept from the cup by this share of the
/// pattern's deviation, or a target would be chosen for putting one point in the hole.
const NEAREST_TO_CUP: f64 = 0.45;

#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    /// From the ball to where it should stop, level.
    pub way: Vec3,
    /// The expected strokes if nothing is in the way, this one included.
    pub bound: f64,
}

/// What is the same for every site.
pub(super) struct Fan {
    cup: Vec3,
    /// Standard normal, on a sunflower spiral.
    pattern: Vec<Vector2<f64>>,
    /// The sine and the cosine of each turn from the line to the cup.
    turns: Vec<(f64, f64)>,
}

impl Fan {
    pub fn new(cup: Vec3) -> Self {
        const GOLDEN_TURNS: f64 = 0.381_966_011_250_105;
        let pairs = PATTERN_POINTS / 2;
        let half = (0..pairs).map(|index| {
            normal_from((index as f64 + 0.5) / pairs as f64, 0.5 * GOLDEN_TURNS * index as f64)
        });
        let turns = TURNS_DEG.into_iter().flat_map(|turn| [radians(turn), -radians(turn)]);
        Self {
            cup,
            pattern: half.flat_map(|point| [point, -point]).collect(),
            turns: [0.0, PI].into_iter().chain(turns).map(libm::sincos).collect(),
        }
    }

    /// Places that stand for the finishes of a shot that goes this `way` on average, with this `spread`.
    pub fn scatter(
        &self,
        from: Vec3,
        way: Vec3,
        spread: Vector2<f64>,
    ) -> impl Iterator<Item = Vec3> {
        let ahead = direction_or(way, -Vec3::z());
        let (right, least) = (ahead.cross(&UP), NEAREST_TO_CUP * spread.mean());
        self.pattern.iter().map(move |point| {
            let place = from + way + right * (point.x * spread.x) + ahead * (point.y * spread.y);
            let from_cup = across(place - self.cup, UP);
            let is_near = from_cup.norm_squared() < least * least;
            if is_near { self.cup + direction_or(from_cup, ahead) * least } else { place }
        })
    }

    /// The expected strokes for such a shot.
    pub fn judge(&self, values: &Values, from: Vec3, way: Vec3, spread: Vector2<f64>) -> f64 {
        values.expected(self.scatter(from, way, spread).map(|place| values.outcome_at(place)))
    }

    /// The best target, if any makes progress.
    pub fn best(&self, values: &Values, from: Vec3, yardage: &Yardage) -> Option<Target> {
        let spokes = self.spokes(values, from, yardage, FIRST_JUDGED);
        let mut best = *spokes.first()?;
        for step in REFINING_STEPS {
            for [aside, further] in [[step, 0.0], [-step, 0.0], [0.0, step], [0.0, -step]] {
                let way = best.way * (1.0 + further) + best.way.cross(&UP) * aside;
                let way = way * min(yardage.longest().reach() / way.norm(), 1.0);
                let moved = self.target(values, from, way, yardage);
                if moved.bound < best.bound {
                    best = moved;
                }
            }
        }
        Some(best)
    }

    /// Targets in all directions that make progress, best first.
    pub fn alternatives(&self, values: &Values, from: Vec3, yardage: &Yardage) -> Vec<Target> {
        self.spokes(values, from, yardage, usize::MAX)
    }

    /// Judges the `count` targets of the fan that would be best without scatter, and sorts them.
    fn spokes(&self, values: &Values, from: Vec3, yardage: &Yardage, count: usize) -> Vec<Target> {
        let to_cup = across(self.cup - from, UP);
        let ahead =
            along_heading(heading_of(to_cup)) * min(to_cup.norm(), yardage.longest().reach());
        let unscattered = |way: Vec3| values.expected([values.outcome_at(from + way)].into_iter());
        let mut unjudged = Vec::new();
        for &(sin, cos) in &self.turns {
            let full = ahead * cos + ahead.cross(&UP) * sin;
            for row in LENGTHS {
                let ways = row.iter().map(|&share| (unscattered(full * share), full * share));
                let best = ways.filter(|it| it.0.is_finite()).min_by(|a, b| a.0.total_cmp(&b.0));
                unjudged.extend(best);
            }
        }
        unjudged.sort_by(|a, b| a.0.total_cmp(&b.0));
        let judged =
            unjudged.iter().take(count).map(|&(_, way)| self.target(values, from, way, yardage));
        let mut targets = Vec::from_iter(judged);
        targets.retain(|it| it.bound.is_finite());
        targets.sort_by(|a, b| a.bound.total_cmp(&b.bound));
        targets
    }

    fn target(&self, values: &Values, from: Vec3, way: Vec3, yardage: &Yardage) -> Target {
        let length = way.norm();
        Target {
            way,
            bound: self.judge(values, from, way, yardage.club_for(length).spread(length)),
        }
    }
}
