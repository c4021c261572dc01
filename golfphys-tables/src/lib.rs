//! Launch monitors' tables of shots, read and written one row at a time.
//!
//! This is a part of the `golfphys` command, the Python package and the playground. Each release of those asks for
//! one exact version of it, and its interface may change in any release.
//!
//! ```
//! use golfphys_tables::{Options, Reader};
//!
//! let table = "Ball Speed (km/h);Launch Angle;Spin Rate\n252;12,5;2500\n";
//! let mut reader = Reader::new("range.csv", table.as_bytes(), &Options::default())?;
//! let shot = reader.next().unwrap()?.shot.unwrap();
//! let golfphys::Stroke::Launch(launch) = shot.stroke else { unreachable!() };
//! assert_eq!(format!("{:.1} m/s at {:.1}°", launch.speed, launch.launch_deg), "70.0 m/s at 12.5°");
//! assert!(reader.finish()?.is_empty(), "no row needs a note");
//! # Ok::<(), golfphys_tables::Error>(())
//! ```

#![forbid(unsafe_code)]

mod body;
mod club;
mod column;
mod consistency;
mod field;
mod figures;
mod header;
mod layout;
mod limits;
mod number;
mod player;
mod reader;
mod records;
mod shot;
mod tally;
mod text;
mod units;
mod writer;

pub use club::club_named;
pub use figures::Reference;
pub use header::{Mapping, Options};
pub use player::{MeasuredPlayer, PlayerBuilder};
pub use reader::{Error, Reader, Row};
pub use shot::Shot;
pub use units::Units;
pub use writer::{Writer, harmless};
