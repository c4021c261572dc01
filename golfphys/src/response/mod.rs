//! What velocity and spin follow a contact.

mod bounce;
mod stimp;
mod turf;

pub(crate) use bounce::rigid_bounce;
pub(crate) use turf::turf_bounce;
