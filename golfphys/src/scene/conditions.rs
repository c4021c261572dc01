//! `[world]` and `[air]`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::cursor::Cursor;
use super::deserialize::Changes;
use crate::{Air, Result, Weather, WorldSettings};

const WEATHER: &[&str] = &["temperature_c", "altitude", "pressure_pa", "humidity"];

/// How the world is run.
#[derive(Deserialize, JsonSchema)]
pub(super) struct SettingsDef {
    #[schemars(flatten)]
    settings_keys: Changes<WorldSettings>,
}

impl SettingsDef {
    pub fn apply(&self, at: &Cursor, start: &WorldSettings) -> Result<WorldSettings> {
        let settings = self.settings_keys.apply(at, start)?;
        at.blame(settings.check()).map(|()| settings)
    }
}

/// The air. The weather's keys stand in for `density` and `viscosity`.
#[derive(Deserialize, JsonSchema)]
pub(super) struct AirDef {
    #[schemars(flatten)]
    air_keys: Changes<Air>,
    #[schemars(flatten)]
    weather_keys: Changes<Weather>,
    /// In place of `pressure_pa`: the height above sea level, in m.
    altitude: Option<f64>,
    /// In place of `wind`: a seed for a level wind of 0 to 25 m/s.
    random_wind: Option<u64>,
}

impl AirDef {
    pub fn apply(&self, at: &Cursor, start: &Air) -> Result<Air> {
        at.exclusive(&["density", "viscosity"], WEATHER)?;
        at.exclusive(&["altitude"], &["pressure_pa"])?;
        at.exclusive(&["wind"], &["random_wind"])?;
        let mut air = self.air_keys.apply(at, start)?;
        if at.any_of(WEATHER).is_some() {
            let mut weather = self.weather_keys.apply(at, &Weather::default())?;
            if let Some(altitude) = self.altitude {
                let standard = Weather::at_altitude(altitude, weather.temperature_c);
                weather.pressure_pa = at.blame(standard)?.pressure_pa;
            }
            air = at.blame(air.with_weather(weather))?;
        }
        air.wind = self.random_wind.map_or(air.wind, Air::random_wind);
        at.at("law").blame(air.law.check())?;
        at.blame(air.check()).map(|()| air)
    }
}
