//! Golf ball physics from tee to cup, on any triangle mesh, with the same bits on every machine.

#![forbid(unsafe_code)]

mod ball;
mod error;
pub mod limits;
mod math;
mod mesh;
mod surface;

pub use ball::{BallProperties, Model};
pub use error::{Error, Result};
pub use math::{Pose, Quat, Vec3};
pub use mesh::Mesh;
pub use nalgebra;
pub use surface::{Hazard, Surface, SurfaceProperties};
