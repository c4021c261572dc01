//! The full-size hole, which is made of height maps and surface maps.

use golfphys::scene::Scene;
use golfphys::{Batch, Launch, MapSettings, MotionState, Player, Surface, Vec3, World};

use crate::repository;

fn height_at(world: &World, x: f64, z: f64) -> f64 {
    world.cast_ray([x, 50.0, z], -Vec3::y(), 100.0).unwrap().unwrap().point.y
}

fn full_size_hole() -> Scene {
    Scene::open(repository().join("examples/scenes/parkland.toml")).unwrap()
}

#[test]
fn the_finer_green_meets_the_ground_around_it() {
    let world = full_size_hole().world;
    // Each field is within one level of the shape that both were drawn from, and their smooth
    // grounds add up to the seam tolerance.
    let most = 2.0 * 16.0 / 65_535.0 + world.settings().seam_tolerance;
    for along in (0..320).map(|step| 0.1 * f64::from(step) - 15.97) {
        for [x, z] in [[16.0, along], [-16.0, along], [along, 16.0], [along, -16.0]] {
            let height = |share: f64| height_at(&world, 16.0 + x * share, z * share - 384.0);
            assert!((height(0.999_99) - height(1.000_01)).abs() < most, "at {x}, {z}");
        }
    }
}

#[test]
fn a_thousand_drives_on_the_full_size_hole_all_end_within_25_s() {
    let Scene { world, balls, .. } = full_size_hole();
    let mut random = fastrand::Rng::with_seed(1);
    let mut within = |low: f64, high: f64| low + (high - low) * random.f64();
    let mut in_play = 0;
    for _ in 0..1_000 {
        let launch = Launch::new(within(50.0, 80.0), within(7.0, 17.0), within(1_800.0, 4_000.0))
            .toward(within(-7.0, 7.0))
            .with_spin_axis(within(-15.0, 15.0));
        let mut world = world.clone();
        world.strike(balls[0], launch).unwrap();
        world.advance(25.0).unwrap();
        let ball = world.ball(balls[0]).unwrap();
        assert_eq!(ball.velocity, Vec3::zeros(), "{launch:?} still moves: {ball:?}");
        in_play += usize::from(ball.state == MotionState::Resting);
    }
    assert!(in_play > 850, "only {in_play} rest in play");
}

/// Broadie's expected scores on the PGA Tour. The tee here is at 422 yd, where his figure for 400 yd
/// is taken to grow by 0.002 a yard.
#[test]
fn the_tour_player_scores_as_tour_players_do() {
    let Scene { world, balls, cups, .. } = full_size_hole();
    let mut settings = MapSettings::default();
    settings.player = Some(Player::tour());
    let map =
        Batch::new(0).unwrap().map_strokes(&world, balls[0], cups[0], &settings, |_| {}).unwrap();
    assert!(map.cell_size() == 2.0 && map.shots() < 250_000, "{} shots", map.shots());
    let cup = world.cup(cups[0]).unwrap().position;
    for (lie, yards, strokes) in [
        (Surface::TEE, 422.0, 4.03),
        (Surface::FAIRWAY, 150.0, 2.92),
        (Surface::ROUGH, 180.0, 3.31),
    ] {
        let there = map.cells().filter(|cell| {
            let off = (cell.position - cup).xz().norm() - 0.9144 * yards;
            cell.surface == Some(lie) && off.abs() < 10.0 && cell.position.x.abs() < 40.0
        });
        let all = Vec::from_iter(there.filter_map(|cell| cell.expected_strokes));
        let mean = all.iter().sum::<f64>() / all.len() as f64;
        assert!((mean - strokes).abs() < 0.15, "{all:?} from {yards} yd");
    }
}
