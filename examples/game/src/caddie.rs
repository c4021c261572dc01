//! The hint: the engine's solver, on a thread of its own so that the window stays alive.

use std::thread::JoinHandle;

use golfphys::{AimSettings, BallId, Batch, Club, CupId, Result, Stroke, Surface, Vec3, World};

use crate::address::{Address, lofted_clubs};
use crate::rules::Play;
use crate::survey::{heading_deg, level_distance};

/// From this near, in m, a putt is tried first.
const PUTTING_RANGE: f64 = 20.0;
/// A cup that is out of reach uses up all the trials, so there are few.
const SHOT_TRIALS: usize = 400;

pub struct Hint {
    pub address: Address,
    /// Whether it gets there, and is not just the nearest miss.
    pub found: bool,
}

struct Question {
    world: World,
    ball: BallId,
    cup: (CupId, Vec3),
    clubs: Vec<Club>,
    must_putt: bool,
    settings: AimSettings,
}

/// Starts the search, if there is a cup to play for.
pub fn ask(play: &Play, mini: bool) -> Option<JoinHandle<Result<Hint>>> {
    let (id, cup) = play.world.cups().next()?;
    let mut settings = AimSettings::default();
    // So that a search that failed goes another way after the next stroke.
    settings.scatter.seed = play.score.swings.into();
    let question = Question {
        world: play.world.clone(),
        ball: play.ball,
        cup: (id, cup.position),
        clubs: lofted_clubs(play),
        must_putt: mini || play.ball().lie == Some(Surface::GREEN),
        settings,
    };
    Some(std::thread::spawn(move || question.answer()))
}

impl Question {
    fn answer(&self) -> Result<Hint> {
        let distance = level_distance(self.world.ball(self.ball)?.position, self.cup.1);
        if self.must_putt || distance < PUTTING_RANGE {
            let putt = self.putt()?;
            if putt.found || self.must_putt {
                return Ok(putt);
            }
        }
        self.shot()
    }

    /// The solver gives a velocity, which is turned into a swing of the putter.
    fn putt(&self) -> Result<Hint> {
        let mut trial = self.world.clone();
        trial.strike(self.ball, Club::Putter.full_swing())?;
        let mut settings = self.settings;
        settings.max_speed = trial.ball(self.ball)?.velocity.norm().max(0.1);
        let aim = Batch::default().aim_putt(&self.world, self.ball, self.cup.0, &settings)?;
        let (power, direction_deg) =
            (aim.velocity.norm() / settings.max_speed, heading_deg(aim.velocity));
        let address = Address { club: Club::Putter, power, direction_deg, spin: 0.0 };
        Ok(Hint { address, found: aim.found })
    }

    fn shot(&self) -> Result<Hint> {
        let mut settings = self.settings;
        settings.max_trials = SHOT_TRIALS;
        let aim = Batch::default().aim_shot(
            &self.world,
            self.ball,
            self.cup.1,
            &self.clubs,
            &settings,
        )?;
        let Stroke::Swing(swing) = aim.stroke else { unreachable!("a full shot is a swing") };
        let (club, power, direction_deg) = (swing.club, swing.power, swing.direction_deg);
        Ok(Hint { address: Address { club, power, direction_deg, spin: 0.0 }, found: aim.found })
    }
}
