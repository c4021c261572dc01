//! The value in one cell of a column.

use crate::field::Field;
use crate::figures::Figure;
use crate::limits::MAX_UNLABELLED_BALL_SPEED;
use crate::number::{Written, is_blank, narrowed};
use crate::units::{KILOMETRE_PER_HOUR, Quantity, Units};

/// Monitors write codes such as 9999999, 16777215 or −21474836480 for "not measured". No figure of
/// a golf shot reaches this size, in any unit that is read.
const SMALLEST_ERROR_CODE: f64 = 99_999.0;

/// What holds for all the numbers of a table.
#[derive(Clone, Copy)]
pub struct Conventions {
    /// Of speeds and densities that name no unit.
    pub units: Option<Units>,
    /// Of lengths that name no unit.
    pub length_units: Option<Units>,
    pub decimal_mark: Option<char>,
    /// As [`Options::without_flags`](crate::Options::without_flags).
    pub without_flags: bool,
}

/// Why a cell gives no figure.
pub struct Fault {
    /// The same for every cell with this kind of fault.
    pub kind: &'static str,
    pub detail: String,
    /// Whether it shows that the unit of the whole column is unknown.
    pub concerns_column: bool,
}

impl Fault {
    fn in_cell(kind: &'static str, detail: String) -> Self {
        Self { kind, detail, concerns_column: false }
    }
}

/// A column that gives a figure.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub field: Field,
    pub index: usize,
    /// The unit in or under the header, [squashed](crate::units::squash); empty if there is none.
    pub unit: String,
    /// 1 if the header says that right is positive, and -1 if it says left.
    pub stated_sign: Option<f64>,
    /// Whether it has a name of the manual's, such as `spin_rpm`, and not a maker's.
    pub is_own: bool,
}

impl Column {
    /// The cell's figure, if it has one. Its digits are rewritten as a plain number.
    pub fn read(
        &self,
        cell: &mut String,
        conventions: Conventions,
    ) -> Result<Option<Figure>, Fault> {
        if !cell.is_ascii() {
            *cell = narrowed(cell);
        }
        if is_blank(cell) {
            return Ok(None);
        }
        let not_a_number = || Fault::in_cell("not a number", format!("{cell:?} is not a number"));
        let written = Written::split(cell).ok_or_else(not_a_number)?;
        let marked = written.marker.map(|it| self.field.sign_of(it).ok_or_else(not_a_number));
        let sign = marked.transpose()?.or(self.stated_sign);
        let unit = match written.unit {
            "" => self.size_of_unit(conventions),
            unit => Ok(self.field.quantity().unit(unit).ok_or_else(not_a_number)?),
        };
        let scale = sign.unwrap_or(1.0) * unit.as_ref().unwrap_or(&1.0);
        let range = self.field.range();
        let is_possible = |number: f64| range.contains(&(number * scale));
        let reading = |mark| written.plain(mark);
        let (number, plain) = match conventions.decimal_mark {
            Some(mark) => reading(mark).or_else(|| reading(if mark == '.' { ',' } else { '.' })),
            None => match (reading('.'), reading(',')) {
                (Some(point), Some(comma)) if point.0 != comma.0 && is_possible(comma.0) => {
                    if is_possible(point.0) {
                        return Err(ambiguous(cell, &point.1, &comma.1));
                    }
                    Some(comma)
                }
                (point, comma) => point.or(comma),
            },
        }
        .ok_or_else(not_a_number)?;
        let unit = unit.map_err(|detail| Fault {
            kind: "in no known unit",
            detail,
            concerns_column: true,
        })?;
        if number.abs() >= SMALLEST_ERROR_CODE && !(self.is_own && is_possible(number)) {
            return Ok(None);
        }
        if !is_possible(number) {
            let (low, high) = (range.start() / unit, range.end() / unit);
            let detail = format!("{cell} is not between {low:.0} and {high:.0}");
            return Err(Fault::in_cell("out of range", detail));
        }
        let (value, has_unit) = (number * scale, !self.unit.is_empty() || !written.unit.is_empty());
        if self.field == Field::BallSpeed && !has_unit && value > MAX_UNLABELLED_BALL_SPEED {
            return Err(Fault {
                kind: "too fast",
                detail: format!(
                    "{cell} is too fast in these units; name the unit, as in \"Ball Speed (km/h)\""
                ),
                concerns_column: number * KILOMETRE_PER_HOUR <= MAX_UNLABELLED_BALL_SPEED,
            });
        }
        let (is_own, has_stated_sign) = (self.is_own, sign.is_some());
        if plain != *cell {
            *cell = written.with_number(&plain);
        }
        Ok(Some(Figure { value, unit, has_unit, has_stated_sign, is_own }))
    }

    fn size_of_unit(&self, conventions: Conventions) -> Result<f64, String> {
        let units = match self.field.quantity() {
            Quantity::Length => conventions.length_units,
            _ => conventions.units,
        };
        self.unit(units).map_err(|cause| match conventions.without_flags {
            _ if units.is_some() || !self.unit.is_empty() => cause,
            true => format!("{cause}, or choose metric or US units"),
            false => format!("{cause}, or pass --units metric or --units us"),
        })
    }

    /// The size in SI of the unit of a cell that names none.
    pub fn unit(&self, units: Option<Units>) -> Result<f64, String> {
        let quantity = self.field.quantity();
        let found = match self.unit.as_str() {
            "" => self.unstated_unit(units).and_then(|unit| quantity.unit(unit)),
            unit => quantity.squashed_unit(unit),
        };
        found.ok_or_else(|| {
            let valid = quantity.unit_names();
            match self.unit.as_str() {
                "" => format!("it names no unit; add one of {valid} to the header"),
                unit => format!("unknown unit {unit:?}; the valid ones are {valid}"),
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

fn ambiguous(cell: &str, with_point: &str, with_comma: &str) -> Fault {
    let detail = format!(
        "{cell:?} could be {with_point} or {with_comma}; save the table without thousands separators"
    );
    Fault::in_cell("ambiguous", detail)
}
