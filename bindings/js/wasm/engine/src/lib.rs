//! The engine for JavaScript. `bindings/js/src` is its only caller, and is what users see.
//!
//! Objects come in as a scene's tables and go out as JSON. What a game does in every frame goes as
//! plain numbers. What a game that only plays does not need is `#[deferred]`, in `readers`,
//! `planners` and `snapshots`, and is loaded on its first use.

mod course;
mod fixtures;
mod json;
mod nodes;
mod numbers;
mod planners;
mod predict;
mod readers;
mod snapshots;
mod sources;
mod world;

use std::io;

use wasm_bindgen::prelude::*;

/// Becomes an exception with the engine's message.
type Result<T> = std::result::Result<T, JsError>;

#[wasm_bindgen(raw_module = "./module.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = loadNow)]
    fn load_now(part: &str) -> std::result::Result<(), js_sys::Error>;
}

/// Each deferred function calls this first.
fn require_module(part: &str) -> io::Result<()> {
    load_now(part).map_err(|error| io::Error::other(String::from(error.message())))
}

#[wasm_bindgen]
pub fn physics_version() -> u32 {
    golfphys::PHYSICS_VERSION
}

/// The speed, the attack angle and the dynamic loft.
#[wasm_bindgen]
pub fn full_delivery(club: &str) -> Result<Vec<f64>> {
    let delivery = club.parse::<golfphys::Club>()?.full_swing().delivery();
    Ok(vec![delivery.speed, delivery.attack_deg, delivery.loft_deg])
}
