//! The integrator study, against what theory says of each method.

#![allow(clippy::disallowed_methods, reason = "expected values need no fixed bits")]

use approx::assert_abs_diff_eq;
use golfphys::{Air, BallProperties, Integrator, IntegratorStudy, Launch, Result};

fn study(rates: &[f64]) -> Result<IntegratorStudy> {
    let drive = Launch::new(70.0, 12.0, 2_500.0);
    IntegratorStudy::of(drive, &Air::default(), &BallProperties::default(), rates)
}

#[test]
fn each_integrator_shows_its_order_on_the_drive_and_on_the_fall() {
    let trials = study(&[16.0, 32.0]).unwrap().trials;
    assert_eq!(trials.len(), 10);
    for (pair, order) in trials.chunks(2).zip([1.0, 1.0, 2.0, 2.0, 4.0]) {
        assert_abs_diff_eq!(pair[0].order.unwrap(), order, epsilon = 0.25);
        assert_abs_diff_eq!(
            libm::log2(pair[0].fall_error / pair[1].fall_error),
            order,
            epsilon = 0.1
        );
    }
}

#[test]
fn only_semi_implicit_euler_loses_energy_without_air() {
    // It loses ½·g²·dt² a step, over a hang time of 2·v·sin θ / g.
    let loss = 9.80665 * 70.0 * libm::sin(12.0_f64.to_radians()) / 120.0;
    for trial in study(&[120.0]).unwrap().trials {
        let expected = if trial.integrator == Integrator::SemiImplicitEuler { -loss } else { 0.0 };
        assert_abs_diff_eq!(trial.energy_drift, expected, epsilon = 1e-8 - 0.01 * expected);
    }
}

#[test]
fn the_cheapest_is_the_least_time_for_the_whole_flight_among_those_good_enough() {
    let mut study = study(&[10.0, 120.0]).unwrap();
    for trial in &mut study.trials {
        trial.step_seconds = Some(if trial.integrator == Integrator::Rk4 { 4.0 } else { 1.0 });
    }
    let best = study.cheapest_within(1e-4).unwrap();
    assert_eq!((best.integrator, best.tick_hz), (Integrator::Rk4, 10.0));
    assert_eq!(study.cheapest_within(0.0), None);
}

#[test]
fn an_absurd_tick_rate_is_refused() {
    for rate in [0.0, f64::NAN, 1e12] {
        assert!(study(&[rate]).unwrap_err().to_string().contains("tick_hz"));
    }
}
