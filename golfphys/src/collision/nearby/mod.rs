//! The few things around one ball, so that most ticks do not ask a tree.
//!
//! This is a cache and no state: it only drops what the ball cannot touch.

mod clearance;
mod clearing;
mod face;

use clearing::Clearing;
pub(super) use face::{Face, Footprint};

use super::View;
use super::cut::Cut;
use super::piece::{Geometry, Piece};
use crate::base::math::{Vec3, max, min, sqrt};
use crate::base::platform::Vec;
use crate::base::slots::ObstacleId;
use crate::base::surface_id::Surface;
use crate::environment::obstacle::PlacedObstacle;
use crate::environment::{Fixture, Part};
use crate::geometry::{Bounds, Facet, Path, Triangle};

/// The box looks less far ahead if it would hold more triangles than this.
const CROWDED: usize = 24;
/// However crowded, the box looks this many radii ahead. Most of a shorter box would be fetched
/// again with the next.
const SHORTEST_LOOK: f64 = 3.0;
/// The most time that the box looks ahead, in s.
const LONGEST_LOOK: f64 = 1.0;
/// The room for the path to bend, as a share of the distance looked ahead.
const LEEWAY: f64 = 0.1;
/// The driven obstacles that may come near are listed for this long at a time, in s.
const WATCH_TIME: f64 = 0.5;

#[derive(Clone, Debug)]
pub(crate) struct Nearby {
    clearing: Clearing,
    revision: u64,
    /// The lists hold all that a ball whose centre is in here can touch.
    inner: Bounds,
    /// In s.
    look_ahead: f64,
    pub(super) faces: Vec<Face>,
    /// One for each face.
    pub(super) footprints: Vec<Footprint>,
    /// The surface and the height of the ground plane.
    pub(super) ground: Option<(Surface, f64)>,
    pub(super) cuts: Vec<Cut>,
    /// Cups, zones and obstacles that stand, in order.
    pub fixtures: Vec<Fixture>,
    /// A box round all the fixtures.
    fixture_bounds: Bounds,
    watch: Watch,
    /// Room for a walk to work in.
    pub(super) raised: Vec<usize>,
}

/// The driven obstacles that may reach a ball in `bounds` before a time.
#[derive(Clone, Debug)]
struct Watch {
    slots: Vec<u32>,
    bounds: Bounds,
    from: f64,
    until: f64,
    /// The sum of the environment's revision and that of its motions.
    revision: u64,
}

impl Default for Nearby {
    fn default() -> Self {
        let bounds = Bounds::EMPTY;
        Self {
            clearing: Clearing::NONE,
            revision: 0,
            inner: bounds,
            look_ahead: LONGEST_LOOK / 4.0,
            faces: Vec::new(),
            footprints: Vec::new(),
            ground: None,
            cuts: Vec::new(),
            fixtures: Vec::new(),
            fixture_bounds: bounds,
            watch: Watch { slots: Vec::new(), bounds, from: 0.0, until: 0.0, revision: 0 },
            raised: Vec::new(),
        }
    }
}

impl Nearby {
    /// Call when the ball's radius changes, or the groups that it ignores.
    pub fn forget(&mut self) {
        (self.revision, self.clearing.revision, self.watch.revision) = (0, 0, 0);
    }

    /// Makes the lists hold for a ball that stays within `bounds` between two `times`. `path` is a
    /// guess at where it will go.
    #[inline(always)]
    pub(crate) fn cover(&mut self, view: &View, path: &Path, bounds: &Bounds, times: [f64; 2]) {
        if self.revision != view.environment.revision || !self.inner.contains(bounds) {
            self.refill(view, path, *bounds);
        }
        self.watch_driven(view, path, bounds, times);
    }

    #[inline(always)]
    fn watch_driven(&mut self, view: &View, path: &Path, bounds: &Bounds, [from, to]: [f64; 2]) {
        let watch = &mut self.watch;
        if view.derived.driven.is_empty() {
            watch.slots.clear();
        } else if !watch.holds(view, bounds, [from, to]) {
            (watch.from, watch.until) = (from, to + WATCH_TIME);
            watch.renew(view, bounds.widened(view.radius + path.velocity.amax() * WATCH_TIME));
        }
    }

    #[inline(never)]
    fn refill(&mut self, view: &View, path: &Path, needed: Bounds) {
        #[cfg(test)]
        let needed = if view.environment.exhaustive { needed.widened(1.0e9) } else { needed };
        self.choose_box(view, path, needed);
        self.raised.clear();
        self.raised.reserve(self.faces.capacity());
        let (fixed, outer) = (&view.environment.course.0, self.inner.widened(view.reach()));
        if fixed.triangles.any_mesh_traits() {
            self.faces.retain_mut(|face| {
                let traits = fixed.triangles.mesh_traits(face.source);
                face.is_belt = traits.surface_velocity != Vec3::zeros();
                view.meets(traits.group)
            });
        }
        self.footprints.clear();
        self.footprints.reserve(self.faces.capacity());
        self.footprints.extend(self.faces.iter().map(Footprint::of));
        self.ground =
            fixed.ground.filter(|(_, height)| (outer.low.y..=outer.high.y).contains(height));
        self.fixtures.clear();
        self.cuts.clear();
        self.fixture_bounds = Bounds::EMPTY;
        for (fixture, bounds) in view.derived.fixtures_in(outer) {
            self.fixtures.push(fixture);
            self.fixture_bounds = self.fixture_bounds.union(bounds);
        }
        if !self.fixtures.is_empty() {
            self.fixtures.sort_unstable();
            self.cuts.extend(self.fixtures.iter().filter_map(|&fixture| match fixture {
                Fixture::Cup(slot) => Cut::of(view, slot),
                _ => None,
            }));
        }
        self.revision = view.environment.revision;
    }

    /// Sets `inner` and `faces`.
    #[inline(always)]
    fn choose_box(&mut self, view: &View, path: &Path, needed: Bounds) {
        let set = &view.environment.course.0.triangles;
        let way = SHORTEST_LOOK * view.radius;
        let (speed, gain) = (path.velocity.amax(), path.acceleration.amax());
        let shortest = min(way / (speed + sqrt(0.5 * way * gain)), LONGEST_LOOK / 4.0);
        loop {
            self.look_ahead = max(self.look_ahead, shortest);
            let last_try = self.look_ahead <= shortest;
            let ahead = Path { duration: self.look_ahead, ..*path }.bounds();
            let leeway = LEEWAY * (ahead.high - ahead.low).amax() + view.radius * self.look_ahead;
            self.inner = needed.union(ahead.widened(leeway));
            let most = if last_try { usize::MAX } else { CROWDED + 1 };
            self.faces.clear();
            set.overlapping(self.inner.widened(view.skin()), |facet| {
                let Facet { corners, source, surface } = facet;
                self.faces.push(Face { corners, source, surface, is_belt: false });
                self.faces.len() < most
            });
            if self.faces.len() <= CROWDED / 2 {
                self.look_ahead = min(self.look_ahead * 1.5, LONGEST_LOOK);
            }
            if self.faces.len() < most {
                return;
            }
            self.look_ahead /= 2.5;
        }
    }

    /// Visits each fixed piece that may overlap `bounds`, but for the triangles that `is_hidden`
    /// rules out by their corners.
    #[inline(always)]
    pub(super) fn each_fixed(
        &self,
        bounds: &Bounds,
        is_hidden: impl Fn(&[Vec3; 3], Part) -> bool,
        mut visit: impl FnMut(&Piece),
    ) {
        let cuts = self.cuts.as_slice();
        let may_overlap = Footprint::test(*bounds);
        for (face, _) in self.faces.iter().zip(&self.footprints).filter(|it| may_overlap(it.1)) {
            let part = Part::Triangle(face.source);
            if face.bounds().overlaps(bounds) && !is_hidden(&face.corners, part) {
                let geometry = Geometry::Triangle(&Triangle::new(face.corners));
                visit(&Piece { part, surface: face.surface, geometry, cuts });
            }
        }
        if let Some((surface, height)) = self.ground {
            visit(&Piece { part: Part::Ground, surface, geometry: Geometry::Ground(height), cuts });
        }
        for piece in cuts.iter().flat_map(Cut::lining) {
            visit(&piece);
        }
    }

    /// Visits each fixed piece that may be within `distance` of `point`.
    #[inline(always)]
    pub(super) fn each_fixed_near(&self, point: Vec3, distance: f64, visit: impl FnMut(&Piece)) {
        let is_far = |&[a, b, c]: &[Vec3; 3], _| {
            let Bounds { low, high } = Bounds::at(a).with(b).with(c);
            let beside =
                |axis: usize| max(max(low[axis] - point[axis], point[axis] - high[axis]), 0.0);
            Vec3::new(beside(0), beside(1), beside(2)).norm_squared() > distance * distance
        };
        self.each_fixed(&Bounds::at(point).widened(distance), is_far, visit);
    }

    /// The obstacles that may come near a ball in `bounds` between two times, but for those that it
    /// passes through.
    #[inline(always)]
    pub(super) fn obstacles<'a>(
        &'a self,
        view: &'a View<'a>,
        ignored: &'a [ObstacleId],
        bounds: Bounds,
        [from, to]: [f64; 2],
    ) -> impl Iterator<Item = (ObstacleId, &'a PlacedObstacle)> + use<'a> {
        let obstacles = &view.environment.obstacles;
        let standing = self.fixtures.iter().filter_map(|&fixture| match fixture {
            Fixture::Obstacle(slot) => Some(slot),
            _ => None,
        });
        (standing.chain(self.watch.slots.iter().copied()))
            .map(|slot| (obstacles.id_at(slot), &obstacles[slot]))
            .filter(move |(id, placed)| {
                view.meets(placed.obstacle.group)
                    && placed.may_enter(&bounds.widened(view.skin()), from, to)
                    && !ignored.contains(id)
            })
    }

    /// The course's triangles that are being tested.
    pub fn triangles(&self) -> impl Iterator<Item = [Vec3; 3]> {
        self.faces.iter().map(|face| face.corners)
    }
}

impl Watch {
    #[inline(always)]
    fn holds(&self, view: &View, bounds: &Bounds, [from, to]: [f64; 2]) -> bool {
        self.revision == view.environment.revision + view.environment.motion_revision
            && self.from <= from
            && to <= self.until
            && self.bounds.contains(bounds)
    }

    #[inline(never)]
    fn renew(&mut self, view: &View, bounds: Bounds) {
        let (obstacles, outer) = (&view.environment.obstacles, bounds.widened(view.skin()));
        let near = |&slot: &u32| obstacles[slot].may_enter(&outer, self.from, self.until);
        self.bounds = bounds;
        self.revision = view.environment.revision + view.environment.motion_revision;
        self.slots.clear();
        self.slots.extend(view.derived.driven_in(outer).filter(near));
        self.slots.sort_unstable();
    }
}

#[cfg(test)]
mod tests;
