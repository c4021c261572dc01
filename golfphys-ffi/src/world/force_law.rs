//! The force law in flight, for an integrator of the caller's own.

use golfphys::{BallId, FlightState};

use crate::plumbing::frame::gp_vec3;
use crate::plumbing::pointers::Out;
use crate::plumbing::status::{gp_error, gp_status};
use crate::world::ball::gp_ball_id;
use crate::world::handle::{gp_world, reading};

/// The rates at which a flying ball's position, velocity and spin change.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct gp_flight_derivative {
    /// Of the position.
    pub velocity: gp_vec3,
    /// Of the velocity.
    pub acceleration: gp_vec3,
    /// Of the spin, in rad/s per second.
    pub angular_acceleration: gp_vec3,
}

/// The force law in flight: how a ball would move if it had this position, velocity and spin at the
/// world's `time`. Gravity, the air, the wind and the zones that it would overlap act on it, and no
/// contact does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_world_get_flight_derivative(
    world: *const gp_world,
    id: gp_ball_id,
    time: f64,
    position: gp_vec3,
    velocity: gp_vec3,
    spin: gp_vec3,
    derivative: *mut gp_flight_derivative,
    size: usize,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        reading(world, error, |world, frame| {
            let out = Out::sized(derivative, size, "derivative")?;
            let state = FlightState {
                position: frame.vector_in(position),
                velocity: frame.vector_in(velocity),
                spin: frame.spin_in(spin),
            };
            let found = world.flight_derivative(BallId::from_bits(id), time, &state)?;
            out.give(gp_flight_derivative {
                velocity: frame.vector_out(found.velocity),
                acceleration: frame.vector_out(found.acceleration),
                angular_acceleration: frame.spin_out(found.angular_acceleration),
            })
        })
    }
}
