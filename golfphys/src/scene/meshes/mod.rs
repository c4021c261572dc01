//! `[[meshes]]`, from files or written inline.

mod height_fields;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::IgnoredAny;

pub(super) use self::height_fields::HeightFieldDef;
use super::cursor::Cursor;
use super::obstacles::{ObstacleKeys, TraitKeys};
use super::solids::{SOLIDS, SolidKeys};
use super::surfaces::Surfaces;
use super::{Assets, Data, SceneOptions};
use crate::base::error::check_count;
use crate::base::math::UP;
use crate::geometry::mesh::check_scale;
use crate::import::MeshFile;
use crate::import::names::finder;
use crate::limits::MAX_TRIANGLES;
use crate::{Mesh, Pose, PreparedMesh, Result, Surface, Vec3};

const FROM_FILE: &[&str] = &["file", "materials", "only", "skip"];
const INLINE: &[&str] = &["vertices", "triangles", "surfaces", "rounding"];

/// Triangles from a file, written out, or of a solid. With a motion, a `mass`, `one_way` or `enabled`
/// it is an obstacle.
#[derive(Deserialize, JsonSchema)]
#[schemars(rename = "MeshTable")]
pub(super) struct MeshDef {
    /// An OBJ, glTF or GLB file, relative to the scene.
    file: Option<String>,
    /// From a material's name to a surface.
    materials: Option<BTreeMap<String, String>>,
    /// The nodes, objects or groups to keep, with their children.
    only: Option<Vec<String>>,
    /// The nodes, objects or groups that do not collide.
    skip: Option<Vec<String>>,
    /// For all other materials. Without it, each must be named like a surface.
    surface: Option<String>,
    #[schemars(with = "Option<Scale>")]
    scale: Option<IgnoredAny>,
    steep: Option<SteepDef>,
    /// In place of `file`, in m.
    vertices: Option<Vec<[f64; 3]>>,
    /// Indices of `vertices`, from 0.
    triangles: Option<Vec<[u32; 3]>>,
    /// In place of `surface`: one for each of `triangles`.
    surfaces: Option<Vec<String>>,
    /// How far `vertices` may be off, in m.
    rounding: Option<f64>,
    #[schemars(flatten)]
    solid_keys: SolidKeys,
    #[schemars(flatten)]
    pub obstacle_keys: ObstacleKeys,
}

/// Gives a surface to every face that slopes more than an angle at time 0.
#[derive(Deserialize, JsonSchema)]
struct SteepDef {
    over_deg: f64,
    surface: String,
}

/// One factor, or one for each axis, applied before the turns. A negative one mirrors.
#[derive(JsonSchema)]
#[schemars(untagged)]
#[expect(
    dead_code,
    reason = "serde's untagged enums lose the cause of an error, so `read_scale` reads it"
)]
enum Scale {
    Uniform(f64),
    ByAxis([f64; 3]),
}

pub(super) struct MeshReader<'s> {
    folder: &'s Path,
    assets: &'s mut dyn Assets,
    pub surfaces: &'s Surfaces,
    /// By the path with its links followed.
    opened: BTreeMap<PathBuf, MeshFile>,
    /// Skipped ones count too, since they take time.
    triangles: usize,
    /// Of the files, again for each use.
    vertices_and_names: usize,
    /// Of the images, again for each use.
    pixels: usize,
}

impl<'s> MeshReader<'s> {
    pub fn new(
        folder: &'s Path,
        assets: &'s mut dyn Assets,
        surfaces: &'s Surfaces,
        options: &SceneOptions,
    ) -> Self {
        let opened = options.meshes.clone();
        Self { folder, assets, surfaces, opened, triangles: 0, vertices_and_names: 0, pixels: 0 }
    }

    /// The mesh in its own axes, and its pose.
    pub fn mesh(&mut self, def: &MeshDef, at: &Cursor) -> Result<(Mesh, Pose)> {
        at.exclusive(FROM_FILE, INLINE)?;
        at.exclusive(FROM_FILE, SOLIDS)?;
        at.exclusive(INLINE, SOLIDS)?;
        let scale = def.scale.map_or(Ok(Vec3::repeat(1.0)), |_| read_scale(&at.at("scale")))?;
        let read = match (at.any_of(INLINE), at.any_of(SOLIDS)) {
            (Some(_), _) => Self::inline,
            (_, Some(_)) => Self::solid,
            _ => Self::file,
        };
        let mut mesh = read(self, def, at, scale.abs())?;
        if scale.iter().any(|&factor| factor < 0.0) {
            mesh = at.blame(mesh.scaled(scale.map(f64::signum)))?;
        }
        let pose = def.obstacle_keys.motion_keys.place_keys.pose(at)?;
        if let Some(steep) = &def.steep {
            mesh = self.with_steep_faces(mesh, pose, steep, &at.at("steep"))?;
        }
        Ok((with_traits(mesh, &def.obstacle_keys.trait_keys, at)?, pose))
    }

    /// A mesh that does not move by itself, in its place.
    pub fn piece(&mut self, def: &MeshDef, at: &Cursor) -> Result<PreparedMesh> {
        if let Some(key) = ObstacleKeys::first_in(at) {
            return Err(key.error("it does not apply to a piece, but only to an obstacle"));
        }
        let (mesh, pose) = self.mesh(def, at)?;
        at.blame(mesh.transformed(1.0, pose).and_then(|mesh| mesh.prepared()))
    }

    fn solid(&mut self, def: &MeshDef, at: &Cursor, scale: Vec3) -> Result<Mesh> {
        let mesh = def.solid_keys.mesh(at, self.sole_surface(&def.surface, at)?)?;
        at.blame(self.count_triangles(mesh.triangles().len()))?;
        at.blame(mesh.scaled(scale))
    }

    fn with_steep_faces(
        &self,
        mesh: Mesh,
        pose: Pose,
        steep: &SteepDef,
        at: &Cursor,
    ) -> Result<Mesh> {
        let wall = self.surfaces.named(&steep.surface, &at.at("surface"))?;
        let up = pose.orientation.inverse() * UP;
        at.blame(mesh.with_steep(steep.over_deg, up, wall))
    }

    fn inline(&mut self, def: &MeshDef, at: &Cursor, scale: Vec3) -> Result<Mesh> {
        let vertices = at.require("vertices", def.vertices.clone())?;
        let triangles = at.require("triangles", def.triangles.clone())?;
        at.blame(self.count_triangles(triangles.len()))?;
        let mut mesh =
            at.blame(Mesh::new(vertices, triangles, self.sole_surface(&def.surface, at)?))?;
        if let Some(names) = &def.surfaces {
            let surfaces =
                at.each("surfaces", names).map(|(name, at)| self.surfaces.named(name, &at));
            mesh = at
                .at("surfaces")
                .blame(mesh.with_surfaces(surfaces.collect::<Result<Vec<_>>>()?))?;
        }
        let mesh = at.blame(mesh.with_rounding(def.rounding.unwrap_or(0.0)))?;
        at.blame(mesh.scaled(scale))
    }

    /// What `surface` names, or a stand-in if a list or a map of surfaces will replace it.
    fn sole_surface(&self, surface: &Option<String>, table: &Cursor) -> Result<Surface> {
        table.exclusive(&["surface"], &["surfaces"])?;
        let stand_in = table.any_of(&["surfaces", "surface_map"]).map(|_| Surface::WALL);
        table.require("surface", self.surfaces.of(surface, table)?.or(stand_in))
    }

    fn file(&mut self, def: &MeshDef, table: &Cursor, scale: Vec3) -> Result<Mesh> {
        let (path, at) = (self.path(table.require("file", def.file.as_ref())?), table.at("file"));
        let mut file = self.open(&path).map_err(|cause| at.error(cause))?;
        at.blame(self.count_triangles(file.materials().map(|(_, count)| count).sum()))?;
        self.vertices_and_names += file.vertices_and_names();
        let what = "vertices and names in the scene";
        at.blame(check_count(what, self.vertices_and_names, 3 * MAX_TRIANGLES))?;
        let mut chosen = self.chosen_surfaces(def, table, &file)?;
        if let Some(only) = &def.only {
            file = table.at("only").blame(file.only(only))?;
        }
        if let Some(skip) = &def.skip {
            file = table.at("skip").blame(file.skip(skip))?;
        }
        let for_others = self.surfaces.of(&def.surface, table)?;
        for (material, _) in file.materials() {
            if let Entry::Vacant(entry) = chosen.entry(material.to_owned()) {
                let surface = for_others.or_else(|| self.surface_like(material));
                entry.insert(surface.ok_or_else(|| at.error(no_surface(material)))?);
            }
        }
        at.blame(file.stretched(scale).to_mesh(|material| chosen[material]))
    }

    fn path(&self, name: &str) -> PathBuf {
        // A scene that was written on Windows opens everywhere.
        self.folder.join(name.replace('\\', "/"))
    }

    fn open(&mut self, path: &Path) -> Result<MeshFile, String> {
        Ok(match self.opened.entry(path.canonicalize().unwrap_or_else(|_| path.to_owned())) {
            Entry::Occupied(entry) => entry.get().clone(),
            Entry::Vacant(entry) => entry.insert(self.assets.mesh(path)?).clone(),
        })
    }

    /// What `materials` says, by each material's own spelling.
    fn chosen_surfaces(
        &self,
        def: &MeshDef,
        table: &Cursor,
        file: &MeshFile,
    ) -> Result<BTreeMap<String, Surface>> {
        let mut chosen = BTreeMap::new();
        let Some(surfaces) = &def.materials else { return Ok(chosen) };
        let find = finder("material", file.materials().map(|(name, _)| (name, name)));
        for (name, at) in table.at("materials").entries() {
            let material = at.blame(find(name))?.to_owned();
            if chosen.insert(material, self.surfaces.named(&surfaces[name], &at)?).is_some() {
                return Err(at.error("this material is given twice"));
            }
        }
        Ok(chosen)
    }

    /// Blender names the copies of a material `green.001`, `green.002` and so on.
    fn surface_like(&self, material: &str) -> Option<Surface> {
        self.surfaces.find(material).or_else(|| {
            let (stem, number) = material.rsplit_once('.')?;
            number.parse::<u32>().ok().and_then(|_| self.surfaces.find(stem))
        })
    }

    fn count_triangles(&mut self, more: usize) -> Result<()> {
        self.triangles += more;
        check_count("triangles in the scene", self.triangles, MAX_TRIANGLES)
    }
}

fn read_scale(at: &Cursor) -> Result<Vec3> {
    let factors =
        if let Data::List(_) = at.node.data { at.read()? } else { [at.read::<f64>()?; 3] };
    at.blame(check_scale(factors.into()))
}

fn no_surface(material: &str) -> String {
    if material.is_empty() {
        return "some triangles have no material: give the mesh a surface key".to_owned();
    }
    format!(
        "the material {material:?} is not named like a surface: \
         list it in materials, or give the mesh a surface key"
    )
}

fn with_traits(mesh: Mesh, traits: &TraitKeys, at: &Cursor) -> Result<Mesh> {
    let mesh =
        at.blame(mesh.with_tag(traits.tag.unwrap_or(0)).with_group(traits.group.unwrap_or(0)))?;
    at.blame(mesh.with_surface_velocity(traits.surface_velocity.unwrap_or_default()))
}
