//! The turf, judged by where the ball stops.

use std::ops::RangeInclusive;

use golfphys::{Air, Batch, SurfaceProperties};

use super::search::Unknown;
use super::{Column, Part, Table};
use crate::error::Result;
use crate::range::Range;

type Field = fn(&mut SurfaceProperties) -> &mut f64;

/// What totals can tell, each with a round value to start afresh from and its range. Restitution and
/// the slope that holds a ball stay as they are.
const FREE: [(&str, f64, RangeInclusive<f64>, Field); 5] = [
    ("friction", 0.4, 0.0..=10.0, |turf| &mut turf.friction),
    ("crater", 0.02, 0.0..=10.0, |turf| &mut turf.crater),
    ("crater_descent_deg", 15.0, 1.0..=80.0, |turf| &mut turf.crater_descent_deg),
    ("damping", 0.15, 0.0..=10.0, |turf| &mut turf.damping),
    ("rolling_drag", 0.03, 0.0..=10.0, |turf| &mut turf.rolling_drag),
];

/// Fits this fairway, under this air.
pub struct TurfFit<'a> {
    pub fairway: SurfaceProperties,
    pub air: Air,
    pub batch: &'a Batch,
}

impl Part for TurfFit<'_> {
    const SECTION: &'static str = "surfaces.fairway";
    const COLUMNS: &'static [Column] =
        &[Column { name: "total_m", reference: |known| known.total, resolution: 1.0 }];

    /// Never free, because totals alone are matched best by turf on which nothing bounces.
    fn tether(_: bool) -> f64 {
        1.0
    }

    fn unknowns(&self, fresh: bool) -> Vec<Unknown> {
        let unknown = |(name, scale, range, field): (_, f64, _, Field)| {
            let start = if fresh { scale } else { *field(&mut { self.fairway }) };
            Unknown { name, start, scale, range }
        };
        FREE.map(unknown).into()
    }

    fn figures(&self, values: &[(&'static str, f64)], table: &Table) -> Result<Vec<Vec<f64>>> {
        let mut turf = self.fairway;
        for ((.., field), (_, value)) in FREE.iter().zip(values) {
            *field(&mut turf) = *value;
        }
        // With no values this is the built-in model, whose air is built in too.
        let air = if values.is_empty() { Air::default() } else { self.air };
        let shots = table.all(Range::with(air, turf)?.play_all(self.batch, &table.shots))?;
        Ok(shots.iter().map(|shot| vec![shot.total]).collect())
    }
}
