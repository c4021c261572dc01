//! `golfphys aim`. What it finds is played by `golfphys run`.

use std::fs;
use std::process::{Command, Output};

use serde_json::Value;

const GREEN: &str = "ground.surface = 'green'\ncups = [{ position = [1, 0, -3] }]\n";
const BALL: &str = "[[balls]]\nposition = [0, 0.021335, 0]\n";

/// Runs a command line in a folder that holds `scene.toml`, and reads `out.svg` if there is one.
fn golfphys(scene: &str, line: &str) -> (Output, Option<String>) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("scene.toml"), scene).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_golfphys"));
    command.current_dir(&folder).args(line.split_whitespace()).arg("scene.toml");
    (command.output().unwrap(), fs::read_to_string(folder.path().join("out.svg")).ok())
}

#[track_caller]
fn text(scene: &str, line: &str) -> String {
    let (output, _) = golfphys(scene, line);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn json(scene: &str, line: &str) -> Value {
    serde_json::from_str(&text(scene, &format!("{line} --json"))).unwrap()
}

/// The ball after the stroke that is printed for a program, and after the one for a person.
fn replayed(scene: &str, line: &str) -> [Value; 2] {
    let aim = json(scene, line);
    assert_eq!(aim["found"], true);
    let vectors = format!("velocity = {}\nspin = {}", aim["velocity"], aim["spin"]);
    let pasted = text(scene, line).lines().last().unwrap().to_owned();
    [vectors, pasted].map(|stroke| json(&format!("{scene}{stroke}"), "run")["balls"][0].take())
}

#[test]
fn the_putt_that_is_printed_drops() {
    for ball in replayed(&format!("{GREEN}{BALL}"), "aim") {
        assert_eq!(ball["state"], "holed");
    }
}

#[test]
fn the_full_shot_that_is_printed_stops_on_its_target() {
    let scene = format!("ground.surface = 'fairway'\nair.wind = [5, 0, 2]\n{BALL}");
    for ball in replayed(&scene, "aim --target -20,-130 --club 7-iron,driver") {
        let [x, z] = [0, 2].map(|axis| ball["position"][axis].as_f64().unwrap());
        assert!((x + 20.0).hypot(z + 130.0) < 0.1, "{ball}");
    }
}

#[test]
fn a_miss_is_not_given_as_an_answer() {
    let (scene, line) = (format!("{GREEN}{BALL}"), "aim --max-speed 1 --max-trials 90");
    let aim = json(&scene, line);
    assert_eq!((&aim["found"], &aim["velocity"]), (&Value::Bool(false), &Value::Null));
    assert!(aim["trials"] == 90 && aim["nearest"]["speed"].as_f64().unwrap() <= 1.0, "{aim}");
    assert!(text(&scene, line).starts_with("No stroke was found"));
}

#[test]
fn a_dispersion_is_counted_drawn_and_the_same_on_any_threads() {
    let (scene, line) = (format!("{GREEN}{BALL}"), "aim --dispersion 50 --svg out.svg");
    let aim = json(&scene, &format!("{line} --threads 1"));
    let finishes = aim["dispersion"]["finishes"].as_array().unwrap();
    let holed = finishes.iter().filter(|finish| finish["holed"] == true).count();
    assert!(finishes.len() == 50 && (10..45).contains(&holed));
    assert_eq!(aim["dispersion"]["holed"], holed as f64 / 50.0);
    assert_eq!(aim, json(&scene, &format!("{line} --threads 2")));
    assert!(golfphys(&scene, line).1.unwrap().contains("Trial 1"));
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let whole = format!("{GREEN}{BALL}");
    for (scene, line, status, cause) in [
        (GREEN, "aim", 1, "no ball"),
        (BALL, "aim", 1, "no cup"),
        (&whole, "aim --svg scene.toml", 1, "would replace"),
        (&whole, "aim --target 1", 2, "X,Z"),
        (&whole, "aim --target nan,1", 2, "expected a number"),
        (&whole, "aim --club spoon", 2, "driver"),
        (&whole, "aim --max-trials 0", 2, "--max-trials"),
        (&whole, "aim --tolerance 2", 2, "--target"),
    ] {
        let (output, _) = golfphys(scene, line);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(status) && message.contains(cause),
            "{line}: {message}"
        );
    }
}
