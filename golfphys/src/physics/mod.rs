//! The physical laws, one to a module, as pure functions.

pub(crate) mod aero;
pub(crate) mod air;
pub(crate) mod ball;
pub(crate) mod flight;
pub(crate) mod integrate;
pub(crate) mod kinematics;
pub(crate) mod launch;
pub(crate) mod method;
pub(crate) mod response;
pub(crate) mod runge_kutta;
pub(crate) mod sleep;
pub(crate) mod surface;
