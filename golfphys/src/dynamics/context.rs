//! The forces on one ball, but for those of its contacts, and what is needed to step it.

use super::BallState;
use crate::base::constants::ISLAND_STEP;
use crate::base::math::{UP, Vec3, ZERO, clamp, max, sqrt};
use crate::base::platform::Vec;
use crate::base::slots::ZoneId;
use crate::base::surface_id::Surface;
use crate::collision::{ContactPoint, Contacts, Query, Range, View};
use crate::environment::Environment;
use crate::environment::event::{Event, EventKind};
use crate::geometry::Bore;
use crate::physics::aero::Aero;
use crate::physics::air::Altitude;
use crate::physics::ball::BallProperties;
use crate::physics::kinematics::Kinematics;
use crate::physics::response::ContactLaw;
use crate::physics::surface::SurfaceProperties;

/// The most of a ball's airspeed that drag could take in one step. Past about 1, explicit
/// integrators swing ever wider.
const MOST_DRAG: f64 = 0.5;

/// The wind aloft is at most this many times that at 10 m, near enough for choosing a step.
const WIND_ALOFT: f64 = 3.0;

/// The most of its speed that foliage takes from a ball in one step of low order. Any integrator
/// then follows the exponential loss to a fraction of a percent.
const MOST_FOLIAGE: f64 = 0.02;

/// The world's times between which a tick runs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tick {
    pub start: f64,
    pub end: f64,
}

/// The constants of one ball's laws. It is a cache.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Forces {
    pub(super) aero: Aero,
    pub(super) law: ContactLaw,
    /// Gravity, with the ball's extra acceleration.
    weight: Vec3,
    /// No less than the wind's speed, in m/s.
    most_wind: f64,
    revision: u64,
}

impl Forces {
    #[inline(never)]
    pub fn new(environment: &Environment, ball: &BallProperties) -> Self {
        let Environment { settings, air, .. } = environment;
        Self {
            aero: Aero::new(settings.model, air, ball),
            law: ContactLaw::new(settings.model, ball, settings.classic_reference_step),
            weight: ball.extra_acceleration - UP * settings.gravity,
            most_wind: (air.wind.abs().sum() + air.gust_speed) * WIND_ALOFT,
            revision: environment.forces_revision,
        }
    }
}

/// A ball in a world.
#[derive(Clone, Debug)]
pub(crate) struct SimulatedBall {
    pub state: BallState,
    pub(super) forces: Forces,
}

impl SimulatedBall {
    pub fn new(state: BallState, environment: &Environment) -> Self {
        Self { forces: Forces::new(environment, &state.properties), state }
    }

    pub fn set_properties(&mut self, properties: BallProperties, environment: &Environment) {
        (self.state.properties, self.forces) = (properties, Forces::new(environment, &properties));
    }

    /// `contacts` is only memory to work in.
    #[inline(always)]
    pub fn step<'a>(
        &'a mut self,
        environment: &'a Environment,
        tick: Tick,
        contacts: &'a mut Contacts,
        events: &'a mut Vec<Event>,
    ) -> BallStep<'a> {
        if self.forces.revision != environment.forces_revision {
            self.forces = Forces::new(environment, &self.state.properties);
        }
        BallStep {
            context: Context::new(environment, &self.forces, &self.state, tick),
            ball: &mut self.state,
            contacts,
            events,
        }
    }
}

/// One ball's surroundings at one instant.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub view: View<'a>,
    pub forces: &'a Forces,
    pub tick: Tick,
    /// The world's time.
    pub now: f64,
    /// Gravity, with the ball's extra acceleration and that of its zones.
    pub weight: Vec3,
    /// The drag of its zones, in 1/m.
    foliage: f64,
    /// Whether one of its zones accelerates it, so that its weight changes with the place.
    pub in_field: bool,
}

impl<'a> Context<'a> {
    /// For a ball at the end of its arc. The `forces` must be up to date.
    #[inline(always)]
    pub fn new(
        environment: &'a Environment,
        forces: &'a Forces,
        ball: &BallState,
        tick: Tick,
    ) -> Self {
        let (view, now, weight) = (
            View::of(environment, &ball.properties).on_smooth_ground(ball.fit_error),
            ball.arc.end,
            forces.weight,
        );
        let mut context = Self { view, forces, tick, now, weight, foliage: 0.0, in_field: false };
        if !ball.zones.is_empty() {
            for placed in ball.zones.iter().filter_map(|&id| environment.zones.get(id).ok()) {
                context.foliage += placed.zone.drag;
                context.in_field |= placed.accelerates();
            }
            context.weight = context.weight_at(&ball.zones, 0.0, ball.position);
        }
        context
    }

    #[inline(always)]
    pub fn law(&self) -> &'a ContactLaw {
        &self.forces.law
    }

    #[inline(always)]
    pub fn surface(&self, surface: Surface) -> &'a SurfaceProperties {
        self.view.environment.surface(surface)
    }

    /// The weight of a ball that is in these `zones` and at `position` after `time`.
    #[inline(always)]
    fn weight_at(&self, zones: &[ZoneId], time: f64, position: Vec3) -> Vec3 {
        if !self.in_field {
            return self.weight;
        }
        let (environment, radius) = (self.view.environment, self.view.radius);
        let gravity = UP * -environment.settings.gravity;
        environment.acceleration_in(zones, self.now + time, position, radius, gravity)
            + (self.forces.weight - gravity)
    }

    #[inline(always)]
    fn foliage_drag(&self, velocity: Vec3) -> Vec3 {
        if self.foliage == 0.0 { ZERO } else { velocity * (-self.foliage * velocity.norm()) }
    }

    /// The acceleration of a ball in flight that has this motion after `time`, and the rate at which
    /// its spin decays.
    #[inline(always)]
    pub fn in_flight(&self, ball: &BallState, time: f64, at: &Kinematics) -> (Vec3, f64) {
        let (Environment { air, instrumentation, .. }, zones) =
            (self.view.environment, &ball.zones);
        if let Some(instrumentation) = instrumentation {
            instrumentation.count_force_evaluation();
        }
        let altitude = Altitude {
            y: at.position.y,
            rise: at.velocity.y,
            touched_at: ball.touched_at,
            radius: self.view.radius,
        };
        let (by_air, decay) =
            self.forces.aero.in_flight(air, self.now + time, &altitude, at.velocity, at.spin);
        (
            by_air + (self.weight_at(zones, time, at.position) + self.foliage_drag(at.velocity)),
            decay,
        )
    }

    /// The same on the ground, where the wind is weaker.
    #[inline(always)]
    pub fn on_ground(&self, zones: &[ZoneId], time: f64, at: &Kinematics) -> Vec3 {
        let (weight, air) = (self.weight_at(zones, time, at.position), &self.view.environment.air);
        self.forces.aero.on_ground(air, self.now + time, at.velocity, at.spin)
            + (weight + self.foliage_drag(at.velocity))
    }

    /// The same for a ball that has stopped. The air never moves it, but may help to hold it on a slope:
    /// else it would start to roll and be blown back for ever. So it feels the share of the air's force
    /// that leaves least of an acceleration `unsupported` by its contacts.
    #[inline(never)]
    pub fn when_stopped(
        &self,
        zones: &[ZoneId],
        time: f64,
        at: &Kinematics,
        unsupported: &dyn Fn(Vec3) -> Vec3,
    ) -> Vec3 {
        let weight = self.weight_at(zones, time, at.position);
        if self.forces.most_wind == 0.0 {
            return weight;
        }
        let by_air = self.on_ground(zones, time, at) - weight;
        let pull = unsupported(weight);
        let change = unsupported(weight + by_air) - pull;
        let share = -pull.dot(&change) / max(change.norm_squared(), f64::MIN_POSITIVE);
        weight + by_air * clamp(share, 0.0, 1.0)
    }

    /// `wanted`, or a shorter step if drag would make a method of low order unstable.
    #[inline(always)]
    pub fn stable_step(&self, velocity: Vec3, wanted: f64) -> f64 {
        let drag = self.forces.aero.drag_bound() + self.foliage * (MOST_DRAG / MOST_FOLIAGE);
        let (airspeed, gain) =
            (velocity.abs().sum() + self.forces.most_wind, self.weight.abs().sum());
        if drag * (airspeed + gain * wanted) * wanted <= MOST_DRAG {
            return wanted;
        }
        2.0 * MOST_DRAG
            / (drag * airspeed + sqrt(drag * (drag * airspeed * airspeed + 4.0 * gain * MOST_DRAG)))
    }

    /// The most acceleration that the air and foliage may give for a whole step of an island, which
    /// is not shortened for them.
    pub fn most_drag(&self, velocity: Vec3) -> f64 {
        MOST_DRAG * (velocity.norm() + self.forces.most_wind) / ISLAND_STEP
    }

    /// The acceleration with which a ball at `velocity` closes on `contact`, if all else gives it `applied`.
    #[inline]
    pub fn closing_acceleration(
        &self,
        contact: &ContactPoint,
        velocity: Vec3,
        applied: Vec3,
    ) -> f64 {
        contact.acceleration_to_follow(velocity) + self.surface(contact.surface).adhesion
            - applied.dot(&contact.normal)
    }

    /// Whether a contact is with a prop.
    #[inline]
    pub fn is_prop(&self, contact: &ContactPoint) -> bool {
        contact.obstacle.is_some_and(|id| {
            self.view.environment.obstacles.get(id).is_ok_and(|it| it.prop.is_some())
        })
    }

    pub fn event(&self, ball: &BallState, kind: EventKind) -> Event {
        Event::plain(kind, ball.id, self.now, [ball.position, ball.twist.velocity, ball.twist.spin])
    }

    pub fn event_at(&self, ball: &BallState, kind: EventKind, contact: &ContactPoint) -> Event {
        Event {
            normal: contact.normal,
            touched: Some(contact.describe(&self.view)),
            ..self.event(ball, kind)
        }
    }
}

/// One ball at the end of its arc, with all that is needed to carry it on.
pub(crate) struct BallStep<'a> {
    pub context: Context<'a>,
    pub ball: &'a mut BallState,
    pub contacts: &'a mut Contacts,
    pub events: &'a mut Vec<Event>,
}

impl BallStep<'_> {
    #[inline(always)]
    pub(super) fn kinematics(&self) -> Kinematics {
        Kinematics {
            position: self.ball.position,
            velocity: self.ball.twist.velocity,
            spin: self.ball.twist.spin,
        }
    }

    /// The acceleration that the ball would have in the air.
    #[inline(never)]
    pub(super) fn acceleration_in_flight(&self) -> Vec3 {
        self.context.in_flight(self.ball, 0.0, &self.kinematics()).0
    }

    #[inline]
    pub fn gather(&mut self, range: Range) {
        let ball = &*self.ball;
        let running = ball.supports.first().map(|support| (support.normal, ball.twist.velocity));
        let query = Query {
            centre: ball.position,
            time: self.context.now,
            ignored: &ball.ignored,
            running,
        };
        self.contacts.gather(&self.context.view, &query, range);
        self.context.view = self.context.view.on_smooth_ground(self.contacts.fit_error());
        let tolerance = self.context.view.tolerance;
        if self
            .contacts
            .lie()
            .is_some_and(|it| it.gap <= tolerance && Bore::is_ground_like(it.normal))
        {
            self.ball.touched_at = Some(self.ball.position.y);
        }
    }

    /// Takes in a change of the ball's time or of its zones.
    pub(super) fn update_context(&mut self) {
        let Context { view, forces, tick, .. } = self.context;
        self.context = Context::new(view.environment, forces, self.ball, tick);
    }
}
