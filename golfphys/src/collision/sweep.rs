//! How long a ball can follow a path before its contacts change.

use arrayvec::ArrayVec;

use super::piece::{Piece, obstacle_pieces};
use super::{ContactPoint, Nearby, View};
use crate::base::math::{Vec3, max, min};
use crate::base::pose::Pose;
use crate::base::slots::ObstacleId;
use crate::base::tolerance::{INSTANT, LEVEL, OVERSHOOT, SLOP, TOUCHING};
use crate::environment::obstacle::PlacedObstacle;
use crate::geometry::{Bounds, Feature, Fence, Path, Probe, Track, time_to_close};
use crate::physics::response::MAX_LIMITS;

/// A ball that sets out on a path.
pub(crate) struct Sweep<'a> {
    pub view: &'a View<'a>,
    pub path: &'a Path,
    /// The world's time at the path's start.
    pub time: f64,
    /// The contacts that the path runs along.
    pub supports: &'a [ContactPoint],
    /// The moving obstacle that it rides on, and its exact path in that obstacle's coordinates.
    pub ride: Option<(ObstacleId, Path)>,
}

/// Planes that a path stays above, each as its normal and its level along that. What lies under one
/// of them is a seam at most.
type Floors = ArrayVec<(Vec3, f64), MAX_LIMITS>;

impl Sweep<'_> {
    /// The time at which the ball touches something new or leaves a support; the path's duration if
    /// it does neither. It passes through the `ignored` obstacles.
    pub fn run(&self, nearby: &mut Nearby, ignored: &[ObstacleId]) -> f64 {
        let Self { view, path, time, .. } = *self;
        let (bounds, times) = (path.bounds(), [time, time + path.duration]);
        nearby.cover(view, path, &bounds, times);
        let floors = self.floors(None, |support| !support.moves());
        let is_hidden = |corners: &[Vec3; 3], part| {
            let under = |&(normal, level): &(Vec3, f64)| {
                corners.iter().all(|corner| corner.dot(&normal) <= level)
            };
            floors.iter().any(under) && !self.supports.iter().any(|it| it.part == part)
        };
        let mut first = path.duration;
        nearby.each_fixed(&bounds.widened(view.skin()), is_hidden, |piece| {
            first = min(first, self.against(piece, path, &floors, true));
        });
        for (id, placed) in nearby.obstacles(view, ignored, bounds, times) {
            first = min(first, self.against_obstacle(id, placed));
        }
        first
    }

    #[inline(never)]
    fn against_obstacle(&self, id: ObstacleId, placed: &PlacedObstacle) -> f64 {
        let span = placed.trajectory.span_at(self.time);
        let (pose, stands) = (span.frame_at(self.time).pose, !span.moves());
        let wait = span.until - self.time;
        // The end of a span that falls on the end of a tick differs from it by the clock's rounding.
        let rounding = INSTANT + 4.0 * f64::EPSILON * self.time;
        let mut first = if wait < self.path.duration - rounding { wait } else { f64::INFINITY };
        let skin = self.view.skin();
        if let Some((_, path)) = self.ride.filter(|&(ridden, _)| ridden == id) {
            let floors = self.floors(Some(pose), |support| support.obstacle == Some(id));
            obstacle_pieces(self.view, id, placed, path.bounds().widened(skin), |piece| {
                first = min(first, self.against(piece, &path, &floors, true));
            });
        } else {
            let floors = self.floors(Some(pose), |support| stands && !support.moves());
            let track = span.watch(self.time, self.path);
            obstacle_pieces(self.view, id, placed, track.bounds().widened(skin), |piece| {
                first = min(first, self.against(piece, &track, &floors, stands));
            });
        }
        first
    }

    /// The tangent planes of the `chosen` supports, raised by the seam tolerance, in the coordinates
    /// of `pose`.
    #[inline(always)]
    fn floors(&self, pose: Option<Pose>, chosen: impl Fn(&ContactPoint) -> bool) -> Floors {
        let start = pose.map_or(self.path.start, |pose| pose.to_local(self.path.start));
        let floor = |support: &ContactPoint| {
            let normal =
                pose.map_or(support.normal, |it| it.orientation.inverse() * support.normal);
            (normal, normal.dot(&start) - self.view.radius + self.view.tolerance - SLOP)
        };
        self.supports.iter().filter(|support| chosen(support)).map(floor).collect()
    }

    /// `exact` says that a track along a support keeps to that support's tangent plane.
    #[inline(always)]
    fn against(&self, piece: &Piece, track: &impl Track, floors: &Floors, exact: bool) -> f64 {
        match self.supports.iter().find(|support| support.part == piece.part) {
            Some(support) => self.leave(piece, support, track, exact),
            None if floors.iter().any(|&(up, level)| piece.highest_along(up) <= level) => {
                f64::INFINITY
            }
            None => self.meet(piece, track),
        }
    }

    /// When the ball touches a piece that is no support. One that it already runs along may go in
    /// by the seam tolerance, so that each segment gets somewhere.
    #[inline(always)]
    fn meet(&self, piece: &Piece, track: &impl Track) -> f64 {
        let goal = |near: &Probe| {
            if near.distance - self.view.radius > TOUCHING {
                self.view.radius
            } else if near.normal.dot(&track.at(0.0)[1]) > LEVEL {
                min(near.distance, self.view.radius) - SLOP
            } else {
                self.sunk(near)
            }
        };
        piece.first_touch(track, goal).unwrap_or(f64::INFINITY)
    }

    fn sunk(&self, near: &Probe) -> f64 {
        min(near.distance, self.view.radius - self.view.tolerance) - SLOP
    }

    /// When the ball runs off a support, or strays into it.
    #[inline(never)]
    fn leave(&self, piece: &Piece, support: &ContactPoint, track: &impl Track, exact: bool) -> f64 {
        let ([start, velocity, acceleration], limit) = (track.at(0.0), track.duration());
        let cross = |fence: Fence| {
            let (rate, gain) = (fence.outward.dot(&velocity), fence.outward.dot(&acceleration));
            let room = max(fence.room, 0.0) + OVERSHOOT;
            time_to_close(room, -rate, -gain, limit).unwrap_or(f64::INFINITY)
        };
        let strays = (!exact).then(|| piece.first_touch(track, |near| self.sunk(near))).flatten();
        let mut first = strays.unwrap_or(f64::INFINITY);
        if support.is_flat() {
            let fences = piece.fences(start, || piece.probe(start).0.normal, self.view.tolerance);
            first = fences.into_iter().map(cross).fold(first, min);
            if !piece.cuts.is_empty() {
                let bounds = Path { start, velocity, acceleration, duration: limit }.bounds();
                first = rims(piece, start, &bounds).map(cross).fold(first, min);
            }
        } else if support.feature == Feature::Edge {
            let edge = piece.probe(start).0;
            let ends = Fence::pair(edge.curvature.axis, edge.span);
            first = ends.into_iter().map(cross).fold(first, min);
        }
        first
    }
}

/// The tangents to the cups that a ball at `start` on a flat piece may roll into.
fn rims<'a>(piece: &'a Piece, start: Vec3, bounds: &'a Bounds) -> impl Iterator<Item = Fence> + 'a {
    let near = piece.cuts.iter().filter(|cut| cut.is_bored && cut.region.overlaps(bounds));
    near.filter_map(move |cut| cut.fence(piece, start))
}

/// Whether an obstacle comes within the seam tolerance of a ball that sets out on `path` at `time`.
pub(crate) fn comes_near(view: &View, slot: u32, path: &Path, time: f64) -> bool {
    let obstacles = &view.environment.obstacles;
    let (id, placed) = (obstacles.id_at(slot), &obstacles[slot]);
    placed.trajectory.spans(time, time + path.duration).any(|(start, span)| {
        let (track, mut near) =
            (span.watch(start, &path.between(start - time, path.duration)), false);
        obstacle_pieces(view, id, placed, track.bounds().widened(view.skin()), |piece| {
            near = near || piece.first_touch(&track, |_| view.radius + view.tolerance).is_some();
        });
        near
    })
}
