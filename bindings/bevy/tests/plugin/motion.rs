//! Obstacles, props and zones that move.

use crate::*;

#[test]
fn a_paddle_strikes_at_its_true_speed_from_the_fixed_step_and_from_the_frame() {
    type IsPaddle = (With<GolfObstacle>, Without<GolfProp>);
    fn slide(mut paddle: Single<&mut Transform, IsPaddle>, time: Res<Time>) {
        if paddle.translation.x < 0.1 {
            paddle.translation.x += time.delta_secs();
        }
    }
    let ways = |rate| [0, 1, 2, 3].map(|way| (rate, way % 2 == 0, way / 2 == 0));
    for (rate, is_fixed, has_body) in [30, 60, 144].into_iter().flat_map(ways) {
        let mut app = app();
        has_body.then(|| spawn_crate(&mut app, [0.0, 1.0, 3.0]));
        let (_, face) = (green(&mut app), asset(&mut app, quad(PADDLE)));
        let paddle = spawn(&mut app, (GolfObstacle::Meshes, face), [-0.3, 0.0, 0.0]);
        match is_fixed {
            true => app.add_systems(FixedUpdate, slide),
            false => app.add_systems(Update, slide),
        };
        let events = Vec::from_iter((0..rate).flat_map(|_| frame(&mut app, 1.0 / f64::from(rate))));
        let strike = events.iter().find(|it| it.other == Some(paddle)).unwrap().event;
        let speed = 1.0 + golf(&app).surface(Surface::WALL).unwrap().restitution;
        assert!((strike.velocity_after.x / speed - 1.0).abs() < 0.02, "{rate}: {strike:?}");
        let id = golf(&app).obstacle_id(paddle).unwrap();
        assert_eq!(golf(&app).obstacle(id).unwrap().velocity.x, 0.0);
    }
}

#[test]
fn an_animated_obstacle_is_followed_in_the_same_frame() {
    fn animate(mut door: Single<&mut Transform, With<GolfObstacle>>) {
        door.translation.x += 0.125;
    }
    let mut app = app();
    app.add_systems(PostUpdate, animate.in_set(AnimationSystems));
    let face = asset(&mut app, quad(PADDLE));
    let door = spawn(&mut app, (GolfObstacle::Meshes, face), [0.0; 3]);
    for count in 1..5 {
        frame(&mut app, 0.125);
        let pose = golf(&app).obstacle(golf(&app).obstacle_id(door).unwrap()).unwrap().pose;
        assert!((pose.position.x - 0.125 * f64::from(count)).abs() < 1e-9, "{pose:?}");
    }
}

#[test]
fn a_changed_ball_rolls_on_and_a_jump_strikes_nothing() {
    let mut app = app();
    let (ball, face) = (green(&mut app), asset(&mut app, quad(PADDLE)));
    let paddle = spawn(&mut app, (GolfObstacle::Meshes, face), [-1.0, 0.0, 0.0]);
    app.world_mut().write_message(Strike::new(ball, [0.0, 0.0, -1.0]));
    frame(&mut app, 0.1);
    let id = golf(&app).ball_id(ball).unwrap();
    app.world_mut().get_mut::<GolfBall>(ball).unwrap().0.mass = 0.1;
    at(&mut app, paddle).x = 1.0;
    app.world_mut().entity_mut(paddle).insert(GolfJump);
    frame(&mut app, 0.1);
    let velocity = golf(&app).ball(id).unwrap().velocity;
    assert!(velocity.z < -0.5 && velocity.x.abs() < 1e-9, "{velocity}");
    assert_eq!(golf(&app).ball(id).unwrap().properties.mass, 0.1);
    assert!(app.world().get::<GolfJump>(paddle).is_none());
}

#[test]
fn a_ball_on_a_lift_is_drawn_on_its_deck() {
    fn rise(mut lift: Single<&mut Transform, With<GolfObstacle>>, time: Res<Time>) {
        lift.translation.y = 0.5 + time.elapsed_secs().powi(2) / 2.0;
    }
    for is_fixed in [true, false] {
        let mut app = app();
        let deck = block(&mut app, [1.0; 3]);
        let lift = spawn(&mut app, (GolfObstacle::Meshes, deck), [0.0, 0.5, 0.0]);
        let ball = spawn(&mut app, GolfBall::default(), [0.0, 1.0 + RADIUS, 0.0]);
        match is_fixed {
            true => app.add_systems(FixedUpdate, rise),
            false => app.add_systems(Update, rise),
        };
        for _ in 0..144 {
            frame(&mut app, 1.0 / 144.0);
            let gap = at(&mut app, ball).y - at(&mut app, lift).y - 0.5 - RADIUS;
            assert!(gap.abs() < 5e-4, "{gap}");
        }
    }
}

pub fn spawn_door(app: &mut App) -> Entity {
    let keys = [(0.0, 1.0), (1.0, -1.0)].map(|(time, x)| (time, Transform::from_xyz(x, 0.0, -1.0)));
    let (motion, panel) =
        (GolfMotion::keyframed(keys, Repeat::BackAndForth), block(app, [1.2, 0.4, 0.05]));
    spawn(app, (GolfObstacle::Meshes, motion, panel), [1.0, 0.0, -1.0])
}

#[test]
fn keyframes_are_seen_by_previews_and_move_the_entity_until_they_are_removed() {
    for rate in [30, 60, 144] {
        let mut app = app();
        let (ball, door) = (green(&mut app), spawn_door(&mut app));
        frame(&mut app, 0.0);
        let id = golf(&app).ball_id(ball).unwrap();
        let preview = golf(&app).predict(id, [0.0, 0.0, -2.8], &Default::default()).unwrap();
        app.world_mut().write_message(Strike::new(ball, [0.0, 0.0, -2.8]));
        assert!(play(&mut app, 6.5, rate).iter().any(|it| it.other == Some(door)));
        assert_eq!(golf(&app).ball(id).unwrap().position, preview.end.position);
        assert!((at(&mut app, door).x - 2.0 / 120.0).abs() < 1e-4);

        app.world_mut().entity_mut(door).remove::<GolfMotion>();
        play(&mut app, 0.5, rate);
        let stopped = golf(&app).obstacle(golf(&app).obstacle_id(door).unwrap()).unwrap();
        assert!(stopped.velocity.x == 0.0 && stopped.pose.position.x.abs() < 0.02);
    }
}

#[test]
fn a_ball_pushes_a_prop_which_starts_again_when_it_is_changed() {
    let mut app = app();
    let (ball, cube) = (green(&mut app), block(&mut app, [0.1; 3]));
    let mut joint = Joint::slider([0.0, 0.0, 1.0]);
    joint.limits = Some([0.0, 0.25]);
    let prop = spawn(&mut app, (GolfProp(Prop::new(0.05, joint)), cube), [0.0, 0.06, 0.3]);
    app.world_mut().write_message(Strike::new(ball, [0.0, 0.0, 3.0]));
    play(&mut app, 2.0, 60);
    assert!((at(&mut app, prop).z - 0.55).abs() < 1e-5);
    at(&mut app, ball).x = 2.0;
    app.world_mut().get_mut::<GolfProp>(prop).unwrap().0.mass = 1.0;
    play(&mut app, 0.1, 60);
    let changed = golf(&app).obstacle(golf(&app).obstacle_id(prop).unwrap()).unwrap();
    assert_eq!((changed.prop.unwrap().mass, at(&mut app, prop).z), (1.0, 0.3));
}

/// A cube that a few lines of physics move, with no gravity.
fn spawn_crate(app: &mut App, at: [f32; 3]) -> Entity {
    fn step(mut body: Single<(&mut Transform, &mut GolfVelocity, &GolfImpulse)>, time: Res<Time>) {
        let (transform, velocity, impulse) = &mut *body;
        velocity.linear += impulse.linear / 0.01;
        transform.translation += velocity.linear * time.delta_secs();
    }
    let cube = block(app, [0.1; 3]);
    app.add_systems(FixedUpdate, step);
    spawn(app, (GolfProp(Prop::mirrored(0.01)), GolfVelocity::default(), cube), at)
}

#[test]
fn a_ball_gives_a_light_body_of_the_games_own_its_share_of_the_momentum() {
    for rate in [30, 60, 144] {
        let mut app = app();
        let mut world = app.world_mut().resource_mut::<GolfWorld>();
        let (mut settings, mut air) = (*world.settings(), *world.air());
        (settings.gravity, air.density) = (0.0, 0.0);
        world.set_settings(settings).and(world.set_air(air)).unwrap();
        let ball = spawn(&mut app, GolfBall::default(), [0.0; 3]);
        let body = spawn_crate(&mut app, [0.3, 0.0, 0.0]);
        app.world_mut().write_message(Strike::new(ball, [1.7, 0.0, 0.0]));
        play(&mut app, 0.5, rate);
        let restitution = golf(&app).surface(Surface::WALL).unwrap().restitution as f32;
        let expected = (1.0 + restitution) * 1.7 * 0.04593 / 0.05593;
        let speed = |app: &App| app.world().get::<GolfVelocity>(body).unwrap().linear.x;
        assert!((speed(&app) / expected - 1.0).abs() < 1e-5, "{} at {rate}", speed(&app));

        let saved = golf(&app).snapshot();
        app.world_mut().entity_mut(body).insert(GolfVelocity::default());
        app.world_mut().resource_mut::<GolfWorld>().restore(&saved).unwrap();
        frame(&mut app, 0.0);
        assert!((speed(&app) / expected - 1.0).abs() < 1e-5);
    }
}
