//! A point against an upright round hole: its rim, its wall and its floor.

mod solid_rim;
mod wall_top;

pub(crate) use solid_rim::RimPoint;
pub(crate) use wall_top::GroundHit;
use wall_top::bulge_of;

use super::{Bounds, Curvature, EPSILON, Feature, Probe, Triangle};
use crate::base::math::{UP, Vec3, across, direction_or, max, min, sqrt};

/// A plane is ground, and gets a rim, if it slopes by no more than 60°. This is the cosine.
const GROUND_LIKE: f64 = 0.5;
/// The wall ends this share of the radius under the rim's plane, so that it never stands proud of
/// ground that is not quite flat.
const WALL_RECESS: f64 = 0.05;
/// But by no more than this, so that no golf ball slips out through the gap, in m.
const DEEPEST_RECESS: f64 = 0.02;
/// The places round the rim at which the wall's height is set, in each quarter of it.
const POSTS: usize = 4;
/// Ground that crosses the axis up to this share of the radius above the rim is cut too.
const HEADROOM: f64 = 0.5;
/// Nothing is cut that stands further above the ground at the rim, in m. A golf ball would
/// pass through it, and leave over the wall.
const MOST_HEADROOM: f64 = 0.03;
/// The distance to a triangle of which nothing is left, in m. It is outside the world.
const FAR: f64 = 1.0e9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bore {
    /// The centre of the rim.
    pub centre: Vec3,
    /// The ground's upward normal there.
    pub ground: Vec3,
    pub radius: f64,
    pub depth: f64,
    /// How much lower the wall ends at each post, where the ground falls away under the rim's plane. It is
    /// negative where the ground rises above that.
    pub dips: [f64; 4 * POSTS],
    /// The height over the rim's plane above which nothing is cut.
    pub highest_cut: f64,
}

impl Bore {
    /// In level ground.
    pub fn new(centre: Vec3, radius: f64, depth: f64) -> Self {
        Self {
            centre,
            ground: UP,
            radius,
            depth,
            dips: [0.0; 4 * POSTS],
            highest_cut: Self::headroom(radius),
        }
    }

    fn headroom(radius: f64) -> f64 {
        min(radius * HEADROOM, MOST_HEADROOM)
    }

    fn rim_height(&self, outward: Vec3) -> f64 {
        -self.radius * self.ground.dot(&outward) / self.ground.y
    }

    fn recess(&self) -> f64 {
        min(self.radius * WALL_RECESS, DEEPEST_RECESS)
    }

    pub fn is_ground_like(normal: Vec3) -> bool {
        normal.y.abs() >= GROUND_LIKE
    }

    pub fn bounds(&self) -> Bounds {
        let raised = self.dips.iter().fold(0.0, |most, dip| max(most, -dip));
        let rise = max(self.radius * HEADROOM, raised) + self.rise();
        Bounds {
            low: self.centre - Vec3::new(self.radius, self.depth, self.radius),
            high: self.centre + Vec3::new(self.radius, rise, self.radius),
        }
    }

    /// How far the highest point of the rim is above its centre, and the lowest below.
    pub fn rise(&self) -> f64 {
        self.radius * across(self.ground, UP).norm() / self.ground.y
    }

    /// Whether `point` is within the radius of the axis.
    pub fn surrounds(&self, point: Vec3) -> bool {
        across(point - self.centre, UP).norm_squared() < self.radius * self.radius
    }

    /// Where the axis crosses a plane, if that is ground which the hole goes through. The far side of a
    /// valley may cross it under the floor, and still rise above that within the radius.
    pub fn crossing(&self, on_plane: Vec3, normal: Vec3) -> Option<Vec3> {
        let height = normal.dot(&(on_plane - self.centre)) / normal.y;
        let rise = || self.radius * across(normal, UP).norm() / normal.y.abs();
        let cut = height <= self.radius * HEADROOM
            && (height >= -self.depth || height + rise() >= -self.depth);
        (Self::is_ground_like(normal) && cut).then(|| self.centre + UP * height)
    }

    /// The height over the rim's plane of a point that has this much along the plane's normal.
    pub fn height_over_plane(&self, along_normal: f64) -> f64 {
        (along_normal - self.ground.dot(&self.centre)) / self.ground.y
    }

    /// How far a steep triangle stands over the ground within the radius, as the rim's plane and
    /// the wall's top give that. It is 0 if it is under it.
    pub fn height_over_ground(&self, corners: [Vec3; 3]) -> f64 {
        let height = |point: Vec3| {
            let radial = across(point - self.centre, UP);
            let outward = direction_or(radial, Vec3::x());
            let raised = self.top(outward) + self.recess() - self.rim_height(outward);
            self.height_over_plane(self.ground.dot(&point))
                - max(raised, 0.0) * radial.norm() / self.radius
        };
        let highest_inside = self.highest_inside(&Triangle::new(corners));
        let mut highest = highest_inside.map_or(0.0, |point| max(height(point), 0.0));
        for edge in 0..3 {
            let (from, to) = (corners[edge], corners[(edge + 1) % 3]);
            let [along, offset] = [to - from, self.centre - from].map(|it| across(it, UP));
            let length_squared = max(along.norm_squared(), EPSILON * EPSILON);
            let closest = offset.dot(&along) / length_squared;
            let inside = self.radius * self.radius - (offset - along * closest).norm_squared();
            let half = sqrt(max(inside, 0.0) / length_squared);
            let shares = [max(closest - half, 0.0), min(closest + half, 1.0)];
            if shares[0] < shares[1] {
                highest =
                    shares.iter().fold(highest, |most, &it| max(most, height(from.lerp(&to, it))));
            }
        }
        highest
    }

    /// The place of a triangle's plane that is highest over the rim's plane within the radius, if it is
    /// inside the triangle. The edges of a large triangle may all pass outside the radius.
    fn highest_inside(&self, triangle: &Triangle) -> Option<Vec3> {
        let normal = Some(triangle.normal).filter(|it| it.y.abs() > EPSILON)?;
        let uphill = direction_or(self.ground / self.ground.y - normal / normal.y, Vec3::x());
        let on_wall = self.centre + uphill * self.radius;
        let point = on_wall + UP * (normal.dot(&(triangle.corners[0] - on_wall)) / normal.y);
        (triangle.probe(point).feature == Feature::Face).then_some(point)
    }

    /// Whether a flat piece of ground has no point above `highest_cut` within the radius. It crosses the axis
    /// at `middle`, and stands `top` over the rim's plane.
    pub fn is_low_enough_to_cut(&self, middle: Vec3, normal: Vec3, top: f64) -> bool {
        let slope = || (normal / normal.y - self.ground / self.ground.y).norm();
        top <= self.highest_cut
            || middle.y - self.centre.y + self.radius * slope() <= self.highest_cut
    }

    /// The nearest place that the hole leaves of a flat piece that stands `top` over the ground, or
    /// `None` if it leaves the place that is `nearest` to `point`.
    pub fn probe_cut(
        &self,
        [point, nearest]: [Vec3; 2],
        (on_plane, normal): (Vec3, Vec3),
        top: impl Fn() -> f64,
    ) -> Option<Probe> {
        if !Self::is_ground_like(normal) {
            // The side of a tile is buried, and goes. A border beside the cup stays.
            let is_inside = self.surrounds(nearest) && nearest.y >= self.centre.y - self.depth;
            return (is_inside && top() <= self.radius * WALL_RECESS)
                .then(|| self.probe_wall(point));
        }
        let offset = point - self.crossing(on_plane, normal)?;
        let is_inside = across(offset, normal).norm() < self.radius;
        (is_inside && self.height_over_plane(self.ground.dot(&nearest)) <= self.highest_cut)
            .then(|| self.probe_rim(offset, normal))
    }

    /// From `offset` off the middle of a rim that lies in a plane with this `normal`.
    fn probe_rim(&self, offset: Vec3, normal: Vec3) -> Probe {
        let outward = outward_in_plane(offset, normal);
        let rim = self.ring(offset - outward * self.radius, outward, normal, offset.dot(&outward));
        Probe { feature: Feature::Rim, ..rim }
    }

    /// The nearest place that a hole round `middle` leaves of a triangle, or `None` if it leaves the
    /// nearest place of the `whole` one. That is on the rim, or where the rim crosses an edge.
    pub fn probe_cut_triangle(
        &self,
        point: Vec3,
        (triangle, whole): (&Triangle, &Probe),
        middle: Vec3,
    ) -> Option<Probe> {
        let radius_squared = self.radius * self.radius;
        if (point - whole.normal * whole.distance - middle).norm_squared() >= radius_squared {
            return None;
        }
        let rim = self.probe_rim(point - middle, triangle.normal);
        if triangle.probe(point - rim.normal * rim.distance).feature == Feature::Face {
            return Some(rim);
        }
        let mut nearest = Probe { distance: FAR, feature: Feature::Hollow, ..rim };
        for edge in 0..3 {
            let from = triangle.corners[edge];
            let (along, offset) = (triangle.corners[(edge + 1) % 3] - from, middle - from);
            let closest = offset.dot(&along) / along.norm_squared();
            let inside = radius_squared - (offset - along * closest).norm_squared();
            let half = sqrt(max(inside, 0.0) / along.norm_squared());
            for to_middle in [half, -half] {
                let share = closest - to_middle;
                let end = Probe::point(point - from - along * share);
                if inside > 0.0 && (0.0..=1.0).contains(&share) && end.distance < nearest.distance {
                    // What is left lies outside the sphere that is tangent here and goes through
                    // the chord's other end. A sweep must allow for that curl.
                    let half_chord = along * to_middle;
                    let lean = end.normal.dot(&half_chord);
                    let room =
                        max(half_chord.norm_squared() - lean * end.distance, EPSILON * EPSILON);
                    let curvature = Curvature { along: -lean / room, ..end.curvature };
                    nearest = Probe { feature: Feature::Rim, curvature, ..end };
                }
            }
        }
        Some(nearest)
    }

    /// How far a point over a plane is from being over the hole, or less. It is negative inside.
    pub fn probe_opening(&self, point: Vec3, on_plane: Vec3, normal: Vec3) -> Probe {
        let beyond = |radial: Vec3, radius: f64| {
            Probe::face(radial.norm() - radius, direction_or(radial, Vec3::x()))
        };
        match self.crossing(on_plane, normal) {
            Some(middle) => beyond(across(point - middle, normal), self.radius),
            // Curved ground may yet come to the hole, though its tangent plane here does not.
            None => {
                let by_axis = beyond(across(point - self.centre, UP), self.radius);
                Probe { distance: max(0.5 * by_axis.distance, self.radius), ..by_axis }
            }
        }
    }

    /// The wall, as a thin tube.
    pub fn probe_wall(&self, point: Vec3) -> Probe {
        let offset = point - self.centre;
        let radial = across(offset, UP);
        let outward = direction_or(radial, Vec3::x());
        let top = self.top(outward);
        if offset.y > top && self.dips != [0.0; 4 * POSTS] {
            return self.probe_uneven_top(offset);
        }
        let height = max(min(offset.y, top), -self.depth);
        let mut wall =
            self.ring(offset - outward * self.radius - UP * height, outward, UP, radial.norm());
        if height == offset.y {
            wall.feature = Feature::Face;
            wall.curvature.across = 0.0;
            wall.span = [height + self.depth, top - height];
        } else if offset.y > top {
            wall.bulge = bulge_of(self.rise() / self.radius);
        }
        wall
    }

    pub fn probe_floor(&self, point: Vec3) -> Probe {
        let offset = point - self.centre + UP * self.depth;
        if self.surrounds(point) {
            return Probe::plane(offset.y, UP);
        }
        Probe::point(offset - across(offset, UP).normalize() * self.radius)
    }

    /// A circle of its radius about `axis`, whose nearest point is at `offset` behind the probing one.
    fn ring(&self, offset: Vec3, outward: Vec3, axis: Vec3, from_axis: f64) -> Probe {
        let point = Probe::point(offset);
        let along = point.normal.dot(&outward) / max(from_axis, EPSILON);
        let (axis, to_centre) = (axis.cross(&outward), outward * -self.radius);
        let curvature = Curvature { axis, along, to_centre, ..point.curvature };
        Probe { feature: Feature::Edge, curvature, ..point }
    }
}

/// The direction of `offset` in a plane of ground with this `normal`, or any there if it has none.
fn outward_in_plane(offset: Vec3, normal: Vec3) -> Vec3 {
    direction_or(across(offset, normal), across(Vec3::x(), normal).normalize())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::super::{Line, first_touch};
    use super::*;
    use crate::base::math::ZERO;

    fn point(across: f64, up: f64) -> impl Strategy<Value = Vec3> {
        let height = if up > 0.0 { (0.0..up).boxed() } else { Just(0.0).boxed() };
        (-across..across, height, -across..across).prop_map(|(x, y, z)| Vec3::new(x, y, z))
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 20_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
        })]

        #[test]
        fn a_sweep_passes_nothing_that_a_hole_leaves_of_a_triangle(
            corners in prop::array::uniform3(point(0.3, 0.0)),
            start in point(0.06, 0.05),
            aim in point(0.3, 0.01),
        ) {
            let (bore, triangle, radius) = (Bore::new(ZERO, 0.054, 0.1), Triangle::new(corners), 0.01);
            let probe = |point| {
                let whole = triangle.probe(point);
                bore.probe_cut_triangle(point, (&triangle, &whole), ZERO).unwrap_or(whole)
            };
            let path = Line { start, velocity: aim - start, duration: 1.0 };
            let touch = first_touch(&path, probe, |_| radius).unwrap_or(1.0);
            for sample in 1..=50 {
                let place = path.position_at(touch * f64::from(sample) / 50.0);
                prop_assert!(touch == 0.0 || probe(place).distance > radius - 1e-8);
            }
        }
    }
}
