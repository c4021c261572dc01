//! Impacts between balls, each at its own time within a tick.
//!
//! Every ball first plays the tick as if alone. Where two traces meet, both balls are played
//! again up to that moment, exchange their impulse, and play the rest.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::ball_set::{BallSet, Entry, Overlaps};
use crate::base::math::{UP, Vec3, direction_or, max, min};
use crate::collision::{Contacts, SLOP, TOUCHING};
use crate::dynamics::{Body, INSTANT, Interval};
use crate::environment::Environment;
use crate::environment::event::{Event, EventKind};
use crate::geometry::{Bounds, Path, Probe, first_touch};
use crate::physics::response::{Twist, ball_impulse, gentle_parting};

/// Balls that overlap by more than this share of their two radii were put in one place, and pass
/// through each other until they are apart.
const DEEP: f64 = 0.125;
/// A meeting is played this long after it is found, in s, so that what else befalls the balls at
/// that same moment comes first.
const MOMENT: f64 = 10.0 * INSTANT;
/// The most impacts of one ball in a tick, and the further ones for each second of its length.
/// After that it is held still for the rest of the tick.
const IMPACT_BUDGET: [f64; 2] = [48.0, 2_000.0];

/// A ball's part in this tick's impacts.
#[derive(Clone, Debug, Default)]
pub(crate) struct Turn {
    /// Where the ball_set keeps the ball as it was at `from` seconds into the tick, when the trace had
    /// these lengths. A tick of one uneventful segment needs none.
    checkpoint: Option<usize>,
    from: f64,
    segments: usize,
    events: usize,
    impacts: u32,
}

impl Turn {
    #[inline(never)]
    fn keep(&mut self, body: &Body, checkpoints: &mut Vec<Body>) {
        match self.checkpoint {
            Some(place) => checkpoints[place].clone_from(body),
            None => {
                self.checkpoint = Some(checkpoints.len());
                checkpoints.push(body.clone());
            }
        }
    }
}

/// The time's bits, and each ball's slot and count of impacts. A later impact makes it stale.
type Meeting = (u64, [(u32, u32); 2]);
pub(super) type Meetings = BinaryHeap<Reverse<Meeting>>;

impl Entry {
    /// Plays a tick as if alone.
    #[inline(always)]
    pub(super) fn take_turn(
        &mut self,
        environment: &Environment,
        contacts: &mut Contacts,
        interval: &Interval,
        checkpoints: &mut Vec<Body>,
    ) {
        self.turn = Turn::default();
        self.mover.step_keeping(environment, contacts, interval, |body| {
            self.turn.keep(body, checkpoints)
        });
    }

    #[inline(always)]
    fn checkpoint(&mut self, from: f64, checkpoints: &mut Vec<Body>) {
        let (turn, trace) = (&mut self.turn, &self.mover.trace);
        turn.keep(&self.mover.body, checkpoints);
        (turn.from, turn.segments, turn.events) = (from, trace.segments.len(), trace.events.len());
    }

    /// A box round the part of the trace that is not yet settled.
    #[inline(always)]
    pub(super) fn swept(&self) -> Bounds {
        self.mover.swept(self.turn.segments)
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
    fn meets(&self, other: &Self, length: f64) -> Option<f64> {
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
            if distance >= reach * (1.0 - DEEP) {
                let touching = distance <= reach + TOUCHING;
                if touching && between.start.dot(&between.velocity) < -SLOP * distance {
                    return Some(elapsed);
                }
                let goal = |_| if touching { min(distance, reach) - SLOP } else { reach };
                if let Some(wait) = first_touch(&between, Probe::point, goal) {
                    return Some(elapsed + wait);
                }
            }
            elapsed += between.duration;
        }
        None
    }

    /// Whether it has used up its impacts, and is held still.
    fn is_spent(&self, length: f64) -> bool {
        f64::from(self.turn.impacts) > IMPACT_BUDGET[0] + IMPACT_BUDGET[1] * length
    }
}

/// What one tick's impacts are played with.
struct Setting<'a> {
    environment: &'a Environment,
    contacts: &'a mut Contacts,
    interval: Interval,
    tick: u64,
}

impl BallSet {
    #[inline(never)]
    pub(super) fn collide(
        &mut self,
        environment: &Environment,
        contacts: &mut Contacts,
        interval: Interval,
        tick: u64,
    ) {
        let mut setting = Setting { environment, contacts, interval, tick };
        for place in 0..self.busy.len() {
            let slot = self.busy[place];
            if self.balls[slot].overlaps != Overlaps::None {
                self.find_meetings(slot, &setting);
            }
        }
        while let Some(Reverse((time, pair))) = self.meetings.pop() {
            if pair.iter().all(|&(slot, impacts)| self.balls[slot].turn.impacts == impacts) {
                self.meet(pair.map(|(slot, _)| slot), f64::from_bits(time) + MOMENT, &mut setting);
            }
        }
    }

    fn find_meetings(&mut self, slot: u32, setting: &Setting) {
        let (settings, length) = (&setting.environment.settings, setting.interval.length);
        if !self.balls[slot].collides(settings) {
            return;
        }
        let swept = self.balls[slot].swept();
        self.find_overlaps(slot);
        for &other in &self.found {
            let entry = &mut self.balls[other];
            if entry.traced != setting.tick {
                entry.begin(setting.tick);
                entry.turn = Turn::default();
                entry.checkpoint(0.0, &mut self.checkpoints);
            }
            if !entry.collides(settings) || !entry.swept().overlaps(&swept) {
                continue;
            }
            let pair = [slot.min(other), slot.max(other)];
            let meeting = self.balls[pair[0]].meets(&self.balls[pair[1]], length);
            if let Some(time) = meeting.filter(|&time| time + MOMENT < length) {
                let pair = pair.map(|slot| (slot, self.balls[slot].turn.impacts));
                self.meetings.push(Reverse((time.to_bits(), pair)));
            }
        }
    }

    fn meet(&mut self, pair: [u32; 2], time: f64, setting: &mut Setting) {
        let Setting { environment, interval, .. } = *setting;
        let spent = pair.map(|slot| self.balls[slot].is_spent(interval.length));
        if spent == [true; 2] {
            return;
        }
        let playing = || (0..2).filter(|&side| !spent[side]).map(|side| pair[side]);
        for slot in playing() {
            let Entry { mover, turn, .. } = &mut self.balls[slot];
            if turn.impacts == 0 && mover.cut_short(time) {
                continue;
            }
            let place = turn.checkpoint.expect("any other tick has kept one");
            mover.body.clone_from(&self.checkpoints[place]);
            mover.trace.segments.truncate(turn.segments);
            mover.trace.events.truncate(turn.events);
            mover.step(
                environment,
                setting.contacts,
                &Interval { from: turn.from, to: time, ..interval },
            );
        }
        self.exchange(pair, spent, interval.start + time);
        for slot in playing() {
            let (entry, rest) = (&mut self.balls[slot], &Interval { from: time, ..interval });
            entry.turn.impacts += 1;
            entry.checkpoint(time, &mut self.checkpoints);
            if entry.is_spent(interval.length) {
                entry.mover.halt(environment, setting.contacts, rest);
            } else {
                entry.mover.step(environment, setting.contacts, rest);
            }
            self.update_proxy(slot, &environment.settings);
            self.busy.push(slot);
        }
        playing().for_each(|slot| self.find_meetings(slot, setting));
    }

    /// The impulse between two balls that touch. Those that are `spent` do not yield.
    fn exchange(&mut self, pair: [u32; 2], spent: [bool; 2], now: f64) {
        let [a, b] = pair.map(|slot| &self.balls[slot].mover.body);
        let normal = direction_or(a.position - b.position, UP);
        let approach = (b.twist.velocity - a.twist.velocity).dot(&normal);
        let closing = (b.memory.acceleration - a.memory.acceleration).dot(&normal);
        let gentle = gentle_parting(
            approach,
            closing,
            a.is_jostled(approach, now) && b.is_jostled(approach, now),
        );
        let parting = gentle
            .unwrap_or(0.5 * (a.properties.restitution + b.properties.restitution) * approach);
        // A ball that sleeps on others bears a gentle push as the ground would.
        let fixed = [(a, spent[0]), (b, spent[1])]
            .map(|(body, spent)| spent || (gentle.is_some() && body.sleeps_on_others()));
        let masses = [(a, fixed[0]), (b, fixed[1])]
            .map(|(body, fixed)| if fixed { f64::INFINITY } else { body.properties.mass });
        let (changes, ids) = (ball_impulse(masses, approach, parting), [a.id, b.id]);
        for side in (0..2).filter(|&side| !fixed[side]) {
            let normal: Vec3 = if side == 0 { normal } else { -normal };
            let mover = &mut self.balls[pair[side]].mover;
            let (before, body) = (mover.body.twist, &mut mover.body);
            body.set_velocity(Twist {
                velocity: before.velocity + normal * changes[side],
                ..before
            });
            body.meet_ball(now, gentle.is_none());
            if gentle.is_none() {
                let motion = [body.position, body.twist.velocity, body.twist.spin];
                mover.trace.events.push(Event {
                    normal,
                    approach_speed: approach,
                    velocity_before: before.velocity,
                    other_ball: Some(ids[1 - side]),
                    ..Event::plain(EventKind::BallImpact, body.id, now, motion)
                });
            }
            self.wake(pair[side]);
        }
    }
}
