//! A position as a polynomial in time.

use core::ops::Sub;

use super::{Bounds, Depth, HalfSpace, Track};
use crate::base::math::{Quat, Vec3, ZERO, max, min, sqrt};

/// A quintic in the seconds since its start.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Curve {
    /// The coefficients, lowest power first.
    pub terms: [Vec3; 6],
    pub duration: f64,
}

impl Curve {
    #[inline(always)]
    pub fn still(position: Vec3, duration: f64) -> Self {
        Self::parabola(position, ZERO, ZERO, duration)
    }

    #[inline(always)]
    pub fn parabola(start: Vec3, velocity: Vec3, acceleration: Vec3, duration: f64) -> Self {
        Self { terms: [start, velocity, acceleration * 0.5, ZERO, ZERO, ZERO], duration }
    }

    /// Hermite's cubic, which moves by `displacement` and has these velocities at its two ends.
    #[inline(always)]
    pub fn cubic(start: Vec3, displacement: Vec3, [v0, v1]: [Vec3; 2], duration: f64) -> Self {
        let rate = 1.0 / duration;
        let (excess, gain) = (displacement * rate - v0, v1 - v0);
        let (square, cube) = ((excess * 3.0 - gain) * rate, (gain - excess * 2.0) * (rate * rate));
        Self { terms: [start, v0, square, cube, ZERO, ZERO], duration }
    }

    /// Hermite's quintic, which also has these accelerations at its two ends.
    #[inline(always)]
    pub fn quintic(
        start: Vec3,
        displacement: Vec3,
        [v0, v1]: [Vec3; 2],
        [a0, a1]: [Vec3; 2],
        duration: f64,
    ) -> Self {
        let (rate, square) = (1.0 / duration, a0 * 0.5);
        // What the parabola through the start misses at the end, each as an acceleration.
        let x = (displacement * rate - v0) * rate - square;
        let (v, a) = ((v1 - v0) * rate - a0, a1 * 0.5 - square);
        let terms = [
            start,
            v0,
            square,
            (x * 10.0 - v * 4.0 + a) * rate,
            (v * 7.0 - x * 15.0 - a * 2.0) * (rate * rate),
            (x * 6.0 - v * 3.0 + a) * (rate * rate * rate),
        ];
        Self { terms, duration }
    }

    #[inline(always)]
    pub fn start(&self) -> Vec3 {
        self.terms[0]
    }

    #[inline(always)]
    pub fn position_at(&self, time: f64) -> Vec3 {
        let ([a, b, c, d, e, f], square) = (&self.terms, time * time);
        a + (b * time + ((c + d * time) + (e + f * time) * square) * square)
    }

    #[inline(always)]
    pub fn velocity_at(&self, time: f64) -> Vec3 {
        let ([_, b, c, d, e, f], square) = (&self.terms, time * time);
        (b + c * (2.0 * time)) + ((d * 3.0 + e * (4.0 * time)) + f * (5.0 * square)) * square
    }

    #[inline(always)]
    pub fn acceleration_at(&self, time: f64) -> Vec3 {
        let [_, _, c, d, e, f] = &self.terms;
        c * 2.0 + (d * 6.0 + (e * 12.0 + f * (20.0 * time)) * time) * time
    }

    /// The same curve, ending after `duration`.
    #[inline(always)]
    pub fn until(&self, duration: f64) -> Self {
        Self { duration, ..*self }
    }

    /// The part from `from` to `to`, which starts at its own time 0.
    #[inline]
    pub fn between(&self, from: f64, to: f64) -> Self {
        let mut terms = self.terms;
        if from != 0.0 {
            // Taylor's shift, by repeated synthetic division.
            for done in 0..5 {
                for power in (done..5).rev() {
                    terms[power] += terms[power + 1] * from;
                }
            }
        }
        Self { terms, duration: to - from }
    }

    /// The control points of its Bézier form. It stays within their convex hull.
    #[inline(always)]
    pub fn control_points(&self) -> [Vec3; 6] {
        let ([a, b, c, d, e, f], time) = (&self.terms, self.duration);
        let (square, cube) = (time * time, time * time * time);
        let (b, c, d) = (b * (0.2 * time), c * (0.1 * square), d * (0.1 * cube));
        let (e, f) = (e * (0.2 * square * square), f * (square * cube));
        [
            *a,
            a + b,
            a + (b * 2.0 + c),
            a + ((b + c) * 3.0 + d),
            a + ((b + d) * 4.0 + c * 6.0 + e),
            a + ((b + e) * 5.0 + (c + d) * 10.0 + f),
        ]
    }

    #[inline(always)]
    pub fn bounds(&self) -> Bounds {
        let [a, b, c, d, e, f] = self.control_points();
        Bounds::at(a).with(b).with(c).union(Bounds::at(d).with(e).with(f))
    }

    /// The curve after each of its points is turned about the origin.
    pub fn turned(&self, turn: Quat) -> Self {
        let matrix = turn.to_rotation_matrix();
        Self { terms: self.terms.map(|term| matrix * term), ..*self }
    }

    /// The curve with a steady motion from `offset` added to it.
    pub fn translated(mut self, offset: Vec3, velocity: Vec3) -> Self {
        self.terms[0] += offset;
        self.terms[1] += velocity;
        self
    }
}

/// The motion of one point as seen from another, for as long as both last.
impl Sub for Curve {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        let terms = core::array::from_fn(|power| self.terms[power] - other.terms[power]);
        Self { terms, duration: min(self.duration, other.duration) }
    }
}

impl Track for Curve {
    #[inline(always)]
    fn duration(&self) -> f64 {
        self.duration
    }

    #[inline(always)]
    fn at(&self, time: f64) -> [Vec3; 2] {
        if time == 0.0 {
            return [self.terms[0], self.terms[1]];
        }
        [self.position_at(time), self.velocity_at(time)]
    }

    #[inline(always)]
    fn least_acceleration(&self, direction: Vec3) -> f64 {
        self.depth_in(&HalfSpace { normal: direction, least: 0.0 }).least_acceleration()
    }

    #[inline(always)]
    fn depth_in(&self, inside: &HalfSpace) -> Depth {
        let ([a, b, c, d, e, f], along) = (&self.terms, |term: &Vec3| term.dot(&inside.normal));
        let terms = [inside.depth(*a), along(b), along(c), along(d), along(e), along(f)];
        Depth { terms, duration: self.duration }
    }

    /// The longest control point of the velocity.
    #[inline]
    fn top_speed(&self) -> f64 {
        let ([_, b, c, d, e, f], time) = (&self.terms, self.duration);
        let (c, d, e) = (c * (0.5 * time), d * (0.5 * time * time), e * (time * time * time));
        let end = (c + e) * 4.0 + d * 6.0 + f * (5.0 * time * time * time * time);
        let gains = [c, c * 2.0 + d, (c + d) * 3.0 + e, end];
        sqrt(gains.iter().fold(b.norm_squared(), |most, gain| max(most, (b + gain).norm_squared())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::math::Random;

    #[test]
    fn a_quintic_meets_its_ends_and_stays_within_its_bounds() {
        let mut random = Random(1);
        for _ in 0..200 {
            let [start, way, v0, v1, a0, a1, direction] =
                [(); 7].map(|()| Vec3::from_fn(|_, _| 4.0 * random.uniform() - 2.0));
            let curve = Curve::quintic(start, way, [v0, v1], [a0, a1], 1.5);
            assert!((curve.position_at(1.5) - start - way).norm() < 1e-12);
            assert!((curve.velocity_at(1.5) - v1).norm() < 1e-12);
            assert!((curve.acceleration_at(1.5) - a1).norm() < 1e-11);
            let part = curve.between(0.4, 1.3);
            for time in (0..=18).map(|step| 0.05 * f64::from(step)) {
                assert!((part.position_at(time) - curve.position_at(0.4 + time)).norm() < 1e-12);
                assert!(part.bounds().widened(1e-12).holds(&part.position_at(time)));
                assert!(part.velocity_at(time).norm() <= part.top_speed() + 1e-12);
                let along = part.acceleration_at(time).dot(&direction);
                assert!(along >= part.least_acceleration(direction) - 1e-11);
            }
        }
    }
}
