//! Players, and the errors with which they strike.

mod bag;
mod error_model;
mod pattern;
mod sampling;
mod scatter;

pub use bag::Player;
pub(crate) use error_model::{ErrorModel, clubs_for};
pub use pattern::{LaunchFigures, ShotPattern, ShotStatistics};
pub(crate) use sampling::{
    Deviates, even_deviates, even_sample, matched_deviates, normal_from, normal_pair,
    random_deviates,
};
pub use scatter::Scatter;
