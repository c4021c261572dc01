//! The figures of one row, put together as a shot.

use std::f64::consts::{PI, TAU};

use golfphys::{Air, Club, Delivery, Launch, Stroke};

use crate::field::{FIELDS, Field};

/// A stroke and its air.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    /// Launch figures or a delivery. A launch's spin is never negative, and its axis is from -180° to
    /// 180°, which is topspin.
    pub stroke: Stroke,
    /// In kg/m³.
    pub air_density: Option<f64>,
    /// In m/s; 0 if not given.
    pub tailwind: f64,
}

impl Shot {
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

    /// The shot, or the first figure that it lacks. With a `club` it is that club's delivery.
    pub fn shot(&self, club: Option<Club>) -> Result<Shot, Field> {
        Ok(Shot {
            stroke: match club {
                Some(club) => self.delivery(club)?.into(),
                None => self.launch()?.into(),
            },
            air_density: self.get(Field::AirDensity),
            tailwind: self.or_zero(Field::Tailwind),
        })
    }

    fn launch(&self) -> Result<Launch, Field> {
        let (speed, angle) = (self.needed(Field::BallSpeed)?, self.needed(Field::LaunchAngle)?);
        let (spin, axis) = self.spin().ok_or(Field::Spin)?;
        Ok(Launch::new(speed, degrees(angle), spin * 60.0 / TAU)
            .toward(degrees(self.or_zero(Field::Direction)))
            .with_spin_axis(degrees(axis)))
    }

    fn delivery(&self, club: Club) -> Result<Delivery, Field> {
        let speed = self.needed(Field::ClubSpeed)?;
        let (attack, loft) = (self.needed(Field::Attack)?, self.needed(Field::Loft)?);
        Ok(Delivery::new(club, speed, degrees(attack), degrees(loft))
            .with_path(degrees(self.or_zero(Field::Path)))
            .with_face(degrees(self.or_zero(Field::Face)))
            .with_impact(self.or_zero(Field::ImpactToe), self.or_zero(Field::ImpactUp)))
    }

    fn needed(&self, field: Field) -> Result<f64, Field> {
        self.get(field).ok_or(field)
    }

    fn or_zero(&self, field: Field) -> f64 {
        self.get(field).unwrap_or(0.0)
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

fn degrees(radians: f64) -> f64 {
    radians * (180.0 / PI)
}
