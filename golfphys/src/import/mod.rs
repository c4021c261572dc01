//! Meshes from OBJ, glTF and GLB files, and [height maps](crate::HeightField::from_image). Needs the `import` feature.

mod arrays;
mod digits;
mod gltf;
pub(crate) mod names;
mod obj;
mod polygon;
mod raw;
mod terrain;
pub(crate) mod text;

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use self::names::{Names, finder};
pub use self::raw::ByteOrder;
pub use self::terrain::{HeightMap, SurfaceMap};
use crate::base::error::{Error, Result, check_count, check_range};
use crate::base::math::{Vec3, max};
use crate::base::surface_id::Surface;
use crate::geometry::mesh::Mesh;
use crate::limits::{MAX_FILE_BYTES, MAX_MESH_PARTS, MAX_TRIANGLES};

/// The triangles of a mesh file in world space, with the names of their materials and parts.
///
/// ```
/// use golfphys::{Surface, import::MeshFile};
///
/// let obj = "v 0 0 0\nv 1 0 0\nv 0 0 1\nv 0 1 0\n\
///            o Lane\nusemtl carpet\nf 1 3 2\n\
///            o Marker\nf 1 2 4\n";
/// let mesh = MeshFile::from_bytes("hole.obj", obj.as_bytes())?
///     .skip(["Marker"])?
///     .to_mesh(|material| if material == "carpet" { Surface::FELT } else { Surface::WALL })?;
/// assert_eq!(mesh.surfaces(), [Surface::FELT]);
/// # Ok::<(), golfphys::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct MeshFile {
    path: PathBuf,
    contents: Contents,
}

impl MeshFile {
    /// Reads the file, in the format that its extension names.
    ///
    /// # Errors
    /// [`Error::File`], with the place and the cause: the file cannot be read, does not follow its
    /// format, has no triangles or is past a [limit](crate::limits).
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let bytes = text::read_file(path).map_err(|error| in_file(path, error))?;
        Self::from_bytes_with(path, &bytes, text::read_file)
    }

    /// As [`open`](Self::open), from memory. `name` gives the format and appears in errors. No file
    /// is touched, so a glTF must hold its own buffers.
    pub fn from_bytes(name: impl AsRef<Path>, bytes: &[u8]) -> Result<Self> {
        Self::from_bytes_with(name, bytes, |_| Err(io::Error::other("it is a separate file")))
    }

    /// As [`from_bytes`](Self::from_bytes), for a game with its own file system. `read` is asked for
    /// each buffer file that a glTF needs, by its path joined to the folder of `name`.
    pub fn from_bytes_with(
        name: impl AsRef<Path>,
        bytes: &[u8],
        mut read: impl FnMut(&Path) -> io::Result<Vec<u8>>,
    ) -> Result<Self> {
        let path = name.as_ref();
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let contents = match extension.to_str() {
            _ if bytes.len() > MAX_FILE_BYTES => Err(text::too_large(MAX_FILE_BYTES)),
            Some("obj") => obj::read(bytes),
            Some("gltf" | "glb") => {
                gltf::read(bytes, &mut |buffer| read(&path.with_file_name("").join(buffer)))
            }
            _ => Err(Error::malformed("a mesh file must end in .obj, .gltf or .glb")),
        };
        let contents = contents.map_err(|error| in_file(path, error))?;
        if contents.faces.is_empty() {
            return Err(in_file(path, "the mesh has no triangles"));
        }
        Ok(Self { path: path.to_owned(), contents })
    }

    /// Each material in use, with its number of triangles. Triangles with no material, or with a
    /// nameless one, count under `""`.
    pub fn materials(&self) -> impl Iterator<Item = (&str, usize)> {
        let counts = self.triangles_by_material();
        self.contents.materials.iter().zip(counts).filter(|&(_, count)| count > 0)
    }

    /// The names of the nodes, objects and groups, which [`skip`](Self::skip) takes.
    pub fn parts(&self) -> impl Iterator<Item = &str> {
        self.contents.names.iter()
    }

    /// Leaves out every node, object or group with one of these names, and its children. Case
    /// matters only between names that differ in nothing else.
    ///
    /// # Errors
    /// A name is unknown (the message lists the valid ones), or no triangle would be left.
    pub fn skip<S: AsRef<str>>(self, names: impl IntoIterator<Item = S>) -> Result<Self> {
        self.select(names, false)
    }

    /// The opposite of [`skip`](Self::skip): it keeps these parts and their children alone.
    pub fn only<S: AsRef<str>>(self, names: impl IntoIterator<Item = S>) -> Result<Self> {
        self.select(names, true)
    }

    fn select<S: AsRef<str>>(
        mut self,
        names: impl IntoIterator<Item = S>,
        keeps_them: bool,
    ) -> Result<Self> {
        let listed: BTreeSet<u32> = {
            let find = finder("node, object or group", self.contents.names.iter().zip(0..));
            let found = names.into_iter().map(|name| find(name.as_ref()));
            found.collect::<Result<_>>().map_err(|error| in_file(&self.path, error))?
        };
        let mut is_named = Vec::with_capacity(self.contents.parts.len());
        for part in &self.contents.parts {
            let inherited = part.parent.is_some_and(|parent| is_named[parent as usize]);
            is_named.push(inherited || part.names.iter().any(|name| listed.contains(name)));
        }
        self.contents.faces.retain(|face| is_named[face.part as usize] == keeps_them);
        if self.contents.faces.is_empty() {
            return Err(in_file(&self.path, "every triangle is skipped"));
        }
        Ok(self)
    }

    /// Multiplies every coordinate. Unlike [`Mesh::transformed`], this comes before the limit on
    /// coordinates, so it suits a large course drawn in millimetres.
    pub fn scaled(self, scale: f64) -> Result<Self> {
        check_range("scale", scale, 1.0e-6..=1.0e6, "")?;
        Ok(self.stretched(Vec3::repeat(scale)))
    }

    /// Each factor is above 0.
    pub(crate) fn stretched(mut self, scale: Vec3) -> Self {
        self.contents.vertices.iter_mut().for_each(|vertex| vertex.component_mul_assign(&scale));
        self.contents.parts.iter_mut().for_each(|part| part.rounding *= scale.amax());
        self
    }

    /// The mesh, with the rounding of the file's coordinates. `surface_of` is asked once for each of
    /// [`materials`](Self::materials).
    ///
    /// # Errors
    /// A coordinate is past [`MAX_COORDINATE`](crate::limits::MAX_COORDINATE).
    pub fn to_mesh(&self, mut surface_of: impl FnMut(&str) -> Surface) -> Result<Mesh> {
        let Contents { vertices, faces, parts, materials, .. } = &self.contents;
        let by_material: Vec<Option<Surface>> =
            (materials.iter().zip(self.triangles_by_material()))
                .map(|(name, count)| (count > 0).then(|| surface_of(name)))
                .collect();
        let surfaces = faces.iter().filter_map(|face| by_material[face.material as usize]);
        let rounding = faces.iter().map(|face| parts[face.part as usize].rounding).fold(0.0, max);
        let (mut used, mut renumbered) = (Vec::new(), vec![None; vertices.len()]);
        let mut renumber = |old: u32| {
            *renumbered[old as usize].get_or_insert_with(|| {
                used.push(vertices[old as usize]);
                used.len() as u32 - 1
            })
        };
        let triangles: Vec<_> = faces.iter().map(|face| face.corners.map(&mut renumber)).collect();
        Mesh::new(used, triangles, Surface::WALL)
            .and_then(|mesh| mesh.with_surfaces(surfaces)?.with_rounding(rounding))
            .map_err(|error| in_file(&self.path, error))
    }

    /// What a copy costs beside its triangles, whether those use it or not.
    #[cfg(feature = "scene")]
    pub(crate) fn vertices_and_names(&self) -> usize {
        let Contents { vertices, parts, names, materials, .. } = &self.contents;
        vertices.len() + parts.len() + names.len() + materials.len()
    }

    fn triangles_by_material(&self) -> Vec<usize> {
        let mut counts = vec![0; self.contents.materials.len()];
        self.contents.faces.iter().for_each(|face| counts[face.material as usize] += 1);
        counts
    }
}

/// An error that names the file.
pub(crate) fn in_file(path: &Path, cause: impl ToString) -> Error {
    Error::File { path: path.to_owned(), cause: cause.to_string() }
}

/// Puts the place before an error's cause.
fn at(place: std::fmt::Arguments, error: Error) -> Error {
    Error::malformed(format!("{place}: {error}"))
}

/// What each format's reader fills in.
#[derive(Clone, Debug, Default)]
struct Contents {
    vertices: Vec<Vec3>,
    faces: Vec<Face>,
    /// A parent comes before its children.
    parts: Vec<Part>,
    names: Names,
    materials: Names,
}

#[derive(Clone, Copy, Debug)]
struct Face {
    corners: [u32; 3],
    material: u32,
    part: u32,
}

/// A node, an object, or a run of faces in the same groups.
#[derive(Clone, Debug)]
struct Part {
    names: Vec<u32>,
    parent: Option<u32>,
    /// How far its coordinates may be off, in the file's unit.
    rounding: f64,
}

impl Contents {
    fn add_part<'a>(
        &mut self,
        names: impl IntoIterator<Item = &'a str>,
        parent: Option<u32>,
    ) -> Result<u32> {
        check_count("nodes, objects and groups", self.parts.len() + 1, MAX_MESH_PARTS)?;
        let names = names.into_iter().filter(|name| !name.is_empty());
        let names = names.map(|name| self.names.id(name)).collect::<Result<_>>()?;
        self.parts.push(Part { names, parent, rounding: 0.0 });
        Ok(self.parts.len() as u32 - 1)
    }

    fn add_vertex(&mut self, vertex: Vec3) -> Result<()> {
        check_count("vertices", self.vertices.len() + 1, 3 * MAX_TRIANGLES)?;
        if !vertex.iter().all(|coordinate| coordinate.is_finite()) {
            return Err(Error::malformed("a vertex coordinate is not a finite number"));
        }
        self.vertices.push(vertex);
        Ok(())
    }
}
