//! Everything in a world but its balls and its clock. Stepping a ball only reads it.

pub(crate) mod anchor;
pub(crate) mod clip;
pub(crate) mod course;
pub(crate) mod cup;
pub(crate) mod event;
pub(crate) mod frame;
pub(crate) mod motion;
pub(crate) mod obstacle;
pub(crate) mod prop;
pub(crate) mod rounded_box;
pub(crate) mod settings;
pub(crate) mod span;
mod state;
pub(crate) mod trajectory;
pub(crate) mod zone;

pub(crate) use state::{Derived, Environment, Fixture, Part, WORLD};
