//! When a moving point first comes within a distance of one shape.
//!
//! The method is conservative advancement (Mirtich 1996). The shape lies behind the tangent plane
//! at its nearest point, so the path is followed until it could reach that plane, and the shape is
//! probed again. No step can pass a contact; a face takes one step, and an edge a few.

use super::{EPSILON, Path, Probe, time_to_close};
use crate::base::math::{Vec3, max};

/// The search ends this near to its goal, in m.
const CONVERGED: f64 = EPSILON / 4.0;
/// A path that grazes a shape converges slowly. After this many steps the time reached counts as
/// a touch, which is safe: the caller looks again from there.
const MAX_STEPS: usize = 48;

/// A point's motion as one shape sees it.
pub(crate) trait Track {
    fn duration(&self) -> f64;
    /// Position, velocity and acceleration.
    fn at(&self, time: f64) -> [Vec3; 3];
    /// How far the true acceleration may stray from any that `at` gives.
    fn slack(&self) -> f64;
    fn top_speed(&self) -> f64;
}

impl Track for Path {
    #[inline(always)]
    fn duration(&self) -> f64 {
        self.duration
    }

    #[inline(always)]
    fn at(&self, time: f64) -> [Vec3; 3] {
        [self.position_at(time), self.velocity_at(time), self.acceleration]
    }

    #[inline(always)]
    fn slack(&self) -> f64 {
        0.0
    }

    fn top_speed(&self) -> f64 {
        Path::top_speed(self)
    }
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
        let [position, velocity, acceleration] = track.at(time);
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
        let closing = near.normal.dot(&acceleration) - track.slack();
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

    use super::super::Triangle;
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
            let path = Path { velocity, ..Path::still(start, 1.0) };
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
            let path = Path { start, velocity, acceleration, duration: 1.0 };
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
