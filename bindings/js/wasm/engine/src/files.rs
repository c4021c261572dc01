//! A scene's files, which JavaScript hands over in memory.

use std::collections::BTreeMap;
use std::io;
use std::path::{Component, Path, PathBuf};

use golfphys::import::MeshFile;
use golfphys::scene::{Scene, SceneOptions, excerpt};
use golfphys::{Mesh, MeshReport, Surface};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::json::{list, object};
use crate::world::World;

/// The scene's own name among its files. No path that a scene gives is empty.
const SCENE: &str = "";

#[wasm_bindgen]
#[derive(Default)]
pub struct Files {
    bytes: BTreeMap<PathBuf, Vec<u8>>,
    pub(crate) options: SceneOptions,
}

/// So that `./hole.obj` is `hole.obj`.
fn plain(path: &Path) -> PathBuf {
    path.components().filter(|part| *part != Component::CurDir).collect()
}

impl Files {
    pub(crate) fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let missing = || io::Error::other("it is not among the files that were given");
        self.bytes.get(&plain(path)).cloned().ok_or_else(missing)
    }

    fn scene(&mut self, scene: Vec<u8>) -> Result<Scene> {
        self.bytes.insert(SCENE.into(), scene);
        self.options.open_with(SCENE, |path| self.read(path)).map_err(|error| match error {
            golfphys::Error::File { cause, .. } => JsError::new(&cause),
            other => other.into(),
        })
    }
}

#[wasm_bindgen]
impl Files {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, name: &str, bytes: Vec<u8>) {
        self.bytes.insert(plain(name.as_ref()), bytes);
    }

    /// Arrays that stand in for a mesh file. `single` says that the vertices were `f32`.
    pub fn add_arrays(
        &mut self,
        name: &str,
        vertices: &[f64],
        single: bool,
        indices: &[u32],
        names: Vec<String>,
        materials: &[u32],
    ) -> Result<()> {
        let ((vertices, []), (triangles, [])) = (vertices.as_chunks::<3>(), indices.as_chunks())
        else {
            return Err(JsError::new(
                "the lengths of positions and indices must be multiples of 3",
            ));
        };
        let (vertices, triangles) = (vertices.iter().copied(), triangles.iter().copied());
        let mesh = if single {
            Mesh::from_f32(vertices.map(|it| it.map(|x| x as f32)), triangles, Surface::WALL)
        } else {
            Mesh::new(vertices, triangles, Surface::WALL)
        };
        let file = MeshFile::from_mesh(name, &mesh?, &names, materials)?;
        self.options.meshes.insert(name.into(), file);
        Ok(())
    }

    pub fn set_model(&mut self, model: &str) -> Result<()> {
        self.options.model = Some(model.parse()?);
        Ok(())
    }

    pub fn open(&mut self, scene: Vec<u8>) -> Result<World> {
        Ok(World::of(self.scene(scene)?.world))
    }

    pub fn open_built_in(&self) -> World {
        World::of(self.options.built_in().world)
    }

    pub fn check(&mut self, scene: Vec<u8>) -> Result<String> {
        let report = MeshReport::of(&self.scene(scene)?.meshes)?;
        Ok(object!(report =>
            triangles, area, min, max, zero_area_triangles, duplicate_faces, open_edges,
            non_manifold_edges, winding_disagreements, t_junctions
        )
        .0)
    }

    pub fn inspect(&self, name: &str) -> Result<String> {
        let bytes = self.read(name.as_ref())?;
        let file = MeshFile::from_bytes_with(name, &bytes, |path| self.read(path))?;
        let materials = file.materials().map(|(name, count)| object!(name: name, triangles: count));
        Ok(object!(materials: list(materials), parts: list(file.parts())).0)
    }
}

#[wasm_bindgen]
pub fn parse_scene(scene: &[u8]) -> Result<String> {
    Ok(excerpt::to_json(scene)?)
}
