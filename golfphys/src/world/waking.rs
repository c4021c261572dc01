//! Which arcs an edit ends, and which sleeping balls and props a change wakes.

use alloc::sync::Arc;
use core::cmp::Reverse;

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

/// The driven obstacles that may come near a sleeping ball. It is a cache.
#[derive(Clone, Debug, Default)]
pub(super) struct WakeCandidates {
    slots: Vec<u32>,
    /// The time at which the list lapses.
    until: f64,
    /// That of the environment's fixtures.
    revision: u64,
}

impl WakeCandidates {
    /// Call when a ball falls asleep.
    #[inline(always)]
    pub fn invalidate(&mut self) {
        self.until = 0.0;
    }
}

impl Simulation {
    /// Ends a ball's arc at `now` and wakes it, with all that leans on it. Call `reschedule` after
    /// any further change to it.
    pub fn interrupt(&mut self, slot: u32, environment: &mut Arc<Environment>, now: f64) {
        self.wake_what_leans_on(slot, environment, now);
        let ball = &mut self.balls[slot].state;
        let needs_solver = ball.is_asleep() && ball.leans;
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
        let mut found = core::mem::take(&mut self.found);
        self.find_balls(bounds, &mut found);
        for &slot in &found {
            let ball = self.ball(slot);
            let way = if ball.is_asleep() {
                Bounds::at(ball.position)
            } else {
                ball.arc.path_between(now, ball.arc.end).bounds()
            };
            let is_near = ball.arc.end > now && way.widened(ball.padded_radius()).overlaps(&bounds);
            if is_near && !(ball.is_asleep() && ball.holed_at.is_some()) && test(ball) {
                self.interrupt(slot, environment, now);
            }
        }
        self.found = found;
    }

    /// Has the balls on arcs near `bounds` look for their next zone again.
    pub fn find_zone_crossings_in(&mut self, bounds: Bounds, environment: &Environment, now: f64) {
        let mut found = core::mem::take(&mut self.found);
        self.find_balls(bounds, &mut found);
        for &slot in &found {
            let mut step = self.balls[slot].step(
                environment,
                Tick { start: now, end: now },
                &mut self.contacts,
                &mut self.events,
            );
            if !step.ball.is_asleep() && step.ball.arc.end > now {
                step.find_zone_crossing(now);
                self.reschedule(slot, environment, now);
            }
        }
        self.found = found;
    }

    /// Wakes the balls that sleep in the cups of an obstacle, which is in `bounds`.
    pub fn wake_balls_in_cups(
        &mut self,
        obstacle: ObstacleId,
        bounds: Bounds,
        environment: &mut Arc<Environment>,
        now: f64,
    ) {
        let mut found = core::mem::take(&mut self.found);
        self.find_balls(bounds, &mut found);
        for &slot in &found {
            if self.ball(slot).is_asleep()
                && self.ball(slot).seat.is_some_and(|it| it.obstacle == obstacle)
            {
                self.interrupt(slot, environment, now);
            }
        }
        self.found = found;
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

    /// Interrupts the balls that are on arcs. Only the agenda lists those.
    pub fn interrupt_awake(&mut self, environment: &mut Arc<Environment>, now: f64) {
        let mut found = core::mem::take(&mut self.found);
        found.clear();
        found.extend(self.agenda.iter().filter_map(|&Reverse((_, task))| match task {
            Task::Arc(ball) if self.is_current(ball) => Some(ball.0),
            _ => None,
        }));
        for &slot in &found {
            self.interrupt(slot, environment, now);
        }
        self.found = found;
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
    pub(super) fn wake_what_leans_on(
        &mut self,
        slot: u32,
        environment: &mut Arc<Environment>,
        now: f64,
    ) {
        let ball = self.ball(slot);
        if !(ball.is_asleep() && ball.leans) {
            return;
        }
        let member = Member {
            slot,
            position: ball.position,
            radius: ball.properties.radius,
            reach: ball.step_reach(0.0),
        };
        let (around, ignores) = (
            Bounds::at(member.position).widened(member.radius + member.reach),
            ball.properties.ignores,
        );
        let leans = |&other: &u32| {
            let other = self.ball(other);
            let is_near = (other.position - member.position).norm()
                <= member.radius + member.reach + other.properties.radius;
            other.id != ball.id
                && other.is_asleep()
                && other.leans
                && other.arc.start <= now
                && is_near
        };
        let balls = smallvec::SmallVec::<[u32; 16]>::from_iter(
            self.broad_phase.solid_in(around, ignores).filter(leans),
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

    /// Wakes the balls that a driven obstacle or zone will act on in this tick.
    #[inline(never)]
    pub(super) fn wake_balls_near_moving_fixtures(
        &mut self,
        shared: &mut Arc<Environment>,
        Tick { start, end }: Tick,
    ) {
        let mut near = core::mem::take(&mut self.wake_candidates);
        if near.revision != shared.fixtures_revision || end > near.until {
            (near.revision, near.until) = (shared.fixtures_revision, end + WATCH_TIME);
            let mut found = core::mem::take(&mut self.found);
            near.slots.clear();
            near.slots.extend(shared.index.driven_obstacles.iter().copied().filter(|&slot| {
                let reach = shared.obstacles[slot].reach(start, near.until);
                self.find_balls(reach, &mut found);
                found.iter().map(|&it| self.ball(it)).any(|it| {
                    it.is_asleep() && reach.widened(it.padded_radius()).holds(&it.position)
                })
            }));
            self.found = found;
        }
        let mut woken = smallvec::SmallVec::<[u32; 8]>::new();
        let mut find = |reach: Bounds, is_disturbed: &dyn Fn(&BallState, &View) -> bool| {
            let mut found = core::mem::take(&mut self.found);
            self.find_balls(reach, &mut found);
            woken.extend(found.iter().copied().filter(|&slot| {
                let ball = self.ball(slot);
                let is_near = ball.is_asleep()
                    && ball.holed_at.is_none()
                    && reach.widened(ball.padded_radius()).holds(&ball.position);
                is_near && is_disturbed(ball, &View::of(shared, &ball.properties))
            }));
            self.found = found;
        };
        for (slot, placed) in near.slots.iter().map(|&slot| (slot, &shared.obstacles[slot])) {
            if placed.moves_after(start) {
                find(placed.reach(start, end), &|ball, view| {
                    view.meets(placed.obstacle.group)
                        && comes_near(view, slot, ball.position, start, end - start)
                });
            }
        }
        for &slot in &shared.index.driven_zones {
            let (id, placed) = (shared.zones.id_at(slot), &shared.zones[slot]);
            if placed.trajectory.moves_after(start) {
                // From a tick ago, for a ball that a loop of keyframes has just jumped away from.
                find(placed.reach(max(2.0 * start - end, 0.0), end), &|ball, view| {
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
        woken.into_iter().for_each(|slot| self.interrupt(slot, shared, start));
    }

    /// Lets others strike the passing balls that are now clear of them.
    #[inline(never)]
    pub fn enable_separated_balls(&mut self, environment: &Environment, now: f64) {
        let (mut passing, mut in_solver) =
            (core::mem::take(&mut self.passing), core::mem::take(&mut self.found));
        in_solver.clear();
        in_solver.extend(self.agenda.iter().filter_map(|&Reverse((_, task))| match task {
            Task::SolveBall(ball) if self.is_current(ball) => Some(ball.0),
            _ => None,
        }));
        passing.sort_unstable();
        passing.retain(|&slot| {
            let (ball, settings) = (self.ball(slot), &environment.settings);
            let position = ball.position_at(now);
            let is_inside = |other: &BallState| {
                let reach =
                    (ball.properties.radius + other.properties.radius) * (1.0 - SHARED_TEE_OVERLAP);
                other.is_solid(settings)
                    && ball.can_collide_with(other)
                    && (position - other.position_at(now)).norm() < reach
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
        (self.passing, self.found) = (passing, in_solver);
    }
}
