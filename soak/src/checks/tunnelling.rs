//! Only a crushed ball passes through anything, and no ball sinks into the course.

use golfphys::{EventKind, Vec3};

use super::pinch::MAX_PENETRATION;
use super::tick::{Tick, TrackedBall};
use crate::fault::{Fault, Finding};

/// The longest chord that stands for a path, in s. It strays by a third of a millimetre.
const CHORD_SECONDS: f64 = 1.0 / 60.0;
/// Depth is dear to measure and a penetration lasts, so it is measured once in this many ticks.
const DEPTH_INTERVAL: u64 = 16;

pub fn check(tick: &Tick) -> Option<Finding> {
    let number = tick.balls.iter().position(|it| !tick.is_in_portal(it) && tunnelled(tick, it))?;
    tick.found(Fault::Tunnelling, format!("ball {number}"))
}

fn tunnelled(tick: &Tick, ball: &TrackedBall) -> bool {
    // Every course is shut in a box, so a ball that falls off has left that.
    if !ball.is_permeable && tick.events_of(ball).any(|it| it.kind == EventKind::OutOfBounds) {
        return true;
    }
    let path = |time| tick.world.ball_at(ball.id, time).map_or(Vec3::zeros(), |it| it.position);
    let mut last = (tick.start_time(), ball.before.position);
    for corner_time in tick.events_of(ball).map(|event| event.time).chain([tick.world.time()]) {
        while last.0 < corner_time {
            let time = corner_time.min(last.0 + CHORD_SECONDS);
            let chord = [last, (time, path(time))];
            if tick.oracle.passes(tick.world, chord, ball.radius(), ball.is_permeable, &path) {
                return true;
            }
            last = chord[1];
        }
    }
    false
}

/// For scenes in which nothing presses a ball into the course.
pub fn check_depth(tick: &Tick) -> Option<Finding> {
    if !tick.world.ticks().is_multiple_of(DEPTH_INTERVAL) {
        return None;
    }
    tick.balls.iter().enumerate().find_map(|(number, ball)| {
        let depth = tick.oracle.depth_in_course(ball.after.position, ball.radius());
        (depth > MAX_PENETRATION * ball.radius()).then_some(())?;
        tick.found(Fault::Penetration, format!("ball {number}, by {depth:.4} m beyond the relief"))
    })
}
