//! The workloads that are timed by the tick, and what must come of each.

use std::f64::consts::TAU;

use golfphys::{Obstacle, Pose, Shape, Surface, Vec3, World};

use crate::{DRIVE, Ground, RADIUS};

/// The X and Z from which a single ball sets out on the hills.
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
    /// From the tee: 70 m/s at 12° along +X, with 2,500 rpm.
    pub fn drive(ground: &Ground) -> Self {
        let (sin, cos) = DRIVE.launch_deg.to_radians().sin_cos();
        let spin = Vec3::z() * (DRIVE.spin_rpm * TAU / 60.0);
        Self { position: ground.lie(TEE), velocity: Vec3::new(cos, sin, 0.0) * DRIVE.speed, spin }
    }

    /// A ball that rolls from an X and Z, at an angle from +X in radians.
    fn rolling(ground: &Ground, place: [f64; 2], speed: f64, heading: f64) -> Self {
        let (_, normal) = ground.facet(place);
        let level = Vec3::new(heading.cos(), 0.0, heading.sin());
        let velocity = (level - Vec3::y() * (level.dot(&normal) / normal.y)).normalize() * speed;
        Self { position: ground.lie(place), velocity, spin: normal.cross(&velocity) / RADIUS }
    }
}

/// What the balls of a workload do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    /// A drive, until it rests.
    WholeShot,
    /// A drive, for 10 s.
    Drive,
    /// They roll from 8 m/s, for 3 s.
    Roll,
    /// It rolls from 2.5 m/s, for 4 s.
    Putt,
    /// The same on a noisy scan, where it hops and strays.
    RoughPutt,
    /// They fall into a heap, for 2 s.
    Heap,
}

/// A ground, and balls to play on it.
pub struct Workload {
    /// What they play on.
    pub ground: Ground,
    /// The balls.
    pub starts: Vec<Start>,
    /// What they do.
    pub play: Play,
    /// Adds what else our world holds. No peer plays such a workload.
    pub furnish: fn(&Ground, &mut World),
}

/// Makes a workload.
type Make = fn() -> Workload;

/// Each workload by its name. Fine cells cover only the part of the ground that the ball needs.
pub const WORKLOADS: &[(&str, Make)] = &[
    ("drive_2m", || drive(Ground::hills(), Play::Drive)),
    ("drive_25cm", || drive(Ground::part_of_hills(0.25, [0.0..400.0, 232.0..280.0]), Play::Drive)),
    ("roll_25cm", || roll(Ground::part_of_hills(0.25, [0.0..64.0, 224.0..288.0]))),
    ("roll_5cm", || roll(Ground::part_of_hills(0.05, [18.0..44.0, 251.0..261.0]))),
    ("putt_25cm", || putt(0.25, 0.0)),
    ("putt_5cm", || putt(0.05, 0.0)),
    ("putt_1cm", || putt(0.01, 0.0)),
    ("worst_tick", || putt(0.01, 0.0005)),
    ("heap", heap),
    ("whole_shot", || drive(Ground::hills(), Play::WholeShot)),
    ("rolling", || roll(Ground::hills())),
    ("many_balls", many_balls),
    ("large_course", || roll(Ground::part_of_hills(2.0, [0.0..2048.0, 0.0..2048.0]))),
    ("resting", || Workload { furnish: add_resting_balls, ..roll(Ground::hills()) }),
    ("far_obstacles", || Workload { furnish: add_far_spinners, ..roll(Ground::hills()) }),
];

fn drive(ground: Ground, play: Play) -> Workload {
    Workload::new(vec![Start::drive(&ground)], ground, play)
}

fn roll(ground: Ground) -> Workload {
    Workload::new(vec![Start::rolling(&ground, TEE, 8.0, 0.0)], ground, Play::Roll)
}

fn putt(cell: f64, noise: f64) -> Workload {
    let extent = [-0.5..5.5, -1.5..1.5];
    // It sets out as on smooth ground, above the highest that the noise can be.
    let smooth = Ground::green(cell, extent.clone(), 0.0);
    let mut start = Start::rolling(&smooth, [0.0; 2], 2.5, 0.0);
    start.position.y += noise;
    let play = if noise > 0.0 { Play::RoughPutt } else { Play::Putt };
    Workload::new(vec![start], Ground::green(cell, extent, noise), play)
}

/// 200 balls, 5 by 5 by 8 and 5 cm apart. Each is up to 3 mm aside, or they would stand in columns.
fn heap() -> Workload {
    let mut random = fastrand::Rng::with_seed(4);
    let start = |number: u32| {
        let [x, z] = [number % 5, number / 5 % 5]
            .map(|step| 0.05 * f64::from(step) - 0.103 + 0.006 * random.f64());
        let position = Vec3::new(x, 0.1 + 0.05 * f64::from(number / 25), z);
        Start { position, velocity: Vec3::zeros(), spin: Vec3::zeros() }
    };
    Workload::new((0..200).map(start).collect(), Ground::bowl(), Play::Heap)
}

/// 1,000 rolling balls on a 10 m grid, with seeded headings.
fn many_balls() -> Workload {
    let (ground, mut random) = (Ground::hills(), fastrand::Rng::with_seed(1));
    let start = |number: u32| {
        let place = [number % 32, number / 32].map(|step| 100.5 + 10.0 * f64::from(step));
        Start::rolling(&ground, place, 8.0, TAU * random.f64())
    };
    Workload::new((0..1_000).map(start).collect(), ground, Play::Roll)
}

/// 10,000 balls, 5 m apart.
fn add_resting_balls(ground: &Ground, world: &mut World) {
    for number in 0..10_000 {
        let place = [number % 100, number / 100].map(|step| 8.7 + 5.0 * f64::from(step));
        world.add_ball(ground.lie(place)).expect("the ball is on the course");
    }
    while !world.is_settled() {
        world.step();
    }
}

/// 1,000 turning blades on a 10 m grid, the nearest some 60 m from the ball's path.
fn add_far_spinners(ground: &Ground, world: &mut World) {
    let blade = Shape::cuboid([0.5, 0.05, 0.02], Surface::WALL).expect("the box is valid");
    for number in 0..1_000 {
        let place = [number % 32, number / 32].map(|step| 100.5 + 10.0 * f64::from(step));
        let mut spinner = Obstacle::new(blade.clone(), Pose::at(ground.lie(place)));
        spinner.angular_velocity.y = 2.0;
        world.add_obstacle(spinner).expect("the obstacle is valid");
    }
}

impl Workload {
    fn new(starts: Vec<Start>, ground: Ground, play: Play) -> Self {
        Self { ground, starts, play, furnish: |_, _| () }
    }

    /// The workload of this name, if there is one.
    pub fn named(name: &str) -> Option<Self> {
        WORKLOADS.iter().find(|(known, _)| *known == name).map(|(_, make)| make())
    }

    /// The most ticks that are played.
    pub(crate) fn most_ticks(&self) -> usize {
        120 * match self.play {
            Play::WholeShot => 120,
            Play::Drive => 10,
            Play::Roll => 3,
            Play::Putt | Play::RoughPutt => 4,
            Play::Heap => 2,
        }
    }

    /// How far the balls have got, on average, in m.
    pub(crate) fn distance(&self, ends: &[Vec3]) -> f64 {
        let ways = self.starts.iter().zip(ends).map(|(start, end)| (end - start.position).norm());
        ways.sum::<f64>() / ends.len() as f64
    }

    /// Panics unless the balls have ended where such balls do. A peer is allowed its own errors,
    /// so long as it has done the work: fine cells brake its ball, and its heaps are soft.
    pub(crate) fn check(&self, ends: &[Vec3], is_peer: bool) {
        let (shortest, shortest_for_a_peer, longest) = match self.play {
            Play::WholeShot | Play::Drive => (200.0, 200.0, 380.0),
            Play::Roll => (12.0, 5.0, 24.0),
            Play::Putt => (4.8, 0.5, if is_peer { 6.0 } else { 5.0 }),
            Play::RoughPutt => (1.0, 0.2, 6.0),
            Play::Heap => (0.1, 0.1, 0.4),
        };
        let expected = if is_peer { shortest_for_a_peer } else { shortest }..longest;
        let distance = self.distance(ends);
        assert!(expected.contains(&distance), "the balls went {distance} m, and not {expected:?}");
        if self.play == Play::Heap {
            let least = if is_peer { 1.5 * RADIUS } else { 2.0 * RADIUS - 0.001 };
            for (number, end) in ends.iter().enumerate() {
                let nearest = ends[..number].iter().map(|other| (other - end).norm());
                let nearest = nearest.fold(f64::INFINITY, f64::min);
                assert!(nearest > least, "two balls of the heap lie {nearest} m apart");
            }
        }
    }
}
