//! Finds balls by place. It is a cache: it may give too many, and no result depends on which.

use crate::base::constants::BROAD_PHASE_LOOK_AHEAD;
use crate::base::platform::Vec;
use crate::dynamics::{BallArc, BallState};
use crate::environment::settings::WorldSettings;
use crate::geometry::{Bounds, Track, Tree};
use crate::limits::MAX_GROUP;

/// The tree of the balls that no other can strike. Each collision group has the tree of its own
/// number, so balls that ignore each other never search among each other.
const GHOSTS: usize = MAX_GROUP as usize + 1;

/// Every ball but those that the solver moves, whose islands find their own pairs.
#[derive(Clone, Debug, Default)]
pub(super) struct BroadPhase {
    trees: Vec<Tree>,
    /// A bit for each tree that holds something.
    filled: u64,
    /// By slot: the tree that a ball is in, and its box there.
    proxies: Vec<Option<(usize, Bounds)>>,
}

/// A box that holds all that a ball may touch on its arc, or within an island's step of that.
pub(super) fn proxy_bounds(ball: &BallState, arc: &BallArc) -> Bounds {
    arc.path
        .bounds()
        .widened(ball.padded_radius() + ball.speculative_distance(arc.path.top_speed()))
}

impl BroadPhase {
    /// Makes a ball's box hold `needed`.
    pub fn update(
        &mut self,
        slot: u32,
        ball: &BallState,
        needed: Bounds,
        settings: &WorldSettings,
    ) {
        let tree =
            if ball.is_solid(settings) { usize::from(ball.properties.group) } else { GHOSTS };
        let old = self.proxies.get(slot as usize).copied().flatten();
        if !ball.is_asleep()
            && old.is_some_and(|(old_tree, bounds)| old_tree == tree && bounds.contains(&needed))
        {
            return;
        }
        let ahead = ball.twist.velocity * BROAD_PHASE_LOOK_AHEAD;
        let bounds = needed.union(Bounds::at(ball.position + ahead).widened(
            ball.padded_radius() + ball.speculative_distance(ball.twist.velocity.abs().sum()),
        ));
        self.remove(slot);
        if self.trees.len() <= tree {
            self.trees.resize_with(tree + 1, Tree::default);
        }
        if self.proxies.len() <= slot as usize {
            self.proxies.resize(slot as usize + 1, None);
        }
        self.trees[tree].set(slot, bounds);
        (self.proxies[slot as usize], self.filled) =
            (Some((tree, bounds)), self.filled | 1 << tree);
    }

    #[inline]
    pub fn remove(&mut self, slot: u32) {
        if let Some((tree, _)) = self.proxies.get_mut(slot as usize).and_then(Option::take) {
            self.trees[tree].remove(slot);
            self.filled &= !(u64::from(self.trees[tree].is_empty()) << tree);
        }
    }

    /// The solid balls that may be in `bounds`, but for those of the groups in `ignores`.
    #[inline]
    pub fn solid_in(&self, bounds: Bounds, ignores: u32) -> impl Iterator<Item = u32> {
        self.search(bounds, u64::from(!ignores))
    }

    /// All the balls that may be in `bounds`.
    pub fn all_in(&self, bounds: Bounds) -> impl Iterator<Item = u32> {
        self.search(bounds, u64::MAX)
    }

    #[inline(always)]
    fn search(&self, bounds: Bounds, wanted: u64) -> impl Iterator<Item = u32> {
        let mut left = self.filled & wanted;
        let trees = core::iter::from_fn(move || {
            let tree = (left != 0).then(|| left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(tree)
        });
        trees.flat_map(move |tree| self.trees[tree].overlapping(bounds))
    }
}
