//! The search for the values with the least error.
//!
//! The loss is the sum, over each column of each table, of the logarithm of its mean absolute
//! error. That is the most likely fit where each column has outliers and an unknown scatter of its
//! own, so a precise source counts for more than a loose one without anyone saying so. Quadratic
//! penalties add what is known beforehand. The loss is lowered by Levenberg-Marquardt steps on reweighted least squares.

use core::ops::RangeInclusive;

use nalgebra::{SMatrix, SVector};

use crate::base::error::Result;
use crate::base::math::{clamp, sqrt};
use crate::base::platform::Vec;

/// The size of the normal equations. Fewer unknowns leave rows that only the damping fills.
const MOST_UNKNOWNS: usize = 12;
const MOST_ROUNDS: u32 = 60;
/// A round that lowers the loss by less than this is the last.
const LEAST_GAIN: f64 = 1.0e-5;
/// The finite-difference step, as a share of a value's scale: well above the noise of a flight's steps.
const DIFFERENCE_STEP: f64 = 1.0e-3;
/// How many shots give a table half its greatest weight. Its shots share one ball and one monitor,
/// so a thousand of them are not worth a hundred times ten.
const HALF_WEIGHT_SHOTS: f64 = 10.0;
/// The dampings that a round tries, until one lowers the loss.
const DAMPINGS: [f64; 7] = [1.0e-4, 1.0e-2, 1.0, 1.0e1, 1.0e2, 1.0e3, 1.0e4];

/// A value to be found.
#[derive(Clone)]
pub struct Unknown {
    pub name: &'static str,
    pub start: f64,
    /// Its usual size.
    pub scale: f64,
    /// How far it is expected to move, as a share of its scale. This keeps it near its start if the
    /// data say little about it. It may be infinite.
    pub spread: f64,
    pub range: RangeInclusive<f64>,
}

/// The model less the reference, down one column of one table.
pub struct Misses {
    pub values: Vec<f64>,
    /// Errors below this are as good as none.
    pub resolution: f64,
}

impl Misses {
    fn mean(&self) -> f64 {
        self.values.iter().map(|miss| miss.abs()).sum::<f64>() / self.values.len() as f64
    }

    fn weight(&self) -> f64 {
        self.values.len() as f64 / (self.values.len() as f64 + HALF_WEIGHT_SHOTS)
    }

    /// Factors on the misses, with which their sum of squares has the loss's gradient.
    fn factors(&self) -> impl Iterator<Item = f64> {
        let shared = self.weight() / (self.values.len() as f64 * (self.mean() + self.resolution));
        self.values.iter().map(move |&miss| sqrt(shared / self.softened(miss)))
    }

    fn loss(&self) -> f64 {
        let sum: f64 = self.values.iter().map(|&miss| self.softened(miss)).sum();
        self.weight() * libm::log(sum / self.values.len() as f64 + self.resolution)
    }

    /// The size of a miss, without the corner at zero.
    fn softened(&self, miss: f64) -> f64 {
        libm::hypot(miss, 0.5 * self.resolution)
    }
}

/// How a set of values is judged.
pub struct Residuals {
    pub misses: Vec<Misses>,
    /// In standard deviations: each adds half its square to the loss.
    pub penalties: Vec<f64>,
}

pub struct Search<'a, F> {
    /// At most [`MOST_UNKNOWNS`].
    pub unknowns: &'a [Unknown],
    pub residuals: F,
}

struct Trial {
    values: Vec<f64>,
    residuals: Residuals,
    loss: f64,
}

type Hessian = SMatrix<f64, MOST_UNKNOWNS, MOST_UNKNOWNS>;
type Gradient = SVector<f64, MOST_UNKNOWNS>;

impl<F: Fn(&[f64]) -> Result<Residuals>> Search<'_, F> {
    /// The best values near a first guess, in the order of the unknowns.
    pub fn run(&self, guess: Vec<f64>) -> Result<Vec<f64>> {
        let mut best = self.trial(guess)?;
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
        let mut residuals = (self.residuals)(&values)?;
        let moved = |(value, it): (&f64, &Unknown)| (value - it.start) / (it.scale * it.spread);
        residuals.penalties.extend(values.iter().zip(self.unknowns).map(moved));
        let Residuals { misses, penalties } = &residuals;
        let loss = misses.iter().map(Misses::loss).sum::<f64>() + 0.5 * dot(penalties, penalties);
        Ok(Trial { values, residuals, loss })
    }

    fn improve(&self, from: &Trial) -> Result<Option<Trial>> {
        let (hessian, gradient) = self.normal_equations(from)?;
        let damped = |damping: f64| {
            let step = (hessian + Hessian::identity() * damping).cholesky()?.solve(&gradient);
            let moved = |(index, Unknown { scale, range, .. }): (usize, &Unknown)| {
                clamp(from.values[index] - step[index] * scale, *range.start(), *range.end())
            };
            // Values at which a shot cannot be flown are just a bad step.
            self.trial(self.unknowns.iter().enumerate().map(moved).collect()).ok()
        };
        Ok(DAMPINGS.into_iter().filter_map(damped).find(|trial| trial.loss < from.loss))
    }

    /// The Gauss-Newton Hessian and the gradient of the loss, in units of the unknowns' scales.
    fn normal_equations(&self, at: &Trial) -> Result<(Hessian, Gradient)> {
        let factors = Vec::from_iter(at.residuals.misses.iter().flat_map(Misses::factors));
        let weighted = |Residuals { misses, penalties }: &Residuals| -> Vec<f64> {
            let all = misses.iter().flat_map(|column| &column.values).zip(&factors);
            all.map(|(miss, factor)| miss * factor).chain(penalties.iter().copied()).collect()
        };
        let here = weighted(&at.residuals);
        let (mut gradient, mut jacobian) = (Gradient::zeros(), Vec::new());
        for (index, Unknown { scale, range, .. }) in self.unknowns.iter().enumerate() {
            let mut values = at.values.clone();
            let has_room = values[index] + DIFFERENCE_STEP * scale <= *range.end();
            let step = if has_room { DIFFERENCE_STEP } else { -DIFFERENCE_STEP };
            values[index] += step * scale;
            let mut column = weighted(&self.trial(values)?.residuals);
            column.iter_mut().zip(&here).for_each(|(there, here)| *there = (*there - here) / step);
            gradient[index] = dot(&column, &here);
            let limit = if gradient[index] > 0.0 { range.start() } else { range.end() };
            if at.values[index] == *limit {
                // It cannot go where it would, so the others must not count on that.
                column.clear();
                gradient[index] = 0.0;
            }
            jacobian.push(column);
        }
        jacobian.resize(MOST_UNKNOWNS, Vec::new());
        Ok((Hessian::from_fn(|row, column| dot(&jacobian[row], &jacobian[column])), gradient))
    }
}

/// Summed in order, because a matrix product's bits depend on the processor.
fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Fits y = a·x + b to points on y = 2·x + 1, one of which is far off.
    fn fit_line(most_b: f64) -> Vec<f64> {
        let unknown = |name, most| Unknown {
            name,
            start: 0.0,
            scale: 1.0,
            spread: f64::INFINITY,
            range: -9.0..=most,
        };
        let residuals = |line: &[f64]| {
            let y = |x: f64| if x == 3.0 { 100.0 } else { 2.0 * x + 1.0 };
            let values = (-10..=10).map(f64::from).map(|x| line[0] * x + line[1] - y(x)).collect();
            Ok(Residuals { misses: vec![Misses { values, resolution: 0.001 }], penalties: vec![] })
        };
        let unknowns = &[unknown("a", 9.0), unknown("b", most_b)];
        Search { unknowns, residuals }.run(vec![0.0; 2]).unwrap()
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
