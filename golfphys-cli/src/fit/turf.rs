//! The turf, judged by where the ball stops.

use golfphys::{Air, Batch, Prediction, SurfaceProperties};

use super::search::Unknown;
use super::{Column, Part, Table};
use crate::error::Result;
use crate::range::Range;

type Field = fn(&mut SurfaceProperties) -> &mut f64;

/// What totals can tell, each with a value to start afresh from: Penner's (2002), and a guess for
/// the rolling. Restitution and the slope that holds a ball stay as they are.
const FREE: [(&str, f64, Field); 4] = [
    ("friction", 0.4, |turf| &mut turf.friction),
    ("crater", 0.0365, |turf| &mut turf.crater),
    ("damping", 0.13, |turf| &mut turf.damping),
    ("rolling_drag", 0.1, |turf| &mut turf.rolling_drag),
];
/// The least of the engine's limits on those.
const MOST: f64 = 10.0;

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
        3.0
    }

    fn unknowns(&self, fresh: bool) -> Vec<Unknown> {
        let unknown = |(name, scale, field): (_, f64, Field)| {
            let start = if fresh { scale } else { *field(&mut { self.fairway }) };
            Unknown { name, start, scale, range: 0.0..=MOST }
        };
        FREE.map(unknown).into()
    }

    fn figures(&self, values: &[(&'static str, f64)], table: &Table) -> Result<Vec<Vec<f64>>> {
        let mut turf = self.fairway;
        for ((.., field), (_, value)) in FREE.iter().zip(values) {
            *field(&mut turf) = *value;
        }
        let total = |shot: Prediction| vec![shot.summary.total];
        table.all(Range::with(self.air, turf)?.play_all(self.batch, &table.shots, total))
    }
}
