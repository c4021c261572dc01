//! Watches a trial stroke: how it ends, and how it passes the target. It stops the trial as soon
//! as the outcome is decided.

use crate::base::math::{UP, Vec3, ZERO, across, clamp, direction_or, max, min};
use crate::base::platform::Vec;
use crate::dynamics::{BallArc, BallState};
use crate::environment::event::{Event, EventKind};
use crate::physics::ball::MotionState;
use crate::physics::launch::Stroke;
use crate::planning::dispersion::Finish;
use crate::planning::predict::{PlayedTicks, Watcher, is_wall_bounce};

/// A ball that is slow or far from the target may be curling down the fall line, so its velocity
/// says little of how it was aimed. Its line since the last bounce then counts instead, as much as
/// a velocity of this many m/s for each metre from the target.
const LINE_WEIGHT: f64 = 2.0;

/// The ball's way is followed by chords. One is at most this share of its distance from the target,
/// but takes no less than this many seconds.
const CHORD_SHARE: f64 = 0.25;
const SHORTEST_CHORD: f64 = 1.0 / 240.0;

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
        (ball, stroke, start_time): (&BallState, Stroke, f64),
        (target, rim): (T, f64),
        max_seconds: f64,
        trail_spacing: Option<f64>,
    ) -> Self {
        let position = ball.position;
        let finish = Finish { stroke, position, surface: None, cup: None, lost: false };
        let pass = Pass {
            offset: target(start_time) - position,
            velocity: ball.twist.velocity,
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

    /// Looks for the nearest place on an arc between two times, and lays the trail.
    #[inline(always)]
    fn follow(&mut self, arc: &BallArc, mut time: f64, to: f64) {
        let mut position = arc.position_at(time);
        while time < to {
            let target = (self.target)(time);
            let (to_target, speed) = (target - position, arc.twist_at(time).velocity.norm());
            let spacing = self
                .trail_spacing
                .filter(|_| arc.state != MotionState::Flying && !self.outcome.finish.lost);
            let longest = min(CHORD_SHARE * to_target.norm(), spacing.unwrap_or(f64::INFINITY));
            let end = min(time + max(longest / (speed + 1.0), SHORTEST_CHORD), to);
            let step = arc.position_at(end) - position;
            let length = step.norm();
            let share = to_target.dot(&step) / max(length * length, f64::MIN_POSITIVE);
            let share = clamp(share, 0.0, 1.0);
            let offset = to_target - step * share;
            let squared = offset.norm_squared();
            if squared < self.nearest_squared && self.nearest_squared >= self.rim_squared {
                let nearest_time = time + (end - time) * share;
                self.nearest_squared = squared;
                self.outcome.pass = Pass {
                    offset,
                    velocity: arc.twist_at(nearest_time).velocity,
                    line: target - offset - self.line_start,
                    travelled: self.travelled + length * share,
                    elapsed: nearest_time - self.start_time,
                    deflected: self.deflected,
                };
            }
            (time, position, self.travelled) = (end, position + step, self.travelled + length);
            let trail = &mut self.outcome.trail;
            if spacing.is_some_and(|spacing| {
                trail.last().is_none_or(|last| (position - last).norm() >= spacing)
            }) {
                trail.push(position);
            }
        }
    }

    #[inline(never)]
    fn note_events(&mut self, events: &[Event]) {
        for event in events {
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

    fn max_seconds(&self) -> f64 {
        self.max_seconds
    }

    #[inline(always)]
    fn watch(&mut self, ticks: &PlayedTicks) -> bool {
        ticks.arcs().for_each(|(arc, from, to)| self.follow(arc, from, to));
        if !ticks.events.is_empty() {
            self.note_events(ticks.events);
        }
        self.outcome.ended |= ticks.ball.rests_at(ticks.to);
        !self.outcome.ended
    }

    fn finish(mut self, ball: &BallState, time: f64) -> Outcome {
        self.outcome.target = (self.target)(time);
        let finish = &mut self.outcome.finish;
        if !finish.lost && finish.cup.is_none() {
            (finish.position, finish.surface) = (ball.position_at(time), ball.lie);
        }
        // A ball that is stopped by a wall is nearest just before it bounces.
        self.outcome.pass.deflected |= self.deflected && self.nearest_squared >= self.rim_squared;
        self.outcome
    }
}
