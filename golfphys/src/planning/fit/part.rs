//! The parts of the model that can be fitted, and the shots and figures that tell them.

use super::figure::Figure;
use super::input::{FitSettings, MeasuredShot};
use crate::base::platform::String;
use crate::base::surface_id::Surface;
use crate::physics::launch::{Club, Stroke};
use crate::world::World;

/// A part of the model that a fit changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FitPart {
    /// The [`FlightLaw`](crate::FlightLaw).
    Air,
    /// The head of one club.
    Club(Club),
    /// How one surface slows a ball that lands on it.
    Turf(Surface),
}

impl FitPart {
    /// Its table in a scene file.
    pub(super) fn section(self, world: &World) -> String {
        match self {
            Self::Air => "air.law".into(),
            Self::Club(club) => format!("clubs.{}", club.name()),
            Self::Turf(surface) => {
                let named = world.course().surfaces().find(|(_, id)| *id == surface);
                format!("surfaces.{}", toml_key(named.map_or("", |(name, _)| name)))
            }
        }
    }

    /// What it is judged by, the chief figure first.
    pub(super) fn figures(self) -> &'static [Figure] {
        use Figure::*;
        match self {
            Self::Air => &[Carry, Side, Apex, LandingAngle, HangTime],
            Self::Club(_) => &[Carry, Apex, BallSpeed, LaunchAngle, Spin],
            Self::Turf(_) => &[Total],
        }
    }

    /// The shot as this part plays it, if it says anything about the part.
    pub(super) fn select(
        self,
        shot: &MeasuredShot,
        settings: &FitSettings,
    ) -> Option<MeasuredShot> {
        self.figures().iter().find_map(|figure| figure.measured(shot))?;
        let struck_with = |club: Club| match shot.stroke {
            Stroke::Swing(swing) => swing.club == club,
            Stroke::Delivery(delivery) => delivery.head == club.head(),
            _ => false,
        };
        let stroke = match (self, shot.launch) {
            (Self::Club(club), _) => struck_with(club).then_some(shot.stroke)?,
            (_, Some(launch)) => launch.into(),
            (Self::Air, None) if settings.clubs && Club::ALL.iter().copied().any(struck_with) => {
                return None;
            }
            (_, None) => shot.stroke,
        };
        Some(MeasuredShot { stroke, ..*shot })
    }
}

/// A name as a key in TOML.
fn toml_key(name: &str) -> String {
    let is_bare = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
    if !name.is_empty() && name.chars().all(is_bare) {
        return name.into();
    }
    let escape = |c: char| match c.is_alphanumeric() || c == ' ' {
        true => c.into(),
        false => format!("\\U{:08X}", u32::from(c)),
    };
    format!("\"{}\"", String::from_iter(name.chars().map(escape)))
}
