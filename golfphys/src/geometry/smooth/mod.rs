//! Smooth ground: polynomials fitted to the fine parts of a mesh.
//!
//! Seen from above, a mesh's box is halved again and again into *tiles*. The largest tile whose fit
//! is close enough has a *patch*. While a ball's centre is over that tile, it meets the patch in
//! place of the mesh's ground triangles. Steep triangles are always met as they are.
//!
//! A fit depends on the mesh alone, so all worlds share it. It is made when the mesh is loaded, or else
//! when first needed.

mod fit;
mod grid;
mod patch;
mod rectangle;
mod source;

use core::ops::ControlFlow;

pub(crate) use patch::Patch;
pub(crate) use source::{TriangleSource, is_ground};

use self::fit::{TileFit, fit};
use self::rectangle::Rectangle;
use super::Bounds;
use crate::base::math::Vec3;
use crate::base::platform::{Box, OnceLock};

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

/// The tiles of one mesh.
#[derive(Debug)]
pub(super) struct Tiles {
    bounds: Bounds,
    root: Node,
    fitted_ahead: OnceLock<()>,
}

impl Tiles {
    pub fn new(bounds: Bounds) -> Self {
        Self { bounds, root: Node::new(), fitted_ahead: OnceLock::new() }
    }

    /// The tile under `point`, with the first patch that is `accepted` on the way down to it. Beside
    /// the mesh's box there are four tiles with no patch.
    #[inline]
    pub fn at(
        &self,
        point: Vec3,
        triangles: &impl TriangleSource,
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
            let halves = match self.divide(node, rectangle, triangles, &accepted) {
                ControlFlow::Break(patch) => return Tile { rectangle, patch },
                ControlFlow::Continue(halves) => halves,
            };
            let (axis, parts) = (rectangle.longer_axis(), rectangle.halves());
            let side = usize::from(place[axis] >= parts[1].low[axis]);
            (node, rectangle) = (&halves[side], parts[side]);
        }
    }

    /// Makes all the fits that [`at`](Self::at) would, so that no tick has to. Only the first call does.
    pub fn fit_ahead(&self, triangles: &impl TriangleSource, accepted: impl Fn(&Patch) -> bool) {
        self.fitted_ahead.get_or_init(|| {
            let mut left = vec![(&self.root, Rectangle::under(self.bounds))];
            while let Some((node, rectangle)) = left.pop() {
                if let ControlFlow::Continue(halves) =
                    self.divide(node, rectangle, triangles, &accepted)
                {
                    left.extend(halves.iter().zip(rectangle.halves()));
                }
            }
        });
    }

    /// A node's halves, or else the patch with which it is a tile, if it has one.
    #[inline(always)]
    fn divide<'a>(
        &self,
        node: &'a Node,
        rectangle: Rectangle,
        triangles: &impl TriangleSource,
        accepted: &impl Fn(&Patch) -> bool,
    ) -> ControlFlow<Option<&'a Patch>, &'a [Node; 2]> {
        match node.fit.get_or_init(|| fit(rectangle, self.bounds, triangles)) {
            TileFit::Patch(patch) if accepted(patch) => ControlFlow::Break(Some(patch)),
            TileFit::Patch(_) | TileFit::Failed if rectangle.can_be_halved() => {
                ControlFlow::Continue(
                    node.halves.get_or_init(|| Box::new([Node::new(), Node::new()])),
                )
            }
            _ => ControlFlow::Break(None),
        }
    }
}
