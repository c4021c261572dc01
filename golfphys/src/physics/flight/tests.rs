use approx::assert_abs_diff_eq;

use super::*;
use crate::base::math::{Random, STANDARD_GRAVITY, UP, ZERO, degrees, max};
use crate::physics::aero::Aero;
use crate::physics::integrate::{History, Integrator};
use crate::physics::kinematics::Kinematics;
use crate::physics::launch::Launch;

/// Shots from a chip to 100 m/s, a quarter of them skimming, in calm, wind, shear and gusts.
fn varied_shots(count: usize) -> Vec<(Launch, Air)> {
    let mut random = Random(1);
    let mut within = |low: f64, high: f64| low + (high - low) * random.uniform();
    let shot = |index: usize| {
        let steepest = [4.0, 25.0, 45.0, 90.0][index / 5 % 4];
        let launch = Launch::new(within(2.0, 100.0), within(0.1, steepest), within(-1e3, 14e3))
            .toward(within(-20.0, 20.0))
            .with_spin_axis(within(-60.0, 60.0));
        let mut air = Air { density: within(0.9, 1.3), ..Air::default() };
        if index % 5 > 1 {
            air.wind = Vec3::new(within(-15.0, 15.0), 0.0, within(-15.0, 15.0));
        }
        match index % 15 {
            4 => air.wind_roughness = within(0.005, 0.5),
            9 => (air.gust_speed, air.gust_period) = (within(0.0, 8.0), within(0.5, 5.0)),
            _ => {}
        }
        (launch, air)
    };
    (0..count).map(shot).collect()
}

/// The landing and the apex by RK4, in steps of 2 ms.
fn converged(launch: Launch, air: &Air) -> (Kinematics, f64) {
    const STEP: f64 = 0.002;
    let ball = BallProperties::default();
    let aero = Aero::new(Model::Realistic, air, &ball);
    let step = |from: &Kinematics, time: f64, dt| {
        Integrator::Rk4.advance(from, &mut History::default(), dt, |since, at| {
            let altitude = air.over_level_ground(ball.radius, at.position.y, at.velocity.y);
            let (by_air, decay) =
                aero.in_flight(air, time + since, &altitude, at.velocity, at.spin);
            (by_air - UP * STANDARD_GRAVITY, decay)
        })
    };
    let (velocity, spin) = Stroke::from(launch).resolve(&ball, None, UP).unwrap();
    let (mut motion, mut time, mut apex) =
        (Kinematics { position: ZERO, velocity, spin }, 0.0, 0.0);
    // The step is halved whenever it would end below the ground.
    let mut dt = STEP;
    while dt > 1e-12 {
        let next = step(&motion, time, dt);
        if next.position.y > 0.0 {
            (motion, time, apex) = (next, time + dt, max(apex, next.position.y));
        } else {
            dt /= 2.0;
        }
    }
    (motion, apex)
}

#[test]
fn every_shot_lands_within_a_centimetre_of_the_converged_one() {
    for (launch, air) in varied_shots(1_500) {
        let flight = Flight::of(launch, &air, &BallProperties::default()).unwrap();
        let (end, apex) = converged(launch, &air);
        let miss = (flight.position - end.position).norm();
        assert!(miss < 0.01, "{launch:?} in {air:?} misses by {miss} m");
        assert_abs_diff_eq!(flight.apex, apex, epsilon = 0.01);
        assert_abs_diff_eq!(flight.velocity, end.velocity, epsilon = 0.02);
        assert_abs_diff_eq!(flight.spin, end.spin, epsilon = 0.5);
    }
}

#[test]
fn every_vector_width_gives_the_bits_of_one_at_a_time() {
    let ball = BallProperties::default();
    let mut shots = varied_shots(203);
    shots[7].0.speed = f64::NAN;
    shots[8].0.launch_deg = -3.0;
    shots[20].0.speed = 0.0;
    shots[21].1.law.lift = 0.2;
    shots[22].1.density = -1.0;
    let alone: Vec<_> = shots.iter().map(|(launch, air)| Flight::of(*launch, air, &ball)).collect();
    for arch in [Arch::new(), Arch::Scalar] {
        let together = Flight::in_lanes(arch, shots.iter().copied(), &ball, Air::check);
        // Debug prints every bit, the sign of a zero included.
        assert_eq!(format!("{together:?}"), format!("{alone:?}"));
    }
}

#[test]
fn a_flight_in_a_vacuum_is_a_parabola() {
    let air = Air { density: 0.0, ..Air::default() };
    let flight = Flight::of([3.0, 20.0, -4.0], &air, &BallProperties::default()).unwrap();
    let time = 40.0 / STANDARD_GRAVITY;
    assert_abs_diff_eq!(flight.hang_time, time, epsilon = 1e-9);
    assert_abs_diff_eq!(flight.carry, 5.0 * time, epsilon = 1e-9);
    assert_abs_diff_eq!(flight.side, 3.0 * time, epsilon = 1e-9);
    assert_abs_diff_eq!(flight.apex, 200.0 / STANDARD_GRAVITY, epsilon = 1e-9);
    assert_abs_diff_eq!(flight.landing_angle_deg, degrees(libm::atan(4.0)), epsilon = 1e-9);
}

#[test]
fn a_ball_that_does_not_climb_lands_where_it_is() {
    for velocity in [ZERO, Vec3::new(3.0, 0.0, 0.0), Vec3::new(30.0, -1.0, 0.0)] {
        let flight = Flight::of(velocity, &Air::default(), &BallProperties::default()).unwrap();
        assert_eq!([flight.carry, flight.apex, flight.hang_time], [0.0; 3]);
        assert_eq!(flight.velocity, velocity);
    }
}

#[test]
fn a_ball_that_never_comes_down_is_an_error() {
    let ball = BallProperties { extra_acceleration: UP * 20.0, ..BallProperties::default() };
    let result = Flight::of([0.0, 1.0, 0.0], &Air::default(), &ball);
    assert!(matches!(result, Err(Error::LimitExceeded { .. })), "{result:?}");
}

#[test]
fn extreme_input_gives_finite_figures_or_an_error() {
    let mut random = Random(2);
    let mut pick = |values: &[f64]| values[random.bits() as usize % values.len()];
    let mut landed = 0;
    for _ in 0..300 {
        let launch = Launch::new(
            pick(&[1e-300, 1e-9, 1.0, 1e3]),
            pick(&[0.0, 1e-12, 30.0, 90.0]),
            pick(&[0.0, 1e-200, -4e5, 4e5]),
        );
        let mut air = Air { density: pick(&[0.0, 1e-300, 1.2, 2e3]), ..Air::default() };
        (air.wind.z, air.lift_scale) = (pick(&[0.0, 200.0]), pick(&[0.0, 1.0, 100.0]));
        let ball = BallProperties { mass: pick(&[1e-4, 0.05, 1e6]), ..BallProperties::default() };
        if let Ok(flight) = Flight::of(launch, &air, &ball) {
            let sum = flight.carry + flight.apex + flight.hang_time + flight.landing_angle_deg;
            assert!((sum + flight.spin.norm()).is_finite(), "{launch:?} gives {flight:?}");
            assert!(flight.hang_time >= 0.0);
            landed += 1;
        }
    }
    assert!(landed > 250, "only {landed} landed");
}
