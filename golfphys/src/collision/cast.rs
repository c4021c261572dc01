//! A ray or a sphere along a straight line, against all that a ball can hit.

use core::cell::Cell;

use super::View;
use super::collider::{Collider, ground_under};
use super::piece::{Geometry, Piece};
use crate::base::constants::TOUCHING;
use crate::base::math::{Vec3, clamp, max, min, sqrt};
use crate::base::slots::{Id, ObstacleId};
use crate::base::surface_id::Surface;
use crate::environment::Part;
use crate::geometry::smooth::is_ground;
use crate::geometry::triangle_set::MeshInSet;
use crate::geometry::{Bounds, Facet, Feature, Line, Probe, Triangle, first_touch, time_to_leave};

/// What a cast met first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Found {
    pub distance: f64,
    pub normal: Vec3,
    pub(super) on_face: bool,
    pub part: Part,
    pub surface: Surface,
}

/// Which touches a search counts.
#[derive(Clone, Copy, PartialEq)]
enum Counts {
    /// Those that the sphere moves into.
    Closing,
    Any,
    /// Those that it would sink into by this much.
    DeeperThan(f64),
}

/// One cast of the view's sphere along a ray whose velocity is a unit vector.
pub(super) struct Search<'a> {
    view: &'a View<'a>,
    ray: Line,
    time: f64,
    counts: Counts,
    /// No hit beyond this matters.
    length: Cell<f64>,
    found: Cell<Option<Found>>,
}

impl<'a> Search<'a> {
    pub fn new(view: &'a View<'a>, ray: Line, time: f64) -> Self {
        let length = Cell::new(ray.duration + sqrt(TOUCHING));
        Self { view, ray, time, counts: Counts::Closing, length, found: Cell::new(None) }
    }

    /// The first hit on the course or on one obstacle, as if it had no cups.
    pub fn uncut(self, obstacle: Option<ObstacleId>) -> Option<Found> {
        self.collider(obstacle, |_| Collider::uncut(self.view, obstacle));
        self.found.get()
    }

    fn everything(self) -> Option<Found> {
        let (view, environment) = (self.view, self.view.environment);
        self.collider(None, |ray| Collider::new(view, None, &ray.bounds()));
        environment.index.each_obstacle_in(
            self.ray.bounds().widened(view.hop_distance()),
            |slot| {
                let id = Some(environment.obstacles.id_at(slot));
                if view.meets(environment.obstacles[slot].obstacle.group) {
                    self.collider(id, |ray| Collider::new(view, id, &ray.bounds()));
                }
            },
        );
        self.found.get()
    }

    /// `make` is given the ray in the collider's own coordinates.
    fn collider(&self, obstacle: Option<ObstacleId>, make: impl FnOnce(&Line) -> Collider<'a>) {
        let pose =
            obstacle.map(|id| self.view.environment.obstacles[id.index()].frame_at(self.time).pose);
        let ray = &pose.map_or(self.ray, |pose| Line {
            start: pose.to_local(self.ray.start),
            velocity: pose.orientation.inverse() * self.ray.velocity,
            ..self.ray
        });
        let (collider, earlier) = (make(ray), self.found.get().map(|it| it.part));
        let margin = self.view.radius + TOUCHING;
        collider.each_other_piece(&ray.bounds().widened(margin), |piece| {
            _ = self.piece(piece, ray, 0.0)
        });
        if let Some(set) = collider.triangles() {
            set.along_ray(
                ray.start,
                ray.velocity,
                margin + self.view.relief(),
                &self.length,
                |facet| {
                    let mesh = set.mesh_with(facet.source);
                    if collider.meets(mesh) {
                        self.facet(&collider, mesh, &facet, ray);
                    }
                },
            );
        }
        if let (Some(pose), Some(found)) =
            (pose, self.found.get().filter(|it| Some(it.part) != earlier))
        {
            self.found.set(Some(Found { normal: pose.orientation * found.normal, ..found }));
        }
    }

    /// Tests a triangle, or the smooth ground that stands for it in each tile where the ray is near it.
    fn facet(&self, collider: &Collider, mesh: MeshInSet, facet: &Facet, ray: &Line) {
        let (view, triangle) = (self.view, Triangle::new(facet.corners));
        let piece = collider.triangle_piece(facet, &triangle);
        if !(view.may_be_smooth(mesh) && is_ground(&facet.corners)) {
            self.piece(&piece, ray, 0.0);
            return;
        }
        let (near, mut from) = (view.radius + view.relief() + TOUCHING, 0.0);
        while let Some(wait) =
            first_touch(&ray.between(from, ray.duration), |it| triangle.probe(it), |_| near)
        {
            from += wait;
            let mut part = ray.between(from, ray.duration);
            let Some(tile) = view.tile_at(mesh, part.start).filter(|_| from <= self.length.get())
            else {
                return;
            };
            let exit = tile
                .rectangle
                .sides()
                .iter()
                .filter_map(|side| time_to_leave(&part, side))
                .reduce(min);
            part.duration = exit.unwrap_or(part.duration);
            match tile.patch {
                None => _ = self.piece(&piece, &part, from),
                Some(patch) => {
                    let smooth = Piece { geometry: Geometry::Patch(patch), ..piece };
                    if let Some(mut found) = self.piece(&smooth, &part, from) {
                        let point = ray.position_at(found.distance) - found.normal * view.radius;
                        let under = ground_under(mesh, point).unwrap_or(*facet);
                        found.part = collider.part(under.source);
                        found.surface = if found.on_face { under.surface } else { found.surface };
                        self.found.set(Some(found));
                    }
                }
            }
            let Some(exit) = exit else { return };
            from += max(exit, TOUCHING);
        }
    }

    /// Tests one piece along a part of the ray that starts `from` its origin. Gives the hit if it is
    /// the first so far.
    fn piece(&self, piece: &Piece, ray: &Line, from: f64) -> Option<Found> {
        let radius = self.view.radius;
        // A ray is given a small radius, so that it finds no gap between two triangles.
        let mut distance =
            first_touch(ray, |point| piece.probe(point).0, |_| max(radius, TOUCHING))?;
        let (probe, surface) = piece.probe(ray.position_at(distance));
        let closing = -probe.normal.dot(&ray.velocity);
        let counts = match self.counts {
            Counts::Any => true,
            _ if closing <= 0.0 && probe.distance > 0.0 => false,
            Counts::Closing => true,
            Counts::DeeperThan(depth) => {
                let further = Line { duration: ray.duration + radius, ..*ray };
                first_touch(&further, |point| piece.probe(point).0, |_: &Probe| radius - depth)
                    .is_some()
            }
        };
        if !counts || probe.feature == Feature::Hollow {
            return None;
        }
        let on_face = probe.feature.is_face();
        if on_face && distance > 0.0 {
            distance += clamp((probe.distance - radius) / closing, -sqrt(TOUCHING), sqrt(TOUCHING));
        }
        // Where they tie, a face comes before the edge of its neighbour, whose normal is no use.
        let (rank, best) =
            (from + distance + if on_face { 0.0 } else { 10.0 * TOUCHING }, self.length.get());
        let is_first = rank < best
            || (rank == best && self.found.get().is_none_or(|found| piece.part < found.part));
        is_first.then(|| {
            let found = Found {
                distance: from + distance,
                normal: probe.normal,
                on_face,
                part: piece.part,
                surface,
            };
            self.length.set(rank);
            self.found.set(Some(found));
            found
        })
    }
}

/// Casts the view's sphere along `ray`, whose velocity is a unit vector, as things stand at `time`.
pub(crate) fn cast(view: &View, ray: Line, time: f64) -> Option<Found> {
    let search =
        |view: &View, ray, counts| Search { counts, ..Search::new(view, ray, time) }.everything();
    let found = search(view, ray, Counts::Closing)?;
    let padded = View { radius: view.radius + view.tolerance, ..*view };
    if view.radius > 0.0 && search(&padded, Line { duration: 0.0, ..ray }, Counts::Any).is_some() {
        // It rests on something, and feels the seams of that no more than a ball would.
        return search(view, ray, Counts::DeeperThan(view.tolerance));
    }
    Some(found)
}

/// Whether an obstacle is within the seam tolerance of the view's sphere at `centre`.
pub(super) fn overlaps(view: &View, id: ObstacleId, centre: Vec3, time: f64) -> bool {
    let local = view.environment.obstacles[id.index()].frame_at(time).pose.to_local(centre);
    let mut overlaps = false;
    Collider::new(view, Some(id), &Bounds::at(local)).each_piece_near(
        local,
        view.contact_distance(),
        |piece, _| {
            overlaps |= piece.probe(local).0.distance <= view.contact_distance() + TOUCHING;
        },
    );
    overlaps
}

/// Whether an obstacle overlaps the view's sphere at `centre`, or is on every side of it.
pub(crate) fn encloses(view: &View, id: ObstacleId, centre: Vec3, time: f64) -> bool {
    let Ok(placed) = view.environment.obstacles.get(id) else { return false };
    let (bounds, point) = (placed.obstacle.shape.bounds(), View { radius: 0.0, ..*view });
    let is_blocked = |velocity: Vec3| {
        let ray = Line { start: centre, velocity, duration: (bounds.high - bounds.low).sum() };
        Search::new(&point, ray, time).uncut(Some(id)).is_some()
    };
    // Upwards and sideways will do: a block that stands on the ground often has no underside.
    let around = [Vec3::y(), Vec3::x(), -Vec3::x(), Vec3::z(), -Vec3::z()];
    overlaps(view, id, centre, time)
        || (bounds.holds(&placed.frame_at(time).pose.to_local(centre))
            && around.into_iter().all(is_blocked))
}
