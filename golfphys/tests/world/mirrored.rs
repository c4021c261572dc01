//! Props that mirror the bodies of a game's own engine, for which a few lines stand in here.

use golfphys::{EventKind, Joint, Mesh, Obstacle, ObstacleId, Pose, Prop, Shape, Vec3, World};

use crate::kit::*;

const MASS: f64 = 0.04593;

fn add_box(world: &mut World, half: [f64; 3], pose: Pose, mass: f64) -> ObstacleId {
    let mut obstacle = Obstacle::new(Shape::cuboid(half, WALL).unwrap(), pose);
    obstacle.prop = Some(Prop::mirrored(mass));
    world.add_obstacle(obstacle).unwrap()
}

/// A cube in empty space that a ball strikes at 1.7 m/s, this far off its centre. Gives the ball's
/// velocity, and the cube's velocity and spin.
fn strike_cube(mass: f64, offset: f64, host_hz: f64) -> [Vec3; 3] {
    let mut world = space([]);
    let (mut pose, mut velocity, mut spin) =
        (Pose::at([0.3, 0.0, 0.0]), Vec3::zeros(), Vec3::zeros());
    let cube = add_box(&mut world, [0.05; 3], pose, mass);
    let ball = world.add_ball([0.0, offset, 0.0]).unwrap();
    world.strike(ball, [1.7, 0.0, 0.0]).unwrap();
    for _ in 0..(0.3 * host_hz) as u32 {
        world.sync_prop(cube, pose, velocity, spin).unwrap();
        world.advance(1.0 / host_hz).unwrap();
        let impulse = world.take_prop_impulse(cube).unwrap();
        velocity += impulse.linear / mass;
        spin += impulse.angular / (mass * 0.1 * 0.1 / 6.0);
        pose.position += velocity / host_hz;
        pose = pose.turned(spin / host_hz);
    }
    [world.ball(ball).unwrap().velocity, velocity, spin]
}

#[test]
fn an_impact_is_shared_by_the_masses_at_any_rate_of_the_host() {
    let restitution = space([]).surface(WALL).unwrap().restitution;
    for (mass, host_hz) in [(0.01, 50.0), (0.01, 60.0), (0.01, 144.0), (0.5, 30.0), (100.0, 64.0)] {
        let [ball, cube, spin] = strike_cube(mass, 0.0, host_hz);
        let expected = (1.0 + restitution) * MASS / (MASS + mass) * 1.7;
        assert!(
            (cube.x / expected - 1.0).abs() < 1e-9 && spin.norm() < 1e-9,
            "{cube} at {host_hz}"
        );
        assert!((MASS * ball.x + mass * cube.x - MASS * 1.7).abs() < 1e-12);
    }
}

#[test]
fn an_impact_off_the_centre_turns_the_body_and_adds_no_energy() {
    let (mass, offset, restitution) = (0.2, 0.03, space([]).surface(WALL).unwrap().restitution);
    let ([ball, cube, spin], moment) = (strike_cube(mass, offset, 60.0), mass * 0.01 / 6.0);
    let impulse = (1.0 + restitution) * 1.7 / (1.0 / MASS + 1.0 / mass + offset * offset / moment);
    assert!((cube.x * mass / impulse - 1.0).abs() < 1e-9);
    assert!((spin.z * moment / (impulse * offset) + 1.0).abs() < 1e-9);
    let energy =
        MASS * ball.norm_squared() + mass * cube.norm_squared() + moment * spin.norm_squared();
    assert!(energy < MASS * 1.7 * 1.7);
}

#[test]
fn a_ball_sleeps_on_a_light_body_and_its_weight_still_counts() {
    for mass in [0.001, 0.01, 10.0] {
        let (mut world, pose) = (level([]), Pose::at([0.0, 0.05, 0.0]));
        let block = add_box(&mut world, [0.05; 3], pose, mass);
        let ball = world.add_ball([0.02, 0.1 + R, 0.0]).unwrap();
        for frame in 0..120 {
            // The game's own solver leaves some noise.
            let noise = Vec3::x() * 1e-6 * f64::from(frame % 3);
            world.sync_prop(block, Pose::at(pose.position + noise), noise, [0.0; 3]).unwrap();
            world.advance(1.0 / 60.0).unwrap();
            let (impulse, weight) = (world.take_prop_impulse(block).unwrap(), MASS * G / 60.0);
            assert!((impulse.linear.y / weight + 1.0).abs() < 0.01, "{impulse:?} in frame {frame}");
            assert!((impulse.angular.z / (0.02 * weight) + 1.0).abs() < 0.05, "{impulse:?}");
        }
        assert!(
            world.is_settled() && (world.ball(ball).unwrap().position.y - 0.1 - R).abs() < 1e-6
        );
        assert_eq!(world.drain_events().filter(|it| it.kind == EventKind::Rest).count(), 1);
    }
}

/// The shapes of a crate and a drum that are 10 cm each way.
fn crates() -> [Shape; 3] {
    let meshes = [Mesh::cuboid([0.05; 3], WALL), Mesh::cylinder(0.05, 0.05, WALL)];
    let [cube, drum] = meshes.map(|it| Shape::mesh(&it.unwrap()).unwrap());
    [Shape::cuboid([0.05; 3], WALL).unwrap(), cube, drum]
}

/// A ball's velocity 0.1 s after it sets out for a body that the game holds still at `place`, and the
/// highest speed that the body was given. With no mass it is a fixed obstacle.
fn rebound(
    mut world: World,
    (shape, mass, place): (&Shape, Option<f64>, Vec3),
    [start, velocity]: [Vec3; 2],
) -> (Vec3, f64) {
    let mut body = Obstacle::new(shape.clone(), Pose::at(place));
    body.prop = mass.map(Prop::mirrored);
    let (body, ball) = (world.add_obstacle(body).unwrap(), world.add_ball(start).unwrap());
    world.strike(ball, velocity).unwrap();
    let mut given = 0.0_f64;
    for _ in 0..6 {
        world.advance(1.0 / 60.0).unwrap();
        if let Some(mass) = mass {
            given = given.max(world.take_prop_impulse(body).unwrap().linear.norm() / mass);
            world.sync_prop(body, Pose::at(place), ZERO, ZERO).unwrap();
        }
    }
    (world.ball(ball).unwrap().velocity, given)
}

#[test]
fn a_ball_bounces_off_a_light_body_on_the_floor_as_off_a_fixed_one() {
    let tile = |x| Mesh::cuboid([0.5; 3], FLOOR).unwrap().placed([X, Y, Z], v(x, -0.5, 0.0));
    let floors = [level([]), vacuum(course([tile(-0.49).unwrap(), tile(0.51).unwrap()]))];
    for (world, shape) in floors.iter().flat_map(|it| crates().map(|shape| (it, shape))) {
        // Engines leave a body a little over its floor, or in it.
        for (mass, height) in [(0.001, 0.05), (0.01, 0.051), (0.01, 0.047), (1.0, 0.05)] {
            for shot in [[v(0.0, 0.2, 0.0), Y * -3.0], [v(0.01, 0.2, 0.015), v(0.3, -3.0, 0.0)]] {
                let fixed = rebound(world.clone(), (&shape, None, Y * height), shot).0;
                let (ball, given) = rebound(world.clone(), (&shape, Some(mass), Y * height), shot);
                near(ball, fixed, 0.01 * fixed.norm());
                assert!(fixed.y > 1.0 && given < 0.1, "{fixed:?}, and the body got {given} m/s");
            }
        }
    }
}

#[test]
fn a_ball_bounces_off_a_light_body_that_stands_against_a_wall_as_off_a_heavy_one() {
    // The first wall is lower than the body's centre.
    for (height, is_obstacle) in [(0.04, false), (0.3, false), (0.3, true)] {
        let (half, place) = ([0.02, height / 2.0, 1.0], v(0.07, height / 2.0, 0.0));
        let wall = Mesh::cuboid(half, WALL).unwrap().placed([X, Y, Z], place).unwrap();
        let mut world = level((!is_obstacle).then_some(wall));
        if is_obstacle {
            let wall = Shape::cuboid(half, WALL).unwrap();
            world.add_obstacle(Obstacle::new(wall, Pose::at(place))).unwrap();
        }
        for shape in crates() {
            let shot = [v(-0.12, R, 0.0), X * 2.0];
            let heavy = rebound(world.clone(), (&shape, Some(1e5), Y * 0.05), shot).0;
            let (ball, given) = rebound(world.clone(), (&shape, Some(0.01), Y * 0.05), shot);
            near(ball, heavy, 0.01 * heavy.norm());
            assert!(heavy.x < -1.0 && given < 0.1, "{heavy:?}, and the body got {given} m/s");
        }
    }
}

#[test]
fn a_light_body_that_a_ball_drives_into_a_wall_stops_there_and_returns_the_ball() {
    let wall = Mesh::cuboid([0.02, 1.0, 1.0], WALL).unwrap().placed([X, Y, Z], X * 0.08);
    let mut world = space([wall.unwrap()]);
    let restitution = world.surface(WALL).unwrap().restitution;
    let cube = add_box(&mut world, [0.05; 3], Pose::at(ZERO), 0.01);
    let ball = world.add_ball(X * -0.08).unwrap();
    world.strike(ball, X * 3.0).unwrap();
    world.advance(1.0 / 60.0).unwrap();
    let after_first = (MASS - restitution * 0.01) / (MASS + 0.01) * 3.0;
    near(world.ball(ball).unwrap().velocity, X * -restitution * after_first, 0.01);
    near(world.obstacle(cube).unwrap().pose.position, X * 0.01, 0.0005);
    near(world.take_prop_impulse(cube).unwrap().linear, X * MASS * (3.0 - after_first), 1e-4);
}

#[test]
fn the_course_holds_a_body_only_where_it_is_under_it() {
    let fulcrum = Mesh::cuboid([0.002, 0.05, 0.1], WALL).unwrap().placed([X, Y, Z], Y * -0.055);
    let mut world = space([fulcrum.unwrap()]);
    let (mass, arm, restitution) = (0.1, 0.2, world.surface(WALL).unwrap().restitution);
    let plank = add_box(&mut world, [0.3, 0.005, 0.1], Pose::at(ZERO), mass);
    let ball = world.add_ball([arm, 0.03, 0.0]).unwrap();
    world.strike(ball, -Y).unwrap();
    world.advance(0.01).unwrap();
    // It turns about the fulcrum, as about a hinge.
    let moment = mass * 0.6 * 0.6 / 12.0;
    let impulse = (1.0 + restitution) / (1.0 / MASS + arm * arm / moment);
    close(world.take_prop_impulse(plank).unwrap().angular.z / (impulse * arm), -1.0, 0.02);
}

#[test]
fn a_body_slides_over_the_seams_of_a_floor_that_it_has_sunk_into() {
    let tile = |x| Mesh::cuboid([0.5; 3], FLOOR).unwrap().placed([X, Y, Z], v(x, -0.5, 0.0));
    let mut world = vacuum(course([tile(-0.45).unwrap(), tile(0.55).unwrap()]));
    let (pose, velocity) = (Pose::at(Y * 0.048), X * 1.0);
    let cube = add_box(&mut world, [0.05; 3], pose, 0.01);
    let rider = world.add_ball([0.0, 0.098 + R, 0.0]).unwrap();
    world.strike(rider, velocity).unwrap();
    world.sync_prop(cube, pose, velocity, ZERO).unwrap();
    world.advance(0.15).unwrap();
    near(world.obstacle(cube).unwrap().pose.position, pose.position + velocity * 0.15, 1e-4);
}

#[test]
fn a_resting_ball_tips_the_games_see_saw_as_it_tips_the_engines_own() {
    let (half, mass, start) = ([0.3, 0.005, 0.1], 0.5, [0.1, 0.005 + R, 0.0]);
    let mut own = vacuum(course([]));
    let mut hinged = Obstacle::new(Shape::cuboid(half, WALL).unwrap(), Pose::at([0.0; 3]));
    hinged.prop = Some(Prop::new(mass, Joint::hinge(Z, [0.0; 3])));
    let hinged = own.add_obstacle(hinged).unwrap();
    own.add_ball(start).unwrap();
    own.advance(0.5).unwrap();

    let (mut world, mut angle, mut rate) = (vacuum(course([])), 0.0, 0.0);
    let plank = add_box(&mut world, half, Pose::at([0.0; 3]), mass);
    world.add_ball(start).unwrap();
    for _ in 0..30 {
        world.sync_prop(plank, Pose::at([0.0; 3]).turned(Z * angle), [0.0; 3], Z * rate).unwrap();
        world.advance(1.0 / 60.0).unwrap();
        rate += world.take_prop_impulse(plank).unwrap().angular.z / (mass * 0.6 * 0.6 / 12.0);
        angle += rate / 60.0;
    }
    let expected = own.prop_state(hinged).unwrap().travel;
    assert!(expected < -0.3 && (angle / expected - 1.0).abs() < 0.1, "{angle} and {expected}");
}

#[test]
fn a_body_that_falls_on_a_ball_gets_no_more_than_stops_it() {
    let (mut world, mass, pose) = (level([]), 2.0, Pose::at([0.0, 2.0 * R + 0.051, 0.0]));
    let block = add_box(&mut world, [0.05; 3], pose, mass);
    world.add_ball([0.0, R, 0.0]).unwrap();
    world.sync_prop(block, pose, [0.0, -1.0, 0.0], [0.0; 3]).unwrap();
    world.advance(0.1).unwrap();
    let speed_change = world.take_prop_impulse(block).unwrap().linear.y / mass;
    assert!((0.95..2.0).contains(&speed_change), "{speed_change}");
}

#[test]
fn a_snapshot_keeps_the_impulse_that_waits() {
    let mut world = space([]);
    let cube = add_box(&mut world, [0.05; 3], Pose::at([0.3, 0.0, 0.0]), 0.1);
    let ball = world.add_ball([0.0, 0.02, 0.0]).unwrap();
    world.strike(ball, [1.7, 0.0, 0.0]).unwrap();
    world.advance(0.2).unwrap();
    let mut copy = space([]);
    copy.restore(&world.snapshot()).unwrap();
    let [first, second] = [world, copy].map(|mut world| {
        world.advance(0.2).unwrap();
        (world.take_prop_impulse(cube).unwrap(), world.world_hash())
    });
    assert!(first == second && first.0.linear.x > 0.05, "{first:?}");
}

#[test]
fn calls_for_the_other_kind_of_prop_and_bad_states_are_refused() {
    let (mut world, pose) = (space([]), Pose::at([0.0; 3]));
    let cube = add_box(&mut world, [0.05; 3], pose, 0.1);
    let mut flap = world.obstacle(cube).unwrap();
    flap.prop = Some(Prop::new(0.1, Joint::slider(X)));
    let (flap, before) = (world.add_obstacle(flap).unwrap(), world.snapshot());
    for (error, cause) in [
        (world.set_prop_state(cube, 0.0, 1.0).unwrap_err(), "no joint"),
        (world.sync_prop(flap, pose, X, X).unwrap_err(), "has a joint"),
        (world.take_prop_impulse(flap).unwrap_err(), "has a joint"),
        (world.sync_prop(cube, pose, X * f64::NAN, X).unwrap_err(), "velocity"),
        (world.move_obstacle_to(cube, pose, 1.0).unwrap_err(), "sync_prop"),
    ] {
        assert!(error.to_string().contains(cause), "{error}");
    }
    assert!(world.snapshot() == before);
}

#[test]
fn a_body_that_has_gone_far_without_a_synchronisation_still_strikes_a_ball() {
    let mut world = space([]);
    let cube = add_box(&mut world, [0.05; 3], Pose::at(ZERO), 100.0);
    let ball = world.add_ball(X * 40.0).unwrap();
    world.sync_prop(cube, Pose::at(ZERO), X * 10.0, ZERO).unwrap();
    world.advance(5.0).unwrap();
    let restitution = world.surface(WALL).unwrap().restitution;
    close(world.ball(ball).unwrap().velocity.x, 10.0 * (1.0 + restitution), 0.01);
}
