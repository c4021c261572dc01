//! `[surfaces.NAME]`, and surfaces by name everywhere else.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::Deserialize;

use super::cursor::Cursor;
use super::deserialize::Changes;
use crate::{Course, CourseBuilder, Error, Model, Result, Surface, SurfaceProperties, World};

/// How a surface plays. A table with a preset's name starts from that preset.
#[derive(Deserialize, JsonSchema)]
pub(super) struct SurfaceDef {
    /// A preset to start from, as it is before the scene changes it.
    like: Option<String>,
    /// In place of `rolling_resistance`: a Stimpmeter's reading.
    stimp_ft: Option<f64>,
    #[schemars(flatten)]
    property_keys: Changes<SurfaceProperties>,
}

impl SurfaceDef {
    pub fn apply(
        &self,
        at: &Cursor,
        start: SurfaceProperties,
        model: Model,
    ) -> Result<SurfaceProperties> {
        at.exclusive(&["rolling_resistance"], &["stimp_ft"])?;
        let like = at.at("like").blame(self.like.as_deref().map(preset_named).transpose())?;
        let start = like.and_then(|like| SurfaceProperties::preset(like, model)).unwrap_or(start);
        let properties = self.property_keys.apply(at, &start)?;
        at.blame(properties.check())?;
        self.stimp_ft.map_or(Ok(properties), |feet| at.blame(properties.with_stimp(feet)))
    }
}

fn preset_named(name: &str) -> Result<Surface> {
    Error::look_up("preset", name, Surface::PRESETS.iter().copied())
}

pub(super) struct Surfaces {
    /// By name in lower case. A terrain names one for each cell, so a search would be too slow.
    ids: BTreeMap<String, Surface>,
    changed_presets: Vec<(Surface, SurfaceProperties)>,
}

impl Surfaces {
    pub fn define(
        tables: &BTreeMap<String, SurfaceDef>,
        root: &Cursor,
        model: Model,
        builder: &mut CourseBuilder,
    ) -> Result<Self> {
        let mut surfaces = Self::with(&mut Surface::PRESETS.iter().copied());
        let mut seen = BTreeSet::new();
        for (name, at) in root.get("surfaces").iter().flat_map(Cursor::entries) {
            if !seen.insert(name.to_lowercase()) {
                return Err(at.error("this surface is given twice: names ignore case"));
            }
            let preset = preset_named(name).ok();
            let start = preset.and_then(|preset| SurfaceProperties::preset(preset, model));
            let properties = tables[name].apply(&at, start.unwrap_or_default(), model)?;
            surfaces.changed_presets.extend(preset.map(|preset| (preset, properties)));
            // Stored snapshots hold surface ids, and format 1 gives these tables ids of their own.
            if preset.is_none_or(Surface::yields_its_name) {
                let id = at.blame(builder.define_surface(name, properties))?;
                surfaces.ids.insert(name.to_lowercase(), id);
            }
        }
        Ok(surfaces)
    }

    pub fn of_course(course: &Course) -> Self {
        Self::with(&mut course.surfaces())
    }

    fn with(named: &mut dyn Iterator<Item = (&str, Surface)>) -> Self {
        let mut ids = BTreeMap::new();
        ids.extend(named.map(|(name, id)| (name.to_lowercase(), id)));
        Self { ids, changed_presets: Vec::new() }
    }

    pub fn change_presets(&self, world: &mut World) -> Result<()> {
        self.changed_presets.iter().try_for_each(|&(id, values)| world.set_surface(id, values))
    }

    pub fn find(&self, name: &str) -> Option<Surface> {
        self.ids.get(&name.to_lowercase()).copied()
    }

    /// The surface called `name`, which the scene gives `at` that place.
    pub fn named(&self, name: &str, at: &Cursor) -> Result<Surface> {
        let all = self.ids.iter().map(|(name, &id)| (name.as_str(), id));
        at.blame(self.find(name).map_or_else(|| Error::look_up("surface", name, all), Ok))
    }

    /// As [`named`](Self::named), for the optional `surface` key of a table.
    pub fn of(&self, name: &Option<String>, table: &Cursor) -> Result<Option<Surface>> {
        name.as_ref().map(|name| self.named(name, &table.at("surface"))).transpose()
    }
}
