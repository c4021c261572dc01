//! What counts in a course and in an obstacle.

use crate::*;

#[test]
fn only_what_counts_collides_and_a_bad_piece_costs_only_itself() {
    let mut app = app();
    let (floor, cube) = (asset(&mut app, quad(FLOOR)), block(&mut app, [0.5; 3]));
    let level = spawn(&mut app, (GolfCourse, floor), [0.0; 3]);
    let corners = vec![[-0.3, 0.0, -0.3], [0.3, 0.0, -0.3], [-0.3, 0.0, 0.3], [0.3, 0.0, 0.3]];
    let [lines, strip] =
        [PrimitiveTopology::LineStrip, PrimitiveTopology::TriangleStrip].map(|it| {
            let mesh = Mesh::new(it, RenderAssetUsages::default());
            asset(&mut app, mesh.with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, corners.clone()))
        });
    let broken = asset(&mut app, quad(FLOOR).with_inserted_indices(Indices::U32(vec![0, 1, 9])));
    let hidden = spawn(&mut app, (Visibility::Hidden, ChildOf(level)), [0.0; 3]);
    let (below, far) = (ChildOf(level), VisibilityRange::abrupt(10.0, 50.0));
    spawn(&mut app, (cube.clone(), ChildOf(hidden)), [-3.0, 1.0, 0.0]);
    spawn(&mut app, (cube.clone(), far, below.clone()), [-2.0, 1.0, 0.0]);
    spawn(&mut app, (lines.clone(), below.clone()), [-1.0, 1.0, 0.0]);
    let bad = [
        spawn(&mut app, (broken, below.clone()), [0.0, 1.0, 0.0]),
        spawn(
            &mut app,
            (cube.clone(), GolfSurface(Surface::from_bits(999)), below.clone()),
            [1.0, 1.0, 0.0],
        ),
    ];
    let near = VisibilityRange::abrupt(0.0, 10.0);
    let solid = [
        spawn(&mut app, (cube.clone(), Visibility::Visible, ChildOf(hidden)), [5.0, 0.75, 0.0]),
        spawn(&mut app, (GolfCollider::Mesh(cube.0.clone()), ChildOf(hidden)), [6.0, 0.75, 0.0]),
        spawn(&mut app, (cube.clone(), near, below.clone()), [7.0, 0.75, 0.0]),
        spawn(&mut app, (cube, GolfCollider::ConvexHull(lines.0), below.clone()), [8.0, 1.0, 0.0]),
        spawn(&mut app, (strip, below), [9.0, 1.0, 0.0]),
    ];
    frame(&mut app, 0.01);
    for x in -3..2 {
        assert_eq!(probe(&app, x.into(), 0.0), Some((0.0, level, Surface::GREEN)), "at {x}");
    }
    for (x, piece) in (5..).zip(solid) {
        assert_eq!(probe(&app, f64::from(x) + 0.1, 0.1), Some((1.0, piece, Surface::GREEN)));
    }
    let named = Vec::from_iter(errors(&mut app).iter().filter_map(|it| it.entity));
    assert!(named.len() == 2 && bad.iter().all(|it| named.contains(it)), "{named:?}");

    app.world_mut().entity_mut(hidden).despawn_related::<Children>();
    solid[2..].iter().for_each(|&it| _ = app.world_mut().despawn(it));
    *app.world_mut().entity_mut(level).insert(Visibility::Inherited).get_mut().unwrap() =
        Visibility::Hidden;
    frame(&mut app, 0.01);
    assert!(matches!(&errors(&mut app)[..], [it] if it.message.contains("no ground")));
}

#[test]
fn pieces_come_move_and_go_without_the_others_being_read_again() {
    let mut app = app();
    let (floor, cube) = (asset(&mut app, quad(FLOOR)), block(&mut app, [1.0; 3]));
    let level = spawn(&mut app, (GolfCourse, floor.clone()), [0.0; 3]);
    let group = spawn(&mut app, ChildOf(level), [0.0; 3]);
    frame(&mut app, 0.01);
    let raised = quad(FLOOR.map(|[x, _, z]| [x, 3.0, z]));
    app.world_mut().resource_mut::<Assets<Mesh>>().insert(&floor.0, raised).unwrap();
    let top = |app: &mut App| {
        frame(app, 0.01);
        probe(app, 0.1, 0.0).unwrap().0
    };
    let tile = spawn(&mut app, (cube, ChildOf(group)), [0.0; 3]);
    assert_eq!(top(&mut app), 0.5);
    at(&mut app, group).y = 1.0;
    assert_eq!(top(&mut app), 1.5);
    app.world_mut().entity_mut(group).insert(GolfIgnore);
    assert_eq!(top(&mut app), 0.0);
    app.world_mut().entity_mut(group).remove::<GolfIgnore>();
    assert_eq!(top(&mut app), 1.5);
    app.world_mut().despawn(tile);
    assert_eq!(top(&mut app), 0.0);
}

#[test]
fn an_event_names_the_piece_and_the_surface_of_a_steep_face() {
    let mut app = app();
    let (ball, cube) = (green(&mut app), block(&mut app, [1.0; 3]));
    let steep = GolfSteep { over_deg: 45.0, surface: Surface::WALL };
    let kit = spawn(&mut app, (GolfCourse, steep), [0.0; 3]);
    let kerb = spawn(&mut app, (cube, ChildOf(kit)), [0.0, 0.0, -1.0]);
    app.world_mut().write_message(Strike::new(ball, [0.0, 0.0, -2.0]));
    let impact = *play(&mut app, 1.0, 60).iter().find(|it| it.event.normal.z > 0.9).unwrap();
    assert_eq!((impact.piece, impact.event.touched.unwrap().surface), (Some(kerb), Surface::WALL));
    assert_eq!(probe(&app, 0.1, -1.0), Some((0.5, kerb, Surface::GREEN)));
}

#[test]
fn an_obstacle_follows_its_pieces_and_keeps_its_cup() {
    let mut app = app();
    let cube = block(&mut app, [1.0; 3]);
    let deck = spawn(&mut app, (GolfObstacle::Meshes, cube.clone()), [0.0; 3]);
    let cup = spawn(&mut app, (GolfCup::default(), ChildOf(deck)), [0.0, 0.5, 0.0]);
    frame(&mut app, 0.01);
    let rail = spawn(&mut app, (cube, ChildOf(deck)), [2.0, 0.0, 0.0]);
    frame(&mut app, 0.01);
    let named = [0.3, 2.1].map(|x| probe(&app, x, 0.0));
    assert_eq!(named, [deck, rail].map(|it| Some((0.5, it, Surface::WALL))));
    let carrier = golf(&app).cup(golf(&app).cup_id(cup).unwrap()).unwrap().obstacle;
    assert_eq!(carrier, golf(&app).obstacle_id(deck));

    app.world_mut().entity_mut(deck).insert(Visibility::Hidden);
    frame(&mut app, 0.01);
    assert_eq!(golf(&app).obstacles().count(), 0);
    app.world_mut().despawn(deck);
    frame(&mut app, 0.01);
    assert!(golf(&app).cups().count() == 0 && errors(&mut app).is_empty());
}

#[test]
fn a_course_and_an_obstacle_follow_an_edit_of_their_mesh() {
    use bevy_asset::{AssetApp, AssetPlugin};

    let mut app = App::new();
    app.add_plugins((TimePlugin, AssetPlugin::default(), GolfPlugin)).init_asset::<Mesh>();
    let mesh = block(&mut app, [1.0; 3]);
    let level = spawn(&mut app, (GolfCourse, mesh.clone()), [0.0; 3]);
    let door = spawn(&mut app, (GolfObstacle::Meshes, mesh.clone()), [3.0, 0.0, 0.0]);
    play(&mut app, 0.1, 60);
    assert_eq!(probe(&app, 0.1, 0.1), Some((0.5, level, Surface::GREEN)));

    let mut meshes = app.world_mut().resource_mut::<Assets<Mesh>>();
    meshes.get_mut(&mesh.0).unwrap().translate_by(Vec3::Y * 0.25);
    play(&mut app, 0.1, 60);
    assert_eq!(probe(&app, 0.1, 0.1), Some((0.75, level, Surface::GREEN)));
    assert_eq!(probe(&app, 3.1, 0.1), Some((0.75, door, Surface::WALL)));
}
