//! Numbers as people and launch monitors write them.

use std::borrow::Cow;

use crate::units::is_unit;

/// A word beside a number that stands for its sign. What it means depends on the column.
#[derive(Clone, Copy, PartialEq)]
pub enum Marker {
    Left,
    Right,
    Up,
    Down,
    InToOut,
    OutToIn,
    Open,
    Closed,
    /// Both are written `T`.
    ToeOrTopspin,
    Heel,
}

const MARKERS: [(Marker, &[&str]); 10] = [
    (Marker::Left, &["l", "left", "links"]),
    (Marker::Right, &["r", "right", "rechts"]),
    (Marker::Up, &["up", "u", "high"]),
    (Marker::Down, &["dn", "down", "d", "low"]),
    (Marker::InToOut, &["i-o", "in-out", "in-to-out"]),
    (Marker::OutToIn, &["o-i", "out-in", "out-to-in"]),
    (Marker::Open, &["o", "op", "open"]),
    (Marker::Closed, &["c", "cl", "closed"]),
    (Marker::ToeOrTopspin, &["t", "toe"]),
    (Marker::Heel, &["h", "heel"]),
];

/// A cell taken apart: `-1.234,5 rpm`, `R2.1`, `2.1° L`, `422 R rpm`, `6.6 UP` or `T708`.
pub struct Written<'a> {
    /// What stands before the digits, unless that is a sign.
    prefix: &'a str,
    negative: bool,
    digits: &'a str,
    /// The cell up to the end of its digits.
    signed: &'a str,
    suffix: &'a str,
    pub marker: Option<Marker>,
    /// What follows the digits, less the marker.
    pub unit: &'a str,
}

fn marker_named(word: &str) -> Option<Marker> {
    let is_word = |name: &&str| word.trim().eq_ignore_ascii_case(name);
    MARKERS.iter().find(|(_, names)| names.iter().any(is_word)).map(|&(marker, _)| marker)
}

/// Splits what follows the digits into a marker, which may come first or last, and a unit.
fn marker_and_unit(text: &str) -> (Option<Marker>, &str) {
    if text.is_empty() {
        return (None, text);
    }
    let (first, after_first) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    // The slash keeps g/L and km/h whole.
    let before_last = text.trim_end_matches(|c: char| c.is_ascii_alphabetic() || "/-".contains(c));
    match (marker_named(first), marker_named(&text[before_last.len()..])) {
        (Some(marker), _) => (Some(marker), after_first.trim()),
        (None, Some(marker)) => (Some(marker), before_last.trim()),
        (None, None) => (None, text),
    }
}

/// Spreadsheets mark text with an apostrophe.
fn unmarked(cell: &str) -> &str {
    cell.strip_prefix('\'').unwrap_or(cell)
}

/// The cell with ASCII in place of the full-width digits and signs that East Asian keyboards type.
pub fn narrowed(cell: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '０' as u32 - '0' as u32;
    let narrow = |c: char| match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET).unwrap_or(c),
        _ => c,
    };
    cell.chars().map(narrow).collect()
}

/// Whether a cell says that there is no figure.
pub fn is_blank(cell: &str) -> bool {
    let cell = unmarked(cell);
    cell.chars().all(|c| matches!(c, '-' | '–' | '—'))
        || ["n/a", "na", "#n/a", "null", "nan", "none"]
            .iter()
            .any(|word| cell.eq_ignore_ascii_case(word))
}

/// Whether a cell is a number, with nothing beside it but a marker or a known unit.
pub fn is_figure(cell: &str) -> bool {
    let known = |it: Written| it.is_number() && (it.unit.is_empty() || is_unit(it.unit));
    Written::split(cell).is_some_and(known)
}

impl<'a> Written<'a> {
    pub fn split(cell: &'a str) -> Option<Self> {
        let cell = unmarked(cell);
        let start = cell.find(|c: char| c.is_ascii_digit() || matches!(c, '.' | ','))?;
        let end = cell.rfind(|c: char| c.is_ascii_digit() || c == '.')? + 1;
        let (prefix, digits, suffix) = (&cell[..start], cell.get(start..end)?, &cell[end..]);
        let (marker, unit) = marker_and_unit(suffix.trim());
        let bare = Self {
            prefix: "",
            negative: false,
            digits,
            signed: &cell[..end],
            suffix,
            marker,
            unit,
        };
        match (prefix.trim(), marker) {
            ("", None) if unit == "-" => {
                Some(Self { negative: true, suffix: "", unit: "", ..bare })
            }
            ("", _) | ("+", None) => Some(bare),
            ("-" | "−" | "–", None) => Some(Self { negative: true, ..bare }),
            (word, None) => Some(Self { prefix, marker: Some(marker_named(word)?), ..bare }),
            // A sign and a marker could agree or cancel.
            (_, Some(_)) => None,
        }
    }

    /// The cell, with `plain` in place of its sign and digits.
    pub fn with_number(&self, plain: &str) -> String {
        format!("{}{plain}{}", self.prefix, self.suffix)
    }

    /// The number, and the text that a program would write for it, if it can be read with this
    /// decimal mark.
    pub fn plain(&self, decimal_mark: char) -> Option<(f64, Cow<'a, str>)> {
        // Most cells are plain already, and need no copy.
        if decimal_mark == '.'
            && let Ok(number) = self.signed.parse::<f64>()
            && number.is_sign_negative() == self.negative
        {
            return Some((number, self.signed.into()));
        }
        let (whole, fraction) = self.digits.split_once(decimal_mark).unwrap_or((self.digits, ""));
        let sign = if self.negative { "-" } else { "" };
        let point = if fraction.is_empty() { "" } else { "." };
        let separates = |c: char| matches!(c, '.' | ',' | '\'' | '’') || c.is_whitespace();
        let plain = match whole.split_once(separates) {
            None => [sign, whole, point, fraction].concat(),
            Some((first, rest)) => {
                let is_grouped = (1..=3).contains(&first.len())
                    && !first.starts_with('0')
                    && rest.split(separates).all(|group| group.len() == 3);
                let whole = is_grouped.then(|| whole.replace(separates, ""))?;
                [sign, &whole, point, fraction].concat()
            }
        };
        Some((plain.parse().ok()?, plain.into()))
    }

    fn is_number(&self) -> bool {
        self.plain('.').is_some() || self.plain(',').is_some()
    }

    /// The decimal mark, if this number can be read with only one.
    pub fn decimal_mark(&self) -> Option<char> {
        match (self.plain('.'), self.plain(',')) {
            (Some(_), None) => Some('.'),
            (None, Some(_)) => Some(','),
            _ => None,
        }
    }
}
