//! Trigger zones.

use golfphys::{Zone, ZoneId};

use crate::plumbing::frame::{Frame, gp_pose, gp_vec3};
use crate::plumbing::growing::{growing_result, growing_settings};
use crate::plumbing::guard::init;
use crate::plumbing::numbering::not_one_of;
use crate::plumbing::pointers::{Out, list_ids, settings};
use crate::plumbing::status::{Result, gp_error, gp_status};
use crate::world::handle::{changing, gp_world, reading};
use crate::world::obstacle::{GP_SHAPE_BOX, GP_SHAPE_SPHERE, gp_shape};

/// Names a zone in one world. It is never 0, and is refused once the zone is removed.
pub type gp_zone_id = u64;

/// Space that raises an event when a ball first overlaps it, and when it no longer does.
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
}

growing_settings!(gp_zone_def to tag);

impl gp_zone_def {
    pub(crate) fn initial() -> Self {
        Self { pose: gp_pose::origin(), ..Self::default() }
    }

    fn to_engine(self, frame: &Frame) -> Result<Zone> {
        let pose = frame.pose_in(self.pose);
        let mut zone = match self.shape {
            GP_SHAPE_BOX => Zone::cuboid(pose, frame.extents_in(self.half_extents)),
            GP_SHAPE_SPHERE => Zone::sphere(pose.position, frame.length_in(self.radius)),
            other => return Err(not_one_of("shape", other, "GP_SHAPE_BOX and _SPHERE")),
        };
        (zone.drag, zone.tag) = (self.drag_per_m, self.tag);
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
}

growing_result!(gp_zone to radius);

/// Fills in a box of no size at the origin, without drag.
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

/// Reads a zone.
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
            Out::sized(zone, size, "zone")?.give(gp_zone {
                pose: frame.pose_out(found.pose),
                drag_per_m: found.drag,
                tag: found.tag,
                half_extents: frame.extents_out(found.size().half_extents),
                radius: frame.length_out(found.size().radius),
            })
        })
    }
}
