//! A world's balls, and the agenda of what happens to them next.
//!
//! The agenda holds the end of each arc, each meeting of two arcs and each step of the solver, by
//! time. A tick plays the tasks that fall in it, so a tick with none costs one comparison. The agenda
//! is a cache: each task follows from the state of its balls.

use alloc::collections::BinaryHeap;
use alloc::sync::Arc;
use core::cmp::Reverse;

use smallvec::SmallVec;

use super::broad_phase::{BroadPhase, proxy_bounds};
use super::deferred_props::DeferredProps;
use super::islands::Islands;
use super::waking::WakeCandidates;
use crate::base::error::Result;
use crate::base::platform::Vec;
use crate::base::slots::{BallId, Id, Slots};
use crate::collision::Contacts;
use crate::dynamics::{BallState, NextStep, SimulatedBall, Tick, meet, time_of_meeting};
use crate::environment::Environment;
use crate::environment::event::Event;
use crate::geometry::Bounds;
use crate::limits::MAX_BALLS;

/// A ball's slot, and its version when a task was entered. Any later change makes the task stale.
pub(super) type Versioned = (u32, u64);

/// Tasks at the same time are played in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Task {
    /// The ball's arc ends, or it crosses a zone.
    Arc(Versioned),
    Meeting([Versioned; 2]),
    SolveBall(Versioned),
    SolveProp(u32),
}

/// What the simulation notes of the ball in a slot.
#[derive(Clone, Copy, Debug, Default)]
struct Record {
    version: u64,
    is_counted_awake: bool,
    is_listed_passing: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Simulation {
    pub balls: Slots<BallId, SimulatedBall>,
    records: Vec<Record>,
    /// By the bits of their times, which have the order of the times since none is negative.
    pub(super) agenda: BinaryHeap<Reverse<(u64, Task)>>,
    /// It is kept only while there are several balls.
    pub(super) broad_phase: BroadPhase,
    /// How many balls are awake.
    pub awake: usize,
    /// The balls that have been put somewhere, and pass through others until they are clear.
    pub(super) passing: Vec<u32>,
    /// This tick's, in the order of each ball.
    pub events: Vec<Event>,
    pub(super) wake_candidates: WakeCandidates,
    /// Only the copy that plays a prediction has any.
    pub(super) deferred_props: DeferredProps,
    // Memory to work in.
    pub(super) islands: Islands,
    pub(super) contacts: Contacts,
    pub(super) slots: Vec<u32>,
}

impl Simulation {
    /// The simulation of balls and props that were saved at `now`.
    pub fn restored(
        balls: Slots<BallId, SimulatedBall>,
        environment: &Environment,
        now: f64,
    ) -> Self {
        let mut simulation =
            Self { records: vec![Record::default(); balls.slots.len()], balls, ..Self::default() };
        for slot in simulation.balls.filled() {
            simulation.reschedule(slot, environment, now);
        }
        for (id, _) in environment.obstacles.iter().filter(|(_, placed)| placed.is_awake_prop()) {
            simulation.enter(now, Task::SolveProp(id.index()));
        }
        simulation
    }

    /// The simulation of one of these balls, in slot 0, as if there were no others.
    pub fn of_one(&self, slot: u32, environment: &Environment, now: f64) -> Result<Self> {
        let mut simulation = Self { records: vec![Record::default()], ..Self::default() };
        simulation.balls.insert(1, |_| self.balls[slot].clone())?;
        // A ball that is alone is clear of others.
        simulation.balls[0].state.solid_since.get_or_insert(now);
        for &prop in
            environment.index.props.iter().filter(|&&it| environment.obstacles[it].is_awake_prop())
        {
            simulation.enter(now, Task::SolveProp(prop));
        }
        Ok(simulation)
    }

    pub fn add(
        &mut self,
        environment: &Environment,
        now: f64,
        ball: impl FnOnce(BallId) -> BallState,
    ) -> Result<BallId> {
        let id = self.balls.insert(MAX_BALLS, |id| SimulatedBall::new(ball(id), environment))?;
        self.records.resize(self.balls.slots.len(), Record::default());
        if self.balls.len() == 2 {
            self.balls
                .filled()
                .into_iter()
                .for_each(|slot| self.reschedule(slot, environment, now));
        } else {
            self.reschedule(id.index(), environment, now);
        }
        Ok(id)
    }

    pub fn remove(&mut self, id: BallId) -> Result<()> {
        self.balls.remove(id)?;
        let record = &mut self.records[id.index() as usize];
        self.awake -= usize::from(record.is_counted_awake);
        if record.is_listed_passing {
            self.passing.retain(|&slot| slot != id.index());
        }
        *record = Record { version: record.version + 1, ..Record::default() };
        self.broad_phase.remove(id.index());
        if self.balls.len() == 1 {
            self.broad_phase = BroadPhase::default();
        }
        Ok(())
    }

    #[inline(always)]
    pub fn ball(&self, slot: u32) -> &BallState {
        &self.balls[slot].state
    }

    #[inline(always)]
    pub(super) fn enter(&mut self, time: f64, task: Task) {
        if self.agenda.len() == self.agenda.capacity() {
            self.drop_stale_tasks();
        }
        // Adding zero gives −0 the bits of 0.
        self.agenda.push(Reverse(((time + 0.0).to_bits(), task)));
    }

    /// Keeps the agenda in proportion to the balls, however often a game changes them between ticks.
    #[inline(never)]
    fn drop_stale_tasks(&mut self) {
        let mut agenda = core::mem::take(&mut self.agenda);
        agenda.retain(|&Reverse((_, task))| self.is_current(task));
        agenda.reserve(agenda.len() + 4 * self.balls.len() + 1);
        self.agenda = agenda;
    }

    #[inline(always)]
    pub(super) fn is_current(&self, task: Task) -> bool {
        let holds = |(slot, version): Versioned| self.records[slot as usize].version == version;
        match task {
            Task::Arc(ball) | Task::SolveBall(ball) => holds(ball),
            Task::Meeting([first, second]) => holds(first) && holds(second),
            Task::SolveProp(_) => true,
        }
    }

    fn versioned(&self, slot: u32) -> Versioned {
        (slot, self.records[slot as usize].version)
    }

    /// The time of the first task, which may be stale.
    #[inline(always)]
    pub fn next_time(&self) -> f64 {
        self.agenda.peek().map_or(f64::INFINITY, |Reverse((time, _))| f64::from_bits(*time))
    }

    /// A tick that ends by this time has nothing to do.
    #[inline(always)]
    pub fn idle_until(&self, environment: &Environment) -> f64 {
        let may_admit = !self.passing.is_empty() && self.awake > 0;
        let may_wake = environment.index.has_motions() && self.awake < self.balls.len();
        if may_admit || may_wake { 0.0 } else { self.next_time() }
    }

    /// Call after any change of a ball at `now`. It drops the ball's tasks and enters the new ones.
    pub fn reschedule(&mut self, slot: u32, environment: &Environment, now: f64) {
        let (ball, record) = (&self.balls[slot].state, &mut self.records[slot as usize]);
        record.version += 1;
        self.awake =
            self.awake + usize::from(!ball.is_asleep()) - usize::from(record.is_counted_awake);
        record.is_counted_awake = !ball.is_asleep();
        if ball.solid_since.is_none() && !core::mem::replace(&mut record.is_listed_passing, true) {
            self.passing.push(slot);
        }
        self.deferred_props.note_arcs(ball, now);
        let own = self.versioned(slot);
        match ball.next_step {
            NextStep::Solver | NextStep::SolverIfNear => {
                self.enter(ball.arc.end, Task::SolveBall(own));
                return self.broad_phase.remove(slot);
            }
            NextStep::Asleep => self.wake_candidates.invalidate(),
            NextStep::Flight | NextStep::Contacts => self
                .enter(ball.zone_crossing.map_or(ball.arc.end, |(time, _)| time), Task::Arc(own)),
        }
        if self.balls.len() > 1 {
            self.find_meetings(slot, environment, now);
        }
    }

    #[inline(never)]
    fn find_meetings(&mut self, slot: u32, environment: &Environment, now: f64) {
        let (ball, settings) = (&self.balls[slot].state, &environment.settings);
        if ball.arc.end <= now {
            // It finds its meetings with its next arc.
            let here = Bounds::at(ball.position).widened(
                ball.padded_radius() + ball.speculative_distance(ball.twist.velocity.norm()),
            );
            return self.broad_phase.update(slot, ball, here, settings);
        }
        let bounds = proxy_bounds(ball, &ball.arc);
        self.broad_phase.update(slot, ball, bounds, settings);
        if !ball.is_solid(settings) {
            return;
        }
        let near = self.broad_phase.solid_in(bounds, ball.properties.ignores);
        let meeting = |other: u32| {
            let pair = [slot.min(other), slot.max(other)];
            let [a, b] = pair.map(|slot| self.ball(slot));
            let time =
                (other != slot && a.can_collide_with(b)).then(|| time_of_meeting(a, b))??;
            (time >= now).then(|| (time, Task::Meeting(pair.map(|slot| self.versioned(slot)))))
        };
        for (time, task) in SmallVec::<[_; 4]>::from_iter(near.filter_map(meeting)) {
            self.enter(time, task);
        }
    }

    /// Plays a tick. Its events are added to `events`.
    #[inline(never)]
    pub fn play(&mut self, environment: &mut Arc<Environment>, tick: Tick) {
        if environment.index.has_motions() && self.awake < self.balls.len() {
            self.wake_balls_near_moving_fixtures(environment, tick);
        }
        if !self.passing.is_empty() && self.awake > 0 {
            self.enable_separated_balls(environment, tick.start);
        }
        while self.next_time() < tick.end {
            let Some(Reverse((time, task))) = self.agenda.pop() else { break };
            let now = f64::from_bits(time);
            match task {
                _ if !self.is_current(task) => {}
                Task::Arc((slot, _)) => self.continue_ball(slot, environment, tick, now),
                Task::Meeting(pair) => self.meet(pair.map(|(slot, _)| slot), environment, now),
                Task::SolveBall(_) | Task::SolveProp(_) => {
                    self.solve_islands(task, environment, tick, now)
                }
            }
        }
    }

    #[inline(always)]
    fn continue_ball(&mut self, slot: u32, environment: &Environment, tick: Tick, now: f64) {
        let mut step =
            self.balls[slot].step(environment, tick, &mut self.contacts, &mut self.events);
        if step.ball.zone_crossing.is_none() {
            step.start_next_arc();
            return self.reschedule(slot, environment, now);
        }
        let end = step.ball.arc.end;
        step.cross_zone();
        if step.ball.arc.end == end && step.ball.pipe.is_none() {
            // The arc goes on, and so its meetings still hold.
            let time = step.ball.zone_crossing.map_or(end, |(time, _)| time);
            self.enter(time, Task::Arc(self.versioned(slot)));
        } else {
            self.reschedule(slot, environment, now);
        }
    }

    fn meet(&mut self, pair: [u32; 2], environment: &mut Arc<Environment>, now: f64) {
        pair.into_iter().for_each(|slot| self.wake_touching_bodies(slot, environment, now));
        let [a, b] = self.balls.pair_mut(pair);
        meet([&mut a.state, &mut b.state], now, environment.settings.model, &mut self.events);
        pair.into_iter().for_each(|slot| self.reschedule(slot, environment, now));
    }

    /// Takes a ball off the list of those that pass through others.
    pub(super) fn unlist_passing(&mut self, slot: u32) {
        self.records[slot as usize].is_listed_passing = false;
    }

    /// The balls that may be in `bounds`, in no stated order. It leaves out those that the solver moves.
    pub(super) fn balls_in(&self, bounds: Bounds) -> impl Iterator<Item = u32> {
        let lone = self.balls.iter().take(usize::from(self.balls.len() == 1));
        let lone = lone.filter(|(_, ball)| !ball.state.is_in_solver()).map(|(id, _)| id.index());
        lone.chain(self.broad_phase.all_in(bounds))
    }

    /// The balls that the agenda has on arcs or, if `in_solver`, in the solver, in no stated order.
    pub(super) fn awake_balls(&self, in_solver: bool) -> impl Iterator<Item = u32> {
        self.agenda.iter().filter_map(move |&Reverse((_, task))| match (task, in_solver) {
            (Task::Arc((slot, _)), false) | (Task::SolveBall((slot, _)), true) => {
                self.is_current(task).then_some(slot)
            }
            _ => None,
        })
    }

    /// Lets `act` change the simulation for each ball that `list` puts into a vector, in order.
    pub(super) fn for_each_listed(
        &mut self,
        list: impl FnOnce(&Self, &mut Vec<u32>),
        mut act: impl FnMut(&mut Self, u32),
    ) {
        let mut slots = core::mem::take(&mut self.slots);
        slots.clear();
        list(self, &mut slots);
        slots.sort_unstable();
        slots.iter().for_each(|&slot| act(self, slot));
        self.slots = slots;
    }

    /// Whether a copy of the ball in `slot` comes near another solid ball after `from`.
    pub fn comes_near_another(&self, slot: u32, copy: &BallState, from: f64) -> bool {
        let near =
            |arc| self.broad_phase.solid_in(proxy_bounds(copy, arc), copy.properties.ignores);
        copy.arcs_between(from, f64::INFINITY).flat_map(near).any(|other| other != slot)
    }

    /// Whether all other balls sleep, and will until one is struck.
    pub fn is_quiet_but_for(&self, slot: u32) -> bool {
        self.awake == usize::from(!self.ball(slot).is_asleep())
            && self.passing.iter().all(|&other| other == slot)
    }
}
