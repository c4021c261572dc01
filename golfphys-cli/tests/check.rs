//! `golfphys check`, and the error and output paths that every subcommand shares.

use std::fs;
use std::process::{Command, Output, Stdio};

use golfphys_cli::output::write_file;

const MESH: &str = "v 0 0 0\nv 2 0 0\nv 0 0 1\nusemtl a\u{1b}[2J\nf 1 2 3\n";

fn check(mesh: &str, flags: &[&str], stdout: Stdio) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hole.obj");
    fs::write(&path, mesh).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_golfphys"));
    command.arg("check").arg(path).args(flags).stdout(stdout).output().unwrap()
}

#[test]
fn json_gives_size_materials_and_defects() {
    let output = check(MESH, &["--json"], Stdio::piped());
    let json: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(json["area"], 1.0);
    assert_eq!(json["max"], serde_json::json!([2.0, 0.0, 1.0]));
    assert_eq!(json["materials"]["a\u{1b}[2J"], 1);
    assert_eq!(json["defects"]["open_edges"], 3);
}

#[test]
fn names_cannot_steer_the_terminal() {
    let text = String::from_utf8(check(MESH, &[], Stdio::piped()).stdout).unwrap();
    assert!(text.contains("a\\u{1b}[2J (1)"), "{text}");
}

#[test]
fn bad_input_exits_with_1_and_bad_arguments_with_2() {
    let output = check(&format!("v 0 0 {}", "x".repeat(9_999)), &[], Stdio::piped());
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1));
    assert!(message.contains("hole.obj: line 1") && message.len() < 2_100, "{message}");
    assert_eq!(check(MESH, &["--jsno"], Stdio::piped()).status.code(), Some(2));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let (_, writer) = std::io::pipe().unwrap();
    let output = check(MESH, &[], writer.into());
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn a_read_only_file_is_left_whole() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "old").unwrap();
    let mut permissions = fs::metadata(&file).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&file, permissions).unwrap();
    assert!(write_file(file.path(), b"new").is_err());
    assert_eq!(fs::read(&file).unwrap(), b"old");
}

#[cfg(unix)]
#[test]
fn writing_follows_links_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("a.svg"), folder.path().join("link"));
    symlink("a.svg", &link).unwrap();
    write_file(&link, b"old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    write_file(&link, b"new").unwrap();
    assert_eq!(fs::read(&file).unwrap(), b"new");
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[cfg(unix)]
#[test]
fn an_open_descriptor_is_written_directly() {
    use std::os::fd::AsRawFd;
    let (reader, writer) = std::io::pipe().unwrap();
    write_file(format!("/dev/fd/{}", writer.as_raw_fd()).as_ref(), b"picture").unwrap();
    drop(writer);
    assert_eq!(std::io::read_to_string(reader).unwrap(), "picture");
}
