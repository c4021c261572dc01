//! The figures of one row, in SI units.

use std::f64::consts::{PI, TAU};

use crate::field::{FIELDS, Field};

/// The `ref_*` columns, or a monitor's own results, in SI units.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reference {
    /// In m.
    pub carry: Option<f64>,
    /// Where the ball lands, in m to the right.
    pub side: Option<f64>,
    /// In m.
    pub apex: Option<f64>,
    /// In rad.
    pub landing_angle: Option<f64>,
    /// In s.
    pub hang_time: Option<f64>,
    /// In m.
    pub total: Option<f64>,
    /// Where the ball stops, in m to the right.
    pub total_side: Option<f64>,
}

/// One cell's value, and how it was written.
#[derive(Clone, Copy)]
pub struct Figure {
    /// In SI units.
    pub value: f64,
    /// The size in SI of the unit that it was read in.
    pub unit: f64,
    /// Whether the table names that unit.
    pub has_unit: bool,
    /// Whether the cell or its header says which way is positive.
    pub has_stated_sign: bool,
    /// See [`Column::is_own`](crate::column::Column::is_own).
    pub is_own: bool,
}

#[derive(Clone, Default)]
pub struct Figures([Option<Figure>; FIELDS.len()]);

impl Figures {
    pub fn figure(&self, field: Field) -> Option<Figure> {
        self.0[field as usize]
    }

    pub fn get(&self, field: Field) -> Option<f64> {
        self.figure(field).map(|figure| figure.value)
    }

    pub fn set(&mut self, field: Field, figure: Option<Figure>) {
        self.0[field as usize] = figure;
    }

    pub fn scale(&mut self, field: Field, factor: f64) {
        if let Some(figure) = &mut self.0[field as usize] {
            figure.value *= factor;
        }
    }

    /// Removes the zeros that monitors write for "not measured". A figure that can truly be 0 is
    /// removed only together with a related one that cannot, or when another contradicts it.
    pub fn remove_placeholder_zeros(&mut self) {
        use Field::*;
        if self.remove_zeros(&[Carry]) {
            self.remove_zeros(&[Side]);
        }
        if self.remove_zeros(&[Total]) {
            self.remove_zeros(&[TotalSide]);
        }
        if self.remove_zeros(&[Loft]) {
            self.remove_zeros(&[Attack]);
        }
        self.remove_zeros(&[BallSpeed, ClubSpeed, AirDensity, Apex, LandingAngle, HangTime]);
        let had_spin = self.spin().is_some();
        self.remove_zeros(&[Spin]);
        if self.get(Sidespin).is_some_and(|spin| spin != 0.0) {
            self.remove_zeros(&[SpinAxis]);
        } else if self.remove_zeros(&[Backspin]) {
            self.remove_zeros(&[Sidespin]);
        }
        if had_spin && self.spin().is_none() {
            self.remove_zeros(&[LaunchAngle, SpinAxis, Sidespin]);
        }
    }

    /// True if any of these was a maker's 0.
    fn remove_zeros(&mut self, fields: &[Field]) -> bool {
        let is_placeholder = |figure: &mut Figure| figure.value == 0.0 && !figure.is_own;
        let mut removed = false;
        for &field in fields {
            removed |= self.0[field as usize].take_if(is_placeholder).is_some();
        }
        removed
    }

    pub fn reference(&self) -> Reference {
        Reference {
            carry: self.get(Field::Carry),
            side: self.get(Field::Side),
            apex: self.get(Field::Apex),
            landing_angle: self.get(Field::LandingAngle),
            hang_time: self.get(Field::HangTime),
            total: self.get(Field::Total),
            total_side: self.get(Field::TotalSide),
        }
    }

    /// The whole spin and its axis, if the row gives the spin.
    pub fn spin(&self) -> Option<(f64, f64)> {
        self.spin_with_total(self.get(Field::Spin))
    }

    /// The same, with this total spin in place of the row's. A stated axis comes before side spin.
    pub fn spin_with_total(&self, total: Option<f64>) -> Option<(f64, f64)> {
        let from_parts = |back, side| (libm::hypot(back, side), libm::atan2(side, back));
        let [axis, back, side] =
            [Field::SpinAxis, Field::Backspin, Field::Sidespin].map(|field| self.get(field));
        // Monitors keep the axis within 90° of level, and then it tells only the side of a topspin.
        let is_marked_topspin =
            (self.figure(Field::Spin)).is_some_and(|spin| spin.value < 0.0 && spin.has_stated_sign);
        let topspin = is_marked_topspin || back.is_some_and(|back| back < 0.0);
        let stated = |rate: f64, axis: f64| match topspin {
            true if libm::cos(axis) > 0.0 => (rate.abs(), PI - axis),
            true => (rate.abs(), axis),
            false => (rate, axis),
        };
        let (rate, axis) = match [total, axis, back, side] {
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
