//! Bounce, skid and roll on surfaces that do not deform.

use golfphys::{EventKind, MotionState, World};

use crate::kit::*;
use crate::shapes::{slope, wall};

#[test]
fn a_bounce_that_grips_keeps_five_sevenths_less_its_backspin() {
    for backspin in [0.0, 200.0, 900.0, -300.0] {
        let mut world = level([]).coated(FLOOR, 0.6, 5.0, 0.1).tuned(|s| s.gravity = 0.0);
        let ball = world.toss(Y * 0.1, v(4.0, -3.0, 0.0), Z * backspin);
        world.play(0.1);
        let along = 5.0 / 7.0 * 4.0 - 2.0 / 7.0 * R * backspin;
        near(world.now(ball).velocity, v(along, 1.8, 0.0), 1e-9);
        near(world.now(ball).spin, -Z * (along / R), 1e-7);
    }
}

#[test]
fn a_bounce_that_slips_loses_friction_times_the_normal_impulse() {
    let mut world = level([]).coated(FLOOR, 0.5, 0.1, 0.1).tuned(|s| s.gravity = 0.0);
    let (way, rub) = (v(0.6, 0.0, -0.8), 0.1 * 1.5 * 2.0);
    let ball = world.throw(Y * 0.1, way * 10.0 - Y * 2.0);
    world.play(0.1);
    near(world.now(ball).velocity, way * (10.0 - rub) + Y, 1e-9);
    near(world.now(ball).spin, Y.cross(&way) * (2.5 * rub / R), 1e-7);
}

#[test]
fn a_skid_ends_at_five_sevenths_of_the_speed() {
    for tick_hz in [5.0, 120.0] {
        let mut world = level([]).coated(FLOOR, 0.5, 0.2, 0.0).at_hz(tick_hz);
        let ball = world.throw(Y * R, X * 3.0);
        world.play(0.2);
        assert_eq!(world.now(ball).state, MotionState::Sliding);
        close(world.now(ball).velocity.x, 3.0 - 0.2 * G * 0.2, 1e-9);
        assert_eq!(world.play(0.8), []);
        let skid = 2.0 / 7.0 * 3.0 / (0.2 * G);
        assert_eq!(world.now(ball).state, MotionState::Rolling);
        close(world.now(ball).velocity.x, 3.0 * ROLLING, 1e-9);
        close(world.now(ball).position.x, 3.0 * (6.0 / 7.0 * skid + ROLLING * (1.0 - skid)), 1e-9);
    }
}

#[test]
fn spin_curves_a_skid_and_can_bring_the_ball_back() {
    let mut world = level([]).coated(FLOOR, 0.5, 0.3, 0.0);
    let spin = v(60.0, 0.0, 200.0);
    let ball = world.toss(Y * R, X, spin);
    world.play(2.0);
    // Friction keeps the angular momentum about the point of contact.
    near(world.now(ball).velocity, X * ROLLING + spin.cross(&Y) * (2.0 / 7.0 * R), 1e-9);
    assert!(world.now(ball).velocity.x < 0.0);
}

fn hill(angle: f64, friction: f64, resistance: f64) -> World {
    vacuum(course([slope(angle).0])).coated(FLOOR, 0.5, friction, resistance)
}

#[test]
fn a_ball_rolls_up_a_slope_and_down_again_at_two_rates() {
    let (angle, resistance) = (0.2_f64, 0.06);
    let (_, normal, uphill) = slope(angle);
    let rate = |sign: f64| ROLLING * G * (angle.sin() + sign * resistance * angle.cos());
    let mut world = hill(angle, 0.6, resistance);
    let ball = world.roll_on(ZERO, normal, uphill * 2.0);
    assert_eq!(world.play(3.0), []);
    let back = 3.0 - 2.0 / rate(1.0);
    near(world.now(ball).velocity, uphill * (-rate(-1.0) * back), 1e-6);
    let way = 2.0 / rate(1.0) - 0.5 * rate(-1.0) * back * back;
    near(world.now(ball).position, normal * R + uphill * way, 1e-6);
}

#[test]
fn a_slope_too_steep_for_its_friction_is_slid_down() {
    let (angle, friction) = (0.7_f64, 0.1);
    let (_, normal, uphill) = slope(angle);
    let mut world = hill(angle, friction, 0.0);
    let ball = world.roll_on(ZERO, normal, ZERO);
    world.play(1.0);
    near(world.now(ball).velocity, uphill * (-G * (angle.sin() - friction * angle.cos())), 1e-9);
    close(world.now(ball).spin.z, 2.5 * friction * G * angle.cos() / R, 1e-6);
}

#[test]
fn a_ball_stays_only_where_the_grade_is_within_the_resistance() {
    for (grade, stays) in [(0.05_f64, true), (0.0999, true), (0.1001, false)] {
        let (normal, mut world) = (slope(grade.atan()).1, hill(grade.atan(), 0.6, 0.1));
        let ball = world.roll_on(ZERO, normal, ZERO);
        world.play(10.0);
        assert_eq!(world.is_settled(), stays, "at a grade of {grade}");
        let way = (0.5 * ROLLING * G * (grade - 0.1) * normal.y * 100.0).max(0.0);
        close((world.now(ball).position - normal * R).norm(), way, 1e-6);
    }
}

#[test]
fn a_ball_stops_exactly_and_alike_in_every_direction() {
    for heading in [0.0_f64, 0.3, 0.785, 2.0, 4.4] {
        let way = v(heading.cos(), 0.0, heading.sin());
        let mut world = level([]).coated(FLOOR, 0.5, 0.5, 0.07);
        let ball = world.roll(ZERO, way * 1.7);
        let events = world.play(4.0);
        assert_eq!(kinds(&events), [EventKind::Rest]);
        close(events[0].time, 1.7 / (ROLLING * 0.07 * G), 1e-6);
        let stopped = world.now(ball);
        near(stopped.position, way * run_out(1.7, 0.07) + Y * R, 1e-9);
        assert_eq!((stopped.velocity, stopped.spin), (ZERO, ZERO));
        assert_eq!((world.play(60.0), world.now(ball)), (vec![], stopped));
    }
}

#[test]
fn spin_about_the_normal_is_braked_by_the_rolling_resistance() {
    let mut world = level([]).coated(FLOOR, 0.5, 0.5, 0.05);
    let ball = world.toss(Y * R, ZERO, Y * 100.0);
    let braking = 0.05 * G / (0.4 * R);
    world.play(1.0);
    near(world.now(ball).spin, Y * (100.0 - braking), 1e-6);
    close(world.play(2.0)[0].time, 100.0 / braking, 1.0 / 120.0);
    assert_eq!((world.now(ball).position, world.now(ball).spin), (Y * R, ZERO));
}

#[test]
fn a_resting_ball_sets_off_when_its_surface_no_longer_holds_it() {
    let (_, normal, uphill) = slope(0.05);
    let mut world = hill(0.05, 0.6, 0.1);
    let ball = world.roll_on(ZERO, normal, ZERO);
    world.play(1.0);
    let mut world = world.coated(FLOOR, 0.5, 0.6, 0.0);
    world.play(1.0);
    near(world.now(ball).velocity, uphill * (-ROLLING * G * uphill.y), 1e-9);
}

#[test]
fn a_bumper_adds_its_speed_along_the_normal() {
    let world = level([wall(0.5)]).coated(FLOOR, 0.5, 0.0, 0.0).coated(WALL, 0.5, 0.0, 0.0);
    let mut world = world.changed(WALL, |wall| wall.bumper_speed = 3.0);
    let ball = world.throw(Y * R, v(2.0, 0.0, 1.0));
    assert_eq!(kinds(&world.play(1.0)), [EventKind::Impact]);
    near(world.now(ball).velocity, v(-4.0, 0.0, 1.0), 1e-9);
}

#[test]
fn an_impulse_and_an_extra_acceleration_follow_newton() {
    let mut world = level([]).coated(FLOOR, 0.5, 0.5, 0.0);
    let ball = world.roll(ZERO, ZERO);
    world.play(1.0);
    let mut properties = world.now(ball).properties;
    properties.extra_acceleration = Z * 0.7;
    world.set_ball_properties(ball, properties).unwrap();
    world.apply_impulse(ball, X * (properties.mass * 1.4)).unwrap();
    world.play(2.0);
    near(world.now(ball).velocity, v(1.0, 0.0, 1.0), 1e-6);
}

#[test]
fn rolling_resistance_slows_a_ball_no_more_than_friction_can() {
    let mut world = level([]).coated(FLOOR, 0.5, 0.02, 0.3);
    let ball = world.roll(ZERO, X);
    world.play(1.0);
    near(world.now(ball).velocity, X * (1.0 - 0.02 * G), 1e-9);
}

#[test]
fn a_gale_does_not_move_a_ball_that_has_stopped() {
    let (mut world, mut gale) =
        (level([]).coated(FLOOR, 0.5, 0.05, 0.01), golfphys::Air::default());
    gale.wind = X * 40.0;
    world.set_air(gale).unwrap();
    let ball = world.roll(ZERO, ZERO);
    assert_eq!((kinds(&world.play(2.0)), world.now(ball).position), (vec![EventKind::Rest], Y * R));
}

#[test]
fn a_ball_that_runs_out_of_work_between_two_walls_keeps_its_speed() {
    // At each of these widths the tick's last leg ends at another place, and at some where it began.
    for room in 3..40 {
        let half = R + 1.0e-4 * f64::from(room);
        let mut world = space([wall(-half), wall(half)]).coated(WALL, 1.0, 0.0, 0.0);
        let ball = world.throw(ZERO, X * 900.0);
        world.play(0.05);
        close(world.now(ball).velocity.norm(), 900.0, 1e-6);
    }
}

#[test]
fn fairway_holds_a_ball_on_a_gentle_slope_and_not_on_a_bank() {
    for (grade, stays) in [(0.05_f64, true), (0.3, false)] {
        let (mesh, normal, _) = slope(grade.atan());
        let mut world = vacuum(course([mesh]));
        world.set_surface(FLOOR, *world.surface(golfphys::Surface::FAIRWAY).unwrap()).unwrap();
        world.roll_on(ZERO, normal, ZERO);
        world.play(1.0);
        assert_eq!(world.is_settled(), stays, "at a grade of {grade}");
    }
}
