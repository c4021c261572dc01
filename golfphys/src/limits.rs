//! Limits on input. Past one comes an [`Error`](crate::Error) that names it. `docs/limits.md`
//! lists them all.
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
/// The lightest ball or prop, in kg.
pub const MIN_MASS: f64 = 1.0e-4;
/// The heaviest ball or prop, in kg.
pub const MAX_MASS: f64 = 1.0e6;
/// The least moment of inertia of a prop, in kg·m²: that of the lightest one at 0.1 mm.
pub const MIN_INERTIA: f64 = 1.0e-12;
/// The greatest moment of inertia of a prop, in kg·m²: that of the heaviest one at 1 km.
pub const MAX_INERTIA: f64 = 1.0e12;
/// The furthest that a prop travels either way, in rad or m. A spinner at 100 rad/s takes 115 days.
pub const MAX_TRAVEL: f64 = 1.0e9;
/// The strongest spring, damping or friction of a joint, in SI units.
pub const MAX_JOINT_FORCE: f64 = 1.0e9;
/// The highest `relief` of a surface, in m.
pub const MAX_RELIEF: f64 = 0.01;
/// The lowest tick rate, in Hz.
pub const MIN_TICK_HZ: f64 = 1.0;
/// The highest tick rate, in Hz.
pub const MAX_TICK_HZ: f64 = 100_000.0;
/// The shortest step of a length that a game chooses, in s.
pub const MIN_STEP_SECONDS: f64 = 1.0e-9;
/// The furthest that a ray is followed, in m. It crosses the whole world.
pub const MAX_RAY_LENGTH: f64 = 1.0e6;
/// The longest frame that one call of `advance` catches up, in s.
pub const MAX_FRAME_SECONDS: f64 = 60.0;
/// The longest time that a prediction looks ahead, in s.
pub const MAX_PREDICTION_SECONDS: f64 = 3_600.0;
/// The most triangles in a mesh or a course, not counting those of height fields.
pub const MAX_TRIANGLES: usize = 20_000_000;
/// The most points of a convex hull.
pub const MAX_HULL_POINTS: usize = 100_000;
/// The most heights in a height field, and the most pixels in a surface map: 8,193 square.
pub const MAX_FIELD_SAMPLES: usize = 8_193 * 8_193;
/// The most colours of a surface map.
#[cfg(feature = "import")]
pub const MAX_MAP_COLORS: usize = 256;
/// The most surfaces in a course, presets included.
pub const MAX_SURFACES: usize = 4_096;
/// The most balls in a world.
pub const MAX_BALLS: usize = 1_000_000;
/// The most cups in a world, and the most obstacles, and the most zones.
pub const MAX_FIXTURES: usize = 65_536;
/// The highest collision group.
pub const MAX_GROUP: u8 = 31;
/// The most keyframes of one motion.
pub const MAX_KEYFRAMES: usize = 65_536;
/// The shortest time between two keyframes, in s.
pub const MIN_KEYFRAME_GAP: f64 = 0.001;
/// The shortest period of an oscillation, and of keyframes that repeat, in s.
pub const MIN_PERIOD: f64 = 0.01;
/// The longest period of an oscillation, and the latest keyframe, in s.
pub const MAX_MOTION_SECONDS: f64 = 1.0e6;
/// The longest time that a ball spends in a pipe, in s.
pub const MAX_PIPE_DELAY: f64 = 3_600.0;
/// The most events that wait to be drained. Further ones are counted, not kept.
pub const MAX_QUEUED_EVENTS: usize = 262_144;
/// The most threads of a batch.
pub const MAX_THREADS: usize = 1_024;
/// The most shots in one table that is fitted.
pub const MAX_FIT_SHOTS: usize = 100_000;
/// The most shots in all the tables of one fit.
pub const MAX_FIT_TOTAL_SHOTS: usize = 1_000_000;
/// The most trial strokes of one search for an aim, or of one dispersion.
pub const MAX_TRIALS: usize = 10_000_000;
/// The fewest measured shots that give a club's pattern.
pub const MIN_PATTERN_SHOTS: usize = 5;
/// The highest ball speed in a club's pattern, in m/s. It refuses most figures in mph for a driver.
pub const MAX_PATTERN_SPEED: f64 = 120.0;
/// The highest back or side spin in a club's pattern, in rpm.
pub const MAX_PATTERN_SPIN_RPM: f64 = 20_000.0;
/// The most cells in a map of expected strokes.
pub const MAX_MAP_CELLS: usize = 1_000_000;
/// The most cells times samples in such a map.
pub const MAX_MAP_SHOTS: usize = 12_000_000;
/// The most tick rates in one study of integrators. The command tries 7.
pub const MAX_STUDY_RATES: usize = 64;
/// The most points in a recorded path.
pub const MAX_SAMPLES: usize = 10_000_000;
/// The densest air, in kg/m³. Water is 1,000.
pub const MAX_AIR_DENSITY: f64 = 2_000.0;
/// The lowest viscosity of the air, in Pa·s.
pub const MIN_VISCOSITY: f64 = 1.0e-7;
/// The highest viscosity of the air, in Pa·s.
pub const MAX_VISCOSITY: f64 = 1.0;
/// The strongest wind, and the strongest gust, in m/s.
pub const MAX_WIND: f64 = 200.0;
/// The largest roughness length of the wind's profile, in m. A city centre has 2 m.
pub const MAX_WIND_ROUGHNESS: f64 = 10.0;
/// The shortest time between gusts, in s.
pub const MIN_GUST_PERIOD: f64 = 0.1;
/// The longest time between gusts, in s.
pub const MAX_GUST_PERIOD: f64 = 3_600.0;
/// The most by which drag or lift may be multiplied.
pub const MAX_AIR_SCALE: f64 = 100.0;
/// The lowest altitude, in m.
pub const MIN_ALTITUDE: f64 = -1_000.0;
/// The highest altitude, in m: the top of the standard atmosphere's lowest layer.
pub const MAX_ALTITUDE: f64 = 11_000.0;
/// The lowest temperature, in °C.
pub const MIN_TEMPERATURE: f64 = -90.0;
/// The highest temperature, in °C.
pub const MAX_TEMPERATURE: f64 = 70.0;
/// The lowest air pressure, in Pa. It refuses a figure in hPa.
pub const MIN_PRESSURE: f64 = 10_000.0;
/// The highest air pressure, in Pa.
pub const MAX_PRESSURE: f64 = 200_000.0;
/// The largest direction or spin axis either way, in degrees.
pub const MAX_HEADING_DEG: f64 = 36_000.0;
/// The hardest swing, where a tour player's full swing is 1.
pub const MAX_POWER: f64 = 4.0;
/// The furthest that a club's face or path may point from the aim, in degrees.
pub const MAX_SWING_ANGLE_DEG: f64 = 45.0;
/// The furthest that a ball is struck from a club's sweet spot, and the deepest head, in m.
pub const MAX_IMPACT_OFFSET: f64 = 0.1;
/// The slowest green, as a Stimp reading in feet.
pub const MIN_STIMP_FT: f64 = 1.0;
/// The fastest green, as a Stimp reading in feet. Championship greens read 14.
pub const MAX_STIMP_FT: f64 = 50.0;
/// The largest scene file, in bytes. Parsing takes some fifty times that in memory, so large
/// meshes belong in files of their own.
pub const MAX_SCENE_BYTES: usize = 12 << 20;
/// The largest mesh file, and the most that a glTF's buffers hold together, in bytes.
pub const MAX_FILE_BYTES: usize = 1 << 30;
/// The most nodes, objects and groups in a mesh file, and the most names of each kind.
pub const MAX_MESH_PARTS: usize = 1_000_000;
/// The deepest nesting of glTF nodes.
pub const MAX_NODE_DEPTH: usize = 1_024;

// These follow from how things are done today, and so have no public name.

/// The most triangles in a course, counting those of height fields. Each has a 32-bit number.
pub(crate) const MAX_COURSE_TRIANGLES: usize = 2_000_000_000;
/// The most heights and pixels that a scene reads from images, counted again for each use.
#[cfg(feature = "scene")]
pub(crate) const MAX_SCENE_PIXELS: usize = 8 * MAX_FIELD_SAMPLES;
/// The most meshes of removed obstacles that a world keeps for its snapshots. The oldest go first.
pub(crate) const MAX_KEPT_MESHES: usize = 4_096;
/// The most triangles in those meshes together, unless there is only one.
pub(crate) const MAX_KEPT_TRIANGLES: usize = 2_000_000;
/// The most steps in a flight-only query. A drive takes about seven.
pub(crate) const MAX_FLIGHT_STEPS: usize = 100_000;
/// The most corners of one concave face. Convex faces have no limit of their own.
#[cfg(feature = "import")]
pub(crate) const MAX_CONCAVE_CORNERS: usize = 20_000;
/// The most corners of a face whose outline crosses or retraces itself.
#[cfg(feature = "import")]
pub(crate) const MAX_TANGLED_CORNERS: usize = 128;
/// The longest name of a node, an object, a group or a material, in bytes.
#[cfg(feature = "import")]
pub(crate) const MAX_NAME_BYTES: usize = 4_096;
/// The most JSON objects and arrays in a glTF file.
#[cfg(feature = "import")]
pub(crate) const MAX_GLTF_OBJECTS: usize = 4_000_000;
/// The most accessor elements that a glTF scene may need, counted again for each use.
#[cfg(feature = "import")]
pub(crate) const MAX_GLTF_ELEMENTS: usize = 200_000_000;
