//! A ball's position with its rates.

use crate::base::math::Vec3;

/// What an integrator moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Kinematics {
    pub position: Vec3,
    pub velocity: Vec3,
    pub spin: Vec3,
}
