//! Vector types, and arithmetic that gives the same bits on every platform.

use core::f64::consts::PI;

/// A position, velocity or spin: SI units, Y up, right-handed.
pub type Vec3 = nalgebra::Vector3<f64>;
/// An orientation.
pub type Quat = nalgebra::UnitQuaternion<f64>;

pub(crate) const ZERO: Vec3 = Vec3::new(0.0, 0.0, 0.0);
pub(crate) const UP: Vec3 = Vec3::new(0.0, 1.0, 0.0);
/// Standard gravity, m/s² (3rd CGPM, 1901).
pub(crate) const STANDARD_GRAVITY: f64 = 9.80665;

/// The smaller of two numbers. `f64::min` leaves the sign of a zero to the platform.
#[inline(always)]
pub(crate) fn min(a: f64, b: f64) -> f64 {
    if b < a { b } else { a }
}

/// The larger of two numbers. `f64::max` leaves the sign of a zero to the platform.
#[inline(always)]
pub(crate) fn max(a: f64, b: f64) -> f64 {
    if b > a { b } else { a }
}

/// `x`, kept from `low` to `high`. `f64::clamp` leaves the sign of a zero to the platform.
#[inline(always)]
pub(crate) fn clamp(x: f64, low: f64, high: f64) -> f64 {
    min(max(x, low), high)
}

/// `core` has no square root. Both of these round exactly.
#[inline(always)]
pub(crate) fn sqrt(x: f64) -> f64 {
    #[cfg(target_os = "none")]
    return libm::sqrt(x);
    #[cfg(not(target_os = "none"))]
    x.sqrt()
}

/// An angle in radians. `f64::to_radians` may round otherwise in another version of Rust.
#[inline(always)]
pub(crate) fn radians(degrees: f64) -> f64 {
    degrees * (PI / 180.0)
}

/// An angle in degrees. `f64::to_degrees` may round otherwise in another version of Rust.
#[inline(always)]
pub(crate) fn degrees(radians: f64) -> f64 {
    radians * (180.0 / PI)
}

/// The part of `v` that is perpendicular to the unit vector `normal`.
#[inline(always)]
pub(crate) fn across(v: Vec3, normal: Vec3) -> Vec3 {
    v - normal * v.dot(&normal)
}

/// `v`, shortened to `limit` if it is longer.
#[inline]
pub(crate) fn capped(v: Vec3, limit: f64) -> Vec3 {
    let squared = v.norm_squared();
    if squared > limit * limit { v * (limit / sqrt(squared)) } else { v }
}

/// The direction of `v`, or `fallback` if it has none.
#[inline]
pub(crate) fn direction_or(v: Vec3, fallback: Vec3) -> Vec3 {
    let squared = v.norm_squared();
    if squared > f64::MIN_POSITIVE { v * (1.0 / sqrt(squared)) } else { fallback }
}

/// The rotation about `vector` by its length in radians.
pub(crate) fn rotation_by(vector: Vec3) -> Quat {
    let angle = vector.norm();
    if angle == 0.0 {
        return Quat::identity();
    }
    let (sin, cos) = libm::sincos(angle / 2.0);
    Quat::new_unchecked(nalgebra::Quaternion::from_parts(cos, vector * (sin / angle)))
}

/// The shortest rotation vector that turns one orientation into another.
pub(crate) fn rotation_between(from: Quat, to: Quat) -> Vec3 {
    let turn = to * from.inverse();
    let angle = 2.0 * libm::atan2(turn.imag().norm(), turn.w.abs());
    direction_or(turn.imag(), ZERO) * angle.copysign(turn.w)
}

/// A sine and a cosine for drawing, which are right to 1e-10 and several times as fast as `libm`'s.
#[inline(always)]
pub(crate) fn sin_cos(angle: f64) -> (f64, f64) {
    // The series of cos x and of sin x / x, in x², are right to 1e-10 while x is at most π/2.
    const COS: [f64; 8] =
        [1.0, 2.0, 24.0, 720.0, 40_320.0, 3_628_800.0, 479_001_600.0, 87_178_291_200.0];
    const SINC: [f64; 8] =
        [1.0, 6.0, 120.0, 5_040.0, 362_880.0, 39_916_800.0, 6_227_020_800.0, 1_307_674_368_000.0];
    /// Adding this and taking it away again rounds a number of less than 2⁵¹ to a whole one.
    const ROUNDER: f64 = (3_u64 << 51) as f64;
    // Each half turn negates both the sine and the cosine.
    let rounded = angle * (1.0 / PI) + ROUNDER;
    let x = angle - (rounded - ROUNDER) * PI;
    let (x2, term) =
        (-x * x, |power: usize| nalgebra::Vector2::new(1.0 / COS[power], 1.0 / SINC[power]));
    // Estrin's scheme, whose chain of operations is half as long as Horner's.
    let (pair, x4) = (|power: usize| term(power) + term(power + 1) * x2, x2 * x2);
    let sums = (pair(0) + pair(2) * x4) + (pair(4) + pair(6) * x4) * (x4 * x4);
    let signed = |it: f64| f64::from_bits(it.to_bits() ^ rounded.to_bits() << 63);
    (signed(sums.y * x), signed(sums.x))
}

/// A seeded stream of random numbers: SplitMix64 (Steele, Lea and Flood 2014). It is written out
/// here because its output is part of the physics version, which no dependency may change.
#[derive(Clone, Debug)]
pub(crate) struct Random(pub u64);

impl Random {
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ (z >> 31)
    }

    /// Uniform in [0, 1).
    pub fn uniform(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1_u64 << 53) as f64
    }
}
