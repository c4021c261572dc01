//! Which column gives which figure.

use std::str::FromStr;

use golfphys::Club;

use crate::column::Column;
use crate::field::{FIELDS, Field, Names, Subject};
use crate::units::{Quantity, Units, is_unit, squash};

const BRACKETS: [char; 4] = ['(', '[', '（', '［'];
/// How headers say which side is positive, and whether that is the left.
const SIGN_CONVENTIONS: [(&str, bool); 6] = [
    ("l-/r+", false),
    ("r+/l-", false),
    ("l+/r-", true),
    ("r-/l+", true),
    ("out-in-/in-out+", false),
    ("closed-/open+", false),
];

/// What a table does not say itself.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The units of speeds and distances that name none.
    pub units: Option<Units>,
    /// Columns that go by other names.
    pub columns: Vec<Mapping>,
    /// Whether to read what the ball did, such as the carry. Otherwise those columns are plain text.
    pub outcomes: bool,
    /// Whether to read how the club arrived, even though the table says how the ball left.
    pub deliveries: bool,
    /// The club of every delivery, in place of the one that its row names.
    pub club: Option<Club>,
}

/// `NAME=HEADER`: the column with that header gives the figure of that name. A unit at the end of
/// the name, as in `apex_ft=Apex`, serves if the table gives none.
#[derive(Clone, Debug)]
pub struct Mapping {
    field: Field,
    unit: String,
    header: String,
}

impl FromStr for Mapping {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts = text.split_once('=').filter(|(_, header)| !header.trim().is_empty());
        let (name, header) = parts.ok_or("expected NAME=HEADER, as in launch_direction=Start")?;
        let Some((Rank::Named(_), Column { field, unit, .. })) = Heading::new(name, "").column(0)
        else {
            let names = FIELDS.map(|names| names.usual).join(", ");
            return Err(format!("{name:?} is not one of {names}, with or without a unit"));
        };
        Ok(Self { field, unit, header: header.trim().to_owned() })
    }
}

/// How good a column's claim to a figure is, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Mapped,
    /// By the place of its name among the field's names.
    Named(usize),
    /// Brackets hold something other than a known unit, as in `Spin Axis (Sim)`.
    Qualified(usize),
}

/// One cell of a header, and the unit under it.
struct Heading {
    /// As written, in lower case and without a sign convention.
    text: String,
    mirrored: bool,
    /// Squashed.
    below: String,
}

impl Heading {
    fn new(cell: &str, below: &str) -> Self {
        let (mut text, mut mirrored) = (cell.to_lowercase(), false);
        for (convention, left_is_positive) in SIGN_CONVENTIONS {
            mirrored |= left_is_positive && text.contains(convention);
            text = text.replace(convention, "");
        }
        Self { text, mirrored, below: squash(below) }
    }

    /// The figure that its name stands for.
    fn column(&self, index: usize) -> Option<(Rank, Column)> {
        let whole = squash(&self.text);
        let before_bracket = self.text.split_once(BRACKETS).map(|(name, _)| squash(name));
        let named = |&Names { field, certain, with_unit, .. }: &Names| {
            let certain = certain.split_whitespace().map(|name| (name, true));
            let names = certain.chain(with_unit.split_whitespace().map(|name| (name, false)));
            names.enumerate().find_map(|(place, (name, certain))| {
                let rest = whole.strip_prefix(name)?;
                let unit = if rest.is_empty() { &self.below } else { rest };
                let rank = if field.quantity().unit(unit).is_some() || certain && rest.is_empty() {
                    Rank::Named(place)
                } else if certain && before_bracket.as_deref() == Some(name) {
                    Rank::Qualified(place)
                } else {
                    return None;
                };
                Some((rank, self.giving(field, index, unit)))
            })
        };
        FIELDS.iter().find_map(named)
    }

    /// The column, whatever its name stands for.
    fn mapped(&self, index: usize, mapping: &Mapping) -> Column {
        let quantity = mapping.field.quantity();
        let stated = self.unit().filter(|unit| quantity.unit(unit).is_some());
        // "(knots)" must be refused, and not taken in the unit of `--units`.
        let unknown = (self.text.rsplit_once(BRACKETS).map(|(_, inside)| squash(inside)))
            .or(Some(self.below.clone()))
            .filter(|_| !matches!(quantity, Quantity::Angle | Quantity::Spin));
        let given = Some(mapping.unit.clone()).filter(|unit| !unit.is_empty());
        self.giving(mapping.field, index, &stated.or(given).or(unknown).unwrap_or_default())
    }

    fn giving(&self, field: Field, index: usize, unit: &str) -> Column {
        Column { field, index, unit: unit.to_owned(), mirrored: self.mirrored && field.has_sides() }
    }

    /// The known unit that stands under it, or at its end.
    fn unit(&self) -> Option<String> {
        let is_gap = |c: char| matches!(c, ' ' | '_' | '-') || BRACKETS.contains(&c);
        // No unit is longer than two words, so that a long cell costs little.
        let ends: Vec<_> =
            self.text.trim_end_matches([' ', ')', ']']).rmatch_indices(is_gap).take(2).collect();
        let endings = ends.iter().rev().map(|&(start, _)| squash(&self.text[start..]));
        [self.below.clone()].into_iter().chain(endings).find(|unit| is_unit(unit))
    }
}

/// A header, with the row of units under it if there is one.
pub struct Header {
    pub cells: Vec<String>,
    units: Vec<String>,
    /// Every column that may give a figure, the best for each field first.
    ranked: Vec<(Rank, Column)>,
    /// Whether the ball or the club gives the stroke.
    pub source: Subject,
}

impl Header {
    pub fn new(cells: Vec<String>, units: &[String], options: &Options) -> Self {
        let mut units = units.to_vec();
        units.resize(cells.len(), String::new());
        let mut header = Self { cells, units, ranked: Vec::new(), source: Subject::Ball };
        for index in 0..header.cells.len() {
            let heading = header.heading(index);
            let mappings = options.columns.iter().filter(|it| header.is_called(index, &it.header));
            let mut claims: Vec<_> =
                mappings.map(|mapping| (Rank::Mapped, heading.mapped(index, mapping))).collect();
            if claims.is_empty() {
                claims.extend(heading.column(index));
            }
            header.ranked.extend(claims);
        }
        (header.ranked)
            .sort_by_key(|(rank, column)| (column.field as usize, *rank, column.unit.is_empty()));
        let has_all = |subject| header.lacking_for(subject).is_none();
        if options.deliveries || (!has_all(Subject::Ball) && has_all(Subject::Club)) {
            header.source = Subject::Club;
        }
        header
    }

    pub fn candidates(&self) -> impl Iterator<Item = &Column> {
        self.ranked.iter().map(|(_, column)| column)
    }

    /// The names of the figures that a shot needs and no column gives, if there are any.
    pub fn lacking(&self) -> Option<String> {
        self.lacking_for(self.source)
    }

    fn lacking_for(&self, source: Subject) -> Option<String> {
        let has = |field| self.candidates().any(|column| column.field == field);
        let needed = match source {
            Subject::Club => [
                ("club_speed_mps", has(Field::ClubSpeed)),
                ("attack_angle_deg", has(Field::Attack)),
                ("dynamic_loft_deg", has(Field::Loft)),
            ],
            _ => [
                ("ball_speed_mps", has(Field::BallSpeed)),
                ("launch_angle_deg", has(Field::LaunchAngle)),
                ("spin_rpm", has(Field::Spin) || has(Field::Backspin)),
            ],
        };
        let names =
            Vec::from_iter(needed.iter().filter(|(_, found)| !found).map(|(name, _)| *name));
        (!names.is_empty()).then(|| names.join(" and "))
    }

    fn wants(&self, field: Field, options: &Options) -> bool {
        match field.subject() {
            Subject::Air => true,
            Subject::Outcome => options.outcomes,
            subject => subject == self.source,
        }
    }

    /// The column that names each row's club, if the stroke needs one.
    pub fn club_column(&self, options: &Options) -> Result<Option<usize>, String> {
        if self.source != Subject::Club || options.club.is_some() {
            return Ok(None);
        }
        let is_text = |index| self.candidates().all(|column| column.index != index);
        let called =
            |name| (0..self.cells.len()).find(|&it| is_text(it) && squash(&self.cells[it]) == name);
        let found = ["club", "clubname", "clubtype"].into_iter().find_map(called);
        found.map(Some).ok_or_else(|| {
            "no column names the club; add one, or pass --deliveries --club NAME".into()
        })
    }

    /// The best column for each figure. Two that are named alike are an error.
    pub fn choose(&self, options: &Options) -> Result<Vec<Column>, String> {
        for Mapping { header, .. } in &options.columns {
            if !(0..self.cells.len()).any(|index| self.is_called(index, header)) {
                return Err(format!("--column names {header:?}, which is not in the header"));
            }
        }
        let mut chosen = Vec::new();
        for rivals in self.ranked.chunk_by(|(_, a), (_, b)| a.field == b.field) {
            let (rank, best) = &rivals[0];
            if !self.wants(best.field, options) {
                continue;
            }
            match rivals.get(1) {
                Some((Rank::Mapped, _)) => {
                    return Err(format!("--column gives two columns for {}", best.field.name()));
                }
                Some((next, other)) if next == rank && other.unit == best.unit => {
                    return Err(format!("two columns are named {:?}", self.cells[best.index]));
                }
                _ => chosen.push(best.clone()),
            }
        }
        Ok(chosen)
    }

    /// The names for a copy of the table that has no row of units. A name gets its unit only if it
    /// would be read otherwise without it.
    pub fn standalone_names(&self, options: &Options) -> Vec<String> {
        let meanings = |header: &Self| {
            let mut meanings = vec![None; self.cells.len()];
            for column in header.candidates() {
                meanings[column.index] = Some((column.field, column.unit(None).ok()));
            }
            meanings
        };
        let (with, without) =
            (meanings(self), meanings(&Self::new(self.cells.clone(), &[], options)));
        let name = |index: usize| match with[index] == without[index] {
            true => self.cells[index].clone(),
            false => self.title(index),
        };
        (0..self.cells.len()).map(name).collect()
    }

    /// Says which column gives each figure, what is assumed, and which columns might have given one.
    pub fn describe(&self, chosen: &[Column], options: &Options) -> Vec<String> {
        let source = |column: &Column| {
            let unit = column.unstated_unit(options.units).filter(|_| column.unit.is_empty());
            let unit = unit.map(|unit| format!(" in {unit}")).unwrap_or_default();
            format!("{} from {:?}{unit}", column.field.name(), self.title(column.index))
        };
        let has = |field| chosen.iter().any(|column| column.field == field);
        let lacks = |field| self.wants(field, options) && !has(field);
        let assumptions = [
            (lacks(Field::Direction), "launch_direction 0"),
            (lacks(Field::SpinAxis) && lacks(Field::Sidespin), "spin_axis 0"),
            (lacks(Field::Path), "club_path 0"),
            (lacks(Field::Face), "face_angle 0"),
            (lacks(Field::ImpactToe), "impact_toe 0"),
            (lacks(Field::ImpactUp), "impact_up 0"),
            (self.source == Subject::Club, "a right-handed club"),
            (lacks(Field::AirDensity), "the usual air_density"),
            (lacks(Field::Tailwind), "no tailwind"),
        ];
        let assumed = assumptions.iter().filter(|(made, _)| *made).map(|(_, it)| (*it).to_owned());
        let wanted = |field| self.wants(field, options);
        let mut fits: Vec<Option<bool>> = vec![None; self.cells.len()];
        self.candidates().for_each(|column| fits[column.index] = Some(wanted(column.field)));
        chosen.iter().for_each(|column| fits[column.index] = Some(false));
        let has_fitting_unit = |index: usize| {
            let mut fields = FIELDS.iter().map(|names| names.field).filter(|&field| wanted(field));
            (self.heading(index).unit())
                .is_some_and(|unit| fields.any(|field| field.quantity().unit(&unit).is_some()))
        };
        let passed = (0..self.cells.len())
            .filter(|&index| fits[index].unwrap_or_else(|| has_fitting_unit(index)))
            .map(|index| format!("{:?}", self.title(index)));
        let line = |start: &str, items: Vec<String>| {
            (!items.is_empty()).then(|| format!("{start} {}", items.join(", ")))
        };
        let lines = [
            line("read", chosen.iter().map(source).collect()),
            line("assumed", assumed.collect()),
            line("passed over (--column NAME=HEADER reads one):", passed.collect()),
        ];
        lines.into_iter().flatten().collect()
    }

    /// A column's name, with the unit that stands under it.
    pub fn title(&self, index: usize) -> String {
        let unit = self.units[index].trim_matches(['[', ']', '(', ')']);
        let name = &self.cells[index];
        if unit.is_empty() { name.clone() } else { format!("{name} [{unit}]") }
    }

    fn heading(&self, index: usize) -> Heading {
        Heading::new(&self.cells[index], &self.units[index])
    }

    fn is_called(&self, index: usize, name: &str) -> bool {
        let name = squash(name);
        let unit_added = |rest: &str| rest.is_empty() || rest == squash(&self.units[index]);
        name.strip_prefix(&squash(&self.cells[index])).is_some_and(unit_added)
    }
}
