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

#[test]
fn the_gate_behind_the_pendulums_opens_only_one_way() {
    assert_eq!(impacts(&holed("pendulums.toml"), "wall"), 0);
    let reversed = example("pendulums.toml", ["one_way = [0, 0, -1]", "one_way = [0, 0, 1]"]);
    assert!(number(&reversed["position"][2]) > -3.0);
}

#[test]
fn the_factory_s_wall_holds_the_ball_over_its_crest() {
    assert!(highest(&holed("factory.toml")) < 0.3 + 0.021335 + 0.002);
    assert!(highest(&example("factory.toml", ["adhesion = 60", ""])) > 0.35);
}

#[test]
fn only_a_ball_that_ignores_the_curtain_reaches_the_middle_pipe() {
    let is_piped =
        |ball: &Value| ball["events"].as_array().unwrap().iter().any(|it| it["kind"] == "portal");
    assert!(is_piped(&holed("pipes.toml")));
    assert!(!is_piped(&example("pipes.toml", ["ignores = [1, 2]", "ignores = [2]"])));
}

#[test]
fn the_jump_to_the_raft_needs_its_low_gravity() {
    holed("raft.toml");
    let heavy = example("raft.toml", ["gravity_scale = 0.25", ""]);
    assert!(heavy["events"].as_array().unwrap().iter().any(|it| it["kind"] == "water"));
}

#[test]
fn the_putt_pushes_through_the_props_only_while_they_are_light() {
    let ball = holed("props.toml");
    assert!(impacts(&ball, "wall") >= 2 && highest(&ball) > 0.06);
    let heavy_flap = example("props.toml", ["mass = 0.012", "mass = 12"]);
    assert!(number(&heavy_flap["position"][2]) > -0.7);
}
