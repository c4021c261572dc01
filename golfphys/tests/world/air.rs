//! The realistic model's drag, lift, spin decay and wind, on a ball in a world.

use std::f64::consts::PI;

use golfphys::{Air, Ball, FlightLaw, Integrator, Vec3, World};

use crate::kit::*;

const MASS: f64 = 0.04593;

/// Default air with a change, and neither gravity nor anything to hit.
fn aloft(change: impl FnOnce(&mut Air)) -> World {
    let (mut world, mut air) = (space([]), Air::default());
    change(&mut air);
    world.set_air(air).unwrap();
    world
}

fn after(mut world: World, seconds: f64, velocity: Vec3, spin: Vec3) -> Ball {
    let ball = world.toss(ZERO, velocity, spin);
    world.play(seconds);
    world.now(ball)
}

#[test]
fn drag_and_lift_are_their_coefficients_times_the_dynamic_pressure_and_the_area() {
    for (density, speed, backspin) in [(1.204, 70.0, 260.0), (0.9, 25.0, 900.0)] {
        let (mut world, step) = (aloft(|air| air.density = density), 1e-5);
        let reynolds = density * speed * 2.0 * R / world.air().viscosity;
        let (cd, cl) = FlightLaw::default().drag_and_lift(reynolds, R * backspin / speed);
        let ball = world.toss(ZERO, X * speed, Z * backspin);
        world.step_by(step).unwrap();
        let force = (world.now(ball).velocity - X * speed) * (MASS / step);
        near(force / (0.5 * density * speed * speed * PI * R * R), v(-cd, cl, 0.0), 1e-5);
    }
}

#[test]
fn only_the_velocity_through_the_air_counts() {
    let (wind, velocity, spin) = (v(7.0, 1.0, -9.0), v(50.0, 10.0, 0.0), v(0.0, 90.0, 400.0));
    let calm = after(aloft(|_| ()), 3.0, velocity, spin);
    let blown = after(aloft(|air| air.wind = wind), 3.0, velocity + wind, spin);
    near(blown.position, calm.position + wind * 3.0, 1e-9);
    near(blown.spin, calm.spin, 1e-9);
}

#[test]
fn spin_about_the_line_of_flight_lifts_nothing_and_decays_with_the_way_flown() {
    // Between the ends of a long arc the spin is interpolated.
    for (integrator, spin_within) in [(Integrator::Rk4, 1e-3), (Integrator::Adaptive, 2e-3)] {
        let world = aloft(|_| ()).tuned(|s| s.integrator = integrator);
        let plain = after(world.clone(), 4.0, X * 60.0, ZERO);
        let rifled = after(world, 4.0, X * 60.0, X * 800.0);
        near(rifled.position, plain.position, 1e-9);
        // dω/dt = −λ·v·ω/r, so ω falls by e^(−λ·s/r) over a way s.
        near(rifled.spin, X * (800.0 * (-2.0e-5 * plain.position.x / R).exp()), spin_within);
    }
}

#[test]
fn a_wind_that_grows_with_height_follows_the_logarithm_and_carries_a_ball_at_its_own_speed() {
    let world =
        aloft(|air| (air.wind, air.wind_roughness, air.wind_floor) = (X * 8.0, 0.03, Some(100.0)));
    for height in [0.0, 2.0, 10.0, 30.0] {
        let wind = X * (8.0 * (height / 0.03_f64).ln_1p() / (10.0 / 0.03_f64).ln_1p());
        near(world.air().wind_at(0.0, 100.0 + height), wind, 1e-12);
        let mut world = world.clone();
        let ball = world.throw(Y * (100.0 + height), wind);
        world.play(2.0);
        near(world.now(ball).velocity, wind, 1e-9);
    }
}

#[test]
fn gusts_are_level_bounded_and_smooth_and_follow_their_seed() {
    let gusty = |seed| aloft(|air| (air.wind, air.gust_speed, air.gust_seed) = (Z, 3.0, seed));
    let gusts = |seed| {
        let air = *gusty(seed).air();
        Vec::from_iter((0..40_000).map(|n| air.wind_at(f64::from(n) * 0.1, 0.0) - Z))
    };
    let first = gusts(1);
    assert!(first == gusts(1) && first != gusts(2));
    assert!(first.iter().all(|gust| gust.y == 0.0 && gust.amax() <= 3.0));
    assert!(first.iter().any(|gust| gust.amax() > 2.9));
    near(first.iter().sum::<Vec3>() / 40_000.0, ZERO, 0.25);
    // At its steepest, a smooth step of 6 m/s in 4 s is 15/8 times its mean.
    assert!(first.windows(2).all(|pair| (pair[1] - pair[0]).amax() <= 0.1 * 1.5 * 15.0 / 8.0));

    let drift = |seed| after(gusty(seed), 20.0, Z, ZERO).position;
    assert!(drift(1) == drift(1) && (drift(1) - drift(2)).norm() > 0.1);
}

#[test]
fn a_wind_that_the_game_changes_in_mid_flight_acts_from_that_tick() {
    for integrator in [Integrator::Rk4, Integrator::Adaptive] {
        let mut world = aloft(|_| ()).tuned(|s| s.integrator = integrator);
        let ball = world.toss(ZERO, X * 50.0, Z * 300.0);
        world.play(1.0);
        let gale = aloft(|air| air.wind = Z * 15.0).tuned(|s| s.integrator = integrator);
        let now = world.now(ball);
        world.set_air(*gale.air()).unwrap();
        world.play(1.0);
        let afresh = after(gale, 1.0, now.velocity, now.spin);
        near(world.now(ball).position, now.position + afresh.position, 1e-9);
        assert!(afresh.position.z > 1.0);
    }
}
