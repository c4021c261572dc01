//! Scene files, read through the public interface.

#![allow(clippy::disallowed_methods, reason = "expected values need no fixed bits")]
#![cfg(feature = "scene")]

mod built_in;
mod files;
mod format_1;
mod gadgets;
mod keys;
mod limits;
mod options;
mod props;
mod refusals;
mod schema;
mod solids;
mod terrain;

use golfphys::scene::Scene;

const TRIANGLE: &str = "vertices = [[0, 0, 0], [1, 0, 0], [0, 0, 1]]\ntriangles = [[0, 1, 2]]\n";

#[track_caller]
fn scene(text: &str) -> Scene {
    Scene::from_text(text, ".").unwrap()
}

#[track_caller]
fn assert_refused(result: golfphys::Result<Scene>, words: &str) {
    let message = result.map(drop).expect_err(words).to_string();
    assert!(message.contains(words), "{message:?} lacks {words:?}");
}
