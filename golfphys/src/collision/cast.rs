//! A ray or a sphere along a straight line, against all that a ball can hit.

use core::cell::Cell;

use super::View;
use super::cut::Cut;
use super::piece::{Geometry, Piece, obstacle_cuts, obstacle_pieces};
use crate::base::math::{UP, Vec3, ZERO, max, min, sqrt};
use crate::base::platform::Vec;
use crate::base::pose::Pose;
use crate::base::slots::ObstacleId;
use crate::base::surface_id::Surface;
use crate::base::tolerance::TOUCHING;
use crate::environment::course::Course;
use crate::environment::obstacle::{Form, PlacedObstacle};
use crate::environment::{Fixture, Part};
use crate::geometry::triangle_set::TriangleSet;
use crate::geometry::{Bore, Bounds, Feature, Path, Probe, Triangle, first_touch};

/// What a cast met first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Found {
    pub distance: f64,
    pub normal: Vec3,
    on_face: bool,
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

/// One cast, in the coordinates of what it is now tried against.
struct Search<'a> {
    ray: Path,
    radius: f64,
    pose: Pose,
    /// The groups that it passes through.
    ignores: u32,
    counts: Counts,
    /// No hit beyond this matters.
    length: &'a Cell<f64>,
    found: Option<Found>,
}

impl<'a> Search<'a> {
    fn new(ray: Path, radius: f64, length: &'a Cell<f64>) -> Self {
        length.set(ray.duration + sqrt(TOUCHING));
        Self {
            ray,
            radius,
            pose: Pose::at(ZERO),
            ignores: 0,
            counts: Counts::Closing,
            length,
            found: None,
        }
    }

    fn meets(&self, group: u8) -> bool {
        self.ignores >> group & 1 == 0
    }

    fn course(&mut self, course: &Course, cuts: &[Cut]) {
        if let Some((surface, height)) = course.0.ground {
            self.piece(&Piece {
                part: Part::Ground,
                surface,
                geometry: Geometry::Ground(height),
                cuts,
            });
        }
        cuts.iter().flat_map(Cut::lining).for_each(|piece| self.piece(&piece));
        self.triangles(&course.0.triangles, cuts, None);
    }

    fn piece(&mut self, piece: &Piece) {
        // A ray is given a hair's breadth, so that it finds no gap between two triangles.
        let goal = |_: &Probe| max(self.radius, TOUCHING);
        let Some(mut distance) = first_touch(&self.ray, |point| piece.probe(point).0, goal) else {
            return;
        };
        let (probe, surface) = piece.probe(self.ray.position_at(distance));
        let closing = -probe.normal.dot(&self.ray.velocity);
        let counts = match self.counts {
            Counts::Any => true,
            _ if closing <= 0.0 && probe.distance > 0.0 => false,
            Counts::Closing => true,
            Counts::DeeperThan(depth) => {
                let further = Path { duration: self.ray.duration + self.radius, ..self.ray };
                first_touch(&further, |point| piece.probe(point).0, |_: &Probe| self.radius - depth)
                    .is_some()
            }
        };
        if !counts || probe.feature == Feature::Hollow {
            return;
        }
        if probe.feature.is_face() && distance > 0.0 {
            let rest = (probe.distance - self.radius) / closing;
            distance += max(min(rest, sqrt(TOUCHING)), -sqrt(TOUCHING));
        }
        // Where they tie, a face comes before the edge of its neighbour, whose normal is no use.
        let rank = distance + if probe.feature.is_face() { 0.0 } else { 10.0 * TOUCHING };
        let best = self.length.get();
        if rank < best || (rank == best && self.found.is_none_or(|found| piece.part < found.part)) {
            self.length.set(rank);
            let normal = self.pose.orientation * probe.normal;
            let on_face = probe.feature.is_face();
            self.found = Some(Found { distance, normal, on_face, part: piece.part, surface });
        }
    }

    fn triangles(&mut self, set: &TriangleSet, cuts: &[Cut], obstacle: Option<ObstacleId>) {
        let margin = self.radius + TOUCHING;
        set.along_ray(self.ray.start, self.ray.velocity, margin, self.length, |facet| {
            let triangle = Triangle::new(facet.corners);
            let (source, surface) = (facet.source, facet.surface);
            let part = match obstacle {
                Some(id) => Part::Obstacle(id, source),
                None if self.ignores == 0 || self.meets(set.mesh_traits(source).group) => {
                    Part::Triangle(source)
                }
                None => return,
            };
            self.piece(&Piece { part, surface, geometry: Geometry::Triangle(&triangle), cuts });
        });
    }

    fn obstacle(&mut self, id: ObstacleId, placed: &PlacedObstacle, cuts: &[Cut], time: f64) {
        if !self.meets(placed.obstacle.group) {
            return;
        }
        let (world_ray, pose) = (self.ray, placed.frame_at(time).pose);
        let velocity = pose.orientation.inverse() * world_ray.velocity;
        self.ray = Path { start: pose.to_local(world_ray.start), velocity, ..world_ray };
        self.pose = pose;
        cuts.iter().flat_map(Cut::lining).for_each(|piece| self.piece(&piece));
        match &placed.obstacle.shape.0 {
            Form::Mesh(set) => self.triangles(set, cuts, Some(id)),
            &Form::Solid(ref solid, surface) => {
                let (part, geometry) = (Part::Obstacle(id, 0), Geometry::Solid(solid));
                self.piece(&Piece { part, surface, geometry, cuts });
            }
        }
        (self.ray, self.pose) = (world_ray, Pose::at(ZERO));
    }
}

/// Casts the view's sphere along `ray`, whose velocity is a unit vector, as things stand at `time`.
pub(crate) fn cast(view: &View, ignores: u32, ray: Path, time: f64) -> Option<Found> {
    let length = Cell::default();
    let search = |ray, radius, counts| {
        first_in(view, Search { ignores, counts, ..Search::new(ray, radius, &length) }, time)
    };
    let found = search(ray, view.radius, Counts::Closing)?;
    let start = Path { duration: 0.0, ..ray };
    if view.radius > 0.0 && search(start, view.radius + view.tolerance, Counts::Any).is_some() {
        // It rests on something, and feels the seams of that no more than a ball would.
        return search(ray, view.radius, Counts::DeeperThan(view.tolerance));
    }
    Some(found)
}

fn first_in(view: &View, mut search: Search, time: f64) -> Option<Found> {
    let (environment, ray) = (view.environment, search.ray);
    let (mut cuts, mut obstacles) = (Vec::new(), view.derived.driven.clone());
    for (fixture, _) in view.derived.fixtures_in(ray.bounds().widened(view.reach())) {
        match fixture {
            Fixture::Cup(slot) => cuts.extend(Cut::of(view, slot)),
            Fixture::Obstacle(slot) => obstacles.push(slot),
            Fixture::Zone(_) => {}
        }
    }
    search.course(&environment.course, &cuts);
    for slot in obstacles {
        let (id, placed) = (environment.obstacles.id_at(slot), &environment.obstacles[slot]);
        search.obstacle(id, placed, &obstacle_cuts(view, placed, &placed.bounds), time);
    }
    search.found
}

/// What a cup may be set in.
#[derive(Clone, Copy)]
pub(super) enum Ground<'a> {
    Course(&'a Course),
    /// As it stands at a time.
    Obstacle(ObstacleId, &'a PlacedObstacle, f64),
}

impl Ground<'_> {
    /// The point and the normal of the highest ground within `reach` above or below `point`.
    /// `None` in a crack too.
    pub fn near(self, point: Vec3, reach: f64) -> Option<(Vec3, Vec3)> {
        let ray = Path { velocity: -UP, ..Path::still(point + UP * reach, 2.0 * reach) };
        let length = Cell::default();
        let mut search = Search::new(ray, 0.0, &length);
        match self {
            Self::Course(course) => search.course(course, &[]),
            Self::Obstacle(id, placed, time) => {
                search.obstacle(id, placed, &[], time);
                // A ray that starts inside a solid has not found its top.
                search.found.take_if(|found| found.distance == 0.0);
                search
                    .found
                    .iter_mut()
                    .for_each(|it| it.on_face |= placed.obstacle.shape.solid().is_some());
            }
        }
        let found = search.found.filter(|it| it.on_face && Bore::is_ground_like(it.normal))?;
        Some((ray.position_at(found.distance), found.normal))
    }
}

/// Whether an obstacle overlaps the view's sphere at `centre`, or is on every side of it.
pub(crate) fn encloses(view: &View, id: ObstacleId, centre: Vec3, time: f64) -> bool {
    let Ok(placed) = view.environment.obstacles.get(id) else { return false };
    let local = placed.frame_at(time).pose.to_local(centre);
    let mut overlaps = false;
    obstacle_pieces(view, id, placed, Bounds::at(local).widened(view.reach()), |piece| {
        overlaps |= piece.probe(local).0.distance < view.radius + view.tolerance;
    });
    let bounds = placed.obstacle.shape.bounds();
    let blocked = |direction: Vec3| {
        let length = Cell::default();
        let ray =
            Path { velocity: direction, ..Path::still(centre, (bounds.high - bounds.low).sum()) };
        let mut search = Search::new(ray, 0.0, &length);
        search.obstacle(id, placed, &[], time);
        search.found.is_some()
    };
    // Upwards and sideways will do: a block that stands on the ground often has no underside.
    let around = [Vec3::y(), Vec3::x(), -Vec3::x(), Vec3::z(), -Vec3::z()];
    overlaps || (bounds.holds(&local) && around.into_iter().all(blocked))
}
