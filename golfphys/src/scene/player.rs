//! `[player]`: a bag of clubs with their shot patterns.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::Data;
use super::cursor::Cursor;
use crate::{Club, LaunchFigures, Player, Result, ShotPattern};

/// Who plays: a built-in player's name, or a table.
#[derive(JsonSchema)]
#[schemars(untagged)]
#[expect(
    dead_code,
    reason = "serde's untagged enums lose the cause of an error, so `read` reads it"
)]
pub(super) enum PlayerChoice {
    Named(PlayerName),
    Own(PlayerDef),
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(super) enum PlayerName {
    Tour,
}

/// A putter, and the clubs that are listed.
#[derive(Deserialize, JsonSchema)]
pub(super) struct PlayerDef {
    putting: Option<PuttingDef>,
    /// By the club's name.
    #[serde(default)]
    clubs: BTreeMap<String, PatternDef>,
}

/// The standard deviations of a putt.
#[derive(Deserialize, JsonSchema)]
struct PuttingDef {
    direction_deg: Option<f64>,
    /// As a share of the speed.
    speed: Option<f64>,
}

/// What is left out is as for a tour player.
#[derive(Deserialize, JsonSchema)]
struct PatternDef {
    /// The usual shot.
    mean: Option<FiguresDef>,
    /// The standard deviation of each figure.
    deviation: Option<FiguresDef>,
    /// Between the direction, the speed, the launch angle, the back spin and the side spin.
    correlation: Option<[[f64; 5]; 5]>,
}

#[derive(Deserialize, JsonSchema)]
struct FiguresDef {
    /// To the right of the aim.
    direction_deg: Option<f64>,
    /// The ball's, in m/s.
    speed: Option<f64>,
    launch_deg: Option<f64>,
    back_spin_rpm: Option<f64>,
    /// Positive curves right.
    side_spin_rpm: Option<f64>,
}

impl FiguresDef {
    fn apply(&self, start: LaunchFigures) -> LaunchFigures {
        LaunchFigures {
            direction_deg: self.direction_deg.unwrap_or(start.direction_deg),
            speed: self.speed.unwrap_or(start.speed),
            launch_deg: self.launch_deg.unwrap_or(start.launch_deg),
            back_spin_rpm: self.back_spin_rpm.unwrap_or(start.back_spin_rpm),
            side_spin_rpm: self.side_spin_rpm.unwrap_or(start.side_spin_rpm),
        }
    }
}

pub(super) fn read(table: &Cursor) -> Result<Player> {
    if let Data::Text(_) = table.node.data {
        return table.read().map(|PlayerName::Tour| Player::tour());
    }
    let (def, mut player) = (table.read::<PlayerDef>()?, Player::putter_only());
    if let Some(PuttingDef { direction_deg, speed }) = def.putting {
        let usual = player.putting();
        let set = player.set_putting(direction_deg.unwrap_or(usual.0), speed.unwrap_or(usual.1));
        table.at("putting").blame(set)?;
    }
    for (name, at) in table.get("clubs").iter().flat_map(Cursor::entries) {
        let club: Club = at.blame(name.parse())?;
        if player.pattern(club).is_some() {
            return Err(at.error("that club is given twice"));
        }
        let (given, mut pattern) = (&def.clubs[name], ShotPattern::tour(club));
        pattern.mean = given.mean.as_ref().map_or(pattern.mean, |it| it.apply(pattern.mean));
        pattern.deviation =
            given.deviation.as_ref().map_or(pattern.deviation, |it| it.apply(pattern.deviation));
        pattern.correlation = given.correlation.unwrap_or(pattern.correlation);
        at.blame(player.set_pattern(club, pattern))?;
    }
    Ok(player)
}
