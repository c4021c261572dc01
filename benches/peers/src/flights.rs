//! The rows that set our flights beside those of the flight libraries.

use std::hint::black_box;

use dimple::aero::BallModel;
use dimple::environment::Environment;
use dimple::trajectory::{ShotInput, simulate_flight};
use golfphys::{Air, BallProperties, Batch, Flight, Launch};
use golfphys_benches::{DRIVE, converged_carry, timed, varied_shots};

use crate::figures::{Figures, best};

fn check_carry(shot: Launch, flight: &golfphys::Result<Flight>) {
    let error = flight.as_ref().expect("it lands").carry - converged_carry(shot).expect("it lands");
    assert!(error.abs() < 0.01, "{shot:?} is {error} m from its converged carry");
}

/// The seconds that one of 20 calls takes.
fn each<T>(call: impl Fn() -> T) -> f64 {
    timed(|| (0..20).for_each(|_| drop(black_box(call())))).0 / 20.0
}

fn our_flight() -> impl FnMut() -> f64 {
    let (air, ball) = (Air::default(), BallProperties::default());
    check_carry(DRIVE, &Flight::of(DRIVE, &air, &ball));
    move || each(|| Flight::of(black_box(DRIVE), black_box(&air), black_box(&ball)))
}

fn opengolfcoach_flight(shot: Launch) -> f64 {
    let (side, back) = shot.spin_axis_deg.to_radians().sin_cos();
    let Launch { speed, launch_deg, direction_deg, spin_rpm, .. } = black_box(shot);
    let (back, side) = (back * spin_rpm, side * spin_rpm);
    let path = opengolfcoach::calculate_trajectory(
        speed,
        launch_deg,
        direction_deg,
        back,
        side,
        0.0,
        293.15,
        0.0,
        None,
    );
    let carry = path.points.last().map_or(0.0, |end| end.x.hypot(end.y));
    assert!(carry > 30.0, "opengolfcoach carried {carry} m");
    carry
}

pub fn flight() -> Figures {
    best(100, our_flight(), || each(|| opengolfcoach_flight(DRIVE)))
}

pub fn flight_dimple() -> Figures {
    let shot = ShotInput {
        ball_speed_mph: DRIVE.speed / 0.44704,
        launch_angle_deg: DRIVE.launch_deg,
        launch_azimuth_deg: 0.0,
        backspin_rpm: DRIVE.spin_rpm,
        sidespin_rpm: 0.0,
    };
    let fly = || simulate_flight(black_box(&shot), &BallModel::TOUR, &Environment::SEA_LEVEL);
    assert!(fly().carry_yards > 200.0);
    best(10, our_flight(), || each(fly))
}

pub fn flight_batch() -> Figures {
    let (air, ball, shots) = (Air::default(), BallProperties::default(), varied_shots(100_000));
    let fly = || Batch::default().fly(&shots, &air, &ball);
    shots.iter().zip(&fly()).step_by(50).for_each(|(&shot, flight)| check_carry(shot, flight));
    // The peer flies each shot on its own, so the first 500 give its time for one.
    let peer = || {
        timed(|| shots[..500].iter().map(|&shot| opengolfcoach_flight(shot)).sum::<f64>()).0 / 500.0
    };
    best(8, || timed(fly).0 / shots.len() as f64, peer)
}
