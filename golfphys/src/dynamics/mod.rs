//! How balls and props move. There are two ways.
//!
//! A ball that is in the air or on one support follows an *arc*: a polynomial in time that may span
//! many ticks. When the arc ends, [`BallStep::start_next_arc`] gathers the ball's contacts, resolves
//! any impact, and plans the next.
//!
//! A ball that has several supports, presses on another ball or touches a prop is moved by the
//! [`solver`], in short substeps. It uses the same functions for impacts, creases, zones and the
//! rules of play.

mod arc;
mod ball;
mod context;
mod crease;
mod flight;
mod impact;
mod next_arc;
mod pair;
mod rules;
pub(crate) mod solver;
mod support_arc;
mod support_motion;
mod zones;

pub(crate) use arc::{BallArc, Rotation, SpinCurve};
pub(crate) use ball::{BallState, NextStep, PairForce, Pinch, Support};
pub(crate) use context::{BallStep, Context, Forces, SimulatedBall, Tick};
pub(crate) use pair::{meet, time_of_meeting};
