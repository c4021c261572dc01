//! A tick's cost grows with the contacts that are there, and with nothing else. Costs are counted
//! in plain ticks, timed in the same run, so they hold on any machine and in any build.

use std::sync::LazyLock;
use std::time::Instant;

use cpu_time::ThreadTime;
use golfphys::{Course, Result, Stroke, Surface, World};

use super::{Tick, struck};
use crate::fault::{Fault, Finding};
use crate::round::Start;

/// What a ball may cost in a 120th of a second or a shorter tick, in plain ticks. The engine may play 70
/// segments in that time, and one among the triangles round a cup in 1 cm cells costs about 200.
const BALL: f64 = 20_000.0;
/// What each event, and each radius that a ball travels, may add.
const CONTACT: f64 = 200.0;

/// The seconds that a tick takes with one ball that rolls on a level green.
static PLAIN_TICK: LazyLock<f64> = LazyLock::new(|| {
    let putt = || {
        let mut world = World::new(Course::builder().ground(Surface::GREEN).build()?);
        let ball = world.add_ball([0.0, 0.021335, 0.0])?;
        world.strike(ball, Stroke::new([3.0, 0.0, 0.0], [0.0; 3])).map(|()| world)
    };
    least_seconds(&putt().expect("the putt is valid"), 200, 20) / 200.0
});

/// Of processor time, over some `tries`.
fn least_seconds(world: &World, ticks: u32, tries: u32) -> f64 {
    let time = |_| {
        let (mut world, start) = (world.clone(), ThreadTime::now());
        (0..ticks).for_each(|_| world.step());
        start.elapsed().as_secs_f64()
    };
    (0..tries).map(time).fold(f64::INFINITY, f64::min)
}

/// The processor time that a world's next tick takes.
pub fn seconds_of_a_step(world: &World) -> f64 {
    least_seconds(world, 1, 3)
}

/// A tick that was slow by the wall's clock, which may only mean that the machine was busy.
struct Suspect {
    ticks_before: u64,
    /// In plain ticks.
    allowed: f64,
}

#[derive(Default)]
pub struct Watch {
    last_seconds: f64,
    suspects: Vec<Suspect>,
}

impl Watch {
    pub fn step(&mut self, world: &mut World) {
        let start = Instant::now();
        world.step();
        self.last_seconds = start.elapsed().as_secs_f64();
    }

    pub fn note(&mut self, tick: &Tick) {
        let cost = self.last_seconds / *PLAIN_TICK;
        let for_balls = BALL * tick.balls.len() as f64 * (120.0 * tick.span).max(1.0);
        if cost > for_balls {
            let radii = |it: &super::Watched| {
                it.before.velocity.norm() * tick.span / it.before.properties.radius
            };
            let contacts = tick.events.len() as f64 + tick.balls.iter().map(radii).sum::<f64>();
            let (ticks_before, allowed) = (tick.world.ticks() - 1, for_balls + CONTACT * contacts);
            self.suspects.extend((cost > allowed).then_some(Suspect { ticks_before, allowed }));
        }
    }

    /// Plays the trial again, and times the suspects with care.
    pub fn confirm(&self, empty: &World, starts: &[Start]) -> Result<Option<Finding>> {
        if self.suspects.is_empty() {
            return Ok(None);
        }
        let (mut world, _) = struck(empty, starts)?;
        for &Suspect { ticks_before, allowed } in &self.suspects {
            (world.ticks()..ticks_before).for_each(|_| world.step());
            let cost = seconds_of_a_step(&world) / *PLAIN_TICK;
            if cost > allowed {
                let evidence = format!("{cost:.0} plain ticks, of {allowed:.0} allowed");
                return Ok(Some(Fault::DearTick.at(world.time(), evidence)));
            }
        }
        Ok(None)
    }
}
