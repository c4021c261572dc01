//! Whether a ball could roll straight from one place to another. It is a quick test by casts, which
//! follows the ground and stops at walls, drops and hazards.

use super::problem::Problem;
use crate::base::math::{UP, Vec3, across, max, min};
use crate::physics::surface::Hazard;
use crate::planning::predict::GROUND_NORMAL_Y;
use crate::world::{CastFilter, CastHit, World};

/// The sphere that is cast is this share of the ball, so that it starts clear of what the ball touches.
const PROBE: f64 = 0.8;
/// The ground is looked for at this many places on the way, but no closer than this many radii.
const STEPS: f64 = 12.0;
const SHORTEST_STEP: f64 = 8.0;
/// A way that needs more casts than this is too rough to count as straight.
const MOST_CASTS: usize = 96;

pub(super) struct Sight<'a> {
    world: &'a World,
    filter: CastFilter,
    radius: f64,
    /// A ball this near to where it is going has arrived. It is far enough to stay out of the cup.
    arrival: f64,
}

impl<'a> Sight<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        Self {
            world: &problem.strike_time(0).world,
            filter: problem.filter,
            radius: problem.radius,
            arrival: problem.rim,
        }
    }

    /// Both places are a ball's centre.
    pub fn can_roll(&self, from: Vec3, to: Vec3) -> bool {
        let step = max(across(to - from, UP).norm() / STEPS, SHORTEST_STEP * self.radius);
        let mut at = from;
        for _ in 0..MOST_CASTS {
            let way = across(to - at, UP);
            let distance = way.norm();
            let (direction, length) = (way / distance, min(step, distance - self.arrival));
            if length <= 0.1 * self.radius {
                // The two may be on different floors.
                let left = to - at;
                return left.y.abs() <= self.arrival + 2.0 * self.radius
                    && self.obstruction(at, left, left.norm()).is_none_or(|hit| is_ground(&hit));
            }
            match self.obstruction(at, direction, length) {
                Some(hit) if is_ground(&hit) => at += direction * hit.distance + UP * self.radius,
                Some(_) => return false,
                None => {
                    at += direction * length;
                    let under = self.cast(at, -UP, length + 2.0 * self.radius);
                    let Some(hit) = under.filter(|hit| self.is_in_play(hit)) else { return false };
                    at -= UP * (hit.distance - (1.0 - PROBE) * self.radius);
                }
            }
        }
        false
    }

    /// What stands in the way. A moving obstacle does not, since it will pass.
    fn obstruction(&self, from: Vec3, direction: Vec3, length: f64) -> Option<CastHit> {
        let moves = |id| self.world.environment.obstacles.get(id).is_ok_and(|it| it.is_driven());
        self.cast(from, direction, length)
            .filter(|hit| !hit.touched.and_then(|it| it.obstacle).is_some_and(moves))
    }

    fn cast(&self, from: Vec3, direction: Vec3, length: f64) -> Option<CastHit> {
        self.world.cast(from, direction, length, PROBE * self.radius, &self.filter).ok().flatten()
    }

    fn is_in_play(&self, hit: &CastHit) -> bool {
        hit.touched
            .is_some_and(|it| self.world.environment.surface(it.surface).hazard == Hazard::None)
    }
}

fn is_ground(hit: &CastHit) -> bool {
    hit.normal.y >= GROUND_NORMAL_Y
}
