//! What velocity and spin follow a contact.

mod balls;
mod bounce;
mod cone;
mod joint;
mod law;
mod roll;
mod stimp;
mod turf;

pub(crate) use balls::{ball_impulse, gentle_parting};
use bounce::rigid_bounce;
pub(crate) use cone::{Limit, MAX_LIMITS, Span, nearest_allowed};
pub(crate) use joint::Grip;
pub(crate) use law::{ContactLaw, Twist};
pub(crate) use roll::Stride;
use turf::turf_bounce;
