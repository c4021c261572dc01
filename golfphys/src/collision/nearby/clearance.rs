//! Shows cheaply that a path comes near nothing but the face that it runs on.

use super::Nearby;
use super::clearing::Clearing;
use crate::base::math::{Vec3, max, min};
use crate::base::prefetch::prefetch;
use crate::collision::View;
use crate::geometry::{Bounds, Outline, Path, Triangle};

impl Nearby {
    /// Whether the ball has a clearing on the face that it walks on.
    #[inline(always)]
    pub fn has_clear_face(&self, view: &View) -> bool {
        (self.clearing.revision == view.environment.revision) & self.clearing.on_face
    }

    /// Whether a walk on `path`, which ends at `end`, stays in that clearing.
    #[inline(always)]
    pub fn stays_on_face(&mut self, view: &View, path: &Path, end: Vec3, time: f64) -> bool {
        let stays = self.clearing.admits([path.start, end], path.sag());
        if !stays {
            self.clearing.revision = 0;
        }
        stays && self.clears_driven(view, path, end, time)
    }

    /// Whether a flight on `path`, which ends at `end`, stays in play and comes within the seam
    /// tolerance of nothing. False may only mean that this was not easy to show.
    #[inline(always)]
    pub fn stays_in_air(&mut self, view: &View, path: &Path, end: Vec3, time: f64) -> bool {
        let known = (self.clearing.revision == view.environment.revision) & !self.clearing.on_face
            && self.clearing.admits([path.start, end], path.sag());
        (known || self.clear_air(*view, *path, end, time))
            && self.clears_driven(view, path, end, time)
    }

    /// Fetches the triangles if a path to `end` will need them.
    #[inline(always)]
    pub fn get_ready(&self, end: Vec3) {
        if self.clearing.revision == 0 || self.clearing.depth(end) <= 0.0 {
            prefetch(self.footprints.as_slice());
            prefetch(self.faces.as_slice());
        }
    }

    #[inline(always)]
    fn clears_driven(&mut self, view: &View, path: &Path, end: Vec3, time: f64) -> bool {
        let swept = || Bounds::at(path.start).with(end).widened(path.sag() + view.skin());
        view.derived.driven.is_empty()
            || (self.watch.slots.is_empty()
                && self.watch.holds(view, &swept(), [time, time + path.duration]))
            || self.clears_each_driven(*view, *path, time)
    }

    #[inline(never)]
    fn clears_each_driven(&mut self, view: View, path: Path, time: f64) -> bool {
        let (bounds, end) = (path.bounds(), time + path.duration);
        self.watch_driven(&view, &path, &bounds, [time, end]);
        let (obstacles, bounds) = (&view.environment.obstacles, bounds.widened(2.0 * view.skin()));
        !self.watch.slots.iter().any(|&slot| obstacles[slot].may_enter(&bounds, time, end))
    }

    /// Looks at each thing that may be near a flight, and marks out a clearing round its end.
    #[inline(never)]
    fn clear_air(&mut self, view: View, path: Path, end: Vec3, time: f64) -> bool {
        let (sag, skin) = (path.sag(), view.skin());
        let swept = Bounds::at(path.start).with(end).widened(sag);
        self.cover(&view, &path, &swept, [time, time + path.duration]);
        let Some((mut bounds, mut radius)) = self.open_space(&view, &swept, end) else {
            return false;
        };
        if !self.keep_off_ground(&view, &swept, &mut bounds) {
            return false;
        }

        let mut outline = None;
        if let Some(first) = self.faces.first() {
            // Over gentle ground, one plane has all the faces under it.
            let up = first.normal_towards(end - first.corners[0]);
            let top =
                self.faces.iter().fold(f64::NEG_INFINITY, |top, it| max(top, it.highest_along(up)));
            if min(up.dot(&path.start), up.dot(&end)) - sag > top + skin {
                outline = Some(Outline::above(up, top + skin));
            } else {
                for face in &self.faces {
                    let (around, up) = (face.bounds(), face.normal_towards(end - face.corners[0]));
                    let height = |point: Vec3| up.dot(&(point - face.corners[0]));
                    if min(height(path.start), height(end)) - sag <= skin
                        && around.widened(skin).overlaps(&swept)
                    {
                        return false;
                    }
                    radius = min(radius, max(height(end), around.gap_to(end)) - skin);
                }
            }
        }
        let revision = view.environment.revision;
        self.clearing = Clearing::new(bounds, outline, end, radius);
        (self.clearing.revision, self.clearing.on_face) = (revision, false);
        true
    }

    /// Marks out a clearing round a ball at `centre`, on the face at a `place` in the cache or on
    /// the ground plane.
    #[inline(never)]
    pub(in crate::collision) fn clear_face(
        &mut self,
        view: &View,
        place: Option<usize>,
        centre: Vec3,
    ) {
        // A walk looks this far to each side, and a little further up and down.
        let margin = view.skin() + view.tolerance;
        let outline = place.map(|place| Triangle::new(self.faces[place].corners).outline());
        let here = Bounds::at(centre);
        let Some((mut bounds, mut radius)) = self.open_space(view, &here, centre) else { return };
        if outline.is_some_and(|it| it.depth(centre) <= margin)
            || (place.is_some() && !self.keep_off_ground(view, &here, &mut bounds))
        {
            return;
        }
        for (other, face) in self.faces.iter().enumerate() {
            if place != Some(other) && !outline.is_some_and(|it| it.excludes(&face.corners)) {
                let distance = Triangle::new(face.corners).least_distance(centre);
                radius = min(radius, distance - margin);
            }
        }
        if radius > 0.0 {
            self.clearing =
                Clearing::new(bounds, outline.map(|it| it.shrunk(margin)), centre, radius);
            (self.clearing.revision, self.clearing.on_face) = (view.environment.revision, true);
        }
    }

    /// The box in which the lists hold and no ball is lost, and how far `centre` is from every
    /// fixture. `None` if a ball in `swept` may be lost, or near a fixture.
    #[inline(always)]
    fn open_space(&self, view: &View, swept: &Bounds, centre: Vec3) -> Option<(Bounds, f64)> {
        let margin = view.reach() + view.tolerance;
        let bounds = self.inner.widened(-view.tolerance).intersection(view.derived.in_play);
        let is_open = view.derived.in_play.contains(swept)
            && !self.fixture_bounds.overlaps(&swept.widened(margin));
        is_open.then(|| (bounds, self.fixture_bounds.gap_to(centre) - margin))
    }

    /// Cuts the ground plane off `bounds`, and says whether a ball in `swept` keeps clear of it.
    #[inline(always)]
    fn keep_off_ground(&self, view: &View, swept: &Bounds, bounds: &mut Bounds) -> bool {
        let Some((_, height)) = self.ground else { return true };
        let (above, below) = (height + view.skin(), height - view.skin());
        if swept.low.y > above {
            bounds.low.y = max(bounds.low.y, above);
        } else {
            bounds.high.y = min(bounds.high.y, below);
        }
        swept.low.y > above || swept.high.y < below
    }
}
