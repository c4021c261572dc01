//! A world's balls: which of them are awake, and which are near each other.

use super::Queue;
use super::collide::{Meetings, Turn};
use super::island::Island;
use super::waking::Disturbers;
use crate::base::error::Result;
use crate::base::platform::Vec;
use crate::base::prefetch::prefetch;
use crate::base::slots::{BallId, Id, Slots};
use crate::collision::Contacts;
use crate::dynamics::{Body, Interval, Mover};
use crate::environment::Environment;
use crate::environment::settings::WorldSettings;
use crate::geometry::{Bounds, Tree};
use crate::limits::MAX_BALLS;

/// A moving ball's box holds its way for about this long, in s, so that it is seldom set anew.
const LOOK_AHEAD: f64 = 0.3;
/// And leaves room for that way to bend, as a share of its length.
const LEEWAY: f64 = 0.1;
/// Of this many moves of a box, one finds it a new branch of the tree.
const SHIFTS: u8 = 8;

/// No fewer than the balls that one can strike, and whose boxes overlap its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Overlaps {
    None,
    One(u32),
    /// The tree must be asked.
    Unknown,
}

impl Overlaps {
    pub fn with(self, slot: u32) -> Self {
        if self == Self::None || self == Self::One(slot) { Self::One(slot) } else { Self::Unknown }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub mover: Mover,
    /// The tick that the trace is of.
    pub traced: u64,
    /// Whether it is in the list of those that are awake.
    listed: bool,
    pub(super) listed_passing: bool,
    /// Its box in the tree.
    pub(super) fat_box: Bounds,
    /// Whether that is the tree of ghosts.
    is_ghost: bool,
    /// How often that has been shifted since it was last set.
    shifts: u8,
    pub(super) overlaps: Overlaps,
    pub(super) turn: Turn,
}

impl Entry {
    #[inline(always)]
    fn has_news(&self) -> bool {
        let Mover { body, trace, .. } = &self.mover;
        body.asleep | !trace.events.is_empty() | trace.jump.is_some()
    }

    #[inline(always)]
    pub(super) fn begin(&mut self, tick: u64) {
        self.mover.trace.clear();
        self.traced = tick;
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct BallSet {
    pub balls: Slots<BallId, Entry>,
    /// In no stated order, and no result depends on it.
    pub awake: Vec<u32>,
    /// Those that need more in this tick than to be stepped: they have news, or overlaps.
    pub(super) busy: Vec<u32>,
    /// Those that pass through other balls for now.
    pub(super) passing: Vec<u32>,
    /// Every ball that others can strike. A lone ball needs none.
    pub(super) tree: Tree,
    /// The other balls that sleep. They are kept apart so that they cost nothing in pairs.
    ghosts: Tree,
    pub(super) meetings: Meetings,
    pub(super) island: Island,
    pub(super) disturbers: Disturbers,
    /// Room to work in.
    pub(super) found: Vec<u32>,
}

impl BallSet {
    /// Balls that were saved, with the lists and boxes that follow from them.
    pub fn of(balls: Slots<BallId, Entry>, settings: &WorldSettings) -> Self {
        let mut ball_set = Self { balls, ..Self::default() };
        for slot in ball_set.balls.filled() {
            let Entry { mover: Mover { body, .. }, listed, .. } = &mut ball_set.balls[slot];
            *listed = !body.asleep;
            ball_set.awake.extend(listed.then_some(slot));
        }
        ball_set.reset_proxies(settings);
        ball_set
    }

    pub fn add(
        &mut self,
        environment: &Environment,
        body: impl FnOnce(BallId) -> Body,
    ) -> Result<BallId> {
        let id = self.balls.insert(MAX_BALLS, |id| Self::entry(environment, body(id)))?;
        self.wake(id.index());
        self.note_passing(id.index());
        if self.balls.len() == 2 {
            self.reset_proxies(&environment.settings);
        }
        Ok(id)
    }

    pub fn entry(environment: &Environment, body: Body) -> Entry {
        Entry {
            mover: Mover::new(body, environment),
            traced: 0,
            listed: false,
            listed_passing: false,
            fat_box: Bounds::EMPTY,
            is_ghost: false,
            shifts: 0,
            overlaps: Overlaps::Unknown,
            turn: Turn::default(),
        }
    }

    pub fn remove(&mut self, id: BallId) -> Result<()> {
        let slot = self.balls.get(id).map(|_| id.index())?;
        self.wake(slot);
        self.remove_proxy(slot);
        self.balls.remove(id)?;
        let place = self.awake.iter().rposition(|&awake| awake == slot);
        place.map(|place| self.awake.swap_remove(place));
        self.passing.retain(|&passing| passing != slot);
        Ok(())
    }

    /// Wakes a ball, and all that may lean on it.
    pub fn wake(&mut self, slot: u32) {
        let mut next = self.awake.len();
        self.list(slot);
        while let Some(&woken) = self.awake.get(next).filter(|_| self.balls.len() > 1) {
            let Self { tree, balls, awake, .. } = self;
            let around = Some(&balls[woken]).filter(|it| !it.is_ghost).map(|it| it.fat_box);
            for other in around.into_iter().flat_map(|bounds| tree.overlapping(bounds)) {
                let Entry { mover: Mover { body, .. }, listed, .. } = &mut balls[other];
                if body.memory.leaning && !core::mem::replace(listed, true) {
                    body.asleep = false;
                    awake.push(other);
                }
            }
            next += 1;
        }
    }

    fn list(&mut self, slot: u32) {
        let entry = &mut self.balls[slot];
        entry.mover.body.asleep = false;
        if !core::mem::replace(&mut entry.listed, true) {
            self.awake.push(slot);
        }
    }

    /// Wakes every ball that is not holed.
    pub fn wake_all(&mut self) {
        for slot in self.balls.filled() {
            if self.balls[slot].mover.body.holed_at.is_none() {
                self.list(slot);
            }
        }
    }

    /// Whether a ball that sleeps may be in `bounds`.
    pub(super) fn may_hold(&self, bounds: Bounds) -> bool {
        if self.balls.len() > 1 {
            return self
                .tree
                .overlapping(bounds)
                .chain(self.ghosts.overlapping(bounds))
                .next()
                .is_some();
        }
        let is_in = |body: &Body| bounds.widened(body.girth()).holds(&body.position);
        self.balls.iter().any(|(_, entry)| is_in(&entry.mover.body))
    }

    /// Wakes the balls near `bounds` that pass a `test` and are not holed.
    pub fn wake_in(&mut self, bounds: Bounds, test: impl Fn(&Body) -> bool) {
        let mut found = core::mem::take(&mut self.found);
        found.clear();
        if self.balls.len() > 1 {
            found.extend(self.tree.overlapping(bounds).chain(self.ghosts.overlapping(bounds)));
        } else {
            found.extend(self.balls.iter().map(|(id, _)| id.index()));
        }
        for &slot in &found {
            let body = &self.balls[slot].mover.body;
            let near = Bounds::at(body.position).widened(body.girth()).overlaps(&bounds);
            if body.asleep && body.holed_at.is_none() && near && test(body) {
                self.wake(slot);
            }
        }
        self.found = found;
    }

    pub fn reset_proxies(&mut self, settings: &WorldSettings) {
        for slot in self.balls.filled() {
            self.reset_proxy(slot, settings);
        }
    }

    /// Puts a ball in the lists and the tree that it now belongs to, with a tight box.
    pub fn reset_proxy(&mut self, slot: u32, settings: &WorldSettings) {
        self.remove_proxy(slot);
        self.note_passing(slot);
        let (several, entry) = (self.balls.len() > 1, &mut self.balls[slot]);
        let body = &entry.mover.body;
        entry.is_ghost = !body.is_solid(settings);
        if several && (body.asleep || !entry.is_ghost) {
            entry.fat_box = Bounds::at(body.position).widened(body.girth());
            if entry.is_ghost {
                self.ghosts.set(slot, entry.fat_box);
            } else {
                self.tree.set(slot, entry.fat_box);
                entry.overlaps = Overlaps::Unknown;
                self.find_overlaps(slot);
            }
        }
    }

    /// Lists a ball that has been put somewhere. Its old box stays until the next tick.
    pub fn note_passing(&mut self, slot: u32) {
        let entry = &mut self.balls[slot];
        if entry.mover.body.passing && !core::mem::replace(&mut entry.listed_passing, true) {
            self.passing.push(slot);
        }
    }

    pub(super) fn remove_proxy(&mut self, slot: u32) {
        let entry = &mut self.balls[slot];
        if core::mem::replace(&mut entry.fat_box, Bounds::EMPTY) != Bounds::EMPTY {
            if entry.is_ghost { &mut self.ghosts } else { &mut self.tree }.remove(slot);
        }
    }

    /// Makes sure that a solid ball's box holds its trace.
    #[inline(always)]
    pub(super) fn update_proxy(&mut self, slot: u32) {
        let entry = &self.balls[slot];
        if !entry.mover.is_well_inside(&entry.fat_box) {
            self.grow_proxy(slot);
        }
    }

    #[inline(never)]
    fn grow_proxy(&mut self, slot: u32) {
        let entry = &mut self.balls[slot];
        let (swept, body) = (entry.mover.swept(), &entry.mover.body);
        if entry.fat_box.contains(&swept) {
            return;
        }
        let way = body.twist.velocity * LOOK_AHEAD;
        let ahead = if body.passing { swept } else { swept.with(body.position + way) };
        let bounds = ahead.widened(LEEWAY * way.amax() + body.properties.radius);
        entry.shifts =
            if entry.fat_box.overlaps(&bounds) { (entry.shifts + 1) % SHIFTS } else { 0 };
        if entry.shifts == 0 {
            self.tree.set(slot, bounds);
        } else {
            self.tree.shift(slot, bounds);
        }
        (entry.fat_box, entry.overlaps) = (bounds, Overlaps::Unknown);
        self.find_overlaps(slot);
    }

    /// Puts the balls whose boxes overlap this one's in `found`.
    pub(super) fn find_overlaps(&mut self, slot: u32) {
        let Entry { fat_box, overlaps, .. } = self.balls[slot];
        self.found.clear();
        if let Overlaps::One(other) = overlaps {
            let entry = self.balls.slots[other as usize].value.as_ref();
            self.found.extend(
                entry.filter(|it| !it.is_ghost && it.fat_box.overlaps(&fat_box)).map(|_| other),
            );
        } else {
            self.found.extend(self.tree.overlapping(fat_box).filter(|&other| other != slot));
            for &other in &self.found {
                let theirs = &mut self.balls[other].overlaps;
                *theirs = theirs.with(slot);
            }
        }
        self.balls[slot].overlaps = self.found.iter().copied().fold(Overlaps::None, Overlaps::with);
    }

    /// Whether `bounds` comes near a ball other than `slot`. All of those must be asleep.
    pub fn is_near_another(&self, slot: u32, bounds: Bounds) -> bool {
        self.tree.overlapping(bounds).any(|other| other != slot)
    }

    /// Whether all other balls sleep, and will until one is struck.
    pub fn is_quiet_but_for(&self, slot: u32) -> bool {
        self.awake.iter().chain(&self.passing).all(|&other| other == slot)
    }

    /// Plays a tick for every ball that is awake, and says whether `finish_tick` has work to do.
    #[inline(always)]
    pub fn play(
        &mut self,
        environment: &Environment,
        contacts: &mut Contacts,
        interval: &Interval,
        tick: u64,
    ) -> bool {
        if environment.settings.ball_collisions && self.balls.len() > 1 {
            self.play_together(environment, contacts, interval, tick);
        } else {
            for &slot in &self.awake {
                let entry = &mut self.balls[slot];
                entry.begin(tick);
                entry.mover.step(environment, contacts, interval);
                if entry.has_news() {
                    self.busy.push(slot);
                }
            }
        }
        !self.busy.is_empty()
    }

    #[inline(never)]
    fn play_together(
        &mut self,
        environment: &Environment,
        contacts: &mut Contacts,
        interval: &Interval,
        tick: u64,
    ) {
        if !self.passing.is_empty() && !self.awake.is_empty() {
            self.admit_the_clear(&environment.settings);
        }
        for place in 0..self.awake.len() {
            let slot = self.awake[place];
            if let Some(&[next, after]) = self.awake.get(place + 1..place + 3) {
                prefetch(&self.balls.slots[after as usize]);
                self.balls[next].mover.get_ready(interval);
            }
            let entry = &mut self.balls[slot];
            entry.begin(tick);
            let is_solid = entry.mover.body.is_solid(&environment.settings);
            entry.turn = Turn { is_solid, ..Turn::default() };
            if is_solid && entry.mover.body.memory.leaning {
                // Its island will play it.
                self.busy.push(slot);
                continue;
            }
            entry.mover.step(environment, contacts, interval);
            let news = entry.has_news();
            if is_solid {
                self.update_proxy(slot);
            }
            // Of two balls whose boxes have just come to overlap, at least the later is listed.
            if news || (is_solid && self.balls[slot].overlaps != Overlaps::None) {
                self.busy.push(slot);
            }
        }
        if !self.busy.is_empty() {
            self.collide(environment, contacts, *interval, tick);
            self.busy.sort_unstable();
            self.busy.dedup();
        }
    }

    /// Hands the tick's events over, and stops stepping the balls that fell asleep.
    #[inline(never)]
    pub fn finish_tick(&mut self, settings: &WorldSettings, queue: &mut Queue) {
        let mut fell_asleep = false;
        while let Some(slot) = self.busy.pop() {
            let entry = &mut self.balls[slot];
            queue.add(&entry.mover.trace.events);
            if entry.mover.body.asleep && core::mem::take(&mut entry.listed) {
                fell_asleep = true;
                self.reset_proxy(slot, settings);
            } else if entry.mover.trace.jump.is_some() {
                self.reset_proxy(slot, settings);
            }
        }
        if fell_asleep {
            self.disturbers.until = 0.0;
            self.awake.retain(|&slot| self.balls[slot].listed);
        }
        queue.close_tick();
    }
}
