//! The ranges in the JSON Schema. They stand only in the engine's checks, so this asks the engine:
//! it gives each key of a sample scene a huge value, and takes the limit from the refusal.

use std::io;
use std::path::Path;

use serde_json::{Value, json};

use super::{FileAssets, Node, SceneOptions};

/// Past every limit, and a power of two, so that its square and their root are exact.
const HUGE: f64 = (1_u128 << 120) as f64;

/// Adds `minimum` and `maximum` to each number, and to the items of each list of numbers.
pub(super) fn add_ranges(schema: &mut Value) {
    // Scenes of one table each are quick to build.
    for (key, value) in sample().as_object().into_iter().flatten() {
        match value.as_array() {
            Some(list) => list.iter().for_each(|it| add_ranges_of(&json!({ key: [it] }), schema)),
            None => add_ranges_of(&json!({ key: value }), schema),
        }
    }
}

fn add_ranges_of(sample: &Value, schema: &mut Value) {
    let mut tables = Vec::new();
    find_tables(schema, "", sample, String::new(), &mut tables);
    for (definition, table) in tables {
        let keys = schema.pointer_mut(&format!("{definition}/properties"));
        for (key, property) in keys.and_then(Value::as_object_mut).into_iter().flatten() {
            for (keyword, huge) in [("minimum", -HUGE), ("maximum", HUGE)] {
                let Some(value) = value_with(property, huge) else { continue };
                let mut scene = sample.clone();
                scene.pointer_mut(&table).expect("the table was found there")[key] = value;
                if let Some(limit) = refusal(&scene).and_then(|message| limit(&message, huge)) {
                    // A table that serves in several places gets the widest of its ranges.
                    let bound = &mut innermost(property)[keyword];
                    if bound.as_f64().is_none_or(|known| (limit - known) * huge > 0.0) {
                        *bound = limit.into();
                    }
                }
            }
        }
    }
}

/// A valid scene with every table, in each of the forms whose keys exclude each other.
fn sample() -> Value {
    let (origin, size, up) = ([0, 0, 0], [1, 1, 1], [0, 1, 0]);
    let figures = json!({ "mean": {}, "deviation": {} });
    let triangle = [[0, 0, 0], [1, 0, 0], [0, 0, 1]];
    json!({
        "world": {},
        "air": { "law": {} },
        "surfaces": { "green": {} },
        "clubs": { "driver": {} },
        "ground": {},
        "meshes": [
            { "vertices": triangle, "triangles": [[0, 1, 2]], "surface": "felt",
              "steep": { "over_deg": 45, "surface": "wall" } },
            { "vertices": triangle, "triangles": [[0, 1, 2]], "surface": "felt",
              "mass": 1, "slider": { "axis": up } },
            { "shape": "box", "half_extents": size, "surface": "felt", "mass": 1, "mirrored": true },
            { "shape": "capsule", "radius": 1, "half_length": 1, "surface": "felt" },
            { "shape": "hull", "points": triangle, "surface": "felt" },
        ],
        "height_fields": [{ "cell_size": [1, 1], "heights": [[0, 0], [0, 0]], "surface": "felt" }],
        "obstacles": [
            { "shape": "box", "half_extents": size, "mass": 1, "hinge": { "axis": up } },
            { "shape": "capsule", "radius": 1, "half_length": 1, "oscillate": { "period": 1 } },
            { "shape": "sphere", "radius": 1, "keyframes": [{ "time": 1 }] },
            { "shape": "sphere", "radius": 1, "move_to": { "seconds": 1 } },
            { "shape": "hull", "points": triangle },
        ],
        "zones": [
            { "shape": "box", "half_extents": size, "exit": { "position": origin } },
            { "shape": "sphere", "radius": 1 },
        ],
        "cups": [{ "position": origin }],
        "balls": [
            { "position": origin },
            { "position": origin, "shot": { "speed": 1 } },
            { "position": origin, "swing": { "club": "driver" } },
            { "position": origin, "delivery": { "club": "driver", "head": {} } },
        ],
        "player": { "putting": {}, "clubs": { "driver": figures } },
    })
}

/// Lists each table in `value` as two JSON pointers: to its definition, and to itself. `at` points to
/// the schema of `value`, and `path` to `value`.
fn find_tables(
    root: &Value,
    at: &str,
    value: &Value,
    path: String,
    to: &mut Vec<(String, String)>,
) {
    let Some(schema) = root.pointer(at) else { return };
    if let Some(reference) = schema["$ref"].as_str() {
        return find_tables(root, &reference[1..], value, path, to);
    }
    for keyword in ["allOf", "anyOf"] {
        for index in 0..schema[keyword].as_array().map_or(0, Vec::len) {
            find_tables(root, &format!("{at}/{keyword}/{index}"), value, path.clone(), to);
        }
    }
    for (index, item) in value.as_array().into_iter().flatten().enumerate() {
        find_tables(root, &format!("{at}/items"), item, format!("{path}/{index}"), to);
    }
    for (key, item) in value.as_object().into_iter().flatten() {
        for inner in [format!("{at}/properties/{key}"), format!("{at}/additionalProperties")] {
            find_tables(root, &inner, item, format!("{path}/{key}"), to);
        }
    }
    if schema["properties"].is_object() {
        to.push((at.to_owned(), path));
    }
}

/// A value of that schema whose first number is `first`, and whose others are 1.
fn value_with(schema: &Value, first: f64) -> Option<Value> {
    match schema["type"].as_str()? {
        "number" => Some(first.into()),
        "array" => (0..schema["minItems"].as_u64().unwrap_or(3))
            .map(|index| value_with(&schema["items"], if index == 0 { first } else { 1.0 }))
            .collect(),
        _ => None,
    }
}

fn innermost(schema: &mut Value) -> &mut Value {
    if schema["items"].is_object() { innermost(&mut schema["items"]) } else { schema }
}

fn refusal(scene: &Value) -> Option<String> {
    let mut no_files = |_: &Path| Err(io::ErrorKind::NotFound.into());
    let mut assets = FileAssets::new(&mut no_files);
    let built = SceneOptions::default().build(&Node::of(scene), Path::new(""), &mut assets);
    built.err().map(|error| error.to_string())
}

/// The limit that `given` is past, from "… is VALUE, but must be from LOW to HIGH UNIT". The engine
/// may have checked it in another unit or without its sign, so the limit is scaled back.
fn limit(message: &str, given: f64) -> Option<f64> {
    let (before, range) = message.split_once(", but must be from ")?;
    let checked: f64 = before.rsplit(' ').next()?.parse().ok()?;
    let limit: f64 = range.split(' ').nth(if checked < 0.0 { 0 } else { 2 })?.parse().ok()?;
    Some(limit * (given / checked)).filter(|it| it.is_finite() && checked.is_finite())
}
