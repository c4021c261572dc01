//! A green's speed as a Stimpmeter reads it.

use crate::base::error::{Result, check_range};
use crate::base::math::{STANDARD_GRAVITY, Vec3};
use crate::limits::{MAX_STIMP_FT, MIN_STIMP_FT};
use crate::physics::aero::Aero;
use crate::physics::air::Air;
use crate::physics::ball::{BallProperties, INERTIA, Model};
use crate::physics::surface::SurfaceProperties;

/// The speed at which a ball leaves a Stimpmeter, in m/s.
const RELEASE_SPEED: f64 = 1.83;
/// In m.
const FOOT: f64 = 0.3048;
/// Slices of the speed in the midpoint rule, which is then right to 0.01%.
const SLICES: u32 = 64;
/// Each round cuts the error by the air's share of the resistance, at most a third.
const ROUNDS: u32 = 24;

impl SurfaceProperties {
    /// This surface with the rolling resistance that gives a Stimp reading of `feet`: the distance
    /// that a ball rolling at 1.83 m/s covers on the level in default air. `rolling_drag` keeps
    /// its proportion to `rolling_resistance`.
    ///
    /// ```
    /// use golfphys::{Model, Surface, SurfaceProperties};
    ///
    /// let green = SurfaceProperties::preset(Surface::GREEN, Model::Realistic).unwrap();
    /// assert!(green.with_stimp(13.0)?.rolling_resistance < green.rolling_resistance);
    /// # Ok::<(), golfphys::Error>(())
    /// ```
    pub fn with_stimp(self, feet: f64) -> Result<Self> {
        check_range("stimp_ft", feet, MIN_STIMP_FT..=MAX_STIMP_FT, "ft")?;
        self.check()?;
        let mut surface = self;
        if surface.rolling_resistance < f64::EPSILON {
            (surface.rolling_resistance, surface.rolling_drag) = (1.0, 0.0);
        }
        for _ in 0..ROUNDS {
            let too_far = surface.stimp_ft() / feet;
            surface.rolling_resistance *= too_far;
            surface.rolling_drag *= too_far;
        }
        Ok(surface)
    }

    /// The integral of v·dv over the deceleration.
    fn stimp_ft(&self) -> f64 {
        let (air, ball) = (Air::default(), BallProperties::default());
        let aero = Aero::new(Model::Realistic, &air, &ball);
        let slice = RELEASE_SPEED / f64::from(SLICES);
        let distance = |index: u32| {
            let speed = (f64::from(index) + 0.5) * slice;
            let spin = Vec3::new(0.0, 0.0, -speed / ball.radius);
            let by_air = aero.on_ground(&air, 0.0, Vec3::new(speed, 0.0, 0.0), spin);
            let resistance = self.resistance_at(speed);
            let force = resistance * (STANDARD_GRAVITY - by_air.y) - by_air.x;
            speed * slice * (1.0 + INERTIA) / force
        };
        (0..SLICES).map(distance).sum::<f64>() / FOOT
    }
}
