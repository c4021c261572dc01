//! Cups.

use golfphys::{Cup, CupId, ObstacleId, Vec3};

use crate::physics::surface::{gp_surface, surface_in, surface_out};
use crate::plumbing::frame::{Frame, GP_DEFAULT, gp_pose, gp_vec3};
use crate::plumbing::guard::init;
use crate::plumbing::pointers::{Out, Settings, list_ids, settings};
use crate::plumbing::status::{Result, gp_bool, gp_error, gp_status};
use crate::world::handle::{changing, gp_world, reading};
use crate::world::obstacle::gp_obstacle_id;

/// Names a cup in one world. It is never 0, and is refused once the cup is removed.
pub type gp_cup_id = u64;

/// A hole to play into. Its rim, wall and floor are real geometry, and nothing attracts the ball.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct gp_cup {
    /// Set by `gp_cup_init`.
    pub struct_size: u32,
    /// On by default: it is cut into the course. If not, the mesh has the hole and it only detects.
    pub cut: gp_bool,
    /// Of the rim, the wall and the floor of a cut cup.
    pub surface: gp_surface,
    /// Padding.
    pub reserved: u32,
    /// The centre of the rim. A cut cup settles on ground that is within a radius of this.
    pub position: gp_vec3,
    /// `GP_DEFAULT` is 54 mm.
    pub radius: f64,
    /// `GP_DEFAULT` is 101.6 mm.
    pub depth: f64,
    /// The obstacle that it moves with. With 0 it is the one that is its ground, if any.
    pub obstacle: gp_obstacle_id,
    /// Whether a pin of 12.7 mm stands in it.
    pub flagstick: gp_bool,
    /// Padding.
    pub reserved_2: u32,
    /// Its axis out of the ground, for walls, ceilings and planets. Zero is the frame's up.
    pub up: gp_vec3,
}

unsafe impl Settings for gp_cup {
    fn initial() -> Self {
        let defaults = Self::new(&Cup::at(Vec3::zeros()), &Frame::ENGINE);
        Self { radius: GP_DEFAULT, depth: GP_DEFAULT, up: gp_vec3::default(), ..defaults }
    }
}

impl gp_cup {
    fn new(cup: &Cup, frame: &Frame) -> Self {
        Self {
            struct_size: Self::SIZE,
            cut: cup.cut.into(),
            surface: surface_out(cup.surface),
            reserved: 0,
            position: frame.vector_out(cup.position),
            radius: frame.length_out(cup.radius),
            depth: frame.length_out(cup.depth),
            obstacle: cup.obstacle.map_or(0, ObstacleId::to_bits),
            flagstick: cup.flagstick.into(),
            reserved_2: 0,
            up: frame.direction_out(cup.up),
        }
    }

    fn to_engine(self, frame: &Frame) -> Result<Cup> {
        let mut cup = Cup::at(frame.vector_in(self.position));
        (cup.cut, cup.surface) = (self.cut != 0, surface_in(self.surface)?);
        cup.radius = frame.length_or(self.radius, cup.radius);
        cup.depth = frame.length_or(self.depth, cup.depth);
        cup.obstacle = (self.obstacle != 0).then(|| ObstacleId::from_bits(self.obstacle));
        cup.flagstick = self.flagstick != 0;
        if !self.up.is_zero() {
            cup.up = frame.direction_in(self.up);
        }
        Ok(cup)
    }
}

/// Fills in a regulation cup at the origin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_cup_init(cup: *mut gp_cup, size: usize) -> gp_status {
    unsafe { init(cup, size) }
}

/// Adds a cup. The course is not rebuilt, so moving the pin is cheap. `id` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_add_cup(
    world: *mut gp_world,
    cup: *const gp_cup,
    id: *mut gp_cup_id,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            Out::optional(id).give(world.add_cup(settings(cup)?.to_engine(frame)?)?.to_bits())
        })
    }
}

/// Removes a cup. A ball that is holed in it stays there until it is placed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_remove_cup(
    world: *mut gp_world,
    id: gp_cup_id,
    error: *mut gp_error,
) -> gp_status {
    unsafe { changing(world, error, |world, _| Ok(world.remove_cup(CupId::from_bits(id))?)) }
}

/// Lists every cup.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_get_cups(
    world: *const gp_world,
    ids: *mut gp_cup_id,
    capacity: usize,
    count: *mut usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, _| {
            list_ids(world.cups().map(|(id, _)| id.to_bits()), ids, capacity, count)
        })
    }
}

/// Reads a cup, where it has settled on the ground and where its obstacle has carried it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_get_cup(
    world: *const gp_world,
    id: gp_cup_id,
    cup: *mut gp_cup,
    size: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            let found = world.cup(CupId::from_bits(id))?;
            Out::sized(cup, size, "cup")?.give(gp_cup::new(&found, frame))
        })
    }
}

/// Reads where to draw a cup, at the same time as `gp_world_get_pose` shows: the centre of its rim,
/// and how its obstacle has turned it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_get_cup_pose(
    world: *const gp_world,
    id: gp_cup_id,
    pose: *mut gp_pose,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            Out::new(pose, "pose")?.give(frame.pose_out(world.cup_pose(CupId::from_bits(id))?))
        })
    }
}
