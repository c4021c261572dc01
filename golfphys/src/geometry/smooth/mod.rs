//! Smooth ground: polynomials fitted to the fine parts of a mesh.
//!
//! Seen from above, a mesh's box is halved again and again into *tiles*. The largest tile whose fit
//! is close enough has a *patch*. While a ball's centre is over that tile, it meets the patch in
//! place of the mesh's ground triangles. Steep triangles are always met as they are.
//!
//! A fit depends on the mesh alone, so it is made when first needed and shared by all worlds.

mod fit;
mod patch;

pub(crate) use patch::Patch;

use self::fit::{TileFit, fit};
use super::{Bounds, Facet, HalfSpace};
use crate::base::constants::SMALLEST_TILE;
use crate::base::math::Vec3;
use crate::base::platform::{Box, OnceLock};

/// Whether a patch stands for a triangle: one that slopes by no more than 45°.
#[inline(always)]
pub(crate) fn is_ground([a, b, c]: &[Vec3; 3]) -> bool {
    let normal = (b - a).cross(&(c - a));
    normal.y * normal.y >= normal.x * normal.x + normal.z * normal.z
}

/// A range of X and a range of Z.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rectangle {
    low: [f64; 2],
    high: [f64; 2],
}

impl Rectangle {
    const EVERYWHERE: Self = Self { low: [f64::MIN; 2], high: [f64::MAX; 2] };

    fn under(Bounds { low, high }: Bounds) -> Self {
        Self { low: [low.x, low.z], high: [high.x, high.z] }
    }

    fn size(&self, axis: usize) -> f64 {
        self.high[axis] - self.low[axis]
    }

    fn longer_axis(&self) -> usize {
        usize::from(self.size(1) > self.size(0))
    }

    fn can_be_halved(&self) -> bool {
        self.size(self.longer_axis()) >= 2.0 * SMALLEST_TILE
    }

    /// Whether all of a box is over it.
    #[inline(always)]
    pub fn covers(&self, Bounds { low, high }: &Bounds) -> bool {
        (self.low[0] <= low.x)
            & (high.x <= self.high[0])
            & (self.low[1] <= low.z)
            & (high.z <= self.high[1])
    }

    pub fn sides(&self) -> [HalfSpace; 4] {
        let side = |normal, least| HalfSpace { normal, least };
        [
            side(Vec3::x(), self.low[0]),
            side(-Vec3::x(), -self.high[0]),
            side(Vec3::z(), self.low[1]),
            side(-Vec3::z(), -self.high[1]),
        ]
    }
}

/// A part of a mesh, seen from above, that is all smooth or all faceted.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tile<'a> {
    pub rectangle: Rectangle,
    pub patch: Option<&'a Patch>,
}

#[derive(Debug)]
struct Node {
    fit: OnceLock<TileFit>,
    halves: OnceLock<Box<[Node; 2]>>,
}

impl Node {
    const fn new() -> Self {
        Self { fit: OnceLock::new(), halves: OnceLock::new() }
    }
}

/// Visits a mesh's triangles in a box until told to stop.
pub(super) type TriangleSearch<'a> = &'a dyn Fn(Bounds, &mut dyn FnMut(Facet) -> bool);

/// The tiles of one mesh.
#[derive(Debug)]
pub(super) struct Tiles {
    bounds: Bounds,
    root: Node,
}

impl Tiles {
    pub fn new(bounds: Bounds) -> Self {
        Self { bounds, root: Node::new() }
    }

    /// The tile under `point`, with the first patch that is `accepted` on the way down to it. Beside
    /// the mesh's box there are four tiles with no patch.
    #[inline]
    pub fn at(
        &self,
        point: Vec3,
        search: TriangleSearch,
        accepted: impl Fn(&Patch) -> bool,
    ) -> Tile<'_> {
        let (place, mut rectangle) = ([point.x, point.z], Rectangle::under(self.bounds));
        for (axis, at) in place.into_iter().enumerate() {
            let mut beside = Rectangle::EVERYWHERE;
            if at < rectangle.low[axis] {
                beside.high[axis] = rectangle.low[axis];
            } else if at > rectangle.high[axis] {
                beside.low[axis] = rectangle.high[axis];
            } else {
                continue;
            }
            return Tile { rectangle: beside, patch: None };
        }
        let mut node = &self.root;
        loop {
            match node.fit.get_or_init(|| fit(rectangle, self.bounds, search)) {
                TileFit::Patch(patch) if accepted(patch) => {
                    return Tile { rectangle, patch: Some(patch) };
                }
                TileFit::Patch(_) | TileFit::Failed if rectangle.can_be_halved() => {}
                _ => return Tile { rectangle, patch: None },
            }
            let axis = rectangle.longer_axis();
            let middle = 0.5 * (rectangle.low[axis] + rectangle.high[axis]);
            let is_upper = place[axis] >= middle;
            *if is_upper { &mut rectangle.low[axis] } else { &mut rectangle.high[axis] } = middle;
            let halves = node.halves.get_or_init(|| Box::new([Node::new(), Node::new()]));
            node = &halves[usize::from(is_upper)];
        }
    }
}
