//! The work of a map that can go to another process, and what comes back.

use super::plan::Plan;
use crate::base::platform::Vec;

/// A share of one round of a [`MapSolver`](crate::MapSolver). With the feature `scene` it has serde,
/// for sending to another process that runs the same release.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "scene", derive(serde::Serialize, serde::Deserialize))]
pub struct MapTask {
    /// Of the solver's input.
    pub(super) fingerprint: u64,
    pub(super) round: usize,
    /// Those to plan.
    pub(super) sites: Vec<usize>,
    /// The expected strokes that are known so far, for every site of the map.
    pub(super) strokes: Vec<Option<f64>>,
}

/// The strokes that were planned for a [`MapTask`]. It has serde likewise.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "scene", derive(serde::Serialize, serde::Deserialize))]
pub struct MapTaskResult {
    pub(super) fingerprint: u64,
    pub(super) round: usize,
    pub(super) sites: Vec<PlannedSite>,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "scene", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct PlannedSite {
    pub site: usize,
    /// With its expected strokes.
    pub plan: Option<(Plan, f64)>,
    pub is_hindered: bool,
    /// The whole shots that it took.
    pub shots: usize,
}
