//! What a snapshot refuses, and that an old one still opens.

use golfphys::{
    Air, BallId, Course, Cup, Error, EventKind, Integrator, MotionState, Obstacle, Pose, Shape,
    Surface, SurfaceProperties, Vec3, World, WorldSettings, Zone,
};

use crate::worlds::{Dice, busy, dish, level, paddle, wall};

const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1.snapshot");

fn fresh() -> World {
    let mut world = World::new(dish());
    world.add_obstacle(paddle()).unwrap();
    world
}

/// The cause of a refusal, which must have changed nothing.
#[track_caller]
fn refusal(world: &mut World, bytes: &[u8]) -> String {
    let before = world.snapshot();
    let Err(Error::Snapshot { cause, .. }) = world.restore(bytes) else { panic!("it was taken") };
    assert!(world.snapshot() == before);
    cause
}

/// The checksum as the manual gives it.
fn sealed(mut bytes: Vec<u8>) -> Vec<u8> {
    let mix = |sum: u64, word: u64| {
        let z = (sum ^ word).wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ (z >> 31)
    };
    bytes.truncate(bytes.len() - 8);
    let (words, tail) = bytes.as_chunks();
    let words = words.iter().map(|&word| u64::from_le_bytes(word));
    let sum = words.chain(tail.iter().map(|&byte| byte.into())).fold(bytes.len() as u64, mix);
    [bytes, sum.to_le_bytes().to_vec()].concat()
}

/// A world with some of everything, a second into play.
fn furnished() -> World {
    let (mut settings, mut air) = (WorldSettings::default(), Air::default());
    (settings.tick_hz, settings.integrator) = (64.0, Integrator::Verlet);
    (air.wind.x, air.gust_speed, air.gust_seed, air.law.drag) = (3.0, 2.0, 77, 0.25);
    let mut world = World::with_settings(dish(), settings).unwrap();
    world.set_air(air).unwrap();
    world.set_surface(Surface::GREEN, SurfaceProperties::rigid(0.25, 0.5, 0.125)).unwrap();
    world.add_cup(Cup::at([1.75, 0.09375, 1.5])).unwrap();
    world.add_zone(Zone::cuboid(Pose::at([2.0, 0.0, 2.0]), [0.5; 3])).unwrap();
    let turning = world.add_obstacle(paddle()).unwrap();
    world.set_obstacle_velocity(turning, [0.0; 3], [0.0, 2.0, 0.0]).unwrap();
    let post = Shape::capsule(0.05, 0.5, Surface::WALL).unwrap();
    let post = world.add_obstacle(Obstacle::new(post, Pose::at([1.0, 0.5, 3.0]))).unwrap();
    let places = [[1.0, 0.5, 1.0], [2.0, 0.1, 2.3], [3.0, 30.0, 3.0]];
    let balls = places.map(|place| world.add_ball(place).unwrap());
    world.remove_ball(balls[0]).unwrap();
    world.advance(1.0).unwrap();
    world.move_obstacle_to(post, Pose::at([1.0, 1.5, 3.0]), 2.0).unwrap();
    world
}

/// Release 0.1.0 wrote it: three balls that a steady pull has brought to rest against a wall.
#[test]
fn balls_that_slept_on_each_other_in_format_1_still_do() {
    let mut world = World::new(Course::builder().ground(Surface::FELT).build().unwrap());
    world.restore(include_bytes!("../fixtures/format-1-queue.snapshot")).unwrap();
    let balls: Vec<_> = world.balls().collect();
    assert!(world.is_settled() && balls.len() == 3);
    let last = world.ball(balls[2]).unwrap();
    world.remove_ball(balls[0]).unwrap();
    world.advance(10.0).unwrap();
    let moved = last.position.x - world.ball(balls[2]).unwrap().position.x;
    assert!(world.is_settled() && (moved - 2.0 * last.properties.radius).abs() < 1e-3, "{moved}");
}

#[test]
fn a_snapshot_of_format_1_still_opens() {
    let mut world = fresh();
    world.restore(&std::fs::read(FORMAT_1).unwrap()).unwrap();
    assert_eq!((world.ticks(), world.time()), (64, 1.0));
    assert_eq!(world.settings().integrator, Integrator::Verlet);
    assert_eq!((world.air().wind.x, world.air().gust_seed, world.air().law.drag), (3.0, 77, 0.25));
    assert_eq!(world.surface(Surface::GREEN).unwrap().rolling_resistance, 0.125);
    assert_eq!((world.cups().count(), world.zones().count()), (1, 1));
    let balls: Vec<_> = world.balls().collect();
    let falling = world.ball(balls[1]).unwrap();
    assert_eq!((balls.len(), falling.state), (2, MotionState::Flying));
    assert!((falling.position.y - 25.2).abs() < 0.2, "a second's fall is 4.9 m, less the drag");
    assert_eq!(world.drain_events().next().unwrap().kind, EventKind::ZoneEnter);
    assert_eq!(world.add_ball([1.0; 3]), Ok(BallId::from_bits(2 << 32)));

    world.advance(5.0).unwrap();
    let obstacles: Vec<_> = world.obstacles().map(|id| world.obstacle(id).unwrap()).collect();
    assert_eq!(obstacles[0].angular_velocity.y, 2.0);
    assert_eq!(obstacles[1].pose.position, Vec3::new(1.0, 1.5, 3.0));
}

#[test]
fn a_damaged_or_cut_snapshot_is_refused() {
    let (saved, world) = (furnished().snapshot(), &mut busy(&mut Dice::new(1)));
    for place in 0..saved.len() {
        let mut damaged = saved.clone();
        damaged[place] ^= 1 << (place % 8);
        let wanted = if place < 8 { "not a golfphys snapshot" } else { "damaged or cut short" };
        assert!(refusal(world, &damaged).contains(wanted));
        assert!(refusal(world, &saved[..place]).contains(wanted));
    }
    refusal(world, &sealed([&saved[..], &[0; 8]].concat()));
}

#[test]
fn a_later_format_is_refused_and_other_physics_is_not() {
    let with = |place: usize| {
        let mut bytes = furnished().snapshot();
        bytes[place] = 200;
        sealed(bytes)
    };
    assert!(refusal(&mut fresh(), &with(8)).contains("format 200"));
    assert_eq!(fresh().restore(&with(12)), Ok(()));
}

#[test]
fn a_snapshot_of_another_course_is_refused() {
    let walled = |ground, x| level(ground, [wall([0.0, 1.0], [x, 1.0])]).0;
    let saved = walled(Surface::FELT, 1.0).snapshot();
    let mut named = Course::builder().ground(Surface::FELT).mesh(wall([0.0, 1.0], [1.0, 1.0]));
    named.define_surface("moss", SurfaceProperties::default()).unwrap();
    let others = [walled(Surface::FELT, 1.000_001), walled(Surface::ICE, 1.0)];
    for mut other in others.into_iter().chain([World::new(named.build().unwrap())]) {
        assert!(refusal(&mut other, &saved).contains("another course"));
    }
    assert_eq!(walled(Surface::FELT, 1.0).restore(&saved), Ok(()));
}

#[test]
fn an_obstacles_mesh_must_be_known_and_stays_known_once_removed() {
    let (saved, mut world) = (furnished().snapshot(), World::new(dish()));
    let bare = world.snapshot();
    assert!(refusal(&mut world, &saved).contains("mesh that this world does not know"));
    let added = world.add_obstacle(paddle()).unwrap();
    world.remove_obstacle(added).unwrap();
    for bytes in [&saved, &bare, &saved] {
        world.restore(bytes).unwrap();
        assert!(world.snapshot() == *bytes);
    }
}

#[test]
fn absurd_values_under_a_good_checksum_are_refused_or_harmless() {
    let saved = furnished().snapshot();
    let numbers = [f64::NAN, f64::INFINITY, -1.0e29, 9.0e8, 1.0e5, -3.0, 1.0e-300, 0.0];
    let mut patches = numbers.map(|number| number.to_le_bytes().to_vec()).to_vec();
    patches.extend([vec![0xff; 4], vec![0, 0, 1, 0], vec![0], vec![1], vec![4]]);
    let (empty, mut taken) = (fresh(), 0);
    for (place, patch) in
        (24..saved.len() - 16).flat_map(|at| patches.iter().map(move |it| (at, it)))
    {
        let (mut bytes, mut world) = (saved.clone(), empty.clone());
        bytes[place..][..patch.len()].copy_from_slice(patch);
        if world.restore(&sealed(bytes)).is_err() {
            continue;
        }
        taken += 1;
        world.advance(3.0 / world.settings().tick_hz).unwrap();
        for ball in world.balls().map(|id| world.ball(id).unwrap()) {
            let numbers = [ball.position, ball.velocity, ball.spin, ball.orientation.imag()];
            assert!(numbers.iter().flatten().all(|it| it.is_finite()), "{patch:?} at {place}");
        }
    }
    assert!(taken > 1_000, "the checksum must let the patches through");
}

#[test]
fn a_snapshot_of_format_3_still_opens() {
    let mut world = World::new(Course::builder().ground(Surface::FELT).build().unwrap());
    world.restore(include_bytes!("../fixtures/format-3.snapshot")).unwrap();
    assert_eq!((world.ticks(), world.settings().integrator), (60, Integrator::Adaptive));
    assert_eq!(world.surface(Surface::FELT).unwrap().relief, 0.003);
    assert!((world.cups().next().unwrap().1.up - Vec3::x()).norm() < 1e-12);
    let (flap, balls) = (world.obstacles().next().unwrap(), Vec::from_iter(world.balls()));
    assert_eq!(world.obstacle(flap).unwrap().prop.unwrap().joint.unwrap().damping, 0.0002);
    assert!(world.prop_state(flap).unwrap().travel > 0.1, "the first ball has pushed it open");
    let thrown = world.ball(balls[1]).unwrap();
    assert_eq!((thrown.state, thrown.properties.friction), (MotionState::Flying, 0.25));
    assert!((thrown.position.y - 3.78).abs() < 0.05, "half a second's fall is 1.2 m");
    let mirrored = world.obstacles().last().unwrap();
    let weighed = world.take_prop_impulse(mirrored).unwrap().linear.y;
    assert!((weighed + 0.5 * 0.04593 * 9.80665).abs() < 1e-6, "a ball has lain on the crate");
    world.advance(30.0).unwrap();
    assert!(world.is_settled() && world.prop_state(flap).unwrap().travel.abs() < 0.05);
}

#[test]
fn a_move_that_starts_or_ends_within_an_instant_is_restored() {
    type Move = fn(&mut World, golfphys::ObstacleId, Pose) -> golfphys::Result<()>;
    let moves: [Move; 3] = [
        |world, id, pose| world.move_obstacle_through(id, pose, 1.0e-16),
        |world, id, pose| world.queue_obstacle_move(id, pose, 1.0e-16, 1.0),
        |world, id, pose| world.queue_obstacle_move(id, pose, 0.9e-9, 1.0e-9),
    ];
    for send in moves {
        let mut world = World::new(Course::builder().ground(Surface::FELT).build().unwrap());
        let (post, pose) = (Shape::sphere(0.1, Surface::WALL).unwrap(), Pose::at([0.0; 3]));
        let mut post = Obstacle::new(post, pose);
        post.velocity.x = 1.0;
        let post = world.add_obstacle(post).unwrap();
        send(&mut world, post, pose).unwrap();
        let saved = world.snapshot();
        world.restore(&saved).unwrap();
        assert_eq!(world.snapshot(), saved);
    }
}
