//! The balls in a snapshot.

use super::bytes::{Reader, Stored, check_all, check_unit, choice, ensure, record, write_list};
use super::earlier_balls::read_earlier_ball;
use super::refusal;
use super::slots::{read_slots, write_slots};
use crate::base::constants::{FOREVER, LONGEST_ARC};
use crate::base::error::{Result, check_range};
use crate::base::math::ZERO;
use crate::base::platform::Vec;
use crate::base::slots::{BallId, Slots};
use crate::dynamics::{
    BallArc, BallState, NextStep, PairForce, Pinch, Rotation, SimulatedBall, SpinCurve, Support,
};
use crate::environment::Environment;
use crate::geometry::Curve;
use crate::limits::{MAX_BALLS, MAX_COORDINATE, MAX_SAMPLES};
use crate::physics::ball::{BallProperties, MotionState};
use crate::physics::integrate::History;
use crate::physics::response::Twist;
use crate::physics::sleep::SleepTimer;
use crate::world::{Clock, Simulation};

/// Above what the fastest obstacle can give a ball, in m/s.
const TOP_SPEED: f64 = 1.0e9;
/// The same for its spin, in rad/s.
const TOP_SPIN: f64 = 1.0e12;

choice!(MotionState, "state" { Flying = 0, Sliding = 1, Rolling = 2, Resting = 3, Holed = 4 });
choice!(NextStep, "next step" { Flight = 0, Contacts = 1, Solver = 2, SolverIfNear = 3, Asleep = 4 });

record!(
    BallProperties {
        radius,
        mass,
        restitution,
        ghost,
        extra_acceleration,
        group [since 2, else 0],
        ignores [since 2, else 0],
        bounce_scale [since 2, else 1.0],
        friction_scale [since 2, else 1.0],
        friction [since 3, else Self::default().friction],
    },
    Self::check
);
record!(Twist { velocity, spin }, |twist| {
    check_all("velocity", &[twist.velocity], TOP_SPEED)?;
    check_all("spin", &[twist.spin], TOP_SPIN)
});
record!(History { step, acceleration, decay, displacement });
record!(Curve { terms, duration });
record!(Rotation { orientations, half_angle });
record!(BallArc { start, end, path, mean_acceleration, spin, rotation, state }, |arc| {
    let in_order =
        0.0 <= arc.start && arc.start <= arc.end && (0.0..=FOREVER).contains(&arc.path.duration);
    ensure(in_order, "an arc ends before it starts")?;
    check_all("a ball's position", &arc.path.control_points(), 2.0 * MAX_COORDINATE + TOP_SPEED)?;
    let Rotation { orientations: [start, opposite], half_angle } = arc.rotation;
    let most_angle =
        half_angle.iter().rev().fold(0.0, |sum, it| (sum + it.abs()) * arc.path.duration);
    let is_rotation = most_angle == 0.0 || start.dot(&opposite).abs() < 1.0e-6;
    ensure(is_rotation && most_angle <= TOP_SPIN * LONGEST_ARC, "an arc's rotation is absurd")?;
    check_all("spin", &[0.0, arc.path.duration].map(|time| arc.spin.at(time)), TOP_SPIN)
});
record!(Support { normal, normal_force, friction, resistance }, |it| {
    ensure(it.normal_force >= 0.0, "a support pulls on a ball")?;
    check_unit("a normal's length", it.normal.norm())
});
record!(PairForce { other_slot, normal_force, friction }, |it| ensure(
    it.normal_force >= 0.0,
    "one ball pulls on another"
));
record!(Pinch { own_speed, part_speed, time });
record!(SleepTimer { elapsed, reference_speed, first_position });
record!(
    BallState {
        id,
        properties,
        arc,
        next_step,
        position,
        twist,
        acceleration,
        state,
        lie,
        touched_at,
        history,
        step_limit,
        budget_time,
        supports,
        fit_error,
        last_facet,
        crease_impulse,
        pair_forces,
        presses_on_body,
        pinch,
        sleep,
        rest_event_distance,
        holed_at,
        cup_anchor,
        home,
        home_anchor,
        penalised,
        zones,
        zone_crossing,
        ignored,
        pipe,
        solid_since;
        recent_arcs
    }
);

impl Stored for SpinCurve {
    fn write(&self, out: &mut Vec<u8>) {
        self.0.write(out);
    }

    fn read(input: &mut Reader) -> Result<Self> {
        input.read().map(Self)
    }
}

impl Stored for Vec<PairForce> {
    fn write(&self, out: &mut Vec<u8>) {
        write_list(self, out);
    }

    fn read(input: &mut Reader) -> Result<Self> {
        input.list("contacts of one ball", MAX_BALLS)
    }
}

/// A ball's arcs that are only drawn come after it, so that the world's hash can leave them out.
pub(super) fn write_balls(simulation: &Simulation, clock: &Clock, out: &mut Vec<u8>) {
    write_slots(&simulation.balls, out, |ball, out| {
        let arcs = &ball.state.recent_arcs;
        ball.state.write(out);
        write_list(&arcs[arcs.partition_point(|arc| arc.end <= clock.last_start)..], out);
    });
}

pub(super) fn read_balls(
    input: &mut Reader,
    environment: &Environment,
    clock: &Clock,
) -> Result<Simulation> {
    let read = |input: &mut Reader| {
        let ball = if input.format < 3 {
            read_earlier_ball(input, clock)?
        } else {
            let ball: BallState = input.read()?;
            BallState { recent_arcs: input.list("arcs of one ball", MAX_SAMPLES)?, ..ball }
        };
        check(&ball, clock.time).map(|()| SimulatedBall::new(ball, environment))
    };
    let balls: Slots<BallId, _> = read_slots(input, MAX_BALLS, read)?;
    ensure(
        balls.iter().all(|(id, ball)| ball.state.id == id),
        "a ball is under the id of another",
    )?;
    let mut simulation = Simulation::restored(balls, environment, clock.time);
    if input.format == 1 {
        // It does not say which balls pass through others, so their places must.
        simulation.enable_separated_balls(environment, clock.time);
    }
    Ok(simulation)
}

/// Refuses a ball that play could not have led to by `now`.
fn check(ball: &BallState, now: f64) -> Result<()> {
    let (arc, exit) = (&ball.arc, ball.pipe.map_or(ZERO, |(_, exit)| exit));
    check_all(
        "a ball's position",
        &[ball.position, ball.home, exit, ball.position_at(now)],
        2.0 * MAX_COORDINATE,
    )?;
    check_all("velocity", &[ball.velocity_at(now)], TOP_SPEED)?;
    let ends = match (ball.next_step, ball.pipe) {
        (NextStep::Asleep, _) => FOREVER..=FOREVER,
        (NextStep::Solver | NextStep::SolverIfNear, _) => now..=now,
        (_, Some(_)) => now..=FOREVER,
        (_, None) => now..=now + 2.0 * LONGEST_ARC,
    };
    let crosses_on_it = ball.zone_crossing.is_none_or(|(time, _)| (now..=arc.end).contains(&time));
    ensure(
        arc.start <= now && ends.contains(&arc.end) && crosses_on_it,
        "a ball is at another time",
    )?;
    let heights = -2.0 * MAX_COORDINATE..=2.0 * MAX_COORDINATE;
    check_range(
        "the height of a ball's last ground",
        ball.touched_at.unwrap_or(0.0),
        heights,
        "m",
    )?;
    ensure(ball.state != MotionState::Holed && ball.step_limit > 0.0, "a ball's state is absurd")?;
    check_range("a crease's impulse", ball.crease_impulse, -TOP_SPEED..=TOP_SPEED, "m/s")?;
    ball.last_facet.iter().try_for_each(|it| check_unit("a normal's length", it.0.norm()))
}
