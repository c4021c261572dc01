//! The workloads that the benchmarks share. Each checks its own outcome and panics if that is
//! wrong, so that nothing is fast by being wrong.

mod hills;
mod shots;

pub use hills::{FRICTION, Hills, RESTITUTION, ROLLING_RESISTANCE};
pub use shots::{DRIVE, converged_carry, varied_shots};

use std::time::Instant;

use golfphys::{BallId, Course, EventKind, MotionState, Stroke, Vec3, World};

/// Of a regulation ball, in m.
pub const RADIUS: f64 = 0.021335;
/// Ticks a second.
pub const TICK_HZ: f64 = 120.0;
/// The ticks in the three seconds for which balls roll.
pub const ROLLING_TICKS: u32 = 360;
/// In m/s.
pub const ROLLING_SPEED: f64 = 8.0;
/// The X and Z from which a single ball sets out.
pub const TEE: [f64; 2] = [20.0, 256.0];

/// A ball as it sets out.
#[derive(Clone, Copy, Debug)]
pub struct Start {
    /// In m.
    pub position: Vec3,
    /// In m/s.
    pub velocity: Vec3,
    /// In rad/s.
    pub spin: Vec3,
}

impl Start {
    /// 70 m/s at 12° along +X, with 2,500 rpm.
    pub fn drive() -> Self {
        let (sin, cos) = DRIVE.launch_deg.to_radians().sin_cos();
        let spin = Vec3::z() * (DRIVE.spin_rpm * std::f64::consts::TAU / 60.0);
        Self { position: Hills::lie(TEE).0, velocity: Vec3::new(cos, sin, 0.0) * DRIVE.speed, spin }
    }

    /// A ball that rolls from an X and Z, at an angle from +X in radians.
    pub fn rolling(place: [f64; 2], heading: f64) -> Self {
        let (position, normal) = Hills::lie(place);
        let level = Vec3::new(heading.cos(), 0.0, heading.sin());
        let velocity =
            (level - Vec3::y() * (level.dot(&normal) / normal.y)).normalize() * ROLLING_SPEED;
        Self { position, velocity, spin: normal.cross(&velocity) / RADIUS }
    }

    /// 1,000 rolling balls on a 10 m grid, with seeded headings.
    pub fn many() -> Vec<Self> {
        let mut random = fastrand::Rng::with_seed(1);
        let place =
            |number: u32| [number % 32, number / 32].map(|step| 100.5 + 10.0 * f64::from(step));
        (0..1_000)
            .map(|number| Self::rolling(place(number), std::f64::consts::TAU * random.f64()))
            .collect()
    }

    /// Adds the ball to a world, and strikes it.
    pub fn add_to(&self, world: &mut World) -> BallId {
        let ball = world.add_ball(self.position).expect("the ball is on the course");
        world.strike(ball, Stroke::new(self.velocity, self.spin)).expect("the stroke is valid");
        ball
    }
}

/// The seconds that `work` takes, and what it gives.
pub fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed().as_secs_f64(), result)
}

/// The seconds a tick of a drive on the hills, until it rests. With `watch`, it checks every tick
/// and its time means nothing.
pub fn whole_shot(course: &Course, watch: bool) -> f64 {
    let (mut world, start) = (World::new(course.clone()), Start::drive());
    let ball = start.add_to(&mut world);
    let (seconds, ()) = timed(|| {
        while !world.is_settled() {
            world.step();
            if watch {
                Hills::check_above(world.ball(ball).expect("it was added").position, 1.0e-6);
            }
        }
    });
    let landing = world.drain_events().find(|event| event.kind == EventKind::Impact);
    Hills::check_carry(start.position, landing.expect("the ball lands").position);
    assert_eq!(world.ball(ball).expect("it was added").state, MotionState::Resting);
    seconds / world.ticks() as f64
}

/// The seconds a ball and tick of rolling for three seconds, in a `world` that may hold others.
pub fn rolling(world: &mut World, starts: &[Start], watch: bool) -> f64 {
    let balls: Vec<BallId> = starts.iter().map(|start| start.add_to(world)).collect();
    let position = |world: &World, ball| world.ball(ball).expect("it was added").position;
    let (seconds, ()) = timed(|| {
        for _ in 0..ROLLING_TICKS {
            world.step();
            if watch {
                balls.iter().for_each(|&ball| Hills::check_above(position(world, ball), 2.0e-4));
            }
        }
    });
    Hills::check_rolled(starts, balls.iter().map(|&ball| position(world, ball)));
    balls.iter().rev().for_each(|&ball| world.remove_ball(ball).expect("it was added"));
    world.drain_events().for_each(drop);
    seconds / f64::from(ROLLING_TICKS) / starts.len() as f64
}

/// A world in which 10,000 balls have come to rest, 5 m apart.
pub fn resting_world(course: &Course) -> World {
    let mut world = World::new(course.clone());
    for number in 0..10_000 {
        let place = [number % 100, number / 100].map(|step| 8.7 + 5.0 * f64::from(step));
        world.add_ball(Hills::lie(place).0).expect("the ball is on the course");
    }
    while !world.is_settled() {
        world.step();
    }
    world.drain_events().for_each(drop);
    world
}
