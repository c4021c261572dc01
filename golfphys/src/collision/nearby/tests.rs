use std::sync::Arc;

use crate::base::math::Random;
use crate::{
    Course, Cup, EventKind, Mesh, Model, Obstacle, Pose, Shape, Stroke, Surface, Vec3, World,
    WorldSettings, Zone,
};

/// Uneven ground of two surfaces over a plane, with a cup, a post, a turning paddle and a bush.
fn garden(random: &mut Random, model: Model, tick_hz: f64) -> World {
    let roughness = 0.1 * random.uniform() * random.uniform() * random.uniform();
    let heights: Vec<f64> = (0..13 * 13).map(|_| roughness * random.uniform()).collect();
    let surfaces =
        (0..12 * 12).map(|cell| if cell % 5 == 0 { Surface::PATH } else { Surface::GREEN });
    let ground = Mesh::from_height_field(13, 13, &heights, [0.25; 2], Surface::GREEN).unwrap();
    let builder = Course::builder().ground_at(Surface::ROUGH, -0.05);
    let course = builder.mesh(ground.with_cell_surfaces(surfaces).unwrap()).build().unwrap();
    let mut world =
        World::with_settings(course, WorldSettings { model, tick_hz, ..Default::default() })
            .unwrap();
    world.add_cup(Cup::at([1.5, 0.0, 1.5])).unwrap();
    let post = Shape::capsule(0.1, 0.3, Surface::WALL).unwrap();
    world.add_obstacle(Obstacle::new(post, Pose::at([2.0, 0.0, 1.8]))).unwrap();
    let paddle = Shape::cuboid([0.4, 0.2, 0.01], Surface::WALL).unwrap();
    let paddle = Obstacle {
        angular_velocity: Vec3::y(),
        ..Obstacle::new(paddle, Pose::at([1.0, 0.0, 2.2]))
    };
    world.add_obstacle(paddle).unwrap();
    world.add_zone(Zone { drag: 0.5, ..Zone::sphere([2.0, 0.0, 1.0], 0.4) }).unwrap();
    world
}

#[test]
fn short_cuts_give_the_same_bits_as_checking_every_triangle() {
    let (mut random, mut kinds) = (Random(7), Vec::new());
    for round in 0..40 {
        let mut quick = garden(&mut random, Model::ALL[round % 2], [120.0, 15.0, 60.0][round % 3]);
        for _ in 0..3 {
            let mut vector =
                |size: f64| Vec3::from_fn(|_, _| size * (2.0 * random.uniform() - 1.0));
            let mut offset = vector(0.5);
            offset.y = 0.13;
            let ball = quick.add_ball(Vec3::new(1.5, 0.0, 1.5) + offset).unwrap();
            quick.strike(ball, Stroke::new(vector(1.0) - offset * 2.0, vector(50.0))).unwrap();
        }
        let mut thorough = quick.clone();
        let environment = Arc::make_mut(&mut thorough.environment);
        environment.exhaustive = true;
        environment.changed();
        while quick.time() < 3.0 {
            quick.step();
            thorough.step();
            assert_eq!(
                quick.state_hash(),
                thorough.state_hash(),
                "round {round}, tick {}",
                quick.ticks()
            );
        }
        let events: Vec<_> = quick.drain_events().collect();
        assert_eq!(events, thorough.drain_events().collect::<Vec<_>>());
        kinds.extend(events.iter().map(|event| event.kind));

        let ball = quick.balls().next().unwrap();
        let tested = [quick, thorough].map(|world| world.nearby_triangles(ball).unwrap().len());
        assert!(tested[0] < 100 && tested[1] == 2 * 12 * 12, "{tested:?}");
    }
    for kind in [
        EventKind::Impact,
        EventKind::BallImpact,
        EventKind::Holed,
        EventKind::ZoneEnter,
        EventKind::Rest,
    ] {
        assert!(kinds.contains(&kind), "no round had a {kind:?}");
    }
}
