//! A point against the polynomial that is fitted to one tile.

use smallvec::SmallVec;

use crate::base::constants::{PENETRATION_SHARE, TILE_MARGIN};
use crate::base::math::{Vec3, clamp, max, sqrt};
use crate::base::surface_id::Surface;
use crate::geometry::Probe;

/// The polynomial has this many powers of each of X and Z. The fifth degree follows one whole wave.
pub(super) const POWERS: usize = 6;

/// The ground's height over a tile and its margin.
#[derive(Debug)]
pub(crate) struct Patch {
    /// By the power of Z, and then of X. Both are scaled to run from −1 to 1.
    pub(super) coefficients: [[f64; POWERS]; POWERS],
    pub(super) centre: [f64; 2],
    pub(super) scale: [f64; 2],
    /// The most that a triangle is above or below it, in m.
    pub error: f64,
    /// The largest and the root mean square of that error's averages over squares, in m.
    pub(super) worst_average: f64,
    pub(super) typical_average: f64,
    /// Whether each half of its tile could have a patch of its own.
    pub(super) has_finer_fits: bool,
    /// No less than its curvature anywhere, in 1/m.
    pub curvature: f64,
    /// Those of its triangles, each once.
    pub surfaces: SmallVec<[Surface; 4]>,
    /// Whether the mesh also has steep triangles over the tile.
    pub has_walls: bool,
}

/// A height with its first and second derivatives along X and Z.
pub(super) struct Sample {
    pub height: f64,
    pub slope: [f64; 2],
    /// Along XX, XZ and ZZ.
    pub bend: [f64; 3],
}

impl Patch {
    /// Whether it may stand for its triangles, given a seam `tolerance` and each surface's relief.
    #[inline]
    pub fn is_within(&self, tolerance: f64, relief: impl Fn(Surface) -> f64) -> bool {
        let is_allowed = |&surface: &Surface| self.error <= max(relief(surface), tolerance);
        // Two neighbours that each just pass would meet in a step of twice the tolerance. And over
        // a tile with walls or several surfaces, each arc has to search the triangles.
        let is_rough = self.typical_average > PENETRATION_SHARE * tolerance;
        let finer_is_better =
            self.has_finer_fits && (is_rough || self.has_walls || self.surfaces.len() > 1);
        self.worst_average <= tolerance && !finer_is_better && self.surfaces.iter().all(is_allowed)
    }

    /// The ground's height at this Z, as a polynomial for [`height`](Self::height).
    #[inline(always)]
    pub(super) fn along_x(&self, z: f64) -> [f64; POWERS] {
        let (v, [rest @ .., last]) = ((z - self.centre[1]) * self.scale[1], &self.coefficients);
        rest.iter().rfold(*last, |sum, row| core::array::from_fn(|k| sum[k] * v + row[k]))
    }

    #[inline(always)]
    pub(super) fn height(&self, [a, b, c, d, e, f]: &[f64; POWERS], x: f64) -> f64 {
        let u = (x - self.centre[0]) * self.scale[0];
        (a + b * u) + ((c + d * u) + (e + f * u) * (u * u)) * (u * u)
    }

    #[inline(always)]
    pub(super) fn sample(&self, x: f64, z: f64) -> Sample {
        let [su, sv] = self.scale;
        let (u, v) = ((x - self.centre[0]) * su, (z - self.centre[1]) * sv);
        // Horner's rule along Z gives three polynomials in X: the value, the slope and half the bend.
        let (mut value, mut slope, mut bend) =
            (self.coefficients[POWERS - 1], [0.0; POWERS], [0.0; POWERS]);
        for row in self.coefficients[..POWERS - 1].iter().rev() {
            for k in 0..POWERS {
                bend[k] = bend[k] * v + slope[k];
                slope[k] = slope[k] * v + value[k];
                value[k] = value[k] * v + row[k];
            }
        }
        let square = u * u;
        let rate = |[_, b, c, d, e, f]: [f64; POWERS]| {
            (b + 2.0 * c * u) + ((3.0 * d + 4.0 * e * u) + 5.0 * f * square) * square
        };
        let [_, _, c, d, e, f] = value;
        let second = (2.0 * c + 6.0 * d * u) + (12.0 * e + 20.0 * f * u) * square;
        Sample {
            height: self.height(&value, x),
            slope: [rate(value) * su, self.height(&slope, x) * sv],
            bend: [
                second * (su * su),
                rate(slope) * (su * sv),
                self.height(&bend, x) * (2.0 * sv * sv),
            ],
        }
    }

    /// The signed distance from the ground to `point`, the upward normal, and the ground's second
    /// derivatives. The nearest place is found on the quadratic that fits the ground under `point`.
    #[inline(always)]
    fn nearest(&self, point: Vec3) -> (f64, Vec3, [f64; 3]) {
        let Sample { height, slope: [gx, gz], bend: bend @ [xx, xz, zz] } =
            self.sample(point.x, point.z);
        let above = point.y - height;
        let reach = clamp(above, -2.0 * TILE_MARGIN, 2.0 * TILE_MARGIN) / (1.0 + gx * gx + gz * gz);
        let (dx, dz) = (gx * reach, gz * reach);
        let (nx, nz) = (gx + xx * dx + xz * dz, gz + xz * dx + zz * dz);
        let rise = 0.5 * ((gx + nx) * dx + (gz + nz) * dz);
        let scale = 1.0 / sqrt(1.0 + nx * nx + nz * nz);
        ((above - rise + nx * dx + nz * dz) * scale, Vec3::new(-nx, 1.0, -nz) * scale, bend)
    }

    #[inline]
    pub fn probe(&self, point: Vec3) -> Probe {
        let (distance, normal, _) = self.nearest(point);
        Probe { bulge: self.curvature, ..Probe::plane(distance, normal) }
    }

    /// The distance and the normal of [`probe`](Self::probe), and how fast that normal turns for a
    /// point that moves at `velocity`, in 1/s.
    #[inline(always)]
    pub fn follow(&self, point: Vec3, velocity: Vec3) -> (f64, Vec3, Vec3) {
        let (distance, normal, [xx, xz, zz]) = self.nearest(point);
        let turn = |v: Vec3| {
            let tilt = Vec3::new(xx * v.x + xz * v.z, 0.0, xz * v.x + zz * v.z) * -normal.y;
            tilt - normal * tilt.dot(&normal)
        };
        // The nearest place moves more slowly than a point that is above a convex surface.
        let rate = turn(velocity);
        let rate = rate - turn(rate) * distance;
        if distance < 0.0 { (-distance, -normal, -rate) } else { (distance, normal, rate) }
    }
}
