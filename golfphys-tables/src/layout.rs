//! The columns that a table is read by, and the shot that they give in one row.

use std::ops::RangeInclusive;

use golfphys::{BallProperties, Club, Launch};

use crate::column::{Column, Conventions, Fault};
use crate::field::{Field, OPTIONAL_FIGURES, Subject};
use crate::figures::Figures;
use crate::header::{Header, Options};
use crate::number::{Written, is_blank};
use crate::records::Record;
use crate::shot::{self, Estimate, Shot};
use crate::tally::Remark;
use crate::units::is_unit;

/// The speed that other columns imply, as a share of the written one. A judgement: clubs, strikes
/// and weather stay within it, and the closest units of speed differ by a factor of 1.6.
pub const PLAUSIBLE_RATIOS: RangeInclusive<f64> = 0.7..=1.4;

/// A row that stands for a shot.
#[derive(Clone)]
pub struct ShotRecord {
    /// It has one cell for each column. The last also holds any that the row has beyond those.
    pub record: Record,
    /// How many cells the row has, if that is more than the header has.
    pub excess_width: Option<usize>,
    pub club: Option<Club>,
    /// The club that the title above it names, if the row names none itself.
    pub titled_club: Option<Club>,
}

pub struct Layout {
    pub options: Options,
    pub header: Header,
    /// The columns that the caller needs. A fault in one is reported.
    pub columns: Vec<Column>,
    /// The other known columns, which are read where they can be, to check the needed ones.
    extra_columns: Vec<Column>,
}

impl Layout {
    pub fn new(header: Header, options: &Options) -> Result<Self, String> {
        let (columns, extra_columns) = header.choose(options)?;
        Ok(Self { options: options.clone(), header, columns, extra_columns })
    }

    /// Stops needing an apex whose unit neither the header nor these rows give, and says so.
    pub fn drop_apex_without_unit(&mut self, rows: &[ShotRecord]) -> Option<String> {
        let place = self.columns.iter().position(|column| {
            let mut cells = rows.iter().map(|row| &row.record.cells[column.index]);
            column.field == Field::Apex
                && column.unit.is_empty()
                && column.unstated_unit(self.options.units).is_none()
                && !cells.any(|cell| Written::split(cell).is_some_and(|it| is_unit(it.unit)))
        })?;
        let name = &self.header.cells[self.columns.remove(place).index];
        let example = match self.options.without_flags {
            true => format!("the header \"{name} (ft)\""),
            false => format!("--column \"apex_ft={name}\""),
        };
        Some(format!("{name:?} could be in feet or yards; say which, as in {example}"))
    }

    pub fn place(&self, column: &Column) -> String {
        format!("column {} ({})", column.index + 1, self.header.cells[column.index])
    }

    /// The header of the column that gives a figure.
    pub fn name_of(&self, field: Field) -> Option<&str> {
        let column = self.columns.iter().chain(&self.extra_columns).find(|it| it.field == field)?;
        Some(&self.header.cells[column.index])
    }

    /// The filled cells that may name the row's club.
    pub fn club_names<'a>(&'a self, record: &'a Record) -> impl Iterator<Item = &'a str> {
        let cells = self.header.club_columns.iter().map(|&index| record.cells[index].as_str());
        cells.filter(|cell| !is_blank(cell))
    }

    /// A row's figures, and the faults in the needed columns.
    pub fn figures(
        &self,
        cells: &mut [String],
        conventions: Conventions,
    ) -> (Figures, Vec<(&Column, Fault)>) {
        let (mut figures, mut faults) = (Figures::default(), Vec::new());
        for column in &self.columns {
            match column.read(&mut cells[column.index], conventions) {
                Ok(figure) => figures.set(column.field, figure),
                Err(fault) => faults.push((column, fault)),
            }
        }
        for column in &self.extra_columns {
            let figure = column.read(&mut cells[column.index], conventions);
            figures.set(column.field, figure.unwrap_or_default());
        }
        figures.remove_placeholder_zeros();
        (figures, faults)
    }

    pub fn remark_on_cell(&self, line: u64, column: &Column, fault: &Fault) -> Remark {
        let place = self.place(column);
        Remark {
            cause: format!("{place} is {}", fault.kind),
            message: format!("line {line}, {place}: {}", fault.detail),
        }
    }

    /// The row's shot, or why it has none.
    pub fn shot(&self, row: &ShotRecord, figures: &Figures) -> Result<Estimate<Shot>, Remark> {
        let line = row.record.line;
        let lacking = |field: Field| {
            let named = self
                .name_of(field)
                .or(self.name_of(Field::Backspin).filter(|_| field == Field::Spin));
            let column = named.map(|name| format!(" in {name:?}")).unwrap_or_default();
            Remark::on_line(line, format!("there is no {}{column}", field.name()))
        };
        let (shot, estimated) = if self.header.source == Subject::Club {
            let club = row.club.ok_or_else(|| self.unknown_club(&row.record))?;
            let Estimate { stroke, estimated } = shot::delivery(figures, club).map_err(lacking)?;
            (Shot::new(stroke, figures), estimated)
        } else {
            let Estimate { stroke, estimated } =
                shot::launch(figures, row.club).map_err(lacking)?;
            (Shot::new(stroke, figures), estimated)
        };
        let launch = Launch::of(shot.stroke, &BallProperties::default())
            .map_err(|error| unplayable(line, error))?;
        let ball_speed = figures.get(Field::BallSpeed).unwrap_or(0.0);
        if ball_speed > PLAUSIBLE_RATIOS.end() * launch.speed {
            let name = self.name_of(Field::ClubSpeed).unwrap_or_default();
            return Err(Remark::on_line(line, format!("{name:?} is too low for the ball's speed")));
        }
        Ok(Estimate { stroke: shot, estimated })
    }

    /// The optional figures that the table has a column for and this row lacks, so that they are 0.
    pub fn assumed_zeros(&self, figures: &Figures) -> Vec<Field> {
        let is_lacking = |alternatives: &&&[Field]| {
            alternatives.iter().all(|&field| figures.get(field).is_none())
                && self.columns.iter().any(|column| alternatives.contains(&column.field))
        };
        OPTIONAL_FIGURES.iter().filter(is_lacking).map(|alternatives| alternatives[0]).collect()
    }

    fn unknown_club(&self, record: &Record) -> Remark {
        let found = match self.club_names(record).next() {
            Some(name) => format!("unknown club {name:?}"),
            None => "no club is named".into(),
        };
        let hint = "name it in a column \"Club\", as in \"7 Iron\" or \"PW\"";
        let flag = if self.options.without_flags { "" } else { ", or pass --club NAME" };
        let message = format!("line {}: {found}; {hint}{flag}", record.line);
        Remark { cause: "the club is unknown".into(), message }
    }
}

/// A remark on a stroke that the engine refuses.
pub fn unplayable(line: u64, cause: impl std::fmt::Display) -> Remark {
    Remark { cause: "the stroke is past a limit".into(), message: format!("line {line}: {cause}") }
}
