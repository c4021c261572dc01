//! What velocity and spin follow a contact.

mod balls;
mod bounce;
mod cone;
mod law;
mod manifold;
mod roll;
mod stimp;
mod turf;
mod twist;

pub(crate) use balls::{ball_impulse, balls_rebound};
use bounce::rigid_bounce;
pub(crate) use cone::{Limit, MAX_LIMITS, Span, nearest_allowed};
pub(crate) use law::ContactLaw;
pub(crate) use manifold::{Grip, Manifold, Traction};
pub(crate) use roll::{Bearing, ROLLING_SHARE, Stride};
use turf::turf_bounce;
pub(crate) use twist::Twist;
