//! The hint: the best stroke for the engine's tour player, sought for a part of each frame.

use std::time::{Duration, Instant};

use golfphys::{AimSearch, AimSettings, Batch, Club, Goal, Player, Result, Surface};

use crate::address::{Address, lofted_clubs};
use crate::rules::Play;

/// How long it thinks in a frame.
pub const SLICE: Duration = Duration::from_millis(8);
/// Enough for a good stroke, in a second or two.
const TRIALS: usize = 1_500;

pub struct Hint {
    pub address: Address,
    /// The world's tick at which to strike.
    pub tick: u64,
    pub expected_strokes: Option<f64>,
}

/// Starts the search, if there is a cup to play for.
pub fn ask(play: &Play, mini: bool) -> Result<Option<AimSearch>> {
    let Some((cup, _)) = play.world.cups().next() else { return Ok(None) };
    let must_putt = mini || play.ball().lie == Some(Surface::GREEN);
    let mut clubs = if must_putt { Vec::new() } else { lofted_clubs(play) };
    clubs.push(Club::Putter);
    let mut settings = AimSettings::default();
    settings.max_trials = TRIALS;
    // So that a search that failed goes another way after the next stroke.
    settings.scatter.seed = play.score.swings.into();
    let (goal, player) = (Goal::FewestStrokes(cup), Player::tour());
    AimSearch::for_player(&play.world, play.ball, goal, &player, &clubs, &settings).map(Some)
}

/// Runs the search for about this long, and gives the hint if it has finished.
pub fn think(search: &mut AimSearch, time: Duration) -> Result<Option<Hint>> {
    let start = Instant::now();
    while !search.is_finished() {
        if start.elapsed() >= time {
            return Ok(None);
        }
        search.run(&Batch::default(), 1)?;
    }
    let aim = search.best()?;
    let swing = aim.swing.expect("a search with clubs gives a swing");
    let (club, power, direction_deg) = (swing.club, swing.power, swing.direction_deg);
    let address = Address { club, power, direction_deg, spin: 0.0 };
    Ok(Some(Hint { address, tick: aim.tick, expected_strokes: aim.expected_strokes }))
}
