//! The example scenes play as their comments say.

use std::fs;

use serde_json::Value;

use crate::kit::*;
use crate::repository;

/// Plays an example scene with one edit, and gives its ball.
fn example(name: &str, [old, new]: [&str; 2]) -> Value {
    let folder = repository().join("examples/scenes");
    let scene = fs::read_to_string(folder.join(name)).unwrap().replace(old, new);
    let folder = folder.display().to_string().replace('\\', "/");
    let scene = scene.replace("file = \"", &format!("file = \"{folder}/"));
    parsed(on_scene(&scene, "run --json --until 20 --sample-hz 100"))["balls"][0].take()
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
