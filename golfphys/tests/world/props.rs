//! Props against closed forms.

use std::f64::consts::TAU;

use golfphys::{Cup, Joint, Obstacle, ObstacleId, Pose, Prop, Shape, World};

use crate::kit::*;

const MASS: f64 = 0.04593;

fn add_prop(world: &mut World, half: [f64; 3], at: [f64; 3], prop: Prop) -> ObstacleId {
    let mut obstacle = Obstacle::new(Shape::cuboid(half, WALL).unwrap(), Pose::at(at));
    obstacle.prop = Some(prop);
    world.add_obstacle(obstacle).unwrap()
}

fn travel(world: &World, prop: ObstacleId) -> f64 {
    world.prop_state(prop).unwrap().travel
}

#[test]
fn a_prop_that_is_struck_off_its_limit_gives_the_ball_behind_it_no_more_than_its_own_energy() {
    let (mut world, mut joint) = (space([]), Joint::slider(X));
    joint.limits = Some([0.0, 1.0]);
    add_prop(&mut world, [0.01, 0.1, 0.1], [0.0; 3], Prop::new(0.005, joint));
    let behind = world.add_ball(X * (0.01 + R)).unwrap();
    let struck = world.throw(X * -0.2, X * 2.0);
    world.play(0.2);
    let [first, second] = [struck, behind].map(|it| world.now(it).velocity.x);
    assert!(second > 0.5 && first * first + second * second < 4.0, "{first} and {second}");
}

#[test]
fn a_ball_and_a_slider_share_their_momentum() {
    let mut world = space([]).coated(WALL, 0.6, 0.0, 0.0);
    let block = add_prop(&mut world, [0.05; 3], [0.5, 0.0, 0.0], Prop::new(0.1, Joint::slider(X)));
    let ball = world.throw(ZERO, X * 2.0);
    assert_eq!(impacts(&world.play(1.0)).len(), 1);
    let impulse = 1.6 * 2.0 / (1.0 / MASS + 1.0 / 0.1);
    close(world.prop_state(block).unwrap().rate, impulse / 0.1, 1e-6);
    near(world.now(ball).velocity, X * (2.0 - impulse / MASS), 1e-6);
}

#[test]
fn a_hanging_board_swings_with_the_period_of_its_uniform_solid() {
    let (mut world, mut hinge) = (vacuum(course([])), Joint::hinge(Z, Y * 0.2));
    hinge.start = 0.01;
    let board = add_prop(&mut world, [0.01, 0.2, 0.1], [0.0; 3], Prop::new(0.3, hinge));
    let inertia = (0.01_f64.powi(2) + 0.2_f64.powi(2)) / 3.0 + 0.2_f64.powi(2);
    let rate = (G * 0.2 / inertia).sqrt();
    while world.time() < 3.0 * TAU / rate {
        world.step();
        close(travel(&world, board), 0.01 * (rate * world.time()).cos(), 1e-5);
    }
}

#[test]
fn a_ball_presses_a_spring_down_by_its_weight_and_both_sleep() {
    let (mut world, mut joint) =
        (vacuum(course([])).coated(WALL, 0.0, 0.5, 0.05), Joint::slider(Y));
    (joint.spring, joint.damping) = (50.0, 2.0);
    let pad = add_prop(&mut world, [0.1, 0.01, 0.1], [0.0, -0.01, 0.0], Prop::new(0.02, joint));
    let ball = world.throw(Y * R, ZERO);
    world.play(5.0);
    assert!(world.is_settled());
    close(travel(&world, pad), -(MASS + 0.02) * G / 50.0, 1e-5);
    world.remove_ball(ball).unwrap();
    world.play(5.0);
    close(travel(&world, pad), -0.02 * G / 50.0, 1e-5);
}

#[test]
fn a_plunger_that_is_drawn_back_shoots_a_ball_and_stops_at_its_limit() {
    let (mut world, mut joint) = (space([]).coated(WALL, 0.0, 0.0, 0.0), Joint::slider(X));
    (joint.spring, joint.limits) = (40.0, Some([-0.1, 0.0]));
    let plunger = add_prop(&mut world, [0.02; 3], [0.0; 3], Prop::new(0.05, joint));
    world.set_prop_state(plunger, -0.1, 0.0).unwrap();
    let ball = world.throw(X * (R - 0.08), ZERO);
    world.play(1.0);
    close(world.now(ball).velocity.x, 0.1 * (40.0 / (MASS + 0.05)).sqrt(), 0.01);
    close(travel(&world, plunger), 0.0, 1e-9);
}

#[test]
fn a_prediction_and_a_snapshot_see_a_prop_as_play_does() {
    let mut world = level([]);
    let flap = Prop::new(0.02, Joint::hinge(Z, Y * 0.05));
    let flap = add_prop(&mut world, [0.003, 0.05, 0.15], [0.5, 0.052, 0.0], flap);
    let ball = world.throw(Y * R, ZERO);
    let foreseen = world.predict(ball, X * 2.0, &Default::default()).unwrap();
    assert_eq!(travel(&world, flap), 0.0);
    world.strike(ball, X * 2.0).unwrap();
    world.advance(0.45).unwrap();
    assert!(travel(&world, flap) > 0.1);
    let mut restored = level([]);
    restored.restore(&world.snapshot()).unwrap();
    assert_eq!(restored.play(20.0), foreseen.events);
    world.play(20.0);
    assert_eq!(restored.world_hash(), world.world_hash());
}

#[test]
fn a_prop_takes_no_motion_no_cup_and_no_travel_past_its_limits() {
    let (mut world, mut joint) = (level([]), Joint::slider(Y));
    joint.limits = Some([0.0, 0.1]);
    let prop = add_prop(&mut world, [0.2; 3], [0.0; 3], Prop::new(1.0, joint));
    let (before, mut cup) = (world.world_hash(), Cup::at(Y * 0.2));
    cup.obstacle = Some(prop);
    assert!(world.add_cup(cup).unwrap_err().to_string().contains("prop"));
    assert!(world.set_obstacle_velocity(prop, X, ZERO).unwrap_err().to_string().contains("prop"));
    assert!(world.set_prop_state(prop, 0.2, 0.0).unwrap_err().to_string().contains("travel"));
    assert_eq!(world.world_hash(), before);
}

#[test]
fn a_prop_that_is_struck_past_its_top_rate_is_saved_and_restored() {
    let mut world = space([]);
    let mut blade =
        Obstacle::new(Shape::cuboid([0.001, 0.01, 0.01], WALL).unwrap(), Pose::at(ZERO));
    blade.prop = Some(Prop::new(0.0001, Joint::hinge(Y, ZERO)));
    let blade = world.add_obstacle(blade).unwrap();
    world.throw(v(-0.1, 0.0, 0.008), X * 40.0);
    world.step();
    assert!(world.prop_state(blade).unwrap().rate.abs() > 100.0);
    let (saved, hash) = (world.snapshot(), world.state_hash());
    world.restore(&saved).unwrap();
    assert_eq!(world.state_hash(), hash);
}
