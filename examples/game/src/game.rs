//! A round of golf, driven by commands. It knows nothing of windows.

use std::rc::Rc;
use std::time::{Duration, Instant};

use golfphys::{AimSearch, Club, Integrator, Model, Result};

use crate::address::{Address, Preview};
use crate::caddie::{self, Hint};
use crate::camera::Camera;
use crate::card::{Card, Line};
use crate::hole::{Hole, Source};
use crate::rules::{Outcome, Phase, Play};
use crate::watch::Watch;

pub const FAST_FORWARD: f64 = 3.0;
/// How long a message stays, in s.
const MESSAGE_SECONDS: f64 = 3.5;
/// Each frame moves the shown timings by this share.
const TIMING_BLEND: f64 = 0.1;

/// What a player can ask for. The numbers are changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// In degrees.
    Aim(f64),
    Power(f64),
    Spin(f64),
    SetPower(f64),
    SetSpin(f64),
    Club(isize),
    /// The stroke, or what comes next once the ball is holed.
    Strike,
    Hint,
    Undo,
    Restart,
    NextHole,
    Pause,
    Step,
    Fast,
    Model,
    Integrator,
    Overlay,
    Card,
    View,
    /// In degrees, round and up.
    Orbit(f64, f64),
    /// The logarithm of the change in distance.
    Zoom(f64),
}

/// Seconds spent in the engine in a frame, smoothed.
#[derive(Default)]
pub struct Timings {
    pub physics: f64,
    pub preview: f64,
}

pub struct Game {
    sources: Vec<Source>,
    pub number: usize,
    pub hole: Rc<Hole>,
    pub play: Play,
    pub address: Address,
    pub preview: Option<Preview>,
    pub card: Card,
    pub camera: Camera,
    pub paused: bool,
    pub fast: bool,
    pub overlay: bool,
    pub show_card: bool,
    pub finished: bool,
    /// With the seconds that it has left.
    pub message: Option<(String, f64)>,
    /// Why the user's file cannot be loaded.
    pub error: Option<String>,
    pub timings: Timings,
    /// The player's choices, which outrank a scene's.
    model: Option<Model>,
    integrator: Option<Integrator>,
    /// The address of each stroke, for undo.
    addresses: Vec<Address>,
    thinking: Option<AimSearch>,
    /// The hint that is being followed. The world stops at its tick.
    hint: Option<Hint>,
    watch: Watch,
    retry_at: Instant,
    seed: u64,
}

impl Game {
    /// `sources` may not be empty.
    pub fn new(sources: Vec<Source>, seed: u64) -> Result<Self> {
        let mut holes = sources.iter().map(|it| it.load(None)).collect::<Result<Vec<_>>>()?;
        let line = |(source, hole): (&Source, &Hole)| {
            Ok(Line { name: source.name(), par: hole.par()?, score: None })
        };
        let card = Card(sources.iter().zip(&holes).map(line).collect::<Result<_>>()?);
        let hole = Rc::new(holes.swap_remove(0));
        let play = Play::new(&hole, seed)?;
        let mut game = Self {
            sources,
            number: 0,
            address: Address::towards_cup(&play, hole.is_mini())?,
            watch: watch(&hole),
            hole,
            play,
            preview: None,
            card,
            camera: Camera::default(),
            paused: false,
            fast: false,
            overlay: false,
            show_card: false,
            finished: false,
            message: None,
            error: None,
            timings: Timings::default(),
            model: None,
            integrator: None,
            addresses: Vec::new(),
            thinking: None,
            hint: None,
            retry_at: Instant::now(),
            seed,
        };
        game.tee_off()?;
        game.update(&[], 0.0);
        Ok(game)
    }

    /// Plays a frame of this many seconds. What the engine refuses is shown as a message.
    pub fn update(&mut self, commands: &[Command], seconds: f64) {
        if let Some((_, left)) = &mut self.message {
            *left -= seconds;
        }
        self.message.take_if(|(_, left)| *left <= 0.0);
        let obeyed = commands.iter().try_for_each(|&command| self.obey(command));
        if let Err(error) = obeyed.and(self.advance(seconds)) {
            self.say(error.to_string());
        }
    }

    fn obey(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Strike => return self.strike(),
            Command::Undo => return self.undo(),
            Command::Restart => return self.tee_off(),
            Command::NextHole => return self.next_hole(),
            Command::Step => return self.step(),
            Command::Model => return self.switch_model(),
            Command::Integrator => return self.switch_integrator(),
            Command::Hint => self.ask_for_hint()?,
            Command::Pause => self.paused ^= true,
            Command::Fast => self.fast ^= true,
            Command::Overlay => self.overlay ^= true,
            Command::Card => self.show_card ^= true,
            Command::View => self.camera.switch_view(),
            Command::Orbit(round, up) => self.camera.orbit(round, up),
            Command::Zoom(change) => self.camera.zoom(change),
            _ if self.play.phase != Phase::Aiming => {}
            Command::Aim(change) => self.address.direction_deg += change,
            Command::Power(change) => self.address.power += change,
            Command::Spin(change) => self.address.spin += change,
            Command::SetPower(power) => self.address.power = power,
            Command::SetSpin(spin) => self.address.spin = spin,
            Command::Club(change) => {
                self.address.club = cycle(Club::ALL, self.address.club, change)
            }
        }
        self.address = self.address.limited();
        Ok(())
    }

    fn advance(&mut self, seconds: f64) -> Result<()> {
        self.think(caddie::SLICE)?;
        self.hint.take_if(|hint| hint.address != self.address || self.play.phase != Phase::Aiming);
        let hurried = self.fast && self.play.phase == Phase::Moving;
        let seconds = if hurried { seconds * FAST_FORWARD } else { seconds };
        // A hint holds for one tick, so the world waits for the search, and then at that tick.
        let world = &self.play.world;
        let due_in =
            |hint: &Hint| hint.tick.saturating_sub(world.ticks()) as f64 / world.settings().tick_hz;
        let played = self.hint.as_ref().map_or(seconds, |hint| seconds.min(due_in(hint)));
        if !self.paused && !self.is_thinking() {
            let world = &mut self.play.world;
            if timed(&mut self.timings.physics, || world.advance(played))? > 0 {
                self.judge()?;
            }
        }
        self.camera.follow(&self.hole, &self.play, &self.address, seconds);
        let aiming = self.play.phase == Phase::Aiming;
        let preview = || aiming.then(|| self.address.preview(&self.play));
        self.preview = None;
        self.preview = timed(&mut self.timings.preview, preview).transpose()?;
        Ok(())
    }

    fn judge(&mut self) -> Result<()> {
        let Some(outcome) = self.play.judge()? else { return Ok(()) };
        match outcome {
            Outcome::Holed => self.card.0[self.number].score = Some(self.play.score),
            Outcome::Stopped => {
                self.address = Address::towards_cup(&self.play, self.hole.is_mini())?;
                self.camera.recentre();
            }
            Outcome::Water => self.say("In the water: one penalty stroke"),
            Outcome::OutOfBounds => self.say("Out of bounds: one penalty stroke"),
            Outcome::Unplayable => self.say("The ball would not stop: one penalty stroke"),
        }
        Ok(())
    }

    fn strike(&mut self) -> Result<()> {
        match self.play.phase {
            _ if self.finished => self.next_hole()?,
            Phase::Holed => self.next_hole()?,
            Phase::Moving => {}
            Phase::Aiming => {
                self.play.strike(self.address.swing())?;
                self.addresses.push(self.address);
                (self.thinking, self.message, self.show_card) = (None, None, false);
            }
        }
        Ok(())
    }

    fn undo(&mut self) -> Result<()> {
        if self.play.undo()? {
            self.address = self.addresses.pop().unwrap_or(self.address);
            self.reopen();
        } else {
            self.say("There is no stroke to undo");
        }
        Ok(())
    }

    fn step(&mut self) -> Result<()> {
        self.paused = true;
        timed(&mut self.timings.physics, || self.play.world.step());
        self.judge()
    }

    /// Starts the hole from its tee.
    fn tee_off(&mut self) -> Result<()> {
        self.play = Play::new(&self.hole, self.seed.wrapping_add(self.number as u64))?;
        if let Some(integrator) = self.integrator {
            self.play.set_integrator(integrator)?;
        }
        self.address = Address::towards_cup(&self.play, self.hole.is_mini())?;
        if self.hole.ours {
            self.address.direction_deg = 0.0;
        }
        self.addresses.clear();
        self.camera.recentre();
        self.reopen();
        Ok(())
    }

    fn reopen(&mut self) {
        self.card.0[self.number].score = None;
        (self.thinking, self.hint, self.message, self.finished) = (None, None, None, false);
    }

    /// After the last hole comes the card, and then a new round.
    fn next_hole(&mut self) -> Result<()> {
        if self.finished {
            self.card.0.iter_mut().for_each(|line| line.score = None);
            self.seed = self.seed.wrapping_add(self.sources.len() as u64);
        } else if self.number + 1 == self.sources.len() {
            self.finished = true;
            return Ok(());
        }
        if self.sources.len() > 1 {
            self.load((self.number + 1) % self.sources.len(), self.model)?;
            self.camera = Camera::default();
        }
        self.tee_off()
    }

    fn load(&mut self, number: usize, model: Option<Model>) -> Result<()> {
        let hole = self.sources[number].load(model)?;
        self.card.0[number].par = hole.par()?;
        self.watch = watch(&hole);
        (self.hole, self.number, self.model, self.error) = (Rc::new(hole), number, model, None);
        Ok(())
    }

    fn switch_model(&mut self) -> Result<()> {
        let model = cycle(Model::ALL, self.play.world.settings().model, 1);
        self.load(self.number, Some(model))?;
        self.tee_off()?;
        self.say(format!("The {} model: the hole starts again", model.name()));
        Ok(())
    }

    fn switch_integrator(&mut self) -> Result<()> {
        let integrator = cycle(Integrator::ALL, self.play.world.settings().integrator, 1);
        self.integrator = Some(integrator);
        self.play.set_integrator(integrator)
    }

    fn ask_for_hint(&mut self) -> Result<()> {
        if self.play.phase == Phase::Aiming && !self.is_thinking() {
            self.thinking = caddie::ask(&self.play, self.hole.is_mini())?;
            if !self.is_thinking() {
                self.say("There is no cup to aim for");
            }
        }
        Ok(())
    }

    pub fn is_thinking(&self) -> bool {
        self.thinking.is_some()
    }

    pub fn is_hint_due(&self) -> bool {
        self.hint.as_ref().is_some_and(|hint| hint.tick == self.play.world.ticks())
    }

    fn think(&mut self, time: Duration) -> Result<()> {
        let Some(mut search) = self.thinking.take() else { return Ok(()) };
        let Some(hint) = caddie::think(&mut search, time)? else {
            self.thinking = Some(search);
            return Ok(());
        };
        let waits = hint.tick > self.play.world.ticks();
        let when = if waits { "when everything stops" } else { "now" };
        let score = hint.expected_strokes.map(|it| format!(", for about {it:.1} more"));
        self.say(format!("Hint: strike {when}{}", score.unwrap_or_default()));
        self.address = hint.address.limited();
        self.hint = Some(Hint { address: self.address, ..hint });
        Ok(())
    }

    pub fn wait_for_hint(&mut self) {
        if let Err(error) = self.think(Duration::MAX) {
            self.say(error.to_string());
        }
    }

    /// Loads a user's files again if they have changed. Call it a few times a second.
    pub fn look_at_files(&mut self) {
        // The fault may lie in a file that the last good scene did not name, and so is not watched.
        let retry = self.error.is_some() && Instant::now() >= self.retry_at;
        if !self.watch.look() && !retry {
            return;
        }
        let (start, tee_shot) = (Instant::now(), *self.addresses.first().unwrap_or(&self.address));
        match self.load(self.number, self.model).and_then(|()| self.tee_off()) {
            Ok(()) => {
                self.address = tee_shot;
                self.say("Reloaded");
            }
            Err(error) => {
                self.error = Some(error.to_string());
                // A tenth of the time at most goes on retries.
                self.retry_at = start + (start.elapsed() * 10).max(Duration::from_millis(500));
            }
        }
    }

    fn say(&mut self, text: impl Into<String>) {
        self.message = Some((text.into(), MESSAGE_SECONDS));
    }
}

fn watch(hole: &Hole) -> Watch {
    if hole.ours { Watch::default() } else { Watch::new(&hole.files) }
}

fn cycle<T: Copy + PartialEq>(all: &[T], now: T, change: isize) -> T {
    let index = all.iter().position(|&it| it == now).unwrap_or(0) as isize;
    all[(index + change).rem_euclid(all.len() as isize) as usize]
}

fn timed<T>(mean: &mut f64, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    *mean += (start.elapsed().as_secs_f64() - *mean) * TIMING_BLEND;
    result
}
