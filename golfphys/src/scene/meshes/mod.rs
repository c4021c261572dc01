//! `[[meshes]]`, from files or written inline.

mod height_fields;

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use super::fixtures::{SWITCHES, TRAITS};
use super::motion::MOTION;
use super::placement::{POSE, pose};
use super::surfaces::Surfaces;
use super::table::{Table, Value};
use super::{Read, SceneOptions};
use crate::base::error::{check_count, check_range};
use crate::base::math::{UP, radians};
use crate::geometry::mesh::check_scale;
use crate::import::names::finder;
use crate::import::{MeshFile, in_file};
use crate::limits::{MAX_FIXTURES, MAX_TRIANGLES};
use crate::{Mesh, Obstacle, Result, Shape, Surface, Vec3};

const FROM_FILE: &[&str] = &["file", "materials", "only", "skip"];
const INLINE: &[&str] = &["vertices", "triangles", "surfaces", "rounding"];

/// One mesh of the scene.
pub(super) struct Piece<'a> {
    /// In world space.
    pub mesh: Mesh,
    /// If it is no part of the fixed course: the obstacle, and the table that drives it.
    pub moving: Option<(Obstacle, Table<'a>)>,
}

pub(super) struct MeshReader<'s> {
    folder: &'s Path,
    read: Read<'s>,
    surfaces: &'s Surfaces,
    /// By the path with its links followed.
    opened: BTreeMap<PathBuf, MeshFile>,
    pub files: Vec<PathBuf>,
    listed: BTreeSet<OsString>,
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
        read: Read<'s>,
        surfaces: &'s Surfaces,
        options: &SceneOptions,
    ) -> Self {
        let (opened, (files, listed)) = (options.meshes.clone(), Default::default());
        Self {
            folder,
            read,
            surfaces,
            opened,
            files,
            listed,
            triangles: 0,
            vertices_and_names: 0,
            pixels: 0,
        }
    }

    pub fn read_all<'a>(&mut self, root: &Table<'a>) -> Result<Vec<Piece<'a>>> {
        let mut pieces = root.each("meshes", MAX_FIXTURES, |value| self.mesh(value))?;
        pieces.extend(root.each("height_fields", MAX_FIXTURES, |value| self.height_field(value))?);
        Ok(pieces)
    }

    fn mesh<'a>(&mut self, value: &Value<'a>) -> Result<Piece<'a>> {
        let shared = &["surface", "scale", "steep"];
        let table = value.table(&[FROM_FILE, shared, TRAITS, POSE, MOTION, SWITCHES, INLINE])?;
        table.exclusive(FROM_FILE, INLINE)?;
        let scale = read_scale(&table)?;
        let read = if table.any_of(INLINE).is_some() { Self::inline } else { Self::file };
        let mut mesh = read(self, &table, scale.abs())?;
        if scale.iter().any(|&factor| factor < 0.0) {
            mesh = table.blame(mesh.scaled(scale.map(f64::signum)))?;
        }
        place(self.with_steep_faces(mesh, &table)?, table)
    }

    /// Gives `steep`'s surface to each face that slopes more than its angle, as the mesh is posed.
    fn with_steep_faces(&self, mesh: Mesh, table: &Table) -> Result<Mesh> {
        let Some(steep) = table.table("steep", &[&["over_deg", "surface"]])? else {
            return Ok(mesh);
        };
        let degrees = steep.require("over_deg")?;
        steep.blame(check_range("over_deg", degrees, 0.0..=90.0, "degrees"))?;
        let wall = self.surfaces.named(&steep.require("surface")?)?;
        let up = pose(table)?.orientation.inverse() * UP;
        // The turn's rounding must not make a level face steep.
        let cosine = libm::cos(radians(degrees)) - 4.0 * f64::EPSILON;
        let surface_of = |([a, b, c], own): ([Vec3; 3], Surface)| {
            let normal = (b - a).cross(&(c - a));
            if normal.dot(&up).abs() < cosine * normal.norm() { wall } else { own }
        };
        let surfaces = Vec::from_iter(mesh.faces().map(surface_of));
        steep.blame(mesh.with_surfaces(surfaces))
    }

    fn inline(&mut self, table: &Table, scale: Vec3) -> Result<Mesh> {
        let vertices: Vec<Vec3> = table.require("vertices")?;
        let triangles: Vec<[u32; 3]> = table.require("triangles")?;
        table.blame(count(&mut self.triangles, triangles.len()))?;
        let mut mesh = table.blame(Mesh::new(vertices, triangles, self.sole_surface(table)?))?;
        if let Some(list) = table.value("surfaces") {
            mesh = list.blame(mesh.with_surfaces(self.surface_list(&list.read::<Vec<_>>()?)?))?;
        }
        let mesh = table.blame(mesh.with_rounding(table.get("rounding")?.unwrap_or(0.0)))?;
        table.blame(mesh.scaled(scale))
    }

    /// What `surface` names, or a stand-in if `surfaces` will replace it.
    fn sole_surface(&self, table: &Table) -> Result<Surface> {
        table.exclusive(&["surface"], &["surfaces"])?;
        match table.value("surfaces") {
            Some(_) => Ok(Surface::WALL),
            None => self.surfaces.named(&table.require("surface")?),
        }
    }

    fn surface_list(&self, names: &[Value]) -> Result<Vec<Surface>> {
        names.iter().map(|name| self.surfaces.named(name)).collect()
    }

    fn file(&mut self, table: &Table, scale: Vec3) -> Result<Mesh> {
        let name: Value = table.require("file")?;
        let mut file = name.blame(self.open(&self.path(&name)?))?;
        name.blame(count(&mut self.triangles, file.materials().map(|(_, count)| count).sum()))?;
        self.vertices_and_names += file.vertices_and_names();
        let what = "vertices and names in the scene";
        name.blame(check_count(what, self.vertices_and_names, 3 * MAX_TRIANGLES))?;
        let mut chosen = self.chosen_surfaces(table, &file)?;
        if let Some(only) = table.value("only") {
            file = only.blame(file.only(only.read::<Vec<&str>>()?))?;
        }
        if let Some(skip) = table.value("skip") {
            file = skip.blame(file.skip(skip.read::<Vec<&str>>()?))?;
        }
        let for_others = self.surfaces.of(table)?;
        for (material, _) in file.materials() {
            if let Entry::Vacant(entry) = chosen.entry(material.to_owned()) {
                let surface = for_others.or_else(|| self.surface_like(material));
                entry.insert(surface.ok_or_else(|| name.error(no_surface(material)))?);
            }
        }
        name.blame(file.stretched(scale).to_mesh(|material| chosen[material]))
    }

    fn path(&self, name: &Value) -> Result<PathBuf> {
        // A scene that was written on Windows opens everywhere.
        Ok(self.folder.join(name.read::<&str>()?.replace('\\', "/")))
    }

    fn fetch(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        if self.listed.insert(path.into()) {
            self.files.push(path.to_owned());
        }
        (self.read)(path)
    }

    fn open(&mut self, path: &Path) -> Result<MeshFile> {
        let true_path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        if let Some(file) = self.opened.get(&true_path) {
            return Ok(file.clone());
        }
        let bytes = self.fetch(path).map_err(|error| in_file(path, error))?;
        let file = MeshFile::from_bytes_with(path, &bytes, |path| self.fetch(path))?;
        Ok(self.opened.entry(true_path).or_insert(file).clone())
    }

    /// What `materials` says, by each material's own spelling.
    fn chosen_surfaces(&self, table: &Table, file: &MeshFile) -> Result<BTreeMap<String, Surface>> {
        let mut chosen = BTreeMap::new();
        let find = finder("material", file.materials().map(|(name, _)| (name, name)));
        for (name, value) in table.value("materials").map_or(Ok(Vec::new()), Value::entries)? {
            let material = value.blame(find(name))?.to_owned();
            if chosen.insert(material, self.surfaces.named(&value)?).is_some() {
                return Err(value.error("this material is given twice"));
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
}

fn count(total: &mut usize, more: usize) -> Result<()> {
    *total += more;
    check_count("triangles in the scene", *total, MAX_TRIANGLES)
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

/// One factor, or one for each axis.
fn read_scale(table: &Table) -> Result<Vec3> {
    let Some(value) = table.value("scale") else { return Ok(Vec3::repeat(1.0)) };
    let is_list = value.read::<Vec<Value>>().is_ok();
    value.blame(check_scale(if is_list { value.read()? } else { Vec3::repeat(value.read()?) }))
}

fn place(mesh: Mesh, table: Table) -> Result<Piece> {
    let (mesh, pose) = (mesh.with_tag(table.get("tag")?.unwrap_or(0)), pose(&table)?);
    let mesh = table.blame(mesh.with_group(table.get("group")?.unwrap_or(0)))?;
    let belt = table.get("surface_velocity")?.unwrap_or(Vec3::zeros());
    let mesh = table.blame(mesh.with_surface_velocity(belt))?;
    let obstacle_key = table.any_of(MOTION).or(table.any_of(SWITCHES));
    let shape = obstacle_key.map(|_| table.blame(Shape::mesh(&mesh))).transpose()?;
    let mesh = table.blame(mesh.transformed(1.0, pose))?;
    Ok(Piece { mesh, moving: shape.map(|shape| (Obstacle::new(shape, pose), table)) })
}
