//! Water, out of bounds, and falling off the course.

use golfphys::{EventKind, MotionState, Shape, Surface, World};

use crate::kit::*;
use crate::shapes::{floor, profile};

/// A floor with a strip of another surface from 1 m to 1.2 m along X.
fn with_strip(surface: Surface) -> World {
    let strip = profile(&[(1.0, 0.0), (1.2, 0.0)], surface);
    vacuum(course([floor(-1.0, 1.0, 0.0), strip, floor(1.2, 50.0, 0.0)]))
        .coated(FLOOR, 0.3, 0.5, 0.1)
        .changed(surface, |strip| strip.rolling_resistance = 0.1)
}

#[test]
fn water_puts_a_ball_back_where_it_was_last_struck() {
    let mut world = with_strip(Surface::WATER);
    let ball = world.roll(ZERO, X * 0.5);
    world.play(2.0);
    let lie = world.now(ball).position;
    world.strike(ball, X * 3.0).unwrap();
    let events = world.play(2.0);
    assert_eq!(kinds(&events), [EventKind::Water]);
    near(events[0].position, v(1.0, R, 0.0), 1e-3);
    let back = world.now(ball);
    assert_eq!((back.position, back.velocity, back.spin), (lie, ZERO, ZERO));
    assert_eq!((back.state, back.lie), (MotionState::Resting, Some(FLOOR)));
}

#[test]
fn a_ball_that_lands_in_water_does_so_at_the_time_of_its_fall() {
    let mut world = with_strip(Surface::WATER);
    world.throw(Y * R, v(1.1, G / 2.0, 0.0));
    let events = world.play(2.0);
    assert_eq!(kinds(&events), [EventKind::Water]);
    close(events[0].time, 1.0, 1e-6);
    close(events[0].approach_speed, G / 2.0, 1e-6);
}

#[test]
fn flying_over_a_hazard_and_rolling_across_out_of_bounds_are_no_event() {
    let mut world = with_strip(Surface::WATER);
    world.throw(v(0.9, R + 0.003, 0.0), v(20.0, 0.0, 0.0));
    assert_eq!(only(EventKind::Water, &world.play(1.0)), []);
    let mut world = with_strip(Surface::OUT_OF_BOUNDS);
    let ball = world.roll(ZERO, X * 2.0);
    assert_eq!(kinds(&world.play(5.0)), [EventKind::Rest]);
    close(world.now(ball).position.x, run_out(2.0, 0.1), 1e-9);
}

#[test]
fn a_ball_that_stops_out_of_bounds_is_put_back_unless_that_is_turned_off() {
    for put_back in [true, false] {
        let mut world = with_strip(Surface::OUT_OF_BOUNDS).tuned(|s| s.put_back = put_back);
        let ball = world.roll(ZERO, X * 1.25);
        let (events, stop) = (world.play(5.0), v(run_out(1.25, 0.1), R, 0.0));
        assert_eq!(kinds(&events), [EventKind::OutOfBounds]);
        near(events[0].position, stop, 1e-9);
        near(world.now(ball).position, if put_back { Y * R } else { stop }, 1e-9);
        assert!(world.is_settled());
    }
}

#[test]
fn water_raises_one_event_a_stroke_where_balls_are_not_put_back() {
    let mut world = vacuum(course([]).ground(Surface::WATER)).tuned(|s| s.put_back = false);
    let ball = world.throw(Y, X * 3.0);
    for _ in 0..2 {
        assert_eq!(only(EventKind::Water, &world.play(5.0)).len(), 1);
        assert!(world.now(ball).position.x > 1.0 && world.is_settled());
        world.strike(ball, v(3.0, 3.0, 0.0)).unwrap();
    }
}

#[test]
fn a_ball_has_fallen_off_ten_metres_below_the_lowest_geometry_as_it_now_stands() {
    for sinking in [0.0, 2.0] {
        let mut world = vacuum(course([floor(-1.0, 0.0, 0.0)]));
        let lift = world.stand(Shape::cuboid([1.0, 1.0, 1.0], WALL), v(-9.0, -2.0, 0.0));
        world.set_obstacle_velocity(lift, Y * -sinking, ZERO).unwrap();
        let ball = world.roll(ZERO, X * 3.0);
        let events = world.play(5.0);
        assert_eq!(kinds(&events), [EventKind::OutOfBounds]);
        let time = (sinking + (sinking * sinking + 2.0 * G * (13.0 + R)).sqrt()) / G;
        close(events[0].time, time, 1.0 / 120.0);
        assert_eq!(world.now(ball).position, Y * R);
    }
}

#[test]
fn placing_a_ball_moves_its_way_back_and_a_teleport_does_not() {
    let mut world = with_strip(Surface::WATER);
    let ball = world.roll(ZERO, ZERO);
    world.place(ball, [0.5, R, 0.5]).unwrap();
    world.teleport(ball, [1.1, 0.5, 3.0], -Y).unwrap();
    assert_eq!(kinds(&world.play(2.0)), [EventKind::Water]);
    assert_eq!(world.now(ball).position, v(0.5, R, 0.5));
}

#[test]
fn a_ball_dropped_over_water_waits_in_the_air_and_is_not_dropped_for_ever() {
    let mut world = with_strip(Surface::WATER);
    let ball = world.add_ball([1.1, 1.0, 0.0]).unwrap();
    assert_eq!(kinds(&world.play(5.0)), [EventKind::Water]);
    assert_eq!((world.now(ball).position, world.is_settled()), (v(1.1, 1.0, 0.0), true));
}
