//! One frame: the balls' moves and strokes go in, and events and poses come out.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_time::Time;
use bevy_transform::components::{GlobalTransform, Transform};
use bevy_transform::helper::TransformHelper;
use golfphys::{BallId, Pose, World};

use crate::follow::Driven;
use crate::messages::{Outcome, report};
use crate::roster::Roster;
use crate::world::{pose_of, transform_of};
use crate::{
    GolfBall, GolfError, GolfEvent, GolfVelocity, GolfWorld, Impulse, Strike, from_bevy, to_bevy,
};

/// A contact bears a ball if it slopes by less than 60°, as in the engine's previews.
const LEAST_CARRYING_RISE: f64 = 0.5;

type IsSetByGame = (With<GolfBall>, Changed<GolfVelocity>);

pub(crate) fn control_balls(
    mut golf: ResMut<GolfWorld>,
    (helper, locals): (TransformHelper, Query<&Transform>),
    velocities: Query<(Entity, &GolfVelocity), IsSetByGame>,
    (mut strikes, mut impulses): (MessageReader<Strike>, MessageReader<Impulse>),
    mut errors: MessageWriter<GolfError>,
) {
    let GolfWorld { world, balls, .. } = &mut *golf;
    let mut act = |entity, action: &dyn Fn(&mut World, BallId) -> Outcome<()>| {
        let id = balls.id(entity).ok_or("it is not a ball in play".into());
        report(&mut errors, Some(entity), id.and_then(|id| action(world, id)));
    };
    for (&entity, ball) in &balls.members {
        if ball.shown.is_some() && ball.shown != locals.get(entity).ok().map(|it| it.translation) {
            let to = || helper.compute_global_transform(entity).map(pose_of);
            act(entity, &|world, id| Ok(world.place(id, to()?.position)?));
        }
    }
    for (entity, velocity) in &velocities {
        act(entity, &|world, id| {
            world.set_ball_velocity(id, from_bevy(velocity.linear))?;
            Ok(world.set_ball_spin(id, from_bevy(velocity.angular))?)
        });
    }
    for strike in strikes.read() {
        act(strike.ball, &|world, id| Ok(world.strike(id, strike.stroke)?));
    }
    for push in impulses.read() {
        act(push.ball, &|world, id| Ok(world.apply_impulse(id, from_bevy(push.impulse))?));
    }
}

pub(crate) fn advance(
    mut golf: ResMut<GolfWorld>,
    time: Res<Time>,
    mut events: MessageWriter<GolfEvent>,
    mut errors: MessageWriter<GolfError>,
) {
    let seconds = (time.delta_secs_f64() - std::mem::take(&mut golf.split.played)).max(0.0);
    if golf.is_loading || time.delta().is_zero() {
        return;
    }
    report(&mut errors, None, golf.advance(seconds));
    let drained = Vec::from_iter(golf.drain_events());
    events.write_batch(drained.into_iter().map(|event| {
        let obstacle = golf.obstacles.entity(event.touched.and_then(|it| it.obstacle));
        let other = golf.balls.entity(event.other_ball).or(golf.cups.entity(event.cup));
        let other = other.or(golf.zones.entity(event.zone)).or(obstacle);
        let piece = event.touched.and_then(|it| golf.piece(&it));
        GolfEvent { ball: golf.balls.entity(Some(event.ball)), other, piece, event }
    }));
}

/// Gives entities poses in the world.
#[derive(SystemParam)]
pub(crate) struct Placer<'w, 's> {
    parents: Query<'w, 's, &'static ChildOf>,
    transforms: ParamSet<'w, 's, (TransformHelper<'w, 's>, Query<'w, 's, &'static mut Transform>)>,
}

impl Placer<'_, '_> {
    /// Parents come first, since their children's transforms depend on theirs.
    pub fn place_all(&mut self, mut poses: Vec<(Entity, Pose)>) {
        poses.sort_by_cached_key(|&(entity, _)| self.parents.iter_ancestors(entity).count());
        poses.into_iter().for_each(|(entity, pose)| _ = self.place(entity, pose));
    }

    /// It keeps its scale. The result is its new local transform.
    pub fn place(&mut self, entity: Entity, pose: Pose) -> Option<Transform> {
        let mut local = transform_of(pose);
        if let Ok(parent) = self.parents.get(entity).map(ChildOf::parent) {
            let above = self.transforms.p0().compute_global_transform(parent).unwrap_or_default();
            local = GlobalTransform::from(local).reparented_to(&above);
        }
        let mut transforms = self.transforms.p1();
        let mut transform = transforms.get_mut(entity).ok()?;
        transform.set_if_neq(local.with_scale(transform.scale));
        Some(*transform)
    }

    /// Takes the entities' poses as the ones that the engine has, with the rounding that they got.
    pub fn note_poses<Id>(&mut self, roster: &mut Roster<Id>, only_restored: bool) {
        let helper = self.transforms.p0();
        for (&entity, member) in &mut roster.members {
            if if only_restored { member.is_restored } else { member.follows_engine() } {
                member.pose = helper.compute_global_transform(entity).map_or(member.pose, pose_of);
                (member.before_step, member.is_restored) = (member.pose, false);
            }
        }
    }
}

pub(crate) fn show(
    mut golf: ResMut<GolfWorld>,
    mut placer: Placer,
    mut velocities: Query<&mut GolfVelocity>,
) {
    fn led<Id: Driven>(world: &World, roster: &Roster<Id>) -> impl Iterator<Item = (Entity, Pose)> {
        let members = roster.members.iter().filter(|(_, it)| it.follows_engine());
        members.filter_map(|(&entity, it)| Some((entity, Id::POSE(world, it.id).ok()?)))
    }
    let GolfWorld { world, balls, obstacles, zones, .. } = &mut *golf;
    placer.place_all(led(world, obstacles).chain(led(world, zones)).collect());
    placer.note_poses(obstacles, false);
    placer.note_poses(zones, false);

    // The game has an obstacle that it moves further on than the engine draws it. A ball on it is
    // drawn as far ahead.
    let is_any_ahead = obstacles.members.values().any(|it| it.is_ahead());
    let carried = |ball, pose: Pose| {
        let contacts = world.contacts(ball).ok()?.into_iter();
        let mut carriers = contacts.filter(|it| it.normal.y > LEAST_CARRYING_RISE);
        let carrier = carriers.find_map(|it| {
            let member = &obstacles.members[&obstacles.entity(it.touched.obstacle)?];
            member.is_ahead().then_some(member)
        })?;
        let (from, to) = (world.obstacle_pose(carrier.id).ok()?, carrier.pose);
        let turn = to.orientation * from.orientation.inverse();
        let position = to.position + turn * (pose.position - from.position);
        Some(Pose { position, orientation: turn * pose.orientation })
    };
    for (&entity, member) in &mut balls.members {
        let Ok(pose) = world.pose(member.id) else { continue };
        let pose = is_any_ahead.then(|| carried(member.id, pose)).flatten().unwrap_or(pose);
        member.shown = placer.place(entity, pose).map(|it| it.translation);
        if let Ok(mut velocity) = velocities.get_mut(entity)
            && let Ok(ball) = world.ball(member.id)
        {
            // Only the game's own changes are to set the ball's velocity.
            *velocity.bypass_change_detection() =
                GolfVelocity { linear: to_bevy(ball.velocity), angular: to_bevy(ball.spin) };
        }
    }
}
