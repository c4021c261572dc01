//! What a sample of rows shows about a table, beyond its header or against it.
//!
//! Makers disagree on which way is positive, and some mislabel a unit. Where other columns show the
//! right reading, it is taken. Where they only show that the header is wrong, the table is refused.

mod signs;
mod speeds;

use golfphys::{Air, BallProperties, Club, Flight, Stroke};

use crate::column::Conventions;
use crate::field::Field;
use crate::figures::Figures;
use crate::layout::{Layout, ShotRecord};
use crate::number::Written;
use crate::shot::Shot;
use crate::units::Units;

/// Fewer rows than this could all be mishits, or all be blown by one gust. A judgement.
const FEWEST_CONCLUSIVE_ROWS: usize = 3;

/// How the numbers of a table are read.
pub struct Interpretation {
    pub conventions: Conventions,
    /// Factors by which columns differ from what their headers suggest.
    factors: Vec<(Field, f64)>,
    /// The corrections that the user should be told.
    pub notes: Vec<String>,
}

impl Interpretation {
    pub fn infer(
        layout: &Layout,
        rows: &[ShotRecord],
        suggests_decimal_point: bool,
    ) -> Result<Self, String> {
        let rows = Vec::from_iter(rows.iter().filter(|row| row.excess_width.is_none()));
        let decimal_mark = decimal_mark(layout, &rows, suggests_decimal_point);
        let (units, without_flags) = (layout.options.units, layout.options.without_flags);
        let conventions = Conventions { units, length_units: units, decimal_mark, without_flags };
        // The checks allow for much more than the 9% between yards and metres.
        let lenient = Conventions { length_units: units.or(Some(Units::Us)), ..conventions };
        let mut sample =
            Sample { layout, rows: Vec::new(), factors: Vec::new(), notes: Vec::new() };
        for row in rows {
            let read = |conventions| layout.figures(&mut row.record.cells.clone(), conventions);
            let (mut figures, faults) = read(conventions);
            if let Some((column, fault)) = faults.iter().find(|(_, fault)| fault.concerns_column) {
                return Err(layout.remark_on_cell(row.record.line, column, fault).message);
            }
            if units.is_none() {
                figures = read(lenient).0;
            }
            sample.rows.push((figures, row.club));
        }
        speeds::check_ball_speed(&sample)?;
        speeds::correct_club_speed(&mut sample)?;
        signs::align_side_spin_and_axis(&mut sample);
        signs::align_with_side(&mut sample)?;
        Ok(Self { conventions, factors: sample.factors, notes: sample.notes })
    }

    pub fn correct(&self, figures: &mut Figures) {
        self.factors.iter().for_each(|&(field, factor)| figures.scale(field, factor));
    }
}

/// The first rows of a table, with the corrections so far applied.
struct Sample<'a> {
    layout: &'a Layout,
    rows: Vec<(Figures, Option<Club>)>,
    factors: Vec<(Field, f64)>,
    notes: Vec<String>,
}

impl Sample<'_> {
    fn scale(&mut self, field: Field, factor: f64) {
        self.rows.iter_mut().for_each(|(figures, _)| figures.scale(field, factor));
        self.factors.push((field, factor));
    }

    /// The quoted header of the first of these figures that some row has.
    fn name(&self, fields: &[Field]) -> String {
        let is_given = |field: &&Field| self.rows.iter().any(|(row, _)| row.get(**field).is_some());
        let name = fields.iter().find(is_given).and_then(|&field| self.layout.name_of(field));
        format!("{:?}", name.unwrap_or_default())
    }
}

/// The flight of a stroke in the air of its row.
fn fly(stroke: impl Into<Stroke>, figures: &Figures) -> Option<Flight> {
    let shot = Shot::new(stroke, figures);
    Flight::of(shot.stroke, &shot.air(&Air::default()), &BallProperties::default()).ok()
}

/// The mark that the figures show. Failing that, a format that suggests a point has one if its
/// figures hold no commas.
fn decimal_mark(layout: &Layout, rows: &[&ShotRecord], suggests_point: bool) -> Option<char> {
    let cells = (rows.iter())
        .flat_map(|row| layout.columns.iter().map(|column| &row.record.cells[column.index]));
    if suggests_point && !cells.clone().any(|cell| cell.contains(',')) {
        return Some('.');
    }
    let marks = Vec::from_iter(cells.filter_map(|cell| Written::split(cell)?.decimal_mark()));
    marks.first().copied().filter(|first| marks.iter().all(|mark| mark == first))
}
