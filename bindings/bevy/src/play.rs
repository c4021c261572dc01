//! One frame: the entities' moves and strokes go in, and events and the balls' poses come out.

use bevy_ecs::prelude::*;
use bevy_time::Time;
use bevy_transform::components::{GlobalTransform, Transform};
use bevy_transform::helper::TransformHelper;
use golfphys::Pose;

use crate::meshes::Outcome;
use crate::world::{pose_of, report, rotation_of};
use crate::{GolfError, GolfEvent, GolfWorld, Strike, to_bevy};

pub(crate) fn advance(
    mut golf: ResMut<GolfWorld>,
    time: Res<Time>,
    (helper, locals): (TransformHelper, Query<&Transform>),
    mut strikes: MessageReader<Strike>,
    mut events: MessageWriter<GolfEvent>,
    mut errors: MessageWriter<GolfError>,
) {
    let GolfWorld { world, balls, cups, obstacles, zones, is_loading, .. } = &mut *golf;
    let pose = |entity| -> Outcome<Pose> { Ok(pose_of(helper.compute_global_transform(entity)?)) };
    for (&entity, ball) in &balls.members {
        let translation = locals.get(entity).ok().map(|it| it.translation);
        if ball.shown.is_some() && ball.shown != translation {
            let placed = pose(entity).and_then(|to| Ok(world.place(ball.id, to.position)?));
            report(&mut errors, Some(entity), placed);
        }
    }
    for strike in strikes.read() {
        let id = balls.id(strike.ball).ok_or("it is not a ball in play".to_owned());
        let struck = id.and_then(|id| world.strike(id, strike.stroke).map_err(|it| it.to_string()));
        report(&mut errors, Some(strike.ball), struck);
    }
    let seconds = time.delta_secs_f64();
    if *is_loading || seconds == 0.0 {
        return;
    }
    report(&mut errors, None, world.advance(seconds));
    events.write_batch(world.drain_events().map(|event| {
        let obstacle = obstacles.entity(event.touched.and_then(|it| it.obstacle));
        let other = balls.entity(event.other_ball).or(cups.entity(event.cup));
        let other = other.or(zones.entity(event.zone)).or(obstacle);
        GolfEvent { ball: balls.entity(Some(event.ball)), other, event }
    }));
}

pub(crate) fn show_balls(
    mut golf: ResMut<GolfWorld>,
    parents: Query<&ChildOf>,
    mut transforms: ParamSet<(TransformHelper, Query<&mut Transform>)>,
) {
    let GolfWorld { world, balls, .. } = &mut *golf;
    for (&entity, ball) in &mut balls.members {
        let Ok(pose) = world.pose(ball.id) else { continue };
        let mut shown =
            Transform::from_translation(to_bevy(pose.position)).with_rotation(rotation_of(pose));
        let parent = parents.get(entity).ok().map(ChildOf::parent);
        if let Some(Ok(above)) = parent.map(|it| transforms.p0().compute_global_transform(it)) {
            shown = GlobalTransform::from(shown).reparented_to(&above);
        }
        if let Ok(mut transform) = transforms.p1().get_mut(entity) {
            transform.set_if_neq(shown.with_scale(transform.scale));
            ball.shown = Some(shown.translation);
        }
    }
}
