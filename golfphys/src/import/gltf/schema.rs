//! The parts of a glTF 2.0 document that give shape. Indices are checked where they are used.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::whole::whole;
use crate::base::error::{Error, Result};

pub type Attributes = BTreeMap<String, usize>;

/// The item that an index refers to.
pub fn item<'a, T>(list: &'a [T], index: usize, kind: &str) -> Result<&'a T> {
    list.get(index).ok_or_else(|| Error::malformed(format!("there is no {kind} {index}")))
}

/// Read first, because other versions and unknown extensions may change the rest.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a glTF document")]
pub struct Header {
    pub asset: Asset,
    #[serde(default)]
    pub extensions_required: Vec<String>,
}

#[derive(Deserialize)]
pub struct Asset {
    pub version: String,
    #[serde(rename = "minVersion")]
    pub min_version: Option<String>,
}

/// The nodes alone, which take no memory in this form.
#[derive(Deserialize)]
pub struct NodeList {
    #[serde(default)]
    pub nodes: Vec<IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Document {
    #[serde(deserialize_with = "whole")]
    pub scene: Option<usize>,
    pub scenes: Vec<Scene>,
    pub nodes: Vec<Node>,
    pub meshes: Vec<Mesh>,
    pub materials: Vec<Material>,
    pub skins: Vec<Skin>,
    pub accessors: Vec<Accessor>,
    pub buffer_views: Vec<BufferView>,
    pub buffers: Vec<Buffer>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Scene {
    #[serde(deserialize_with = "whole")]
    pub nodes: Vec<usize>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Node {
    pub name: Option<String>,
    #[serde(deserialize_with = "whole")]
    pub children: Vec<usize>,
    #[serde(deserialize_with = "whole")]
    pub mesh: Option<usize>,
    #[serde(deserialize_with = "whole")]
    pub skin: Option<usize>,
    pub weights: Option<Vec<f64>>,
    pub matrix: Option<Box<[f64; 16]>>,
    pub translation: Option<[f64; 3]>,
    pub rotation: Option<[f64; 4]>,
    pub scale: Option<[f64; 3]>,
    pub extensions: Extensions,
}

#[derive(Default, Deserialize)]
pub struct Extensions {
    #[serde(rename = "EXT_mesh_gpu_instancing")]
    pub instancing: Option<Instancing>,
    #[serde(rename = "KHR_draco_mesh_compression")]
    pub draco: Option<Box<Draco>>,
}

/// Where a primitive's compressed bytes are, and the id of each attribute in them.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(not(feature = "draco"), expect(dead_code))]
pub struct Draco {
    #[serde(deserialize_with = "whole")]
    pub buffer_view: usize,
    #[serde(deserialize_with = "whole")]
    pub attributes: Attributes,
}

#[derive(Deserialize)]
pub struct Instancing {
    #[serde(deserialize_with = "whole")]
    pub attributes: Attributes,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Mesh {
    pub name: Option<String>,
    pub primitives: Vec<Primitive>,
    pub weights: Vec<f64>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Primitive {
    #[serde(deserialize_with = "whole")]
    pub attributes: Attributes,
    #[serde(deserialize_with = "whole")]
    pub indices: Option<usize>,
    #[serde(deserialize_with = "whole")]
    pub material: Option<usize>,
    #[serde(deserialize_with = "whole")]
    pub mode: Option<usize>,
    #[serde(deserialize_with = "whole")]
    pub targets: Vec<Attributes>,
    pub extensions: Extensions,
}

#[derive(Deserialize)]
pub struct Material {
    pub name: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Skin {
    #[serde(deserialize_with = "whole")]
    pub joints: Vec<usize>,
    #[serde(default, deserialize_with = "whole")]
    pub inverse_bind_matrices: Option<usize>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Accessor {
    #[serde(default, deserialize_with = "whole")]
    pub buffer_view: Option<usize>,
    #[serde(default, deserialize_with = "whole")]
    pub byte_offset: usize,
    #[serde(deserialize_with = "whole")]
    pub component_type: usize,
    #[serde(default)]
    pub normalized: bool,
    #[serde(deserialize_with = "whole")]
    pub count: usize,
    #[serde(rename = "type")]
    pub shape: String,
    pub sparse: Option<Sparse>,
}

#[derive(Deserialize)]
pub struct Sparse {
    #[serde(deserialize_with = "whole")]
    pub count: usize,
    pub indices: SparseArray,
    pub values: SparseArray,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SparseArray {
    #[serde(deserialize_with = "whole")]
    pub buffer_view: usize,
    #[serde(default, deserialize_with = "whole")]
    pub byte_offset: usize,
    /// Only the indices have one.
    #[serde(default, deserialize_with = "whole")]
    pub component_type: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct BufferView {
    #[serde(deserialize_with = "whole")]
    pub buffer: usize,
    #[serde(default, deserialize_with = "whole")]
    pub byte_offset: usize,
    #[serde(deserialize_with = "whole")]
    pub byte_length: usize,
    #[serde(default, deserialize_with = "whole")]
    pub byte_stride: Option<usize>,
    #[serde(default)]
    pub extensions: ViewExtensions,
}

#[derive(Default, Deserialize)]
pub struct ViewExtensions {
    #[serde(rename = "EXT_meshopt_compression", alias = "KHR_meshopt_compression")]
    pub meshopt: Option<Box<Meshopt>>,
}

/// Where a buffer view's compressed bytes are, and how they were made.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Meshopt {
    #[serde(deserialize_with = "whole")]
    pub buffer: usize,
    #[serde(default, deserialize_with = "whole")]
    pub byte_offset: usize,
    #[serde(deserialize_with = "whole")]
    pub byte_length: usize,
    #[serde(deserialize_with = "whole")]
    pub byte_stride: usize,
    #[serde(deserialize_with = "whole")]
    pub count: usize,
    pub mode: String,
    pub filter: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Buffer {
    pub uri: Option<String>,
    #[serde(deserialize_with = "whole")]
    pub byte_length: usize,
}
