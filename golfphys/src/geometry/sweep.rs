//! When a moving point first comes within a distance of one shape.
//!
//! The method is conservative advancement (Mirtich 1996). The shape lies behind the tangent plane
//! at its nearest point, so the path is followed until it could reach that plane, and the shape is
//! probed again. No step can pass a contact; a face takes one step, and an edge a few.

use super::{EPSILON, HalfSpace, Probe};
use crate::base::constants::OVERSHOOT;
use crate::base::math::{Vec3, max, min, sqrt};

/// The search ends this near to its goal, in m.
const CONVERGED: f64 = EPSILON / 4.0;
/// A path that grazes a shape converges slowly. After this many steps the time reached counts as
/// a touch, which is safe: the caller looks again from there.
const MAX_STEPS: usize = 48;

/// A point's motion as one shape sees it.
pub(crate) trait Track {
    fn duration(&self) -> f64;
    /// Position and velocity.
    fn at(&self, time: f64) -> [Vec3; 2];
    /// No more than its acceleration along `direction` at any time.
    fn least_acceleration(&self, direction: Vec3) -> f64;
    /// No less than its speed at any time.
    fn top_speed(&self) -> f64;
    /// Its depth in a half-space.
    fn depth_in(&self, inside: &HalfSpace) -> Depth;
}

/// A point's depth in a half-space, as a quintic in time. A search for a plane needs only this, which
/// costs a third of the whole position.
#[derive(Clone, Copy)]
pub(crate) struct Depth {
    /// The coefficients, lowest power first.
    pub terms: [f64; 6],
    pub duration: f64,
}

impl Depth {
    /// The depth in the other half of space.
    #[inline(always)]
    pub fn opposite(self) -> Self {
        Self { terms: self.terms.map(|it| -it), ..self }
    }

    /// The least control point of its second derivative, which is a cubic.
    #[inline(always)]
    pub fn least_acceleration(&self) -> f64 {
        let ([_, _, c, d, e, f], time) = (self.terms, self.duration);
        let (d, e) = (d * time, e * time * time);
        let last = 6.0 * d + 12.0 * e + 20.0 * f * time * time * time;
        2.0 * c + min(min(0.0, 2.0 * d), min(4.0 * (d + e), last))
    }

    /// The first time at which it falls to `level`.
    #[inline]
    pub fn time_to_fall_to(&self, level: f64) -> Option<f64> {
        let ([a, b, c, d, e, f], closing) = (self.terms, self.least_acceleration());
        let (mut time, mut gap, mut rate) = (0.0, a - level, b);
        for _ in 0..MAX_STEPS {
            if gap <= CONVERGED {
                break;
            }
            time += time_to_close(gap, rate, closing, self.duration - time)?;
            // Horner's rule, for the value and its derivative at once.
            (gap, rate) = (f * time + e, f);
            for term in [d, c, b, a - level] {
                (gap, rate) = (gap * time + term, rate * time + gap);
            }
        }
        Some(time)
    }
}

/// The first time before `limit` at which `gap + rate·t + ½·acceleration·t²` reaches zero, for a
/// positive gap.
#[inline(always)]
pub(crate) fn time_to_close(gap: f64, rate: f64, acceleration: f64, limit: f64) -> Option<f64> {
    if gap + (min(rate, 0.0) + 0.5 * min(acceleration, 0.0) * limit) * limit > 0.0 {
        return None;
    }
    let discriminant = rate * rate - 2.0 * acceleration * gap;
    if discriminant < 0.0 {
        return None;
    }
    // Each form avoids the cancellation that the other would suffer.
    let root = sqrt(discriminant);
    let time = if rate <= 0.0 { 2.0 * gap / (root - rate) } else { (rate + root) / -acceleration };
    (time < limit).then_some(time)
}

/// When a point is just outside a half-space. One that starts outside leaves it by going further.
#[inline]
pub(crate) fn time_to_leave(track: &impl Track, inside: &HalfSpace) -> Option<f64> {
    let depth = track.depth_in(inside);
    depth.time_to_fall_to(min(depth.terms[0], 0.0) - OVERSHOOT)
}

/// The first time at which the probed distance falls to a goal, which `goal` chooses from the
/// probe at the start.
#[inline]
pub(crate) fn first_touch(
    track: &impl Track,
    probe: impl Fn(Vec3) -> Probe,
    mut goal: impl FnMut(&Probe) -> f64,
) -> Option<f64> {
    let (mut time, mut level) = (0.0, 0.0);
    for step in 0..MAX_STEPS {
        let [position, velocity] = track.at(time);
        let near = probe(position);
        if step == 0 {
            level = goal(&near);
        }
        let gap = near.distance - level;
        if gap <= CONVERGED {
            break;
        }
        let left = track.duration() - time;
        let rate = near.normal.dot(&velocity);
        let mut closing = track.least_acceleration(near.normal);
        if near.bulge > 0.0 {
            let speed = track.top_speed();
            closing -= near.bulge * speed * speed;
        }
        time += if near.curvature.along >= 0.0 {
            time_to_close(gap, rate, closing, left)?
        } else {
            // A hollow shape curls round in front of its tangent plane.
            let speed = track.top_speed();
            let curl = near.curvature.along * speed * speed;
            let by_plane = time_to_close(gap, rate, closing + curl, left)?;
            max(by_plane, time_to_close(gap, -speed, 0.0, left)?)
        };
    }
    Some(time)
}

#[cfg(test)]
mod tests {
    use parry3d_f64::math::{Pose, Vector};
    use parry3d_f64::query::{self, PointQuery, ShapeCastOptions};
    use parry3d_f64::shape;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::super::{Curve, Line, Triangle};
    use super::*;

    fn point(size: f64) -> impl Strategy<Value = Vec3> {
        prop::array::uniform3(-size..size).prop_map(Vec3::from)
    }

    fn glam(v: Vec3) -> Vector {
        Vector::new(v.x, v.y, v.z)
    }

    fn oracle([a, b, c]: [Vec3; 3]) -> shape::Triangle {
        shape::Triangle::new(glam(a), glam(b), glam(c))
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 5_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
        })]

        #[test]
        fn a_straight_sweep_agrees_with_parry(
            corners in prop::array::uniform3(point(1.0)),
            start in point(2.0),
            aim in point(0.7),
            radius in 0.02..0.4_f64,
        ) {
            let triangle = Triangle::new(corners);
            prop_assume!(triangle.probe(start).distance > radius);
            let velocity = (aim - start) * 2.0;
            let path = Line { start, velocity, duration: 1.0 };
            let ours = first_touch(&path, |p| triangle.probe(p), |_| radius);
            let theirs = query::cast_shapes(
                &Pose::from_translation(glam(start)), glam(velocity), &shape::Ball::new(radius),
                &Pose::IDENTITY, Vector::ZERO, &oracle(corners),
                ShapeCastOptions::with_max_time_of_impact(1.0),
            ).unwrap();
            prop_assert_eq!(ours.is_some(), theirs.is_some());
            if let (Some(ours), Some(theirs)) = (ours, theirs) {
                prop_assert!((ours - theirs.time_of_impact).abs() < 1e-4);
            }
        }

        #[test]
        fn a_curved_sweep_stops_at_the_first_touch(
            corners in prop::array::uniform3(point(1.0)),
            start in point(1.5),
            velocity in point(4.0),
            acceleration in point(12.0),
        ) {
            let (triangle, radius) = (Triangle::new(corners), 0.2);
            let path = Curve::quintic(start, velocity, [velocity, -velocity], [acceleration; 2], 1.0);
            let distance = |time| oracle(corners).distance_to_local_point(glam(path.position_at(time)), true);
            prop_assume!(distance(0.0) > radius);
            let touch = first_touch(&path, |p| triangle.probe(p), |_| radius);
            if let Some(time) = touch {
                prop_assert!((distance(time) - radius).abs() < 1e-8);
            }
            for sample in 0..100 {
                prop_assert!(distance(touch.unwrap_or(1.0) * f64::from(sample) / 100.0) > radius);
            }
        }
    }
}
