//! Gives the engine the moves of obstacles and zones, from `FixedUpdate` and from each frame.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_time::{Fixed, Time, Virtual};
use bevy_transform::helper::TransformHelper;
use golfphys::{Motion, ObstacleId, Pose, World, ZoneId};

use crate::messages::report;
use crate::roster::Roster;
use crate::world::pose_of;
use crate::{GolfError, GolfJump, GolfMotion, GolfWorld};

/// The schedule that moves an entity. That one also stops it, since the other sees it stand still
/// between any two moves.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum MovedBy {
    Frame,
    Step,
}

type Move<Id> = fn(&mut World, Id, Pose, f64) -> golfphys::Result<()>;

/// The calls that obstacles and zones have alike.
pub(crate) trait Driven: Copy {
    const SET_MOTION: fn(&mut World, Self, &Motion) -> golfphys::Result<()>;
    const POSE: fn(&World, Self) -> golfphys::Result<Pose>;
    const TARGET: fn(&World, Self) -> golfphys::Result<Option<Pose>>;
    const TO: Move<Self>;
    const THROUGH: Move<Self>;
    const QUEUE: fn(&mut World, Self, Pose, f64, f64) -> golfphys::Result<()>;
}

impl Driven for ObstacleId {
    const SET_MOTION: fn(&mut World, Self, &Motion) -> golfphys::Result<()> =
        World::set_obstacle_motion;
    const POSE: fn(&World, Self) -> golfphys::Result<Pose> = World::obstacle_pose;
    const TARGET: fn(&World, Self) -> golfphys::Result<Option<Pose>> = World::obstacle_target;
    const TO: Move<Self> = World::move_obstacle_to;
    const THROUGH: Move<Self> = World::move_obstacle_through;
    const QUEUE: fn(&mut World, Self, Pose, f64, f64) -> golfphys::Result<()> =
        World::queue_obstacle_move;
}

impl Driven for ZoneId {
    const SET_MOTION: fn(&mut World, Self, &Motion) -> golfphys::Result<()> =
        World::set_zone_motion;
    const POSE: fn(&World, Self) -> golfphys::Result<Pose> = World::zone_pose;
    const TARGET: fn(&World, Self) -> golfphys::Result<Option<Pose>> = World::zone_target;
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
    /// gave it. A move with a `delay` starts that much later.
    fn follow<Id: Driven>(
        &mut self,
        world: &mut World,
        roster: &mut Roster<Id>,
        schedule: MovedBy,
        delay: Option<f64>,
        seconds: f64,
    ) {
        for (&entity, member) in
            roster.members.iter_mut().filter(|(_, it)| !it.follows_engine() && !it.is_mirrored)
        {
            let pose = self.helper.compute_global_transform(entity).map(pose_of);
            let Some(pose) = report(&mut self.errors, Some(entity), pose) else { continue };
            let jumps = self.jumping.contains(entity);
            let has_moved =
                pose != if schedule == MovedBy::Step { member.before_step } else { member.pose };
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

    fn follow_all(
        &mut self,
        golf: &mut GolfWorld,
        schedule: MovedBy,
        delay: Option<f64>,
        seconds: f64,
    ) {
        if !golf.is_loading && seconds > 0.0 {
            self.follow(&mut golf.world, &mut golf.obstacles, schedule, delay, seconds);
            self.follow(&mut golf.world, &mut golf.zones, schedule, delay, seconds);
        }
    }
}

/// Starts each [`GolfMotion`] that is new or has changed, and stops those that have gone.
pub(crate) fn give_motions(
    mut golf: ResMut<GolfWorld>,
    motions: Query<Ref<GolfMotion>>,
    mut errors: MessageWriter<GolfError>,
) {
    fn give<Id: Driven>(
        (world, roster): (&mut World, &mut Roster<Id>),
        motions: &Query<Ref<GolfMotion>>,
        errors: &mut MessageWriter<GolfError>,
    ) {
        for (&entity, member) in &mut roster.members {
            let motion = motions.get(entity).ok();
            let has_changed = motion.as_ref().is_some_and(Ref::is_changed);
            // A snapshot has brought the motion, with its phase.
            if (has_changed || member.has_motion != motion.is_some()) && !member.is_restored {
                let given = motion.as_ref().map_or_else(Motion::default, |it| it.0.clone());
                report(errors, Some(entity), Id::SET_MOTION(world, member.id, &given));
                member.moved_by = None;
            }
            member.has_motion = motion.is_some();
        }
    }
    let GolfWorld { world, obstacles, zones, .. } = &mut *golf;
    give((world, obstacles), &motions, &mut errors);
    give((world, zones), &motions, &mut errors);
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
    let delay = golf.until_step_ends(&frame, &step);
    follower.follow_all(&mut golf, MovedBy::Step, Some(delay), step.delta_secs_f64());
}

pub(crate) fn before_advance(mut golf: ResMut<GolfWorld>, time: Res<Time>, mut follower: Follower) {
    let delay = golf.next_frame_delay(time.delta_secs_f64());
    follower.follow_all(&mut golf, MovedBy::Frame, delay, time.delta_secs_f64());
}
