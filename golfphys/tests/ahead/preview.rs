//! The limits of a prediction, and what it may leave out.

use std::collections::BTreeSet;

use golfphys::{
    EventKind, Joint, Obstacle, Pose, PredictionSettings, Prop, Shape, Surface, Vec3, World,
};

use crate::worlds::{RADIUS, level, wall};

#[test]
fn a_distance_is_measured_along_the_path_and_ends_it_within_a_tick() {
    let (world, ball) = level(Surface::FELT, [wall([-1.0, -1.0], [1.0, -1.0])]);
    let (putt, mut settings) = (Vec3::new(0.0, 0.0, -2.5), PredictionSettings::default());
    let whole = world.predict(ball, putt, &settings).unwrap();
    let turn = 1.0 - RADIUS;
    for (distance, z) in [(0.0, 0.0), (0.4, -0.4), (turn + 0.2, 0.2 - turn)] {
        settings.max_distance = Some(distance);
        let cut = world.predict(ball, putt, &settings).unwrap();
        let (last, before) = cut.path.split_last().unwrap();
        // A ball hops a little as it leaves a wall, which lengthens its path.
        let tolerance = if distance < turn { 1.0e-4 } else { 0.01 };
        assert!(!cut.finished && (last.position.z - z).abs() < tolerance, "{last:?}");
        assert!(last.position == cut.end.position && whole.path.starts_with(before));
    }
    settings.max_distance = Some(100.0);
    assert_eq!(world.predict(ball, putt, &settings).unwrap(), whole);
    for bad in [-1.0, f64::NAN] {
        settings.max_distance = Some(bad);
        assert!(
            world.predict(ball, putt, &settings).unwrap_err().to_string().contains("max_distance")
        );
    }
}

#[test]
fn a_hop_is_no_wall_bounce() {
    let (world, ball) = level(Surface::FELT, [-1.0, 0.3].map(|z| wall([-1.0, z], [1.0, z])));
    let mut settings = PredictionSettings::default();
    for (bounces, z) in [(0, RADIUS - 1.0), (1, 0.3 - RADIUS)] {
        settings.max_wall_bounces = Some(bounces);
        let cut = world.predict(ball, Vec3::new(0.0, 0.8, -5.0), &settings).unwrap();
        let hops = cut.events.iter().filter(|it| it.kind == EventKind::Impact && it.normal.y > 0.9);
        assert!(hops.count() > 0 && !cut.finished);
        assert!((cut.end.position.z - z).abs() < 1.0e-4, "{:?}", cut.end);
    }
}

/// Rows of spinners that turn for ever, and a mirrored crate that crosses them from afar.
fn add_moving_props(world: &mut World) {
    for number in 0..40 {
        let place = [0.45 * f64::from(number % 5 - 2), 0.03, -0.7 * f64::from(number / 5 + 1)];
        let blade = Shape::cuboid([0.12, 0.03, 0.01], Surface::WALL).unwrap();
        let mut spinner = Obstacle::new(blade, Pose::at(place));
        spinner.prop = Some(Prop::new(0.05, Joint::hinge([0.0, 1.0, 0.0], [0.0; 3])));
        let id = world.add_obstacle(spinner).unwrap();
        world.set_prop_state(id, 0.0, 1.0 + 0.1 * f64::from(number)).unwrap();
    }
    let shape = Shape::cuboid([0.1, 0.1, 1.0], Surface::WALL).unwrap();
    let mut crossing = Obstacle::new(shape, Pose::at([-8.0, 0.11, -2.0]));
    (crossing.prop, crossing.velocity.x) = (Some(Prop::mirrored(5.0)), 4.0);
    world.add_obstacle(crossing).unwrap();
}

#[test]
fn a_prediction_among_moving_props_equals_play() {
    let (mut props_struck, mut settings) = (BTreeSet::new(), PredictionSettings::default());
    settings.max_seconds = 4.0;
    for number in 0..24 {
        let (mut world, ball) = level(Surface::FELT, []);
        add_moving_props(&mut world);
        if number % 2 == 1 {
            // A spinner sets the first in motion, and the second lies in the way of some putts.
            world.add_ball([0.53, RADIUS, -1.47]).unwrap();
            world.add_ball([0.22, RADIUS, -1.05]).unwrap();
        }
        world.advance(0.1).unwrap();
        let putt = Vec3::new(0.09 * f64::from(number - 12), 0.0, -2.5);
        let predicted = world.predict(ball, putt, &settings).unwrap();
        world.drain_events().count();
        world.strike(ball, putt).unwrap();
        let (end, mut played) = (predicted.path.last().unwrap().time, Vec::new());
        while world.time() < end {
            world.step();
            played.extend(world.drain_events().filter(|it| it.ball == ball));
        }
        assert_eq!(format!("{:?}", predicted.events), format!("{played:?}"));
        assert_eq!(format!("{:?}", predicted.end), format!("{:?}", world.ball(ball).unwrap()));
        props_struck.extend(played.iter().filter_map(|it| Some(it.touched?.obstacle?.to_bits())));
    }
    assert!(props_struck.len() > 8, "{props_struck:?}");
}
