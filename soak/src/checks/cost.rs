//! A tick's cost grows with the contacts that are there, and with nothing else.
//!
//! Costs are counted in reference ticks, timed in the same run, so they hold on any machine and in
//! any build. A reference tick is one integration step and one collision test.

use std::sync::LazyLock;
use std::time::Instant;

use cpu_time::ThreadTime;
use golfphys::{Club, Course, Event, Integrator, Result, Surface, World, WorldSettings};

use super::tick::{Tick, TrackedBall};
use super::{Step, engine_step, struck};
use crate::fault::{Fault, Finding};
use crate::round::Start;

/// What a ball may cost in a tick of 1/120 s or less, in reference ticks.
pub const COST_PER_BALL: f64 = 5_000.0;
/// What each event, and each radius that a ball travels, may add.
const COST_PER_CONTACT: f64 = 200.0;

/// The seconds that a tick of a drive takes with a fixed-step integrator. With the default one, most
/// ticks do no work to measure.
pub static REFERENCE_TICK: LazyLock<f64> = LazyLock::new(|| {
    const TICKS: u32 = 200;
    let drive = || {
        let mut settings = WorldSettings::default();
        settings.integrator = Integrator::VelocityVerlet;
        let course = Course::builder().ground(Surface::FAIRWAY).build()?;
        let mut world = World::with_settings(course, settings)?;
        let ball = world.add_ball([0.0, 0.03, 0.0])?;
        world.strike(ball, Club::Driver.full_swing()).map(|()| world)
    };
    least_seconds(&drive().expect("the drive is valid"), &engine_step, TICKS, 20) / f64::from(TICKS)
});

/// Of processor time, over some `tries`.
fn least_seconds(world: &World, step: Step, ticks: u32, tries: u32) -> f64 {
    let time = |_| {
        let (mut world, start) = (world.clone(), ThreadTime::now());
        (0..ticks).for_each(|_| drop(step(&mut world)));
        start.elapsed().as_secs_f64()
    };
    (0..tries).map(time).fold(f64::INFINITY, f64::min)
}

/// The processor time that a world's next tick takes.
pub fn seconds_of_next_tick(world: &World, step: Step) -> f64 {
    least_seconds(world, step, 1, 3)
}

/// A tick that was slow by the wall clock, which may only mean that the machine was busy.
struct SlowTick {
    ticks_before: u64,
    /// In reference ticks.
    allowed: f64,
}

#[derive(Default)]
pub struct Check {
    last_seconds: f64,
    slow_ticks: Vec<SlowTick>,
}

impl Check {
    pub fn timed_step(&mut self, world: &mut World, step: Step) -> Vec<Event> {
        let start = Instant::now();
        let events = step(world);
        self.last_seconds = start.elapsed().as_secs_f64();
        events
    }

    pub fn note(&mut self, tick: &Tick) {
        let cost = self.last_seconds / *REFERENCE_TICK;
        let for_balls = COST_PER_BALL * tick.balls.len() as f64 * (120.0 * tick.duration).max(1.0);
        if cost > for_balls {
            let radii = |it: &TrackedBall| it.before.velocity.norm() * tick.duration / it.radius();
            let contacts = tick.events.len() as f64 + tick.balls.iter().map(radii).sum::<f64>();
            let allowed = for_balls + COST_PER_CONTACT * contacts;
            let ticks_before = tick.world.ticks() - 1;
            self.slow_ticks.extend((cost > allowed).then_some(SlowTick { ticks_before, allowed }));
        }
    }

    /// Plays the trial again, and times the slow ticks by processor time.
    pub fn confirm(&self, empty: &World, starts: &[Start], step: Step) -> Result<Option<Finding>> {
        if self.slow_ticks.is_empty() {
            return Ok(None);
        }
        let (mut world, _) = struck(empty, starts)?;
        for &SlowTick { ticks_before, allowed } in &self.slow_ticks {
            (world.ticks()..ticks_before).for_each(|_| drop(step(&mut world)));
            let cost = seconds_of_next_tick(&world, step) / *REFERENCE_TICK;
            if cost > allowed {
                let evidence = format!("{cost:.0} reference ticks, of {allowed:.0} allowed");
                return Ok(Some(Fault::TickCost.at(world.time(), evidence)));
            }
        }
        Ok(None)
    }
}
