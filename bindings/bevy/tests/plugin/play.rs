//! Balls, strokes and events.

use crate::*;

#[test]
fn each_uneven_frame_has_the_engines_own_hash() -> golfphys::Result<()> {
    let floor = golfphys::Mesh::from_f32(FLOOR, QUAD, Surface::GREEN)?;
    let mut own = golfphys::World::new(Course::builder().mesh(floor).build()?);
    let shape = Shape::mesh(&golfphys::Mesh::from_f32(PADDLE, QUAD, Surface::WALL)?)?;
    let mut pose = Pose::at([-0.875, 0.0, -2.0]);
    let own_paddle = own.add_obstacle(Obstacle::new(shape, pose))?;
    let own_ball = own.add_ball([0.0, 0.03125, 0.0])?;
    own.strike(own_ball, [0.0, 0.0, -3.0])?;

    let mut app = app();
    let (ball, face) = (green(&mut app), asset(&mut app, quad(PADDLE)));
    let paddle = spawn(&mut app, (GolfObstacle::Meshes, face), [-0.875, 0.0, -2.0]);
    app.world_mut().write_message(Strike::new(ball, [0.0, 0.0, -3.0]));
    let mut events = frame(&mut app, 0.0);
    for index in 0..120 {
        let seconds = f64::from(1 + index % 3) / 128.0;
        pose.position.x += seconds;
        own.move_obstacle_through(own_paddle, pose, seconds)?;
        own.advance(seconds)?;
        at(&mut app, paddle).x += seconds as f32;
        events.extend(frame(&mut app, seconds));
        assert_eq!(golf(&app).state_hash(), own.state_hash());
        assert_eq!(*at(&mut app, ball), to_bevy(own.pose(own_ball)?.position));
    }
    assert!(events.iter().any(|it| it.ball == Some(ball) && it.other == Some(paddle)));
    assert!(at(&mut app, ball).x > 0.5);
    Ok(())
}

#[test]
fn a_putt_passes_a_zone_and_is_holed_and_its_ball_can_be_moved_and_despawned() {
    let mut app = app();
    let ball = green(&mut app);
    let zone = spawn(&mut app, GolfZone::cuboid(Vec3::splat(0.1)), [0.0, 0.0, -0.5]);
    let cup = spawn(&mut app, GolfCup::default(), [0.0, 0.0, -1.0]);
    app.world_mut().write_message(Strike::new(ball, [0.0, 0.0, -1.8]));
    let events = Vec::from_iter((0..20).flat_map(|_| frame(&mut app, 0.1)));
    let story = Vec::from_iter(events.iter().filter_map(|it| Some((it.event.kind, it.other?))));
    assert_eq!(story[..2], [(EventKind::ZoneEnter, zone), (EventKind::ZoneLeave, zone)]);
    assert!(story.contains(&(EventKind::Holed, cup)));

    *at(&mut app, ball) = Vec3::new(2.0, 0.021335, 2.0);
    frame(&mut app, 0.2);
    assert!(at(&mut app, ball).distance(Vec3::new(2.0, 0.021335, 2.0)) < 1e-4);
    app.world_mut().despawn(ball);
    frame(&mut app, 0.1);
    assert_eq!(golf(&app).balls().count(), 0);
}

#[test]
fn the_world_waits_for_a_level_which_has_its_hierarchys_places_and_surfaces() {
    let mut app = app();
    let late = app.world().resource::<Assets<Mesh>>().reserve_handle();
    let level = spawn(&mut app, (GolfCourse, GolfSurface(Surface::ICE)), [0.0, 2.0, 0.0]);
    spawn(&mut app, (Mesh3d(late.clone()), ChildOf(level)), [10.0, 0.0, 0.0]);
    spawn(&mut app, (Mesh3d(late.clone()), GolfIgnore, ChildOf(level)), [10.0, 3.0, 0.0]);
    let ball = spawn(&mut app, (GolfBall::default(), ChildOf(level)), [10.0, 0.6, 0.0]);
    frame(&mut app, 0.2);
    assert_eq!(golf(&app).ticks(), 0);

    let mut meshes = app.world_mut().resource_mut::<Assets<Mesh>>();
    meshes.insert(&late, Cuboid::default().into()).unwrap();
    (0..30).for_each(|_| drop(frame(&mut app, 0.2)));
    let hit = golf(&app).cast_ray([10.2, 9.0, 0.0], [0.0, -1.0, 0.0], 20.0).unwrap().unwrap();
    assert_eq!((hit.point.y, hit.touched.surface), (2.5, Surface::ICE));
    assert!((at(&mut app, ball).y - 0.521335).abs() < 1e-4);
}

#[test]
fn bad_input_is_a_message_and_play_goes_on() {
    let mut app = app();
    let ball = green(&mut app);
    let lines =
        asset(&mut app, Mesh::new(PrimitiveTopology::LineList, RenderAssetUsages::default()));
    let wire = spawn(&mut app, (GolfObstacle::Meshes, lines), [0.0; 3]);
    let lost = spawn(&mut app, GolfBall::default(), [f32::INFINITY, 0.0, 0.0]);
    app.world_mut().write_message(Strike::new(ball, [f64::NAN, 0.0, 0.0]));
    app.world_mut().write_message(Strike::new(wire, [1.0, 0.0, 0.0]));
    frame(&mut app, 0.1);
    let errors = Vec::from_iter(app.world_mut().resource_mut::<Messages<GolfError>>().drain());
    let expected = [(wire, "triangles"), (lost, "position"), (ball, "NaN"), (wire, "not a ball")];
    assert_eq!(errors.len(), expected.len(), "{errors:?}");
    for (error, (entity, words)) in errors.iter().zip(expected) {
        assert!(error.entity == Some(entity) && error.message.contains(words), "{error:?}");
    }
    assert_eq!((golf(&app).balls().count(), golf(&app).ticks()), (1, 12));
}

#[test]
fn a_balls_velocity_is_read_and_set_and_takes_impulses() {
    let mut app = app();
    let ball = green(&mut app);
    play(&mut app, 0.5, 60);
    app.world_mut().entity_mut(ball).insert(GolfVelocity { linear: Vec3::X, angular: Vec3::ZERO });
    app.world_mut().write_message(Impulse { ball, impulse: Vec3::Z * 2.0 * 0.04593 });
    frame(&mut app, 0.0);
    let velocity = |app: &App| *app.world().get::<GolfVelocity>(ball).unwrap();
    assert!(velocity(&app).linear.distance(Vec3::new(1.0, 0.0, 2.0)) < 1e-3);
    play(&mut app, 0.5, 60);
    let GolfVelocity { linear, angular } = velocity(&app);
    assert!(linear.z < 2.0 * 5.0 / 7.0 && (angular.x * RADIUS / linear.z - 1.0).abs() < 0.01);
}
