//! The path between the two ends of a step.

use crate::base::lanes::Real;

/// Newton's method ends with a change of less than this share of a step.
const ROOT_TOLERANCE: f64 = 1.0e-6;
/// Enough for bisection alone to get there.
const ROOT_ROUNDS: u32 = 32;

/// One coordinate over a step, as a polynomial in the share of the step, lowest power first.
pub(super) struct Quintic<R>(pub [R; 6]);

impl<R: Real> Quintic<R> {
    /// Hermite's polynomial through a position, velocity and acceleration at each end.
    #[inline(always)]
    pub fn through([x0, v0, a0]: [R; 3], [x1, v1, a1]: [R; 3], step: R) -> Self {
        let half_square = step * step * 0.5;
        let (linear, square) = (v0 * step, a0 * half_square);
        let x = x1 - x0 - linear - square;
        let v = v1 * step - linear - square * 2.0;
        let a = a1 * half_square - square;
        Self([
            x0,
            linear,
            square,
            x * 10.0 - v * 4.0 + a,
            v * 7.0 - x * 15.0 - a * 2.0,
            x * 6.0 - v * 3.0 + a,
        ])
    }

    #[inline(always)]
    pub fn value(&self, at: R) -> R {
        let ([a, b, c, d, e, f], square) = (self.0, at * at);
        (a + b * at) + ((c + d * at) + (e + f * at) * square) * square
    }

    #[inline(always)]
    pub fn derivative(&self) -> Self {
        let [_, b, c, d, e, f] = self.0;
        Self([b, c * 2.0, d * 3.0, e * 4.0, f * 5.0, f.splat(0.0)])
    }

    #[inline(always)]
    pub fn where_set(mut self, flag: R, other: &Self) -> Self {
        for power in 0..6 {
            self.0[power] = flag.if_positive(self.0[power], other.0[power]);
        }
        self
    }

    /// Where the value falls through zero: Newton's method, kept in its bracket by bisection.
    #[inline(always)]
    pub fn root(&self) -> R {
        let (zero, one) = (self.0[0].splat(0.0), self.0[0].splat(1.0));
        let (slope, tolerance) = (self.derivative(), zero.splat(ROOT_TOLERANCE * ROOT_TOLERANCE));
        let (mut low, mut high, mut at, mut open) = (zero, one, one, one);
        for _ in 0..ROOT_ROUNDS {
            let value = self.value(at);
            (low, high) = (value.if_positive(at, low), value.if_positive(high, at));
            let change = value / slope.value(at);
            let (newton, middle) = (at - change, (low + high) * 0.5);
            let bracketed = low.if_below(newton, newton.if_below(high, newton, middle), middle);
            let next = (change * change).if_below(tolerance, newton, bracketed);
            let change = next - at;
            at = open.if_positive(next, at);
            open = (change * change).if_below(tolerance, zero, open);
            if !open.any_positive() {
                break;
            }
        }
        at
    }
}
