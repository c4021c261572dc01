//! Impacts between balls, each at its own time within a tick.
//!
//! Every ball first plays the tick as if alone. Where two traces meet, both balls are taken back to
//! that moment, exchange their impulse, and play the rest. Balls that press on each other, or that
//! strike too often to be followed one by one, finish the tick as an [`island`](super::island).

use alloc::collections::BinaryHeap;
use core::cmp::Reverse;

use super::ball_set::{BallSet, Entry, Overlaps};
use crate::base::math::{UP, Vec3, direction_or, max, min};
use crate::base::tolerance::{INSTANT, SLOP, TOUCHING};
use crate::collision::Contacts;
use crate::dynamics::{Body, Interval};
use crate::environment::Environment;
use crate::environment::event::{Event, EventKind};
use crate::environment::settings::WorldSettings;
use crate::geometry::{Bounds, Path, Probe, first_touch};
use crate::physics::response::{Twist, ball_impulse, balls_rebound};

/// Balls that overlap by more than this share of their two radii were put in one place.
const DEEP: f64 = 0.125;
/// A meeting is played this long after it is found, in s, so that what else befalls the balls at
/// that same moment comes first.
const MOMENT: f64 = 10.0 * INSTANT;
/// The most impacts of one ball in a tick that are followed one by one.
const IMPACT_BUDGET: f64 = 8.0;
/// The further ones for each second of its length.
const IMPACT_RATE: f64 = 500.0;
/// A ball is played in no more islands than this in a tick. Later meetings wait for the next.
const MOST_ISLANDS: u32 = 4;

/// A ball's part in this tick's impacts.
#[derive(Clone, Debug, Default)]
pub(crate) struct Turn {
    /// Whether other balls could strike it at the tick's start.
    pub is_solid: bool,
    /// Its trace is final up to here, in seconds into the tick.
    pub from: f64,
    /// How often it has been played again.
    pub replays: u32,
    /// How many of those were in an island.
    pub islands: u32,
}

/// The time's bits, and each ball's slot and count of replays. A later replay makes it stale.
type Meeting = (u64, [(u32, u32); 2]);
pub(super) type Meetings = BinaryHeap<Reverse<Meeting>>;

impl Entry {
    /// Gives a ball that has slept through this tick an empty trace.
    pub(super) fn join(&mut self, setting: &Setting) {
        if self.traced != setting.tick {
            self.begin(setting.tick);
            let is_solid = self.mover.body.is_solid(&setting.environment.settings);
            self.turn = Turn { is_solid, ..Turn::default() };
        }
    }

    /// For how many seconds of the tick other balls can strike it.
    pub(super) fn solid_until(&self, interval: &Interval) -> f64 {
        let holed = self.mover.body.holed_at.map(|time| time - interval.start);
        let ends = holed.into_iter().chain(self.mover.trace.jump);
        ends.fold(if self.turn.is_solid { interval.length } else { 0.0 }, min)
    }

    /// The path from `elapsed` to the end of its segment.
    fn path_from(&self, elapsed: f64) -> Path {
        let segment = self.mover.trace.segment_at(elapsed + INSTANT);
        match segment.filter(|segment| elapsed + INSTANT < segment.from + segment.path.duration) {
            Some(segment) => segment.path.between(elapsed - segment.from, segment.path.duration),
            None => Path::still(self.mover.body.position, f64::INFINITY),
        }
    }

    /// When the traces of two balls first meet.
    fn meets(&self, other: &Self, interval: &Interval) -> Option<f64> {
        let length = min(self.solid_until(interval), other.solid_until(interval)) - MOMENT;
        let reach = self.mover.body.properties.radius + other.mover.body.properties.radius;
        let mut elapsed = max(self.turn.from, other.turn.from);
        while elapsed < length - INSTANT {
            let (a, b) = (self.path_from(elapsed), other.path_from(elapsed));
            let between = Path {
                start: a.start - b.start,
                velocity: a.velocity - b.velocity,
                acceleration: a.acceleration - b.acceleration,
                duration: min(min(a.duration, b.duration), length - elapsed),
            };
            let distance = between.start.norm();
            let touching = distance <= reach + TOUCHING;
            if touching && between.start.dot(&between.velocity) < -SLOP * distance {
                return Some(elapsed);
            }
            let goal = |_: &Probe| if touching { min(distance, reach) - SLOP } else { reach };
            if let Some(wait) = first_touch(&between, Probe::point, goal) {
                return Some(elapsed + wait);
            }
            elapsed += between.duration;
        }
        None
    }
}

/// What one tick's impacts are played with.
pub(super) struct Setting<'a> {
    pub environment: &'a Environment,
    pub contacts: &'a mut Contacts,
    pub interval: Interval,
    pub tick: u64,
}

impl BallSet {
    /// Lets others strike the passing balls that are now clear of them.
    #[inline(never)]
    pub(super) fn admit_the_clear(&mut self, settings: &WorldSettings) {
        let mut passing = core::mem::take(&mut self.passing);
        passing.sort_unstable();
        passing.retain(|&slot| {
            let body = &self.balls[slot].mover.body;
            let is_inside = |other: &Body| {
                let reach = (body.properties.radius + other.properties.radius) * (1.0 - DEEP);
                other.is_solid(settings)
                    && body.meets(other)
                    && (body.position - other.position).norm() < reach
            };
            let mut near = self.tree.overlapping(Bounds::at(body.position).widened(body.girth()));
            let stays =
                body.collides(settings) && near.any(|it| is_inside(&self.balls[it].mover.body));
            drop(near);
            if !stays {
                let entry = &mut self.balls[slot];
                (entry.mover.body.passing, entry.listed_passing) = (false, false);
                self.reset_proxy(slot, settings);
            } else if !self.balls[slot].mover.body.asleep {
                self.remove_proxy(slot);
            }
            stays
        });
        self.passing = passing;
    }

    #[inline(never)]
    pub(super) fn collide(
        &mut self,
        environment: &Environment,
        contacts: &mut Contacts,
        interval: Interval,
        tick: u64,
    ) {
        let setting = &mut Setting { environment, contacts, interval, tick };
        self.busy.sort_unstable();
        let count = self.busy.len();
        for place in 0..count {
            let (slot, entry) = (self.busy[place], &self.balls[self.busy[place]]);
            if entry.turn.is_solid && entry.turn.replays == 0 && entry.mover.body.memory.leaning {
                self.play_island(slot, 0.0, setting);
            }
        }
        for place in 0..count {
            let (slot, entry) = (self.busy[place], &self.balls[self.busy[place]]);
            if entry.turn.is_solid && entry.turn.replays == 0 && entry.overlaps != Overlaps::None {
                self.find_meetings(slot, setting);
            }
        }
        while let Some(Reverse((time, pair))) = self.meetings.pop() {
            if pair.iter().all(|&(slot, replays)| self.balls[slot].turn.replays == replays) {
                self.meet(pair.map(|(slot, _)| slot), f64::from_bits(time) + MOMENT, setting);
            }
        }
    }

    fn find_meetings(&mut self, slot: u32, setting: &Setting) {
        let swept = self.balls[slot].mover.swept();
        self.find_overlaps(slot);
        for &other in &self.found {
            self.balls[other].join(setting);
            let pair = [slot.min(other), slot.max(other)];
            let [a, b] = pair.map(|slot| &self.balls[slot]);
            if self.balls[other].mover.swept().overlaps(&swept)
                && a.mover.body.meets(&b.mover.body)
                && let Some(time) = a.meets(b, &setting.interval)
            {
                let pair = pair.map(|slot| (slot, self.balls[slot].turn.replays));
                self.meetings.push(Reverse((time.to_bits(), pair)));
            }
        }
    }

    fn meet(&mut self, pair: [u32; 2], time: f64, setting: &mut Setting) {
        let Setting { environment, interval, .. } = *setting;
        let turns = pair.map(|slot| self.balls[slot].turn.clone());
        if turns.iter().any(|turn| turn.islands >= MOST_ISLANDS) {
            return;
        }
        let budget = IMPACT_BUDGET + IMPACT_RATE * interval.length;
        let is_crowded =
            turns.iter().any(|turn| turn.islands > 0 || f64::from(turn.replays) > budget);
        let [a, b] = pair.map(|slot| self.balls[slot].path_from(time));
        let normal = direction_or(a.start - b.start, UP);
        let (approach, closing) = (
            (b.velocity - a.velocity).dot(&normal),
            (b.acceleration - a.acceleration).dot(&normal),
        );
        if is_crowded || !balls_rebound(approach, closing) {
            return self.play_island(pair[0], time, setting);
        }
        pair.iter().for_each(|&slot| self.balls[slot].mover.rewind(interval.start, time));
        self.exchange(pair, normal, interval.start + time);
        for slot in pair {
            let entry = &mut self.balls[slot];
            (entry.turn.from, entry.turn.replays) = (time, entry.turn.replays + 1);
            entry.mover.step(environment, setting.contacts, &Interval { from: time, ..interval });
            self.update_proxy(slot);
            self.busy.push(slot);
        }
        pair.iter().for_each(|&slot| self.find_meetings(slot, setting));
    }

    /// The impact of two balls. `normal` points to the first.
    pub(super) fn exchange(&mut self, pair: [u32; 2], normal: Vec3, now: f64) {
        let bodies = pair.map(|slot| &self.balls[slot].mover.body);
        let approach = (bodies[1].twist.velocity - bodies[0].twist.velocity).dot(&normal);
        let [a, b] = bodies.map(|body| body.properties);
        let changes = ball_impulse([a.mass, b.mass], [a.restitution, b.restitution], approach);
        let ids = bodies.map(|body| body.id);
        for (side, normal) in [normal, -normal].into_iter().enumerate() {
            let mover = &mut self.balls[pair[side]].mover;
            let (before, body) = (mover.body.twist, &mut mover.body);
            let change = normal * changes[side];
            body.set_velocity(Twist { velocity: before.velocity + change, ..before });
            let motion = [body.position, body.twist.velocity, body.twist.spin];
            mover.trace.events.push(Event {
                normal,
                approach_speed: approach,
                velocity_before: before.velocity,
                impulse: change * body.properties.mass,
                other_ball: Some(ids[1 - side]),
                ..Event::plain(EventKind::BallImpact, body.id, now, motion)
            });
            self.wake(pair[side]);
        }
    }
}
