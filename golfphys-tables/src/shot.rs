//! The figures of one row, put together as a shot. What the club implies fills the gaps.

use golfphys::{Air, BallProperties, Club, Delivery, Launch, Stroke};

use crate::field::Field;
use crate::figures::Figures;
use crate::units::RPM;

/// A row that names no club is a putt if it is no faster than this, in m/s, and no steeper than
/// [`STEEPEST_PUTT_DEG`]. A judgement: such a putt runs over 30 m.
const FASTEST_PUTT: f64 = 9.0;
/// A judgement: putts leave at under 5°, and chips at over 15°.
const STEEPEST_PUTT_DEG: f64 = 10.0;

/// A stroke and its air.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    /// Launch figures or a delivery. A launch's spin is never negative, and its axis is from -180° to
    /// 180°, which is topspin.
    pub stroke: Stroke,
    /// In kg/m³.
    pub air_density: Option<f64>,
    /// In m/s; 0 if not given.
    pub tailwind: f64,
}

impl Shot {
    pub(crate) fn new(stroke: impl Into<Stroke>, figures: &Figures) -> Self {
        Self {
            stroke: stroke.into(),
            air_density: figures.get(Field::AirDensity),
            tailwind: figures.get(Field::Tailwind).unwrap_or(0.0),
        }
    }

    /// `usual` with this shot's density, if it gives one, and with its tailwind added.
    pub fn air(&self, usual: &Air) -> Air {
        let mut air = *usual;
        air.density = self.air_density.unwrap_or(usual.density);
        air.wind.z -= self.tailwind;
        air
    }
}

/// A stroke, and the figures of it that were estimated from the club.
pub(crate) struct Estimate<S> {
    pub stroke: S,
    pub estimated: Vec<Field>,
}

/// The launch of a row that lacks none of its speed, angle and spin.
pub(crate) fn measured_launch(figures: &Figures) -> Option<Launch> {
    let (speed, angle) = (figures.get(Field::BallSpeed)?, figures.get(Field::LaunchAngle)?);
    Some(launch_with(figures, speed, angle.to_degrees(), figures.spin()?))
}

fn launch_with(figures: &Figures, speed: f64, launch_deg: f64, (spin, axis): (f64, f64)) -> Launch {
    Launch::new(speed, launch_deg, spin / RPM)
        .toward(degrees_or_zero(figures, Field::Direction))
        .with_spin_axis(axis.to_degrees())
}

/// The row's launch, or the first figure that it lacks. A missing angle or spin is that of the
/// club's usual swing, scaled to the row's ball speed.
pub(crate) fn launch(figures: &Figures, club: Option<Club>) -> Result<Estimate<Launch>, Field> {
    if let Some(stroke) = measured_launch(figures) {
        return Ok(Estimate { stroke, estimated: Vec::new() });
    }
    let speed = figures.get(Field::BallSpeed).ok_or(Field::BallSpeed)?;
    let (angle, spin) = (figures.get(Field::LaunchAngle).map(f64::to_degrees), figures.spin());
    let estimated = missing([(Field::LaunchAngle, angle.is_none()), (Field::Spin, spin.is_none())]);
    let is_putt = speed <= FASTEST_PUTT && angle.is_none_or(|angle| angle <= STEEPEST_PUTT_DEG);
    let club = club.or(is_putt.then_some(Club::Putter)).ok_or(estimated[0])?;
    let usual = Launch::of(club.full_swing(), &BallProperties::default()).or(Err(estimated[0]))?;
    let usual_spin = usual.spin_rpm * RPM * speed / usual.speed;
    let spin = spin.or_else(|| figures.spin_with_total(Some(usual_spin))).ok_or(Field::Spin)?;
    let stroke = launch_with(figures, speed, angle.unwrap_or(usual.launch_deg), spin);
    Ok(Estimate { stroke, estimated })
}

/// The row's delivery, or the figure that it lacks. A missing attack angle is the club's usual one,
/// and a missing loft is [implied](implied_loft).
pub(crate) fn delivery(figures: &Figures, club: Club) -> Result<Estimate<Delivery>, Field> {
    let speed = figures.get(Field::ClubSpeed).ok_or(Field::ClubSpeed)?;
    let [attack, loft, face] =
        [Field::Attack, Field::Loft, Field::Face].map(|it| figures.get(it).map(f64::to_degrees));
    let estimated = missing([(Field::Attack, attack.is_none()), (Field::Loft, loft.is_none())]);
    let usual = club.full_swing().delivery();
    let attack = attack.unwrap_or(usual.attack_deg);
    let loft = loft.unwrap_or_else(|| implied_loft(figures, usual, attack));
    let path = degrees_or_zero(figures, Field::Path);
    let face = face.or(figures.get(Field::FaceToPath).map(|angle| path + angle.to_degrees()));
    let [toe, up] = [Field::ImpactToe, Field::ImpactUp].map(|it| figures.get(it).unwrap_or(0.0));
    let stroke = Delivery::new(club, speed, attack, loft)
        .with_path(path)
        .with_face(face.unwrap_or(0.0))
        .with_impact(toe, up);
    Ok(Estimate { stroke, estimated })
}

/// The loft that gives the row's launch angle, or without one keeps the usual spin loft. The ball
/// leaves at a nearly fixed share of the way from the attack angle to the loft.
fn implied_loft(figures: &Figures, usual: Delivery, attack_deg: f64) -> f64 {
    let share_of_usual = figures.get(Field::LaunchAngle).and_then(|angle| {
        let usual_launch = Launch::of(usual, &BallProperties::default()).ok()?;
        Some((angle.to_degrees() - attack_deg) / (usual_launch.launch_deg - usual.attack_deg))
    });
    let share_of_usual = share_of_usual.filter(|&share| share > 0.0).unwrap_or(1.0);
    attack_deg + share_of_usual * (usual.loft_deg - usual.attack_deg)
}

fn missing(fields: [(Field, bool); 2]) -> Vec<Field> {
    fields.into_iter().filter(|(_, is_missing)| *is_missing).map(|(field, _)| field).collect()
}

fn degrees_or_zero(figures: &Figures, field: Field) -> f64 {
    figures.get(field).unwrap_or(0.0).to_degrees()
}
