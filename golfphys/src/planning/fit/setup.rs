//! The values that a fit works on, and the shots that they give.

use core::ops::RangeInclusive;

use super::figure::Modelled;
use super::input::MeasuredShot;
use super::part::FitPart;
use super::search::Unknown;
use crate::base::error::{Error, Result};
use crate::base::platform::Vec;
use crate::base::surface_id::Surface;
use crate::physics::air::{Air, FlightLaw};
use crate::physics::ball::BallProperties;
use crate::physics::flight::Shot;
use crate::physics::launch::{ClubHead, ClubHeads, Launch, Stroke};
use crate::physics::surface::SurfaceProperties;
use crate::planning::batch::Batch;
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
const TURF: [Parameter<SurfaceProperties>; 5] = [
    ("friction", 0.4, 0.0..=10.0, |turf| &mut turf.friction),
    ("crater", 0.02, 0.0..=10.0, |turf| &mut turf.crater),
    ("crater_descent_deg", 15.0, 1.0..=80.0, |turf| &mut turf.crater_descent_deg),
    ("damping", 0.15, 0.0..=10.0, |turf| &mut turf.damping),
    ("rolling_drag", 0.03, 0.0..=10.0, |turf| &mut turf.rolling_drag),
];
/// Restitution sets the ball's speed, and grip its spin and launch angle. Mass would only do again
/// what restitution does.
const HEAD: [Parameter<ClubHead>; 2] = [
    ("restitution", 0.8, 0.0..=1.0, |head| &mut head.restitution),
    ("grip", 1.0, 0.0..=2.0, |head| &mut head.grip),
];

/// How far a coefficient of the air law is expected to move, as a share of its usual size. A judgement.
const AIR_SPREAD: f64 = 0.3;
/// The same for turf and heads, which differ more. Turf is never free, even in a fresh fit, because
/// totals alone are matched best by ground on which nothing bounces.
const WIDE_SPREAD: f64 = 1.0;

#[derive(Clone)]
pub struct Setup {
    pub law: FlightLaw,
    pub heads: ClubHeads,
    pub ground: SurfaceProperties,
}

impl Setup {
    pub fn of(world: &World, ground: Surface) -> Result<Self> {
        let heads = world.environment.club_heads.clone();
        Ok(Self { law: world.air().law, heads, ground: *world.surface(ground)? })
    }

    /// What a fit of `part` looks for, starting from these values.
    pub fn unknowns(&self, part: FitPart, fresh: bool) -> Vec<Unknown> {
        match part {
            FitPart::Air => {
                let unknown = |((name, range), now): (&(&'static str, RangeInclusive<f64>), _)| {
                    let &(_, scale) = AIR.iter().find(|(free, _)| free == name)?;
                    let (start, spread) =
                        if fresh { (scale, f64::INFINITY) } else { (now, AIR_SPREAD) };
                    Some(Unknown { name, start, scale, spread, range: range.clone() })
                };
                FlightLaw::COEFFICIENTS.iter().zip(self.law.values()).filter_map(unknown).collect()
            }
            FitPart::Club(club) => unknowns(&HEAD, self.heads.get(club), false),
            FitPart::Turf(_) => unknowns(&TURF, self.ground, fresh),
        }
    }

    /// A copy with these values of one part.
    pub fn with(&self, part: FitPart, values: &[(&str, f64)]) -> Result<Self> {
        let mut setup = self.clone();
        match part {
            FitPart::Air => values.iter().try_for_each(|&(name, it)| setup.law.set(name, it))?,
            FitPart::Club(club) => {
                setup.heads.set(club, with_values(&HEAD, self.heads.get(club), values)?)?;
            }
            FitPart::Turf(_) => setup.ground = with_values(&TURF, self.ground, values)?,
        }
        Ok(setup)
    }

    fn strokes(&self, shots: &[MeasuredShot]) -> Vec<(Stroke, Air)> {
        let air = |shot: &MeasuredShot| Air { law: self.law, ..shot.air };
        shots.iter().map(|shot| (self.heads.applied_to(shot.stroke), air(shot))).collect()
    }

    /// Plays each shot to rest.
    pub fn play(&self, shots: &[MeasuredShot], batch: &Batch) -> Vec<Result<Shot>> {
        batch.play_level(&self.strokes(shots), &BallProperties::default(), &self.ground)
    }

    /// The figures by which `part` is judged, for each shot.
    pub fn results(
        &self,
        part: FitPart,
        shots: &[MeasuredShot],
        batch: &Batch,
    ) -> Result<Vec<Modelled>> {
        if let FitPart::Turf(_) = part {
            let total = |shot: Shot| Modelled { total: shot.total, ..Modelled::default() };
            return self.play(shots, batch).into_iter().map(|shot| shot.map(total)).collect();
        }
        let (strokes, ball) = (self.strokes(shots), BallProperties::default());
        let result = |(flight, (stroke, _)): (Result<_>, &(Stroke, Air))| {
            let launch = match part {
                FitPart::Club(_) => Launch::of(*stroke, &ball)?,
                _ => Launch::default(),
            };
            Ok(Modelled { launch, flight: flight?, ..Modelled::default() })
        };
        batch.fly_each(&strokes, &ball).into_iter().zip(&strokes).map(result).collect()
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
fn with_values<T>(parameters: &[Parameter<T>], mut target: T, values: &[(&str, f64)]) -> Result<T> {
    for &(name, value) in values {
        let known = parameters.iter().map(|(name, _, _, field)| (*name, field));
        *Error::look_up("fitted value", name, known)?(&mut target) = value;
    }
    Ok(target)
}
