//! A trial stroke: the request for it, and its result.

use nalgebra::Vector2;

use super::point::Point;
use super::residual::Residual;
use crate::base::math::Vec3;
use crate::planning::dispersion::Finish;

#[derive(Clone, Copy)]
pub(super) struct Request {
    pub point: Point,
    /// The number of the error to play it with, in the sequence of `even_deviates`.
    pub error: Option<usize>,
    /// Whether to note the places that the ball passes.
    pub with_trail: bool,
    /// Where to put the ball first, to explore the course from there.
    pub from: Option<Vec3>,
}

impl Request {
    pub fn plain(point: Point) -> Self {
        Self { point, error: None, with_trail: false, from: None }
    }

    pub fn may_be_chosen(&self) -> bool {
        self.from.is_none() && self.error.is_none()
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Trial {
    pub point: Point,
    pub finish: Finish,
    /// Whether the ball stopped, dropped or was lost within `max_seconds`.
    pub ended: bool,
    /// Whether it is holed in the goal's cup, or stops within the tolerance of the goal's place.
    pub success: bool,
    /// From the finish to the goal, in m.
    pub miss: f64,
    /// Whether a wall, a ball, a zone or a hazard had a part in how it came to the target.
    pub deflected: bool,
    pub residual: Residual,
    /// The strokes that the outlook expects after this one, once there is an outlook.
    pub strokes_left: Option<f64>,
}

impl Trial {
    pub fn ends_better_than(&self, other: &Self) -> bool {
        (!self.success, self.finish.lost, self.miss)
            < (!other.success, other.finish.lost, other.miss)
    }

    /// Whether it needs no improving.
    pub fn is_ideal(&self) -> bool {
        self.success && self.residual.is_small
    }

    pub fn error(&self) -> Vector2<f64> {
        self.residual.error
    }
}
