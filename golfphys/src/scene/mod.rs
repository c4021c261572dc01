//! A course and its balls from one TOML file. Needs the `scene` feature.
//!
//! `docs/scenes.md` lists every key, and [`json_schema`] describes them to an editor.

// Each table is a struct named `…Def` or `…Keys`, whose doc comments become the schema's text.
mod assets;
mod balls;
mod built_in;
mod clubs;
mod conditions;
mod cups;
mod cursor;
mod deserialize;
pub mod excerpt;
mod meshes;
mod motion;
mod names;
mod node;
mod obstacles;
mod placement;
mod player;
mod props;
mod ranges;
mod schema;
mod solids;
mod surfaces;
mod zones;

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::Deserialize;

pub use self::assets::{Assets, FileAssets};
use self::balls::BallDef;
use self::clubs::ClubDef;
use self::conditions::{AirDef, SettingsDef};
use self::cups::CupDef;
use self::cursor::Cursor;
use self::meshes::{HeightFieldDef, MeshDef, MeshReader};
pub use self::node::{Data, Node};
use self::obstacles::{ObstacleDef, ObstacleKeys};
pub use self::schema::json_schema;
use self::surfaces::{SurfaceDef, Surfaces};
use self::zones::ZoneDef;
use crate::base::error::{Result, check_count, check_range};
use crate::import::{MeshFile, in_file, text};
use crate::limits::{MAX_BALLS, MAX_COORDINATE, MAX_FILE_BYTES, MAX_FIXTURES, MAX_SCENE_BYTES};
use crate::{
    Air, BallId, Course, CupId, Mesh, Model, Player, Shape, Surface, World, WorldSettings,
};

/// The newest format that this release reads.
const FORMAT: u64 = 1;

/// A course and its balls. Units are SI unless a key names another. Y is up, direction 0 is −Z, and
/// a positive direction aims right.
#[derive(Deserialize, JsonSchema)]
#[schemars(rename = "SceneFile")]
struct SceneDef {
    /// The version of the file format.
    #[schemars(range(min = 1, max = FORMAT))]
    #[expect(dead_code, reason = "`check_before_reading` has read it")]
    format: Option<u64>,
    world: Option<SettingsDef>,
    air: Option<AirDef>,
    /// By name, ignoring case.
    #[serde(default)]
    surfaces: BTreeMap<String, SurfaceDef>,
    /// By the club's name.
    #[serde(default)]
    clubs: BTreeMap<String, ClubDef>,
    ground: Option<GroundDef>,
    #[serde(default)]
    meshes: Vec<MeshDef>,
    #[serde(default)]
    height_fields: Vec<HeightFieldDef>,
    #[serde(default)]
    obstacles: Vec<ObstacleDef>,
    #[serde(default)]
    zones: Vec<ZoneDef>,
    #[serde(default)]
    cups: Vec<CupDef>,
    #[serde(default)]
    balls: Vec<BallDef>,
    #[schemars(with = "Option<player::PlayerChoice>")]
    player: Option<serde::de::IgnoredAny>,
}

/// An endless level plane.
#[derive(Deserialize, JsonSchema)]
struct GroundDef {
    /// "fairway" by default.
    surface: Option<String>,
    /// In m.
    #[serde(default)]
    height: f64,
}

/// A world that is ready to play, with its balls already struck.
///
/// ```
/// use golfphys::{MotionState, scene::Scene};
///
/// let text = r#"
///     ground = { surface = "green" }
///     cups = [{ position = [0, 0, -1] }]
///     balls = [{ position = [0, 0.021335, 0], velocity = [0, 0, -1.7] }]
/// "#;
/// let Scene { mut world, balls, .. } = Scene::from_text(text, ".")?;
/// world.advance(5.0)?;
/// assert_eq!(world.ball(balls[0])?.state, MotionState::Holed);
/// # Ok::<(), golfphys::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scene {
    /// At time 0. Its obstacles are the moving meshes and then the solids, in the file's order.
    pub world: World,
    /// In the file's order.
    pub balls: Vec<BallId>,
    /// In the file's order.
    pub cups: Vec<CupId>,
    /// The meshes and then the height fields, where they stand at time 0 and before any cleaning.
    pub meshes: Vec<Mesh>,
    /// Every file that was read, once each: what a game watches in order to reload.
    pub files: Vec<PathBuf>,
    /// Who plays it, if the scene says. A player's file is a scene that holds only this.
    pub player: Option<Player>,
}

impl Scene {
    /// Reads a scene file, and the mesh files that it names.
    ///
    /// # Errors
    /// [`Error::File`](crate::Error::File), with the line, the key and the cause.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        SceneOptions::default().open(path)
    }

    /// As [`open`](Self::open), from memory. Mesh files are looked for from `folder`.
    pub fn from_text(text: &str, folder: impl AsRef<Path>) -> Result<Self> {
        SceneOptions::default().read(text.as_bytes(), folder.as_ref(), text::read_file)
    }
}

/// Other ways to make a [`Scene`]: in a model that the player chooses, or from a game's own files.
///
/// ```
/// use golfphys::{Model, scene::SceneOptions};
///
/// let mut options = SceneOptions::default();
/// options.model = Some(Model::Classic);
/// let scene = options.open_with("range.toml", |_| Ok(b"ground = {}".to_vec()))?;
/// assert_eq!(scene.world.settings().model, Model::Classic);
/// # Ok::<(), golfphys::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SceneOptions {
    /// Stands in for the scene's own `model`.
    pub model: Option<Model>,
    /// Meshes in memory that stand in for the files with these paths.
    pub meshes: BTreeMap<PathBuf, MeshFile>,
}

impl SceneOptions {
    /// As [`Scene::open`].
    pub fn open(&self, path: impl AsRef<Path>) -> Result<Scene> {
        let scene = path.as_ref();
        let limit = |path: &Path| if path == scene { MAX_SCENE_BYTES } else { MAX_FILE_BYTES };
        self.open_with(scene, |path| text::read_at_most(path, limit(path)))
    }

    /// As [`open`](Self::open), for a game with its own file system. `read` is asked for the scene,
    /// and for each file that it needs by its path joined to the scene's folder.
    pub fn open_with(
        &self,
        path: impl AsRef<Path>,
        mut read: impl FnMut(&Path) -> io::Result<Vec<u8>>,
    ) -> Result<Scene> {
        let path = path.as_ref();
        let bytes = read(path).map_err(|error| in_file(path, error))?;
        let scene = self.read(&bytes, path.parent().unwrap_or(path), &mut read);
        let mut scene = scene.map_err(|error| in_file(path, error))?;
        scene.files.insert(0, path.to_owned());
        Ok(scene)
    }

    fn read(
        &self,
        bytes: &[u8],
        folder: &Path,
        mut read: impl FnMut(&Path) -> io::Result<Vec<u8>>,
    ) -> Result<Scene> {
        let mut assets = FileAssets::new(&mut read);
        let scene = self.build(&Node::parse(bytes)?, folder, &mut assets)?;
        Ok(Scene { files: assets.files, ..scene })
    }

    /// Makes a scene of tables in memory. It asks `assets` for each file by its path joined to
    /// `folder`, and leaves [`Scene::files`] empty.
    pub fn build(&self, tables: &Node, folder: &Path, assets: &mut dyn Assets) -> Result<Scene> {
        let root = Cursor::new("", tables);
        check_before_reading(&root)?;
        let def: SceneDef = root.read()?;

        let (mut settings, mut air) = (WorldSettings::default(), Air::default());
        if let Some(changes) = &def.world {
            settings = changes.apply(&root.at("world"), &settings)?;
        }
        settings.model = self.model.unwrap_or(settings.model);
        if let Some(changes) = &def.air {
            air = changes.apply(&root.at("air"), &air)?;
        }

        let mut builder = Course::builder();
        let surfaces = Surfaces::define(&def.surfaces, &root, settings.model, &mut builder)?;
        if let Some(GroundDef { surface, height }) = &def.ground {
            let at = root.at("ground");
            at.blame(check_range("height", *height, -MAX_COORDINATE..=MAX_COORDINATE, "m"))?;
            builder =
                builder.ground_at(surfaces.of(surface, &at)?.unwrap_or(Surface::FAIRWAY), *height);
        }
        let mut reader = MeshReader::new(folder, assets, &surfaces, self);
        let (mut meshes, mut obstacles) = (Vec::new(), Vec::new());
        for (mesh_def, at) in root.each("meshes", &def.meshes) {
            let (mesh, pose) = reader.mesh(mesh_def, &at)?;
            let shape =
                ObstacleKeys::first_in(&at).map(|_| at.blame(Shape::mesh(&mesh))).transpose()?;
            let mesh = at.blame(mesh.transformed(1.0, pose))?;
            match shape {
                Some(shape) => obstacles.push((&mesh_def.obstacle_keys, at, shape)),
                None => builder = builder.mesh(mesh.clone()),
            }
            meshes.push(mesh);
        }
        for (field, at) in root.each("height_fields", &def.height_fields) {
            let mesh = reader.height_field(field, &at)?;
            builder = builder.mesh(mesh.clone());
            meshes.push(mesh);
        }

        let mut world = World::with_settings(builder.build_even_if_empty()?, settings)?;
        world.set_air(air)?;
        surfaces.change_presets(&mut world)?;
        clubs::set_heads(&def.clubs, &root, &mut world)?;
        for (keys, at, shape) in obstacles {
            keys.add(&at, shape, &mut world)?;
        }
        for (solid, at) in root.each("obstacles", &def.obstacles) {
            solid.obstacle_keys.add(&at, solid.shape(&at, &mut reader)?, &mut world)?;
        }
        for (zone, at) in root.each("zones", &def.zones) {
            zone.add(&at, &mut world)?;
        }
        let cups =
            root.each("cups", &def.cups).map(|(cup, at)| cup.add(&at, &surfaces, &mut world));
        let cups = cups.collect::<Result<_>>()?;
        let balls = root.each("balls", &def.balls).map(|(ball, at)| ball.add(&at, &mut world));
        let balls = balls.collect::<Result<_>>()?;
        let player = def.player.map(|_| player::read(&root.at("player"))).transpose()?;
        Ok(Scene { world, balls, cups, meshes, files: Vec::new(), player })
    }
}

/// A newer format has keys that this release does not know, and a list past its limit would take
/// much memory to read. So both are refused first.
fn check_before_reading(root: &Cursor) -> Result<()> {
    if let Some(at) = root.get("format") {
        match at.read::<u64>()? {
            1..=FORMAT => {}
            0 => return Err(at.error("the first format is 1")),
            newer => {
                return Err(at.error(format!(
                    "the scene is in format {newer}, and this golfphys reads up to {FORMAT}: \
                     it needs a newer release"
                )));
            }
        }
    }
    let fixtures = ["meshes", "height_fields", "obstacles", "zones", "cups"];
    for (key, limit) in
        fixtures.map(|key| (key, MAX_FIXTURES)).into_iter().chain([("balls", MAX_BALLS)])
    {
        let list = root.at(key);
        list.blame(check_count(key, list.items().len(), limit))?;
    }
    Ok(())
}
