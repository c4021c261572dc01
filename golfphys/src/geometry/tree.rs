//! parry's bounding-volume tree, in our types. This is the one file that converts to its maths.

use parry3d_f64::bounding_volume::Aabb;
use parry3d_f64::math::Vector;
use parry3d_f64::partitioning::{Bvh, BvhNode};

use super::Bounds;

/// Numbered boxes that come, go and move, found by place.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tree(Bvh);

impl Tree {
    /// Adds a box, or moves it.
    pub fn set(&mut self, leaf: u32, bounds: Bounds) {
        self.0.remove(leaf);
        self.0.insert(to_parry(bounds), leaf);
    }

    pub fn remove(&mut self, leaf: u32) {
        self.0.remove(leaf);
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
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
