//! Cups and put-back places that move with an obstacle, and the flagstick.

use golfphys::{
    BallId, Club, Cup, CupId, EventKind, Keyframe, Motion, MotionState, Obstacle, ObstacleId,
    Oscillation, Pose, Repeat, Shape, Stroke, Surface, Vec3, World,
};

use crate::kit::*;
use crate::shapes::{floor, terrain};

/// Ways to make a floor whose top is at Y = 0. The last ones are modelled lying on their sides.
fn decks() -> Vec<Obstacle> {
    let cuboid = |half: Vec3, pose| Obstacle::new(Shape::cuboid(half, FLOOR).unwrap(), pose);
    let turned = Pose::at(v(0.3, -0.2, 0.1)).turned(v(0.9, 0.4, -1.3));
    let back = turned.orientation.inverse();
    let undone = Pose { position: back * -turned.position, orientation: back };
    let askew = terrain(40, 4.0, |_, _| 0.0).transformed(1.0, undone).unwrap();
    vec![
        cuboid(v(2.0, 0.01, 2.0), Pose::at(Y * -0.01)),
        cuboid(v(2.0, 1.0, 2.0), Pose::at(-Y)),
        Obstacle::new(Shape::mesh(&floor(-2.0, 2.0, 0.0)).unwrap(), Pose::at(ZERO)),
        cuboid(v(2.0, 2.0, 0.05), Pose::at(Y * -0.05).turned(X * std::f64::consts::FRAC_PI_2)),
        Obstacle::new(Shape::mesh(&askew).unwrap(), turned),
    ]
}

fn afloat(mut deck: Obstacle, velocity: Vec3) -> (World, ObstacleId) {
    let mut world =
        vacuum(course([]).ground_at(Surface::WATER, -5.0)).coated(FLOOR, 0.3, 0.5, 0.08);
    deck.velocity = velocity;
    let id = world.add_obstacle(deck).unwrap();
    (world, id)
}

/// Rolls a ball at a cup from 0.1 m away, on ground that moves at `carried`.
fn putt(world: &mut World, cup: Cup, speed: f64, aside: f64, carried: Vec3) -> (BallId, CupId) {
    let cup = world.add_cup(cup).unwrap();
    (world.toss(v(-0.1, R, aside), X * speed + carried, Z * (-speed / R)), cup)
}

#[test]
fn a_putt_on_a_steady_platform_is_the_putt_on_fixed_ground() {
    for (speed, aside) in [(0.6, 0.0), (1.3, 0.01), (0.7, 0.04), (1.2, 0.048), (2.5, 0.0)] {
        let mut fixed = level([]).coated(FLOOR, 0.3, 0.5, 0.08);
        let (ball, _) = putt(&mut fixed, Cup::at(ZERO), speed, aside, ZERO);
        fixed.play(0.6);
        let expected = fixed.now(ball);
        for (number, deck) in decks().into_iter().enumerate() {
            for carried in [ZERO, v(0.7, 0.3, -1.1)] {
                let (mut world, id) = afloat(deck.clone(), carried);
                let (ball, cup) = putt(&mut world, Cup::at(ZERO), speed, aside, carried);
                world.play(0.6);
                let (found, cup) = (world.now(ball), world.cup(cup).unwrap());
                println!("deck {number} at {carried:?}, putt {speed} {aside}");
                assert_eq!((found.state, cup.obstacle), (expected.state, Some(id)));
                near(cup.position, carried * 0.6, 1e-9);
                near(found.position - cup.position, expected.position, 0.01);
            }
        }
    }
}

#[test]
fn a_holed_ball_stays_in_its_cup_however_the_platform_then_moves() {
    for deck in decks() {
        let (mut world, id) = afloat(deck, ZERO);
        let (ball, cup) = putt(&mut world, Cup::at(ZERO), 0.6, 0.0, ZERO);
        world.play(5.0);
        assert!(world.is_settled());
        let inside = world.now(ball).position;
        close(inside.y, R - 0.1016, 1e-6);

        // It turns upside down, and jumps back.
        let start = world.obstacle(id).unwrap().pose;
        let end = Pose { position: Y * 3.0, ..start.turned(X * 3.0) };
        let keyframes = [Keyframe::new(0.0, start), Keyframe::new(0.7, end)];
        world.set_obstacle_motion(id, &Motion::keyframed(keyframes, Repeat::Loop)).unwrap();
        let mut copy = world.clone();
        for _ in 0..9 {
            copy.restore(&world.snapshot()).unwrap();
            assert_eq!((world.play(0.2037), copy.play(0.2037)), (vec![], vec![]));
            assert_eq!(copy.world_hash(), world.world_hash());
            let shown = world.cup_pose(cup).unwrap();
            near(
                world.pose(ball).unwrap().position,
                shown.position + shown.orientation * inside,
                2e-4,
            );
        }
        assert_eq!(world.now(ball).state, MotionState::Holed);
        world.remove_obstacle(id).unwrap();
        assert!(world.cup(cup).is_err() && world.play(1.0).is_empty() && world.is_settled());
    }
}

#[test]
fn a_cup_on_a_turntable_or_a_lift_takes_a_ball() {
    let mut bob = Oscillation::new(2.0);
    (bob.offset.y, bob.phase_deg) = (0.3, -90.0);
    for motion in [Motion::steady(ZERO, Y * 0.3), Motion::oscillating(bob)] {
        for deck in decks() {
            let (mut world, id) = afloat(deck, ZERO);
            world.set_obstacle_motion(id, &motion).unwrap();
            let drop = -motion.oscillation.map_or(ZERO, |it| it.offset);
            let cup = world.add_cup(Cup::at(X * 0.5 + drop)).unwrap();
            let ball = world.add_ball(v(0.3, R, 0.0) + drop).unwrap();
            world.strike(ball, Club::Putter.swing(0.16).toward(90.0)).unwrap();
            assert_eq!(only(EventKind::Holed, &world.play(7.3)).len(), 1);
            near(
                world.now(ball).position,
                world.cup(cup).unwrap().position + Y * (R - 0.1016),
                0.033,
            );
        }
    }
}

#[test]
fn a_cup_is_cut_into_a_round_planet() {
    let (mut world, id) =
        afloat(Obstacle::new(Shape::sphere(2.0, FLOOR).unwrap(), Pose::at(Y * -2.0)), X);
    let cup = world.add_cup(Cup::at(ZERO)).unwrap();
    assert_eq!(world.cup(cup).unwrap().obstacle, Some(id));
    let normal = v(-0.05, 1.0, 0.0).normalize();
    let along = v(normal.y, -normal.x, 0.0) * 0.7;
    let ball = world.toss(normal * (2.0 + R) - Y * 2.0, along + X, normal.cross(&along) / R);
    world.play(3.0);
    assert_eq!(world.now(ball).state, MotionState::Holed);
}

#[test]
fn a_cup_stays_in_the_course_under_a_lid_and_goes_with_a_mesh_that_has_its_hole() {
    let mut world = level([]);
    world.stand(Shape::cuboid([0.2, 0.01, 0.2], FLOOR), Y * 0.01);
    world.stand(Shape::cuboid([0.2, 0.01, 0.2], FLOOR), Y * -0.01);
    let cup = world.add_cup(Cup::at(ZERO)).unwrap();
    assert_eq!(world.cup(cup).unwrap().obstacle, None);

    let pit = crate::shapes::profile(
        &[(-2.0, 0.0), (-0.05, 0.0), (-0.05, -0.1), (0.05, -0.1), (0.05, 0.0), (2.0, 0.0)],
        FLOOR,
    );
    let (mut world, _) = afloat(Obstacle::new(Shape::mesh(&pit).unwrap(), Pose::at(ZERO)), X);
    let mut cup = Cup::at(ZERO);
    cup.cut = false;
    let (ball, _) = putt(&mut world, cup, 0.5, 0.0, X);
    world.play(3.0);
    assert_eq!(world.now(ball).state, MotionState::Holed);
}

#[test]
fn a_ray_and_a_ball_find_the_platform_whole_again_without_its_cup() {
    for deck in decks() {
        let (mut world, id) = afloat(deck, X);
        let cup = world.add_cup(Cup::at(ZERO)).unwrap();
        world.play(1.0);
        let hit = world.cast_ray(X + Y, -Y, 9.0).unwrap().unwrap();
        assert_eq!((hit.touched.surface, hit.touched.obstacle), (Surface::CUP, Some(id)));
        close(hit.distance, 1.1016, 1e-8);
        world.remove_cup(cup).unwrap();
        let ball = world.throw(X + Y * 0.1, X);
        world.play(1.0);
        near(world.now(ball).position, v(2.0, R, 0.0), 1e-6);
    }
}

#[test]
fn a_ball_is_put_back_on_the_turntable_that_it_was_struck_from() {
    let (mut world, id) = afloat(decks().remove(0), ZERO);
    world.set_obstacle_velocity(id, X, Y * 0.2).unwrap();
    let ball = world.add_ball(v(0.0, R, 1.0)).unwrap();
    world.strike(ball, Z * 9.0).unwrap();
    assert_eq!(kinds(&world.play(5.0)), [EventKind::Water]);
    let carried = v(5.0 + 1.0_f64.sin(), R, 1.0_f64.cos());
    near(world.now(ball).position, carried, 1e-4);
    near(world.put_back_place(ball).unwrap(), carried, 1e-9);

    world.set_put_back_place(ball, v(5.0, R, 0.0)).unwrap();
    world.play(1.0);
    near(world.put_back_place(ball).unwrap(), v(6.0, R, 0.0), 1e-9);
    world.remove_obstacle(id).unwrap();
    near(world.put_back_place(ball).unwrap(), v(5.0, R, 0.0), 1e-9);
}

#[test]
fn a_lift_that_dips_into_the_water_costs_one_penalty() {
    let (mut world, id) = afloat(decks().remove(0), ZERO);
    let keyframes = [(0.0, -0.01), (5.0, -5.02), (6.0, -5.02)].map(|(time, y)| {
        let mut keyframe = Keyframe::new(time, Pose::at(Y * y));
        keyframe.ease = true;
        keyframe
    });
    world.set_obstacle_motion(id, &Motion::keyframed(keyframes, Repeat::BackAndForth)).unwrap();
    let ball = world.add_ball(Y * R).unwrap();
    assert_eq!(only(EventKind::Water, &world.play(12.0)).len(), 1);
    near(world.now(ball).position, Y * R, 1e-3);
}

#[test]
fn a_swing_adds_the_velocity_of_the_ground_and_a_vector_does_not() {
    let struck = |carried: Vec3, belt: Vec3, stroke: Stroke| {
        let mut deck = decks().remove(0);
        deck.surface_velocity = belt;
        let (mut world, _) = afloat(deck, carried);
        let ball = world.add_ball(Y * R).unwrap();
        world.strike(ball, stroke).unwrap();
        world.now(ball).velocity
    };
    let swing = Club::Putter.swing(0.5).into();
    near(struck(X + Y, Z + Y, swing) - struck(ZERO, ZERO, swing), X + Y + Z, 1e-12);
    assert_eq!(struck(X, Z, Z.into()), Z);
}

#[test]
fn a_flagstick_stops_a_putt_that_would_have_run_over_the_cup() {
    for (flagstick, carried) in [(false, ZERO), (true, ZERO), (false, Z), (true, Z)] {
        let on_deck = afloat(decks().remove(0), carried).0;
        let mut world =
            if carried == ZERO { level([]).coated(FLOOR, 0.3, 0.5, 0.08) } else { on_deck };
        let mut cup = Cup::at(ZERO);
        cup.flagstick = flagstick;
        let (ball, _) = putt(&mut world, cup, 1.9, 0.0, carried);
        let blow = impacts(&world.play(0.9))[0];
        assert_eq!(world.now(ball).state == MotionState::Holed, flagstick);
        if flagstick {
            assert_eq!(blow.touched.unwrap().surface, Surface::FLAGSTICK);
            close(blow.position.x, -(R + 0.00635), 1e-6);
            close(blow.velocity_after.x, -0.21 * blow.velocity_before.x, 1e-6);
        }
    }
}

#[test]
fn a_flagstick_stands_in_a_cup_that_is_not_cut_and_is_seven_feet_high() {
    for (height, blows) in [(0.5, 1), (2.1, 1), (2.2, 0)] {
        let mut world = space([]);
        let mut cup = Cup::at(ZERO);
        (cup.cut, cup.flagstick) = (false, true);
        world.add_cup(cup).unwrap();
        world.throw(v(-5.0, height, 0.0), X * 70.0);
        assert_eq!(impacts(&world.play(0.2)).len(), blows);
    }
}
