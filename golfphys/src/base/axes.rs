//! A host engine's axes and unit of length, and the conversion to and from this engine's own.

use nalgebra::Quaternion;

use super::error::{Error, Result, check_range};
use super::math::{Quat, Vec3};
use super::pose::Pose;

/// A direction along one of a host's axes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Axis {
    X,
    Y,
    Z,
    MinusX,
    MinusY,
    MinusZ,
}

impl Axis {
    /// Which coordinate it is, and its sign.
    const fn split(self) -> (usize, f64) {
        (self as usize % 3, if (self as usize) < 3 { 1.0 } else { -1.0 })
    }
}

/// A host engine's coordinates. Its `_in` methods convert from them to golfphys's, which are
/// glTF's, and its `_out` methods back.
///
/// It only swaps axes, flips signs and scales, so [`Axes::GLTF`] changes no bit.
///
/// ```
/// use golfphys::{Axes, Course, Surface, World};
///
/// let axes = Axes::UNREAL; // Z is up, and the unit is 1 cm
/// let mut world = World::new(Course::builder().ground(Surface::GREEN).build()?);
/// let ball = world.add_ball(axes.vector_in([0.0, 0.0, 2.1335]))?;
/// world.strike(ball, axes.vector_in([150.0, 0.0, 0.0]))?;
/// world.advance(5.0)?;
/// assert!(axes.pose_out(world.pose(ball)?).position.x > 100.0);
/// # Ok::<(), golfphys::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axes {
    up: Axis,
    forward: Axis,
    /// For golfphys's X (right), Y (up) and Z (back): the host's coordinate, and its sign.
    order: [(usize, f64); 3],
    /// −1 if the host is left-handed. A mirror reverses spins.
    mirror: f64,
    /// In m.
    unit: f64,
}

impl Axes {
    /// Y up, −Z forward, right-handed, metres. Godot, Bevy and three.js have these too.
    pub const GLTF: Self = Self::of(Axis::Y, Axis::MinusZ, false, 1.0);
    /// Y up, +Z forward, left-handed, metres.
    pub const UNITY: Self = Self::of(Axis::Y, Axis::Z, true, 1.0);
    /// Z up, +X forward, left-handed, centimetres.
    pub const UNREAL: Self = Self::of(Axis::Z, Axis::X, true, 0.01);
    /// Z up, +Y forward, right-handed, metres.
    pub const BLENDER: Self = Self::of(Axis::Z, Axis::Y, false, 1.0);

    /// `up` is against gravity, and `forward` is a shot's direction 0.
    pub fn new(up: Axis, forward: Axis, left_handed: bool, metres_per_unit: f64) -> Result<Self> {
        if up.split().0 == forward.split().0 {
            return Err(Error::malformed("up and forward must be different axes"));
        }
        check_range("metres_per_unit", metres_per_unit, 1.0e-6..=1.0e6, "")?;
        Ok(Self::of(up, forward, left_handed, metres_per_unit))
    }

    const fn of(up: Axis, forward: Axis, left_handed: bool, unit: f64) -> Self {
        let (above, ahead) = (up.split(), forward.split());
        let mirror = if left_handed { -1.0 } else { 1.0 };
        // Right is forward × up, and that product is positive for axes in cyclic order.
        let cyclic = if (ahead.0 + 1) % 3 == above.0 { 1.0 } else { -1.0 };
        let right = (3 - above.0 - ahead.0, cyclic * ahead.1 * above.1 * mirror);
        Self { up, forward, order: [right, above, (ahead.0, -ahead.1)], mirror, unit }
    }

    /// Against gravity.
    pub fn up(&self) -> Axis {
        self.up
    }

    /// A shot's direction 0.
    pub fn forward(&self) -> Axis {
        self.forward
    }

    /// If so, the host's spins and quaternions are left-handed too.
    pub fn is_left_handed(&self) -> bool {
        self.mirror < 0.0
    }

    /// What a length, a speed or an acceleration is multiplied by on its way in.
    pub fn metres_per_unit(&self) -> f64 {
        self.unit
    }

    /// For a normal or another direction, which keeps its length.
    pub fn direction_in(&self, host: impl Into<Vec3>) -> Vec3 {
        let host = host.into();
        self.order.map(|(index, sign)| host[index] * sign).into()
    }

    /// Undoes [`direction_in`](Self::direction_in).
    pub fn direction_out(&self, own: Vec3) -> Vec3 {
        let mut host = Vec3::zeros();
        self.order.iter().zip(&own).for_each(|(&(index, sign), value)| host[index] = value * sign);
        host
    }

    /// For a position, a vertex, a velocity, an acceleration or an impulse.
    pub fn vector_in(&self, host: impl Into<Vec3>) -> Vec3 {
        self.direction_in(host) * self.unit
    }

    /// Undoes [`vector_in`](Self::vector_in).
    pub fn vector_out(&self, own: Vec3) -> Vec3 {
        self.direction_out(own / self.unit)
    }

    /// For sizes along the axes, whose signs must not flip.
    pub fn extents_in(&self, host: impl Into<Vec3>) -> Vec3 {
        Self { order: self.order.map(|(index, _)| (index, 1.0)), ..*self }.vector_in(host)
    }

    /// Undoes [`extents_in`](Self::extents_in).
    pub fn extents_out(&self, own: Vec3) -> Vec3 {
        self.vector_out(own).abs()
    }

    /// For a spin, an angular velocity or a rotation vector.
    pub fn spin_in(&self, host: impl Into<Vec3>) -> Vec3 {
        self.direction_in(host) * self.mirror
    }

    /// Undoes [`spin_in`](Self::spin_in).
    pub fn spin_out(&self, own: Vec3) -> Vec3 {
        self.direction_out(own * self.mirror)
    }

    /// For the pose of a thing whose own coordinates are converted too.
    pub fn pose_in(&self, host: Pose) -> Pose {
        let turn =
            Quaternion::from_parts(host.orientation.w, self.spin_in(host.orientation.imag()));
        Pose { position: self.vector_in(host.position), orientation: Quat::new_unchecked(turn) }
    }

    /// Undoes [`pose_in`](Self::pose_in).
    pub fn pose_out(&self, own: Pose) -> Pose {
        let turn = Quaternion::from_parts(own.orientation.w, self.spin_out(own.orientation.imag()));
        Pose { position: self.vector_out(own.position), orientation: Quat::new_unchecked(turn) }
    }
}
