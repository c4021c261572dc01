//! A convex space in which a ball's centre feels nothing that stands still, but for its footing.

use crate::base::math::{Vec3, ZERO, max, min};
use crate::geometry::{Bounds, Outline};

/// The radius of a sphere that limits nothing, in m: it is wider than the world.
const BOUNDLESS: f64 = 1.0e9;

/// What a box, a sphere and the prism over the footing have in common.
#[derive(Clone, Debug)]
pub(super) struct Clearing {
    /// Of the environment that it was marked out on; 0 if there is none.
    pub revision: u64,
    bounds: Bounds,
    outline: Option<Outline>,
    centre: Vec3,
    /// With these, a − b·d² is never more than the depth in the sphere at d from its centre.
    sphere: [f64; 2],
    /// The end of the last path and its depth, since the next path mostly starts there.
    last: (Vec3, f64),
}

impl Clearing {
    pub const NONE: Self = Self {
        revision: 0,
        bounds: Bounds::EMPTY,
        outline: None,
        centre: ZERO,
        sphere: [0.0; 2],
        last: (ZERO, 0.0),
    };

    #[inline(always)]
    pub fn new(
        revision: u64,
        bounds: Bounds,
        outline: Option<Outline>,
        centre: Vec3,
        radius: f64,
    ) -> Self {
        let radius = min(radius, BOUNDLESS);
        let sphere = [0.5 * radius, 0.5 / max(radius, f64::EPSILON)];
        let mut clearing = Self { revision, bounds, outline, centre, sphere, ..Self::NONE };
        clearing.last = (centre, clearing.depth(centre));
        clearing
    }

    /// A distance that `point` is at least inside by; not positive if it is outside.
    #[inline(always)]
    pub fn depth(&self, point: Vec3) -> f64 {
        let in_sphere = self.sphere[0] - self.sphere[1] * (point - self.centre).norm_squared();
        let depth = min(-self.bounds.gap_to(point), in_sphere);
        match &self.outline {
            Some(outline) => min(depth, outline.depth(point)),
            None => depth,
        }
    }

    /// Whether `point` is more than `margin` outside the prism.
    pub fn is_far_outside(&self, point: Vec3, margin: f64) -> bool {
        self.outline.as_ref().is_some_and(|outline| outline.depth(point) < -margin)
    }

    pub fn holds(&self, point: Vec3) -> bool {
        self.last.0 == point && self.last.1 > 0.0
    }

    /// Whether it holds all that is within `margin` of a segment that goes on from the last one.
    #[inline(always)]
    pub fn admits(&mut self, [from, to]: [Vec3; 2], margin: f64) -> bool {
        let depth = self.depth(to);
        let admitted = (self.last.0 == from) & (min(self.last.1, depth) > margin);
        if admitted {
            self.last = (to, depth);
        }
        admitted
    }
}
