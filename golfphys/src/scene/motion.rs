//! How an obstacle or a zone moves.

use schemars::JsonSchema;
use serde::Deserialize;

use super::cursor::Cursor;
use super::placement::{AngleKeys, Place, PlaceKeys};
use crate::base::error::check_count;
use crate::base::math::ZERO;
use crate::limits::MAX_KEYFRAMES;
use crate::{Keyframe, Motion, Oscillation, Pose, Repeat, Result, Vec3, World};

pub(super) const MOTIONS: &[&str] =
    &["velocity", "angular_velocity", "oscillate", "keyframes", "repeat", "ease", "move_to"];

/// Where a thing starts, and how it moves.
#[derive(Deserialize, JsonSchema)]
pub(super) struct MotionKeys {
    #[schemars(flatten)]
    pub place_keys: PlaceKeys,
    /// A steady motion, in m/s.
    velocity: Option<[f64; 3]>,
    /// A steady turn about its position, in rad/s.
    angular_velocity: Option<[f64; 3]>,
    /// In place of a steady motion: its places in order of time.
    keyframes: Option<Vec<KeyframeDef>>,
    /// What follows the last keyframe.
    repeat: Option<Repeat>,
    /// For each keyframe without its own.
    ease: Option<bool>,
    /// Adds amplitude·sin(2π·t/period + phase) to its place.
    oscillate: Option<OscillationDef>,
    /// In place of any other motion: it goes there by the shorter turn, and stops.
    move_to: Option<MoveDef>,
}

/// A key that it lacks is as in the keyframe before, or for the first as on the thing itself.
#[derive(Deserialize, JsonSchema)]
struct KeyframeDef {
    /// Whether it slows smoothly to a halt here, and sets off smoothly again.
    ease: Option<bool>,
    #[schemars(flatten)]
    place_keys: PlaceKeys,
    /// From the start of the motion, in s.
    time: f64,
}

/// The angles and the offset are amplitudes.
#[derive(Deserialize, JsonSchema)]
struct OscillationDef {
    /// At the start of the motion.
    phase_deg: Option<f64>,
    /// In m.
    offset: Option<[f64; 3]>,
    #[schemars(flatten)]
    angle_keys: AngleKeys,
    /// In s.
    period: f64,
}

/// The keys of the place that change.
#[derive(Deserialize, JsonSchema)]
struct MoveDef {
    #[schemars(flatten)]
    place_keys: PlaceKeys,
    /// How long it takes.
    seconds: f64,
}

impl MotionKeys {
    /// Starts the motion, through the world's two calls for such a thing.
    pub fn start<Id>(
        &self,
        at: &Cursor,
        world: &mut World,
        id: Id,
        set_motion: fn(&mut World, Id, &Motion) -> Result<()>,
        move_to: fn(&mut World, Id, Pose, f64) -> Result<()>,
    ) -> Result<()> {
        at.exclusive(&["velocity", "angular_velocity", "oscillate", "keyframes"], &["move_to"])?;
        let motion = self.motion(at)?;
        if let Some(target) = &self.move_to {
            let (from, at) = (self.place_keys.place(at)?, at.at("move_to"));
            let pose = target.place_keys.apply(&at, from)?.pose()?;
            return at.blame(move_to(world, id, pose, target.seconds));
        }
        if motion == Motion::default() { Ok(()) } else { at.blame(set_motion(world, id, &motion)) }
    }

    /// All but `move_to`.
    pub fn motion(&self, at: &Cursor) -> Result<Motion> {
        at.exclusive(&["velocity", "angular_velocity"], &["keyframes"])?;
        let place = self.place_keys.place(at)?;
        let vector = |given: Option<[f64; 3]>| given.map_or(ZERO, Vec3::from);
        let mut motion = Motion::steady(vector(self.velocity), vector(self.angular_velocity));
        match &self.keyframes {
            Some(list) => motion.keyframes = keyframes(list, at, place, self.ease)?,
            None => at.forbid(&["repeat", "ease"], "a thing without keyframes")?,
        }
        motion.repeat = self.repeat.unwrap_or_default();
        if let Some(def) = &self.oscillate {
            let at = at.at("oscillate");
            let [roll, pitch, turn] = place.turns_by(def.angle_keys.apply(&at, ZERO)?);
            let oscillation = Oscillation {
                period: def.period,
                phase_deg: def.phase_deg.unwrap_or(0.0),
                offset: vector(def.offset),
                turn,
                inner_turns: [roll, pitch],
            };
            at.blame(oscillation.check())?;
            motion.oscillation = Some(oscillation);
        }
        Ok(motion)
    }
}

fn keyframes(
    list: &[KeyframeDef],
    table: &Cursor,
    mut place: Place,
    ease: Option<bool>,
) -> Result<Vec<Keyframe>> {
    table.at("keyframes").blame(check_count("keyframes", list.len(), MAX_KEYFRAMES))?;
    if list.is_empty() {
        return Err(table.at("keyframes").error("the list is empty"));
    }
    let mut keyframes = Vec::new();
    for (def, at) in table.each("keyframes", list) {
        let next = def.place_keys.apply(&at, place)?;
        let keyframe = Keyframe {
            time: def.time,
            pose: next.pose()?,
            ease: def.ease.or(ease).unwrap_or(false),
            turns: Some(place.turns_by(next.angles - place.angles)),
        };
        at.blame(keyframe.check_after(keyframes.last()))?;
        keyframes.push(keyframe);
        place = next;
    }
    Ok(keyframes)
}
