//! The plugin in headless apps.

#[cfg(any(feature = "avian", feature = "rapier"))]
mod colliders;
mod course;
mod motion;
mod play;
mod restore;

use std::time::Duration;

use bevy_app::{AnimationSystems, App, FixedUpdate, PostUpdate, Update};
use bevy_asset::{Assets, RenderAssetUsages};
use bevy_camera::visibility::{Visibility, VisibilityRange};
use bevy_ecs::prelude::*;
use bevy_golfphys::golfphys::{
    self, Course, EventKind, Joint, Obstacle, Pose, Prop, Repeat, Shape, Surface,
};
use bevy_golfphys::*;
use bevy_math::prelude::*;
use bevy_mesh::{Indices, Mesh, Mesh3d, PrimitiveTopology};
use bevy_time::{Time, TimePlugin, TimeUpdateStrategy};
use bevy_transform::prelude::*;

const RADIUS: f32 = 0.021335;
const FLOOR: [[f32; 3]; 4] = [[-4., 0., -8.], [4., 0., -8.], [4., 0., 8.], [-4., 0., 8.]];
const PADDLE: [[f32; 3]; 4] = [[0., -1., -1.], [0., 1., -1.], [0., 1., 1.], [0., -1., 1.]];
const QUAD: [[u32; 3]; 2] = [[0, 1, 2], [0, 2, 3]];

fn app() -> App {
    let mut app = App::new();
    app.add_plugins((TimePlugin, GolfPlugin)).init_resource::<Assets<Mesh>>();
    // The first frame has no length.
    app.update();
    app
}

fn quad(corners: [[f32; 3]; 4]) -> Mesh {
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, corners.to_vec())
        .with_inserted_indices(Indices::U32(QUAD.concat()))
}

fn asset(app: &mut App, mesh: impl Into<Mesh>) -> Mesh3d {
    Mesh3d(app.world_mut().resource_mut::<Assets<Mesh>>().add(mesh))
}

fn spawn(app: &mut App, bundle: impl Bundle, at: [f32; 3]) -> Entity {
    app.world_mut().spawn((bundle, Transform::from_translation(at.into()))).id()
}

fn green(app: &mut App) -> Entity {
    let floor = asset(app, quad(FLOOR));
    spawn(app, (GolfCourse, floor), [0.0; 3]);
    spawn(app, GolfBall::default(), [0.0, 0.03125, 0.0])
}

fn frame(app: &mut App, seconds: f64) -> Vec<GolfEvent> {
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(seconds)));
    app.update();
    app.world_mut().resource_mut::<Messages<GolfEvent>>().drain().collect()
}

fn golf(app: &App) -> &GolfWorld {
    app.world().resource()
}

fn at(app: &mut App, entity: Entity) -> Mut<'_, Vec3> {
    app.world_mut().get_mut::<Transform>(entity).unwrap().map_unchanged(|it| &mut it.translation)
}

fn play(app: &mut App, seconds: f64, rate: u32) -> Vec<GolfEvent> {
    let frames = (seconds * f64::from(rate)).round() as u32;
    (0..frames).flat_map(|_| frame(app, 1.0 / f64::from(rate))).collect()
}

fn block(app: &mut App, size: [f32; 3]) -> Mesh3d {
    asset(app, Cuboid::from_size(size.into()))
}

fn errors(app: &mut App) -> Vec<GolfError> {
    app.world_mut().resource_mut::<Messages<GolfError>>().drain().collect()
}

/// What lies highest at a place: its height, its entity and its surface.
fn probe(app: &App, x: f64, z: f64) -> Option<(f32, Entity, Surface)> {
    let hit = golf(app).cast_ray([x, 9.0, z], [0.0, -1.0, 0.0], 10.0).unwrap()?;
    Some((hit.point.y as f32, golf(app).piece(&hit.touched).unwrap(), hit.touched.surface))
}
