//! Continuous collision detection: how long a ball can follow a path before its contacts change.

use arrayvec::ArrayVec;

use super::collider::{Collider, flattened};
use super::contact::PieceKind;
use super::piece::{Geometry, Piece};
use super::{ContactPoint, SupportShape, View};
use crate::base::constants::{
    EPSILON, FOLLOWED_TURN_COSINE, LARGEST_TILE, NORMAL_SPEED_EPSILON, OVERSHOOT, SLOP,
    SWEPT_INTERVALS, SWEPT_TRIANGLES, TOUCHING,
};
use crate::base::math::{Vec3, max, min};
use crate::base::pose::Pose;
use crate::base::slots::ObstacleId;
use crate::geometry::smooth::{TriangleSource, is_ground};
use crate::geometry::triangle_set::MeshInSet;
use crate::geometry::{
    Bounds, Curve, Facet, Feature, HalfSpace, MAX_HALF_SPACES, Probe, Solid, Track, Triangle,
    first_touch, time_to_leave,
};

/// A ball that sets out on a path.
pub(crate) struct Sweep<'a> {
    pub view: &'a View<'a>,
    /// The path of its centre, in the world.
    pub path: &'a Curve,
    /// A box round that path.
    pub bounds: Bounds,
    /// The world's time at the path's start.
    pub time: f64,
    /// The obstacles that it passes through for now.
    pub ignored: &'a [ObstacleId],
    /// Its contacts at the start.
    pub contacts: &'a [ContactPoint],
    /// The contact that it stays on, with its shape and the path in that shape's coordinates.
    pub support: Option<(&'a ContactPoint, &'a SupportShape<'a>, &'a Curve)>,
}

impl Sweep<'_> {
    /// When the ball touches something new or its surface changes, if that is before the path ends.
    /// An awake prop is left out, since its path is not known: its island takes in the balls near it.
    #[inline]
    pub fn run(&self) -> Option<f64> {
        let (view, environment) = (self.view, self.view.environment);
        let mut first = self.through(None, None, (self.path, self.bounds), true);
        if environment.obstacles.len() > 0 {
            let bounds = self.bounds.widened(view.contact_distance());
            environment.index.each_obstacle_in(bounds, |slot| {
                // The index gives every obstacle that is posed in each frame, however far it is.
                let end = self.time + self.path.duration;
                if environment.obstacles[slot].may_enter(&bounds, self.time, end) {
                    first = min(first, self.through_obstacle(slot));
                }
            });
        }
        (first < self.path.duration).then_some(first)
    }

    #[inline(never)]
    fn through_obstacle(&self, slot: u32) -> f64 {
        let obstacles = &self.view.environment.obstacles;
        let (id, placed) = (obstacles.id_at(slot), &obstacles[slot]);
        if !self.view.meets(placed.obstacle.group)
            || self.ignored.contains(&id)
            || placed.is_awake_prop()
        {
            return f64::INFINITY;
        }
        let pose = placed.frame_at(self.time).pose;
        if let Some((_, _, local)) =
            self.support.filter(|(contact, ..)| contact.obstacle == Some(id))
        {
            return self.through(Some(id), Some(pose), (local, local.bounds()), true);
        }
        let still_pose = (!placed.moves_after(self.time)).then_some(pose);
        let intervals = placed.trajectory.intervals(
            self.time,
            self.path,
            placed.size() + self.view.contact_distance(),
        );
        for ((from, local), count) in intervals.zip(0..) {
            let wait = match local {
                _ if count == SWEPT_INTERVALS => 0.0,
                Some(local) => {
                    self.through(Some(id), still_pose, (&local, local.bounds()), count == 0)
                }
                None => f64::INFINITY,
            };
            if wait < f64::INFINITY {
                return from + wait;
            }
        }
        f64::INFINITY
    }

    /// The first change along a `path` in one collider's coordinates, or infinity. Contacts hide
    /// seams in an obstacle only if it has a `pose` in which they stay where they are.
    #[inline(always)]
    fn through(
        &self,
        obstacle: Option<ObstacleId>,
        pose: Option<Pose>,
        (path, centres): (&Curve, Bounds),
        is_start: bool,
    ) -> f64 {
        let collider = Collider::new(self.view, obstacle, &centres);
        let support = self.support.filter(|(contact, ..)| contact.obstacle == obstacle);
        let mut sweep = ColliderSweep {
            collider: &collider,
            path,
            is_start,
            support: support.map(|(contact, ..)| contact),
            is_supported: self.support.is_some(),
            contacts: self.contacts,
            touched_planes: ArrayVec::new(),
            first: f64::INFINITY,
        };
        if obstacle.is_none() || pose.is_some() {
            sweep.find_touched_planes(pose);
        }
        let may_hold_cup = |it: &ContactPoint| {
            it.is_flat() || (it.source().is_some() && it.feature != Feature::Rim)
        };
        if let Some((_, shape, _)) = support.filter(|(contact, ..)| may_hold_cup(contact)) {
            sweep.roll_into_cups(shape);
        }
        let bounds = centres.widened(self.view.contact_distance());
        collider.each_other_piece(&bounds, |piece| {
            sweep.against_piece(piece, &sweep.interval(0.0, path.duration), 0.0)
        });
        collider.each_mesh(bounds, |mesh| sweep.through_mesh(mesh, 0.0, path.duration));
        sweep.first
    }
}

/// A part of the path.
struct Interval {
    from: f64,
    path: Curve,
    /// Of the ball's centre.
    bounds: Bounds,
    /// The touched planes that the path stays above.
    touched_planes: ArrayVec<HalfSpace, MAX_HALF_SPACES>,
}

/// The search of one collider, in its own coordinates.
struct ColliderSweep<'a, 'v> {
    collider: &'a Collider<'v>,
    path: &'a Curve,
    /// Whether `path` starts where the arc does.
    is_start: bool,
    /// The ball's support, if it belongs to this collider.
    support: Option<&'a ContactPoint>,
    is_supported: bool,
    contacts: &'a [ContactPoint],
    /// The planes that the ball touches at the start. While it stays above one, a piece that stands
    /// out of that by less than the seam tolerance is a seam, and is not felt.
    touched_planes: ArrayVec<HalfSpace, MAX_HALF_SPACES>,
    /// The earliest change that has been found.
    first: f64,
}

impl ColliderSweep<'_, '_> {
    #[inline(always)]
    fn find_touched_planes(&mut self, pose: Option<Pose>) {
        let (start, radius) = (self.path.start(), self.collider.view.radius);
        let is_still_here = |it: &ContactPoint| {
            if it.moves() {
                it.obstacle == self.collider.id()
            } else {
                self.support.is_none_or(|own| !own.moves())
            }
        };
        for contact in self
            .contacts
            .iter()
            .filter(|it| it.is_flat() && it.gap <= TOUCHING && is_still_here(it))
        {
            let normal =
                pose.map_or(contact.normal, |pose| pose.orientation.inverse() * contact.normal);
            self.touched_planes.push(HalfSpace::behind(start, normal, radius));
        }
    }

    #[inline(always)]
    fn interval(&self, from: f64, to: f64) -> Interval {
        let path = self.path.between(from, min(to, self.first));
        let control_points @ [a, b, c, d, e, f] = path.control_points();
        let bounds = Bounds::at(a).with(b).with(c).union(Bounds::at(d).with(e).with(f));
        let lowest = self.collider.view.radius - SLOP;
        let stays_above =
            |touched: &HalfSpace| control_points.iter().all(|&it| touched.depth(it) >= lowest);
        let touched_planes = self.touched_planes.iter().copied().filter(stays_above).collect();
        Interval { from, path, bounds, touched_planes }
    }

    #[inline(always)]
    fn note(&mut self, interval: &Interval, wait: Option<f64>) {
        self.first = wait.map_or(self.first, |wait| min(self.first, interval.from + wait));
    }

    /// Ends the arc where the ball's centre passes over the rim of a cup in its support.
    #[inline(always)]
    fn roll_into_cups(&mut self, shape: &SupportShape) {
        for cut in self.collider.cuts.iter().filter(|cut| cut.is_bored) {
            let probe = |centre| {
                let ground = shape.at(centre, Vec3::zeros());
                let on_ground = centre - ground.normal * (self.collider.view.radius + ground.gap);
                cut.probe_opening(centre, on_ground, ground.normal)
            };
            if probe(self.path.start()).distance > -EPSILON {
                self.first = first_touch(self.path, probe, |_| -OVERSHOOT)
                    .map_or(self.first, |it| min(it, self.first));
            }
        }
    }

    /// Sweeps one mesh tile by tile. Tiles are looked up only near the ground, so that a high flight
    /// has none fitted.
    fn through_mesh(&mut self, mesh: MeshInSet, mut from: f64, to: f64) {
        let (collider, view) = (self.collider, self.collider.view);
        if !view.may_be_smooth(mesh) {
            return self.through_triangles(mesh, from, to, false);
        }
        let is_of_mesh = |it: &ContactPoint| {
            it.obstacle == collider.id() && it.source().is_some_and(|it| mesh.holds(it))
        };
        while from < min(to, self.first) || from == 0.0 {
            let mut interval = self.interval(from, to);
            if !(from == 0.0 && self.contacts.iter().any(is_of_mesh)) {
                if mesh.overlapping(
                    interval.bounds.widened(view.contact_distance() + view.relief()),
                    |_| false,
                ) {
                    return;
                }
                if (interval.bounds.high - interval.bounds.low).amax() > 0.5 * LARGEST_TILE {
                    let middle = from + 0.5 * interval.path.duration;
                    self.through_mesh(mesh, from, middle);
                    from = middle;
                    continue;
                }
            }
            let Some(tile) = view.tile_at(mesh, interval.path.start()) else { return };
            let sides = if tile.rectangle.covers(&interval.bounds) {
                &[][..]
            } else {
                &tile.rectangle.sides()
            };
            let exit =
                sides.iter().filter_map(|side| time_to_leave(&interval.path, side)).reduce(min);
            let until = exit.map_or(to, |wait| from + wait);
            interval.path.duration = exit.unwrap_or(interval.path.duration);
            let is_on_it = self.support.is_some_and(|it| {
                it.is_flat() && matches!(it.local.piece, PieceKind::Patch) && is_of_mesh(it)
            });
            match tile.patch {
                None => self.through_triangles(mesh, from, until, false),
                Some(patch) => {
                    if !is_on_it {
                        let piece = Piece {
                            part: collider.part(mesh.first),
                            surface: patch.surfaces[0],
                            geometry: Geometry::Patch(patch),
                            cuts: &collider.cuts,
                        };
                        self.touch(&piece, &interval);
                    } else if patch.surfaces.len() > 1 {
                        self.change_surface(mesh, &interval);
                    }
                    if patch.has_walls {
                        self.through_triangles(mesh, from, until, true);
                    }
                }
            }
            if exit.is_none() || until <= from {
                return;
            }
            from = until;
        }
    }

    /// Ends the arc where a ball on smooth ground comes over a triangle of another surface.
    #[inline(never)]
    fn change_surface(&mut self, mesh: MeshInSet, interval: &Interval) {
        let (surface, view) = (self.support.map(|it| it.surface), self.collider.view);
        let mut below = interval.bounds.widened(OVERSHOOT);
        (below.low.y, below.high.y) = (
            below.low.y - 2.0 * view.hop_distance() - view.relief(),
            below.high.y + 2.0 * view.hop_distance() + view.relief(),
        );
        mesh.overlapping(below, |facet| {
            if Some(facet.surface) != surface && is_ground(&facet.corners) {
                let outline = flattened(&facet);
                self.enter_prism(interval, |point| outline.probe_prism(point));
            }
            true
        });
    }

    /// Halves the path until few triangles are near it, and tests those.
    fn through_triangles(&mut self, mesh: MeshInSet, from: f64, to: f64, only_walls: bool) {
        if from > min(to, self.first) {
            return;
        }
        let (interval, view) = (self.interval(from, to), self.collider.view);
        let bounds = interval.bounds.widened(view.contact_distance());
        let is_wanted = |facet: &Facet| !(only_walls && is_ground(&facet.corners));
        let mut near = ArrayVec::<Facet, SWEPT_TRIANGLES>::new();
        if mesh.overlapping(bounds, |facet| !is_wanted(&facet) || near.try_push(facet).is_ok()) {
            // The first that is touched spares the search of those whose planes come later.
            let mut reached = ArrayVec::<(f64, &Facet), SWEPT_TRIANGLES>::new();
            for facet in &near {
                if let Some(earliest) = self.earliest_touch(mesh, facet, &interval) {
                    reached
                        .insert(reached.partition_point(|it| it.0 <= earliest), (earliest, facet));
                }
            }
            reached.iter().for_each(|&(earliest, it)| self.against_facet(it, &interval, earliest));
        } else if (interval.bounds.high - interval.bounds.low).amax() > 2.0 * view.radius {
            let middle = from + 0.5 * interval.path.duration;
            self.through_triangles(mesh, from, middle, only_walls);
            self.through_triangles(mesh, middle, to, only_walls);
        } else {
            mesh.overlapping(bounds, |facet| {
                if is_wanted(&facet)
                    && let Some(earliest) = self.earliest_touch(mesh, &facet, &interval)
                {
                    self.against_facet(&facet, &interval, earliest);
                }
                true
            });
        }
    }

    /// A time in the interval before which the ball is clear of a triangle. `None` if it always is.
    #[inline(never)]
    fn earliest_touch(&self, mesh: MeshInSet, facet: &Facet, interval: &Interval) -> Option<f64> {
        let ([a, b, c], view) = (facet.corners, self.collider.view);
        for touched in &interval.touched_planes {
            let highest = max(max(touched.depth(a), touched.depth(b)), touched.depth(c));
            if highest <= view.tolerance - SLOP {
                let is_like_support = self.support.is_some_and(|it| {
                    it.surface == facet.surface && it.source().is_some_and(|it| mesh.holds(it))
                });
                return (!is_like_support && highest >= -EPSILON).then_some(0.0);
            }
        }
        // The ball reaches a triangle no sooner than its plane. That rules out most triangles, and
        // the search would creep up on the edge of one that the ball comes to at a slight angle.
        let area = (b - a).cross(&(c - a));
        let height = interval.path.depth_in(&HalfSpace::behind(a, area * (1.0 / area.norm()), 0.0));
        let height = if height.terms[0] < 0.0 { height.opposite() } else { height };
        if height.terms[0] <= view.radius + TOUCHING {
            return Some(0.0);
        }
        height.time_to_fall_to(view.radius)
    }

    #[inline(never)]
    fn against_facet(&mut self, facet: &Facet, interval: &Interval, earliest: f64) {
        if interval.from + earliest < self.first {
            let triangle = Triangle::new(facet.corners);
            self.against_piece(&self.collider.triangle_piece(facet, &triangle), interval, earliest);
        }
    }

    /// The ball is known to be clear of the piece until the interval's time `earliest`.
    #[inline(always)]
    fn against_piece(&mut self, piece: &Piece, interval: &Interval, earliest: f64) {
        let view = self.collider.view;
        if self.support.is_some_and(|it| {
            it.part == piece.part && it.is_flat() && !matches!(it.local.piece, PieceKind::Patch)
        }) {
            return;
        }
        let height = |touched: &HalfSpace| piece.highest_along(touched.normal) - touched.least;
        match interval
            .touched_planes
            .iter()
            .find(|touched| height(touched) <= view.tolerance - SLOP)
        {
            // A face that lies in that plane may take over as the ball's lie.
            Some(touched) if self.is_supported && height(touched) >= -EPSILON => {
                self.enter_face(piece, touched.normal, interval)
            }
            Some(_) => {}
            None if earliest == 0.0 => self.touch(piece, interval),
            None => {
                let rest = interval
                    .path
                    .between(earliest, min(interval.path.duration, self.first - interval.from));
                self.note(
                    interval,
                    piece.first_touch(&rest, |_| view.radius).map(|wait| earliest + wait),
                );
            }
        }
        // A ball that rolls round an edge comes on to the next face without closing on it.
        if let (Some(support), Geometry::Triangle(triangle)) = (self.support, piece.geometry)
            && !support.is_flat()
            && triangle.probe(self.path.start()).distance <= view.contact_distance()
        {
            self.enter_prism(interval, |point| triangle.probe_prism(point));
        }
    }

    /// Ends the arc where the ball's centre comes over a face of `piece` that has this `normal`.
    #[inline(never)]
    fn enter_face(&mut self, piece: &Piece, normal: Vec3, interval: &Interval) {
        match piece.geometry {
            Geometry::Triangle(triangle)
                if triangle.normal.dot(&normal).abs() >= FOLLOWED_TURN_COSINE =>
            {
                self.enter_prism(interval, |point| triangle.probe_prism(point));
            }
            Geometry::Solid(solid @ Solid::Cuboid { .. })
                if normal.amax() >= FOLLOWED_TURN_COSINE =>
            {
                let sides = solid.sides(normal);
                self.enter_prism(interval, |point| {
                    let outside =
                        sides.iter().map(|side| Probe::face(-side.depth(point), -side.normal));
                    outside
                        .reduce(|a, b| if b.distance > a.distance { b } else { a })
                        .unwrap_or(Probe::point(point))
                });
            }
            _ => {}
        }
    }

    /// Ends the arc where the centre is just inside a convex region, unless it starts there.
    fn enter_prism(&mut self, interval: &Interval, probe: impl Fn(Vec3) -> Probe) {
        if probe(self.path.start()).distance > -0.5 * OVERSHOOT {
            self.note(interval, first_touch(&interval.path, probe, |_| -OVERSHOOT));
        }
    }

    #[inline(always)]
    fn touch(&mut self, piece: &Piece, interval: &Interval) {
        let (view, is_start) = (self.collider.view, self.is_start && interval.from == 0.0);
        let goal = |near: &Probe| {
            if near.distance - view.radius > TOUCHING {
                view.radius
            } else if !is_start {
                view.radius - view.allowed_penetration()
            } else if near.normal.dot(&interval.path.velocity_at(0.0)) > NORMAL_SPEED_EPSILON {
                // It has just bounced off this piece, and will land on it again.
                min(near.distance, view.radius) - SLOP
            } else {
                min(near.distance, view.radius) - view.allowed_penetration()
            }
        };
        self.note(interval, piece.first_touch(&interval.path, goal));
    }
}

/// Whether an obstacle comes within the seam tolerance of a ball that stays at `centre` for a
/// `duration` from `time`. It may say so wrongly of one that turns very fast.
pub(crate) fn comes_near(view: &View, slot: u32, centre: Vec3, time: f64, duration: f64) -> bool {
    let padded = View { radius: view.contact_distance(), ..*view };
    let path = Curve::still(centre, duration);
    let sweep = Sweep {
        view: &padded,
        path: &path,
        bounds: Bounds::at(centre),
        time,
        ignored: &[],
        contacts: &[],
        support: None,
    };
    sweep.through_obstacle(slot) < f64::INFINITY
        || super::cast::overlaps(view, view.environment.obstacles.id_at(slot), centre, time)
}
