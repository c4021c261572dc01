//! `[[obstacles]]`, and the keys that meshes share with them.

use schemars::JsonSchema;
use serde::Deserialize;

use super::cursor::Cursor;
use super::meshes::{MeshDef, MeshReader};
use super::motion::{MOTIONS, MotionKeys};
use super::props::{PROPS, PropKeys};
use super::solids::{SOLIDS, SolidKeys};
use crate::base::error::check_count;
use crate::limits::MAX_FIXTURES;
use crate::{Obstacle, ObstacleId, Result, Shape, Surface, Vec3, World};

/// A solid that is centred on its position, or several pieces that move as one.
#[derive(Deserialize, JsonSchema)]
pub(super) struct ObstacleDef {
    #[schemars(flatten)]
    solid_keys: SolidKeys,
    /// "wall" by default.
    surface: Option<String>,
    /// In place of `shape`: fixed meshes and solids, in the obstacle's own axes.
    pieces: Option<Vec<MeshDef>>,
    #[schemars(flatten)]
    pub obstacle_keys: ObstacleKeys,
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
    pub fn shape(&self, at: &Cursor, reader: &mut MeshReader) -> Result<Shape> {
        let Some(pieces) = &self.pieces else {
            let surface = reader.surfaces.of(&self.surface, at)?.unwrap_or(Surface::WALL);
            return self.solid_keys.shape(at, surface);
        };
        at.exclusive(&["pieces"], SOLIDS)?;
        at.exclusive(&["pieces"], &["surface"])?;
        at.at("pieces").blame(check_count("pieces", pieces.len(), MAX_FIXTURES))?;
        let mut prepared = Vec::new();
        for (piece, at) in at.each("pieces", pieces) {
            at.forbid(&["group", "surface_velocity"], "a piece: give it to the obstacle")?;
            prepared.push(reader.piece(piece, &at)?);
        }
        at.at("pieces").blame(Shape::compound(prepared))
    }
}

impl ObstacleKeys {
    /// A key of a mesh's table that the fixed course cannot honour, if it has one.
    pub fn first_in<'a>(mesh: &Cursor<'a>) -> Option<Cursor<'a>> {
        let groups = [MOTIONS, PROPS, &["enabled", "one_way"]];
        groups.iter().find_map(|keys| mesh.any_of(keys)).map(|(_, at)| at)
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
