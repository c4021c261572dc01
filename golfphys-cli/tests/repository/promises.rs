//! The flags and JSON keys that releases promise. Add to these lists, and take nothing out.

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;

use crate::kit::*;
use crate::repository;

const CONDITIONS: &str =
    "wind wind-from altitude pressure temperature humidity surface firmness stimp law units";

fn flags() -> [(&'static str, String); 9] {
    let aim = "target club tolerance max-power max-speed max-trials dispersion scatter-direction \
               scatter-speed seed json svg threads goal max-wait player";
    let shot = "direction json svg club power face path lie speed launch spin spin-axis back-spin \
                side-spin club-speed attack loft impact-toe impact-up left-handed sitting";
    [
        ("run", "json svg until frame-hz sample-hz threads".into()),
        ("check", "json".into()),
        ("aim", aim.into()),
        ("shot", format!("{shot} {CONDITIONS}")),
        ("shots", format!("column deliveries club threads {CONDITIONS}")),
        ("fit", format!("column deliveries club fresh only threads json svg {CONDITIONS}")),
        ("map", "svg csv cell bounds samples player club scatter-direction scatter-speed seed json threads".into()),
        ("player", "json units column deliveries club".into()),
        ("integrators", "tick-hz json svg".into()),
    ]
}

fn manual() -> String {
    let page = |name| fs::read_to_string(repository().join(format!("docs/{name}.md"))).unwrap();
    ["commands", "fitting", "integrators", "meshes", "players"].map(page).concat()
}

#[test]
fn each_command_has_its_flags_and_the_manual_names_them() {
    let manual = manual();
    for (name, promised) in flags() {
        let help = text(golfphys(&format!("{name} --help"), &[]));
        let offered = help.lines().filter_map(|line| line.trim().strip_prefix("--"));
        let offered = BTreeSet::from_iter(offered.filter_map(|rest| rest.split(' ').next()));
        assert_eq!(offered, promised.split(' ').collect(), "{name}");
        for flag in offered {
            let forms = [format!("`--{flag}`"), format!("`--{flag} ")];
            assert!(
                forms.iter().any(|form| manual.contains(form)),
                "--{flag} is not in the manual"
            );
        }
    }
}

/// Every key at any depth, but for those of maps whose keys are data.
fn keys(value: &Value) -> BTreeSet<&str> {
    match value {
        Value::Array(items) => items.iter().flat_map(keys).collect(),
        Value::Object(map) => {
            let is_data = |key: &str| ["materials", "values"].contains(&key);
            let inner = map.iter().filter(|(key, _)| !is_data(key)).flat_map(|(_, it)| keys(it));
            map.keys().map(String::as_str).chain(inner).collect()
        }
        _ => BTreeSet::new(),
    }
}

/// One ball knocks another over a mesh and into a cup.
const SCENE: &str = "cups = [{ position = [0, 0, -0.6] }]
    balls = [{ position = [0, 0.03, 0], velocity = [0, 0, -2] }, { position = [0, 0.03, -0.3] }]
    [[meshes]]
    vertices = [[-50, 0, 50], [50, 0, 50], [0, 0, -50]]
    triangles = [[0, 1, 2]]
    surface = 'green'";
const TABLE: &str = "ball_speed_mps,launch_angle_deg,spin_rpm,ref_carry_m,ref_side_m,ref_apex_m,\
    ref_landing_angle_deg,ref_hang_time_s,ref_total_m\n70,12,2500,230,0,28,36,6.5,250\n";

#[test]
fn each_command_prints_its_keys_and_the_manual_names_them() {
    let stroke = "found trials velocity spin speed direction_deg direction_margin_deg speed_margin \
                  miss finish position surface holed lost tick wait";
    let run = "hash time lost_events obstacles balls state position velocity spin lie events samples kind \
               surface triangle tag cup normal approach_speed velocity_before velocity_after \
               spin_after impulse";
    let promises = [
        ("run a.toml --sample-hz 1", &*format!("{run} other_ball")),
        ("run", &format!("{run} strokes club power direction_deg")),
        (
            "check a.toml",
            "triangles area min max materials parts defects zero_area_triangles duplicate_faces \
             open_edges non_manifold_edges winding_disagreements t_junctions meshes obstacles \
             zones cups balls ground files",
        ),
        ("aim a.toml --max-trials 1 --max-speed 0.1", &format!("{stroke} nearest")),
        (
            "aim a.toml --target 0,2 --club putter --dispersion 2",
            &format!("{stroke} club power dispersion centre spread finishes"),
        ),
        (
            "shot --club driver",
            "ball_speed_mps launch_angle_deg launch_direction_deg spin_rpm spin_axis_deg \
             air_density_kgm3 carry_m side_m apex_m landing_angle_deg hang_time_s run_m total_m \
             total_side_m surface finished",
        ),
        (
            "fit a.csv",
            "air.law surfaces.fairway values tables file shots before fitted left_out carry_m \
             side_m apex_m landing_angle_deg hang_time_s total_m",
        ),
        (
            "integrators --tick-hz 30",
            "carry_m trials cheapest_within_1_cm integrator tick_hz landing_error_m fall_error_m \
             order energy_drift_j_per_kg steps step_ns measurements problem error_m \
             energy_errors_j_per_kg force_evaluations time_us",
        ),
    ];
    let (manual, files) = (manual(), [("a.toml", SCENE), ("a.csv", TABLE)]);
    for (line, promised) in promises {
        let report = parsed(golfphys(&format!("{line} --json"), &files));
        assert_eq!(keys(&report), promised.split(' ').collect(), "{line}");
        for key in promised.split(' ') {
            assert!(manual.contains(&format!("`{key}`")), "{key} is not in the manual");
        }
    }
}
