//! Belts, sticky walls, fans, planets, pipes, groups and gates.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use golfphys::{
    BallProperties, EventKind, Exit, Keyframe, Motion, MotionState, Obstacle, Oscillation, Pose,
    Repeat, Shape, Vec3, Zone,
};

use crate::kit::*;
use crate::shapes::{floor, terrain, wall};

fn zone(mut zone: Zone, change: impl FnOnce(&mut Zone)) -> Zone {
    change(&mut zone);
    zone
}

fn pipe(at: Vec3, exit: Exit) -> Zone {
    zone(Zone::sphere(at, 0.05), |it| it.exit = Some(exit))
}

fn ball_with(change: impl FnOnce(&mut BallProperties)) -> BallProperties {
    let mut properties = BallProperties::default();
    change(&mut properties);
    properties
}

#[test]
fn a_belt_of_many_triangles_brings_a_ball_to_its_speed_along_the_face() {
    for (resistance, share) in [(0.0, 2.0 / 7.0), (0.08, 1.0)] {
        let belt = terrain(100, 10.0, |_, _| 0.0).with_surface_velocity(v(0.6, 5.0, 0.3)).unwrap();
        let mut world = vacuum(course([belt])).coated(FLOOR, 0.5, 0.4, resistance);
        let ball = world.roll(ZERO, ZERO);
        assert_eq!(impacts(&world.play(3.0)), []);
        near(world.now(ball).velocity, v(0.6, 0.0, 0.3) * share, 1e-6);
    }
}

#[test]
fn a_belt_that_is_switched_on_wakes_its_ball_and_delivers_it() {
    let mut world = vacuum(course([floor(1.0, 9.0, 0.0)])).coated(FLOOR, 0.5, 0.4, 0.08);
    let belt = world.stand(Shape::cuboid([1.0, 0.1, 1.0], FLOOR), Y * -0.1);
    let ball = world.roll(ZERO, ZERO);
    world.play(1.0);
    world.set_obstacle_surface_velocity(belt, X * 0.5).unwrap();
    assert_eq!(impacts(&world.play(9.0)), []);
    // It leaves without spin, and skids to 5/7 of the speed. Resistance shortens that a little.
    let skid = 12.0 / 49.0 * 0.25 / (0.4 * G);
    close(world.now(ball).position.x, 1.0 + skid + run_out(0.5 * ROLLING, 0.08), 0.03);
    assert!(world.is_settled());
}

#[test]
fn a_ball_sticks_to_a_ceiling_only_if_adhesion_outweighs_it() {
    for (adhesion, sticks) in [(0.99 * G, false), (1.01 * G, true)] {
        let mut world = vacuum(course([floor(-9.0, 9.0, 1.0)])).coated(FLOOR, 0.0, 0.5, 0.0);
        world = world.changed(FLOOR, |it| it.adhesion = adhesion);
        let ball = world.roll_on(Y, -Y, X);
        world.play(1.0);
        assert_eq!(world.now(ball).position.y > 1.0 - R - 1e-6, sticks);
    }
}

#[test]
fn a_fan_does_its_work_at_any_tick_rate_and_in_its_own_axes() {
    for tick_hz in [10.0, 120.0] {
        let mut world = space([]).at_hz(tick_hz);
        let turned = Zone::cuboid(Pose::at(X * 2.0).turned(Y * FRAC_PI_2), [1.0, 1.0, 0.5 - R]);
        world.add_zone(zone(turned, |it| it.acceleration = Z * 12.0)).unwrap();
        let ball = world.throw(ZERO, X * 5.0);
        world.play(1.0);
        near(world.now(ball).velocity, X * 7.0, 1e-4);
    }
}

#[test]
fn a_ball_rolls_right_round_a_planet() {
    let mut world = vacuum(course([])).coated(FLOOR, 0.0, 1.0, 0.0);
    world.stand(Shape::sphere(1.0, FLOOR), ZERO);
    let field = zone(Zone::sphere(ZERO, 3.0), |it| (it.attraction, it.gravity_scale) = (8.0, 0.0));
    world.add_zone(field).unwrap();
    let ball = world.roll_on(Y, Y, X * 2.0);
    assert_eq!(impacts(&world.play(1.0)), []);
    world.watch(ball, 5.0).iter().for_each(|it| close(it.position.norm(), 1.0 + R, 3e-4));
    let angle = 6.0 * 2.0 / (1.0 + R);
    // A curve is crossed in straight steps, which here costs up to 1% of the 12 m.
    near(world.now(ball).position, v(angle.sin(), angle.cos(), 0.0) * (1.0 + R), 0.12);
}

#[test]
fn a_fan_moves_a_resting_ball_when_it_is_switched_on_or_comes_by() {
    let fan = zone(Zone::sphere(ZERO, 0.5), |it| it.acceleration = Z * 2.0);
    let mut world = level([]).coated(FLOOR, 0.5, 1.0, 0.08);
    let [near_by, far_off] = [0.0, 5.0].map(|x| world.roll(X * x, ZERO));
    let id = world.add_zone(Zone::sphere(ZERO, 0.5)).unwrap();
    world.play(1.0);
    world.set_zone(id, fan).unwrap();
    world.play(0.5);
    close(world.now(near_by).velocity.z, 0.5 * ROLLING * (2.0 - 0.08 * G), 1e-6);

    world.play(5.5);
    assert!(world.is_settled());
    world.set_zone_motion(id, &Motion::steady(X, ZERO)).unwrap();
    assert!(!world.is_settled());
    let entry = world.play(4.6).into_iter().find(|it| it.ball == far_off).unwrap();
    assert_eq!(entry.kind, EventKind::ZoneEnter);
    close(entry.time, 7.0 + 5.0 - (0.5 * 0.5 + R).sqrt(), 1e-6);
    assert!(world.now(far_off).velocity.z > 0.0);
}

#[test]
fn a_preview_keeps_the_order_of_a_rest_and_a_passing_zone_in_one_tick() {
    let mut world = level([]).coated(FLOOR, 0.5, 1.0, 0.1).at_hz(1.0);
    let ball = world.roll(ZERO, ZERO);
    let id = world.add_zone(Zone::sphere(-Z, 0.2)).unwrap();
    world.set_zone_motion(id, &Motion::steady(Z, ZERO)).unwrap();
    let preview = world.predict(ball, X * 0.05, &Default::default()).unwrap();
    assert_eq!(kinds(&preview.events), [EventKind::Rest, EventKind::ZoneEnter]);
    world.strike(ball, X * 0.05).unwrap();
    assert_eq!(world.play(1.0), preview.events);
}

#[test]
fn a_zone_that_jumps_back_leaves_a_resting_ball() {
    let mut world = level([]);
    world.roll(X * 5.0, ZERO);
    let id = world.add_zone(Zone::sphere(ZERO, 0.5)).unwrap();
    let keyframes = [Keyframe::new(0.0, Pose::at(ZERO)), Keyframe::new(1.0, Pose::at(X * 5.0))];
    world.set_zone_motion(id, &Motion::keyframed(keyframes, Repeat::Loop)).unwrap();
    let leavings = only(EventKind::ZoneLeave, &world.play(2.5));
    assert_eq!(leavings.len(), 2);
    close(leavings[1].time, 2.0, 1e-6);
}

#[test]
fn a_pipe_turns_a_ball_and_lets_it_out_after_its_delay() {
    let mut exit = Exit::at(Pose::at(Y * 7.0).turned(Y * FRAC_PI_2));
    (exit.delay, exit.speed) = (0.4321, Some(1.0));
    let mut world = space([]);
    world.add_zone(pipe(X * (1.05 + R), exit)).unwrap();
    let ball = world.toss(ZERO, X * 2.0, Z * 8.0);
    let events = world.play(2.0);
    assert_eq!(kinds(&events), [EventKind::ZoneEnter, EventKind::Portal, EventKind::ZoneLeave]);
    close(events[1].time, 0.5, 1e-8);
    near(world.now(ball).position, Y * 7.0 - Z * (1.5 - 0.4321), 1e-7);
    near(world.now(ball).spin, X * 4.0, 1e-9);
}

#[test]
fn pipes_that_lead_into_themselves_or_each_other_let_time_pass() {
    let just_before = X * (0.95 - R - 2.0e-6);
    for exits in [[X, X], [X * 3.0, X], [just_before, X], [X * 0.5, X]] {
        let mut world = space([]);
        for (at, exit) in [X, X * 3.0].into_iter().zip(exits) {
            world.add_zone(pipe(at, Exit::at(Pose::at(exit)))).unwrap();
        }
        world.throw(ZERO, X * 900.0);
        let portals = only(EventKind::Portal, &world.play(0.1)).len();
        assert!((1..2_000).contains(&portals), "{portals}");
    }
}

#[test]
fn scatter_keeps_the_speed_and_turns_a_ball_by_the_seed_and_the_way_through() {
    let angle = |seed| {
        let mut world = space([]).tuned(|it| it.seed = seed);
        world.add_zone(zone(Zone::sphere(X * 2.0, 0.5), |it| it.scatter = 0.04)).unwrap();
        let ball = world.throw(ZERO, X * 10.0);
        world.play(0.3);
        close(world.now(ball).velocity.norm(), 10.0, 1e-9);
        world.now(ball).velocity.angle(&X)
    };
    assert_eq!(angle(5), angle(5));
    close((0..400).map(|seed| angle(seed).powi(2)).sum::<f64>() / 400.0, 0.04, 0.006);
}

#[test]
fn a_ball_passes_through_each_kind_of_thing_in_a_group_that_it_ignores() {
    let mut world = space([wall(1.0).with_group(1).unwrap()]);
    let post = world.stand(Shape::sphere(0.1, WALL), X * 2.0);
    world.set_obstacle_group(post, 2).unwrap();
    world.add_zone(zone(Zone::sphere(X * 3.0, 0.1), |it| it.group = 3)).unwrap();
    world.add_ball_with(X * 4.0, ball_with(|it| it.group = 31)).unwrap();
    for (ignores, reach) in
        [(0, 1.0), (0b10, 1.9), (0b110, 2.9), (0b1110, 4.0 - R), (0x8000_000e, 9.0 + R)]
    {
        let mut world = world.clone();
        let ball = world.add_ball_with(ZERO, ball_with(|it| it.ignores = ignores)).unwrap();
        world.strike(ball, X * 9.0).unwrap();
        let first = world.play(1.0).into_iter().find(|it| it.ball == ball);
        close(first.map_or(world.now(ball).position, |it| it.position).x, reach - R, 1e-6);
    }
}

#[test]
fn a_gate_lets_a_ball_through_one_way_and_then_keeps_it_there() {
    let solid = Shape::cuboid([0.2, 0.2, 1.0], WALL).unwrap();
    for shape in [solid, Shape::mesh(&wall(0.0)).unwrap()] {
        let mut world = level([wall(1.0)]).coated(FLOOR, 0.5, 0.0, 0.0).coated(WALL, 1.0, 0.0, 0.0);
        let mut gate = Obstacle::new(shape, Pose::at(ZERO).turned(Y * PI));
        gate.one_way = Some(-X);
        world.add_obstacle(gate).unwrap();
        let ball = world.roll(-X, X * 3.0);
        let blows = impacts(&world.play(3.0));
        assert!(blows.len() > 4 && blows.iter().all(|it| it.position.x > 0.0));
        assert!(blows[0].position.x > 0.9 && world.now(ball).position.x > 0.0);
    }
}

#[test]
fn an_impact_s_impulse_is_the_ball_s_change_of_momentum() {
    let mut world = space([wall(2.0)]);
    world.add_ball_with(v(1.0, 0.01, 0.0), ball_with(|it| it.mass = 0.1)).unwrap();
    world.toss(ZERO, X * 5.0, Y * 200.0);
    let events = world.play(2.0);
    near(events[0].impulse, -events[1].impulse, 1e-12);
    assert!(events.len() > 2);
    for event in events {
        let mass = world.now(event.ball).properties.mass;
        near(event.impulse, (event.velocity_after - event.velocity_before) * mass, 1e-12);
    }
}

#[test]
fn a_ball_scales_the_bounce_and_the_friction_of_the_course() {
    for (scale, restitution) in [(0.5, 0.3), (9.0, 1.0)] {
        let mut world = level([]).coated(FLOOR, 0.6, 0.4, 0.04);
        let properties = ball_with(|it| (it.bounce_scale, it.friction_scale) = (scale, scale));
        world.add_ball_with(Z + Y, properties).unwrap();
        let rolling = world.roll(ZERO, X);
        world.set_ball_properties(rolling, properties).unwrap();
        let bounce = impacts(&world.play(9.0))[0];
        close(bounce.velocity_after.y, restitution * bounce.approach_speed, 1e-9);
        close(world.now(rolling).position.x, run_out(1.0, 0.04 * scale), 1e-6);
    }
}

#[test]
fn a_pendulum_strikes_with_its_speed_at_that_instant() {
    let mut world = space([]).coated(WALL, 0.5, 0.0, 0.0);
    let arm = world.stand(Shape::cuboid([1e-6, 2.0, 1.0], WALL), ZERO);
    let mut swing = Oscillation::new(2.0);
    (swing.turn.z, swing.phase_deg) = (0.5, -90.0);
    world.set_obstacle_motion(arm, &Motion::oscillating(swing)).unwrap();
    world.throw(v(R, -1.0, 0.0), ZERO);
    let blow = impacts(&world.play(0.6))[0];
    close(blow.time, 0.5, 1e-5);
    near(blow.velocity_after, X * (1.5 * 0.5 * TAU / 2.0), 1e-4);
}

#[test]
fn a_ball_rides_an_eased_lift_without_a_sound() {
    let mut world = vacuum(course([]));
    let lift = world.stand(Shape::cuboid([0.5, 0.05, 0.5], FLOOR), Y * -0.05);
    let keyframes = [(0.3, -0.05), (1.7, 0.95), (2.0, 0.95)].map(|(time, y)| {
        let mut keyframe = Keyframe::new(time, Pose::at(Y * y));
        keyframe.ease = true;
        keyframe
    });
    world.set_obstacle_motion(lift, &Motion::keyframed(keyframes, Repeat::BackAndForth)).unwrap();
    let ball = world.roll(ZERO, ZERO);
    assert_eq!(kinds(&world.play(9.0)), [EventKind::Rest]);
    assert_eq!(world.now(ball).state, MotionState::Resting);
    near(world.now(ball).position, Y * (0.5 + R), 1e-6);
}

#[test]
fn a_door_goes_on_through_its_target_only_if_told_to() {
    let mut world = space([]);
    let [stops, goes] = [0.0, 1.0].map(|y| world.stand(Shape::sphere(0.1, WALL), Y * y));
    world.move_obstacle_to(stops, Pose::at(X * 0.02), 0.02).unwrap();
    world.move_obstacle_through(goes, Pose::at(X * 0.02 + Y), 0.02).unwrap();
    world.play(1.0);
    near(world.obstacle(stops).unwrap().pose.position, X * 0.02, 1e-12);
    near(world.obstacle(goes).unwrap().pose.position, X + Y, 1e-12);
}
