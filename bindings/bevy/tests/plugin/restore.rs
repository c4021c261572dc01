//! Snapshots, between peers and as an undo.

use crate::motion::spawn_door;
use crate::*;

fn restore(app: &mut App, snapshot: &[u8]) {
    app.world_mut().resource_mut::<GolfWorld>().restore(snapshot).unwrap();
    frame(app, 0.0);
}

/// A hole with a door, and its red and its blue ball.
fn peer(order: [usize; 2]) -> (App, Entity, [Entity; 2]) {
    let mut app = app();
    let (floor, cube) = (asset(&mut app, quad(FLOOR)), block(&mut app, [1.0; 3]));
    let level = spawn(&mut app, (GolfCourse, floor), [0.0; 3]);
    let mut balls = [Entity::PLACEHOLDER; 2];
    for index in order {
        spawn(&mut app, (cube.clone(), ChildOf(level)), [[-2.0, 2.0][index], 0.0, 0.0]);
        let ball = (GolfBall::default(), Name::new(["red", "blue"][index]));
        balls[index] = spawn(&mut app, ball, [0.5 * index as f32, RADIUS, 0.0]);
    }
    let door = spawn_door(&mut app);
    frame(&mut app, 0.0);
    (app, door, balls)
}

#[test]
fn peers_that_spawn_in_another_order_agree_and_one_that_joins_late_finds_its_objects() {
    let ((mut host, _, [red, blue]), (mut guest, door, mine)) = (peer([0, 1]), peer([1, 0]));
    assert_eq!(golf(&host).world_hash(), golf(&guest).world_hash());
    let mut heavy = host.world_mut().entity_mut(blue).take::<GolfBall>().unwrap();
    heavy.0.mass = 0.06;
    host.world_mut().entity_mut(blue).insert(heavy);
    spawn(&mut host, (GolfBall::default(), Name::new("third")), [0.0, RADIUS, 3.0]);
    host.world_mut().write_message(Strike::new(red, [0.0, 0.0, -2.8]));
    play(&mut host, 0.25, 128);

    let before = golf(&guest).ball_id(mine[1]);
    restore(&mut guest, &golf(&host).snapshot());
    assert_ne!(golf(&guest).ball_id(mine[1]), before);
    assert_eq!(guest.world().get::<GolfBall>(mine[1]).unwrap().0.mass, 0.06);
    assert_eq!(*at(&mut guest, mine[0]), *at(&mut host, red));
    assert!((at(&mut guest, door).x - 0.5).abs() < 0.02);
    let third = spawn(&mut guest, (GolfBall::default(), Name::new("third")), [0.0; 3]);
    play(&mut host, 2.0, 32);
    play(&mut guest, 2.0, 128);
    assert_eq!(golf(&host).world_hash(), golf(&guest).world_hash());
    assert_eq!(at(&mut guest, third).z, 3.0);
}

#[test]
fn an_undo_puts_a_moved_obstacle_and_a_zone_back_and_keeps_a_later_ball() {
    fn slide(mut paddle: Single<&mut Transform, With<GolfObstacle>>, time: Res<Time>) {
        paddle.translation.x += time.delta_secs();
    }
    let mut app = app();
    let (_, cube) = (green(&mut app), block(&mut app, [0.1; 3]));
    let paddle = spawn(&mut app, (GolfObstacle::Meshes, cube), [-3.0, 0.0, 0.0]);
    let zone = spawn(&mut app, GolfZone::cuboid(Vec3::ONE), [0.0, 5.0, 0.0]);
    app.add_systems(Update, slide);
    play(&mut app, 0.5, 60);
    let saved = golf(&app).snapshot();
    let late = spawn(&mut app, GolfBall::default(), [0.0, RADIUS, 3.0]);
    app.world_mut().get_mut::<GolfZone>(zone).unwrap().0.drag = 2.0;
    play(&mut app, 1.0, 60);
    app.world_mut().resource_mut::<GolfWorld>().restore(&saved).unwrap();
    play(&mut app, 0.05, 60);
    let moved = golf(&app).obstacle(golf(&app).obstacle_id(paddle).unwrap()).unwrap();
    assert!((at(&mut app, paddle).x + 2.45).abs() < 1e-4 && (moved.velocity.x - 1.0).abs() < 1e-3);
    assert_eq!(app.world().get::<GolfZone>(zone).unwrap().0.drag, 0.0);
    assert_eq!(golf(&app).ball(golf(&app).ball_id(late).unwrap()).unwrap().position.z, 3.0);
}

/// Release 0.1.1 saved this level, half a second after the second ball was struck along +Z.
#[test]
fn a_snapshot_of_format_2_opens() {
    let mut app = app();
    let (floor, cube) = (asset(&mut app, quad(FLOOR)), block(&mut app, [0.7; 3]));
    let level = spawn(&mut app, (GolfCourse, floor), [0.0; 3]);
    let turned = |x| Transform::from_xyz(x, 0.5, 0.0).with_rotation(Quat::from_rotation_y(0.3));
    let ramp = app.world_mut().spawn((cube.clone(), turned(3.0), ChildOf(level))).id();
    let lid = app.world_mut().spawn((GolfObstacle::Meshes, cube, turned(-3.0))).id();
    let balls = [1.0, -1.0].map(|x| spawn(&mut app, GolfBall::default(), [x, RADIUS, 0.0]));
    frame(&mut app, 0.0);
    at(&mut app, lid).y = 1.0;
    play(&mut app, 0.2, 60);
    restore(&mut app, include_bytes!("format-2.snapshot"));
    assert!(errors(&mut app).is_empty());
    let [still, struck] = balls.map(|it| *at(&mut app, it));
    assert!(still.xz() == Vec2::X && struck.x == -1.0 && struck.z > 0.5, "{still} {struck}");
    assert_eq!((at(&mut app, lid).y, golf(&app).obstacles().count()), (0.5, 1));
    assert_eq!(probe(&app, 3.1, 0.0).unwrap().1, ramp);
}
