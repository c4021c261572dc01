//! The window of strokes that succeed: its edges, and its middle.

use super::newton::Refined;
use super::point::{Change, HEADING, Point, STRENGTH};
use super::rounds::join_all;
use super::trial::Trial;
use super::trials::{Choice, Trials};
use crate::base::math::{max, min};

/// The first step towards an edge that nothing is known of.
pub(super) const FIRST_STEP: Change = Change::new(0.004, 0.03);
/// No edge is looked for beyond this change of heading or strength.
const WIDEST: f64 = 1.0;
/// The most trials for one edge.
const PROBES: usize = 9;
/// An edge is known well enough to this share of its distance.
const PRECISION: f64 = 0.15;
/// An expected margin that does not hold is cut to this share, at most this many times.
const SHRINK: f64 = 0.6;
const MOST_SHRINKS: usize = 4;

#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub centre: Trial,
    /// How far the heading and the strength can each be off either way, and still succeed.
    pub margins: Change,
}

impl From<Window> for Choice {
    fn from(Window { centre, margins }: Window) -> Self {
        Self { margins, ..centre.into() }
    }
}

impl Window {
    /// Whether a stroke is so near that it most likely lies in this window.
    pub fn holds(&self, point: Point) -> bool {
        self.centre.point.is_near(point, self.margins * 2.0 + FIRST_STEP)
    }

    /// Works out the margins within which the residual stays inside ±`allowed`, and plays them to
    /// be sure, which takes four trials if they hold. Also says whether any of those was deflected.
    pub async fn confirm(trials: &Trials, found: &Refined, allowed: Change) -> (Self, bool) {
        let (centre, mut margins, mut deflected) = (found.trial, Change::zeros(), false);
        let room = (allowed - centre.error().abs()).sup(&(allowed * 0.5));
        for axis in [HEADING, STRENGTH] {
            let use_of_room = found.slopes.column(axis).abs().component_div(&room);
            let mut margin = 1.0 / max(max(use_of_room.x, use_of_room.y), 1.0 / WIDEST);
            for side in [-1.0, 1.0] {
                margin = min(margin, reach(centre.point, axis, side));
                for shrinks in 0..=MOST_SHRINKS {
                    let probe = trials.play(centre.point.along(axis, side * margin)).await;
                    deflected |= probe.deflected;
                    if probe.success {
                        break;
                    }
                    margin *= if shrinks < MOST_SHRINKS { SHRINK } else { 0.0 };
                }
            }
            margins[axis] = margin;
        }
        (Self { centre, margins }, deflected)
    }

    /// Finds the margins round a success by bisection.
    pub async fn measure(trials: &Trials, centre: Trial) -> Self {
        let mut margins = Change::zeros();
        for axis in [HEADING, STRENGTH] {
            let (below, above) = edges(trials, centre.point, axis, FIRST_STEP[axis]).await;
            margins[axis] = min(below, above);
        }
        Self { centre, margins }
    }

    /// Moves a success to the middle of its window, along each axis in turn.
    pub async fn centre(trials: &Trials, success: Trial) -> Self {
        let (mut centre, mut margins) = (success, Change::zeros());
        // Each move leaves the line along which the other axis was measured, so the last pass only
        // measures the strength again.
        for (axis, moves) in [(HEADING, true), (STRENGTH, true), (HEADING, true), (STRENGTH, false)]
        {
            let step = max(margins[axis], FIRST_STEP[axis]);
            let (below, above) = edges(trials, centre.point, axis, step).await;
            margins[axis] = min(below, above);
            if moves {
                let middle = trials.play(centre.point.along(axis, 0.5 * (above - below))).await;
                if middle.success {
                    (centre, margins[axis]) = (middle, 0.5 * (below + above));
                }
            }
        }
        Self { centre, margins }
    }
}

/// How far a stroke may be changed along an axis, to the `side` −1 or 1.
fn reach(from: Point, axis: usize, side: f64) -> f64 {
    if axis == STRENGTH && side > 0.0 { min(0.0 - from.strength, WIDEST) } else { WIDEST }
}

/// How far success is seen to last below and above a stroke, by doubling `step` and then bisecting.
async fn edges(trials: &Trials, from: Point, axis: usize, step: f64) -> (f64, f64) {
    let edge = async |side: f64| {
        let (reach, mut inside, mut outside) = (reach(from, axis, side), 0.0, None);
        for _ in 0..PROBES {
            let next = match outside {
                None if inside >= reach => break,
                None => min(max(2.0 * inside, step), reach),
                Some(outside) if outside - inside <= PRECISION * outside => break,
                Some(outside) => 0.5 * (inside + outside),
            };
            if trials.play(from.along(axis, side * next)).await.success {
                inside = next;
            } else {
                outside = Some(next);
            }
        }
        inside
    };
    let found = join_all([edge(-1.0), edge(1.0)]).await;
    (found[0], found[1])
}
