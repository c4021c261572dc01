//! The figures that a table can give, and what makers call them.

use std::f64::consts::{FRAC_PI_2, TAU};
use std::ops::RangeInclusive;

use golfphys::limits::{
    MAX_COORDINATE, MAX_IMPACT_OFFSET, MAX_PREDICTION_SECONDS, MAX_SPEED, MAX_SPIN,
};

use crate::limits::MAX_AIR_DENSITY;
use crate::number::Marker;
use crate::units::Quantity;

/// What a figure tells of.
#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    /// How the ball left.
    Ball,
    /// How the club arrived.
    Club,
    Air,
    /// What the ball did.
    Outcome,
}

/// In the order of their subjects.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Field {
    BallSpeed,
    LaunchAngle,
    Direction,
    Spin,
    SpinAxis,
    Backspin,
    Sidespin,
    ClubSpeed,
    Attack,
    Loft,
    Path,
    Face,
    FaceToPath,
    ImpactToe,
    ImpactUp,
    AirDensity,
    Tailwind,
    Carry,
    Side,
    Apex,
    LandingAngle,
    HangTime,
    Total,
    TotalSide,
}

/// The figures of a stroke that are 0 if they are not given, each with those that can stand in for it.
pub const OPTIONAL_FIGURES: [&[Field]; 6] = [
    &[Field::Direction],
    &[Field::SpinAxis, Field::Sidespin],
    &[Field::Path],
    &[Field::Face, Field::FaceToPath],
    &[Field::ImpactToe],
    &[Field::ImpactUp],
];

/// What a field is called. The lists are [squashed](crate::units::squash) and hold no units. An
/// earlier name wins over a later one.
pub struct Names {
    pub field: Field,
    pub usual: &'static str,
    pub certain: &'static str,
    /// Names that mean this field only with a fitting unit, as "Side" does in degrees or in rpm.
    pub with_unit: &'static str,
}

/// In the order of [`Field`]. The German and Spanish names are Garmin's.
pub const FIELDS: [Names; 24] = [
    Names {
        field: Field::BallSpeed,
        usual: "ball_speed",
        certain: "ballspeed ballvelocity launchspeed ballgeschwindigkeit velocidaddebola ball \
                  speed",
        with_unit: "",
    },
    Names {
        field: Field::LaunchAngle,
        usual: "launch_angle",
        certain: "launchangle verticallaunchangle verticallaunch vertlaunch launchanglev \
                  launchv vla launch vertlaunchangle launchanglevertical launchvertical \
                  vlaunchangle vlaunch abflugwinkel angulodelanzamiento",
        with_unit: "",
    },
    Names {
        field: Field::Direction,
        usual: "launch_direction",
        certain: "launchdirection launchdir horizontallaunchangle horizontallaunch horizlaunch \
                  launchangleh launchh hla sideangle azimuth direction pushpull \
                  horizlaunchangle launchanglehorizontal launchhorizontal startdirection \
                  hlaunchangle hlaunch horzlaunchangle horzlaunch abflugrichtung \
                  direcciondelanzamiento",
        with_unit: "side",
    },
    Names {
        field: Field::Spin,
        usual: "spin",
        certain: "spinrate totalspin spin drehrate tasadegiro",
        with_unit: "",
    },
    Names {
        field: Field::SpinAxis,
        usual: "spin_axis",
        certain: "spinaxis spinaxistilt spintilt rawspinaxis tiltaxis drehachse ejedegiro",
        with_unit: "axis",
    },
    Names { field: Field::Backspin, usual: "back_spin", certain: "backspin back", with_unit: "" },
    Names { field: Field::Sidespin, usual: "side_spin", certain: "sidespin", with_unit: "side" },
    Names {
        field: Field::ClubSpeed,
        usual: "club_speed",
        certain: "clubspeed clubheadspeed swingspeed schlgsch schlagergeschwindigkeit \
                  velocidaddelpalo",
        with_unit: "club",
    },
    Names {
        field: Field::Attack,
        usual: "attack_angle",
        certain: "attackangle angleofattack aoa vertpath anstellwinkel angulodeataque",
        with_unit: "",
    },
    Names {
        field: Field::Loft,
        usual: "dynamic_loft",
        certain: "dynamicloft dynloft dynamischerloft",
        with_unit: "loft",
    },
    Names {
        field: Field::Path,
        usual: "club_path",
        certain: "clubpath horizpath path schwungbahn lineadelpalo",
        with_unit: "",
    },
    Names {
        field: Field::Face,
        usual: "face_angle",
        certain: "faceangle facetotarget facetarget clubface ftt schlagflache caradelpalo",
        with_unit: "",
    },
    Names {
        field: Field::FaceToPath,
        usual: "face_to_path",
        certain: "facetopath facepath ftp schlagflachenstellung caraalinea",
        with_unit: "",
    },
    Names {
        field: Field::ImpactToe,
        usual: "impact_toe",
        certain: "impacttoe impactoffset",
        with_unit: "horzimpact",
    },
    Names {
        field: Field::ImpactUp,
        usual: "impact_up",
        certain: "impactup impactheight",
        with_unit: "vertimpact",
    },
    Names {
        field: Field::AirDensity,
        usual: "air_density",
        certain: "airdensity luftdichte densidaddelaire",
        with_unit: "",
    },
    Names { field: Field::Tailwind, usual: "tailwind", certain: "tailwind", with_unit: "" },
    Names {
        field: Field::Carry,
        usual: "ref_carry",
        certain: "refcarry carrydistance carry carryflatlength carrydistanz distvuelo",
        with_unit: "",
    },
    Names {
        field: Field::Side,
        usual: "ref_side",
        certain: "refside carrydeviationdistance sidecarry carryside carryflatside \
                  carrylateraldistance carryoffline carryabweichungsdistanz \
                  distanciadedesviaciondevuelo",
        with_unit: "lateral side",
    },
    Names {
        field: Field::Apex,
        usual: "ref_apex",
        certain: "refapex apexheight apex maxheight peakheight maxheightheight \
                  hohedesscheitelpunkts alturamaxima",
        with_unit: "height",
    },
    Names {
        field: Field::LandingAngle,
        usual: "ref_landing_angle",
        certain: "reflandingangle landingangle landangle descentangle carryflatlandangle \
                  descentv descent dscnt decentangle decent",
        with_unit: "",
    },
    Names {
        field: Field::HangTime,
        usual: "ref_hang_time",
        certain: "refhangtime hangtime flighttime carryflattime carryflathangtime",
        with_unit: "flight time",
    },
    Names {
        field: Field::Total,
        usual: "ref_total",
        certain: "reftotal totaldistance total esttotalflatlength gesamtstrecke distanciatotal",
        with_unit: "",
    },
    Names {
        field: Field::TotalSide,
        usual: "ref_total_side",
        certain: "reftotalside totalside sidetotal totaloffline totaldeviationdistance \
                  totallateraldistance esttotalflatside offline offlinedistance sidedist \
                  gesamtabweichungsdistanz distanciadedesviaciontotal",
        with_unit: "",
    },
];

impl Field {
    /// The name that the manual and the messages use.
    pub fn name(self) -> &'static str {
        FIELDS[self as usize].usual
    }

    pub fn quantity(self) -> Quantity {
        match self {
            Self::BallSpeed | Self::ClubSpeed | Self::Tailwind => Quantity::Speed,
            Self::Attack | Self::Loft | Self::Path | Self::Face | Self::FaceToPath => {
                Quantity::Angle
            }
            Self::ImpactToe | Self::ImpactUp => Quantity::Offset,
            Self::LaunchAngle | Self::Direction | Self::SpinAxis | Self::LandingAngle => {
                Quantity::Angle
            }
            Self::Spin | Self::Backspin | Self::Sidespin => Quantity::Spin,
            Self::AirDensity => Quantity::Density,
            Self::Carry | Self::Side | Self::Apex | Self::Total | Self::TotalSide => {
                Quantity::Length
            }
            Self::HangTime => Quantity::Time,
        }
    }

    /// In SI units.
    pub fn range(self) -> RangeInclusive<f64> {
        match self {
            Self::BallSpeed | Self::ClubSpeed => 0.0..=MAX_SPEED,
            Self::Attack | Self::Loft | Self::Path | Self::Face | Self::FaceToPath => {
                -FRAC_PI_2..=FRAC_PI_2
            }
            Self::ImpactToe | Self::ImpactUp => -MAX_IMPACT_OFFSET..=MAX_IMPACT_OFFSET,
            Self::Tailwind => -MAX_SPEED..=MAX_SPEED,
            Self::LaunchAngle | Self::LandingAngle => -FRAC_PI_2..=FRAC_PI_2,
            Self::Direction | Self::SpinAxis => -TAU..=TAU,
            Self::Spin | Self::Backspin | Self::Sidespin => -MAX_SPIN..=MAX_SPIN,
            Self::AirDensity => 0.0..=MAX_AIR_DENSITY,
            Self::Carry | Self::Side | Self::Apex | Self::Total | Self::TotalSide => {
                -MAX_COORDINATE..=MAX_COORDINATE
            }
            Self::HangTime => 0.0..=MAX_PREDICTION_SECONDS,
        }
    }

    pub fn subject(self) -> Subject {
        match self {
            _ if self < Self::ClubSpeed => Subject::Ball,
            _ if self < Self::AirDensity => Subject::Club,
            _ if self < Self::Carry => Subject::Air,
            _ => Subject::Outcome,
        }
    }

    pub fn has_sides(self) -> bool {
        self.sign_of(Marker::Right).is_some()
    }

    /// The sign that a marker gives this figure, for a right-handed player, if it fits the figure.
    pub fn sign_of(self, marker: Marker) -> Option<f64> {
        use Marker::*;
        let (positive, negative): (&[Marker], &[Marker]) = match self {
            Self::Direction | Self::SpinAxis | Self::Sidespin | Self::Side | Self::TotalSide => {
                (&[Right], &[Left])
            }
            Self::Path => (&[Right, InToOut], &[Left, OutToIn]),
            Self::Face | Self::FaceToPath => (&[Right, Open], &[Left, Closed]),
            Self::LaunchAngle | Self::Attack | Self::ImpactUp => (&[Up], &[Down]),
            Self::ImpactToe => (&[ToeOrTopspin], &[Heel]),
            Self::Spin | Self::Backspin => (&[], &[ToeOrTopspin]),
            _ => (&[], &[]),
        };
        if positive.contains(&marker) {
            Some(1.0)
        } else {
            negative.contains(&marker).then_some(-1.0)
        }
    }
}
