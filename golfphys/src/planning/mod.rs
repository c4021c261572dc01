//! Strokes played ahead, without changing the world.

pub(crate) mod aim;
pub(crate) mod batch;
pub(crate) mod fit;
pub(crate) mod predict;
pub(crate) mod study;
