//! The workloads that the benchmarks share. Each checks its own outcome and panics if that is
//! wrong, so that nothing is fast by being wrong.
//!
//! This library and the `rows` program use only the interface of the last release, so that
//! `benches/build-baseline` can build them against it.

mod aiming;
mod edits;
mod ground;
mod jobs;
mod ours;
mod shots;
mod terrain;
mod timing;
mod workloads;
mod worlds;

pub use aiming::Putts;
pub use edits::{EDITS, Edit, EditedWorld};
pub use ground::{FRICTION, Ground, RESTITUTION};
pub use jobs::{JOBS, Job};
pub use ours::Ours;
pub use shots::{DRIVE, converged_carry, varied_shots};
pub use terrain::{Loading, load_terrain};
pub use timing::{Cost, Engine, Stopwatch, pose_from_f32, timed};
pub use workloads::{Play, Start, TEE, WORKLOADS, Workload};

/// Of a regulation ball, in m.
pub const RADIUS: f64 = 0.021335;
/// Ticks a second.
pub const TICK_HZ: f64 = 120.0;
