//! A ball's path does not depend on the ticks, nor on edits that do not reach it.

use golfphys::{Club, Course, Cup, MotionState, Shape, Surface, World, Zone};

use crate::kit::*;
use crate::shapes::*;

fn drive(tick_hz: f64, mut edit: impl FnMut(&mut World)) -> (golfphys::Vec3, Vec<f64>) {
    let course = Course::builder().ground(Surface::FAIRWAY).build().unwrap();
    let mut world = World::new(course).at_hz(tick_hz);
    let ball = world.add_ball(Y * R).unwrap();
    world.strike(ball, Club::Driver.full_swing()).unwrap();
    while world.now(ball).state != MotionState::Resting {
        edit(&mut world);
        world.step();
    }
    (world.now(ball).position, impacts(&world.play(0.0)).iter().map(|it| it.time).collect())
}

#[test]
fn a_whole_shot_has_the_same_bits_at_every_tick_rate() {
    for tick_hz in [1.0, 17.0, 1000.0] {
        assert_eq!(drive(tick_hz, |_| ()), drive(120.0, |_| ()));
    }
}

#[test]
fn triggers_far_obstacles_and_unchanged_values_change_no_bit() {
    let edited = drive(60.0, |world| {
        let place = world.now(world.balls().next().unwrap()).position;
        let zone = world.add_zone(Zone::sphere(place - Z * 0.3, 0.1)).unwrap();
        if world.ticks() % 2 == 0 {
            world.remove_zone(zone).unwrap();
        }
        world.stand(Shape::sphere(0.5, WALL), v(300.0, 0.0, world.time()));
        world.set_air(*world.air()).unwrap();
    });
    assert_eq!(edited, drive(60.0, |_| ()));
}

#[test]
fn an_obstacle_that_is_added_ahead_of_a_ball_is_struck() {
    let mut world = space([]).coated(WALL, 0.5, 0.0, 0.0);
    let ball = world.throw(ZERO, X);
    world.play(0.1);
    world.stand(Shape::sphere(0.5, WALL), X * (2.5 + R));
    close(impacts(&world.play(3.0))[0].time, 2.0, 1e-6);
    near(world.now(ball).velocity, X * -0.5, 1e-9);
}

#[test]
fn a_cup_in_a_wall_holes_a_ball_whose_weight_points_into_it() {
    let mut world = space([wall(0.0)]).coated(WALL, 0.3, 0.5, 0.08);
    let mut cup = Cup::at(Y * 0.3);
    cup.up = X;
    world.add_cup(cup).unwrap();
    let ball = world.roll_on(v(0.0, 0.3, -0.3), X, Z * 0.8);
    let mut properties = world.now(ball).properties;
    properties.extra_acceleration = X * -G;
    world.set_ball_properties(ball, properties).unwrap();
    world.play(5.0);
    assert_eq!(world.now(ball).state, MotionState::Holed);
    close(world.now(ball).position.x, R - cup.depth, 1e-6);
}
