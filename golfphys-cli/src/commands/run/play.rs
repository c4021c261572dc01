//! Runs a world tick by tick, and records its balls.

use std::collections::BTreeMap;

use golfphys::scene::Scene;
use golfphys::{Ball, BallId, Event, EventKind, Vec3, World};

use super::caddie::{self, Advice, Caddie};
use crate::error::{Failure, Result};
use crate::limits::{MAX_RUN_EVENTS, MAX_RUN_SAMPLES};
use crate::svg::{MOST_TRAILS, Trail};

/// A time this near to the end of a tick is that time, in s: they differ by rounding only.
const INSTANT: f64 = 1.0e-9;

pub struct Options {
    pub until: f64,
    pub frame_hz: Option<f64>,
    pub sample_hz: Option<f64>,
    /// Whether to keep paths for a picture.
    pub trace: bool,
    /// Who plays the first ball into the first cup, if the scene's own strokes do not.
    pub caddie: Option<Caddie>,
}

#[derive(Clone, Copy, serde::Serialize)]
pub struct Sample {
    pub time: f64,
    pub position: [f64; 3],
    pub velocity: [f64; 3],
    pub spin: [f64; 3],
}

impl Sample {
    fn of(ball: &Ball, time: f64) -> Self {
        let [position, velocity, spin] = [ball.position, ball.velocity, ball.spin].map(Vec3::into);
        Self { time, position, velocity, spin }
    }
}

/// What one ball did.
pub struct Record {
    pub id: BallId,
    pub end: Ball,
    pub events: Vec<Event>,
    pub samples: Vec<Sample>,
}

pub struct Run {
    pub scene: Scene,
    /// When it ended, in s.
    pub time: f64,
    /// In the scene's order.
    pub balls: Vec<Record>,
    /// The caddie's strokes, each with its time.
    pub strokes: Vec<(f64, Advice)>,
    /// One for each of the caddie's strokes, or else for each of the first balls.
    pub trails: Vec<Trail>,
    pub lost_events: u64,
    /// Each ball's place in `balls`.
    pub numbers: BTreeMap<BallId, usize>,
    kept_events: usize,
    /// How often the balls have been sampled.
    rounds: usize,
}

impl Run {
    pub fn play(scene: Scene, options: &Options) -> Result<Self> {
        let mut run = Self::new(scene, options)?;
        let mut frames = options.frame_hz.map(|rate| Frames { length: 1.0 / rate, left: 0.0 });
        run.sample(options)?;
        loop {
            if let Some(caddie) = &options.caddie
                && run.time < options.until
                && run.scene.world.is_settled()
            {
                run.ask_caddie(caddie, options)?;
            }
            if run.time >= options.until || run.time > 0.0 && run.scene.world.is_settled() {
                break;
            }
            match &mut frames {
                Some(frames) => frames.feed_one_tick(&mut run.scene.world)?,
                None => run.scene.world.step(),
            }
            let now = run.scene.world.time();
            run.time = if now > options.until - INSTANT { options.until } else { now };
            run.record_tick(options)?;
            run.sample(options)?;
        }
        run.lost_events += run.scene.world.lost_events();
        for record in &mut run.balls {
            record.end = ball_at(&run.scene.world, record.id, run.time)?;
        }
        Ok(run)
    }

    fn new(scene: Scene, options: &Options) -> Result<Self> {
        let record = |&id| {
            Ok(Record { id, end: scene.world.ball(id)?, events: Vec::new(), samples: Vec::new() })
        };
        let balls: Vec<_> = scene.balls.iter().map(record).collect::<Result<_>>()?;
        let traced = if options.trace && options.caddie.is_none() { MOST_TRAILS } else { 0 };
        let trail =
            |(ball, n): (&Record, usize)| Trail::new(format!("Ball {n}"), ball.end.position);
        Ok(Self {
            trails: balls.iter().zip(1..).take(traced).map(trail).collect(),
            numbers: scene.balls.iter().copied().zip(0..).collect(),
            scene,
            time: 0.0,
            balls,
            strokes: Vec::new(),
            lost_events: 0,
            kept_events: 0,
            rounds: 0,
        })
    }

    fn ask_caddie(&mut self, caddie: &Caddie, options: &Options) -> Result<()> {
        if self.strokes.len() >= caddie::MOST_STROKES {
            return Ok(());
        }
        let (world, ball) = (&mut self.scene.world, self.scene.balls[0]);
        let Some(advice) = caddie.advise(world, ball, self.strokes.len())? else { return Ok(()) };
        if options.trace {
            let name = format!("Stroke {}: {}", self.strokes.len() + 1, advice.swing.club.name());
            self.trails.push(Trail::new(name, world.ball(ball)?.position));
        }
        world.strike(ball, advice.stroke)?;
        self.strokes.push((self.time, advice));
        Ok(())
    }

    /// Takes the samples that are due in the last tick.
    fn sample(&mut self, options: &Options) -> Result<()> {
        let Some(rate) = options.sample_hz.filter(|_| !self.balls.is_empty()) else {
            return Ok(());
        };
        loop {
            let time = self.rounds as f64 / rate;
            if time > self.time + INSTANT {
                return Ok(());
            }
            self.rounds += 1;
            if self.rounds * self.balls.len() > MAX_RUN_SAMPLES {
                return Err(Failure::Input(format!(
                    "too many samples by {time} s: the limit is {MAX_RUN_SAMPLES} over all balls; \
                     lower --sample-hz or --until"
                )));
            }
            for record in &mut self.balls {
                record
                    .samples
                    .push(Sample::of(&ball_at(&self.scene.world, record.id, time)?, time));
            }
        }
    }

    fn record_tick(&mut self, options: &Options) -> Result<()> {
        let first_trail =
            if options.caddie.is_some() { self.trails.len().saturating_sub(1) } else { 0 };
        let trails = &mut self.trails[first_trail..];
        for event in self.scene.world.drain_events().filter(|e| e.time <= self.time + INSTANT) {
            let number = self.numbers[&event.ball];
            if let Some(trail) = trails.get_mut(number) {
                match event.kind {
                    EventKind::Water | EventKind::OutOfBounds => trail.end_at(event.position),
                    _ => trail.turn_at(event.position),
                }
            }
            if self.kept_events < MAX_RUN_EVENTS {
                self.kept_events += 1;
                self.balls[number].events.push(event);
            } else {
                self.lost_events += 1;
            }
        }
        for (trail, record) in trails.iter_mut().zip(&self.balls) {
            trail.pass(ball_at(&self.scene.world, record.id, self.time)?.position);
        }
        Ok(())
    }
}

fn ball_at(world: &World, id: BallId, time: f64) -> golfphys::Result<Ball> {
    if time > world.time() - INSTANT { world.ball(id) } else { world.ball_at(id, time) }
}

/// A game's frames. A long one is handed over in parts, so that every tick can be recorded.
struct Frames {
    length: f64,
    left: f64,
}

impl Frames {
    fn feed_one_tick(&mut self, world: &mut World) -> Result<()> {
        let longest_part = 0.75 / world.settings().tick_hz;
        loop {
            if self.left == 0.0 {
                self.left = self.length;
            }
            let part = self.left.min(longest_part);
            self.left -= part;
            if world.advance(part)? > 0 {
                return Ok(());
            }
        }
    }
}
