//! Things that a game adds to a course in play, and moves.

use golfphys::{Obstacle, ObstacleId, Shape, Vec3};

use crate::geometry::mesh::{gp_mesh, gp_triangle, prepare_all};
use crate::physics::surface::{GP_SURFACE_WALL, gp_surface, surface_in, surface_out};
use crate::plumbing::frame::{Frame, gp_pose, gp_vec3};
use crate::plumbing::guard::init;
use crate::plumbing::numbering::{group_in, not_one_of};
use crate::plumbing::pointers::{Out, OutArray, Settings, handle, list_ids, settings};
use crate::plumbing::status::{Result, gp_bool, gp_error, gp_status};
use crate::world::handle::{changing, gp_world, reading};
use crate::world::prop::gp_prop;

/// Names an obstacle in one world. It is never 0, and is refused once the obstacle is removed.
pub type gp_obstacle_id = u64;

/// One of `GP_SHAPE_*`.
pub type gp_shape = u32;
/// A solid box that reaches `half_extents` to each side.
pub const GP_SHAPE_BOX: gp_shape = 0;
/// A solid sphere of `radius`.
pub const GP_SHAPE_SPHERE: gp_shape = 1;
/// Everything within `radius` of a line that reaches `half_length` up and down: a post.
pub const GP_SHAPE_CAPSULE: gp_shape = 2;
/// Any mesh, with the surfaces of its triangles.
pub const GP_SHAPE_MESH: gp_shape = 3;

/// A shape that strikes and carries balls. The game drives it, unless it is a prop.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct gp_obstacle_def {
    /// Set by `gp_obstacle_def_init`.
    pub struct_size: u32,
    /// Its form, which says which sizes count.
    pub shape: gp_shape,
    /// Of a solid; wall by default.
    pub surface: gp_surface,
    /// On by default. If not, balls pass through it. It moves all the same.
    pub enabled: gp_bool,
    /// Of a box.
    pub half_extents: gp_vec3,
    /// Of a sphere or a capsule.
    pub radius: f64,
    /// Of a capsule.
    pub half_length: f64,
    /// Where it is.
    pub pose: gp_pose,
    /// Its velocity.
    pub velocity: gp_vec3,
    /// About its origin, in rad/s.
    pub angular_velocity: gp_vec3,
    /// Your own number for it, which events and hits hand back. With 0, it takes its mesh's.
    pub tag: u64,
    /// Its collision group, from 0 to 31. With 0, it takes its mesh's.
    pub group: u32,
    /// Padding.
    pub reserved: u32,
    /// A direction in its own axes in which balls pass through it freely, or zero for none.
    pub one_way: gp_vec3,
    /// How its faces slide, as a conveyor's do, in its own axes. With zero, it takes its mesh's.
    pub surface_velocity: gp_vec3,
    /// With a `mass`, balls push it. If it has a `joint` too, its velocities must be zero.
    pub prop: gp_prop,
}

unsafe impl Settings for gp_obstacle_def {
    fn initial() -> Self {
        Self { surface: GP_SURFACE_WALL, enabled: 1, pose: gp_pose::origin(), ..Self::default() }
    }
}

impl gp_obstacle_def {
    unsafe fn shape(self, mesh: *const gp_mesh, frame: &Frame) -> Result<Shape> {
        let (radius, surface) = (frame.length_in(self.radius), surface_in(self.surface));
        Ok(match self.shape {
            GP_SHAPE_BOX => Shape::cuboid(frame.extents_in(self.half_extents), surface?)?,
            GP_SHAPE_SPHERE => Shape::sphere(radius, surface?)?,
            GP_SHAPE_CAPSULE => {
                Shape::capsule(radius, frame.length_in(self.half_length), surface?)?
            }
            GP_SHAPE_MESH => unsafe { handle(mesh, "mesh") }?.shape(frame)?,
            other => return Err(not_one_of("shape", other, "GP_SHAPE_*")),
        })
    }

    fn to_engine(self, shape: Shape, frame: &Frame) -> Result<Obstacle> {
        let mut obstacle = Obstacle::new(shape, frame.pose_in(self.pose));
        obstacle.velocity = frame.vector_in(self.velocity);
        obstacle.angular_velocity = frame.spin_in(self.angular_velocity);
        obstacle.enabled = self.enabled != 0;
        if self.tag != 0 {
            obstacle.tag = self.tag;
        }
        if self.group != 0 {
            obstacle.group = group_in(self.group)?;
        }
        if !self.surface_velocity.is_zero() {
            obstacle.surface_velocity = frame.vector_in(self.surface_velocity);
        }
        obstacle.one_way = one_way_in(self.one_way, frame);
        obstacle.prop = self.prop.to_engine(frame)?;
        Ok(obstacle)
    }
}

fn one_way_in(direction: gp_vec3, frame: &Frame) -> Option<Vec3> {
    (!direction.is_zero()).then(|| frame.direction_in(direction))
}

/// An obstacle at one instant.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct gp_obstacle {
    /// Where it is.
    pub pose: gp_pose,
    /// Its velocity.
    pub velocity: gp_vec3,
    /// About its origin, in rad/s.
    pub angular_velocity: gp_vec3,
    /// Your own number for it.
    pub tag: u64,
    /// Whether balls meet it.
    pub enabled: gp_bool,
    /// Of a solid, or `GP_SURFACE_NONE` for a mesh.
    pub surface: gp_surface,
    /// A solid is everything within `radius` of a box that reaches this far to each side.
    pub half_extents: gp_vec3,
    /// 0 for a box or a mesh.
    pub radius: f64,
    /// Its collision group.
    pub group: u32,
    /// Padding.
    pub reserved: u32,
    /// The direction in its own axes in which balls pass through it, or zero.
    pub one_way: gp_vec3,
    /// How its faces slide, in its own axes.
    pub surface_velocity: gp_vec3,
    /// Its mass and joint, if it is a prop.
    pub prop: gp_prop,
}

/// Fills in a box of no size that stands still at the origin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_obstacle_def_init(def: *mut gp_obstacle_def, size: usize) -> gp_status {
    unsafe { init(def, size) }
}

/// Adds an obstacle, which moves steadily from now on. `mesh` is for `GP_SHAPE_MESH`, and otherwise
/// null. `id` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_add_obstacle(
    world: *mut gp_world,
    def: *const gp_obstacle_def,
    mesh: *const gp_mesh,
    id: *mut gp_obstacle_id,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            let def = settings(def)?;
            let obstacle = def.to_engine(def.shape(mesh, frame)?, frame)?;
            Out::optional(id).give(world.add_obstacle(obstacle)?.to_bits())
        })
    }
}

/// Adds an obstacle whose shape is several meshes, in any order, in place of the shape of `def`.
/// Events and hits give the tag of the mesh that was touched, unless that is 0. A restore finds shapes
/// by their geometry, so tag the meshes of equal obstacles alike. `id` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_add_compound_obstacle(
    world: *mut gp_world,
    def: *const gp_obstacle_def,
    meshes: *const *const gp_mesh,
    mesh_count: usize,
    id: *mut gp_obstacle_id,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            let def = settings(def)?;
            let shape = Shape::compound(prepare_all(meshes, mesh_count, frame)?)?;
            Out::optional(id).give(world.add_obstacle(def.to_engine(shape, frame)?)?.to_bits())
        })
    }
}

/// Removes an obstacle and the cups in it. A ball that rests on it falls.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_remove_obstacle(
    world: *mut gp_world,
    id: gp_obstacle_id,
    error: *mut gp_error,
) -> gp_status {
    let id = ObstacleId::from_bits(id);
    unsafe { changing(world, error, |world, _| Ok(world.remove_obstacle(id)?)) }
}

/// Lists every obstacle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_get_obstacles(
    world: *const gp_world,
    ids: *mut gp_obstacle_id,
    capacity: usize,
    count: *mut usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, _| {
            list_ids(world.obstacles().map(ObstacleId::to_bits), ids, capacity, count)
        })
    }
}

/// Reads an obstacle as it is at the end of the last tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_get_obstacle(
    world: *const gp_world,
    id: gp_obstacle_id,
    obstacle: *mut gp_obstacle,
    size: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            let found = world.obstacle(ObstacleId::from_bits(id))?;
            let (solid, surface) = found.shape.solid().unzip();
            Out::sized(obstacle, size, "obstacle")?.give(gp_obstacle {
                pose: frame.pose_out(found.pose),
                velocity: frame.vector_out(found.velocity),
                angular_velocity: frame.spin_out(found.angular_velocity),
                tag: found.tag,
                enabled: found.enabled.into(),
                surface: surface_out(surface),
                half_extents: solid
                    .map(|it| frame.extents_out(it.half_extents))
                    .unwrap_or_default(),
                radius: solid.map_or(0.0, |it| frame.length_out(it.radius)),
                group: found.group.into(),
                reserved: 0,
                one_way: found.one_way.map(|it| frame.direction_out(it)).unwrap_or_default(),
                surface_velocity: frame.vector_out(found.surface_velocity),
                prop: found.prop.map(|it| gp_prop::new(&it, frame)).unwrap_or_default(),
            })
        })
    }
}

/// Reads where to draw an obstacle, at the same time as `gp_world_get_pose` shows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_get_obstacle_pose(
    world: *const gp_world,
    id: gp_obstacle_id,
    pose: *mut gp_pose,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            let found = world.obstacle_pose(ObstacleId::from_bits(id))?;
            Out::new(pose, "pose")?.give(frame.pose_out(found))
        })
    }
}

/// Lists an obstacle's triangles about its own origin. A solid has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_get_obstacle_triangles(
    world: *const gp_world,
    id: gp_obstacle_id,
    triangles: *mut gp_triangle,
    capacity: usize,
    size: usize,
    count: *mut usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            let shape = world.obstacle(ObstacleId::from_bits(id))?.shape;
            let convert = |(corners, surface)| gp_triangle::new(corners, Some(surface), frame);
            let all = Vec::from_iter(shape.triangles().map(convert));
            OutArray::sized(triangles, capacity, size, "triangles")?.list(count, all.into_iter())
        })
    }
}

/// Switches an obstacle on or off. While it is off, balls and rays pass through it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_set_obstacle_enabled(
    world: *mut gp_world,
    id: gp_obstacle_id,
    enabled: gp_bool,
    error: *mut gp_error,
) -> gp_status {
    let id = ObstacleId::from_bits(id);
    unsafe { changing(world, error, |world, _| Ok(world.set_obstacle_enabled(id, enabled != 0)?)) }
}

/// Puts an obstacle in a collision group, from 0 to 31.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_set_obstacle_group(
    world: *mut gp_world,
    id: gp_obstacle_id,
    group: u32,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, _| {
            Ok(world.set_obstacle_group(ObstacleId::from_bits(id), group_in(group)?)?)
        })
    }
}

/// Lets balls pass through an obstacle in a direction in its own axes, or in none if that is zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_set_obstacle_one_way(
    world: *mut gp_world,
    id: gp_obstacle_id,
    direction: gp_vec3,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            Ok(world
                .set_obstacle_one_way(ObstacleId::from_bits(id), one_way_in(direction, frame))?)
        })
    }
}

/// Starts, stops or reverses a conveyor. The velocity is in the obstacle's own axes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_set_obstacle_surface_velocity(
    world: *mut gp_world,
    id: gp_obstacle_id,
    velocity: gp_vec3,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            let id = ObstacleId::from_bits(id);
            Ok(world.set_obstacle_surface_velocity(id, frame.vector_in(velocity))?)
        })
    }
}
