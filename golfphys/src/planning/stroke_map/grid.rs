//! The places at which a hole is judged, and the interpolation between them.
//!
//! One grid covers the hole. The expected score changes fast near the cup, so finer grids are
//! nested there, each with cells half as wide as the last.

use core::ops::Range;

use crate::base::error::{Result, check_count};
use crate::base::math::{UP, Vec3, clamp, max};
use crate::base::platform::Vec;
use crate::base::surface_id::Surface;
use crate::limits::{MAX_COORDINATE, MAX_MAP_CELLS, MAX_RAY_LENGTH};
use crate::physics::surface::Hazard;
use crate::planning::batch::Batch;
use crate::planning::predict::GROUND_NORMAL_Y;
use crate::world::{CastFilter, World};

/// The cells along each side of a nested grid.
const NESTED_CELLS: usize = 8;
/// Nesting ends with cells that are this many cup radii wide or less: 0.43 m for a regulation cup,
/// within which nearly every putt drops.
const FINEST_CELL_RIMS: f64 = 8.0;
/// The most faces of obstacles that are passed on the way down to the ground.
const MOST_OBSTACLE_FACES: usize = 16;
/// How far past such a face the ray starts again, in m.
const PAST_A_FACE: f64 = 0.001;
/// Ground beyond the grid counts as this many strokes a metre worse than the grid's edge. It is
/// about the slope of Broadie's expected scores from the fairway.
const STROKES_PER_METRE_BEYOND: f64 = 0.005;

/// The middle of a cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Site {
    /// The centre of a ball that lies there. Over a void its height means nothing.
    pub position: Vec3,
    pub surface: Option<Surface>,
    /// Whether a ball there is lost: in water, out of bounds or over a void.
    pub is_hazard: bool,
    /// Whether a stroke can be played from there.
    pub is_playable: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Level {
    /// The X and Z of the first cell's middle, in m.
    origin: [f64; 2],
    pub cell_size: f64,
    /// Along X and along Z. X runs fastest among the sites.
    pub counts: [usize; 2],
    first_site: usize,
}

impl Level {
    pub fn sites(&self) -> Range<usize> {
        self.first_site..self.first_site + self.counts[0] * self.counts[1]
    }

    /// In cells from the first one's middle.
    fn coordinates(&self, place: Vec3) -> [f64; 2] {
        [(place.x - self.origin[0]) / self.cell_size, (place.z - self.origin[1]) / self.cell_size]
    }

    /// How many cells a place is beyond the outermost middles, or 0.
    fn excess(&self, place: Vec3) -> f64 {
        let [x, z] = self.coordinates(place);
        let beyond = |at: f64, count: usize| max(-at, at - (count - 1) as f64);
        max(max(beyond(x, self.counts[0]), beyond(z, self.counts[1])), 0.0)
    }

    /// The four sites round a place, each with its bilinear weight.
    fn corners(&self, place: Vec3) -> [(usize, f64); 4] {
        let coordinates = self.coordinates(place);
        let [(column, x), (row, z)] = [0, 1].map(|axis| {
            let at = clamp(coordinates[axis], 0.0, (self.counts[axis] - 1) as f64);
            let cell = (at as usize).min(self.counts[axis] - 2);
            (cell, at - cell as f64)
        });
        let (near, far) = (self.site(column, row), self.site(column, row + 1));
        [
            (near, (1.0 - x) * (1.0 - z)),
            (near + 1, x * (1.0 - z)),
            (far, (1.0 - x) * z),
            (far + 1, x * z),
        ]
    }

    fn site(&self, column: usize, row: usize) -> usize {
        self.first_site + row * self.counts[0] + column
    }

    /// The column and the row of one of its sites.
    pub fn cell_of(&self, site: usize) -> [usize; 2] {
        let index = site - self.first_site;
        [index % self.counts[0], index / self.counts[0]]
    }

    /// A site and the eight round it, as far as there are any.
    pub fn block_round(&self, site: usize) -> impl Iterator<Item = usize> {
        let cell = self.cell_of(site);
        let span = move |axis: usize| {
            cell[axis].saturating_sub(1)..(cell[axis] + 2).min(self.counts[axis])
        };
        span(1).flat_map(move |row| span(0).map(move |column| self.site(column, row)))
    }
}

#[derive(Debug)]
pub(super) struct Grid {
    /// The grid over the whole hole, and then ever finer ones round the cup.
    levels: Vec<Level>,
    pub sites: Vec<Site>,
}

/// The levels of a grid from `low` to `high`, each an X and a Z, round a cup of radius `rim`.
pub(super) fn lay_out(
    [low, high]: [[f64; 2]; 2],
    cell_size: f64,
    cup: Vec3,
    rim: f64,
) -> Result<Vec<Level>> {
    let counts =
        [0, 1].map(|axis| (libm::ceil((high[axis] - low[axis]) / cell_size) as usize).max(2));
    check_count("cells in a map", counts[0].saturating_mul(counts[1]), MAX_MAP_CELLS)?;
    let mut last =
        Level { origin: low.map(|it| it + 0.5 * cell_size), cell_size, counts, first_site: 0 };
    let mut levels = vec![last];
    while last.cell_size > FINEST_CELL_RIMS * rim {
        let cell_size = 0.5 * last.cell_size;
        let origin = [cup.x, cup.z].map(|it| it - 0.5 * (NESTED_CELLS - 1) as f64 * cell_size);
        last = Level { origin, cell_size, counts: [NESTED_CELLS; 2], first_site: last.sites().end };
        levels.push(last);
    }
    Ok(levels)
}

impl Grid {
    /// Finds the ground of every site, for a ball with this filter and radius.
    pub fn survey(
        levels: Vec<Level>,
        world: &World,
        filter: &CastFilter,
        radius: f64,
        batch: &Batch,
    ) -> Self {
        let survey_level = |level: &Level| {
            batch.map(level.sites(), |site| {
                let cell = level.cell_of(site);
                let place =
                    [0, 1].map(|axis| level.origin[axis] + level.cell_size * cell[axis] as f64);
                site_at(place, world, filter, radius)
            })
        };
        Self { sites: levels.iter().flat_map(survey_level).collect(), levels }
    }

    /// The grid over the whole hole.
    pub fn whole(&self) -> &Level {
        &self.levels[0]
    }

    pub fn level_of(&self, site: usize) -> &Level {
        &self.levels[self.levels.partition_point(|level| level.sites().end <= site)]
    }

    fn finest_at(&self, place: Vec3) -> &Level {
        self.levels[1..]
            .iter()
            .take_while(|level| level.excess(place) == 0.0)
            .last()
            .unwrap_or(self.whole())
    }

    /// The four sites round a place, each with its bilinear weight.
    pub fn corners(&self, place: Vec3) -> [(usize, f64); 4] {
        self.finest_at(place).corners(place)
    }

    pub fn nearest(&self, place: Vec3) -> usize {
        let corners = self.corners(place);
        corners.into_iter().fold(corners[0], |a, b| if b.1 > a.1 { b } else { a }).0
    }

    pub fn is_beyond(&self, place: Vec3) -> bool {
        self.whole().excess(place) > 0.5
    }

    /// Interpolates the sites' `values` at a place. If any site round it has this `surface`, only
    /// those count, so that the edge of a bunker or a fairway stays sharp.
    pub fn interpolate(
        &self,
        values: &[Option<f64>],
        place: Vec3,
        surface: Option<Surface>,
    ) -> Option<f64> {
        /// Lets a site count that is the only one of its surface, and has no weight.
        const LEAST_WEIGHT: f64 = 1.0e-9;
        let level = self.finest_at(place);
        let (mut alike, mut other) = ((0.0, 0.0), (0.0, 0.0));
        for (site, weight) in level.corners(place) {
            let Some(value) = values[site] else { continue };
            let is_alike = surface.is_some() && self.sites[site].surface == surface;
            let (sum, total) = if is_alike { &mut alike } else { &mut other };
            *sum += (weight + LEAST_WEIGHT) * value;
            *total += weight + LEAST_WEIGHT;
        }
        let (sum, total) = if alike.1 > 0.0 { alike } else { other };
        let beyond = level.excess(place) * level.cell_size;
        (total > 0.0).then(|| sum / total + STROKES_PER_METRE_BEYOND * beyond)
    }
}

/// The highest ground at an X and a Z. An obstacle such as a trunk is not ground.
fn site_at([x, z]: [f64; 2], world: &World, filter: &CastFilter, radius: f64) -> Site {
    let mut origin = Vec3::new(x, MAX_COORDINATE, z);
    for _ in 0..MOST_OBSTACLE_FACES {
        let Ok(Some(hit)) = world.cast(origin, -UP, MAX_RAY_LENGTH, 0.0, filter) else { break };
        let Some(touched) = hit.touched.filter(|it| it.obstacle.is_none()) else {
            origin = hit.point - UP * PAST_A_FACE;
            continue;
        };
        let is_hazard = world.surface(touched.surface).is_ok_and(|it| it.hazard != Hazard::None);
        return Site {
            position: hit.point + UP * (radius / max(hit.normal.y, GROUND_NORMAL_Y)),
            surface: Some(touched.surface),
            is_hazard,
            is_playable: !is_hazard && hit.normal.y >= GROUND_NORMAL_Y,
        };
    }
    Site { position: Vec3::new(x, 0.0, z), surface: None, is_hazard: true, is_playable: false }
}
