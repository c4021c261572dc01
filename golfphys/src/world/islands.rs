//! Forms the islands that the solver plays: balls and props that may touch within one step.

use alloc::sync::Arc;
use core::cmp::Reverse;

use super::pair_sweep::{SweepEntry, find_pairs};
use super::simulation::{Simulation, Task};
use crate::base::constants::ISLAND_STEP;
use crate::base::math::{Vec3, max};
use crate::base::platform::Vec;
use crate::dynamics::solver::{Island, Member, Workspace};
use crate::dynamics::{BallState, NextStep, Tick};
use crate::environment::Environment;
use crate::environment::obstacle::PlacedObstacle;
use crate::environment::prop_body::PropBody;
use crate::geometry::Bounds;
use crate::physics::sleep::SleepTimer;

/// Memory to work in. A *node* is a member or, counting on after those, a prop.
#[derive(Clone, Debug, Default)]
pub(super) struct Islands {
    members: Vec<Member>,
    /// The slots of props.
    props: Vec<u32>,
    /// The slots of balls that are near a prop, each with that prop's.
    near_props: Vec<(u32, u32)>,
    sorted: Vec<SweepEntry>,
    /// Places among the members, as they were found and then in order.
    found_pairs: Vec<[u32; 2]>,
    pairs: Vec<[u32; 2]>,
    /// For the counting sort of the pairs: where those with each key go next.
    starts: Vec<usize>,
    /// For each node, an earlier one of its island, or itself.
    roots: Vec<u32>,
    /// The nodes, island by island.
    order: Vec<u32>,
    /// One island's members and props, and each of its members' place among them.
    own_members: Vec<Member>,
    own_props: Vec<u32>,
    own_places: Vec<u32>,
    solver: Workspace,
}

fn member_for(slot: u32, ball: &BallState, now: f64) -> Member {
    let speculative_distance = ball.speculative_distance(ball.velocity_at(now).norm());
    Member {
        slot,
        position: ball.position_at(now),
        radius: ball.properties.radius,
        speculative_distance,
    }
}

fn are_near(a: &Member, b: &Member) -> bool {
    let furthest = a.radius + a.speculative_distance + b.radius + b.speculative_distance;
    (a.position - b.position).norm_squared() <= furthest * furthest
}

pub(super) fn is_near_prop(
    member: &Member,
    ignores: u32,
    placed: &PlacedObstacle,
    now: f64,
) -> bool {
    let local = placed.frame_at(now).pose.to_local(member.position);
    let outside =
        (placed.bounds.low - local).sup(&(local - placed.bounds.high)).sup(&Vec3::zeros());
    let Some(prop) = &placed.prop else { return false };
    let distance = member.radius + member.speculative_distance;
    placed.obstacle.enabled
        && ignores >> placed.obstacle.group & 1 == 0
        && outside.norm() <= distance + prop.speculative_distance()
        // A fast prop's speculative distance may go past what its joint lets it reach.
        && placed.reach_within(prop, 0.0).widened(distance).holds(&member.position)
}

impl Simulation {
    /// Plays the solver's step for a `task` that is due `now`, and for all others that are.
    #[inline(never)]
    pub(super) fn solve_islands(
        &mut self,
        task: Task,
        environment: &mut Arc<Environment>,
        tick: Tick,
        now: f64,
    ) {
        let mut islands = core::mem::take(&mut self.islands);
        self.take_due(task, environment, now, &mut islands);
        self.add_nearby_bodies(environment, now, &mut islands);
        islands.members.sort_unstable_by_key(|member| member.slot);
        islands.props.sort_unstable();
        self.build_islands(environment, &mut islands);

        // All islands end their steps at the same times, so that they can join there.
        let steps = max(libm::ceil((tick.end - tick.start) / ISLAND_STEP - 1.0e-6), 1.0);
        let length = (tick.end - tick.start) / steps;
        let next = libm::floor((now - tick.start) / length + 1.0e-6) + 1.0;
        let end = if next < steps { tick.start + next * length } else { tick.end };

        let Islands {
            members,
            props,
            pairs,
            roots,
            order,
            own_members,
            own_props,
            own_places,
            solver,
            ..
        } = &mut islands;
        let mut later_pairs = &pairs[..];
        for nodes in order.chunk_by(|&a, &b| roots[a as usize] == roots[b as usize]) {
            own_members.clear();
            own_props.clear();
            for &node in nodes {
                match members.get(node as usize) {
                    Some(&member) => {
                        own_places[node as usize] = own_members.len() as u32;
                        own_members.push(member);
                    }
                    None => own_props.push(props[node as usize - members.len()]),
                }
            }
            let own_pairs;
            (own_pairs, later_pairs) = later_pairs
                .split_at(later_pairs.partition_point(|pair| roots[pair[0] as usize] == nodes[0]));
            if !own_props.is_empty()
                || own_members.iter().any(|it| self.ball(it.slot).next_step == NextStep::Solver)
            {
                let (balls, events) = (&mut self.balls, &mut self.events);
                let mut island = Island {
                    environment,
                    balls,
                    events,
                    work: solver,
                    members: own_members,
                    props: own_props,
                    tick,
                    now,
                };
                island
                    .play(own_pairs.iter().map(|pair| pair.map(|it| own_places[it as usize])), end);
            } else {
                own_members
                    .iter()
                    .for_each(|it| self.balls[it.slot].state.next_step = NextStep::Contacts);
            }
            own_members.iter().for_each(|it| self.reschedule(it.slot, environment, now));
            own_props.iter().for_each(|&slot| self.reschedule_prop(slot, environment, now));
        }
        self.islands = islands;
    }

    fn reschedule_prop(&mut self, slot: u32, environment: &mut Arc<Environment>, now: f64) {
        let placed = &environment.obstacles[slot];
        match placed.prop {
            Some(prop) if prop.asleep => {
                // Arcs have been planned without it.
                let bounds = placed.swept_bounds(prop.time, prop.time);
                self.interrupt_in(bounds, environment, now, |ball| {
                    !ball.is_asleep() && ball.arc.start <= now
                });
            }
            Some(prop) => self.enter(prop.time, Task::SolveProp(slot)),
            None => {}
        }
    }

    /// Takes `task` and the solver's other tasks for `now` off the agenda.
    fn take_due(&mut self, task: Task, environment: &Environment, now: f64, islands: &mut Islands) {
        islands.members.clear();
        islands.props.clear();
        let mut next = Some(task);
        while let Some(task) = next {
            match task {
                Task::SolveBall(ball) if self.is_current(task) => {
                    islands.members.push(member_for(ball.0, self.ball(ball.0), now))
                }
                Task::SolveProp(slot) if islands.props.last() != Some(&slot) => {
                    let prop =
                        environment.obstacles.at(slot).and_then(|placed| placed.prop.as_ref());
                    islands
                        .props
                        .extend(prop.filter(|it| !it.asleep && it.time == now).map(|_| slot));
                }
                _ => {}
            }
            next = (self.next_time() == now)
                .then(|| self.agenda.pop().map(|Reverse((_, task))| task))
                .flatten();
        }
    }

    /// Adds every ball and prop that those which are due could touch in the step, and so on.
    fn add_nearby_bodies(&mut self, environment: &Environment, now: f64, islands: &mut Islands) {
        let Islands { members, props, near_props, .. } = islands;
        let (mut found, mut members_done, mut props_done) =
            (core::mem::take(&mut self.slots), 0, 0);
        let due_props = props.len();
        near_props.clear();
        while members_done < members.len() || props_done < props.len() {
            if let Some(&member) = members.get(members_done) {
                members_done += 1;
                let (ball, around) = (
                    self.ball(member.slot),
                    Bounds::at(member.position)
                        .widened(member.radius + member.speculative_distance),
                );
                for slot in environment.index.props_in(around) {
                    let placed = &environment.obstacles[slot];
                    // A prop that another island has already played past `now` counts as driven.
                    if placed.prop.as_ref().is_some_and(|it| it.time <= now)
                        && is_near_prop(&member, ball.properties.ignores, placed, now)
                    {
                        near_props.push((member.slot, slot));
                        if props[..due_props].binary_search(&slot).is_err()
                            && !props[due_props..].contains(&slot)
                        {
                            props.push(slot);
                        }
                    }
                }
                found.clear();
                if ball.is_solid(&environment.settings) {
                    let is_near = |&other: &u32| {
                        ball.can_collide_with(self.ball(other))
                            && are_near(&member, &member_for(other, self.ball(other), now))
                    };
                    found.extend(
                        self.broad_phase.solid_in(around, ball.properties.ignores).filter(is_near),
                    );
                }
            } else {
                let placed = &environment.obstacles[props[props_done]];
                props_done += 1;
                found.clear();
                let travel = placed.prop.as_ref().map_or(0.0, PropBody::speculative_distance);
                found.extend(self.balls_in(placed.swept_bounds(now, now).widened(travel)));
                found.retain(|&slot| {
                    is_near_prop(
                        &member_for(slot, self.ball(slot), now),
                        self.ball(slot).properties.ignores,
                        placed,
                        now,
                    )
                });
            }
            for &slot in &found {
                let ball = &mut self.balls[slot].state;
                // These are not where physics would have them, or are already further on in time.
                if ball.pipe.is_none()
                    && ball.cup_anchor.is_none()
                    && ball.arc.start <= now
                    && !ball.is_in_solver()
                {
                    let needs_solver = ball.is_asleep() && ball.presses_on_body;
                    if ball.is_asleep() {
                        // Else a neighbour that wakes it in every step could keep their island awake.
                        ball.sleep = SleepTimer::run_out_at(ball.position);
                    }
                    ball.end_arc_at(now);
                    ball.next_step =
                        if needs_solver { NextStep::Solver } else { NextStep::SolverIfNear };
                    self.broad_phase.remove(slot);
                    members.push(member_for(slot, ball, now));
                }
            }
        }
        self.slots = found;
    }

    /// Finds the pairs, and sorts them and the nodes by island.
    fn build_islands(&self, environment: &Environment, islands: &mut Islands) {
        let Islands {
            members,
            props,
            near_props,
            sorted,
            found_pairs,
            starts,
            pairs,
            roots,
            order,
            own_places,
            ..
        } = islands;
        let nodes = 0..(members.len() + props.len()) as u32;
        roots.clear();
        roots.extend(nodes.clone());
        own_places.resize(members.len(), 0);
        sorted.clear();
        for (member, place) in members.iter().zip(0..) {
            let ball = self.ball(member.slot);
            if ball.is_solid(&environment.settings) {
                sorted.push(SweepEntry::new(
                    place,
                    member.position,
                    member.radius + member.speculative_distance,
                    &ball.properties,
                ));
            }
        }
        found_pairs.clear();
        find_pairs(sorted, found_pairs);
        found_pairs.iter().for_each(|&[first, second]| join(roots, first, second));
        for &(ball, prop) in near_props.iter() {
            if let (Ok(member), Ok(prop)) =
                (members.binary_search_by_key(&ball, |it| it.slot), props.binary_search(&prop))
            {
                join(roots, member as u32, (members.len() + prop) as u32);
            }
        }
        for node in 0..roots.len() {
            roots[node] = roots[roots[node] as usize];
        }
        order.clear();
        order.extend(nodes);
        order.sort_unstable_by_key(|&node| (roots[node as usize], node));
        // Until the islands are played, this holds each member's place in that order.
        order
            .iter()
            .zip(0..)
            .filter(|&(&node, _)| (node as usize) < members.len())
            .for_each(|(&node, place)| own_places[node as usize] = place);
        sort_pairs(found_pairs, own_places, roots.len(), starts, pairs);
    }
}

/// Copies the `found` pairs into `sorted` by a counting sort on the sum of their members' `places`, which
/// are below `place_count`. Each ball then has its pairs in the order of its partners, and yet pairs in
/// a row seldom share a ball, so the processor can solve several at once. `starts` is memory to work in.
fn sort_pairs(
    found: &[[u32; 2]],
    places: &[u32],
    place_count: usize,
    starts: &mut Vec<usize>,
    sorted: &mut Vec<[u32; 2]>,
) {
    let sum = |&[a, b]: &[u32; 2]| (places[a as usize] + places[b as usize]) as usize;
    starts.clear();
    starts.resize(2 * place_count + 1, 0);
    found.iter().for_each(|pair| starts[sum(pair) + 1] += 1);
    (1..starts.len()).for_each(|it| starts[it] += starts[it - 1]);
    sorted.resize(found.len(), [0; 2]);
    for pair in found {
        let start = &mut starts[sum(pair)];
        sorted[*start] = *pair;
        *start += 1;
    }
}

/// Puts two nodes into one island, whose root is its first node.
fn join(roots: &mut [u32], a: u32, b: u32) {
    let [a, b] = [a, b].map(|mut node| {
        while roots[node as usize] != node {
            roots[node as usize] = roots[roots[node as usize] as usize];
            node = roots[node as usize];
        }
        node
    });
    roots[a.max(b) as usize] = a.min(b);
}
