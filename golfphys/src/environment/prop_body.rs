//! All that a prop carries from one step to the next.

use super::frame::Frame;
use super::mechanism::Mechanism;
use super::mirror::Mirror;
use super::prop::Prop;
use super::shape::Shape;
use crate::base::constants::ISLAND_STEP;
use crate::base::error::{Error, Result};
use crate::base::math::{Vec3, ZERO};
use crate::physics::sleep::SleepTimer;

#[derive(Clone, Copy, Debug)]
pub(crate) struct PropBody {
    /// With its state at `time`.
    pub kind: PropKind,
    /// The world's time up to which it has been played.
    pub time: f64,
    pub asleep: bool,
    pub sleep: SleepTimer,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum PropKind {
    Jointed(Mechanism),
    Mirrored(Mirror),
}

impl PropBody {
    /// For an obstacle that is added with this `frame`. The prop must have been checked.
    pub fn new(prop: &Prop, shape: &Shape, frame: Frame, time: f64) -> Result<Self> {
        let kind = match prop.joint {
            None => PropKind::Mirrored(Mirror::new(prop, shape, frame)?),
            Some(_) if (frame.velocity, frame.spin) != (ZERO, ZERO) => {
                return Err(Error::malformed(
                    "a prop is moved by its joint, and takes no velocity",
                ));
            }
            Some(joint) => PropKind::Jointed(Mechanism::new(prop, joint, shape, frame.pose)?),
        };
        Ok(Self { kind, time, asleep: false, sleep: SleepTimer::default() })
    }

    pub fn frame(&self) -> Frame {
        match &self.kind {
            PropKind::Jointed(it) => it.frame(),
            PropKind::Mirrored(it) => it.frame(),
        }
    }

    /// No less than the speed of its fastest point.
    pub fn top_speed(&self) -> f64 {
        match &self.kind {
            PropKind::Jointed(it) => it.state.rate.abs() * it.lever,
            PropKind::Mirrored(it) => it.top_speed(),
        }
    }

    /// How far its points may move within a step of an island. It allows for half as much speed again.
    pub fn speculative_distance(&self) -> f64 {
        1.5 * ISLAND_STEP * self.top_speed()
    }

    /// A point that moves about as far as the prop does.
    pub fn tracked_point(&self) -> Vec3 {
        match &self.kind {
            PropKind::Jointed(it) => Vec3::x() * (it.state.travel * it.lever),
            PropKind::Mirrored(it) => it.pose.to_world(Vec3::repeat(it.lever)),
        }
    }

    /// Brings a prop that sleeps up to `now`. The balls that sleep on it have weighed on it meanwhile.
    pub fn catch_up(&mut self, now: f64) {
        if let PropKind::Mirrored(it) = &mut self.kind {
            it.impulse.add(it.load, now - self.time);
        }
        self.time = now;
    }

    pub fn wake(&mut self, now: f64) {
        self.catch_up(now);
        self.asleep = false;
    }

    pub fn fall_asleep(&mut self) {
        (self.asleep, self.sleep) = (true, SleepTimer::default());
        match &mut self.kind {
            PropKind::Jointed(it) => it.state.rate = 0.0,
            PropKind::Mirrored(it) => (it.velocity, it.spin) = (ZERO, ZERO),
        }
    }

    /// Whether it may go anywhere before it next sleeps.
    pub fn is_free(&self) -> bool {
        !self.asleep && matches!(self.kind, PropKind::Mirrored(_))
    }
}
