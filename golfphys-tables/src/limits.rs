//! Limits on a table. `docs/limits.md` lists them.

/// The longest row, and the most text above the header, in bytes.
pub const MAX_ROW_BYTES: usize = 1 << 20;
/// The densest air, in kg/m³: far above any weather, and below a figure in g/m³.
pub const MAX_AIR_DENSITY: f64 = 10.0;
/// The highest ball speed where the table names no unit for it, in m/s. A higher one was almost
/// surely written in km/h.
pub const MAX_UNLABELLED_BALL_SPEED: f64 = 115.0;
