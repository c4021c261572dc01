//! One step of balls that press on each other: hard impacts first, then velocities by projected
//! Gauss-Seidel, then the ways that keep them out of each other. Overlap is mended in the ways
//! alone, so it adds no speed.

use super::ball_set::BallSet;
use super::collide::Setting;
use crate::base::math::{Vec3, ZERO, capped, max, min, sqrt};
use crate::base::platform::Vec;
use crate::base::tolerance::{GENTLE, GRIPPING, TOUCHING};
use crate::dynamics::{Interval, Pressed, SETTLING_TIME, SQUEEZED};
use crate::physics::response::{Twist, balls_rebound};

/// The most passes of impacts. What still nears after those presses.
const IMPACT_ROUNDS: usize = 4;
/// The most rounds of each solve. Each step starts from the last one's loads and friction, so a
/// heap at rest goes on converging.
const ROUNDS: usize = 12;
/// The most rounds while an obstacle drives the heap, whose loads then change from step to step.
const DRIVEN_ROUNDS: usize = 256;
/// Balls press on each other across a gap of this share of their two radii, 0.2 mm for golf balls.
/// Otherwise each gap that the ways open is fallen into, and a heap never settles.
const SKIN: f64 = 0.005;
/// Speeds below this are rounding, in m/s.
const ROUNDING: f64 = 1.0e-13;

/// Two balls that may touch in a step.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pair {
    /// Among the heap's balls, in order.
    pub places: [usize; 2],
    /// Towards the first.
    normal: Vec3,
    gap: f64,
    /// How far they may still near each other before they press, in m.
    room: f64,
    /// The impulse so far in N·s, or the push in m.
    total: f64,
    /// What the last round added to that.
    added: f64,
}

impl Pair {
    pub fn new(places: [usize; 2], normal: Vec3, gap: f64, reach: f64) -> Self {
        Self { places, normal, gap, room: max(gap - SKIN * reach, 0.0), total: 0.0, added: 0.0 }
    }

    /// Adds to the total, which never pulls.
    #[inline(always)]
    fn add(&mut self, more: f64) -> Vec3 {
        self.added = max(more, -self.total);
        self.total += self.added;
        self.normal * self.added
    }
}

#[derive(Clone, Debug)]
struct Member {
    slot: u32,
    inverse_mass: f64,
    twist: Twist,
    /// From where it is to where it will be.
    way: Vec3,
}

/// Room to work in.
#[derive(Clone, Debug, Default)]
pub(super) struct Heap {
    members: Vec<Member>,
    pressed: Vec<Pressed>,
    forces: Vec<Vec3>,
}

impl Heap {
    /// Plays a `part` of the tick, in which no ball goes further than `distance`.
    pub fn play(
        &mut self,
        set: &mut BallSet,
        slots: impl Iterator<Item = u32>,
        pairs: &mut [Pair],
        (part, distance): (&Interval, f64),
        setting: &mut Setting,
    ) {
        let (environment, step, mut weight) = (setting.environment, part.length - part.from, 0.0);
        for slot in slots {
            set.wake(slot);
            let mover = &mut set.balls[slot].mover;
            let pressed = Pressed::begin(mover, (environment, setting.contacts), part, distance);
            let mass = mover.body.properties.mass;
            weight += mass * pressed.gain.norm() / step;
            self.pressed.push(pressed);
            self.members.push(Member {
                slot,
                inverse_mass: 1.0 / mass,
                twist: Twist::STILL,
                way: ZERO,
            });
        }
        self.strike(set, pairs, part);
        let mut may_crush = true;
        loop {
            let energy = self.solve_velocities(set, pairs, step, weight);
            self.solve_ways(pairs, step);
            if !(may_crush && self.is_jammed(pairs, step, energy)) {
                break;
            }
            may_crush = false;
            for (member, pressed) in self.members.iter().zip(&mut self.pressed) {
                let mover = &mut set.balls[member.slot].mover;
                may_crush |= pressed.crush(mover, (environment, setting.contacts), part, distance);
            }
        }

        let mut sleeps = part.is_last && !self.is_unsettled(set, step);
        for (member, pressed) in self.members.iter().zip(&self.pressed) {
            let mover = &mut set.balls[member.slot].mover;
            // All that the ball has not heeded is further off than this.
            let way = capped(member.way, distance + 0.5 * mover.body.properties.radius);
            if !mover.body.passing {
                sleeps &= pressed.finish(
                    mover,
                    (environment, setting.contacts),
                    part,
                    (way, member.twist),
                );
            }
            mover.body.memory.leaning = !mover.body.passing;
        }
        for member in self.members.drain(..).filter(|_| sleeps) {
            let end = &Interval { from: part.length, ..*part };
            set.balls[member.slot].mover.fall_asleep(environment, setting.contacts, end);
        }
        self.pressed.clear();
    }

    /// Whether balls that stay in place are still to move. One that topples off others starts very
    /// slowly, but gathers speed all the while. One that spins may be held only until that ends.
    fn is_unsettled(&self, set: &BallSet, step: f64) -> bool {
        let (mut gathered, mut stay, mut spins_down) = (0.0, f64::INFINITY, false);
        for member in &self.members {
            let body = &set.balls[member.slot].mover.body;
            gathered += member.twist.velocity.norm_squared() - body.twist.velocity.norm_squared();
            stay = min(stay, body.memory.slow_time);
            let [former, rim] =
                [body.twist, member.twist].map(|it| it.spin.norm() * body.properties.radius);
            spins_down |= rim > GENTLE && (former - rim) * SETTLING_TIME > rim * step;
        }
        (gathered > ROUNDING * ROUNDING || spins_down) && stay < SETTLING_TIME
    }

    /// Plays the hard impacts that are due in the step at its start.
    fn strike(&self, set: &mut BallSet, pairs: &[Pair], part: &Interval) {
        let step = part.length - part.from;
        for _ in 0..IMPACT_ROUNDS {
            let mut struck = false;
            for pair in pairs {
                let slots = pair.places.map(|place| self.members[place].slot);
                let [a, b] = slots.map(|slot| &set.balls[slot].mover.body);
                let approach = (b.twist.velocity - a.twist.velocity).dot(&pair.normal);
                if approach * step >= pair.gap
                    && balls_rebound(approach, self.pressed[pair.places[0]].gain.norm() / step)
                    && !(a.passing || b.passing)
                {
                    set.exchange(slots, pair.normal, part.start + part.from);
                    struck = true;
                }
            }
            if !struck {
                break;
            }
        }
    }

    /// No load beyond the heap's `weight` is kept for the next step, so none can fire a ball. It
    /// gives the energy that the balls would have had if free, in J.
    fn solve_velocities(
        &mut self,
        set: &mut BallSet,
        pairs: &mut [Pair],
        step: f64,
        weight: f64,
    ) -> f64 {
        let Self { members, pressed, .. } = self;
        let (mut energy, mut free_energy) = (0.0, 0.0);
        for (member, pressed) in members.iter_mut().zip(pressed.iter()) {
            member.twist = set.balls[member.slot].mover.body.twist;
            energy += pressed.law.energy(member.twist) / member.inverse_mass;
            member.twist.velocity += pressed.gain;
            free_energy += pressed.law.energy(member.twist) / member.inverse_mass;
        }
        for pair in pairs.iter_mut() {
            let [first, second] = pair.places.map(|place| members[place].slot);
            let loads = &set.balls[first].mover.body.memory.loads;
            let load = loads.iter().find(|it| it.0 == second).map_or(0.0, |it| it.1);
            pair.total = 0.0;
            push(members, pair, load * step);
        }
        for (member, pressed) in members.iter_mut().zip(pressed.iter_mut()) {
            let former = &set.balls[member.slot].mover.body.memory.tractions;
            pressed.start(&mut member.twist, former, step, ROUNDS);
        }
        let is_carried = pressed.iter().any(Pressed::is_carried);
        for round in 1..=DRIVEN_ROUNDS {
            let mut change = 0.0;
            for pair in pairs.iter_mut() {
                let [a, b] = pair.places.map(|place| &members[place]);
                let approach = (b.twist.velocity - a.twist.velocity).dot(&pair.normal);
                let yielding = a.inverse_mass + b.inverse_mass;
                push(members, pair, (approach - pair.room / step) / yielding);
                change = max(change, pair.added.abs() * yielding);
            }
            let is_driven = is_carried && change > GENTLE;
            for (member, pressed) in members.iter_mut().zip(pressed.iter_mut()) {
                change = max(change, pressed.relax(&mut member.twist));
            }
            if change <= GRIPPING || (round >= ROUNDS && !is_driven) {
                break;
            }
        }
        if !is_carried {
            keep_within(members, pressed, energy);
        }
        for (member, pressed) in members.iter().zip(pressed.iter()) {
            let memory = &mut set.balls[member.slot].mover.body.memory;
            memory.loads.clear();
            memory.tractions.clear();
            memory.tractions.extend(pressed.tractions(step, weight * member.inverse_mass));
        }
        for pair in pairs.iter().filter(|pair| pair.total > 0.0) {
            let [first, second] = pair.places.map(|place| members[place].slot);
            set.balls[first].mover.body.memory.loads.push((second, min(pair.total / step, weight)));
        }
        free_energy
    }

    fn solve_ways(&mut self, pairs: &mut [Pair], step: f64) {
        let Self { members, pressed, .. } = self;
        members.iter_mut().for_each(|member| member.way = member.twist.velocity * step);
        pairs.iter_mut().for_each(|pair| pair.total = 0.0);
        for round in 1..=DRIVEN_ROUNDS {
            let mut change = 0.0;
            for pair in pairs.iter_mut() {
                let [a, b] = pair.places;
                let shift = pair
                    .add(0.5 * ((members[b].way - members[a].way).dot(&pair.normal) - pair.gap));
                members[a].way += shift;
                members[b].way -= shift;
                change = max(change, pair.added.abs());
            }
            members
                .iter_mut()
                .zip(pressed.iter_mut())
                .for_each(|(it, pressed)| pressed.confine(&mut it.way));
            if change <= TOUCHING
                || (round == ROUNDS && pressed.iter().all(|it| it.driven() == 0.0))
            {
                break;
            }
        }
    }

    /// Whether obstacles leave the balls no room, or fire one faster than all their `energy` could.
    ///
    /// The last round's pushes stand for forces. To undo the overlap that they work on, the balls
    /// must move by at least that work over the part of them that no wall bears (Farkas's lemma).
    fn is_jammed(&mut self, pairs: &[Pair], step: f64, energy: f64) -> bool {
        let speed = self.pressed.iter().map(Pressed::driven).fold(0.0, max);
        if speed == 0.0 {
            return false;
        }
        let most = SQUEEZED * self.pressed.iter().map(Pressed::fastest).fold(0.0, max);
        let is_fired =
            |it: &Member| it.twist.velocity.norm() > sqrt(2.0 * energy * it.inverse_mass) + most;
        self.forces.clear();
        self.forces.resize(self.members.len(), ZERO);
        let mut work = 0.0;
        for pair in pairs.iter().filter(|pair| pair.added > TOUCHING) {
            let [a, b] = pair.places;
            let closed = (self.members[b].way - self.members[a].way).dot(&pair.normal);
            work += pair.added * (closed - max(pair.gap, 0.0));
            self.forces[a] += pair.normal * pair.added;
            self.forces[b] -= pair.normal * pair.added;
        }
        let unborne =
            self.pressed.iter().zip(&self.forces).map(|(it, &force)| it.unborne(force).norm());
        work > SQUEEZED * speed * step * unborne.sum::<f64>() || self.members.iter().any(is_fired)
    }
}

/// Slows the balls if they have more than their `former` energy and the step's work. Only a solve
/// that has not converged can give them that.
fn keep_within(members: &mut [Member], pressed: &[Pressed], former: f64) {
    let (mut energy, mut work) = (0.0, 0.0);
    for (member, pressed) in members.iter().zip(pressed) {
        energy += pressed.law.energy(member.twist) / member.inverse_mass;
        work += pressed.gain.dot(&member.twist.velocity) / member.inverse_mass;
    }
    if energy > max(former + work, 0.0) {
        let scale = (work + sqrt(work * work + 4.0 * energy * former)) / (2.0 * energy);
        members.iter_mut().for_each(|member| member.twist = member.twist * scale);
    }
}

/// Adds to the impulse between two balls.
#[inline(always)]
fn push(members: &mut [Member], pair: &mut Pair, more: f64) {
    let (impulse, [a, b]) = (pair.add(more), pair.places);
    let yielding = [members[a].inverse_mass, members[b].inverse_mass];
    members[a].twist.velocity += impulse * yielding[0];
    members[b].twist.velocity -= impulse * yielding[1];
}
