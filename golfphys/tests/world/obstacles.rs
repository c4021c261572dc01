//! Shapes that the game drives.

use std::f64::consts::FRAC_PI_2;

use golfphys::{EventKind, MotionState, Pose, Quat, Shape};

use crate::kit::*;
use crate::shapes::*;

/// A level top at the obstacle's own height 0, as a solid and as a mesh, with where to stand each.
fn platforms() -> [(golfphys::Result<Shape>, golfphys::Vec3); 2] {
    [
        (Shape::cuboid([3.0, 0.1, 3.0], FLOOR), Y * -0.1),
        (Shape::mesh(&ring(16, [(0.0, 0.0), (3.0, 0.0)], FLOOR)), ZERO),
    ]
}

#[test]
fn a_moving_wall_strikes_a_sleeping_ball_with_its_own_speed() {
    for (speed, tick_hz) in [(0.5, 120.0), (400.0, 120.0), (30.0, 2.0)] {
        let world = level([]).coated(FLOOR, 0.5, 0.0, 0.0).coated(WALL, 0.6, 0.0, 0.0);
        let mut world = world.at_hz(tick_hz);
        let ball = world.roll(ZERO, ZERO);
        let paddle = world.stand(Shape::mesh(&wall(0.0)), X * -(0.2 + R));
        world.play(1.0);
        world.set_obstacle_velocity(paddle, X * speed, ZERO).unwrap();
        let events = world.play(1.0);
        assert_eq!(kinds(&events), [EventKind::Impact]);
        close(events[0].time, 1.0 + 0.2 / speed, 1e-6);
        close(events[0].approach_speed, speed, 1e-9);
        near(world.now(ball).velocity, X * (1.6 * speed), 1e-9);
        near(world.obstacle(paddle).unwrap().velocity, X * speed, 0.0);
    }
}

#[test]
fn a_door_strikes_with_its_speed_at_the_point_of_contact_and_stops_at_its_target() {
    let mut world = space([]).coated(WALL, 0.5, 0.0, 0.0);
    let door = world.stand(Shape::mesh(&side_wall(0.0)), ZERO);
    let struck = Quat::from_scaled_axis(Y * 0.7);
    let ball = world.add_ball(struck * v(0.8, 0.0, -R)).unwrap();
    let open = Pose::at(ZERO).turned(Y * FRAC_PI_2);
    world.move_obstacle_to(door, open, 0.503).unwrap();
    let (events, rate) = (world.play(0.25), FRAC_PI_2 / 0.503);
    close(events[0].time, 0.7 / rate, 1e-6);
    near(world.now(ball).velocity, struck * -Z * (1.5 * rate * 0.8), 1e-5);
    world.remove_ball(ball).unwrap();
    assert!(!world.is_settled());
    world.play(1.0);
    assert!(world.is_settled());
    close(world.obstacle(door).unwrap().pose.orientation.angle_to(&open.orientation), 0.0, 1e-7);
    assert_eq!(world.obstacle(door).unwrap().angular_velocity, ZERO);
}

#[test]
fn an_obstacle_that_jumps_strikes_nothing_on_the_way() {
    let mut world = level([]);
    let ball = world.roll(ZERO, ZERO);
    let block = world.stand(Shape::cuboid([0.1, 0.1, 0.1], WALL), -X);
    world.play(0.5);
    world.move_obstacle_to(block, Pose::at(X), 0.0).unwrap();
    assert_eq!((world.play(0.5), world.now(ball).position), (vec![], Y * R));
    assert_eq!(world.obstacle_pose(block), Ok(Pose::at(X)));
}

#[test]
fn a_ball_rests_on_a_moving_platform_and_is_drawn_with_it() {
    for (shape, origin) in platforms() {
        let (mut world, velocity) = (vacuum(course([])), v(0.3, 0.5, -0.2));
        let lift = world.stand(shape, origin);
        world.set_obstacle_velocity(lift, velocity, ZERO).unwrap();
        let ball = world.throw(v(0.5, R, 0.1), velocity);
        for _ in 0..300 {
            world.advance(0.01).unwrap();
            let carried = world.obstacle_pose(lift).unwrap().position - origin;
            near(world.pose(ball).unwrap().position - carried, v(0.5, R, 0.1), 1e-6);
        }
        assert_eq!(kinds(&world.play(0.0)), [EventKind::Rest]);
        assert_eq!(world.now(ball).state, MotionState::Resting);
        near(world.now(ball).position, v(0.5, R, 0.1) + velocity * 3.0, 1e-6);
    }
}

#[test]
fn a_belt_that_starts_gives_a_ball_two_sevenths_of_its_speed() {
    for (shape, origin) in platforms() {
        let mut world = vacuum(course([])).coated(FLOOR, 0.5, 0.4, 0.0);
        let (belt, ball) = (world.stand(shape, origin), world.roll(Z * 0.1, ZERO));
        world.play(0.5);
        world.set_obstacle_velocity(belt, X * 1.4, ZERO).unwrap();
        world.play(1.0);
        near(world.now(ball).velocity, X * 0.4, 1e-9);
    }
}

#[test]
fn a_lift_that_stops_throws_its_ball_up() {
    for (shape, origin) in platforms() {
        let mut world = vacuum(course([]));
        let (lift, ball) = (world.stand(shape, origin), world.throw(v(0.3, R, 0.1), Y * 2.0));
        world.move_obstacle_to(lift, Pose::at(origin + Y), 0.5).unwrap();
        world.play(0.7);
        close(world.now(ball).position.y, 1.0 + R + 0.4 - 0.5 * G * 0.04, 1e-6);
    }
}

#[test]
fn a_ball_circles_on_a_turntable_at_two_sevenths_of_its_rate() {
    for (shape, origin) in platforms() {
        let mut world = vacuum(course([])).coated(FLOOR, 0.5, 1.0, 0.0);
        let table = world.stand(shape, origin);
        world.set_obstacle_velocity(table, ZERO, Y * 3.5).unwrap();
        let (start, velocity) = (v(0.5, R, 0.0), v(0.1, 0.0, 0.0));
        let over_table = velocity - (Y * 3.5).cross(&start);
        let ball = world.toss(start, velocity, Y.cross(&over_table) / R);
        assert_eq!(world.play(3.0), []);
        near(world.now(ball).velocity, Quat::from_scaled_axis(Y * 3.0) * velocity, 0.002);
    }
}

#[test]
fn a_slow_turntable_carries_a_resting_ball_round() {
    for (shape, origin) in platforms() {
        let mut world = vacuum(course([])).coated(FLOOR, 0.5, 0.6, 0.1);
        let table = world.stand(shape, origin);
        world.set_obstacle_velocity(table, ZERO, Y * 0.5).unwrap();
        let start = v(0.6, R, 0.0);
        let ball = world.toss(start, (Y * 0.5).cross(&start), Y * 0.5);
        assert_eq!(kinds(&world.play(10.0)), [EventKind::Rest]);
        near(world.now(ball).position, Quat::from_scaled_axis(Y * 5.0) * start, 1e-3);
    }
}

#[test]
fn a_resting_ball_falls_when_its_obstacle_is_disabled_removed_or_moved_away() {
    for (way, company) in (0..3).flat_map(|way| [(way, false), (way, true)]) {
        for (shape, origin) in platforms() {
            let mut world = level([]);
            let (shelf, ball) =
                (world.stand(shape, origin + Y), world.roll(v(0.3, 1.0, 0.1), ZERO));
            company.then(|| world.roll(X * 9.0, ZERO));
            world.play(1.0);
            assert!(world.is_settled());
            match way {
                0 => world.set_obstacle_enabled(shelf, false).unwrap(),
                1 => world.remove_obstacle(shelf).unwrap(),
                _ => world.move_obstacle_to(shelf, Pose::at(Y * 50.0), 0.0).unwrap(),
            }
            let landing = world.play(1.0)[0];
            assert_eq!((landing.kind, landing.ball), (EventKind::Impact, ball));
            close(landing.time, 1.0 + (2.0 / G).sqrt(), 1e-6);
        }
    }
}

#[test]
fn a_press_crushes_a_ball_once_and_is_solid_again_when_it_has_passed() {
    let presses =
        [(Shape::cuboid([0.5, 0.3, 0.5], WALL), 0.3), (Shape::mesh(&floor(-0.5, 0.5, 0.0)), 0.0)];
    for (shape, half_height) in presses {
        let mut world = level([]);
        let ball = world.roll(X * 0.1, ZERO);
        let press = world.stand(shape, Y * (half_height + 2.0 * R + 0.25));
        world.set_obstacle_velocity(press, Y * -0.5, ZERO).unwrap();
        for state in world.watch(ball, 3.0) {
            near(state.position, v(0.1, R, 0.0), 1e-6);
        }
        let crushes = only(EventKind::Crushed, &world.play(0.0));
        assert_eq!((crushes.len(), crushes[0].touched.unwrap().obstacle), (1, Some(press)));
        close(crushes[0].time, 0.5, 1e-3);

        world.set_obstacle_velocity(press, Y * 0.5, ZERO).unwrap();
        world.play(3.0);
        assert!(world.now(ball).position.y > half_height + 0.2, "it should be lifted");
    }
}

#[test]
fn fixed_geometry_wins_when_a_pusher_drives_a_ball_into_a_wall() {
    let mut world = level([wall(0.5)]);
    let ball = world.roll(ZERO, ZERO);
    let pusher = world.stand(Shape::cuboid([0.2, 0.5, 0.5], WALL), X * -0.3);
    world.set_obstacle_velocity(pusher, X * 0.4, ZERO).unwrap();
    for state in world.watch(ball, 4.0) {
        assert!(state.position.x <= 0.5 - R + 1e-6 && state.position.y >= R - 1e-6, "{state:?}");
    }
    let crushes = only(EventKind::Crushed, &world.play(0.0));
    assert_eq!(crushes.len(), 1);
    close(crushes[0].time, (0.6 - 2.0 * R) / 0.4, 0.01);
}

#[test]
fn a_post_and_a_boulder_turn_a_ball_about_their_own_radius() {
    for shape in [Shape::capsule(0.1, 1.0, WALL), Shape::sphere(0.1, WALL)] {
        let mut world = space([]).coated(WALL, 1.0, 0.0, 0.0);
        world.stand(shape, ZERO);
        let ball = world.throw(v(-1.0, 0.0, (0.1 + R) * 0.5_f64.sqrt()), X * 3.0);
        world.play(1.0);
        near(world.now(ball).velocity, Z * 3.0, 1e-5);
    }
}
