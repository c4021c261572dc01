//! The figures of one row, put together as a shot.

use std::f64::consts::{PI, TAU};

use golfphys::{Air, Launch};

use crate::field::{FIELDS, Field};

/// Launch figures and air, in SI units. Right is positive.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    /// In m/s.
    pub ball_speed: f64,
    /// Above the horizontal, in rad.
    pub launch_angle: f64,
    /// In rad; 0 if not given.
    pub direction: f64,
    /// The whole spin in rad/s, also where the table gives back and side spin. Never negative.
    pub spin: f64,
    /// The axis's tilt in rad, from -π to π; 0 is backspin and π is topspin.
    pub spin_axis: f64,
    /// In kg/m³.
    pub air_density: Option<f64>,
    /// In m/s; 0 if not given.
    pub tailwind: f64,
}

impl Shot {
    /// The launch figures, as the engine takes them.
    pub fn launch(&self) -> Launch {
        let spin_rpm = self.spin * 60.0 / TAU;
        let degrees = |radians: f64| radians * (180.0 / PI);
        Launch::new(self.ball_speed, degrees(self.launch_angle), spin_rpm)
            .toward(degrees(self.direction))
            .with_spin_axis(degrees(self.spin_axis))
    }

    /// `usual` with this shot's density, if it gives one, and with its tailwind added.
    pub fn air(&self, usual: &Air) -> Air {
        let mut air = *usual;
        air.density = self.air_density.unwrap_or(usual.density);
        air.wind.z -= self.tailwind;
        air
    }
}

/// The `ref_*` columns, or a monitor's own results, in SI units.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reference {
    /// In m.
    pub carry: Option<f64>,
    /// In m.
    pub side: Option<f64>,
    /// In m.
    pub apex: Option<f64>,
    /// In rad.
    pub landing_angle: Option<f64>,
    /// In s.
    pub hang_time: Option<f64>,
    /// In m.
    pub total: Option<f64>,
}

/// What the cells of one row gave, in SI units.
#[derive(Default)]
pub(crate) struct Figures {
    pub values: [Option<f64>; FIELDS.len()],
    /// Whether a spin was marked as topspin, as in `T708`.
    pub topspin: bool,
}

impl Figures {
    pub fn get(&self, field: Field) -> Option<f64> {
        self.values[field as usize]
    }

    /// The shot, or the first figure that it lacks.
    pub fn shot(&self) -> Result<Shot, Field> {
        let needed = |field| self.get(field).ok_or(field);
        let (ball_speed, launch_angle) = (needed(Field::BallSpeed)?, needed(Field::LaunchAngle)?);
        let (spin, spin_axis) = self.spin().ok_or(Field::Spin)?;
        Ok(Shot {
            ball_speed,
            launch_angle,
            direction: self.get(Field::Direction).unwrap_or(0.0),
            spin,
            spin_axis,
            air_density: self.get(Field::AirDensity),
            tailwind: self.get(Field::Tailwind).unwrap_or(0.0),
        })
    }

    pub fn reference(&self) -> Reference {
        Reference {
            carry: self.get(Field::Carry),
            side: self.get(Field::Side),
            apex: self.get(Field::Apex),
            landing_angle: self.get(Field::LandingAngle),
            hang_time: self.get(Field::HangTime),
            total: self.get(Field::Total),
        }
    }

    /// The whole spin and its axis. A stated axis comes before side spin, whose sign varies by maker.
    fn spin(&self) -> Option<(f64, f64)> {
        let from_parts = |back, side| (libm::hypot(back, side), libm::atan2(side, back));
        let given = [Field::Spin, Field::SpinAxis, Field::Backspin, Field::Sidespin];
        // Monitors keep the axis within 90° of level, and then it tells only the side of a topspin.
        let topspin = self.topspin || self.get(Field::Backspin).is_some_and(|back| back < 0.0);
        let stated = |rate: f64, axis: f64| match topspin {
            true if libm::cos(axis) > 0.0 => (rate.abs(), PI - axis),
            true => (rate.abs(), axis),
            false => (rate, axis),
        };
        let (rate, axis) = match given.map(|field| self.get(field)) {
            [Some(rate), Some(axis), _, _] => stated(rate, axis),
            [None, Some(axis), Some(back), Some(side)] => stated(libm::hypot(back, side), axis),
            [None, Some(axis), Some(back), None] => stated(back / libm::cos(axis), axis),
            [_, None, Some(back), Some(side)] => from_parts(back, side),
            [Some(rate), None, None, Some(side)] => {
                from_parts((rate * rate - side * side).max(0.0).sqrt().copysign(rate), side)
            }
            [Some(rate), None, _, None] | [None, None, Some(rate), None] => stated(rate, 0.0),
            [None, _, None, _] => return None,
        };
        Some((rate.abs(), libm::remainder(if rate < 0.0 { axis + PI } else { axis }, TAU)))
    }
}
