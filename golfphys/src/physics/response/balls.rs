//! An impact between two balls.

use crate::base::math::max;

/// Balls that would part by less than this before they met again press on each other, in m. It is
/// the hop height of a rigid surface.
const HOP: f64 = 1.0e-3;
/// They are then parted by this much, in m, which bounds how often they meet.
const LEAST_HOP: f64 = 2.0e-5;
/// A touch slower than this is no impact, and parts them at this speed, in m/s.
const GENTLE: f64 = 2.0e-4;

/// The speed at which two balls part if they only press on each other; `None` for an impact.
/// `closing` is the acceleration that brought them together, and `jostled` says that a cluster did.
pub(crate) fn gentle_parting(approach: f64, closing: f64, jostled: bool) -> Option<f64> {
    let speed_for = |hop: f64| max((2.0 * max(closing, 0.0) * hop).sqrt(), GENTLE);
    (jostled || approach <= speed_for(HOP)).then(|| speed_for(LEAST_HOP))
}

/// The speed that each ball gains away from the other, by Hecker's impulse. A mass may be infinite.
pub(crate) fn ball_impulse(masses: [f64; 2], approach: f64, parting: f64) -> [f64; 2] {
    let impulse = max(approach + parting, 0.0) / (1.0 / masses[0] + 1.0 / masses[1]);
    masses.map(|mass| impulse / mass)
}
