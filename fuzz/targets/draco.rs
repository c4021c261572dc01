//! A Draco stream, as the one primitive of a glTF file.

#![no_main]

use golfphys::import::MeshFile;
use golfphys_fuzz::use_mesh;
use libfuzzer_sys::fuzz_target;

fuzz_target!(|bytes: &[u8]| {
    let length = bytes.len();
    // The counts are those of `waves.drc`.
    let file = format!(
        r#"{{"asset":{{"version":"2.0"}},"scenes":[{{"nodes":[0]}}],"nodes":[{{"mesh":0}}],
        "meshes":[{{"primitives":[{{"attributes":{{"POSITION":0}},"indices":1,"extensions":
            {{"KHR_draco_mesh_compression":{{"bufferView":0,"attributes":{{"POSITION":0}}}}}}}}]}}],
        "accessors":[{{"componentType":5126,"type":"VEC3","count":81}},
            {{"componentType":5123,"type":"SCALAR","count":384}}],
        "bufferViews":[{{"buffer":0,"byteLength":{length}}}],
        "buffers":[{{"uri":"a.bin","byteLength":{length}}}]}}"#
    );
    let file = MeshFile::from_bytes_with("a.gltf", file.as_bytes(), |_| Ok(bytes.to_vec()));
    file.into_iter().for_each(use_mesh);
});
