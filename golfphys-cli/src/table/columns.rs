//! Which column holds which figure, and the value in one cell.

use std::f64::consts::{FRAC_PI_2, TAU};
use std::ops::RangeInclusive;

use golfphys::limits::{
    MAX_COORDINATE, MAX_PREDICTION_SECONDS, MAX_SPEED, MAX_SPIN, MAX_TABLE_AIR_DENSITY,
    MAX_UNLABELLED_BALL_SPEED,
};

use super::number::{Written, is_blank};
use super::units::{Quantity, Units, squash};

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    BallSpeed,
    LaunchAngle,
    Direction,
    Spin,
    SpinAxis,
    Backspin,
    Sidespin,
    AirDensity,
    Tailwind,
    Carry,
    Side,
    Apex,
    LandingAngle,
    HangTime,
    Total,
}

/// Each field's names after [`squash`], less the unit. An earlier name wins over a later one.
pub const NAMES: [(Field, &str); 15] = [
    (Field::BallSpeed, "ballspeed ballvelocity launchspeed ball speed"),
    (
        Field::LaunchAngle,
        "launchangle verticallaunchangle verticallaunch vertlaunch launchanglev launchv vla launch",
    ),
    (
        Field::Direction,
        "launchdirection launchdir horizontallaunchangle horizontallaunch horizlaunch launchangleh launchh hla sideangle azimuth direction",
    ),
    (Field::Spin, "spinrate totalspin spin"),
    (Field::SpinAxis, "spinaxis spinaxistilt spintilt rawspinaxis"),
    (Field::Backspin, "backspin back"),
    (Field::Sidespin, "sidespin"),
    (Field::AirDensity, "airdensity"),
    (Field::Tailwind, "tailwind"),
    (Field::Carry, "refcarry carrydistance carry"),
    (Field::Side, "refside carrydeviationdistance sidecarry carryside"),
    (Field::Apex, "refapex apexheight apex maxheight peakheight"),
    (Field::LandingAngle, "reflandingangle landingangle landangle descentangle"),
    (Field::HangTime, "refhangtime hangtime flighttime"),
    (Field::Total, "reftotal totaldistance total"),
];

impl Field {
    pub fn quantity(self) -> Quantity {
        match self {
            Self::BallSpeed | Self::Tailwind => Quantity::Speed,
            Self::LaunchAngle | Self::Direction | Self::SpinAxis | Self::LandingAngle => {
                Quantity::Angle
            }
            Self::Spin | Self::Backspin | Self::Sidespin => Quantity::Spin,
            Self::AirDensity => Quantity::Density,
            Self::Carry | Self::Side | Self::Apex | Self::Total => Quantity::Length,
            Self::HangTime => Quantity::Time,
        }
    }

    /// In SI units.
    fn range(self) -> RangeInclusive<f64> {
        match self {
            Self::BallSpeed => 0.0..=MAX_SPEED,
            Self::Tailwind => -MAX_SPEED..=MAX_SPEED,
            Self::LaunchAngle | Self::LandingAngle => -FRAC_PI_2..=FRAC_PI_2,
            Self::Direction | Self::SpinAxis => -TAU..=TAU,
            Self::Spin | Self::Backspin | Self::Sidespin => -MAX_SPIN..=MAX_SPIN,
            Self::AirDensity => 0.0..=MAX_TABLE_AIR_DENSITY,
            Self::Carry | Self::Side | Self::Apex | Self::Total => -MAX_COORDINATE..=MAX_COORDINATE,
            Self::HangTime => 0.0..=MAX_PREDICTION_SECONDS,
        }
    }

    /// Whether it says what the ball did, and not how it left.
    fn is_outcome(self) -> bool {
        self as usize >= Self::Carry as usize
    }

    fn has_sides(self) -> bool {
        matches!(self, Self::Direction | Self::SpinAxis | Self::Sidespin | Self::Side)
    }
}

/// What holds for all the numbers of a table.
#[derive(Clone, Copy)]
pub struct Conventions {
    pub units: Option<Units>,
    pub decimal_mark: Option<char>,
}

/// A column that is read.
#[derive(PartialEq)]
pub struct Column {
    pub field: Field,
    pub index: usize,
    /// The unit in or under the header, after [`squash`]; empty if there is none.
    pub unit: String,
    /// The place of its name among the field's names.
    rank: usize,
}

/// Every cell of a header that names a field, the best for each field first.
pub fn recognise(header: &[String]) -> Vec<Column> {
    let mut columns = Vec::new();
    for (index, cell) in header.iter().enumerate() {
        let whole = squash(cell);
        let before_bracket = cell.split_once(['(', '[', '（', '［']).map(|(name, _)| squash(name));
        let named = |&(field, names): &(Field, &str)| {
            names.split(' ').enumerate().find_map(|(rank, name)| {
                let unit = whole.strip_prefix(name)?;
                let fits = unit.is_empty()
                    || before_bracket.as_deref() == Some(name)
                    || field.quantity().unit(unit).is_some();
                fits.then(|| Column { field, index, unit: unit.to_owned(), rank })
            })
        };
        let skytrak_sidespin = || {
            let column = Column { field: Field::Sidespin, index, unit: "rpm".to_owned(), rank: 1 };
            (whole == "siderpm").then_some(column)
        };
        columns.extend(NAMES.iter().find_map(named).or_else(skytrak_sidespin));
    }
    columns.sort_by_key(|column| (column.field as usize, column.rank, column.unit.is_empty()));
    columns
}

/// The usual name of each field that a shot needs and `columns` lack.
pub fn missing(columns: &[Column]) -> Vec<&'static str> {
    let has = |field| columns.iter().any(|column| column.field == field);
    let needed = [
        ("ball_speed_mps", has(Field::BallSpeed)),
        ("launch_angle_deg", has(Field::LaunchAngle)),
        ("spin_rpm", has(Field::Spin) || has(Field::Backspin)),
    ];
    needed.into_iter().filter(|(_, found)| !found).map(|(name, _)| name).collect()
}

/// One column for each field. Two that are named alike are an error.
pub fn choose(header: &[String], outcomes: bool) -> Result<Vec<Column>, String> {
    let mut columns = recognise(header);
    columns.retain(|column| outcomes || !column.field.is_outcome());
    let alike = |a: &Column, b: &Column| (a.field, a.rank, &a.unit) == (b.field, b.rank, &b.unit);
    if let Some(pair) = columns.windows(2).find(|pair| alike(&pair[0], &pair[1])) {
        return Err(format!("two columns are named {:?}", header[pair[0].index]));
    }
    columns.dedup_by_key(|column| column.field);
    Ok(columns)
}

impl Column {
    /// The value in SI units, if the cell has one. The cell is rewritten with a plain number.
    pub fn read(&self, cell: &mut String, conventions: Conventions) -> Result<Option<f64>, String> {
        if is_blank(cell) {
            return Ok(None);
        }
        let not_a_number = || format!("{cell:?} is not a number");
        let written = Written::split(cell)
            .filter(|written| written.side.is_none() || self.field.has_sides())
            .ok_or_else(not_a_number)?;
        let unit = match written.unit {
            "" => self.unit(conventions.units)?,
            unit => self.field.quantity().unit(unit).ok_or_else(not_a_number)?,
        };
        let reading = |mark| {
            let plain = written.plain(mark)?;
            Some((plain.parse::<f64>().ok()? * written.side.unwrap_or(1.0) * unit, plain))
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
        if written.side.is_none() && written.unit.is_empty() {
            *cell = plain;
        }
        Ok(Some(value))
    }

    pub fn is_unit(&self, cell: &str) -> bool {
        self.field.quantity().unit(cell).is_some()
    }

    fn unit(&self, units: Option<Units>) -> Result<f64, String> {
        let quantity = self.field.quantity();
        let found = match self.unit.as_str() {
            "" if matches!(self.field, Field::Carry | Field::Side | Field::Total) => {
                units.map(|units| units.length().0)
            }
            "" => quantity.unstated_unit(units),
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
}
