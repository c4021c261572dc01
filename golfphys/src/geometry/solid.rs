//! A point against a box, a sphere or a capsule.

use super::{Bounds, HalfSpace, Probe};
use crate::base::error::{Result, check_range};
use crate::base::math::{UP, Vec3, ZERO, max};
use crate::limits::MAX_COORDINATE;

/// Whether two spheres overlap: their centres are no further apart than the sum of their radii.
/// Touching counts.
///
/// ```
/// assert!(golfphys::spheres_overlap([0.0, 0.0, 0.0], 1.0, [3.0, 0.0, 0.0], 2.0));
/// assert!(!golfphys::spheres_overlap([0.0, 0.0, 0.0], 1.0, [3.1, 0.0, 0.0], 2.0));
/// ```
pub fn spheres_overlap(
    a: impl Into<Vec3>,
    radius_a: f64,
    b: impl Into<Vec3>,
    radius_b: f64,
) -> bool {
    (a.into() - b.into()).norm() <= radius_a + radius_b
}

/// A convex solid about the origin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Solid {
    Cuboid {
        half_extents: Vec3,
    },
    /// Along Y. With no length it is a sphere.
    Capsule {
        radius: f64,
        half_length: f64,
    },
}

impl Solid {
    pub fn checked(self) -> Result<Self> {
        let size = |name, value| check_range(name, value, 1.0e-6..=MAX_COORDINATE, "m");
        match self {
            Self::Cuboid { half_extents } => {
                half_extents.iter().try_for_each(|&half| size("half_extents", half))?;
            }
            Self::Capsule { radius, half_length } => {
                size("radius", radius)?;
                check_range("half_length", half_length, 0.0..=MAX_COORDINATE, "m")?;
            }
        }
        Ok(self)
    }

    pub fn bounds(&self) -> Bounds {
        let high = match *self {
            Self::Cuboid { half_extents } => half_extents,
            Self::Capsule { radius, half_length } => {
                Vec3::new(radius, radius + half_length, radius)
            }
        };
        Bounds { low: -high, high }
    }

    pub fn probe(&self, point: Vec3) -> Probe {
        match *self {
            Self::Cuboid { half_extents } => probe_cuboid(half_extents, point),
            Self::Capsule { radius, half_length } => {
                let core = if half_length > 0.0 {
                    Probe::segment(point + UP * half_length, UP, 2.0 * half_length)
                } else {
                    Probe::point(point)
                };
                // From the very axis, the way out is sideways.
                let on_axis = core.distance <= super::EPSILON && half_length > 0.0;
                let normal = if on_axis { Vec3::x() } else { core.normal };
                Probe { distance: core.distance - radius, normal, ..core }
            }
        }
    }

    /// The sides of the prism over a box's face with this `normal`.
    pub fn sides(&self, normal: Vec3) -> [HalfSpace; 4] {
        let (half, facing) = (self.bounds().high, normal.iamax());
        [(1, 1.0), (1, -1.0), (2, 1.0), (2, -1.0)].map(|(step, sign)| {
            let axis = (facing + step) % 3;
            HalfSpace { normal: unit(axis) * sign, least: -half[axis] }
        })
    }
}

fn unit(axis: usize) -> Vec3 {
    let mut unit = ZERO;
    unit[axis] = 1.0;
    unit
}

fn probe_cuboid(half: Vec3, point: Vec3) -> Probe {
    let beyond = point.abs() - half;
    if beyond.iter().filter(|&&beyond| beyond > super::EPSILON).count() <= 1 {
        let axis = beyond.imax();
        return Probe::face(beyond[axis], unit(axis) * 1.0_f64.copysign(point[axis]));
    }
    // The nearest edge runs along the axis on which the point stands out least.
    let axis = beyond.imin();
    let mut offset = beyond.zip_map(&point, |beyond, side| max(beyond, 0.0).copysign(side));
    offset[axis] = point[axis] + half[axis];
    Probe::segment(offset, unit(axis), 2.0 * half[axis])
}
