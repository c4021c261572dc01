//! The host engine's axes and unit of length, and the conversion to and from the engine's own.

use golfphys::nalgebra::Quaternion;
use golfphys::{Pose, Quat, Vec3};

use crate::plumbing::growing::growing_settings;
use crate::plumbing::guard::{guard, init};
use crate::plumbing::numbering::not_one_of;
use crate::plumbing::pointers::{edit, settings_or_defaults};
use crate::plumbing::status::{
    Failure, GP_ERROR_INVALID_VALUE, Result, gp_bool, gp_error, gp_status,
};

/// In a field that says so: the library's own value, in the frame's unit.
pub const GP_DEFAULT: f64 = -1e30;

/// One of `GP_AXIS_*`.
pub type gp_axis = u32;
/// +X
pub const GP_AXIS_X: gp_axis = 0;
/// +Y
pub const GP_AXIS_Y: gp_axis = 1;
/// +Z
pub const GP_AXIS_Z: gp_axis = 2;
/// -X
pub const GP_AXIS_MINUS_X: gp_axis = 3;
/// -Y
pub const GP_AXIS_MINUS_Y: gp_axis = 4;
/// -Z
pub const GP_AXIS_MINUS_Z: gp_axis = 5;

/// One of `GP_FRAME_*`.
pub type gp_frame_preset = u32;
/// The default: Y up, -Z forward, right-handed, metres.
pub const GP_FRAME_GLTF: gp_frame_preset = 0;
/// The same as glTF's.
pub const GP_FRAME_GODOT: gp_frame_preset = 1;
/// Y up, +Z forward, left-handed, metres.
pub const GP_FRAME_UNITY: gp_frame_preset = 2;
/// Z up, +X forward, left-handed, centimetres.
pub const GP_FRAME_UNREAL: gp_frame_preset = 3;
/// Z up, +Y forward, right-handed, metres.
pub const GP_FRAME_BLENDER: gp_frame_preset = 4;

/// A position, a velocity, a spin or a direction. It never grows.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
#[allow(missing_docs)]
pub struct gp_vec3 {
    pub x: f64,
    pub y: f64,
    pub z: f64,
}

/// A unit quaternion; {0, 0, 0, 1} is no turn. It never grows.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
#[allow(missing_docs)]
pub struct gp_quat {
    pub x: f64,
    pub y: f64,
    pub z: f64,
    pub w: f64,
}

/// Where something is, and which way it is turned. It never grows.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct gp_pose {
    /// A ball's centre, or a shape's origin.
    pub position: gp_vec3,
    /// The turn from its own axes to the world's.
    pub orientation: gp_quat,
}

/// Your engine's coordinates. Wherever a function takes a frame, null means the default.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct gp_frame {
    /// Set by `gp_frame_init`.
    pub struct_size: u32,
    /// Against gravity.
    pub up: gp_axis,
    /// A shot's direction 0.
    pub forward: gp_axis,
    /// Whether the axes are left-handed. Spins and quaternions then are too.
    pub left_handed: gp_bool,
    /// The length of one unit: 0.01 for centimetres. From 1e-6 to 1e6.
    pub metres_per_unit: f64,
}

growing_settings!(gp_frame to metres_per_unit);

impl gp_frame {
    pub(crate) const fn initial() -> Self {
        Self::of(GP_AXIS_Y, GP_AXIS_MINUS_Z, false, 1.0)
    }

    const fn of(up: gp_axis, forward: gp_axis, left_handed: bool, metres_per_unit: f64) -> Self {
        Self { struct_size: 0, up, forward, left_handed: left_handed as u32, metres_per_unit }
    }
}

impl gp_pose {
    pub(crate) fn origin() -> Self {
        Frame::ENGINE.pose_out(Pose::at(Vec3::zeros()))
    }
}

/// A checked frame. `_in` converts from the host's coordinates to the engine's, and `_out` back.
///
/// It only swaps axes, flips signs and scales, so the default frame changes no bit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Frame {
    /// For the engine's X (right), Y (up) and Z (back): the host's axis, and its sign.
    axes: [(usize, f64); 3],
    /// −1 if the host is left-handed. A mirror reverses spins.
    mirror: f64,
    /// In m.
    unit: f64,
}

impl Frame {
    pub const ENGINE: Self = Self { axes: [(0, 1.0), (1, 1.0), (2, 1.0)], mirror: 1.0, unit: 1.0 };

    pub unsafe fn read(frame: *const gp_frame) -> Result<Self> {
        let frame = unsafe { settings_or_defaults(frame) }?;
        let (up, forward) = (axis("up", frame.up)?, axis("forward", frame.forward)?);
        let refuse = |message| Err(Failure::new(GP_ERROR_INVALID_VALUE, message));
        if up.0 == forward.0 {
            return refuse("a frame's up and forward must be different axes".to_owned());
        }
        let unit = frame.metres_per_unit;
        if !(1.0e-6..=1.0e6).contains(&unit) {
            return refuse(format!("metres_per_unit is {unit:?}, but must be from 1e-6 to 1e6"));
        }
        let mirror = if frame.left_handed == 0 { 1.0 } else { -1.0 };
        // Right is forward × up, and that product is positive for axes in cyclic order.
        let cyclic = if (forward.0 + 1) % 3 == up.0 { 1.0 } else { -1.0 };
        let right = (3 - up.0 - forward.0, cyclic * forward.1 * up.1 * mirror);
        Ok(Self { axes: [right, up, (forward.0, -forward.1)], mirror, unit })
    }

    pub fn to_c(self) -> gp_frame {
        let number = |axis: usize, sign: f64| axis as u32 + if sign < 0.0 { 3 } else { 0 };
        let [_, up, back] = self.axes;
        gp_frame::of(number(up.0, up.1), number(back.0, -back.1), self.mirror < 0.0, self.unit)
    }

    pub fn length_in(&self, length: f64) -> f64 {
        length * self.unit
    }

    /// As `length_in`, for a field that may hold `GP_DEFAULT`.
    pub fn length_or(&self, length: f64, default: f64) -> f64 {
        if length == GP_DEFAULT { default } else { self.length_in(length) }
    }

    pub fn length_out(&self, length: f64) -> f64 {
        length / self.unit
    }

    pub fn direction_in(&self, v: gp_vec3) -> Vec3 {
        self.axes.map(|(axis, sign)| [v.x, v.y, v.z][axis] * sign).into()
    }

    pub fn direction_out(&self, v: Vec3) -> gp_vec3 {
        let mut host = [0.0; 3];
        self.axes.iter().zip(&v).for_each(|(&(axis, sign), value)| host[axis] = value * sign);
        gp_vec3 { x: host[0], y: host[1], z: host[2] }
    }

    /// For a position, a velocity or an acceleration.
    pub fn vector_in(&self, v: gp_vec3) -> Vec3 {
        self.direction_in(v) * self.unit
    }

    pub fn vector_out(&self, v: Vec3) -> gp_vec3 {
        self.direction_out(v / self.unit)
    }

    /// For sizes along the axes, whose signs must not flip.
    pub fn extents_in(&self, v: gp_vec3) -> Vec3 {
        Self { axes: self.axes.map(|(axis, _)| (axis, 1.0)), ..*self }.vector_in(v)
    }

    pub fn extents_out(&self, v: Vec3) -> gp_vec3 {
        let gp_vec3 { x, y, z } = self.vector_out(v);
        gp_vec3 { x: x.abs(), y: y.abs(), z: z.abs() }
    }

    pub fn spin_in(&self, v: gp_vec3) -> Vec3 {
        self.direction_in(v) * self.mirror
    }

    pub fn spin_out(&self, v: Vec3) -> gp_vec3 {
        self.direction_out(v * self.mirror)
    }

    /// The engine checks the quaternion's length where it takes the pose.
    pub fn pose_in(&self, pose: gp_pose) -> Pose {
        let gp_quat { x, y, z, w } = pose.orientation;
        let turn = Quaternion::from_parts(w, self.spin_in(gp_vec3 { x, y, z }));
        Pose { position: self.vector_in(pose.position), orientation: Quat::new_unchecked(turn) }
    }

    pub fn pose_out(&self, pose: Pose) -> gp_pose {
        let gp_vec3 { x, y, z } = self.spin_out(pose.orientation.imag());
        let orientation = gp_quat { x, y, z, w: pose.orientation.w };
        gp_pose { position: self.vector_out(pose.position), orientation }
    }

    /// Lays a height field's point (column, height, row), in m, on the host's two level axes.
    pub fn grid_in(&self, point: Vec3) -> Vec3 {
        let [right, _, back] = self.axes;
        let (x, z) = if right.0 < back.0 { (point.x, point.z) } else { (point.z, point.x) };
        Vec3::new(x * right.1, point.y, z * back.1)
    }
}

fn axis(field: &str, axis: gp_axis) -> Result<(usize, f64)> {
    match axis {
        GP_AXIS_X..=GP_AXIS_Z => Ok((axis as usize, 1.0)),
        GP_AXIS_MINUS_X..=GP_AXIS_MINUS_Z => Ok((axis as usize - 3, -1.0)),
        _ => Err(not_one_of(field, axis, "GP_AXIS_*")),
    }
}

/// Fills in the default frame.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_frame_init(frame: *mut gp_frame, size: usize) -> gp_status {
    unsafe { init(frame, size) }
}

/// Makes an initialised frame that of a well-known engine.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_frame_set_preset(
    frame: *mut gp_frame,
    preset: gp_frame_preset,
    error: *mut gp_error,
) -> gp_status {
    let change = |frame: &mut gp_frame| {
        *frame = match preset {
            GP_FRAME_GLTF | GP_FRAME_GODOT => gp_frame::initial(),
            GP_FRAME_UNITY => gp_frame::of(GP_AXIS_Y, GP_AXIS_Z, true, 1.0),
            GP_FRAME_UNREAL => gp_frame::of(GP_AXIS_Z, GP_AXIS_X, true, 0.01),
            GP_FRAME_BLENDER => gp_frame::of(GP_AXIS_Z, GP_AXIS_Y, false, 1.0),
            _ => return Err(not_one_of("preset", preset, "GP_FRAME_*")),
        };
        Ok(())
    };
    unsafe { guard(error, || edit(frame, change)) }
}

/// The pose, turned about its position by `rotation`: the axis times the angle in radians. It holds
/// in any frame. Unlike `sin` and `cos`, it gives the same bits on every platform.
#[unsafe(no_mangle)]
pub extern "C" fn gp_pose_turned(pose: gp_pose, rotation: gp_vec3) -> gp_pose {
    let frame = Frame::ENGINE;
    frame.pose_out(frame.pose_in(pose).turned(frame.spin_in(rotation)))
}
