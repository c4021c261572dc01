//! The air's density and viscosity, from a weather report.

use super::Air;
use crate::base::error::{Result, check_range};
use crate::base::math::{min, sqrt};
use crate::limits::{
    MAX_ALTITUDE, MAX_PRESSURE, MAX_TEMPERATURE, MIN_ALTITUDE, MIN_PRESSURE, MIN_TEMPERATURE,
};

/// In Pa.
const SEA_LEVEL_PRESSURE: f64 = 101_325.0;
/// 0 °C in K.
const FREEZING: f64 = 273.15;
/// Specific gas constants, in J/(kg·K).
const DRY_AIR: f64 = 287.058;
const WATER_VAPOUR: f64 = 461.495;

/// A weather report, for [`Air::with_weather`]. The default is dry, 20 °C and at sea level.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "scene", derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema))]
#[non_exhaustive]
pub struct Weather {
    /// In °C.
    pub temperature_c: f64,
    /// The pressure on the spot, not reduced to sea level, in Pa.
    pub pressure_pa: f64,
    /// Relative humidity, from 0 to 1.
    pub humidity: f64,
}

impl Default for Weather {
    fn default() -> Self {
        Self { temperature_c: 20.0, pressure_pa: SEA_LEVEL_PRESSURE, humidity: 0.0 }
    }
}

impl Weather {
    /// Dry weather at the pressure that the standard atmosphere (ISO 2533) has at `altitude`, in m.
    pub fn at_altitude(altitude: f64, temperature_c: f64) -> Result<Self> {
        check_range("altitude", altitude, MIN_ALTITUDE..=MAX_ALTITUDE, "m")?;
        let pressure_pa = SEA_LEVEL_PRESSURE * libm::pow(1.0 - 2.255_77e-5 * altitude, 5.255_88);
        let weather = Self { temperature_c, pressure_pa, humidity: 0.0 };
        weather.check().map(|()| weather)
    }

    fn check(&self) -> Result<()> {
        check_range("temperature", self.temperature_c, MIN_TEMPERATURE..=MAX_TEMPERATURE, "°C")?;
        check_range("pressure", self.pressure_pa, MIN_PRESSURE..=MAX_PRESSURE, "Pa")?;
        check_range("humidity", self.humidity, 0.0..=1.0, "")
    }
}

impl Air {
    /// This air with the density and viscosity of `weather`: an ideal mixture of dry air and
    /// vapour, with Tetens's saturation pressure and Sutherland's viscosity.
    pub fn with_weather(self, weather: Weather) -> Result<Self> {
        weather.check()?;
        let Weather { temperature_c, pressure_pa, humidity } = weather;
        let kelvin = temperature_c + FREEZING;
        let saturation = 610.78 * libm::exp(17.27 * temperature_c / (temperature_c + 237.3));
        let vapour = min(humidity * saturation, pressure_pa);
        let density = ((pressure_pa - vapour) / DRY_AIR + vapour / WATER_VAPOUR) / kelvin;
        let viscosity = 1.458e-6 * kelvin * sqrt(kelvin) / (kelvin + 110.4);
        Ok(Self { density, viscosity, ..self })
    }
}
