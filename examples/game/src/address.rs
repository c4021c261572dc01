//! The stroke that the player is setting up, and what it would do.

use golfphys::{Club, Prediction, PredictionSettings, Result, Surface, Swing};

use crate::rules::{Outcome, Play};
use crate::survey::heading_deg;

/// The club's path at full side spin, in degrees to the side of the aim.
const MOST_PATH_DEG: f64 = 8.0;
const LEAST_POWER: f64 = 0.01;
/// About how far a putt at full power runs, in m.
const FULL_PUTT: f64 = 21.0;
/// The most ticks that a preview plays, so that a high tick rate does not stall each frame.
const PREVIEW_TICKS: f64 = 7_200.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Address {
    pub club: Club,
    /// From 0 to 1.
    pub power: f64,
    pub direction_deg: f64,
    /// Side spin, from −1 (curves left) to 1 (curves right).
    pub spin: f64,
}

pub struct Preview {
    pub prediction: Prediction,
    pub outcome: Outcome,
}

impl Address {
    /// A start for the player to work from: straight at the cup, with a club that gets there.
    pub fn towards_cup(play: &Play, mini: bool) -> Result<Self> {
        let ball = play.ball();
        let direction_deg = play.cup().map_or(0.0, |cup| heading_deg(cup - ball.position));
        let with = |club, power| Self { club, power, direction_deg, spin: 0.0 }.limited();
        let distance = play.to_cup().unwrap_or(if mini { FULL_PUTT / 4.0 } else { f64::INFINITY });
        // A stroke's length grows about as the square of its power.
        if mini || ball.lie == Some(Surface::GREEN) || distance < FULL_PUTT / 4.0 {
            return Ok(with(Club::Putter, (distance / FULL_PUTT).sqrt()));
        }
        let clubs = lofted_clubs(play);
        for &club in clubs.iter().rev() {
            let reach = with(club, 1.0).preview(play)?.prediction.summary.total;
            if reach >= distance {
                return Ok(with(club, (distance / reach).sqrt()));
            }
        }
        Ok(with(clubs[0], 1.0))
    }

    pub fn limited(self) -> Self {
        Self {
            power: self.power.clamp(LEAST_POWER, 1.0),
            direction_deg: (self.direction_deg + 180.0).rem_euclid(360.0) - 180.0,
            spin: self.spin.clamp(-1.0, 1.0),
            ..self
        }
    }

    pub fn is_putt(&self) -> bool {
        self.club == Club::Putter
    }

    /// A ball curves away from the club's path.
    pub fn swing(&self) -> Swing {
        self.club.swing(self.power).toward(self.direction_deg).with_path(-self.spin * MOST_PATH_DEG)
    }

    pub fn preview(&self, play: &Play) -> Result<Preview> {
        let mut settings = PredictionSettings::default();
        settings.max_seconds =
            settings.max_seconds.min(PREVIEW_TICKS / play.world.settings().tick_hz);
        let prediction = play.world.predict(play.ball, self.swing(), &settings)?;
        let outcome = prediction.events.iter().find_map(Outcome::of).unwrap_or(Outcome::Stopped);
        Ok(Preview { prediction, outcome })
    }
}

/// The clubs worth suggesting, longest first. The driver is for the tee.
pub fn lofted_clubs(play: &Play) -> Vec<Club> {
    let teed = play.score.swings == 0;
    let suits = |&club: &Club| club != Club::Putter && (teed || club != Club::Driver);
    Club::ALL.iter().copied().filter(suits).collect()
}
