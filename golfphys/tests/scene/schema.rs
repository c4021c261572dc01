//! The JSON Schema is current, and agrees with the reader.

use std::path::Path;
use std::{env, fs};

use golfphys::scene::{Scene, json_schema};
use serde_json::Value;

fn schema() -> Value {
    serde_json::from_str(&json_schema()).unwrap()
}

/// With `GOLFPHYS_REGENERATE` set, it writes the file instead.
fn assert_current(path: &Path, text: &str) {
    if env::var_os("GOLFPHYS_REGENERATE").is_some() {
        fs::write(path, text).unwrap();
    }
    let is_current = fs::read_to_string(path).unwrap().replace("\r\n", "\n") == text;
    assert!(is_current, "{} is stale: run scripts/regenerate", path.display());
}

#[test]
fn the_committed_schema_is_current() {
    assert_current(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("scene.schema.json"),
        &json_schema(),
    );
}

#[test]
fn the_manual_s_table_of_surface_keys_is_current() {
    const HEAD: &str = "| Key of a surface | Default | Range | Meaning |\n|---|---|---|---|\n";
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/scenes.md");
    // The published crate has no manual.
    let Ok(page) = fs::read_to_string(&path) else { return };
    let (page, schema) = (page.replace("\r\n", "\n"), schema());
    let (before, rest) = page.split_once(HEAD).unwrap();
    let mut rows = String::new();
    for (key, it) in schema["definitions"]["SurfaceDef"]["properties"].as_object().unwrap() {
        let default = it.get("default").map(Value::to_string).unwrap_or_default();
        let (default, meaning) =
            (default.trim_end_matches(".0"), it["description"].as_str().unwrap());
        let bounds = it["minimum"].as_f64().zip(it["maximum"].as_f64());
        let range = bounds.map(|(low, high)| format!("{low} to {high}")).unwrap_or_default();
        rows += &format!("| `{key}` | {default} | {range} | {meaning} |\n");
    }
    assert_current(&path, &format!("{before}{HEAD}{rows}\n{}", rest.split_once("\n\n").unwrap().1));
}

/// Each table of the schema, with the keys that lead to it, as TOML round the text `@`.
fn tables(schema: &Value, at: &Value, text: &str, found: &mut Vec<(String, Vec<String>)>) {
    if let Some(name) = at["$ref"].as_str() {
        tables(schema, schema.pointer(&name[1..]).unwrap(), text, found);
    } else if let Some(inner) = at["allOf"].get(0) {
        tables(schema, inner, text, found);
    } else if at["items"].is_object() {
        tables(schema, &at["items"], &text.replace('@', "[@]"), found);
    } else if at["additionalProperties"].is_object() {
        tables(schema, &at["additionalProperties"], &text.replace('@', "{ a = @ }"), found);
    } else if let Some(keys) = at["properties"].as_object() {
        found.push((text.to_owned(), keys.keys().cloned().collect()));
        for (key, inner) in keys {
            tables(schema, inner, &text.replace('@', &format!("{{ {key} = @ }}")), found);
        }
    }
}

#[test]
fn each_table_has_the_keys_that_the_reader_takes() {
    let (schema, mut found) = (schema(), Vec::new());
    tables(&schema, &schema, "@", &mut found);
    assert!(found.len() > 25, "{found:?}");
    for (text, keys) in found {
        // These are read only once the ball that they belong to is.
        let text = text.replace(
            "{ delivery = { head",
            "{ position = [0, 0, 0], delivery = { club = 'driver', head",
        );
        let text = text.replace('@', "{ nonsense = 1 }");
        let message = Scene::from_text(&text[1..text.len() - 1], ".").unwrap_err().to_string();
        let (_, valid) = message.split_once("the valid ones are ").expect(&message);
        let mut valid = Vec::from_iter(valid.split(", "));
        valid.sort_unstable();
        assert_eq!(valid, keys, "{text}");
    }
}

#[test]
fn a_range_is_the_one_that_the_engine_keeps() {
    let schema = schema();
    let ball = "[[balls]]\nposition = [0, 1, 0]\n";
    for (table, key, text) in [
        ("SurfaceDef", "firmness", "surfaces.green.firmness = @".to_owned()),
        ("SettingsDef", "tick_hz", "world.tick_hz = @".to_owned()),
        ("AirDef", "temperature_c", "air.temperature_c = @".to_owned()),
        ("CupDef", "radius", "cups = [{ position = [0, 0, 0], radius = @ }]".to_owned()),
        ("BallDef", "mass", format!("{ball}mass = @")),
        ("Launch", "launch_deg", format!("{ball}shot = {{ speed = 9, launch_deg = @ }}")),
    ] {
        let range = &schema["definitions"][table]["properties"][key];
        let [low, high] = ["minimum", "maximum"].map(|it| range[it].as_f64().expect(key));
        let opens = |it: f64| Scene::from_text(&text.replace('@', &format!("{it:?}")), ".").is_ok();
        let values = [low.next_down(), low, high, high.next_up()];
        assert_eq!(values.map(opens), [false, true, true, false], "{key}");
    }
}

#[test]
fn every_number_has_a_range() {
    let (schema, mut lacking) = (schema(), Vec::new());
    for (table, definition) in schema["definitions"].as_object().unwrap() {
        for (key, mut it) in definition["properties"].as_object().into_iter().flatten() {
            while it["items"].is_object() {
                it = &it["items"];
            }
            if it["type"] == "number" && !(it["minimum"].is_number() && it["maximum"].is_number()) {
                lacking.push(format!("{table}.{key}"));
            }
        }
    }
    // That one is checked only once its file is read.
    assert_eq!(lacking, ["HeightFieldDef.height_range"], "scene/ranges.rs must reach each key");
}

/// A later release is tested against the stored scenes, so a key that none has could change unseen.
#[test]
fn every_key_is_in_a_stored_scene() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1");
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let scenes = paths.filter(|path| path.extension().is_some_and(|it| it == "toml"));
    let text = String::from_iter(scenes.map(|path| fs::read_to_string(path).unwrap()));
    let words =
        Vec::from_iter(text.split(|letter: char| !letter.is_alphanumeric() && letter != '_'));
    let (schema, mut found) = (schema(), Vec::new());
    tables(&schema, &schema, "@", &mut found);
    for key in found.iter().flat_map(|(_, keys)| keys) {
        assert!(words.contains(&key.as_str()), "store a new scene with the key {key}");
    }
}
