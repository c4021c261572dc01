//! Putts for the solver.

use std::f64::consts::TAU;

use golfphys::{AimSettings, BallId, Batch, Cup, CupId, MotionState, Result, World};

use crate::{Cost, Ground, timed};

/// Seeded putts of 2 to 10 m, at one cup on the green in 25 cm cells.
pub struct Putts(Vec<(World, BallId, CupId)>);

impl Putts {
    /// This many, each with its ball at rest.
    pub fn new(count: usize) -> Result<Self> {
        let ground = Ground::green(0.25, [-14.0..14.0, -14.0..14.0]);
        let (course, mut random) = (ground.course(), fastrand::Rng::with_seed(5));
        let putt = |_| {
            let (length, (sin, cos)) = (2.0 + 8.0 * random.f64(), (TAU * random.f64()).sin_cos());
            let mut world = World::new(course.clone());
            let cup = world.add_cup(Cup::at(ground.facet([0.1, 0.2]).0))?;
            let ball = world.add_ball(ground.lie([0.1 + length * cos, 0.2 + length * sin]))?;
            world.advance(0.5)?;
            Ok((world, ball, cup))
        };
        (0..count).map(putt).collect::<Result<_>>().map(Self)
    }

    /// Solves each on one thread, and gives the mean and the longest time for a putt. It panics
    /// unless every stroke holes out in play.
    pub fn solve(&self) -> Result<Cost> {
        let (batch, mut cost) = (Batch::new(1)?, Cost { mean: 0.0, worst: 0.0 });
        for (world, ball, cup) in &self.0 {
            let (seconds, aim) =
                timed(|| batch.aim_putt(world, *ball, *cup, &AimSettings::default()));
            cost.mean += seconds / self.0.len() as f64;
            cost.worst = cost.worst.max(seconds);
            let mut played = world.clone();
            played.strike(*ball, aim?.stroke)?;
            while !played.is_settled() {
                played.step();
            }
            assert_eq!(played.ball(*ball)?.state, MotionState::Holed);
        }
        Ok(cost)
    }
}
