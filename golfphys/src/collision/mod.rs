//! What a ball touches, and when it next will.

mod cast;
mod contact;
mod cut;
mod gather;
mod nearby;
mod piece;
mod seams;
mod siting;
mod sweep;
mod view;
mod walk;

pub(crate) use cast::{cast, encloses};
pub(crate) use contact::{ContactPoint, Contacts};
pub(crate) use gather::Range;
pub(crate) use nearby::Nearby;
pub(crate) use siting::settle;
pub(crate) use sweep::{Sweep, comes_near};
pub(crate) use view::View;
pub(crate) use walk::{Foothold, Walk};
