//! `[world]` and `[air]`.

use super::table::{Table, fields};
use crate::{Air, FlightLaw, Result, Weather, WorldSettings};

fields! {
    SETTINGS, read_settings, WorldSettings:
    tick_hz, gravity, ball_collisions, put_back, seam_tolerance, smooth_angle_deg,
    classic_reference_step, seed,
}
fields! {
    AIR, read_air, Air:
    density, viscosity, wind, wind_roughness, wind_floor, gust_speed, gust_period, gust_seed,
    drag_scale, lift_scale,
}
const WEATHER: &[&str] = &["temperature_c", "altitude", "pressure_pa", "humidity"];

pub(super) fn settings(root: &Table, default: WorldSettings) -> Result<WorldSettings> {
    let Some(table) = root.table("world", &[&["model", "integrator"], SETTINGS])? else {
        return Ok(default);
    };
    let settings = WorldSettings {
        model: table.named("model", str::parse)?.unwrap_or(default.model),
        integrator: table.named("integrator", str::parse)?.unwrap_or(default.integrator),
        ..read_settings(&table, default)?
    };
    table.blame(settings.check())?;
    Ok(settings)
}

pub(super) fn air(root: &Table, default: Air) -> Result<Air> {
    let Some(table) = root.table("air", &[AIR, WEATHER, &["random_wind", "law"]])? else {
        return Ok(default);
    };
    table.exclusive(&["density", "viscosity"], WEATHER)?;
    table.exclusive(&["wind"], &["random_wind"])?;
    let mut air = read_air(&table, default)?;
    if table.any_of(WEATHER).is_some() {
        air = table.blame(air.with_weather(weather(&table)?))?;
    }
    if let Some(seed) = table.get("random_wind")? {
        air.wind = Air::random_wind(seed);
    }
    let coefficients: Vec<_> = FlightLaw::COEFFICIENTS.iter().map(|(name, _)| *name).collect();
    if let Some(law) = table.table("law", &[&coefficients])? {
        for (name, value) in law.whole.entries()? {
            value.blame(air.law.set(name, value.read()?))?;
        }
    }
    table.blame(air.check())?;
    Ok(air)
}

fn weather(table: &Table) -> Result<Weather> {
    table.exclusive(&["altitude"], &["pressure_pa"])?;
    let mut weather = Weather::default();
    table.set("temperature_c", &mut weather.temperature_c)?;
    table.set("pressure_pa", &mut weather.pressure_pa)?;
    if let Some(altitude) = table.get("altitude")? {
        weather = table.blame(Weather::at_altitude(altitude, weather.temperature_c))?;
    }
    table.set("humidity", &mut weather.humidity)?;
    Ok(weather)
}
