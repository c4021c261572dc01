//! Props: obstacles with a mass, which balls push. Each has one joint, or mirrors a body of the game's.

use golfphys::{Joint, JointKind, ObstacleId, Prop, World};

use crate::plumbing::frame::{Frame, gp_pose, gp_vec3};
use crate::plumbing::numbering::not_one_of;
use crate::plumbing::pointers::Out;
use crate::plumbing::status::{Failure, GP_ERROR_MALFORMED, Result, gp_bool, gp_error, gp_status};
use crate::world::handle::{changing, gp_world, reading};
use crate::world::obstacle::gp_obstacle_id;

/// One of `GP_JOINT_*`.
pub type gp_joint_kind = u32;
/// With a mass, it mirrors a body of your own physics engine. With none, it is no prop.
pub const GP_JOINT_NONE: gp_joint_kind = 0;
/// It turns about the axis, as a spin along that axis would turn it. Its travel is in rad.
pub const GP_JOINT_HINGE: gp_joint_kind = 1;
/// It moves along the axis. Its travel is a length.
pub const GP_JOINT_SLIDER: gp_joint_kind = 2;

/// What makes an obstacle a gate, a flap, a see-saw or a plunger, which balls and gravity move. With
/// a mass and no joint, it mirrors a crate or a pin: see `gp_world_sync_prop`. It does not collide with
/// the course or with other obstacles. Every default is 0.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct gp_prop {
    /// What holds it.
    pub joint: gp_joint_kind,
    /// Whether `lower_limit` and `upper_limit` count.
    pub has_limits: gp_bool,
    /// Whether `centre_of_mass` counts. If not, it is that of the uniform solid or open surface.
    pub has_centre_of_mass: gp_bool,
    /// Padding.
    pub reserved: u32,
    /// In kg.
    pub mass: f64,
    /// The moments about its own axes through the centre of mass, or zero for the uniform body's.
    pub inertia_kgm2: gp_vec3,
    /// In its own axes.
    pub centre_of_mass: gp_vec3,
    /// The joint's direction in its own axes, of any length.
    pub axis: gp_vec3,
    /// A point on a hinge's axis, in its own axes.
    pub anchor: gp_vec3,
    /// The least travel. It stops dead there.
    pub lower_limit: f64,
    /// The greatest travel.
    pub upper_limit: f64,
    /// The travel with which it is added. The obstacle's `pose` is the one at a travel of 0.
    pub start: f64,
    /// Pulls the travel towards 0, in N m/rad or N/m in every frame.
    pub spring: f64,
    /// Resists its rate, in N m s/rad or N s/m in every frame.
    pub damping: f64,
    /// Dry friction in the joint, in N m or N in every frame.
    pub friction: f64,
}

/// The engine's travel for one of the host's.
fn travel_unit(kind: JointKind, frame: &Frame) -> f64 {
    if kind == JointKind::Hinge { 1.0 } else { frame.length_in(1.0) }
}

impl gp_prop {
    pub(crate) fn new(prop: &Prop, frame: &Frame) -> Self {
        let mirrored = Self {
            has_centre_of_mass: prop.centre_of_mass.is_some().into(),
            mass: prop.mass,
            inertia_kgm2: frame
                .extents_out(prop.inertia.unwrap_or_default() * frame.length_in(1.0)),
            centre_of_mass: frame.vector_out(prop.centre_of_mass.unwrap_or_default()),
            ..Self::default()
        };
        let Some(joint) = prop.joint else { return mirrored };
        let (kind, axis) = match joint.kind {
            JointKind::Hinge => (GP_JOINT_HINGE, frame.spin_out(joint.axis)),
            _ => (GP_JOINT_SLIDER, frame.direction_out(joint.axis)),
        };
        let unit = travel_unit(joint.kind, frame);
        let [lower_limit, upper_limit] = joint.limits.unwrap_or_default().map(|it| it / unit);
        Self {
            joint: kind,
            has_limits: joint.limits.is_some().into(),
            axis,
            anchor: frame.vector_out(joint.anchor),
            lower_limit,
            upper_limit,
            start: joint.start / unit,
            spring: joint.spring,
            damping: joint.damping,
            friction: joint.friction,
            ..mirrored
        }
    }

    pub(crate) fn to_engine(self, frame: &Frame) -> Result<Option<Prop>> {
        let mut prop = match self.joint {
            GP_JOINT_NONE if self.mass == 0.0 => return Ok(None),
            // A joint that was forgotten would otherwise give a gate that flies away.
            GP_JOINT_NONE if !self.axis.is_zero() => {
                return Err(Failure::new(GP_ERROR_MALFORMED, "a prop has an axis, but no joint"));
            }
            GP_JOINT_NONE => Prop::mirrored(self.mass),
            _ => Prop::new(self.mass, self.joint_to_engine(frame)?),
        };
        // The moments go with their axes as extents do, but keep their unit.
        let inertia = frame.extents_in(self.inertia_kgm2) / frame.length_in(1.0);
        prop.inertia = (!self.inertia_kgm2.is_zero()).then_some(inertia);
        prop.centre_of_mass =
            (self.has_centre_of_mass != 0).then(|| frame.vector_in(self.centre_of_mass));
        Ok(Some(prop))
    }

    fn joint_to_engine(self, frame: &Frame) -> Result<Joint> {
        let mut joint = match self.joint {
            GP_JOINT_HINGE => Joint::hinge(frame.spin_in(self.axis), [0.0; 3]),
            GP_JOINT_SLIDER => Joint::slider(frame.direction_in(self.axis)),
            other => return Err(not_one_of("joint", other, "GP_JOINT_*")),
        };
        let unit = travel_unit(joint.kind, frame);
        joint.anchor = frame.vector_in(self.anchor);
        joint.limits =
            (self.has_limits != 0).then_some([self.lower_limit * unit, self.upper_limit * unit]);
        joint.start = self.start * unit;
        (joint.spring, joint.damping, joint.friction) = (self.spring, self.damping, self.friction);
        Ok(joint)
    }
}

/// Where a prop is along its joint.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct gp_prop_state {
    /// In rad for a hinge, and a length for a slider.
    pub travel: f64,
    /// The change of `travel` in a second.
    pub rate: f64,
}

/// An obstacle that is no prop is refused by the call that follows.
fn travel_unit_of(world: &World, id: ObstacleId, frame: &Frame) -> Result<f64> {
    let joint = world.obstacle(id)?.prop.and_then(|prop| prop.joint);
    Ok(joint.map_or(1.0, |joint| travel_unit(joint.kind, frame)))
}

/// Reads where a prop is along its joint, at the end of the last tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_get_prop_state(
    world: *const gp_world,
    id: gp_obstacle_id,
    state: *mut gp_prop_state,
    size: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            let id = ObstacleId::from_bits(id);
            let (found, unit) = (world.prop_state(id)?, travel_unit_of(world, id, frame)?);
            let (travel, rate) = (found.travel / unit, found.rate / unit);
            Out::sized(state, size, "state")?.give(gp_prop_state { travel, rate })
        })
    }
}

/// Puts a prop at a `travel` with a `rate`, as when a plunger is drawn back or a hole is reset. It
/// strikes nothing on the way there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_set_prop_state(
    world: *mut gp_world,
    id: gp_obstacle_id,
    travel: f64,
    rate: f64,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            let id = ObstacleId::from_bits(id);
            let unit = travel_unit_of(world, id, frame)?;
            Ok(world.set_prop_state(id, travel * unit, rate * unit)?)
        })
    }
}

/// What balls have given a mirrored prop, in the world's axes and the frame's unit of length.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct gp_prop_impulse {
    /// In kg units/s.
    pub linear: gp_vec3,
    /// About the centre of mass, in kg square units/s.
    pub angular: gp_vec3,
}

/// Gives a prop with no joint the pose and the velocities of its body in your own physics engine.
/// `velocity` is that of the centre of mass. In each step of that engine, call this, then
/// `gp_world_advance`, then apply what `gp_world_take_prop_impulse` gives, and then let it step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_sync_prop(
    world: *mut gp_world,
    id: gp_obstacle_id,
    pose: gp_pose,
    velocity: gp_vec3,
    angular_velocity: gp_vec3,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            let (velocity, spin) = (frame.vector_in(velocity), frame.spin_in(angular_velocity));
            Ok(world.sync_prop(ObstacleId::from_bits(id), frame.pose_in(pose), velocity, spin)?)
        })
    }
}

/// Takes all that balls have given a prop with no joint since the last call: their impacts, and the
/// weight of those that roll or rest on it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_take_prop_impulse(
    world: *mut gp_world,
    id: gp_obstacle_id,
    impulse: *mut gp_prop_impulse,
    size: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            let out = Out::sized(impulse, size, "impulse")?;
            let taken = world.take_prop_impulse(ObstacleId::from_bits(id))?;
            let angular = taken.angular.map(|it| frame.length_out(frame.length_out(it)));
            out.give(gp_prop_impulse {
                linear: frame.vector_out(taken.linear),
                angular: frame.spin_out(angular),
            })
        })
    }
}
