//! An arc on one support: how long it may be, and its way from the support's frame to the world.

use super::arc::SpinCurve;
use super::support_motion::{Carrier, Loading, LocalArc, SupportMotion};
use super::{BallStep, Context, NextStep, Support};
use crate::base::constants::{
    LONG_ARC_TURN, MIN_IMPACT_SPEED, OVERSHOOT, SHORT_ARC, SHORT_ARC_TURN,
    SHORT_ARC_WHEN_ACCELERATED, SHORTEST_STEP, SKID_STEP, SLIP_EPSILON, SUPPORT_ENERGY_ERROR,
};
use crate::base::math::{Vec3, ZERO, across, max, min, sqrt};
use crate::base::slots::Id;
use crate::collision::{ContactPoint, SupportShape, Sweep};
use crate::environment::trajectory::just_after;
use crate::geometry::{Curve, time_to_close, time_to_leave};
use crate::physics::ball::MotionState;
use crate::physics::kinematics::Kinematics;
use crate::physics::response::Twist;
use crate::physics::runge_kutta::MOST_GROWTH;

/// An arc is planned this many times as long as its first acceleration would take it to the border
/// of its support. With less it often falls short and needs another.
const BORDER_ALLOWANCE: f64 = 1.1;

/// What comes of trying to keep a ball on a contact.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum OnSupport {
    /// It has its next arc, or has come to rest.
    Follows,
    /// Nothing presses it on, so it flies.
    LiftsOff,
    /// It presses on another contact too, and so needs the solver.
    NeedsSolver,
}

/// A swept arc on a support, in the world's coordinates.
struct WorldArc {
    path: Curve,
    spin: SpinCurve,
    end: Kinematics,
    /// The support's normal at the end.
    normal: Vec3,
}

impl BallStep<'_> {
    /// Starts an arc on the contact at `index`.
    #[inline(never)]
    pub(super) fn follow_support(&mut self, index: usize) -> OnSupport {
        let (context, contact) = (self.context, &self.contacts.active()[index]);
        let shape = SupportShape::of(&context.view, contact);
        let (mut motion, start) = self.motion_on(&context, contact, &shape);
        let first = motion.loading(0.0, &start);
        if self.lifts_off(&motion, &first, contact.normal) {
            return OnSupport::LiftsOff;
        }
        let (mut local, step_limit) = self.plan_on_support(&mut motion, &start, &first);
        if self.presses_on_another(index, || motion.path_in_world(&local.path).acceleration_at(0.0))
        {
            return OnSupport::NeedsSolver;
        }
        let is_still = local.state == MotionState::Resting && !contact.carries();
        if is_still {
            // It is swept to the end of the tick. From then on, whatever moves wakes the balls near it.
            local.path = Curve::still(motion.origin, context.tick.end - context.now);
        }
        let planned = local.path.duration;
        let path = self.sweep_on_support(&motion, contact, &mut local);
        let stays_still = is_still && path.duration == planned;
        let arc = self.in_world(&motion, &local, path);

        // A support that moves under the ball does not count as the ball moving, so the lesser of the
        // relative and the world distance is used.
        let distance = min(
            (local.end.position - motion.belt * path.duration).abs().sum(),
            (arc.end.position - self.ball.position).abs().sum(),
        );
        let crease_impulse = motion.crease_impulse_after(self.ball.crease_impulse, path.duration);
        let (lie, fit_error) = (contact.surface, contact.fit_error);
        if local.state == MotionState::Resting && self.rest(Some(index)) {
            return OnSupport::Follows;
        }
        let ball = &mut *self.ball;
        ball.rest_event_distance = max(ball.rest_event_distance - distance, 0.0);
        (ball.state, ball.lie, ball.fit_error) = (local.state, Some(lie), fit_error);
        (ball.crease_impulse, ball.step_limit) = (crease_impulse, step_limit);
        self.set_out_on(&arc, stays_still);
        OnSupport::Follows
    }

    /// The ball's equations of motion on a `contact`, and its start in that contact's frame.
    #[inline(always)]
    fn motion_on<'a>(
        &'a self,
        context: &'a Context<'a>,
        contact: &ContactPoint,
        shape: &'a SupportShape<'a>,
    ) -> (SupportMotion<'a>, Kinematics) {
        let (ball, now, law) = (&*self.ball, context.now, context.law());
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
        let missing = if ball.crease_impulse > 0.0 { self.missing_load(contact) } else { 0.0 };
        let motion = SupportMotion {
            context,
            zones: &ball.zones,
            shape,
            surface: context.surface(contact.surface),
            carrier,
            origin,
            belt,
            has_stopped,
            feels_curvature: !self.is_on_smooth_edge(contact),
            extra_load: (missing > 0.0).then_some(missing),
            friction_load_relief: 0.0,
        };
        (motion, Kinematics { position: ZERO, velocity: relative.velocity, spin: relative.spin })
    }

    #[inline(always)]
    fn lifts_off(&self, motion: &SupportMotion, first: &Loading, normal: Vec3) -> bool {
        // The wind is stronger off the ground, and may press the ball straight back.
        let gain_in_air = || {
            let on_ground = motion.applied(0.0, &self.kinematics(), normal);
            (self.acceleration_in_flight() - on_ground).dot(&normal)
        };
        first.load <= 0.0 && motion.extra_load.is_none() && first.load <= gain_in_air()
    }

    /// Cuts a planned `arc` at the support's border or the first new contact, and gives its path in the world.
    #[inline(always)]
    fn sweep_on_support(
        &self,
        motion: &SupportMotion,
        contact: &ContactPoint,
        arc: &mut LocalArc,
    ) -> Curve {
        let (planned, shape) = (arc.path.duration, motion.shape);
        let exits = shape.borders.iter().filter_map(|border| time_to_leave(&arc.path, border));
        arc.path.duration = exits.fold(planned, min);
        let path = motion.path_in_world(&arc.path);
        let sweep = Sweep {
            view: &self.context.view,
            path: &path,
            bounds: path.bounds(),
            time: self.context.now,
            ignored: &self.ball.ignored,
            contacts: self.contacts.active(),
            support: Some((contact, shape, &arc.path)),
        };
        let cuts = sweep.run().into_iter().chain(self.time_out_of_play(&path, &sweep.bounds));
        let duration = cuts.fold(path.duration, min);
        if duration < planned {
            let centre = arc.path.position_at(duration);
            let (velocity, spin) = (arc.path.velocity_at(duration), arc.spin.at(duration));
            arc.end = Kinematics { position: centre - motion.origin, velocity, spin };
            arc.normal = shape.at(centre, ZERO).normal;
            motion.constrain(&mut arc.end, arc.normal, arc.state);
        }
        path.until(duration)
    }

    /// An arc in its support's frame as the world sees it, given its swept `path` there.
    #[inline(always)]
    fn in_world(&self, motion: &SupportMotion, arc: &LocalArc, mut path: Curve) -> WorldArc {
        let end = Kinematics { position: motion.origin + arc.end.position, ..arc.end };
        let Some(carrier) = &motion.carrier else {
            return WorldArc { path, spin: arc.spin, end, normal: arc.normal };
        };
        let frame = carrier.after(self.context.now, path.duration);
        let (turn, [position, velocity, _]) =
            (frame.pose.orientation, frame.to_world([end.position, end.velocity, ZERO]));
        let carried = if self.context.law().spins { frame.spin } else { ZERO };
        let end = Kinematics { position, velocity, spin: carried + turn * end.spin };
        let spin = if carrier.is_steady {
            SpinCurve(arc.spin.0.map(|term| turn * term))
        } else {
            SpinCurve::linear([self.ball.twist.spin, end.spin], max(path.duration, SHORTEST_STEP))
        };
        path.terms[0] = self.ball.position;
        WorldArc { path, spin, end, normal: turn * arc.normal }
    }

    /// Gives the ball its arc. One that `stays_still` to the end of the tick sleeps instead, unless it
    /// has a cup to ride in or a zone to cross.
    #[inline(always)]
    fn set_out_on(&mut self, arc: &WorldArc, stays_still: bool) {
        let (WorldArc { path, spin, end, normal }, Context { now, tick, .. }) = (arc, self.context);
        let ball = &mut *self.ball;
        ball.sleep.stop_unless_in_place(end.position);
        ball.supports.clear();
        ball.supports.push(Support::unloaded(*normal));
        ball.set_twist(Twist { velocity: end.velocity, spin: end.spin });
        (ball.acceleration, ball.next_step) =
            (path.acceleration_at(path.duration), NextStep::Contacts);
        if stays_still && ball.cup_anchor.is_none() && self.first_zone_crossing(path, now).is_none()
        {
            self.ball.fall_asleep(tick.start);
        } else {
            self.ball.position = end.position;
            self.begin_arc(*path, *spin, if stays_still { tick.end } else { now + path.duration });
        }
    }

    /// The next arc in the support's frame, and the limit for the step after it.
    #[inline(always)]
    fn plan_on_support(
        &self,
        motion: &mut SupportMotion,
        start: &Kinematics,
        first: &Loading,
    ) -> (LocalArc, f64) {
        let (context, ball) = (&self.context, &*self.ball);
        let mut opposed = motion.opposed(first, start);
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
        if let Some(missing) = motion.extra_load {
            // The last of the impulse is used up in an arc that is not too short to count.
            longest = min(longest, ball.crease_impulse / missing + SHORTEST_STEP);
        }
        if !motion.shape.is_plane() {
            let (speed, gain) = (start.velocity.norm(), first.pull.abs().sum());
            let time_to_turn = |angle: f64| {
                let way = angle / motion.shape.curvature();
                way / (speed + sqrt(0.5 * way * gain))
            };
            // A second-order step errs in energy by an eighth of the square of what it turns the velocity by.
            let short_turn = min(SHORT_ARC_TURN, sqrt(8.0 * SUPPORT_ENERGY_ERROR) / speed);
            // These are no number if the ball stands with no force on it, and then change nothing.
            (longest, short) =
                (min(longest, time_to_turn(LONG_ARC_TURN)), min(short, time_to_turn(short_turn)));
        }
        if opposed.state == MotionState::Sliding && motion.surface.grass_drag > 0.0 {
            short = min(short, SKID_STEP);
        }
        if motion.shape.is_rim() {
            // The load on a ball that skims a rim comes and goes between the stages of a long step.
            longest = min(longest, short);
        }
        let mut duration = min(longest, max(ball.step_limit, SHORTEST_STEP));
        for border in &motion.shape.borders {
            let depth = max(border.depth(motion.origin), 0.0) + OVERSHOOT;
            let [speed, gain] = [start.velocity, acceleration].map(|it| border.normal.dot(&it));
            if let Some(time) = time_to_close(depth, speed, gain, duration) {
                duration = min(duration, BORDER_ALLOWANCE * time + SHORTEST_STEP);
            }
        }
        if ball.crease_impulse < 0.0 {
            // It is spread over the ball's way across the facet, as a true curve would spread it.
            motion.friction_load_relief =
                min(-BORDER_ALLOWANCE * ball.crease_impulse / duration, max(first.load, 0.0));
            opposed = motion.opposed(first, start);
        }
        let short = context.stable_step(ball.twist.velocity, min(short, longest));
        let normal_spin = motion.normal_spin(first, start);
        if opposed.may_stop_within(short) {
            duration = min(duration, short);
        } else {
            duration = min(duration, min(opposed.longest_step(), normal_spin.longest_step()));
        }

        if let Some(planned) =
            motion.long_arc(start, first, (&opposed, normal_spin), [short, duration])
        {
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
