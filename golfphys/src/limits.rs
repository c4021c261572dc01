//! Every limit on input. Past one comes an [`Error`](crate::Error) that names it.
//!
//! A later release may raise a limit, and never lowers one.

/// The largest coordinate, in m. An `f64` still resolves 15 pm there.
pub const MAX_COORDINATE: f64 = 1.0e5;
/// The highest speed of a ball or an obstacle, in m/s. The fastest drives leave at 110 m/s.
pub const MAX_SPEED: f64 = 1_000.0;
/// The highest spin of a ball, in rad/s. A wedge gives 1,300 rad/s.
pub const MAX_SPIN: f64 = 50_000.0;
/// The fastest that an obstacle may turn, in rad/s.
pub const MAX_ANGULAR_VELOCITY: f64 = 1_000.0;
/// The strongest gravity, or extra acceleration of a ball, in m/s².
pub const MAX_ACCELERATION: f64 = 1_000.0;
/// The smallest radius of a ball or a cup, in m.
pub const MIN_RADIUS: f64 = 0.001;
/// The largest radius of a ball or a cup, in m.
pub const MAX_RADIUS: f64 = 100.0;
/// The lightest ball, in kg.
pub const MIN_MASS: f64 = 1.0e-4;
/// The heaviest ball, in kg.
pub const MAX_MASS: f64 = 1.0e6;
/// The lowest tick rate, in Hz.
pub const MIN_TICK_HZ: f64 = 1.0;
/// The highest tick rate, in Hz.
pub const MAX_TICK_HZ: f64 = 100_000.0;
/// The longest frame that one call of `advance` catches up, in s.
pub const MAX_FRAME_SECONDS: f64 = 60.0;
/// The longest time that a prediction looks ahead, in s.
pub const MAX_PREDICTION_SECONDS: f64 = 3_600.0;
/// The most triangles in a mesh or a course.
pub const MAX_TRIANGLES: usize = 20_000_000;
/// The most surfaces in a course, presets included.
pub const MAX_SURFACES: usize = 4_096;
/// The most balls in a world.
pub const MAX_BALLS: usize = 1_000_000;
/// The most cups in a world, and the most obstacles, and the most zones.
pub const MAX_FIXTURES: usize = 65_536;
/// The most events that wait to be drained. Further ones are counted, not kept.
pub const MAX_QUEUED_EVENTS: usize = 262_144;
/// The most points in a recorded path.
pub const MAX_SAMPLES: usize = 10_000_000;
