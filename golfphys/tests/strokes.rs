//! Deliveries, gear effect, and what a lie does to a stroke.

#![allow(clippy::disallowed_methods, reason = "expected values need no fixed bits")]

use approx::assert_abs_diff_eq;
use golfphys::{
    BallProperties, Club, Course, Delivery, Launch, Mesh, Stroke, Surface, Vec3, World,
};

/// What a monitor reads of a stroke from a plane that rises by `right` along +X and `ahead` along −Z.
fn from_slope(surface: Surface, [right, ahead]: [f64; 2], stroke: impl Into<Stroke>) -> Launch {
    let corners =
        [[-9.0, 9.0], [9.0, 9.0], [0.0, -9.0]].map(|[x, z]| [x, right * x - ahead * z, z]);
    let ground = Mesh::new(corners, [[0, 1, 2]], surface).unwrap();
    let mut world = World::new(Course::builder().mesh(ground).build().unwrap());
    let normal = Vec3::new(-right, 1.0, ahead).normalize();
    let ball = world.add_ball(normal * BallProperties::default().radius).unwrap();
    world.strike(ball, stroke).unwrap();
    let struck = world.ball(ball).unwrap();
    Launch::measure(struck.velocity, struck.spin)
}

fn from_tee(stroke: impl Into<Stroke>) -> Launch {
    from_slope(Surface::TEE, [0.0; 2], stroke)
}

/// TrackMan's 2023 PGA Tour average.
fn tour_drive() -> Delivery {
    Delivery::new(Club::Driver, 51.4, -0.9, 12.8)
}

#[test]
fn the_tour_s_delivery_gives_the_tour_s_launch() {
    let launch = from_tee(tour_drive());
    assert_abs_diff_eq!(launch.speed, 76.4, epsilon = 0.5);
    assert_abs_diff_eq!(launch.launch_deg, 10.4, epsilon = 0.7);
    assert_abs_diff_eq!(launch.spin_rpm, 2_545.0, epsilon = 200.0);
}

/// A free body struck at x from its centre acts as the mass 1 / (1/M + x²/I).
#[test]
fn a_square_blow_off_the_sweet_spot_gives_the_speed_of_the_head_s_effective_mass() {
    let mut head = Club::Putter.head();
    (head.mass, head.restitution, head.yaw_inertia, head.depth) = (0.3, 0.75, 2.0e-4, 0.0);
    let launch = from_tee(Delivery::new(head, 10.0, 0.0, 0.0).with_impact(0.02, 0.0));
    let effective = 1.0 / (1.0 / 0.3 + 0.02 * 0.02 / 2.0e-4);
    assert_abs_diff_eq!(
        launch.speed,
        10.0 * 1.75 * effective / (effective + 0.04593),
        epsilon = 1e-9
    );
    assert_eq!(launch.spin_rpm, 0.0);
}

/// Real drives tilt by 0.5° a mm, and TrackMan's model by 1.6°.
#[test]
fn a_driver_fades_off_the_heel_and_draws_off_the_toe_and_a_left_hander_s_the_other_way() {
    let mut heel = tour_drive().with_impact(-0.01, 0.0);
    let tilt = from_tee(heel).spin_axis_deg;
    assert!((5.0..16.0).contains(&tilt), "{tilt}");
    assert_abs_diff_eq!(from_tee(heel.with_impact(0.01, 0.0)).spin_axis_deg, -tilt, epsilon = 1e-9);
    heel.left_handed = true;
    assert_abs_diff_eq!(from_tee(heel).spin_axis_deg, -tilt, epsilon = 1e-9);
    let iron = from_tee(Club::Iron7.full_swing().with_impact(-0.01, 0.0)).spin_axis_deg;
    assert!(iron > 0.0 && iron < 0.2 * tilt, "a shallow head has little gear effect: {iron}");
}

#[test]
fn a_driver_struck_high_spins_less() {
    let spins = [-0.01, 0.0, 0.01].map(|up| from_tee(tour_drive().with_impact(0.0, up)).spin_rpm);
    assert!(spins.is_sorted_by(|low, high| *low > high + 300.0), "{spins:?}");
}

#[test]
fn an_open_wedge_slides_under_the_ball() {
    let flop = from_tee(Delivery::new(Club::LobWedge, 22.0, -2.0, 70.0));
    // The face slips throughout, so the ball leaves at the angle of friction below its normal.
    assert_abs_diff_eq!(flop.launch_deg, 70.0 - 0.4_f64.atan().to_degrees(), epsilon = 1e-6);
}

#[test]
fn a_delivery_that_makes_no_sense_is_refused_by_name() {
    let mut world = World::new(Course::builder().ground(Surface::TEE).build().unwrap());
    let ball = world.add_ball([0.0, 0.03, 0.0]).unwrap();
    let mut weightless = tour_drive();
    weightless.head.yaw_inertia = 0.0;
    for (delivery, name) in [
        (Delivery::new(Club::Driver, f64::NAN, 0.0, 10.0), "speed"),
        (Delivery::new(Club::Driver, 40.0, -20.0, 80.0), "loft_deg less attack_deg"),
        (tour_drive().with_impact(10.0, 0.0), "impact"),
        (weightless, "yaw_inertia"),
    ] {
        let message = world.strike(ball, delivery).unwrap_err().to_string();
        assert!(message.contains(name), "{message}");
    }
}

const MEASURED: Launch = Launch::new(55.0, 14.0, 6_000.0);

#[test]
fn measured_figures_turn_with_the_slope_only_if_they_ask_to() {
    let uphill = [0.0, 15.0_f64.to_radians().tan()];
    assert_abs_diff_eq!(
        from_slope(Surface::ROUGH, uphill, MEASURED).launch_deg,
        14.0,
        epsilon = 1e-9
    );
    let turned = from_slope(Surface::FAIRWAY, uphill, MEASURED.played_from_lie());
    assert_abs_diff_eq!(turned.launch_deg, 29.0, epsilon = 1e-6);
    assert_abs_diff_eq!(turned.spin_rpm, 6_000.0, epsilon = 1e-6);

    // With the ball above a right-hander's feet, the loft points left.
    let (tilt, launch) = (10.0_f64.to_radians(), 14.0_f64.to_radians());
    let hooked = from_slope(Surface::FAIRWAY, [tilt.tan(), 0.0], MEASURED.played_from_lie());
    let pull = (launch.tan() * tilt.sin()).atan().to_degrees();
    assert_abs_diff_eq!(hooked.direction_deg, -pull, epsilon = 1e-6);
    assert_abs_diff_eq!(hooked.spin_axis_deg, -10.0, epsilon = 0.5);
}

#[test]
fn rough_takes_speed_and_spin_and_raises_the_launch_alike_for_a_swing_and_its_figures() {
    let swing = Club::PitchingWedge.full_swing().toward(20.0);
    let clean = from_tee(swing);
    let [swung, measured] = [swing.into(), Stroke::from(clean.played_from_lie())]
        .map(|stroke| from_slope(Surface::ROUGH, [0.0; 2], stroke));
    for flier in [swung, measured] {
        assert_abs_diff_eq!(flier.speed, 0.915 * clean.speed, epsilon = 0.005 * clean.speed);
        assert!((0.2..0.5).contains(&(flier.spin_rpm / clean.spin_rpm)), "{flier:?}");
        // The face's normal is at 34°, and the spin tells how much of the tangential impulse is left.
        let left = (flier.spin_rpm / flier.speed) / (clean.spin_rpm / clean.speed);
        let below_normal = (left * (34.0 - clean.launch_deg).to_radians().tan()).atan();
        assert_abs_diff_eq!(flier.launch_deg, 34.0 - below_normal.to_degrees(), epsilon = 1e-6);
    }
}

#[test]
fn rough_takes_most_of_a_wedge_s_spin_and_little_of_a_driver_s() {
    let kept = |club: Club| {
        from_slope(Surface::ROUGH, [0.0; 2], club.full_swing()).spin_rpm
            / from_tee(club.full_swing()).spin_rpm
    };
    assert!(kept(Club::GapWedge) < 0.4 && kept(Club::Driver) > 0.8);
}

#[test]
fn figures_that_do_not_come_from_the_lie_cannot_sit_in_it() {
    let mut world = World::new(Course::builder().ground(Surface::ROUGH).build().unwrap());
    let (ball, mut shot) = (world.add_ball([0.0, 0.03, 0.0]).unwrap(), MEASURED);
    shot.sitting = "down".parse().unwrap();
    assert!(world.strike(ball, shot).unwrap_err().to_string().contains("from_lie"));
    assert_eq!(world.strike(ball, shot.played_from_lie()), Ok(()));
}
