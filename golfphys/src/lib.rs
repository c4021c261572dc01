//! Golf ball physics from tee to cup, on any triangle mesh, with the same bits on every machine.
//!
//! ```
//! use golfphys::{Club, Course, EventKind, Surface, World};
//!
//! let course = Course::builder().ground(Surface::FAIRWAY).build()?;
//! let mut world = World::new(course);
//! let ball = world.add_ball([0.0, 0.03, 0.0])?;
//! world.strike(ball, Club::Driver.full_swing())?;
//! while !world.is_settled() {
//!     world.advance(1.0 / 60.0)?; // the frame's duration
//!     for event in world.drain_events().filter(|event| event.kind == EventKind::Impact) {
//!         println!("a thud of {:.1} m/s", event.approach_speed);
//!     }
//!     println!("draw it at {:?}", world.pose(ball)?.position);
//! }
//! # assert!(world.pose(ball)?.position.z < -200.0);
//! # Ok::<(), golfphys::Error>(())
//! ```
//!
//! | To | See |
//! |---|---|
//! | build the fixed geometry | [`Course`], [`Mesh`], [`HeightField`], [`Surface`] |
//! | play on it | [`World`], [`Stroke`], [`Event`] |
//! | add what can change in play | [`Cup`], [`Obstacle`], [`Zone`], [`Air`] |
//! | look ahead | [`World::predict`], [`Batch`], [`Flight`] |
//! | match a launch monitor | [`Batch::fit`], [`World::apply_fit`] |
//! | find a stroke, or judge a hole | [`AimSearch`], [`Player`], [`StrokeMap`] |
//! | undo or replay | [`World::snapshot`] |
//!
//! # Conventions
//!
//! - Units are SI unless a name ends in another, such as `_deg`. Y is up and axes are right-handed.
//!   A shot's direction 0 is −Z, and a positive direction aims right, toward +X.
//! - A call that takes a vector also takes `[x, y, z]`.
//! - Structs may gain fields, so start from `default()` or a constructor and assign to them. Their
//!   values are checked by the call that takes them, against the [`limits`].
//! - A call that fails gives an [`Error`] with the cause, and changes nothing.
//!
//! # Cargo features
//!
//! None is on by default.
//!
//! | Feature | Adds |
//! |---|---|
//! | `import` | the module `import`: OBJ, glTF and GLB files |
//! | `draco` | glTF files that are compressed with Draco, with `import` |
//! | `scene` | the module `scene`: scene files and the built-in hole, with `import` |
//! | `threads` | threads for a [`Batch`] |
//! | `mint` | conversions to and from the vectors of glam, Bevy and others |
//!
//! On a bare-metal target, such as `thumbv7em-none-eabihf`, the crate needs only `core`, `alloc` and
//! atomic pointers. Of the features, only `mint` works there.

#![cfg_attr(target_os = "none", no_std)]
#![forbid(unsafe_code)]
#![warn(clippy::iter_over_hash_type)]

#[cfg_attr(target_os = "none", macro_use)]
extern crate alloc;

mod base;
mod collision;
mod dynamics;
mod environment;
mod geometry;
#[cfg(feature = "import")]
pub mod import;
pub mod limits;
mod physics;
mod planning;
#[cfg(feature = "scene")]
pub mod scene;
mod world;

pub use base::axes::{Axes, Axis};
pub use base::error::{Error, Result};
pub use base::math::{Quat, Vec3};
pub use base::pose::Pose;
pub use base::slots::{BallId, CupId, ObstacleId, ZoneId};
pub use base::surface_id::Surface;
pub use environment::course::{Course, CourseBuilder};
pub use environment::cup::Cup;
pub use environment::event::{Event, EventKind, Touched};
pub use environment::motion::{Keyframe, Motion, Oscillation, Repeat};
pub use environment::obstacle::Obstacle;
pub use environment::prop::{Joint, JointKind, Prop, PropImpulse, PropState};
pub use environment::rounded_box::RoundedBox;
pub use environment::settings::WorldSettings;
pub use environment::shape::Shape;
pub use environment::zone::{Exit, Zone};
pub use geometry::height_field::HeightField;
pub use geometry::mesh::Mesh;
pub use geometry::mesh_report::MeshReport;
pub use geometry::spheres_overlap;
pub use geometry::triangle_set::PreparedMesh;
pub use nalgebra;
pub use physics::air::{Air, FlightLaw, Weather};
pub use physics::ball::{Ball, BallProperties, Model, MotionState};
pub use physics::flight::{Flight, Shot};
pub use physics::integrate::Integrator;
pub use physics::launch::{Club, ClubHead, Delivery, Launch, Sitting, Stroke, Swing};
pub use physics::method::{FlightDerivative, FlightState, IntegrationMethod};
pub use physics::surface::{Hazard, SurfaceProperties};
pub use planning::aim::{Aim, AimSearch, AimSettings, Goal};
pub use planning::batch::Batch;
pub use planning::dispersion::{Dispersion, Finish};
pub use planning::fit::{
    Fit, FitErrors, FitPart, FitSettings, FittedPart, MeasuredShot, TableScore,
};
pub use planning::measure::AimedPrediction;
pub use planning::player::{LaunchFigures, Player, Scatter, ShotPattern, ShotStatistics};
pub use planning::predict::{PathPoint, Prediction, PredictionSettings, ShotSummary};
pub use planning::stroke_map::{
    MapCell, MapSettings, MapSolver, MapTask, MapTaskResult, StrokeMap,
};
pub use planning::study::{IntegratorStudy, IntegratorTrial, Measurement, Problem};
pub use world::{CastFilter, CastHit, Contact, Hit, Object, World};

/// Changes whenever a release changes the bits of some result. Two programs that report the same
/// number play the same inputs alike, so peers and replays should compare it.
pub const PHYSICS_VERSION: u32 = 3;
