//! Golf ball physics from tee to cup, on any triangle mesh, with the same bits on every machine.

#![forbid(unsafe_code)]

mod aero;
mod air;
mod ball;
mod error;
mod flight;
#[cfg(feature = "import")]
pub mod import;
mod integrate;
mod lanes;
mod launch;
pub mod limits;
mod math;
mod mesh;
mod mesh_report;
mod response;
mod study;
mod surface;

pub use air::{Air, FlightLaw, Weather};
pub use ball::{BallProperties, Model};
pub use error::{Error, Result};
pub use flight::Flight;
pub use integrate::Integrator;
pub use launch::{Club, Launch, Stroke, Swing};
pub use math::{Pose, Quat, Vec3};
pub use mesh::Mesh;
pub use mesh_report::MeshReport;
pub use nalgebra;
pub use study::{IntegratorStudy, IntegratorTrial};
pub use surface::{Hazard, Surface, SurfaceProperties};
