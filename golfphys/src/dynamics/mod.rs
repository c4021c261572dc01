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

/// The rule for sleep: what stays this near to one place between several things, in m…
const SLEEP_REACH: f64 = 0.0015;
/// …for this long, and at its present speed would do so again, is at rest, in s. A ball that its
/// slope moves by 0.02% of its weight is too fast by then.
const SLEEP_TIME: f64 = 1.0;
/// It must also be slower than a fall through the default seam tolerance would make it, in m/s.
const SLEEP_SPEED: f64 = 0.063;
/// What gathers speed stays awake until it has stayed for this long, in s. A golf ball that topples
/// off others gains speed tenfold in about 0.15 s, so even an error of rounding brings it down sooner.
pub(crate) const SETTLING_TIME: f64 = 4.0;

/// The part of a tick that is to be played.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Interval {
    /// The world's time at the start of the tick.
    pub start: f64,
    /// Where it ends, in seconds into the tick.
    pub length: f64,
    /// Where it begins.
    pub from: f64,
    /// Whether the tick ends with it. Only then may a ball fall asleep, since what moves wakes balls
    /// only between ticks.
    pub is_last: bool,
}
