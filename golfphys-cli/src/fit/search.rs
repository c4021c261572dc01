//! The search for the values with the least error.
//!
//! The loss is the sum, over each column of each table, of the logarithm of its mean absolute
//! error. That is the most likely fit where each column has outliers and an unknown scatter of its
//! own, so a precise source counts for more than a loose one without anyone saying so. It is
//! lowered by Levenberg-Marquardt steps on reweighted least squares.

use std::ops::RangeInclusive;

use golfphys::nalgebra::{DMatrix, DVector};

use crate::error::Result;

const MOST_ROUNDS: u32 = 60;
/// A round that lowers the loss by less than this is the last.
const LEAST_GAIN: f64 = 1.0e-5;
/// The step for slopes, as a share of a value's scale: well above the noise of a flight's steps.
const NUDGE: f64 = 1.0e-3;
/// How many shots give a table half its greatest say. Its shots share one ball and one monitor,
/// so a thousand of them are not worth a hundred times ten.
const HALF_SAY: f64 = 10.0;
/// The dampings that a round tries, until one lowers the loss.
const DAMPINGS: [f64; 7] = [1.0e-4, 1.0e-2, 1.0, 1.0e1, 1.0e2, 1.0e3, 1.0e4];

/// A value to be found.
#[derive(Clone)]
pub struct Unknown {
    pub name: &'static str,
    pub start: f64,
    /// Its usual size.
    pub scale: f64,
    pub range: RangeInclusive<f64>,
}

/// The model less the reference, down one column of one table.
pub struct Misses {
    pub values: Vec<f64>,
    /// Errors below this are as good as none.
    pub resolution: f64,
}

impl Misses {
    pub fn mean(&self) -> f64 {
        self.values.iter().map(|miss| miss.abs()).sum::<f64>() / self.values.len() as f64
    }

    fn say(&self) -> f64 {
        self.values.len() as f64 / (self.values.len() as f64 + HALF_SAY)
    }

    /// Weights whose squares, times the squared misses, have the loss's slope.
    fn weights(&self) -> impl Iterator<Item = f64> {
        let shared = self.say() / (self.values.len() as f64 * (self.mean() + self.resolution));
        self.values.iter().map(move |&miss| (shared / self.softened(miss)).sqrt())
    }

    fn loss(&self) -> f64 {
        let sum: f64 = self.values.iter().map(|&miss| self.softened(miss)).sum();
        self.say() * libm::log(sum / self.values.len() as f64 + self.resolution)
    }

    /// The size of a miss, without the corner at zero.
    fn softened(&self, miss: f64) -> f64 {
        libm::hypot(miss, 0.5 * self.resolution)
    }
}

/// What is searched for, and how it is judged.
pub struct Search<'a, F> {
    pub unknowns: &'a [Unknown],
    /// How far a value is expected to move, as a share of its scale. This keeps those that the
    /// data say little about near their starts. It may be infinite.
    pub tether: f64,
    pub misses: F,
}

struct Trial {
    values: Vec<f64>,
    misses: Vec<Misses>,
    loss: f64,
}

impl<F: Fn(&[f64]) -> Result<Vec<Misses>>> Search<'_, F> {
    /// The best values, in the order of the unknowns.
    pub fn run(&self) -> Result<Vec<f64>> {
        let mut best = self.trial(self.unknowns.iter().map(|unknown| unknown.start).collect())?;
        for _ in 0..MOST_ROUNDS {
            let Some(better) = self.improve(&best)? else { break };
            let gain = best.loss - better.loss;
            best = better;
            if gain < LEAST_GAIN {
                break;
            }
        }
        Ok(best.values)
    }

    fn trial(&self, values: Vec<f64>) -> Result<Trial> {
        let misses = (self.misses)(&values)?;
        let strain = 0.5 * self.stiffness() * self.strays(&values).norm_squared();
        Ok(Trial { loss: misses.iter().map(Misses::loss).sum::<f64>() + strain, values, misses })
    }

    fn stiffness(&self) -> f64 {
        1.0 / (self.tether * self.tether)
    }

    /// How far each value is from its start, in its scale.
    fn strays(&self, values: &[f64]) -> DVector<f64> {
        let stray = |(value, unknown): (&f64, &Unknown)| (value - unknown.start) / unknown.scale;
        DVector::from_iterator(values.len(), values.iter().zip(self.unknowns).map(stray))
    }

    fn improve(&self, from: &Trial) -> Result<Option<Trial>> {
        let (curvature, slope) = self.quadratic(from)?;
        let damped = |damping: f64| {
            let identity = DMatrix::identity(slope.len(), slope.len());
            let step = (&curvature + identity * damping).cholesky()?.solve(&slope);
            let moved = |(index, Unknown { scale, range, .. }): (usize, &Unknown)| {
                (from.values[index] - step[index] * scale).clamp(*range.start(), *range.end())
            };
            // Values at which a shot cannot be flown are just a bad step.
            self.trial(self.unknowns.iter().enumerate().map(moved).collect()).ok()
        };
        Ok(DAMPINGS.into_iter().filter_map(damped).find(|trial| trial.loss < from.loss))
    }

    /// The loss's curvature and slope, in units of the unknowns' scales.
    fn quadratic(&self, at: &Trial) -> Result<(DMatrix<f64>, DVector<f64>)> {
        let weights: Vec<f64> = at.misses.iter().flat_map(Misses::weights).collect();
        let weighted = |misses: &[Misses]| {
            let all = misses.iter().flat_map(|column| &column.values);
            DVector::from_iterator(weights.len(), all.zip(&weights).map(|(miss, by)| miss * by))
        };
        let here = weighted(&at.misses);
        let mut slope = self.strays(&at.values) * self.stiffness();
        let mut changes = Vec::new();
        for (index, Unknown { scale, range, .. }) in self.unknowns.iter().enumerate() {
            let mut nudged = at.values.clone();
            let nudge = if nudged[index] + NUDGE * scale > *range.end() { -NUDGE } else { NUDGE };
            nudged[index] += nudge * scale;
            let mut change = (weighted(&(self.misses)(&nudged)?) - &here) / nudge;
            slope[index] += change.dot(&here);
            let limit = if slope[index] > 0.0 { range.start() } else { range.end() };
            if at.values[index] == *limit {
                // It cannot go where it would, so the others must not count on that.
                change.fill(0.0);
                slope[index] = 0.0;
            }
            changes.push(change);
        }
        // Dot products, because a matrix product's bits depend on the processor.
        let entry = |row: usize, column: usize| {
            changes[row].dot(&changes[column]) + if row == column { self.stiffness() } else { 0.0 }
        };
        Ok((DMatrix::from_fn(slope.len(), slope.len(), entry), slope))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Fits y = a·x + b to points on y = 2·x + 1, one of which is far off.
    fn fit_line(most_b: f64) -> Vec<f64> {
        let unknown = |name, most| Unknown { name, start: 0.0, scale: 1.0, range: -9.0..=most };
        let misses = |line: &[f64]| {
            let y = |x: f64| if x == 3.0 { 100.0 } else { 2.0 * x + 1.0 };
            let values = (-10..=10).map(f64::from).map(|x| line[0] * x + line[1] - y(x)).collect();
            Ok(vec![Misses { values, resolution: 0.001 }])
        };
        let unknowns = &[unknown("a", 9.0), unknown("b", most_b)];
        Search { unknowns, tether: f64::INFINITY, misses }.run().unwrap()
    }

    #[test]
    fn an_outlier_does_not_move_the_fit() {
        let line = fit_line(9.0);
        assert!((line[0] - 2.0).abs() < 0.001 && (line[1] - 1.0).abs() < 0.001, "{line:?}");
    }

    #[test]
    fn a_value_stays_in_its_range() {
        assert_eq!(fit_line(0.5)[1], 0.5);
    }
}
