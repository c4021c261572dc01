//! Only a crushed ball passes through anything.

use golfphys::{EventKind, Vec3};

use super::{Tick, Watched};
use crate::fault::{Fault, Finding};

/// The longest chord that stands for a path, in s. It strays by a third of a millimetre.
const CHORD: f64 = 1.0 / 60.0;

pub fn check(tick: &Tick) -> Option<Finding> {
    let is_piped = |ball: &Watched| tick.world.time() <= ball.piped_until;
    let number = tick.balls.iter().position(|ball| !is_piped(ball) && went_through(tick, ball))?;
    tick.found(Fault::Through, format!("ball {number}"))
}

fn went_through(tick: &Tick, ball: &Watched) -> bool {
    let (now, radius) = (tick.world.time(), ball.after.properties.radius);
    let path = |time| tick.world.ball_at(ball.id, time).map_or(Vec3::zeros(), |it| it.position);
    let mut seen = (now - tick.span, ball.before.position);
    // Every course is shut in a box, so a ball that falls off has left that.
    let fell_off = tick.events_of(ball).any(|event| event.kind == EventKind::OutOfBounds);
    (fell_off && !ball.ghostly)
        || tick.events_of(ball).map(|event| event.time).chain([now]).any(|corner| {
            while seen.0 < corner {
                let time = corner.min(seen.0 + CHORD);
                let ends = [seen, (time, path(time))];
                seen = ends[1];
                if tick.oracle.passes(ends, radius, ball.ghostly, &path) {
                    return true;
                }
            }
            false
        })
}
