//! Questions that change nothing: contacts, rays and overlaps.

use std::ptr;

use golfphys::{BallId, CastFilter, CastHit, Contact};

use crate::geometry::mesh::gp_triangle;
use crate::plumbing::frame::{Frame, gp_vec3};
use crate::plumbing::guard::init;
use crate::plumbing::pointers::{Out, OutArray, Settings, settings_or_defaults};
use crate::plumbing::status::{gp_bool, gp_error, gp_status};
use crate::world::ball::gp_ball_id;
use crate::world::event::gp_touched;
use crate::world::handle::{gp_world, reading};

/// Something that a ball touches, or is within a hop of.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct gp_contact {
    /// The nearest point of it.
    pub point: gp_vec3,
    /// From there towards the ball's centre.
    pub normal: gp_vec3,
    /// The length between the two.
    pub gap: f64,
    /// What it is.
    pub touched: gp_touched,
}

/// Where a ray or a swept sphere first meets something.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct gp_hit {
    /// Whether it meets anything. If not, the numbers are 0.
    pub found: gp_bool,
    /// Padding.
    pub reserved: u32,
    /// How far the ray or the sphere's centre has gone.
    pub distance: f64,
    /// The point that is touched.
    pub point: gp_vec3,
    /// The surface's normal there, on the side that is met.
    pub normal: gp_vec3,
    /// What it is, unless it is a ball.
    pub touched: gp_touched,
    /// The ball, if it is one; otherwise 0.
    pub ball: gp_ball_id,
}

/// What `gp_world_cast` meets.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct gp_cast_filter {
    /// Set by `gp_cast_filter_init`.
    pub struct_size: u32,
    /// The groups that it passes through, as a mask with bit n for group n.
    pub ignores: u32,
    /// Whether it meets balls, ghosts among them.
    pub balls: gp_bool,
    /// Padding.
    pub reserved: u32,
    /// A ball that it passes through, such as the one that it starts from, or 0.
    pub except_ball: gp_ball_id,
}

unsafe impl Settings for gp_cast_filter {
    fn initial() -> Self {
        Self::default()
    }
}

impl gp_cast_filter {
    fn to_engine(self) -> CastFilter {
        let mut to = CastFilter::default();
        (to.ignores, to.balls) = (self.ignores, self.balls != 0);
        to.except = (self.except_ball != 0).then(|| BallId::from_bits(self.except_ball));
        to
    }
}

impl gp_hit {
    fn new(hit: Option<CastHit>, frame: &Frame) -> Self {
        Self {
            found: hit.is_some().into(),
            reserved: 0,
            distance: hit.map_or(0.0, |hit| frame.length_out(hit.distance)),
            point: hit.map(|hit| frame.vector_out(hit.point)).unwrap_or_default(),
            normal: hit.map(|hit| frame.direction_out(hit.normal)).unwrap_or_default(),
            touched: gp_touched::new(hit.and_then(|hit| hit.touched)),
            ball: hit.and_then(|hit| hit.ball).map_or(0, BallId::to_bits),
        }
    }
}

/// Lists what a ball now touches, other balls aside.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_get_contacts(
    world: *const gp_world,
    id: gp_ball_id,
    contacts: *mut gp_contact,
    capacity: usize,
    size: usize,
    count: *mut usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            let convert = |contact: Contact| gp_contact {
                point: frame.vector_out(contact.point),
                normal: frame.direction_out(contact.normal),
                gap: frame.length_out(contact.gap),
                touched: gp_touched::new(Some(contact.touched)),
            };
            let all = world.contacts(BallId::from_bits(id))?.into_iter().map(convert);
            OutArray::sized(contacts, capacity, size, "contacts")?.list(count, all)
        })
    }
}

/// Lists the triangles that a ball is being tested against, without surfaces, for a debug view.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_get_nearby_triangles(
    world: *const gp_world,
    id: gp_ball_id,
    triangles: *mut gp_triangle,
    capacity: usize,
    size: usize,
    count: *mut usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            let all = world.nearby_triangles(BallId::from_bits(id))?.into_iter();
            let out = OutArray::sized(triangles, capacity, size, "triangles")?;
            out.list(count, all.map(|corners| gp_triangle::new(corners, None, frame)))
        })
    }
}

/// Finds the first thing that a ray meets within `length`, which may be infinite. It sees the course,
/// cups and enabled obstacles, and no balls or zones. `direction` need not be a unit vector.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_cast_ray(
    world: *const gp_world,
    origin: gp_vec3,
    direction: gp_vec3,
    length: f64,
    hit: *mut gp_hit,
    size: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe { gp_world_cast_sphere(world, origin, direction, length, 0.0, hit, size, error) }
}

/// As `gp_world_cast_ray`, for a sphere: it finds where a dropped ball would lie, and keeps a camera
/// clear of walls. A sphere that rests on the ground and goes along it does not meet that ground.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_cast_sphere(
    world: *const gp_world,
    origin: gp_vec3,
    direction: gp_vec3,
    length: f64,
    radius: f64,
    hit: *mut gp_hit,
    size: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        gp_world_cast(world, origin, direction, length, radius, ptr::null(), hit, size, error)
    }
}

/// Fills in a filter that meets every group, and no ball.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_cast_filter_init(
    filter: *mut gp_cast_filter,
    size: usize,
) -> gp_status {
    unsafe { init(filter, size) }
}

/// As `gp_world_cast_sphere`, through a filter. With a radius of 0 it is a ray. `filter` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_cast(
    world: *const gp_world,
    origin: gp_vec3,
    direction: gp_vec3,
    length: f64,
    radius: f64,
    filter: *const gp_cast_filter,
    hit: *mut gp_hit,
    size: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            let filter = settings_or_defaults(filter)?.to_engine();
            let (origin, direction) = (frame.vector_in(origin), frame.direction_in(direction));
            let (length, radius) = (frame.length_in(length), frame.length_in(radius));
            let found = world.cast(origin, direction, length, radius, &filter)?;
            Out::sized(hit, size, "hit")?.give(gp_hit::new(found, frame))
        })
    }
}

/// Whether two spheres overlap. Touching counts.
#[unsafe(no_mangle)]
pub extern "C" fn gp_spheres_overlap(
    a: gp_vec3,
    radius_a: f64,
    b: gp_vec3,
    radius_b: f64,
) -> gp_bool {
    golfphys::spheres_overlap([a.x, a.y, a.z], radius_a, [b.x, b.y, b.z], radius_b).into()
}
