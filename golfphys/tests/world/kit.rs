//! Worlds without air, and short ways to play them.

use golfphys::{
    Air, Ball, BallId, Course, CourseBuilder, Event, EventKind, Mesh, Obstacle, ObstacleId, Pose,
    Shape, Stroke, Surface, SurfaceProperties, Vec3, World, WorldSettings,
};

/// A regulation ball's radius, in m.
pub const R: f64 = 0.021335;
pub const G: f64 = 9.80665;
/// The share of a force that accelerates a solid ball as it rolls.
pub const ROLLING: f64 = 5.0 / 7.0;
pub const ZERO: Vec3 = v(0.0, 0.0, 0.0);
pub const X: Vec3 = v(1.0, 0.0, 0.0);
pub const Y: Vec3 = v(0.0, 1.0, 0.0);
pub const Z: Vec3 = v(0.0, 0.0, 1.0);
/// Two presets that each test coats with values of its own.
pub const FLOOR: Surface = Surface::FELT;
pub const WALL: Surface = Surface::WALL;

pub const fn v(x: f64, y: f64, z: f64) -> Vec3 {
    Vec3::new(x, y, z)
}

#[track_caller]
pub fn close(actual: f64, expected: f64, within: f64) {
    assert!((actual - expected).abs() <= within, "{actual} is not {expected} ± {within}");
}

#[track_caller]
pub fn near(actual: Vec3, expected: Vec3, within: f64) {
    assert!((actual - expected).norm() <= within, "{actual:?} is not {expected:?} ± {within}");
}

pub fn course(meshes: impl IntoIterator<Item = Mesh>) -> CourseBuilder {
    meshes.into_iter().fold(Course::builder(), CourseBuilder::mesh)
}

/// A world without air.
pub fn vacuum(course: CourseBuilder) -> World {
    let mut world = World::new(course.build().unwrap());
    let mut air = Air::default();
    air.density = 0.0;
    world.set_air(air).unwrap();
    world
}

/// Meshes, with neither air nor gravity.
pub fn space(meshes: impl IntoIterator<Item = Mesh>) -> World {
    vacuum(course(meshes)).tuned(|settings| settings.gravity = 0.0)
}

/// The endless plane and some meshes, without air.
pub fn level(meshes: impl IntoIterator<Item = Mesh>) -> World {
    vacuum(course(meshes).ground(FLOOR))
}

/// Kinetic and potential energy for each kg.
pub fn energy(ball: &Ball) -> f64 {
    let turning = 0.4 * (ball.properties.radius * ball.spin.norm()).powi(2);
    0.5 * (ball.velocity.norm_squared() + turning) + G * ball.position.y
}

/// How far a ball rolls on the level before a rolling resistance stops it.
pub fn run_out(speed: f64, resistance: f64) -> f64 {
    speed * speed / (2.0 * ROLLING * resistance * G)
}

pub fn kinds(events: &[Event]) -> Vec<EventKind> {
    events.iter().map(|event| event.kind).collect()
}

pub fn only(kind: EventKind, events: &[Event]) -> Vec<Event> {
    events.iter().filter(|event| event.kind == kind).copied().collect()
}

pub fn impacts(events: &[Event]) -> Vec<Event> {
    only(EventKind::Impact, events)
}

pub trait Play: Sized {
    fn tuned(self, change: impl FnOnce(&mut WorldSettings)) -> Self;
    fn changed(self, surface: Surface, change: impl FnOnce(&mut SurfaceProperties)) -> Self;
    fn toss(&mut self, position: Vec3, velocity: Vec3, spin: Vec3) -> BallId;
    fn stand(&mut self, shape: golfphys::Result<Shape>, position: Vec3) -> ObstacleId;
    /// Plays this many seconds, and takes the events.
    fn play(&mut self, seconds: f64) -> Vec<Event>;
    /// Plays this many seconds, and gives the ball after each tick.
    fn watch(&mut self, ball: BallId, seconds: f64) -> Vec<Ball>;
    fn now(&self, ball: BallId) -> Ball;
    /// Takes away the friction of these balls against others.
    fn make_frictionless(&mut self, balls: impl IntoIterator<Item = BallId>);

    fn at_hz(self, tick_hz: f64) -> Self {
        self.tuned(|settings| settings.tick_hz = tick_hz)
    }

    /// Makes a surface rigid, with this restitution, friction and rolling resistance.
    fn coated(self, surface: Surface, e: f64, friction: f64, resistance: f64) -> Self {
        self.changed(surface, |it| *it = SurfaceProperties::rigid(e, friction, resistance))
    }

    fn throw(&mut self, position: Vec3, velocity: Vec3) -> BallId {
        self.toss(position, velocity, ZERO)
    }

    /// Adds a ball that touches a surface at `point`, and rolls without slip.
    fn roll_on(&mut self, point: Vec3, normal: Vec3, velocity: Vec3) -> BallId {
        self.toss(point + normal * R, velocity, normal.cross(&velocity) / R)
    }

    fn roll(&mut self, point: Vec3, velocity: Vec3) -> BallId {
        self.roll_on(point, Y, velocity)
    }
}

impl Play for World {
    fn tuned(mut self, change: impl FnOnce(&mut WorldSettings)) -> Self {
        let mut settings = *self.settings();
        change(&mut settings);
        self.set_settings(settings).unwrap();
        self
    }

    fn changed(mut self, surface: Surface, change: impl FnOnce(&mut SurfaceProperties)) -> Self {
        let mut properties = *self.surface(surface).unwrap();
        change(&mut properties);
        self.set_surface(surface, properties).unwrap();
        self
    }

    fn toss(&mut self, position: Vec3, velocity: Vec3, spin: Vec3) -> BallId {
        let ball = self.add_ball(position).unwrap();
        self.strike(ball, Stroke::new(velocity, spin)).unwrap();
        ball
    }

    fn stand(&mut self, shape: golfphys::Result<Shape>, position: Vec3) -> ObstacleId {
        self.add_obstacle(Obstacle::new(shape.unwrap(), Pose::at(position))).unwrap()
    }

    fn play(&mut self, seconds: f64) -> Vec<Event> {
        self.advance(seconds).unwrap();
        self.drain_events().collect()
    }

    fn watch(&mut self, ball: BallId, seconds: f64) -> Vec<Ball> {
        let ticks = (seconds * self.settings().tick_hz).round() as u32;
        let tick = |_| {
            self.step();
            self.now(ball)
        };
        (0..ticks).map(tick).collect()
    }

    fn make_frictionless(&mut self, balls: impl IntoIterator<Item = BallId>) {
        for ball in balls {
            let mut properties = self.now(ball).properties;
            properties.friction = 0.0;
            self.set_ball_properties(ball, properties).unwrap();
        }
    }

    fn now(&self, ball: BallId) -> Ball {
        self.ball(ball).unwrap()
    }
}
