//! The colliders of Avian and Rapier.

use crate::*;

/// The engines name their components alike, and make the same Parry shapes.
macro_rules! tests_of {
    ($engine:ident, $fixed:ident) => {
        use $engine::parry::math::{Pose, Vector};
        use $engine::parry::shape::SharedShape;
        use $engine::parry::utils::Array2;
        use $engine::prelude::{Collider, ColliderDisabled, RigidBody, Sensor};

        use super::*;

        fn cube(half: f32) -> Collider {
            SharedShape::cuboid(half, half, half).into()
        }

        #[test]
        fn each_shape_is_where_its_engine_has_it() {
            let lying = [Vector::new(-1.0, 0.5, 0.0), Vector::new(1.0, 0.5, 0.0)];
            let corners = [Vector::Y, Vector::X, -Vector::X - Vector::Z, Vector::Z - Vector::X];
            let slope = Array2::new(2, 2, vec![0.0, 0.0, 1.0, 1.0]);
            let parts = vec![
                (Pose::translation(0.0, 2.0, 0.0), SharedShape::cuboid(0.5, 0.5, 0.5)),
                (Pose::IDENTITY, SharedShape::ball(1.0)),
            ];
            for shape in [
                SharedShape::cuboid(0.5, 0.25, 0.5),
                SharedShape::round_cuboid(0.1, 0.25, 0.5, 0.2),
                SharedShape::ball(0.5),
                SharedShape::cylinder(0.75, 0.5),
                SharedShape::cone(0.5, 0.5),
                SharedShape::capsule(lying[0], lying[1], 0.25),
                SharedShape::convex_hull(&corners).unwrap(),
                SharedShape::trimesh(corners.to_vec(), vec![[1, 2, 3]]).unwrap(),
                SharedShape::heightfield(slope, Vector::splat(2.0)),
                SharedShape::halfspace(Vector::new(0.6, 0.8, 0.0)),
                SharedShape::compound(parts),
            ] {
                // Parry's own ray cast is the reference.
                let ray = $engine::parry::query::Ray::new(Vector::new(0.2, 4.0, 0.1), -Vector::Y);
                let height = 4.0 - shape.cast_local_ray(&ray, 9.0, true).unwrap();
                let (mut app, kind) = (app(), shape.shape_type());
                let placed = Transform::from_xyz(3.0, 1.0, 0.0).with_scale(Vec3::splat(2.0));
                app.world_mut().spawn((GolfCourse, Collider::from(shape), placed));
                frame(&mut app, 0.01);
                let found = probe(&app, 3.4, 0.2).unwrap().0;
                assert!(
                    (found - 1.0 - 2.0 * height).abs() < 0.003,
                    "{kind:?} at {found}, not {height}"
                );
            }
        }

        #[test]
        fn colliders_stand_for_the_meshes_of_their_entity_and_their_body() {
            let mut app = app();
            let (floor, drawn) = (asset(&mut app, quad(FLOOR)), block(&mut app, [0.8; 3]));
            let level = spawn(&mut app, (GolfCourse, floor), [0.0; 3]);
            let mut add =
                |parent, x| spawn(&mut app, (drawn.clone(), ChildOf(parent)), [x, 0.0, 0.0]);
            let [own, parent, body, sensor, disabled, loose] =
                [-3.0, -2.0, -1.0, 0.0, 1.0, 2.0].map(|x| add(level, x));
            add(parent, 0.0);
            let part = spawn(&mut app, (cube(0.25), ChildOf(body)), [0.0; 3]);
            let world = app.world_mut();
            world.entity_mut(own).insert((cube(0.25), Visibility::Hidden));
            world.entity_mut(parent).insert(cube(0.25));
            world.entity_mut(body).insert(RigidBody::$fixed);
            world.entity_mut(sensor).insert((cube(0.25), Sensor));
            world.entity_mut(disabled).insert((cube(0.25), ColliderDisabled));
            world.entity_mut(loose).insert((cube(0.25), RigidBody::Dynamic));
            let tops = |app: &mut App| {
                frame(app, 0.01);
                [-3.0, -2.0, -1.0, 0.0, 1.0, 2.0]
                    .map(|x| probe(app, x, 0.1).map(|it| (it.0, it.1)).unwrap())
            };
            let bare = (0.0, level);
            assert_eq!(
                tops(&mut app),
                [(0.25, own), (0.25, parent), (0.25, part), bare, bare, bare]
            );

            let world = app.world_mut();
            *world.get_mut::<Collider>(own).unwrap() = cube(0.125);
            world.entity_mut(parent).despawn_related::<Children>().remove::<Collider>();
            world.despawn(part);
            world.entity_mut(sensor).remove::<Sensor>();
            world.entity_mut(loose).insert(RigidBody::$fixed);
            let expected =
                [(0.125, own), (0.4, parent), (0.4, body), (0.25, sensor), bare, (0.25, loose)];
            assert_eq!(tops(&mut app), expected);
            assert!(errors(&mut app).is_empty());
        }

        #[test]
        fn a_server_with_no_mesh_assets_plays_on_colliders() {
            let mut app = App::new();
            app.add_plugins((TimePlugin, GolfPlugin)).update();
            spawn(&mut app, (GolfCourse, cube(4.0)), [0.0, -4.0, 0.0]);
            let wall = spawn(&mut app, (GolfObstacle::Meshes, cube(0.25)), [0.0, 0.0, -1.0]);
            let ball = spawn(&mut app, GolfBall::default(), [0.0, RADIUS, 0.0]);
            app.world_mut().write_message(Strike::new(ball, [0.0, 0.0, -2.0]));
            assert!(play(&mut app, 1.0, 60).iter().any(|it| it.piece == Some(wall)));

            // The engine scales a collider some frames after it was spawned.
            let id = golf(&app).obstacle_id(wall);
            app.world_mut().get_mut::<Collider>(wall).unwrap().set_scale(Vec3::splat(2.0), 10);
            frame(&mut app, 0.01);
            assert_eq!(golf(&app).obstacle_id(wall), id);
        }
    };
}

#[cfg(feature = "avian")]
mod avian {
    tests_of!(avian3d, Static);
}

#[cfg(feature = "rapier")]
mod rapier {
    use bevy_rapier3d::prelude::ColliderScale;

    tests_of!(bevy_rapier3d, Fixed);

    #[test]
    fn a_colliders_own_scale_counts() {
        let half = Vec3::splat(0.5);
        for (scale, top) in
            [(ColliderScale::Relative(half), 2.0), (ColliderScale::Absolute(half), 0.5)]
        {
            let mut app = app();
            app.world_mut().spawn((
                GolfCourse,
                cube(1.0),
                scale,
                Transform::from_scale(Vec3::splat(4.0)),
            ));
            frame(&mut app, 0.01);
            assert_eq!(probe(&app, 0.1, 0.2).unwrap().0, top);
        }
    }
}
