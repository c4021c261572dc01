//! What acts on one ball in one environment, worked out once for all its ticks.

use crate::base::math::{UP, Vec3, sqrt};
use crate::environment::Environment;
use crate::physics::aero::Aero;
use crate::physics::ball::BallProperties;
use crate::physics::response::ContactLaw;

/// The most of a ball's airspeed that drag could take in one step. Past about 1, explicit
/// integrators swing ever wider.
const MOST_DRAG: f64 = 0.5;
/// The wind aloft is at most this many times that at 10 m, near enough for choosing a step.
const WIND_ALOFT: f64 = 3.0;
/// The most of its speed that foliage takes from a ball in one step. Any integrator then follows the
/// exponential loss to a fraction of a percent.
const MOST_FOLIAGE: f64 = 0.02;

#[derive(Clone, Copy, Debug)]
pub(super) struct Forces {
    pub aero: Aero,
    pub law: ContactLaw,
    /// Gravity, with the ball's extra acceleration.
    pub weight: Vec3,
    /// No less than the weight's length, in m/s².
    pub most_weight: f64,
    /// No less than the wind's speed, in m/s.
    most_wind: f64,
    /// Of the environment and its air.
    revision: u64,
}

impl Forces {
    #[cold]
    pub fn new(environment: &Environment, ball: &BallProperties) -> Self {
        let Environment { settings, air, .. } = environment;
        let weight = ball.extra_acceleration - UP * settings.gravity;
        Self {
            aero: Aero::new(settings.model, air, ball),
            law: ContactLaw::new(settings.model, ball, settings.classic_reference_step),
            weight,
            most_weight: weight.abs().sum(),
            most_wind: (air.wind.abs().sum() + air.gust_speed) * WIND_ALOFT,
            revision: environment.revision + environment.air_revision,
        }
    }

    #[inline(always)]
    pub fn hold_on(&self, environment: &Environment) -> bool {
        self.revision == environment.revision + environment.air_revision
    }

    pub fn forget(&mut self) {
        self.revision = 0;
    }

    /// `wanted`, or a shorter step if drag would make that one unstable.
    #[inline(always)]
    pub fn stable_step(&self, velocity: Vec3, wanted: f64, foliage: f64) -> f64 {
        let foliage = foliage * (MOST_DRAG / MOST_FOLIAGE);
        let (drag, gain) = (self.aero.drag_bound() + foliage, self.most_weight);
        let airspeed = velocity.abs().sum() + self.most_wind;
        if drag * (airspeed + gain * wanted) * wanted <= MOST_DRAG {
            return wanted;
        }
        2.0 * MOST_DRAG
            / (drag * airspeed + sqrt(drag * (drag * airspeed * airspeed + 4.0 * gain * MOST_DRAG)))
    }
}
