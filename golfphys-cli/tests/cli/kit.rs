//! Runs the command in a folder of its own, and reads what it prints.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

pub const GRAVITY: f64 = 9.80665;

/// A new folder that holds files, each a name and a text.
pub fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

pub fn command(line: &str, folder: impl AsRef<Path>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_golfphys"));
    command.args(line.split_whitespace()).current_dir(folder);
    command
}

pub fn golfphys(line: &str, files: &[(&str, &str)]) -> Output {
    let folder = folder(files);
    command(line, &folder).output().unwrap()
}

/// Runs a subcommand and its flags on a scene.
pub fn on_scene(scene: &str, line: &str) -> Output {
    golfphys(&format!("{line} scene.toml"), &[("scene.toml", scene)])
}

/// Runs a line with `--svg`, and gives what it prints and what it draws.
#[track_caller]
pub fn drawn(line: &str, files: &[(&str, &str)]) -> (String, String) {
    let folder = folder(files);
    let printed = text(command(&format!("{line} --svg out.svg"), &folder).output().unwrap());
    (printed, fs::read_to_string(folder.path().join("out.svg")).unwrap())
}

#[track_caller]
pub fn text(output: Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
pub fn parsed(output: Output) -> Value {
    serde_json::from_str(&text(output)).unwrap()
}

#[track_caller]
pub fn assert_refused(output: &Output, status: i32, cause: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(status) && message.contains(cause), "{cause}: {output:?}");
}

#[track_caller]
pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}
