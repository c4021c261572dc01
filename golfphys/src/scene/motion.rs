//! How an obstacle or a zone moves.

use super::placement::{POSE, Place};
use super::table::{Table, Value};
use crate::base::math::ZERO;
use crate::limits::MAX_KEYFRAMES;
use crate::{Keyframe, Motion, Oscillation, Pose, Result, World};

pub(super) const MOTION: &[&str] =
    &["velocity", "angular_velocity", "move_to", "oscillate", "keyframes", "repeat", "ease"];
const STEADY: &[&str] = &["velocity", "angular_velocity"];

/// Starts the motion that a thing's table gives, through the world's two calls for such a thing.
pub(super) fn start<Id>(
    table: &Table,
    world: &mut World,
    id: Id,
    set_motion: fn(&mut World, Id, &Motion) -> Result<()>,
    move_to: fn(&mut World, Id, Pose, f64) -> Result<()>,
) -> Result<()> {
    table.exclusive(&["velocity", "angular_velocity", "oscillate", "keyframes"], &["move_to"])?;
    let place = Place::of(table)?;
    let motion = motion(table, place)?;
    if let Some(target) = table.table("move_to", &[POSE, &["seconds"]])? {
        let pose = place.changed_by(&target)?.pose()?;
        return target.blame(move_to(world, id, pose, target.require("seconds")?));
    }
    if motion == Motion::default() { Ok(()) } else { table.blame(set_motion(world, id, &motion)) }
}

/// All but `move_to`, for a thing at `place`.
pub(super) fn motion(table: &Table, place: Place) -> Result<Motion> {
    table.exclusive(STEADY, &["keyframes"])?;
    let mut motion = Motion::default();
    table.set("velocity", &mut motion.velocity)?;
    table.set("angular_velocity", &mut motion.angular_velocity)?;
    match table.value("keyframes") {
        Some(list) => motion.keyframes = keyframes(table, list, place)?,
        None => table.forbid(&["repeat", "ease"], "a thing without keyframes")?,
    }
    motion.repeat = table.named("repeat", str::parse)?.unwrap_or_default();
    let keys = ["period", "phase_deg", "offset", "yaw_deg", "pitch_deg", "roll_deg"];
    if let Some(sway) = table.table("oscillate", &[&keys])? {
        motion.oscillation = Some(oscillation(&sway, place)?);
    }
    Ok(motion)
}

fn oscillation(table: &Table, place: Place) -> Result<Oscillation> {
    let [roll, pitch, turn] = place.turns_by(Place::of(table)?.angles);
    let oscillation = Oscillation {
        period: table.require("period")?,
        phase_deg: table.get("phase_deg")?.unwrap_or(0.0),
        offset: table.get("offset")?.unwrap_or(ZERO),
        turn,
        inner_turns: [roll, pitch],
    };
    table.blame(oscillation.check()).map(|()| oscillation)
}

fn keyframes(table: &Table, list: &Value, mut place: Place) -> Result<Vec<Keyframe>> {
    let (ease, mut before) = (table.get("ease")?.unwrap_or(false), None);
    let keyframes = table.each("keyframes", MAX_KEYFRAMES, |value| {
        let frame = value.table(&[&["time", "ease"], POSE])?;
        let next = place.changed_by(&frame)?;
        let keyframe = Keyframe {
            time: frame.require("time")?,
            pose: next.pose()?,
            ease: frame.get("ease")?.unwrap_or(ease),
            turns: Some(place.turns_by(next.angles - place.angles)),
        };
        frame.blame(keyframe.check_after(before.as_ref()))?;
        (place, before) = (next, Some(keyframe));
        Ok(keyframe)
    })?;
    if keyframes.is_empty() { Err(list.error("the list is empty")) } else { Ok(keyframes) }
}
