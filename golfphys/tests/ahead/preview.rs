//! The limits of a prediction.

use golfphys::{EventKind, PredictionSettings, Surface, Vec3};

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
