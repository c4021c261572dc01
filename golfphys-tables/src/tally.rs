//! Notes about rows, counted by their cause, so that one cause on many rows is told once.

use std::fmt::{self, Display};

/// How many rows of a group are named by their line.
const LINES_NAMED: usize = 10;

/// A count of rows, and the lines of the first few.
#[derive(Default)]
pub struct Lines {
    pub count: u64,
    first: Vec<u64>,
}

impl Lines {
    pub fn add(&mut self, line: u64) {
        self.count += 1;
        if self.first.len() < LINES_NAMED {
            self.first.push(line);
        }
    }
}

impl Display for Lines {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let lines = Vec::from_iter(self.first.iter().map(u64::to_string)).join(", ");
        let more = if self.count > LINES_NAMED as u64 { ", …" } else { "" };
        write!(out, "{} (line {lines}{more})", self.count)
    }
}

/// Something that the user should know about one row.
pub struct Remark {
    /// The same for all rows with this cause. It completes "rows where …".
    pub cause: String,
    /// The cause with this row's line and values.
    pub message: String,
}

impl Remark {
    /// A remark with nothing to tell beyond its cause and line.
    pub fn on_line(line: u64, cause: String) -> Self {
        Self { message: format!("line {line}: {cause}"), cause }
    }

    /// Adds what was done about it.
    pub fn with_effect(self, effect: &str) -> Self {
        let [cause, message] = [self.cause, self.message].map(|it| format!("{it}; {effect}"));
        Self { cause, message }
    }
}

#[derive(Default)]
pub struct Tally(Vec<(String, Lines)>);

impl Tally {
    /// Counts a remark, and gives its message if it is the first with its cause.
    pub fn add(&mut self, line: u64, Remark { cause, message }: Remark) -> Option<String> {
        let known = self.0.iter().position(|(other, _)| *other == cause);
        let index = known.unwrap_or(self.0.len());
        if known.is_none() {
            self.0.push((cause, Lines::default()));
        }
        self.0[index].1.add(line);
        known.is_none().then_some(message)
    }

    /// One note for each cause that more than one row has.
    pub fn summary(&self) -> impl Iterator<Item = String> {
        let repeated = self.0.iter().filter(|(_, lines)| lines.count > 1);
        repeated.map(|(cause, lines)| format!("rows where {cause}: {lines}"))
    }
}
