//! The equations of motion of a ball on one support: it skids, rolls or, in the classic model, slides.
//!
//! They are solved in the coordinates of the support's collider, with that frame's inertial forces.
//! So an obstacle plays as fixed ground does.

use core::cell::Cell;

use super::Context;
use super::arc::SpinCurve;
use crate::base::constants::{
    ACCELERATION_EPSILON, INSTANT, SHARE_OF_TIME_TO_STOP, SHARE_OF_TIME_TO_TURNING_STOP,
    SLIP_EPSILON, SUPPORT_ENERGY_ERROR, SUPPORT_ERROR_PER_METRE, TURNING_STOP,
};
use crate::base::math::{Vec3, ZERO, across, clamp, direction_or, max, min};
use crate::base::slots::ZoneId;
use crate::collision::{SupportPoint, SupportShape};
use crate::environment::frame::Frame;
use crate::environment::span::Span;
use crate::geometry::Curve;
use crate::physics::ball::{INERTIA, MotionState};
use crate::physics::kinematics::Kinematics;
use crate::physics::response::{PlaneStep, SLIP_MOBILITY, SupportForces, Twist};
use crate::physics::runge_kutta::{
    MOST_GROWTH, Rates, Step, Tolerance, controlled_step, third_order_step,
};
use crate::physics::surface::SurfaceProperties;

/// How often a long step is shortened towards a lift-off or the start of a slip within it.
const MOST_RETRIES: usize = 3;

/// A spin about the normal that the brake ends within this time needs no arc of its own, in s. Each
/// crease gives a rolling ball such a spin. If longer, the ball's spin is misreported for longer.
const BRIEF_NORMAL_SPIN: f64 = 0.05;

/// The same, in s, where the support's curve or turn drives that spin on through zero, or where it is
/// over this share of the whole spin. The lift is then not in proportion to it.
const BRIEF_STRONG_NORMAL_SPIN: f64 = 1.0e-3;
const SLIGHT_NORMAL_SPIN: f64 = 0.1;

/// A step of the third order is tried where friction would need this many such steps to stop the slip
/// or the roll. If fewer, it fails too often for its error.
const GENTLE_STEPS: f64 = 3.0;

/// A step may brake that spin past zero by this share of it. The next step takes that out.
const NORMAL_SPIN_OVERSHOOT: f64 = 0.01;

/// A step is taken again if it leaves less than this share of a slip along its first direction, which is half
/// of what was planned. Friction would swing round at the step's very end, and that would bend the whole path.
const LEAST_SLIP_LEFT: f64 = 0.5 * (1.0 - SHARE_OF_TIME_TO_STOP);

/// One ball on one support. In each `Kinematics` the position counts from `origin`, and the velocity and
/// the spin are relative to the frame.
pub(super) struct SupportMotion<'a> {
    pub context: &'a Context<'a>,
    pub zones: &'a [ZoneId],
    pub shape: &'a SupportShape<'a>,
    pub surface: &'a SurfaceProperties,
    /// The motion of the support's obstacle, if it has one.
    pub carrier: Option<Carrier>,
    /// The ball's centre at the start.
    pub origin: Vec3,
    /// A conveyor's velocity.
    pub belt: Vec3,
    /// Whether the ball is at rest on the surface at the start.
    pub has_stopped: bool,
    /// Whether the support's own curve changes the load.
    pub feels_curvature: bool,
    /// What a concave crease adds to the load, in m/s². The ball then stays on whatever the load is.
    pub extra_load: Option<f64>,
    /// What a convex crease takes off the load of friction and resistance, in m/s².
    pub friction_load_relief: f64,
}

pub(super) struct Carrier {
    pub span: Span,
    /// At the start.
    pub frame: Frame,
    pub is_steady: bool,
}

impl Carrier {
    /// The frame after `time`, from the world's time `now`.
    #[inline(always)]
    pub fn after(&self, now: f64, time: f64) -> Frame {
        if !self.is_steady {
            return self.span.frame_at(now + time);
        }
        let mut frame = self.frame;
        frame.pose.position += frame.velocity * time;
        frame
    }
}

/// What acts on the ball at one instant, per unit mass.
#[derive(Clone, Copy)]
pub(super) struct Loading {
    pub point: SupportPoint,
    /// The normal force that keeps the ball on the support. It is negative if the ball would leave.
    pub load: f64,
    /// The other forces, along the surface.
    pub pull: Vec3,
    /// The part of those with which turf drags at a skid.
    by_turf: Vec3,
    /// How fast a free ball's spin seems to change in a frame that turns, in rad/s².
    pub spin_drift: Option<Vec3>,
}

/// A path on the support, in its coordinates.
pub(super) struct LocalArc {
    pub path: Curve,
    pub spin: SpinCurve,
    pub end: Kinematics,
    /// The support's normal at the end.
    pub normal: Vec3,
    pub state: MotionState,
}

/// The velocity that dry friction acts against, which changes at `pull − brake·u/|u|`: the slip of a
/// ball that skids, or the velocity of one that rolls.
pub(super) struct FrictionState {
    pub state: MotionState,
    velocity: Vec3,
    pull: Vec3,
    brake: f64,
}

/// A ball's spin about its support's normal.
#[derive(Clone, Copy)]
pub(super) struct NormalSpin {
    /// In rad/s.
    spin: f64,
    /// How long the brake takes to end it, in s.
    lasts: f64,
    is_brief: bool,
}

impl NormalSpin {
    /// The longest step that follows it truly, in s.
    pub fn longest_step(&self) -> f64 {
        if self.is_brief { f64::INFINITY } else { self.lasts }
    }

    /// The spin with which a step of this `duration` starts, and the rate at which the brake tries to
    /// change it. A brief one is spread over the whole step, with the same integral and so the same
    /// effect on the path.
    fn over_step(&self, duration: f64) -> (f64, f64) {
        if !self.is_brief {
            return (self.spin, -self.spin / INSTANT);
        }
        let spread = self.spin * min(self.lasts / duration, 1.0);
        (spread, -spread / duration)
    }
}

impl FrictionState {
    /// Whether it could stop or turn round within `time`. The direction of friction then changes too
    /// fast for an explicit method.
    pub fn may_stop_within(&self, time: f64) -> bool {
        let most = (self.brake + self.pull.abs().sum()) * time;
        self.velocity.norm_squared() <= most * most
    }

    /// How long a long step may be before it comes near a stop, in s.
    pub fn longest_step(&self) -> f64 {
        let speed = self.velocity.norm();
        let along = self.pull.dot(&self.velocity) / speed;
        if self.brake <= max(along, 0.0) {
            return f64::INFINITY;
        }
        let (time, sideways) =
            (speed / (self.brake - along), self.pull - self.velocity * (along / speed));
        let turns = 0.5 * sideways.norm() * time * time > TURNING_STOP;
        time * if turns { SHARE_OF_TIME_TO_TURNING_STOP } else { SHARE_OF_TIME_TO_STOP }
    }
}

impl SupportMotion<'_> {
    #[inline(always)]
    pub fn loading(&self, time: f64, at: &Kinematics) -> Loading {
        let centre = self.origin + at.position;
        let point = self.shape.at(centre, at.velocity);
        let placed = Kinematics { position: centre, ..*at };
        let (applied, spin_drift) = match &self.carrier {
            None => (self.applied(time, &placed, point.normal), None),
            Some(carrier) => self.forces_in_frame(carrier, time, &placed, point.normal),
        };
        let (along_normal, centripetal) =
            (applied.dot(&point.normal), point.normal_rate.dot(&at.velocity));
        let load = self.surface.adhesion
            - along_normal
            - if self.feels_curvature { centripetal } else { 0.0 };
        let (load, motion) =
            (load + self.extra_load.unwrap_or(0.0), self.over_surface(at, point.normal));
        let by_turf = self.context.law().skid_drag(self.surface, motion, point.normal, load);
        let pull = applied - point.normal * along_normal + by_turf;
        Loading { point, load, pull, by_turf, spin_drift }
    }

    /// The acceleration from all but the support, which has this `normal`. All is in the world's axes.
    #[inline(always)]
    pub fn applied(&self, time: f64, at: &Kinematics, normal: Vec3) -> Vec3 {
        if self.has_stopped {
            self.context.when_stopped(self.zones, time, &{ *at }, &move |it| across(it, normal))
        } else {
            self.context.on_ground(self.zones, time, at)
        }
    }

    /// The acceleration of a free ball and the drift of its spin, as the carrier sees them.
    #[inline(never)]
    fn forces_in_frame(
        &self,
        carrier: &Carrier,
        time: f64,
        at: &Kinematics,
        normal: Vec3,
    ) -> (Vec3, Option<Vec3>) {
        let frame = carrier.after(self.context.now, time);
        let turn = frame.pose.orientation.to_rotation_matrix();
        let [arm, velocity, spin] = [at.position, at.velocity, at.spin].map(|it| turn * it);
        let position = frame.pose.position + arm;
        let in_world = Kinematics {
            position,
            velocity: velocity + frame.velocity_at(position),
            spin: spin + frame.spin,
        };
        let applied = self.applied(time, &in_world, turn * normal);
        if carrier.is_steady {
            return (turn.inverse_transform_vector(&applied), None);
        }
        let apparent = applied - frame.acceleration_at(arm) - frame.spin.cross(&velocity) * 2.0;
        let drift = self.context.law().spins.then(|| -frame.spin_rate - frame.spin.cross(&spin));
        (
            turn.inverse_transform_vector(&apparent),
            drift.map(|it| turn.inverse_transform_vector(&it)),
        )
    }

    /// A path that starts now in the support's frame, as the world sees it.
    #[inline(always)]
    pub fn path_in_world(&self, path: &Curve) -> Curve {
        self.carrier.as_ref().map_or(*path, |it| it.span.path_in_world(self.context.now, path))
    }

    /// What is left of a crease's `impulse` once it has changed the load for this `duration`.
    #[inline(always)]
    pub fn crease_impulse_after(&self, impulse: f64, duration: f64) -> f64 {
        let change = (self.friction_load_relief - self.extra_load.unwrap_or(0.0)) * duration;
        if change > 0.0 { min(impulse + change, 0.0) } else { impulse + change }
    }

    /// The ball's motion over the surface, which a conveyor moves.
    #[inline(always)]
    pub fn over_surface(&self, at: &Kinematics, normal: Vec3) -> Twist {
        Twist { velocity: across(at.velocity - self.belt, normal), spin: at.spin }
    }

    /// How fast the slip would change with no friction and no resistance.
    #[inline(always)]
    fn slip_pull(&self, loading: &Loading, spin: Vec3) -> Vec3 {
        let (SupportPoint { normal, normal_rate, .. }, radius) =
            (loading.point, self.context.view.radius);
        let by_turn = normal.cross(&normal_rate) * spin.dot(&normal);
        loading.pull
            - loading.spin_drift.map_or(by_turn, |drift| by_turn + drift.cross(&normal)) * radius
    }

    pub fn opposed(&self, loading: &Loading, at: &Kinematics) -> FrictionState {
        let (law, normal, load) =
            (self.context.law(), loading.point.normal, self.friction_load(loading));
        let (motion, friction) = (self.over_surface(at, normal), law.friction(self.surface) * load);
        if !law.spins {
            return FrictionState {
                state: MotionState::Sliding,
                velocity: motion.velocity,
                pull: loading.pull,
                brake: friction,
            };
        }
        let (slip, pull, brake) =
            (law.slip(motion, normal), self.slip_pull(loading, at.spin), SLIP_MOBILITY * friction);
        if slip.norm_squared() > SLIP_EPSILON * SLIP_EPSILON
            || pull.norm_squared() > (brake + ACCELERATION_EPSILON) * (brake + ACCELERATION_EPSILON)
        {
            // Turf's drag adds to the slip of a topspin, but fades with it. A step that counted on that
            // drag would run past the slip's end.
            let pull = if loading.by_turf.dot(&slip) > 0.0 { pull - loading.by_turf } else { pull };
            return FrictionState { state: MotionState::Sliding, velocity: slip, pull, brake };
        }
        let resistance =
            law.resistance(self.surface, motion.velocity.norm()) * load / (1.0 + INERTIA);
        let pull = loading.pull - pull * (1.0 / SLIP_MOBILITY);
        FrictionState {
            state: MotionState::Rolling,
            velocity: motion.velocity,
            pull,
            brake: min(resistance, friction),
        }
    }

    /// The rates of a ball that stays in one `state`. The brake on its spin about the normal would
    /// change that at `normal_spin_braking` if it could, in rad/s².
    #[inline(always)]
    pub fn rates(
        &self,
        loading: &Loading,
        at: &Kinematics,
        state: MotionState,
        normal_spin_braking: f64,
    ) -> Rates {
        let (law, SupportPoint { normal, normal_rate, .. }) = (self.context.law(), loading.point);
        let (load, motion) = (self.friction_load(loading), self.over_surface(at, normal));
        let (friction, speed) = (law.friction(self.surface) * load, motion.velocity.norm());
        let free = loading.pull - normal * normal_rate.dot(&at.velocity);
        if !law.spins {
            return Rates {
                acceleration: free - motion.velocity * (friction / max(speed, SLIP_EPSILON)),
                spin_rate: ZERO,
            };
        }
        let (resistance, spin_per_force) =
            (law.resistance(self.surface, speed) * load, 1.0 / (INERTIA * law.radius));
        let (force, torque) = if state == MotionState::Rolling {
            // Resistance reaches the ball's speed through friction, so it can do no more than that.
            let braking = motion.velocity
                * (-min(resistance * (1.0 / (1.0 + INERTIA)), friction) / max(speed, SLIP_EPSILON));
            let force = braking - self.slip_pull(loading, at.spin) * (1.0 / SLIP_MOBILITY);
            (force, normal.cross(&braking) * (1.0 + INERTIA))
        } else {
            (direction_or(law.slip(motion, normal), ZERO) * -friction, ZERO)
        };
        let drift = loading.spin_drift.unwrap_or(ZERO);
        let normal_spin_pull = at.spin.dot(&normal_rate) + drift.dot(&normal);
        let normal_spin_rate = clamp(
            normal_spin_braking - normal_spin_pull,
            -resistance * spin_per_force,
            resistance * spin_per_force,
        );
        Rates {
            acceleration: free + force,
            spin_rate: (force.cross(&normal) + torque) * spin_per_force
                + normal * normal_spin_rate
                + drift,
        }
    }

    /// How the brake will end the spin about the normal, which bends a path through the air's lift.
    #[inline(always)]
    pub fn normal_spin(&self, loading: &Loading, at: &Kinematics) -> NormalSpin {
        let (law, SupportPoint { normal, normal_rate, .. }) = (self.context.law(), loading.point);
        let resistance = law.resistance(self.surface, (at.velocity - self.belt).norm());
        let brake = resistance * self.friction_load(loading) / (INERTIA * law.radius);
        let drive =
            at.spin.dot(&normal_rate) + loading.spin_drift.map_or(0.0, |it| it.dot(&normal));
        let spin = at.spin.dot(&normal);
        let lasts = if brake > 0.0 { spin.abs() / brake } else { f64::INFINITY };
        let is_slight =
            spin * spin <= SLIGHT_NORMAL_SPIN * SLIGHT_NORMAL_SPIN * at.spin.norm_squared();
        let brief = if is_slight && drive.abs() <= brake {
            BRIEF_NORMAL_SPIN
        } else {
            BRIEF_STRONG_NORMAL_SPIN
        };
        NormalSpin { spin, lasts, is_brief: lasts <= brief }
    }

    /// The load under which friction and rolling resistance act.
    #[inline(always)]
    fn friction_load(&self, loading: &Loading) -> f64 {
        max(loading.load - self.friction_load_relief, 0.0)
    }

    /// How far the ball is from lifting off or, if it rolls, from slipping, in m/s².
    #[inline(always)]
    fn margin(&self, loading: &Loading, spin: Vec3, state: MotionState) -> f64 {
        if state != MotionState::Rolling {
            return loading.load;
        }
        let grip =
            SLIP_MOBILITY * self.context.law().friction(self.surface) * self.friction_load(loading);
        min(loading.load, grip + ACCELERATION_EPSILON - self.slip_pull(loading, spin).norm())
    }

    /// One Runge-Kutta step of at most `duration`, with the length suggested for the next. `None`
    /// if the ball lifts off or starts to slip before `shortest`.
    #[inline(always)]
    pub fn long_arc(
        &self,
        start: &Kinematics,
        first: &Loading,
        (opposed, normal_spin): (&FrictionState, NormalSpin),
        [shortest, mut duration]: [f64; 2],
    ) -> Option<(LocalArc, f64)> {
        let (state, first_margin) = (opposed.state, self.margin(first, start.spin, opposed.state));
        let is_uniform = self.shape.is_plane()
            && !self.context.in_field
            && self.carrier.as_ref().is_none_or(|it| it.is_steady);
        let motion = Twist { velocity: start.velocity, spin: start.spin };
        let tolerance = Tolerance {
            per_second: SUPPORT_ERROR_PER_METRE * start.velocity.norm(),
            most_per_second: SUPPORT_ENERGY_ERROR / self.context.law().speed(motion),
        };
        for retries in 0.. {
            if duration <= shortest || first_margin <= 0.0 {
                break;
            }
            let (first_spin, normal_spin_braking) = normal_spin.over_step(duration);
            let spin = start.spin + first.point.normal * (first_spin - normal_spin.spin);
            let start = &Kinematics { spin, ..*start };
            let change = Cell::new(f64::INFINITY);
            let rates_and_normal = |time: f64, at: &Kinematics| {
                let loading = self.loading(time, at);
                let margin = self.margin(&loading, at.spin, state);
                if margin < 0.0 && self.extra_load.is_none() {
                    change.set(min(change.get(), time * first_margin / (first_margin - margin)));
                }
                (self.rates(&loading, at, state, normal_spin_braking), loading.point)
            };
            let first_rates = self.rates(first, start, state, normal_spin_braking);
            let rates = |time, at: &Kinematics| rates_and_normal(time, at).0;
            let gentle = (is_uniform && !opposed.may_stop_within(GENTLE_STEPS * duration))
                .then(|| third_order_step(start, first_rates, duration, tolerance, rates));
            let (step, (last_rates, point)) = match gentle.flatten() {
                Some((end, last)) => (
                    Step { duration, end, next_duration: MOST_GROWTH * duration },
                    (last, first.point),
                ),
                None => {
                    let step = controlled_step(start, first_rates, duration, tolerance, rates);
                    (step, rates_and_normal(step.duration, &step.end))
                }
            };
            let share_left = step.end.spin.dot(&point.normal) / normal_spin.spin;
            if !normal_spin.is_brief && share_left < -NORMAL_SPIN_OVERSHOOT {
                change.set(min(change.get(), step.duration / (1.0 - share_left)));
            }
            if state == MotionState::Sliding && self.context.law().spins {
                let slip = self
                    .context
                    .law()
                    .slip(self.over_surface(&step.end, point.normal), point.normal);
                let left = slip.dot(&opposed.velocity) / opposed.velocity.norm_squared();
                if left < LEAST_SLIP_LEFT {
                    change.set(min(change.get(), step.duration * SHARE_OF_TIME_TO_STOP));
                }
            }
            if change.get() < step.duration && retries < MOST_RETRIES {
                duration = change.get();
                continue;
            }
            let (mut end, duration) = (step.end, step.duration);
            if !self.shape.is_plane() {
                end.position -= point.normal * (point.gap - first.point.gap);
            }
            self.constrain(&mut end, point.normal, state);
            let (velocities, accelerations) = (
                [start.velocity, end.velocity],
                [first_rates.acceleration, last_rates.acceleration],
            );
            let path =
                Curve::quintic(self.origin, end.position, velocities, accelerations, duration);
            let spin = SpinCurve::cubic(
                [start.spin, end.spin],
                [first_rates.spin_rate, last_rates.spin_rate],
                duration,
            );
            return Some((
                LocalArc { path, spin, end, normal: point.normal, state },
                step.next_duration,
            ));
        }
        None
    }

    /// Takes an integrator's error out of the velocity along the normal, and out of a roll's slip.
    #[inline(always)]
    pub fn constrain(&self, at: &mut Kinematics, normal: Vec3, state: MotionState) {
        at.velocity = across(at.velocity, normal);
        if state == MotionState::Rolling {
            let rolling =
                normal.cross(&(at.velocity - self.belt)) * (1.0 / self.context.view.radius);
            at.spin = rolling + normal * at.spin.dot(&normal);
        }
    }

    /// One step of at most `limit` by the implicit midpoint rule, which ends exactly where a slip or
    /// the ball stops. It is taken on the plane that touches the support halfway.
    pub fn short_arc(&self, start: &Kinematics, first: &Loading, limit: f64) -> LocalArc {
        let (law, normal) = (self.context.law(), first.point.normal);
        let step_on = |loading: &Loading, motion: Twist| {
            let load = self.friction_load(loading);
            let forces = SupportForces {
                normal: loading.point.normal,
                load,
                pull: loading.pull,
                spin_drift: loading.spin_drift,
            };
            law.step_on_plane(self.surface, motion, &forces, limit)
        };
        let turned = |motion: Twist, normals: [Vec3; 2], impulse: f64| {
            if self.shape.is_plane() {
                motion
            } else {
                law.turn(self.surface, motion, normals, impulse)
            }
        };
        let before = self.over_surface(start, normal);
        let guess = step_on(first, before);
        let (half, midway) = (0.5 * guess.duration, before.toward(guess.end, 0.5));
        let carried = across(self.belt, normal);
        let position = ((before.velocity + midway.velocity) * 0.5 + carried) * half;
        let middle = self.loading(
            half,
            &Kinematics { position, velocity: midway.velocity + carried, spin: midway.spin },
        );
        let (midway_normal, impulse) = (middle.point.normal, max(middle.load, 0.0) * half);

        let from = turned(before, [normal, midway_normal], impulse);
        let PlaneStep { duration, end, slipping } = step_on(&middle, from);
        let midway_velocity =
            (from.velocity + end.velocity) * 0.5 + across(self.belt, midway_normal);
        let (mut position, midway_spin) =
            (midway_velocity * duration, (from.spin + end.spin) * 0.5);
        let is_still = |it: Twist| it.velocity == ZERO && (it.spin == ZERO || !law.spins);
        let state = match (is_still(before) && is_still(end), slipping) {
            (true, _) => MotionState::Resting,
            (false, true) => MotionState::Sliding,
            (false, false) => MotionState::Rolling,
        };
        let point = self.shape.at(self.origin + position, ZERO);
        let end = turned(end, [midway_normal, point.normal], impulse);
        let velocity = end.velocity + across(self.belt, point.normal);
        let mut path = Curve::parabola(
            self.origin,
            start.velocity,
            (velocity - start.velocity) / duration,
            duration,
        );
        let mut spin = SpinCurve::linear([start.spin, end.spin], duration);
        if !self.shape.is_plane() && position != ZERO {
            // Simpson's rule gives the chord, so that the path has the right speed halfway.
            let to_chord = (start.velocity + velocity - midway_velocity * 2.0) * (duration / 6.0);
            position +=
                across(to_chord, point.normal) - point.normal * (point.gap - first.point.gap);
            if duration > crate::base::constants::SHORTEST_STEP {
                path = Curve::cubic(self.origin, position, [start.velocity, velocity], duration);
                // Friction trades spin for speed, so the energy is right only if both keep in step.
                spin = SpinCurve::quadratic([start.spin, midway_spin, end.spin], duration);
            }
        }
        LocalArc {
            path,
            spin,
            end: Kinematics { position, velocity, spin: end.spin },
            normal: point.normal,
            state,
        }
    }
}
