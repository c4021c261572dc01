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
    const HEAD: &str = "| Key of a surface | Default | Meaning |\n|---|---|---|\n";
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
        rows += &format!("| `{key}` | {default} | {meaning} |\n");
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
