//! A ball's way over gently curved ground, across any number of faces at once.
//!
//! The upright plane through the path cuts each face under it in a span. The ball goes as far as
//! those spans join up and stay within the seam tolerance of its own plane, and is then set down on
//! the face that it has come to. Faces need not share vertices, or even belong to one mesh.

use arrayvec::ArrayVec;

use super::nearby::{Face, Footprint};
use super::{Nearby, View, comes_near};
use crate::base::math::{UP, Vec3, ZERO, across, direction_or, max, min};
use crate::base::slots::Id;
use crate::base::surface_id::Surface;
use crate::base::tolerance::{EPSILON, OVERSHOOT, TOUCHING};
use crate::geometry::{Bounds, Path, Triangle, first_touch, time_to_close};

/// The share of the seam tolerance by which the ground may stray from the ball's plane in one walk.
/// What stands above that plane by no more than the rest of the tolerance is not in the way.
const BAND: f64 = 0.75;
/// Normals that differ by less than this are of one plane: over 100 m it strays by a tenth of
/// `EPSILON`.
const PARALLEL: f64 = 1.0e-12;
/// A walk crosses no more faces than this.
const MOST_SPANS: usize = 48;

/// A ball on a face of the course, which sets out on a path in that face's plane.
pub(crate) struct Walk<'a> {
    pub view: &'a View<'a>,
    pub path: &'a Path,
    /// The world's time at the path's start.
    pub time: f64,
    pub normal: Vec3,
    pub surface: Surface,
    /// How far it may sink into the next face before it is set down on that, in m.
    pub give: f64,
}

/// Where a walk ends.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Foothold {
    /// The part of the path that is walked, bent to end on the face.
    pub path: Path,
    /// From where the path would have ended to where it now does.
    pub shift: Vec3,
    /// Of the face. It is the ball's own to the bit if the two are parallel.
    pub normal: Vec3,
    /// Between the face and the ball before the shift.
    pub gap: f64,
    pub surface: Surface,
}

/// The stretch of the way that lies over one face, in m from the start.
#[derive(Clone, Copy)]
struct Span {
    from: f64,
    to: f64,
    /// The face's height over the ball's plane at the way's start, and its rise for each metre.
    height: f64,
    slope: f64,
    surface: Surface,
    /// Its place in the cache; `None` for the ground plane.
    place: Option<usize>,
}

/// The axes of a walk. Their origin is the point under the ball.
struct Section {
    foot: Vec3,
    forward: Vec3,
    side: Vec3,
    length: f64,
    band: f64,
}

impl Walk<'_> {
    /// `None` if the ground ends or turns sharply, or if anything else comes near.
    #[inline(always)]
    pub fn run(&self, nearby: &mut Nearby) -> Option<Foothold> {
        let Self { view, path, normal, .. } = *self;
        let chord = (path.velocity + path.acceleration * (0.5 * path.duration)) * path.duration;
        let band = BAND * view.tolerance;
        let bounds = path.bounds().widened(band);
        nearby.cover(view, path, &bounds, [self.time, self.time + path.duration]);

        let length = chord.norm();
        let forward = if length > EPSILON { chord * (1.0 / length) } else { any_tangent(normal) };
        let (foot, side) = (path.start - normal * view.radius, normal.cross(&forward));
        let section = Section { foot, forward, side, length, band };
        let mut spans = ArrayVec::new();
        self.cut(nearby, &section, &bounds, &mut spans)?;

        let distance = self.furthest(&spans, length)?;
        let end = top_span(&spans, distance, nearby)?;
        let duration = if distance < length {
            let (rate, gain) = (forward.dot(&path.velocity), forward.dot(&path.acceleration));
            time_to_close(distance, -rate, -gain, path.duration)?
        } else {
            path.duration
        };
        let face = end.place.map(|place| nearby.faces[place]);
        let foothold = self.set_down(face.as_ref(), nearby, duration, end.surface)?;
        if self.is_obstructed(nearby, &foothold.path, &bounds) {
            return None;
        }
        // A clearing pays only if the ball will stay on this face for a while.
        if end.to - distance > view.skin() + 2.0 * length {
            nearby.clear_face(view, end.place, path.position_at(duration) + foothold.shift);
        }
        Some(foothold)
    }

    /// Finds the spans, and lists in `nearby.raised` the faces that could be in the way.
    #[inline(always)]
    fn cut(
        &self,
        nearby: &mut Nearby,
        section: &Section,
        bounds: &Bounds,
        spans: &mut ArrayVec<Span, MOST_SPANS>,
    ) -> Option<()> {
        let Section { foot, forward, side, length, band } = *section;
        let lowest_raised = foot.dot(&self.normal) + (self.view.tolerance - band);
        let is_near = Footprint::test(bounds.widened(self.view.skin()));
        let way = Bounds::at(foot).with(foot + forward * length);
        let is_under = Footprint::test(way.widened(self.view.tolerance));
        nearby.raised.clear();
        for (place, (face, footprint)) in nearby.faces.iter().zip(&nearby.footprints).enumerate() {
            if !is_near(footprint) {
                continue;
            }
            if face.highest_along(self.normal) > lowest_raised {
                nearby.raised.push(place);
            }
            if !is_under(footprint) {
                continue;
            }
            let [a, b, c] = face.corners;
            let (a, b, c) = (a - foot, b - foot, c - foot);
            let along = |axis: Vec3| [a.dot(&axis), b.dot(&axis), c.dot(&axis)];
            let sides = along(side);
            let left = [sides[0] > 0.0, sides[1] > 0.0, sides[2] > 0.0];
            if (left[0] == left[1]) & (left[1] == left[2]) {
                continue;
            }
            // The plane cuts the two edges that meet at the corner which is alone on its side.
            let lone = if left[0] == left[1] { 2 } else { usize::from(left[0] == left[2]) };
            let (places, heights) = (along(forward), along(self.normal));
            let crossing = |other: usize| {
                let share = sides[lone] / (sides[lone] - sides[other]);
                let between = |of: [f64; 3]| of[lone] + share * (of[other] - of[lone]);
                (between(places), between(heights))
            };
            let (p, q) = (crossing((lone + 1) % 3), crossing((lone + 2) % 3));
            let (from, to) = (min(p.0, q.0), max(p.0, q.0));
            if to < 0.0 || from > length || to - from < EPSILON {
                continue;
            }
            let slope = (q.1 - p.1) / (q.0 - p.0);
            let (height, surface, place) = (p.1 - slope * p.0, face.surface, Some(place));
            if let Some(span) = (Span { from, to, height, slope, surface, place }).within(section) {
                (!face.is_belt).then_some(())?;
                spans.try_push(span).ok()?;
            }
        }
        if let Some((surface, level)) = nearby.ground.filter(|_| self.normal.y > 0.0) {
            let (height, slope) = ((level - foot.y) / self.normal.y, -forward.y / self.normal.y);
            let (from, to) = (f64::NEG_INFINITY, f64::INFINITY);
            if let Some(span) =
                (Span { from, to, height, slope, surface, place: None }).within(section)
            {
                spans.try_push(span).ok()?;
            }
        }
        Some(())
    }

    /// How far the ball's own surface reaches with no break, or to just where another begins.
    #[inline(always)]
    fn furthest(&self, spans: &[Span], length: f64) -> Option<f64> {
        let (mut reached, mut change) = (0.0, f64::INFINITY);
        while reached < length {
            let before = reached;
            for span in spans {
                if span.surface != self.surface {
                    change = if span.from > EPSILON { min(change, span.from) } else { change };
                } else if span.from <= reached + EPSILON {
                    reached = max(reached, span.to);
                }
            }
            if reached == before {
                break;
            }
        }
        let distance = if change <= reached + EPSILON { change + OVERSHOOT } else { reached };
        (distance > TOUCHING || distance >= length).then_some(min(distance, length))
    }

    /// Ends the path after `duration` on a face, or on the ground plane. The ball is moved as if
    /// the ground had been unfolded, which keeps the length of its way.
    #[inline(always)]
    fn set_down(
        &self,
        face: Option<&Face>,
        nearby: &Nearby,
        duration: f64,
        surface: Surface,
    ) -> Option<Foothold> {
        let (on_plane, mut normal) = match face {
            Some(face) => (face.corners[0], face.normal_towards(self.normal)),
            None => (UP * nearby.ground?.1, UP),
        };
        let cosine = normal.dot(&self.normal);
        if cosine < self.gentle() {
            return None;
        }
        let mut path = Path { duration, ..*self.path };
        let mut gap = normal.dot(&(path.position_at(duration) - on_plane)) - self.view.radius;
        if (normal - self.normal).amax() < PARALLEL {
            normal = self.normal;
            gap = if gap.abs() <= 0.5 * TOUCHING { 0.0 } else { gap };
        }
        let mut shift = ZERO;
        if gap != 0.0 {
            shift = (normal + self.normal) * (-gap / (1.0 + cosine));
            path.acceleration += shift * (2.0 / (duration * duration));
        }
        Some(Foothold { path, shift, normal, gap, surface })
    }

    /// The cosine of the sharpest crease that is walked. Over a sharper one the ball's height would
    /// be off by more than the band.
    #[inline(always)]
    fn gentle(&self) -> f64 {
        max(1.0 - 0.5 * self.view.tolerance / self.view.radius, self.view.derived.smooth_cosine)
    }

    #[inline(always)]
    fn is_obstructed(&self, nearby: &Nearby, path: &Path, bounds: &Bounds) -> bool {
        let Self { view, time, .. } = *self;
        let ends = [path.start, path.position_at(path.duration)];
        let around = bounds.widened(view.skin());
        let is_hit = |&place: &usize| {
            let face = &nearby.faces[place];
            face.bounds().overlaps(&around) && self.meets(face, path, ends)
        };
        let meets_ground = |(_, level): (Surface, f64)| {
            let Bounds { low, high } = path.bounds();
            let goal =
                view.radius + if self.normal.y >= self.gentle() { -self.give } else { TOUCHING };
            low.y - level < goal && level - high.y < view.radius + TOUCHING
        };
        nearby.raised.iter().any(is_hit)
            || nearby.ground.is_some_and(meets_ground)
            || nearby.cuts.iter().any(|cut| cut.region.overlaps(bounds))
            || (nearby.obstacles(view, &[], *bounds, [time, time + path.duration]))
                .any(|(id, _)| comes_near(view, id.index(), path, time))
    }

    /// Whether the ball touches a raised face. If that face only carries the ground on, the ball
    /// may sink into it a little.
    #[inline(always)]
    fn meets(&self, face: &Face, path: &Path, [start, end]: [Vec3; 2]) -> bool {
        let View { radius, tolerance, .. } = *self.view;
        let normal = face.normal_towards(start - face.corners[0]);
        let height = |point: Vec3| normal.dot(&(point - face.corners[0]));
        let carries_on =
            normal.dot(&self.normal) >= self.gentle() && height(start) > radius - 2.0 * tolerance;
        let goal = if carries_on { radius - self.give } else { radius + TOUCHING };
        let sag = 0.125 * max(normal.dot(&path.acceleration), 0.0) * path.duration * path.duration;
        min(height(start), height(end)) - sag <= goal && touches(face, path, goal)
    }
}

#[inline(never)]
fn touches(face: &Face, path: &Path, distance: f64) -> bool {
    let triangle = Triangle::new(face.corners);
    first_touch(path, |point| triangle.probe(point), |_| distance).is_some()
}

impl Span {
    /// The part that lies within the section's band, if that is any of the way.
    #[inline(always)]
    fn within(mut self, section: &Section) -> Option<Self> {
        let Self { from, to, height, slope, .. } = self;
        let is_inside = |at: f64| (height + slope * at).abs() <= section.band;
        if !(is_inside(max(from, 0.0)) && is_inside(min(to, section.length + OVERSHOOT))) {
            let (a, b) = ((section.band - height) / slope, (-section.band - height) / slope);
            (self.from, self.to) = (max(from, min(a, b)), min(to, max(a, b)));
        }
        (self.from <= min(self.to, section.length) && self.to >= 0.0).then_some(self)
    }
}

/// The highest span at `distance`. Of two in one plane, it is the earlier face.
#[inline(always)]
fn top_span<'a>(spans: &'a [Span], distance: f64, nearby: &Nearby) -> Option<&'a Span> {
    // Heights are compared in steps, so that the order of the spans does not matter.
    let rank = |span: &Span| {
        let steps = ((span.height + span.slope * distance) / TOUCHING + 0.5 + 1.0e9) as i64;
        (-steps, span.place.map_or(u32::MAX, |place| nearby.faces[place].source))
    };
    let holding = spans.iter().filter(|span| span.from <= distance && distance <= span.to);
    holding.reduce(|a, b| if rank(b) < rank(a) { b } else { a })
}

#[cold]
fn any_tangent(normal: Vec3) -> Vec3 {
    direction_or(across(if normal.x.abs() < 0.5 { Vec3::x() } else { Vec3::z() }, normal), UP)
}
