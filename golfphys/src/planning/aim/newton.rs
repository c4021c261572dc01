//! Corrects a stroke by Newton's method. The derivatives start as an estimate and learn from each
//! step (Broyden 1965), so that a step costs one trial. They are measured only where that fails.

use nalgebra::{Matrix2, Vector2};

use super::point::{Change, HEADING, STRENGTH};
use super::trial::Trial;
use super::trials::Trials;
use crate::base::math::max;

/// The changes by which derivatives are measured: enough to rise above the roughness of facets,
/// and small enough to stay on one route. Their ratio is also how the two axes are compared.
const NUDGE: Change = Change::new(0.002, 0.01);
/// The most that one step changes a stroke.
const LONGEST_STEP: Change = Change::new(0.4, 0.7);
/// After a step that is no improvement, the next is this share of what Newton's method asks.
const BACKTRACK: f64 = 0.4;
/// It gives up after this many such steps in a row.
const MOST_SETBACKS: u32 = 4;

/// The best trial on one route, and the derivatives of its residual.
#[derive(Clone, Copy, Debug)]
pub(super) struct Refined {
    pub trial: Trial,
    pub slopes: Matrix2<f64>,
}

impl Refined {
    /// Any success beats any miss.
    fn keep_better(&mut self, other: Trial) {
        let rank = |it: &Trial| (!it.success, !it.is_ideal(), it.residual.cost);
        if rank(&other) < rank(&self.trial) {
            self.trial = other;
        }
    }
}

/// Improves on `start` until it is ideal, or for at most `steps` steps.
pub(super) async fn refine(trials: &Trials, start: Trial, steps: usize) -> Refined {
    let mut best = Refined { trial: start, slopes: start.residual.slopes };
    // A bounce mirrors the ball's path, so the estimate may even have the wrong sign.
    let (mut from, mut measure, mut setbacks, mut share) = (start, start.deflected, 0, 1.0);
    for _ in 0..steps {
        if best.trial.is_ideal() || setbacks == MOST_SETBACKS {
            break;
        }
        if measure {
            let nudge = if from.point.strength + NUDGE.y > 0.0 { -NUDGE } else { NUDGE };
            let nudged = [HEADING, STRENGTH].map(|axis| from.point.along(axis, nudge[axis]));
            for (axis, nudged) in trials.play_all(nudged).await.into_iter().enumerate() {
                best.slopes.set_column(axis, &((nudged.error() - from.error()) / nudge[axis]));
                best.keep_better(nudged);
            }
        }
        let Some(step) = newton_step(&best.slopes, from.error(), -from.point.strength) else {
            break;
        };
        let point = from.point.moved(step * share);
        let step = point.offset_from(from.point);
        // At the hardest stroke, a target that is out of reach leaves nothing to correct.
        if (best.slopes * step).norm() <= 1.0e-6 * from.error().norm() {
            break;
        }
        let next = trials.play(point).await;
        best.keep_better(next);
        let improved = next.residual.cost < from.residual.cost;
        if improved || next.deflected == from.deflected {
            let weights = step.component_div(&NUDGE).component_div(&NUDGE);
            let surprise = next.error() - from.error() - best.slopes * step;
            best.slopes += surprise * (weights / weights.dot(&step)).transpose();
        }
        if improved {
            (from, setbacks, share) = (next, 0, 1.0);
        } else {
            (setbacks, share) = (setbacks + 1, share * BACKTRACK);
        }
        measure = setbacks == 2;
    }
    best
}

/// The step that would cancel `error`, where the strength may grow by `room` at most.
fn newton_step(slopes: &Matrix2<f64>, error: Vector2<f64>, room: f64) -> Option<Change> {
    let (turn, gain) = (slopes.column(HEADING), slopes.column(STRENGTH));
    let mut step = Change::new(gain.perp(&error), error.perp(&turn)) / turn.perp(&gain);
    if step.y > room {
        step = Change::new(-(error.x + gain.x * room) / turn.x, room);
    }
    let excess = max(step.x.abs() / LONGEST_STEP.x, step.y.abs() / LONGEST_STEP.y);
    step.iter().all(|it| it.is_finite()).then(|| step / max(excess, 1.0))
}
