//! What a ball touches, and when it next will.
//!
//! A *collider* is the course or one obstacle, in its own coordinates. It is made of *pieces*:
//! triangles, patches of smooth ground, solids, the ground plane and the linings of cups.
//! [`Contacts::gather`] finds the pieces near a ball at one instant, and a [`Sweep`] finds when a
//! path first touches another.

mod body_contacts;
mod cast;
mod collider;
mod contact;
mod cut;
mod gather;
mod piece;
mod seams;
mod siting;
mod support;
mod sweep;
mod view;

pub(crate) use body_contacts::{BodyContact, BodyContacts};
pub(crate) use cast::{cast, encloses};
pub(crate) use contact::{ContactPoint, Contacts};
pub(crate) use gather::{Query, Range};
pub(crate) use siting::site_cup;
pub(crate) use support::{SupportPoint, SupportShape};
pub(crate) use sweep::{Sweep, comes_near};
pub(crate) use view::View;
