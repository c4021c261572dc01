//! Where a scene's meshes and images come from: the game's arrays, or the readers' module.

use std::path::Path;

use golfphys::import::{ByteOrder, HeightMap, MeshFile, SurfaceMap};
use golfphys::scene::{Assets, Scene, SceneOptions};
use golfphys::{Mesh, MeshReport, Surface};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::records::object;
use crate::world::World;

/// Postcard bytes from the readers' module.
type Encoded = std::result::Result<Vec<u8>, js_sys::Error>;
type Decoded<T> = std::result::Result<T, String>;

#[wasm_bindgen]
extern "C" {
    /// The class of that name in `files.ts`.
    #[wasm_bindgen(typescript_type = "object")]
    pub type Folder;
    #[wasm_bindgen(method, catch, js_name = mesh)]
    fn encoded_mesh(this: &Folder, path: &str) -> std::result::Result<Vec<u8>, js_sys::Error>;
    #[wasm_bindgen(method, catch, js_name = heightMap)]
    fn encoded_heights(
        this: &Folder,
        path: &str,
        big_endian: Option<bool>,
    ) -> std::result::Result<Vec<u8>, js_sys::Error>;
    #[wasm_bindgen(method, catch, js_name = surfaceMap)]
    fn encoded_surfaces(
        this: &Folder,
        path: &str,
        colors: &[u8],
    ) -> std::result::Result<Vec<u8>, js_sys::Error>;
}

fn decode<T: DeserializeOwned>(encoded: Encoded) -> Decoded<T> {
    let bytes = encoded.map_err(|error| String::from(error.message()))?;
    postcard::from_bytes(&bytes).map_err(|error| error.to_string())
}

impl Assets for Folder {
    fn mesh(&mut self, path: &Path) -> Decoded<MeshFile> {
        decode(self.encoded_mesh(&path.to_string_lossy()))
    }

    fn height_map(&mut self, path: &Path, order: Option<ByteOrder>) -> Decoded<HeightMap> {
        decode(self.encoded_heights(&path.to_string_lossy(), order.map(|it| it == ByteOrder::Big)))
    }

    fn surface_map(&mut self, path: &Path, colors: &[[u8; 3]]) -> Decoded<SurfaceMap> {
        decode(self.encoded_surfaces(&path.to_string_lossy(), colors.as_flattened()))
    }
}

#[wasm_bindgen]
pub struct Sources {
    pub(crate) options: SceneOptions,
    pub(crate) folder: Folder,
}

impl Sources {
    /// `tables` is an object, or a file that the readers' module has parsed.
    fn scene(&mut self, tables: &JsValue) -> Result<Scene> {
        let tables = match tables.dyn_ref::<js_sys::Uint8Array>() {
            Some(parsed) => postcard::from_bytes(&parsed.to_vec())?,
            None => golfphys_nodes::from_js(tables)?,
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

    pub fn open_built_in(&self) -> World {
        World::of(self.options.built_in().world)
    }

    pub fn check(&mut self, scene: &JsValue) -> Result<String> {
        let report = MeshReport::of(&self.scene(scene)?.meshes)?;
        Ok(object!(report =>
            triangles, area, min, max, zero_area_triangles, duplicate_faces, open_edges,
            non_manifold_edges, winding_disagreements, t_junctions
        )
        .to_string())
    }
}
