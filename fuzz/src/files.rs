//! The project's own scenes and meshes, so that no input makes a target read another file.

use std::io;
use std::path::Path;

macro_rules! files {
    ($($folder:literal: $($name:literal),+;)+) => {
        &[$($(($name, include_bytes!(concat!("../../", $folder, "/", $name)))),+),+]
    };
}

const FILES: &[(&str, &[u8])] = files! {
    "golfphys/tests/fixtures/format-1": "course.toml", "lane.obj", "tile.glb", "tile.gltf",
        "levels.png", "colors.png";
    "fuzz/seeds": "crowded.toml";
    "examples/scenes": "banks.obj", "lift.toml", "lift.obj", "lift-tray.obj", "loop.toml",
        "loop.obj", "putt.toml", "putt.obj", "windmill.toml", "windmill.obj", "windmill-sails.obj";
};

pub const SCENES: [&str; 6] =
    ["course.toml", "crowded.toml", "lift.toml", "loop.toml", "putt.toml", "windmill.toml"];

pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let found = FILES.iter().find(|(name, _)| Path::new(name) == path);
    found.map(|(_, bytes)| bytes.to_vec()).ok_or_else(|| io::ErrorKind::NotFound.into())
}
