//! Shots that the measurements do not cover, and that a fit should therefore leave as they are.
//!
//! Each coefficient acts on every shot, so holding the coefficients near their starts does not hold
//! a drive while wedges are fitted. Holding the drive itself does.

use super::figure::Modelled;
use super::input::MeasuredShot;
use super::part::FitPart;
use super::setup::Setup;
use crate::base::error::Result;
use crate::base::math::{min, sqrt};
use crate::base::platform::Vec;
use crate::physics::ball::BallProperties;
use crate::physics::launch::{Club, Launch};
use crate::planning::batch::Batch;

/// Each club is swung at these powers: a tour player's, and two amateurs' or part swings.
const POWERS: [f64; 3] = [1.0, 0.8, 0.6];
/// A measured shot covers those within these differences in the logarithm of the speed, the logarithm
/// of the spin ratio, and the launch angle in degrees. A judgement: about three clubs either way.
const REACH: [f64; 3] = [0.3, 0.8, 16.0];
/// An anchor within reach of a measured shot is free. Its hold grows from there to this many times
/// the reach, which is about the distance from a wedge to a driver.
const FULL_HOLD_DISTANCE: f64 = 4.0;
/// How far the anchors are expected to move, in multiples of each figure's resolution. That is 1.2 m of
/// carry: chosen so that eleven wedges from a real export are still matched, and the driver stays.
const SPREAD: f64 = 4.0;

#[derive(Default)]
pub struct Anchors {
    shots: Vec<MeasuredShot>,
    /// What each gives before the fit, and the factor that turns a change into a penalty.
    held: Vec<(Modelled, f64)>,
}

impl Anchors {
    pub fn away_from<'a>(
        measured: impl Iterator<Item = &'a MeasuredShot>,
        part: FitPart,
        start: &Setup,
        batch: &Batch,
    ) -> Result<Self> {
        let measured: Vec<_> = measured.map(coordinates).collect::<Result<_>>()?;
        let clubs = Club::ALL.iter().filter(|&&club| club != Club::Putter);
        let swings = clubs.flat_map(|club| POWERS.map(|power| club.swing(power)));
        let candidates = Vec::from_iter(swings.map(MeasuredShot::new));
        let full_weight = 1.0 / (SPREAD * sqrt(candidates.len() as f64));
        let (mut shots, mut weights) = (Vec::new(), Vec::new());
        for shot in candidates {
            let here = coordinates(&shot)?;
            let nearest = measured.iter().map(|there| distance(&here, there)).fold(f64::MAX, min);
            if nearest > 1.0 {
                shots.push(shot);
                weights.push(full_weight * min((nearest - 1.0) / (FULL_HOLD_DISTANCE - 1.0), 1.0));
            }
        }
        let held = start.results(part, &shots, batch)?.into_iter().zip(weights).collect();
        Ok(Self { shots, held })
    }

    pub fn is_empty(&self) -> bool {
        self.shots.is_empty()
    }

    /// How far `setup` moves each figure of each anchor, in standard deviations.
    pub fn penalties(&self, part: FitPart, setup: &Setup, batch: &Batch) -> Result<Vec<f64>> {
        let (results, mut penalties) = (setup.results(part, &self.shots, batch)?, Vec::new());
        for ((shot, now), (before, weight)) in self.shots.iter().zip(&results).zip(&self.held) {
            penalties.extend(part.figures().iter().map(|figure| {
                let change = figure.modelled(now, shot) - figure.modelled(before, shot);
                weight * change / figure.resolution()
            }));
        }
        Ok(penalties)
    }
}

/// A shot's place among others, in multiples of [`REACH`].
fn coordinates(shot: &MeasuredShot) -> Result<[f64; 3]> {
    let Launch { speed, spin_rpm, launch_deg, .. } =
        Launch::of(shot.stroke, &BallProperties::default())?;
    let place = [libm::log(speed), libm::log(spin_rpm / speed), launch_deg];
    Ok(core::array::from_fn(|axis| place[axis] / REACH[axis]))
}

/// A shot with no speed or no spin is far from all.
fn distance(a: &[f64; 3], b: &[f64; 3]) -> f64 {
    let squared: f64 = a.iter().zip(b).map(|(a, b)| (a - b) * (a - b)).sum();
    if squared.is_finite() { sqrt(squared) } else { f64::MAX }
}
