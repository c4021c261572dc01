//! parry's bounding-volume tree, in our types. This is the one file that converts to its maths.

use parry3d_f64::bounding_volume::Aabb;
use parry3d_f64::math::Vector;
use parry3d_f64::partitioning::{Bvh, BvhBuildStrategy, BvhNode, BvhWorkspace};

use super::Bounds;

/// Numbered boxes that come, go and move, found by place.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tree(Bvh);

impl Tree {
    /// Numbers the boxes in their order.
    pub fn new(leaves: &[Bounds]) -> Self {
        // parry chooses its splits by volume, of which a piece of ground has next to none. So the
        // tree is built over plumper boxes, and then fitted to the true ones.
        let plump = |it: &Bounds| to_parry(it.widened(0.5 * (it.high - it.low).amax()));
        let mut tree =
            Bvh::from_iter(BvhBuildStrategy::Binned, leaves.iter().map(plump).enumerate());
        for (&bounds, leaf) in leaves.iter().zip(0..) {
            tree.insert_or_update_partially(to_parry(bounds), leaf, 0.0);
        }
        tree.refit(&mut BvhWorkspace::default());
        Self(tree)
    }

    /// Adds a box, or moves it.
    pub fn set(&mut self, leaf: u32, bounds: Bounds) {
        self.0.remove(leaf);
        self.0.insert(to_parry(bounds), leaf);
    }

    /// Moves a box without finding it a new branch. That is quick, but the tree grows slack.
    pub fn shift(&mut self, leaf: u32, bounds: Bounds) {
        self.0.insert(to_parry(bounds), leaf);
    }

    pub fn remove(&mut self, leaf: u32) {
        self.0.remove(leaf);
    }

    #[inline]
    pub fn overlapping(&self, bounds: Bounds) -> impl Iterator<Item = u32> {
        self.0.leaves(move |node| from_parry(node).overlaps(&bounds))
    }
}

fn to_parry(bounds: Bounds) -> Aabb {
    Aabb::new(Vector::from_array(bounds.low.into()), Vector::from_array(bounds.high.into()))
}

#[inline(always)]
fn from_parry(node: &BvhNode) -> Bounds {
    Bounds { low: node.mins().to_array().into(), high: node.maxs().to_array().into() }
}
