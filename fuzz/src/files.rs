//! The project's own scenes, meshes and snapshots, so that no input makes a target read another file.

use std::io;
use std::path::Path;

macro_rules! files {
    ($($folder:literal: $($name:literal),+;)+) => {
        &[$($(($name, include_bytes!(concat!("../../", $folder, "/", $name)))),+),+]
    };
}

const FILES: &[(&str, &[u8])] = files! {
    "golfphys/tests/fixtures/format-1": "course.toml", "gadgets.toml", "lane.obj", "tile.glb", "tile.gltf",
        "levels.png", "colors.png", "levels.r16";
    "golfphys/tests/fixtures": "format-1.snapshot", "format-1-queue.snapshot", "format-2.snapshot",
        "format-3.snapshot";
    "fuzz/seeds": "crowded.toml", "player.toml";
    "examples/scenes": "banks.obj", "lift.toml", "lift.obj", "lift-tray.obj", "loop.toml",
        "loop.obj", "props.obj", "putt.toml", "putt.obj", "windmill.toml", "windmill.obj", "windmill-sails.obj";
};

pub const SCENES: [&str; 7] = [
    "course.toml",
    "crowded.toml",
    "lift.toml",
    "loop.toml",
    "player.toml",
    "putt.toml",
    "windmill.toml",
];

pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let found = FILES.iter().find(|(name, _)| Path::new(name) == path);
    found.map(|(_, bytes)| bytes.to_vec()).ok_or_else(|| io::ErrorKind::NotFound.into())
}
