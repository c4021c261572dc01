//! Two balls: when their arcs meet, and their impact.

use super::impact::impact_event;
use super::{BallState, NextStep};
use crate::base::constants::{
    ALLOWED_OVERLAP, BALL_HOP_HEIGHT, NORMAL_SPEED_EPSILON, SLOP, TOUCHING,
};
use crate::base::math::{UP, Vec3, direction_or, max, min};
use crate::base::platform::Vec;
use crate::environment::event::{Event, EventKind};
use crate::geometry::{Probe, first_touch};
use crate::physics::ball::Model;
use crate::physics::response::{Twist, hop_is_low, rigid_bounce};

/// The world's time at which the arcs of two solid balls first meet. It follows from their states
/// alone, and not from when it is asked.
pub(crate) fn time_of_meeting(a: &BallState, b: &BallState) -> Option<f64> {
    let from = max(max(a.arc.start, b.arc.start), max(a.solid_since?, b.solid_since?));
    let (to, radii) = (min(a.arc.end, b.arc.end), a.properties.radius + b.properties.radius);
    if to <= from || (a.is_asleep() && b.is_asleep()) {
        return None;
    }
    let between = a.arc.path_between(from, to) - b.arc.path_between(from, to);
    let goal = |near: &Probe| {
        let is_closing = near.normal.dot(&between.velocity_at(0.0)) < -NORMAL_SPEED_EPSILON;
        let is_just_touching =
            (-2.0 * ALLOWED_OVERLAP..=TOUCHING).contains(&(near.distance - radii));
        if is_just_touching && !is_closing { min(near.distance, radii) - SLOP } else { radii }
    };
    first_touch(&between, Probe::point, goal).map(|wait| from + wait).filter(|&time| time < to)
}

/// Ends the arcs of two balls that meet at `time`. They bounce, or the solver takes them.
pub(crate) fn meet([a, b]: [&mut BallState; 2], time: f64, model: Model, events: &mut Vec<Event>) {
    a.end_arc_at(time);
    b.end_arc_at(time);
    let offset = a.position - b.position;
    let (normal, gap) =
        (direction_or(offset, UP), offset.norm() - a.properties.radius - b.properties.radius);
    let approach = (b.twist.velocity - a.twist.velocity).dot(&normal);
    let closing = (b.acceleration - a.acceleration).dot(&normal);
    if gap > TOUCHING {
        // A search that grazes gives up early, and the next arcs go on with it.
    } else if gap < -2.0 * ALLOWED_OVERLAP
        || approach < 0.0
        || hop_is_low(approach, closing, BALL_HOP_HEIGHT)
    {
        (a.next_step, b.next_step) = (NextStep::Solver, NextStep::Solver);
    } else {
        collide([a, b], normal, model, events);
    }
}

/// Coulomb's coefficient between two balls.
pub(super) fn friction_between(a: &BallState, b: &BallState, model: Model) -> f64 {
    if model == Model::Classic {
        0.0
    } else {
        0.5 * (a.properties.friction + b.properties.friction)
    }
}

/// The impact of two balls whose arcs have ended. `normal` points to the first.
///
/// It is the bounce of their relative motion off a fixed plane, shared out by their masses: the
/// ratio of a solid ball's responses along the normal and across it does not depend on its size.
pub(super) fn collide(
    [a, b]: [&mut BallState; 2],
    normal: Vec3,
    model: Model,
    events: &mut Vec<Event>,
) {
    let (first, second) = (a.properties, b.properties);
    let velocity = a.twist.velocity - b.twist.velocity;
    let rim = a.twist.spin * first.radius + b.twist.spin * second.radius;
    let (restitution, friction) =
        (0.5 * (first.restitution + second.restitution), friction_between(a, b, model));
    let (velocity_after, rim_after) =
        rigid_bounce(velocity, rim, normal, 1.0, restitution, friction);
    // Each impact counts against `ARC_RATE`, so that a row which rattles reaches the solver's limit soon.
    a.spend_arc(a.arc.end);
    b.spend_arc(b.arc.end);
    let (ids, approach) = ([a.id, b.id], -velocity.dot(&normal));
    for (ball, other_mass, side, other_id) in
        [(a, second.mass, 1.0, ids[1]), (b, first.mass, -1.0, ids[0])]
    {
        let (before, share) = (ball.twist, other_mass / (first.mass + second.mass));
        ball.set_twist(Twist {
            velocity: before.velocity + (velocity_after - velocity) * (side * share),
            spin: before.spin + (rim_after - rim) * (share / ball.properties.radius),
        });
        let motion = [ball.position, ball.twist.velocity, ball.twist.spin];
        let event = Event::plain(EventKind::BallImpact, ball.id, ball.arc.end, motion);
        let event = Event { normal: normal * side, other_ball: Some(other_id), ..event };
        events.push(impact_event(event, approach, before.velocity, ball.properties.mass));
    }
}
