//! What plays ahead of a world or goes back in it: predictions, batches, aims and snapshots.

mod aim;
mod batch;
mod dispersion;
mod properties;
mod snapshot;
mod worlds;
