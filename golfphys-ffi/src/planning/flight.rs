//! The queries with no course: a flight, and a whole shot on level ground.

use golfphys::{Air, Flight, Model, Shot, Surface, SurfaceProperties};

use crate::physics::air::gp_air;
use crate::physics::stroke::gp_stroke;
use crate::physics::surface::gp_surface_properties;
use crate::planning::batch::{gp_batch, on_batch};
use crate::plumbing::frame::{Frame, gp_frame, gp_vec3};
use crate::plumbing::guard::guard;
use crate::plumbing::pointers::{OutArray, each_settings, settings, settings_or_defaults};
use crate::plumbing::status::{
    Failure, GP_ERROR_MALFORMED, GP_OK, Result, gp_bool, gp_error, gp_status,
};
use crate::world::ball::gp_ball_properties;

/// A flight from the origin until the ball is back at the height where it started.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct gp_flight {
    /// `GP_OK`, or why this stroke was not flown. The numbers are then 0.
    pub status: gp_status,
    /// Padding.
    pub reserved: u32,
    /// The straight distance to the landing.
    pub carry: f64,
    /// How far the landing is to the right of the frame's forward.
    pub side: f64,
    /// The greatest height.
    pub apex: f64,
    /// The angle of descent at the landing.
    pub landing_angle_deg: f64,
    /// In s.
    pub hang_time: f64,
    /// Where the ball lands.
    pub position: gp_vec3,
    /// At the landing.
    pub velocity: gp_vec3,
    /// At the landing, in rad/s.
    pub spin: gp_vec3,
}

impl gp_flight {
    fn new(flight: &Flight, frame: &Frame) -> Self {
        Self {
            status: GP_OK,
            reserved: 0,
            carry: frame.length_out(flight.carry),
            side: frame.length_out(flight.side),
            apex: frame.length_out(flight.apex),
            landing_angle_deg: flight.landing_angle_deg,
            hang_time: flight.hang_time,
            position: frame.vector_out(flight.position),
            velocity: frame.vector_out(flight.velocity),
            spin: frame.spin_out(flight.spin),
        }
    }
}

/// Flies `count` strokes to their landings with no course, in the realistic model and in the
/// processor's vector lanes. `air_count` is 0 for the default air, 1, or `count`. `ball` may be null.
///
/// A stroke whose numbers are refused does not stop the others: its flight gets the status, and the
/// call fails as the first such stroke did.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_batch_fly(
    batch: *const gp_batch,
    strokes: *const gp_stroke,
    count: usize,
    airs: *const gp_air,
    air_count: usize,
    ball: *const gp_ball_properties,
    frame: *const gp_frame,
    flights: *mut gp_flight,
    size: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let (out, frame) =
                (OutArray::sized(flights, count, size, "flights")?, Frame::read(frame)?);
            let strokes = each_settings(strokes, count, "strokes", |s| s.to_engine(&frame))?;
            let airs = airs_for(count, airs, air_count, &frame)?;
            let ball = settings_or_defaults(ball)?.to_engine(Model::Realistic, &frame)?;
            let results = if air_count > 1 {
                let shots = Vec::from_iter(strokes.into_iter().zip(&airs));
                on_batch(batch, |batch| batch.fly_each(&shots, &ball))
            } else {
                on_batch(batch, |batch| batch.fly(&strokes, &airs[0], &ball))
            };
            out.fill_results(results, |result| match result {
                Ok(flight) => gp_flight::new(&flight, &frame),
                Err(status) => gp_flight { status, ..gp_flight::default() },
            })
        })
    }
}

/// One air for all of `count` strokes, or one for each.
pub(crate) unsafe fn airs_for(
    count: usize,
    airs: *const gp_air,
    air_count: usize,
    frame: &Frame,
) -> Result<Vec<Air>> {
    match air_count {
        0 => Ok(vec![Air::default()]),
        _ if air_count == 1 || air_count == count => unsafe {
            each_settings(airs, air_count, "airs", |air| air.to_engine(frame))
        },
        _ => {
            let message = format_args!("air_count is {air_count}, but must be 0, 1 or {count}");
            Err(Failure::new(GP_ERROR_MALFORMED, message))
        }
    }
}

/// A stroke from the origin until the ball rests on level ground.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct gp_shot {
    /// `GP_OK`, or why this stroke was not played. The numbers are then 0.
    pub status: gp_status,
    /// False if the ball still moves after 600 s.
    pub finished: gp_bool,
    /// The straight distance to the first landing.
    pub carry: f64,
    /// How far that landing is to the right of the frame's forward.
    pub side: f64,
    /// The greatest height before it.
    pub apex: f64,
    /// The angle of descent there.
    pub landing_angle_deg: f64,
    /// Until then, in s.
    pub hang_time: f64,
    /// `total` less `carry`: negative if the ball spins back.
    pub run: f64,
    /// The straight distance to where the ball ends.
    pub total: f64,
    /// Where it first lands.
    pub landing: gp_vec3,
    /// Where it ends.
    pub position: gp_vec3,
}

impl gp_shot {
    fn new(shot: &Shot, frame: &Frame) -> Self {
        let gp_flight {
            status,
            carry,
            side,
            apex,
            landing_angle_deg,
            hang_time,
            position: landing,
            ..
        } = gp_flight::new(&shot.flight, frame);
        let (run, total) = (frame.length_out(shot.run), frame.length_out(shot.total));
        let (finished, position) = (shot.finished.into(), frame.vector_out(shot.position));
        Self {
            status,
            finished,
            carry,
            side,
            apex,
            landing_angle_deg,
            hang_time,
            run,
            total,
            landing,
            position,
        }
    }
}

/// As `gp_batch_fly`, but each ball bounces and rolls to rest on endless level ground. `ball` may be
/// null. `ground` may be null, for the fairway.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_batch_play_level(
    batch: *const gp_batch,
    strokes: *const gp_stroke,
    count: usize,
    airs: *const gp_air,
    air_count: usize,
    ball: *const gp_ball_properties,
    ground: *const gp_surface_properties,
    frame: *const gp_frame,
    shots: *mut gp_shot,
    size: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let (out, frame) = (OutArray::sized(shots, count, size, "shots")?, Frame::read(frame)?);
            let strokes = each_settings(strokes, count, "strokes", |s| s.to_engine(&frame))?;
            let airs = airs_for(count, airs, air_count, &frame)?;
            let ball = settings_or_defaults(ball)?.to_engine(Model::Realistic, &frame)?;
            let ground = match ground.is_null() {
                true => SurfaceProperties::preset(Surface::FAIRWAY, Model::Realistic)
                    .unwrap_or_default(),
                false => settings(ground)?.to_engine(&frame)?,
            };
            let shots = Vec::from_iter(strokes.into_iter().zip(airs.iter().cycle()));
            let results = on_batch(batch, |batch| batch.play_level(&shots, &ball, &ground));
            out.fill_results(results, |result| match result {
                Ok(shot) => gp_shot::new(&shot, &frame),
                Err(status) => gp_shot { status, ..gp_shot::default() },
            })
        })
    }
}
