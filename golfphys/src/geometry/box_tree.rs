//! A tree of boxes that is built once, for the triangles of a mesh and the meshes of a course.
//!
//! A ball on fine ground asks it nearly every tick, so it is wide, shallow and held in `f32`.

use core::ops::Range;

use arrayvec::ArrayVec;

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
        let mut bytes = [0; 8];
        for (k, byte) in bytes[..6].iter_mut().enumerate() {
            let share = (self.0[k] - part.0[k]) * 127.0 / (self.0[k] + self.0[(k + 3) % 6]);
            // A flat box gives no number or an infinite one, of either sign.
            *byte =
                (if share.abs() < 127.0 { share.abs() } else { 127.0 } + ROUNDER).to_bits() as u8;
        }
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
    bounds: PackedBounds,
    /// The first child: an item if this is a leaf, and else a node.
    first: u32,
    count: u8,
    is_leaf: bool,
}

#[derive(Debug)]
pub(super) struct BoxTree {
    /// The root is the first.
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
            nodes: vec![Node { bounds: PackedBounds::EMPTY, first: 0, count: 0, is_leaf: true }],
            items: vec![0; boxes.len()],
            rounding: whole.low.abs().sup(&whole.high.abs()).amax() * f64::from(f32::EPSILON),
        };
        tree.nodes[0] = tree.node_over(boxes, &sorted, 0..sorted.len());
        tree.nodes.shrink_to_fit();
        (tree, sorted.iter().map(|&(_, number)| number).collect())
    }

    /// Cuts a run of the curve where it jumps most, until there are enough children.
    fn node_over(&mut self, boxes: &[PackedBounds], sorted: &[Keyed], run: Range<usize>) -> Node {
        if run.len() <= WIDTH {
            let own = sorted[run.clone()].iter().map(|&(_, number)| boxes[number as usize]);
            let bounds = own.clone().fold(PackedBounds::EMPTY, PackedBounds::union);
            for (item, own) in self.items[run.clone()].iter_mut().zip(own) {
                *item = bounds.share_of(&own);
            }
            return Node { bounds, first: run.start as u32, count: run.len() as u8, is_leaf: true };
        }
        let mut runs = ArrayVec::<_, WIDTH>::from_iter([run]);
        while !runs.is_full()
            && let Some(longest) = runs.iter_mut().max_by_key(|run| run.len())
            && longest.len() > WIDTH
        {
            let rest = longest.start + widest_jump(&sorted[longest.clone()])..longest.end;
            longest.end = rest.start;
            runs.push(rest);
        }
        let (first, count, mut bounds) = (self.nodes.len(), runs.len(), PackedBounds::EMPTY);
        self.nodes.resize(first + count, self.nodes[0]);
        for (run, place) in runs.into_iter().zip(first..) {
            self.nodes[place] = self.node_over(boxes, sorted, run);
            bounds = bounds.union(self.nodes[place].bounds);
        }
        Node { bounds, first: first as u32, count: count as u8, is_leaf: false }
    }

    /// Visits the boxes that overlap `bounds`, and a few that just miss it, until told to stop.
    /// Says whether it went through all.
    #[inline(always)]
    pub fn overlapping(&self, bounds: Bounds, mut goes_on: impl FnMut(usize) -> bool) -> bool {
        /// A byte loses this bit if more is taken from it than its other bits hold.
        const SPARE: u64 = u64::from_le_bytes([0x80; 8]);
        let most = PackedBounds::of(Bounds { low: bounds.high, high: bounds.low });
        let overlaps = |it: &PackedBounds| (0..6).fold(true, |all, k| all & (it.0[k] <= most.0[k]));
        self.search(&overlaps, &mut |leaf| {
            let most = leaf.bounds.share_of(&most) | SPARE;
            let items = self.items[leaf.children()].iter();
            let hits = marks(items.map(|item| (most - item) & SPARE == SPARE));
            ones(hits).all(|child| goes_on(leaf.first as usize + child))
        })
    }

    /// Visits each box of the leaves that `is_wanted`, which must want any box round one that it
    /// wants.
    pub fn each_wanted(&self, is_wanted: impl Fn(Bounds) -> bool, mut visit: impl FnMut(usize)) {
        let is_wanted = |it: &PackedBounds| is_wanted(it.unpacked().widened(self.rounding));
        self.search(&is_wanted, &mut |leaf| {
            leaf.children().for_each(&mut visit);
            true
        });
    }

    #[inline(always)]
    fn search(
        &self,
        is_wanted: &impl Fn(&PackedBounds) -> bool,
        goes_on: &mut impl FnMut(&Node) -> bool,
    ) -> bool {
        self.items.is_empty() || self.search_among(&self.nodes[..1], is_wanted, goes_on)
    }

    fn search_among(
        &self,
        nodes: &[Node],
        is_wanted: &impl Fn(&PackedBounds) -> bool,
        goes_on: &mut impl FnMut(&Node) -> bool,
    ) -> bool {
        ones(marks(nodes.iter().map(|node| is_wanted(&node.bounds)))).all(|place| {
            let node = &nodes[place];
            if node.is_leaf {
                goes_on(node)
            } else {
                self.search_among(&self.nodes[node.children()], is_wanted, goes_on)
            }
        })
    }
}

/// A bit for each answer. To test all children before any is visited spares the processor its
/// guesses.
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
    fn children(&self) -> Range<usize> {
        self.first as usize..self.first as usize + usize::from(self.count)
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
