//! Fits the air law and the turf to tables of shots whose outcome is known.

mod air;
mod search;
mod turf;

use std::path::Path;

use golfphys::Batch;

pub use self::air::AirFit;
use self::search::{Misses, Search, Unknown};
pub use self::turf::TurfFit;
use crate::error::{Failure, Result};
use crate::limits::MAX_FIT_SHOTS;
use crate::table::{Reading, Reference, Shot, tell};

/// Fitted values are rounded to this many digits, and judged as they are printed.
const DIGITS: usize = 4;

/// The shots of one file.
pub struct Table {
    pub name: String,
    lines: Vec<u64>,
    shots: Vec<Shot>,
    references: Vec<Reference>,
}

impl Table {
    pub fn read(path: &Path, reading: &Reading) -> Result<Self> {
        let name = path.display().to_string();
        let mut table = Self { name, lines: Vec::new(), shots: Vec::new(), references: Vec::new() };
        let mut reader = reading.open(path, true)?;
        for row in &mut reader {
            let row = row?;
            tell(row.note);
            let Some(shot) = row.shot else { continue };
            if table.shots.len() == MAX_FIT_SHOTS {
                let cause = format!("too many shots to fit: the limit is {MAX_FIT_SHOTS}");
                return Err(Failure::in_file(path, cause));
            }
            table.lines.push(row.line);
            table.shots.push(shot);
            table.references.push(row.reference);
        }
        tell(reader.finish()?);
        Ok(table)
    }

    /// Compares one figure for each shot with a column, where that is filled.
    fn misses(&self, column: &Column, figures: impl Iterator<Item = f64>) -> Option<Misses> {
        let miss = |(known, figure)| Some(figure - (column.reference)(known)?);
        let values: Vec<f64> = self.references.iter().zip(figures).filter_map(miss).collect();
        (!values.is_empty()).then_some(Misses { values, resolution: column.resolution })
    }

    /// Every shot's result, or the first fault with its line.
    fn all<T>(&self, results: Vec<golfphys::Result<T>>) -> Result<Vec<T>> {
        let placed = |(result, line): (golfphys::Result<T>, _)| {
            result.map_err(|cause| Failure::Input(format!("{}: line {line}: {cause}", self.name)))
        };
        results.into_iter().zip(&self.lines).map(placed).collect()
    }
}

/// A figure that a table may give, in the unit that its name ends with.
pub struct Column {
    pub name: &'static str,
    reference: fn(&Reference) -> Option<f64>,
    /// About what a monitor rounds it to.
    resolution: f64,
}

/// A part of the model that can be fitted.
pub trait Part: Sync {
    /// Its table in a scene file.
    const SECTION: &str;
    /// What it is judged by.
    const COLUMNS: &[Column];

    /// See [`Search::tether`].
    fn tether(fresh: bool) -> f64;

    /// What is fitted: from round values if `fresh`, and otherwise from the present ones.
    fn unknowns(&self, fresh: bool) -> Vec<Unknown>;

    /// What the model gives with `values`, or as it is with none: for each shot, a figure for each column.
    fn figures(&self, values: &[(&'static str, f64)], table: &Table) -> Result<Vec<Vec<f64>>>;

    /// Whether `table` gives anything to judge it by.
    fn learns_from(table: &Table) -> bool {
        let gives = |known| Self::COLUMNS.iter().any(|column| (column.reference)(known).is_some());
        table.references.iter().any(gives)
    }
}

/// The mean absolute error in each column that a table gives.
pub type Errors = Vec<(&'static str, f64)>;

/// One part's fitted values and their errors.
pub struct Fitted {
    pub section: &'static str,
    pub columns: &'static [Column],
    pub values: Vec<(&'static str, f64)>,
    pub tables: Vec<Score>,
}

/// How well one table is matched.
pub struct Score {
    pub name: String,
    pub shots: usize,
    pub before: Errors,
    pub fitted: Errors,
    /// By a fit to the other tables alone, if there are any.
    pub left_out: Option<Errors>,
    /// Each shot's reference and miss, in the part's first column.
    pub points: Vec<[f64; 2]>,
}

/// Fits `part` to those of `tables` that say something about it, if any do.
pub fn fit<P: Part>(
    part: &P,
    tables: &[Table],
    fresh: bool,
    batch: &Batch,
) -> Result<Option<Fitted>> {
    let tables: Vec<&Table> = tables.iter().filter(|table| P::learns_from(table)).collect();
    if tables.is_empty() {
        return Ok(None);
    }
    let values = best_values(part, &tables, fresh)?;
    let score = |index: usize| {
        let table = tables[index];
        let errors = |values: &[(&'static str, f64)]| -> Result<Errors> {
            Ok(misses(part, values, table)?.iter().map(|(name, all)| (*name, all.mean())).collect())
        };
        let others = [&tables[..index], &tables[index + 1..]].concat();
        let left_out = (!others.is_empty()).then(|| errors(&best_values(part, &others, fresh)?));
        Ok(Score {
            name: table.name.clone(),
            shots: table.shots.len(),
            before: errors(&[])?,
            fitted: errors(&values)?,
            left_out: left_out.transpose()?,
            points: points(part, &values, table)?,
        })
    };
    let tables = batch.map(0..tables.len(), score).into_iter().collect::<Result<_>>()?;
    Ok(Some(Fitted { section: P::SECTION, columns: P::COLUMNS, values, tables }))
}

fn best_values<P: Part>(
    part: &P,
    tables: &[&Table],
    fresh: bool,
) -> Result<Vec<(&'static str, f64)>> {
    let unknowns = &part.unknowns(fresh);
    let named = |values: &[f64]| -> Vec<_> {
        unknowns.iter().map(|unknown| unknown.name).zip(values.iter().copied()).collect()
    };
    let misses = |values: &[f64]| {
        let mut all = Vec::new();
        for table in tables {
            all.extend(misses(part, &named(values), table)?.into_iter().map(|(_, column)| column));
        }
        Ok(all)
    };
    let best = Search { unknowns, tether: P::tether(fresh), misses }.run()?;
    Ok(named(&best.into_iter().map(rounded).collect::<Vec<_>>()))
}

fn misses<P: Part>(
    part: &P,
    values: &[(&'static str, f64)],
    table: &Table,
) -> Result<Vec<(&'static str, Misses)>> {
    let figures = part.figures(values, table)?;
    let down = |(index, column): (usize, &Column)| {
        Some((column.name, table.misses(column, figures.iter().map(|shot| shot[index]))?))
    };
    Ok(P::COLUMNS.iter().enumerate().filter_map(down).collect())
}

fn points<P: Part>(
    part: &P,
    values: &[(&'static str, f64)],
    table: &Table,
) -> Result<Vec<[f64; 2]>> {
    let point = |(known, figures): (&Reference, Vec<f64>)| {
        (P::COLUMNS[0].reference)(known).map(|known| [known, figures[0] - known])
    };
    Ok(table.references.iter().zip(part.figures(values, table)?).filter_map(point).collect())
}

fn rounded(value: f64) -> f64 {
    format!("{value:.*e}", DIGITS - 1).parse().unwrap_or(value)
}
