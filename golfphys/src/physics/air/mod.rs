//! The air: its density, its wind, and the law by which it acts on a ball.

mod law;
mod weather;

pub use law::FlightLaw;
pub use weather::Weather;

use crate::base::error::{Result, check_length, check_range};
use crate::base::math::{Random, STANDARD_GRAVITY, Vec3, ZERO, max, min};
use crate::limits::{
    MAX_AIR_DENSITY, MAX_AIR_SCALE, MAX_COORDINATE, MAX_GUST_PERIOD, MAX_VISCOSITY, MAX_WIND,
    MAX_WIND_ROUGHNESS, MIN_GUST_PERIOD, MIN_VISCOSITY,
};

/// The height at which weather reports give the wind, in m.
const WIND_REFERENCE_HEIGHT: f64 = 10.0;
/// The classic model's strongest random wind, in m/s (Almeida 2010).
const MAX_RANDOM_WIND: f64 = 25.0;
/// The share of the wind at 10 m that reaches a ball on the ground: the logarithmic profile at
/// 21 mm over mown grass, whose roughness length is 5 mm.
pub(crate) const GROUND_WIND_SHARE: f64 = 0.19;
/// A hop whose top is this high feels the whole wind, in m: a judgement. If low hops felt it too, a
/// gale would give each of them more speed than its landing takes.
pub(crate) const SHELTERED_HEIGHT: f64 = 1.0;
/// Drag and topspin lower a flight's top. One that sets out for this many times the sheltered
/// height still stays above it.
const CLEAR_OF_SHELTER: f64 = 3.0;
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
    /// about 0.03 on open grass and 0.5 among trees. With 0 it is the same at every height,
    /// though in the realistic model a hop of under 1 m feels less of it.
    pub wind_roughness: f64,
    /// The Y at which a wind that grows with height is zero, in m. By default, heights count from the
    /// ground that each ball last touched, and in the classic model from 0.
    pub wind_floor: Option<f64>,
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

/// Where a ball in flight is, as far as the wind depends on it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Altitude {
    /// Of its centre, in m.
    pub y: f64,
    /// Its vertical speed, in m/s.
    pub rise: f64,
    /// The Y of its centre when it last touched the ground, if it has.
    pub touched_at: Option<f64>,
    pub radius: f64,
}

/// How high a vertical speed carries a ball in a vacuum, in m.
#[inline(always)]
fn height_of_rise(rise: f64) -> f64 {
    rise * rise * (0.5 / STANDARD_GRAVITY)
}

/// From 0 to 1 as `s` is, with no slope and no curvature at either end.
#[inline(always)]
fn smootherstep(s: f64) -> f64 {
    s * s * s * (10.0 + s * (6.0 * s - 15.0))
}

impl Default for Air {
    fn default() -> Self {
        Self {
            density: 1.204,
            viscosity: 1.813e-5,
            wind: ZERO,
            wind_roughness: 0.0,
            wind_floor: None,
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

    /// The air's velocity at `time` in s, gusts included: what a flag should show. `height` is in m
    /// above the ground, or is a Y if `wind_floor` is set.
    #[inline]
    pub fn wind_at(&self, time: f64, height: f64) -> Vec3 {
        if self.wind_is_uniform() { self.wind } else { self.varying_wind(time, height) }
    }

    /// Whether the wind is the same at every time and height.
    #[inline]
    fn wind_is_uniform(&self) -> bool {
        self.gust_speed == 0.0 && self.wind_roughness == 0.0
    }

    #[cold]
    fn varying_wind(&self, time: f64, height: f64) -> Vec3 {
        self.reference_wind(time) * self.profile(height - self.wind_floor.unwrap_or(0.0))
    }

    /// The share of the wind at a height above the profile's start.
    fn profile(&self, height: f64) -> f64 {
        if self.wind_roughness == 0.0 {
            return 1.0;
        }
        let roughness = max(self.wind_roughness, SMOOTHEST_GROUND);
        libm::log1p(max(height, 0.0) / roughness) / libm::log1p(WIND_REFERENCE_HEIGHT / roughness)
    }

    /// The wind on a ball in flight in the realistic model.
    #[inline(always)]
    pub(crate) fn wind_on(&self, time: f64, ball: &Altitude) -> Vec3 {
        let Some(touched_at) = ball.touched_at.filter(|_| !self.is_calm()) else {
            return self.wind_at(time, ball.y);
        };
        // Below its last ground, the ball has passed an edge and is clear of that ground again.
        let clearance = (ball.y - touched_at).abs();
        let height = self.wind_floor.map_or(clearance + ball.radius, |floor| ball.y - floor);
        // The shelter goes by the top of the hop, which changes little along it. So a full shot
        // feels one wind from start to landing, and needs no short steps at its ends.
        let top = min((clearance + height_of_rise(ball.rise)) / SHELTERED_HEIGHT, 1.0);
        let sheltered = (1.0 - GROUND_WIND_SHARE) * (1.0 - smootherstep(top));
        let profile = self.profile(height);
        self.reference_wind(time) * min(profile, (1.0 - sheltered) * max(profile, 1.0))
    }

    /// A ball this `height` above its place on level ground, at which the profile starts.
    #[inline(always)]
    pub(crate) fn over_level_ground(&self, radius: f64, height: f64, rise: f64) -> Altitude {
        let touched_at = self.wind_floor.unwrap_or(0.0) + radius;
        Altitude { y: touched_at + height, rise, touched_at: Some(touched_at), radius }
    }

    /// Whether a ball that leaves level ground at this vertical speed feels `wind` until it lands.
    #[inline]
    pub(crate) fn is_steady_for(&self, rise: f64) -> bool {
        let is_clear = height_of_rise(rise) >= CLEAR_OF_SHELTER * SHELTERED_HEIGHT;
        self.is_calm() || (self.wind_is_uniform() && is_clear)
    }

    #[inline(always)]
    fn is_calm(&self) -> bool {
        self.wind == ZERO && self.gust_speed == 0.0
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
        (from + (to - from) * smootherstep(periods - whole)) * self.gust_speed
    }

    pub(crate) fn check(&self) -> Result<()> {
        check_range("density", self.density, 0.0..=MAX_AIR_DENSITY, "kg/m³")?;
        check_range("viscosity", self.viscosity, MIN_VISCOSITY..=MAX_VISCOSITY, "Pa·s")?;
        check_length("wind", self.wind, MAX_WIND, "m/s")?;
        check_range("wind_roughness", self.wind_roughness, 0.0..=MAX_WIND_ROUGHNESS, "m")?;
        check_range(
            "wind_floor",
            self.wind_floor.unwrap_or(0.0),
            -MAX_COORDINATE..=MAX_COORDINATE,
            "m",
        )?;
        check_range("gust_speed", self.gust_speed, 0.0..=MAX_WIND, "m/s")?;
        check_range("gust_period", self.gust_period, MIN_GUST_PERIOD..=MAX_GUST_PERIOD, "s")?;
        check_range("drag_scale", self.drag_scale, 0.0..=MAX_AIR_SCALE, "")?;
        check_range("lift_scale", self.lift_scale, 0.0..=MAX_AIR_SCALE, "")?;
        self.law.check()
    }
}
