//! Whether right is positive in each column that has sides.

use super::{FEWEST_CONCLUSIVE_ROWS, Sample, fly};
use crate::field::Field;
use crate::figures::Figures;
use crate::shot::measured_launch;

const CURVE: &[Field] = &[Field::SpinAxis, Field::Sidespin];
const SIDE: &[Field] = &[Field::Side, Field::TotalSide];
const START: &[Field] = &[Field::Direction];

/// Mirroring columns must leave at most this share of the error in the side. A judgement: a maker's
/// model and ours differ by up to a third in the curve, and a wrong sign doubles it.
const LARGEST_REMAINING_ERROR: f64 = 0.4;
/// The least error in the side, in m over all rows, that rounding cannot explain. A judgement.
const SMALLEST_TELLING_ERROR: f64 = 4.0;

/// Makes the side spin and the spin axis agree. The axis is believed, unless the table or its maker
/// gives the sign of the side spin.
pub fn align_side_spin_and_axis(sample: &mut Sample) {
    let is_garmin = sample.layout.header.is_garmin();
    if is_garmin && !has_stated_sign(sample, &[Field::Sidespin]) {
        sample.scale(Field::Sidespin, -1.0);
        if let [None, Some(name)] =
            [Field::SpinAxis, Field::Sidespin].map(|it| sample.layout.name_of(it))
        {
            sample.notes.push(format!("{name:?} is read as positive to the left, as Garmin's is"));
        }
    }
    let agreement = |(figures, _): &(Figures, _)| {
        let product = figures.get(Field::SpinAxis)? * figures.get(Field::Sidespin)?;
        (product != 0.0).then(|| product.signum())
    };
    if sample.rows.iter().filter_map(agreement).sum::<f64>() >= 0.0 {
        return;
    }
    let [axis_is_known, spin_is_known] =
        [Field::SpinAxis, Field::Sidespin].map(|field| has_stated_sign(sample, &[field]));
    if !axis_is_known && (spin_is_known || is_garmin) {
        mirror(sample, &[Field::SpinAxis], &[Field::Sidespin]);
    } else if !spin_is_known {
        mirror(sample, &[Field::Sidespin], &[Field::SpinAxis]);
    }
}

/// Mirrors the curve, the side or the start direction, if only then the shots end on the side that
/// the table gives.
pub fn align_with_side(sample: &mut Sample) -> Result<(), String> {
    let terms = Vec::from_iter(sample.rows.iter().filter_map(|(row, _)| Terms::of(row)));
    let (error, scatter) = residuals(&terms, |it| it.side - it.start - it.curve);
    if error < SMALLEST_TELLING_ERROR {
        return Ok(());
    }
    // With straight starts or no curve, two of these fit alike. Only the curve is known to be
    // mirrored in real exports, so the others must fit twice as well.
    let mirrored = [
        (CURVE, 1.0, residuals(&terms, |it| it.side - it.start + it.curve)),
        (SIDE, 2.0, residuals(&terms, |it| -it.side - it.start - it.curve)),
        (START, 2.0, residuals(&terms, |it| it.side + it.start - it.curve)),
    ];
    // A steady crosswind also moves the side, but leaves the scatter of the residuals alone.
    let fitting = mirrored.into_iter().filter(|(_, _, mirrored)| {
        mirrored.0 <= LARGEST_REMAINING_ERROR * error && mirrored.1 <= scatter
    });
    let ranked = fitting.map(|(fields, handicap, (error, _))| {
        (has_stated_sign(sample, fields), handicap * error, fields)
    });
    let best = ranked.min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    let Some((is_stated, _, fields)) = best else { return Ok(()) };
    let evidence =
        if fields == SIDE { &[Field::SpinAxis, Field::Sidespin, Field::Direction] } else { SIDE };
    if !is_stated {
        mirror(sample, fields, evidence);
    } else if terms.len() >= FEWEST_CONCLUSIVE_ROWS {
        let (wrong, evidence) = (sample.name(fields), sample.name(evidence));
        return Err(format!("{wrong} and {evidence} disagree on which way is right"));
    }
    Ok(())
}

/// A row's side, and the parts of it that the launch explains, in m.
struct Terms {
    side: f64,
    start: f64,
    curve: f64,
}

impl Terms {
    fn of(figures: &Figures) -> Option<Self> {
        let (side, distance) = match figures.get(Field::Side) {
            Some(side) => (side, figures.get(Field::Carry)),
            None => (figures.get(Field::TotalSide)?, figures.get(Field::Total)),
        };
        let launch = measured_launch(figures)?;
        let flight = fly(launch.toward(0.0), figures).filter(|flight| flight.carry > 0.0)?;
        let distance = distance.unwrap_or(flight.carry);
        let start = distance * libm::sin(launch.direction_deg.to_radians());
        Some(Self { side, start, curve: distance * flight.side / flight.carry })
    }
}

/// The sum of the absolute residuals, and that of their absolute deviations from their mean.
fn residuals(terms: &[Terms], residual: impl Fn(&Terms) -> f64) -> (f64, f64) {
    let all = terms.iter().map(&residual);
    let mean = all.clone().sum::<f64>() / terms.len() as f64;
    (all.clone().map(f64::abs).sum(), all.map(|it| (it - mean).abs()).sum())
}

/// Whether the first of these figures that the table has says which way is positive.
fn has_stated_sign(sample: &Sample, fields: &[Field]) -> bool {
    let figures = |field| sample.rows.iter().filter_map(move |(row, _)| row.figure(field));
    let given = fields.iter().find(|&&field| figures(field).next().is_some());
    given.is_some_and(|&field| figures(field).any(|it| it.has_stated_sign || it.is_own))
}

fn mirror(sample: &mut Sample, fields: &[Field], evidence: &[Field]) {
    fields.iter().for_each(|&field| sample.scale(field, -1.0));
    let (name, evidence) = (sample.name(fields), sample.name(evidence));
    // An earlier note on the same column no longer holds.
    let count = sample.notes.len();
    sample.notes.retain(|note| !note.starts_with(&name));
    if sample.notes.len() == count {
        sample.notes.push(format!("{name} is read as positive to the left, as {evidence} shows"));
    }
}
