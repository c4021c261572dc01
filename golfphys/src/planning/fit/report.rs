//! What a fit found, and how to use it.

use core::fmt::{self, Display};

use super::part::FitPart;
use super::setup::Setup;
use crate::base::error::Result;
use crate::base::platform::{String, Vec};
use crate::base::surface_id::Surface;
use crate::physics::air::Air;
use crate::world::World;

/// The result of [`Batch::fit`](crate::Batch::fit). It displays as a piece of a scene file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fit {
    /// The air law, the heads and the turf, as far as the shots say something about them.
    pub parts: Vec<FittedPart>,
}

/// One part's values and their errors. It displays as a table of a scene file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FittedPart {
    /// What was fitted.
    pub part: FitPart,
    /// Its table in a scene file, such as `air.law` or `clubs.7-iron`.
    pub section: String,
    /// By their keys in that table.
    pub values: Vec<(&'static str, f64)>,
    /// The names of the figures that it can be judged by, such as `carry_m`, the chief one first.
    pub figures: Vec<&'static str>,
    /// One for each table that says something about it.
    pub tables: Vec<TableScore>,
}

/// The mean absolute error of each figure that a table gives, by the figure's name.
pub type FitErrors = Vec<(&'static str, f64)>;

/// How well one table is matched.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TableScore {
    /// Its index among those given.
    pub table: usize,
    /// How many of its shots were used.
    pub shots: usize,
    /// With the world's values.
    pub before: FitErrors,
    /// With the fitted values.
    pub fitted: FitErrors,
    /// With a fit to the other tables alone, if there are any: what to expect on a new source. Of
    /// more than eight tables, every eighth is left out together with this one.
    pub left_out: Option<FitErrors>,
    /// Each shot's measured value of the chief figure, and the fitted one less that.
    pub points: Vec<[f64; 2]>,
}

impl Display for Fit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.parts.iter().try_for_each(|part| writeln!(out, "{part}"))
    }
}

impl Display for FittedPart {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "[{}]", self.section)?;
        self.values.iter().try_for_each(|(name, value)| writeln!(out, "{name} = {value:?}"))
    }
}

impl World {
    /// Takes a fit's air law, heads and turf. The weather and all other values stay.
    pub fn apply_fit(&mut self, fit: &Fit) -> Result<()> {
        let mut world = self.clone();
        for FittedPart { part, values, .. } in &fit.parts {
            let surface =
                if let FitPart::Turf(surface) = *part { surface } else { Surface::FAIRWAY };
            let Setup { law, heads, ground } = Setup::of(&world, surface)?.with(*part, values)?;
            match *part {
                FitPart::Air => world.set_air(Air { law, ..*world.air() })?,
                FitPart::Club(club) => world.set_club_head(club, heads.get(club))?,
                FitPart::Turf(_) => world.set_surface(surface, ground)?,
            }
        }
        *self = world;
        Ok(())
    }
}
