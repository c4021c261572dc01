//! Watches a trial stroke: how it ends, and how it passes the target. It stops the trial as soon
//! as the outcome is decided.

use crate::base::math::{UP, Vec3, ZERO, across, clamp, direction_or, max};
use crate::base::platform::Vec;
use crate::dynamics::Mover;
use crate::environment::event::EventKind;
use crate::physics::ball::MotionState;
use crate::physics::launch::Stroke;
use crate::planning::dispersion::Finish;
use crate::planning::predict::{Watcher, is_wall_bounce};

/// A ball that is slow or far from the target may be curling down the fall line, so its velocity
/// says little of how it was aimed. Its line since the last bounce then counts instead, as much as
/// a velocity of this many m/s for each metre from the target.
const LINE_WEIGHT: f64 = 2.0;

/// The ball where it is nearest to the target, or as it reaches the cup's rim, which would turn it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pass {
    /// From the ball to the target.
    pub offset: Vec3,
    pub velocity: Vec3,
    /// From its start or its last bounce off a wall to the ball.
    pub line: Vec3,
    /// The length of its path so far, in m.
    pub travelled: f64,
    /// Since the stroke, in s.
    pub elapsed: f64,
    /// Whether it has bounced off a wall or a ball, or gone through a zone.
    pub deflected: bool,
}

impl Pass {
    /// The level direction in which the ball is taken to be going.
    pub fn ahead(&self) -> Vec3 {
        let line = direction_or(self.line, ZERO) * (LINE_WEIGHT * self.offset.norm());
        direction_or(across(self.velocity + line, UP), ZERO)
    }
}

pub(super) struct Outcome {
    /// For a ball that is holed, the position is where that was decided.
    pub finish: Finish,
    /// Whether the stroke ended within the time allowed.
    pub ended: bool,
    pub pass: Pass,
    /// Places on the ground along the way, if they were asked for.
    pub trail: Vec<Vec3>,
    /// Where the target is at the end.
    pub target: Vec3,
}

pub(super) struct Approach<T> {
    /// Where the target is at a given time.
    target: T,
    /// The square of the cup's radius; 0 if the target is no cup.
    rim_squared: f64,
    start_time: f64,
    max_seconds: f64,
    /// The least distance between two places of the trail; `None` for no trail.
    trail_spacing: Option<f64>,
    line_start: Vec3,
    travelled: f64,
    deflected: bool,
    nearest_squared: f64,
    outcome: Outcome,
}

impl<T: Fn(f64) -> Vec3> Approach<T> {
    pub fn new(
        (mover, stroke, start_time): (&Mover, Stroke, f64),
        (target, rim): (T, f64),
        max_seconds: f64,
        trail_spacing: Option<f64>,
    ) -> Self {
        let position = mover.body.position;
        let finish = Finish { stroke, position, surface: None, cup: None, lost: false };
        let pass = Pass {
            offset: target(start_time) - position,
            velocity: mover.ball().velocity,
            line: ZERO,
            travelled: 0.0,
            elapsed: 0.0,
            deflected: false,
        };
        Self {
            target,
            rim_squared: rim * rim,
            start_time,
            max_seconds,
            trail_spacing,
            line_start: position,
            travelled: 0.0,
            deflected: false,
            nearest_squared: f64::INFINITY,
            outcome: Outcome { finish, ended: false, pass, trail: Vec::new(), target: ZERO },
        }
    }

    /// Looks for the nearest place along the tick's segments, each taken as straight.
    #[inline(always)]
    fn follow(&mut self, mover: &Mover, start: f64) {
        let target = (self.target)(start);
        for segment in mover.trace.segments.iter() {
            let path = &segment.path;
            let (step, to_target) = (path.velocity * path.duration, target - path.start);
            let length = step.norm();
            let share = to_target.dot(&step) / max(length * length, f64::MIN_POSITIVE);
            let share = clamp(share, 0.0, 1.0);
            let offset = to_target - step * share;
            let squared = offset.norm_squared();
            if squared < self.nearest_squared && self.nearest_squared >= self.rim_squared {
                self.nearest_squared = squared;
                self.outcome.pass = Pass {
                    offset,
                    velocity: path.velocity,
                    line: target - offset - self.line_start,
                    travelled: self.travelled + length * share,
                    elapsed: start + segment.from + path.duration * share - self.start_time,
                    deflected: self.deflected,
                };
            }
            self.travelled += length;
        }
    }

    #[inline(never)]
    fn note_events(&mut self, mover: &Mover) {
        for event in &mover.trace.events {
            if is_wall_bounce(event) || event.zone.is_some() {
                (self.deflected, self.line_start) = (true, event.position);
            }
            let lost = matches!(event.kind, EventKind::Water | EventKind::OutOfBounds);
            if lost || event.kind == EventKind::Holed {
                let Outcome { finish, ended, .. } = &mut self.outcome;
                let surface = event.touched.map(|touched| touched.surface);
                *finish =
                    Finish { position: event.position, surface, cup: event.cup, lost, ..*finish };
                *ended = true;
                return;
            }
        }
    }
}

impl<T: Fn(f64) -> Vec3> Watcher for Approach<T> {
    type Output = Outcome;

    #[inline(always)]
    fn goes_on(&self, time: f64) -> bool {
        !self.outcome.ended && time - self.start_time < self.max_seconds
    }

    #[inline(always)]
    fn tick(&mut self, mover: &Mover, start: f64) {
        self.follow(mover, start);
        if !mover.trace.events.is_empty() {
            self.note_events(mover);
        }
        let (body, outcome) = (&mover.body, &mut self.outcome);
        if let Some(spacing) = self.trail_spacing
            && body.state != MotionState::Flying
            && !outcome.finish.lost
            && outcome.trail.last().is_none_or(|last| (body.position - last).norm() >= spacing)
        {
            outcome.trail.push(body.position);
        }
        outcome.ended |= body.state == MotionState::Resting;
    }

    fn finish(mut self, mover: &Mover, time: f64) -> Outcome {
        self.outcome.target = (self.target)(time);
        let finish = &mut self.outcome.finish;
        if !finish.lost && finish.cup.is_none() {
            (finish.position, finish.surface) = (mover.body.position, mover.body.lie);
        }
        // A ball that is stopped by a wall is nearest just before it bounces.
        self.outcome.pass.deflected |= self.deflected && self.nearest_squared >= self.rim_squared;
        self.outcome
    }
}
