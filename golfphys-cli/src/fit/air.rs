//! The air law, judged by the flight up to the landing.

use golfphys::{Air, BallProperties, Batch, Flight, FlightLaw};

use super::search::Unknown;
use super::{Column, Part, Table};
use crate::error::Result;

/// The coefficients that flights can tell, each with a round value to start afresh from. The rest
/// are laboratory figures: no shot is without spin, and few spin down far enough to show how fast.
const FREE: [(&str, f64); 12] = [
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

/// Fits the law of this air.
pub struct AirFit(pub Air);

impl AirFit {
    pub fn with(&self, values: &[(&str, f64)]) -> Result<Air> {
        let mut air = self.0;
        values.iter().try_for_each(|&(name, value)| air.law.set(name, value))?;
        Ok(air)
    }
}

impl Part for AirFit {
    const SECTION: &str = "air.law";
    const COLUMNS: &[Column] = &[
        Column { name: "carry_m", reference: |known| known.carry, resolution: 0.3 },
        Column { name: "side_m", reference: |known| known.side, resolution: 0.1 },
        Column { name: "apex_m", reference: |known| known.apex, resolution: 0.1 },
        Column {
            name: "landing_angle_deg",
            reference: |known| known.landing_angle.map(f64::to_degrees),
            resolution: 0.2,
        },
        Column { name: "hang_time_s", reference: |known| known.hang_time, resolution: 0.03 },
    ];

    fn tether(fresh: bool) -> f64 {
        if fresh { f64::INFINITY } else { 0.3 }
    }

    fn unknowns(&self, fresh: bool) -> Vec<Unknown> {
        let unknown =
            |((name, range), now): (&(&'static str, std::ops::RangeInclusive<f64>), _)| {
                let &(_, round) = FREE.iter().find(|(free, _)| free == name)?;
                let start = if fresh { round } else { now };
                Some(Unknown { name, start, scale: round, range: range.clone() })
            };
        FlightLaw::COEFFICIENTS.iter().zip(self.0.law.values()).filter_map(unknown).collect()
    }

    fn figures(&self, values: &[(&'static str, f64)], table: &Table) -> Result<Vec<Vec<f64>>> {
        let air = self.with(values)?;
        let shots: Vec<_> = table.shots.iter().map(|shot| (shot.stroke, shot.air(&air))).collect();
        let flights = table.all(Batch::default().fly_each(&shots, &BallProperties::default()))?;
        let figures = |Flight { carry, side, apex, landing_angle_deg, hang_time, .. }| {
            vec![carry, side, apex, landing_angle_deg, hang_time]
        };
        Ok(flights.into_iter().map(figures).collect())
    }
}
