//! What a fit is given.

use crate::base::error::{Result, check_range};
use crate::base::surface_id::Surface;
use crate::limits::MAX_COORDINATE;
use crate::physics::air::Air;
use crate::physics::launch::{Launch, Stroke};

/// A stroke on level ground, and whatever was measured of its result.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MeasuredShot {
    /// Launch figures, or the swing or the delivery of a [`Club`](crate::Club).
    pub stroke: Stroke,
    /// The air that it flew in. Its law is ignored.
    pub air: Air,
    /// How the ball left a club.
    pub launch: Option<Launch>,
    /// In m.
    pub carry: Option<f64>,
    /// Where it landed, in m to the right.
    pub side: Option<f64>,
    /// In m.
    pub apex: Option<f64>,
    /// The angle of descent at the landing.
    pub landing_angle_deg: Option<f64>,
    /// In s.
    pub hang_time: Option<f64>,
    /// In m.
    pub total: Option<f64>,
    /// Where it stopped, in m to the right. It serves where `side` is not known.
    pub total_side: Option<f64>,
}

impl MeasuredShot {
    /// A stroke in the default air, with nothing measured yet.
    pub fn new(stroke: impl Into<Stroke>) -> Self {
        Self {
            stroke: stroke.into(),
            air: Air::default(),
            launch: None,
            carry: None,
            side: None,
            apex: None,
            landing_angle_deg: None,
            hang_time: None,
            total: None,
            total_side: None,
        }
    }

    pub(super) fn check(&self) -> Result<()> {
        self.launch.map(|launch| Launch::of(launch, &Default::default())).transpose()?;
        let outcomes = [
            ("carry", self.carry),
            ("side", self.side),
            ("apex", self.apex),
            ("landing_angle_deg", self.landing_angle_deg),
            ("hang_time", self.hang_time),
            ("total", self.total),
            ("total_side", self.total_side),
        ];
        outcomes.into_iter().try_for_each(|(name, value)| {
            check_range(name, value.unwrap_or(0.0), -MAX_COORDINATE..=MAX_COORDINATE, "")
        })
    }
}

/// What [`Batch::fit`](crate::Batch::fit) may change. By default that is all that the shots say something about.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct FitSettings {
    /// Whether to fit the air law to the flights.
    pub air: bool,
    /// Whether to fit the head of each club that has swings or deliveries. The air law then learns
    /// only from measured launches, so that it does not make up for a club.
    pub clubs: bool,
    /// Whether to fit `surface` to the totals.
    pub turf: bool,
    /// What the shots landed on.
    pub surface: Surface,
    /// Whether the air law and the turf start from round values, and may change shots unlike the
    /// given ones. It needs shots with every club.
    pub fresh: bool,
}

impl Default for FitSettings {
    fn default() -> Self {
        Self { air: true, clubs: true, turf: true, surface: Surface::FAIRWAY, fresh: false }
    }
}
