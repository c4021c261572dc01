use approx::assert_relative_eq;
use golfphys::Vec3;
use golfphys::import::MeshFile;
use golfphys::limits::MAX_MESH_PARTS;
use serde_json::{Value, json};

use crate::{area_vectors, assert_refused, mesh};

/// The unit square's corners in strip order, weights for four vertices, and the byte 3.
fn buffer() -> Vec<u8> {
    let corners = [0_u8, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0];
    let floats = corners.into_iter().chain([1, 0, 0, 0].repeat(4)).map(f32::from);
    floats.flat_map(f32::to_le_bytes).chain([3, 0, 0, 0]).collect()
}

/// A unit square that faces +Z, with each change made at its JSON pointer.
fn square(changes: &[(&str, Value)]) -> Value {
    let mut document = json!({
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": 5}]}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 4},
            {"bufferView": 0, "byteOffset": 48, "componentType": 5126, "type": "VEC4", "count": 4},
            {"componentType": 5121, "type": "VEC4", "count": 4},
            {"componentType": 5126, "type": "VEC3", "count": 19_000_000},
        ],
        "bufferViews": [{"buffer": 0, "byteLength": 116}],
        "buffers": [{"byteLength": 116}],
    });
    for (pointer, value) in changes {
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        document.pointer_mut(parent).unwrap()[key] = value.clone();
    }
    document
}

fn glb(document: &Value) -> Vec<u8> {
    glb_with(document, buffer())
}

fn glb_with(document: &Value, buffer: Vec<u8>) -> Vec<u8> {
    let json = document.to_string().into_bytes();
    let word = |number: usize| (number as u32).to_le_bytes();
    let total = word(28 + json.len() + buffer.len());
    [
        b"glTF",
        &word(2)[..],
        &total,
        &word(json.len()),
        b"JSON",
        &json,
        &word(buffer.len()),
        b"BIN\0",
        &buffer,
    ]
    .concat()
}

fn read(changes: &[(&str, Value)]) -> golfphys::Result<MeshFile> {
    MeshFile::from_bytes("hole.glb", &glb(&square(changes)))
}

#[track_caller]
fn assert_shape(changes: &[(&str, Value)], area: f64, max: [f64; 3]) {
    let report = mesh(&read(changes).unwrap()).report();
    assert_relative_eq!(report.area, area, epsilon = 1e-9);
    assert_relative_eq!(report.max, Vec3::from(max), epsilon = 1e-9);
}

#[test]
fn transforms_apply_from_child_to_parent() {
    let half = 0.5_f64.sqrt();
    let parent = json!({"children": [1], "rotation": [0, 0, half, half], "translation": [0, 0, 5]});
    let child = json!({"mesh": 0, "matrix": [2, 0, 0, 0, 0, 3, 0, 0, 0, 0, 1, 0, 1, 0, 0, 1]});
    assert_shape(&[("/nodes", json!([parent, child]))], 6.0, [0.0, 3.0, 5.0]);
}

#[test]
fn strips_face_one_way_even_when_mirrored() {
    for x in [1, -1] {
        let file = read(&[("/nodes/0/scale", json!([x, 1, 1]))]).unwrap();
        assert_eq!(area_vectors(&mesh(&file)), [Vec3::new(0.0, 0.0, 0.5); 2]);
    }
}

#[test]
fn rounding_is_that_of_f32_in_world_space() {
    let mesh = mesh(&read(&[("/nodes/0/translation", json!([4_095, 0, 0]))]).unwrap());
    assert_eq!(mesh.clone().with_rounding(1.0 / 4_096.0).unwrap(), mesh);
}

#[test]
fn sparse_values_replace_dense_ones() {
    let indices = json!({"bufferView": 0, "byteOffset": 112, "componentType": 5121});
    let sparse = json!({"count": 1, "indices": indices, "values": {"bufferView": 0}});
    assert_eq!(
        mesh(&read(&[("/accessors/0/sparse", sparse)]).unwrap()).vertices()[3],
        Vec3::zeros()
    );
}

#[test]
fn interleaved_normalized_integers_are_scaled() {
    // Every 12 bytes from the third, the upper half of an `f32` one reads as 0x3f80.
    let accessor = json!({"bufferView": 0, "byteOffset": 2, "componentType": 5123, "normalized": true, "type": "VEC3", "count": 4});
    let changes = [("/accessors", json!([accessor])), ("/bufferViews/0/byteStride", json!(12))];
    let side = f64::from(0x3f80) / 65_535.0;
    assert_shape(&changes, side * side, [side, 0.0, side]);
}

#[test]
fn morph_weights_of_a_node_replace_those_of_its_mesh() {
    let targets = ("/meshes/0/primitives/0/targets", json!([{"POSITION": 0}]));
    let changes = [targets, ("/meshes/0/weights", json!([1])), ("/nodes/0/weights", json!([2]))];
    assert_shape(&changes[..2], 4.0, [2.0, 2.0, 0.0]);
    assert_shape(&changes, 9.0, [3.0, 3.0, 0.0]);
}

#[test]
fn a_skinned_mesh_follows_its_joints_and_not_its_node() {
    let changes = [
        ("/nodes", json!([{"mesh": 0, "skin": 0, "scale": [9, 9, 9]}, {"translation": [0, 0, 2]}])),
        ("/skins", json!([{"joints": [1]}])),
        (
            "/meshes/0/primitives/0/attributes",
            json!({"POSITION": 0, "WEIGHTS_0": 1, "JOINTS_0": 2}),
        ),
    ];
    assert_shape(&changes, 1.0, [1.0, 1.0, 2.0]);
}

#[test]
fn quantized_positions_are_rounded_by_half_a_step_under_a_node_or_a_joint() {
    let accessor = json!({"bufferView": 0, "byteOffset": 2, "componentType": 5123, "type": "VEC3", "count": 4});
    let mut accessors = square(&[])["accessors"].clone();
    accessors[0] = accessor;
    accessors[1] = json!({"bufferView": 1, "componentType": 5126, "type": "VEC4", "count": 4});
    let views = json!([
        {"buffer": 0, "byteLength": 48, "byteStride": 12},
        {"buffer": 0, "byteOffset": 48, "byteLength": 64},
    ]);
    for node in [json!({"mesh": 0}), json!({"mesh": 0, "skin": 0})] {
        let attributes = json!({"POSITION": 0, "WEIGHTS_0": 1, "JOINTS_0": 2});
        let file = read(&[
            ("/accessors", accessors.clone()),
            ("/bufferViews", views.clone()),
            ("/nodes", json!([{"scale": [0.25, 0.25, 0.25], "children": [1]}, node])),
            ("/skins", json!([{"joints": [0]}])),
            ("/meshes/0/primitives/0/attributes", attributes),
        ]);
        let (mesh, largest) = (mesh(&file.unwrap()), 0.25 * f64::from(0x3f80));
        let rounding = largest * f64::from(f32::EPSILON) / 2.0 + 0.25 / 2.0;
        assert_eq!(mesh.clone().with_rounding(rounding).unwrap(), mesh);
    }
}

#[test]
fn whole_numbers_may_have_a_zero_fraction_or_an_exponent() {
    fn as_floats(value: &mut Value) {
        match value {
            Value::Number(number) => *value = json!(number.as_f64()),
            Value::Array(items) => items.iter_mut().for_each(as_floats),
            Value::Object(fields) => fields.values_mut().for_each(as_floats),
            _ => {}
        }
    }
    let text = include_str!("../fixtures/format-1/tile.gltf");
    let mut document = serde_json::from_str(text).unwrap();
    as_floats(&mut document);
    let floats = document.to_string().replace("5126.0", "5.126e3").replace("base64", "BASE64");
    let read = |text: &str| mesh(&MeshFile::from_bytes("a.gltf", text.as_bytes()).unwrap());
    assert_eq!(read(&floats), read(text));
}

#[test]
fn a_later_minor_version_is_read_unless_it_is_needed() {
    let asset = |needed| [("/asset", json!({"version": "2.1", "minVersion": needed}))];
    assert_shape(&asset("2.0"), 1.0, [1.0, 1.0, 0.0]);
    assert_refused(read(&asset("2.1")), "needs glTF \"2.1\"");
}

#[test]
fn too_many_nodes_are_refused_before_they_take_memory() {
    let nodes = vec!["{}"; MAX_MESH_PARTS + 1].join(",");
    let text = format!(r#"{{"asset": {{"version": "2.0"}}, "nodes": [{nodes}]}}"#);
    let memory = allocation_counter::measure(|| {
        assert_refused(MeshFile::from_bytes("a.gltf", text.as_bytes()), "too many nodes");
    });
    assert!(memory.bytes_max < 4 * text.len() as u64, "{memory:?}");
}

#[test]
fn instances_are_placed_and_too_many_are_refused() {
    let instanced = |accessor: u32| {
        let extension =
            json!({"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": accessor}}});
        [("/nodes/0/extensions", extension)]
    };
    assert_shape(&instanced(0), 4.0, [2.0, 2.0, 0.0]);
    assert_refused(read(&instanced(3)), "too many triangles");
}

#[test]
fn the_default_scene_is_read_and_a_skipped_node_takes_its_children() {
    let nodes = json!([{"mesh": 0}, {"name": "Flag", "children": [2]}, {"mesh": 0}, {"mesh": 0}]);
    let scenes = json!([{"nodes": [0]}, {"nodes": [1, 3]}]);
    let file = read(&[("/nodes", nodes), ("/scenes", scenes), ("/scene", json!(1))]).unwrap();
    assert_eq!(mesh(&file).triangles().len(), 4);
    assert_eq!(mesh(&file.skip(["Flag"]).unwrap()).triangles().len(), 2);
}

#[test]
fn buffers_come_from_relative_paths_and_data_uris_only() {
    let with_uri = |uri: &str| square(&[("/buffers/0/uri", json!(uri))]).to_string();
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("my data.bin"), buffer()).unwrap();
    let escaped: String = buffer().iter().map(|byte| format!("%{byte:02x}")).collect();
    for uri in ["my%20data.bin", &format!("data:,{escaped}")] {
        std::fs::write(folder.path().join("a.gltf"), with_uri(uri)).unwrap();
        assert_eq!(mesh(&MeshFile::open(folder.path().join("a.gltf")).unwrap()).report().area, 1.0);
    }
    for uri in ["https://host.invalid/a.bin", "/a.bin", "%2Fa.bin", "C:\\a.bin", "\\\\share\\a.bin"]
    {
        let result =
            MeshFile::from_bytes_with("a.gltf", with_uri(uri).as_bytes(), |_| Ok(buffer()));
        assert_refused(result, "neither a relative path nor a data URI");
    }
}

#[test]
fn faults_are_refused_with_their_cause() {
    let chain: Vec<_> =
        (1..2_000).map(|next| json!({"children": [next]})).chain([json!({})]).collect();
    for (pointer, value, cause) in [
        ("/extensionsRequired", json!(["EXT_bent_space"]), "EXT_bent_space is not read"),
        ("/asset/version", json!("1.0"), "only 2"),
        ("/nodes/0/children", json!([0]), "cycle"),
        ("/nodes", json!([{"children": [1, 1]}, {}]), "more than one parent"),
        ("/nodes", json!(chain), "levels of nodes"),
        ("/nodes/0/mesh", json!(7), "no mesh 7"),
        ("/nodes/0/mesh", json!(0.5), "0.5 is not a whole number"),
        ("/nodes/0/mesh", json!(-1), "-1.0 is not a whole number"),
        ("/nodes/0/name", json!("a".repeat(4_097)), "bytes in a name"),
        ("/accessors/0/byteOffset", json!(usize::MAX), "too short"),
        ("/buffers/0/byteLength", json!(117), "cut off"),
    ] {
        assert_refused(read(&[(pointer, value)]), cause);
    }
}

#[test]
fn a_cut_or_damaged_file_is_refused_or_finite() {
    let whole = glb(&square(&[]));
    for place in 0..whole.len() {
        assert!(MeshFile::from_bytes("a.glb", &whole[..place]).is_err());
        for byte in [0, b'1', b'9', 0x7f, 0xff] {
            let mut damaged = whole.clone();
            damaged[place] = byte;
            let file = MeshFile::from_bytes("a.glb", &damaged);
            let mesh = file.and_then(|file| file.to_mesh(|_| golfphys::Surface::FELT));
            assert!(mesh.ok().is_none_or(|mesh| mesh.report().area.is_finite()));
        }
    }
}

#[test]
fn a_hidden_node_still_collides() {
    let hidden = json!({"KHR_node_visibility": {"visible": false}});
    let required = ("/extensionsRequired", json!(["KHR_node_visibility"]));
    let file = read(&[required, ("/nodes/0/extensions", hidden)]).unwrap();
    assert_eq!(mesh(&file).report().area, 1.0);
}

#[test]
fn meshopt_is_read_and_its_faults_are_named() {
    // In the exponential filter, 3 · 2⁻¹.
    let side = 0xff00_0003_u32;
    let corners = [0, 0, 0, side, 0, 0, 0, side, 0, side, side, 0].map(u32::to_le_bytes).concat();
    let mut bytes = vec![0; 4_096];
    let first = optimesh::vertexcodec::encode_vertex_buffer(&mut bytes, &corners, 4, 12);
    let second =
        optimesh::indexcodec::encode_index_buffer(&mut bytes[first..], &[0, 1, 2, 2, 1, 3]);
    let read = |key: &str, value: Value| {
        let view = |packed| json!({"buffer": 1, "byteLength": 48, "extensions": {"EXT_meshopt_compression": packed}});
        let mut vertices = json!({"buffer": 0, "byteLength": first, "byteStride": 12, "count": 4,
            "mode": "ATTRIBUTES", "filter": "EXPONENTIAL"});
        vertices[key] = value;
        let indices = json!({"buffer": 0, "byteOffset": first, "byteLength": second,
            "byteStride": 2, "count": 6, "mode": "TRIANGLES"});
        let document = square(&[
            ("/extensionsRequired", json!(["EXT_meshopt_compression"])),
            ("/buffers", json!([{"byteLength": 4_096}, {"byteLength": 60}])),
            ("/bufferViews", json!([view(vertices), view(indices)])),
            (
                "/accessors",
                json!([
                    {"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 4},
                    {"bufferView": 1, "componentType": 5123, "type": "SCALAR", "count": 6},
                ]),
            ),
            ("/meshes/0/primitives", json!([{"attributes": {"POSITION": 0}, "indices": 1}])),
        ]);
        MeshFile::from_bytes("hole.glb", &glb_with(&document, bytes.clone()))
    };
    assert_eq!(area_vectors(&mesh(&read("count", json!(4)).unwrap())), [Vec3::z() * 1.125; 2]);
    assert_refused(
        read("byteLength", json!(first - 1)),
        "bufferView 0: its meshopt data is broken",
    );
    assert_refused(read("byteStride", json!(13)), "4 elements of 13 bytes");
    assert_refused(read("filter", json!("COLOR")), "the filter \"COLOR\"");
    assert_refused(read("count", json!(1_u64 << 40)), "bytes in buffers");
}

/// A grid of 9 × 9 points over 10 m × 8 m on y = 0.5 sin x + 0.1 z, as Google's encoder writes it with
/// 11 bits.
const WAVES: &[u8] = include_bytes!("../fixtures/waves.drc");

fn draco(bytes: &[u8], corners: usize) -> golfphys::Result<MeshFile> {
    let packed = json!({"bufferView": 0, "attributes": {"POSITION": 0}});
    let extensions = json!({"KHR_draco_mesh_compression": packed});
    let primitive = json!({"attributes": {"POSITION": 0}, "indices": 1, "extensions": extensions});
    let positions = json!({"componentType": 5126, "type": "VEC3", "count": 81});
    let indices = json!({"componentType": 5123, "type": "SCALAR", "count": corners});
    let document = square(&[
        ("/extensionsRequired", json!(["KHR_draco_mesh_compression"])),
        ("/meshes/0/primitives", json!([primitive])),
        ("/accessors", json!([positions, indices])),
        ("/bufferViews/0/byteLength", json!(bytes.len())),
        ("/buffers/0/byteLength", json!(bytes.len())),
    ]);
    MeshFile::from_bytes("hole.glb", &glb_with(&document, bytes.to_vec()))
}

#[cfg(not(feature = "draco"))]
#[test]
fn draco_is_refused_by_name_without_its_feature() {
    assert_refused(draco(WAVES, 384), "KHR_draco_mesh_compression is not read");
}

#[cfg(feature = "draco")]
#[test]
fn draco_gives_the_mesh_and_the_rounding_of_its_grid() {
    let (mesh, step) = (mesh(&draco(WAVES, 384).unwrap()), 10.0 / 2_047.0);
    assert_eq!((mesh.vertices().len(), mesh.triangles().len()), (81, 128));
    for it in mesh.vertices() {
        assert!((it.y - 0.5 * libm::sin(it.x) - 0.1 * it.z).abs() < step, "{it}");
    }
    assert_relative_eq!(area_vectors(&mesh).iter().sum::<Vec3>().y, 80.0, epsilon = 0.05);
    let side = mesh.report().max.x;
    let rounding = side * f64::from(f32::EPSILON) / 2.0 + side / 2_047.0 / 2.0;
    assert_eq!(mesh.clone().with_rounding(rounding).unwrap(), mesh);
}

#[cfg(feature = "draco")]
#[test]
fn damaged_draco_is_refused_or_finite() {
    assert_refused(draco(WAVES, 3), "Draco data is broken");
    assert_refused(draco(&WAVES[..WAVES.len() / 2], 384), "Draco data is broken");
    for (place, byte) in (0..WAVES.len()).flat_map(|place| [0, 0x7f, 0xff].map(|it| (place, it))) {
        let mut damaged = WAVES.to_vec();
        damaged[place] = byte;
        let mesh = draco(&damaged, 384).and_then(|it| it.to_mesh(|_| golfphys::Surface::FELT));
        assert!(mesh.iter().flat_map(|it| it.vertices()).all(|it| it.norm().is_finite()));
    }
}
