//! The ways in which a mesh is moved.

use nalgebra::Matrix3;

use crate::base::error::{Result, check_components};
use crate::base::math::Vec3;
use crate::base::pose::Pose;
use crate::limits::MAX_COORDINATE;

/// A course's fingerprint covers the bits of its moved vertices, so this arithmetic cannot change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Transform {
    /// A scale, and then a pose.
    Placed(f64, Pose),
    /// For each new coordinate, an old one and its factor; and then an offset.
    Remapped([(usize, f64); 3], Vec3),
    /// A matrix, and then an offset.
    Affine(Matrix3<f64>, Vec3),
}

impl Transform {
    #[inline]
    pub fn point(&self, point: Vec3) -> Vec3 {
        match *self {
            Self::Placed(scale, pose) => pose.to_world(point * scale),
            Self::Remapped(_, offset) | Self::Affine(_, offset) => self.vector(point) + offset,
        }
    }

    #[inline]
    pub fn vector(&self, vector: Vec3) -> Vec3 {
        match *self {
            Self::Placed(scale, pose) => pose.orientation * (vector * scale),
            Self::Remapped(axes, _) => axes.map(|(axis, factor)| vector[axis] * factor).into(),
            Self::Affine(matrix, _) => matrix * vector,
        }
    }
}

pub(super) fn check_vertices(mut vertices: impl Iterator<Item = Vec3>) -> Result<()> {
    vertices.try_for_each(|v| check_components("a vertex coordinate", v, MAX_COORDINATE, "m"))
}
