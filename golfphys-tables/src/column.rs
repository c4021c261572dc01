//! The value in one cell of a column.

use crate::field::Field;
use crate::limits::MAX_UNLABELLED_BALL_SPEED;
use crate::number::{Written, is_blank};
use crate::shot::Figures;
use crate::units::{Quantity, Units};

/// What holds for all the numbers of a table.
#[derive(Clone, Copy)]
pub struct Conventions {
    pub units: Option<Units>,
    pub decimal_mark: Option<char>,
}

/// A column that gives a figure.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub field: Field,
    pub index: usize,
    /// The unit in or under the header, [squashed](crate::units::squash); empty if there is none.
    pub unit: String,
    /// Whether the header says that left is positive.
    pub mirrored: bool,
}

impl Column {
    /// Adds the cell's value to `figures`, if it has one. Its digits are rewritten as a plain number.
    pub fn read(
        &self,
        cell: &mut String,
        conventions: Conventions,
        figures: &mut Figures,
    ) -> Result<(), String> {
        if is_blank(cell) {
            return Ok(());
        }
        let not_a_number = || format!("{cell:?} is not a number");
        let written = Written::split(cell)
            .filter(|written| written.side.is_none() || self.field.has_sides())
            .filter(|written| {
                !written.topspin || matches!(self.field, Field::Spin | Field::Backspin)
            })
            .ok_or_else(not_a_number)?;
        let unit = match written.unit {
            "" => self.unit(conventions.units)?,
            unit => self.field.quantity().unit(unit).ok_or_else(not_a_number)?,
        };
        let unmarked = if written.topspin || self.mirrored { -1.0 } else { 1.0 };
        let reading = |mark| {
            let plain = written.plain(mark)?;
            Some((plain.parse::<f64>().ok()? * written.side.unwrap_or(unmarked) * unit, plain))
        };
        let range = self.field.range();
        let (value, plain) = match (reading('.'), reading(','), conventions.decimal_mark) {
            (None, None, _) => return Err(not_a_number()),
            (Some(only), None, _) | (None, Some(only), _) => only,
            (Some(point), _, Some('.')) => point,
            (_, Some(comma), Some(_)) => comma,
            (Some(point), Some(comma), None) => {
                match [point.0, comma.0].map(|it| range.contains(&it)) {
                    [true, true] if point.0 != comma.0 => {
                        return Err(format!(
                            "{cell:?} could be {} or {}; save the table without thousands separators",
                            point.1, comma.1
                        ));
                    }
                    [true, _] => point,
                    [false, _] => comma,
                }
            }
        };
        if !range.contains(&value) {
            let (low, high) = (range.start() / unit, range.end() / unit);
            return Err(format!("{cell} is not between {low:.0} and {high:.0}"));
        }
        let unlabelled = self.unit.is_empty() && written.unit.is_empty();
        if self.field == Field::BallSpeed && unlabelled && value > MAX_UNLABELLED_BALL_SPEED {
            return Err(format!(
                "{cell} is too fast in these units; name the unit, as in \"Ball Speed (km/h)\""
            ));
        }
        figures.values[self.field as usize] = Some(value);
        figures.topspin |= written.topspin;
        *cell = written.with_number(&plain);
        Ok(())
    }

    /// The size in SI of the unit of a cell that names none.
    pub fn unit(&self, units: Option<Units>) -> Result<f64, String> {
        let quantity = self.field.quantity();
        let found = match self.unit.as_str() {
            "" => self.unstated_unit(units).and_then(|unit| quantity.unit(unit)),
            unit => quantity.unit(unit),
        };
        found.ok_or_else(|| {
            let valid = quantity.unit_names();
            match (self.unit.as_str(), units) {
                ("", None) => format!("it names no unit; pass --units metric or --units us, or add one of {valid} to the header"),
                ("", Some(_)) => format!("it names no unit; add one of {valid} to the header"),
                (unit, _) => format!("unknown unit {unit:?}; the valid ones are {valid}"),
            }
        })
    }

    /// The unit of a column that names none, if that needs no guess.
    pub fn unstated_unit(&self, units: Option<Units>) -> Option<&'static str> {
        match (self.field.quantity(), units) {
            (Quantity::Angle, _) => Some("deg"),
            (Quantity::Spin, _) => Some("rpm"),
            (Quantity::Time, _) => Some("s"),
            (Quantity::Speed, Some(units)) => Some(units.speed().1),
            // US monitors give heights in feet or in yards, and density in g/L or in lb/ft³.
            (Quantity::Length, Some(Units::Us)) if self.field == Field::Apex => None,
            (Quantity::Length, Some(units)) => Some(units.length().1),
            (Quantity::Density, Some(Units::Metric)) => Some("kg/m3"),
            _ => None,
        }
    }
}
