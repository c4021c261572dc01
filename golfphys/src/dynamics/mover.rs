//! A ball that is ready to be stepped.

use super::fast_path::CachedPlan;
use super::{Body, Forces, Interval, Segment, Stepper, Trace};
use crate::base::error::Result;
use crate::base::math::{UP, ZERO};
use crate::collision::{Contacts, Nearby, View};
use crate::environment::Environment;
use crate::geometry::{Bore, Bounds, Path};
use crate::physics::ball::{Ball, Model, MotionState};
use crate::physics::launch::Stroke;
use crate::physics::response::Twist;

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
    pub fn forget(&mut self, resized: bool) {
        self.forces.forget();
        if resized {
            self.nearby.forget();
        }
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

    /// A box round the ball from one of its trace's segments on.
    #[inline(always)]
    pub fn swept(&self, first_segment: usize) -> Bounds {
        let mut bounds = Bounds::at(self.body.position);
        for segment in &self.trace.segments[first_segment..] {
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
        let view = View::new(environment, self.body.properties.radius);
        contacts.gather(
            &view,
            &mut self.nearby,
            &self.body.ignored,
            &Path::still(self.body.position, 0.0),
            time,
        );
    }

    pub fn strike(
        &mut self,
        environment: &Environment,
        contacts: &mut Contacts,
        time: f64,
        stroke: &Stroke,
    ) -> Result<()> {
        let mut lie = None;
        if matches!(stroke, Stroke::Swing(_)) {
            self.look_around(environment, contacts, time);
            lie = contacts.lie().filter(|touch| Bore::is_ground_like(touch.normal));
        }
        let surface = lie.map(|touch| environment.surface(touch.surface));
        let (velocity, spin) =
            stroke.resolve(&self.body.properties, surface, lie.map_or(UP, |touch| touch.normal))?;
        let body = &mut self.body;
        body.restart(Twist {
            velocity,
            spin: if environment.settings.model == Model::Classic { ZERO } else { spin },
        });
        (body.home, body.penalised, body.asleep) = (body.position, false, false);
        Ok(())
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
        self.step_keeping(environment, contacts, interval, |_| {});
    }

    /// As `step`. Unless [`cut_short`](Self::cut_short) can undo it, `keep` gets the ball as it was.
    #[inline(always)]
    pub fn step_keeping(
        &mut self,
        environment: &Environment,
        contacts: &mut Contacts,
        interval: &Interval,
        keep: impl FnOnce(&Body),
    ) {
        self.feel(environment);
        let mut cached_plan = None;
        let took_fast_path = if self.body.state == MotionState::Flying {
            self.fast_path_in_air(environment, contacts, interval, &mut cached_plan)
        } else {
            self.fast_path_on_face(environment, contacts, interval, &mut cached_plan)
        };
        if !took_fast_path {
            keep(&self.body);
            self.play_segments(environment, contacts, interval, &cached_plan);
        }
    }

    #[inline(always)]
    fn feel(&mut self, environment: &Environment) {
        if !self.forces.hold_on(environment) {
            self.forces = Forces::new(environment, &self.body.properties);
        }
    }

    #[inline(never)]
    fn fast_path_in_air(
        &mut self,
        environment: &Environment,
        contacts: &mut Contacts,
        interval: &Interval,
        cached_plan: &mut CachedPlan,
    ) -> bool {
        self.stepper(environment, contacts, interval).fast_path_in_air(cached_plan)
    }

    #[inline(never)]
    fn fast_path_on_face(
        &mut self,
        environment: &Environment,
        contacts: &mut Contacts,
        interval: &Interval,
        cached_plan: &mut CachedPlan,
    ) -> bool {
        self.stepper(environment, contacts, interval).fast_path_on_face(cached_plan)
    }

    #[inline(never)]
    fn play_segments(
        &mut self,
        environment: &Environment,
        contacts: &mut Contacts,
        interval: &Interval,
        cached_plan: &CachedPlan,
    ) {
        self.stepper(environment, contacts, interval).play_segments(cached_plan);
    }

    /// Takes the ball back to `elapsed` seconds into a tick of one uneventful segment. False if the
    /// tick was any other.
    pub fn cut_short(&mut self, elapsed: f64) -> bool {
        let (Some(segment), [], false) =
            (self.trace.segments.only_mut(), &self.trace.events[..], self.body.asleep)
        else {
            return false;
        };
        (self.body.position, segment.end, self.body.orientation) = segment.at(elapsed);
        segment.path.duration = elapsed - segment.from;
        self.body.set_velocity(segment.end);
        true
    }

    /// Holds the ball where it is for an interval.
    pub fn halt(
        &mut self,
        environment: &Environment,
        contacts: &mut Contacts,
        interval: &Interval,
    ) {
        self.body.set_velocity(Twist::STILL);
        self.feel(environment);
        self.stepper(environment, contacts, interval).stand_still();
    }

    /// Brings the ball to rest where it is, at the start of an interval.
    pub fn rest(
        &mut self,
        environment: &Environment,
        contacts: &mut Contacts,
        interval: &Interval,
    ) {
        self.feel(environment);
        self.stepper(environment, contacts, interval).rest_here();
    }

    #[inline(always)]
    fn stepper<'a>(
        &'a mut self,
        environment: &'a Environment,
        contacts: &'a mut Contacts,
        interval: &'a Interval,
    ) -> Stepper<'a> {
        Stepper {
            view: View::new(environment, self.body.properties.radius),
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
