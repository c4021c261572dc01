//! The balls of formats 1 and 2, which were stored at the end of a tick and not on an arc.

use arrayvec::ArrayVec;
use smallvec::SmallVec;

use super::FURTHEST;
use super::bytes::{Reader, check_all, ensure};
use crate::base::constants::REST_EVENT_DISTANCE;
use crate::base::error::Result;
use crate::base::math::{Quat, Vec3, min};
use crate::base::platform::Vec;
use crate::dynamics::{BallArc, BallState, Rotation, SpinCurve};
use crate::geometry::Curve;
use crate::limits::MAX_SAMPLES;
use crate::physics::ball::MotionState;
use crate::physics::integrate::History;
use crate::physics::response::Twist;
use crate::world::Clock;

/// Reads a ball, and starts its first arc at the clock's time.
pub(super) fn read_earlier_ball(input: &mut Reader, clock: &Clock) -> Result<BallState> {
    let mut ball = BallState::new(input.read()?, input.read()?, input.read()?, clock.time);
    let orientation;
    (ball.twist, orientation, ball.state, ball.holed_at) =
        (input.read()?, input.read()?, input.read()?, input.read()?);
    let asleep: bool = input.read()?;
    (ball.lie, ball.home, ball.penalised) = (input.read()?, input.read()?, input.read()?);
    ball.touched_at = ball.lie.map(|_| ball.position.y);
    input.read::<History>()?;
    read_contact_memory(input, &mut ball)?;
    (ball.zones, ball.ignored) = (input.read()?, input.read()?);
    if input.format == 2 {
        (ball.pipe, ball.home_anchor, ball.cup_anchor) =
            (input.read()?, input.read()?, input.read()?);
        ball.solid_since = (!input.read::<bool>()?).then_some(0.0);
    }
    let count = input.count("parts of a ball's path", MAX_SAMPLES)?;
    ball.recent_arcs =
        (0..count).map(|_| read_segment(input, clock)).collect::<Result<Vec<_>>>()?;
    (ball.arc.rotation, ball.arc.state) = (Rotation::none(orientation), ball.state);
    if asleep {
        ball.fall_asleep(clock.last_start);
    }
    Ok(ball)
}

/// Keeps what a game can see of it. The rest only warm-started solvers that are gone.
fn read_contact_memory(input: &mut Reader, ball: &mut BallState) -> Result<()> {
    if input.format == 1 {
        input.read::<ArrayVec<Vec3, 3>>()?;
        input.read::<Option<(Vec3, f64)>>()?;
        input.read::<((Vec3, [f64; 3]), (Vec3, f64))>()?;
        ball.presses_on_body = input.read::<Option<((Vec3, f64), (bool, u32))>>()?.is_some();
        if ball.state == MotionState::Resting {
            ball.rest_event_distance = REST_EVENT_DISTANCE * ball.properties.radius;
        }
    } else {
        input.read::<ArrayVec<(Vec3, f64), 3>>()?;
        input.read::<Option<(Vec3, f64)>>()?;
        input.read::<([Vec3; 2], [f64; 4])>()?;
        (ball.rest_event_distance, [_, ball.presses_on_body]) = input.read::<(f64, [bool; 2])>()?;
        input.read::<([f64; 3], SmallVec<[(u32, f64); 2]>)>()?;
        input.read::<SmallVec<[[Vec3; 3]; 1]>>()?;
    }
    Ok(())
}

/// A part of the ball's way through the last tick, which its drawn pose is taken from.
fn read_segment(input: &mut Reader, clock: &Clock) -> Result<BallArc> {
    let (from, ([position, velocity, acceleration], duration)): (f64, ([Vec3; 3], f64)) =
        input.read()?;
    let (spin, orientation, end, state): (Vec3, Quat, Twist, _) =
        (input.read()?, input.read()?, input.read()?, input.read()?);
    if input.format == 2 {
        input.read::<Vec3>()?;
    }
    check_all("a ball's position", &[position], FURTHEST)?;
    ensure(duration > 0.0, "a part of a ball's path takes no time")?;
    let (start, path) =
        (clock.last_start + from, Curve::parabola(position, velocity, acceleration, duration));
    let spin = SpinCurve::linear([spin, end.spin], duration);
    Ok(BallArc {
        start,
        end: min(start + duration, clock.time),
        path,
        mean_acceleration: None,
        spin,
        rotation: Rotation::new(orientation, &spin, duration),
        state,
    })
}
