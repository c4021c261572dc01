//! Whose errors a plan allows for: those of a plain scatter, or those of a player's bag.

use nalgebra::Vector2;

use super::bag::Player;
use super::sampling::Deviates;
use super::scatter::{Scatter, with_errors};
use crate::base::error::{Error, Result, check_range};
use crate::base::platform::Vec;
use crate::base::surface_id::Surface;
use crate::physics::launch::{Club, Stroke};
use crate::planning::ground::Lie;
use crate::world::World;

#[derive(Clone, Debug)]
pub(crate) struct ErrorModel {
    player: Option<Player>,
    /// With a player, only its seed counts.
    scatter: Scatter,
}

impl ErrorModel {
    pub fn new(world: &World, player: Option<&Player>, scatter: &Scatter) -> Result<Self> {
        scatter.check()?;
        Ok(Self { player: player.map(|it| it.with_heads_of(world)), scatter: *scatter })
    }

    pub fn seed(&self) -> u64 {
        self.scatter.seed
    }

    pub fn player(&self) -> Option<&Player> {
        self.player.as_ref()
    }

    /// Refuses a swing that the player cannot make.
    pub fn check_swing(&self, club: Club, power: f64) -> Result<()> {
        let Some(player) = &self.player else { return Ok(()) };
        let bag = player.clubs();
        Error::look_up(
            "club in the player's bag",
            club.name(),
            bag.iter().map(|it| (it.name(), ())),
        )?;
        check_range("a player's power", power, 0.0..=1.0, "")
    }

    /// These clubs once each, or the player's whole bag if there are none.
    pub fn clubs(&self, chosen: &[Club], max_power: f64) -> Result<Vec<Club>> {
        let whole_bag = self.player.iter().filter(|_| chosen.is_empty()).flat_map(Player::clubs);
        let mut clubs = Vec::new();
        for club in chosen.iter().copied().chain(whole_bag) {
            self.check_swing(club, max_power)?;
            if !clubs.contains(&club) {
                clubs.push(club);
            }
        }
        Ok(clubs)
    }

    /// The standard deviations of the heading, in radians, and of the logarithm of the speed. No
    /// club is a putt.
    pub fn deviations(&self, club: Option<Club>) -> Vector2<f64> {
        self.player.as_ref().map_or(self.scatter, |player| player.scatter(club)).deviations()
    }

    /// How an intended stroke comes out with an error, or on average with none.
    pub fn play(&self, stroke: Stroke, error: Option<&Deviates>, lie: &Lie) -> Stroke {
        match (&self.player, error) {
            (Some(player), _) => player.play(stroke, error, lie),
            (None, Some(error)) => with_errors(
                stroke,
                error.xy().component_mul(&self.scatter.deviations()),
                lie.normal,
            ),
            (None, None) => stroke,
        }
    }
}

/// Those of `clubs` that a golfer would use from a surface. A driver's launch is that of a ball on
/// a peg, so off the tee it stays in the bag, unless no other club would lift the ball.
pub(crate) fn clubs_for(surface: Option<Surface>, clubs: &[Club]) -> Vec<Club> {
    let has_other = clubs.iter().any(|club| !matches!(club, Club::Driver | Club::Putter));
    let suits = |&club: &Club| club != Club::Driver || surface == Some(Surface::TEE) || !has_other;
    clubs.iter().copied().filter(suits).collect()
}
