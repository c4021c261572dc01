//! Compiles C programs against the shared library that cargo has just built, and runs them.

#![cfg(unix)]

#[path = "pinned/scenes.rs"]
mod scenes;

use std::path::Path;
use std::process::Command;
use std::{env, fs};

const HEADER: &str = include_str!("../../include/golfphys.h");
const HASHES: &str = include_str!("pinned/hashes.txt");
const REPIN: &str = "if the physics was changed on purpose, see docs/determinism.md";

fn output(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}: {}\n{said}", output.status);
    String::from_utf8(output.stdout).unwrap()
}

/// The path is from the crate's folder.
fn run(source: impl AsRef<Path>) -> String {
    let (test, source) = (env::current_exe().unwrap(), source.as_ref());
    let libraries = test.parent().unwrap();
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(source.file_stem().unwrap());
    output(
        Command::new(env::var_os("CC").unwrap_or("cc".into()))
            .current_dir(env!("CARGO_MANIFEST_DIR"))
            .args(["-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror", "-I../include"])
            .args([source, "-o".as_ref(), &program, "-L".as_ref(), libraries])
            .args(["-lgolfphys_ffi", "-lm"]),
    );
    // Cargo's own search path starts with a folder that may hold an earlier build.
    output(Command::new(program).env("LD_LIBRARY_PATH", libraries))
}

#[test]
fn the_example_holes_its_putt() {
    assert_eq!(run("../examples/c/putt.c"), "holed\n");
}

#[test]
fn misuse_gets_a_status_and_a_message_and_changes_nothing() {
    run("tests/c/misuse.c");
}

#[test]
fn every_frame_plays_the_same_shot() {
    run("tests/c/frames.c");
}

#[test]
fn forces_batches_fits_and_maps_work_in_a_turned_frame() {
    run("tests/c/studies.c");
}

#[test]
fn what_is_set_is_read_back() {
    run("tests/c/read_back.c");
}

#[test]
fn gadgets_are_set_in_the_game_s_own_frame() {
    run("tests/c/gadgets.c");
}

#[test]
fn colliders_are_placed_in_the_game_s_own_frame() {
    run("tests/c/colliders.c");
}

#[test]
fn props_move_in_the_game_s_own_frame() {
    run("tests/c/props.c");
}

#[test]
fn a_putter_and_a_lift_that_are_posed_each_frame_have_their_true_speed() {
    run("tests/c/posed.c");
}

#[test]
fn the_pinned_scenes_keep_their_bits_in_rust() {
    assert_eq!(scenes::report().unwrap(), HASHES, "{REPIN}");
}

#[test]
fn the_pinned_scenes_have_the_same_bits_in_c() {
    assert_eq!(run("tests/pinned/scenes.c"), scenes::report().unwrap());
}

/// Calls every function of the header, so it also shows that the library has them all.
#[test]
fn every_function_survives_null_and_zero_for_each_argument() {
    let (_, functions) = HEADER.split_once("extern \"C\" {").unwrap();
    let code = Vec::from_iter(functions.lines().filter(|line| !line.starts_with(['/', '#', '}'])));
    let mut calls = String::new();
    for (head, rest) in code.join(" ").split(");").filter_map(|function| function.split_once('(')) {
        let name = head.rsplit([' ', '*']).next().unwrap();
        let arguments = Vec::from_iter(rest.split(',').map(|argument| match argument.trim() {
            "void" => "",
            "gp_error *error" => "&error",
            by_value if by_value.starts_with("gp_vec3 ") && !by_value.contains('*') => {
                "pose.position"
            }
            by_value if by_value.starts_with("gp_pose ") && !by_value.contains('*') => "pose",
            _ => "0",
        }));
        let call = format!("{name}({})", arguments.join(", "));
        calls += &match head.trim().starts_with("gp_status ") {
            true if rest.contains("gp_error") => {
                format!("*error.message = 0; CHECK({call} != GP_OK && *error.message);\n")
            }
            true => format!("CHECK({call} != GP_OK);\n"),
            false => format!("{call};\n"),
        };
    }
    assert!(calls.lines().count() > 100);
    let source = Path::new(env!("CARGO_TARGET_TMPDIR")).join("nulls.c");
    let check = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/c/check.h");
    fs::write(
        &source,
        format!("#include {check:?}\ngp_pose pose;\nint main(void) {{\n{calls}}}\n"),
    )
    .unwrap();
    run(source);
}
