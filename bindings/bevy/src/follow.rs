//! Gives the engine the moves of obstacles and zones, from `FixedUpdate` and from each frame.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_time::{Fixed, Time, Virtual};
use bevy_transform::helper::TransformHelper;
use golfphys::{ObstacleId, Pose, World, ZoneId};

use crate::world::{Roster, pose_of, report};
use crate::{GolfError, GolfJump, GolfWorld};

/// The schedule that moves an entity. That one also stops it, since the other sees it stand still
/// between any two moves.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum MovedBy {
    Frame,
    Step,
}

type Move<Id> = fn(&mut World, Id, Pose, f64) -> golfphys::Result<()>;

trait Driven: Copy {
    const TO: Move<Self>;
    const THROUGH: Move<Self>;
    const QUEUE: fn(&mut World, Self, Pose, f64, f64) -> golfphys::Result<()>;
}

impl Driven for ObstacleId {
    const TO: Move<Self> = World::move_obstacle_to;
    const THROUGH: Move<Self> = World::move_obstacle_through;
    const QUEUE: fn(&mut World, Self, Pose, f64, f64) -> golfphys::Result<()> =
        World::queue_obstacle_move;
}

impl Driven for ZoneId {
    const TO: Move<Self> = World::move_zone_to;
    const THROUGH: Move<Self> = World::move_zone_through;
    const QUEUE: fn(&mut World, Self, Pose, f64, f64) -> golfphys::Result<()> =
        World::queue_zone_move;
}

#[derive(SystemParam)]
pub(crate) struct Follower<'w, 's> {
    helper: TransformHelper<'w, 's>,
    jumping: Query<'w, 's, (), With<GolfJump>>,
    commands: Commands<'w, 's>,
    errors: MessageWriter<'w, GolfError>,
}

impl Follower<'_, '_> {
    /// What stands still is left alone, so that it wakes no ball, and keeps a motion that the game
    /// gave it. A fixed step's move has a `delay`.
    fn follow<Id: Driven>(
        &mut self,
        world: &mut World,
        roster: &mut Roster<Id>,
        delay: Option<f64>,
        seconds: f64,
    ) {
        let schedule = if delay.is_some() { MovedBy::Step } else { MovedBy::Frame };
        for (&entity, member) in &mut roster.members {
            let pose = self.helper.compute_global_transform(entity).map(pose_of);
            let Some(pose) = report(&mut self.errors, Some(entity), pose) else { continue };
            let jumps = self.jumping.contains(entity);
            let has_moved = pose != if delay.is_some() { member.before_step } else { member.pose };
            if !(jumps || has_moved || member.moved_by == Some(schedule)) {
                continue;
            }
            let moved = match delay {
                _ if jumps => Id::TO(world, member.id, pose, 0.0),
                Some(delay) => Id::QUEUE(world, member.id, pose, delay, seconds),
                None if has_moved => Id::THROUGH(world, member.id, pose, seconds),
                None => Id::TO(world, member.id, pose, seconds),
            };
            report(&mut self.errors, Some(entity), moved);
            (member.pose, member.moved_by) = (pose, (has_moved && !jumps).then_some(schedule));
            if jumps {
                self.commands.entity(entity).try_remove::<GolfJump>();
            }
        }
    }

    fn follow_all(&mut self, golf: &mut GolfWorld, delay: Option<f64>, seconds: f64) {
        if !golf.is_loading && seconds > 0.0 {
            self.follow(&mut golf.world, &mut golf.obstacles, delay, seconds);
            self.follow(&mut golf.world, &mut golf.zones, delay, seconds);
        }
    }
}

/// Notes the poses, so that a move in `PreUpdate` is not taken for the step's.
pub(crate) fn before_step(mut golf: ResMut<GolfWorld>, helper: TransformHelper) {
    let GolfWorld { obstacles, zones, .. } = &mut *golf;
    let obstacles = obstacles.members.iter_mut().map(|(&entity, it)| (entity, &mut it.before_step));
    let zones = zones.members.iter_mut().map(|(&entity, it)| (entity, &mut it.before_step));
    for (entity, pose) in obstacles.chain(zones) {
        *pose = helper.compute_global_transform(entity).map_or(*pose, pose_of);
    }
}

pub(crate) fn after_step(
    mut golf: ResMut<GolfWorld>,
    (frame, step): (Res<Time<Virtual>>, Res<Time<Fixed>>),
    mut follower: Follower,
) {
    // The overstep is what remains of this frame after the step.
    let delay = frame.delta().saturating_sub(step.overstep()).as_secs_f64();
    follower.follow_all(&mut golf, Some(delay), step.delta_secs_f64());
}

pub(crate) fn before_advance(mut golf: ResMut<GolfWorld>, time: Res<Time>, mut follower: Follower) {
    follower.follow_all(&mut golf, None, time.delta_secs_f64());
}
