//! What plays ahead of a world or goes back in it: predictions, batches, aims and snapshots.

#![allow(clippy::disallowed_methods, reason = "expected values need no fixed bits")]

mod aim;
mod batch;
mod dispersion;
mod opponent;
mod player;
mod preview;
mod properties;
mod snapshot;
mod stroke_map;
mod worlds;
