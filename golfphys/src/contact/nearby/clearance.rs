//! Shows cheaply that a path comes near nothing but the face that it runs on.

use super::{Nearby, Prepared};
use crate::contact::{Contacts, TOUCHING, Touch, View};
use crate::geometry::{Bounds, EPSILON, Path, Probe};
use crate::math::{UP, Vec3, max, min};
use crate::stage::Part;
use crate::surface::Surface;

/// The face that a ball was last found to lie on alone.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Footing {
    Ground(Surface, f64),
    Triangle(Prepared),
}

impl Footing {
    #[inline(always)]
    fn part(&self) -> Part {
        match self {
            Self::Ground(..) => Part::Ground,
            Self::Triangle(near) => Part::Triangle(near.source),
        }
    }
}

impl Nearby {
    #[inline(always)]
    pub fn stand_on(&mut self, footing: Option<Footing>) {
        if self.footing.is_some() || footing.is_some() {
            (self.footing, self.all_clear_until) = (footing, 0.0);
            self.find_footing();
        }
    }

    pub(super) fn find_footing(&mut self) {
        self.footing_place = match &self.footing {
            Some(Footing::Triangle(own)) => {
                self.triangles.iter().position(|near| near.source == own.source)
            }
            _ => None,
        };
    }

    /// Takes the ball's footing from its contacts, as a guess for the next leg.
    pub fn note_footing(&mut self, contacts: &Contacts) {
        let part = if let [touch] = contacts.felt() { Some(touch.part) } else { None };
        if part != self.footing.as_ref().map(Footing::part) {
            self.stand_on(match part {
                Some(Part::Ground) => {
                    self.ground.map(|(surface, height)| Footing::Ground(surface, height))
                }
                Some(Part::Triangle(source)) => self
                    .triangles
                    .iter()
                    .find(|near| near.source == source)
                    .copied()
                    .map(Footing::Triangle),
                _ => None,
            });
        }
    }

    /// The contact with the footing, if a ball at `position` is over its face.
    #[inline(always)]
    pub fn footing(&self, view: &View, position: Vec3) -> Option<Touch> {
        let footing = self.footing.as_ref()?;
        let (probe, surface) = match footing {
            &Footing::Ground(surface, height) => (Probe::plane(position.y - height, UP), surface),
            Footing::Triangle(near) => (near.triangle.probe_face(position)?, near.surface),
        };
        Some(Touch::fixed(footing.part(), surface, &probe, probe.normal, view.radius))
    }

    /// Whether a ball on `path`, which ends at `end`, stays over its footing, and further than the
    /// seam tolerance from all else. False may only mean that this was not easy to show.
    #[inline(always)]
    pub fn clears(&mut self, view: &View, path: &Path, end: Vec3, time: f64) -> bool {
        // The most that the path strays from its chord.
        let sag = path.acceleration.abs().sum() * (0.125 * path.duration * path.duration) + EPSILON;
        if let Some(Footing::Triangle(near)) = &self.footing {
            let [a, b, c] = near.triangle.outside(end);
            if max(max(max(a, b), c), EPSILON) + sag > view.tolerance {
                return false;
            }
        }
        if self.seen_at != path.start {
            self.see(path.start);
        }
        let chord = (end - path.start).norm();
        let known = self.odometer + chord + sag < self.all_clear_until
            && self.revision == view.stage.revision;
        let clear = (known || self.find_clear(view, path, end, chord, sag))
            && (view.derived.driven.is_empty() || self.clears_the_driven(view, path, time));
        if clear {
            (self.odometer, self.seen_at) = (self.odometer + chord, end);
        }
        clear
    }

    /// Looks at each thing that may be near, and notes how far the ball can go before it must again.
    #[inline(always)]
    fn find_clear(&mut self, view: &View, path: &Path, end: Vec3, chord: f64, sag: f64) -> bool {
        let start = path.start;
        self.cover(view, path, &Bounds::at(start).with(end).widened(sag));
        self.check_odometer();
        // A widened face is felt a little sooner than its edge would be.
        let (reach, felt) =
            (view.reach(), view.radius + 1.25 * view.tolerance + 10.0 * TOUCHING + sag);
        let mut room = min(self.inner.room_round(end), self.fixture_bounds.gap_to(end) - reach);
        let mut clear = self.fixture_bounds.gap_to(end) > reach + chord + sag;
        if let (Some((_, height)), false) =
            (self.ground, matches!(self.footing, Some(Footing::Ground(..))))
        {
            let (from, to) = (start.y - height, end.y - height);
            clear &= min(from, to) > felt || max(from, to) < -felt;
            room = min(room, to.abs() - reach);
        }
        let (arrival, own) = (self.odometer + chord, self.footing_place);
        let mut soonest = arrival + room;
        for (index, clear_until) in self.clear_until.iter_mut().enumerate() {
            if *clear_until <= arrival + sag {
                if own == Some(index) {
                    continue;
                }
                let near = &self.triangles[index];
                let distance = near.triangle.least_distance(end);
                if distance - chord <= felt && !near.triangle.is_further_than(felt, [start, end]) {
                    return false;
                }
                // As seen from the start, which is all that holds if the path is not taken.
                *clear_until = self.odometer + (distance - chord - reach);
                soonest = min(soonest, arrival + (distance - reach));
            } else {
                soonest = min(soonest, *clear_until);
            }
        }
        self.all_clear_until = if clear { soonest } else { 0.0 };
        clear
    }

    #[inline(never)]
    fn clears_the_driven(&mut self, view: &View, path: &Path, time: f64) -> bool {
        let bounds = path.bounds().widened(view.reach());
        let enters =
            |&slot: &u32| view.stage.obstacles[slot].may_enter(&bounds, time, time + path.duration);
        let clear = !view.derived.driven.iter().any(enters);
        if !clear {
            self.all_clear_until = 0.0;
        }
        clear
    }
}
