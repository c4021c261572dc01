//! The clock, balls and waiting events in a snapshot.

use super::bytes::{Reader, Stored, check_all, choice, ensure, record, write_list};
use super::slots::{read_slots, write_slots};
use super::{FURTHEST, refusal};
use crate::base::error::{Result, check_range};
use crate::base::math::ZERO;
use crate::base::platform::Vec;
use crate::base::slots::{Slot, Slots};
use crate::dynamics::{Body, STAYING, Segment};
use crate::environment::Environment;
use crate::environment::event::{Event, EventKind, Touched};
use crate::geometry::Path;
use crate::limits::{MAX_BALLS, MAX_COORDINATE, MAX_QUEUED_EVENTS, MAX_SAMPLES};
use crate::physics::ball::{BallProperties, MotionState};
use crate::physics::integrate::History;
use crate::physics::response::Twist;
use crate::world::{BallSet, Clock, Queue};

/// The latest time, in s: three centuries, where the shortest tick still moves the clock.
const LATEST: f64 = 1.0e10;
/// The most ticks, and the most lost events. Counting on from there never overflows.
const HIGHEST_COUNT: u64 = 1 << 62;
/// Above what the fastest obstacle can give a ball, in m/s.
pub(super) const TOP_SPEED: f64 = 1.0e9;
/// The same for its spin, in rad/s.
const TOP_SPIN: f64 = 1.0e12;

choice!(MotionState, "state" { Flying = 0, Sliding = 1, Rolling = 2, Resting = 3, Holed = 4 });
choice!(EventKind, "event" {
    Impact = 0, BallImpact = 1, Rest = 2, Holed = 3, OutOfBounds = 4, Water = 5, Crushed = 6,
    ZoneEnter = 7, ZoneLeave = 8, Portal = 9,
});

record!(Clock { ticks, time, origin, pending, last_start, shown }, |clock| {
    ensure(clock.origin.0 <= clock.ticks && clock.ticks < HIGHEST_COUNT, "its ticks are absurd")?;
    check_range("time", clock.time, 0.0..=LATEST, "s")?;
    check_range("the start of the reckoning", clock.origin.1, 0.0..=clock.time, "s")?;
    check_range("the start of the last tick", clock.last_start, 0.0..=clock.time, "s")?;
    check_range("the time not yet played", clock.pending, 0.0..=1.0, "ticks")?;
    check_range("the share of a tick that is shown", clock.shown, 0.0..=1.0, "")
});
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
record!(
    Body {
        id,
        properties,
        position,
        twist,
        orientation,
        state,
        holed_at,
        asleep,
        lie,
        home,
        penalised,
        history,
        memory,
        zones,
        ignored,
        pipe [since 2, else None],
        home_anchor [since 2, else None],
        seat [since 2, else None],
        passing [since 2, else true],
    },
    |body| {
        let exit = body.pipe.map_or(ZERO, |(_, exit)| exit);
        check_all("a ball's position", &[body.position, body.home, exit], 2.0 * MAX_COORDINATE)
    }
);
record!(Path { start, velocity, acceleration, duration }, |path| {
    check_all("a ball's position", &[path.start], FURTHEST)?;
    ensure(path.duration > 0.0, "a part of a ball's path takes no time")
});
record!(Segment { from, path, spin, orientation, end, state, velocity [since 2, else Path::velocity_at(&path, 0.0)] });
record!(Touched { surface, triangle, tag, obstacle });
record!(Event {
    kind,
    ball,
    time,
    position,
    normal,
    approach_speed,
    velocity_before,
    velocity_after,
    spin_after,
    touched,
    other_ball,
    cup,
    zone,
    zone_tag,
    impulse [since 2, else ZERO],
});

impl Stored for Queue {
    fn write(&self, out: &mut Vec<u8>) {
        write_list(&self.events, out);
        self.lost.write(out);
    }

    fn read(input: &mut Reader) -> Result<Self> {
        let mut queue = Self::default();
        (queue.events, queue.lost) = (input.list("events", MAX_QUEUED_EVENTS)?, input.read()?);
        ensure(queue.lost < HIGHEST_COUNT, "its count of lost events is absurd").map(|()| queue)
    }
}

/// A ball's way through the last tick, which its drawn pose is taken from.
struct LastTick(Vec<Segment>);

impl Stored for LastTick {
    fn write(&self, out: &mut Vec<u8>) {
        write_list(&self.0, out);
    }

    fn read(input: &mut Reader) -> Result<Self> {
        input.list("parts of a ball's path", MAX_SAMPLES).map(Self)
    }
}

pub(super) fn write_balls(ball_set: &BallSet, clock: &Clock, out: &mut Vec<u8>) {
    write_slots(&ball_set.balls, out, |entry, out| {
        let segments =
            if entry.traced == clock.ticks { &entry.mover.trace.segments[..] } else { &[] };
        entry.mover.body.write(out);
        LastTick(segments.to_vec()).write(out);
    });
}

pub(super) fn read_balls(
    input: &mut Reader,
    environment: &Environment,
    clock: &Clock,
) -> Result<BallSet> {
    let stored: Slots<_, (Body, LastTick)> = read_slots(input, MAX_BALLS)?;
    if stored.iter().any(|(id, ball)| ball.0.id != id) {
        return Err(refusal("a ball is under the id of another"));
    }
    let entry = |mut ball: (Body, LastTick)| {
        if input.format == 1 && ball.0.state == MotionState::Resting {
            ball.0.memory.announced = STAYING * ball.0.properties.radius;
        }
        let mut entry = BallSet::entry(environment, ball.0);
        ball.1.0.into_iter().for_each(|segment| entry.mover.trace.segments.push(segment));
        entry.traced = clock.ticks;
        entry
    };
    let slot = |Slot { generation, value }| Slot { generation, value: Option::map(value, entry) };
    let mut balls = Slots::default();
    (balls.slots, balls.free) = (stored.slots.into_iter().map(slot).collect(), stored.free);
    let mut ball_set = BallSet::of(balls, &environment.settings);
    if input.format == 1 {
        // It does not say which balls pass through others, so their places must.
        ball_set.admit_the_clear(&environment.settings);
    }
    Ok(ball_set)
}

/// Refuses times that the clock could not have come to.
pub(super) fn check_times(environment: &Environment, clock: &Clock) -> Result<()> {
    let reckoned =
        clock.origin.1 + (clock.ticks - clock.origin.0) as f64 / environment.settings.tick_hz;
    ensure(reckoned == clock.time, "its time does not fit its ticks")?;
    let begun = environment.obstacles.iter().all(|(_, it)| it.trajectory.since <= clock.time)
        && environment.zones.iter().all(|(_, it)| it.trajectory.since <= clock.time);
    ensure(begun, "an obstacle or a zone starts in the future")
}
