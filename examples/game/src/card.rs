//! The score card.

use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub swings: u32,
    pub penalties: u32,
}

impl Score {
    pub fn strokes(self) -> u32 {
        self.swings + self.penalties
    }

    pub fn name(self, par: u32) -> String {
        match i64::from(self.strokes()) - i64::from(par) {
            _ if self.strokes() == 1 => "Hole in one!".to_owned(),
            -3 => "Albatross!".to_owned(),
            -2 => "Eagle!".to_owned(),
            -1 => "Birdie!".to_owned(),
            0 => "Par".to_owned(),
            1 => "Bogey".to_owned(),
            2 => "Double bogey".to_owned(),
            _ => format!("Holed in {}", self.strokes()),
        }
    }
}

pub struct Line {
    pub name: String,
    pub par: u32,
    /// Only a hole that was holed has one.
    pub score: Option<Score>,
}

pub struct Card(pub Vec<Line>);

impl Card {
    pub fn is_full(&self) -> bool {
        self.0.iter().all(|line| line.score.is_some())
    }

    /// A heading, the holes, and the total of those that were holed.
    pub fn rows(&self) -> Vec<[String; 5]> {
        let row = |name: &str, par: u32, score: Option<Score>| {
            let figures = score.map(|score| {
                let over = i64::from(score.strokes()) - i64::from(par);
                let over = if over == 0 { "E".to_owned() } else { format!("{over:+}") };
                [score.strokes().to_string(), score.penalties.to_string(), over]
            });
            let [strokes, penalties, over] = figures.unwrap_or(["-"; 3].map(str::to_owned));
            [printable(name), par.to_string(), strokes, penalties, over]
        };
        let mut rows = vec![["Hole", "Par", "Strokes", "Penalties", "Score"].map(str::to_owned)];
        let (mut par, mut total) = (0, None::<Score>);
        for line in &self.0 {
            rows.push(row(&line.name, line.par, line.score));
            if let Some(score) = line.score {
                let total = total.get_or_insert_default();
                total.swings += score.swings;
                total.penalties += score.penalties;
                par += line.par;
            }
        }
        let par = if total.is_some() { par } else { self.0.iter().map(|line| line.par).sum() };
        rows.push(row("Total", par, total));
        rows
    }
}

impl fmt::Display for Card {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let rows = self.rows();
        let width = rows.iter().map(|row| row[0].chars().count()).max().unwrap_or(0);
        rows.iter().try_for_each(|[name, par, strokes, penalties, over]| {
            writeln!(out, "{name:width$} {par:>4} {strokes:>8} {penalties:>10} {over:>6}")
        })
    }
}

/// A user's text, with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
