//! The clock and the waiting events in a snapshot.

use super::bytes::{Reader, Stored, choice, ensure, record, write_list};
use super::refusal;
use crate::base::error::{Result, check_range};
use crate::base::math::ZERO;
use crate::base::platform::Vec;
use crate::environment::Environment;
use crate::environment::event::{Event, EventKind, Touched};
use crate::limits::MAX_QUEUED_EVENTS;
use crate::world::{Clock, Queue};

/// The latest time, in s: three centuries, where the shortest tick still moves the clock.
const LATEST: f64 = 1.0e10;
/// The most ticks, and the most lost events. Counting on from there never overflows.
const HIGHEST_COUNT: u64 = 1 << 62;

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

/// Refuses times that the clock could not have come to.
pub(super) fn check_times(environment: &Environment, clock: &Clock) -> Result<()> {
    let reckoned = clock.time_after(clock.ticks, environment.settings.tick_hz);
    ensure(reckoned == clock.time, "its time does not fit its ticks")?;
    let begun = environment.obstacles.iter().all(|(_, it)| it.trajectory.since <= clock.time)
        && environment.zones.iter().all(|(_, it)| it.trajectory.since <= clock.time);
    let mut props = environment.obstacles.iter().filter_map(|(_, it)| it.prop.as_ref());
    let is_on_time = props.all(|it| it.time == clock.time || (it.asleep && it.time < clock.time));
    ensure(is_on_time, "a prop is at another time")?;
    ensure(begun, "an obstacle or a zone starts in the future")
}
