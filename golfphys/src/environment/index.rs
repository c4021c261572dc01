//! Finds cups, obstacles and zones by place. An edit updates one entry, so it costs the same in any
//! world.

use alloc::collections::{BTreeMap, BTreeSet};

use crate::geometry::{Bounds, Tree};

/// A cup, an obstacle or a zone, by its slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fixture {
    Cup(u32),
    Obstacle(u32),
    Zone(u32),
}

/// What moves a fixture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mobility {
    Standing,
    Driven,
    Prop,
}

/// What the index knows of one fixture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Entry {
    /// A box that holds it until it is indexed anew.
    pub range: Bounds,
    pub mobility: Mobility,
    /// The lowest Y at which it can hold a ball, if that is fixed.
    pub lowest: Option<f64>,
    /// Of its mesh's coordinates, in m.
    pub rounding: f64,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct FixtureIndex {
    entries: BTreeMap<Fixture, Entry>,
    /// The course's own cups. Those in an obstacle are found through it.
    pub cups: Tree,
    /// Enabled obstacles that stand. What moves has a large range, and would slow their search.
    standing: Tree,
    moving: Tree,
    pub zones: Tree,
    /// The enabled obstacles and the zones that the game drives, and the enabled props.
    pub driven_obstacles: BTreeSet<u32>,
    pub driven_zones: BTreeSet<u32>,
    pub props: BTreeSet<u32>,
    lowest: BTreeSet<(i64, Fixture)>,
    roundings: BTreeSet<(i64, Fixture)>,
}

impl FixtureIndex {
    /// Adds a fixture, changes it or, with `None`, takes it out.
    pub(super) fn set(&mut self, fixture: Fixture, entry: Option<Entry>) {
        let old = match entry {
            Some(entry) => self.entries.insert(fixture, entry),
            None => self.entries.remove(&fixture),
        };
        if old != entry {
            old.into_iter().for_each(|old| self.list(fixture, old, false));
            entry.into_iter().for_each(|entry| self.list(fixture, entry, true));
        }
    }

    fn list(&mut self, fixture: Fixture, entry: Entry, is_listed: bool) {
        fn mark<T: Ord>(set: &mut BTreeSet<T>, item: T, is_listed: bool) {
            _ = if is_listed { set.insert(item) } else { set.remove(&item) };
        }
        let (slot, tree, set) = match (fixture, entry.mobility) {
            (Fixture::Cup(slot), _) => (slot, &mut self.cups, None),
            (Fixture::Obstacle(slot), Mobility::Standing) => (slot, &mut self.standing, None),
            (Fixture::Obstacle(slot), Mobility::Driven) => {
                (slot, &mut self.moving, Some(&mut self.driven_obstacles))
            }
            (Fixture::Obstacle(slot), Mobility::Prop) => {
                (slot, &mut self.moving, Some(&mut self.props))
            }
            (Fixture::Zone(slot), Mobility::Standing) => (slot, &mut self.zones, None),
            (Fixture::Zone(slot), _) => (slot, &mut self.zones, Some(&mut self.driven_zones)),
        };
        if is_listed {
            tree.set(slot, entry.range)
        } else {
            tree.remove(slot)
        }
        set.into_iter().for_each(|set| mark(set, slot, is_listed));
        entry
            .lowest
            .into_iter()
            .for_each(|y| mark(&mut self.lowest, (sort_key(y), fixture), is_listed));
        if entry.rounding > 0.0 {
            mark(&mut self.roundings, (sort_key(entry.rounding), fixture), is_listed);
        }
    }

    pub(super) fn range(&self, fixture: Fixture) -> Option<Bounds> {
        self.entries.get(&fixture).map(|it| it.range)
    }

    pub(super) fn lowest(&self) -> Option<f64> {
        self.lowest.first().and_then(|(_, fixture)| self.entries[fixture].lowest)
    }

    pub(super) fn largest_rounding(&self) -> f64 {
        self.roundings.last().map_or(0.0, |(_, fixture)| self.entries[fixture].rounding)
    }

    /// Visits the enabled obstacles that may ever overlap `bounds`, in no stated order.
    #[inline(always)]
    pub fn each_obstacle_in(&self, bounds: Bounds, mut visit: impl FnMut(u32)) {
        for tree in [&self.standing, &self.moving] {
            if !tree.is_empty() {
                tree.overlapping(bounds).for_each(&mut visit);
            }
        }
    }

    /// The props that may ever overlap `bounds`, in no stated order.
    pub fn props_in(&self, bounds: Bounds) -> impl Iterator<Item = u32> {
        self.moving.overlapping(bounds).filter(|slot| self.props.contains(slot))
    }

    /// Whether the game drives any enabled obstacle or any zone.
    #[inline(always)]
    pub fn has_motions(&self) -> bool {
        !(self.driven_obstacles.is_empty() && self.driven_zones.is_empty())
    }
}

/// A whole number with the order of `f64::total_cmp`.
fn sort_key(number: f64) -> i64 {
    let bits = number.to_bits().cast_signed();
    if bits < 0 { bits ^ i64::MAX } else { bits }
}
