//! The top of a hole's wall, which follows the ground from post to post round the rim.

use smallvec::SmallVec;

use super::{Bore, GROUND_LIKE, POSTS};
use crate::base::math::{UP, Vec3, across, clamp, direction_or, max, min, sqrt};
use crate::geometry::Probe;

/// The nearest place on an uneven top is refined this often, along tangents that span twice this share
/// of the way between two posts.
const TOP_STEPS: usize = 3;
const TANGENT_SPAN: f64 = 1.0e-4;
/// The most that a sweep may let a ball into a top that is not level, in m. If less, it takes more steps.
const MOST_MISSED: f64 = 2.5e-4;

/// What a ray down the axis meets: a point, with its normal if it is ground.
pub(crate) type GroundHit = (Vec3, Option<Vec3>);

impl Bore {
    /// Sets `highest_cut`, takes the wall to the ground at each post, and lowers the floor to under that
    /// ground. `hits_below` gives what lies within a distance below a point, from the top.
    pub fn follow_ground<Hits>(&mut self, hits_below: impl Fn(Vec3, f64) -> Hits)
    where
        Hits: Iterator<Item = GroundHit>,
    {
        let steepest_rise = self.radius * sqrt(1.0 - GROUND_LIKE * GROUND_LIKE) / GROUND_LIKE;
        let (recess, centre) = (self.recess(), self.centre);
        let (mut highest, mut depth) = (0.0, self.depth);
        // For each post, how far the ground dips, and the heights of a valley's sides over the rim's plane.
        let posts: [(f64, SmallVec<[f64; 2]>); 4 * POSTS] = core::array::from_fn(|post| {
            let outward = outward_at(post as f64);
            let rim = self.rim_height(outward);
            let from = max(steepest_rise + recess, rim + self.radius);
            let to = rim - self.depth - self.radius;
            let (mut dip, mut valley, mut raised) = (None, SmallVec::new(), None);
            for (point, normal) in hits_below(centre + outward * self.radius + UP * from, from - to)
            {
                let height = point.y - centre.y - rim;
                if height <= self.radius {
                    dip.get_or_insert(normal.map_or(0.0, |_| max(-height - 0.5 * recess, 0.0)));
                }
                // The far side of a valley is cut too, and a ball would leave under it. A kerb or a
                // bridge crosses the axis above the rim, and has no wall under it. So does the far side of a
                // saddle, but that has no other ground under it.
                let crossing = normal.and_then(|normal| self.crossing(point, normal));
                raised = crossing.filter(|_| height >= -recess).map(|_| height);
                if crossing.is_some_and(|it| it.y <= centre.y + recess) {
                    valley.extend(raised.take());
                }
                // A ball would roll under a floor that stood above the low side of the rim.
                if crossing.is_some() {
                    depth = max(depth, centre.y - point.y + recess);
                }
                if height <= recess {
                    break;
                }
            }
            valley.extend(raised);
            // What lies over other ground, as the floor does for a cup in a wall, is not the cup's ground.
            highest = valley.last().map_or(highest, |&lowest| max(highest, lowest));
            (dip.unwrap_or(0.0), valley)
        });
        (self.highest_cut, self.depth) = (highest + Self::headroom(self.radius), depth);
        for (post, (dip, valley)) in posts.into_iter().enumerate() {
            let side = valley.into_iter().find(|&it| recess < it && it <= self.highest_cut);
            self.dips[post] = side.map_or(dip, |height| -height);
        }
    }

    /// The height of the wall's top over the rim's centre, in the direction `outward`.
    pub(super) fn top(&self, outward: Vec3) -> f64 {
        let z = outward.z / (outward.x.abs() + outward.z.abs());
        let place = (if outward.x < 0.0 { 2.0 - z } else { 4.0 + z }) * POSTS as f64 - 0.5;
        let post = place as usize;
        let [before, after] = [post, post + 1].map(|post| self.dips[post % self.dips.len()]);
        self.rim_height(outward)
            - self.recess()
            - (before + (after - before) * (place - post as f64))
    }

    /// The top of a wall that follows uneven ground, from `offset` off the rim's centre. Its nearest
    /// place is not in the direction of that offset.
    #[inline(never)]
    pub(super) fn probe_uneven_top(&self, offset: Vec3) -> Probe {
        let top_at = |place: f64| {
            let outward = outward_at(place);
            outward * self.radius + UP * self.top(outward)
        };
        // Each step goes to the nearest place on the tangent, and stays between two posts.
        let improve = |post: f64, place: f64, [from, to]: [Vec3; 2], span: f64| {
            let share = (offset - (from + to) * 0.5).dot(&(to - from)) / (to - from).norm_squared();
            clamp(place + share * span, post, post + 1.0)
        };
        let (mut post, mut place, mut least, mut steepest) = (0.0, 0.0, f64::INFINITY, 0.0);
        let mut from = top_at(0.0);
        for next in (0..4 * POSTS).map(|it| it as f64) {
            let to = top_at(next + 1.0);
            let guess = improve(next, next + 0.5, [from, to], 1.0);
            let distance = (offset - top_at(guess)).norm_squared();
            if distance < least {
                (post, place, least) = (next, guess, distance);
            }
            steepest = max(steepest, (to.y - from.y).abs() / across(to - from, UP).norm());
            from = to;
        }
        let near = |place: f64| [place - TANGENT_SPAN, place + TANGENT_SPAN].map(top_at);
        for _ in 0..TOP_STEPS {
            let inside = clamp(place, post + TANGENT_SPAN, post + 1.0 - TANGENT_SPAN);
            place = improve(post, inside, near(inside), 2.0 * TANGENT_SPAN);
        }
        let (nearest, bulge) = (top_at(place), bulge_of(steepest));
        let mut probe =
            self.ring(offset - nearest, outward_at(place), UP, across(offset, UP).norm());
        if post < place && place < post + 1.0 {
            let [from, to] = near(place);
            probe.curvature.axis =
                direction_or(across(to - from, probe.normal), probe.curvature.axis);
        } else {
            // A post is a corner, but a sweep must still allow for the wall's curl round the axis.
            let along = min(probe.curvature.along, 0.0);
            probe = Probe::point(offset - nearest);
            probe.curvature.along = along;
        }
        Probe { bulge, ..probe }
    }
}

/// The curvature, in 1/m, that a sweep allows for where a wall's top rises by up to this `slope` out of
/// the tangent plane at its nearest place.
pub(super) fn bulge_of(slope: f64) -> f64 {
    slope * slope / (2.0 * MOST_MISSED)
}

/// The direction from the axis to a `place` among the posts. They stand evenly along a diamond, and off
/// the axes, along which tiles meet.
fn outward_at(place: f64) -> Vec3 {
    let along = ((place + 0.5) / POSTS as f64) % 4.0;
    let (x, z) = ((along - 2.0).abs() - 1.0, 1.0 - (((along + 1.0) % 4.0) - 2.0).abs());
    Vec3::new(x, 0.0, z).normalize()
}
