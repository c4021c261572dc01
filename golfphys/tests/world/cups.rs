//! Cups: cut into any ground, and made of real geometry.

use golfphys::{Cup, EventKind, MotionState, Shape, Surface, World};

use crate::kit::*;
use crate::shapes::*;

const RADIUS: f64 = 0.054;
const DEPTH: f64 = 0.1016;

fn with_cup(mut world: World) -> World {
    world.add_cup(Cup::at(ZERO)).unwrap();
    world.coated(FLOOR, 0.3, 0.5, 0.05)
}

#[test]
fn a_putt_is_holed_once_and_lies_on_the_floor_on_any_ground() {
    let grounds = [
        level([]),
        vacuum(course([floor(-2.0, 2.0, 0.0)])),
        vacuum(course([terrain(150, 1.5, |_, _| 0.0)])),
        level([floor(-2.0, 0.01, 0.0), floor(-0.02, 2.0, 0.0)]),
    ];
    for mut world in grounds.map(with_cup) {
        let ball = world.roll(v(-0.5, 0.0, 0.01), X);
        let holed = only(EventKind::Holed, &world.play(5.0));
        assert_eq!((holed.len(), holed[0].cup), (1, world.cups().next().map(|(id, _)| id)));
        assert!(holed[0].position.y < 0.0 && world.is_settled());
        assert_eq!(world.now(ball).state, MotionState::Holed);
        close(world.now(ball).position.y, R - DEPTH, 1e-3);
        assert!(world.now(ball).position.xz().norm() <= RADIUS - R + 1e-6);
    }
}

#[test]
fn edges_that_cross_the_cup_change_no_lip_out() {
    let leaving = |ground: &World, aside, speed| {
        let mut world = with_cup(ground.clone());
        let ball = world.roll(v(-0.15, 0.0, aside), X * speed);
        world.play(0.3);
        world.now(ball).velocity
    };
    for cells in [1, 12, 40, 160] {
        let meshed = vacuum(course([terrain(cells, 1.6, |_, _| 0.0)]));
        for (aside, speed) in [(0.04, 1.3), (-0.04, 1.3), (0.03, 1.5), (0.045, 0.9), (0.02, 1.7)] {
            near(leaving(&meshed, aside, speed), leaving(&level([]), aside, speed), 0.03);
        }
    }
}

#[test]
fn a_cup_in_a_slope_takes_putts_from_above_and_below() {
    for (angle, side) in [(0.04, 1.0), (0.04, -1.0), (0.25, 1.0), (0.25, -1.0)] {
        let (mesh, normal, uphill) = slope(angle);
        let mut world = with_cup(vacuum(course([mesh])));
        // Each would reach the middle at 0.8 m/s.
        let slowing = ROLLING * G * (side * uphill.y + 0.05 * normal.y);
        let speed = (0.64 + 2.0 * slowing * 0.15).sqrt();
        let ball = world.roll_on(uphill * (-0.15 * side), normal, uphill * (side * speed));
        world.play(5.0);
        assert_eq!(world.now(ball).state, MotionState::Holed, "at {angle}, {side}");
    }
}

#[test]
fn a_cup_settles_on_the_ground_near_its_position() {
    let mut world = vacuum(course([slope(0.1).0]));
    world.add_cup(Cup::at([1.0, 0.13, 0.0])).unwrap();
    near(world.cups().next().unwrap().1.position, v(1.0, 0.1_f64.tan(), 0.0), 1e-6);
}

#[test]
fn nothing_attracts_a_ball_that_passes_or_stops_at_the_rim() {
    let mut world = with_cup(level([]));
    let passing = world.roll(v(-0.5, 0.0, RADIUS + 0.0005), X);
    let hanging = world.roll(Z * -(RADIUS + 0.0005), ZERO);
    assert_eq!(kinds(&world.play(5.0)), [EventKind::Rest; 2]);
    near(world.now(passing).position, v(run_out(1.0, 0.05) - 0.5, R, RADIUS + 0.0005), 1e-9);
    near(world.now(hanging).position, v(0.0, R, -RADIUS - 0.0005), 1e-12);
}

#[test]
fn a_fast_putt_falls_freely_until_it_meets_the_far_rim() {
    let mut world = with_cup(level([])).coated(FLOOR, 0.3, 0.5, 0.0);
    let ball = world.roll(X * -(RADIUS + 0.3), X * 3.0);
    let events = world.play(1.0);
    let (rim, flown) = (events[0], events[0].time - 0.1);
    near(rim.position, v(3.0 * flown - RADIUS, R - 0.5 * G * flown * flown, 0.0), 1e-5);
    near(rim.position - rim.normal * R, X * RADIUS, 1e-6);
    assert_eq!(rim.touched.unwrap().surface, Surface::CUP);
    assert!(only(EventKind::Holed, &events).is_empty() && world.now(ball).position.x > 1.0);
}

#[test]
fn a_ball_with_the_energy_to_leave_is_not_holed() {
    let mut world = with_cup(level([])).coated(Surface::CUP, 0.5, 0.0, 0.0);
    world.throw(Y, ZERO);
    let events = world.play(5.0);
    // It rises 0.27 m from the floor, and then 0.07 m, which is inside the cup.
    assert_eq!(kinds(&events[..3]), [EventKind::Impact, EventKind::Impact, EventKind::Holed]);
    close(events[0].position.y, R - DEPTH, 1e-6);
}

#[test]
fn a_cup_that_is_not_cut_only_detects() {
    let mut cup = Cup::at(ZERO);
    cup.cut = false;
    let rim = ring(32, [(2.0, 0.0), (RADIUS, 0.0)], FLOOR);
    let pit = [[(RADIUS, 0.0), (RADIUS, -0.08)], [(RADIUS, -0.08), (0.0, -0.08)]];
    let holed = vacuum(course(pit.map(|circles| ring(32, circles, Surface::CUP))).mesh(rim));
    for (mut world, state, y) in
        [(holed, MotionState::Holed, R - 0.08), (level([]), MotionState::Resting, R)]
    {
        world.add_cup(cup).unwrap();
        let ball = world.roll(X * -0.3, X * 0.8);
        world.play(5.0);
        assert_eq!(world.now(ball).state, state);
        close(world.now(ball).position.y, y, 1e-3);
    }
}

#[test]
fn moving_the_pin_opens_the_ground_under_a_ball_and_closes_the_old_hole() {
    let mut world = with_cup(level([]));
    let waiting = world.roll(Z, ZERO);
    world.play(1.0);
    let old = world.cups().next().unwrap().0;
    world.remove_cup(old).unwrap();
    world.add_cup(Cup::at(Z)).unwrap();
    let crossing = world.roll(X * -0.5, X);
    world.play(5.0);
    assert_eq!(world.now(waiting).state, MotionState::Holed);
    near(world.now(crossing).position, v(run_out(1.0, 0.05) - 0.5, R, 0.0), 1e-9);
}

#[test]
fn a_cup_cuts_no_floor_above_or_below_it() {
    let mut world = with_cup(vacuum(course([-0.5, 0.0, 0.5].map(|y| floor(-2.0, 2.0, y)))));
    let balls = [-0.5, 0.5].map(|y| (world.roll(v(-0.5, y, 0.0), X), y));
    assert_eq!(kinds(&world.play(5.0)), [EventKind::Rest; 2]);
    for (ball, y) in balls {
        near(world.now(ball).position, v(run_out(1.0, 0.05) - 0.5, y + R, 0.0), 1e-9);
    }
}

#[test]
fn a_flagstick_stops_a_putt_that_would_run_over_the_cup() {
    for (with_stick, state) in [(true, MotionState::Holed), (false, MotionState::Resting)] {
        let mut world = with_cup(level([])).coated(WALL, 0.1, 0.1, 0.0);
        let stick = world.stand(Shape::capsule(0.006, 1.1, WALL), Y);
        world.set_obstacle_enabled(stick, with_stick).unwrap();
        let ball = world.roll(X * -0.3, X * 2.5);
        let first = world.play(10.0)[0];
        assert_eq!(first.touched.unwrap().obstacle, with_stick.then_some(stick));
        assert_eq!(world.now(ball).state, state);
        assert!(world.is_settled());
        if with_stick {
            close(first.position.x, -R - 0.006, 1e-6);
            assert!(world.now(ball).position.xz().norm() >= R + 0.006 - 1e-6);
        }
    }
}

#[test]
fn a_holed_ball_plays_on_once_it_is_placed() {
    let mut world = with_cup(level([]));
    let ball = world.throw(Y * 0.05, ZERO);
    world.play(3.0);
    assert_eq!(world.now(ball).state, MotionState::Holed);
    world.place(ball, [1.0, R, 0.0]).unwrap();
    assert_eq!(kinds(&world.play(1.0)), [EventKind::Rest]);
    assert_eq!(world.now(ball).state, MotionState::Resting);
}

#[test]
fn a_cup_takes_more_balls_than_it_has_room_for() {
    let mut world = with_cup(level([]));
    for _ in 0..12 {
        world.roll(X * -0.2, X * 0.6);
        assert_eq!(only(EventKind::Holed, &world.play(3.0)).len(), 1);
    }
}

#[test]
fn a_ball_that_rests_in_a_cup_shallower_than_its_radius_is_holed() {
    let (mut world, mut saucer) = (level([]), Cup::at(ZERO));
    saucer.depth = 0.015;
    world.add_cup(saucer).unwrap();
    let ball = world.roll(X * -0.1, X * 0.3);
    assert_eq!(only(EventKind::Holed, &world.play(10.0)).len(), 1);
    close(world.now(ball).position.y, R - 0.015, 1e-6);
}

#[test]
fn a_cup_settles_on_a_slope_through_a_crack_between_tiles() {
    for gap in [1e-7, 1e-6, 1e-4, 2e-3] {
        let tile = |from: f64, to: f64| profile(&[(from, 0.2 * from), (to, 0.2 * to)], FLOOR);
        let mut world = vacuum(course([tile(-1.0, -gap / 4.0), tile(gap * 0.75, 1.0)]));
        let cup = world.add_cup(Cup::at(Y * 0.03)).unwrap();
        near(world.cup(cup).unwrap().position, ZERO, 1e-9);
        // Just inside the rim on the low side, where a level cup's wall would stand proud.
        let outside = v(-0.07, 0.2 * -0.07 + 0.002, 0.0);
        assert_eq!(world.cast_ray(outside, v(1.0, 0.2, 0.0), 0.05).unwrap(), None);
    }
}

#[test]
fn the_wall_of_a_cup_on_a_ridge_does_not_stand_above_the_ground() {
    for side in [1.0, -1.0] {
        let ridge = profile(&[(-1.0, -0.1), (0.0, 0.0), (1.0, -0.1)], FLOOR);
        let mut world = with_cup(vacuum(course([ridge])));
        let (normal, uphill) =
            (v(0.1 * side, 1.0, 0.0).normalize(), v(-side, 0.1, 0.0).normalize());
        let ball = world.roll_on(uphill * -0.15, normal, uphill * 0.9);
        let events = world.play(3.0);
        assert!(impacts(&events).iter().all(|it| it.position.xz().norm() < RADIUS), "{events:?}");
        assert_eq!(world.now(ball).state, MotionState::Holed);
    }
}

#[test]
fn the_wall_of_a_cup_follows_uneven_ground_all_round() {
    let height = |x: f64, z: f64| -0.5 * x.abs() - 0.3 * z.max(0.0);
    let world = with_cup(vacuum(course([terrain(2, 1.0, height)])));
    for turn in 0..50 {
        let (sin, cos) = (f64::from(turn) * 0.1257).sin_cos();
        let (outward, ground) = (v(cos, 0.0, sin), height(RADIUS * cos, RADIUS * sin));
        let wall_at = |y: f64| {
            let hit = world.cast_ray(outward * (RADIUS - 1e-3) + Y * y, outward, 2e-3);
            hit.unwrap().is_some()
        };
        assert!(!wall_at(ground + 3e-3) && wall_at(ground - 0.015), "at turn {turn}");
    }
}

#[test]
fn a_kerb_below_a_cup_in_a_slope_is_struck_from_over_the_hole() {
    // Its top is lower than the far side of the rim.
    let (x, top) = (-RADIUS - 0.006, 0.02);
    let kerb = ribbon([-1.0, 1.0].map(|z| [v(x, -0.1, z), v(x, top, z)]), Surface::WALL);
    let mut world = with_cup(space([profile(&[(-1.0, -0.5), (1.0, 0.5)], FLOOR), kerb]));
    world.throw(v(0.0, 0.01, 0.0), v(-1.0, 0.0, 0.0));
    near(impacts(&world.play(0.1))[0].position, v(x + R, 0.01, 0.0), 1e-6);
}

#[test]
fn the_sides_of_tiles_that_meet_in_a_cup_go_on_any_ground() {
    let shapes: [fn(f64) -> f64; 3] = [|x| 0.2 * x, |x| 0.2 * x.abs(), |x| -0.2 * x.abs()];
    for height in shapes {
        let top = [-1.0, 0.0, 1.0].map(|x| v(x, height(x), 0.01));
        let side = [top[0], top[1], top[2], v(0.0, -0.5, 0.01)];
        let side = golfphys::Mesh::new(side, [[0, 1, 3], [1, 2, 3]], FLOOR).unwrap();
        let ground = profile(&top.map(|it| (it.x, it.y)), FLOOR);
        let world = with_cup(vacuum(course([ground, side])));
        let across_the_seam = world.cast_ray(v(0.0, -0.05, -0.03), Z, 1.0).unwrap().unwrap();
        close(across_the_seam.distance, 0.03 + RADIUS, 1e-6);
    }
}

#[test]
fn a_cup_in_a_wall_leaves_a_ramp_in_front_of_it_whole() {
    let ramp = profile(&[(-0.3, -0.3), (-0.05, -0.05)], FLOOR);
    let wall = profile(&[(0.0, -1.0), (0.0, 1.0)], FLOOR);
    let mut world = vacuum(course([ramp, wall]));
    let mut cup = Cup::at(ZERO);
    (cup.up, cup.radius) = (-X, 0.2);
    world.add_cup(cup).unwrap();
    let distance = |from, along| world.cast_ray(from, along, 1.0).unwrap().unwrap().distance;
    close(distance(v(-0.1, 0.1, 0.0), -Y), 0.2, 1e-6);
    close(distance(v(-0.1, 0.1, 0.0), X), 0.1 + DEPTH, 1e-6);
}

#[test]
fn a_ball_stays_on_the_floor_of_a_cup_in_a_tilted_box() {
    for angle in [-0.9, -0.5, -0.2, 0.2, 0.5, 0.9_f64] {
        let mut world = vacuum(course([floor(-2.0, 2.0, -2.0)]));
        let normal = v(-angle.sin(), angle.cos(), 0.0);
        let pose = golfphys::Pose::at(normal * -0.5).turned(Z * angle);
        let ramp = Shape::cuboid([0.5; 3], FLOOR).unwrap();
        world.add_obstacle(golfphys::Obstacle::new(ramp, pose)).unwrap();
        let mut world = with_cup(world);
        let ball = world.add_ball(v(0.0, 0.05, 0.0)).unwrap();
        world.strike(ball, X * 0.1).unwrap();
        world.play(5.0);
        assert_eq!(world.now(ball).state, MotionState::Holed);
        close(world.now(ball).position.y, R - DEPTH, 1e-3);
    }
}

#[test]
fn a_ball_cannot_roll_under_the_floor_of_a_shallow_cup_in_a_slope() {
    let (radius, grade) = (0.15, 0.6);
    for depth in [0.01, 0.03, 0.08] {
        let mut world = vacuum(course([profile(&[(-1.0, -grade), (1.0, grade)], FLOOR)]));
        let mut cup = Cup::at(ZERO);
        (cup.radius, cup.depth) = (radius, depth);
        let cup = world.add_cup(cup).unwrap();
        assert_eq!(world.cup(cup).unwrap().depth, depth);
        world.restore(&world.snapshot()).unwrap();
        let floor = -world.cast_ray(ZERO, -Y, 1.0).unwrap().unwrap().distance;
        close(floor, -radius * grade, 0.01);

        let ball = world.add_ball(v(-0.2, -0.2 * grade + 1.2 * R, 0.0)).unwrap();
        world.strike(ball, v(1.5, 1.5 * grade, 0.0)).unwrap();
        world.play(0.4);
        assert!(world.now(ball).position.y > -0.2, "{depth}: {:?}", world.now(ball).position);
    }
}

#[test]
fn the_rim_of_a_cup_in_a_round_solid_lies_on_its_surface() {
    let (big, radius) = (0.7_f64, 0.17_f64);
    // The rim is the solid's nearest place to a circle of the cup's radius in the tangent plane.
    let (sin, cos) = (radius / big).atan().sin_cos();
    let lying = golfphys::Pose::at(Y * -big).turned(X * std::f64::consts::FRAC_PI_2);
    for shape in [Shape::sphere(big, FLOOR), Shape::capsule(big, 1.0, FLOOR)] {
        let mut world = vacuum(course([floor(-2.0, 2.0, -2.0)]));
        world.add_obstacle(golfphys::Obstacle::new(shape.unwrap(), lying)).unwrap();
        let mut cup = Cup::at(ZERO);
        cup.radius = radius;
        world.add_cup(cup).unwrap();
        // The ball's centre is inside the uncut solid for the lower of these.
        for above in [-0.2 * R, 0.0, 0.3 * R, 0.8 * R] {
            let start = v(big * sin - 2.0 * R, big * (cos - 1.0) + above, 0.0);
            let hit = world.cast_sphere(start, X, 1.0, R).unwrap().unwrap();
            close(hit.distance, 2.0 * R - (R * R - above * above).sqrt(), 1e-4);
        }
    }
}

#[test]
fn a_capsule_has_no_gap_at_the_rim_of_its_cup() {
    let big = 1.1_f64;
    let lying = golfphys::Pose::at(Y * -big).turned(X * std::f64::consts::FRAC_PI_2);
    let mut world = vacuum(course([floor(-2.0, 2.0, -2.0)]));
    let capsule = Shape::capsule(big, 1.0, FLOOR).unwrap();
    world.add_obstacle(golfphys::Obstacle::new(capsule, lying)).unwrap();
    world.add_cup(Cup::at(ZERO)).unwrap();
    for angle in [0.3_f64, 0.8, 1.2] {
        for step in 0..1000 {
            // Within a millimetre inside the rim, a ball sinks by under 0.1 mm.
            let place = v(angle.cos(), 0.0, angle.sin()) * (RADIUS + 2e-6 * f64::from(step));
            let hit = world.cast_sphere(place + Y * 0.1, -Y, 1.0, R).unwrap().unwrap();
            close(0.1 - hit.distance, ((big + R).powi(2) - place.x * place.x).sqrt() - big, 1e-4);
        }
    }
}
