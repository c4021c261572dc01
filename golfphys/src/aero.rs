//! What the air does to a ball: drag, lift and spin decay.

use crate::air::Air;
use crate::ball::{BallProperties, Model};
use crate::math::{Vec3, ZERO};

/// Almeida's (2010) drag constant in 1/m, for the classic ball in default air.
const CLASSIC_DRAG: f64 = 0.009_570_313;
/// The share of the wind at 10 m that reaches a ball on the ground: the logarithmic profile at
/// 21 mm over mown grass, whose roughness length is 5 mm.
const GROUND_WIND_SHARE: f64 = 0.19;

/// The air law for one ball in one air. Make it anew when either changes in more than its wind.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Aero {
    model: Model,
    k: f64,
    radius: f64,
    reynolds: f64,
    bound: f64,
}

/// ½·density·area/mass, in 1/m: the acceleration for a coefficient of 1 at 1 m/s.
fn loading(air: &Air, ball: &BallProperties) -> f64 {
    0.5 * air.density * std::f64::consts::PI * ball.radius * ball.radius / ball.mass
}

impl Aero {
    pub fn new(model: Model, air: &Air, ball: &BallProperties) -> Self {
        let k = match model {
            Model::Realistic => loading(air, ball),
            Model::Classic => {
                let usual = loading(&Air::default(), &BallProperties::of(model));
                CLASSIC_DRAG * air.drag_scale * (loading(air, ball) / usual)
            }
        };
        let reynolds = 2e-5 * ball.radius * air.density / air.viscosity;
        Self {
            model,
            k,
            radius: ball.radius,
            reynolds,
            bound: k * (air.drag_scale + air.lift_scale + 0.1),
        }
    }

    /// The air's acceleration of a ball in flight at Y = `height`, and its spin's decay rate in 1/s.
    #[inline]
    pub fn in_flight(
        &self,
        air: &Air,
        time: f64,
        height: f64,
        velocity: Vec3,
        spin: Vec3,
    ) -> (Vec3, f64) {
        if self.k == 0.0 {
            return (ZERO, 0.0);
        }
        let wind = air.wind_at(time, height);
        match self.model {
            Model::Realistic => self.spinning(air, velocity - wind, spin),
            Model::Classic => (self.quadratic(wind) - self.quadratic(velocity), 0.0),
        }
    }

    /// The air's acceleration of a ball on the ground.
    #[inline]
    pub fn on_ground(&self, air: &Air, time: f64, velocity: Vec3, spin: Vec3) -> Vec3 {
        if self.k == 0.0 {
            return ZERO;
        }
        match self.model {
            Model::Realistic => {
                self.spinning(air, velocity - air.reference_wind(time) * GROUND_WIND_SHARE, spin).0
            }
            Model::Classic => -self.quadratic(velocity),
        }
    }

    /// A k in 1/m for which the acceleration is at most k·airspeed², and the decay k·airspeed.
    #[inline]
    pub fn drag_bound(&self) -> f64 {
        self.bound
    }

    #[inline]
    fn quadratic(&self, velocity: Vec3) -> Vec3 {
        velocity * (self.k * velocity.norm())
    }

    #[inline]
    fn spinning(&self, air: &Air, velocity: Vec3, spin: Vec3) -> (Vec3, f64) {
        let (v, w) = (velocity.norm() + 1e-30, self.radius * spin.norm());
        let x = (v * self.reynolds - 0.5186) / 0.07106;
        let g = 0.5 - 0.5 * x / (1.0 + x * x).sqrt();
        let q = 1.0 / (w * w + 0.0685 * v * v);
        let law = &air.law;
        let cd =
            law.drag + law.spin_drag * q * w * w + law.crisis_drag * g * (1.0 - 0.4987 * q * w * w);
        let lift = (0.1944 / (w + 0.03725 * v) + 0.2554 * q * w) * self.radius * air.lift_scale;
        (
            (spin.cross(&velocity) * lift - velocity * (cd * air.drag_scale)) * (self.k * v),
            0.05 * self.k * v,
        )
    }
}
