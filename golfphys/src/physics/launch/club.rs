//! The bag of clubs, and how each head arrives at the ball.

use core::str::FromStr;

use super::{ClubHead, Delivery, Sitting, Swing};
use crate::base::error::{Error, Result};

/// A club. At full power from a clean lie, each from the driver to the pitching wedge launches
/// the ball as TrackMan's 2023 PGA Tour averages do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Club {
    /// `driver`
    Driver,
    /// `3-wood`
    Wood3,
    /// `5-wood`
    Wood5,
    /// `hybrid`
    Hybrid,
    /// `3-iron`
    Iron3,
    /// `4-iron`
    Iron4,
    /// `5-iron`
    Iron5,
    /// `6-iron`
    Iron6,
    /// `7-iron`
    Iron7,
    /// `8-iron`
    Iron8,
    /// `9-iron`
    Iron9,
    /// `pitching-wedge`
    PitchingWedge,
    /// `gap-wedge`
    GapWedge,
    /// `sand-wedge`
    SandWedge,
    /// `lob-wedge`
    LobWedge,
    /// `putter`
    Putter,
}

/// Each club's name; its speed in m/s, attack angle and dynamic loft in a full swing; and its head's
/// mass, restitution and grip.
///
/// Speed, attack and mass are typical of tour players. Loft, restitution and grip are solved from
/// the tour averages of ball speed, launch angle and spin. The last four rows are a judgement.
const BAG: [(&str, [f64; 6]); Club::ALL.len()] = [
    ("driver", [51.4, -0.9, 12.1, 0.200, 0.876, 0.734]),
    ("3-wood", [49.2, -2.3, 11.9, 0.210, 0.849, 1.009]),
    ("5-wood", [47.4, -2.5, 12.9, 0.218, 0.845, 1.139]),
    ("hybrid", [45.6, -2.4, 13.7, 0.230, 0.821, 1.199]),
    ("3-iron", [44.7, -2.5, 13.8, 0.240, 0.797, 1.158]),
    ("4-iron", [43.8, -2.9, 14.7, 0.247, 0.774, 1.189]),
    ("5-iron", [42.9, -3.4, 16.4, 0.254, 0.760, 1.195]),
    ("6-iron", [42.0, -3.7, 19.5, 0.261, 0.762, 1.232]),
    ("7-iron", [41.1, -3.9, 22.7, 0.268, 0.741, 1.270]),
    ("8-iron", [39.8, -4.2, 25.7, 0.275, 0.767, 1.334]),
    ("9-iron", [38.9, -4.3, 29.0, 0.282, 0.769, 1.348]),
    ("pitching-wedge", [37.6, -4.7, 34.0, 0.289, 0.806, 1.296]),
    ("gap-wedge", [36.7, -5.0, 38.4, 0.293, 0.804, 1.270]),
    ("sand-wedge", [35.8, -5.0, 43.1, 0.300, 0.805, 1.237]),
    ("lob-wedge", [34.9, -5.0, 48.7, 0.303, 0.824, 1.195]),
    ("putter", [4.0, 2.0, 3.0, 0.350, 0.800, 1.000]),
];

impl Club {
    /// Every club, from the longest to the putter.
    pub const ALL: &[Self] = &[
        Self::Driver,
        Self::Wood3,
        Self::Wood5,
        Self::Hybrid,
        Self::Iron3,
        Self::Iron4,
        Self::Iron5,
        Self::Iron6,
        Self::Iron7,
        Self::Iron8,
        Self::Iron9,
        Self::PitchingWedge,
        Self::GapWedge,
        Self::SandWedge,
        Self::LobWedge,
        Self::Putter,
    ];

    /// The name in scene files and on the command line, which [`FromStr`] reads.
    pub fn name(self) -> &'static str {
        BAG[self as usize].0
    }

    /// A square swing along −Z. A `power` of 1 is a tour player's full swing, or a long putt.
    pub const fn swing(self, power: f64) -> Swing {
        Swing {
            club: self,
            head: None,
            power,
            direction_deg: 0.0,
            face_deg: 0.0,
            path_deg: 0.0,
            impact: [0.0; 2],
            left_handed: false,
            sitting: Sitting::Normal,
        }
    }

    /// A square swing along −Z at full power.
    pub const fn full_swing(self) -> Swing {
        self.swing(1.0)
    }

    /// Its head, which is also a start for a club of your own.
    pub fn head(self) -> ClubHead {
        let [.., mass, restitution, grip] = BAG[self as usize].1;
        // Typical of each kind of head: a judgement.
        let (yaw_inertia, pitch_inertia, depth) = match self {
            Self::Driver => (4.5e-4, 3.0e-4, 0.035),
            Self::Wood3 | Self::Wood5 => (3.0e-4, 1.7e-4, 0.025),
            Self::Hybrid => (2.6e-4, 1.0e-4, 0.015),
            Self::Putter => (4.5e-4, 0.8e-4, 0.012),
            _ => (2.6e-4, 0.7e-4, 0.005),
        };
        ClubHead { mass, restitution, grip, yaw_inertia, pitch_inertia, depth }
    }

    /// How a tour player's full, square swing along −Z brings it to the ball.
    pub(super) fn full_delivery(self) -> Delivery {
        let [speed, attack_deg, loft_deg, ..] = BAG[self as usize].1;
        Delivery::new(self, speed, attack_deg, loft_deg)
    }
}

impl From<Club> for ClubHead {
    fn from(club: Club) -> Self {
        club.head()
    }
}

impl FromStr for Club {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Error::look_up("club", name, Self::ALL.iter().map(|&club| (club.name(), club)))
    }
}
