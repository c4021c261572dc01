//! The parts of the model that can be fitted: their unknowns, and the shots and figures that tell them.

use core::ops::RangeInclusive;

use super::figure::Figure;
use super::search::Unknown;
use super::setup::Setup;
use super::{FitSettings, MeasuredShot};
use crate::base::error::{Error, Result};
use crate::base::platform::{String, Vec};
use crate::base::surface_id::Surface;
use crate::physics::air::FlightLaw;
use crate::physics::launch::{Club, ClubHead, Stroke};
use crate::physics::surface::SurfaceProperties;
use crate::world::World;

/// A value's name, a round value of its usual size, its range, and where it is kept.
type Parameter<T> = (&'static str, f64, RangeInclusive<f64>, fn(&mut T) -> &mut f64);

/// The coefficients that flights can tell, each with a round value of its usual size. The rest are
/// laboratory figures: no shot is without spin, and few spin down far enough to show how fast.
const AIR: [(&str, f64); 12] = [
    ("drag", 0.2),
    ("spin_drag", 0.2),
    ("fast_spin_drag", 0.2),
    ("crisis_reynolds", 60_000.0),
    ("crisis_relief", 0.5),
    ("lift", 0.1),
    ("slow_lift", 0.05),
    ("spin_lift", 0.2),
    ("fast_spin_lift", 0.2),
    ("onset_ratio", 0.02),
    ("spin_ratio", 0.2),
    ("lift_loss", 1.0),
];
/// What totals can tell. Restitution and the slope that holds a ball stay as they are.
pub(super) const TURF: [Parameter<SurfaceProperties>; 5] = [
    ("friction", 0.4, 0.0..=10.0, |turf| &mut turf.friction),
    ("crater", 0.02, 0.0..=10.0, |turf| &mut turf.crater),
    ("crater_descent_deg", 15.0, 1.0..=80.0, |turf| &mut turf.crater_descent_deg),
    ("damping", 0.15, 0.0..=10.0, |turf| &mut turf.damping),
    ("rolling_drag", 0.03, 0.0..=10.0, |turf| &mut turf.rolling_drag),
];
/// Restitution sets the ball's speed, and grip its spin and launch angle. Mass would only do again
/// what restitution does.
pub(super) const HEAD: [Parameter<ClubHead>; 2] = [
    ("restitution", 0.8, 0.0..=1.0, |head| &mut head.restitution),
    ("grip", 1.0, 0.0..=2.0, |head| &mut head.grip),
];

/// How far a coefficient of the air law is expected to move, as a share of its usual size. A judgement.
const AIR_SPREAD: f64 = 0.3;
/// The same for turf and heads, which differ more. Turf is never free, even in a fresh fit, because
/// totals alone are matched best by ground on which nothing bounces.
const WIDE_SPREAD: f64 = 1.0;

/// A part of the model that a fit changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FitPart {
    /// The [`FlightLaw`].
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

    pub(super) fn unknowns(self, start: &Setup, fresh: bool) -> Vec<Unknown> {
        match self {
            Self::Air => {
                let unknown = |((name, range), now): (&(&'static str, RangeInclusive<f64>), _)| {
                    let &(_, scale) = AIR.iter().find(|(free, _)| free == name)?;
                    let (start, spread) =
                        if fresh { (scale, f64::INFINITY) } else { (now, AIR_SPREAD) };
                    Some(Unknown { name, start, scale, spread, range: range.clone() })
                };
                FlightLaw::COEFFICIENTS.iter().zip(start.law.values()).filter_map(unknown).collect()
            }
            Self::Club(club) => unknowns(&HEAD, start.heads.get(club), false),
            Self::Turf(_) => unknowns(&TURF, start.ground, fresh),
        }
    }
}

fn unknowns<T>(parameters: &[Parameter<T>], mut now: T, fresh: bool) -> Vec<Unknown> {
    let unknown = |&(name, scale, ref range, field): &Parameter<T>| {
        let start = if fresh { scale } else { *field(&mut now) };
        Unknown { name, start, scale, spread: WIDE_SPREAD, range: range.clone() }
    };
    parameters.iter().map(unknown).collect()
}

/// `target` with these values, by the names of `parameters`.
pub(super) fn with_values<T>(
    parameters: &[Parameter<T>],
    mut target: T,
    values: &[(&str, f64)],
) -> Result<T> {
    for &(name, value) in values {
        let known = parameters.iter().map(|(name, _, _, field)| (*name, field));
        *Error::look_up("fitted value", name, known)?(&mut target) = value;
    }
    Ok(target)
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
