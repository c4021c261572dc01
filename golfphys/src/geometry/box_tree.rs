//! A tree of boxes that is built once, for the triangles of a mesh and the meshes of a course.
//!
//! Each arc on facets asks it twice, so it is wide and shallow, and tests a node's children side by side.

use core::ops::Range;

use arrayvec::ArrayVec;
use wide::f32x8;

use super::Bounds;
use crate::base::math::Vec3;
use crate::base::platform::Vec;

/// The most children of a node.
const WIDTH: usize = 8;

/// The least of each coordinate, and then the greatest, negated. Rounding keeps the order of two
/// numbers, so boxes that overlap still do as packed ones.
#[derive(Clone, Copy, Debug)]
pub(super) struct PackedBounds([f32; 6]);

impl PackedBounds {
    const EMPTY: Self = Self([f32::INFINITY; 6]);

    #[inline(always)]
    pub fn of(Bounds { low, high }: Bounds) -> Self {
        Self([low.x, low.y, low.z, -high.x, -high.y, -high.z].map(|it| it as f32))
    }

    fn union(self, other: Self) -> Self {
        let (a, b) = (self.0, other.0);
        Self(core::array::from_fn(|k| if a[k] < b[k] { a[k] } else { b[k] }))
    }

    /// A box in 127ths of this one, a byte for each side. That too keeps the order of numbers.
    #[inline(always)]
    fn share_of(&self, part: &Self) -> u64 {
        /// Added to a small number, it leaves the nearest whole one in the lowest bits.
        const ROUNDER: f32 = (1 << 23) as f32;
        let lanes = |[a, b, c, d, e, f]: [f32; 6]| f32x8::from_array([a, b, c, d, e, f, 0.0, 0.0]);
        let [a, b, c, d, e, f] = self.0;
        let (own, opposite, full) = (lanes(self.0), lanes([d, e, f, a, b, c]), f32x8::splat(127.0));
        let shares = ((own - lanes(part.0)) * full / (own + opposite)).abs();
        // A flat box gives no number or an infinite one, and so do the two spare lanes.
        let shares = shares.simd_lt(full).select(shares, full) + f32x8::splat(ROUNDER);
        let bytes = shares.to_array().map(|share| share.to_bits() as u8);
        u64::from_le_bytes(bytes)
    }

    /// It may be smaller than the box that was packed, by the rounding of an `f32`.
    #[inline(always)]
    fn unpacked(&self) -> Bounds {
        let [a, b, c, d, e, f] = self.0.map(f64::from);
        Bounds { low: Vec3::new(a, b, c), high: -Vec3::new(d, e, f) }
    }
}

#[derive(Clone, Copy, Debug)]
struct Node {
    /// Each of the six numbers of a [`PackedBounds`], for all children.
    sides: [f32x8; 6],
    children: [Child; WIDTH],
}

#[derive(Clone, Copy, Debug)]
struct Child {
    /// The place of a leaf's first item, or else of the node.
    first: u32,
    /// A leaf's items. A node has none.
    count: u8,
}

/// A run of items, and the box round them.
struct Leaf {
    bounds: PackedBounds,
    items: Range<usize>,
}

#[derive(Debug)]
pub(super) struct BoxTree {
    /// The root is the last.
    nodes: Vec<Node>,
    /// Each box as a share of its leaf's.
    items: Vec<u64>,
    /// The most by which packing moved a side of a box.
    rounding: f64,
}

/// A box's place on a Z-order curve, and its number.
type Keyed = (u64, u32);

impl BoxTree {
    /// Also gives the number of the box at each place. Searches name boxes by their places.
    pub fn new(boxes: &[PackedBounds]) -> (Self, Vec<u32>) {
        let whole = boxes.iter().copied().fold(PackedBounds::EMPTY, PackedBounds::union).unpacked();
        let scale = f64::from((1 << 21) - 1) / (whole.high - whole.low).amax();
        let key = |packed: &PackedBounds| {
            let Bounds { low, high } = packed.unpacked();
            let cell = ((low + high) * 0.5 - whole.low) * scale;
            spread(cell.x) | spread(cell.z) << 1 | spread(cell.y) << 2
        };
        let mut sorted: Vec<Keyed> = boxes.iter().map(key).zip(0..).collect();
        sorted.sort_unstable_by_key(|&(key, number)| u128::from(key) << 32 | u128::from(number));
        let mut tree = Self {
            nodes: Vec::new(),
            items: vec![0; boxes.len()],
            rounding: whole.low.abs().sup(&whole.high.abs()).amax() * f64::from(f32::EPSILON),
        };
        if !sorted.is_empty() {
            tree.add_node(boxes, &sorted, 0..sorted.len());
        }
        tree.nodes.shrink_to_fit();
        (tree, sorted.iter().map(|&(_, number)| number).collect())
    }

    /// Cuts a run of the curve where it jumps most, until there are enough children.
    fn add_node(
        &mut self,
        boxes: &[PackedBounds],
        sorted: &[Keyed],
        run: Range<usize>,
    ) -> (Child, PackedBounds) {
        let mut runs = ArrayVec::<_, WIDTH>::from_iter([run]);
        while !runs.is_full()
            && let Some(longest) = runs.iter_mut().max_by_key(|run| run.len())
            && longest.len() > WIDTH
        {
            let rest = longest.start + widest_jump(&sorted[longest.clone()])..longest.end;
            longest.end = rest.start;
            runs.push(rest);
        }
        // No comparison holds for NaN, so no search finds a child that is missing.
        let (mut sides, mut children) =
            ([[f32::NAN; WIDTH]; 6], [Child { first: 0, count: 0 }; WIDTH]);
        let mut whole = PackedBounds::EMPTY;
        for (lane, run) in runs.into_iter().enumerate() {
            let add = if run.len() <= WIDTH { Self::add_leaf } else { Self::add_node };
            let (child, bounds) = add(self, boxes, sorted, run);
            sides.iter_mut().zip(bounds.0).for_each(|(side, number)| side[lane] = number);
            (children[lane], whole) = (child, whole.union(bounds));
        }
        self.nodes.push(Node { sides: sides.map(f32x8::from_array), children });
        (Child { first: self.nodes.len() as u32 - 1, count: 0 }, whole)
    }

    fn add_leaf(
        &mut self,
        boxes: &[PackedBounds],
        sorted: &[Keyed],
        run: Range<usize>,
    ) -> (Child, PackedBounds) {
        let own = sorted[run.clone()].iter().map(|&(_, number)| boxes[number as usize]);
        let bounds = own.clone().fold(PackedBounds::EMPTY, PackedBounds::union);
        for (item, own) in self.items[run.clone()].iter_mut().zip(own) {
            *item = bounds.share_of(&own);
        }
        (Child { first: run.start as u32, count: run.len() as u8 }, bounds)
    }

    /// Visits the boxes that overlap `bounds`, and a few that just miss it, until told to stop.
    /// Says whether it went through all.
    #[inline(always)]
    pub fn overlapping(&self, bounds: Bounds, mut goes_on: impl FnMut(usize) -> bool) -> bool {
        /// A byte loses this bit if more is taken from it than its other bits hold.
        const SPARE: u64 = u64::from_le_bytes([0x80; 8]);
        let most = PackedBounds::of(Bounds { low: bounds.high, high: bounds.low });
        let side = |index: usize| f32x8::splat(most.0[index]);
        let [a, b, c, d, e, f] = [side(0), side(1), side(2), side(3), side(4), side(5)];
        let overlaps = |Node { sides, .. }: &Node| {
            let low = sides[0].simd_le(a) & sides[1].simd_le(b) & sides[2].simd_le(c);
            (low & sides[3].simd_le(d) & sides[4].simd_le(e) & sides[5].simd_le(f)).to_bitmask()
        };
        self.search(&overlaps, &mut |Leaf { bounds, items }| {
            let most = bounds.share_of(&most) | SPARE;
            let hits =
                marks(self.items[items.clone()].iter().map(|item| (most - item) & SPARE == SPARE));
            ones(hits).all(|child| goes_on(items.start + child))
        })
    }

    /// Visits each box of the leaves that `is_wanted`, which must want any box round one that it
    /// wants.
    pub fn each_wanted(&self, is_wanted: impl Fn(Bounds) -> bool, mut visit: impl FnMut(usize)) {
        let wanted = |node: &Node| {
            let is_wanted = |it: PackedBounds| {
                !it.0[0].is_nan() && is_wanted(it.unpacked().widened(self.rounding))
            };
            marks((0..WIDTH).map(|lane| is_wanted(node.bounds(lane))))
        };
        self.search(&wanted, &mut |leaf| {
            leaf.items.for_each(&mut visit);
            true
        });
    }

    /// `wanted` gives a bit for each of a node's children that is.
    #[inline(always)]
    fn search(
        &self,
        wanted: &impl Fn(&Node) -> u32,
        goes_on: &mut impl FnMut(Leaf) -> bool,
    ) -> bool {
        self.nodes.last().is_none_or(|root| self.search_below(root, wanted, goes_on))
    }

    fn search_below<'a>(
        &'a self,
        mut node: &'a Node,
        wanted: &impl Fn(&Node) -> u32,
        goes_on: &mut impl FnMut(Leaf) -> bool,
    ) -> bool {
        let mut lanes = wanted(node);
        while lanes != 0 {
            let lane = lanes.trailing_zeros() as usize % WIDTH;
            let (first, count) =
                (node.children[lane].first as usize, usize::from(node.children[lane].count));
            lanes &= lanes - 1;
            if count > 0 {
                if !goes_on(Leaf { bounds: node.bounds(lane), items: first..first + count }) {
                    return false;
                }
            } else if lanes == 0 {
                // A small box mostly overlaps one child of each node, and so needs no recursion.
                node = &self.nodes[first];
                lanes = wanted(node);
            } else if !self.search_below(&self.nodes[first], wanted, goes_on) {
                return false;
            }
        }
        true
    }
}

/// A bit for each answer. To test all before any is visited spares the processor its guesses.
#[inline(always)]
fn marks(answers: impl DoubleEndedIterator<Item = bool>) -> u32 {
    answers.rfold(0, |marks, answer| marks << 1 | u32::from(answer))
}

/// The places of the bits that are set.
#[inline(always)]
fn ones(mut marks: u32) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let place = (marks != 0).then(|| marks.trailing_zeros() as usize)?;
        marks &= marks - 1;
        Some(place)
    })
}

impl Node {
    #[inline(always)]
    fn bounds(&self, lane: usize) -> PackedBounds {
        PackedBounds(self.sides.each_ref().map(|side| side.as_array()[lane]))
    }
}

/// Puts two zero bits between each of a coordinate's 21 bits.
fn spread(coordinate: f64) -> u64 {
    let steps = [
        (32, 0x001f_0000_0000_ffff),
        (16, 0x001f_0000_ff00_00ff),
        (8, 0x100f_00f0_0f00_f00f),
        (4, 0x10c3_0c30_c30c_30c3),
        (2, 0x1249_2492_4924_9249),
    ];
    let bits = u64::from(coordinate as u32);
    steps.iter().fold(bits, |bits, &(shift, mask)| (bits | bits << shift) & mask)
}

/// How many of a run come before its widest jump.
fn widest_jump(run: &[Keyed]) -> usize {
    match (run[0].0 ^ run[run.len() - 1].0).checked_ilog2() {
        Some(bit) => run.partition_point(|&(key, _)| key >> bit & 1 == 0),
        None => run.len() / 2,
    }
}
