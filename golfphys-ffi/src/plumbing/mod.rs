//! What every call stands on: statuses, pointers, the guard and frames.

pub mod status;

pub mod version;

pub mod limits;

pub mod frame;

pub(crate) mod guard;
pub(crate) mod numbering;
pub(crate) mod pointers;
pub(crate) mod strings;
