//! An arc through the air.

use super::arc::SpinCurve;
use super::{BallStep, NextStep};
use crate::base::constants::{LONGEST_ARC, SHORT_ARC, SHORT_ARC_WHEN_ACCELERATED, SHORTEST_STEP};
use crate::base::math::{Vec3, ZERO, capped, max, min};
use crate::collision::Sweep;
use crate::geometry::Curve;
use crate::limits::MAX_SPEED;
use crate::physics::ball::MotionState;
use crate::physics::flight::SKIMMING_STEP;
use crate::physics::integrate::{History, Integrator};
use crate::physics::kinematics::Kinematics;
use crate::physics::response::Twist;
use crate::physics::runge_kutta::{MOST_GROWTH, Rates, Tolerance, controlled_step};

/// An arc after a bounce is planned this many times as long as the hop would be on a plane. More
/// would be swept through the ground for nothing.
const HOP_ALLOWANCE: f64 = 1.3;

/// A path through the air before it is swept.
struct Plan {
    path: Curve,
    spin: SpinCurve,
    /// From the path's start.
    end: Kinematics,
}

impl BallStep<'_> {
    /// Starts an arc in flight, which ends at the first thing that the ball touches.
    #[inline(never)]
    pub(super) fn fly(&mut self) {
        let (context, mut history) = (self.context, self.ball.history);
        let (Plan { path, spin, end }, end_time) =
            match context.view.environment.settings.integrator {
                Integrator::Adaptive => {
                    let plan = self.plan_adaptive();
                    let end_time = context.now + plan.path.duration;
                    (plan, end_time)
                }
                method => {
                    let left = context.tick.end - context.now;
                    let step = context.stable_step(self.ball.twist.velocity, left);
                    (
                        self.plan_one_step(method, step, &mut history),
                        if step < left { context.now + step } else { context.tick.end },
                    )
                }
            };
        let (ball, bounds) = (&*self.ball, path.bounds());
        let contacts = self.contacts.active();
        let sweep = Sweep {
            view: &context.view,
            path: &path,
            bounds,
            time: context.now,
            ignored: &ball.ignored,
            contacts,
            support: None,
        };
        let cut = sweep.run().into_iter().chain(self.time_out_of_play(&path, &bounds)).reduce(min);

        let ball = &mut *self.ball;
        ball.supports.clear();
        (ball.state, ball.lie, ball.crease_impulse, ball.fit_error) =
            (MotionState::Flying, None, 0.0, 0.0);
        ball.next_step = if cut.is_none() && contacts.is_empty() {
            NextStep::Flight
        } else {
            NextStep::Contacts
        };
        let duration = cut.unwrap_or(path.duration);
        let is_first_order = matches!(
            context.view.environment.settings.integrator,
            Integrator::SemiImplicitEuler | Integrator::ExplicitEuler
        );
        let mean_acceleration =
            is_first_order.then(|| (end.velocity - ball.twist.velocity) / path.duration);
        let (position, velocity, spin_after) = match cut {
            None => (path.start() + end.position, end.velocity, end.spin),
            Some(time) => {
                let linear = mean_acceleration.map(|it| ball.twist.velocity + it * time);
                (
                    path.position_at(time),
                    linear.unwrap_or_else(|| path.velocity_at(time)),
                    spin.at(time),
                )
            }
        };
        // A hop that only keeps up with a lift does not count as the ball moving.
        let moved = |with: Vec3| (position - ball.position - with * duration).abs().sum();
        let distance = contacts.iter().map(|it| moved(it.motion.velocity)).fold(moved(ZERO), min);
        ball.rest_event_distance = max(ball.rest_event_distance - distance, 0.0);
        ball.sleep.stop_unless_in_place(position);
        ball.position = position;
        ball.acceleration = mean_acceleration.unwrap_or_else(|| path.acceleration_at(duration));
        ball.twist = Twist { velocity: capped(velocity, 2.0 * MAX_SPEED), spin: spin_after };
        ball.history = if cut.is_none() { history } else { History::default() };
        self.begin_arc(path.until(duration), spin, cut.map_or(end_time, |time| context.now + time));
        self.ball.arc.mean_acceleration = mean_acceleration;
    }

    /// The forces for a motion whose position counts from the ball's, so that a displacement keeps
    /// all its digits far out on the course.
    #[inline(always)]
    fn forces_from_here(&self, time: f64, at: &Kinematics) -> (Vec3, f64) {
        self.context.in_flight(
            self.ball,
            time,
            &Kinematics { position: self.ball.position + at.position, ..*at },
        )
    }

    /// One step of the method that a user gave to the integrator benchmark, if there is one.
    #[inline(always)]
    fn step_by_own_method(&self, duration: f64) -> Option<Kinematics> {
        let instrumentation = self.context.view.environment.instrumentation.as_ref()?;
        let forces = |time, at: &Kinematics| self.context.in_flight(self.ball, time, at);
        let end = instrumentation.advance(&self.kinematics(), duration, &forces)?;
        Some(Kinematics { position: end.position - self.ball.position, ..end })
    }

    /// One step of a fixed-step `method`.
    #[inline(always)]
    fn plan_one_step(&self, method: Integrator, duration: f64, history: &mut History) -> Plan {
        let start = Kinematics { position: ZERO, ..self.kinematics() };
        let end = match self.step_by_own_method(duration) {
            Some(end) => end,
            None => method.advance(
                &start,
                history,
                duration,
                #[inline(always)]
                |time, at: &Kinematics| self.forces_from_here(time, at),
            ),
        };
        let path = if duration < SHORTEST_STEP {
            // The cubic would magnify the rounding of so small a displacement.
            Curve::parabola(
                self.ball.position,
                start.velocity,
                (end.velocity - start.velocity) / duration,
                duration,
            )
        } else {
            Curve::cubic(self.ball.position, end.position, [start.velocity, end.velocity], duration)
        };
        Plan { path, spin: SpinCurve::linear([start.spin, end.spin], duration), end }
    }

    #[inline(always)]
    fn plan_adaptive(&mut self) -> Plan {
        let (context, start) = (&self.context, Kinematics { position: ZERO, ..self.kinematics() });
        let rates = |time: f64, at: &Kinematics| {
            let (acceleration, decay) = self.forces_from_here(time, at);
            Rates { acceleration, spin_rate: at.spin * -decay }
        };
        let first = rates(0.0, &start);
        let mut duration = min(self.longest_arc(), max(self.ball.step_limit, SHORTEST_STEP));
        let (environment, height) = (context.view.environment, self.ball.position.y);
        if height < environment.derived.in_play.low.y {
            // It is in play only while some obstacle that moves is low enough, which no sweep sees.
            let room = height - environment.in_play_at(context.now).low.y;
            let speed = start.velocity.norm() + context.weight.norm() * LONGEST_ARC;
            duration = min(duration, max(room / speed, SHORT_ARC_WHEN_ACCELERATED));
        }
        for contact in self.contacts.active() {
            let closing = context.closing_acceleration(contact, start.velocity, first.acceleration);
            if closing < 0.5 * context.closing_acceleration(contact, start.velocity, context.weight)
            {
                // Lift bears much of its weight, so a small error of height would move its landing far.
                duration = min(duration, SKIMMING_STEP);
            }
            if closing > 0.0 {
                let hop = 2.0 * contact.normal_velocity(start.velocity) / closing;
                duration = min(duration, max(HOP_ALLOWANCE * hop, SHORT_ARC));
            }
        }

        if duration <= SHORT_ARC && !context.in_field {
            // Heun's method. Its acceleration changes along the arc, so a cut leaves no bias.
            let duration = context.stable_step(start.velocity, duration);
            let Rates { acceleration, spin_rate } = first;
            let mut path = Curve::parabola(ZERO, start.velocity, acceleration, duration);
            let guess = Kinematics {
                position: path.position_at(duration),
                velocity: path.velocity_at(duration),
                spin: start.spin + spin_rate * duration,
            };
            path.terms[3] =
                (rates(duration, &guess).acceleration - acceleration) / (6.0 * duration);
            let end = Kinematics {
                position: path.position_at(duration),
                velocity: path.velocity_at(duration),
                ..guess
            };
            path.terms[0] = self.ball.position;
            self.ball.step_limit = max(self.ball.step_limit, MOST_GROWTH * duration);
            return Plan { path, spin: SpinCurve([start.spin, spin_rate, ZERO, ZERO]), end };
        }
        let step = controlled_step(&start, first, duration, Tolerance::IN_FLIGHT, rates);
        let (end, last, duration) = (step.end, rates(step.duration, &step.end), step.duration);
        let (velocities, accelerations) =
            ([start.velocity, end.velocity], [first.acceleration, last.acceleration]);
        let path =
            Curve::quintic(self.ball.position, end.position, velocities, accelerations, duration);
        self.ball.step_limit = step.next_duration;
        Plan {
            path,
            spin: SpinCurve::cubic(
                [start.spin, end.spin],
                [first.spin_rate, last.spin_rate],
                duration,
            ),
            end,
        }
    }
}
