//! The integrator benchmark, against what theory says of each method.

#![allow(clippy::disallowed_methods, reason = "expected values need no fixed bits")]

use std::sync::Arc;

use approx::assert_abs_diff_eq;
use golfphys::{
    Air, BallProperties, Course, EventKind, FlightDerivative, FlightState, IntegrationMethod,
    Integrator, IntegratorStudy, Launch, Measurement, Problem, Result, Surface, Vec3, World,
    WorldSettings, Zone,
};

type Law<'a> = &'a dyn Fn(f64, &FlightState) -> FlightDerivative;

struct Own(&'static str, fn(&FlightState, f64, Law) -> FlightState);

impl IntegrationMethod for Own {
    fn name(&self) -> &str {
        self.0
    }

    fn step(&self, start: &FlightState, dt: f64, derivative: Law) -> FlightState {
        self.1(start, dt, derivative)
    }
}

/// Kutta's method of third order, which none of ours has.
fn kutta(start: &FlightState, dt: f64, derivative: Law) -> FlightState {
    let a = derivative(0.0, start);
    let b = derivative(dt / 2.0, &start.advanced(&a, dt / 2.0));
    let c = derivative(dt, &start.advanced(&a, -dt).advanced(&b, 2.0 * dt));
    start.advanced(&a, dt / 6.0).advanced(&b, 4.0 * dt / 6.0).advanced(&c, dt / 6.0)
}

fn study(rates: &[f64]) -> Result<IntegratorStudy> {
    IntegratorStudy::of(IntegratorStudy::DRIVE, &Air::default(), &BallProperties::default(), rates)
}

fn benchmark_with(method: Own) -> Result<IntegratorStudy> {
    IntegratorStudy::benchmark(&[32.0], &[Arc::new(method)])
}

fn row<'a>(study: &'a IntegratorStudy, problem: Problem, method: &str) -> &'a Measurement {
    study.measurements.iter().find(|it| it.problem == problem && it.method == method).unwrap()
}

#[test]
fn each_method_shows_its_order_on_the_smooth_problems() {
    let study = benchmark_with(Own("kutta", kutta)).unwrap();
    let orders = [
        ("explicit-euler", 1.0),
        ("euler", 1.0),
        ("semi-implicit-euler", 1.0),
        ("verlet", 2.0),
        ("velocity-verlet", 2.0),
        ("kutta", 3.0),
        ("rk4", 4.0),
    ];
    for problem in [Problem::Drive, Problem::Fall, Problem::Orbit] {
        for (method, order) in orders {
            let observed = row(&study, problem, method).order.unwrap();
            assert!((observed - order).abs() < 0.4, "{method} on {problem:?}: {observed}");
        }
    }
}

#[test]
fn a_copy_of_a_built_in_method_gives_its_figures() {
    let copy = Own("copy", |start, dt, law| {
        let a = law(0.0, start);
        let b = law(dt / 2.0, &start.advanced(&a, dt / 2.0));
        let c = law(dt / 2.0, &start.advanced(&b, dt / 2.0));
        let d = law(dt, &start.advanced(&c, dt));
        let outer = start.advanced(&a, dt / 6.0).advanced(&d, dt / 6.0);
        outer.advanced(&b, dt / 3.0).advanced(&c, dt / 3.0)
    });
    let study = IntegratorStudy::benchmark(&[8.0], &[Arc::new(copy)]).unwrap();
    for &problem in Problem::ALL {
        let [own, ours] = ["copy", "rk4"].map(|method| row(&study, problem, method));
        assert_abs_diff_eq!(own.error, ours.error, epsilon = 0.01 * ours.error);
        assert_eq!(own.force_evaluations, ours.force_evaluations);
    }
}

#[test]
fn force_evaluations_are_each_methods_stages() {
    let study = benchmark_with(Own("kutta", kutta)).unwrap();
    for (method, stages) in
        [("explicit-euler", 1), ("velocity-verlet", 1), ("kutta", 3), ("rk4", 4)]
    {
        let fall = row(&study, Problem::Fall, method);
        assert_eq!(fall.ticks, 160);
        assert!(fall.force_evaluations.abs_diff(stages * fall.ticks) <= 4, "{fall:?}");
    }
    let adaptive = row(&study, Problem::Drive, "adaptive");
    assert!((6..adaptive.ticks).contains(&adaptive.force_evaluations), "{adaptive:?}");
}

#[test]
fn the_orbit_tells_symplectic_methods_from_the_others() {
    let study = IntegratorStudy::benchmark(&[200.0], &[]).unwrap();
    // Each step of explicit Euler adds dt²·(a² + a·v²/r)/2, which is 100·dt² J/kg on this circle.
    let early = row(&study, Problem::Orbit, "explicit-euler").energy_errors[10];
    assert_abs_diff_eq!(early[0], 1.0, epsilon = 1e-9);
    assert_abs_diff_eq!(early[1], 100.0 / 200.0, epsilon = 0.01);
    for method in ["semi-implicit-euler", "velocity-verlet"] {
        let errors = &row(&study, Problem::Orbit, method).energy_errors;
        assert!(
            errors.len() > 100 && errors.iter().all(|[_, error]| error.abs() < 0.01),
            "{method}"
        );
    }
}

#[test]
fn accurate_methods_meet_the_closed_forms() {
    let study = IntegratorStudy::benchmark(&[120.0], &[]).unwrap();
    for &problem in Problem::ALL {
        assert!(row(&study, problem, "rk4").error < 1e-3, "{study}");
        assert!(row(&study, problem, "adaptive").error < 0.02, "{study}");
    }
    let drift = |method| row(&study, Problem::Bounce, method).energy_drift();
    assert!(drift("explicit-euler") > 1.0 && drift("semi-implicit-euler") < -1.0, "{study}");
}

#[test]
fn the_landing_errors_are_those_of_a_world() {
    let study = study(&[2.0, 30.0]).unwrap();
    assert_eq!(study.trials.len(), 2 * Integrator::ALL.len());
    for trial in &study.trials {
        let mut settings = WorldSettings::default();
        (settings.integrator, settings.tick_hz) = (trial.integrator, trial.tick_hz);
        let course = Course::builder().ground(Surface::FAIRWAY).build().unwrap();
        let mut world = World::with_settings(course, settings).unwrap();
        let ball = world.add_ball([0.0, BallProperties::default().radius, 0.0]).unwrap();
        world.strike(ball, IntegratorStudy::DRIVE).unwrap();
        world.advance(10.0).unwrap();
        let landing = world.drain_events().find(|event| event.kind == EventKind::Impact).unwrap();
        let error = (landing.position.z + study.carry).abs();
        assert_abs_diff_eq!(trial.landing_error, error, epsilon = 1e-6);
    }
}

#[test]
fn a_stroke_along_the_ground_has_no_carry() {
    let (air, ball) = (Air::default(), BallProperties::default());
    let study = IntegratorStudy::of(Launch::new(2.0, 0.0, 0.0), &air, &ball, &[10.0]).unwrap();
    assert!(study.carry < 0.01 && study.trials.iter().all(|it| it.landing_error < 0.01), "{study}");
}

#[test]
fn the_cheapest_is_the_least_time_for_the_whole_flight_among_those_good_enough() {
    let mut study = study(&[10.0, 120.0]).unwrap();
    study.trials.retain(|trial| trial.integrator != Integrator::Adaptive);
    for trial in &mut study.trials {
        trial.step_seconds = Some(if trial.integrator == Integrator::Rk4 { 4.0 } else { 1.0 });
    }
    let best = study.cheapest_within(1e-3).unwrap();
    assert_eq!((best.integrator, best.tick_hz), (Integrator::Rk4, 10.0));
    assert_eq!(study.cheapest_within(0.0), None);
}

#[test]
fn bad_rates_names_and_methods_are_refused() {
    for rate in [0.0, f64::NAN, 1e12] {
        assert!(study(&[rate]).unwrap_err().to_string().contains("tick_hz"));
    }
    let refusal = |method| benchmark_with(method).unwrap_err().to_string();
    assert!(refusal(Own("rk4", kutta)).contains("two methods are named \"rk4\""));
    let not_finite = Own("bad", |start, _, law| start.advanced(&law(0.0, start), f64::NAN));
    assert!(refusal(not_finite).contains("\"bad\" diverges on the drive at 32 Hz"));
    let rising = Own("rising", |start, dt, _| FlightState {
        position: start.position + Vec3::y() * dt,
        velocity: Vec3::y(),
        ..*start
    });
    assert!(refusal(rising).contains("seconds before the ball comes down"));
}

#[test]
fn the_force_law_is_the_worlds_own() {
    let mut world = World::new(Course::builder().build().unwrap());
    let mut fan = Zone::sphere([0.0, 0.0, 100.0], 1.0);
    fan.acceleration.x = 3.0;
    world.add_zone(fan).unwrap();
    let ball = world.add_ball([0.0; 3]).unwrap();
    let (air, properties) = (Air::default(), BallProperties::default());
    let (speed, spin, radius) = (50.0, 300.0, properties.radius);
    let state = FlightState {
        position: Vec3::zeros(),
        velocity: Vec3::x() * speed,
        spin: Vec3::z() * spin,
    };
    let reynolds = 2.0 * radius * speed * air.density / air.viscosity;
    let (cd, cl) = air.law.drag_and_lift(reynolds, radius * spin / speed);
    let scale =
        0.5 * air.density * std::f64::consts::PI * (radius * speed).powi(2) / properties.mass;
    let expected = Vec3::new(-cd * scale, cl * scale - 9.80665, 0.0);
    let derivative = world.flight_derivative(ball, 0.0, &state).unwrap();
    assert_abs_diff_eq!(derivative.acceleration, expected, epsilon = 1e-9);
    assert!(derivative.velocity == state.velocity && derivative.angular_acceleration.z < 0.0);

    let in_fan = FlightState { position: fan.pose.position, ..state };
    let blown = world.flight_derivative(ball, 0.0, &in_fan).unwrap().acceleration;
    assert_abs_diff_eq!(blown, expected + fan.acceleration, epsilon = 1e-9);
    let not_finite = FlightState { spin: Vec3::repeat(f64::NAN), ..state };
    assert!(
        world.flight_derivative(ball, 0.0, &not_finite).unwrap_err().to_string().contains("spin")
    );
}

#[test]
fn a_study_refuses_more_tick_rates_than_its_limit() {
    let rates = [30.0; golfphys::limits::MAX_STUDY_RATES + 1];
    let error = IntegratorStudy::benchmark(&rates, &[]).unwrap_err();
    assert_eq!(error.to_string(), "too many tick rates: the limit is 64");
}
