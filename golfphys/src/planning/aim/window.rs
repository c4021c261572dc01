//! The window of strokes that succeed: its edges, and its middle.

use super::Scatter;
use super::trials::{Allowance, Point, Problem, Trial};
use crate::base::math::{max, min};

/// The first step towards an edge, in heading and in strength.
const FIRST_STEPS: [f64; 2] = [0.004, 0.03];
/// No edge is looked for beyond this.
const WIDEST: [f64; 2] = [1.0, 1.0];
/// The most trials for one edge.
const PROBES: usize = 9;
/// An edge is known well enough to this share of its distance.
const PRECISION: f64 = 0.15;
/// The most trials that measuring a window takes, and that centring one does.
pub(super) const MEASURING: usize = 4 * PROBES;
pub(super) const CENTRING: usize = 2 * MEASURING + 4;
/// The strokes with a player's errors that judge a window, and as how many its margins count.
pub(super) const SAMPLES: usize = 32;
const MARGINS_WEIGHT: f64 = 16.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub centre: Trial,
    /// How far the heading and the strength can be off either way, and still succeed.
    pub margins: [f64; 2],
}

impl Window {
    pub fn shut(centre: Trial) -> Self {
        Self { centre, margins: [0.0; 2] }
    }

    /// Whether a stroke is so near that it has the same window, most likely.
    pub fn holds(&self, point: Point) -> bool {
        self.centre.point.is_near(point, [0, 1].map(|i| 2.0 * self.margins[i] + FIRST_STEPS[i]))
    }

    /// The chance that a player's errors stay within the margins. One who makes none is taken to
    /// make the smallest that tell windows apart.
    fn chance(&self, scatter: &Scatter) -> f64 {
        let within = |axis: usize| {
            let deviation = max(scatter.deviations()[axis], FIRST_STEPS[axis]);
            libm::erf(self.margins[axis] / (deviation * std::f64::consts::SQRT_2))
        };
        within(0) * within(1)
    }
}

impl<P: Problem> Allowance<'_, P> {
    /// The margins round a success.
    pub fn measure(&mut self, centre: Trial) -> Window {
        let margin =
            |axis| self.edges(&centre, axis, FIRST_STEPS[axis]).into_iter().fold(WIDEST[axis], min);
        Window { centre, margins: [0, 1].map(margin) }
    }

    /// Moves a success to the middle of its window, along each axis in turn.
    pub fn centre(&mut self, success: Trial) -> Window {
        let mut window = Window::shut(success);
        for axis in [0, 1, 0] {
            let step = max(window.margins[axis], FIRST_STEPS[axis]);
            let [below, above] = self.edges(&window.centre, axis, step);
            let middle = self.play(window.centre.point.along(axis, 0.5 * (above - below)));
            window.margins[axis] = min(below, above);
            if let Some(middle) = middle.filter(|middle| middle.success) {
                (window.centre, window.margins[axis]) = (middle, 0.5 * (below + above));
            }
        }
        // The last turn has left the line along which the strength was measured.
        let step = max(window.margins[1], FIRST_STEPS[1]);
        let [below, above] = self.edges(&window.centre, 1, step);
        window.margins[1] = min(below, above);
        window
    }

    /// How often a player succeeds with this stroke. Margins alone would miss that a funnel or a
    /// rattle holes many strokes that are not neighbours, and samples alone are coarse.
    pub fn judge(&mut self, window: &Window, scatter: &Scatter) -> f64 {
        let points = (0..SAMPLES).map(|trial| window.centre.point.moved(scatter.errors(trial)));
        let successes = points.map_while(|point| self.play(point)).filter(|it| it.success).count();
        (successes as f64 + MARGINS_WEIGHT * window.chance(scatter))
            / (SAMPLES as f64 + MARGINS_WEIGHT)
    }

    /// How far success is seen to last, below and above.
    fn edges(&mut self, from: &Trial, axis: usize, step: f64) -> [f64; 2] {
        [-1.0, 1.0].map(|side| {
            let room = [WIDEST[0], if side > 0.0 { -from.point.at[1] } else { WIDEST[1] }][axis];
            let (mut inside, mut outside) = (0.0, None);
            for _ in 0..PROBES {
                let next = match outside {
                    None if inside >= min(room, WIDEST[axis]) => break,
                    None if inside == 0.0 => min(step, room),
                    None => min(2.0 * inside, min(room, WIDEST[axis])),
                    Some(outside) if outside - inside <= PRECISION * outside => break,
                    Some(outside) => 0.5 * (inside + outside),
                };
                match self.play(from.point.along(axis, side * next)) {
                    Some(trial) if trial.success => inside = next,
                    Some(_) => outside = Some(next),
                    None => break,
                }
            }
            inside
        })
    }
}
