//! The workloads in golfphys.

use golfphys::{BallId, Pose, Stroke, Vec3, World};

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
        let world = (workload.world)(&workload.ground);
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
            let ball = world.add_ball_with(start.position, workload.properties);
            self.balls.push(ball.expect("the ball is on the course"));
        }
    }

    fn begin_frame(&mut self, workload: &Workload, frame: usize) {
        // The strokes are timed, so that no work can hide in them.
        if frame == 0 {
            for (&ball, start) in self.balls.iter().zip(&workload.starts) {
                let stroke = Stroke::new(start.velocity, start.spin);
                self.world.strike(ball, stroke).expect("the stroke is valid");
            }
        }
        (workload.before_frame)(&mut self.world);
    }

    fn step(&mut self) {
        self.world.step();
    }

    fn position(&self, ball: usize) -> Vec3 {
        self.world.ball(self.balls[ball]).expect("it was added").position
    }

    fn pose(&self, ball: usize) -> Pose {
        self.world.pose(self.balls[ball]).expect("it was added")
    }

    fn is_settled(&self) -> bool {
        self.world.is_settled()
    }
}
