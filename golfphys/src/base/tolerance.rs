//! The sizes below which contact tells no difference. Each must stay well above the one that it
//! names, so change them together. The seam tolerance, a setting, is at least ten times `TOUCHING`.

/// Lengths that differ by less than this are equal, in m: some seventy times the rounding of the
/// largest coordinate. A sweep ends within a quarter of it.
pub(crate) const EPSILON: f64 = 1.0e-9;
/// How much deeper a touching ball must go before that counts as a new touch, in m. It is well above
/// `EPSILON`, so that a sweep does not find the touch that it starts from.
pub(crate) const SLOP: f64 = 2.0e-8;
/// A ball this near to something touches it, in m. It is well above `SLOP`.
pub(crate) const TOUCHING: f64 = 1.0e-7;
/// A segment ends this far past the border of its support, in m, so that the next starts beyond
/// it. It is well above `EPSILON`.
pub(crate) const OVERSHOOT: f64 = 1.0e-7;

/// Less than this is no time to play, in s. The fastest ball goes about `EPSILON` in it.
pub(crate) const INSTANT: f64 = 1.0e-12;

/// A ball that parts from a surface, or nears it, more slowly than this keeps its distance, in m/s.
/// In the longest tick it strays by `EPSILON`.
pub(crate) const LEVEL: f64 = 1.0e-9;
/// A ball that slips more slowly than this rolls, in m/s. It is well above `LEVEL`.
pub(crate) const GRIPPING: f64 = 1.0e-7;
/// A touch slower than this is no impact, in m/s. It is well above `GRIPPING`.
pub(crate) const GENTLE: f64 = 1.0e-4;

/// An acceleration below this is rounding, in m/s². In the longest tick it builds up to `LEVEL`.
pub(crate) const UNFORCED: f64 = 1.0e-9;
/// Normals whose cosine is above this are the same but for rounding.
pub(crate) const SAME_NORMAL: f64 = 1.0 - 1.0e-14;
