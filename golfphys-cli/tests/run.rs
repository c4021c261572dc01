//! `golfphys run`, and `golfphys check` on scenes.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::TempDir;

const GRAVITY: f64 = 9.80665;
const THROW: &str = "air.density = 0\nground.surface = 'felt'\n\
    [[balls]]\nposition = [0, 5, 0]\nvelocity = [2, 0, 0]\n";

fn golfphys() -> Command {
    Command::new(env!("CARGO_BIN_EXE_golfphys"))
}

fn saved(scene: &str) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("scene.toml");
    fs::write(&path, scene).unwrap();
    (folder, path)
}

fn run(scene: &str, flags: &str) -> Output {
    let (_folder, path) = saved(scene);
    golfphys().arg("run").arg(path).args(flags.split_whitespace()).output().unwrap()
}

#[track_caller]
fn text(output: Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn parsed(output: Output) -> Value {
    serde_json::from_str(&text(output)).unwrap()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

#[test]
fn samples_fall_at_their_own_times_between_ticks() {
    let report = parsed(run(THROW, "--json --sample-hz 70 --until 0.5"));
    let samples = report["balls"][0]["samples"].as_array().unwrap();
    assert_eq!(samples.len(), 36);
    for (sample, count) in samples.iter().zip(0..) {
        let time = f64::from(count) / 70.0;
        assert_eq!(sample["time"], time);
        assert!(
            (number(&sample["position"][1]) - (5.0 - GRAVITY * time * time / 2.0)).abs() < 1e-9
        );
    }
}

#[test]
fn until_may_fall_inside_a_tick_and_hides_what_comes_later() {
    let landing = (2.0 * (5.0 - 0.021335) / GRAVITY).sqrt();
    let slow = format!("world.tick_hz = 4\n{THROW}");
    let ball =
        |until: f64| parsed(run(&slow, &format!("--json --until {until}")))["balls"][0].take();
    let before = ball(landing - 0.001);
    assert!((number(&before["position"][0]) - 2.0 * (landing - 0.001)).abs() < 1e-9);
    assert_eq!((&before["state"], &before["events"]), (&json!("flying"), &json!([])));
    let impact = ball(landing + 0.001)["events"][0].take();
    assert_eq!((&impact["kind"], &impact["surface"]), (&json!("impact"), &json!("felt")));
    assert!((number(&impact["time"]) - landing).abs() < 1e-6);
    assert_eq!(ball(0.0)["position"], json!([0.0, 5.0, 0.0]));
}

#[test]
fn frames_and_threads_change_no_byte() {
    for until in ["", "--until 1.234"] {
        let with = |flags| text(run(THROW, &format!("--json --sample-hz 50 {until} {flags}")));
        let plain = with("");
        for flags in ["--frame-hz 0.3", "--frame-hz 120", "--frame-hz 997", "--threads 1"] {
            assert!(with(flags) == plain, "{flags}");
        }
    }
}

#[test]
fn the_run_ends_when_the_last_ball_rests() {
    let report = parsed(run(THROW, "--json"));
    let rest = report["balls"][0]["events"].as_array().unwrap().last().unwrap();
    assert_eq!(rest["kind"], "rest");
    assert!((0.0..1.0 / 119.0).contains(&(number(&report["time"]) - number(&rest["time"]))));
    let nudged = parsed(run(&THROW.replace("[2,", "[2.000001,"), "--json"));
    assert_ne!(report["hash"], nudged["hash"]);
}

#[test]
fn bad_scenes_exit_with_1_and_bad_flags_with_2() {
    let output = run("[[balls]]\nvelocty = 1", "");
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("scene.toml: line 2: balls.velocty"));
    for flags in ["--until -1", "--until nan", "--frame-hz 0", "--sample-hz 1e12", "--threads 0"] {
        assert_eq!(run(THROW, flags).status.code(), Some(2), "{flags}");
    }
}

#[test]
fn too_many_samples_are_refused_and_print_nothing() {
    let output = run(
        "world.gravity = 0\nballs = [{ position = [0, 0, 0], velocity = [0.1, 0, 0] }]",
        "--sample-hz 1e5",
    );
    assert!(output.status.code() == Some(1) && output.stdout.is_empty());
    assert!(String::from_utf8_lossy(&output.stderr).contains("too many samples"));
}

#[test]
fn events_past_the_limit_are_counted() {
    let scene = "world.gravity = 0\nair.density = 0\nground.surface = 'wall'\n\
        surfaces.wall.restitution = 1\n\
        obstacles = [{ shape = 'box', half_extents = [1, 1, 1], position = [0, 1.14267, 0] }]\n\
        balls = [{ position = [0, 0.071335, 0], velocity = [0, 100, 0] }]";
    // The ball has 0.1 m of play, so it strikes 1,000 times a second.
    let output = run(scene, "--until 1002");
    let warning = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && warning.contains(" 2000 events"), "{warning}");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let (_folder, path) = saved(THROW);
    for flags in [&["--json", "--sample-hz", "1000"][..], &[], &["--svg", "/dev/fd/1"]] {
        let (_, writer) = std::io::pipe().unwrap();
        let output = golfphys().arg("run").arg(&path).args(flags).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{flags:?}");
    }
}

#[test]
fn names_stay_text_in_the_terminal_and_in_the_picture() {
    let name = r#""<script>&\u001b""#;
    let (folder, path) = saved(&format!("{}[surfaces.{name}]", THROW.replace("'felt'", name)));
    let picture = folder.path().join("out.svg");
    let told = text(golfphys().arg("run").arg(path).arg("--svg").arg(&picture).output().unwrap());
    assert!(told.contains("resting on <script>&\\u{1b} at"), "{told}");
    let picture = fs::read_to_string(picture).unwrap();
    assert!(picture.contains(">&lt;script&gt;&amp;\\u{1b}<") && picture.contains("<polyline"));
}

/// A limit on the size of files kills the command in mid-write, or fails the write if its signal
/// is ignored.
#[cfg(unix)]
#[test]
fn an_interrupted_or_failed_picture_leaves_the_old_file_whole() {
    let (folder, path) = saved(THROW);
    let picture = folder.path().join("out.svg");
    fs::write(&picture, "old").unwrap();
    for (prelude, status) in [("", None), ("trap '' XFSZ;", Some(1))] {
        let script =
            format!(r#"{prelude} ulimit -c 0; ulimit -f 1; exec "$0" run "$1" --svg "$2""#);
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_golfphys")]).arg(&path).arg(&picture);
        assert_eq!(shell.output().unwrap().status.code(), status);
        assert_eq!(fs::read(&picture).unwrap(), b"old");
    }
}

#[test]
fn a_picture_never_replaces_its_scene() {
    let (_folder, path) = saved(THROW);
    let output = golfphys().arg("run").arg(&path).arg("--svg").arg(&path).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(fs::read_to_string(path).unwrap(), THROW);
}

#[test]
fn a_large_mesh_gives_a_small_picture() {
    let row = |z: u32| format!("{:?},", (0..300).map(|x| (x * z * 7 + x) % 11).collect::<Vec<_>>());
    let rows: String = (0..300).map(row).collect();
    let scene =
        format!("[[height_fields]]\nsurface = 'rough'\ncell_size = [9, 9]\nheights = [{rows}]");
    let (folder, path) = saved(&scene);
    let picture = folder.path().join("out.svg");
    text(golfphys().arg("run").arg(path).arg("--svg").arg(&picture).output().unwrap());
    // As polygons, its 178,802 triangles would take some 8 MB in each view.
    assert!(fs::metadata(picture).unwrap().len() < 2_000_000);
}

#[test]
fn with_no_arguments_the_built_in_hole_is_played_out() {
    let told = text(golfphys().output().unwrap());
    let report = parsed(golfphys().args(["run", "--json", "--frame-hz", "7"]).output().unwrap());
    let strokes = report["strokes"].as_array().unwrap().len();
    assert_eq!(report["balls"][0]["state"], "holed");
    assert!((2..=6).contains(&strokes));
    assert!(
        told.contains("1. From the tee")
            && told.ends_with(&format!("holed in {strokes} strokes.\n"))
    );
}

#[test]
fn check_sums_a_scene_s_meshes_where_they_stand() {
    let half =
        "[[meshes]]\nvertices = [[0, 0, 0], [0, 0, 1], [1, 0, 0]]\ntriangles = [[0, 1, 2]]\n";
    let turned = "surface = 'ice'\nyaw_deg = 180\nposition = [1, 0, 1]\n";
    let (_folder, path) = saved(&format!("{THROW}{half}surface = 'felt'\n{half}{turned}"));
    let report = parsed(golfphys().arg("check").arg(&path).arg("--json").output().unwrap());
    assert!((number(&report["area"]) - 1.0).abs() < 1e-12);
    assert_eq!(report["materials"], json!({ "felt": 1, "ice": 1 }));
    assert_eq!((&report["defects"]["open_edges"], &report["balls"]), (&json!(4), &json!(1)));
    assert!(text(golfphys().arg("check").arg(&path).output().unwrap()).contains("ground     felt"));
}

/// Plays an example scene with one edit, and gives its ball.
fn example(name: &str, [old, new]: [&str; 2]) -> Value {
    let folder = repository().join("examples/scenes");
    let scene = fs::read_to_string(folder.join(name)).unwrap().replace(old, new);
    let folder = folder.display().to_string().replace('\\', "/");
    let scene = scene.replace("file = \"", &format!("file = \"{folder}/"));
    parsed(run(&scene, "--json --until 20 --sample-hz 100"))["balls"][0].take()
}

#[track_caller]
fn holed(name: &str) -> Value {
    let ball = example(name, ["", ""]);
    assert_eq!(ball["state"], "holed", "{}", ball["events"]);
    ball
}

fn highest(ball: &Value) -> f64 {
    let samples = ball["samples"].as_array().unwrap().iter();
    samples.map(|sample| number(&sample["position"][1])).fold(0.0, f64::max)
}

fn impacts(ball: &Value, surface: &str) -> usize {
    let events = ball["events"].as_array().unwrap().iter();
    events.filter(|event| event["kind"] == "impact" && event["surface"] == surface).count()
}

#[test]
fn the_putt_crosses_its_hump() {
    assert!(highest(&holed("putt.toml")) > 0.07);
}

#[test]
fn the_bank_shot_takes_two_borders() {
    assert_eq!(impacts(&holed("banks.toml"), "border"), 2);
}

#[test]
fn the_windmill_lets_only_a_timed_putt_through() {
    assert_eq!(impacts(&holed("windmill.toml"), "wall"), 0);
    assert!(impacts(&example("windmill.toml", ["roll_deg = 55", "roll_deg = 12"]), "wall") > 0);
}

#[test]
fn the_ball_goes_over_the_top_of_the_loop() {
    assert!(highest(&holed("loop.toml")) > 0.4 - 0.021335 - 0.005);
}

#[test]
fn the_lift_carries_the_ball_to_the_deck() {
    assert!(highest(&holed("lift.toml")) > 0.42);
}
