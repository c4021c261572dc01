//! What happened to a ball, and when.

use std::ffi::c_char;

use golfphys::{BallId, CupId, Event, EventKind, ObstacleId, Touched, ZoneId};

use crate::physics::surface::{gp_surface, surface_out};
use crate::plumbing::frame::{Frame, gp_vec3};
use crate::plumbing::numbering::Numbering;
use crate::plumbing::pointers::{Out, OutArray};
use crate::plumbing::status::{gp_error, gp_status};
use crate::world::ball::gp_ball_id;
use crate::world::cup::gp_cup_id;
use crate::world::handle::{changing, gp_world};
use crate::world::obstacle::gp_obstacle_id;
use crate::world::zone::gp_zone_id;

/// One of `GP_EVENT_*`. A later library may add kinds: ignore those that you do not know.
pub type gp_event_kind = u32;
/// The ball struck a surface. Sustained contact raises none.
pub const GP_EVENT_IMPACT: gp_event_kind = 0;
/// The ball struck another. Each of the two gets an event.
pub const GP_EVENT_BALL_IMPACT: gp_event_kind = 1;
/// The ball came to rest.
pub const GP_EVENT_REST: gp_event_kind = 2;
/// The ball is in a cup for good.
pub const GP_EVENT_HOLED: gp_event_kind = 3;
/// The ball came to rest out of bounds, or fell off the course.
pub const GP_EVENT_OUT_OF_BOUNDS: gp_event_kind = 4;
/// The ball touched water.
pub const GP_EVENT_WATER: gp_event_kind = 5;
/// A moving obstacle squeezed the ball, and now passes through it.
pub const GP_EVENT_CRUSHED: gp_event_kind = 6;
/// The ball began to overlap a zone.
pub const GP_EVENT_ZONE_ENTER: gp_event_kind = 7;
/// The ball no longer overlaps a zone.
pub const GP_EVENT_ZONE_LEAVE: gp_event_kind = 8;
/// The ball entered a pipe. The velocity and spin after are those at its exit.
pub const GP_EVENT_PORTAL: gp_event_kind = 9;

pub(crate) const KINDS: Numbering<EventKind> = Numbering {
    prefix: "GP_EVENT_*",
    values: &[
        (GP_EVENT_IMPACT, EventKind::Impact, c"impact"),
        (GP_EVENT_BALL_IMPACT, EventKind::BallImpact, c"ball-impact"),
        (GP_EVENT_REST, EventKind::Rest, c"rest"),
        (GP_EVENT_HOLED, EventKind::Holed, c"holed"),
        (GP_EVENT_OUT_OF_BOUNDS, EventKind::OutOfBounds, c"out-of-bounds"),
        (GP_EVENT_WATER, EventKind::Water, c"water"),
        (GP_EVENT_CRUSHED, EventKind::Crushed, c"crushed"),
        (GP_EVENT_ZONE_ENTER, EventKind::ZoneEnter, c"zone-enter"),
        (GP_EVENT_ZONE_LEAVE, EventKind::ZoneLeave, c"zone-leave"),
        (GP_EVENT_PORTAL, EventKind::Portal, c"portal"),
    ],
};

/// The triangle of the ground plane, a cup or a solid, which have none.
pub const GP_TRIANGLE_NONE: u32 = 0xFFFF_FFFF;

/// The piece of the course, or the obstacle, that a ball or a ray met.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct gp_touched {
    /// Its surface, or `GP_SURFACE_NONE` if nothing was touched.
    pub surface: gp_surface,
    /// The triangle's number within its mesh, or `GP_TRIANGLE_NONE`.
    pub triangle: u32,
    /// Your own number for the mesh or the obstacle.
    pub tag: u64,
    /// The obstacle, or 0.
    pub obstacle: gp_obstacle_id,
}

impl gp_touched {
    pub(crate) fn new(touched: Option<Touched>) -> Self {
        Self {
            surface: surface_out(touched.map(|touched| touched.surface)),
            triangle: touched.and_then(|touched| touched.triangle).unwrap_or(GP_TRIANGLE_NONE),
            tag: touched.map_or(0, |touched| touched.tag),
            obstacle: touched.and_then(|touched| touched.obstacle).map_or(0, ObstacleId::to_bits),
        }
    }
}

/// Something that happened to a ball, at its own time within a tick.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct gp_event {
    /// What happened.
    pub kind: gp_event_kind,
    /// Padding.
    pub reserved: u32,
    /// To which ball.
    pub ball: gp_ball_id,
    /// The world's time, in s.
    pub time: f64,
    /// The ball's centre.
    pub position: gp_vec3,
    /// From what was touched towards the ball's centre; zero if nothing was.
    pub normal: gp_vec3,
    /// How fast the two closed along the normal: the loudness of a sound.
    pub approach_speed: f64,
    /// The ball's velocity before.
    pub velocity_before: gp_vec3,
    /// The ball's velocity after.
    pub velocity_after: gp_vec3,
    /// In rad/s.
    pub spin_after: gp_vec3,
    /// What the ball struck, lies on, or was crushed by.
    pub touched: gp_touched,
    /// The other ball of a ball impact, or 0.
    pub other_ball: gp_ball_id,
    /// The cup that holds the ball, or 0.
    pub cup: gp_cup_id,
    /// The zone that was entered or left, or 0.
    pub zone: gp_zone_id,
    /// Your own number for that zone.
    pub zone_tag: u64,
    /// What an impact gave the ball, in kg times the frame's velocity. What it struck took the
    /// opposite.
    pub impulse: gp_vec3,
}

impl gp_event {
    pub(crate) fn new(event: &Event, frame: &Frame) -> Self {
        Self {
            kind: KINDS.number(event.kind),
            reserved: 0,
            ball: event.ball.to_bits(),
            time: event.time,
            position: frame.vector_out(event.position),
            normal: frame.direction_out(event.normal),
            approach_speed: frame.length_out(event.approach_speed),
            velocity_before: frame.vector_out(event.velocity_before),
            velocity_after: frame.vector_out(event.velocity_after),
            spin_after: frame.spin_out(event.spin_after),
            touched: gp_touched::new(event.touched),
            other_ball: event.other_ball.map_or(0, BallId::to_bits),
            cup: event.cup.map_or(0, CupId::to_bits),
            zone: event.zone.map_or(0, ZoneId::to_bits),
            zone_tag: event.zone_tag,
            impulse: frame.vector_out(event.impulse),
        }
    }
}

/// A kind's name, such as "ball-impact", or null past the last kind.
#[unsafe(no_mangle)]
pub extern "C" fn gp_event_kind_name(kind: gp_event_kind) -> *const c_char {
    KINDS.name(kind)
}

/// Takes as many waiting events as fit, oldest first, and counts those taken. The rest keep waiting,
/// so call it until `count` is less than `capacity`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_drain_events(
    world: *mut gp_world,
    events: *mut gp_event,
    capacity: usize,
    size: usize,
    count: *mut usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        changing(world, error, |world, frame| {
            let events = OutArray::sized(events, capacity, size, "events")?;
            let count = Out::new(count, "count")?;
            count.give(events.fill(world.drain_events().map(|event| gp_event::new(&event, frame))))
        })
    }
}
