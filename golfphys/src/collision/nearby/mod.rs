//! The few things around one ball, so that most ticks do not touch the tree.
//!
//! This is a cache and no state: it only drops what the ball cannot touch.

mod clearance;
mod clearing;

use clearance::Footing;
use clearing::Clearing;
use smallvec::SmallVec;

use super::piece::{Cut, Geometry, Piece};
use super::{Ignored, View};
use crate::base::math::{Vec3, ZERO, max, min};
use crate::base::slots::ObstacleId;
use crate::base::surface_id::Surface;
use crate::environment::obstacle::PlacedObstacle;
use crate::environment::{Fixture, Part};
use crate::geometry::{Bounds, Path, Triangle};

/// The box looks less far ahead if it would hold more triangles than this.
const CROWDED: usize = 16;
/// The least and the most time that the box looks ahead, in s.
const LOOK_AHEAD: [f64; 2] = [1.0 / 256.0, 1.0];
/// The room for the path to bend, as a share of the distance looked ahead.
const LEEWAY: f64 = 0.1;
/// The odometer starts anew after this distance, before its rounding could matter, in m.
const LONGEST_READING: f64 = 100.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Prepared {
    triangle: Triangle,
    surface: Surface,
}

#[derive(Clone, Debug)]
pub(crate) struct Nearby {
    revision: u64,
    /// The lists hold all that a ball whose centre is in here can touch.
    inner: Bounds,
    look_ahead: f64,
    /// The distance that the ball has come by way of the places where it was seen.
    odometer: f64,
    seen_at: Vec3,
    /// Of the triangles. While the box is chosen, their indices.
    sources: SmallVec<[u32; CROWDED + 2]>,
    triangles: Vec<Prepared>,
    /// For each triangle, a reading before which it cannot be within reach.
    clear_until: SmallVec<[f64; CROWDED]>,
    clearing: Clearing,
    footing: Option<Footing>,
    /// The bits of the triangles that lie beyond its edges, once they are known.
    beyond_footing: Option<u32>,
    ground: Option<(Surface, f64)>,
    /// Round all the fixtures.
    fixture_bounds: Bounds,
    pub(super) cuts: Vec<Cut>,
    /// In order.
    pub fixtures: Vec<Fixture>,
}

impl Default for Nearby {
    fn default() -> Self {
        Self {
            revision: 0,
            inner: Bounds::EMPTY,
            look_ahead: LOOK_AHEAD[1] / 4.0,
            odometer: 0.0,
            seen_at: ZERO,
            sources: SmallVec::new(),
            triangles: Vec::new(),
            clear_until: SmallVec::new(),
            clearing: Clearing::NONE,
            footing: None,
            beyond_footing: None,
            ground: None,
            fixture_bounds: Bounds::EMPTY,
            cuts: Vec::new(),
            fixtures: Vec::new(),
        }
    }
}

impl Nearby {
    /// Call when the ball's radius changes.
    pub fn forget(&mut self) {
        (self.revision, self.clearing.revision) = (0, 0);
    }

    /// Whether there is nothing fixed for the ball to touch.
    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.triangles.is_empty() && self.ground.is_none() && self.fixtures.is_empty()
    }

    /// Makes the lists hold for a ball on `path`, which stays within `bounds`.
    #[inline(always)]
    pub(super) fn cover(&mut self, view: &View, path: &Path, bounds: &Bounds) {
        if self.revision != view.environment.revision || !self.inner.contains(bounds) {
            self.refill(view, path, *bounds);
        }
    }

    /// Notes where the ball now is.
    #[inline(always)]
    pub(super) fn see(&mut self, position: Vec3) {
        self.odometer += (position - self.seen_at).norm();
        self.seen_at = position;
        if self.odometer > LONGEST_READING {
            self.restart_odometer(self.seen_at);
        }
    }

    fn restart_odometer(&mut self, position: Vec3) {
        (self.odometer, self.seen_at) = (0.0, position);
        self.clear_until.clear();
        self.clear_until.resize(self.triangles.len(), 0.0);
    }

    #[inline(never)]
    fn refill(&mut self, view: &View, path: &Path, needed: Bounds) {
        #[cfg(test)]
        let needed = if view.environment.exhaustive { needed.widened(1.0e9) } else { needed };
        let outer = self.choose_box(view, path, needed);
        let fixed = &view.environment.course.0;
        self.restart_odometer(path.start);
        self.beyond_footing = None;
        self.ground =
            fixed.ground.filter(|(_, height)| (outer.low.y..=outer.high.y).contains(height));
        self.fixtures.clear();
        self.fixture_bounds = Bounds::EMPTY;
        for (fixture, bounds) in view.derived.fixtures_in(outer) {
            self.fixtures.push(fixture);
            self.fixture_bounds = self.fixture_bounds.union(bounds);
        }
        self.fixtures.sort_unstable();
        self.cuts.clear();
        self.cuts.extend(self.fixtures.iter().filter_map(|&fixture| match fixture {
            Fixture::Cup(slot) => Cut::of(view, slot),
            _ => None,
        }));
        self.revision = view.environment.revision;
    }

    /// Sets `inner` and `sources`, and gives the box that the ball can reach from `inner`.
    fn choose_box(&mut self, view: &View, path: &Path, needed: Bounds) -> Bounds {
        loop {
            let last_try = self.look_ahead <= LOOK_AHEAD[0];
            let ahead = Path { duration: self.look_ahead, ..*path }.bounds();
            let leeway = LEEWAY * (ahead.high - ahead.low).amax() + view.radius * self.look_ahead;
            self.inner = needed.union(ahead.widened(leeway));
            let outer = self.inner.widened(view.reach());
            let most = if last_try { usize::MAX } else { CROWDED + 1 };
            self.sources.clear();
            self.triangles.clear();
            view.environment.course.0.triangles.overlapping(outer, |facet| {
                if self.triangles.capacity() == 0 {
                    self.triangles.reserve_exact(CROWDED + 1);
                }
                let triangle = Triangle::new(facet.corners);
                self.triangles.push(Prepared { triangle, surface: facet.surface });
                self.sources.push(facet.source);
                self.sources.len() < most
            });
            if self.sources.len() <= CROWDED / 2 {
                self.look_ahead = min(self.look_ahead * 1.5, LOOK_AHEAD[1]);
            }
            if self.sources.len() < most {
                return outer;
            }
            self.look_ahead = max(self.look_ahead / 2.5, LOOK_AHEAD[0]);
        }
    }

    /// Visits each fixed piece that may be within reach before the ball has gone `travel` further.
    #[inline(always)]
    pub(super) fn each_fixed(&mut self, view: &View, travel: f64, mut visit: impl FnMut(&Piece)) {
        let (now, cuts) = (self.odometer, self.cuts.as_slice());
        #[cfg(test)]
        let travel = if view.environment.exhaustive { f64::INFINITY } else { travel };
        let (horizon, reach) = (now + travel, view.reach());
        for (index, clear_until) in self.clear_until.iter_mut().enumerate() {
            if *clear_until > horizon {
                continue;
            }
            let near = &self.triangles[index];
            *clear_until = now + (near.triangle.least_distance(self.seen_at) - reach);
            if *clear_until <= horizon {
                let (part, geometry) =
                    (Part::Triangle(self.sources[index]), Geometry::Triangle(&near.triangle));
                visit(&Piece { part, surface: near.surface, geometry, cuts });
            }
        }
        if self.ground.is_some() || !cuts.is_empty() {
            self.each_other(&mut visit);
        }
    }

    #[inline(always)]
    fn each_other(&self, visit: &mut impl FnMut(&Piece)) {
        if let Some((surface, height)) = self.ground {
            let geometry = Geometry::Ground(height);
            visit(&Piece { part: Part::Ground, surface, geometry, cuts: &self.cuts });
        }
        for piece in self.cuts.iter().flat_map(Cut::lining) {
            visit(&piece);
        }
    }

    #[inline(always)]
    pub(super) fn has_obstacles(&self, view: &View) -> bool {
        !self.fixtures.is_empty() || !view.derived.driven.is_empty()
    }

    /// The obstacles that may come within reach of `bounds` from `from` to `to`.
    pub(super) fn obstacles<'a>(
        &'a self,
        view: &View<'a>,
        ignored: &'a Ignored,
        bounds: Bounds,
        [from, to]: [f64; 2],
    ) -> impl Iterator<Item = (ObstacleId, &'a PlacedObstacle)> + use<'a> {
        let (obstacles, bounds) = (&view.environment.obstacles, bounds.widened(view.reach()));
        let standing = self.fixtures.iter().filter_map(|&fixture| match fixture {
            Fixture::Obstacle(slot) => Some(slot),
            _ => None,
        });
        (standing.chain(view.derived.driven.iter().copied()))
            .map(|slot| (obstacles.id_at(slot), &obstacles[slot]))
            .filter(move |(id, placed)| {
                placed.may_enter(&bounds, from, to) && !ignored.contains(id)
            })
    }

    /// The course's triangles that are being tested.
    pub fn triangles(&self) -> impl Iterator<Item = [Vec3; 3]> {
        self.triangles.iter().map(|near| near.triangle.corners)
    }
}

#[cfg(test)]
mod tests;
