//! After warm-up a tick allocates nothing.

use golfphys::{
    BallId, Club, Course, Cup, EventKind, Mesh, Obstacle, Pose, Prop, Shape, Surface, World, Zone,
};

/// Plays the same strokes twice, and gives the kinds of event of the second time. That time, from
/// the strokes to the last pose, must not allocate.
#[track_caller]
fn replay(
    mut world: World,
    seconds: u32,
    strike: impl Fn(&mut World, &[BallId]),
) -> Vec<EventKind> {
    let balls: Vec<_> = world.balls().collect();
    let mut kinds = Vec::with_capacity(10_000);
    let mut round = || {
        kinds.clear();
        strike(&mut world, &balls);
        for _ in 0..60 * seconds {
            world.advance(1.0 / 60.0).unwrap();
            kinds.extend(world.drain_events().map(|event| event.kind));
            balls.iter().for_each(|&ball| _ = world.pose(ball).unwrap());
        }
    };
    assert!(allocation_counter::measure(&mut round).count_total > 0, "the counter should count");
    // The first round has not had to take the balls from where a stroke ends.
    round();
    assert_eq!(allocation_counter::measure(round).count_total, 0);
    kinds
}

/// Gentle bumps, 100 cells square, from the origin along X and Z.
fn bumps(cell: f64, surface: Surface) -> World {
    let height = |n: i32| 0.02 * cell * libm::sin(f64::from(n % 101) + 0.7 * f64::from(n / 101));
    let heights: Vec<_> = (0..101 * 101).map(height).collect();
    let mesh = Mesh::from_height_field(101, 101, &heights, [cell; 2], surface).unwrap();
    World::new(Course::builder().mesh(mesh).build().unwrap())
}

#[test]
fn a_drive_flies_bounces_and_runs_out() {
    let mut world = bumps(4.0, Surface::FAIRWAY);
    world.add_ball([0.0, 1.0, 0.0]).unwrap();
    let kinds = replay(world, 20, |world, balls| {
        world.place(balls[0], [200.0, 0.2, 390.0]).unwrap();
        world.strike(balls[0], Club::Driver.full_swing()).unwrap();
    });
    assert!(kinds.contains(&EventKind::Impact) && kinds.ends_with(&[EventKind::Rest]));
}

#[test]
fn a_putt_rolls_over_a_fine_mesh_and_through_a_zone_into_a_cup() {
    let mut world = bumps(0.05, Surface::GREEN);
    let mut cup = Cup::at([2.5, 0.0, 2.5]);
    cup.radius = 0.3;
    world.add_cup(cup).unwrap();
    world.add_zone(Zone::sphere([1.5, 0.0, 2.5], 0.3)).unwrap();
    world.add_ball([0.0, 1.0, 0.0]).unwrap();
    let kinds = replay(world, 8, |world, balls| {
        world.place(balls[0], [0.5, 0.023, 2.5]).unwrap();
        world.strike(balls[0], [2.4, 0.0, 0.0]).unwrap();
    });
    assert!(kinds.contains(&EventKind::ZoneLeave) && kinds.contains(&EventKind::Holed));
}

#[test]
fn balls_strike_each_other_and_a_turning_post() {
    let mut world = bumps(0.2, Surface::FELT);
    let mut post =
        Obstacle::new(Shape::sphere(0.2, Surface::WALL).unwrap(), Pose::at([10.0, 0.0, 10.0]));
    post.angular_velocity.y = 2.0;
    world.add_obstacle(post).unwrap();
    (0..16).for_each(|_| _ = world.add_ball([0.0, 1.0, 0.0]).unwrap());
    let kinds = replay(world, 8, |world, balls| {
        for (n, &ball) in (0..).zip(balls) {
            let (sin, cos) = libm::sincos(f64::from(n / 2) * 0.785);
            let (out, speed) = if n % 2 == 0 { (0.5, 1.5) } else { (0.7, 3.0) };
            world.place(ball, [10.0 + out * cos, 0.03, 10.0 + out * sin]).unwrap();
            world.strike(ball, [-speed * cos, 0.0, -speed * sin]).unwrap();
        }
    });
    assert!(kinds.iter().filter(|&&kind| kind == EventKind::BallImpact).count() >= 16);
}

#[test]
fn a_ball_strikes_a_mirrored_prop_that_stands_on_the_course() {
    let mut world = World::new(Course::builder().ground(Surface::FELT).build().unwrap());
    let (pose, still) = (Pose::at([0.3, 0.05, 0.0]), [0.0; 3]);
    let mut body = Obstacle::new(Shape::cuboid([0.05; 3], Surface::WALL).unwrap(), pose);
    body.prop = Some(Prop::mirrored(0.05));
    let body = world.add_obstacle(body).unwrap();
    world.add_ball([0.0, 1.0, 0.0]).unwrap();
    let kinds = replay(world, 1, |world, balls| {
        world.sync_prop(body, pose, still, still).unwrap();
        world.place(balls[0], [0.0, 0.021335, 0.0]).unwrap();
        world.strike(balls[0], [2.0, 0.0, 0.0]).unwrap();
    });
    assert!(kinds.contains(&EventKind::Impact));
}
