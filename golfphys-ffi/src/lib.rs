//! The C interface of golfphys: guards and conversions, and no physics.
//!
//! `include/golfphys.h` is generated from these items, so their comments speak C. The rules that
//! hold for every function, and so its safety contract, are in `header/preamble.h`.

#![allow(non_camel_case_types, reason = "the types have their C names")]
#![allow(clippy::missing_safety_doc, reason = "one contract holds for every function")]

// In the order of the header. The blank lines keep rustfmt from sorting them.

pub mod status;

pub mod frame;

pub mod surface;

pub mod air;

pub mod stroke;

pub mod mesh;

pub mod height_field;

pub mod mesh_file;

pub mod course;

pub mod world;

pub mod clock;

pub mod conditions;

pub mod scene;

pub mod ball;

pub mod event;

pub mod cup;

pub mod obstacle;

pub mod zone;

pub mod query;

pub mod predict;

pub mod snapshot;

pub mod batch;

pub mod flight;

pub mod dispersion;

pub mod aim;

mod guard;
mod layout;
mod numbering;
mod pointers;
mod strings;
