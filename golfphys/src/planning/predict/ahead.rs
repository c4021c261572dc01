//! Plays one stroke on a copy of the ball, by the same steps as in play, and shows it to a watcher.

use crate::base::error::Result;
use crate::base::math::{max, min};
use crate::base::slots::BallId;
use crate::dynamics::{BallArc, BallState};
use crate::environment::event::{Event, EventKind};
use crate::geometry::Bounds;
use crate::physics::launch::Stroke;
use crate::world::{Clock, Queue, World};

/// A ball hops on faces up to 60° steep, whose normals rise by this much. Steeper ones are walls.
pub(crate) const GROUND_NORMAL_Y: f64 = 0.5;

/// Takes what it needs from a stroke, and says when it has seen enough.
pub(crate) trait Watcher {
    type Output;

    /// The stroke ends with the tick in which this many seconds have passed, if not before.
    fn max_seconds(&self) -> f64;

    /// Says whether to go on.
    fn watch(&mut self, ticks: &PlayedTicks) -> bool;

    fn finish(self, ball: &BallState, time: f64) -> Self::Output;
}

/// One tick, or several in which the ball stayed on one arc and raised no event.
pub(crate) struct PlayedTicks<'a> {
    pub ball: &'a BallState,
    /// The ball's own.
    pub events: &'a [Event],
    /// The world's times.
    pub from: f64,
    pub to: f64,
    /// The number of ticks that had been played at `from`.
    first: u64,
    clock: &'a Clock,
    tick_hz: f64,
}

impl PlayedTicks<'_> {
    /// Each arc, with the times between which the ball was on it.
    #[inline(always)]
    pub fn arcs(&self) -> impl Iterator<Item = (&BallArc, f64, f64)> {
        self.ball
            .arcs_between(self.from, self.to)
            .map(|arc| (arc, max(arc.start, self.from), min(arc.end, self.to)))
    }

    /// The same, split at the end of each tick.
    #[inline(always)]
    pub fn arcs_by_tick(&self) -> impl Iterator<Item = (&BallArc, f64, f64)> {
        self.arcs().flat_map(move |(arc, mut from, to)| {
            (self.first + 1..self.clock.ticks + 1).map(move |ticks| {
                let end = min(self.clock.time_after(ticks, self.tick_hz), to);
                (arc, core::mem::replace(&mut from, end), end)
            })
        })
    }
}

/// Whether a ball struck a wall, a ceiling or another ball. A landing on the ground is no such
/// bounce, and neither is a rattle in a cut cup.
pub(crate) fn is_wall_bounce(event: &Event) -> bool {
    let on_mesh_or_obstacle =
        event.touched.is_some_and(|it| it.triangle.is_some() || it.obstacle.is_some());
    match event.kind {
        EventKind::Impact => on_mesh_or_obstacle && event.normal.y < GROUND_NORMAL_Y,
        kind => kind == EventKind::BallImpact,
    }
}

/// What comes of playing a stroke on a copy that leaves out some balls or props.
enum Attempt<T> {
    Played(T),
    MissedBall,
    /// With the region whose props the next attempt should play.
    MissedProps(Bounds),
}

impl World {
    /// `watcher` is given the ball as it leaves the club. It is called again if the stroke has to
    /// start anew because another ball or a prop takes part.
    pub(crate) fn play_ahead<W: Watcher>(
        &self,
        ball: BallId,
        stroke: Stroke,
        watcher: impl Fn(&BallState) -> W,
    ) -> Result<W::Output> {
        let (slot, simulation, environment) =
            (self.slot_of(ball)?, &self.simulation, &self.environment);
        let properties = simulation.ball(slot).properties;
        let has_others = simulation.balls.len() > 1;
        let may_meet = has_others && environment.settings.ball_collisions && !properties.ghost;
        let others_may_move = !simulation.is_quiet_but_for(slot) || environment.index.has_motions();
        let mut is_alone =
            !(may_meet && others_may_move) && (!has_others || environment.index.props.is_empty());
        let mut region = Bounds::EMPTY;
        loop {
            let (copy, own_slot) = if is_alone {
                (self.with_simulation(simulation.of_one(slot, environment, self.time())?), 0)
            } else {
                (self.with_queue(Queue::default()), slot)
            };
            let misses_ball = |copy: &BallState, from| {
                is_alone && may_meet && simulation.comes_near_another(slot, copy, from)
            };
            match copy.play_stroke(own_slot, &stroke, region, &watcher, misses_ball)? {
                Attempt::Played(output) => return Ok(output),
                Attempt::MissedBall => is_alone = false,
                Attempt::MissedProps(further) => region = region.union(further),
            }
        }
    }

    /// Plays the props that can reach the `region`. It gives up as soon as it has missed another, or
    /// `misses_ball` on the ball's arcs after some time.
    fn play_stroke<W: Watcher>(
        mut self,
        slot: u32,
        stroke: &Stroke,
        region: Bounds,
        watcher: impl Fn(&BallState) -> W,
        misses_ball: impl Fn(&BallState, f64) -> bool,
    ) -> Result<Attempt<W::Output>> {
        self.strike_slot(slot, stroke)?;
        let (mut watcher, id) =
            (watcher(self.simulation.ball(slot)), self.simulation.ball(slot).id);
        let tick_hz = self.environment.settings.tick_hz;
        let last = self.clock.ticks + libm::ceil(watcher.max_seconds() * tick_hz - 1.0e-9) as u64;
        let duration = watcher.max_seconds() + 1.0 / tick_hz;
        self.simulation.defer_props(&self.environment, region, self.clock.time, duration);
        while self.clock.ticks < last {
            let (first, from) = (self.clock.ticks, self.clock.time);
            self.skip_idle_ticks(last);
            if self.clock.ticks == first {
                let tick = self.clock.tick(tick_hz);
                self.simulation.play(&mut self.environment, tick);
                self.simulation.events.retain(|event| event.ball == id);
                if misses_ball(self.simulation.ball(slot), from) {
                    return Ok(Attempt::MissedBall);
                }
                if let Some(region) = self.simulation.region_of_missed_props(&self.environment) {
                    return Ok(Attempt::MissedProps(region));
                }
            }
            let (ball, events, clock) =
                (self.simulation.ball(slot), &self.simulation.events[..], &self.clock);
            if !watcher.watch(&PlayedTicks {
                ball,
                events,
                from,
                to: clock.time,
                first,
                clock,
                tick_hz,
            }) {
                break;
            }
            self.simulation.events.clear();
        }
        Ok(Attempt::Played(watcher.finish(self.simulation.ball(slot), self.time())))
    }
}
