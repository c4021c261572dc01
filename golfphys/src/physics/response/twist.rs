//! A velocity with a spin.

use core::ops::{Add, Mul, Sub};

use crate::base::math::{Vec3, ZERO};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Twist {
    pub velocity: Vec3,
    pub spin: Vec3,
}

impl Twist {
    pub const STILL: Self = Self { velocity: ZERO, spin: ZERO };

    /// This `share` of the way to `end`.
    #[inline(always)]
    pub fn toward(self, end: Self, share: f64) -> Self {
        self + (end - self) * share
    }
}

impl Add for Twist {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { velocity: self.velocity + other.velocity, spin: self.spin + other.spin }
    }
}

impl Sub for Twist {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { velocity: self.velocity - other.velocity, spin: self.spin - other.spin }
    }
}

impl Mul<f64> for Twist {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f64) -> Self {
        Self { velocity: self.velocity * factor, spin: self.spin * factor }
    }
}
