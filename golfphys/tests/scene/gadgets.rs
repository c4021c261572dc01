//! The keys of motions, zones' effects and filters.

use std::f64::consts::{PI, TAU};

use approx::assert_abs_diff_eq;
use golfphys::scene::Scene;
use golfphys::{CastFilter, Pose, Quat, Surface, Vec3, World};

use crate::{TRIANGLE, assert_refused, scene};

const BLOCK: &str = "[[obstacles]]\nshape = 'box'\nhalf_extents = [1, 1, 1]\n";
const SPHERE: &str = "[[zones]]\nshape = 'sphere'\nradius = 1\n";

/// From yaw, pitch and roll in degrees.
fn turn(angles: [f64; 3]) -> Quat {
    let axes = [Vec3::y_axis(), Vec3::x_axis(), Vec3::z_axis()].into_iter().zip(angles);
    axes.map(|(axis, angle)| Quat::from_axis_angle(&axis, angle.to_radians()))
        .fold(Quat::identity(), |outer, inner| outer * inner)
}

/// Checks that an obstacle and a zone with these keys are both here after some seconds.
#[track_caller]
fn both_reach(keys: &str, seconds: f64, position: [f64; 3], angles: [f64; 3]) {
    let mut world = scene(&format!("{BLOCK}{keys}\n{SPHERE}{keys}")).world;
    world.advance(seconds).unwrap();
    let obstacle = world.obstacle(world.obstacles().next().unwrap()).unwrap().pose;
    for pose in [obstacle, world.zones().next().unwrap().1.pose] {
        assert!((pose.position - Vec3::from(position)).norm() < 1e-9, "{pose:?}");
        assert!(pose.orientation.angle_to(&turn(angles)) < 1e-7, "{pose:?}");
    }
}

#[test]
fn an_oscillation_adds_to_the_position_and_to_each_angle() {
    let keys = "position = [1, 2, 3]\nyaw_deg = 40\npitch_deg = 20\nroll_deg = -10\noscillate = \
        { period = 3, phase_deg = 30, offset = [0, 2, 0], yaw_deg = 50, pitch_deg = 25, roll_deg = 70 }";
    let s = f64::sin(TAU * 0.5 / 3.0 + PI / 6.0);
    both_reach(
        keys,
        0.5,
        [1.0, 2.0 + 2.0 * s, 3.0],
        [40.0 + 50.0 * s, 20.0 + 25.0 * s, 70.0 * s - 10.0],
    );
    let keys = "velocity = [1, 0, 0]\noscillate = { period = 4, offset = [0, 1, 0] }";
    both_reach(keys, 3.0, [3.0, -1.0, 0.0], [0.0; 3]);
}

#[test]
fn keyframes_keep_the_keys_that_they_lack_and_turn_by_their_whole_angles() {
    let keys = "pitch_deg = 15\nkeyframes = [{ time = 1, position = [2, 0, 0] }, \
        { time = 2, position = [4, 0, 0] }, { time = 6, yaw_deg = 400, roll_deg = 40 }]";
    both_reach(keys, 0.5, [2.0, 0.0, 0.0], [0.0, 15.0, 0.0]);
    both_reach(keys, 1.5, [3.0, 0.0, 0.0], [0.0, 15.0, 0.0]);
    both_reach(keys, 3.0, [4.0, 0.0, 0.0], [100.0, 15.0, 10.0]);
    both_reach(keys, 9.0, [4.0, 0.0, 0.0], [400.0, 15.0, 40.0]);
}

#[test]
fn keyframes_repeat_and_ease() {
    let frames = "keyframes = [{ time = 0 }, { time = 2, position = [1, 0, 0] }]";
    // Smoothstep at a quarter of the way: 3/16 − 2/64.
    for (keys, seconds, x) in [
        ("repeat = 'loop'", 2.5, 0.25),
        ("repeat = 'Back-and-Forth'", 2.5, 0.75),
        ("repeat = 'once'", 2.5, 1.0),
        ("ease = true", 0.5, 0.15625),
    ] {
        both_reach(&format!("{frames}\n{keys}"), seconds, [x, 0.0, 0.0], [0.0; 3]);
    }
    both_reach(&frames.replace(" }", ", ease = true }"), 0.5, [0.15625, 0.0, 0.0], [0.0; 3]);
    both_reach("move_to = { seconds = 2, yaw_deg = 90 }", 1.0, [0.0; 3], [45.0, 0.0, 0.0]);
}

#[test]
fn effects_and_filters_reach_the_world() {
    let Scene { world, balls, .. } = scene(&format!(
        "world.seed = 9\nsurfaces.wall.adhesion = 12\n\
         {BLOCK}group = 4\none_way = [0, 0, -2]\nsurface_velocity = [1, 2, 3]\n\
         {SPHERE}group = 5\nacceleration = [4, 5, 6]\nattraction = -7\ngravity_scale = 0.5\n\
         scatter = 2\nexit = {{ position = [7, 8, 9], speed = 3, delay = 1.5 }}\n\
         [[balls]]\nposition = [0, 9, 0]\ngroup = 6\nignores = [0, 31]\nbounce_scale = 2\n\
         friction_scale = 3"
    ));
    assert_eq!((world.settings().seed, world.surface(Surface::WALL).unwrap().adhesion), (9, 12.0));
    let block = world.obstacle(world.obstacles().next().unwrap()).unwrap();
    assert_eq!((block.group, block.one_way), (4, Some(-Vec3::z())));
    assert_eq!(block.surface_velocity, Vec3::new(1.0, 2.0, 3.0));
    let (_, zone) = world.zones().next().unwrap();
    assert_eq!((zone.group, zone.acceleration), (5, Vec3::new(4.0, 5.0, 6.0)));
    assert_eq!((zone.attraction, zone.gravity_scale, zone.scatter), (-7.0, 0.5, 2.0));
    let exit = zone.exit.unwrap();
    assert_eq!((exit.pose, exit.speed, exit.delay), (Pose::at([7.0, 8.0, 9.0]), Some(3.0), 1.5));
    let ball = world.ball(balls[0]).unwrap().properties;
    assert_eq!((ball.group, ball.ignores), (6, 0x8000_0001));
    assert_eq!((ball.bounce_scale, ball.friction_scale), (2.0, 3.0));
}

#[test]
fn a_group_or_a_belt_leaves_a_mesh_fixed_and_a_gate_makes_it_an_obstacle() {
    let mesh = format!(
        "[[meshes]]\n{TRIANGLE}surface = 'felt'\ngroup = 2\nsurface_velocity = [1, 0, 0]\n"
    );
    let is_hit = |world: &World, ignores| {
        let mut filter = CastFilter::default();
        filter.ignores = ignores;
        world.cast([0.2, 1.0, 0.2], -Vec3::y(), 2.0, 0.0, &filter).unwrap().is_some()
    };
    for (keys, obstacles) in [("", 0), ("one_way = [0, 1, 0]", 1)] {
        let world = scene(&format!("{mesh}{keys}")).world;
        assert_eq!(world.obstacles().count(), obstacles);
        assert!(is_hit(&world, 1 << 1) && !is_hit(&world, 1 << 2));
        for id in world.obstacles() {
            assert_abs_diff_eq!(world.obstacle(id).unwrap().surface_velocity.x, 1.0);
        }
    }
}

#[test]
fn bad_gadgets_are_refused_at_their_keys() {
    let frames = "keyframes = [{ time = 0 }, { time = 1 }]";
    for (start, keys, words) in [
        (BLOCK, "oscillate = { offset = [0, 1, 0] }", "the key period is missing"),
        (BLOCK, "[obstacles.oscillate]\nperiod = 0", "line 5: obstacles.oscillate.period"),
        (BLOCK, "oscillate = { period = 0.01, offset = [9, 0, 0] }", "top speed"),
        (
            BLOCK,
            "keyframes = [{ time = 1 },\n{ time = 1 }]",
            "line 5: obstacles.keyframes: a keyframe's time",
        ),
        (BLOCK, "keyframes = [{ time = -1 }]", "a keyframe's time is -1"),
        (BLOCK, "keyframes = []", "obstacles.keyframes: the list is empty"),
        (BLOCK, "keyframes = [{ time = 0 }]\nrepeat = 'loop'", "the last keyframe that repeats"),
        (BLOCK, &format!("{frames}\nrepeat = 'bounce'"), "once, loop, back-and-forth"),
        (BLOCK, &format!("{frames}\nvelocity = [1, 0, 0]"), "conflicts with velocity"),
        (BLOCK, &format!("{frames}\nmove_to.seconds = 1"), "conflicts with keyframes"),
        (BLOCK, "repeat = 'loop'", "does not apply to a thing without keyframes"),
        (BLOCK, "one_way = [0, 0, 0]", "one_way has no direction"),
        (BLOCK, "group = 32", "obstacles.group: expected a whole number from 0 to 31"),
        (BLOCK, "surface_velocity = [0, 2000, 0]", "line 4: obstacles.surface_velocity"),
        (SPHERE, "attraction = 1e9", "line 4: zones.attraction"),
        (SPHERE, "exit = { yaw_deg = 9 }", "zones.exit: the key position is missing"),
        (SPHERE, "exit = { position = [0, 0, 0], delay = -1 }", "the exit's delay is -1"),
        (SPHERE, "one_way = [1, 0, 0]", "unknown key"),
        (
            "[[balls]]\n",
            "position = [0, 0, 0]\nignores = [3, 40]",
            "balls.ignores: expected a whole",
        ),
        ("[surfaces.a]\n", "adhesion = -1", "surfaces.a.adhesion"),
    ] {
        assert_refused(Scene::from_text(&format!("{start}{keys}"), "."), words);
    }
}
