//! Turns a ball's ticks into a prediction.

use super::{PathPoint, Prediction, PredictionSettings, ShotSummary};
use crate::base::math::{UP, Vec3, across, degrees, max, min};
use crate::dynamics::Mover;
use crate::environment::Environment;
use crate::environment::event::{Event, EventKind};
use crate::limits::{MAX_QUEUED_EVENTS, MAX_SAMPLES};
use crate::physics::ball::{Ball, MotionState};

pub(super) struct Recorder {
    settings: PredictionSettings,
    put_back: bool,
    start: PathPoint,
    path: Vec<PathPoint>,
    events: Vec<Event>,
    bounces: u32,
    highest: f64,
    /// With the velocity just before it.
    landing: Option<(PathPoint, Vec3)>,
    /// The event with which the ball was put back, or the prediction cut short, and the ball then.
    ending: Option<(Event, Ball)>,
    finished: bool,
}

impl Recorder {
    pub fn new(
        mover: &Mover,
        environment: &Environment,
        time: f64,
        settings: &PredictionSettings,
    ) -> Self {
        let start = PathPoint { time, position: mover.body.position };
        Self {
            settings: *settings,
            put_back: environment.settings.put_back,
            start,
            path: Vec::new(),
            events: Vec::new(),
            bounces: 0,
            highest: start.position.y,
            landing: None,
            ending: None,
            finished: false,
        }
    }

    #[inline(always)]
    pub fn goes_on(&self, time: f64) -> bool {
        !self.finished
            && self.ending.is_none()
            && time - self.start.time < self.settings.max_seconds
            && self.events.len() < MAX_QUEUED_EVENTS
            && self.path.len() < MAX_SAMPLES
    }

    /// Takes in the trace of the tick that began at `start`.
    #[inline(always)]
    pub fn tick(&mut self, mover: &Mover, start: f64) {
        let known = self.events.len();
        if !mover.trace.events.is_empty() {
            self.note_events(mover, start);
        }
        if self.landing.is_none() {
            self.follow_flight(mover, start, known);
        }
        if self.settings.record_path {
            let end = self.ending.map_or(f64::INFINITY, |(event, _)| event.time);
            let points = mover.trace.segments.iter().map(|segment| PathPoint {
                time: start + segment.from,
                position: segment.path.start,
            });
            self.path.extend(points.take_while(|point| point.time < end));
        }
        self.finished |= self.ending.is_none() && mover.body.state == MotionState::Resting;
    }

    #[inline(never)]
    fn note_events(&mut self, mover: &Mover, start: f64) {
        for &event in &mover.trace.events {
            self.events.push(event);
            match event.kind {
                EventKind::Impact | EventKind::BallImpact
                    if self.settings.max_bounces == Some(self.bounces) =>
                {
                    let Event { position, velocity_after: velocity, spin_after: spin, .. } = event;
                    let lie = event.touched.map(|touched| touched.surface);
                    let ball =
                        Ball { position, velocity, spin, lie, ..mover.ball_at(event.time - start) };
                    self.ending = Some((event, ball));
                    return;
                }
                EventKind::Impact | EventKind::BallImpact => self.bounces += 1,
                EventKind::Water | EventKind::OutOfBounds if self.put_back => {
                    (self.ending, self.finished) = (Some((event, mover.ball())), true);
                }
                _ => {}
            }
        }
    }

    /// Looks for the apex and the landing. The tick's events start at `known`.
    #[inline(always)]
    fn follow_flight(&mut self, mover: &Mover, start: f64, known: usize) {
        let touches =
            |event: &&Event| !matches!(event.kind, EventKind::ZoneEnter | EventKind::ZoneLeave);
        let touch = self.events[known..].iter().find(touches);
        self.landing = touch
            .map(|it| (PathPoint { time: it.time, position: it.position }, it.velocity_before));
        for segment in mover.trace.segments.iter() {
            let (time, path) = (start + segment.from, &segment.path);
            if touch.is_some_and(|touch| touch.time <= time) {
                return;
            }
            if segment.state != MotionState::Flying {
                self.landing = Some((PathPoint { time, position: path.start }, path.velocity));
                return;
            }
            if path.velocity.y > 0.0 {
                let rising = path.velocity.y / max(-path.acceleration.y, 0.0);
                self.highest =
                    max(self.highest, path.position_at(min(rising.abs(), path.duration)).y);
            }
        }
    }

    pub fn finish(mut self, mover: &Mover, time: f64) -> Prediction {
        let (last, end, surface) = match self.ending {
            Some((Event { time, position, touched, .. }, ball)) => {
                (PathPoint { time, position }, ball, touched.map(|touched| touched.surface))
            }
            None => {
                (PathPoint { time, position: mover.body.position }, mover.ball(), mover.body.lie)
            }
        };
        if self.settings.record_path {
            self.path.push(last);
        }
        let (landing, arrival) = self.landing.unwrap_or((last, end.velocity));
        let [flown, gone] =
            [landing, last].map(|point| across(point.position - self.start.position, UP));
        let summary = ShotSummary {
            carry: flown.norm(),
            side: flown.x,
            apex: self.highest - self.start.position.y,
            landing_angle_deg: degrees(libm::atan2(0.0 - arrival.y, across(arrival, UP).norm())),
            hang_time: landing.time - self.start.time,
            run: gone.norm() - flown.norm(),
            total: gone.norm(),
            total_side: gone.x,
            landing: landing.position,
            surface,
        };
        Prediction { path: self.path, events: self.events, end, finished: self.finished, summary }
    }
}
