//! The particle of Almeida (2010).

use golfphys::{
    Air, BallProperties, CourseBuilder, Cup, EventKind, Model, MotionState, Surface,
    SurfaceProperties, Vec3, World, WorldSettings,
};

use crate::kit::*;
use crate::shapes::{slope, wall};

/// In 1/m.
pub const DRAG: f64 = 0.009570313;
const RADIUS: f64 = 0.0215;
/// Half the reference step, in s.
const HALF_STEP: f64 = 1.0 / 60.0;

pub fn classic(course: CourseBuilder) -> World {
    let mut settings = WorldSettings::default();
    settings.model = Model::Classic;
    World::with_settings(course.build().unwrap(), settings).unwrap()
}

fn airless(course: CourseBuilder) -> World {
    let mut world = classic(course);
    world.set_air(*level([]).air()).unwrap();
    world
}

fn blow(world: &mut World, wind: Vec3) {
    let mut air = *world.air();
    air.wind = wind;
    world.set_air(air).unwrap();
}

#[test]
fn the_ball_and_the_surfaces_are_those_of_the_thesis() {
    let ball = BallProperties::of(Model::Classic);
    assert_eq!((ball.radius, ball.mass), (RADIUS, 0.015));
    let world = classic(course([]));
    let values = |name| {
        let surface = world.surface(world.course().find_surface(name).unwrap()).unwrap();
        (surface.restitution, surface.classic_friction)
    };
    let table = [(0.98, 0.0), (0.5, 6.0), (0.85, 1.0), (0.6, 5.0), (0.2, 8.0), (0.0, 98.0)];
    assert_eq!(["wall", "fairway", "ice", "green", "rough", "bunker"].map(values), table);
    assert!(
        Surface::PRESETS.iter().all(|&(name, _)| name == "cup" || table.contains(&values(name)))
    );
    // The thesis has no rim. Ours is as dead as its sand, and as smooth as its green.
    assert_eq!(values("cup"), (0.0, 5.0));
    assert_eq!(SurfaceProperties::rigid(0.1, 0.2, 0.3).classic_friction, 5.0);
}

#[test]
fn a_falling_ball_nears_32_metres_a_second_and_has_no_spin() {
    let mut world = classic(course([]).ground_at(FLOOR, -2_000.0));
    let ball = world.toss(ZERO, ZERO, X * 300.0);
    world.play(40.0);
    near(world.now(ball).velocity, Y * -(G / DRAG).sqrt(), 1e-6);
    close(world.now(ball).velocity.y, -32.0, 0.02);
    assert_eq!(world.now(ball).spin, ZERO);
}

#[test]
fn drag_acts_on_the_ground_and_wind_does_not() {
    let mut world = classic(course([]).ground(WALL));
    blow(&mut world, v(5.0, 0.0, 20.0));
    let ball = world.throw(Y * RADIUS, X * 20.0);
    world.play(3.0);
    near(world.now(ball).velocity, X * (20.0 / (1.0 + DRAG * 60.0)), 1e-3);
    near(world.now(ball).position, v((DRAG * 60.0).ln_1p() / DRAG, RADIUS, 0.0), 2e-3);
}

#[test]
fn wind_adds_its_own_force_from_the_tick_that_it_changes() {
    let mut world = classic(course([])).tuned(|settings| settings.gravity = 0.0);
    let ball = world.throw(Y, ZERO);
    world.play(1.0);
    blow(&mut world, Z * 20.0);
    world.play(4.0);
    near(world.now(ball).velocity, Z * (20.0 * (DRAG * 20.0 * 4.0).tanh()), 1e-3);
}

#[test]
fn random_wind_is_level_and_up_to_25_metres_a_second() {
    let winds: Vec<_> = (0..2_000).map(Air::random_wind).collect();
    assert!(winds.iter().all(|wind| wind.y == 0.0 && wind.norm() <= 25.0));
    close(winds.iter().map(Vec3::norm).sum::<f64>() / 2_000.0, 12.5, 0.6);
    near(winds.iter().sum::<Vec3>() / 2_000.0, ZERO, 1.0);
}

#[test]
fn an_impact_rubs_off_friction_times_the_depth_of_one_reference_step() {
    let cases = [
        (Surface::FAIRWAY, 120.0, 1.0 / 30.0, v(5.0 - 6.0 * 8.0 * HALF_STEP, 4.0, 0.0)),
        (Surface::FAIRWAY, 10.0, 1.0 / 30.0, v(5.0 - 6.0 * 8.0 * HALF_STEP, 4.0, 0.0)),
        (Surface::FAIRWAY, 120.0, 0.1, v(5.0 - 6.0 * 8.0 * 0.05, 4.0, 0.0)),
        (Surface::BUNKER, 120.0, 1.0 / 30.0, ZERO),
    ];
    for (surface, tick_hz, step, after) in cases {
        let world = airless(course([]).ground(surface)).at_hz(tick_hz);
        let mut world = world.tuned(|s| (s.gravity, s.classic_reference_step) = (0.0, step));
        world.throw(Y * 0.3, v(5.0, -8.0, 0.0));
        near(world.play(0.1)[0].velocity_after, after, 1e-9);
    }
}

#[test]
fn a_ball_slides_up_a_slope_and_stays_only_where_friction_holds_it() {
    let hold = 5.0 * HALF_STEP;
    for grade in [0.0, hold - 0.001, hold + 0.001] {
        let (mesh, normal, uphill) = slope(grade.atan());
        let mut world = airless(course([mesh]));
        let ball = world.throw(normal * RADIUS, uphill * 2.0);
        let slowing = G * (uphill.y + hold * normal.y);
        world.play(1.0);
        near(world.now(ball).velocity, uphill * (2.0 - slowing), 1e-9);
        assert_eq!(world.now(ball).state, MotionState::Sliding);
        world.play(5.0);
        assert_eq!(world.is_settled(), grade <= hold);
        if grade <= hold {
            near(world.now(ball).position, normal * RADIUS + uphill * (2.0 / slowing), 1e-9);
        }
    }
}

#[test]
fn a_wall_mirrors_the_ball_into_a_cup() {
    let mut world = airless(course([wall(1.0 + RADIUS)]).ground(Surface::GREEN));
    world.add_cup(Cup::at([0.02, 0.0, 2.0])).unwrap();
    let ball = world.throw(Y * RADIUS, v(1.6, 0.0, 1.6));
    let events = world.play(5.0);
    let before = events[0].velocity_before;
    near(events[0].velocity_after, v(-0.98 * before.x, 0.0, before.z), 1e-9);
    assert_eq!(only(EventKind::Holed, &events).len(), 1);
    assert_eq!(world.now(ball).state, MotionState::Holed);
}

#[test]
fn hazards_put_the_ball_back() {
    let hazards =
        [(Surface::WATER, EventKind::Water), (Surface::OUT_OF_BOUNDS, EventKind::OutOfBounds)];
    for (surface, kind) in hazards {
        let mut world = classic(course([slope(0.0).0]).ground_at(surface, -1.0));
        let ball = world.throw(v(39.0, RADIUS, 0.0), X * 3.0);
        assert_eq!(world.play(20.0).last().map(|event| event.kind), Some(kind));
        assert_eq!(world.now(ball).position, v(39.0, RADIUS, 0.0));
    }
}
