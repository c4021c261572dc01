//! The projection of a vector into a few half-spaces. It serves for positions, velocities and
//! accelerations alike.
//!
//! In three dimensions at most three limits bind, so each such set is tried directly. An iterative
//! method would creep where normals are nearly parallel.

use crate::base::math::{Vec3, max, sqrt};

/// The most that one projection takes, and so the most shapes that a ball feels at once.
pub(crate) const MAX_HALF_SPACES: usize = 8;
/// A limit may be missed by this share of the problem's size, which is far above rounding.
const SLACK: f64 = 1.0e-10;
/// Normals whose independent part is shorter than this are dependent.
const DEPENDENT: f64 = 1.0e-6;

/// Allows the vectors `v` with `normal · v ≥ least`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HalfSpace {
    pub normal: Vec3,
    pub least: f64,
}

impl HalfSpace {
    /// How far `point` is inside.
    #[inline(always)]
    pub fn depth(&self, point: Vec3) -> f64 {
        self.normal.dot(&point) - self.least
    }

    /// The one that holds `point` at this `depth`.
    #[inline(always)]
    pub fn behind(point: Vec3, normal: Vec3, depth: f64) -> Self {
        Self { normal, least: normal.dot(&point) - depth }
    }
}

/// The allowed vector nearest to `wanted`, and how hard each limit pushes; `None` if there is none.
pub(crate) fn project_into(
    wanted: Vec3,
    limits: &[HalfSpace],
) -> Option<(Vec3, [f64; MAX_HALF_SPACES])> {
    let slack = SLACK * limits.iter().fold(wanted.amax(), |size, limit| max(size, limit.least));
    let allows = |v: Vec3| limits.iter().all(|limit| limit.normal.dot(&v) >= limit.least - slack);
    if allows(wanted) {
        return Some((wanted, [0.0; MAX_HALF_SPACES]));
    }
    let lack = |i: usize| limits[i].least - limits[i].normal.dot(&wanted);
    let attempt = |binding: &[(usize, f64)]| {
        let (mut v, mut pushes) = (wanted, [0.0; MAX_HALF_SPACES]);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::math::{Random, UP};

    /// Hildreth's method, which is slow and sure.
    fn by_iteration(wanted: Vec3, limits: &[HalfSpace]) -> Vec3 {
        let (mut v, mut pushes) = (wanted, [0.0; MAX_HALF_SPACES]);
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
            let limits: Vec<HalfSpace> = (0..=round % MAX_HALF_SPACES)
                .map(|_| HalfSpace { normal: (vector() + UP * 0.6).normalize(), least: vector().x })
                .collect();
            let wanted = vector() * 4.0;
            let (direct, _) = project_into(wanted, &limits).unwrap();
            assert!((direct - by_iteration(wanted, &limits)).norm() < 1e-6, "round {round}");
        }
    }

    #[test]
    fn opposed_limits_allow_nothing() {
        let limits = [HalfSpace { normal: UP, least: 1.0 }, HalfSpace { normal: -UP, least: 0.0 }];
        assert!(project_into(Vec3::x(), &limits).is_none());
    }
}
