//! The C interface of golfphys: guards and conversions, and no physics.
//!
//! `include/golfphys.h` is generated from these items, so their comments speak C. The rules that
//! hold for every function, and so its safety contract, are at the top of that header.

#![allow(non_camel_case_types, reason = "the types have their C names")]
#![allow(clippy::missing_safety_doc, reason = "one contract holds for every function")]

// Each folder uses only those before it. Modules stand in the order of the header, here and in each
// folder, and the blank lines keep rustfmt from sorting them.

pub mod plumbing;

pub mod physics;

pub mod geometry;

pub mod world;

pub mod planning;
