//! Contact where it is hard: rough scans, rims on creases, moving ground, pinches and heaps.

use std::f64::consts::TAU;

use golfphys::{
    BallId, Club, Cup, EventKind, Mesh, Model, MotionState, Pose, Shape, Surface, World,
    WorldSettings, Zone,
};

use crate::kit::*;
use crate::shapes::*;

/// The endless plane of a green, or some meshes, in one model.
fn world_of(model: Model, meshes: Vec<Mesh>) -> World {
    let mut settings = WorldSettings::default();
    (settings.model, settings.ball_collisions) = (model, false);
    World::with_settings(course(meshes).build().unwrap(), settings).unwrap()
}

/// A square metre of 1 cm cells whose heights are off by up to half a millimetre.
fn scan() -> Mesh {
    let noise = |x: f64, z: f64| (43_758.5 * (1_299.0 * x + 7_823.0 * z).sin()).fract();
    terrain(100, 1.0, |x, z| 5e-4 * noise(x, z))
}

fn piston(world: &mut World, x: f64, speed: f64) {
    let piston = world.stand(Shape::cuboid([0.05, 0.2, 0.5], WALL), X * (x + 0.05));
    world.set_obstacle_velocity(piston, X * -speed, ZERO).unwrap();
}

/// A hundred balls that drop into a pen.
fn heap() -> (World, Vec<BallId>) {
    let pen = [wall(-0.14), wall(0.14), side_wall(-0.14), side_wall(0.14)];
    let mut world = level(pen).coated(FLOOR, 0.4, 0.4, 0.08).coated(WALL, 0.4, 0.4, 0.08);
    let mut dice = fastrand::Rng::with_seed(5);
    let mut drop = |n: u32| {
        let mut along = |n: u32| 0.05 * f64::from(n % 5) - 0.103 + 0.006 * dice.f64();
        world.throw(v(along(n), 0.03 + 0.05 * f64::from(n / 25), along(n / 5)), ZERO)
    };
    let balls = (0..100).map(&mut drop).collect();
    (world, balls)
}

fn least_distance(world: &World, balls: &[BallId]) -> f64 {
    let places: Vec<_> = balls.iter().map(|&ball| world.now(ball).position).collect();
    let pairs = (0..places.len()).flat_map(|i| (0..i).map(move |j| (i, j)));
    pairs.map(|(i, j)| (places[i] - places[j]).norm()).fold(f64::INFINITY, f64::min)
}

#[test]
fn on_a_rough_scan_no_ball_stops_dead_and_each_rests_where_it_would_stay() {
    for &model in Model::ALL {
        let mut world = world_of(model, vec![scan()]);
        for turn in 0..20 {
            let (sin, cos) = (f64::from(turn) * TAU / 20.0).sin_cos();
            let ball = world.roll(Y * 1e-3, v(cos, 0.0, sin) * 0.5);
            let (states, events) = (world.watch(ball, 4.0), world.play(0.0));
            let is_dead =
                |it: &[golfphys::Ball]| it[0].velocity.norm() > 0.2 && it[1].velocity == ZERO;
            assert!(!states.windows(2).any(is_dead), "{model:?}, turn {turn}");
            if only(EventKind::OutOfBounds, &events).is_empty() {
                let end = world.now(ball);
                assert_eq!(end.state, MotionState::Resting, "{model:?}, turn {turn}");
                world.place(ball, end.position).unwrap();
                world.play(2.0);
                near(world.now(ball).position, end.position, 1e-3);
            }
            world.remove_ball(ball).unwrap();
        }
    }
}

#[test]
fn a_ball_in_a_shallow_valley_does_not_zigzag_down_it_for_ever() {
    // Each side is too steep to hold the ball, and the valley's own fall is not.
    for side in [0.02, 0.1] {
        let valley = terrain(2, 4.0, |x, z| side * x.abs() - 0.1 * side * z);
        let mut world = vacuum(course([valley])).coated(FLOOR, 0.5, 0.5, 0.8 * side);
        world.roll(v(0.05, 0.06 * side, -1.0), ZERO);
        assert_eq!(only(EventKind::Rest, &world.play(15.0)).len(), 1, "on sides of {side}");
    }
}

#[test]
fn no_putt_hangs_over_a_cup_on_a_ridge() {
    let mut dice = fastrand::Rng::with_seed(2);
    for &model in Model::ALL {
        let ridge = profile(&[(-9.0, -0.157), (0.0, 0.0), (9.0, -0.157)], Surface::GREEN);
        let mut world = world_of(model, vec![ridge]);
        world.add_cup(Cup::at(ZERO)).unwrap();
        let mut putt = |_| {
            let start = v(-0.36, -0.006, 0.12 * dice.f64() - 0.06);
            world.roll(start, X * (0.8 + 2.2 * dice.f64()))
        };
        let balls: Vec<_> = (0..200).map(&mut putt).collect();
        assert!(!only(EventKind::Holed, &world.play(10.0)).is_empty());
        for end in balls.into_iter().map(|ball| world.now(ball)) {
            assert!(end.state != MotionState::Resting || end.position.xz().norm() > 0.052);
        }
    }
}

#[test]
fn a_floor_that_hardly_turns_gives_the_putt_of_one_that_stands() {
    for &model in Model::ALL {
        let [still, turning] = [0.0, 1e-7].map(|rate| {
            let mut world = world_of(model, vec![]);
            let green = profile(&[(-20.0, 0.0), (20.0, 0.0)], Surface::GREEN);
            let floor = world.stand(Shape::mesh(&green), ZERO);
            world.set_obstacle_velocity(floor, ZERO, Y * rate).unwrap();
            let ball = world.throw(Y * 0.0215, X * 2.0);
            world.play(10.0);
            world.now(ball).position
        });
        near(turning, still, 1e-4);
    }
}

#[test]
fn a_ball_is_not_carried_up_a_drum_that_turns_without_resistance() {
    let drum = ring(64, [(0.3, -1.0), (0.3, 1.0)], FLOOR);
    let drum = drum.transformed(1.0, Pose::at(ZERO).turned(X * (TAU / 4.0))).unwrap();
    let mut world = vacuum(course([])).coated(FLOOR, 0.0, 0.6, 0.0);
    let drum = world.stand(Shape::mesh(&drum), ZERO);
    world.set_obstacle_velocity(drum, ZERO, Z).unwrap();
    // It starts at rest in the drum, and then swings as in one that stands.
    let arm = 0.3 - R;
    let ball = world.toss(Y * -arm, X * arm, Z);
    let highest = world.watch(ball, 1.0).iter().map(|it| it.position.x).fold(0.0, f64::max);
    close(highest, arm / (ROLLING * G / arm).sqrt(), 0.012);
    assert_eq!(impacts(&world.play(0.0)), []);
}

#[test]
fn a_ball_on_a_platform_that_is_posed_each_tick_rests_once() {
    let mut world = vacuum(course([]));
    let platform = world.stand(Shape::cuboid([1.0, 0.1, 1.0], FLOOR), Y * -0.1);
    world.roll(ZERO, ZERO);
    for tick in 1..=600 {
        let lift = 0.02 * (1.0 - (f64::from(tick) / 60.0).cos());
        world.move_obstacle_to(platform, Pose::at(Y * (lift - 0.1)), 1.0 / 120.0).unwrap();
        world.step();
    }
    assert_eq!(kinds(&world.play(0.0)), [EventKind::Rest]);
}

#[test]
fn a_squeezed_row_is_crushed_within_two_ticks_and_not_before() {
    for (count, speed) in [(1, 0.05), (2, 0.01), (4, 0.05), (12, 0.05)] {
        let room = R + 1e-4;
        let mut world =
            level([wall(0.0), side_wall(-room), side_wall(room), floor(-1.0, 1.0, R + room)]);
        let balls: Vec<_> =
            (0..count).map(|n| world.roll(X * (R + 2.0 * R * f64::from(n)), ZERO)).collect();
        piston(&mut world, 2.0 * R * f64::from(count) + speed, speed);
        assert_eq!(only(EventKind::Crushed, &world.play(0.99)), [], "{count} balls");
        let events = world.play(0.01 + 3.0 / 120.0);
        assert!(!only(EventKind::Crushed, &events).is_empty(), "{count} balls");
        assert!(least_distance(&world, &balls) > 2.0 * R - 1e-3);
        assert!(balls.iter().all(|&ball| world.now(ball).velocity.norm() <= 5.0 * speed));
    }
}

#[test]
fn a_row_that_rattles_as_it_closes_does_not_flood_the_game_with_events() {
    for count in [2, 3, 4] {
        let room = R + 5e-4;
        let mut world =
            level([wall(0.0), side_wall(-room), side_wall(room), floor(-1.0, 1.0, R + room)]);
        (0..count).for_each(|n| _ = world.roll(X * (0.03 + 0.07 * f64::from(n)), ZERO));
        piston(&mut world, 0.4, 0.2);
        let events = world.play((0.4 - 2.0 * R * f64::from(count)) / 0.2 + 0.04);
        assert!(!only(EventKind::Crushed, &events).is_empty(), "{count} balls");
        assert!(events.len() < 60 * count as usize, "{} events of {count} balls", events.len());
    }
}

#[test]
fn a_row_that_has_room_is_pushed_along_and_not_crushed() {
    let mut world = level([]);
    let balls: Vec<_> = (0..12).map(|n| world.roll(X * (-2.0 * R * f64::from(n)), ZERO)).collect();
    piston(&mut world, R + 0.01, 0.1);
    assert_eq!(only(EventKind::Crushed, &world.play(2.0)), []);
    assert!(world.now(balls[11]).position.x < -22.0 * R - 0.18);
    assert!(least_distance(&world, &balls) > 2.0 * R - 1e-3);
}

#[test]
fn a_heap_sleeps_with_no_overlap_and_falls_in_when_its_floor_balls_go() {
    let (mut world, mut balls) = heap();
    assert_eq!(only(EventKind::Rest, &world.play(8.0)).len() / 100, 1);
    assert!(world.is_settled() && least_distance(&world, &balls) > 2.0 * R - 1e-3);
    balls.retain(|&ball| world.now(ball).position.y > 1.5 * R || world.remove_ball(ball).is_err());
    world.play(8.0);
    assert!(world.is_settled() && balls.iter().any(|&ball| world.now(ball).position.y < 1.1 * R));
}

#[test]
fn a_heap_plays_on_from_a_snapshot_to_the_bit() {
    let (mut world, _) = heap();
    world.play(0.6);
    let mut restored = heap().0;
    restored.restore(&world.snapshot()).unwrap();
    assert_eq!(restored.play(1.0), world.play(1.0));
    assert_eq!(restored.state_hash(), world.state_hash());
}

#[test]
fn a_ball_that_circles_in_a_cup_or_a_faceted_pipe_rises_again() {
    let (radius, speed) = (0.054, 2.5);
    let rate = f64::sqrt(2.0 / 7.0) * speed / (radius - R);
    let mut cup = level([]).coated(Surface::CUP, 0.2, 1.0, 0.0);
    cup.add_cup(Cup::at(ZERO)).unwrap();
    let pipe = vacuum(course([ring(96, [(radius, -1.0), (radius, 1.0)], WALL)]));
    for mut world in [cup, pipe.coated(WALL, 0.2, 1.0, 0.0)] {
        let ball = world.toss(v(radius - R, -0.01, 0.0), Z * speed, Y * (speed / R));
        for (state, tick) in world.watch(ball, TAU / rate).iter().zip(1..) {
            let drop = ROLLING * G / (rate * rate) * (1.0 - (rate * f64::from(tick) / 120.0).cos());
            close(state.position.y, -0.01 - drop, 0.001);
        }
    }
}

#[test]
fn a_swing_along_a_gully_goes_straight() {
    let gully = profile(&[(-1.0, 0.18), (0.0, 0.0), (1.0, 0.18)], Surface::FAIRWAY);
    let mut world = vacuum(course([gully]));
    let ball = world.add_ball(Y * (R * f64::hypot(1.0, 0.18))).unwrap();
    world.strike(ball, Club::Driver.full_swing()).unwrap();
    close(world.now(ball).velocity.x, 0.0, 1e-9);
}

#[test]
fn a_thin_net_slows_a_ball_by_the_way_through_it_wherever_it_stands() {
    for place in [4.0, 4.2, 4.4] {
        let mut world = space([]);
        let mut net = Zone::cuboid(Pose::at(X * place), [0.05, 2.0, 2.0]);
        net.drag = 5.0;
        world.add_zone(net).unwrap();
        let ball = world.throw(ZERO, X * 70.0);
        world.play(0.5);
        close(world.now(ball).velocity.x, 70.0 * f64::exp(-5.0 * (0.1 + 2.0 * R)), 0.1);
    }
}

#[test]
fn balls_that_share_a_tee_become_solid_one_at_a_time() {
    let mut world = level([]);
    let balls: Vec<_> = (0..2_000).map(|_| world.roll(ZERO, ZERO)).collect();
    assert_eq!(kinds(&world.play(0.5)), [EventKind::Rest; 2_000]);
    world.strike(balls[0], X).unwrap();
    assert_eq!(kinds(&world.play(5.0)), [EventKind::Rest]);
    world.strike(balls[0], X * -3.0).unwrap();
    let knock = only(EventKind::BallImpact, &world.play(3.0))[0];
    assert_eq!(knock.other_ball, Some(balls[1]));
}
