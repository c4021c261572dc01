//! Turns a ball's ticks into a prediction.

use super::{
    PathPoint, PlayedTicks, Prediction, PredictionSettings, ShotSummary, Watcher, is_wall_bounce,
};
use crate::base::math::{UP, Vec3, across, clamp, degrees, max, min};
use crate::base::platform::Vec;
use crate::base::surface_id::Surface;
use crate::dynamics::{BallArc, BallState};
use crate::environment::Environment;
use crate::environment::event::{Event, EventKind};
use crate::limits::{MAX_QUEUED_EVENTS, MAX_SAMPLES};
use crate::physics::ball::{Ball, MotionState};

pub(super) struct Recorder {
    settings: PredictionSettings,
    put_back: bool,
    ends_when_holed: bool,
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
        ball: &BallState,
        environment: &Environment,
        time: f64,
        settings: &PredictionSettings,
    ) -> Self {
        let start = PathPoint { time, position: ball.position };
        Self {
            settings: *settings,
            put_back: environment.settings.put_back,
            ends_when_holed: false,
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

    pub fn until_holed(self) -> Self {
        Self { ends_when_holed: true, ..self }
    }

    #[inline(always)]
    fn end_time(&self) -> f64 {
        self.ending.as_ref().map_or(f64::INFINITY, |ending| ending.at.time)
    }

    /// Adds up the chords of the ticks, and ends the prediction where they reach `limit`.
    fn measure_distance(&mut self, ticks: &PlayedTicks, limit: f64) {
        for (arc, from, to) in ticks.arcs_by_tick() {
            let chord = (arc.position_at(to) - arc.position_at(from)).norm();
            if self.travelled + chord > limit {
                let time = from + (to - from) * (limit - self.travelled) / chord;
                let ball = ticks.ball.at(time);
                self.ending = Some(Ending {
                    at: PathPoint { time, position: ball.position },
                    ball,
                    surface: ball.lie,
                });
                return;
            }
            self.travelled += chord;
        }
    }

    #[inline(never)]
    fn note_events(&mut self, ticks: &PlayedTicks) {
        let end = self.end_time();
        for event in ticks.events.iter().take_while(|event| event.time <= end) {
            self.events.push(*event);
            match event.kind {
                EventKind::Impact | EventKind::BallImpact if self.is_last_bounce(event) => {
                    let Event { position, velocity_after: velocity, spin_after: spin, .. } = *event;
                    let lie = event.touched.map(|touched| touched.surface);
                    let ball = Ball { position, velocity, spin, lie, ..ticks.ball.at(event.time) };
                    self.ending = Some(Ending::at_event(event, ball));
                    return;
                }
                EventKind::Impact | EventKind::BallImpact => {
                    self.bounces += 1;
                    self.wall_bounces += u32::from(is_wall_bounce(event));
                }
                EventKind::Water | EventKind::OutOfBounds if self.put_back => {
                    self.ending = Some(Ending::at_event(event, ticks.ball.at(ticks.to)));
                    self.finished = true;
                }
                EventKind::Holed => self.finished |= self.ends_when_holed,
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
    fn follow_flight(&mut self, ticks: &PlayedTicks, known: usize) {
        let touches =
            |event: &&Event| !matches!(event.kind, EventKind::ZoneEnter | EventKind::ZoneLeave);
        let touch = self.events[known..].iter().find(touches);
        self.landing = touch
            .map(|it| (PathPoint { time: it.time, position: it.position }, it.velocity_before));
        let end = self.end_time();
        for (arc, time, to) in ticks.arcs() {
            if touch.is_some_and(|touch| touch.time <= time) || time > end {
                return;
            }
            if arc.state != MotionState::Flying {
                self.landing = Some((
                    PathPoint { time, position: arc.position_at(time) },
                    arc.twist_at(time).velocity,
                ));
                return;
            }
            if arc.twist_at(time).velocity.y > 0.0 {
                self.highest = max(self.highest, highest_on(arc, time, min(to, end)));
            }
        }
    }
}

/// The greatest Y between two times, on an arc that rises at the first.
fn highest_on(arc: &BallArc, from: f64, to: f64) -> f64 {
    if arc.twist_at(to).velocity.y >= 0.0 {
        return arc.position_at(to).y;
    }
    // Newton's method starts at the arc's start, so that the result does not depend on the ticks.
    let newton = |time: f64, _| {
        time + arc.path.velocity_at(time).y / max(-arc.path.acceleration_at(time).y, 1.0e-9)
    };
    arc.position_at(clamp(arc.start + (0..4).fold(0.0, newton), from, to)).y
}

impl Watcher for Recorder {
    type Output = Prediction;

    fn max_seconds(&self) -> f64 {
        self.settings.max_seconds
    }

    #[inline(always)]
    fn watch(&mut self, ticks: &PlayedTicks) -> bool {
        let known = self.events.len();
        if let Some(limit) = self.settings.max_distance {
            self.measure_distance(ticks, limit);
        }
        if !ticks.events.is_empty() {
            self.note_events(ticks);
        }
        if self.landing.is_none() {
            self.follow_flight(ticks, known);
        }
        if self.settings.record_path {
            let (end, path) = (self.end_time(), &mut self.path);
            let times = ticks.arcs_by_tick().filter(|&(_, time, _)| time < end);
            times.for_each(|(arc, time, _)| {
                path.push(PathPoint { time, position: arc.position_at(time) })
            });
        }
        self.finished |= self.ending.is_none() && ticks.ball.rests_at(ticks.to);
        !self.finished
            && self.ending.is_none()
            && self.events.len() < MAX_QUEUED_EVENTS
            && self.path.len() < MAX_SAMPLES
    }

    fn finish(mut self, ball: &BallState, time: f64) -> Prediction {
        let Ending { at: last, ball: end, surface } = self.ending.unwrap_or_else(|| {
            let ball = ball.at(time);
            Ending { at: PathPoint { time, position: ball.position }, ball, surface: ball.lie }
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
