//! An island's contacts: how they are gathered, made into constraints and warm-started.

use super::constraint::{Constraint, Other, SolverBody};
use super::island::{Island, MemberWork, Origin, Pair};
use crate::base::constants::{
    ALLOWED_OVERLAP, BALL_HOP_HEIGHT, CREASE_CROSSING_SPEED, FOLLOWED_TURN_COSINE, ISLAND_MARGIN,
    KEPT_CONTACT_TRAVEL, LONGEST_SUBSTEP, MIN_IMPACT_SPEED, SHORTEST_SUBSTEP, SUBSTEP_TURN,
    WALL_COSINE, WARM_START_ROLL,
};
use crate::base::math::{UP, Vec3, ZERO, across, capped, max, min};
use crate::collision::{ContactPoint, Range};
use crate::dynamics::pair::friction_between;
use crate::dynamics::{PairForce, Support};
use crate::physics::response::{Twist, hop_is_low};

/// The factor from a contact's last friction force to its warm start's impulse, in s, for a ball that
/// rolls at this `rim_velocity` through a substep of this `length`.
#[inline(always)]
fn kept_friction(rim_velocity: Vec3, length: f64) -> f64 {
    length / (1.0 + rim_velocity.norm() * length / WARM_START_ROLL)
}

impl MemberWork {
    /// Moves the contacts on with the ball, if a new search within `margin` would find no others that
    /// matter. Where nothing else moves, that is so for faces until the ball has moved by a small share of its `radius`.
    #[inline(always)]
    fn keep_contacts(&mut self, margin: f64, radius: f64) -> bool {
        let (slack, moved) = (KEPT_CONTACT_TRAVEL * radius, self.position - self.gathered_at);
        let holds = moved.norm_squared() <= slack * slack
            && margin <= self.margin + slack
            && self.contacts.active().iter().all(|it| it.is_flat());
        if holds {
            self.contacts.shift(self.position - self.shifted_to);
            (self.shifted_to, self.is_pinched) = (self.position, false);
        }
        holds
    }
}

impl Island<'_> {
    pub(super) fn begin_step(&mut self, pairs: impl Iterator<Item = [u32; 2]>) {
        let work = &mut *self.work;
        if work.members.len() < self.members.len() {
            work.members.resize_with(self.members.len(), MemberWork::default);
        }
        for (member, work) in self.members.iter().zip(&mut work.members) {
            let ball = &mut self.balls[member.slot].state;
            // The solver has no use for a crease's impulse, since it turns a ball on each facet at once.
            (work.position, work.velocity, ball.crease_impulse) =
                (ball.position, ball.twist.velocity, 0.0);
            (work.lie, work.loaded_contacts) = (None, 0);
            work.contacts.clear();
        }
        work.pairs.clear();
        work.pairs.extend(pairs.map(|members| {
            let [first, second] = members.map(|it| self.members[it as usize].slot);
            let (a, b) = (&self.balls[first].state, &self.balls[second].state);
            let last = a.pair_forces.iter().find(|it| it.other_slot == second);
            let (normal_force, friction_force) =
                last.map_or((0.0, ZERO), |it| (it.normal_force, it.friction));
            let friction = friction_between(a, b, self.environment.settings.model);
            Pair { members, friction, normal: UP, gap: 0.0, normal_force, friction_force }
        }));
        work.props.clear();
        let props = self.props.iter().filter_map(|&slot| self.environment.obstacles[slot].prop);
        work.props.extend(props);
        work.props.iter_mut().for_each(|prop| prop.wake(self.now));
        let unfelt = self.environment.derived.seam_tolerance;
        work.prop_allowances.clear();
        work.prop_allowances.extend(work.props.iter().map(|it| it.speculative_distance() + unfelt));
    }

    /// Finds all that each ball could touch in a substep of this `length`. In the step's first, it also
    /// finds which balls are clear of everything. False if water has put a ball back.
    pub(super) fn gather_contacts(&mut self, length: f64, is_first: bool) -> bool {
        let mut all_stay = true;
        let may_keep = !is_first && self.props.is_empty() && !self.environment.index.has_motions();
        for (index, member) in self.members.iter().enumerate() {
            let work = &self.work.members[index];
            if !is_first && work.is_clear {
                continue;
            }
            let mut margin =
                0.5 * ISLAND_MARGIN * member.radius + 1.5 * work.velocity.norm() * length;
            if may_keep && self.work.members[index].keep_contacts(margin, member.radius) {
                continue;
            }
            let work = &self.work.members[index];
            let (mut applied, mut step) = (work.applied, self.step_of(index));
            if is_first {
                // A part that has just crushed the ball may not overlap it yet, and would crush it again.
                step.release_ignored();
            }
            let (mut duration, left) = (length, step.context.tick.end - step.context.now);
            if is_first && step.ball.supports.is_empty() {
                (margin, duration) = (
                    max(margin, member.speculative_distance),
                    min(left, crate::base::constants::ISLAND_STEP),
                );
            }
            loop {
                step.gather(Range::Step { distance: margin, duration });
                if !step.pass_gate(margin) {
                    break;
                }
            }
            all_stay &= !step.touch_water();
            if is_first {
                let (context, motion) = (&step.context, step.kinematics());
                let ground =
                    step.contacts.active().iter().find(|it| it.gap <= context.view.tolerance);
                applied = match ground {
                    Some(it)
                        if (motion.velocity - it.surface_motion().velocity).norm()
                            <= MIN_IMPACT_SPEED =>
                    {
                        context.when_stopped(&step.ball.zones, 0.0, &motion, &|it| {
                            step.unsupported(it)
                        })
                    }
                    Some(_) => context.on_ground(&step.ball.zones, 0.0, &motion),
                    None => step.acceleration_in_flight(),
                };
                applied = context.weight
                    + capped(applied - context.weight, context.most_drag(motion.velocity));
                if let Some(it) = ground {
                    let (surface, load) = (context.surface(it.surface), -applied.dot(&it.normal));
                    applied += context.law().skid_drag(
                        surface,
                        step.ball.twist - it.surface_motion(),
                        it.normal,
                        load,
                    );
                }
            }
            let is_clear = is_first
                && margin >= member.speculative_distance
                && step.contacts.active().is_empty();
            let work = &mut self.work.members[index];
            (work.applied, work.applied_magnitude) = (applied, applied.norm());
            (work.margin, work.is_clear, work.is_pinched) = (margin, is_clear, false);
            (work.gathered_at, work.shifted_to, work.lie) = (work.position, work.position, None);
        }
        self.update_pairs();
        all_stay
    }

    fn update_pairs(&mut self) {
        let work = &mut *self.work;
        for pair in &mut work.pairs {
            let [a, b] = pair.members.map(|it| it as usize);
            let offset = work.members[a].position - work.members[b].position;
            let distance = offset.norm();
            pair.gap = distance - self.members[a].radius - self.members[b].radius;
            // Balls at one point are parted sideways, so that neither is left balanced on the other.
            pair.normal = if distance > 0.0 { offset * (1.0 / distance) } else { Vec3::x() };
        }
    }

    /// The longest substep for which the contacts' tangent planes stand for their shapes.
    pub(super) fn longest_for_contacts(&self) -> f64 {
        let mut longest = f64::INFINITY;
        for (member, work) in self.members.iter().zip(&self.work.members) {
            for contact in work.contacts.active() {
                if contact.moves() {
                    longest = min(
                        min(longest, LONGEST_SUBSTEP),
                        0.5 * member.radius / contact.motion.velocity.norm(),
                    );
                }
                if !contact.curvature.is_flat() && contact.gap <= ISLAND_MARGIN * member.radius {
                    let turn_rate = contact
                        .curvature
                        .normal_rate(contact.tangent_velocity(work.velocity))
                        .norm();
                    longest = min(longest, SUBSTEP_TURN / turn_rate);
                }
            }
        }
        longest
    }

    /// Whether two balls would bounce off each other, and not only come to press.
    #[inline(always)]
    pub(super) fn pair_would_bounce(&self, pair: &Pair, approach: f64) -> bool {
        // What holds the two together is not known, and the whole weight is the measure.
        let closing = self.work.members[pair.members[0] as usize].applied_magnitude;
        !hop_is_low(max(approach, 0.0), closing, BALL_HOP_HEIGHT)
    }

    #[inline(always)]
    pub(super) fn pair_approach(&self, pair: &Pair) -> f64 {
        let [a, b] = pair.members.map(|it| self.work.members[it as usize].velocity);
        (b - a).dot(&pair.normal)
    }

    /// Lets the forces act for a substep of this `length`, and builds its constraints.
    pub(super) fn prepare_constraints(&mut self, length: f64) {
        let work = &mut *self.work;
        work.bodies.clear();
        work.first_energy = 0.0;
        for (member, own) in self.members.iter().zip(&mut work.members) {
            let ball = &self.balls[member.slot];
            let mut body =
                SolverBody::new(&ball.forces.law, ball.state.twist, ball.state.properties.mass);
            work.first_energy +=
                ball.state.properties.mass * ball.forces.law.energy(ball.state.twist);
            body.velocity += own.applied * length;
            own.kept_friction = kept_friction(body.rim_velocity, length);
            for contact in own
                .contacts
                .active()
                .iter()
                .filter(|it| it.gap <= self.environment.derived.seam_tolerance)
            {
                body.velocity -=
                    contact.normal * (self.environment.surface(contact.surface).adhesion * length);
            }
            work.bodies.push(body);
        }
        work.constraints.clear();
        work.origins.clear();
        self.prepare_joints(length);
        // Each iteration ends with fixed geometry, so what is left unsolved does not press into that.
        self.prepare_contacts(length, true);
        self.prepare_pairs(length);
        self.prepare_contacts(length, false);
    }

    /// The constraints with what is `moving`, or with what is not.
    fn prepare_contacts(&mut self, length: f64, moving: bool) {
        for member in 0..self.members.len() {
            for index in 0..self.work.members[member].contacts.active().len() {
                let contact = &self.work.members[member].contacts.active()[index];
                if (contact.moves() || self.prop_of(contact).is_some()) == moving {
                    let mut constraint = self.constraint_for(member, index, length);
                    if !self.work.members[member].is_pinched
                        && self.is_impact_ahead(member, index, length)
                    {
                        constraint.leave_velocity_free();
                    } else {
                        self.warm_start_contact(member, index, &mut constraint, length);
                    }
                    self.work.constraints.push(constraint);
                    self.work.origins.push(Origin::Contact(index as u32));
                }
            }
        }
    }

    #[inline(always)]
    fn constraint_for(&mut self, member: usize, index: usize, length: f64) -> Constraint {
        let contact = &self.work.members[member].contacts.active()[index];
        let (other, motion) = match self.prop_of(contact) {
            Some(place) => self.against_prop(member, &{ *contact }, place, length),
            None => (Other::Surface, contact.surface_motion()),
        };
        let (work, law) = (&*self.work, &self.balls[self.members[member].slot].forces.law);
        let (own, contact) =
            (&work.members[member], &work.members[member].contacts.active()[index]);
        let (normal, speed) =
            (contact.normal, (own.velocity - contact.surface_motion().velocity).norm());
        let mut it = Constraint::new(member as u32, other, normal, &work.bodies, &work.joints);
        let (advance, gain) = (motion.velocity.dot(&normal), contact.acceleration * length);
        it.least_velocity = advance + gain.dot(&normal) - max(contact.gap, 0.0) / length;
        it.least_displacement = (advance + 0.5 * gain.dot(&normal)) * length - contact.gap;
        it.set_surface_motion(Twist { velocity: motion.velocity + gain, ..motion }, law);
        let surface = self.environment.surface(contact.surface);
        (it.friction, it.resistance) = (law.friction(surface), law.resistance(surface, speed));
        it
    }

    /// Starts a constraint from the forces of those supports that face most nearly as it does.
    #[inline(always)]
    fn warm_start_contact(&self, member: usize, index: usize, it: &mut Constraint, length: f64) {
        let (contacts, body) =
            (self.work.members[member].contacts.active(), &self.work.bodies[member]);
        for support in self.ball(member).supports.iter().filter(|it| it.normal_force > 0.0) {
            let likeness = |place: usize| contacts[place].normal.dot(&support.normal);
            if likeness(index) >= FOLLOWED_TURN_COSINE
                && (0..contacts.len())
                    .all(|other| (likeness(other), index) <= (likeness(index), other))
            {
                let kept = kept_friction(body.rim_velocity - it.surface_rim_velocity, length);
                it.normal_impulse += support.normal_force * length;
                it.friction_impulse += across(support.friction, it.normal)
                    * if it.friction > 0.0 { kept } else { 0.0 };
                it.resistance_impulse +=
                    support.resistance * if it.friction * it.resistance > 0.0 { kept } else { 0.0 };
            }
        }
    }

    fn prepare_pairs(&mut self, length: f64) {
        let rate = 1.0 / length;
        for index in 0..self.work.pairs.len() {
            let pair = &self.work.pairs[index];
            let ([a, b], approach) = (pair.members, self.pair_approach(pair));
            let margin = 0.25 * ISLAND_MARGIN * self.members[a as usize].radius;
            if pair.gap > margin + 2.0 * max(approach, 0.0) * length {
                self.work.pairs[index].normal_force = 0.0;
                continue;
            }
            let mut it = Constraint::new(
                a,
                Other::Ball(b),
                pair.normal,
                &self.work.bodies,
                &self.work.joints,
            );
            (it.least_velocity, it.least_displacement) =
                (-max(pair.gap, 0.0) * rate, -pair.gap - ALLOWED_OVERLAP);
            it.friction = pair.friction;
            if self.pair_would_bounce(pair, approach)
                && !self.work.members[a as usize].is_pinched
                && !self.work.members[b as usize].is_pinched
            {
                it.leave_velocity_free();
            } else {
                let [first, second] = [a, b].map(|it| self.work.members[it as usize].kept_friction);
                // It is used as a factor, since a branch on it would be mispredicted in a heap.
                let is_kept = (pair.normal_force > 0.0) & (pair.friction > 0.0);
                it.normal_impulse = pair.normal_force * length;
                it.friction_impulse = across(pair.friction_force, pair.normal)
                    * (min(first, second) * f64::from(u8::from(is_kept)));
            }
            self.work.constraints.push(it);
            self.work.origins.push(Origin::Pair(index as u32));
        }
    }

    /// Keeps the solve's forces for the next warm start, and notes what bears each ball.
    pub(super) fn keep_forces(&mut self, length: f64) {
        // What a very short substep takes out of a velocity is no force that lasts.
        let (rate, work) = (1.0 / max(length, SHORTEST_SUBSTEP), &mut *self.work);
        for (member, work) in self.members.iter().zip(&mut work.members) {
            let ball = &mut self.balls[member.slot].state;
            ball.supports.clear();
            (ball.presses_on_body, work.lie, work.loaded_contacts) = (false, None, 0);
        }
        for (it, origin) in work.constraints.iter().zip(&work.origins) {
            let (normal_force, friction) = (it.normal_impulse * rate, it.friction_impulse * rate);
            let is_loaded = normal_force > 0.0;
            match *origin {
                Origin::Pair(index) => {
                    let pair = &mut work.pairs[index as usize];
                    (pair.normal_force, pair.friction_force) = (normal_force, friction);
                    if is_loaded || pair.gap < -2.0 * ALLOWED_OVERLAP {
                        pair.members.into_iter().for_each(|it| {
                            self.balls[self.members[it as usize].slot].state.presses_on_body = true
                        });
                    }
                }
                Origin::Contact(index) => {
                    let (own, body) =
                        (&mut work.members[it.ball as usize], &work.bodies[it.ball as usize]);
                    let (ball, contacts) = (
                        &mut self.balls[self.members[it.ball as usize].slot].state,
                        own.contacts.active(),
                    );
                    let contact = &contacts[index as usize];
                    let runs_along = contact.gap <= self.environment.derived.seam_tolerance
                        && contact.normal_velocity(body.velocity).abs() <= MIN_IMPACT_SPEED;
                    if is_loaded || runs_along {
                        ball.supports.push(Support {
                            normal: it.normal,
                            normal_force,
                            friction,
                            resistance: it.resistance_impulse * rate,
                        });
                    }
                    // A ball that rocks across a crease stays in the solver, and so comes to lie in it.
                    let will_bear = contact.gap <= self.environment.derived.seam_tolerance
                        && contact.normal_velocity(body.velocity).abs() <= CREASE_CROSSING_SPEED
                        && -contact.normal.dot(&own.applied) > WALL_COSINE * own.applied.norm();
                    own.loaded_contacts += usize::from(is_loaded || will_bear);
                    if is_loaded {
                        ball.presses_on_body |= matches!(it.other, Other::Prop(_));
                        let upness = |contact: &ContactPoint| -contact.normal.dot(&own.applied);
                        if own.lie.is_none_or(|lie| upness(contact) > upness(&contacts[lie])) {
                            own.lie = Some(index as usize);
                        }
                    }
                }
            }
        }
    }

    pub(super) fn store_pair_forces(&mut self) {
        self.members.iter().for_each(|member| self.balls[member.slot].state.pair_forces.clear());
        for pair in self.work.pairs.iter().filter(|pair| pair.normal_force > 0.0) {
            let [slot, other_slot] = pair.members.map(|it| self.members[it as usize].slot);
            let force = PairForce {
                other_slot,
                normal_force: pair.normal_force,
                friction: pair.friction_force,
            };
            self.balls[slot].state.pair_forces.push(force);
        }
    }
}
