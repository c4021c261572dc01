//! Turns a ball's ticks into a prediction.

use super::{PathPoint, Prediction, PredictionSettings, ShotSummary, Watcher, is_wall_bounce};
use crate::base::math::{UP, Vec3, across, degrees, max, min};
use crate::base::platform::Vec;
use crate::base::surface_id::Surface;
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
    wall_bounces: u32,
    /// The length of the path so far, in m. It is measured only if the settings limit it.
    travelled: f64,
    /// The ball's greatest Y before it lands.
    highest: f64,
    /// The first touch, and the ball's velocity just before it.
    landing: Option<(PathPoint, Vec3)>,
    ending: Option<Ending>,
    finished: bool,
}

/// The end of a prediction within a tick: the ball was lost and put back, or a limit was reached.
#[derive(Clone, Copy)]
struct Ending {
    at: PathPoint,
    ball: Ball,
    surface: Option<Surface>,
}

impl Ending {
    fn at_event(event: &Event, ball: Ball) -> Self {
        let at = PathPoint { time: event.time, position: event.position };
        Self { at, ball, surface: event.touched.map(|touched| touched.surface) }
    }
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
            wall_bounces: 0,
            travelled: 0.0,
            highest: start.position.y,
            landing: None,
            ending: None,
            finished: false,
        }
    }

    #[inline(always)]
    fn end_time(&self) -> f64 {
        self.ending.as_ref().map_or(f64::INFINITY, |ending| ending.at.time)
    }

    /// Adds up the chords of the tick's segments, and ends the prediction where they reach `limit`.
    fn measure_distance(&mut self, mover: &Mover, start: f64, limit: f64) {
        for segment in mover.trace.segments.iter() {
            let path = &segment.path;
            let chord = (path.position_at(path.duration) - path.start).norm();
            if self.travelled + chord > limit {
                let elapsed = segment.from + path.duration * (limit - self.travelled) / chord;
                let ball = mover.ball_at(elapsed);
                let at = PathPoint { time: start + elapsed, position: ball.position };
                self.ending = Some(Ending { at, ball, surface: ball.lie });
                return;
            }
            self.travelled += chord;
        }
    }

    #[inline(never)]
    fn note_events(&mut self, mover: &Mover, start: f64) {
        let end = self.end_time();
        for event in mover.trace.events.iter().take_while(|event| event.time <= end) {
            self.events.push(*event);
            match event.kind {
                EventKind::Impact | EventKind::BallImpact if self.is_last_bounce(event) => {
                    let Event { position, velocity_after: velocity, spin_after: spin, .. } = *event;
                    let lie = event.touched.map(|touched| touched.surface);
                    let ball =
                        Ball { position, velocity, spin, lie, ..mover.ball_at(event.time - start) };
                    self.ending = Some(Ending::at_event(event, ball));
                    return;
                }
                EventKind::Impact | EventKind::BallImpact => {
                    self.bounces += 1;
                    self.wall_bounces += u32::from(is_wall_bounce(event));
                }
                EventKind::Water | EventKind::OutOfBounds if self.put_back => {
                    self.ending = Some(Ending::at_event(event, mover.ball()));
                    self.finished = true;
                }
                _ => {}
            }
        }
    }

    fn is_last_bounce(&self, impact: &Event) -> bool {
        self.settings.max_bounces == Some(self.bounces)
            || (self.settings.max_wall_bounces == Some(self.wall_bounces) && is_wall_bounce(impact))
    }

    /// Looks for the apex and the landing. The tick's events start at `known`.
    #[inline(always)]
    fn follow_flight(&mut self, mover: &Mover, start: f64, known: usize) {
        let touches =
            |event: &&Event| !matches!(event.kind, EventKind::ZoneEnter | EventKind::ZoneLeave);
        let touch = self.events[known..].iter().find(touches);
        self.landing = touch
            .map(|it| (PathPoint { time: it.time, position: it.position }, it.velocity_before));
        let end = self.end_time();
        for segment in mover.trace.segments.iter() {
            let (time, path) = (start + segment.from, &segment.path);
            if touch.is_some_and(|touch| touch.time <= time) || time > end {
                return;
            }
            if segment.state != MotionState::Flying {
                self.landing = Some((PathPoint { time, position: path.start }, path.velocity));
                return;
            }
            if path.velocity.y > 0.0 {
                let rising = path.velocity.y / max(-path.acceleration.y, 0.0);
                let top = min(rising.abs(), min(path.duration, end - time));
                self.highest = max(self.highest, path.position_at(top).y);
            }
        }
    }
}

impl Watcher for Recorder {
    type Output = Prediction;

    #[inline(always)]
    fn goes_on(&self, time: f64) -> bool {
        !self.finished
            && self.ending.is_none()
            && time - self.start.time < self.settings.max_seconds
            && self.events.len() < MAX_QUEUED_EVENTS
            && self.path.len() < MAX_SAMPLES
    }

    #[inline(always)]
    fn tick(&mut self, mover: &Mover, start: f64) {
        let known = self.events.len();
        if let Some(limit) = self.settings.max_distance {
            self.measure_distance(mover, start, limit);
        }
        if !mover.trace.events.is_empty() {
            self.note_events(mover, start);
        }
        if self.landing.is_none() {
            self.follow_flight(mover, start, known);
        }
        if self.settings.record_path {
            let end = self.end_time();
            let points = mover.trace.segments.iter().map(|segment| PathPoint {
                time: start + segment.from,
                position: segment.path.start,
            });
            self.path.extend(points.take_while(|point| point.time < end));
        }
        self.finished |= self.ending.is_none() && mover.body.state == MotionState::Resting;
    }

    fn finish(mut self, mover: &Mover, time: f64) -> Prediction {
        let Ending { at: last, ball: end, surface } = self.ending.unwrap_or_else(|| Ending {
            at: PathPoint { time, position: mover.body.position },
            ball: mover.ball(),
            surface: mover.body.lie,
        });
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
