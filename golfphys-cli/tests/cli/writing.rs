//! What every command does with its output: pictures, files and pipes.

use std::fs;

use crate::kit::*;

const FILES: [(&str, &str); 3] = [
    (
        "a.toml",
        "ground = {}\ncups = [{ position = [1, 0, 0] }]\nballs = [{ position = [0, 0.1, 0] }]",
    ),
    ("a.obj", "v 0 0 0\nv 2 0 0\nv 0 0 1\nf 1 2 3\n"),
    ("a.csv", "ball_speed_mps,launch_angle_deg,spin_rpm,ref_carry_m\n70,12,2500,230\n"),
];
/// The commands that draw. All but the last read a file, which ends their line.
const DRAWING: [&str; 5] = [
    "run a.toml",
    "aim --max-trials 20 a.toml",
    "shot --club driver --law a.toml",
    "fit a.csv",
    "integrators --tick-hz 10,20",
];

#[test]
fn each_command_that_draws_gives_a_whole_picture() {
    for line in DRAWING {
        let (_, picture) = drawn(line, &FILES);
        assert!(picture.contains("<svg ") && picture.trim_end().ends_with("</svg>"), "{line}");
        assert!(picture.contains("<polyline") || picture.contains("<circle"), "{line}");
    }
}

#[test]
fn a_picture_never_replaces_an_input() {
    let folder = folder(&FILES);
    for line in &DRAWING[..4] {
        let line = format!("{line} --svg ./{}", line.rsplit(' ').next().unwrap());
        assert_refused(&command(&line, &folder).output().unwrap(), 1, "would replace");
    }
    for (name, text) in FILES {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let others = [
        "check a.obj",
        "shots a.csv",
        "run a.toml --json --sample-hz 1000",
        "run a.toml --svg /dev/fd/1",
    ];
    let folder = folder(&FILES);
    for line in DRAWING.into_iter().chain(others) {
        let (_, writer) = std::io::pipe().unwrap();
        let output = command(line, &folder).stdout(writer).output().unwrap();
        let told = String::from_utf8_lossy(&output.stderr);
        let is_about_columns = |line: &str| line.starts_with("note: a.csv: ");
        assert!(output.status.success() && told.lines().all(is_about_columns), "{line}: {told}");
    }
}

/// A limit on the size of files kills the command in mid-write, or fails the write if its signal
/// is ignored.
#[cfg(unix)]
#[test]
fn an_interrupted_or_failed_picture_leaves_the_old_file_whole() {
    let folder = folder(&[FILES[0], ("out.svg", "old")]);
    for (prelude, status) in [("", None), ("trap '' XFSZ;", Some(1))] {
        let script =
            format!(r#"{prelude} ulimit -c 0; ulimit -f 1; exec "$0" run a.toml --svg out.svg"#);
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_golfphys")]).current_dir(&folder);
        assert_eq!(shell.output().unwrap().status.code(), status);
        assert_eq!(fs::read(folder.path().join("out.svg")).unwrap(), b"old");
    }
}
