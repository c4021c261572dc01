//! Strokes played ahead: predictions, batches, flights and aiming.

pub mod predict;

pub mod batch;

pub mod flight;

pub mod dispersion;

pub mod play;

pub mod player;

pub mod stroke_map;

pub mod map_solver;

pub mod aim;

pub mod aim_search;

pub mod fit;

pub mod study;
