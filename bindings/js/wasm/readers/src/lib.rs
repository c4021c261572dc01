//! Decodes scene, mesh and image files for the engine's module, which so needs no reader of its own.
//!
//! What it decodes crosses to that module as postcard bytes. Both are built from one commit.

use std::io;
use std::path::Path;

use golfphys::import::ByteOrder;
use golfphys::scene::{Assets, Data, FileAssets, Node};
use serde::{Serialize, Serializer};
use serde_json::json;
use wasm_bindgen::prelude::*;

type Result<T> = std::result::Result<T, JsError>;

#[wasm_bindgen]
extern "C" {
    /// The files that the game gave.
    #[wasm_bindgen(typescript_type = "{ bytes(path: string): Uint8Array | undefined }")]
    pub type Folder;
    #[wasm_bindgen(method)]
    fn bytes(this: &Folder, path: &str) -> Option<Vec<u8>>;
}

fn decode<T>(
    folder: &Folder,
    decode: impl FnOnce(&mut FileAssets) -> std::result::Result<T, String>,
) -> Result<T> {
    let missing = || io::Error::other("it is not among the files that were given");
    let mut read = |path: &Path| folder.bytes(&path.to_string_lossy()).ok_or_else(missing);
    decode(&mut FileAssets::new(&mut read)).map_err(|cause| JsError::new(&cause))
}

fn for_engine(decoded: &impl Serialize) -> Result<Vec<u8>> {
    Ok(postcard::to_stdvec(decoded)?)
}

#[wasm_bindgen]
pub fn scene(file: &[u8]) -> Result<Vec<u8>> {
    for_engine(&Node::parse(file)?)
}

#[wasm_bindgen]
pub fn mesh(folder: &Folder, path: &str) -> Result<Vec<u8>> {
    for_engine(&decode(folder, |assets| assets.mesh(path.as_ref()))?)
}

#[wasm_bindgen]
pub fn height_map(folder: &Folder, path: &str, big_endian: Option<bool>) -> Result<Vec<u8>> {
    let order = big_endian.map(|is_big| if is_big { ByteOrder::Big } else { ByteOrder::Little });
    for_engine(&decode(folder, |assets| assets.height_map(path.as_ref(), order))?)
}

#[wasm_bindgen]
pub fn surface_map(folder: &Folder, path: &str, colors: &[u8]) -> Result<Vec<u8>> {
    for_engine(&decode(folder, |assets| assets.surface_map(path.as_ref(), colors.as_chunks().0))?)
}

#[wasm_bindgen]
pub fn inspect_mesh(folder: &Folder, path: &str) -> Result<String> {
    let file = decode(folder, |assets| assets.mesh(path.as_ref()))?;
    let materials =
        file.materials().map(|(name, count)| json!({ "name": name, "triangles": count }));
    Ok(json!({ "materials": Vec::from_iter(materials), "parts": Vec::from_iter(file.parts()) })
        .to_string())
}

#[wasm_bindgen]
pub fn parse_scene(file: &[u8]) -> Result<JsValue> {
    Ok(golfphys_nodes::to_js(&Node::parse(file)?))
}

#[wasm_bindgen]
pub fn format_scene(scene: &JsValue) -> Result<String> {
    Ok(toml::to_string(&WithoutLines(&golfphys_nodes::from_js(scene)?))?)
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
