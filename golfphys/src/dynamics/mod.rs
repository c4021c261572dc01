//! One ball through one tick.
//!
//! A tick is played in segments. Each one finds the ball's contacts, settles what they do to it at
//! once, plans the path that follows, and keeps to that path until the contacts change.

mod body;
mod creases;
mod fast_path;
mod flight;
mod forces;
mod ground;
mod impact;
mod lean;
mod linger;
mod mover;
mod rules;
mod settle;
mod trace;
mod zones;

pub(crate) use body::{Body, Memory};
use forces::Forces;
pub(crate) use lean::{Lean, STAYING};
pub(crate) use mover::Mover;
pub(crate) use trace::Segment;
use trace::Trace;

use crate::base::math::{Vec3, ZERO, across, max, min, spun};
use crate::collision::{Contacts, Nearby, View};
use crate::environment::event::{Event, EventKind};
use crate::geometry::Path;
use crate::physics::ball::MotionState;
use crate::physics::integrate::History;
use crate::physics::response::Twist;

/// Less than this is no time to play, in s.
pub(crate) const INSTANT: f64 = 1.0e-12;
/// The most segments in a tick, and the further ones for each second of its length. That lets a ball
/// roll at 100 m/s over facets of a centimetre.
const SEGMENT_BUDGET: [f64; 2] = [64.0, 30_000.0];

/// The part of a tick that is to be played.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Interval {
    /// The world's time at the start of the tick.
    pub start: f64,
    pub length: f64,
    /// In seconds into the tick. Stopping early changes no path up to there.
    pub from: f64,
    pub to: f64,
}

/// How a ball will move if nothing new touches it.
struct Plan {
    path: Path,
    end_position: Vec3,
    end: Twist,
    state: MotionState,
    /// The curved support that the path goes round. `end` leaves out the turn that it gives.
    rounding: Option<usize>,
    /// How fast the ball's hold and grip are used up; `None` if they lapse.
    drain: Option<[f64; 2]>,
}

struct Stepper<'a> {
    view: View<'a>,
    forces: &'a Forces,
    body: &'a mut Body,
    nearby: &'a mut Nearby,
    trace: &'a mut Trace,
    contacts: &'a mut Contacts,
    interval: &'a Interval,
    /// In seconds into the tick.
    elapsed: f64,
}

impl Stepper<'_> {
    #[inline(always)]
    fn goes_on(&self) -> bool {
        self.interval.to - self.elapsed > INSTANT && !self.body.asleep
    }

    fn play_segments(&mut self, cached_plan: &fast_path::CachedPlan) {
        let (start, mut budget) =
            (self.body.position, SEGMENT_BUDGET[0] + SEGMENT_BUDGET[1] * self.interval.length);
        if self.use_cached_plan(cached_plan) {
            budget -= 1.0;
        }
        while self.goes_on() {
            budget -= 1.0;
            if budget < 0.0 {
                return self.stall(start);
            }
            self.play_segment();
        }
    }

    fn play_segment(&mut self) {
        if !self.body.ignored.is_empty() {
            self.release_crushers();
        }
        self.gather();
        if self.contacts.active().is_empty() || self.settle() {
            self.move_on();
        }
    }

    #[inline(always)]
    fn now(&self) -> f64 {
        self.interval.start + self.elapsed
    }

    /// The rest of the tick.
    #[inline(always)]
    fn left(&self) -> f64 {
        self.interval.length - self.elapsed
    }

    fn gather(&mut self) {
        let (velocity, acceleration) = (self.body.twist.velocity, self.body.memory.acceleration);
        let heading = Path { start: self.body.position, velocity, acceleration, duration: 0.0 };
        let now = self.now();
        self.contacts.gather(&self.view, self.nearby, &self.body.ignored, &heading, now);
    }

    /// Keeps to a plan for as long as it holds.
    fn follow(&mut self, plan: &Plan) {
        let clear = self.contacts.sweep(
            &self.view,
            self.nearby,
            &self.body.ignored,
            &plan.path,
            self.now(),
        );
        let mut duration = min(clear, self.interval.to - self.elapsed);
        if !self.nearby.fixtures.is_empty() || !self.body.zones.is_empty() {
            duration = self.cross_zones(plan, duration);
        }
        if duration > 0.0 {
            self.commit(plan, duration);
        }
        if duration < plan.path.duration {
            self.body.history = History::default();
        }
        self.apply_rules();
    }

    fn commit(&mut self, plan: &Plan, duration: f64) {
        let (body, path) = (&mut *self.body, Path { duration, ..plan.path });
        let (mut position, mut end) = (plan.end_position, plan.end);
        if duration < plan.path.duration {
            (position, end) =
                (path.position_at(duration), plan.twist_at(body.twist.spin, duration));
        }
        body.memory.held.clear();
        for &index in self.contacts.supports.iter().take(3) {
            let touch = &self.contacts.all[index];
            let mut normal = touch.normal;
            if plan.rounding == Some(index) {
                let shift = position - path.start - touch.surface_motion.velocity * duration;
                normal = touch.curvature.normal_after(normal, across(shift, normal));
                end = touch.surface_motion
                    + (end - touch.surface_motion).turned(touch.normal, normal);
            }
            body.memory.held.push(normal);
        }
        self.arrive(plan, path, position, end);
    }

    /// Takes the ball along `path`, which is all or part of the plan's.
    #[inline(always)]
    fn arrive(&mut self, plan: &Plan, path: Path, position: Vec3, end: Twist) {
        let (body, duration) = (&mut *self.body, path.duration);
        let (spin, orientation) = (body.twist.spin, body.orientation);
        self.trace.segments.push(Segment {
            from: self.elapsed,
            path,
            spin,
            orientation,
            end,
            state: plan.state,
        });
        body.orientation = spun(orientation, (spin + end.spin) * (0.5 * duration));
        (body.position, body.twist, body.state) = (position, end, plan.state);

        let memory = &mut body.memory;
        memory.acceleration = path.acceleration;
        (memory.hold, memory.grip) = plan.drain.map_or((0.0, 0.0), |[hold, grip]| {
            (max(memory.hold - hold * duration, 0.0), max(memory.grip - grip * duration, 0.0))
        });
        self.elapsed += duration;
    }

    /// Spends the rest of the interval where the ball is, and keeps its motion for later.
    fn stand_still(&mut self) {
        let (position, twist) = (self.body.position, self.body.twist);
        self.body.set_velocity(Twist::STILL);
        self.gather();
        let plan =
            Plan::steady(position, Twist::STILL, self.body.state, self.interval.to - self.elapsed);
        self.cross_zones(&plan, plan.path.duration);
        if plan.path.duration > 0.0 {
            self.commit(&plan, plan.path.duration);
        }
        self.body.twist = twist;
    }

    fn event(&self, kind: EventKind) -> Event {
        let Body { id, position, twist, .. } = *self.body;
        Event::plain(kind, id, self.now(), [position, twist.velocity, twist.spin])
    }
}

impl Plan {
    /// With no acceleration.
    fn steady(start: Vec3, twist: Twist, state: MotionState, duration: f64) -> Self {
        let path = Path { start, velocity: twist.velocity, acceleration: ZERO, duration };
        Self::along(path, twist, state)
    }

    #[inline(always)]
    fn along(path: Path, end: Twist, state: MotionState) -> Self {
        let end_position = path.position_at(path.duration);
        Self { path, end_position, end, state, rounding: None, drain: None }
    }

    /// With the ball's hold used up by a `pull` away from its support.
    fn draining(self, pull: f64) -> Self {
        Self { drain: Some([pull, self.drain.map_or(0.0, |[_, grip]| grip)]), ..self }
    }

    /// The motion at `time` of a ball that set out with `spin`.
    #[inline(always)]
    fn twist_at(&self, spin: Vec3, time: f64) -> Twist {
        Twist { velocity: self.path.velocity, spin }.toward(self.end, time / self.path.duration)
    }
}
