//! Balls against each other.

use golfphys::{BallProperties, EventKind, MotionState, spheres_overlap};

use crate::kit::*;
use crate::shapes::{side_wall, wall};

#[test]
fn spheres_that_touch_overlap() {
    let overlap = |x| spheres_overlap(v(1.0, 2.0, 3.0), 2.0, v(x, 6.0, 3.0), 3.0);
    assert_eq!([1.0, 4.0, 4.000001].map(overlap), [true, true, false]);
}

#[test]
fn two_balls_exchange_heckers_impulse_with_their_mean_restitution() {
    let mut world = space([]);
    let light = world.throw(v(-1.0, 0.0, 0.0), X * 5.0);
    let mut properties = BallProperties::default();
    (properties.radius, properties.mass, properties.restitution) = (0.1, 0.3, 0.4);
    let normal = v(-0.8, 0.6, 0.0);
    let heavy = world.add_ball_with(normal * -(R + 0.1), properties).unwrap();
    world.make_frictionless([light, heavy]);
    let events = world.play(0.5);
    let impulse = normal * (1.6 * 4.0 / (1.0 / 0.04593 + 1.0 / 0.3));
    near(world.now(light).velocity, X * 5.0 + impulse / 0.04593, 1e-5);
    near(world.now(heavy).velocity, impulse / -0.3, 1e-5);
    assert_eq!(kinds(&events), [EventKind::BallImpact; 2]);
    for (event, (ball, other, side)) in
        events.iter().zip([(light, heavy, 1.0), (heavy, light, -1.0)])
    {
        assert_eq!((event.ball, event.other_ball), (ball, Some(other)));
        close(event.time, 0.2, 1e-6);
        close(event.approach_speed, 4.0, 1e-5);
        near(event.normal, normal * side, 1e-5);
    }
}

#[test]
fn the_fastest_balls_meet_within_the_longest_tick() {
    let mut world = space([]).at_hz(1.0);
    let balls = [X, Z].map(|way| world.throw(way * -300.0, way * 1_000.0));
    close(world.play(1.0)[0].time, (300.0 - R * 2.0_f64.sqrt()) / 1_000.0, 1e-9);
    near(world.now(balls[0]).velocity, v(100.0, 0.0, 900.0), 1e-2);
}

#[test]
fn a_struck_ball_wakes_and_skids_off() {
    let mut world = level([]).coated(FLOOR, 0.5, 0.4, 0.08);
    let asleep = world.roll(X, ZERO);
    world.play(1.0);
    assert!(world.is_settled());
    let striker = world.roll(ZERO, X * 2.0);
    world.make_frictionless([asleep, striker]);
    world.play(9.0);
    let given = 0.9 * (4.0 - 2.0 * ROLLING * 0.08 * G * (1.0 - 2.0 * R)).sqrt();
    let skid = 12.0 / 49.0 * given * given / (0.4 * G);
    close(world.now(asleep).position.x, 1.0 + skid + run_out(given * ROLLING, 0.08), 1e-5);
}

#[test]
fn a_blow_runs_down_a_row_of_elastic_balls() {
    for gap in [0.0, 1e-4] {
        let mut world = space([]);
        let mut properties = BallProperties::default();
        properties.restitution = 1.0;
        let places = [-9.0, 0.0, 1.0, 2.0, 3.0].map(|n| X * (n * (2.0 * R + gap)));
        let balls = places.map(|place| world.add_ball_with(place, properties).unwrap());
        world.strike(balls[0], X * 2.0).unwrap();
        world.play(0.5);
        for (ball, speed) in balls.into_iter().zip([0.0, 0.0, 0.0, 0.0, 2.0]) {
            near(world.now(ball).velocity, X * speed, 1e-6);
        }
    }
}

#[test]
fn no_ball_is_driven_through_a_wall_by_another() {
    let mut world = level([wall(R)]);
    let pinned = world.roll(ZERO, ZERO);
    let mut properties = BallProperties::default();
    properties.mass = 50.0;
    let heavy = world.add_ball_with([-0.5, R, 0.0], properties).unwrap();
    world.strike(heavy, X * 100.0).unwrap();
    for _ in 0..60 {
        world.step();
        let [heavy, pinned] = [heavy, pinned].map(|ball| world.now(ball).position.x);
        assert!(heavy < pinned && pinned <= 1e-6, "{heavy}, {pinned}");
    }
}

#[test]
fn ghosts_and_independent_trials_pass_through_each_other() {
    for ghost in [true, false] {
        let mut world = space([]).tuned(|settings| settings.ball_collisions = ghost);
        let (first, second) = (world.throw(-X, X * 2.0), world.throw(X, X * -2.0));
        let mut properties = world.now(second).properties;
        properties.ghost = ghost;
        world.set_ball_properties(second, properties).unwrap();
        assert_eq!(world.play(1.0), []);
        near(world.now(first).position, X, 1e-12);
    }
}

#[test]
fn balls_on_one_tee_leave_each_other_alone_until_they_are_apart() {
    let mut world = level([]).coated(FLOOR, 0.5, 0.5, 0.1);
    let (waiting, playing) = (world.roll(ZERO, ZERO), world.roll(ZERO, X));
    assert_eq!(kinds(&world.play(3.0)), [EventKind::Rest; 2]);
    assert_eq!(world.now(waiting).position, Y * R);
    world.strike(playing, X * -2.0).unwrap();
    assert_eq!(only(EventKind::BallImpact, &world.play(3.0)).len(), 2);
}

#[test]
fn a_queue_on_a_slope_comes_to_rest_and_moves_up_when_its_head_is_taken() {
    let (mesh, normal, uphill) = crate::shapes::slope(0.2);
    let foot = crate::shapes::profile(&[(0.0, 0.0), (normal.x, normal.y)], WALL);
    let mut world = vacuum(course([mesh, foot]));
    let mut balls: Vec<_> =
        [0.1, 0.2, 0.3, 0.4].map(|way| world.roll_on(uphill * way, normal, ZERO)).into();
    for _ in 0..2 {
        world.play(20.0);
        assert!(world.is_settled());
        for (&ball, place) in balls.iter().zip([1.0, 3.0, 5.0, 7.0]) {
            assert_eq!(world.now(ball).state, MotionState::Resting);
            near(world.now(ball).position, (normal + uphill * place) * R, 2e-3);
        }
        world.remove_ball(balls.remove(0)).unwrap();
    }
}

#[test]
fn a_ball_balanced_on_another_topples_before_it_rests() {
    let mut world = level([]);
    world.add_ball(Y * R).unwrap();
    let upper = world.add_ball(v(1e-12, 3.0 * R, 0.0)).unwrap();
    world.play(20.0);
    assert!(world.is_settled());
    close(world.now(upper).position.y, R, 1e-6);
}

#[test]
fn a_heap_that_has_settled_does_not_creep_when_it_is_woken() {
    for half in [0.075, 0.08, 0.085, 0.09, 0.095] {
        let walls = [wall(-half), wall(half), side_wall(-half), side_wall(half)];
        let mut world = level(walls);
        let drop = |n: f64| v((2.4 * n).cos() * 0.05, 0.05 + 0.02 * n, (2.4 * n).sin() * 0.05);
        let balls = Vec::from_iter((0..40).map(|n| world.add_ball(drop(n.into())).unwrap()));
        world.play(20.0);
        assert!(world.is_settled());
        let settled = Vec::from_iter(balls.iter().map(|&it| world.now(it).position));
        // Any change of the settings wakes every ball.
        world = world.tuned(|it| it.put_back ^= true);
        assert!(!world.is_settled());
        world.play(5.0);
        balls
            .iter()
            .zip(settled)
            .for_each(|(&it, place)| near(world.now(it).position, place, 1e-6));
    }
}
