//! Fits the air law, club heads and turf to shots whose outcome was measured.

mod anchors;
mod figure;
mod input;
mod part;
mod report;
mod search;
mod setup;

use self::anchors::Anchors;
use self::figure::Figure;
pub use self::input::{FitSettings, MeasuredShot};
pub use self::part::FitPart;
pub use self::report::{Fit, FitErrors, FittedPart, TableScore};
use self::search::{Misses, Residuals, Search};
use self::setup::Setup;
use crate::base::error::{Error, Result, check_count};
use crate::base::platform::Vec;
use crate::limits::{MAX_FIT_SHOTS, MAX_FIT_TOTAL_SHOTS};
use crate::physics::launch::Club;
use crate::planning::batch::Batch;
use crate::world::World;

/// Fitted values are rounded to this many digits, and judged as they are printed.
const DIGITS: usize = 4;
/// The most fits that each leave out some tables (k-fold cross-validation). To leave out each of many
/// tables alone would take a time that grows with the square of their number.
const MOST_FOLDS: usize = 8;

impl Batch {
    /// Finds the values with which `world` would match these shots best. Each table should come from
    /// one monitor and one kind of ball. Shots unlike those given change little.
    ///
    /// ```
    /// use golfphys::{Batch, Course, FitSettings, Launch, MeasuredShot, Surface, World};
    ///
    /// let mut world = World::new(Course::builder().ground(Surface::FAIRWAY).build()?);
    /// let mut wedge = MeasuredShot::new(Launch::new(40.0, 26.0, 8_000.0));
    /// wedge.carry = Some(108.0);
    /// let fit = Batch::default().fit(&world, &[[wedge; 10]], &FitSettings::default())?;
    /// world.apply_fit(&fit)?;
    /// # Ok::<(), golfphys::Error>(())
    /// ```
    ///
    /// # Errors
    /// A shot cannot be played or has a figure that is not finite, or there are more than the
    /// [limits](crate::limits) allow. A table with nothing to fit to is no error: no part lists it.
    pub fn fit(
        &self,
        world: &World,
        tables: &[impl AsRef<[MeasuredShot]>],
        settings: &FitSettings,
    ) -> Result<Fit> {
        let tables = Vec::from_iter(tables.iter().map(AsRef::as_ref));
        let total = tables.iter().map(|table| table.len()).fold(0, usize::saturating_add);
        check_count("shots in all tables of a fit", total, MAX_FIT_TOTAL_SHOTS)?;
        let before = Setup::of(world, settings.surface)?;
        for (index, table) in tables.iter().enumerate() {
            check_count("shots in a table", table.len(), MAX_FIT_SHOTS)?;
            let results = table.iter().zip(before.play(table, self));
            for (place, (shot, result)) in results.enumerate() {
                shot.check().and(result).map_err(|cause| {
                    Error::malformed(format!("shot {place} of table {index}: {cause}"))
                })?;
            }
        }
        // A delivery's flight depends on the air law, and the run on both.
        let clubs = Club::ALL.iter().filter(|_| settings.clubs).map(|&club| FitPart::Club(club));
        let order = (settings.air.then_some(FitPart::Air).into_iter())
            .chain(clubs)
            .chain(settings.turf.then_some(FitPart::Turf(settings.surface)));
        let (mut fitted, mut parts) = (before.clone(), Vec::new());
        for part in order {
            let select = |(index, table): (usize, &&[MeasuredShot])| {
                let shots = Vec::from_iter(table.iter().filter_map(|it| part.select(it, settings)));
                (!shots.is_empty()).then_some(Table { index, shots })
            };
            let tables = Vec::from_iter(tables.iter().enumerate().filter_map(select));
            if tables.is_empty() {
                continue;
            }
            let problem = Problem { part, start: &fitted, fresh: settings.fresh, batch: self };
            let (values, setup) = problem.solve(&Vec::from_iter(&tables))?;
            let folds = problem.solve_folds(&tables)?;
            let scores = self.map(0..tables.len(), |place| {
                problem.score(&tables[place], &before, &setup, folds.get(place % MOST_FOLDS))
            });
            let tables = scores.into_iter().collect::<Result<_>>()?;
            let figures = part.figures().iter().map(|figure| figure.name()).collect();
            parts.push(FittedPart { part, section: part.section(world), values, figures, tables });
            fitted = setup;
        }
        Ok(Fit { parts })
    }
}

/// The shots of one table that a part learns from.
struct Table {
    index: usize,
    shots: Vec<MeasuredShot>,
}

/// The fit of one part.
struct Problem<'a> {
    part: FitPart,
    start: &'a Setup,
    fresh: bool,
    batch: &'a Batch,
}

impl Problem<'_> {
    /// The best values by name, and the setup that has them.
    fn solve(&self, tables: &[&Table]) -> Result<(Vec<(&'static str, f64)>, Setup)> {
        let Self { part, start, fresh, batch } = *self;
        let unknowns = &start.unknowns(part, fresh);
        let named = |values: &[f64]| -> Vec<_> {
            unknowns.iter().map(|unknown| unknown.name).zip(values.iter().copied()).collect()
        };
        let search = |anchors: &Anchors, guess| {
            let residuals = |values: &[f64]| {
                let (setup, mut misses) = (start.with(part, &named(values))?, Vec::new());
                for table in tables {
                    misses.extend(self.compare(&setup, table)?.into_iter().map(
                        |(figure, pairs)| {
                            let values = pairs.iter().map(|[_, miss]| *miss).collect();
                            Misses { values, resolution: figure.resolution() }
                        },
                    ));
                }
                Ok(Residuals { misses, penalties: anchors.penalties(part, &setup, batch)? })
            };
            Search { unknowns, residuals }.run(guess)
        };
        // The loss is nearly flat where the errors are large, so anchors would stop the search there.
        // They are added once the shots are matched. A head needs none: it serves only its own club.
        let mut best = search(&Anchors::default(), unknowns.iter().map(|it| it.start).collect())?;
        if !fresh && !matches!(part, FitPart::Club(_)) {
            let shots = tables.iter().flat_map(|table| &table.shots);
            let anchors = Anchors::away_from(shots, part, start, batch)?;
            if !anchors.is_empty() {
                best = search(&anchors, best)?;
            }
        }
        let values = named(&Vec::from_iter(best.into_iter().map(rounded)));
        start.with(part, &values).map(|setup| (values, setup))
    }

    /// For each fold, the fit to the tables that are not in it. The tables are dealt to the folds in
    /// turn, and a lone table has none.
    fn solve_folds(&self, tables: &[Table]) -> Result<Vec<Setup>> {
        let count = if tables.len() > 1 { tables.len().min(MOST_FOLDS) } else { 0 };
        let without = |fold| {
            let others = tables.iter().enumerate().filter(|(place, _)| place % MOST_FOLDS != fold);
            Ok(self.solve(&Vec::from_iter(others.map(|(_, table)| table)))?.1)
        };
        self.batch.map(0..count, without).into_iter().collect()
    }

    /// For each figure that the table gives: each shot's measured value, and the model's less that.
    fn compare(&self, setup: &Setup, table: &Table) -> Result<Vec<(Figure, Vec<[f64; 2]>)>> {
        let results = setup.results(self.part, &table.shots, self.batch)?;
        let compare = |&figure: &Figure| {
            let pair = |(shot, result)| {
                figure.measured(shot).map(|known| [known, figure.modelled(result, shot) - known])
            };
            let pairs = Vec::from_iter(table.shots.iter().zip(&results).filter_map(pair));
            (!pairs.is_empty()).then_some((figure, pairs))
        };
        Ok(self.part.figures().iter().filter_map(compare).collect())
    }

    fn score(
        &self,
        table: &Table,
        before: &Setup,
        fitted: &Setup,
        left_out: Option<&Setup>,
    ) -> Result<TableScore> {
        let errors = |setup: &Setup| -> Result<FitErrors> {
            let mean = |(figure, pairs): (Figure, Vec<[f64; 2]>)| {
                let sum: f64 = pairs.iter().map(|[_, miss]| miss.abs()).sum();
                (figure.name(), sum / pairs.len() as f64)
            };
            Ok(self.compare(setup, table)?.into_iter().map(mean).collect())
        };
        let mut compared = self.compare(fitted, table)?.into_iter();
        let first = compared.find(|(figure, _)| *figure == self.part.figures()[0]);
        Ok(TableScore {
            table: table.index,
            shots: table.shots.len(),
            before: errors(before)?,
            fitted: errors(fitted)?,
            left_out: left_out.map(errors).transpose()?,
            points: first.map(|(_, pairs)| pairs).unwrap_or_default(),
        })
    }
}

fn rounded(value: f64) -> f64 {
    format!("{value:.*e}", DIGITS - 1).parse().unwrap_or(value)
}
