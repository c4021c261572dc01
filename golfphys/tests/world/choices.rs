//! Cases that no law settles: "The engine's own choices" in `docs/physics.md`.

use golfphys::{BallProperties, Cup, EventKind, MotionState, Shape, Surface};

use crate::kit::*;
use crate::shapes::*;

#[test]
fn a_ball_that_spins_on_the_spot_without_resistance_never_rests() {
    let mut world = level([]).coated(FLOOR, 0.5, 0.5, 0.0);
    let ball = world.toss(Y * R, ZERO, Y * 10.0);
    assert_eq!((world.play(60.0), world.is_settled()), (vec![], false));
    near(world.now(ball).spin, Y * 10.0, 1e-9);
}

#[test]
fn a_touch_below_a_tenth_of_a_millimetre_a_second_sets_off_no_bumper() {
    for (speed, rebound) in [(0.9e-4, 0.0), (1.1e-4, 1.0 + 0.55e-4)] {
        let world = space([wall(R + 1e-4)]).coated(WALL, 0.5, 0.0, 0.0);
        let mut world = world.changed(WALL, |wall| wall.bumper_speed = 1.0);
        let ball = world.throw(ZERO, X * speed);
        assert_eq!(impacts(&world.play(2.0)).len(), usize::from(rebound > 0.0), "at {speed} m/s");
        near(world.now(ball).velocity, X * -rebound, 1e-9);
    }
}

#[test]
fn a_landing_from_less_than_a_hop_sets_off_no_bumper() {
    for (height, lands) in [(0.0009, 0), (0.0011, 1)] {
        let mut world = level([]).changed(FLOOR, |floor| floor.bumper_speed = 1.0);
        let ball = world.throw(Y * (R + height), ZERO);
        assert_eq!(impacts(&world.play(0.1)).len(), lands, "from {height} m");
        assert_eq!(world.now(ball).position.y > R + 0.01, lands == 1);
    }
}

#[test]
fn an_obstacle_that_lies_in_the_plane_of_a_mesh_is_what_the_ball_feels() {
    let mut world = level([floor(-1.0, 1.0, 0.0)]);
    world.stand(Shape::mesh(&profile(&[(-1.0, 0.0), (1.0, 0.0)], Surface::ICE)), ZERO);
    let ball = world.roll(Z, ZERO);
    world.play(1.0);
    assert_eq!(world.now(ball).lie, Some(Surface::ICE));
}

#[test]
fn balls_pass_through_each_other_only_if_placed_over_an_eighth_deep() {
    for (depth, knocks) in [(0.12, 2), (0.13, 0)] {
        let mut world = space([]);
        world.throw(X * (2.0 * R * (1.0 - depth)), ZERO);
        world.throw(ZERO, X);
        assert_eq!(only(EventKind::BallImpact, &world.play(1.0)).len(), knocks, "{depth} deep");
    }
}

#[test]
fn friction_between_balls_is_the_mean_of_theirs_and_throws_the_struck_one() {
    let (mut world, spin) = (space([]), Y * 500.0);
    let (spinning, still) = (world.toss(-X, X * 2.0, spin), world.throw(ZERO, ZERO));
    world.make_frictionless([still]);
    world.play(1.0);
    let friction = 0.5 * BallProperties::default().friction * 1.8;
    near(world.now(still).velocity, X * 1.8 - Z * friction, 1e-9);
    let braking = Y * (2.5 * friction / R);
    near(world.now(still).spin, -braking, 1e-6);
    near(world.now(spinning).spin, spin - braking, 1e-6);
}

#[test]
fn a_holed_ball_bounces_for_as_long_as_the_cup_lets_it() {
    for (restitution, settles) in [(1.0, false), (0.5, true)] {
        let mut world = level([]).coated(Surface::CUP, restitution, 0.0, 0.0);
        world.add_cup(Cup::at(ZERO)).unwrap();
        let ball = world.throw(Y * -0.03, ZERO);
        let events = world.play(5.0);
        assert!(events[0].kind == EventKind::Holed && events[0].time < 0.01, "{events:?}");
        assert_eq!((world.now(ball).state, world.is_settled()), (MotionState::Holed, settles));
    }
}

#[test]
fn a_ball_that_leaves_the_hundred_kilometres_is_out_of_bounds() {
    for put_back in [true, false] {
        let mut world = level([]).tuned(|s| (s.gravity, s.put_back) = (0.0, put_back));
        let ball = world.throw(v(99_900.0, 1.0, 0.0), X * 200.0);
        let events = world.play(2.0);
        assert_eq!((kinds(&events), world.is_settled()), (vec![EventKind::OutOfBounds], true));
        close(events[0].time, 0.5, 1.01 / 120.0);
        assert_eq!(world.now(ball).position.x, if put_back { 99_900.0 } else { 100_000.0 });
    }
}

#[test]
fn a_closing_wedge_shoots_a_ball_out_at_no_more_than_five_times_its_own_speed() {
    for (degrees, crushes) in [(2.0_f64, 1), (11.0, 1), (11.6, 0), (20.0, 0)] {
        let (angle, closing) = (degrees.to_radians(), 0.05);
        let mut world = level([]).coated(FLOOR, 0.0, 0.0, 0.0);
        let ball = world.roll(ZERO, ZERO);
        let lid = world.stand(Shape::mesh(&slope(angle).0), Y * (R + R / angle.cos() + 0.01));
        world.set_obstacle_velocity(lid, Y * -closing, ZERO).unwrap();
        assert_eq!(only(EventKind::Crushed, &world.play(0.5)).len(), crushes, "at {degrees}°");
        let escape = if crushes == 1 { 0.0 } else { closing / angle.tan() };
        near(world.now(ball).velocity, X * escape, 1e-6);
    }
}

#[test]
fn bumpers_drive_a_ball_no_faster_than_2000_metres_a_second() {
    let world = space([wall(-5.0), wall(5.0)]).coated(WALL, 1.0, 0.0, 0.0);
    let mut world = world.changed(WALL, |wall| wall.bumper_speed = 100.0);
    world.throw(ZERO, X * 950.0);
    let rebounds = world.play(0.5);
    assert!(rebounds.len() > 20);
    for (rebound, count) in rebounds.iter().zip(1..) {
        close(rebound.velocity_after.norm(), (950.0 + 100.0 * f64::from(count)).min(2_000.0), 1e-6);
    }
}

#[test]
fn a_tick_has_few_impacts_and_takes_no_speed_for_those_that_it_leaves_out() {
    // With 1 mm of play at 900 m/s, a whole tick would hold 7,500 of them.
    let half = R + 5e-4;
    let mut world = space([wall(-half), wall(half)]).coated(WALL, 1.0, 0.0, 0.0);
    let ball = world.throw(ZERO, X * 900.0 + Z);
    let count = world.play(1.0 / 120.0).len();
    // Its budget of arcs, and then four impacts in each of the shortest substeps.
    assert!((32..=32 + 4 * 16_000 / 120).contains(&count), "{count}");
    near(world.now(ball).velocity.abs(), X * 900.0 + Z, 1e-9);
}

#[test]
fn a_ball_that_rattles_between_two_others_gains_no_energy_and_stays_between_them() {
    let mut world = space([]);
    let mut properties = golfphys::BallProperties::default();
    (properties.mass, properties.restitution) = (1.0e6, 1.0);
    let heavy = [-1.0, 1.0]
        .map(|side| world.add_ball_with(X * (side * (2.0 * R + 5e-4)), properties).unwrap());
    properties.mass = 0.001;
    let trapped = world.add_ball_with(ZERO, properties).unwrap();
    world.strike(trapped, X * 900.0).unwrap();
    let knocks = only(EventKind::BallImpact, &world.play(1.0 / 120.0)).len();
    assert!((16..3_000).contains(&knocks), "{knocks}");
    let [left, right] = heavy.map(|ball| world.now(ball).position.x);
    assert!((left + 1.9 * R..right - 1.9 * R).contains(&world.now(trapped).position.x));
    assert!(world.now(trapped).velocity.norm() <= 900.0);
}

#[test]
fn a_ball_that_creeps_along_two_surfaces_that_bear_it_rests() {
    // Slower than 2 mm/s for half a second.
    for (speed, wanted) in [(0.0019, 1), (0.0021, 0)] {
        let mut world = level([wall(0.0)]).coated(FLOOR, 0.3, 0.0, 0.0).coated(WALL, 0.3, 0.0, 0.0);
        let ball = world.throw(X * R + Y * R, Z * speed);
        let mut pressed = world.now(ball).properties;
        pressed.extra_acceleration = -X;
        world.set_ball_properties(ball, pressed).unwrap();
        let rests = only(EventKind::Rest, &world.play(5.0));
        assert_eq!(rests.len(), wanted);
        rests.iter().for_each(|rest| close(rest.time, 0.5, 1.01 / 120.0));
    }
}

#[test]
fn a_ball_that_spins_in_a_corner_slows_as_coulomb_has_it_however_rough_that_is() {
    for friction in [0.5, 1.0, 1.4, 2.0] {
        let mut world =
            level([wall(0.0)]).coated(FLOOR, 0.0, friction, 0.0).coated(WALL, 0.0, friction, 0.0);
        let ball = world.toss(v(R, R, 0.0), ZERO, Z * 400.0);
        world.play(0.2);
        // The floor bears N = g / (1 + μ²), the wall μN, and both rub.
        let rubbing = friction * (1.0 + friction) * G / (1.0 + friction * friction);
        close(400.0 - world.now(ball).spin.z, 0.2 * rubbing / (0.4 * R), 3.0);
    }
}

#[test]
fn rolling_drag_sets_a_terminal_speed_however_low() {
    for terminal in [0.01, 0.03] {
        let (mesh, normal, uphill) = slope(f64::atan(0.1 + 2.0 * terminal));
        let world = vacuum(course([mesh])).coated(FLOOR, 0.3, 1.0, 0.1);
        let mut world = world.changed(FLOOR, |it| it.rolling_drag = 2.0);
        let ball = world.roll_on(ZERO, normal, uphill * -0.1);
        world.play(5.0);
        near(world.now(ball).velocity, uphill * -terminal, 1e-6);
    }
}
