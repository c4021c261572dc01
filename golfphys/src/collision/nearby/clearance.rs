//! Shows cheaply that a path comes near nothing but the face that it runs on.

use super::Nearby;
use super::clearing::Clearing;
use crate::base::math::{UP, Vec3, max, min};
use crate::base::prefetch::prefetch;
use crate::base::surface_id::Surface;
use crate::collision::{ContactPoint, TOUCHING, View};
use crate::environment::Part;
use crate::geometry::{Bounds, Outline, Path, Probe};

/// The face that a ball was last found to lie on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Footing {
    /// `None` for the ground plane.
    source: Option<u32>,
    surface: Surface,
    /// Towards the ball.
    normal: Vec3,
    on_plane: Vec3,
}

impl Footing {
    #[inline(always)]
    fn part(&self) -> Part {
        self.source.map_or(Part::Ground, Part::Triangle)
    }
}

impl Nearby {
    #[inline(always)]
    pub fn leave_footing(&mut self) {
        if self.footing.take().is_some() {
            self.forget_clearing();
        }
    }

    fn forget_clearing(&mut self) {
        (self.clearing.revision, self.beyond_footing) = (0, None);
    }

    /// Takes the ball's one support as a guess at its footing in the next tick.
    pub fn note_footing(&mut self, touch: &ContactPoint) {
        if self.footing.is_some_and(|it| it.part() == touch.part && it.normal == touch.normal) {
            return;
        }
        let footing = |source, surface, on_plane, normal: Vec3| {
            let normal = if normal.dot(&touch.normal) < 0.0 { -normal } else { normal };
            Footing { source, surface, normal, on_plane }
        };
        self.footing = match touch.part {
            Part::Ground => {
                self.ground.map(|(surface, height)| footing(None, surface, UP * height, UP))
            }
            Part::Triangle(source) => self.place_of(source).map(|place| {
                let near = &self.triangles[place];
                footing(Some(source), near.surface, near.triangle.corners[0], near.triangle.normal)
            }),
            _ => None,
        };
        self.forget_clearing();
    }

    fn place_of(&self, source: u32) -> Option<usize> {
        self.sources.iter().position(|&near| near == source)
    }

    /// The contact with the footing, which holds if a ball at `position` is over its face.
    #[inline(always)]
    pub fn footing(&self, view: &View, position: Vec3) -> Option<ContactPoint> {
        let footing @ &Footing { surface, normal, on_plane, .. } = self.footing.as_ref()?;
        let probe = Probe::face(normal.dot(&(position - on_plane)), normal);
        Some(ContactPoint::fixed(footing.part(), surface, &probe, normal, view.radius))
    }

    /// Whether a ball at `position` is known to be over its footing, and to feel nothing else.
    pub(in crate::collision) fn is_alone_at(&self, view: &View, position: Vec3) -> bool {
        self.clearing.revision == view.environment.revision
            && view.derived.driven.is_empty()
            && self.clearing.holds(position)
    }

    /// Whether a ball on `path`, which ends at `end`, stays in play, over its footing, and further than the
    /// seam tolerance from all else. False may only mean that this was not easy to show.
    #[inline(always)]
    pub fn clears(&mut self, view: &View, path: &Path, end: Vec3, time: f64) -> bool {
        let sag = path.sag();
        let known = self.clearing.revision == view.environment.revision
            && self.clearing.admits([path.start, end], sag);
        (known || self.survey(*view, *path, end, sag, time))
            && (view.derived.driven.is_empty() || clears_the_driven(*view, *path, time))
    }

    /// Fetches the triangles if a path to `end` will need a survey.
    #[inline(always)]
    pub fn get_ready(&self, end: Vec3) {
        if self.clearing.revision == 0 || self.clearing.depth(end) <= 0.0 {
            prefetch(self.triangles.as_slice());
        }
    }

    /// Looks at each thing that may be near the path, and marks out a clearing round its end.
    #[cold]
    #[inline(never)]
    fn survey(&mut self, view: View, path: Path, end: Vec3, sag: f64, time: f64) -> bool {
        let ends = [path.start, end];
        // A widened face is active a little sooner than its edge would be.
        let (reach, active) = (view.reach(), view.radius + 1.25 * view.tolerance + 10.0 * TOUCHING);

        if self.clearing.revision == view.environment.revision
            && self.clearing.is_far_outside(end, active)
        {
            return false;
        }
        self.cover(&view, &path, &Bounds::at(path.start).with(end).widened(sag));

        let (mut outline, mut own, mut fenced, mut well_inside) = (None, None, 0, false);
        if let Some(Footing { source: Some(source), .. }) = self.footing {
            own = self.place_of(source);
            let Some(place) = own else { return false };
            let edges = self.triangles[place].triangle.outline();
            let (from, to) = (edges.depth(path.start), edges.depth(end));
            if min(from, to) < 0.0 || sag > view.tolerance {
                return false;
            }
            // A ball that keeps this far inside the edges feels nothing that lies beyond them.
            let inset = if to > active + sag { active } else { 0.0 };
            if inset > 0.0 {
                (fenced, well_inside) = (self.beyond(&edges), from > active + sag);
            }
            outline = Some(edges.shrunk(inset));
        }

        let chord = (end - path.start).norm();
        let mut bounds = self.inner.intersection(view.derived.in_play);
        let mut radius = self.fixture_bounds.gap_to(end) - reach;
        if radius <= chord + sag
            || (!bounds.holds(&end)
                && view.derived.is_lost(view.environment, end, time + path.duration))
        {
            return false;
        }
        let on_ground = matches!(self.footing, Some(Footing { source: None, .. }));
        if let Some((_, height)) = self.ground.filter(|_| !on_ground) {
            if min(path.start.y, end.y) - sag > height + active {
                bounds.low.y = max(bounds.low.y, height + active);
            } else if max(path.start.y, end.y) + sag < height - active {
                bounds.high.y = min(bounds.high.y, height - active);
            } else {
                return false;
            }
        }

        self.see(end);
        let now = self.odometer;
        for (place, clear_until) in self.clear_until.iter_mut().enumerate() {
            let is_fenced = place < MOST_FENCED && fenced >> place & 1 == 1;
            if own == Some(place) || (is_fenced && well_inside) {
                continue;
            }
            if *clear_until <= now + chord + sag {
                let triangle = &self.triangles[place].triangle;
                let distance = triangle.least_distance(end);
                *clear_until = now + (distance - reach);
                if distance - chord <= active + sag && !triangle.is_further_than(active + sag, ends)
                {
                    return false;
                }
            }
            if !is_fenced {
                radius = min(radius, *clear_until - now);
            }
        }
        self.clearing = Clearing::new(view.environment.revision, bounds, outline, end, radius);
        true
    }

    /// The bits of the triangles that lie wholly beyond one of the footing's `edges`.
    fn beyond(&mut self, edges: &Outline) -> u32 {
        let mark = |bits, (place, near): (usize, &super::Prepared)| {
            bits | u32::from(edges.excludes(&near.triangle.corners)) << place
        };
        let triangles = self.triangles.iter().take(MOST_FENCED).enumerate();
        *self.beyond_footing.get_or_insert_with(|| triangles.fold(0, mark))
    }
}

const MOST_FENCED: usize = u32::BITS as usize;

#[cold]
#[inline(never)]
fn clears_the_driven(view: View, path: Path, time: f64) -> bool {
    let bounds = path.bounds().widened(view.reach());
    let enters = |&slot: &u32| {
        view.environment.obstacles[slot].may_enter(&bounds, time, time + path.duration)
    };
    !view.derived.driven.iter().any(enters)
}
