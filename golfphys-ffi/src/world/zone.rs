//! Zones: triggers, foliage, fans, magnets and pipes.

use golfphys::{Exit, Zone, ZoneId};

use crate::plumbing::frame::{Frame, GP_DEFAULT, gp_pose, gp_vec3};
use crate::plumbing::guard::init;
use crate::plumbing::numbering::{group_in, not_one_of};
use crate::plumbing::pointers::{Out, Settings, list_ids, settings};
use crate::plumbing::status::{Result, gp_bool, gp_error, gp_status};
use crate::world::handle::{changing, gp_world, reading};
use crate::world::obstacle::{GP_SHAPE_BOX, GP_SHAPE_SPHERE, gp_shape};

/// Names a zone in one world. It is never 0, and is refused once the zone is removed.
pub type gp_zone_id = u64;

/// Space that raises an event when a ball first overlaps it, and when it no longer does. From the
/// one to the other its effects act on the ball.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct gp_zone_def {
    /// Set by `gp_zone_def_init`.
    pub struct_size: u32,
    /// `GP_SHAPE_BOX` or `GP_SHAPE_SPHERE`.
    pub shape: gp_shape,
    /// Of a box.
    pub half_extents: gp_vec3,
    /// Of a sphere.
    pub radius: f64,
    /// Where it is.
    pub pose: gp_pose,
    /// Foliage: a ball keeps 1/e of its speed after `1 / drag_per_m` metres inside.
    pub drag_per_m: f64,
    /// Your own number for it, which its events hand back.
    pub tag: u64,
    /// Its collision group, from 0 to 31. A ball that ignores the group does not notice it.
    pub group: u32,
    /// Whether it is the mouth of a pipe.
    pub has_exit: gp_bool,
    /// A fan or a booster, in the zone's own axes.
    pub acceleration: gp_vec3,
    /// An acceleration towards the centre, or away if negative: a magnet or a planet.
    pub attraction: f64,
    /// Multiplies the world's gravity inside: 0 turns it off.
    pub gravity_scale: f64,
    /// Deflects a ball as it enters: by about a radian for a way of `1 / scatter_per_m` metres inside.
    pub scatter_per_m: f64,
    /// Where a ball comes out. Its velocity and spin turn as the zone's axes turn into these.
    pub exit: gp_pose,
    /// Its speed there. `GP_DEFAULT` is the one that it came with.
    pub exit_speed: f64,
    /// How long it is in the pipe, in s.
    pub exit_delay: f64,
}

unsafe impl Settings for gp_zone_def {
    fn initial() -> Self {
        let pose = gp_pose::origin();
        Self { pose, exit: pose, exit_speed: GP_DEFAULT, gravity_scale: 1.0, ..Self::default() }
    }
}

impl gp_zone_def {
    fn to_engine(self, frame: &Frame) -> Result<Zone> {
        let pose = frame.pose_in(self.pose);
        let mut zone = match self.shape {
            GP_SHAPE_BOX => Zone::cuboid(pose, frame.extents_in(self.half_extents)),
            GP_SHAPE_SPHERE => Zone::sphere(pose.position, frame.length_in(self.radius)),
            other => return Err(not_one_of("shape", other, "GP_SHAPE_BOX and _SPHERE")),
        };
        (zone.drag, zone.tag) = (self.drag_per_m, self.tag);
        (zone.group, zone.scatter) = (group_in(self.group)?, self.scatter_per_m);
        zone.acceleration = frame.vector_in(self.acceleration);
        zone.attraction = frame.length_in(self.attraction);
        zone.gravity_scale = self.gravity_scale;
        if self.has_exit != 0 {
            let mut exit = Exit::at(frame.pose_in(self.exit));
            exit.speed = (self.exit_speed != GP_DEFAULT).then(|| frame.length_in(self.exit_speed));
            exit.delay = self.exit_delay;
            zone.exit = Some(exit);
        }
        zone.pose = pose;
        Ok(zone)
    }
}

/// A zone in a world.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct gp_zone {
    /// Where it is.
    pub pose: gp_pose,
    /// Its drag.
    pub drag_per_m: f64,
    /// Your own number for it.
    pub tag: u64,
    /// Of a box; otherwise 0.
    pub half_extents: gp_vec3,
    /// Of a sphere; otherwise 0.
    pub radius: f64,
    /// Its collision group.
    pub group: u32,
    /// Whether it is the mouth of a pipe.
    pub has_exit: gp_bool,
    /// In its own axes.
    pub acceleration: gp_vec3,
    /// Towards its centre.
    pub attraction: f64,
    /// Multiplies the world's gravity inside.
    pub gravity_scale: f64,
    /// How it deflects a ball.
    pub scatter_per_m: f64,
    /// Where a ball comes out.
    pub exit: gp_pose,
    /// Its speed there, or `GP_DEFAULT`.
    pub exit_speed: f64,
    /// How long it is in the pipe, in s.
    pub exit_delay: f64,
}

/// Fills in a box of no size at the origin, without effects.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_zone_def_init(def: *mut gp_zone_def, size: usize) -> gp_status {
    unsafe { init(def, size) }
}

/// Adds a zone. A ball that is already in it enters at the next tick. `id` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_add_zone(
    world: *mut gp_world,
    def: *const gp_zone_def,
    id: *mut gp_zone_id,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            Out::optional(id).give(world.add_zone(settings(def)?.to_engine(frame)?)?.to_bits())
        })
    }
}

/// Changes a zone's size and effects, as when a fan is switched on. The balls in it stay in it. It keeps
/// its pose and its motion, which `gp_world_move_zone_to` changes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_set_zone(
    world: *mut gp_world,
    id: gp_zone_id,
    def: *const gp_zone_def,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            Ok(world.set_zone(ZoneId::from_bits(id), settings(def)?.to_engine(frame)?)?)
        })
    }
}

/// Removes a zone. The balls in it raise no event.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_remove_zone(
    world: *mut gp_world,
    id: gp_zone_id,
    error: *mut gp_error,
) -> gp_status {
    unsafe { changing(world, error, |world, _| Ok(world.remove_zone(ZoneId::from_bits(id))?)) }
}

/// Lists every zone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_get_zones(
    world: *const gp_world,
    ids: *mut gp_zone_id,
    capacity: usize,
    count: *mut usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, _| {
            list_ids(world.zones().map(|(id, _)| id.to_bits()), ids, capacity, count)
        })
    }
}

/// Reads a zone as it is at the end of the last tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_get_zone(
    world: *const gp_world,
    id: gp_zone_id,
    zone: *mut gp_zone,
    size: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            let found = world.zone(ZoneId::from_bits(id))?;
            let exit_speed = found.exit.and_then(|it| it.speed);
            Out::sized(zone, size, "zone")?.give(gp_zone {
                pose: frame.pose_out(found.pose),
                drag_per_m: found.drag,
                tag: found.tag,
                half_extents: frame.extents_out(found.size().half_extents),
                radius: frame.length_out(found.size().radius),
                group: found.group.into(),
                has_exit: found.exit.is_some().into(),
                acceleration: frame.vector_out(found.acceleration),
                attraction: frame.length_out(found.attraction),
                gravity_scale: found.gravity_scale,
                scatter_per_m: found.scatter,
                exit: found.exit.map_or(gp_pose::origin(), |it| frame.pose_out(it.pose)),
                exit_speed: exit_speed.map_or(GP_DEFAULT, |speed| frame.length_out(speed)),
                exit_delay: found.exit.map_or(0.0, |it| it.delay),
            })
        })
    }
}

/// Reads where to draw a zone, at the same time as `gp_world_get_pose` shows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_get_zone_pose(
    world: *const gp_world,
    id: gp_zone_id,
    pose: *mut gp_pose,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            Out::new(pose, "pose")?.give(frame.pose_out(world.zone_pose(ZoneId::from_bits(id))?))
        })
    }
}
