//! What a map covers, how finely, and for whom.

use crate::base::error::{Result, check_range};
use crate::base::math::{Vec3, max};
use crate::base::platform::Vec;
use crate::geometry::Bounds;
use crate::limits::{MAX_COORDINATE, MIN_RADIUS};
use crate::physics::launch::Club;
use crate::planning::player::{Player, Scatter};
use crate::world::World;

/// On an endless plane that is in play, a map reaches past the meshes, the ball and the cup by this
/// share of their extent, and by this many metres at least.
const MARGIN: f64 = 0.2;
const LEAST_MARGIN: f64 = 2.0;
/// The widths of cells that are chosen by default, in m.
const ROUND_CELL_SIZES: [f64; 10] = [0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0];

/// How finely a hole is mapped, and for whom. Start from `MapSettings::default()`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MapSettings {
    /// Whose shots and errors. With none, they are each club's own swing and `scatter`.
    pub player: Option<Player>,
    /// The errors if there is no player. Its seed chooses a player's too.
    pub scatter: Scatter,
    /// The clubs to use. None is the player's whole bag, or else every club.
    pub clubs: Vec<Club>,
    /// The width of a cell, in m. By default it is the least round one that keeps to `max_cells`.
    pub cell_size: Option<f64>,
    /// The most cells when no width is given; 20,000 by default.
    pub max_cells: usize,
    /// The least and the greatest X and Z that are mapped, in m. By default they are those of the
    /// meshes, the ball and the cup.
    pub bounds: Option<[[f64; 2]; 2]>,
    /// The strokes with errors from each cell; 8 by default. Cells near the cup, and all that are
    /// over 3 m wide, play four times as many. With 0, a cell whose stroke meets no wall, zone or
    /// hazard plays none: its errors are estimated from the club's spread on level ground.
    pub samples: usize,
}

impl Default for MapSettings {
    fn default() -> Self {
        let scatter = Scatter::default();
        Self {
            player: None,
            scatter,
            clubs: Vec::new(),
            cell_size: None,
            max_cells: 20_000,
            bounds: None,
            samples: 8,
        }
    }
}

impl MapSettings {
    /// A quick map that is good enough to guide an [`AimSearch`](crate::AimSearch): at most 800 cells,
    /// with 0 `samples`.
    pub fn coarse() -> Self {
        Self { max_cells: 800, samples: 0, ..Self::default() }
    }

    pub(super) fn bounds(
        &self,
        world: &World,
        places: [Vec3; 2],
        plays_on_beyond: bool,
    ) -> Result<[[f64; 2]; 2]> {
        if let Some(bounds @ [low, high]) = self.bounds {
            for axis in [0, 1] {
                check_range("the low bound", low[axis], -MAX_COORDINATE..=MAX_COORDINATE, "m")?;
                check_range("the high bound", high[axis], low[axis]..=MAX_COORDINATE, "m")?;
            }
            return Ok(bounds);
        }
        let Bounds { low, high } =
            places.into_iter().fold(world.course().0.triangles.bounds, Bounds::with);
        let margin = if plays_on_beyond {
            max(MARGIN * (high - low).xz().norm(), LEAST_MARGIN)
        } else {
            0.0
        };
        Ok([[low.x - margin, low.z - margin], [high.x + margin, high.z + margin]])
    }

    pub(super) fn cell_size(&self, [low, high]: [[f64; 2]; 2]) -> Result<f64> {
        let area = (high[0] - low[0]) * (high[1] - low[1]);
        let round =
            ROUND_CELL_SIZES.into_iter().find(|size| area <= size * size * self.max_cells as f64);
        let size = self.cell_size.or(round).unwrap_or(ROUND_CELL_SIZES[ROUND_CELL_SIZES.len() - 1]);
        check_range("cell_size", size, MIN_RADIUS..=1_000.0, "m").map(|()| size)
    }
}
