//! Which column gives which figure.

use std::str::FromStr;

use golfphys::Club;

use crate::column::Column;
use crate::field::{FIELDS, Field, Names, OPTIONAL_FIGURES, Subject};
use crate::units::{Quantity, Units, is_unit, squash};

const BRACKETS: [char; 4] = ['(', '[', '（', '［'];
/// How headers say which side is positive, and the sign that makes right positive.
const SIGN_CONVENTIONS: [(&str, f64); 6] = [
    ("l-/r+", 1.0),
    ("r+/l-", 1.0),
    ("l+/r-", -1.0),
    ("r-/l+", -1.0),
    ("out-in-/in-out+", 1.0),
    ("closed-/open+", 1.0),
];
/// Squashed names of columns that hold the club, the best first.
const CLUB_COLUMNS: &str = "club clubtype clubname clubdescription schlagerart schlagername schlager tipodepalo nombredelpalo";
/// Squashed names of columns that hold the shot's number.
const NUMBER_COLUMNS: &str = "shot shotno shotnumber no index";
/// How the squashed names of columns that only Garmin writes begin.
const GARMIN_COLUMNS: &str = "carrydeviation totaldeviation carryabweichung gesamtabweichung \
                              distanciadedesviacion schlagflachenstellung";

/// What a table does not say itself.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The units of speeds and distances that name none.
    pub units: Option<Units>,
    /// Columns that go by other names.
    pub columns: Vec<Mapping>,
    /// Whether what the ball did, such as the carry, is needed. Otherwise it is read where it can be,
    /// and a fault in it goes unreported.
    pub outcomes: bool,
    /// Whether to read how the club arrived, even though the table says how the ball left.
    pub deliveries: bool,
    /// The club of every shot, in place of the one that its row names.
    pub club: Option<Club>,
    /// For a program that is not the command: errors and notes then advise none of its flags.
    pub without_flags: bool,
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
    stated_sign: Option<f64>,
    /// Squashed.
    below: String,
}

impl Heading {
    fn new(cell: &str, below: &str) -> Self {
        let (mut text, mut stated_sign) = (cell.to_lowercase(), None);
        for (convention, sign) in SIGN_CONVENTIONS {
            if text.contains(convention) {
                (text, stated_sign) = (text.replace(convention, ""), Some(sign));
            }
        }
        Self { text, stated_sign, below: squash(below) }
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
        let suffix = self.text.strip_prefix(field.name()).and_then(|rest| rest.strip_prefix('_'));
        let is_own = suffix.is_some_and(|suffix| field.quantity().unit(suffix).is_some());
        let stated_sign = self.stated_sign.filter(|_| field.has_sides());
        Column { field, index, unit: unit.to_owned(), stated_sign, is_own }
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
    /// The columns that may name the club, the best first.
    pub club_columns: Vec<usize>,
    /// The columns that number the shots.
    pub number_columns: Vec<usize>,
}

impl Header {
    pub fn new(cells: Vec<String>, units: &[String], options: &Options) -> Self {
        let mut units = units.to_vec();
        units.resize(cells.len(), String::new());
        let mut header = Self {
            cells,
            units,
            ranked: Vec::new(),
            source: Subject::Ball,
            club_columns: Vec::new(),
            number_columns: Vec::new(),
        };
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
        header.club_columns = header.text_columns(CLUB_COLUMNS);
        header.number_columns = header.text_columns(NUMBER_COLUMNS);
        let has_all = |subject| header.unmeasured(subject).is_empty();
        let has_only_club_speed = header.has(Field::ClubSpeed) && !header.has(Field::BallSpeed);
        if options.deliveries
            || !has_all(Subject::Ball) && (has_all(Subject::Club) || has_only_club_speed)
        {
            header.source = Subject::Club;
        }
        header
    }

    /// The columns that give no figure and have one of these names, in the order of the names.
    fn text_columns(&self, names: &str) -> Vec<usize> {
        let squashed = Vec::from_iter(self.cells.iter().map(|cell| squash(cell)));
        let is_text = |index: &usize| self.candidates().all(|column| column.index != *index);
        let called = |name| (0..squashed.len()).filter(|&it| squashed[it] == name).find(is_text);
        names.split(' ').filter_map(called).collect()
    }

    /// Whether this is a layout of Garmin's, whose side spin is positive to the left.
    pub fn is_garmin(&self) -> bool {
        let is_garmin_s = |name: String| GARMIN_COLUMNS.split(' ').any(|it| name.starts_with(it));
        self.cells.iter().map(|cell| squash(cell)).any(is_garmin_s)
    }

    pub fn candidates(&self) -> impl Iterator<Item = &Column> {
        self.ranked.iter().map(|(_, column)| column)
    }

    fn has(&self, field: Field) -> bool {
        self.candidates().any(|column| column.field == field)
    }

    /// The figures that a shot needs and no column gives, with a hint, if there are any. Where the
    /// club is known, a speed is enough.
    pub fn lacking(&self, options: &Options) -> Option<String> {
        let speed = if self.source == Subject::Club { Field::ClubSpeed } else { Field::BallSpeed };
        // A title such as "Club, 7 Iron, Ball, Premium" is no header.
        let is_speed = |it: &Column| it.field == speed && squash(&self.cells[it.index]) != "ball";
        let has_speed = self.candidates().any(is_speed);
        let knows_club =
            options.deliveries || options.club.is_some() || !self.club_columns.is_empty();
        let unmeasured = self.unmeasured(self.source);
        if unmeasured.is_empty() || has_speed && knows_club {
            return None;
        }
        let (column, club) = match options.without_flags {
            true => ("rename any column that has another name", "a column \"Club\""),
            false => ("--column NAME=HEADER gives a column of another name", "--club NAME"),
        };
        let estimate = has_speed.then(|| format!(", and {club} estimates what is missing"));
        Some(format!("{}; {column}{}", unmeasured.join(" and "), estimate.unwrap_or_default()))
    }

    /// The names of the main figures of a launch or a delivery that no column gives.
    fn unmeasured(&self, source: Subject) -> Vec<&'static str> {
        let needed = match source {
            Subject::Club => [
                ("club_speed_mps", self.has(Field::ClubSpeed)),
                ("attack_angle_deg", self.has(Field::Attack)),
                ("dynamic_loft_deg", self.has(Field::Loft)),
            ],
            _ => [
                ("ball_speed_mps", self.has(Field::BallSpeed)),
                ("launch_angle_deg", self.has(Field::LaunchAngle)),
                ("spin_rpm", self.has(Field::Spin) || self.has(Field::Backspin)),
            ],
        };
        needed.iter().filter(|(_, found)| !found).map(|(name, _)| *name).collect()
    }

    fn wants(&self, field: Field, options: &Options) -> bool {
        match field.subject() {
            Subject::Air => true,
            Subject::Outcome => options.outcomes,
            subject => subject == self.source,
        }
    }

    /// The best column for each figure: those that are wanted, and the others. Two that are wanted
    /// and named alike are an error.
    pub fn choose(&self, options: &Options) -> Result<(Vec<Column>, Vec<Column>), String> {
        for Mapping { header, .. } in &options.columns {
            if !(0..self.cells.len()).any(|index| self.is_called(index, header)) {
                return Err(format!("--column names {header:?}, which is not in the header"));
            }
        }
        let (mut chosen, mut others) = (Vec::new(), Vec::new());
        for rivals in self.ranked.chunk_by(|(_, a), (_, b)| a.field == b.field) {
            let (rank, best) = &rivals[0];
            if !self.wants(best.field, options) {
                others.push(best.clone());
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
        Ok((chosen, others))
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
        let lacks = |field: &Field| self.wants(*field, options) && !has(*field);
        let zeros = OPTIONAL_FIGURES.iter().filter(|alternatives| alternatives.iter().all(lacks));
        let others = [
            (self.source == Subject::Club, "a right-handed club"),
            (lacks(&Field::AirDensity), "the usual air_density"),
            (lacks(&Field::Tailwind), "no tailwind"),
        ];
        let assumed = (zeros.map(|alternatives| format!("{} 0", alternatives[0].name())))
            .chain(others.iter().filter(|(made, _)| *made).map(|(_, it)| (*it).to_owned()));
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
        let remedy = if options.without_flags { "" } else { " (--column NAME=HEADER reads one)" };
        let lines = [
            line("read", chosen.iter().map(source).collect()),
            line("assumed", assumed.collect()),
            line(&format!("passed over{remedy}:"), passed.collect()),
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
