//! An arc on one support: how long it may be, and its way from the support's frame to the world.

use super::arc::SpinCurve;
use super::support_motion::{Carrier, Loading, LocalArc, SupportMotion};
use super::{BallStep, NextStep, Support};
use crate::base::constants::{
    LONG_ARC_TURN, MIN_IMPACT_SPEED, SHORT_ARC, SHORT_ARC_TURN, SHORT_ARC_WHEN_ACCELERATED,
    SHORTEST_STEP, SKID_STEP, SLIP_EPSILON,
};
use crate::base::math::{Vec3, ZERO, across, max, min, sqrt};
use crate::base::slots::Id;
use crate::collision::{SupportShape, Sweep};
use crate::environment::trajectory::just_after;
use crate::geometry::{Curve, time_to_close, time_to_leave};
use crate::physics::ball::MotionState;
use crate::physics::integrate::Motion;
use crate::physics::response::Twist;
use crate::physics::runge_kutta::MOST_GROWTH;

/// An arc is planned this many times as long as its first acceleration would take it to the border
/// of its support. With less it often falls short and needs another.
const BORDER_ALLOWANCE: f64 = 1.1;

impl BallStep<'_> {
    /// Starts an arc on the contact at `index`. Gives `None` if the ball lifts off it at once, and
    /// false if it also presses on another and so needs the solver.
    #[inline(never)]
    pub(super) fn follow_support(&mut self, index: usize) -> Option<bool> {
        let (context, ball) = (self.context, &*self.ball);
        let (contact, now, law) = (&self.contacts.active()[index], context.now, context.law());
        let shape = SupportShape::of(&context.view, contact);
        let carrier = contact.obstacle.map(|id| {
            let span = context.view.environment.obstacles[id.index()].trajectory.span_at(now);
            Carrier { span, frame: span.frame_at(now), is_steady: span.is_steady() }
        });

        let (mut relative, mut belt, mut origin) =
            (ball.twist - contact.motion, contact.belt, ball.position);
        let still = Twist { velocity: across(belt, contact.normal), spin: ZERO };
        relative.spin = if law.spins { relative.spin } else { ZERO };
        let has_stopped = (relative.velocity - still.velocity).norm_squared()
            <= MIN_IMPACT_SPEED * MIN_IMPACT_SPEED;
        if has_stopped && law.speed(relative - still) <= SLIP_EPSILON {
            relative = still;
        }
        if let Some(Carrier { frame, .. }) = &carrier {
            let back = frame.pose.orientation.inverse();
            relative = Twist { velocity: back * relative.velocity, spin: back * relative.spin };
            (belt, origin) = (back * belt, frame.pose.to_local(origin));
        }
        let start = Motion { position: ZERO, velocity: relative.velocity, spin: relative.spin };
        let missing = if ball.crease_impulse > 0.0 { self.missing_load(contact) } else { 0.0 };
        let mut motion = SupportMotion {
            context: &context,
            zones: &ball.zones,
            shape: &shape,
            surface: context.surface(contact.surface),
            carrier,
            origin,
            belt,
            has_stopped,
            feels_curvature: !self.is_on_smooth_edge(contact),
            held_by: (missing > 0.0).then_some(missing),
            unloaded_by: 0.0,
        };
        let first = motion.loading(0.0, &start);
        if first.load <= 0.0 && motion.held_by.is_none() {
            // The wind is stronger off the ground, and may press the ball straight back.
            let by_wind = self.acceleration_in_flight()
                - context.on_ground(&ball.zones, 0.0, &self.motion(), has_stopped);
            if first.load <= by_wind.dot(&contact.normal) {
                return None;
            }
        }

        let (mut arc, step_limit) = self.plan_on_support(&mut motion, &start, &first);
        let in_world = |arc: &LocalArc| {
            motion.carrier.as_ref().map_or(arc.path, |it| it.span.path_in_world(now, &arc.path))
        };
        if self.presses_on_another(index, || in_world(&arc).acceleration_at(0.0)) {
            return Some(false);
        }
        let may_sleep = arc.state == MotionState::Resting && !contact.carries();
        if may_sleep {
            // Between ticks, whatever moves wakes the balls that it will come near.
            arc.path = Curve::still(origin, context.tick.end - now);
        }
        let planned = arc.path.duration;
        arc.path.duration = shape
            .borders
            .iter()
            .filter_map(|border| time_to_leave(&arc.path, border))
            .fold(planned, min);
        let mut path = in_world(&arc);
        let (bounds, contacts) = (path.bounds(), self.contacts.active());
        let support = Some((contact, &shape, &arc.path));
        let sweep = Sweep {
            view: &context.view,
            path: &path,
            bounds,
            time: now,
            ignored: &ball.ignored,
            contacts,
            support,
        };
        let duration = sweep
            .run()
            .into_iter()
            .chain(self.time_out_of_play(&path, &bounds))
            .fold(path.duration, min);
        if duration < planned {
            let position = arc.path.position_at(duration) - origin;
            arc.end = Motion {
                position,
                velocity: arc.path.velocity_at(duration),
                spin: arc.spin.at(duration),
            };
            arc.normal = shape.at(origin + position, ZERO).normal;
            motion.constrain(&mut arc.end, arc.normal, arc.state);
        }

        let (mut end, mut spin) =
            (Motion { position: origin + arc.end.position, ..arc.end }, arc.spin);
        let mut normal = arc.normal;
        if let Some(carrier) = &motion.carrier {
            let frame = carrier.after(now, duration);
            let [position, velocity, _] = frame.to_world([end.position, end.velocity, ZERO]);
            let carried = if law.spins { frame.spin } else { ZERO };
            end = Motion { position, velocity, spin: carried + frame.pose.orientation * end.spin };
            normal = frame.pose.orientation * normal;
            spin = if carrier.is_steady {
                SpinCurve(spin.0.map(|term| frame.pose.orientation * term))
            } else {
                SpinCurve::linear([ball.twist.spin, end.spin], max(duration, SHORTEST_STEP))
            };
            path.terms[0] = ball.position;
        }
        // A support that moves under the ball does not count as the ball moving, so the lesser of the
        // relative and the world distance is used.
        let distance = min(
            (arc.end.position - belt * duration).abs().sum(),
            (end.position - ball.position).abs().sum(),
        );
        let crease_change = (motion.unloaded_by - motion.held_by.unwrap_or(0.0)) * duration;
        let (lie, state) = (contact.surface, arc.state);

        if state == MotionState::Resting && self.rest(Some(index)) {
            return Some(true);
        }
        let ball = &mut *self.ball;
        ball.rest_event_distance = max(ball.rest_event_distance - distance, 0.0);
        ball.crease_impulse = if crease_change > 0.0 {
            min(ball.crease_impulse + crease_change, 0.0)
        } else {
            ball.crease_impulse + crease_change
        };
        ball.sleep.stop_unless_in_place(end.position);
        ball.supports.clear();
        ball.supports.push(Support::unloaded(normal));
        (ball.state, ball.lie, ball.next_step, ball.step_limit) =
            (state, Some(lie), NextStep::Contacts, step_limit);
        ball.set_twist(Twist { velocity: end.velocity, spin: end.spin });
        ball.acceleration = path.acceleration_at(duration);
        if may_sleep
            && duration == planned
            && ball.seat.is_none()
            && self.first_zone_crossing(&path, now).is_none()
        {
            self.ball.fall_asleep(context.tick.start);
        } else {
            self.ball.position = end.position;
            let end_time =
                if may_sleep && duration == planned { context.tick.end } else { now + duration };
            self.begin_arc(path.until(duration), spin, end_time);
        }
        Some(true)
    }

    /// The next arc in the support's frame, and the limit for the step after it.
    #[inline(always)]
    fn plan_on_support(
        &self,
        motion: &mut SupportMotion,
        start: &Motion,
        first: &Loading,
    ) -> (LocalArc, f64) {
        let (context, ball) = (&self.context, &*self.ball);
        let opposed = motion.opposed(first, start);
        let acceleration = motion.rates(first, start, opposed.state, 0.0).acceleration;
        let (mut longest, mut short) = (self.longest_arc(), SHORT_ARC);
        if let Some(carrier) = &motion.carrier {
            // A move that ends with a tick must not end a rounding before it, or the ball would feel
            // a stop that the game's next move takes away.
            longest = min(longest, just_after(carrier.span.until) - context.now);
            if !carrier.is_steady {
                (longest, short) =
                    (min(longest, carrier.span.smooth_time()), SHORT_ARC_WHEN_ACCELERATED);
            }
        }
        if let Some(missing) = motion.held_by {
            // The last of the impulse is used up in an arc that is not too short to count.
            longest = min(longest, ball.crease_impulse / missing + SHORTEST_STEP);
        }
        if !motion.shape.is_plane() {
            let (speed, gain) = (start.velocity.norm(), first.pull.abs().sum());
            let time_to_turn = |angle: f64| {
                let way = angle / motion.shape.curvature();
                way / (speed + sqrt(0.5 * way * gain))
            };
            // These are no number if the ball stands with no force on it, and then change nothing.
            (longest, short) = (
                min(longest, time_to_turn(LONG_ARC_TURN)),
                min(short, time_to_turn(SHORT_ARC_TURN)),
            );
        }
        if opposed.state == MotionState::Sliding && motion.surface.grass_drag > 0.0 {
            short = min(short, SKID_STEP);
        }
        if motion.shape.is_rim() {
            // The load on a ball that skims a rim comes and goes between the stages of a long step.
            longest = min(longest, short);
        }
        let to_border = |acceleration: Vec3, longest: f64| {
            motion.shape.borders.iter().fold(longest, |longest, border| {
                let (depth, normal) =
                    (max(border.depth(motion.origin), 0.0) + SLIP_EPSILON, border.normal);
                let time = time_to_close(
                    depth,
                    normal.dot(&start.velocity),
                    normal.dot(&acceleration),
                    longest,
                );
                time.map_or(longest, |time| min(longest, BORDER_ALLOWANCE * time + SHORTEST_STEP))
            })
        };
        let short = context.stable_step(ball.twist.velocity, min(short, longest));
        let mut duration = min(longest, max(ball.step_limit, SHORTEST_STEP));
        let is_short = opposed.may_stop_within(short);
        duration = to_border(
            acceleration,
            min(
                duration,
                if is_short {
                    short
                } else {
                    min(
                        opposed.longest_step(),
                        motion.time_to_end_normal_spin(first, start).unwrap_or(f64::INFINITY),
                    )
                },
            ),
        );
        motion.unloaded_by = min(max(-ball.crease_impulse, 0.0) / duration, max(first.load, 0.0));

        if let Some(planned) = motion.long_arc(start, first, opposed.state, [short, duration]) {
            let (arc, next_duration) = planned;
            // A step that was not shortened for its error says nothing against the last limit.
            let is_cut = arc.path.duration < duration;
            return (
                arc,
                if is_cut || duration >= ball.step_limit {
                    next_duration
                } else {
                    max(next_duration, ball.step_limit)
                },
            );
        }
        let duration = min(duration, short);
        let mut arc = motion.short_arc(start, first, duration);
        if arc.state == MotionState::Resting
            && !context.in_field
            && motion.carrier.as_ref().is_none_or(|it| it.is_steady)
            && motion.shape.is_plane()
        {
            // Nothing will change, so the ball is carried as far as it may be.
            arc.path.duration = longest;
            arc.end.position = start.velocity * longest;
        }
        (arc, max(ball.step_limit, MOST_GROWTH * duration))
    }
}
