//! One step of an island, substep by substep.

use alloc::sync::Arc;

use arrayvec::ArrayVec;

use super::constraint::{Constraint, SolverBody, System};
use super::joints::Joints;
use super::mirrored::HeldBody;
use crate::base::constants::{
    EPSILON, FEWEST_ITERATIONS, FEWEST_ITERATIONS_WITH_PARTS, INSTANT, ITERATION_BUDGET,
    LONGEST_SUBSTEP, MIN_IMPACT_SPEED, MOST_ITERATIONS_FOR_OVERLAP, OVERLAP_FOR_ITERATIONS,
    SHORTEST_SUBSTEP, SLEEP_SPEED, TIMED_IMPACT_BUDGET,
};
use crate::base::math::{Vec3, ZERO, capped, clamp, max, min};
use crate::base::platform::Vec;
use crate::base::slots::{BallId, Slots};
use crate::collision::{ContactPoint, Contacts, Range};
use crate::dynamics::arc::SpinCurve;
use crate::dynamics::{BallState, BallStep, NextStep, SimulatedBall, Tick};
use crate::environment::Environment;
use crate::environment::event::Event;
use crate::environment::prop_body::{PropBody, PropKind};
use crate::geometry::{Curve, HalfSpace, MAX_HALF_SPACES, project_into};
use crate::physics::ball::MotionState;
use crate::physics::response::{ContactLaw, Twist};

/// An impact this near counts as due even where impacts are timed, in s.
const TIMING_RESOLUTION: f64 = 1.0e-6;

/// A ball of an island.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Member {
    pub slot: u32,
    /// Where it is at the start of the step.
    pub position: Vec3,
    pub radius: f64,
    /// The island holds every ball that it can touch while it stays this near to there.
    pub speculative_distance: f64,
}

/// What the solver keeps of a member during a step.
#[derive(Clone, Debug, Default)]
pub(super) struct MemberWork {
    pub contacts: Contacts,
    /// Whether nothing but balls is within its speculative distance, so that it needs no contacts.
    pub is_clear: bool,
    /// The acceleration from all but its contacts.
    pub applied: Vec3,
    pub applied_magnitude: f64,
    /// The factor from its last friction against a ball to the warm start's impulse, in s.
    pub kept_friction: f64,
    /// How far from it its contacts were gathered, in m.
    pub margin: f64,
    /// Where it was when they were gathered, and when their gaps were last brought up to date.
    pub gathered_at: Vec3,
    pub shifted_to: Vec3,
    /// Whether no bounce can free it from driven parts, so that the solve must decide.
    pub is_pinched: bool,
    /// Of the contacts that bore a load in the last substep, the one most under it. A new gather forgets it.
    pub lie: Option<usize>,
    /// How many bore a load, or lie under a ball that is nearly still. More than one keeps it in the solver.
    pub loaded_contacts: usize,
    /// Copies of the ball's, which the loops over pairs read faster. Refresh them after any change of it.
    pub position: Vec3,
    pub velocity: Vec3,
}

/// Two members that may touch within the step.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pair {
    pub members: [u32; 2],
    pub friction: f64,
    /// Towards the first.
    pub normal: Vec3,
    pub gap: f64,
    /// The warm start, in N.
    pub normal_force: f64,
    pub friction_force: Vec3,
}

/// What a constraint was made for.
#[derive(Clone, Copy, Debug)]
pub(super) enum Origin {
    /// A contact of its ball, by its place among the active ones.
    Contact(u32),
    Pair(u32),
}

/// Memory that the solver reuses from one island to the next.
#[derive(Clone, Debug, Default)]
pub(crate) struct Workspace {
    /// At least one for each member.
    pub(super) members: Vec<MemberWork>,
    pub(super) pairs: Vec<Pair>,
    pub(super) props: Vec<PropBody>,
    /// For each prop, how much further its points may go before it could touch a ball outside the island.
    pub(super) prop_allowances: Vec<f64>,
    pub(super) bodies: Vec<SolverBody>,
    pub(super) joints: Joints,
    pub(super) held: HeldBody,
    pub(super) constraints: Vec<Constraint>,
    /// One for each constraint.
    pub(super) origins: Vec<Origin>,
    /// The balls' kinetic energy before the forces of the substep, in J.
    pub(super) first_energy: f64,
    /// Of one member, when its own do not reach far enough.
    further_contacts: Contacts,
}

impl Workspace {
    pub(super) fn system(&mut self) -> System<'_> {
        System {
            bodies: &mut self.bodies,
            joints: &mut self.joints,
            constraints: &mut self.constraints,
        }
    }
}

/// Balls and props that may touch each other within a step. The balls' arcs have all ended at `now`.
pub(crate) struct Island<'a> {
    pub environment: &'a mut Arc<Environment>,
    pub balls: &'a mut Slots<BallId, SimulatedBall>,
    pub events: &'a mut Vec<Event>,
    pub work: &'a mut Workspace,
    /// In the order of their slots.
    pub members: &'a [Member],
    /// The slots of its props, in order.
    pub props: &'a [u32],
    pub tick: Tick,
    /// The world's time.
    pub now: f64,
}

impl Island<'_> {
    /// Plays on until `end`. It stops early once a ball leaves the solver or a body outruns its speculative distance, since
    /// the islands must then be formed anew. `pairs` holds places among the members, in order.
    pub fn play(&mut self, pairs: impl Iterator<Item = [u32; 2]>, end: f64) {
        let start = self.now;
        self.begin_step(pairs);
        let mut timed_impacts = None;
        while self.now < end {
            let left = end - self.now;
            let planned = self.substep_within(left, self.longest_for_speeds(left));
            if !self.gather_contacts(planned, timed_impacts.is_none()) {
                break;
            }
            let mut length = self.substep_within(left, min(planned, self.longest_for_contacts()));
            let timed_impacts = timed_impacts.get_or_insert_with(|| self.timed_impact_budget());
            if self.resolve_impacts(if *timed_impacts > 0 { TIMING_RESOLUTION } else { length }) {
                length = self.substep_within(left, min(length, self.longest_for_speeds(left)));
                if self.outruns_speculation(length) {
                    break;
                }
            }
            if let Some(wait) =
                (*timed_impacts > 0).then(|| self.time_to_next_impact(length)).flatten()
            {
                (length, *timed_impacts) =
                    (max(wait, min(TIMING_RESOLUTION, length)), *timed_impacts - 1);
            }

            self.prepare_constraints(length);
            let iterations = self.iterations();
            self.work.system().warm_start();
            self.work.system().solve_velocities(iterations);
            self.find_displacements(length, iterations);
            if self.detect_crush(length) {
                continue;
            }
            self.limit_energy();
            let time = if left - length <= INSTANT { end } else { self.now + length };
            if !self.finish_substep(length, time)
                || (self.now < end && self.outruns_speculation(min(length, end - self.now)))
            {
                break;
            }
        }
        self.end_step(self.now - start);
    }

    pub(super) fn ball(&self, member: usize) -> &BallState {
        &self.balls[self.members[member].slot].state
    }

    /// A member, ready for the functions that arcs use too.
    #[inline(always)]
    pub(super) fn step_of(&mut self, member: usize) -> BallStep<'_> {
        let contacts = &mut self.work.members[member].contacts;
        self.balls[self.members[member].slot].step(
            self.environment,
            self.tick,
            contacts,
            self.events,
        )
    }

    /// The equal substeps of at most `longest` into which the time that is `left` divides.
    fn substep_within(&self, left: f64, longest: f64) -> f64 {
        left / max(libm::ceil(left / max(longest, SHORTEST_SUBSTEP) - 1.0e-6), 1.0)
    }

    /// A ball goes at most half its radius in a substep. A lone one needs no shorter substep,
    /// since its solve converges.
    fn longest_for_speeds(&self, left: f64) -> f64 {
        let longest = if self.members.len() + self.props.len() > 1 || self.members.is_empty() {
            LONGEST_SUBSTEP
        } else {
            left
        };
        let radii_a_second = |(member, work): (&Member, &MemberWork)| {
            work.velocity.norm_squared() / (member.radius * member.radius)
        };
        let fastest =
            self.members.iter().zip(&self.work.members).map(radii_a_second).fold(0.0, max);
        min(longest, 0.5 / crate::base::math::sqrt(fastest))
    }

    fn timed_impact_budget(&self) -> usize {
        let contacts =
            self.work.members[..self.members.len()].iter().map(|it| it.contacts.active().len());
        let has_arcs_left =
            (0..self.members.len()).all(|member| self.ball(member).has_arcs_left(self.now));
        if has_arcs_left {
            TIMED_IMPACT_BUDGET / (contacts.sum::<usize>() + self.work.pairs.len() + 1)
        } else {
            0
        }
    }

    /// Whether a prop or a ball would get further than its speculative distance in a substep of this `length`.
    /// For a ball it counts as one of its arcs, which bounds how often a step ends early.
    fn outruns_speculation(&mut self, length: f64) -> bool {
        let mut props = self.work.props.iter().zip(&self.work.prop_allowances);
        if props.any(|(prop, &allowance)| prop.top_speed() * length > allowance) {
            return true;
        }
        let is_outside = |(member, work): (&Member, &MemberWork)| {
            (work.position + work.velocity * length - member.position).norm_squared()
                > member.speculative_distance * member.speculative_distance
        };
        let outside = self.members.iter().zip(&self.work.members).find(|&it| is_outside(it));
        outside.is_some_and(|(member, _)| self.balls[member.slot].state.spend_arc(self.now))
    }

    fn iterations(&self) -> usize {
        let touches_part = |it: &MemberWork| it.contacts.active().iter().any(|it| it.moves());
        let has_parts = !self.props.is_empty()
            || self.work.members[..self.members.len()].iter().any(touches_part);
        let fewest = if has_parts { FEWEST_ITERATIONS_WITH_PARTS } else { FEWEST_ITERATIONS };
        let overlap =
            self.work.pairs.iter().map(|it| -it.gap).fold(0.0, max) / OVERLAP_FOR_ITERATIONS;
        let for_overlap =
            ((overlap * overlap * overlap * overlap) as usize).min(MOST_ITERATIONS_FOR_OVERLAP);
        (ITERATION_BUDGET / self.work.constraints.len().max(1)).max(for_overlap).max(fewest)
    }

    /// By the trapezoidal rule, which is exact under steady forces, and then out of any overlap.
    fn find_displacements(&mut self, length: f64, iterations: usize) {
        let work = &mut *self.work;
        for (body, member) in work.bodies.iter_mut().zip(&work.members) {
            body.displacement = (member.velocity + body.velocity) * (0.5 * length);
        }
        for (joint, prop) in work.joints.all.iter_mut().zip(&work.props) {
            if let PropKind::Jointed(mechanism) = &prop.kind {
                let ([least, most], before) = (joint.allowed_displacements, mechanism.state.rate);
                joint.displacement = clamp(0.5 * (before + joint.rate) * length, least, most);
            }
        }
        work.system().solve_positions(iterations);
        for member in 0..self.members.len() {
            self.work.bodies[member].displacement = self.clear_of_fixed_geometry(member);
        }
    }

    /// Takes the work of the position solve from the balls' motion, where nothing drives them. Else it
    /// would lift them for nothing, and a heap or a ball in a pit could keep moving for ever.
    fn limit_energy(&mut self) {
        let work = &mut *self.work;
        let is_driven = |it: &MemberWork| it.contacts.active().iter().any(|it| it.carries());
        if !work.props.is_empty() || work.members[..self.members.len()].iter().any(is_driven) {
            return;
        }
        let by_forces = |(body, member): (&SolverBody, &MemberWork)| {
            // Less than `EPSILON` of height is rounding, and would hide the start of a topple.
            (member.applied.dot(&body.displacement) + member.applied.abs().sum() * EPSILON)
                / body.inverse_mass
        };
        let allowed =
            work.first_energy + work.bodies.iter().zip(&work.members).map(by_forces).sum::<f64>();
        work.system().limit_kinetic_energy(allowed);
    }

    /// A member's displacement, kept out of fixed geometry where the solve has not converged.
    #[inline(always)]
    fn clear_of_fixed_geometry(&mut self, member: usize) -> Vec3 {
        let (work, half_radius) = (&self.work.members[member], 0.5 * self.members[member].radius);
        // All that was not gathered is further off than this, so the centre crosses nothing.
        let (longest, mut contacts) = (work.margin + half_radius, &work.contacts);
        let wanted = capped(self.work.bodies[member].displacement, longest);
        if (work.position + wanted - work.gathered_at).norm_squared() > work.margin * work.margin {
            // Others have pushed it further than its contacts were gathered for.
            let Self { environment, balls, work, events, .. } = self;
            let mut step = balls[self.members[member].slot].step(
                environment,
                self.tick,
                &mut work.further_contacts,
                events,
            );
            step.gather(Range::Step { distance: wanted.norm(), duration: 0.0 });
            contacts = &self.work.further_contacts;
        }
        let fixed = contacts.active().iter().filter(|it| !it.moves());
        if fixed.clone().all(|it| it.gap + it.normal.dot(&wanted) >= -EPSILON) {
            return wanted;
        }
        let leaving_overlap_by = |most: f64| {
            let limit =
                |it: &ContactPoint| HalfSpace { normal: it.normal, least: min(-it.gap, most) };
            let limits = ArrayVec::<_, MAX_HALF_SPACES>::from_iter(fixed.clone().map(limit));
            project_into(wanted, &limits).map(|it| it.0).filter(|it| it.norm() <= longest)
        };
        leaving_overlap_by(half_radius).or_else(|| leaving_overlap_by(0.0)).unwrap_or(ZERO)
    }

    /// Moves everything to the end of a substep, which is at `time`. False if a ball has left the solver.
    fn finish_substep(&mut self, length: f64, time: f64) -> bool {
        self.keep_forces(length);
        self.move_props(length, time);
        let (mut all_stay, carrier) = (true, self.carrier());
        for member in 0..self.members.len() {
            let (body, lie) = (self.work.bodies[member], self.work.members[member].lie);
            let mut step = self.step_of(member);
            let (ball, law, lie) =
                (&mut *step.ball, step.context.law(), lie.map(|it| &step.contacts.active()[it]));
            let (before, after) = (ball.twist, ContactLaw::limited(body.twist(law.radius)));
            let motion_at_end = |it: &ContactPoint| {
                it.surface_motion() + Twist { velocity: it.acceleration * length, spin: ZERO }
            };
            let carried = lie.map(motion_at_end).or(carrier.map(|it| it.at(ball.position)));
            let relative = carried.map_or(after, |it| after - it);
            let is_slow = law.energy(relative) < 0.5 * SLEEP_SPEED * SLEEP_SPEED;
            ball.state = match lie {
                _ if ball.state == MotionState::Resting
                    && (is_slow || ball.sleep.elapsed > 0.0) =>
                {
                    MotionState::Resting
                }
                Some(lie)
                    if law.spins
                        && law.slip(relative, lie.normal).norm_squared()
                            <= MIN_IMPACT_SPEED * MIN_IMPACT_SPEED =>
                {
                    MotionState::Rolling
                }
                None if !ball.presses_on_body => MotionState::Flying,
                _ => MotionState::Sliding,
            };
            if ball.rest_event_distance > 0.0 {
                let speed = min(relative.velocity.abs().sum(), after.velocity.abs().sum());
                ball.rest_event_distance = max(ball.rest_event_distance - speed * length, 0.0);
            }
            let acceleration = (after.velocity - before.velocity) * (1.0 / length);
            let velocity = body.displacement * (1.0 / length) - acceleration * (0.5 * length);
            let path = Curve::parabola(ball.position, velocity, acceleration, length);
            ball.set_twist(after);
            ball.fit_error = lie.map_or(0.0, |it| it.fit_error);
            (ball.position, ball.acceleration, ball.lie) =
                (ball.position + body.displacement, acceleration, lie.map(|it| it.surface));
            step.begin_arc(path, SpinCurve::linear([before.spin, after.spin], length), time);
            while step.ball.zone_crossing.is_some() {
                step.cross_zone();
            }
            all_stay &= step.ball.is_in_solver();
            let (position, velocity) = (step.ball.position, step.ball.twist.velocity);
            (self.work.members[member].position, self.work.members[member].velocity) =
                (position, velocity);
        }
        self.now = time;
        all_stay
    }

    fn end_step(&mut self, elapsed: f64) {
        self.store_pair_forces();
        self.store_props();
        for member in 0..self.members.len() {
            let (loaded, now) = (self.work.members[member].loaded_contacts, self.now);
            let mut step = self.step_of(member);
            if step.ball.is_in_solver() && !step.apply_rules() && elapsed > 0.0 {
                let ball = step.ball;
                let is_needed = loaded > 1 || ball.presses_on_body || !ball.has_arcs_left(now);
                ball.next_step = if is_needed { NextStep::Solver } else { NextStep::SolverIfNear };
            }
        }
        if elapsed > 0.0 {
            self.update_sleep(elapsed);
        }
    }
}
