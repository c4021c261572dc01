//! glTF 2.0 and GLB: the default scene at rest, in world space.
//!
//! Only what gives shape is parsed, so a fault in a texture or an animation refuses nothing.

mod accessor;
mod container;
#[cfg(feature = "draco")]
mod draco;
mod meshopt;
mod nodes;
mod primitive;
mod schema;
mod whole;

use self::accessor::Data;
use self::container::{Buffers, ReadFile};
use self::nodes::{Transform, Tree};
use self::primitive::{Shape, apply, stretch, triangle_count};
use self::schema::{Document, Header, NodeList, item};
use super::{Contents, Face, at, text};
use crate::base::error::{Error, Result, check_count};
use crate::base::math::max;
use crate::limits::{MAX_GLTF_OBJECTS, MAX_MESH_PARTS, MAX_TRIANGLES};

/// Extensions that are read, and the prefixes of those that only change how things look.
const ACCEPTED_EXTENSIONS: &[&str] = &[
    "KHR_mesh_quantization",
    "EXT_mesh_gpu_instancing",
    "EXT_meshopt_compression",
    "KHR_meshopt_compression",
    #[cfg(feature = "draco")]
    "KHR_draco_mesh_compression",
    "KHR_node_visibility",
    "KHR_node_selectability",
    "KHR_node_hoverability",
    "KHR_materials_",
    "KHR_texture_",
    "EXT_texture_",
    "MSFT_texture_",
    "KHR_lights_",
    "EXT_lights_",
    "KHR_techniques_",
    "KHR_animation_",
    "KHR_xmp",
];

pub(super) fn read(bytes: &[u8], read_file: ReadFile) -> Result<Contents> {
    let (json, binary_chunk) = container::split(bytes)?;
    let document = parse(&text::decode(json)?)?;
    let mut read_file = |path: &std::path::Path| read_file(path);
    let data = Data::new(&document, Buffers::new(&document.buffers, binary_chunk, &mut read_file));
    let tree = Tree::new(&document.nodes)?;
    let scene = tree.scene(&document)?;
    let in_node = |node: usize| move |error| at(format_args!("node {node}"), error);
    // Counted first, so that a small file that expands past the limit is refused at once.
    let mut triangles = 0_usize;
    for &node in &scene {
        triangles = triangles.saturating_add(count_triangles(&data, node).map_err(in_node(node))?);
        check_count("triangles", triangles, MAX_TRIANGLES)?;
    }
    let mut contents = Contents::default();
    let mut parts = vec![None; document.nodes.len()];
    for index in scene {
        let node = &document.nodes[index];
        let mesh_name = || document.meshes.get(node.mesh?)?.name.as_deref();
        let parent = tree.parent(index).and_then(|parent| parts[parent]);
        let part = contents.add_part(node.name.as_deref().or_else(mesh_name), parent)?;
        parts[index] = Some(part);
        add_node(&mut contents, &data, &tree, index, part).map_err(in_node(index))?;
    }
    Ok(contents)
}

fn parse(json: &str) -> Result<Document> {
    let objects = json.bytes().filter(|byte| matches!(byte, b'{' | b'[')).count();
    check_count("JSON objects and arrays", objects, MAX_GLTF_OBJECTS)?;
    let invalid = |error| Error::malformed(format!("it is not valid glTF: {error}"));
    let Header { asset, extensions_required } = serde_json::from_str(json).map_err(invalid)?;
    if asset.version.split('.').next() != Some("2") {
        return Err(Error::malformed(format!("it is glTF {:?}; only 2 is read", asset.version)));
    }
    if let Some(needed) = asset.min_version.filter(|version| version != "2.0") {
        return Err(Error::malformed(format!("it needs glTF {needed:?}; only 2.0 is read")));
    }
    let accepted = |name: &str| ACCEPTED_EXTENSIONS.iter().any(|start| name.starts_with(start));
    if let Some(name) = extensions_required.iter().find(|name| !accepted(name)) {
        return Err(unsupported(name));
    }
    // A node takes a hundred times the memory of its shortest text, so they are counted first.
    if objects > MAX_MESH_PARTS {
        let NodeList { nodes } = serde_json::from_str(json).map_err(invalid)?;
        check_count("nodes", nodes.len(), MAX_MESH_PARTS)?;
    }
    serde_json::from_str(json).map_err(invalid)
}

fn unsupported(extension: &str) -> Error {
    let without = if extension.ends_with("compression") { "compression" } else { "it" };
    Error::malformed(format!("the extension {extension} is not read; export without {without}"))
}

fn count_triangles(data: &Data, node: usize) -> Result<usize> {
    let node = &data.document.nodes[node];
    let Some(mesh) = node.mesh else { return Ok(0) };
    let primitives = &item(&data.document.meshes, mesh, "mesh")?.primitives;
    data.spend(primitives.len())?;
    let each = primitives.iter().try_fold(0_usize, |sum, primitive| {
        triangle_count(data, primitive).map(|count| sum.saturating_add(count))
    })?;
    Ok(each.saturating_mul(nodes::instance_count(data, node)?))
}

fn add_node(
    contents: &mut Contents,
    data: &Data,
    tree: &Tree,
    index: usize,
    part: u32,
) -> Result<()> {
    let node = &data.document.nodes[index];
    let Some(mesh) = node.mesh else { return Ok(()) };
    if nodes::instance_count(data, node)? == 0 {
        return Ok(());
    }
    let mesh = item(&data.document.meshes, mesh, "mesh")?;
    let weights = node.weights.as_ref().unwrap_or(&mesh.weights);
    let joints = node.skin.map(|skin| tree.joints(data, skin)).transpose()?;
    // A skinned mesh is placed by its joints alone.
    let to_world = if joints.is_some() { Transform::identity() } else { tree.to_world[index] };
    for primitive in &mesh.primitives {
        if triangle_count(data, primitive)? == 0 {
            continue;
        }
        let material = primitive.material.map(|it| item(&data.document.materials, it, "material"));
        let name = material.transpose()?.and_then(|material| material.name.as_deref());
        let material = contents.materials.id(name.unwrap_or_default())?;
        let shape = primitive::read(data, primitive, weights, joints.as_deref())?;
        for instance in nodes::instances(data, node)? {
            place(contents, &shape, &(to_world * instance?), material, part)?;
        }
    }
    Ok(())
}

fn place(
    contents: &mut Contents,
    shape: &Shape,
    to_world: &Transform,
    material: u32,
    part: u32,
) -> Result<()> {
    let first = contents.vertices.len() as u32;
    // The terms of a coordinate were each rounded to `f32`, even where their sum is small.
    let (magnitudes, mut largest) = (to_world.abs(), 0.0);
    for &vertex in &shape.vertices {
        contents.add_vertex(apply(to_world, vertex))?;
        largest = max(largest, apply(&magnitudes, vertex.abs()).amax());
    }
    let quantization = shape.quantization * stretch(to_world);
    let rounding = &mut contents.parts[part as usize].rounding;
    *rounding = max(*rounding, largest * f64::from(f32::EPSILON) / 2.0 + quantization);
    let [x, y, z] = [0, 1, 2].map(|axis| to_world.column(axis).xyz());
    let mirrored = x.cross(&y).dot(&z) < 0.0;
    contents.faces.extend(shape.triangles.iter().map(|&[a, b, c]| {
        let corners = if mirrored { [a, c, b] } else { [a, b, c] };
        Face { corners: corners.map(|corner| first + corner), material, part }
    }));
    Ok(())
}
