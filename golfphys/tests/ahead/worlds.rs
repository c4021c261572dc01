//! Worlds for the tests.

use golfphys::{
    Air, BallId, Course, Cup, CupId, Exit, Integrator, Keyframe, Mesh, Motion, Obstacle,
    Oscillation, Pose, Repeat, Shape, Stroke, Surface, SurfaceProperties, Vec3, World,
    WorldSettings, Zone,
};

pub const RADIUS: f64 = 0.021335;

/// Seeded choices of what a world holds and a game does.
#[derive(Clone)]
pub struct Dice(fastrand::Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.u32(..count as u32) as usize
    }

    /// From `-size` to `size`.
    pub fn within(&mut self, size: f64) -> f64 {
        size * (2.0 * self.0.f64() - 1.0)
    }

    pub fn vector(&mut self, sizes: [f64; 3]) -> Vec3 {
        sizes.map(|size| self.within(size)).into()
    }

    pub fn stroke(&mut self) -> Stroke {
        let lift = [0.0, 0.0, 3.0][self.below(3)];
        Stroke::new(self.vector([4.0, 0.0, 4.0]) + Vec3::y() * lift, self.vector([90.0; 3]))
    }
}

pub fn quad(corners: [[f64; 3]; 4], surface: Surface) -> Mesh {
    Mesh::new(corners, [[0, 1, 2], [0, 2, 3]], surface).unwrap()
}

/// Between two places, each an X and a Z.
pub fn wall([x, z]: [f64; 2], [u, w]: [f64; 2]) -> Mesh {
    quad([[x, -0.1, z], [u, -0.1, w], [u, 2.0, w], [x, 2.0, z]], Surface::WALL)
}

/// Level ground with these meshes, and a ball at the origin.
pub fn level(surface: Surface, meshes: impl IntoIterator<Item = Mesh>) -> (World, BallId) {
    let course = meshes.into_iter().fold(Course::builder().ground(surface), |it, m| it.mesh(m));
    let mut world = World::new(course.build().unwrap());
    let ball = world.add_ball([0.0, RADIUS, 0.0]).unwrap();
    (world, ball)
}

/// A level green with a cup this far along −Z.
pub fn putting(length: f64) -> (World, BallId, CupId) {
    let (mut world, ball) = level(Surface::GREEN, []);
    let cup = world.add_cup(Cup::at([0.0, 0.0, -length])).unwrap();
    (world, ball, cup)
}

/// A dish of 4 m, in which balls gather. It has a pond, and a wall on two sides.
pub fn dish() -> Course {
    let mut builder = Course::builder().ground_at(Surface::OUT_OF_BOUNDS, -1.0);
    let slick = builder.define_surface("slick", SurfaceProperties::rigid(0.4, 0.3, 0.05)).unwrap();
    let height = |index: i32| f64::from((index % 9 - 4).abs() + (index / 9 - 4).abs()) / 16.0;
    let heights: Vec<_> = (0..81).map(height).collect();
    let surface =
        |cell: usize| [[slick, Surface::GREEN][cell % 2], Surface::WATER][usize::from(cell == 9)];
    let floor = Mesh::from_height_field(9, 9, &heights, [0.5; 2], slick).unwrap();
    let floor = floor.with_cell_surfaces((0..64).map(surface)).unwrap();
    let walls = [wall([0.0, 0.0], [4.0, 0.0]), wall([0.0, 0.0], [0.0, 4.0])];
    walls.into_iter().fold(builder.mesh(floor), |it, wall| it.mesh(wall)).build().unwrap()
}

pub fn paddle() -> Obstacle {
    let corners = [[-0.5, 0.0, 0.0], [0.5, 0.0, 0.0], [0.5, 0.5, 0.0], [-0.5, 0.5, 0.0]];
    Obstacle::new(Shape::mesh(&quad(corners, Surface::WALL)).unwrap(), Pose::at([2.9, 0.0, 2.0]))
}

/// The dish in gusts, with a cup, a zone and balls, and often with moving parts. A crowd is
/// still on its way, and a few balls may have come to rest on each other.
pub fn busy(dice: &mut Dice) -> World {
    let mut settings = WorldSettings::default();
    settings.integrator = Integrator::ALL[dice.below(Integrator::ALL.len())];
    settings.tick_hz = [30.0, 120.0, 240.0][dice.below(3)];
    settings.put_back = dice.below(3) > 0;
    let mut world = World::with_settings(dish(), settings).unwrap();
    let mut air = Air::default();
    (air.wind, air.gust_speed) = (dice.vector([8.0, 0.0, 8.0]), 5.0);
    (air.gust_period, air.gust_seed) = (0.5, dice.0.u64(..));
    world.set_air(air).unwrap();
    world.add_cup(Cup::at([1.75, 0.09375, 1.5])).unwrap();
    let mut bush = Zone::sphere(Vec3::new(2.0, 0.0, 2.0) + dice.vector([1.0, 0.0, 1.0]), 0.6);
    bush.drag = [0.0, 0.5][dice.below(2)];
    world.add_zone(bush).unwrap();
    let turning = world.add_obstacle(paddle()).unwrap();
    let slab = Shape::cuboid([0.3, 0.05, 0.3], Surface::FELT).unwrap();
    let lift = world.add_obstacle(Obstacle::new(slab, Pose::at([1.2, 0.1, 2.5]))).unwrap();
    if dice.below(3) > 0 {
        world.set_obstacle_velocity(turning, [0.0; 3], [0.0, dice.within(4.0), 0.0]).unwrap();
        world.move_obstacle_to(lift, Pose::at([1.4, 0.5, 2.5]), 3.0).unwrap();
    }
    if dice.below(2) > 0 {
        add_gadgets(&mut world, dice);
    }
    let (balls, seconds) =
        [(1, 0.0), (1, 5.0), (2, 7.0), (3, 0.4), (3, 6.0), (12, 0.0)][dice.below(6)];
    for _ in 0..balls {
        world.add_ball(Vec3::new(2.0, 0.5, 2.0) + dice.vector([0.8, 0.2, 0.8])).unwrap();
    }
    world.advance(seconds).unwrap();
    world
}

/// A raft with a cup, a belt, a gate, a pipe, a fan and a magnet, of which some move.
fn add_gadgets(world: &mut World, dice: &mut Dice) {
    let mut place = |height| Pose::at(Vec3::new(2.0, height, 2.0) + dice.vector([0.9, 0.0, 0.9]));
    let slab = Shape::cuboid([0.3, 0.02, 0.3], Surface::FELT).unwrap();
    let [raft, mut belt, mut gate] =
        [0.25, 0.15, 0.1].map(|y| Obstacle::new(slab.clone(), place(y)));
    let mut cup = Cup::at(raft.pose.position + Vec3::y() * 0.02);
    (cup.flagstick, cup.radius) = (true, 0.15);
    (belt.surface_velocity.x, gate.one_way) = (0.7, Some(Vec3::x()));
    gate.pose = gate.pose.turned([0.0, 0.0, 1.5]);
    let [raft, ..] = [raft, belt, gate].map(|it| world.add_obstacle(it).unwrap());
    world.add_cup(cup).unwrap();

    let [mut pipe, mut fan, mut magnet] = [0.1; 3].map(|y| Zone::sphere(place(y).position, 0.3));
    let mut exit = Exit::at(place(0.6).turned([0.0, 1.0, 0.0]));
    let keyframes = [0.0, 1.3, 2.0].map(|time| Keyframe::new(time, place(0.1)));
    exit.delay = [0.0, 0.3][dice.below(2)];
    (pipe.exit, fan.acceleration.z, fan.scatter) = (Some(exit), 4.0, 0.3);
    (magnet.attraction, magnet.gravity_scale) = (3.0, 0.5);
    let zones = [pipe, fan, magnet].map(|it| world.add_zone(it).unwrap());
    if dice.below(3) > 0 {
        world
            .set_zone_motion(zones[dice.below(3)], &Motion::keyframed(keyframes, Repeat::Loop))
            .unwrap();
    }
    if dice.below(3) > 0 {
        let mut sway = Oscillation::new(3.0);
        (sway.offset, sway.turn) = (dice.vector([0.3, 0.05, 0.3]), dice.vector([0.1, 1.0, 0.1]));
        world.set_obstacle_motion(raft, &Motion::oscillating(sway)).unwrap();
    }
}

/// Something that a game might do. The same dice do the same to equal worlds.
pub fn meddle(world: &mut World, dice: &mut Dice) {
    let (balls, obstacles): (Vec<_>, Vec<_>) =
        (world.balls().collect(), world.obstacles().collect());
    let (ball, place) = (balls[dice.below(balls.len())], dice.vector([0.3; 3]));
    let place = place + Vec3::new(2.0, 0.4, 2.0);
    match dice.below(12) {
        0..=2 => world.strike(ball, dice.stroke()).unwrap(),
        3 => drop(world.add_ball(place).unwrap()),
        4 if balls.len() > 1 => world.remove_ball(ball).unwrap(),
        5 => world.place(ball, place).unwrap(),
        6 if obstacles.len() > 1 => world.remove_obstacle(obstacles[0]).unwrap(),
        6 => drop(world.add_obstacle(paddle()).unwrap()),
        7 => world.move_obstacle_to(obstacles[0], Pose::at(place), 1.0).unwrap(),
        8 => world.step_by(0.003).unwrap(),
        9 => world.drain_events().take(3).for_each(drop),
        _ => {}
    }
}
