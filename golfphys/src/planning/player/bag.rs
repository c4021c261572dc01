//! A player: a bag of clubs, each with its own errors.

use nalgebra::{Matrix5, Vector5};

use super::pattern::{LaunchFigures, ShotPattern};
use super::sampling::Deviates;
use super::scatter::{Scatter, with_errors};
use crate::base::error::{Error, Result};
use crate::base::math::{clamp, min};
use crate::base::platform::Vec;
use crate::physics::launch::{Club, ClubHead, Launch, Stroke, Swing};
use crate::planning::ground::Lie;
use crate::world::World;

/// A tour player's putts, misreads included. Fitted to the shares that Broadie counted as holed
/// on the PGA Tour from 3 to 30 ft.
const TOUR_PUTTING: Scatter = Scatter { direction_deg: 1.3, speed: 0.045, seed: 0 };
/// Errors grow by this share for each share of a full swing that is held back: a judgement.
const PART_SWING_GROWTH: f64 = 1.0;
/// Errors grow by this share for each unit of a lie's difficulty, which is 0.74 for rough. Fitted
/// to Broadie's expected score from 180 yd of rough.
const LIE_GROWTH: f64 = 1.0;
/// No error makes the ball faster than a full swing's mean by more than this many deviations.
const FASTEST_DEVIATIONS: f64 = 2.0;
/// No error launches the ball more steeply than this, up or down, in degrees.
const STEEPEST_LAUNCH_DEG: f64 = 89.0;

/// A golfer: a [`ShotPattern`] for each club in the bag, and a putter with errors of its own.
///
/// A part swing scales the ball's speed and spin by its power. Errors grow with part swings and
/// with bad lies.
///
/// ```
/// use golfphys::{Club, Launch, Player, ShotPattern};
///
/// let shots = [44.0, 46.5, 45.0, 41.0, 45.5].map(|speed| Launch::new(speed, 19.0, 6_000.0));
/// let mut player = Player::putter_only();
/// player.set_pattern(Club::Iron7, ShotPattern::of_shots(&shots)?)?;
/// assert_eq!(player.clubs(), [Club::Iron7, Club::Putter]);
/// # Ok::<(), golfphys::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    lofted: Vec<LoftedClub>,
    putting: Scatter,
}

#[derive(Clone, Debug, PartialEq)]
struct LoftedClub {
    club: Club,
    pattern: ShotPattern,
    /// The Cholesky factor of the pattern's covariance.
    factor: Matrix5<f64>,
    /// That of the world in which it is played, if it is not the built-in one.
    head: Option<ClubHead>,
}

impl Player {
    /// An average player on the PGA Tour, with every club.
    pub fn tour() -> Self {
        let lofted = Club::ALL.iter().filter(|&&club| club != Club::Putter).filter_map(|&club| {
            let pattern = ShotPattern::tour(club);
            Some(LoftedClub { club, pattern, factor: pattern.factor().ok()?, head: None })
        });
        Self { lofted: lofted.collect(), putting: TOUR_PUTTING }
    }

    /// One who putts as a tour player does, and has no other club yet.
    pub fn putter_only() -> Self {
        Self { lofted: Vec::new(), putting: TOUR_PUTTING }
    }

    /// The clubs in the bag, in the order of [`Club::ALL`]. The putter is always there.
    pub fn clubs(&self) -> Vec<Club> {
        let has = |&club: &Club| club == Club::Putter || self.find(club).is_some();
        Club::ALL.iter().copied().filter(has).collect()
    }

    /// A club's pattern, unless it is the putter or not in the bag.
    pub fn pattern(&self, club: Club) -> Option<ShotPattern> {
        self.find(club).map(|it| it.pattern)
    }

    /// Puts a club in the bag, or changes it.
    pub fn set_pattern(&mut self, club: Club, pattern: ShotPattern) -> Result<()> {
        if club == Club::Putter {
            return Err(Error::malformed("the putter has no pattern: set the putting instead"));
        }
        let factor = pattern.factor()?;
        self.lofted.retain(|it| it.club != club);
        self.lofted.push(LoftedClub { club, pattern, factor, head: None });
        self.lofted.sort_by_key(|it| it.club as usize);
        Ok(())
    }

    /// The standard deviations of a putt's direction, in degrees, and of its speed, as a share.
    pub fn putting(&self) -> (f64, f64) {
        (self.putting.direction_deg, self.putting.speed)
    }

    /// Changes those.
    pub fn set_putting(&mut self, direction_deg: f64, speed: f64) -> Result<()> {
        let putting = Scatter { direction_deg, speed, ..self.putting };
        putting.check()?;
        self.putting = putting;
        Ok(())
    }

    /// This player with a world's club heads. A mean that is the built-in club's full swing becomes
    /// that of the world's club. Any other was measured with the player's own head, and stays.
    pub(super) fn with_heads_of(&self, world: &World) -> Self {
        let mut player = self.clone();
        for LoftedClub { club, pattern, head, .. } in &mut player.lofted {
            *head = Some(world.club_head(*club)).filter(|&head| head != club.head());
            if head.is_some() && pattern.mean == ShotPattern::tour(*club).mean {
                pattern.mean = LaunchFigures::of_swing(Swing { head: *head, ..club.full_swing() });
            }
        }
        player
    }

    fn find(&self, club: Club) -> Option<&LoftedClub> {
        self.lofted.iter().find(|it| it.club == club)
    }

    /// The deviations of direction and of speed in a full swing of a club, or else in a putt.
    pub(super) fn scatter(&self, club: Option<Club>) -> Scatter {
        club.and_then(|club| self.pattern(club)).map_or(self.putting, |it| Scatter {
            direction_deg: it.deviation.direction_deg,
            speed: it.deviation.speed / it.mean.speed,
            seed: 0,
        })
    }

    /// How a stroke comes out with an error, or on average with none.
    pub(super) fn play(&self, stroke: Stroke, error: Option<&Deviates>, lie: &Lie) -> Stroke {
        let error = error.map(|error| error * (1.0 + LIE_GROWTH * lie.difficulty));
        if let Stroke::Swing(swing) = stroke
            && let Some(club) = self.find(swing.club)
        {
            return club.launch(swing, &error.unwrap_or_else(Deviates::zeros)).into();
        }
        error.map_or(stroke, |error| {
            with_errors(stroke, error.xy().component_mul(&self.putting.deviations()), lie.normal)
        })
    }
}

impl LoftedClub {
    fn launch(&self, swing: Swing, error: &Deviates) -> Launch {
        let (ShotPattern { mean, deviation, .. }, power) = (self.pattern, swing.power);
        let mut full =
            mean.to_vector() + self.factor * error * (1.0 + PART_SWING_GROWTH * (1.0 - power));
        // A deliberate draw or fade shifts the figures as it does those of the club's own swing.
        let shaped = Swing { power: 1.0, head: self.head, ..swing }.toward(0.0);
        let square = Swing { head: self.head, ..swing.club.full_swing() };
        if shaped != square {
            full += LaunchFigures::of_swing(shaped).to_vector()
                - LaunchFigures::of_swing(square).to_vector();
        }
        let mut figures = LaunchFigures::from_vector(
            full.component_mul(&Vector5::new(1.0, power, 1.0, power, power)),
        );
        figures.speed = min(figures.speed.abs(), mean.speed + FASTEST_DEVIATIONS * deviation.speed);
        figures.launch_deg = clamp(figures.launch_deg, -STEEPEST_LAUNCH_DEG, STEEPEST_LAUNCH_DEG);
        figures.direction_deg += swing.direction_deg % 360.0;
        Launch { sitting: swing.sitting, ..Launch::from(figures).played_from_lie() }
    }
}
