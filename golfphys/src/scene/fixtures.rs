//! `[[cups]]`, `[[obstacles]]` and `[[zones]]`.

use super::motion::{self, MOTION};
use super::placement::{POSE, pose};
use super::surfaces::Surfaces;
use super::table::{Table, Value, fields};
use crate::{Cup, CupId, Error, Exit, Obstacle, Result, Shape, Surface, Vec3, World, Zone};

fields!(CUP, read_cup, Cup: radius, depth, cut, flagstick);
fields!(ZONE, read_zone, Zone: drag, tag, group, acceleration, attraction, gravity_scale, scatter);
/// What meshes and obstacles have alike.
pub(super) const TRAITS: &[&str] = &["tag", "group", "surface_velocity"];
/// Beside a motion, what only an obstacle can have.
pub(super) const SWITCHES: &[&str] = &["enabled", "one_way"];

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
    let own = ["shape", "half_extents", "radius", "half_length", "surface"];
    let table = value.table(&[&own, TRAITS, POSE, MOTION, SWITCHES])?;
    let surface = surfaces.of(&table)?.unwrap_or(Surface::WALL);
    let shape = match kind(&table, &[ZONE_KINDS, CAPSULE].concat())? {
        Kind::Box => Shape::cuboid(table.require::<Vec3>("half_extents")?, surface),
        Kind::Sphere => Shape::sphere(table.require("radius")?, surface),
        Kind::Capsule => {
            Shape::capsule(table.require("radius")?, table.require("half_length")?, surface)
        }
    };
    add_obstacle(&table, Obstacle::new(table.blame(shape)?, pose(&table)?), world)
}

/// Adds a solid or a mesh, with the traits and the motion that its table gives.
pub(super) fn add_obstacle(table: &Table, mut obstacle: Obstacle, world: &mut World) -> Result<()> {
    table.set("tag", &mut obstacle.tag)?;
    table.set("group", &mut obstacle.group)?;
    table.set("surface_velocity", &mut obstacle.surface_velocity)?;
    table.set("enabled", &mut obstacle.enabled)?;
    obstacle.one_way = table.get("one_way")?;
    let id = table.blame(world.add_obstacle(obstacle))?;
    motion::start(table, world, id, World::set_obstacle_motion, World::move_obstacle_to)
}

pub(super) fn add_zone(value: &Value, world: &mut World) -> Result<()> {
    let table = value.table(&[&["shape", "half_extents", "radius", "exit"], POSE, ZONE, MOTION])?;
    let pose = pose(&table)?;
    let mut zone = match kind(&table, ZONE_KINDS)? {
        Kind::Box => Zone::cuboid(pose, table.require::<Vec3>("half_extents")?),
        _ => Zone { pose, ..Zone::sphere(pose.position, table.require("radius")?) },
    };
    zone.exit =
        table.table("exit", &[POSE, &["speed", "delay"]])?.as_ref().map(exit).transpose()?;
    let id = table.blame(world.add_zone(read_zone(&table, zone)?))?;
    motion::start(&table, world, id, World::set_zone_motion, World::move_zone_to)
}

fn exit(table: &Table) -> Result<Exit> {
    table.require::<Vec3>("position")?;
    let (speed, delay) = (table.get("speed")?, table.get("delay")?.unwrap_or(0.0));
    table.blame(Exit { pose: pose(table)?, speed, delay }.checked())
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
