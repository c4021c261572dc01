//! The air, its wind and its law.

use std::ffi::c_char;

use golfphys::{Air, FlightLaw, Weather};

use crate::plumbing::frame::{Frame, gp_frame, gp_vec3};
use crate::plumbing::guard::{guard, init};
use crate::plumbing::pointers::{Out, Settings, edit, settings, text};
use crate::plumbing::status::{
    Failure, GP_ERROR_INVALID_VALUE, Result, gp_bool, gp_error, gp_status,
};

/// The room in `gp_air` for the flight law's coefficients.
pub const GP_LAW_SIZE: usize = 32;
const _: () = assert!(FlightLaw::COEFFICIENTS.len() <= GP_LAW_SIZE);

/// The air that balls fly through. It keeps SI units in every frame, `wind_floor` aside.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct gp_air {
    /// Set by `gp_air_init`.
    pub struct_size: u32,
    /// Whether `wind_floor` counts. If not, heights count from the ground that each ball last touched.
    pub has_wind_floor: gp_bool,
    /// In kg/m^3. 0 turns the air off, in both models.
    pub density: f64,
    /// In Pa s.
    pub viscosity: f64,
    /// The air's mean velocity, along the frame's axes. If it grows with height, this is it at 10 m.
    pub wind_mps: gp_vec3,
    /// The wind grows with height if this is not 0: about 0.03 on grass, and 0.5 among trees.
    pub wind_roughness_m: f64,
    /// The height at which such a wind is zero, in the frame's unit. It needs `has_wind_floor`.
    pub wind_floor: f64,
    /// The most that gusts add to the wind along each level axis.
    pub gust_speed_mps: f64,
    /// The time from one gust to the next, in s.
    pub gust_period: f64,
    /// Chooses the gusts. They depend on this and on the time alone.
    pub gust_seed: u64,
    /// Multiplies the drag.
    pub drag_scale: f64,
    /// Multiplies the lift.
    pub lift_scale: f64,
    /// The flight law, in the library's own order. Use it only through `gp_air_set_coefficient`.
    pub law: [f64; GP_LAW_SIZE],
}

unsafe impl Settings for gp_air {
    fn initial() -> Self {
        Self::new(&Air::default(), &Frame::ENGINE)
    }
}

impl gp_air {
    pub(crate) fn new(air: &Air, frame: &Frame) -> Self {
        Self {
            struct_size: Self::SIZE,
            has_wind_floor: air.wind_floor.is_some().into(),
            density: air.density,
            viscosity: air.viscosity,
            wind_mps: frame.direction_out(air.wind),
            wind_roughness_m: air.wind_roughness,
            wind_floor: frame.length_out(air.wind_floor.unwrap_or(0.0)),
            gust_speed_mps: air.gust_speed,
            gust_period: air.gust_period,
            gust_seed: air.gust_seed,
            drag_scale: air.drag_scale,
            lift_scale: air.lift_scale,
            law: law_out(&air.law),
        }
    }

    pub(crate) fn to_engine(self, frame: &Frame) -> Result<Air> {
        let mut air = Air::default();
        (air.density, air.viscosity) = (self.density, self.viscosity);
        air.wind = frame.direction_in(self.wind_mps);
        air.wind_roughness = self.wind_roughness_m;
        air.wind_floor = (self.has_wind_floor != 0).then(|| frame.length_in(self.wind_floor));
        if air.wind_floor.is_none() && self.wind_floor != 0.0 {
            let cause =
                format_args!("wind_floor is {}, but has_wind_floor is not set", self.wind_floor);
            return Err(Failure::new(GP_ERROR_INVALID_VALUE, cause));
        }
        (air.gust_speed, air.gust_period) = (self.gust_speed_mps, self.gust_period);
        air.gust_seed = self.gust_seed;
        (air.drag_scale, air.lift_scale) = (self.drag_scale, self.lift_scale);
        air.law = law_in(self.law)?;
        Ok(air)
    }
}

fn law_in(values: [f64; GP_LAW_SIZE]) -> Result<FlightLaw> {
    let mut law = FlightLaw::default();
    // Setting by name is slow, and a game may set the air in every frame.
    let pairs = law.values().zip(values).zip(FlightLaw::COEFFICIENTS);
    for ((_, value), (name, _)) in pairs.filter(|((default, value), _)| default != value) {
        law.set(name, value)?;
    }
    Ok(law)
}

fn law_out(law: &FlightLaw) -> [f64; GP_LAW_SIZE] {
    let mut values = [0.0; GP_LAW_SIZE];
    values.iter_mut().zip(law.values()).for_each(|(to, value)| *to = value);
    values
}

/// A weather report.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct gp_weather {
    /// Set by `gp_weather_init`.
    pub struct_size: u32,
    /// Padding.
    pub reserved: u32,
    /// In degrees Celsius.
    pub temperature_c: f64,
    /// The pressure on the spot, not reduced to sea level.
    pub pressure_pa: f64,
    /// Relative humidity, from 0 to 1.
    pub humidity: f64,
}

unsafe impl Settings for gp_weather {
    fn initial() -> Self {
        let Weather { temperature_c, pressure_pa, humidity, .. } = Weather::default();
        Self { temperature_c, pressure_pa, humidity, ..Self::default() }
    }
}

/// Fills in still, dry air at 20 degrees Celsius and sea level.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_air_init(air: *mut gp_air, size: usize) -> gp_status {
    unsafe { init(air, size) }
}

/// Sets the density and the viscosity from the weather.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_air_set_weather(
    air: *mut gp_air,
    weather: *const gp_weather,
    error: *mut gp_error,
) -> gp_status {
    let change = |air: &mut gp_air| {
        let (given, mut weather) = (unsafe { settings(weather) }?, Weather::default());
        weather.temperature_c = given.temperature_c;
        (weather.pressure_pa, weather.humidity) = (given.pressure_pa, given.humidity);
        Air { density: air.density, viscosity: air.viscosity, .. } =
            Air::default().with_weather(weather)?;
        Ok(())
    };
    unsafe { guard(error, || edit(air, change)) }
}

/// Sets a level wind of 0 to 25 m/s from any direction. The same seed gives the same wind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_air_set_random_wind(
    air: *mut gp_air,
    seed: u64,
    frame: *const gp_frame,
    error: *mut gp_error,
) -> gp_status {
    let change = |air: &mut gp_air| {
        air.wind_mps = unsafe { Frame::read(frame) }?.direction_out(Air::random_wind(seed));
        Ok(())
    };
    unsafe { guard(error, || edit(air, change)) }
}

/// Sets a coefficient of the flight law, by the name that `golfphys fit` prints.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_air_set_coefficient(
    air: *mut gp_air,
    name: *const c_char,
    value: f64,
    error: *mut gp_error,
) -> gp_status {
    let change = |air: &mut gp_air| {
        let mut law = law_in(air.law)?;
        law.set(unsafe { text(name, "name") }?, value)?;
        air.law = law_out(&law);
        Ok(())
    };
    unsafe { guard(error, || edit(air, change)) }
}

/// Reads a coefficient of the flight law.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_air_get_coefficient(
    air: *const gp_air,
    name: *const c_char,
    value: *mut f64,
    error: *mut gp_error,
) -> gp_status {
    unsafe {
        guard(error, || {
            let found = law_in(settings(air)?.law)?.get(text(name, "name")?)?;
            Out::new(value, "value")?.give(found)
        })
    }
}

/// Fills in dry weather at 20 degrees Celsius and sea level.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_weather_init(weather: *mut gp_weather, size: usize) -> gp_status {
    unsafe { init(weather, size) }
}

/// Sets the pressure that the standard atmosphere has at this altitude.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gp_weather_set_altitude(
    weather: *mut gp_weather,
    altitude_m: f64,
    error: *mut gp_error,
) -> gp_status {
    let change = |weather: &mut gp_weather| {
        weather.pressure_pa = Weather::at_altitude(altitude_m, weather.temperature_c)?.pressure_pa;
        Ok(())
    };
    unsafe { guard(error, || edit(weather, change)) }
}
