//! Numbers as people and launch monitors write them.

/// A cell taken apart: `-1.234,5 rpm`, `R2.1` or `2.1° L`.
pub struct Written<'a> {
    negative: bool,
    digits: &'a str,
    /// -1 for left and 1 for right.
    pub side: Option<f64>,
    /// What follows the digits, less the side.
    pub unit: &'a str,
}

fn side_of(word: &str) -> Option<f64> {
    let is = |names: [&str; 2]| names.iter().any(|name| word.trim().eq_ignore_ascii_case(name));
    if is(["l", "left"]) { Some(-1.0) } else { is(["r", "right"]).then_some(1.0) }
}

/// Whether a cell says that there is no figure.
pub fn is_blank(cell: &str) -> bool {
    let dashes = cell.chars().all(|c| matches!(c, '-' | '–' | '—'));
    dashes || ["n/a", "na", "#n/a", "null"].iter().any(|word| cell.eq_ignore_ascii_case(word))
}

impl<'a> Written<'a> {
    pub fn split(cell: &'a str) -> Option<Self> {
        // Spreadsheets mark text with an apostrophe.
        let cell = cell.strip_prefix('\'').unwrap_or(cell);
        let start = cell.find(|c: char| c.is_ascii_digit() || matches!(c, '.' | ','))?;
        let end = cell.rfind(|c: char| c.is_ascii_digit() || c == '.')? + 1;
        let (before, digits, after) =
            (cell[..start].trim(), cell.get(start..end)?, cell[end..].trim());
        let last_word = after.trim_end_matches(|c: char| c.is_ascii_alphabetic()).len();
        let (negative, side, unit) = match (before, side_of(&after[last_word..])) {
            ("", Some(side)) => (false, Some(side), after[..last_word].trim()),
            ("" | "+", None) => (false, None, after),
            ("-" | "−" | "–", None) => (true, None, after),
            (_, None) => (false, Some(side_of(before)?), after),
            // A sign and a side could agree or cancel.
            (_, Some(_)) => return None,
        };
        Some(Self { negative, digits, side, unit })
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

    pub fn is_number(&self) -> bool {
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
