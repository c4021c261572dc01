//! The host engine's axes and unit of length, and the conversion to and from the engine's own.

use golfphys::nalgebra::Quaternion;
use golfphys::{Axes, Axis, Pose, Quat, Vec3};

use crate::plumbing::guard::{guard, init};
use crate::plumbing::numbering::{Numbering, not_one_of};
use crate::plumbing::pointers::{Settings, edit, settings_or_defaults};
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

const AXES: Numbering<Axis> = Numbering {
    prefix: "GP_AXIS_*",
    values: &[
        (GP_AXIS_X, Axis::X, c"x"),
        (GP_AXIS_Y, Axis::Y, c"y"),
        (GP_AXIS_Z, Axis::Z, c"z"),
        (GP_AXIS_MINUS_X, Axis::MinusX, c"-x"),
        (GP_AXIS_MINUS_Y, Axis::MinusY, c"-y"),
        (GP_AXIS_MINUS_Z, Axis::MinusZ, c"-z"),
    ],
};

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

/// A position, a velocity, a spin or a direction.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
#[allow(missing_docs)]
pub struct gp_vec3 {
    pub x: f64,
    pub y: f64,
    pub z: f64,
}

/// A unit quaternion; {0, 0, 0, 1} is no turn.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
#[allow(missing_docs)]
pub struct gp_quat {
    pub x: f64,
    pub y: f64,
    pub z: f64,
    pub w: f64,
}

/// Where something is, and which way it is turned.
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

unsafe impl Settings for gp_frame {
    fn initial() -> Self {
        Frame::ENGINE.to_c()
    }
}

impl gp_vec3 {
    fn of(v: Vec3) -> Self {
        Self { x: v.x, y: v.y, z: v.z }
    }

    fn plain(self) -> Vec3 {
        Vec3::new(self.x, self.y, self.z)
    }

    pub(crate) fn is_zero(self) -> bool {
        self.plain() == Vec3::zeros()
    }
}

impl gp_pose {
    pub(crate) fn origin() -> Self {
        Frame::ENGINE.pose_out(Pose::at(Vec3::zeros()))
    }
}

/// A checked frame. `_in` converts from the host's coordinates to the engine's, and `_out` back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Frame(Axes);

impl Frame {
    pub(crate) const ENGINE: Self = Self(Axes::GLTF);

    pub unsafe fn read(frame: *const gp_frame) -> Result<Self> {
        let frame = unsafe { settings_or_defaults(frame) }?;
        let (up, forward) = (AXES.value("up", frame.up)?, AXES.value("forward", frame.forward)?);
        let axes = Axes::new(up, forward, frame.left_handed != 0, frame.metres_per_unit);
        axes.map(Self).map_err(|error| Failure::new(GP_ERROR_INVALID_VALUE, error))
    }

    pub fn to_c(self) -> gp_frame {
        gp_frame {
            struct_size: gp_frame::SIZE,
            up: AXES.number(self.0.up()),
            forward: AXES.number(self.0.forward()),
            left_handed: self.0.is_left_handed().into(),
            metres_per_unit: self.0.metres_per_unit(),
        }
    }

    pub fn length_in(&self, length: f64) -> f64 {
        length * self.0.metres_per_unit()
    }

    /// As `length_in`, for a field that may hold `GP_DEFAULT`.
    pub fn length_or(&self, length: f64, default: f64) -> f64 {
        if length == GP_DEFAULT { default } else { self.length_in(length) }
    }

    pub fn length_out(&self, length: f64) -> f64 {
        length / self.0.metres_per_unit()
    }

    pub fn direction_in(&self, v: gp_vec3) -> Vec3 {
        self.0.direction_in(v.plain())
    }

    pub fn direction_out(&self, v: Vec3) -> gp_vec3 {
        gp_vec3::of(self.0.direction_out(v))
    }

    pub fn vector_in(&self, v: gp_vec3) -> Vec3 {
        self.0.vector_in(v.plain())
    }

    pub fn vector_out(&self, v: Vec3) -> gp_vec3 {
        gp_vec3::of(self.0.vector_out(v))
    }

    pub fn extents_in(&self, v: gp_vec3) -> Vec3 {
        self.0.extents_in(v.plain())
    }

    pub fn extents_out(&self, v: Vec3) -> gp_vec3 {
        gp_vec3::of(self.0.extents_out(v))
    }

    /// The columns of a matrix that acts on the host's coordinates, as those of one that acts on the
    /// engine's.
    pub fn matrix_in(&self, columns: [gp_vec3; 3]) -> [Vec3; 3] {
        [Vec3::x(), Vec3::y(), Vec3::z()].map(|axis| {
            let host = self.0.direction_out(axis);
            self.direction_in(columns[host.iamax()]) * host.sum()
        })
    }

    pub fn spin_in(&self, v: gp_vec3) -> Vec3 {
        self.0.spin_in(v.plain())
    }

    pub fn spin_out(&self, v: Vec3) -> gp_vec3 {
        gp_vec3::of(self.0.spin_out(v))
    }

    /// The engine checks the quaternion's length where it takes the pose.
    pub fn pose_in(&self, pose: gp_pose) -> Pose {
        let gp_quat { x, y, z, w } = pose.orientation;
        let orientation = Quat::new_unchecked(Quaternion::new(w, x, y, z));
        self.0.pose_in(Pose { position: pose.position.plain(), orientation })
    }

    pub fn pose_out(&self, pose: Pose) -> gp_pose {
        let Pose { position, orientation } = self.0.pose_out(pose);
        let [x, y, z, w] = orientation.coords.into();
        gp_pose { position: gp_vec3::of(position), orientation: gp_quat { x, y, z, w } }
    }

    /// Lays a height field's columns and rows on the host's two level axes, for `Mesh::remapped`.
    pub fn grid_axes(&self) -> [(usize, f64); 3] {
        let [right, back] = [Vec3::x(), Vec3::z()].map(|axis| self.0.direction_out(axis));
        let (x, z) = if right.iamax() < back.iamax() { (0, 2) } else { (2, 0) };
        [(x, right.sum()), (1, 1.0), (z, back.sum())]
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
        let axes = match preset {
            GP_FRAME_GLTF | GP_FRAME_GODOT => Axes::GLTF,
            GP_FRAME_UNITY => Axes::UNITY,
            GP_FRAME_UNREAL => Axes::UNREAL,
            GP_FRAME_BLENDER => Axes::BLENDER,
            _ => return Err(not_one_of("preset", preset, "GP_FRAME_*")),
        };
        *frame = Frame(axes).to_c();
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
