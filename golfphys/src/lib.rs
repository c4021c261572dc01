//! Golf ball physics from tee to cup, on any triangle mesh, with the same bits on every machine.

#![forbid(unsafe_code)]

mod aero;
mod aim;
mod air;
mod ball;
mod batch;
mod contact;
mod course;
mod cup;
mod error;
mod event;
mod flight;
mod geometry;
mod hash;
mod height_field;
#[cfg(feature = "import")]
pub mod import;
mod integrate;
mod lanes;
mod launch;
pub mod limits;
mod math;
mod mesh;
mod mesh_report;
mod obstacle;
mod predict;
mod response;
#[cfg(feature = "scene")]
pub mod scene;
mod settings;
mod slots;
mod snapshot;
mod stage;
mod step;
mod study;
mod surface;
mod triangle_set;
mod world;
mod zone;

pub use aim::{Aim, AimSettings, Dispersion, Finish, Scatter};
pub use air::{Air, FlightLaw, Weather};
pub use ball::{Ball, BallProperties, Model, MotionState};
pub use batch::Batch;
pub use course::{Course, CourseBuilder};
pub use cup::Cup;
pub use error::{Error, Result};
pub use event::{Event, EventKind, Touched};
pub use flight::Flight;
pub use geometry::spheres_overlap;
pub use integrate::Integrator;
pub use launch::{Club, Launch, Stroke, Swing};
pub use math::{Pose, Quat, Vec3};
pub use mesh::Mesh;
pub use mesh_report::MeshReport;
pub use nalgebra;
pub use obstacle::{Obstacle, Shape};
pub use predict::{PathPoint, Prediction, PredictionSettings, ShotSummary};
pub use settings::WorldSettings;
pub use slots::{BallId, CupId, ObstacleId, ZoneId};
pub use study::{IntegratorStudy, IntegratorTrial};
pub use surface::{Hazard, Surface, SurfaceProperties};
pub use world::{Contact, Hit, RoundedBox, World};
pub use zone::Zone;

/// Changes whenever a release changes the bits of some result. Two programs that report the same
/// number play the same inputs alike, so peers and replays should compare it.
pub const PHYSICS_VERSION: u32 = 1;
