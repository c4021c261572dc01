//! `[[obstacles]]`, and the keys that meshes share with them.

use schemars::JsonSchema;
use serde::Deserialize;

use super::cursor::Cursor;
use super::motion::{MOTIONS, MotionKeys};
use super::props::{PROPS, PropKeys};
use super::surfaces::Surfaces;
use crate::{Obstacle, ObstacleId, Result, Shape, Surface, Vec3, World};

/// A solid that is centred on its position.
#[derive(Deserialize, JsonSchema)]
pub(super) struct ObstacleDef {
    shape: ObstacleShape,
    /// Of a box, in m.
    half_extents: Option<[f64; 3]>,
    /// Of a sphere or a capsule, in m.
    radius: Option<f64>,
    /// Of a capsule, along Y, in m.
    half_length: Option<f64>,
    /// "wall" by default.
    surface: Option<String>,
    #[schemars(flatten)]
    pub obstacle_keys: ObstacleKeys,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum ObstacleShape {
    Box,
    Sphere,
    Capsule,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct TraitKeys {
    /// A number of your own, which events hand back.
    pub tag: Option<u64>,
    /// Its collision group, from 0 to 31.
    pub group: Option<u8>,
    /// A conveyor, in m/s and the thing's own axes. Only the part along a face acts.
    pub surface_velocity: Option<[f64; 3]>,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct ObstacleKeys {
    /// If false, balls pass through it until a game switches it on.
    enabled: Option<bool>,
    /// A direction in its own axes in which balls pass freely.
    one_way: Option<[f64; 3]>,
    #[schemars(flatten)]
    pub trait_keys: TraitKeys,
    #[schemars(flatten)]
    pub motion_keys: MotionKeys,
    #[schemars(flatten)]
    prop_keys: PropKeys,
}

impl ObstacleDef {
    pub fn shape(&self, at: &Cursor, surfaces: &Surfaces) -> Result<Shape> {
        let surface = surfaces.of(&self.surface, at)?.unwrap_or(Surface::WALL);
        let radius = || at.require("radius", self.radius);
        at.blame(match self.shape {
            ObstacleShape::Box => {
                at.forbid(&["radius", "half_length"], "a box")?;
                Shape::cuboid(at.require("half_extents", self.half_extents)?, surface)
            }
            ObstacleShape::Sphere => {
                at.forbid(&["half_extents", "half_length"], "a sphere")?;
                Shape::sphere(radius()?, surface)
            }
            ObstacleShape::Capsule => {
                at.forbid(&["half_extents"], "a capsule")?;
                Shape::capsule(radius()?, at.require("half_length", self.half_length)?, surface)
            }
        })
    }
}

impl ObstacleKeys {
    /// Whether a mesh's table has a key that the fixed course cannot honour.
    pub fn are_needed(mesh: &Cursor) -> bool {
        [MOTIONS, PROPS, &["enabled", "one_way"]].iter().any(|keys| mesh.any_of(keys).is_some())
    }

    pub fn add(&self, at: &Cursor, shape: Shape, world: &mut World) -> Result<ObstacleId> {
        let mut obstacle = Obstacle::new(shape, self.motion_keys.place_keys.pose(at)?);
        obstacle.tag = self.trait_keys.tag.unwrap_or(0);
        obstacle.group = self.trait_keys.group.unwrap_or(0);
        obstacle.surface_velocity = self.trait_keys.surface_velocity.unwrap_or_default().into();
        obstacle.enabled = self.enabled.unwrap_or(true);
        obstacle.one_way = self.one_way.map(Vec3::from);
        obstacle.prop = self.prop_keys.prop(at)?;
        let id = at.blame(world.add_obstacle(obstacle))?;
        self.motion_keys.start(
            at,
            world,
            id,
            World::set_obstacle_motion,
            World::move_obstacle_to,
        )?;
        Ok(id)
    }
}
