//! `[[cups]]`, `[[obstacles]]` and `[[zones]]`.

use super::placement::{MOTION, POSE, add_driven, pose};
use super::surfaces::Surfaces;
use super::table::{Table, Value, fields};
use crate::{Cup, CupId, Error, Obstacle, Result, Shape, Surface, Vec3, World, Zone};

fields!(CUP, read_cup, Cup: radius, depth, cut);
fields!(ZONE, read_zone, Zone: drag, tag);

#[derive(Clone, Copy)]
enum Kind {
    Box,
    Sphere,
    Capsule,
}

const ZONE_KINDS: &[(&str, Kind)] = &[("box", Kind::Box), ("sphere", Kind::Sphere)];
const CAPSULE: &[(&str, Kind)] = &[("capsule", Kind::Capsule)];

pub(super) fn add_cup(value: &Value, surfaces: &Surfaces, world: &mut World) -> Result<CupId> {
    let table = value.table(&[&["position", "surface"], CUP])?;
    let mut cup = read_cup(&table, Cup::at(table.require::<Vec3>("position")?))?;
    if !cup.cut {
        table.forbid(&["surface"], "a cup that is not cut")?;
    }
    cup.surface = surfaces.of(&table)?.unwrap_or(cup.surface);
    table.blame(world.add_cup(cup))
}

pub(super) fn add_solid(value: &Value, surfaces: &Surfaces, world: &mut World) -> Result<()> {
    let own = ["shape", "half_extents", "radius", "half_length", "surface", "tag"];
    let table = value.table(&[&own, POSE, MOTION])?;
    let surface = surfaces.of(&table)?.unwrap_or(Surface::WALL);
    let shape = match kind(&table, &[ZONE_KINDS, CAPSULE].concat())? {
        Kind::Box => Shape::cuboid(table.require::<Vec3>("half_extents")?, surface),
        Kind::Sphere => Shape::sphere(table.require("radius")?, surface),
        Kind::Capsule => {
            Shape::capsule(table.require("radius")?, table.require("half_length")?, surface)
        }
    };
    add_driven(&table, Obstacle::new(table.blame(shape)?, pose(&table)?), world)
}

pub(super) fn add_zone(value: &Value, world: &mut World) -> Result<()> {
    let table = value.table(&[&["shape", "half_extents", "radius"], POSE, ZONE])?;
    let pose = pose(&table)?;
    let zone = match kind(&table, ZONE_KINDS)? {
        Kind::Box => Zone::cuboid(pose, table.require::<Vec3>("half_extents")?),
        _ => Zone::sphere(pose.position, table.require("radius")?),
    };
    table.blame(world.add_zone(read_zone(&table, zone)?)).map(drop)
}

/// Reads `shape`, and refuses the sizes of the other shapes.
fn kind(table: &Table, kinds: &[(&str, Kind)]) -> Result<Kind> {
    let shape: Value = table.require("shape")?;
    let kind = shape.named(|name| Error::look_up("shape", name, kinds.iter().copied()))?;
    match kind {
        Kind::Box => table.forbid(&["radius", "half_length"], "a box")?,
        Kind::Sphere => table.forbid(&["half_extents", "half_length"], "a sphere")?,
        Kind::Capsule => table.forbid(&["half_extents"], "a capsule")?,
    }
    Ok(kind)
}
