//! One stroke played ahead: previews, flights and the force law. Only the plain preview is in the
//! main module.

use golfphys::scene::excerpt;
use golfphys::{Batch, Flight, FlightState, Prediction, PredictionSettings, Shot, Stroke};
use golfphys_deferred::deferred;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::nodes::from_js;
use crate::numbers::Id;
use crate::world::World;

#[derive(Deserialize)]
struct PredictionDef {
    max_seconds: Option<f64>,
    max_bounces: Option<u32>,
    max_wall_bounces: Option<u32>,
    max_distance: Option<f64>,
    record_path: Option<bool>,
}

fn prediction_settings(table: &JsValue) -> Result<PredictionSettings> {
    let def: PredictionDef = from_js(table)?.read("settings")?;
    let mut to = PredictionSettings::default();
    to.max_seconds = def.max_seconds.unwrap_or(to.max_seconds);
    to.record_path = def.record_path.unwrap_or(to.record_path);
    (to.max_bounces, to.max_wall_bounces) = (def.max_bounces, def.max_wall_bounces);
    to.max_distance = def.max_distance;
    Ok(to)
}

#[derive(Deserialize)]
struct FlightStateDef {
    position: [f64; 3],
    velocity: [f64; 3],
    #[serde(default)]
    spin: [f64; 3],
}

pub fn read_stroke(table: &JsValue) -> Result<Stroke> {
    Ok(excerpt::stroke(&from_js(table)?)?)
}

/// A prediction, with its path as arrays and all else as JSON.
#[wasm_bindgen(getter_with_clone)]
pub struct Preview {
    pub path: Vec<f64>,
    pub times: Vec<f64>,
    pub rest: String,
    /// What an aimed prediction adds.
    pub aimed: Option<String>,
}

impl World {
    fn preview(&self, it: &Prediction) -> Preview {
        Preview {
            path: it.path.iter().flat_map(|point| point.position.data.0[0]).collect(),
            times: it.path.iter().map(|point| point.time).collect(),
            rest: self.json(it),
            aimed: None,
        }
    }
}

#[wasm_bindgen]
impl World {
    pub fn predict(&self, ball: f64, stroke: &JsValue, settings: &JsValue) -> Result<Preview> {
        let (stroke, settings) = (read_stroke(stroke)?, prediction_settings(settings)?);
        Ok(self.preview(&self.inner.predict(Id::of(ball), stroke, &settings)?))
    }
}

#[deferred(planners)]
#[wasm_bindgen]
pub fn predict_from(
    world: &World,
    ball: f64,
    positions: &JsValue,
    strokes: Vec<JsValue>,
    settings: &JsValue,
) -> Result<Vec<Preview>> {
    let positions: Vec<[f64; 3]> = from_js(positions)?.read("position")?;
    let mut starts = Vec::new();
    for (position, stroke) in positions.into_iter().zip(&strokes) {
        starts.push((position, read_stroke(stroke)?));
    }
    let settings = prediction_settings(settings)?;
    let all = Batch::new(1)?.predict_from(&world.inner, Id::of(ball), &starts, &settings);
    all.into_iter().map(|it| Ok(world.preview(&it?))).collect()
}

#[deferred(planners)]
#[wasm_bindgen]
pub fn predict_aimed(
    world: &World,
    ball: f64,
    stroke: &JsValue,
    aim_deg: f64,
    settings: &JsValue,
) -> Result<Preview> {
    let (stroke, settings) = (read_stroke(stroke)?, prediction_settings(settings)?);
    let it = world.inner.predict_aimed(Id::of(ball), stroke, aim_deg, &settings)?;
    Ok(Preview { aimed: Some(world.json(&it)), ..world.preview(&it.prediction) })
}

#[deferred(planners)]
#[wasm_bindgen]
pub fn fly(world: &World, ball: f64, stroke: &JsValue) -> Result<String> {
    let ball = world.inner.ball(Id::of(ball))?.properties;
    let stroke = world.inner.with_club_head(read_stroke(stroke)?);
    Ok(world.json(&Flight::of(stroke, world.inner.air(), &ball)?))
}

#[deferred(planners)]
#[wasm_bindgen]
pub fn play_level(world: &World, ball: f64, stroke: &JsValue, surface: &str) -> Result<String> {
    let ball = world.inner.ball(Id::of(ball))?.properties;
    let ground = world.inner.surface(world.inner.course().find_surface(surface)?)?;
    let stroke = world.inner.with_club_head(read_stroke(stroke)?);
    Ok(world.json(&Shot::of(stroke, world.inner.air(), &ball, ground)?))
}

#[deferred(planners)]
#[wasm_bindgen]
pub fn flight_derivative(world: &World, ball: f64, time: f64, state: &JsValue) -> Result<String> {
    let def: FlightStateDef = from_js(state)?.read("state")?;
    let [position, velocity, spin] = [def.position, def.velocity, def.spin].map(Into::into);
    let state = FlightState { position, velocity, spin };
    Ok(world.json(&world.inner.flight_derivative(Id::of(ball), time, &state)?))
}
