//! The flight-only query.

use golfphys::{Flight, Model};

use crate::physics::air::gp_air;
use crate::physics::stroke::gp_stroke;
use crate::planning::batch::{gp_batch, on_batch};
use crate::plumbing::frame::{Frame, gp_frame, gp_vec3};
use crate::plumbing::growing::growing_result;
use crate::plumbing::guard::guard;
use crate::plumbing::pointers::{OutArray, each_settings, settings_or_defaults};
use crate::plumbing::status::{Failure, GP_ERROR_MALFORMED, GP_OK, gp_error, gp_status};
use crate::world::ball::gp_ball_properties;

/// A flight from the origin until the ball is back at the height where it started.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct gp_flight {
    /// `GP_OK`, or why this stroke was not flown. The numbers are then 0.
    pub status: gp_status,
    /// 0.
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

growing_result!(gp_flight to spin);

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
            if air_count > 1 && air_count != count {
                let message = format_args!("air_count is {air_count}, but must be 0, 1 or {count}");
                return Err(Failure::new(GP_ERROR_MALFORMED, message));
            }
            let strokes = each_settings(strokes, count, "strokes", |s| s.to_engine(&frame))?;
            let airs = each_settings(airs, air_count, "airs", |air| air.to_engine(&frame))?;
            let ball = settings_or_defaults(ball)?.to_engine(Model::Realistic, &frame)?;
            let results = if air_count > 1 {
                let shots = Vec::from_iter(strokes.into_iter().zip(&airs));
                on_batch(batch, |batch| batch.fly_each(&shots, &ball))
            } else {
                let air = airs.first().copied().unwrap_or_default();
                on_batch(batch, |batch| batch.fly(&strokes, &air, &ball))
            };
            out.fill_results(results, |result| match result {
                Ok(flight) => gp_flight::new(&flight, &frame),
                Err(status) => gp_flight { status, ..gp_flight::default() },
            })
        })
    }
}
