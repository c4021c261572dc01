//! The solver putts a ball on a mesh, in an app without a window. A game has `DefaultPlugins` in
//! place of the time and the assets here, and takes all these names from `bevy::prelude`.

use std::time::Duration;

use bevy_app::prelude::*;
use bevy_asset::Assets;
use bevy_ecs::prelude::*;
use bevy_golfphys::golfphys::{AimSettings, Batch, EventKind};
use bevy_golfphys::{
    GolfBall, GolfCourse, GolfCup, GolfEvent, GolfPlugin, GolfWorld, Strike, to_bevy,
};
use bevy_math::prelude::*;
use bevy_mesh::{Mesh, Mesh3d};
use bevy_time::{TimePlugin, TimeUpdateStrategy};
use bevy_transform::prelude::*;

fn main() {
    let mut app = App::new();
    app.add_plugins((TimePlugin, GolfPlugin))
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(20)))
        .init_resource::<Assets<Mesh>>()
        .add_systems(Startup, spawn_hole)
        .add_systems(Update, play);
    (0..500).for_each(|_| app.update());
}

fn spawn_hole(mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>) {
    let green = meshes.add(Plane3d::new(Vec3::Y, Vec2::splat(5.0)));
    commands.spawn((GolfCourse, Mesh3d(green)));
    commands.spawn((GolfCup::default(), Transform::from_xyz(1.0, 0.0, -3.0)));
    commands.spawn((GolfBall::default(), Transform::from_xyz(0.0, 0.05, 0.0)));
}

fn play(
    golf: Res<GolfWorld>,
    cup: Single<Entity, With<GolfCup>>,
    mut events: MessageReader<GolfEvent>,
    mut strikes: MessageWriter<Strike>,
) -> Result {
    for GolfEvent { ball, event, .. } in events.read() {
        println!("{:?} at {:.2}", event.kind, to_bevy(event.position));
        if let (EventKind::Rest, Some(ball), Some(cup)) = (event.kind, *ball, golf.cup_id(*cup)) {
            let aim = Batch::new(1)?.aim_putt(&golf, event.ball, cup, &AimSettings::default())?;
            strikes.write(Strike::new(ball, aim.stroke));
        }
    }
    Ok(())
}
