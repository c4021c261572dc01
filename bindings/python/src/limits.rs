//! Limits on input that only Python has. `docs/limits.md` lists them.

/// The most strokes in one call of a batch. Their results take up to 1.6 GB.
pub const MAX_STROKES: usize = golfphys::limits::MAX_TRIALS;
/// The most playable rows of a shot table, all of which are kept in memory.
pub const MAX_TABLE_ROWS: usize = 1_000_000;
/// Well past the deepest table of a scene. It ends the walk round a dictionary that holds itself.
pub const MAX_DEPTH: usize = 16;
/// The most numbers and names in the tables of one call. Each takes 40 bytes while it is read.
pub const MAX_VALUES: usize = 50_000_000;
