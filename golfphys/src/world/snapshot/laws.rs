//! The air, its law and a surface's values in a snapshot.

use super::bytes::{Reader, Stored, choice, record, write_list};
use super::refusal;
use crate::base::error::Result;
use crate::base::platform::{String, ToOwned, Vec};
use crate::physics::air::{Air, FlightLaw};
use crate::physics::surface::{Hazard, SurfaceProperties};

choice!(Hazard, "hazard" { None = 0, Water = 1, OutOfBounds = 2 });

impl Stored for Air {
    fn write(&self, out: &mut Vec<u8>) {
        let Self {
            density,
            viscosity,
            wind,
            wind_roughness,
            wind_floor,
            gust_speed,
            gust_period,
            gust_seed,
            drag_scale,
            lift_scale,
            law,
        } = *self;
        ((density, viscosity), (wind, wind_roughness)).write(out);
        wind_floor.write(out);
        ((gust_speed, gust_period), gust_seed).write(out);
        ((drag_scale, lift_scale), law).write(out);
    }

    fn read(input: &mut Reader) -> Result<Self> {
        let ((density, viscosity), (wind, wind_roughness)) = input.read()?;
        let wind_floor = if input.format < 3 {
            // There, 0 was the default.
            Some(input.read::<f64>()?).filter(|&floor| floor != 0.0)
        } else {
            input.read()?
        };
        let ((gust_speed, gust_period), gust_seed) = input.read()?;
        let ((drag_scale, lift_scale), law) = input.read()?;
        let air = Self {
            density,
            viscosity,
            wind,
            wind_roughness,
            wind_floor,
            gust_speed,
            gust_period,
            gust_seed,
            drag_scale,
            lift_scale,
            law,
        };
        air.check().map(|()| air)
    }
}
record!(
    SurfaceProperties {
        restitution,
        friction,
        rolling_resistance,
        rolling_drag,
        classic_friction,
        hop_height,
        bumper_speed,
        crater,
        damping,
        firmness,
        lie_speed,
        lie_spin,
        hazard,
        adhesion [since 2, else 0.0],
        settling [since 2, else 0.0],
        crater_descent_deg [since 2, else Self::default().crater_descent_deg],
        relief [since 3, else 0.0],
        grass_drag [since 3, else 0.0],
    },
    Self::check
);

/// By name, so that a law can gain coefficients.
impl Stored for FlightLaw {
    fn write(&self, out: &mut Vec<u8>) {
        let names = Self::COEFFICIENTS.iter().map(|(name, _)| (*name).to_owned());
        write_list(&names.zip(self.values()).collect::<Vec<_>>(), out);
    }

    fn read(input: &mut Reader) -> Result<Self> {
        // A law that was saved without the loss of lift had none.
        let mut law = Self { lift_loss: 0.0, ..Self::default() };
        let named: Vec<(String, f64)> = input.list("coefficients", Self::COEFFICIENTS.len())?;
        named.iter().try_for_each(|(name, value)| law.set(name, *value)).map(|()| law)
    }
}
