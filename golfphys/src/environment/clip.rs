//! Keyframes that have been checked, and the span that they give at a time.

use super::frame::PoseChange;
use super::motion::{Keyframe, Repeat};
use super::span::{Movement, Pace, Span};
use crate::base::error::{Error, Result, check_count, check_range};
use crate::base::math::rotation_between;
use crate::base::platform::Vec;
use crate::geometry::Bounds;
use crate::limits::{MAX_KEYFRAMES, MAX_MOTION_SECONDS, MIN_PERIOD};

/// At least one keyframe, in order of time.
#[derive(Debug)]
pub(crate) struct Clip {
    pub keyframes: Vec<Keyframe>,
    pub repeat: Repeat,
    /// A box that holds every position.
    pub origins: Bounds,
    pub turns: bool,
}

impl Clip {
    /// The poses must have been checked.
    pub fn new(keyframes: Vec<Keyframe>, repeat: Repeat) -> Result<Self> {
        check_count("keyframes", keyframes.len(), MAX_KEYFRAMES)?;
        let last = keyframes.last().ok_or_else(|| Error::malformed("there are no keyframes"))?;
        let befores = core::iter::once(None).chain(keyframes.iter().map(Some));
        keyframes.iter().zip(befores).try_for_each(|(it, before)| it.check_after(before))?;
        if repeat != Repeat::Once {
            let name = "the time of the last keyframe that repeats";
            check_range(name, last.time, MIN_PERIOD..=MAX_MOTION_SECONDS, "s")?;
        }
        let origins = Bounds::of(keyframes.iter().map(|keyframe| keyframe.pose.position));
        let turns = keyframes.windows(2).any(|pair| way_between(&pair[0], &pair[1]).turns_at_all());
        Ok(Self { keyframes, repeat, origins, turns })
    }

    pub fn duration(&self) -> f64 {
        self.keyframes[self.keyframes.len() - 1].time
    }

    /// The span that holds `time`, for a clip that began at `start`.
    pub fn span_at(&self, start: f64, time: f64) -> Span {
        let (duration, elapsed) = (self.duration(), time - start);
        let pass = if self.repeat == Repeat::Once { 0.0 } else { libm::floor(elapsed / duration) };
        let (begun, into) = (start + pass * duration, elapsed - pass * duration);
        let backwards = self.repeat == Repeat::BackAndForth && pass % 2.0 == 1.0;
        let into = if backwards { duration - into } else { into };
        let passed = self.keyframes.partition_point(|keyframe| keyframe.time <= into);
        let last = self.keyframes.len() - 1;
        self.span_to(
            if self.repeat == Repeat::Once { passed } else { passed.min(last) },
            begun,
            backwards,
        )
    }

    /// The way to keyframe `number`, or back from it, in a pass that began at `begun`. Before the
    /// first keyframe and after the last it stands still.
    pub fn span_to(&self, number: usize, begun: f64, backwards: bool) -> Span {
        let first = Keyframe { time: 0.0, ..self.keyframes[0] };
        let from = number.checked_sub(1).map_or(first, |before| self.keyframes[before]);
        let to = self.keyframes.get(number);
        let (start, until) = match to {
            Some(to) if backwards => {
                (begun + (self.duration() - to.time), begun + (self.duration() - from.time))
            }
            Some(to) => (begun + from.time, begun + to.time),
            None => (begun + from.time, f64::INFINITY),
        };
        let travel = match to.filter(|_| number > 0) {
            None => Movement { start, way: PoseChange::NONE, pace: Pace::Steady },
            Some(to) => {
                // Backwards it is the same curve, with time running the other way from its end.
                let (start, duration) = match backwards {
                    true => (until, from.time - to.time),
                    false => (start, to.time - from.time),
                };
                let pace = Pace::Cubic { duration, ease_out: from.ease, ease_in: to.ease };
                Movement { start, way: way_between(&from, to), pace }
            }
        };
        Span { from: from.pose, travel, sway: None, until }
    }
}

fn way_between(from: &Keyframe, to: &Keyframe) -> PoseChange {
    let shift = to.pose.position - from.pose.position;
    match to.turns {
        Some(turns) => PoseChange { shift, turns },
        None if from.pose.orientation == to.pose.orientation => {
            PoseChange { shift, ..PoseChange::NONE }
        }
        None => {
            PoseChange::new(shift, rotation_between(from.pose.orientation, to.pose.orientation))
        }
    }
}
