//! One flight to its landing, in long steps, on one number or on vector lanes.
//!
//! The steps are Cash and Karp's (1990) fifth-order Runge-Kutta method. Their length comes from how
//! fast the airflow changes, not from an error estimate, which now and then misses the drag crisis.
//! A lane's steps depend on that lane alone, so its neighbours change none of its bits.
//! Flags are numbers: above zero is set.

use super::quintic::Quintic;
use crate::base::lanes::{Real, Triple};
use crate::base::math::STANDARD_GRAVITY;
use crate::limits::MAX_FLIGHT_STEPS;
use crate::physics::aero::Scales;
use crate::physics::air::SHELTERED_HEIGHT;
use crate::physics::air::{Air, FlightLaw};
use crate::physics::runge_kutta::{NODES, WEIGHTS};

// The step's constants are the loosest that kept 20,000 varied shots well within 1 cm.

/// In s.
const LONGEST_STEP: f64 = 1.3;
/// The most that a step may change the airflow, as a share of its speed.
const FLOW_CHANGE: f64 = 0.44;
/// Below this airspeed, in m/s, the air does too little to need that care.
const FAINT_FLOW: f64 = 5.0;
/// The same for the flow across the spin's axis. The lift swings round, and may be lost, as the flow
/// passes that axis.
const CROSS_FLOW_CHANGE: f64 = 0.3;
/// Steps shrink with that flow down to this one, in m/s.
const FAINT_CROSS_FLOW: f64 = 0.7;
/// The share of the squared bound on the air's braking rate that counts against a step.
const STIFFNESS_SHARE: f64 = 0.06;
/// The band of (Re / `lift_loss_reynolds`)² in which the lift changes fast: its middle, and half its
/// width.
const BAND_MIDDLE: f64 = 0.85;
const BAND_REACH: f64 = 0.5;
/// The most that a step may move through that band, beyond its way to it.
const BAND_STEP: f64 = 0.16;
/// The squared spin ratio at which a ball loses so little lift that it may move twice as far.
const BAND_SPIN: f64 = 0.11;
/// The first step is at most this, in s, plus the time that gravity alone would take to end the climb. A
/// skimming ball's carry is so sensitive to its height that it must not land early in a long step.
pub(crate) const SKIMMING_STEP: f64 = 0.25;

/// A ball as it leaves the origin, and what acts on it.
#[derive(Clone, Copy)]
pub(super) struct Start<R> {
    pub velocity: Triple<R>,
    pub spin: Triple<R>,
    pub wind: Triple<R>,
    pub gravity: Triple<R>,
    pub scales: Scales<R>,
    /// The air's acceleration is at most this times the airspeed squared, in 1/m.
    pub drag_bound: R,
}

/// Where and how a flight ends.
pub(super) struct Landing<R> {
    /// Set if the steps ran out first.
    pub aloft: R,
    pub time: R,
    pub apex: R,
    pub position: Triple<R>,
    pub velocity: Triple<R>,
    /// The share of the spin that is left.
    pub spin: R,
}

/// The wind along a flight.
pub(super) trait Wind<R> {
    /// Each is for a ball at `height` that climbs at `rise`.
    fn at(&self, start: &Start<R>, time: R, height: R, rise: R) -> Triple<R>;
    fn longest_step(&self, start: &Start<R>, height: R, rise: R) -> R;
}

/// The start's wind, everywhere and always.
pub(super) struct Uniform;

impl<R: Real> Wind<R> for Uniform {
    #[inline(always)]
    fn at(&self, start: &Start<R>, _: R, _: R, _: R) -> Triple<R> {
        start.wind
    }

    #[inline(always)]
    fn longest_step(&self, _: &Start<R>, height: R, _: R) -> R {
        height.splat(LONGEST_STEP)
    }
}

/// A wind that gusts or changes with height, for a flight that begins at the time `since`.
pub(super) struct Varying<'a> {
    pub air: &'a Air,
    pub since: f64,
}

impl Wind<f64> for Varying<'_> {
    fn at(&self, start: &Start<f64>, time: f64, height: f64, rise: f64) -> Triple<f64> {
        let altitude = self.air.over_level_ground(start.scales.radius, height, rise);
        self.air.wind_on(self.since + time, &altitude).into()
    }

    /// Long steps presume a smoothness that the joints between gusts lack, and so does
    /// the wind's profile near the ground.
    fn longest_step(&self, start: &Start<f64>, height: f64, rise: f64) -> f64 {
        // The shelter of the ground changes the wind quickly along a low flight.
        let mut step = LONGEST_STEP / if height < SHELTERED_HEIGHT { 32.0 } else { 16.0 };
        if self.air.gust_speed > 0.0 {
            step = step.at_most(self.air.gust_period / 8.0);
        }
        if self.air.wind_roughness > 0.0 {
            let above_floor = self.air.wind_roughness + start.scales.radius + height;
            step = step.at_most(0.5 * above_floor / rise.abs());
        }
        step
    }
}

/// The ball at one instant. The spin's axis never turns, so `spin` is a share of the first spin.
#[derive(Clone, Copy)]
struct Point<R> {
    position: Triple<R>,
    velocity: Triple<R>,
    acceleration: Triple<R>,
    spin: R,
    spin_loss: R,
}

impl<R: Real> Point<R> {
    /// The position, velocity and acceleration along each axis.
    #[inline(always)]
    fn axes(&self) -> Triple<[R; 3]> {
        let Self { position: p, velocity: v, acceleration: a, .. } = self;
        Triple { x: [p.x, v.x, a.x], y: [p.y, v.y, a.y], z: [p.z, v.z, a.z] }
    }

    #[inline(always)]
    fn where_set(&self, flag: R, other: &Self) -> Self {
        Self {
            position: self.position.where_set(flag, other.position),
            velocity: self.velocity.where_set(flag, other.velocity),
            acceleration: self.acceleration.where_set(flag, other.acceleration),
            spin: flag.if_positive(self.spin, other.spin),
            spin_loss: flag.if_positive(self.spin_loss, other.spin_loss),
        }
    }
}

struct Solver<'a, R, W> {
    start: &'a Start<R>,
    law: &'a FlightLaw,
    wind: &'a W,
}

impl<R: Real, W: Wind<R>> Solver<'_, R, W> {
    #[inline(always)]
    fn point(&self, time: R, position: Triple<R>, velocity: Triple<R>, spin: R) -> Point<R> {
        let Self { start, law, wind } = *self;
        let flow = velocity - wind.at(start, time, position.y, velocity.y);
        let (by_air, decay) = start.scales.act(law, flow, start.spin * start.scales.radius * spin);
        let acceleration = by_air + start.gravity;
        Point { position, velocity, acceleration, spin, spin_loss: decay * spin }
    }

    /// Each limit is a rate, and they add as squares.
    #[inline(always)]
    fn step_length(&self, time: R, from: &Point<R>) -> R {
        let Self { start, wind, .. } = *self;
        let flow = from.velocity - wind.at(start, time, from.position.y, from.velocity.y);
        let (speed2, spin2) = (flow.dot(flow), start.spin.dot(start.spin) + 1.0);
        // The squares of the flow along and across the spin's axis, each times `spin2`.
        let along = flow.dot(start.spin) * flow.dot(start.spin);
        let across = (speed2 + FAINT_CROSS_FLOW * FAINT_CROSS_FLOW) * spin2 - along;
        let felt2 = speed2 + FAINT_FLOW * FAINT_FLOW;
        let change = from.acceleration.dot(from.acceleration)
            * (across * (1.0 / (FLOW_CHANGE * FLOW_CHANGE))
                + along * (1.0 / (CROSS_FLOW_CHANGE * CROSS_FLOW_CHANGE)))
            / (across * felt2);
        // A light ball at its terminal speed does not accelerate, but long steps are unstable.
        let stiffness = felt2 * (start.drag_bound * start.drag_bound * STIFFNESS_SHARE);
        let band = self.rate_through_band(from, flow);
        let longest = wind.longest_step(start, from.position.y, from.velocity.y);
        longest / ((change + stiffness + band) * (longest * longest) + 1.0).sqrt()
    }

    /// The squared rate that keeps steps short where the ball loses its lift.
    #[inline(always)]
    fn rate_through_band(&self, from: &Point<R>, flow: Triple<R>) -> R {
        let Scales { loss, radius, .. } = self.start.scales;
        let (speed2, zero) = (flow.dot(flow) + FAINT_FLOW, loss.splat(0.0));
        let off = speed2 * loss + -BAND_MIDDLE;
        let way = (off.at_least(zero - off) + -BAND_REACH).at_least(zero);
        let magnus = (self.start.spin * radius * from.spin).cross(flow);
        let spinning = magnus.dot(magnus) * loss * (1.0 / BAND_SPIN) / speed2;
        let room = (way + BAND_STEP) * (spinning * spinning + 1.0);
        // The second term allows for a speed that is at its least, and so is about to change.
        let (gain, turn) = (flow.dot(from.acceleration), from.acceleration.dot(from.acceleration));
        (gain * gain * 4.0 + turn * turn) * (loss * loss) / (room * room)
    }

    /// Works out stage `N` from those before it.
    #[inline(always)]
    fn stage<const N: usize>(&self, stages: &mut [Point<R>; 7], time: R, step: R) {
        let (from, weights) = (&stages[0], &WEIGHTS[N - 1]);
        let mut velocity = from.velocity * weights[0];
        let mut acceleration = from.acceleration * weights[0];
        let mut spin_loss = from.spin_loss * weights[0];
        for earlier in 1..N {
            if weights[earlier] == 0.0 {
                continue;
            }
            velocity = velocity + stages[earlier].velocity * weights[earlier];
            acceleration = acceleration + stages[earlier].acceleration * weights[earlier];
            spin_loss = spin_loss + stages[earlier].spin_loss * weights[earlier];
        }
        stages[N] = self.point(
            time + step * NODES[N - 1],
            from.position + velocity * step,
            from.velocity + acceleration * step,
            from.spin - spin_loss * step,
        );
    }

    #[inline(always)]
    fn step(&self, from: &Point<R>, time: R, step: R) -> Point<R> {
        let mut stages = [*from; 7];
        self.stage::<1>(&mut stages, time, step);
        self.stage::<2>(&mut stages, time, step);
        self.stage::<3>(&mut stages, time, step);
        self.stage::<4>(&mut stages, time, step);
        self.stage::<5>(&mut stages, time, step);
        self.stage::<6>(&mut stages, time, step);
        stages[6]
    }
}

/// Flies until the ball is back at the height of its start.
#[inline(always)]
pub(super) fn solve<R: Real>(start: &Start<R>, law: &FlightLaw, wind: &impl Wind<R>) -> Landing<R> {
    let solver = Solver { start, law, wind };
    let (zero, one) = (start.drag_bound.splat(0.0), start.drag_bound.splat(1.0));
    let mut from = solver.point(zero, Triple { x: zero, y: zero, z: zero }, start.velocity, one);
    let rise = from.velocity.y;
    let climbs = rise.if_positive(one, rise.if_below(zero, zero, from.acceleration.y));
    let first =
        solver.step_length(zero, &from).at_most(rise * (1.0 / STANDARD_GRAVITY) + SKIMMING_STEP);
    // A ball that never climbs takes one step of no length.
    let mut step = climbs.if_positive(first, zero);
    let (mut time, mut aloft, mut to) = (zero, one, from);
    let (mut summit, mut summit_height) = (Quintic([zero; 6]), zero.splat(f64::NEG_INFINITY));

    for _ in 0..MAX_FLIGHT_STEPS {
        to = solver.step(&from, time, step);
        // A lane that has landed repeats its last step until the others have landed too.
        aloft = to.position.y.if_positive(one, zero);

        let height = from.position.y.at_least(to.position.y);
        let turns = from.velocity.y.if_below(zero, zero, to.velocity.y.if_below(zero, one, zero));
        let tops = summit_height.if_below(height, turns, zero);
        if tops.any_positive() {
            summit = Quintic::through(from.axes().y, to.axes().y, step).where_set(tops, &summit);
            summit_height = tops.if_positive(height, summit_height);
        }
        if !aloft.any_positive() {
            break;
        }
        time = aloft.if_positive(time + step, time);
        from = to.where_set(aloft, &from);
        step = aloft.if_positive(solver.step_length(time, &from), step);
    }
    let apex = summit.value(summit.derivative().root()).at_least(zero);
    let (share, position, velocity, spin) = touch_down(&from, &to, step);
    Landing { aloft, time: time + step * share, apex, position, velocity, spin }
}

/// The share of the last step at which it meets the ground, and the position, velocity and share
/// of the spin there.
#[inline(always)]
fn touch_down<R: Real>(from: &Point<R>, to: &Point<R>, step: R) -> (R, Triple<R>, Triple<R>, R) {
    let (first, last) = (from.axes(), to.axes());
    let x = Quintic::through(first.x, last.x, step);
    let y = Quintic::through(first.y, last.y, step);
    let z = Quintic::through(first.z, last.z, step);
    let share = y.root();
    let position = Triple { x: x.value(share), y: step.splat(0.0), z: z.value(share) };
    let slope = Triple {
        x: x.derivative().value(share),
        y: y.derivative().value(share),
        z: z.derivative().value(share),
    };
    let velocity = (slope * (step.splat(1.0) / step)).where_set(step, from.velocity);
    let spin_change = from.spin_loss * step * -1.0;
    let spin = from.spin + (spin_change + (to.spin - from.spin - spin_change) * share) * share;
    (share, position, velocity, spin)
}
