//! `[surfaces.NAME]`, and surfaces by name everywhere else.

use std::collections::{BTreeMap, BTreeSet};

use super::table::{Table, Value, fields};
use crate::{
    Course, CourseBuilder, Error, Hazard, Model, Result, Surface, SurfaceProperties, World,
};

fields! {
    PROPERTIES, read_properties, SurfaceProperties:
    restitution, friction, rolling_resistance, rolling_drag, settling, classic_friction, hop_height,
    bumper_speed, crater, crater_descent_deg, damping, firmness, lie_speed, lie_spin, adhesion,
}
const HAZARDS: [(&str, Hazard); 3] =
    [("none", Hazard::None), ("water", Hazard::Water), ("out-of-bounds", Hazard::OutOfBounds)];

pub(super) struct Surfaces {
    /// By name in lower case. A terrain names one for each cell, so a search would be too slow.
    ids: BTreeMap<String, Surface>,
    changed_presets: Vec<(Surface, SurfaceProperties)>,
}

impl Surfaces {
    pub fn read(root: &Table, model: Model, builder: &mut CourseBuilder) -> Result<Self> {
        let ids = Surface::PRESETS.iter().map(|&(name, id)| (name.to_owned(), id)).collect();
        let mut surfaces = Self { ids, changed_presets: Vec::new() };
        let mut seen = BTreeSet::new();
        for (name, value) in root.value("surfaces").map_or(Ok(Vec::new()), Value::entries)? {
            if !seen.insert(name.to_lowercase()) {
                return Err(value.error("this surface is given twice: names ignore case"));
            }
            let preset = preset_named(name).ok();
            let start = preset.and_then(|preset| SurfaceProperties::preset(preset, model));
            let properties = properties(&value, start, model)?;
            surfaces.changed_presets.extend(preset.map(|preset| (preset, properties)));
            // Stored snapshots hold surface ids, and format 1 gives these tables ids of their own.
            if preset.is_none_or(Surface::yields_its_name) {
                let id = value.blame(builder.define_surface(name, properties))?;
                surfaces.ids.insert(name.to_lowercase(), id);
            }
        }
        Ok(surfaces)
    }

    pub fn of_course(course: &Course) -> Self {
        let ids = course.surfaces().map(|(name, id)| (name.to_lowercase(), id)).collect();
        Self { ids, changed_presets: Vec::new() }
    }

    pub fn change_presets(&self, world: &mut World) -> Result<()> {
        self.changed_presets.iter().try_for_each(|&(id, values)| world.set_surface(id, values))
    }

    pub fn find(&self, name: &str) -> Option<Surface> {
        self.ids.get(&name.to_lowercase()).copied()
    }

    /// The surface that a value names.
    pub fn named(&self, value: &Value) -> Result<Surface> {
        let all = self.ids.iter().map(|(name, &id)| (name.as_str(), id));
        value.named(|name| self.find(name).map_or_else(|| Error::look_up("surface", name, all), Ok))
    }

    /// The surface that a table's `surface` key names.
    pub fn of(&self, table: &Table) -> Result<Option<Surface>> {
        table.value("surface").map(|value| self.named(value)).transpose()
    }
}

fn preset_named(name: &str) -> Result<Surface> {
    Error::look_up("preset", name, Surface::PRESETS.iter().copied())
}

pub(super) fn properties(
    value: &Value,
    start: Option<SurfaceProperties>,
    model: Model,
) -> Result<SurfaceProperties> {
    let table = value.table(&[&["like", "stimp_ft", "hazard"], PROPERTIES])?;
    table.exclusive(&["rolling_resistance"], &["stimp_ft"])?;
    let like = table.named("like", preset_named)?;
    let start =
        like.and_then(|like| SurfaceProperties::preset(like, model)).or(start).unwrap_or_default();
    let mut properties = read_properties(&table, start)?;
    let hazard =
        table.named("hazard", |name| Error::look_up("hazard", name, HAZARDS.into_iter()))?;
    properties.hazard = hazard.unwrap_or(start.hazard);
    table.blame(properties.check())?;
    table.get("stimp_ft")?.map_or(Ok(properties), |feet| table.blame(properties.with_stimp(feet)))
}
