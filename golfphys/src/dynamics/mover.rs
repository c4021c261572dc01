//! A ball that is ready to be stepped.

use arrayvec::ArrayVec;

use super::zones::toggle;
use super::{Body, Forces, Interval, Moment, STAYING, Segment, Stepper, Trace};
use crate::base::error::Result;
use crate::base::math::{UP, Vec3, ZERO, direction_or};
use crate::collision::{ContactPoint, Contacts, Nearby, Range, View};
use crate::environment::Environment;
use crate::environment::anchor::Anchor;
use crate::environment::event::{Event, EventKind};
use crate::geometry::{Bore, Bounds, Path};
use crate::physics::ball::{Ball, Model, MotionState};
use crate::physics::launch::Stroke;
use crate::physics::response::{Limit, MAX_LIMITS, Twist, nearest_allowed};

/// A ball, with what is kept only to step it faster, and the record of its last tick.
#[derive(Clone, Debug)]
pub(crate) struct Mover {
    pub body: Body,
    pub nearby: Nearby,
    pub trace: Trace,
    forces: Forces,
}

impl Mover {
    pub fn new(body: Body, environment: &Environment) -> Self {
        let forces = Forces::new(environment, &body.properties);
        let (nearby, trace) = (Nearby::default(), Trace::default());
        Self { body, nearby, trace, forces }
    }

    /// Call when the ball's properties change.
    pub fn forget(&mut self) {
        self.forces.forget();
        self.nearby.forget();
    }

    pub fn ball(&self) -> Ball {
        let Body { position, twist, orientation, lie, properties, .. } = self.body;
        let (Twist { velocity, spin }, state) = (twist, self.body.shown_state());
        Ball { position, velocity, spin, orientation, state, lie, properties }
    }

    /// The ball at `elapsed` seconds into the tick that the trace is of.
    pub fn ball_at(&self, elapsed: f64) -> Ball {
        let Some(segment) = self.trace.segment_at(elapsed) else { return self.ball() };
        let (position, Twist { velocity, spin }, orientation) = segment.at(elapsed);
        let state =
            if self.body.holed_at.is_some() { self.body.shown_state() } else { segment.state };
        Ball { position, velocity, spin, orientation, state, ..self.ball() }
    }

    /// A box round the ball's trace, as far as any jump.
    #[inline(always)]
    pub fn swept(&self) -> Bounds {
        let Trace { segments, jump, .. } = &self.trace;
        let mut bounds =
            Bounds::at(segments.first().map_or(self.body.position, |it| it.path.start));
        for segment in segments.iter().take_while(|it| jump.is_none_or(|jump| it.from < jump)) {
            bounds = segment.path.bounds().union(bounds);
        }
        bounds.widened(self.body.girth())
    }

    /// True only if `bounds` holds all that the ball has [`swept`](Self::swept), and quick to say so.
    #[inline(always)]
    pub fn is_well_inside(&self, bounds: &Bounds) -> bool {
        let ([Segment { path, .. }], []) = (&self.trace.segments[..], &self.trace.events[..])
        else {
            return false;
        };
        let ends = Bounds::at(path.start).with(self.body.position);
        bounds.contains(&ends.widened(self.body.girth() + path.sag()))
    }

    /// Gathers the ball's contacts at `time`.
    pub fn look_around(&mut self, environment: &Environment, contacts: &mut Contacts, time: f64) {
        let (view, here) =
            (View::of(environment, &self.body.properties), Path::still(self.body.position, 0.0));
        contacts.gather(&view, &mut self.nearby, &self.body.ignored, (&here, time), Range::Hop);
    }

    pub fn strike(
        &mut self,
        environment: &Environment,
        contacts: &mut Contacts,
        time: f64,
        stroke: &Stroke,
    ) -> Result<()> {
        let (mut surface, mut normal, mut carried) = (None, UP, ZERO);
        let looks = stroke.depends_on_lie() || environment.obstacles.len() > 0;
        if looks {
            self.look_around(environment, contacts, time);
        }
        if stroke.depends_on_lie() {
            let support = total_support(contacts).filter(|&it| Bore::is_ground_like(it));
            if let Some((lie, support)) = contacts.lie().zip(support) {
                (surface, normal) = (Some(environment.surface(lie.surface)), support);
                carried = lie.surface_motion().velocity;
            }
        }
        let stroke = environment.club_heads.applied_to(*stroke);
        let (velocity, spin) = stroke.resolve(&self.body.properties, surface, normal)?;
        let velocity = velocity + carried;
        let body = &mut self.body;
        body.restart(Twist {
            velocity,
            spin: if environment.settings.model == Model::Classic { ZERO } else { spin },
        });
        (body.penalised, body.asleep) = (false, false);
        self.make_home(environment, contacts.lie().filter(|_| looks), time);
        Ok(())
    }

    /// Makes the place where the ball has this `lie` the one that it is put back to.
    pub fn make_home(&mut self, environment: &Environment, lie: Option<&ContactPoint>, time: f64) {
        let (position, obstacle) = (self.body.position, lie.and_then(|lie| lie.obstacle));
        self.body.home = position;
        self.body.home_anchor =
            obstacle.and_then(|id| Anchor::new(environment, id, position, time));
    }

    /// Fetches what an interval will probably read, while another ball plays.
    #[inline(always)]
    pub fn get_ready(&self, interval: &Interval) {
        self.nearby.get_ready(self.body.position + self.body.twist.velocity * interval.length);
    }

    /// Plays an interval, and adds its segments and events to the trace. `contacts` is only room to work in.
    #[inline(always)]
    pub fn step(
        &mut self,
        environment: &Environment,
        contacts: &mut Contacts,
        interval: &Interval,
    ) {
        self.stepper(environment, contacts, interval).play();
    }

    /// Takes the ball back to `elapsed` seconds into the tick that began at `start`, and undoes
    /// what has befallen it since.
    pub fn rewind(&mut self, start: f64, elapsed: f64) {
        let (body, trace) = (&mut self.body, &mut self.trace);
        while let Some(event) = trace.events.pop_if(|event| event.time > start + elapsed) {
            undo(body, &event);
        }
        let Some(&segment) = trace.segment_at(elapsed) else { return };
        if trace.jump.take().is_some() {
            body.passing = false;
        }
        let twist;
        (body.position, twist, body.orientation) = segment.at(elapsed);
        body.set_velocity(twist);
        (body.state, body.memory.acceleration) = (segment.state, segment.path.acceleration);
        body.asleep &= twist == Twist::STILL && trace.segments.len() == 1;
        body.memory.supports.clear();
        if segment.state == MotionState::Resting {
            body.memory.announced = STAYING * body.properties.radius;
        }
        trace.segments.truncate(trace.segments.partition_point(|it| it.from < segment.from));
        if elapsed > segment.from {
            let path = Path { duration: elapsed - segment.from, ..segment.path };
            trace.segments.push(Segment { path, end: twist, ..segment });
        }
    }

    /// Brings the ball to rest where it is, at the start of an interval.
    pub fn fall_asleep(
        &mut self,
        environment: &Environment,
        contacts: &mut Contacts,
        interval: &Interval,
    ) {
        self.stepper(environment, contacts, interval).fall_asleep();
    }

    /// What the ball weighs at `time`, in m/s².
    pub fn weight(&self, environment: &Environment, time: f64) -> Vec3 {
        Moment::new(View::of(environment, &self.body.properties), &self.forces, &self.body, time)
            .weight
    }

    #[inline(always)]
    pub(super) fn stepper<'a>(
        &'a mut self,
        environment: &'a Environment,
        contacts: &'a mut Contacts,
        interval: &'a Interval,
    ) -> Stepper<'a> {
        if !self.forces.hold_on(environment) {
            self.forces = Forces::new(environment, &self.body.properties);
        }
        Stepper {
            view: View::of(environment, &self.body.properties),
            forces: &self.forces,
            body: &mut self.body,
            nearby: &mut self.nearby,
            trace: &mut self.trace,
            contacts,
            interval,
            elapsed: interval.from,
        }
    }
}

/// The direction of all that holds a ball up. In a gully it is that of neither side.
fn total_support(contacts: &Contacts) -> Option<Vec3> {
    let limits: ArrayVec<Limit, MAX_LIMITS> =
        contacts.active().iter().map(|it| Limit { normal: it.normal, least: 0.0 }).collect();
    let (fall, _) = nearest_allowed(-UP, &limits)?;
    let lie = contacts.lie()?.normal;
    Some(if limits.len() == 1 { lie } else { direction_or(fall + UP, lie) })
}

fn undo(body: &mut Body, event: &Event) {
    match (event.kind, event.zone) {
        (EventKind::ZoneEnter | EventKind::ZoneLeave, Some(zone)) => _ = toggle(body, zone),
        (EventKind::Holed, _) => (body.holed_at, body.seat) = (None, None),
        (EventKind::Water | EventKind::OutOfBounds, _) => {
            (body.penalised, body.memory.announced) = (false, 0.0);
        }
        (EventKind::Rest, _) => body.memory.announced = 0.0,
        (EventKind::Portal, _) => body.pipe = None,
        (EventKind::Crushed, _) => _ = body.ignored.pop(),
        _ => {}
    }
}
