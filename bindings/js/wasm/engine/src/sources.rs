//! Where a scene's meshes and images come from: the game's arrays, or its files.

use std::path::Path;

use golfphys::import::MeshFile;
use golfphys::scene::{Scene, SceneOptions};
use golfphys::{Mesh, Surface};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::nodes::from_js;
use crate::readers::{Folder, parse_toml};
use crate::world::World;

#[wasm_bindgen]
pub struct Sources {
    pub(crate) options: SceneOptions,
    pub(crate) folder: Folder,
}

impl Sources {
    /// `scene` is an object, or a file's bytes.
    pub(crate) fn scene(&mut self, scene: &JsValue) -> Result<Scene> {
        let tables = match scene.dyn_ref::<js_sys::Uint8Array>() {
            Some(file) => parse_toml(&file.to_vec())?,
            None => from_js(scene)?,
        };
        Ok(self.options.build(&tables, Path::new(""), &mut self.folder)?)
    }
}

#[wasm_bindgen]
impl Sources {
    #[wasm_bindgen(constructor)]
    pub fn new(folder: Folder, model: Option<String>) -> Result<Self> {
        let mut options = SceneOptions::default();
        options.model = model.map(|name| name.parse()).transpose()?;
        Ok(Self { options, folder })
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

    pub fn open(&mut self, scene: &JsValue) -> Result<World> {
        Ok(World::of(self.scene(scene)?.world))
    }
}
