//! Units as tables spell them.

use std::f64::consts::{PI, TAU};

const FOOT: f64 = 0.3048;
const YARD: f64 = 0.9144;
const MILE_PER_HOUR: f64 = 0.44704;
const POUND: f64 = 0.453_592_37;

/// The units of figures that name none. Angles are always in degrees, and spin in rpm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Units {
    /// m/s and metres
    Metric,
    /// mph and yards
    Us,
}

/// Each gives a unit's size in SI, and its symbol.
impl Units {
    pub(crate) fn speed(self) -> (f64, &'static str) {
        if self == Self::Us { (MILE_PER_HOUR, "mph") } else { (1.0, "m/s") }
    }

    pub(crate) fn length(self) -> (f64, &'static str) {
        if self == Self::Us { (YARD, "yd") } else { (1.0, "m") }
    }

    pub(crate) fn height(self) -> (f64, &'static str) {
        if self == Self::Us { (FOOT, "ft") } else { (1.0, "m") }
    }
}

/// What a column measures.
#[derive(Clone, Copy, PartialEq)]
pub enum Quantity {
    Speed,
    Angle,
    Spin,
    Density,
    Length,
    Time,
}

impl Quantity {
    /// Each unit's size in SI, and its spellings after [`squash`].
    fn units(self) -> &'static [(f64, &'static [&'static str])] {
        match self {
            Self::Speed => &[
                (1.0, &["mps", "ms", "ms1", "msec"]),
                (1.0 / 3.6, &["kmh", "kph", "kmph", "kmhr"]),
                (MILE_PER_HOUR, &["mph", "mih"]),
                (FOOT, &["fps", "fts"]),
            ],
            Self::Angle => {
                &[(PI / 180.0, &["deg", "degs", "degree", "degrees"]), (1.0, &["rad", "radians"])]
            }
            Self::Spin => &[
                (TAU / 60.0, &["rpm", "rmin", "revmin", "1min"]),
                (TAU, &["rps", "revs"]),
                (1.0, &["rads", "radps"]),
            ],
            Self::Density => &[(1.0, &["kgm3", "gl"]), (POUND / (FOOT * FOOT * FOOT), &["lbft3"])],
            Self::Length => &[
                (1.0, &["m", "meters", "metres"]),
                (YARD, &["yd", "yds", "yards"]),
                (FOOT, &["ft", "feet"]),
            ],
            Self::Time => &[(1.0, &["s", "sec", "seconds"])],
        }
    }

    /// The size in SI of the unit that `text` names.
    pub fn unit(self, text: &str) -> Option<f64> {
        let name = squash(text);
        self.units().iter().find(|(_, names)| names.contains(&&*name)).map(|&(size, _)| size)
    }

    /// The unit of a figure that names none, if that needs no guess.
    pub fn unstated_unit(self, units: Option<Units>) -> Option<f64> {
        match (self, units) {
            (Self::Angle | Self::Spin | Self::Time, _) | (_, Some(Units::Metric)) => {
                Some(self.units()[0].0)
            }
            (Self::Speed, Some(Units::Us)) => Some(MILE_PER_HOUR),
            // US monitors give heights in feet or in yards, and density in g/L or in lb/ft³.
            _ => None,
        }
    }

    /// A list of units for a message.
    pub fn unit_names(self) -> String {
        self.units().iter().map(|(_, names)| names[0]).collect::<Vec<_>>().join(", ")
    }
}

/// Only the letters and digits, in lower case: `Ball Speed (m/s)` becomes `ballspeedms`.
pub fn squash(text: &str) -> String {
    let mut squashed = String::new();
    for character in text.chars() {
        match character {
            '°' | 'º' => squashed.push_str("deg"),
            '³' => squashed.push('3'),
            _ if character.is_alphanumeric() => squashed.extend(character.to_lowercase()),
            _ => {}
        }
    }
    squashed
}
