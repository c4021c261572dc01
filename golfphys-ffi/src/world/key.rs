//! The game's own keys for the objects of a world.

use golfphys::{BallId, CupId, Object, ObstacleId, ZoneId};

use crate::plumbing::numbering::not_one_of;
use crate::plumbing::pointers::Out;
use crate::plumbing::status::{Result, gp_error, gp_status};
use crate::world::handle::{changing, gp_world, reading};

/// One of `GP_OBJECT_*`.
pub type gp_object_kind = u32;
/// The id is a `gp_ball_id`.
pub const GP_OBJECT_BALL: gp_object_kind = 0;
/// The id is a `gp_cup_id`.
pub const GP_OBJECT_CUP: gp_object_kind = 1;
/// The id is a `gp_obstacle_id`.
pub const GP_OBJECT_OBSTACLE: gp_object_kind = 2;
/// The id is a `gp_zone_id`.
pub const GP_OBJECT_ZONE: gp_object_kind = 3;

fn object_in(kind: gp_object_kind, id: u64) -> Result<Object> {
    match kind {
        GP_OBJECT_BALL => Ok(Object::Ball(BallId::from_bits(id))),
        GP_OBJECT_CUP => Ok(Object::Cup(CupId::from_bits(id))),
        GP_OBJECT_OBSTACLE => Ok(Object::Obstacle(ObstacleId::from_bits(id))),
        GP_OBJECT_ZONE => Ok(Object::Zone(ZoneId::from_bits(id))),
        _ => Err(not_one_of("kind", kind, "GP_OBJECT_*")),
    }
}

/// Gives an object a key of the game's own, such as a network id. Snapshots hold the keys, so after a
/// restore `gp_world_find_key` gives each of the game's objects its new id. A key names one object
/// and an object has one key, so this replaces any earlier use of either.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_set_key(
    world: *mut gp_world,
    kind: gp_object_kind,
    id: u64,
    key: u64,
    error: *mut gp_error,
) -> gp_status {
    unsafe { changing(world, error, |world, _| Ok(world.set_key(object_in(kind, id)?, key)?)) }
}

/// Gives the id of the object of this kind that has the key, or 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_find_key(
    world: *const gp_world,
    kind: gp_object_kind,
    key: u64,
    id: *mut u64,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, _| {
            let found = match (object_in(kind, 0)?, world.find_key(key)) {
                (Object::Ball(_), Some(Object::Ball(id))) => id.to_bits(),
                (Object::Cup(_), Some(Object::Cup(id))) => id.to_bits(),
                (Object::Obstacle(_), Some(Object::Obstacle(id))) => id.to_bits(),
                (Object::Zone(_), Some(Object::Zone(id))) => id.to_bits(),
                _ => 0,
            };
            Out::new(id, "id")?.give(found)
        })
    }
}
