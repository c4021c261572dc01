//! A scene's tables, read on their own or into a running world.
//!
//! A console, a tuning panel or a scripting language can so change a world by the keys of
//! `docs/scenes.md`, and gets a scene's checks and messages. The JavaScript package works this way.
//!
//! ```
//! use golfphys::{Course, Surface, World, scene::excerpt};
//!
//! let mut world = World::new(Course::builder().ground(Surface::GREEN).build()?);
//! excerpt::set_surface(&mut world, "green", "surface = { firmness = 0.7 }")?;
//! assert_eq!(world.surface(Surface::GREEN)?.firmness, 0.7);
//! # Ok::<(), golfphys::Error>(())
//! ```

use std::path::Path;

use toml::de::DeValue;

use super::meshes::MeshReader;
use super::motion::{self, MOTION};
use super::placement::{POSE, Place};
use super::surfaces::{Surfaces, properties};
use super::table::{Document, Table, Value};
use super::{Read, SceneOptions, balls, conditions, fixtures, furnish};
use crate::base::error::check_count;
use crate::limits::MAX_SCENE_BYTES;
use crate::{BallId, Motion, Result, Stroke, World, ZoneId};

/// Reads the one table that `text` holds, which is written as `key = { … }`.
fn sole<T>(text: &str, key: &str, read: impl FnOnce(&Table, &Value) -> Result<T>) -> Result<T> {
    let document = Document::parse(text)?;
    let root = document.root().table(&[&[key]])?;
    read(&root, &root.require(key)?)
}

/// A scene's tables as JSON, unchecked. A whole number that a double cannot hold is written as
/// `{"$integer": "digits"}`.
pub fn to_json(scene: &[u8]) -> Result<String> {
    check_count("bytes in a scene", scene.len(), MAX_SCENE_BYTES)?;
    let text = crate::import::text::decode(scene)?;
    json(&Document::parse(&text)?.root())
}

fn json(value: &Value) -> Result<String> {
    let quoted = |text: &str| serde_json::to_string(text).unwrap_or_default();
    Ok(match value.raw() {
        DeValue::Table(_) => {
            let entry = |(key, value)| Ok(format!("{}:{}", quoted(key), json(&value)?));
            let entries = value.entries()?.into_iter().map(entry);
            format!("{{{}}}", entries.collect::<Result<Vec<_>>>()?.join(","))
        }
        DeValue::Array(_) => {
            let items: Result<Vec<_>> = value.read::<Vec<Value>>()?.iter().map(json).collect();
            format!("[{}]", items?.join(","))
        }
        DeValue::String(text) => quoted(text),
        DeValue::Boolean(truth) => truth.to_string(),
        _ => match value.read::<u64>() {
            Ok(whole) if whole >> f64::MANTISSA_DIGITS != 0 => {
                format!(r#"{{"$integer":"{whole}"}}"#)
            }
            _ => format!("{:?}", value.read::<f64>()?),
        },
    })
}

/// `motion`, with the keys of a motion and of the place from which its angles count.
pub fn motion(text: &str) -> Result<Motion> {
    sole(text, "motion", |_, value| {
        let table = value.table(&[MOTION, POSE])?;
        table.forbid(&["move_to"], "a motion that is set in play")?;
        motion::motion(&table, Place::of(&table)?)
    })
}

/// `stroke`, with the keys that strike a ball.
pub fn stroke(text: &str) -> Result<Stroke> {
    sole(text, "stroke", |_, value| {
        let stroke = balls::stroke(&value.table(&[balls::STROKES])?)?;
        let needs = || format!("it needs one of {}", balls::STROKES.join(", "));
        stroke.map(|(stroke, _)| stroke).ok_or_else(|| value.error(needs()))
    })
}

/// Changes the keys that `world` gives.
pub fn set_settings(world: &mut World, text: &str) -> Result<()> {
    sole(text, "world", |root, _| {
        world.set_settings(conditions::settings(root, *world.settings())?)
    })
}

/// Changes the keys that `air` gives.
pub fn set_air(world: &mut World, text: &str) -> Result<()> {
    sole(text, "air", |root, _| world.set_air(conditions::air(root, *world.air())?))
}

/// Changes the keys that `surface` gives.
pub fn set_surface(world: &mut World, name: &str, text: &str) -> Result<()> {
    let id = world.course().find_surface(name)?;
    sole(text, "surface", |_, value| {
        let changed = properties(value, Some(*world.surface(id)?), world.settings().model)?;
        world.set_surface(id, changed)
    })
}

/// Adds `ball`, which has a position and properties but no stroke.
pub fn add_ball(world: &mut World, text: &str) -> Result<BallId> {
    sole(text, "ball", |_, value| {
        balls::place(&value.table(&[&["position"], balls::PROPERTIES])?, world)
    })
}

/// Changes the properties that `ball` gives.
pub fn set_ball(world: &mut World, ball: BallId, text: &str) -> Result<()> {
    let start = world.ball(ball)?.properties;
    sole(text, "ball", |_, value| {
        let table = value.table(&[balls::PROPERTIES])?;
        table.blame(world.set_ball_properties(ball, balls::read_properties(&table, start)?))
    })
}

/// A copy of `world` with more moving meshes, obstacles, zones or cups.
pub fn extended(world: &World, text: &str, options: &SceneOptions, read: Read) -> Result<World> {
    let document = Document::parse(text)?;
    let root = document.root().table(&[&["meshes", "obstacles", "zones", "cups"]])?;
    let surfaces = Surfaces::of_course(world.course());
    let pieces = MeshReader::new(Path::new(""), read, &surfaces, options).read_all(&root)?;
    let mut world = world.clone();
    furnish(&root, &surfaces, &pieces, &mut world)?;
    Ok(world)
}

/// Changes the effects that `zone` gives.
pub fn set_zone(world: &mut World, zone: ZoneId, text: &str) -> Result<()> {
    let start = world.zone(zone)?;
    sole(text, "zone", |_, value| {
        let table = value.table(&[fixtures::ZONE])?;
        table.blame(world.set_zone(zone, fixtures::read_zone(&table, start)?))
    })
}
