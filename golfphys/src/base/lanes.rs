//! Arithmetic that is written once and runs on one number or on vector lanes, with the same bits.
//!
//! Everything here is inlined and uses no closures: code that is not inlined into `pulp`'s dispatch
//! is compiled without the vector instructions. The exception is the arithmetic of `Lanes` in a debug
//! build. Inlined but not optimised, it gives one function more locals than WebAssembly allows.

use core::ops::{Add, Div, Mul, Sub};

use pulp::Simd;

use crate::base::math::Vec3;

/// One `f64`, or several that are worked on side by side.
pub(crate) trait Real:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Add<f64, Output = Self>
    + Mul<f64, Output = Self>
{
    /// `value` in every lane. `self` only says which instructions may be used.
    fn splat(self, value: f64) -> Self;
    fn sqrt(self) -> Self;
    /// `yes` in the lanes where `self < other`, and `no` in the rest, NaN included.
    fn if_below(self, other: Self, yes: Self, no: Self) -> Self;
    /// Whether any lane is above zero.
    fn any_positive(self) -> bool;

    /// `yes` in the lanes above zero, and `no` in the rest.
    #[inline(always)]
    fn if_positive(self, yes: Self, no: Self) -> Self {
        self.splat(0.0).if_below(self, yes, no)
    }

    /// `self` if `other` is NaN.
    #[inline(always)]
    fn at_most(self, other: Self) -> Self {
        other.if_below(self, other, self)
    }

    /// `self` if `other` is NaN.
    #[inline(always)]
    fn at_least(self, other: Self) -> Self {
        self.if_below(other, other, self)
    }
}

impl Real for f64 {
    #[inline(always)]
    fn splat(self, value: f64) -> Self {
        value
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        super::math::sqrt(self)
    }

    #[inline(always)]
    fn if_below(self, other: Self, yes: Self, no: Self) -> Self {
        if self < other { yes } else { no }
    }

    #[inline(always)]
    fn any_positive(self) -> bool {
        self > 0.0
    }
}

/// The most lanes in any [`Lanes`]: two AVX-512 registers, if a user turns those on in `pulp`.
pub(crate) const MAX_LANES: usize = 16;

/// Two registers, so that one's arithmetic fills the wait for the other's square roots.
#[derive(Clone, Copy)]
pub(crate) struct Lanes<S: Simd>(S, [S::f64s; 2]);

impl<S: Simd> Lanes<S> {
    pub const COUNT: usize = 2 * S::F64_LANES;

    #[inline(always)]
    pub fn load(simd: S, values: &[f64; MAX_LANES]) -> Self {
        let bytes = pulp::bytemuck::cast_slice(&values[..Self::COUNT]);
        Self(simd, pulp::bytemuck::pod_read_unaligned(bytes))
    }

    #[inline(always)]
    pub fn lane(&self, index: usize) -> f64 {
        pulp::bytemuck::cast_slice(&self.1)[index]
    }
}

macro_rules! lane_operator {
    ($($trait:ident $method:ident $instruction:ident),*) => {$(
        impl<S: Simd> $trait for Lanes<S> {
            type Output = Self;

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn $method(self, Self(_, [c, d]): Self) -> Self {
                let Self(simd, [a, b]) = self;
                Self(simd, [simd.$instruction(a, c), simd.$instruction(b, d)])
            }
        }

        impl<S: Simd> $trait<f64> for Lanes<S> {
            type Output = Self;

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn $method(self, other: f64) -> Self {
                self.$method(self.splat(other))
            }
        }
    )*};
}

lane_operator!(Add add add_f64s, Sub sub sub_f64s, Mul mul mul_f64s, Div div div_f64s);

impl<S: Simd> Real for Lanes<S> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn splat(self, value: f64) -> Self {
        Self(self.0, [self.0.splat_f64s(value); 2])
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sqrt(self) -> Self {
        let Self(simd, [a, b]) = self;
        Self(simd, [simd.sqrt_f64s(a), simd.sqrt_f64s(b)])
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn if_below(self, other: Self, yes: Self, no: Self) -> Self {
        let Self(simd, [a, b]) = self;
        let first = simd.select_f64s(simd.less_than_f64s(a, other.1[0]), yes.1[0], no.1[0]);
        let second = simd.select_f64s(simd.less_than_f64s(b, other.1[1]), yes.1[1], no.1[1]);
        Self(simd, [first, second])
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn any_positive(self) -> bool {
        let Self(simd, [a, b]) = self.if_positive(self.splat(1.0), self.splat(0.0));
        simd.reduce_sum_f64s(simd.add_f64s(a, b)) > 0.0
    }
}

/// A vector whose components are [`Real`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Triple<R> {
    pub x: R,
    pub y: R,
    pub z: R,
}

impl<R: Real> Triple<R> {
    #[inline(always)]
    pub fn dot(self, other: Self) -> R {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    #[inline(always)]
    pub fn cross(self, other: Self) -> Self {
        Self {
            x: self.y * other.z - self.z * other.y,
            y: self.z * other.x - self.x * other.z,
            z: self.x * other.y - self.y * other.x,
        }
    }

    /// `self` in the lanes where `flag` is above zero, and `other` in the rest.
    #[inline(always)]
    pub fn where_set(self, flag: R, other: Self) -> Self {
        Self {
            x: flag.if_positive(self.x, other.x),
            y: flag.if_positive(self.y, other.y),
            z: flag.if_positive(self.z, other.z),
        }
    }
}

impl<R: Real> Add for Triple<R> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y, z: self.z + other.z }
    }
}

impl<R: Real> Sub for Triple<R> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y, z: self.z - other.z }
    }
}

impl<R: Mul<F, Output = R>, F: Copy> Mul<F> for Triple<R> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: F) -> Self {
        Self { x: self.x * factor, y: self.y * factor, z: self.z * factor }
    }
}

impl From<Vec3> for Triple<f64> {
    #[inline(always)]
    fn from(v: Vec3) -> Self {
        Self { x: v.x, y: v.y, z: v.z }
    }
}

impl From<Triple<f64>> for Vec3 {
    #[inline(always)]
    fn from(v: Triple<f64>) -> Self {
        Self::new(v.x, v.y, v.z)
    }
}
