//! Props that mirror the bodies of the game's own physics engine. While there are any, the world plays up
//! to the end of each fixed step before the game takes that step.

use bevy_ecs::prelude::*;
use bevy_time::{Fixed, Time, Virtual};
use bevy_transform::helper::TransformHelper;

use crate::messages::{Outcome, report};
use crate::world::pose_of;
use crate::{GolfError, GolfImpulse, GolfVelocity, GolfWorld, from_bevy, to_bevy};

/// The share of each frame by which the lag shrinks, and so by which obstacles are too fast meanwhile.
const LAG_RECOVERY: f64 = 0.01;

/// How a frame's time is shared between its fixed steps and its end.
#[derive(Default)]
pub(crate) struct FrameSplit {
    /// The seconds of this frame that its steps have played.
    pub played: f64,
    /// The frame's own moves come too late for those, so they start this long after the frame does.
    lag: f64,
}

impl GolfWorld {
    fn has_bodies(&self) -> bool {
        self.obstacles.members.values().any(|it| it.is_mirrored)
    }

    /// The seconds that the world has yet to play up to the end of the present fixed step.
    pub(crate) fn until_step_ends(&self, frame: &Time<Virtual>, step: &Time<Fixed>) -> f64 {
        // The overstep is what remains of this frame after the step.
        (frame.delta().saturating_sub(step.overstep()).as_secs_f64() - self.split.played).max(0.0)
    }

    /// How long the moves of a frame of this many seconds must wait, if at all. Call it once a frame.
    pub(crate) fn next_frame_delay(&mut self, seconds: f64) -> Option<f64> {
        let least = if self.has_bodies() { seconds } else { 0.0 };
        self.split.lag = least.max(self.split.lag - LAG_RECOVERY * seconds);
        (self.split.lag > 0.0).then(|| (self.split.lag - self.split.played).max(0.0))
    }
}

pub(crate) fn before_step(
    mut golf: ResMut<GolfWorld>,
    (frame, step): (Res<Time<Virtual>>, Res<Time<Fixed>>),
    mut impulses: Query<&mut GolfImpulse>,
    mut errors: MessageWriter<GolfError>,
) {
    if golf.has_bodies() && !golf.is_loading {
        let seconds = golf.until_step_ends(&frame, &step);
        golf.split.played += seconds;
        report(&mut errors, None, golf.advance(seconds));
    }
    let GolfWorld { world, obstacles, .. } = &mut *golf;
    for (&entity, member) in obstacles.members.iter().filter(|(_, it)| it.is_mirrored) {
        let taken = report(&mut errors, Some(entity), world.take_prop_impulse(member.id));
        if let (Some(it), Ok(mut impulse)) = (taken, impulses.get_mut(entity)) {
            impulse.set_if_neq(GolfImpulse {
                linear: to_bevy(it.linear),
                angular: to_bevy(it.angular),
            });
        }
    }
}

pub(crate) fn after_step(
    mut golf: ResMut<GolfWorld>,
    (helper, velocities): (TransformHelper, Query<&GolfVelocity>),
    mut errors: MessageWriter<GolfError>,
) {
    let GolfWorld { world, obstacles, .. } = &mut *golf;
    for (&entity, member) in obstacles.members.iter_mut().filter(|(_, it)| it.is_mirrored) {
        let mut sync = || -> Outcome<()> {
            let it = velocities.get(entity).or(Err("a mirrored prop needs a GolfVelocity"))?;
            member.pose = pose_of(helper.compute_global_transform(entity)?);
            Ok(world.sync_prop(
                member.id,
                member.pose,
                from_bevy(it.linear),
                from_bevy(it.angular),
            )?)
        };
        report(&mut errors, Some(entity), sync());
    }
}
