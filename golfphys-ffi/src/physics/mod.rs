//! Values that need no world: models, surfaces, air and strokes.

pub mod model;

pub mod surface;

pub mod air;

pub mod stroke;
