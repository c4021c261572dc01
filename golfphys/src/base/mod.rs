//! Numbers, ids and errors. This layer knows nothing of balls or courses.

pub(crate) mod axes;
pub(crate) mod constants;
pub(crate) mod error;
#[cfg(feature = "scene")]
pub(crate) mod formats;
pub(crate) mod hash;
pub(crate) mod lanes;
pub(crate) mod math;
pub(crate) mod platform;
pub(crate) mod pose;
pub(crate) mod slots;
pub(crate) mod surface_id;
