//! The integrator benchmark as the text, the JSON and the plots of `golfphys integrators`.
//!
//! ```
//! use golfphys::IntegratorStudy;
//! use golfphys_report::Report;
//!
//! let report = Report::new(IntegratorStudy::benchmark(&[30.0], &[])?);
//! assert!(report.text().contains("rk4") && report.svg().starts_with("<svg"));
//! # Ok::<(), golfphys::Error>(())
//! ```
//!
//! The modules [`axis`], [`canvas`] and [`chart`] serve the command, and may change in any release.

#![forbid(unsafe_code)]

pub mod axis;
pub mod canvas;
pub mod chart;
mod integrators;

pub use integrators::Report;
