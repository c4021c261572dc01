//! All that one ball carries from one arc to the next.

use smallvec::SmallVec;

use super::arc::{BallArc, Rotation, SpinCurve};
use crate::base::constants::{ARC_BURST, ARC_RATE, FOREVER, ISLAND_MARGIN, ISLAND_STEP, SHORT_ARC};
use crate::base::math::{Quat, Vec3, ZERO, max};
use crate::base::platform::Vec;
use crate::base::pose::Pose;
use crate::base::slots::{BallId, ObstacleId, ZoneId};
use crate::base::surface_id::Surface;
use crate::environment::Environment;
use crate::environment::anchor::Anchor;
use crate::environment::settings::WorldSettings;
use crate::geometry::Curve;
use crate::physics::ball::{Ball, BallProperties, MotionState};
use crate::physics::integrate::History;
use crate::physics::response::Twist;
use crate::physics::sleep::SleepTimer;

/// A ball's state is its arc and where that ends. Until then it is read from the arc.
#[derive(Clone, Debug)]
pub(crate) struct BallState {
    pub id: BallId,
    pub properties: BallProperties,
    pub arc: BallArc,
    /// The earlier arcs that ended within the last tick, oldest first. They are only drawn.
    pub recent_arcs: Vec<BallArc>,
    pub next_step: NextStep,

    // At the end of the arc.
    pub position: Vec3,
    pub twist: Twist,
    pub acceleration: Vec3,
    /// Never `Holed`: a holed ball still moves until it rests.
    pub state: MotionState,
    pub lie: Option<Surface>,
    /// The Y of its centre when it last touched the ground, from which the wind's heights count.
    pub touched_at: Option<f64>,

    /// What the fixed-step integrators carry to their next step.
    pub history: History,
    /// The longest that the next Runge-Kutta step should be, in s.
    pub step_limit: f64,
    /// A leaky bucket that limits the rate of arcs: each moves it `1 / ARC_RATE` past the world's time
    /// or past its own, whichever is later.
    pub budget_time: f64,

    /// The contacts that it was in when the arc ended.
    pub supports: SmallVec<[Support; 3]>,
    /// The error of the smooth ground that it then lay on, in m, or else 0.
    pub fit_error: f64,
    /// The facet of a concave curve that it may still be following: the last that it turned on to,
    /// or a wall that it last struck. It holds the normal, and how far along that its centre then was.
    pub last_facet: Option<(Vec3, f64)>,
    /// The normal impulse of the creases that it has crossed, per unit mass, in m/s, as far as friction
    /// and rolling resistance have not yet felt it. The velocity has already turned. After a concave
    /// crease it is positive, and also holds the ball on. After a convex one it is negative, and lowers
    /// the load of friction. A bounce, a flight or the solver drops it.
    pub crease_impulse: f64,
    /// Its contacts with balls in later slots, in the order of those.
    pub pair_forces: Vec<PairForce>,
    /// Whether it presses on a ball or a prop, which must then wake with it.
    pub presses_on_body: bool,
    pub pinch: Pinch,
    pub sleep: SleepTimer,
    /// How far it must go over its support before it raises `Rest` again, in m.
    pub rest_event_distance: f64,

    pub holed_at: Option<f64>,
    /// Where it has come to rest in an obstacle's cup. It stays there however that moves.
    pub cup_anchor: Option<Anchor>,
    /// Where it was last struck or placed.
    pub home: Vec3,
    /// The same place on the obstacle that it then lay on.
    pub home_anchor: Option<Anchor>,
    /// It has raised a water or out-of-bounds event since then.
    pub penalised: bool,
    /// Those that it overlaps.
    pub zones: SmallVec<[ZoneId; 2]>,
    /// When it next enters or leaves a zone on this arc.
    pub zone_crossing: Option<(f64, ZoneId)>,
    /// The obstacles that it passes through until they are apart: those that have crushed it, and
    /// one-way gates.
    pub ignored: SmallVec<[ObstacleId; 2]>,
    /// It is in a pipe until this time, and then comes out at this place.
    pub pipe: Option<(f64, Vec3)>,
    /// The time from which other balls can strike it. `None` once it has been put somewhere, until
    /// it is clear of them.
    pub solid_since: Option<f64>,
}

/// What becomes of a ball when its arc ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NextStep {
    /// It is in open air, so it flies on and needs no contacts.
    Flight,
    /// Its contacts decide.
    Contacts,
    /// The solver moves it.
    Solver,
    /// The solver has moved it only because it was near others. Its contacts decide if they are gone.
    SolverIfNear,
    /// Nothing: it stays until something wakes it.
    Asleep,
}

/// A remembered contact with the course or an obstacle, from which a crease is recognised. The forces
/// are the solver's warm start, in N.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Support {
    pub normal: Vec3,
    pub normal_force: f64,
    pub friction: Vec3,
    /// The torque of rolling resistance, divided by the radius.
    pub resistance: Vec3,
}

impl Support {
    #[inline(always)]
    pub fn unloaded(normal: Vec3) -> Self {
        Self { normal, normal_force: 0.0, friction: ZERO, resistance: ZERO }
    }
}

/// The warm start of a contact with another ball, in N.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PairForce {
    pub other_slot: u32,
    pub normal_force: f64,
    pub friction: Vec3,
}

/// A run of touches by driven parts.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pinch {
    /// The speed that the ball would have without them, in m/s.
    pub own_speed: f64,
    /// Of the fastest of them, in m/s.
    pub part_speed: f64,
    /// Of the last touch.
    pub time: f64,
}

impl BallState {
    pub fn new(id: BallId, properties: BallProperties, position: Vec3, time: f64) -> Self {
        let (orientation, state, path) =
            (Quat::identity(), MotionState::Flying, Curve::still(position, 0.0));
        Self {
            id,
            properties,
            arc: BallArc {
                start: time,
                end: time,
                path,
                mean_acceleration: None,
                spin: SpinCurve::NONE,
                rotation: Rotation::none(orientation),
                state,
            },
            recent_arcs: Vec::new(),
            next_step: NextStep::Contacts,
            position,
            twist: Twist::STILL,
            acceleration: ZERO,
            state,
            lie: None,
            touched_at: None,
            history: History::default(),
            step_limit: FOREVER,
            budget_time: 0.0,
            supports: SmallVec::new(),
            fit_error: 0.0,
            last_facet: None,
            crease_impulse: 0.0,
            pair_forces: Vec::new(),
            presses_on_body: false,
            pinch: Pinch::default(),
            sleep: SleepTimer::default(),
            rest_event_distance: 0.0,
            holed_at: None,
            cup_anchor: None,
            home: position,
            home_anchor: None,
            penalised: false,
            zones: SmallVec::new(),
            zone_crossing: None,
            ignored: SmallVec::new(),
            pipe: None,
            solid_since: None,
        }
    }

    /// The ball at `time`, which is no earlier than the last tick's start.
    #[inline]
    pub fn at(&self, time: f64) -> Ball {
        let Self { position, twist, state, lie, properties, .. } = *self;
        let (position, twist, orientation, state) = match self.arc_at(time) {
            Some(arc) => {
                (arc.position_at(time), arc.twist_at(time), arc.orientation_at(time), arc.state)
            }
            None => (position, twist, self.arc.last_orientation(), state),
        };
        let state = if self.holed_at.is_some() { MotionState::Holed } else { state };
        Ball {
            position,
            velocity: twist.velocity,
            spin: twist.spin,
            orientation,
            state,
            lie,
            properties,
        }
    }

    #[inline(always)]
    pub fn pose_at(&self, time: f64) -> Pose {
        match self.arc_at(time) {
            Some(arc) => {
                Pose { position: arc.position_at(time), orientation: arc.orientation_at(time) }
            }
            None => Pose { position: self.position, orientation: self.arc.last_orientation() },
        }
    }

    #[inline]
    pub fn position_at(&self, time: f64) -> Vec3 {
        self.arc_at(time).map_or(self.position, |arc| arc.position_at(time))
    }

    #[inline]
    pub fn velocity_at(&self, time: f64) -> Vec3 {
        self.arc_at(time).map_or(self.twist.velocity, |arc| arc.twist_at(time).velocity)
    }

    /// Whether it is at rest at `time`, in a cup or not.
    #[inline]
    pub fn rests_at(&self, time: f64) -> bool {
        self.arc_at(time).map_or(self.state, |arc| arc.state) == MotionState::Resting
    }

    /// `None` once the last arc has ended.
    #[inline(always)]
    fn arc_at(&self, time: f64) -> Option<&BallArc> {
        if time >= self.arc.start {
            return (time < self.arc.end).then_some(&self.arc);
        }
        let ended = self.recent_arcs.partition_point(|arc| arc.end <= time);
        Some(self.recent_arcs.get(ended).unwrap_or(&self.arc))
    }

    /// The arcs that it was on between two times within the last tick, in order.
    pub fn arcs_between(&self, from: f64, to: f64) -> impl Iterator<Item = &BallArc> {
        self.recent_arcs
            .iter()
            .chain([&self.arc])
            .filter(move |arc| arc.end > from && arc.start < to)
    }

    /// Sets out on an arc at the end of the last one. Arcs that ended before `shown_from` are dropped.
    #[inline(always)]
    pub fn begin_arc(&mut self, path: Curve, spin: SpinCurve, end: f64, shown_from: f64) {
        if self.recent_arcs.last().is_some_and(|last| last.end <= shown_from) {
            self.recent_arcs.clear();
        }
        if self.arc.end > shown_from && self.arc.end > self.arc.start {
            self.recent_arcs.push(self.arc);
        }
        let (start, state) = (self.arc.end, self.state);
        let rotation = Rotation::new(self.arc.last_orientation(), &spin, path.duration);
        self.arc = BallArc { start, end, path, mean_acceleration: None, spin, rotation, state };
    }

    /// Ends the arc at `time`, if it goes on past that, and wakes the ball.
    pub fn end_arc_at(&mut self, time: f64) {
        if time < self.arc.end {
            let arc = &mut self.arc;
            if self.pipe.is_none() {
                (self.position, self.twist) = (arc.position_at(time), arc.twist_at(time));
            }
            (arc.end, arc.path.duration) = (time, time - arc.start);
            self.acceleration = arc
                .mean_acceleration
                .unwrap_or_else(|| arc.path.acceleration_at(arc.path.duration));
            self.history = History::default();
        }
        self.zone_crossing = None;
        if !self.is_in_solver() {
            self.next_step = NextStep::Contacts;
        }
    }

    /// The same for an edit. A game that edits in every frame will cut the next arc as soon, so after
    /// a short one that is planned no longer.
    pub fn interrupt(&mut self, time: f64) {
        let lasted = time - self.arc.start;
        if lasted > 0.0 {
            self.step_limit = if lasted <= SHORT_ARC { SHORT_ARC } else { FOREVER };
        }
        self.end_arc_at(time);
    }

    /// Changes its motion at an instant.
    #[inline]
    pub fn set_twist(&mut self, twist: Twist) {
        (self.twist, self.history) = (twist, History::default());
    }

    /// Starts a new motion at the arc's end, in which its earlier contacts play no part.
    pub fn restart(&mut self, twist: Twist) {
        self.set_twist(twist);
        self.supports.clear();
        self.pair_forces.clear();
        (self.last_facet, self.crease_impulse, self.presses_on_body) = (None, 0.0, false);
        (self.pinch, self.sleep, self.rest_event_distance) = Default::default();
        (self.acceleration, self.step_limit, self.budget_time) = (ZERO, FOREVER, 0.0);
        (self.state, self.next_step) = (MotionState::Flying, NextStep::Contacts);
        (self.holed_at, self.cup_anchor, self.pipe) = (None, None, None);
    }

    /// Moves it at the arc's end, with no way between. It is never drawn where it was.
    pub fn place(&mut self, position: Vec3) {
        let (time, orientation) = (self.arc.end, self.arc.last_orientation());
        self.arc = BallArc {
            start: time,
            path: Curve::still(position, 0.0),
            spin: SpinCurve::NONE,
            rotation: Rotation::none(orientation),
            ..self.arc
        };
        self.recent_arcs.clear();
        (self.position, self.solid_since, self.touched_at, self.fit_error) =
            (position, None, None, 0.0);
    }

    /// Stops the ball where it is, until something wakes it.
    pub fn fall_asleep(&mut self, shown_from: f64) {
        self.set_twist(Twist::STILL);
        (self.state, self.next_step, self.acceleration) =
            (MotionState::Resting, NextStep::Asleep, ZERO);
        (self.sleep, self.zone_crossing) = (SleepTimer::default(), None);
        self.begin_arc(Curve::still(self.position, FOREVER), SpinCurve::NONE, FOREVER, shown_from);
    }

    /// Counts one more arc at `time`, and says whether the ball may have it.
    #[inline(always)]
    pub fn spend_arc(&mut self, time: f64) -> bool {
        let is_allowed = self.has_arcs_left(time);
        if is_allowed {
            self.budget_time = max(self.budget_time, time) + 1.0 / ARC_RATE;
        }
        is_allowed
    }

    #[inline(always)]
    pub fn has_arcs_left(&self, time: f64) -> bool {
        self.budget_time - time < ARC_BURST / ARC_RATE
    }

    /// The first time at which it may have another arc.
    pub fn time_of_next_arc(&self) -> f64 {
        self.budget_time - (ARC_BURST - 2.0) / ARC_RATE
    }

    #[inline(always)]
    pub fn is_asleep(&self) -> bool {
        self.next_step == NextStep::Asleep
    }

    #[inline(always)]
    pub fn is_in_solver(&self) -> bool {
        matches!(self.next_step, NextStep::Solver | NextStep::SolverIfNear)
    }

    /// How far past its radius a ball at `speed` may come to touch things within one step of an
    /// island. It allows for half as much speed again.
    #[inline(always)]
    pub fn speculative_distance(&self, speed: f64) -> f64 {
        ISLAND_MARGIN * self.properties.radius + 1.5 * ISLAND_STEP * speed
    }

    /// Where it would be put back at `time`.
    pub fn home_at(&self, environment: &Environment, time: f64) -> Vec3 {
        let carried = self.home_anchor.and_then(|anchor| anchor.at(environment, time));
        carried.map_or(self.home, |(position, _)| position)
    }

    /// Whether it and other balls strike each other, once it is clear of them.
    #[inline(always)]
    pub fn collides(&self, settings: &WorldSettings) -> bool {
        settings.ball_collisions
            && !self.properties.ghost
            && self.holed_at.is_none()
            && self.pipe.is_none()
    }

    /// Whether they do so now.
    #[inline(always)]
    pub fn is_solid(&self, settings: &WorldSettings) -> bool {
        self.collides(settings) && self.solid_since.is_some()
    }

    /// Whether neither of two balls ignores the other's group.
    #[inline]
    pub fn can_collide_with(&self, other: &Self) -> bool {
        let (own, other) = (&self.properties, &other.properties);
        (own.ignores >> other.group | other.ignores >> own.group) & 1 == 0
    }

    /// The radius, with the most that the seam tolerance can add.
    #[inline(always)]
    pub fn padded_radius(&self) -> f64 {
        1.25 * self.properties.radius
    }
}
