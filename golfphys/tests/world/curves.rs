//! Facets that stand for a curved surface: creases, round walls, banked turns and loops.

use std::f64::consts::{PI, TAU};

use golfphys::{Mesh, MotionState, World};

use crate::kit::*;
use crate::shapes::*;

/// A level floor that turns up by `degrees` at the origin.
fn crease(degrees: f64) -> Mesh {
    let (sin, cos) = degrees.to_radians().sin_cos();
    profile(&[(-5.0, 0.0), (0.0, 0.0), (20.0 * cos, 20.0 * sin)], FLOOR)
}

#[test]
fn a_shallow_concave_crease_turns_the_ball_without_an_impact_and_makes_it_weave() {
    for degrees in [1.0_f64, 10.0, 19.9] {
        let (ramp, _, uphill) = slope(degrees.to_radians());
        // One mesh, and two that only pass through each other.
        for meshes in [vec![crease(degrees)], vec![floor(-5.0, 5.0, 0.0), ramp]] {
            let mut world = space(meshes).coated(FLOOR, 0.5, 0.5, 0.0);
            let ball = world.roll(-X, X * 4.0 + Z);
            assert_eq!(world.play(0.5), [], "at {degrees}°");
            // Speed along the crease and spin about the normal trade at √(2/7) of the turn.
            let (sin, cos) = (f64::sqrt(2.0 / 7.0) * degrees.to_radians()).sin_cos();
            let (velocity, normal) = (uphill * 4.0 + Z * cos, Z.cross(&uphill));
            near(world.now(ball).velocity, velocity, 1e-5);
            near(
                world.now(ball).spin * R,
                normal.cross(&velocity) - normal * (sin * f64::sqrt(3.5)),
                1e-4,
            );
        }
    }
}

#[test]
fn a_crease_beyond_the_smooth_angle_is_struck() {
    for (degrees, smooth, hits) in [(20.1, 20.0, 1), (10.0, 5.0, 1), (30.0, 35.0, 0)] {
        let world = space([crease(degrees)]).coated(FLOOR, 0.5, 0.0, 0.0);
        let mut world = world.tuned(|settings| settings.smooth_angle_deg = smooth);
        world.throw(v(-1.0, R, 0.0), X * 4.0);
        let events = world.play(0.5);
        assert_eq!(events.len(), hits, "at {degrees}°");
        events
            .iter()
            .for_each(|it| close(it.approach_speed, 4.0 * degrees.to_radians().sin(), 1e-9));
    }
}

#[test]
fn the_turn_at_a_crease_counts_as_a_normal_impulse() {
    let turn = 10.0_f64.to_radians();
    let mut world = space([crease(10.0)]).coated(FLOOR, 0.5, 0.3, 0.1);
    let rolling = world.roll(-X, X * 4.0);
    let skidding = world.throw(v(-1.0, R, 1.0), X * 4.0);
    world.play(0.5);
    // As round a capstan, but for the square of the loss.
    close(world.now(rolling).velocity.norm(), 4.0 * (-ROLLING * 0.1 * turn).exp(), 1e-3);
    close(world.now(skidding).velocity.norm(), 4.0 * (-0.3 * turn).exp(), 1e-2);
}

#[test]
fn over_a_convex_crease_a_ball_stays_down_only_if_its_hop_would_be_low() {
    let (sin, cos) = 6.0_f64.to_radians().sin_cos();
    let limit = (2.0 * G * cos * 0.001).sqrt() / sin;
    for share in [0.2, 0.9, 1.2, 3.0] {
        let speed = share * limit;
        let mut world = vacuum(course([crease(-6.0)])).coated(FLOOR, 0.5, 0.5, 0.0);
        let ball = world.roll(X * (-0.1 * speed), X * speed);
        let start = energy(&world.now(ball));
        let flew = world.watch(ball, 0.4).iter().any(|it| it.state == MotionState::Flying);
        let landings = world.play(0.0);
        assert_eq!((flew, !landings.is_empty()), (share > 1.0, share > 1.0), "at {speed} m/s");
        if flew {
            close(landings[0].time, 0.1 + 2.0 * speed * sin / (G * cos), 0.003);
        } else {
            // The edge lowers the ball by less than the seam tolerance, which is not felt.
            close(energy(&world.now(ball)), start, G * 2e-4);
        }
    }
}

#[test]
fn a_slow_ball_rolls_round_a_ledge_and_leaves_it_at_54_degrees() {
    let mut world = vacuum(course([floor(-1.0, 0.0, 0.0)])).at_hz(2_000.0);
    world = world.coated(FLOOR, 0.5, 50.0, 0.0);
    let ball = world.roll(X * -0.001, X * 0.01);
    world.play(0.8);
    // It leaves where cos θ = 10/17 and v² = g·r·cos θ, and keeps its level speed.
    let cos: f64 = 10.0 / 17.0;
    close(world.now(ball).velocity.x, (G * R * cos).sqrt() * cos, 0.002);
}

#[test]
fn a_round_wall_of_facets_carries_a_ball_round_at_its_speed() {
    for (facets, tick_hz) in [(20, 120.0), (48, 10.0), (360, 120.0)] {
        let world = level([ring(facets, [(1.0 + R, 0.0), (1.0 + R, 0.1)], WALL)]).at_hz(tick_hz);
        let mut world = world.coated(FLOOR, 0.5, 0.0, 0.0).coated(WALL, 0.75, 0.0, 0.0);
        let lap = 2.0 * f64::from(facets) * (PI / f64::from(facets)).tan();
        let ball = world.throw(v(1.0, R, 0.0), Z * lap);
        assert_eq!(world.play(3.0), [], "{facets} facets");
        close(world.now(ball).velocity.norm(), lap, 1e-6);
        near(world.now(ball).position, v(1.0, R, 0.0), 1e-3);
    }
}

#[test]
fn a_banked_turn_holds_a_ball_at_its_design_speed() {
    for bank in [0.3_f64, 0.8, 1.2] {
        let (out, up) = (0.5 * bank.cos(), 0.5 * bank.sin());
        let track = ring(96, [(2.0 - out, -up), (2.0 + out, up)], FLOOR);
        let mut world = vacuum(course([track])).coated(FLOOR, 0.5, 0.0, 0.0);
        let start = v(2.0 - R * bank.sin(), R * bank.cos(), 0.0);
        let speed = (G * start.x * bank.tan()).sqrt();
        let ball = world.throw(start, Z * speed);
        for state in world.watch(ball, 6.0) {
            close(state.position.y, start.y, 0.005);
            close(energy(&state), 0.5 * speed * speed + G * start.y, 0.005);
        }
        assert_eq!(world.play(0.0), []);
    }
}

/// The radius of the circle that the ball's centre follows in the loop.
const LOOP: f64 = 0.3;

/// An upright loop about the origin, with a ball that rolls through its lowest point.
fn looping(facets: u32, speed: f64) -> (World, golfphys::BallId) {
    let upright = golfphys::Pose::at(ZERO).turned(X * (TAU / 4.0)).turned(Z * (-TAU / 4.0));
    let track = ring(facets, [(LOOP + R, -1.0), (LOOP + R, 1.0)], FLOOR);
    let world = vacuum(course([track.transformed(1.0, upright).unwrap()]));
    let mut world = world.coated(FLOOR, 0.3, 5.0, 0.0);
    let ball = world.roll(Y * -(LOOP + R), X * speed);
    (world, ball)
}

#[test]
fn a_ball_fast_enough_for_a_loop_is_held_all_the_way_round() {
    for facets in [24, 64, 200] {
        let (mut world, ball) = looping(facets, 1.05 * (27.0 / 7.0 * G * LOOP).sqrt());
        let start = energy(&world.now(ball));
        let states = world.watch(ball, 2.0);
        assert_eq!(world.play(0.0), [], "{facets} facets");
        assert!(states.iter().any(|state| state.position.y > 0.99 * LOOP));
        for state in states {
            close(state.position.norm(), LOOP, 0.01 * LOOP);
            close(energy(&state), start, 0.01 * G * LOOP);
        }
    }
}

#[test]
fn a_ball_too_slow_for_a_loop_leaves_where_its_weight_outdoes_the_curve() {
    // At a height h above the centre it leaves if v² = g·h.
    let height = 0.5 * LOOP;
    let (mut world, ball) = looping(120, (G * height + 10.0 / 7.0 * G * (LOOP + height)).sqrt());
    let states = world.watch(ball, 0.6);
    // That is 30° above the centre. For 10° more, its free path stays within a hop of the track.
    let apex = |degrees: f64| {
        let (sin, cos) = degrees.to_radians().sin_cos();
        LOOP * sin + (height - 10.0 / 7.0 * (LOOP * sin - height)) * cos * cos / 2.0
    };
    let top = states.iter().map(|state| state.position.y).fold(0.0, f64::max);
    assert!((apex(30.0)..apex(40.0)).contains(&top), "{top}");
    assert!(states.iter().any(|state| state.position.norm() < 0.8 * LOOP));
}

#[test]
fn a_ball_weaves_in_a_finely_faceted_pipe_at_a_low_tick_rate() {
    let (way, speed) = (0.042, 1.58);
    let pipe = ring(122, [(way + R, -1.0), (way + R, 1.0)], FLOOR);
    let mut world = vacuum(course([pipe])).coated(FLOOR, 0.0, 1.0, 0.0).at_hz(27.0);
    let ball = world.roll_on(X * (way + R), -X, Z * speed);
    let rate = f64::sqrt(2.0 / 7.0) * speed / way;
    for _ in 0..8 {
        world.step();
        let sunk = 5.0 / 7.0 * G / (rate * rate) * (1.0 - (rate * world.time()).cos());
        close(world.now(ball).position.y, -sunk, 1.5e-3);
    }
}

#[test]
fn touching_balls_roll_through_a_faceted_pipe_with_no_impact_on_it() {
    for facets in 40..60 {
        let (mut world, first) = looping(facets, 0.0);
        world.remove_ball(first).unwrap();
        let balls = [0.0, 1.0, 2.0].map(|number| {
            let (sin, cos) = (1.0 - number * 2.002 * (R / LOOP).asin()).sin_cos();
            world.add_ball(v(sin, -cos, 0.0) * 0.995 * LOOP).unwrap()
        });
        world.make_frictionless(balls);
        let mut world = world.coated(FLOOR, 0.0, 1.0, 0.0).at_hz(120.0);
        // They start a little above the facets, and land.
        world.play(0.2);
        assert_eq!(only(golfphys::EventKind::Impact, &world.play(3.0)), [], "{facets} facets");
    }
}
