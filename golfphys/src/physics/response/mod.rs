//! What velocity and spin follow a contact.

mod bounce;
mod law;
mod roll;
mod stimp;
mod turf;
mod twist;

pub(crate) use bounce::{hop_is_low, rigid_bounce};
pub(crate) use law::ContactLaw;
pub(crate) use roll::{PlaneStep, SLIP_MOBILITY, SupportForces};
use turf::turf_bounce;
pub(crate) use twist::Twist;
