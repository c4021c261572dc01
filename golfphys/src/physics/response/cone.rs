//! The nearest vector that a few one-sided limits allow. It serves for positions, velocities and
//! accelerations alike.
//!
//! In three dimensions at most three limits bind, so each such set is tried directly. An iterative
//! method would creep where normals are nearly parallel.

use arrayvec::ArrayVec;

use crate::base::math::{Vec3, across, max, sqrt};

/// The most contacts that are solved together.
pub(crate) const MAX_LIMITS: usize = 8;
/// A limit may be missed by this share of the problem's size, which is far above rounding.
const SLACK: f64 = 1.0e-10;
/// Normals whose independent part is shorter than this are dependent.
const DEPENDENT: f64 = 1.0e-6;

/// Allows the vectors `v` with `normal · v ≥ least`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limit {
    pub normal: Vec3,
    pub least: f64,
}

/// The allowed vector nearest to `wish`, and how hard each limit pushes; `None` if there is none.
pub(crate) fn nearest_allowed(wish: Vec3, limits: &[Limit]) -> Option<(Vec3, [f64; MAX_LIMITS])> {
    let slack = SLACK * limits.iter().fold(wish.amax(), |size, limit| max(size, limit.least));
    let allows = |v: Vec3| limits.iter().all(|limit| limit.normal.dot(&v) >= limit.least - slack);
    if allows(wish) {
        return Some((wish, [0.0; MAX_LIMITS]));
    }
    let lack = |i: usize| limits[i].least - limits[i].normal.dot(&wish);
    let attempt = |binding: &[(usize, f64)]| {
        let (mut v, mut pushes) = (wish, [0.0; MAX_LIMITS]);
        for &(i, push) in binding {
            if push < 0.0 {
                return None;
            }
            v += limits[i].normal * push;
            pushes[i] = push;
        }
        allows(v).then_some((v, pushes))
    };
    let count = limits.len();
    let pairs = || (0..count).flat_map(|j| (0..j).map(move |i| (i, j)));
    let two = |(i, j): (usize, usize)| {
        let (a, b) = (limits[i].normal, limits[j].normal);
        let (cosine, sine_squared) = (a.dot(&b), a.cross(&b).norm_squared());
        if sine_squared < DEPENDENT * DEPENDENT {
            return None;
        }
        let second = (lack(j) - cosine * lack(i)) / sine_squared;
        attempt(&[(i, lack(i) - cosine * second), (j, second)])
    };
    let three = |(i, j, k): (usize, usize, usize)| {
        let [a, b, c] = [i, j, k].map(|index| limits[index].normal);
        let volume = a.dot(&b.cross(&c));
        if volume.abs() < DEPENDENT * sqrt(DEPENDENT) {
            return None;
        }
        let [p, q, r] = [b.cross(&c), c.cross(&a), a.cross(&b)].map(|dual| dual / volume);
        let change = p * lack(i) + q * lack(j) + r * lack(k);
        attempt(&[(i, p.dot(&change)), (j, q.dot(&change)), (k, r.dot(&change))])
    };
    (0..count)
        .find_map(|i| attempt(&[(i, lack(i))]))
        .or_else(|| pairs().find_map(two))
        .or_else(|| pairs().flat_map(|(j, k)| (0..j).map(move |i| (i, j, k))).find_map(three))
}

/// The directions that some contacts have taken away, as perpendicular unit vectors.
#[derive(Clone, Debug, Default)]
pub(crate) struct Span(ArrayVec<Vec3, 3>);

impl Span {
    /// The part of `v` that is still free.
    pub fn free(&self, v: Vec3) -> Vec3 {
        self.0.iter().fold(v, |v, &taken| across(v, taken))
    }

    /// The free direction nearest to `normal`, and the cosine between them; `None` if it has none.
    pub fn towards(&self, normal: Vec3) -> Option<(Vec3, f64)> {
        let free = self.free(normal);
        let cosine = free.norm();
        (cosine > DEPENDENT && !self.0.is_full()).then(|| (free / cosine, cosine))
    }

    pub fn take(&mut self, normal: Vec3) {
        self.0.extend(self.towards(normal).map(|(direction, _)| direction));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::math::{Random, UP};

    /// Hildreth's method, which is slow and sure.
    fn by_iteration(wish: Vec3, limits: &[Limit]) -> Vec3 {
        let (mut v, mut pushes) = (wish, [0.0; MAX_LIMITS]);
        for _ in 0..20_000 {
            for (limit, push) in limits.iter().zip(&mut pushes) {
                let more = max(limit.least - limit.normal.dot(&v), -*push);
                v += limit.normal * more;
                *push += more;
            }
        }
        v
    }

    #[test]
    fn the_direct_answer_agrees_with_iteration() {
        let mut random = Random(3);
        let mut vector = || Vec3::from_fn(|_, _| random.uniform() - 0.5);
        for round in 0..200 {
            let limits: Vec<Limit> = (0..=round % MAX_LIMITS)
                .map(|_| Limit { normal: (vector() + UP * 0.6).normalize(), least: vector().x })
                .collect();
            let wish = vector() * 4.0;
            let (direct, _) = nearest_allowed(wish, &limits).unwrap();
            assert!((direct - by_iteration(wish, &limits)).norm() < 1e-6, "round {round}");
        }
    }

    #[test]
    fn opposed_limits_allow_nothing() {
        let limits = [Limit { normal: UP, least: 1.0 }, Limit { normal: -UP, least: 0.0 }];
        assert!(nearest_allowed(Vec3::x(), &limits).is_none());
    }
}
