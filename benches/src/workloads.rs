//! The workloads that are timed by the tick, and what must come of each.

use std::f64::consts::TAU;
use std::ops::Range;

use golfphys::{BallProperties, Integrator, Vec3, World};

use crate::ground::SEAM_TOLERANCE;
use crate::{DRIVE, Ground, RADIUS, worlds};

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
    /// The same on lumps or on another surface, which change how far it goes.
    UnevenPutt,
    /// It rolls at 2 m/s into a cup 2.5 m away, for 3 s.
    HoledPutt,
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
    /// Builds our world, with all but those balls. Peers play only workloads on the bare ground.
    pub world: fn(&Ground) -> World,
    /// Of each ball, in our world.
    pub properties: BallProperties,
    /// What the game does to our world before each frame.
    pub before_frame: fn(&mut World),
}

/// Makes a workload.
type Make = fn() -> Workload;

/// Each workload by its name. Fine cells cover only the part of the ground that the ball needs.
pub const WORKLOADS: &[(&str, Make)] = &[
    ("drive_2m", drive_2m),
    ("drive_25cm", || drive(Ground::part_of_hills(0.25, [0.0..400.0, 232.0..280.0]), Play::Drive)),
    ("roll_25cm", || roll(Ground::part_of_hills(0.25, [0.0..64.0, 224.0..288.0]))),
    ("roll_5cm", || roll(Ground::part_of_hills(0.05, [18.0..44.0, 251.0..261.0]))),
    ("putt_25cm", || putt(0.25)),
    ("putt_5cm", || putt(0.05)),
    ("putt_1cm", || putt(0.01)),
    ("putt_lumpy", lumpy_putt),
    ("putt_scan", scanned_putt),
    ("heap", || heap(5, 8)),
    ("heap_2000", || heap(10, 20)),
    ("whole_shot", || drive(Ground::hills(), Play::WholeShot)),
    ("rolling", || roll(Ground::hills())),
    ("many_balls", many_balls),
    ("large_course", || roll(Ground::part_of_hills(2.0, [0.0..2048.0, 0.0..2048.0]))),
    ("resting", || Workload { world: worlds::with_resting_balls, ..roll(Ground::hills()) }),
    ("far_obstacles", || Workload { world: worlds::with_far_spinners, ..roll(Ground::hills()) }),
    ("putt_obstacle", || Workload { world: worlds::with_ground_as_obstacle, ..putt(0.05) }),
    ("putt_holed", holed_putt),
    ("ghosts", || near_balls(|ball| ball.ghost = true)),
    ("ignoring_group", || near_balls(|ball| (ball.group, ball.ignores) = (1, 1 << 1))),
    ("drive_wind", || Workload { before_frame: worlds::vary_wind, ..drive_2m() }),
    ("putt_wind", || Workload { before_frame: worlds::vary_wind, ..putt(0.05) }),
    ("drive_euler", || Workload { world: |it| worlds::using(Integrator::Euler, it), ..drive_2m() }),
    ("drive_verlet", || Workload {
        world: |it| worlds::using(Integrator::Verlet, it),
        ..drive_2m()
    }),
];

/// The X and the Z that a putt needs, in m.
const PUTTING_AREA: [Range<f64>; 2] = [-0.5..6.5, -1.5..1.5];
/// The most that a scanned height is off, in m.
const SCAN_NOISE: f64 = 0.0005;

fn drive(ground: Ground, play: Play) -> Workload {
    Workload::new(vec![Start::drive(&ground)], ground, play)
}

fn drive_2m() -> Workload {
    drive(Ground::hills(), Play::Drive)
}

fn roll(ground: Ground) -> Workload {
    Workload::new(vec![Start::rolling(&ground, TEE, 8.0, 0.0)], ground, Play::Roll)
}

fn putt_on(ground: Ground, play: Play) -> Workload {
    Workload::new(vec![Start::rolling(&ground, [0.0; 2], 2.5, 0.0)], ground, play)
}

fn putt(cell: f64) -> Workload {
    putt_on(Ground::green(cell, PUTTING_AREA), Play::Putt)
}

fn lumpy_putt() -> Workload {
    putt_on(Ground::lumpy_green(0.05, PUTTING_AREA), Play::UnevenPutt)
}

fn scanned_putt() -> Workload {
    // It sets out as on smooth ground, above the highest that the noise can be.
    let mut starts = putt(0.01).starts;
    starts[0].position.y += SCAN_NOISE;
    Workload::new(starts, Ground::scanned_green(0.01, PUTTING_AREA, SCAN_NOISE), Play::UnevenPutt)
}

fn holed_putt() -> Workload {
    let ground = Ground::green(0.05, PUTTING_AREA);
    // The green falls towards −Z, so the putt starts 2.5° above the cup.
    let start = Start::rolling(&ground, [0.0; 2], 2.0, 2.5_f64.to_radians());
    Workload { world: worlds::with_cup, ..Workload::new(vec![start], ground, Play::HoledPutt) }
}

/// Square layers of balls, 5 cm apart. Each is up to 3 mm aside, or they would stand in columns.
fn heap(side: u32, layers: u32) -> Workload {
    let mut random = fastrand::Rng::with_seed(4);
    let half_width = 0.025 * f64::from(side - 1);
    // 6 cm above the bowl at the corners of the lowest layer.
    let lowest = 4.0 * half_width * half_width + 0.06;
    let start = |number: u32| {
        let [x, z] = [number % side, number / side % side]
            .map(|step| 0.05 * f64::from(step) - half_width - 0.003 + 0.006 * random.f64());
        let position = Vec3::new(x, lowest + 0.05 * f64::from(number / (side * side)), z);
        Start { position, velocity: Vec3::zeros(), spin: Vec3::zeros() }
    };
    Workload::new((0..side * side * layers).map(start).collect(), Ground::bowl(), Play::Heap)
}

/// 1,000 balls that roll from the tee within 1° of each other, and so overlap all the way.
fn near_balls(let_pass: fn(&mut BallProperties)) -> Workload {
    let (ground, mut random) = (Ground::hills(), fastrand::Rng::with_seed(6));
    let start = |_| Start::rolling(&ground, TEE, 8.0, random.f64().to_radians());
    let mut workload = Workload::new((0..1_000).map(start).collect(), ground, Play::Roll);
    let_pass(&mut workload.properties);
    workload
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

impl Workload {
    fn new(starts: Vec<Start>, ground: Ground, play: Play) -> Self {
        let properties = BallProperties::default();
        Self { ground, starts, play, world: worlds::bare, properties, before_frame: |_| () }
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
            Play::Roll | Play::HoledPutt => 3,
            Play::Putt | Play::UnevenPutt => 4,
            Play::Heap => 2,
        }
    }

    /// How far the balls have got, on average, in m.
    pub(crate) fn distance(&self, ends: &[Vec3]) -> f64 {
        let ways = self.starts.iter().zip(ends).map(|(start, end)| (end - start.position).norm());
        ways.sum::<f64>() / ends.len() as f64
    }

    /// Panics if a ball at `centre` has sunk into the ground.
    pub(crate) fn check_depth(&self, centre: Vec3, is_peer: bool) {
        let allowed = if is_peer { RADIUS } else { self.ground.relief() + SEAM_TOLERANCE };
        let depth = -self.ground.clearance(centre);
        let is_in_cup = self.play == Play::HoledPutt && worlds::is_over_cup(centre);
        assert!(depth < allowed || is_in_cup, "a ball sank by {depth} m at {centre:?}");
    }

    /// Panics unless the balls have ended where such balls do. A peer is allowed its own errors,
    /// so long as it has done the work: fine cells brake its ball, and its heaps are soft.
    pub(crate) fn check(&self, ends: &[Vec3], is_peer: bool) {
        let (shortest, shortest_for_a_peer, longest) = match self.play {
            Play::WholeShot | Play::Drive => (200.0, 200.0, 380.0),
            Play::Roll => (12.0, 5.0, 24.0),
            Play::Putt => (4.8, 0.5, if is_peer { 6.0 } else { 5.0 }),
            Play::UnevenPutt => (3.5, 0.2, 6.0),
            Play::HoledPutt => (2.45, 2.45, 2.55),
            Play::Heap => (0.1, 0.1, 0.8),
        };
        let expected = if is_peer { shortest_for_a_peer } else { shortest }..longest;
        let distance = self.distance(ends);
        assert!(expected.contains(&distance), "the balls went {distance} m, and not {expected:?}");
        if self.play == Play::HoledPutt {
            assert!(self.ground.clearance(ends[0]) < -2.0 * RADIUS, "the putt did not drop");
        }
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
