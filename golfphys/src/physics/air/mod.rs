//! The air: its density, its wind, and the law by which it acts on a ball.

mod law;
mod weather;

pub use law::FlightLaw;
pub use weather::Weather;

use crate::base::error::{Result, check_length, check_range};
use crate::base::math::{Random, Vec3, ZERO, max};
use crate::limits::{
    MAX_AIR_DENSITY, MAX_AIR_SCALE, MAX_COORDINATE, MAX_GUST_PERIOD, MAX_VISCOSITY, MAX_WIND,
    MAX_WIND_ROUGHNESS, MIN_GUST_PERIOD, MIN_VISCOSITY,
};

/// The height at which weather reports give the wind, in m.
const WIND_REFERENCE_HEIGHT: f64 = 10.0;
/// The classic model's strongest random wind, in m/s (Almeida 2010).
const MAX_RANDOM_WIND: f64 = 25.0;
/// Rougher ground than none is at least this rough, in m, which keeps the profile finite.
const SMOOTHEST_GROUND: f64 = 1.0e-9;

/// The air that balls fly through. The default is still, dry air at 20 °C and sea level.
///
/// ```
/// use golfphys::{Air, Weather};
///
/// let mut air = Air::default().with_weather(Weather::at_altitude(1_609.0, 25.0)?)?;
/// air.wind = [3.0, 0.0, 0.0].into();
/// assert!(air.density < 1.0);
/// # Ok::<(), golfphys::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "scene", derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema))]
#[non_exhaustive]
pub struct Air {
    /// In kg/m³. 0 turns the air off, in both models.
    pub density: f64,
    /// Dynamic viscosity in Pa·s, for the Reynolds number.
    pub viscosity: f64,
    /// The air's mean velocity in m/s. Where the wind grows with height, this is it at 10 m.
    #[cfg_attr(
        feature = "scene",
        serde(with = "crate::base::formats::vector"),
        schemars(with = "[f64; 3]")
    )]
    pub wind: Vec3,
    /// The ground's roughness length in m, by which the wind grows with the logarithm of height:
    /// about 0.03 on open grass and 0.5 among trees. With 0 it is the same at every height.
    pub wind_roughness: f64,
    /// The Y at which a wind that grows with height is zero, in m.
    pub wind_floor: f64,
    /// The most that gusts add to the wind along each level axis, in m/s.
    pub gust_speed: f64,
    /// The time from one gust to the next, in s.
    pub gust_period: f64,
    /// Chooses the gusts. They depend on this and on the time alone.
    pub gust_seed: u64,
    /// Multiplies the drag.
    pub drag_scale: f64,
    /// Multiplies the lift.
    pub lift_scale: f64,
    /// The realistic model's drag, lift and spin decay.
    pub law: FlightLaw,
}

impl Default for Air {
    fn default() -> Self {
        Self {
            density: 1.204,
            viscosity: 1.813e-5,
            wind: ZERO,
            wind_roughness: 0.0,
            wind_floor: 0.0,
            gust_speed: 0.0,
            gust_period: 4.0,
            gust_seed: 0,
            drag_scale: 1.0,
            lift_scale: 1.0,
            law: FlightLaw::default(),
        }
    }
}

impl Air {
    /// A level wind of 0 to 25 m/s from any direction, as in the classic model. The same seed
    /// gives the same wind.
    pub fn random_wind(seed: u64) -> Vec3 {
        let mut random = Random(seed);
        let speed = MAX_RANDOM_WIND * random.uniform();
        let (sin, cos) = libm::sincos(core::f64::consts::TAU * random.uniform());
        Vec3::new(speed * sin, 0.0, -speed * cos)
    }

    /// The air's velocity at `time` in s and at Y = `height` in m, gusts included: what a flag
    /// should show.
    #[inline]
    pub fn wind_at(&self, time: f64, height: f64) -> Vec3 {
        if self.wind_is_uniform() { self.wind } else { self.varying_wind(time, height) }
    }

    /// Whether the wind is the same at every time and height.
    #[inline]
    pub(crate) fn wind_is_uniform(&self) -> bool {
        self.gust_speed == 0.0 && self.wind_roughness == 0.0
    }

    #[cold]
    fn varying_wind(&self, time: f64, height: f64) -> Vec3 {
        let wind = self.reference_wind(time);
        if self.wind_roughness == 0.0 {
            return wind;
        }
        let roughness = max(self.wind_roughness, SMOOTHEST_GROUND);
        let profile = |height: f64| libm::log1p(height / roughness);
        wind * (profile(max(height - self.wind_floor, 0.0)) / profile(WIND_REFERENCE_HEIGHT))
    }

    /// The wind at the reference height, gusts included.
    #[inline]
    pub(crate) fn reference_wind(&self, time: f64) -> Vec3 {
        if self.gust_speed == 0.0 { self.wind } else { self.wind + self.gust(time) }
    }

    /// Random level velocities, one each period, joined by a quintic whose first two derivatives
    /// are continuous, so that the integrators stay accurate.
    #[cold]
    fn gust(&self, time: f64) -> Vec3 {
        let periods = time / self.gust_period;
        let whole = libm::floor(periods);
        let stream = Random(self.gust_seed).bits();
        let knot = |index: i64| {
            let mut random = Random(Random(stream ^ index as u64).bits());
            Vec3::new(2.0 * random.uniform() - 1.0, 0.0, 2.0 * random.uniform() - 1.0)
        };
        let (from, to) = (knot(whole as i64), knot((whole as i64).wrapping_add(1)));
        let s = periods - whole;
        let blend = s * s * s * (10.0 + s * (6.0 * s - 15.0));
        (from + (to - from) * blend) * self.gust_speed
    }

    pub(crate) fn check(&self) -> Result<()> {
        check_range("density", self.density, 0.0..=MAX_AIR_DENSITY, "kg/m³")?;
        check_range("viscosity", self.viscosity, MIN_VISCOSITY..=MAX_VISCOSITY, "Pa·s")?;
        check_length("wind", self.wind, MAX_WIND, "m/s")?;
        check_range("wind_roughness", self.wind_roughness, 0.0..=MAX_WIND_ROUGHNESS, "m")?;
        check_range("wind_floor", self.wind_floor, -MAX_COORDINATE..=MAX_COORDINATE, "m")?;
        check_range("gust_speed", self.gust_speed, 0.0..=MAX_WIND, "m/s")?;
        check_range("gust_period", self.gust_period, MIN_GUST_PERIOD..=MAX_GUST_PERIOD, "s")?;
        check_range("drag_scale", self.drag_scale, 0.0..=MAX_AIR_SCALE, "")?;
        check_range("lift_scale", self.lift_scale, 0.0..=MAX_AIR_SCALE, "")?;
        self.law.check()
    }
}
