//! The expected strokes that are known so far, and the Bellman equation that gives one more.

use alloc::sync::Arc;

use super::grid::Grid;
use crate::base::math::Vec3;
use crate::base::platform::Vec;
use crate::base::surface_id::Surface;

/// Where a stroke leaves the ball.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "scene", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Outcome {
    Holed,
    /// It is played again from the same place, with a penalty stroke.
    Lost,
    Lies(
        #[cfg_attr(feature = "scene", serde(with = "crate::base::formats::vector"))] Vec3,
        #[cfg_attr(feature = "scene", serde(with = "lie"))] Option<Surface>,
    ),
}

/// A surface by its number, for `#[serde(with)]`.
#[cfg(feature = "scene")]
mod lie {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Surface;

    pub fn serialize<S: Serializer>(lie: &Option<Surface>, to: S) -> Result<S::Ok, S::Error> {
        lie.map(Surface::to_bits).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Surface>, D::Error> {
        Ok(Option::deserialize(from)?.map(Surface::from_bits))
    }
}

#[derive(Clone, Debug)]
pub(super) struct Values {
    pub grid: Arc<Grid>,
    /// For each site, the strokes that the hole takes from there.
    pub strokes: Vec<Option<f64>>,
    /// Whether a ball that leaves the grid stays in play, on an endless plane.
    pub plays_on_beyond: bool,
}

impl Values {
    /// The expected strokes for a stroke with these equally likely outcomes, itself included. It is
    /// infinite if none makes progress.
    ///
    /// A ball that is lost faces the same stroke again, and so does one that ends where nothing is
    /// known. So V = 1 + (Σ known + lost·(V + 1) + unknown·V) / n, which is solved for V.
    pub fn expected(&self, outcomes: impl Iterator<Item = Outcome>) -> f64 {
        let (mut sum, mut known) = (0.0, 0.0);
        for outcome in outcomes {
            let (penalty, left) = match outcome {
                Outcome::Holed => (0.0, Some(0.0)),
                Outcome::Lost => (1.0, None),
                Outcome::Lies(place, surface) => {
                    (0.0, self.grid.interpolate(&self.strokes, place, surface))
                }
            };
            sum += 1.0 + penalty + left.unwrap_or(0.0);
            known += f64::from(u8::from(left.is_some()));
        }
        sum / known
    }

    /// The outcome for a ball that stops at a place, as far as the grid tells.
    pub fn outcome_at(&self, place: Vec3) -> Outcome {
        let site = &self.grid.sites[self.grid.nearest(place)];
        if site.is_hazard || (!self.plays_on_beyond && self.grid.is_beyond(place)) {
            Outcome::Lost
        } else {
            Outcome::Lies(place, site.surface)
        }
    }
}
