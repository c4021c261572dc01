//! `[[zones]]`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::cursor::Cursor;
use super::motion::MotionKeys;
use super::placement::PlaceKeys;
use crate::{Exit, Result, Vec3, World, Zone, ZoneId};

/// Space that raises an event when a ball enters and leaves it, and acts on the ball between.
#[derive(Deserialize, JsonSchema)]
pub(super) struct ZoneDef {
    /// Of a box, in m.
    half_extents: Option<[f64; 3]>,
    /// Of a sphere, in m.
    radius: Option<f64>,
    exit: Option<ExitDef>,
    #[schemars(flatten)]
    effect_keys: EffectKeys,
    #[schemars(flatten)]
    motion_keys: MotionKeys,
    shape: ZoneShape,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum ZoneShape {
    Box,
    Sphere,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct EffectKeys {
    /// Slows a ball to 1/e of its speed in 1/`drag` metres: foliage.
    drag: Option<f64>,
    /// Deflects a ball as it enters, by about a radian for a way of 1/`scatter` metres inside.
    scatter: Option<f64>,
    /// In m/s² and the zone's own axes: a fan or a booster.
    acceleration: Option<[f64; 3]>,
    /// In m/s² towards the centre, or away if negative: a magnet or a planet.
    attraction: Option<f64>,
    /// Multiplies the world's gravity.
    gravity_scale: Option<f64>,
    /// A number of your own, which events hand back.
    tag: Option<u64>,
    /// Its collision group, from 0 to 31.
    group: Option<u8>,
}

/// Makes the zone a pipe, and says where a ball comes out.
#[derive(Deserialize, JsonSchema)]
#[schemars(extend("required" = ["position"]))]
struct ExitDef {
    #[schemars(flatten)]
    place_keys: PlaceKeys,
    /// Takes the place of the ball's own, in m/s.
    speed: Option<f64>,
    /// How long the ball is in the pipe, in s.
    delay: Option<f64>,
}

impl EffectKeys {
    pub fn apply(&self, mut zone: Zone) -> Zone {
        zone.drag = self.drag.unwrap_or(zone.drag);
        zone.scatter = self.scatter.unwrap_or(zone.scatter);
        zone.acceleration = self.acceleration.map_or(zone.acceleration, Vec3::from);
        zone.attraction = self.attraction.unwrap_or(zone.attraction);
        zone.gravity_scale = self.gravity_scale.unwrap_or(zone.gravity_scale);
        zone.tag = self.tag.unwrap_or(zone.tag);
        zone.group = self.group.unwrap_or(zone.group);
        zone
    }
}

impl ZoneDef {
    pub fn add(&self, at: &Cursor, world: &mut World) -> Result<ZoneId> {
        let pose = self.motion_keys.place_keys.pose(at)?;
        let mut zone = match self.shape {
            ZoneShape::Box => {
                at.forbid(&["radius"], "a box")?;
                Zone::cuboid(pose, at.require("half_extents", self.half_extents)?)
            }
            ZoneShape::Sphere => {
                at.forbid(&["half_extents"], "a sphere")?;
                Zone::sphere(pose.position, at.require("radius", self.radius)?)
            }
        };
        zone.pose = pose;
        if let Some(ExitDef { place_keys, speed, delay }) = &self.exit {
            let at = at.at("exit");
            at.require("position", place_keys.position)?;
            let exit =
                Exit { pose: place_keys.pose(&at)?, speed: *speed, delay: delay.unwrap_or(0.0) };
            zone.exit = Some(at.blame(exit.checked())?);
        }
        let id = at.blame(world.add_zone(self.effect_keys.apply(zone)))?;
        self.motion_keys.start(at, world, id, World::set_zone_motion, World::move_zone_to)?;
        Ok(id)
    }
}
