//! Everything in a world but its balls and its clock. Only an edit or a prop changes it.

pub(crate) mod anchor;
pub(crate) mod clip;
pub(crate) mod course;
pub(crate) mod cup;
pub(crate) mod event;
pub(crate) mod frame;
mod index;
pub(crate) mod mechanism;
pub(crate) mod mirror;
pub(crate) mod motion;
pub(crate) mod obstacle;
pub(crate) mod prop;
pub(crate) mod prop_body;
pub(crate) mod rounded_box;
pub(crate) mod settings;
pub(crate) mod shape;
pub(crate) mod span;
mod state;
pub(crate) mod trajectory;
pub(crate) mod zone;

pub(crate) use index::Fixture;
pub(crate) use state::{Environment, Part, WORLD};
