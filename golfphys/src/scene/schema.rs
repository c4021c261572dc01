//! The JSON Schema of a scene, from the types that read one.

use std::borrow::Cow;

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Value, json};

use super::SceneDef;
use super::deserialize::Changes;
use super::ranges::add_ranges;
use crate::limits::MAX_GROUP;
use crate::{Air, BallProperties, FlightLaw, SurfaceProperties, WorldSettings};

/// A JSON Schema (draft 7) of scene files, with which an editor completes and checks their keys
/// and values.
pub fn json_schema() -> String {
    let settings = SchemaSettings::draft07().with_transform(RecursiveTransform(as_in_toml));
    let mut schema = settings.into_generator().into_root_schema_for::<SceneDef>().to_value();
    let defaults = [
        ("SettingsDef", json!(WorldSettings::default())),
        ("AirDef", json!(Air::default())),
        ("FlightLaw", json!(FlightLaw::default())),
        ("SurfaceDef", json!(SurfaceProperties::default())),
        ("BallDef", json!(BallProperties::default())),
    ];
    for (table, values) in defaults {
        for (key, value) in values.as_object().into_iter().flatten() {
            schema["definitions"][table]["properties"][key]["default"] = value.clone();
        }
    }
    // These are tables within `Changes`, so their keys are optional too.
    for table in ["ClubHead", "FlightLaw"] {
        schema["definitions"][table].as_object_mut().map(|table| table.remove("required"));
    }
    add_ranges(&mut schema);
    schema.sort_all_objects();
    format!("{schema:#}\n")
}

/// TOML has no null, a scene has no unknown keys, and a description needs no line breaks.
fn as_in_toml(schema: &mut Schema) {
    if let Some(Value::Array(types)) = schema.get("type") {
        schema.insert("type".into(), types[0].clone());
    }
    if let Some(Value::Array(choices)) = schema.get("anyOf")
        && choices.last() == Some(&json!({ "type": "null" }))
    {
        schema.insert("allOf".into(), json!([choices[0]]));
        schema.remove("anyOf");
    }
    if let Some(Value::String(text)) = schema.get_mut("description") {
        // What follows the first paragraph is for Rust.
        *text = text.split("\n\n").next().unwrap_or_default().replace('\n', " ");
    }
    // Every `u8` of a scene is a collision group.
    if schema.get("format") == Some(&json!("uint8")) {
        schema.insert("maximum".into(), MAX_GROUP.into());
    }
    if schema.get("properties").is_some() {
        schema.insert("additionalProperties".into(), false.into());
    }
}

impl<T: JsonSchema> JsonSchema for Changes<T> {
    fn schema_name() -> Cow<'static, str> {
        T::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut schema = T::json_schema(generator);
        schema.remove("required");
        schema
    }
}
