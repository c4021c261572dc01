//! The record of one ball's last tick.

use core::ops::Deref;

use crate::base::math::{Quat, Vec3, ZERO, clamp, spun};
use crate::base::platform::Vec;
use crate::environment::event::Event;
use crate::geometry::Path;
use crate::physics::ball::MotionState;
use crate::physics::response::Twist;

/// A stretch of a tick over which the ball's contacts stayed the same.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Segment {
    /// The seconds into the tick at which it starts.
    pub from: f64,
    pub path: Path,
    /// At its start. In a slide or a heap the path has another.
    pub velocity: Vec3,
    pub spin: Vec3,
    pub orientation: Quat,
    pub end: Twist,
    pub state: MotionState,
}

impl Segment {
    /// The position, motion and orientation at `elapsed` seconds into the tick.
    pub fn at(&self, elapsed: f64) -> (Vec3, Twist, Quat) {
        let time = clamp(elapsed - self.from, 0.0, self.path.duration);
        let start = Twist { velocity: self.velocity, spin: self.spin };
        let twist = start.toward(self.end, time / self.path.duration);
        let orientation = spun(self.orientation, (start.spin + twist.spin) * (0.5 * time));
        (self.path.position_at(time), twist, orientation)
    }
}

/// A tick's segments. Most ticks have one, which then lies with the ball and not on the heap.
#[derive(Clone, Debug)]
pub(crate) struct Segments {
    count: usize,
    only: Segment,
    /// All of them, if there are more.
    several: Vec<Segment>,
}

impl Default for Segments {
    fn default() -> Self {
        let (path, orientation) = (Path::still(ZERO, 0.0), Quat::identity());
        let (velocity, spin, state) = (ZERO, ZERO, MotionState::Resting);
        let only =
            Segment { from: 0.0, path, velocity, spin, orientation, end: Twist::STILL, state };
        Self { count: 0, only, several: Vec::new() }
    }
}

impl Segments {
    #[inline(always)]
    pub fn push(&mut self, segment: Segment) {
        let place = if self.count == 0 { &mut self.only } else { self.make_room() };
        *place = segment;
        self.count += 1;
    }

    #[cold]
    fn make_room(&mut self) -> &mut Segment {
        self.several.truncate(if self.count == 1 { 0 } else { self.count });
        self.several.resize(self.count + 1, self.only);
        &mut self.several[self.count]
    }

    pub fn truncate(&mut self, count: usize) {
        self.count = self.count.min(count);
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.count = 0;
    }
}

impl Deref for Segments {
    type Target = [Segment];

    #[inline(always)]
    fn deref(&self) -> &[Segment] {
        &(if self.count > 1 { &self.several } else { core::slice::from_ref(&self.only) })
            [..self.count]
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Trace {
    pub segments: Segments,
    pub events: Vec<Event>,
    /// The seconds into the tick at which the ball was first taken elsewhere, by a pipe or a hazard.
    pub jump: Option<f64>,
}

impl Trace {
    #[inline(always)]
    pub fn clear(&mut self) {
        self.segments.clear();
        self.events.clear();
        self.jump = None;
    }

    pub fn note_jump(&mut self, elapsed: f64) {
        self.jump.get_or_insert(elapsed);
    }

    /// The segment that is under way at `elapsed` seconds into the tick.
    pub fn segment_at(&self, elapsed: f64) -> Option<&Segment> {
        let begun = self.segments.partition_point(|segment| segment.from <= elapsed);
        self.segments.get(begun.saturating_sub(1))
    }
}
