//! Strokes played ahead, without changing the world.

pub(crate) mod aim;
pub(crate) mod batch;
pub(crate) mod dispersion;
pub(crate) mod fit;
mod ground;
pub(crate) mod measure;
pub(crate) mod player;
pub(crate) mod predict;
pub(crate) mod stroke_map;
pub(crate) mod study;
