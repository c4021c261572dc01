//! Which arcs an edit ends, and which sleeping balls and props a change wakes.

use alloc::sync::Arc;

use super::islands::is_near_prop;
use super::simulation::{Simulation, Task};
use crate::base::constants::SHARED_TEE_OVERLAP;
use crate::base::math::max;
use crate::base::platform::Vec;
use crate::base::slots::ObstacleId;
use crate::collision::{View, comes_near};
use crate::dynamics::solver::Member;
use crate::dynamics::{BallState, NextStep, Tick};
use crate::environment::Environment;
use crate::geometry::{Bounds, Curve};

/// The obstacles that may wake a ball are listed for this long at a time, in s.
const WATCH_TIME: f64 = 0.5;

/// After this many changes, all obstacles are checked anew. It bounds the list while no ball sleeps.
const MOST_UNCHECKED: usize = 64;

/// The driven obstacles that may come near a sleeping ball. It is a cache.
#[derive(Clone, Debug, Default)]
pub(super) struct WakeCandidates {
    /// In order.
    slots: Vec<u32>,
    /// The obstacles that have changed since it was made.
    unchecked: Vec<u32>,
    /// The time at which it lapses.
    until: f64,
}

impl WakeCandidates {
    /// Call when a ball falls asleep.
    #[inline(always)]
    pub fn invalidate(&mut self) {
        self.until = 0.0;
    }

    /// Call when an obstacle is added or changed.
    pub fn note_change(&mut self, slot: u32) {
        if self.unchecked.len() < MOST_UNCHECKED {
            self.unchecked.push(slot);
        } else {
            self.invalidate();
        }
    }
}

impl Simulation {
    /// Ends a ball's arc at `now` and wakes it, with all that presses on it. Call `reschedule` after
    /// any further change to it.
    pub fn interrupt(&mut self, slot: u32, environment: &mut Arc<Environment>, now: f64) {
        self.wake_touching_bodies(slot, environment, now);
        let ball = &mut self.balls[slot].state;
        let needs_solver = ball.is_asleep() && ball.presses_on_body;
        ball.interrupt(now);
        if needs_solver {
            ball.next_step = NextStep::Solver;
        }
        self.reschedule(slot, environment, now);
    }

    /// Interrupts the balls that pass a `test`, and whose way from `now` on comes near `bounds`. A ball
    /// that sleeps in a cup stays there.
    pub fn interrupt_in(
        &mut self,
        bounds: Bounds,
        environment: &mut Arc<Environment>,
        now: f64,
        test: impl Fn(&BallState) -> bool,
    ) {
        self.for_each_listed(
            |it, slots| slots.extend(it.balls_in(bounds)),
            |simulation, slot| {
                let ball = simulation.ball(slot);
                let way = if ball.is_asleep() {
                    Bounds::at(ball.position)
                } else {
                    ball.arc.path_between(now, ball.arc.end).bounds()
                };
                let is_near =
                    ball.arc.end > now && way.widened(ball.padded_radius()).overlaps(&bounds);
                if is_near && !(ball.is_asleep() && ball.holed_at.is_some()) && test(ball) {
                    simulation.interrupt(slot, environment, now);
                }
            },
        );
    }

    /// Has the balls on arcs near `bounds` look for their next zone again.
    pub fn find_zone_crossings_in(&mut self, bounds: Bounds, environment: &Environment, now: f64) {
        self.for_each_listed(
            |it, slots| slots.extend(it.balls_in(bounds)),
            |simulation, slot| {
                let Self { balls, contacts, events, .. } = simulation;
                let mut step =
                    balls[slot].step(environment, Tick { start: now, end: now }, contacts, events);
                if !step.ball.is_asleep() && step.ball.arc.end > now {
                    step.find_zone_crossing(now);
                    simulation.reschedule(slot, environment, now);
                }
            },
        );
    }

    /// Wakes the balls that sleep in the cups of an obstacle, which is in `bounds`.
    pub fn wake_balls_in_cups(
        &mut self,
        obstacle: ObstacleId,
        bounds: Bounds,
        environment: &mut Arc<Environment>,
        now: f64,
    ) {
        self.for_each_listed(
            |it, slots| slots.extend(it.balls_in(bounds)),
            |simulation, slot| {
                let ball = simulation.ball(slot);
                if ball.is_asleep() && ball.cup_anchor.is_some_and(|it| it.obstacle == obstacle) {
                    simulation.interrupt(slot, environment, now);
                }
            },
        );
    }

    /// Interrupts every ball but those that sleep in a cup, and wakes every prop.
    pub fn interrupt_all(&mut self, environment: &mut Arc<Environment>, now: f64) {
        for slot in self.balls.filled() {
            if self.ball(slot).is_asleep() && self.ball(slot).holed_at.is_some() {
                self.reschedule(slot, environment, now);
            } else {
                self.interrupt(slot, environment, now);
            }
        }
        for slot in environment.obstacles.filled() {
            self.wake_prop(slot, environment, now);
        }
    }

    /// Ends the arcs of the balls that are awake, after a change of the air. Only the agenda lists those.
    pub fn interrupt_awake(&mut self, environment: &Environment, now: f64) {
        self.for_each_listed(
            |it, slots| slots.extend(it.awake_balls(false)),
            |simulation, slot| {
                let ball = &mut simulation.balls[slot].state;
                // One that is in open air still is.
                let next_step = ball.next_step;
                ball.interrupt(now);
                ball.next_step = next_step;
                simulation.reschedule(slot, environment, now);
            },
        );
    }

    pub fn wake_prop(&mut self, slot: u32, environment: &mut Arc<Environment>, now: f64) {
        if let Some(mut prop) =
            environment.obstacles[slot].prop.filter(|it| it.asleep && it.time <= now)
        {
            prop.wake(now);
            Arc::make_mut(environment).set_prop(slot, prop, 0.0);
            self.enter(now, Task::SolveProp(slot));
        }
    }

    /// Hands the balls and props that sleep against this ball to the solver, whose islands then take
    /// in the rest of a heap.
    pub(super) fn wake_touching_bodies(
        &mut self,
        slot: u32,
        environment: &mut Arc<Environment>,
        now: f64,
    ) {
        let ball = self.ball(slot);
        if !(ball.is_asleep() && ball.presses_on_body) {
            return;
        }
        let member = Member {
            slot,
            position: ball.position,
            radius: ball.properties.radius,
            speculative_distance: ball.speculative_distance(0.0),
        };
        let (around, ignores) = (
            Bounds::at(member.position).widened(member.radius + member.speculative_distance),
            ball.properties.ignores,
        );
        let is_touching = |&other: &u32| {
            let other = self.ball(other);
            let is_near = (other.position - member.position).norm()
                <= member.radius + member.speculative_distance + other.properties.radius;
            other.id != ball.id
                && other.is_asleep()
                && other.presses_on_body
                && other.arc.start <= now
                && is_near
        };
        let balls = smallvec::SmallVec::<[u32; 16]>::from_iter(
            self.broad_phase.solid_in(around, ignores).filter(is_touching),
        );
        let is_near =
            |&prop: &u32| is_near_prop(&member, ignores, &environment.obstacles[prop], now);
        let props = smallvec::SmallVec::<[u32; 4]>::from_iter(
            environment.index.props_in(around).filter(is_near),
        );
        for other in balls {
            let ball = &mut self.balls[other].state;
            ball.end_arc_at(now);
            ball.next_step = NextStep::Solver;
            self.reschedule(other, environment, now);
        }
        props.into_iter().for_each(|prop| self.wake_prop(prop, environment, now));
    }

    pub(super) fn sleepers_in(&self, bounds: Bounds) -> impl Iterator<Item = u32> {
        self.balls_in(bounds).filter(move |&slot| {
            let ball = self.ball(slot);
            ball.is_asleep() && bounds.widened(ball.padded_radius()).holds(&ball.position)
        })
    }

    /// Wakes the balls that a driven obstacle or zone will act on in this tick.
    #[inline(never)]
    pub(super) fn wake_balls_near_moving_fixtures(
        &mut self,
        shared: &mut Arc<Environment>,
        Tick { start, end }: Tick,
    ) {
        let mut near = core::mem::take(&mut self.wake_candidates);
        if end > near.until {
            near.until = end + WATCH_TIME;
            near.unchecked.clear();
            near.unchecked.extend(&shared.index.driven_obstacles);
            near.slots.clear();
        }
        for slot in near.unchecked.drain(..).filter(|it| shared.index.driven_obstacles.contains(it))
        {
            let bounds = shared.obstacles[slot].swept_bounds(start, near.until);
            if let (Err(place), Some(_)) =
                (near.slots.binary_search(&slot), self.sleepers_in(bounds).next())
            {
                near.slots.insert(place, slot);
            }
        }
        near.slots.retain(|slot| shared.index.driven_obstacles.contains(slot));

        let mut woken = smallvec::SmallVec::<[u32; 8]>::new();
        let mut find = |bounds: Bounds, is_disturbed: &dyn Fn(&BallState, &View) -> bool| {
            woken.extend(self.sleepers_in(bounds).filter(|&slot| {
                let ball = self.ball(slot);
                ball.holed_at.is_none() && is_disturbed(ball, &View::of(shared, &ball.properties))
            }));
        };
        for (slot, placed) in near.slots.iter().map(|&slot| (slot, &shared.obstacles[slot])) {
            if placed.moves_after(start) {
                find(placed.swept_bounds(start, end), &|ball, view| {
                    view.meets(placed.obstacle.group)
                        && comes_near(view, slot, ball.position, start, end - start)
                });
            }
        }
        for &slot in &shared.index.driven_zones {
            let (id, placed) = (shared.zones.id_at(slot), &shared.zones[slot]);
            if placed.trajectory.moves_after(start) {
                // From a tick ago, for a ball that a loop of keyframes has just jumped away from.
                find(placed.swept_bounds(max(2.0 * start - end, 0.0), end), &|ball, view| {
                    let (is_inside, here) =
                        (ball.zones.contains(&id), Curve::still(ball.position, end - start));
                    let crosses =
                        || placed.crossing(start, &here, view.radius, is_inside).is_some();
                    view.meets(placed.zone.group)
                        && ((is_inside && placed.accelerates()) || crosses())
                });
            }
        }
        self.wake_candidates = near;
        woken.sort_unstable();
        woken.into_iter().for_each(|slot| self.interrupt(slot, shared, start));
    }

    /// Lets others strike the passing balls that are now clear of them.
    #[inline(never)]
    pub fn enable_separated_balls(&mut self, environment: &Environment, now: f64) {
        let (mut passing, mut in_solver) =
            (core::mem::take(&mut self.passing), core::mem::take(&mut self.slots));
        in_solver.clear();
        in_solver.extend(self.awake_balls(true));
        passing.sort_unstable();
        passing.retain(|&slot| {
            let (ball, settings) = (self.ball(slot), &environment.settings);
            let position = ball.position_at(now);
            let is_inside = |other: &BallState| {
                let least =
                    (ball.properties.radius + other.properties.radius) * (1.0 - SHARED_TEE_OVERLAP);
                other.is_solid(settings)
                    && ball.can_collide_with(other)
                    && (position - other.position_at(now)).norm() < least
            };
            let around = Bounds::at(position).widened(ball.padded_radius());
            let near = || self.broad_phase.solid_in(around, ball.properties.ignores);
            let passes = ball.solid_since.is_none()
                && ball.collides(settings)
                && near().chain(in_solver.iter().copied()).any(|it| is_inside(self.ball(it)));
            if !passes {
                self.unlist_passing(slot);
                self.balls[slot].state.solid_since.get_or_insert(now);
                self.reschedule(slot, environment, now);
            }
            passes
        });
        (self.passing, self.slots) = (passing, in_solver);
    }
}
