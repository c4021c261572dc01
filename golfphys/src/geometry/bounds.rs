//! Axis-aligned boxes.

use super::HalfSpace;
use crate::base::math::{Vec3, max, min};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bounds {
    pub low: Vec3,
    pub high: Vec3,
}

impl Bounds {
    pub const EMPTY: Self = Self {
        low: Vec3::new(f64::INFINITY, f64::INFINITY, f64::INFINITY),
        high: Vec3::new(f64::NEG_INFINITY, f64::NEG_INFINITY, f64::NEG_INFINITY),
    };

    #[inline(always)]
    pub fn at(point: Vec3) -> Self {
        Self { low: point, high: point }
    }

    pub fn of(points: impl IntoIterator<Item = Vec3>) -> Self {
        points.into_iter().fold(Self::EMPTY, Self::with)
    }

    #[inline(always)]
    pub fn with(self, point: Vec3) -> Self {
        self.union(Self::at(point))
    }

    #[inline(always)]
    pub fn union(self, other: Self) -> Self {
        let (a, b, c, d) = (self.low, other.low, self.high, other.high);
        Self {
            low: Vec3::new(min(a.x, b.x), min(a.y, b.y), min(a.z, b.z)),
            high: Vec3::new(max(c.x, d.x), max(c.y, d.y), max(c.z, d.z)),
        }
    }

    pub fn intersection(self, other: Self) -> Self {
        Self { low: self.low.zip_map(&other.low, max), high: self.high.zip_map(&other.high, min) }
    }

    #[inline(always)]
    pub fn widened(self, margin: f64) -> Self {
        let margin = Vec3::new(margin, margin, margin);
        Self { low: self.low - margin, high: self.high + margin }
    }

    #[inline(always)]
    pub fn overlaps(&self, other: &Self) -> bool {
        ordered(&self.low, &other.high) & ordered(&other.low, &self.high)
    }

    #[inline(always)]
    pub fn contains(&self, other: &Self) -> bool {
        ordered(&self.low, &other.low) && ordered(&other.high, &self.high)
    }

    #[inline(always)]
    pub fn holds(&self, point: &Vec3) -> bool {
        ordered(&self.low, point) && ordered(point, &self.high)
    }

    pub fn sides(&self) -> [HalfSpace; 6] {
        core::array::from_fn(|side| {
            let (axis, mut normal) = (side / 2, Vec3::zeros());
            normal[axis] = if side % 2 == 0 { 1.0 } else { -1.0 };
            HalfSpace {
                normal,
                least: if side % 2 == 0 { self.low[axis] } else { -self.high[axis] },
            }
        })
    }

    pub fn corners(&self) -> impl Iterator<Item = Vec3> {
        let pick = move |corner: usize, axis: usize| {
            if corner >> axis & 1 == 0 { self.low[axis] } else { self.high[axis] }
        };
        (0..8).map(move |corner| Vec3::new(pick(corner, 0), pick(corner, 1), pick(corner, 2)))
    }
}

#[inline(always)]
fn ordered(a: &Vec3, b: &Vec3) -> bool {
    (a.x <= b.x) & (a.y <= b.y) & (a.z <= b.z)
}
