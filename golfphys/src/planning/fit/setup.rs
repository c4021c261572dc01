//! The values that a fit works on, and the shots that they give.

use super::MeasuredShot;
use super::figure::Modelled;
use super::part::{FitPart, HEAD, TURF, with_values};
use crate::base::error::Result;
use crate::base::platform::Vec;
use crate::base::surface_id::Surface;
use crate::physics::air::{Air, FlightLaw};
use crate::physics::ball::BallProperties;
use crate::physics::flight::Shot;
use crate::physics::launch::{ClubHeads, Launch, Stroke};
use crate::physics::surface::SurfaceProperties;
use crate::planning::batch::Batch;
use crate::world::World;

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
