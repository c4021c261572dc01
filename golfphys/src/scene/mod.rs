//! A course and its balls from one TOML file. Needs the `scene` feature.
//!
//! `docs/scenes.md` lists every key.

mod balls;
mod built_in;
mod conditions;
pub mod excerpt;
mod fixtures;
mod meshes;
mod motion;
mod placement;
mod surfaces;
mod table;

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use crate::base::error::{Result, check_count, check_range};
use crate::import::{MeshFile, in_file, text};
use crate::limits::{MAX_BALLS, MAX_COORDINATE, MAX_FILE_BYTES, MAX_FIXTURES, MAX_SCENE_BYTES};
use crate::{
    Air, BallId, Course, CourseBuilder, CupId, Mesh, Model, Surface, World, WorldSettings,
};
use meshes::{MeshReader, Piece};
use surfaces::Surfaces;
use table::{Document, Table};

/// The newest format that this release reads.
const FORMAT: u64 = 1;
const KEYS: &[&str] = &[
    "format",
    "world",
    "air",
    "surfaces",
    "ground",
    "meshes",
    "height_fields",
    "obstacles",
    "zones",
    "cups",
    "balls",
];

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
        SceneOptions::default().read(text.as_bytes(), folder.as_ref(), &mut text::read_file)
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

/// Gives the bytes of a file.
type Read<'a> = &'a mut dyn FnMut(&Path) -> io::Result<Vec<u8>>;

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

    fn read(&self, bytes: &[u8], folder: &Path, read: Read) -> Result<Scene> {
        check_count("bytes in a scene", bytes.len(), MAX_SCENE_BYTES)?;
        let text = text::decode(bytes)?;
        let document = Document::parse(&text)?;
        check_format(&document)?;
        let root = document.root().table(&[KEYS])?;

        let mut settings = conditions::settings(&root, WorldSettings::default())?;
        settings.model = self.model.unwrap_or(settings.model);
        let air = conditions::air(&root, Air::default())?;
        let mut builder = Course::builder();
        let surfaces = Surfaces::read(&root, settings.model, &mut builder)?;
        builder = add_ground(&root, &surfaces, builder)?;
        let mut reader = MeshReader::new(folder, read, &surfaces, self);
        let pieces = reader.read_all(&root)?;
        for piece in pieces.iter().filter(|piece| piece.moving.is_none()) {
            builder = builder.mesh(piece.mesh.clone());
        }

        let mut world = World::with_settings(builder.build()?, settings)?;
        world.set_air(air)?;
        surfaces.change_presets(&mut world)?;
        let cups = furnish(&root, &surfaces, &pieces, &mut world)?;
        let balls = root.each("balls", MAX_BALLS, |v| balls::add_ball(v, &mut world))?;
        let meshes = pieces.into_iter().map(|piece| piece.mesh).collect();
        Ok(Scene { world, balls, cups, meshes, files: reader.files })
    }
}

/// Adds the obstacles, the zones and the cups.
fn furnish(
    root: &Table,
    surfaces: &Surfaces,
    pieces: &[Piece],
    world: &mut World,
) -> Result<Vec<CupId>> {
    for (obstacle, table) in pieces.iter().filter_map(|piece| piece.moving.as_ref()) {
        fixtures::add_obstacle(table, obstacle.clone(), world)?;
    }
    root.each("obstacles", MAX_FIXTURES, |v| fixtures::add_solid(v, surfaces, world))?;
    root.each("zones", MAX_FIXTURES, |v| fixtures::add_zone(v, world))?;
    root.each("cups", MAX_FIXTURES, |v| fixtures::add_cup(v, surfaces, world))
}

/// Comes before any other check, because a newer format has keys that this release does not know.
fn check_format(document: &Document) -> Result<()> {
    let Some((_, value)) = document.root().entries()?.into_iter().find(|(key, _)| *key == "format")
    else {
        return Ok(());
    };
    match value.read::<u64>()? {
        1..=FORMAT => Ok(()),
        0 => Err(value.error("the first format is 1")),
        newer => Err(value.error(format!(
            "the scene is in format {newer}, and this golfphys reads up to {FORMAT}: \
             it needs a newer release"
        ))),
    }
}

fn add_ground(root: &Table, surfaces: &Surfaces, builder: CourseBuilder) -> Result<CourseBuilder> {
    let Some(table) = root.table("ground", &[&["surface", "height"]])? else { return Ok(builder) };
    let height = table.get("height")?.unwrap_or(0.0);
    table.blame(check_range("height", height, -MAX_COORDINATE..=MAX_COORDINATE, "m"))?;
    Ok(builder.ground_at(surfaces.of(&table)?.unwrap_or(Surface::FAIRWAY), height))
}
