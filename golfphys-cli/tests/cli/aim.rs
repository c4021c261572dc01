//! `golfphys aim`. What it finds is played by `golfphys run`.

use serde_json::Value;

use crate::kit::*;

const GREEN: &str = "ground.surface = 'green'\ncups = [{ position = [1, 0, -3] }]\n";
const BALL: &str = "[[balls]]\nposition = [0, 0.021335, 0]\n";

#[track_caller]
fn json(scene: &str, line: &str) -> Value {
    parsed(on_scene(scene, &format!("{line} --json")))
}

/// The ball after the stroke that is printed for a program, and after the one for a person.
fn replayed(scene: &str, line: &str) -> [Value; 2] {
    let aim = json(scene, line);
    assert_eq!(aim["found"], true);
    let vectors = format!("velocity = {}\nspin = {}", aim["velocity"], aim["spin"]);
    let pasted = text(on_scene(scene, line)).lines().last().unwrap().to_owned();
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
fn the_fewest_strokes_come_with_an_estimate_and_may_use_clubs() {
    let (scene, line) = (format!("{GREEN}{BALL}"), "aim --goal fewest-strokes");
    let aim = json(&scene, line);
    assert!((1.0..2.0).contains(&aim["expected_strokes"].as_f64().unwrap()) && aim["wait"] == 0.0);
    let [given, pasted] = replayed(&scene, line);
    assert!(given["position"] == pasted["position"] && given["state"] == "holed");
    let far = format!("ground.surface = 'fairway'\ncups = [{{ position = [0, 0, -150] }}]\n{BALL}");
    let shot = json(&far, &format!("{line} --club all --max-trials 300"));
    assert!(shot["club"].is_string() && shot["miss"].as_f64().unwrap() < 10.0, "{shot}");
}

#[test]
fn a_miss_is_not_given_as_an_answer() {
    let (scene, line) = (format!("{GREEN}{BALL}"), "aim --max-speed 1 --max-trials 90");
    let aim = json(&scene, line);
    assert_eq!((&aim["found"], &aim["velocity"]), (&Value::Bool(false), &Value::Null));
    assert!(aim["trials"] == 90 && aim["nearest"]["speed"].as_f64().unwrap() <= 1.0, "{aim}");
    assert!(text(on_scene(&scene, line)).starts_with("No stroke was found"));
}

#[test]
fn a_dispersion_is_counted_drawn_and_the_same_on_any_threads() {
    let (scene, line) = (format!("{GREEN}{BALL}"), "aim --dispersion 50");
    let aim = json(&scene, &format!("{line} --threads 1"));
    let finishes = aim["dispersion"]["finishes"].as_array().unwrap();
    let holed = finishes.iter().filter(|finish| finish["holed"] == true).count();
    assert!(finishes.len() == 50 && (10..45).contains(&holed));
    assert_eq!(aim["dispersion"]["holed"], holed as f64 / 50.0);
    assert_eq!(aim, json(&scene, &format!("{line} --threads 2")));
    assert!(drawn(&format!("{line} a.toml"), &[("a.toml", &scene)]).1.contains("Trial 1"));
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
        (&whole, "aim --goal glory", 2, "fewest-strokes"),
        (&whole, "aim --goal fewest-strokes --target 1,1", 2, "--target"),
        (&whole, "aim --goal hole-out --max-wait 1", 2, "fewest-strokes"),
        (&whole, "aim --club spoon", 2, "driver"),
        (&whole, "aim --max-trials 0", 2, "--max-trials"),
        (&whole, "aim --tolerance 2", 2, "--target"),
    ] {
        assert_refused(&on_scene(scene, line), status, cause);
    }
}
