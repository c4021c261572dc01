//! One ball through one tick.
//!
//! A tick is played in segments, over each of which the ball's contacts stay the same. Most are a
//! flight in open air or a [`walk`] over the ground. Any other is a general [`segment`]. If a tick
//! needs more of those than its budget, it ends in slides of a fixed cost.

mod body;
mod creases;
mod forces;
mod impact;
mod leg;
mod moment;
mod mover;
mod plan;
mod pressed;
mod ride;
mod rules;
mod segment;
mod settle;
mod stepper;
mod trace;
mod walk;
mod zones;

pub(crate) use body::{Body, Memory, Pinch, Support};
use forces::Forces;
pub(crate) use impact::SQUEEZED;
use leg::Leg;
use moment::Moment;
pub(crate) use mover::Mover;
pub(crate) use pressed::Pressed;
pub(crate) use rules::STAYING;
use stepper::Stepper;
pub(crate) use trace::Segment;
use trace::Trace;

/// The rule for sleep: what stays slower than this between several things, in m/s…
pub(crate) const SLEEP_SPEED: f64 = 0.005;
/// …for this long is at rest, in s. A ball that its slope moves by 0.1% of its weight is faster by
/// then.
pub(crate) const SLEEP_TIME: f64 = 0.5;

/// The part of a tick that is to be played.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Interval {
    /// The world's time at the start of the tick.
    pub start: f64,
    /// Where it ends, in seconds into the tick.
    pub length: f64,
    /// Where it begins.
    pub from: f64,
}
