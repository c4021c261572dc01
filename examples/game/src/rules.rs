//! The rules of play for one hole: strokes, penalties, the wind and undo.

use golfphys::{Air, Ball, BallId, EventKind, Integrator, MotionState, Result, Stroke};
use golfphys::{Event, Vec3, World};

use crate::card::Score;
use crate::hole::Hole;
use crate::survey::level_distance;

/// The engine's random wind of up to 25 m/s is scaled by this, to a breeze.
const BREEZE: f64 = 0.3;
/// In m/s.
const GUSTS: f64 = 0.6;
/// The roughness of open grass, in m. It leaves little wind at the height of a putt.
const GRASS: f64 = 0.03;
/// A ball that has not stopped after this many seconds is unplayable.
pub const LONGEST_STROKE: f64 = 90.0;
/// How many of a stroke's latest impacts are remembered.
const IMPACTS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Aiming,
    Moving,
    Holed,
}

/// How a stroke ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Stopped,
    Holed,
    Water,
    OutOfBounds,
    Unplayable,
}

impl Outcome {
    pub fn of(event: &Event) -> Option<Self> {
        match event.kind {
            EventKind::Holed => Some(Self::Holed),
            EventKind::Water => Some(Self::Water),
            EventKind::OutOfBounds => Some(Self::OutOfBounds),
            _ => None,
        }
    }
}

pub struct Play {
    pub world: World,
    pub ball: BallId,
    pub phase: Phase,
    pub score: Score,
    /// Where the latest stroke has been.
    pub trail: Vec<Vec3>,
    pub impacts: Vec<Event>,
    /// The time and the place of the latest stroke.
    pub struck: (f64, Vec3),
    /// The world and the score before each stroke.
    history: Vec<(Vec<u8>, Score)>,
    /// None if the scene has a wind of its own.
    wind_seed: Option<u64>,
}

impl Play {
    pub fn new(hole: &Hole, wind_seed: u64) -> Result<Self> {
        let mut world = hole.world.clone();
        let mut settings = *world.settings();
        settings.put_back = true;
        world.set_settings(settings)?;
        let (mut air, tee) = (*world.air(), world.ball(hole.ball)?.position);
        let calm = air.wind == Vec3::zeros() && air.gust_speed == 0.0;
        if calm {
            air.wind_roughness = GRASS;
            (air.gust_speed, air.gust_seed) = (GUSTS, wind_seed);
            world.set_air(air)?;
        }
        let mut play = Self {
            world,
            ball: hole.ball,
            phase: Phase::Aiming,
            score: Score::default(),
            trail: Vec::new(),
            impacts: Vec::new(),
            struck: (0.0, tee),
            history: Vec::new(),
            wind_seed: calm.then_some(wind_seed),
        };
        play.change_wind()?;
        Ok(play)
    }

    pub fn ball(&self) -> Ball {
        self.world.ball(self.ball).expect("the player's ball is never removed")
    }

    /// The cup to play for. Any other counts too.
    pub fn cup(&self) -> Option<Vec3> {
        self.world.cups().next().map(|(_, cup)| cup.position)
    }

    pub fn to_cup(&self) -> Option<f64> {
        self.cup().map(|cup| level_distance(self.ball().position, cup))
    }

    pub fn set_integrator(&mut self, integrator: Integrator) -> Result<()> {
        let mut settings = *self.world.settings();
        settings.integrator = integrator;
        self.world.set_settings(settings)
    }

    /// Does nothing unless the ball is waiting for a stroke.
    pub fn strike(&mut self, stroke: impl Into<Stroke>) -> Result<()> {
        if self.phase == Phase::Aiming {
            let before = (self.world.snapshot(), self.score);
            self.world.strike(self.ball, stroke)?;
            self.history.push(before);
            self.score.swings += 1;
            self.phase = Phase::Moving;
            self.struck = (self.world.time(), self.ball().position);
            self.trail = vec![self.struck.1];
            self.impacts.clear();
        }
        Ok(())
    }

    /// Takes back the latest stroke and its penalty, and says whether there was one.
    pub fn undo(&mut self) -> Result<bool> {
        let Some((snapshot, score)) = self.history.pop() else { return Ok(false) };
        let integrator = self.world.settings().integrator;
        self.world.restore(&snapshot)?;
        self.set_integrator(integrator)?;
        (self.score, self.phase) = (score, Phase::Aiming);
        Ok(true)
    }

    /// Applies the rules to the ticks that the world has just played.
    pub fn judge(&mut self) -> Result<Option<Outcome>> {
        let mut outcome = None;
        for event in self.world.drain_events().filter(|event| event.ball == self.ball) {
            if event.kind == EventKind::Impact && self.phase == Phase::Moving {
                self.trail.push(event.position);
                self.impacts.push(event);
            }
            outcome = outcome.or(Outcome::of(&event));
        }
        self.impacts.drain(..self.impacts.len().saturating_sub(IMPACTS));
        if outcome.is_none() && self.phase == Phase::Moving {
            outcome = self.follow()?;
        }
        // A ball that is lost before it has been played is the course's fault.
        let outcome = outcome.filter(|&it| it == Outcome::Holed || self.score.swings > 0);
        match outcome {
            None => {}
            Some(Outcome::Holed) => self.phase = Phase::Holed,
            Some(outcome) => {
                self.score.penalties += u32::from(outcome != Outcome::Stopped);
                self.phase = Phase::Aiming;
                self.change_wind()?;
            }
        }
        Ok(outcome)
    }

    fn follow(&mut self) -> Result<Option<Outcome>> {
        let (ball, seconds) = (self.ball(), self.world.time() - self.struck.0);
        self.trail.push(ball.position);
        if seconds > LONGEST_STROKE {
            self.world.place(self.ball, self.world.put_back_place(self.ball)?)?;
            return Ok(Some(Outcome::Unplayable));
        }
        Ok((ball.state == MotionState::Resting).then_some(Outcome::Stopped))
    }

    /// Each stroke has a wind of its own.
    fn change_wind(&mut self) -> Result<()> {
        let Some(seed) = self.wind_seed else { return Ok(()) };
        let mut air = *self.world.air();
        let seed = seed.rotate_left(16).wrapping_add(self.score.swings.into());
        air.wind = Air::random_wind(seed) * BREEZE;
        self.world.set_air(air)
    }
}
