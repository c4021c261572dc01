//! Balls, and what a game reads from them.

use std::ffi::c_char;

use golfphys::{Ball, BallId, BallProperties, Model, MotionState, Pose};

use crate::physics::surface::{gp_surface, surface_out};
use crate::plumbing::frame::{Frame, GP_DEFAULT, gp_pose, gp_quat, gp_vec3};
use crate::plumbing::guard::init;
use crate::plumbing::numbering::{Numbering, group_in};
use crate::plumbing::pointers::{Out, Settings, list_ids, settings, settings_or_defaults};
use crate::plumbing::status::{Result, gp_bool, gp_error, gp_status};
use crate::world::handle::{changing, gp_world, reading};

/// Names a ball in one world. It is never 0, and is refused once the ball is removed.
pub type gp_ball_id = u64;

/// One of `GP_STATE_*`.
pub type gp_motion_state = u32;
/// In the air, or just struck or placed.
pub const GP_STATE_FLYING: gp_motion_state = 0;
/// Slipping over a surface.
pub const GP_STATE_SLIDING: gp_motion_state = 1;
/// On a surface, without slip.
pub const GP_STATE_ROLLING: gp_motion_state = 2;
/// Still, or carried by a moving obstacle.
pub const GP_STATE_RESTING: gp_motion_state = 3;
/// In a cup, until it is placed or struck again.
pub const GP_STATE_HOLED: gp_motion_state = 4;

pub(crate) const STATES: Numbering<MotionState> = Numbering {
    prefix: "GP_STATE_*",
    values: &[
        (GP_STATE_FLYING, MotionState::Flying, c"flying"),
        (GP_STATE_SLIDING, MotionState::Sliding, c"sliding"),
        (GP_STATE_ROLLING, MotionState::Rolling, c"rolling"),
        (GP_STATE_RESTING, MotionState::Resting, c"resting"),
        (GP_STATE_HOLED, MotionState::Holed, c"holed"),
    ],
};

/// A ball's size and mass, and how it meets other balls.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct gp_ball_properties {
    /// Set by `gp_ball_properties_init`.
    pub struct_size: u32,
    /// A ghost passes through other balls.
    pub ghost: gp_bool,
    /// `GP_DEFAULT` is the model's own: 21.335 mm, or 21.5 mm in the classic model.
    pub radius: f64,
    /// In kg. `GP_DEFAULT` is the model's own: 45.93 g, or 15 g in the classic model.
    pub mass: f64,
    /// Against other balls, from 0 to 1. An impact uses the mean of the two.
    pub restitution: f64,
    /// Coulomb's coefficient against other balls, as the mean of the two. The classic model has none.
    pub friction: f64,
    /// Acts beside gravity: a fan, a booster or a magnet.
    pub extra_acceleration: gp_vec3,
    /// Its collision group, from 0 to 31.
    pub group: u32,
    /// The groups that it passes through, as a mask with bit n for group n. Two balls pass through
    /// each other if either ignores the other's group.
    pub ignores: u32,
    /// Multiplies every surface's restitution, up to a product of 1.
    pub bounce_scale: f64,
    /// Multiplies every surface's friction and rolling resistance.
    pub friction_scale: f64,
}

unsafe impl Settings for gp_ball_properties {
    fn initial() -> Self {
        let defaults = Self::new(&BallProperties::default(), &Frame::ENGINE);
        Self { radius: GP_DEFAULT, mass: GP_DEFAULT, ..defaults }
    }
}

impl gp_ball_properties {
    fn new(from: &BallProperties, frame: &Frame) -> Self {
        Self {
            struct_size: Self::SIZE,
            ghost: from.ghost.into(),
            radius: frame.length_out(from.radius),
            mass: from.mass,
            restitution: from.restitution,
            friction: from.friction,
            extra_acceleration: frame.vector_out(from.extra_acceleration),
            group: from.group.into(),
            ignores: from.ignores,
            bounce_scale: from.bounce_scale,
            friction_scale: from.friction_scale,
        }
    }

    pub(crate) fn to_engine(self, model: Model, frame: &Frame) -> Result<BallProperties> {
        let mut to = BallProperties::of(model);
        to.radius = frame.length_or(self.radius, to.radius);
        if self.mass != GP_DEFAULT {
            to.mass = self.mass;
        }
        (to.ghost, to.restitution, to.friction) =
            (self.ghost != 0, self.restitution, self.friction);
        to.extra_acceleration = frame.vector_in(self.extra_acceleration);
        (to.group, to.ignores) = (group_in(self.group)?, self.ignores);
        (to.bounce_scale, to.friction_scale) = (self.bounce_scale, self.friction_scale);
        Ok(to)
    }
}

/// A ball at one instant.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct gp_ball {
    /// Its centre.
    pub position: gp_vec3,
    /// Its velocity.
    pub velocity: gp_vec3,
    /// In rad/s. The classic model has none.
    pub spin: gp_vec3,
    /// The turn from its own axes to the world's.
    pub orientation: gp_quat,
    /// Its radius.
    pub radius: f64,
    /// How it moves.
    pub state: gp_motion_state,
    /// The surface that bears it, or `GP_SURFACE_NONE`.
    pub lie: gp_surface,
}

impl gp_ball {
    pub(crate) fn new(ball: &Ball, frame: &Frame) -> Self {
        let pose = Pose { position: ball.position, orientation: ball.orientation };
        let gp_pose { position, orientation } = frame.pose_out(pose);
        Self {
            position,
            velocity: frame.vector_out(ball.velocity),
            spin: frame.spin_out(ball.spin),
            orientation,
            radius: frame.length_out(ball.properties.radius),
            state: STATES.number(ball.state),
            lie: surface_out(ball.lie),
        }
    }
}

/// Fills in the model's own ball.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_ball_properties_init(
    properties: *mut gp_ball_properties,
    size: usize,
) -> gp_status {
    unsafe { init(properties, size) }
}

/// A state's name, such as "rolling", or null past the last state.
#[unsafe(no_mangle)]
pub extern "C" fn gp_motion_state_name(state: gp_motion_state) -> *const c_char {
    STATES.name(state)
}

/// Adds a ball with its centre at `position`, not moving. One that overlaps the course is lifted out
/// of it. `properties` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_add_ball(
    world: *mut gp_world,
    position: gp_vec3,
    properties: *const gp_ball_properties,
    id: *mut gp_ball_id,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            let (out, model) = (Out::new(id, "id")?, world.settings().model);
            let properties = settings_or_defaults(properties)?.to_engine(model, frame)?;
            out.give(world.add_ball_with(frame.vector_in(position), properties)?.to_bits())
        })
    }
}

/// Removes a ball. Its events that are waiting stay.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_remove_ball(
    world: *mut gp_world,
    id: gp_ball_id,
    error: *mut gp_error,
) -> gp_status {
    unsafe { changing(world, error, |world, _| Ok(world.remove_ball(BallId::from_bits(id))?)) }
}

/// Lists every ball, in the order in which they were added unless some were removed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_get_balls(
    world: *const gp_world,
    ids: *mut gp_ball_id,
    capacity: usize,
    count: *mut usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, _| {
            list_ids(world.balls().map(BallId::to_bits), ids, capacity, count)
        })
    }
}

/// Reads a ball as it is at the end of the last tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_get_ball(
    world: *const gp_world,
    id: gp_ball_id,
    ball: *mut gp_ball,
    size: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            let found = world.ball(BallId::from_bits(id))?;
            Out::sized(ball, size, "ball")?.give(gp_ball::new(&found, frame))
        })
    }
}

/// Reads a ball at a time within the last tick. Other times give that tick's start or end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_get_ball_at(
    world: *const gp_world,
    id: gp_ball_id,
    time: f64,
    ball: *mut gp_ball,
    size: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            let found = world.ball_at(BallId::from_bits(id), time)?;
            Out::sized(ball, size, "ball")?.give(gp_ball::new(&found, frame))
        })
    }
}

/// Reads where to draw a ball. After `gp_world_advance` this is one tick behind the frames' time,
/// so that it moves smoothly at any frame rate.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_get_pose(
    world: *const gp_world,
    id: gp_ball_id,
    pose: *mut gp_pose,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            Out::new(pose, "pose")?.give(frame.pose_out(world.pose(BallId::from_bits(id))?))
        })
    }
}

/// Reads a ball's properties.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_get_ball_properties(
    world: *const gp_world,
    id: gp_ball_id,
    properties: *mut gp_ball_properties,
    size: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            let found = world.ball(BallId::from_bits(id))?.properties;
            Out::sized(properties, size, "properties")?.give(gp_ball_properties::new(&found, frame))
        })
    }
}

/// Changes a ball: its size, its bounce, or what it passes through.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_set_ball_properties(
    world: *mut gp_world,
    id: gp_ball_id,
    properties: *const gp_ball_properties,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            let properties = settings(properties)?.to_engine(world.settings().model, frame)?;
            Ok(world.set_ball_properties(BallId::from_bits(id), properties)?)
        })
    }
}

/// Gives a ball another radius, and the mass that keeps its density: a power-up that shrinks or grows it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_resize_ball(
    world: *mut gp_world,
    id: gp_ball_id,
    radius: f64,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            let id = BallId::from_bits(id);
            let resized = world.ball(id)?.properties.resized(frame.length_in(radius));
            Ok(world.set_ball_properties(id, resized)?)
        })
    }
}
