//! A ball that an integrator carries through the air, with nothing to hit.

use crate::base::error::{Error, Result};
use crate::base::math::{STANDARD_GRAVITY, UP, Vec3, ZERO};
use crate::limits::MAX_PREDICTION_SECONDS;
use crate::physics::aero::Aero;
use crate::physics::air::Air;
use crate::physics::ball::{BallProperties, Model};
use crate::physics::integrate::{History, Integrator, Motion};
use crate::physics::launch::Stroke;

/// Halvings of the last step that find the landing to the last bit.
const HALVINGS: u32 = 52;

/// A stroke from the origin, and what acts on the ball.
pub(crate) struct FreeShot {
    pub start: Motion,
    pub gravity: Vec3,
    air: Air,
    aero: Aero,
}

/// A shot that is back at the height of its start.
pub(crate) struct Landed {
    pub motion: Motion,
    pub steps: u64,
}

impl FreeShot {
    pub fn new(stroke: Stroke, model: Model, air: &Air, ball: &BallProperties) -> Result<Self> {
        air.check()?;
        ball.check()?;
        let (velocity, spin) = stroke.resolve(ball, None, UP)?;
        Ok(Self {
            start: Motion { position: ZERO, velocity, spin },
            gravity: ball.extra_acceleration - UP * STANDARD_GRAVITY,
            air: *air,
            aero: Aero::new(model, air, ball),
        })
    }

    /// The motion after a number of whole steps.
    pub fn after(&self, integrator: Integrator, tick_hz: f64, steps: u64) -> Motion {
        let (mut history, dt) = (History::default(), 1.0 / tick_hz);
        let step =
            |motion, index| self.step(integrator, &motion, &mut history, index as f64 * dt, dt);
        (0..steps).fold(self.start, step)
    }

    /// Takes whole steps, then the part of one that ends at the landing.
    pub fn land(&self, integrator: Integrator, tick_hz: f64) -> Result<Landed> {
        let (mut motion, mut history) = (self.start, History::default());
        let dt = 1.0 / tick_hz;
        for index in 0..(MAX_PREDICTION_SECONDS * tick_hz) as u64 {
            let (time, before) = (index as f64 * dt, history);
            let next = self.step(integrator, &motion, &mut history, time, dt);
            if next.position.y <= 0.0 {
                let part = |dt| self.step(integrator, &motion, &mut { before }, time, dt);
                return Ok(Landed { motion: at_ground(part, dt), steps: index + 1 });
            }
            motion = next;
        }
        let limit = MAX_PREDICTION_SECONDS as u64;
        Err(Error::LimitExceeded { what: "seconds before the ball comes down", limit })
    }

    #[inline(always)]
    pub fn step(
        &self,
        integrator: Integrator,
        from: &Motion,
        history: &mut History,
        time: f64,
        dt: f64,
    ) -> Motion {
        let Self { air, aero, gravity, .. } = self;
        integrator.advance(from, history, dt, |since, at| {
            let height = air.wind_floor + aero.scales.radius + at.position.y;
            let (by_air, decay) = aero.in_flight(air, time + since, height, at.velocity, at.spin);
            (by_air + gravity, decay)
        })
    }
}

fn at_ground(after: impl Fn(f64) -> Motion, dt: f64) -> Motion {
    let (mut above, mut below) = (0.0, dt);
    for _ in 0..HALVINGS {
        let middle = 0.5 * (above + below);
        *if after(middle).position.y > 0.0 { &mut above } else { &mut below } = middle;
    }
    after(below)
}
