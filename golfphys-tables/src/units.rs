//! Units as tables spell them.

use std::f64::consts::{PI, TAU};

const FOOT: f64 = 0.3048;
const YARD: f64 = 0.9144;
pub const MILE_PER_HOUR: f64 = 0.44704;
pub const KILOMETRE_PER_HOUR: f64 = 1.0 / 3.6;
pub const RPM: f64 = TAU / 60.0;
const POUND: f64 = 0.453_592_37;

/// The units of figures that name none. Angles are always in degrees, and spin in rpm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
pub enum Units {
    /// m/s and metres
    Metric,
    /// mph and yards
    Us,
}

impl Units {
    /// The size in SI of the unit of speed, and its symbol.
    pub fn speed(self) -> (f64, &'static str) {
        if self == Self::Us { (MILE_PER_HOUR, "mph") } else { (1.0, "m/s") }
    }

    /// The size in SI of the unit of distance, and its symbol.
    pub fn length(self) -> (f64, &'static str) {
        if self == Self::Us { (YARD, "yd") } else { (1.0, "m") }
    }

    /// The size in SI of the unit of height, and its symbol.
    pub fn height(self) -> (f64, &'static str) {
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
    /// A length on the face of a club.
    Offset,
    Time,
}

impl Quantity {
    pub const ALL: [Self; 7] = [
        Self::Speed,
        Self::Angle,
        Self::Spin,
        Self::Density,
        Self::Length,
        Self::Offset,
        Self::Time,
    ];

    /// Each unit's size in SI, and its spellings after [`squash`].
    fn units(self) -> &'static [(f64, &'static [&'static str])] {
        match self {
            Self::Speed => &[
                (1.0, &["mps", "ms", "ms1", "msec"]),
                (KILOMETRE_PER_HOUR, &["kmh", "kph", "kmph", "kmhr"]),
                (MILE_PER_HOUR, &["mph", "mih"]),
                (FOOT, &["fps", "fts"]),
            ],
            Self::Angle => &[
                (PI / 180.0, &["deg", "degs", "degree", "degrees", "grad", "grados"]),
                (1.0, &["rad", "radians"]),
            ],
            Self::Spin => &[
                (RPM, &["rpm", "rmin", "revmin", "1min", "1m", "umin", "upm"]),
                (TAU, &["rps", "revs"]),
                (1.0, &["rads", "radps"]),
            ],
            Self::Density => &[(1.0, &["kgm3", "gl"]), (POUND / (FOOT * FOOT * FOOT), &["lbft3"])],
            Self::Length => &[
                (1.0, &["m", "meter", "meters", "metres", "metros"]),
                (YARD, &["yd", "yds", "yard", "yards", "yardas"]),
                (FOOT, &["ft", "feet"]),
            ],
            Self::Offset => &[
                (0.001, &["mm"]),
                (0.01, &["cm"]),
                (1.0, &["m"]),
                (FOOT / 12.0, &["in", "inch", "inches"]),
            ],
            Self::Time => &[(1.0, &["s", "sec", "secs", "seconds", "sek"])],
        }
    }

    /// The size in SI of the unit that `text` names.
    pub fn unit(self, text: &str) -> Option<f64> {
        self.squashed_unit(&squash(text))
    }

    /// The same for a name that is [squashed](squash) already.
    pub fn squashed_unit(self, name: &str) -> Option<f64> {
        self.units().iter().find(|(_, names)| names.contains(&name)).map(|&(size, _)| size)
    }

    /// A list of units for a message.
    pub fn unit_names(self) -> String {
        self.units().iter().map(|(_, names)| names[0]).collect::<Vec<_>>().join(", ")
    }
}

/// Whether `text` names a unit of anything that is read.
pub fn is_unit(text: &str) -> bool {
    let name = squash(text);
    Quantity::ALL.iter().any(|quantity| quantity.squashed_unit(&name).is_some())
}

/// Only the letters and digits, in lower case and without German or Spanish accents: `Ball Speed (m/s)` becomes `ballspeedms`.
pub fn squash(text: &str) -> String {
    let mut squashed = String::new();
    for character in text.chars().flat_map(char::to_lowercase) {
        match character {
            '°' | 'º' => squashed.push_str("deg"),
            '³' => squashed.push('3'),
            'ä' | 'á' => squashed.push('a'),
            'é' => squashed.push('e'),
            'í' => squashed.push('i'),
            'ö' | 'ó' => squashed.push('o'),
            'ü' | 'ú' => squashed.push('u'),
            _ if character.is_alphanumeric() => squashed.push(character),
            _ => {}
        }
    }
    squashed
}
