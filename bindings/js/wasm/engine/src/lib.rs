//! The engine for JavaScript. `bindings/js/src` is its only caller, and is what users see.
//!
//! Objects come in as a scene's tables and go out as JSON. What a game does in every frame goes as
//! plain numbers.

mod ahead;
mod files;
mod fixtures;
mod numbers;
mod records;
mod world;

use wasm_bindgen::prelude::*;

/// Becomes an exception with the engine's message.
type Result<T> = std::result::Result<T, JsError>;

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

#[wasm_bindgen]
pub fn benchmark_integrators(tick_rates: &[f64]) -> Result<String> {
    let study = golfphys::IntegratorStudy::benchmark(tick_rates, &[])?;
    Ok(records::list(study.measurements.iter().map(records::measurement)).to_string())
}
