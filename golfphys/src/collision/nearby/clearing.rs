//! A convex space in which a ball's centre meets nothing that stands still, but for the one face
//! that it may be walking on.

use crate::base::math::{Vec3, ZERO, max, min};
use crate::geometry::{Bounds, Outline};

/// The radius of a sphere that limits nothing, in m: it is wider than the world.
const BOUNDLESS: f64 = 1.0e9;

/// What a box, a sphere and up to three half-spaces have in common.
#[derive(Clone, Debug)]
pub(super) struct Clearing {
    /// Of the environment that it was marked out in; 0 if there is none.
    pub revision: u64,
    /// Whether it is for a ball that walks, and not for one that flies.
    pub on_face: bool,
    bounds: Bounds,
    outline: Option<Outline>,
    centre: Vec3,
    /// At d from the centre, `half_radius` − `bend`·d² is never more than the depth in the sphere.
    half_radius: f64,
    bend: f64,
    /// The end of the last path, where the next mostly starts.
    last: Vec3,
    last_depth: f64,
}

impl Clearing {
    pub const NONE: Self = Self {
        revision: 0,
        on_face: false,
        bounds: Bounds::EMPTY,
        outline: None,
        centre: ZERO,
        half_radius: 0.0,
        bend: 0.0,
        last: ZERO,
        last_depth: 0.0,
    };

    /// For a ball that is now at `centre`.
    #[inline(always)]
    pub fn new(bounds: Bounds, outline: Option<Outline>, centre: Vec3, radius: f64) -> Self {
        let radius = min(radius, BOUNDLESS);
        let (half_radius, bend) = (0.5 * radius, 0.5 / max(radius, f64::EPSILON));
        let mut clearing =
            Self { bounds, outline, centre, half_radius, bend, last: centre, ..Self::NONE };
        clearing.last_depth = clearing.depth(centre);
        clearing
    }

    /// A distance that `point` is at least inside by; not positive if it is outside.
    #[inline(always)]
    pub fn depth(&self, point: Vec3) -> f64 {
        let in_sphere = self.half_radius - self.bend * (point - self.centre).norm_squared();
        let depth = min(-self.bounds.gap_to(point), in_sphere);
        match &self.outline {
            Some(outline) => min(depth, outline.depth(point)),
            None => depth,
        }
    }

    /// Whether it holds all that is within `margin` of a line that goes on from the last one.
    #[inline(always)]
    pub fn admits(&mut self, [from, to]: [Vec3; 2], margin: f64) -> bool {
        let depth = self.depth(to);
        let admitted = (self.last == from) & (min(self.last_depth, depth) > margin);
        if admitted {
            (self.last, self.last_depth) = (to, depth);
        }
        admitted
    }
}
