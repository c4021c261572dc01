//! A scene's tables, read on their own or into a running world.
//!
//! A console, a tuning panel or a scripting language can so change a world by the keys of
//! `docs/scenes.md`, and gets a scene's checks and messages. The JavaScript package works this way.
//!
//! ```
//! use golfphys::scene::{Node, excerpt};
//! use golfphys::{Course, Surface, World};
//!
//! let mut world = World::new(Course::builder().ground(Surface::GREEN).build()?);
//! excerpt::set_surface(&mut world, "green", &Node::parse(b"firmness = 0.7")?)?;
//! assert_eq!(world.surface(Surface::GREEN)?.firmness, 0.7);
//! # Ok::<(), golfphys::Error>(())
//! ```

use std::collections::BTreeMap;
use std::path::Path;

use super::balls::{BallDef, LaunchDef, STROKES, StrokeKeys};
use super::clubs::{self, ClubDef};
use super::conditions::{AirDef, SettingsDef};
use super::cups::CupDef;
use super::cursor::Cursor;
use super::deserialize::Changes;
use super::meshes::{MeshDef, MeshReader};
use super::motion::MotionKeys;
use super::obstacles::ObstacleDef;
use super::surfaces::{SurfaceDef, Surfaces};
use super::zones::{EffectKeys, ZoneDef};
use super::{Assets, Node, SceneOptions};
use crate::{
    Air, BallId, BallProperties, Course, CupId, FlightLaw, MeasuredShot, Motion, ObstacleId,
    Player, PreparedMesh, Result, Shape, Stroke, World, ZoneId,
};

/// The keys of a motion, and of the place from which its angles count.
pub fn motion(table: &Node) -> Result<Motion> {
    let at = Cursor::new("motion", table);
    at.forbid(&["move_to"], "a motion that is set in play")?;
    at.read::<MotionKeys>()?.motion(&at)
}

/// The keys that strike a ball.
pub fn stroke(table: &Node) -> Result<Stroke> {
    let at = Cursor::new("stroke", table);
    at.read::<StrokeKeys>()?.required(&at)
}

/// A shot for [`Batch::fit`](crate::Batch::fit): the keys of a stroke, and what was measured by the
/// names of [`MeasuredShot`]. Its `air` has the keys of `[air]`, as changes to this `air`.
pub fn measured_shot(table: &Node, air: &Air) -> Result<MeasuredShot> {
    #[derive(serde::Deserialize)]
    struct Def {
        stroke_keys: StrokeKeys,
        air: Option<AirDef>,
        launch: Option<LaunchDef>,
        carry: Option<f64>,
        side: Option<f64>,
        apex: Option<f64>,
        landing_angle_deg: Option<f64>,
        hang_time: Option<f64>,
        total: Option<f64>,
        total_side: Option<f64>,
    }
    let at = Cursor::new("", table);
    let def: Def = at.read()?;
    let Def { carry, side, apex, landing_angle_deg, hang_time, total, total_side, .. } = def;
    Ok(MeasuredShot {
        stroke: def.stroke_keys.required(&at)?,
        air: def.air.map_or(Ok(*air), |changes| changes.apply(&at.at("air"), air))?,
        launch: def.launch.map(|launch| launch.launch(&at.at("launch"))).transpose()?,
        carry,
        side,
        apex,
        landing_angle_deg,
        hang_time,
        total,
        total_side,
    })
}

/// A scene's `player`: a built-in one's name, or a table.
pub fn player(value: &Node) -> Result<Player> {
    super::player::read(&Cursor::new("player", value))
}

/// Changes the settings that `table` has keys for.
pub fn set_settings(world: &mut World, table: &Node) -> Result<()> {
    let at = Cursor::new("world", table);
    world.set_settings(at.read::<SettingsDef>()?.apply(&at, world.settings())?)
}

/// Changes what `table` has keys for.
pub fn set_air(world: &mut World, table: &Node) -> Result<()> {
    let at = Cursor::new("air", table);
    world.set_air(at.read::<AirDef>()?.apply(&at, world.air())?)
}

/// Changes what `table` has keys for.
pub fn set_surface(world: &mut World, name: &str, table: &Node) -> Result<()> {
    let (at, id) = (Cursor::new("surface", table), world.course().find_surface(name)?);
    let changed =
        at.read::<SurfaceDef>()?.apply(&at, *world.surface(id)?, world.settings().model)?;
    world.set_surface(id, changed)
}

/// Applies what `golfphys fit` prints: the keys that `air.law`, `clubs` and `surfaces` give. If one
/// is refused, nothing changes.
pub fn apply_fit(world: &mut World, text: &str) -> Result<()> {
    #[derive(serde::Deserialize)]
    struct FitDef {
        air: Option<FittedAirDef>,
        #[serde(default)]
        clubs: BTreeMap<String, ClubDef>,
        #[serde(default)]
        surfaces: BTreeMap<String, SurfaceDef>,
    }
    #[derive(serde::Deserialize)]
    struct FittedAirDef {
        law: LawDef,
    }
    #[derive(serde::Deserialize)]
    struct LawDef {
        law_keys: Changes<FlightLaw>,
    }
    let tables = Node::parse(text.as_bytes())?;
    let root = Cursor::new("", &tables);
    let (def, mut changed): (FitDef, _) = (root.read()?, world.clone());
    if let Some(air) = &def.air {
        let at = root.at("air").at("law");
        let law = air.law.law_keys.apply(&at, &world.air().law)?;
        at.blame(changed.set_air(Air { law, ..*world.air() }))?;
    }
    clubs::set_heads(&def.clubs, &root, &mut changed)?;
    for (name, at) in root.get("surfaces").iter().flat_map(Cursor::entries) {
        let id = at.blame(world.course().find_surface(name))?;
        let start = *changed.surface(id)?;
        changed.set_surface(id, def.surfaces[name].apply(&at, start, world.settings().model)?)?;
    }
    *world = changed;
    Ok(())
}

/// Changes the properties that `table` has keys for.
pub fn set_ball(world: &mut World, ball: BallId, table: &Node) -> Result<()> {
    #[derive(serde::Deserialize)]
    struct Def {
        property_keys: Changes<BallProperties>,
    }
    let at = Cursor::new("ball", table);
    let changed = at.read::<Def>()?.property_keys.apply(&at, &world.ball(ball)?.properties)?;
    at.blame(world.set_ball_properties(ball, changed))
}

/// Changes the effects that `table` has keys for.
pub fn set_zone(world: &mut World, zone: ZoneId, table: &Node) -> Result<()> {
    let at = Cursor::new("zone", table);
    let changed = at.read::<EffectKeys>()?.apply(world.zone(zone)?);
    at.blame(world.set_zone(zone, changed))
}

/// Adds a ball, with a position and properties but no stroke.
pub fn add_ball(world: &mut World, table: &Node) -> Result<BallId> {
    let at = Cursor::new("ball", table);
    at.forbid(STROKES, "a ball that is added in play: strike it")?;
    at.read::<BallDef>()?.add(&at, world)
}

/// Adds one of `[[cups]]`.
pub fn add_cup(world: &mut World, table: &Node) -> Result<CupId> {
    let at = Cursor::new("cup", table);
    at.read::<CupDef>()?.add(&at, &Surfaces::of_course(world.course()), world)
}

/// Adds one of `[[zones]]`.
pub fn add_zone(world: &mut World, table: &Node) -> Result<ZoneId> {
    let at = Cursor::new("zone", table);
    let def: ZoneDef = at.read()?;
    add_with_motion(world, |world| def.add(&at, world))
}

/// Adds one of `[[obstacles]]` if `table` has a `shape` or `pieces`, and otherwise one of `[[meshes]]`.
pub fn add_obstacle(
    world: &mut World,
    table: &Node,
    options: &SceneOptions,
    assets: &mut dyn Assets,
) -> Result<ObstacleId> {
    let (at, surfaces) = (Cursor::new("obstacle", table), Surfaces::of_course(world.course()));
    let mut reader = MeshReader::new(Path::new(""), assets, &surfaces, options);
    let (shape, keys) = if at.any_of(&["shape", "pieces"]).is_some() {
        let def: ObstacleDef = at.read()?;
        (def.shape(&at, &mut reader)?, def.obstacle_keys)
    } else {
        let def: MeshDef = at.read()?;
        (at.blame(Shape::mesh(&reader.mesh(&def, &at)?.0))?, def.obstacle_keys)
    };
    add_with_motion(world, |world| keys.add(&at, shape.clone(), world))
}

/// One of `[[meshes]]` that does not move, as a [piece](crate::CourseBuilder::pieces) for a course with
/// the surfaces of this one.
pub fn piece(
    course: &Course,
    table: &Node,
    options: &SceneOptions,
    assets: &mut dyn Assets,
) -> Result<PreparedMesh> {
    let (at, surfaces) = (Cursor::new("piece", table), Surfaces::of_course(course));
    MeshReader::new(Path::new(""), assets, &surfaces, options).piece(&at.read()?, &at)
}

/// A motion is checked only after its thing is added. So `add` is first tried on an empty world, and
/// a refusal leaves the real one as it was.
fn add_with_motion<Id>(world: &mut World, add: impl Fn(&mut World) -> Result<Id>) -> Result<Id> {
    add(&mut World::with_settings(world.course().clone(), *world.settings())?)?;
    add(world)
}
