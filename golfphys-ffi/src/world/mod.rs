//! A world, and all that is in it.

pub mod handle;

pub mod settings;

pub mod create;

pub mod clock;

pub mod conditions;

pub mod scene;

pub mod ball;

pub mod play;

pub mod event;

pub mod cup;

pub mod obstacle;

pub mod prop;

pub mod zone;

pub mod motion;

pub mod key;

pub mod query;

pub mod force_law;

pub mod snapshot;
