//! `[[cups]]`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::cursor::Cursor;
use super::surfaces::Surfaces;
use crate::{Cup, CupId, Result, World};

/// A hole to play into.
#[derive(Deserialize, JsonSchema)]
pub(super) struct CupDef {
    /// The centre of the rim, in m.
    position: [f64; 3],
    /// In m. A regulation cup's is the default.
    radius: Option<f64>,
    /// In m. A regulation cup's is the default.
    depth: Option<f64>,
    /// If false, the mesh has the hole already, and the cup only detects.
    cut: Option<bool>,
    /// Of a cut cup's rim, wall and floor.
    surface: Option<String>,
    /// Whether a pin stands in it.
    flagstick: Option<bool>,
    /// Its axis out of the ground, for walls, ceilings and planets. +Y by default.
    up: Option<[f64; 3]>,
}

impl CupDef {
    pub fn add(&self, at: &Cursor, surfaces: &Surfaces, world: &mut World) -> Result<CupId> {
        let mut cup = Cup::at(self.position);
        cup.radius = self.radius.unwrap_or(cup.radius);
        cup.depth = self.depth.unwrap_or(cup.depth);
        cup.cut = self.cut.unwrap_or(cup.cut);
        cup.flagstick = self.flagstick.unwrap_or(cup.flagstick);
        cup.up = self.up.map_or(cup.up, Into::into);
        if !cup.cut {
            at.forbid(&["surface"], "a cup that is not cut")?;
        }
        cup.surface = surfaces.of(&self.surface, at)?.unwrap_or(cup.surface);
        at.blame(world.add_cup(cup))
    }
}
