//! The workloads in golfphys.

use golfphys::{BallId, Stroke, Vec3, World};

use crate::{Engine, Workload};

/// A world that plays a workload.
pub struct Ours {
    world: World,
    /// The world before any round, unless it holds balls of its own. Copying thousands of those
    /// would empty the processor's caches, so then the workload's balls are taken out again.
    untouched: Option<World>,
    balls: Vec<BallId>,
}

impl Ours {
    /// Builds the workload's course and world.
    pub fn new(workload: &Workload) -> Self {
        let mut world = World::new(workload.ground.course());
        (workload.furnish)(&workload.ground, &mut world);
        let untouched = world.balls().next().is_none().then(|| world.clone());
        Self { world, untouched, balls: Vec::new() }
    }

    /// The world as it now is.
    pub fn world(&self) -> &World {
        &self.world
    }
}

impl Engine for Ours {
    const IS_PEER: bool = false;

    fn reset(&mut self, workload: &Workload) {
        let world = &mut self.world;
        self.balls.drain(..).for_each(|ball| world.remove_ball(ball).expect("it was added"));
        world.drain_events().for_each(drop);
        if let Some(untouched) = &self.untouched {
            world.clone_from(untouched);
        }
        for start in &workload.starts {
            let ball = world.add_ball(start.position).expect("the ball is on the course");
            world.strike(ball, Stroke::new(start.velocity, start.spin)).expect("it is valid");
            self.balls.push(ball);
        }
    }

    fn step(&mut self) {
        self.world.step();
    }

    fn position(&self, ball: usize) -> Vec3 {
        self.world.ball(self.balls[ball]).expect("it was added").position
    }

    fn is_settled(&self) -> bool {
        self.world.is_settled()
    }
}
