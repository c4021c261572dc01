//! How long a ball can follow a path before its contacts change.

use super::piece::{Piece, obstacle_pieces};
use super::{ContactPoint, Contacts, Ignored, Nearby, SLOP, TOUCHING, View};
use crate::base::math::{Vec3, ZERO, max, min};
use crate::geometry::{Bounds, EPSILON, Feature, Fence, Path, Track, time_to_close};

/// A segment ends this far past the edge of its support, so that the next one starts off it, in m.
const OVERSHOOT: f64 = 1.0e-7;

impl Contacts {
    /// The time at which a ball that starts on `path` at `time` touches something new or leaves a
    /// support; the path's duration if it does neither.
    #[inline(always)]
    pub fn sweep(
        &self,
        view: &View,
        nearby: &mut Nearby,
        ignored: &Ignored,
        path: &Path,
        time: f64,
    ) -> f64 {
        let bounds = path.bounds();
        nearby.cover(view, path, &bounds);
        let mut first = path.duration;
        if !nearby.is_empty() {
            let travel = path.top_speed() * path.duration;
            nearby.each_fixed(view, travel, |piece| {
                let end = match self.support_on(piece) {
                    Some(touch) => self.leave(view, piece, touch, path, &bounds),
                    None => self.meet_fixed(view, piece, path),
                };
                first = min(first, end);
            });
        }
        if nearby.has_obstacles(view) {
            first = min(first, self.sweep_obstacles(view, nearby, ignored, path, time));
        }
        first
    }

    #[inline(never)]
    fn sweep_obstacles(
        &self,
        view: &View,
        nearby: &Nearby,
        ignored: &Ignored,
        path: &Path,
        time: f64,
    ) -> f64 {
        let (mut first, bounds, end) = (path.duration, path.bounds(), time + path.duration);
        for (id, placed) in nearby.obstacles(view, ignored, bounds, [time, end]) {
            let until = placed.frame_at(time).until - time;
            if until < path.duration - 1.0e-9 {
                first = min(first, until);
            }
            let track = placed.watch(time, path);
            obstacle_pieces(id, placed, track.bounds().widened(view.reach()), |piece| {
                first = min(
                    first,
                    match self.support_on(piece) {
                        Some(touch) => self.leave(view, piece, touch, &track, &bounds),
                        None => self.meet(view, piece, &track),
                    },
                );
            });
        }
        first
    }

    #[inline(always)]
    fn support_on(&self, piece: &Piece) -> Option<&ContactPoint> {
        self.supporting().find(|touch| touch.part == piece.part)
    }

    #[inline(never)]
    fn meet_fixed(&self, view: &View, piece: &Piece, path: &Path) -> f64 {
        // A ball on a flat face cannot be stopped by what lies wholly behind that face. Yet a
        // patch of another surface, laid flush with it, must be noticed.
        let is_behind = |touch: &ContactPoint| {
            let plane = touch.normal.dot(&path.start) - view.radius;
            let flush = if touch.surface == piece.surface { EPSILON } else { -EPSILON };
            is_plane(touch) && !touch.moves() && piece.highest_along(touch.normal) <= plane + flush
        };
        if self.supporting().any(is_behind) { f64::INFINITY } else { self.meet(view, piece, path) }
    }

    /// When the ball touches a piece that is no support.
    #[inline(always)]
    fn meet(&self, view: &View, piece: &Piece, track: &impl Track) -> f64 {
        let mut look_again = f64::INFINITY;
        let goal = |distance: f64| {
            if distance - view.radius > TOUCHING {
                view.radius
            } else if self.active().iter().any(|touch| touch.part == piece.part) {
                min(distance, view.radius) - SLOP
            } else {
                if self.supporting().any(|touch| touch.surface != piece.surface) {
                    // The ball may be about to roll on to it.
                    look_again = view.radius / track.top_speed();
                }
                sunk(view, distance)
            }
        };
        let touch = piece.first_touch(track, goal);
        min(touch.unwrap_or(f64::INFINITY), look_again)
    }

    /// When the ball runs off a support, or strays into it.
    #[inline(always)]
    fn leave(
        &self,
        view: &View,
        piece: &Piece,
        touch: &ContactPoint,
        track: &impl Track,
        bounds: &Bounds,
    ) -> f64 {
        let [start, velocity, acceleration] = track.at(0.0);
        let limit = track.duration();
        let cross = |fence: Fence| {
            let (rate, gain) = (fence.outward.dot(&velocity), fence.outward.dot(&acceleration));
            let room = max(fence.room, 0.0) + OVERSHOOT;
            time_to_close(room, -rate, -gain, limit).unwrap_or(f64::INFINITY)
        };
        let mut first = f64::INFINITY;
        if !is_plane(touch) || touch.surface_motion.spin != ZERO {
            first = stray(view, piece, track);
        }
        if is_plane(touch) {
            let [a, b, c, d] = piece.fences(start, || piece.probe(start).0.normal, view.tolerance);
            first = min(min(first, min(cross(a), cross(b))), min(cross(c), cross(d)));
        } else if touch.feature == Feature::Edge {
            let edge = piece.probe(start).0;
            let [back, on] = Fence::pair(edge.curvature.axis, edge.span);
            first = min(first, min(cross(back), cross(on)));
        }
        if !piece.cuts.is_empty() && is_plane(touch) {
            first = rims(piece, start, bounds).map(cross).fold(first, min);
        }
        first
    }
}

/// The tangents to the cups that a ball at `start` on a flat piece may roll into.
fn rims<'a>(piece: &'a Piece, start: Vec3, bounds: &'a Bounds) -> impl Iterator<Item = Fence> + 'a {
    piece.cuts.iter().filter(|cut| cut.region.overlaps(bounds)).filter_map(move |cut| {
        let (on_plane, normal) = piece.plane()?;
        cut.bore.fence(start, on_plane, normal)
    })
}

/// When a path that only nearly follows a support has gone into it by the seam tolerance.
#[inline(never)]
fn stray(view: &View, piece: &Piece, track: &impl Track) -> f64 {
    let goal = |distance| sunk(view, distance);
    piece.first_touch(track, goal).unwrap_or(f64::INFINITY)
}

fn sunk(view: &View, distance: f64) -> f64 {
    min(distance, view.radius - view.tolerance) - SLOP
}

#[inline(always)]
fn is_plane(touch: &ContactPoint) -> bool {
    touch.feature.is_face() && touch.curvature.is_flat()
}
