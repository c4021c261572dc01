//! Numbers as people and launch monitors write them.

use crate::units::is_unit;

/// A cell taken apart: `-1.234,5 rpm`, `R2.1`, `2.1° L`, `422 R rpm` or `T708`.
pub struct Written<'a> {
    /// What stands before the digits, unless that is a sign.
    prefix: &'a str,
    negative: bool,
    digits: &'a str,
    suffix: &'a str,
    /// Whether a `T` marks it as topspin.
    pub topspin: bool,
    /// -1 for left and 1 for right.
    pub side: Option<f64>,
    /// What follows the digits, less the side.
    pub unit: &'a str,
}

fn side_of(word: &str) -> Option<f64> {
    let is = |names: [&str; 2]| names.iter().any(|name| word.trim().eq_ignore_ascii_case(name));
    if is(["l", "left"]) { Some(-1.0) } else { is(["r", "right"]).then_some(1.0) }
}

/// Splits what follows the digits into a side, which may come first or last, and a unit.
fn side_and_unit(text: &str) -> (Option<f64>, &str) {
    let (first, after_first) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    // The slash keeps g/L whole.
    let before_last = text.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '/');
    match (side_of(first), side_of(&text[before_last.len()..])) {
        (Some(side), _) => (Some(side), after_first.trim()),
        (None, Some(side)) => (Some(side), before_last.trim()),
        (None, None) => (None, text),
    }
}

/// Spreadsheets mark text with an apostrophe.
fn unmarked(cell: &str) -> &str {
    cell.strip_prefix('\'').unwrap_or(cell)
}

/// Whether a cell says that there is no figure.
pub fn is_blank(cell: &str) -> bool {
    /// What Foresight's software writes for a figure that it did not measure: 2²⁴ − 1.
    const UNMEASURED: f64 = 16_777_215.0;
    let cell = unmarked(cell);
    cell.chars().all(|c| matches!(c, '-' | '–' | '—'))
        || ["n/a", "na", "#n/a", "null"].iter().any(|word| cell.eq_ignore_ascii_case(word))
        || cell.parse() == Ok(UNMEASURED)
}

/// Whether a cell is a number, with nothing beside it but a side or a known unit.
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
        let (side, unit) = side_and_unit(suffix.trim());
        let bare = Self { prefix: "", negative: false, digits, suffix, topspin: false, side, unit };
        match (prefix.trim(), side) {
            ("", _) | ("+", None) => Some(bare),
            ("-" | "−" | "–", None) => Some(Self { negative: true, ..bare }),
            ("T" | "t", None) => Some(Self { prefix, topspin: true, ..bare }),
            (word, None) => Some(Self { prefix, side: Some(side_of(word)?), ..bare }),
            // A sign and a side could agree or cancel.
            (_, Some(_)) => None,
        }
    }

    /// The cell, with `plain` in place of its sign and digits.
    pub fn with_number(&self, plain: &str) -> String {
        format!("{}{plain}{}", self.prefix, self.suffix)
    }

    /// The number as a program would write it, if it can be read with this decimal mark.
    pub fn plain(&self, decimal_mark: char) -> Option<String> {
        let (whole, fraction) = self.digits.split_once(decimal_mark).unwrap_or((self.digits, ""));
        let separates = |c: char| matches!(c, '.' | ',' | '\'' | '’') || c.is_whitespace();
        let groups: Vec<&str> = whole.split(separates).collect();
        if let [first, rest @ ..] = &groups[..]
            && !rest.is_empty()
            && !((1..=3).contains(&first.len())
                && !first.starts_with('0')
                && rest.iter().all(|group| group.len() == 3))
        {
            return None;
        }
        let sign = if self.negative { "-" } else { "" };
        let point = if fraction.is_empty() { "" } else { "." };
        let plain = format!("{sign}{}{point}{fraction}", groups.concat());
        plain.parse::<f64>().is_ok().then_some(plain)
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
