//! Balls that finish a tick together, in steps of a known cost, because some of them press on each
//! other. In each step those that are near each other form [`Heap`]s, and the rest play alone.

use super::ball_set::BallSet;
use super::collide::Setting;
use super::heap::{Heap, Pair};
use crate::base::math::{UP, direction_or, max, min};
use crate::base::platform::Vec;
use crate::base::tolerance::INSTANT;
use crate::dynamics::Interval;
use crate::geometry::Bounds;

/// The longest step, in s.
const LONGEST_STEP: f64 = 1.0 / 120.0;
/// The shortest step, in s, which bounds the work. A ball of 170 m/s goes half its radius in it.
const SHORTEST_STEP: f64 = 1.0 / 16_000.0;
/// Balls that are apart by less than this share of their two radii may come to press in a step,
/// however slow they are.
const NEAR: f64 = 0.025;

/// Room to work in.
#[derive(Clone, Debug, Default)]
pub(super) struct Island {
    /// Their slots.
    members: Vec<u32>,
    /// Where each solid member begins and ends along x, and its place among the members.
    extents: Vec<(f64, f64, usize)>,
    pairs: Vec<Pair>,
    /// For each member, an earlier one of its heap, or itself.
    roots: Vec<usize>,
    /// The members' places, heap by heap.
    order: Vec<usize>,
    heap: Heap,
}

impl BallSet {
    /// Plays the tick on from `time` for a ball, and for all that could come to touch it.
    #[inline(never)]
    pub(super) fn play_island(&mut self, slot: u32, mut time: f64, setting: &mut Setting) {
        let (mut island, interval) = (core::mem::take(&mut self.island), setting.interval);
        self.find_members(&mut island.members, slot, time, setting);
        for &slot in &island.members {
            let entry = &mut self.balls[slot];
            entry.mover.rewind(interval.start, time);
            (entry.turn.from, entry.turn.replays) = (time, entry.turn.replays + 1);
            entry.turn.islands += 1;
        }
        while interval.length - time > INSTANT {
            let (left, mut step, mut speed) = (interval.length - time, LONGEST_STEP, 0.0);
            for &slot in &island.members {
                let mover = &self.balls[slot].mover;
                let gain =
                    mover.weight(setting.environment, interval.start + time).norm() * LONGEST_STEP;
                let own = mover.body.twist.velocity.norm() + gain;
                (step, speed) =
                    (min(step, 0.5 * mover.body.properties.radius / own), max(speed, own));
            }
            let steps = max(libm::ceil(left / max(step, SHORTEST_STEP) - 1.0e-6), 1.0);
            let (length, is_last) = (time + left / steps, steps == 1.0);
            let part = Interval { from: time, length, is_last, ..interval };
            self.find_pairs(&mut island, speed * left / steps, setting);
            self.play_heaps(&mut island, &part, speed * left / steps, setting);
            time = part.length;
        }
        for slot in island.members.drain(..) {
            self.update_proxy(slot);
            self.busy.push(slot);
        }
        self.island = island;
    }

    /// Grows a box from one ball until no other can reach those in it.
    fn find_members(&mut self, members: &mut Vec<u32>, slot: u32, time: f64, setting: &Setting) {
        let left = setting.interval.length - time;
        let (mut bounds, mut speed) = (self.balls[slot].mover.swept(), 0.0);
        loop {
            let (known, around) = (members.len(), bounds.widened(speed * left));
            members.clear();
            members.extend(self.tree.overlapping(around));
            members.retain(|&slot| {
                let entry = &mut self.balls[slot];
                entry.join(setting);
                let swept = entry.mover.swept();
                let joins = swept.overlaps(&around) && entry.solid_until(&setting.interval) > time;
                if joins {
                    let weight =
                        entry.mover.weight(setting.environment, setting.interval.start).norm();
                    speed = max(speed, entry.mover.ball_at(time).velocity.norm() + weight * left);
                    bounds = bounds.union(swept);
                }
                joins
            });
            if members.len() == known {
                return members.sort_unstable();
            }
        }
    }

    /// Lists the pairs that could touch if each went `distance`, by sort and sweep, and links them
    /// into heaps.
    fn find_pairs(&self, island: &mut Island, distance: f64, setting: &Setting) {
        let Island { members, extents, pairs, roots, .. } = island;
        let body = |place: usize| &self.balls[members[place]].mover.body;
        extents.clear();
        for place in
            (0..members.len()).filter(|&it| body(it).is_solid(&setting.environment.settings))
        {
            let reach = body(place).properties.radius * (1.0 + NEAR) + distance;
            let Bounds { low, high } = Bounds::at(body(place).position).widened(reach);
            extents.push((low.x, high.x, place));
        }
        extents.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.2.cmp(&b.2)));
        pairs.clear();
        roots.clear();
        roots.extend(0..members.len());
        for (next, &(_, high, first)) in (1..).zip(extents.iter()) {
            for &(_, _, second) in extents[next..].iter().take_while(|other| other.0 <= high) {
                let places = [first.min(second), first.max(second)];
                let [a, b] = places.map(body);
                let (offset, reach) =
                    (a.position - b.position, a.properties.radius + b.properties.radius);
                let furthest = reach * (1.0 + NEAR) + 2.0 * distance;
                if offset.norm_squared() <= furthest * furthest && a.meets(b) {
                    pairs.push(Pair::new(
                        places,
                        direction_or(offset, UP),
                        offset.norm() - reach,
                        reach,
                    ));
                    let [a, b] = places.map(|place| root(roots, place));
                    roots[a.max(b)] = a.min(b);
                }
            }
        }
        for place in 0..roots.len() {
            roots[place] = roots[roots[place]];
        }
    }

    fn play_heaps(
        &mut self,
        island: &mut Island,
        part: &Interval,
        distance: f64,
        setting: &mut Setting,
    ) {
        let Island { members, pairs, roots, order, heap, .. } = island;
        order.clear();
        order.extend(0..members.len());
        order.sort_unstable_by_key(|&place| (roots[place], place));
        pairs.sort_unstable_by_key(|pair| (roots[pair.places[0]], pair.places));
        let mut rest = &mut pairs[..];
        for places in order.chunk_by(|&a, &b| roots[a] == roots[b]) {
            let count = rest.partition_point(|pair| roots[pair.places[0]] == places[0]);
            let own;
            (own, rest) = rest.split_at_mut(count);
            if let [place] = *places {
                let mover = &mut self.balls[members[place]].mover;
                mover.body.memory.leaning = false;
                mover.step(setting.environment, setting.contacts, part);
            } else if places.iter().any(|&place| !self.balls[members[place]].mover.body.asleep) {
                for pair in own.iter_mut() {
                    pair.places = pair.places.map(|place| places.partition_point(|&it| it < place));
                }
                heap.play(
                    self,
                    places.iter().map(|&place| members[place]),
                    own,
                    (part, distance),
                    setting,
                );
            }
        }
    }
}

fn root(roots: &mut [usize], mut place: usize) -> usize {
    while roots[place] != place {
        roots[place] = roots[roots[place]];
        place = roots[place];
    }
    place
}
