//! A position with an orientation.

use super::error::{Error, Result, check_components};
use super::math::{Quat, Vec3, rotation_by};
use crate::base::platform::ToOwned;
use crate::limits::MAX_COORDINATE;

/// Where a ball or an obstacle is, and which way it is turned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The ball's centre or the obstacle's origin, in m.
    pub position: Vec3,
    /// The turn from its own axes to the world's.
    pub orientation: Quat,
}

impl Pose {
    /// A pose at `position`, not turned.
    pub fn at(position: impl Into<Vec3>) -> Self {
        Self { position: position.into(), orientation: Quat::identity() }
    }

    /// This pose, turned about its position by a rotation vector: the axis times the angle in
    /// radians. Unlike nalgebra's constructors, it gives the same bits on every platform.
    #[must_use]
    pub fn turned(self, rotation: impl Into<Vec3>) -> Self {
        Self { orientation: rotation_by(rotation.into()) * self.orientation, ..self }
    }

    pub(crate) fn to_world(self, local: Vec3) -> Vec3 {
        self.orientation * local + self.position
    }

    pub(crate) fn to_local(self, world: Vec3) -> Vec3 {
        self.orientation.inverse() * (world - self.position)
    }

    /// Refuses a pose that is not finite, and restores the unit length that `f32` rounding loses.
    pub(crate) fn checked(self) -> Result<Self> {
        check_components("position", self.position, MAX_COORDINATE, "m")?;
        let length = self.orientation.coords.norm();
        if !(0.99..=1.01).contains(&length) {
            let expected = "1".to_owned();
            return Err(Error::InvalidValue {
                name: "orientation's length",
                value: length,
                expected,
            });
        }
        Ok(Self { orientation: Quat::new_unchecked(*self.orientation / length), ..self })
    }
}
