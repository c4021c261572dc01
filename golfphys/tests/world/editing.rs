//! What a game changes in a running world, one thing at a time.

use golfphys::{
    BallProperties, Course, Cup, EventKind, Model, Motion, MotionState, Pose, Shape, Surface,
    SurfaceProperties, World, WorldSettings, Zone,
};

use crate::kit::*;
use crate::shapes::{floor, wall};

#[test]
fn another_course_keeps_the_balls_and_settles_the_cups_again() {
    let tiles = |height| course([floor(-1.0, 1.0, 0.0), floor(1.0, 3.0, height)]);
    let mut world = vacuum(tiles(0.0)).coated(FLOOR, 0.0, 1.0, 0.1);
    let [kept, dropped] = [0.0, 1.5].map(|x| world.roll(X * x, ZERO));
    let cup = world.add_cup(Cup::at(X * 2.5)).unwrap();
    world.play(1.0);

    world.set_course(tiles(-0.04).build().unwrap()).unwrap();
    assert!(world.play(1.0).iter().all(|event| event.ball == dropped));
    near(world.now(kept).position, Y * R, 1e-9);
    near(world.now(dropped).position, v(1.5, R - 0.04, 0.0), 1e-6);
    near(world.cup(cup).unwrap().position, v(2.5, -0.04, 0.0), 1e-9);
    assert_eq!(world.surface(FLOOR).unwrap().rolling_resistance, 0.1);
    world.strike(dropped, X * 1.8).unwrap();
    world.play(3.0);
    assert_eq!(world.now(dropped).state, MotionState::Holed);
}

#[test]
fn a_rolling_ball_meets_a_wall_that_is_built_just_ahead_of_it() {
    let mut world = vacuum(course([floor(-1.0, 9.0, 0.0)])).coated(FLOOR, 0.0, 1.0, 0.0);
    let ball = world.roll(ZERO, X);
    world.play(1.0);
    world.set_course(course([wall(1.05), floor(-1.0, 9.0, 0.0)]).build().unwrap()).unwrap();
    close(impacts(&world.play(1.0))[0].time, 1.05 - R, 1e-6);
    assert!(world.now(ball).position.x < 1.0);
}

#[test]
fn another_course_may_add_surfaces_but_not_reorder_them() {
    let defining = |names: &[&str]| {
        let mut builder = Course::builder();
        for name in names {
            builder.define_surface(name, SurfaceProperties::rigid(0.25, 0.5, 0.0)).unwrap();
        }
        builder.build().unwrap()
    };
    let mut world = World::new(defining(&["rubber"]));
    let before = world.snapshot();
    let refusal = world.set_course(defining(&["glue", "rubber"])).unwrap_err().to_string();
    assert!(refusal.contains("\"rubber\"") && world.snapshot() == before, "{refusal}");
    world.set_course(defining(&["rubber", "glue"])).unwrap();
    let glue = world.course().find_surface("glue").unwrap();
    assert_eq!(world.surface(glue).unwrap().restitution, 0.25);
}

#[test]
fn velocity_spin_and_put_back_place_are_each_set_alone() {
    let mut world = vacuum(course([]).ground(Surface::WATER));
    let ball = world.toss(Y, X, Z * 5.0);
    world.set_ball_velocity(ball, Z).unwrap();
    assert_eq!((world.now(ball).velocity, world.now(ball).spin), (Z, Z * 5.0));
    world.set_ball_spin(ball, X).unwrap();
    assert_eq!((world.now(ball).velocity, world.now(ball).spin), (Z, X));
    assert_eq!(world.put_back_place(ball), Ok(Y));

    let before = world.snapshot();
    assert!(world.set_ball_velocity(ball, X * f64::NAN).is_err());
    assert!(world.set_ball_spin(ball, X * 1e9).is_err());
    assert!(world.set_put_back_place(ball, X * 1e9).is_err());
    assert!(world.snapshot() == before);

    world.set_put_back_place(ball, v(7.0, 50.0, 0.0)).unwrap();
    assert_eq!(kinds(&world.play(0.5)), [EventKind::Water]);
    near(world.now(ball).position, v(7.0, 50.0, 0.0), 0.02);
}

#[test]
fn the_classic_model_takes_no_spin() {
    let mut settings = WorldSettings::default();
    settings.model = Model::Classic;
    let mut world = World::with_settings(course([]).build().unwrap(), settings).unwrap();
    let ball = world.add_ball(ZERO).unwrap();
    world.set_ball_spin(ball, X).unwrap();
    assert_eq!(world.now(ball).spin, ZERO);
}

#[test]
fn a_ball_of_twice_the_size_has_eight_times_the_mass() {
    let giant = BallProperties::default().resized(2.0 * R);
    assert_eq!((giant.radius, giant.mass), (2.0 * R, 8.0 * 0.04593));
}

/// A ball on its way to a door that is about to open, after `frames` that add up to 60 ticks and
/// a part of one.
fn at_the_door(frames: &[f64]) -> World {
    let mut world = level([]);
    let door = world.stand(Shape::cuboid([0.01, 0.2, 0.5], WALL), v(2.0, 0.2, 0.0));
    world.add_zone(Zone::sphere(X, 0.1)).unwrap();
    world.roll(ZERO, X * 3.0);
    frames.iter().for_each(|&frame| drop(world.advance(frame)));
    world.move_obstacle_to(door, Pose::at(v(2.0, 0.2, 2.0)), 3.0).unwrap();
    while world.ticks() < 150 {
        world.advance(frames[0].min(0.008)).unwrap();
    }
    world
}

#[test]
fn the_world_s_hash_depends_neither_on_the_frames_nor_on_the_events_that_wait() {
    let (even, mut uneven) = (at_the_door(&[0.5]), at_the_door(&[0.003, 0.4, 0.1041]));
    assert!(uneven.drain_events().count() > 0);
    assert_eq!(even.world_hash(), uneven.world_hash());
    uneven.restore(&even.snapshot()).unwrap();
    assert_eq!(even.world_hash(), uneven.world_hash());
}

#[test]
fn the_world_s_hash_sees_what_has_not_touched_a_ball_yet() {
    let start = at_the_door(&[0.5]);
    let (door, ball) = (start.obstacles().next().unwrap(), start.balls().next().unwrap());
    let (zone, _) = start.zones().next().unwrap();
    type Change<'a> = &'a dyn Fn(&mut World) -> golfphys::Result<()>;
    let changes: [Change; 6] = [
        &|world| world.set_obstacle_motion(door, &Motion::default()),
        &|world| world.set_obstacle_one_way(door, Some(X)),
        &|world| world.set_zone(zone, Zone::sphere(X, 0.2)),
        &|world| world.set_put_back_place(ball, Y),
        &|world| world.add_cup(Cup::at(Z * 9.0)).map(drop),
        &|world| world.set_course(course([wall(9.0)]).ground(FLOOR).build()?),
    ];
    for change in changes {
        let mut world = start.clone();
        change(&mut world).unwrap();
        assert_ne!(world.world_hash(), start.world_hash());
    }
}
