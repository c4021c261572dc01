//! What reads, writes and inspects files, and the built-in hole. All of it goes into `readers.wasm`.

use std::io;
use std::path::Path;

use golfphys::MeshReport;
use golfphys::import::{ByteOrder, HeightMap, MeshFile, SurfaceMap};
use golfphys::scene::{Assets, Data, FileAssets, Node, excerpt};
use golfphys_deferred::deferred;
use serde::{Serialize, Serializer};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::json::json;
use crate::nodes::{from_js, to_js};
use crate::sources::Sources;
use crate::world::World;

#[wasm_bindgen]
extern "C" {
    /// The files that the game gave.
    #[wasm_bindgen(typescript_type = "{ bytes(path: string): Uint8Array | undefined }")]
    pub type Folder;
    #[wasm_bindgen(method)]
    fn bytes(this: &Folder, path: &str) -> Option<Vec<u8>>;
}

type Decoded<T> = std::result::Result<T, String>;

/// Lends `visit` the decoders of files. Only this function names them, so they are split off with it.
#[deferred(readers)]
fn with_decoders(folder: &Folder, visit: &mut dyn FnMut(&mut dyn Assets)) -> io::Result<()> {
    let missing = || io::Error::other("it is not among the files that were given");
    let mut read = |path: &Path| folder.bytes(&path.to_string_lossy()).ok_or_else(missing);
    visit(&mut FileAssets::new(&mut read));
    Ok(())
}

impl Folder {
    fn decode<T>(&self, decode: impl Fn(&mut dyn Assets) -> Decoded<T>) -> Decoded<T> {
        let mut decoded = None;
        with_decoders(self, &mut |assets| decoded = Some(decode(assets)))
            .map_err(|error| error.to_string())?;
        decoded.expect("`with_decoders` has called the closure")
    }
}

impl Assets for Folder {
    fn mesh(&mut self, path: &Path) -> Decoded<MeshFile> {
        self.decode(|assets| assets.mesh(path))
    }

    fn height_map(&mut self, path: &Path, order: Option<ByteOrder>) -> Decoded<HeightMap> {
        self.decode(|assets| assets.height_map(path, order))
    }

    fn surface_map(&mut self, path: &Path, colors: &[[u8; 3]]) -> Decoded<SurfaceMap> {
        self.decode(|assets| assets.surface_map(path, colors))
    }
}

#[deferred(readers)]
pub fn parse_toml(file: &[u8]) -> Result<Node> {
    Ok(Node::parse(file)?)
}

#[deferred(readers)]
#[wasm_bindgen]
pub fn open_built_in(sources: &Sources) -> Result<World> {
    Ok(World::of(sources.options.built_in().world))
}

#[deferred(readers)]
#[wasm_bindgen]
pub fn apply_fit(world: &mut World, text: &str) -> Result<()> {
    Ok(excerpt::apply_fit(&mut world.inner, text)?)
}

#[deferred(readers)]
#[wasm_bindgen]
pub fn inspect_mesh(folder: &Folder, path: &str) -> Result<String> {
    let file = folder.decode(|assets| assets.mesh(path.as_ref()));
    let file = file.map_err(|cause| JsError::new(&cause))?;
    let materials =
        file.materials().map(|(name, count)| json!({ "name": name, "triangles": count }));
    Ok(json!({ "materials": Vec::from_iter(materials), "parts": Vec::from_iter(file.parts()) })
        .to_string())
}

#[deferred(readers)]
#[wasm_bindgen]
pub fn check_scene(sources: &mut Sources, scene: &JsValue) -> Result<String> {
    let scene = sources.scene(scene)?;
    Ok(json(scene.world.course(), &MeshReport::of(&scene.meshes)?))
}

#[deferred(readers)]
#[wasm_bindgen]
pub fn parse_scene(file: &[u8]) -> Result<JsValue> {
    Ok(to_js(&Node::parse(file)?))
}

#[deferred(readers)]
#[wasm_bindgen]
pub fn format_scene(scene: &JsValue) -> Result<String> {
    Ok(toml::to_string(&WithoutLines(&from_js(scene)?))?)
}

struct WithoutLines<'a>(&'a Node);

impl Serialize for WithoutLines<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
        match &self.0.data {
            &Data::Bool(truth) => to.serialize_bool(truth),
            &Data::Whole(whole) => to.serialize_u64(whole),
            &Data::Number(number) => to.serialize_f64(number),
            Data::Text(text) => to.serialize_str(text),
            Data::List(items) => to.collect_seq(items.iter().map(WithoutLines)),
            Data::Table(entries) => {
                to.collect_map(entries.iter().map(|(key, it)| (key, WithoutLines(it))))
            }
        }
    }
}
