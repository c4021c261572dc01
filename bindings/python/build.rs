//! Writes the module `golfphys.scene`: a `TypedDict` for each table in the JSON Schema of scenes.

use std::path::Path;
use std::{env, fs};

use serde_json::Value;

const SCHEMA: &str = "../../golfphys/scene.schema.json";
const HEAD: &str = r#""""The tables of a scene, as types. Generated from the JSON Schema of scene files."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Literal, Required, TypeAlias, TypedDict

from numpy.typing import ArrayLike
"#;
const STROKE_KEYS: &[&str] = &["velocity", "spin", "shot", "swing", "delivery"];
const MOTION_KEYS: &[&str] = &[
    "position",
    "yaw_deg",
    "pitch_deg",
    "roll_deg",
    "velocity",
    "angular_velocity",
    "keyframes",
    "repeat",
    "ease",
    "oscillate",
];
const EFFECT_KEYS: &[&str] =
    &["drag", "scatter", "acceleration", "attraction", "gravity_scale", "tag", "group"];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={SCHEMA}");
    let schema: Value = serde_json::from_str(&fs::read_to_string(SCHEMA)?)?;
    let (all, mut text) = (&schema["definitions"], HEAD.to_owned());
    for (name, definition) in all.as_object().ok_or("the schema has no definitions")? {
        text += &match definition.get("properties") {
            Some(_) => class(name, definition, |_| true),
            None => format!("\n\n{name}: TypeAlias = {:?}\n", annotation(definition)),
        };
    }
    text += &class("Scene", &schema, |_| true);
    // The parts of tables that a call takes alone.
    let is_property = |key: &str| key != "position" && !STROKE_KEYS.contains(&key);
    text += &class("BallProperties", &all["BallDef"], is_property);
    text += &class("Stroke", &all["BallDef"], |key| STROKE_KEYS.contains(&key));
    text += &class("Motion", &all["ZoneDef"], |key| MOTION_KEYS.contains(&key));
    text += &class("ZoneEffects", &all["ZoneDef"], |key| EFFECT_KEYS.contains(&key));
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("scene.py"), text)?)
}

fn class(name: &str, table: &Value, is_kept: impl Fn(&str) -> bool) -> String {
    let mut text = format!("\n\nclass {name}(TypedDict, total=False):\n");
    let keys = table["properties"].as_object().into_iter().flatten();
    for (key, schema) in keys.filter(|(key, _)| is_kept(key)) {
        let mut required = table["required"].as_array().into_iter().flatten();
        text += &match required.any(|it| it == key) {
            true => format!("    {key}: Required[{}]\n", annotation(schema)),
            false => format!("    {key}: {}\n", annotation(schema)),
        };
        // A JSON string is a Python one too, and editors show it as the key's documentation.
        text.extend(schema.get("description").map(|it| format!("    {it}\n")));
    }
    text
}

fn annotation(schema: &Value) -> String {
    if let Some(path) = schema["$ref"].as_str() {
        return path.trim_start_matches("#/definitions/").to_owned();
    }
    if let Some(choices) = ["allOf", "anyOf", "oneOf"].iter().find_map(|key| schema[key].as_array())
    {
        return Vec::from_iter(choices.iter().map(annotation)).join(" | ");
    }
    if let Some(names) = schema.get("enum").or(schema.get("const")) {
        return format!("Literal[{}]", names.to_string().trim_matches(['[', ']']));
    }
    match schema["type"].as_str() {
        Some("boolean") => "bool".into(),
        Some("integer") => "int".into(),
        Some("number") => "float".into(),
        Some("string") => "str".into(),
        Some("object") => format!("Mapping[str, {}]", annotation(&schema["additionalProperties"])),
        Some("array") => match annotation(&schema["items"]).as_str() {
            "float" | "int" | "ArrayLike" => "ArrayLike".into(),
            item => format!("Sequence[{item}]"),
        },
        _ => "object".into(),
    }
}
