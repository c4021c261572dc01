//! The built-in hole.

use golfphys::scene::Scene;
use golfphys::{MotionState, Surface};

#[test]
fn the_ball_stays_on_the_tee_and_the_cup_is_on_the_green() {
    let Scene { mut world, balls, .. } = Scene::built_in();
    let start = world.ball(balls[0]).unwrap().position;
    world.advance(1.0).unwrap();
    let ball = world.ball(balls[0]).unwrap();
    assert_eq!((ball.state, ball.lie), (MotionState::Resting, Some(Surface::TEE)));
    assert!((ball.position - start).norm() < 1e-6);
    let beside = world.cups().next().unwrap().1.position + golfphys::Vec3::new(0.1, 1.0, 0.0);
    let hit = world.cast_ray(beside, [0.0, -1.0, 0.0], 2.0).unwrap().unwrap();
    assert!(hit.touched.surface == Surface::GREEN && (hit.distance - 1.0).abs() < 0.01);
}

#[test]
fn the_land_is_whole_and_its_rim_is_under_the_ground() {
    let land = Scene::built_in().meshes.swap_remove(0);
    let report = land.report();
    assert!(report.t_junctions.is_empty() && report.zero_area_triangles.is_empty());
    assert!(report.winding_disagreements.is_empty());
    assert!(report.open_edges.iter().flatten().all(|end| end.y <= 0.0));
    for surface in [Surface::FAIRWAY, Surface::ROUGH, Surface::ICE, Surface::BUNKER] {
        assert!(land.surfaces().contains(&surface));
    }
}

#[test]
fn the_lake_is_level() {
    let world = Scene::built_in().world;
    let ice = world.course().triangles().filter(|&(_, surface)| surface == Surface::ICE);
    let heights: Vec<f64> = ice.flat_map(|(corners, _)| corners.map(|corner| corner.y)).collect();
    assert!(heights.iter().all(|height| (height - heights[0]).abs() < 1e-9));
}
