//! A finished map, and its queries.

use alloc::sync::Arc;

use super::values::Values;
use crate::base::math::Vec3;
use crate::base::platform::Vec;
use crate::base::slots::CupId;
use crate::base::surface_id::Surface;
use crate::environment::cup::Cup;
use crate::physics::launch::{Club, Swing};
use crate::planning::player::ErrorModel;
use crate::world::World;

/// One cell of a [`StrokeMap`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MapCell {
    /// The centre of a ball that lies in its middle, in m.
    pub position: Vec3,
    /// The ground there, unless it is a void.
    pub surface: Option<Surface>,
    /// The strokes that the hole takes from there. There are none for a hazard, a wall, or a place
    /// from which no way to the cup was found.
    pub expected_strokes: Option<f64>,
    /// The best club, power and aim.
    pub swing: Option<Swing>,
    /// Where that swing stops without error, in m.
    pub target: Option<Vec3>,
}

/// The expected strokes from every place on a hole, with the best club and aim. A clone shares it.
///
/// [`Batch::map_strokes`](crate::Batch::map_strokes) makes one. It holds for the course, the cup and the air as they were then.
#[derive(Clone, Debug)]
pub struct StrokeMap(pub(super) Arc<Solved>);

#[derive(Debug)]
pub(super) struct Solved {
    pub values: Values,
    /// For each site, the swing and its target.
    pub advice: Vec<Option<(Swing, Vec3)>>,
    pub cup: CupId,
    pub cup_position: Vec3,
    pub errors: ErrorModel,
    pub clubs: Vec<Club>,
    pub shots: usize,
}

impl StrokeMap {
    /// The strokes that the hole takes from a place, interpolated between the cells round it.
    /// Give the ball's `lie` if it is known, so that cells of other surfaces do not count.
    pub fn expected_strokes(&self, place: impl Into<Vec3>, lie: Option<Surface>) -> Option<f64> {
        let (Values { grid, strokes, .. }, place) = (&self.0.values, place.into());
        grid.interpolate(strokes, place, lie)
            .filter(|strokes| strokes.is_finite() && place.norm().is_finite())
    }

    /// The cell that is nearest to a place. Near the cup that may be a finer one than
    /// [`cells`](Self::cells) gives.
    pub fn cell_at(&self, place: impl Into<Vec3>) -> MapCell {
        self.cell(self.0.values.grid.nearest(place.into()))
    }

    /// Every cell: in rows of growing X, from the row with the least Z.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = MapCell> {
        self.0.values.grid.whole().sites().map(|site| self.cell(site))
    }

    /// How many cells there are along X and along Z.
    pub fn size(&self) -> [usize; 2] {
        self.0.values.grid.whole().counts
    }

    /// The width of a cell, in m.
    pub fn cell_size(&self) -> f64 {
        self.0.values.grid.whole().cell_size
    }

    /// The cup that it leads to.
    pub fn cup(&self) -> CupId {
        self.0.cup
    }

    /// The clubs that it chose from.
    pub fn clubs(&self) -> &[Club] {
        &self.0.clubs
    }

    /// How many whole shots were played to make it.
    pub fn shots(&self) -> usize {
        self.0.shots
    }

    /// The cup that a world has at the place of this map's, or else the map's own.
    pub(crate) fn cup_in(&self, world: &World) -> CupId {
        let is_there = |cup: &Cup| (cup.position - self.0.cup_position).norm() < cup.radius;
        world.cups().find(|(_, cup)| is_there(cup)).map_or(self.0.cup, |(id, _)| id)
    }

    pub(crate) fn errors(&self) -> &ErrorModel {
        &self.0.errors
    }

    /// The swings of the cells round a place.
    pub(crate) fn swings_around(&self, place: Vec3) -> impl Iterator<Item = Swing> {
        self.0.values.grid.corners(place).into_iter().filter_map(|(site, _)| self.cell(site).swing)
    }

    fn cell(&self, index: usize) -> MapCell {
        let Solved { values, advice, .. } = &*self.0;
        let (site, (swing, target)) = (values.grid.sites[index], advice[index].unzip());
        MapCell {
            position: site.position,
            surface: site.surface,
            expected_strokes: values.strokes[index],
            swing,
            target,
        }
    }
}
