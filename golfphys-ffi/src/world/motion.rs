//! How a game moves obstacles and zones.

use golfphys::limits::MAX_KEYFRAMES;
use golfphys::{Keyframe, Motion, ObstacleId, Oscillation, Pose, Repeat, ZoneId};

use crate::plumbing::frame::{Frame, gp_pose, gp_vec3};
use crate::plumbing::guard::init;
use crate::plumbing::numbering::Numbering;
use crate::plumbing::pointers::{Out, Settings, each_settings, settings};
use crate::plumbing::status::{Result, check_count, gp_bool, gp_error, gp_status};
use crate::world::handle::{changing, gp_world, reading};
use crate::world::obstacle::gp_obstacle_id;
use crate::world::zone::gp_zone_id;

/// One of `GP_REPEAT_*`.
pub type gp_repeat = u32;
/// It stays at the last keyframe.
pub const GP_REPEAT_ONCE: gp_repeat = 0;
/// It starts again from time 0, with a jump if the first pose is another.
pub const GP_REPEAT_LOOP: gp_repeat = 1;
/// It plays backwards to time 0, and starts again.
pub const GP_REPEAT_BACK_AND_FORTH: gp_repeat = 2;

const REPEATS: Numbering<Repeat> = Numbering {
    prefix: "GP_REPEAT_*",
    values: &[
        (GP_REPEAT_ONCE, Repeat::Once, c"once"),
        (GP_REPEAT_LOOP, Repeat::Loop, c"loop"),
        (GP_REPEAT_BACK_AND_FORTH, Repeat::BackAndForth, c"back-and-forth"),
    ],
};

/// A motion as a function of time. It is steady or follows keyframes, and an oscillation may be added
/// to either: that adds `offset` and `turn`, times sin(2 pi t / period + phase), to the pose.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct gp_motion {
    /// Set by `gp_motion_init`.
    pub struct_size: u32,
    /// What follows the last keyframe.
    pub repeat: gp_repeat,
    /// It must be zero if there are keyframes.
    pub velocity: gp_vec3,
    /// About the origin, in rad/s. It must be zero if there are keyframes.
    pub angular_velocity: gp_vec3,
    /// Of the oscillation, in s; 0 if there is none.
    pub period: f64,
    /// Of the oscillation, at the start of the motion.
    pub phase_deg: f64,
    /// The amplitude of the position, in world axes.
    pub offset: gp_vec3,
    /// The amplitude of a turn about the origin: the axis, in world axes, times the angle in rad.
    pub turn: gp_vec3,
}

unsafe impl Settings for gp_motion {
    fn initial() -> Self {
        Self::default()
    }
}

/// Where a thing is at one time. From one to the next it goes straight, by the shorter turn.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct gp_keyframe {
    /// Set by `gp_keyframe_init`.
    pub struct_size: u32,
    /// Whether it slows smoothly to a halt here, and sets off smoothly again.
    pub ease: gp_bool,
    /// From the start of the motion, in s.
    pub time: f64,
    /// In the world.
    pub pose: gp_pose,
}

unsafe impl Settings for gp_keyframe {
    fn initial() -> Self {
        Self { pose: gp_pose::origin(), ..Self::default() }
    }
}

unsafe fn motion_in(
    motion: *const gp_motion,
    keyframes: *const gp_keyframe,
    count: usize,
    frame: &Frame,
) -> Result<Motion> {
    let from = unsafe { settings(motion) }?;
    let mut to =
        Motion::steady(frame.vector_in(from.velocity), frame.spin_in(from.angular_velocity));
    to.repeat = REPEATS.value("repeat", from.repeat)?;
    let mut sway = Oscillation::new(from.period);
    (sway.offset, sway.turn) = (frame.vector_in(from.offset), frame.spin_in(from.turn));
    sway.phase_deg = from.phase_deg;
    to.oscillation = Some(sway).filter(|&sway| sway != Oscillation::new(0.0));
    check_count("keyframe_count", count, MAX_KEYFRAMES)?;
    let convert = |given: gp_keyframe| {
        let mut keyframe = Keyframe::new(given.time, frame.pose_in(given.pose));
        keyframe.ease = given.ease != 0;
        Ok(keyframe)
    };
    to.keyframes = unsafe { each_settings(keyframes, count, "keyframes", convert) }?;
    Ok(to)
}

/// Fills in a motion that stands still.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_motion_init(motion: *mut gp_motion, size: usize) -> gp_status {
    unsafe { init(motion, size) }
}

/// Fills in a keyframe at time 0 and at the origin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_keyframe_init(keyframe: *mut gp_keyframe, size: usize) -> gp_status {
    unsafe { init(keyframe, size) }
}

/// Gives an obstacle a motion that begins now. Predictions see all of it. `keyframes` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_set_obstacle_motion(
    world: *mut gp_world,
    id: gp_obstacle_id,
    motion: *const gp_motion,
    keyframes: *const gp_keyframe,
    keyframe_count: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            let motion = motion_in(motion, keyframes, keyframe_count, frame)?;
            Ok(world.set_obstacle_motion(ObstacleId::from_bits(id), &motion)?)
        })
    }
}

/// Moves an obstacle steadily from now on. It turns about its origin, in rad/s.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_set_obstacle_velocity(
    world: *mut gp_world,
    id: gp_obstacle_id,
    velocity: gp_vec3,
    angular_velocity: gp_vec3,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            let (velocity, spin) = (frame.vector_in(velocity), frame.spin_in(angular_velocity));
            Ok(world.set_obstacle_velocity(ObstacleId::from_bits(id), velocity, spin)?)
        })
    }
}

/// Moves an obstacle steadily to `target` in this many seconds, by the shorter turn, and stops it
/// there. With 0 seconds it jumps, and strikes nothing on the way. To pose it each frame, call this
/// and then `gp_world_advance` with the same seconds: it then has its true velocity at any frame rate.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_move_obstacle_to(
    world: *mut gp_world,
    id: gp_obstacle_id,
    target: gp_pose,
    seconds: f64,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            Ok(world.move_obstacle_to(ObstacleId::from_bits(id), frame.pose_in(target), seconds)?)
        })
    }
}

/// As `gp_world_move_obstacle_to`, but it goes on past `target` at the same velocities until the next
/// call. So a prediction does not see a sliding door stand still.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_move_obstacle_through(
    world: *mut gp_world,
    id: gp_obstacle_id,
    target: gp_pose,
    seconds: f64,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            let id = ObstacleId::from_bits(id);
            Ok(world.move_obstacle_through(id, frame.pose_in(target), seconds)?)
        })
    }
}

/// Gives a zone a motion that begins now. Predictions see all of it. `keyframes` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_set_zone_motion(
    world: *mut gp_world,
    id: gp_zone_id,
    motion: *const gp_motion,
    keyframes: *const gp_keyframe,
    keyframe_count: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            let motion = motion_in(motion, keyframes, keyframe_count, frame)?;
            Ok(world.set_zone_motion(ZoneId::from_bits(id), &motion)?)
        })
    }
}

/// As `gp_world_move_obstacle_to`, for a zone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_move_zone_to(
    world: *mut gp_world,
    id: gp_zone_id,
    target: gp_pose,
    seconds: f64,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            let id = ZoneId::from_bits(id);
            Ok(world.move_zone_to(id, frame.pose_in(target), seconds)?)
        })
    }
}

/// As `gp_world_move_obstacle_through`, for a zone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_move_zone_through(
    world: *mut gp_world,
    id: gp_zone_id,
    target: gp_pose,
    seconds: f64,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            let id = ZoneId::from_bits(id);
            Ok(world.move_zone_through(id, frame.pose_in(target), seconds)?)
        })
    }
}

/// Where the game last moved an obstacle or a zone.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct gp_target {
    /// False if it has had a motion or a jump since its last move, or is a prop.
    pub posed: gp_bool,
    /// Padding.
    pub reserved: u32,
    /// The target of its last move if `posed`, and otherwise where it is drawn.
    pub pose: gp_pose,
}

fn target_out(target: Option<Pose>, drawn: Pose, frame: &Frame) -> gp_target {
    let pose = frame.pose_out(target.unwrap_or(drawn));
    gp_target { posed: target.is_some().into(), reserved: 0, pose }
}

/// As `gp_world_move_obstacle_through`, for a pose from another clock than the one that calls
/// `gp_world_advance`, such as the host engine's fixed step. The move begins `delay` seconds after the
/// last frame ended, and earlier moves hold until then. Call it after each step, with the step's length
/// as `seconds` and the time from the end of the last frame to the end of the step as `delay`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_queue_obstacle_move(
    world: *mut gp_world,
    id: gp_obstacle_id,
    target: gp_pose,
    delay: f64,
    seconds: f64,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            let id = ObstacleId::from_bits(id);
            Ok(world.queue_obstacle_move(id, frame.pose_in(target), delay, seconds)?)
        })
    }
}

/// Gives the last pose that a move gave an obstacle. After a restore, this is where a game puts an
/// object that it moves itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_get_obstacle_target(
    world: *const gp_world,
    id: gp_obstacle_id,
    target: *mut gp_target,
    size: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            let id = ObstacleId::from_bits(id);
            let found = target_out(world.obstacle_target(id)?, world.obstacle_pose(id)?, frame);
            Out::sized(target, size, "target")?.give(found)
        })
    }
}

/// As `gp_world_queue_obstacle_move`, for a zone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_queue_zone_move(
    world: *mut gp_world,
    id: gp_zone_id,
    target: gp_pose,
    delay: f64,
    seconds: f64,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            let id = ZoneId::from_bits(id);
            Ok(world.queue_zone_move(id, frame.pose_in(target), delay, seconds)?)
        })
    }
}

/// As `gp_world_get_obstacle_target`, for a zone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_get_zone_target(
    world: *const gp_world,
    id: gp_zone_id,
    target: *mut gp_target,
    size: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            let id = ZoneId::from_bits(id);
            let found = target_out(world.zone_target(id)?, world.zone_pose(id)?, frame);
            Out::sized(target, size, "target")?.give(found)
        })
    }
}
