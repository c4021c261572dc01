//! Makes a player from the rows of a table.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use golfphys::limits::{MAX_FIT_SHOTS, MIN_PATTERN_SHOTS};
use golfphys::{Club, Launch, Player, ShotPattern};

use crate::club::club_named;
use crate::reader::Row;

/// The measured launches of each club. An estimate has no dispersion of its own, and does not count.
#[derive(Debug, Default)]
pub struct PlayerBuilder {
    /// By the club's place in the bag, and the number in its name. That keeps a 7-wood apart from
    /// the 5-wood that stands for it.
    groups: BTreeMap<(usize, String), (Club, Vec<Launch>)>,
    rows: usize,
    unnamed: usize,
    unmeasured: usize,
}

/// A player, and what it was made from.
#[derive(Debug)]
pub struct MeasuredPlayer {
    /// It putts as a tour player does.
    pub player: Player,
    /// The shots of each club in the bag.
    pub shots: Vec<(Club, Vec<Launch>)>,
    /// Why each other club is left out.
    pub notes: Vec<String>,
}

impl PlayerBuilder {
    /// Takes a row. It fails past the limit on shots.
    pub fn add(&mut self, row: &Row) -> Result<(), String> {
        self.rows += 1;
        if self.rows > MAX_FIT_SHOTS {
            return Err(format!("too many shots: the limit is {MAX_FIT_SHOTS}"));
        }
        let (Some(club), Some(launch)) = (row.club, row.measured_launch) else {
            *if row.club.is_none() { &mut self.unnamed } else { &mut self.unmeasured } += 1;
            return Ok(());
        };
        let name = row.cells.iter().find(|cell| club_named(cell) == Some(club));
        let number = name.iter().flat_map(|name| name.chars()).filter(char::is_ascii_digit);
        let group = self.groups.entry((club as usize, number.collect()));
        group.or_insert((club, Vec::new())).1.push(launch);
        Ok(())
    }

    /// Counts the rows that are left out, by cause. `club_option` is how the caller's user names
    /// the club of a whole table.
    pub fn row_notes(&self, club_option: &str) -> Vec<String> {
        let naming = format!("name it as in \"7 Iron\" or \"PW\", or pass {club_option}");
        let causes = [
            (self.unnamed, format!("name no known club; {naming}")),
            (self.unmeasured, "lack a measured ball speed, launch angle or spin".to_owned()),
        ];
        let note = |(count, cause)| {
            format!("{count} of {} rows are left out, since they {cause}", self.rows)
        };
        causes.into_iter().filter(|(count, _)| *count > 0).map(note).collect()
    }

    /// It fails if no club has enough shots.
    pub fn build(self) -> Result<MeasuredPlayer, String> {
        let mut groups = Vec::from_iter(self.groups);
        // Where two names stand for one club, the one with more shots comes first and is kept.
        groups.sort_by_key(|((place, _), (_, shots))| (*place, Reverse(shots.len())));
        let (mut player, mut kept, mut notes) = (Player::putter_only(), Vec::new(), Vec::new());
        for ((_, number), (club, shots)) in groups {
            let added = if club == Club::Putter {
                Err("a putt has no full swing, so putting stays a tour player's".to_owned())
            } else if player.pattern(club).is_some() {
                Err(format!(
                    "the bag holds only one, and this is a further one with the number {number:?}"
                ))
            } else {
                ShotPattern::of_shots(&shots)
                    .and_then(|pattern| player.set_pattern(club, pattern))
                    .map_err(|error| error.to_string())
            };
            match added {
                Ok(()) => kept.push((club, shots)),
                Err(cause) => notes.push(format!("the {} is left out: {cause}", club.name())),
            }
        }
        if kept.is_empty() {
            let causes = notes.join(". ");
            return Err(format!(
                "no club has the {MIN_PATTERN_SHOTS} shots that it needs. {causes}"
            ));
        }
        Ok(MeasuredPlayer { player, shots: kept, notes })
    }
}
