//! `golfphys run`.

use std::process::Output;

use golfphys::scene::Scene;
use serde_json::json;

use crate::kit::*;

const THROW: &str = "air.density = 0\nground.surface = 'felt'\n\
    [[balls]]\nposition = [0, 5, 0]\nvelocity = [2, 0, 0]\n";

fn run(scene: &str, flags: &str) -> Output {
    on_scene(scene, &format!("run {flags}"))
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
fn a_mesh_that_moves_keeps_the_run_going_for_600_seconds() {
    let sails = "[[obstacles]]\nshape = 'sphere'\nradius = 1\nposition = [-9, 5, 0]\n\
                 angular_velocity = [0, 1, 0]";
    let report = parsed(run(&format!("{THROW}{sails}"), "--json"));
    assert_eq!((&report["time"], &report["balls"][0]["state"]), (&json!(600.0), &json!("resting")));
}

#[test]
fn numbers_are_printed_to_the_last_bit() {
    let Scene { mut world, balls, .. } = Scene::from_text(THROW, ".").unwrap();
    world.advance(1.5).unwrap();
    let ball = world.ball(balls[0]).unwrap();
    let printed = parsed(run(THROW, "--json --until 1.5"))["balls"][0].take();
    for (key, vector) in
        [("position", ball.position), ("velocity", ball.velocity), ("spin", ball.spin)]
    {
        assert_eq!(printed[key], json!(vector.as_slice()), "{key}");
    }
}

#[test]
fn each_kind_of_event_and_each_state_has_its_name() {
    let ball = "[[balls]]\nposition = [0, 0.021335, 0]\n";
    let block = "shape = 'box', half_extents = [1, 1, 1], position = [0, 1.05, 0]";
    let press = format!("obstacles = [{{ {block}, velocity = [0, -1, 0] }}]");
    let gate = "zones = [{ shape = 'sphere', radius = 0.1 }]";
    let rolling = "velocity = [2, 0, 0]\nspin = [0, 0, -93.74267635340988]";
    let knock = format!("{rolling}\n[[balls]]\nposition = [0.1, 0.021335, 0]");
    for (ground, fixtures, stroke, kind, state) in [
        ("felt", "", "", "rest", "resting"),
        ("felt", "", "velocity = [0, -9, 0]", "impact", "flying"),
        ("ice", "", &*knock, "ball-impact", "sliding"),
        ("felt", "cups = [{ position = [0, 0, 0] }]", "", "holed", "holed"),
        ("out-of-bounds", "", "", "out-of-bounds", "resting"),
        ("water", "", "", "water", "resting"),
        ("felt", &*press, "", "crushed", "resting"),
        ("felt", gate, rolling, "zone-enter", "rolling"),
        ("felt", gate, rolling, "zone-leave", "rolling"),
    ] {
        let scene = format!("ground.surface = '{ground}'\n{fixtures}\n{ball}{stroke}");
        let first = parsed(run(&scene, "--json --until 0.2"))["balls"][0].take();
        let raised = first["events"].as_array().unwrap().iter().any(|event| event["kind"] == kind);
        assert!(raised && first["state"] == state, "{kind}: {first}");
    }
}

#[test]
fn bad_scenes_exit_with_1_and_bad_flags_with_2() {
    assert_refused(&run("[[balls]]\nvelocty = 1", ""), 1, "scene.toml: line 2: balls.velocty");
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
    assert_refused(&output, 1, "too many samples");
    assert!(output.stdout.is_empty());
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
fn names_stay_text_in_the_terminal_and_in_the_picture() {
    let name = r#""<script>&\u001b""#;
    let scene = format!("{}[surfaces.{name}]", THROW.replace("'felt'", name));
    let (told, picture) = drawn("run a.toml", &[("a.toml", &scene)]);
    assert!(told.contains("resting on <script>&\\u{1b} at"), "{told}");
    assert!(picture.contains(">&lt;script&gt;&amp;\\u{1b}<") && picture.contains("<polyline"));
}

#[test]
fn a_large_mesh_gives_a_small_picture() {
    let row = |z: u32| format!("{:?},", (0..300).map(|x| (x * z * 7 + x) % 11).collect::<Vec<_>>());
    let rows: String = (0..300).map(row).collect();
    let scene =
        format!("[[height_fields]]\nsurface = 'rough'\ncell_size = [9, 9]\nheights = [{rows}]");
    let (_, picture) = drawn("run a.toml", &[("a.toml", &scene)]);
    // As polygons, its 178,802 triangles would take some 8 MB in each view.
    assert!(picture.len() < 2_000_000);
}

#[test]
fn with_no_arguments_the_built_in_hole_is_played_out() {
    let told = text(golfphys("", &[]));
    let report = parsed(golfphys("run --json --frame-hz 7", &[]));
    let strokes = report["strokes"].as_array().unwrap().len();
    assert_eq!(report["balls"][0]["state"], "holed");
    assert!((2..=6).contains(&strokes));
    assert!(
        told.contains("1. From the tee")
            && told.ends_with(&format!("holed in {strokes} strokes.\n"))
    );
}

#[test]
fn obstacles_are_reported_in_the_scene_s_order_and_a_prop_with_its_travel() {
    let scene = "[[meshes]]\nvertices = [[0, 0, 0], [1, 0, 0], [0, 0, 1]]\ntriangles = [[0, 1, 2]]\n\
        surface = 'wall'\nvelocity = [2, 0, 0]\n\
        [[obstacles]]\nshape = 'sphere'\nradius = 1\nmass = 1\nslider.axis = [0, -1, 0]";
    let report = parsed(run(scene, "--json --until 1"));
    let [prop, mesh] = &report["obstacles"].as_array().unwrap()[..] else { panic!("{report}") };
    assert!((number(&prop["travel"]) - GRAVITY / 2.0).abs() < 0.01, "{prop}");
    assert!((number(&prop["position"][1]) + GRAVITY / 2.0).abs() < 0.01, "{prop}");
    assert!((number(&prop["velocity"][1]) + GRAVITY).abs() < 0.01, "{prop}");
    assert!((number(&mesh["position"][0]) - 2.0).abs() < 1e-9 && mesh.get("travel").is_none());
}
