//! An impact between two balls.

use crate::base::math::max;
use crate::base::tolerance::GENTLE;

/// Balls that would part by less than this before they met again press on each other, in m. It is
/// the hop height of a rigid surface.
const HOP: f64 = 1.0e-3;

/// Whether two balls strike each other, and do not only press. `closing` is the acceleration that
/// brings them together.
pub(crate) fn balls_rebound(approach: f64, closing: f64) -> bool {
    approach > GENTLE && approach * approach > 2.0 * closing * HOP
}

/// The speed that each ball gains away from the other, by Hecker's impulse.
pub(crate) fn ball_impulse(masses: [f64; 2], restitutions: [f64; 2], approach: f64) -> [f64; 2] {
    let restitution = 0.5 * (restitutions[0] + restitutions[1]);
    let impulse = (1.0 + restitution) * max(approach, 0.0) / (1.0 / masses[0] + 1.0 / masses[1]);
    masses.map(|mass| impulse / mass)
}
