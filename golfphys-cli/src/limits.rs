//! The command's own limits. `docs/limits.md` lists them.

/// The longest time that `golfphys run` plays, in s.
pub const MAX_RUN_SECONDS: f64 = 1.0e6;
/// The most samples that `golfphys run` records, over all balls.
pub const MAX_RUN_SAMPLES: usize = 5_000_000;
/// The most events that `golfphys run` keeps, over all balls. Further ones are counted.
pub const MAX_RUN_EVENTS: usize = 1_000_000;
