//! Limits on a table. `docs/limits.md` lists them.

/// The longest row or Open Connect message, and the most text above the header, in bytes.
pub const MAX_ROW_BYTES: usize = 1 << 20;
/// The largest XLSX file, in bytes.
#[cfg(feature = "xlsx")]
pub const MAX_WORKBOOK_BYTES: usize = 1 << 26;
/// The most that an XLSX file may unpack to, in bytes: 100,000 shots of 60 columns take about 210 MB.
#[cfg(feature = "xlsx")]
pub const MAX_WORKBOOK_UNPACKED_BYTES: u64 = 1 << 28;
/// The most sheets in an XLSX file: one for each day's practice over ten years.
#[cfg(feature = "xlsx")]
pub const MAX_WORKBOOK_SHEETS: usize = 4_096;
/// The most memory that the cells of an XLSX file may take, in bytes.
#[cfg(feature = "xlsx")]
pub const MAX_WORKBOOK_CELL_BYTES: usize = 1 << 29;
/// The densest air, in kg/m³: far above any weather, and below a figure in g/m³.
pub const MAX_AIR_DENSITY: f64 = 10.0;
/// The highest ball speed where the table names no unit for it, in m/s. A higher one was almost
/// surely written in km/h.
pub const MAX_UNLABELLED_BALL_SPEED: f64 = 115.0;
