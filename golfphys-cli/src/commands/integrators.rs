//! `golfphys integrators`: each integrator's error against its cost.

use std::path::PathBuf;

use golfphys::IntegratorStudy;
use golfphys_report::Report;

use crate::error::Result;
use crate::output::{print, write_file};

#[derive(clap::Args)]
pub struct Arguments {
    /// The tick rates to try
    #[arg(
        long,
        value_name = "HZ",
        value_delimiter = ',',
        default_values_t = Report::TICK_RATES
    )]
    tick_hz: Vec<f64>,
    /// Print JSON for a program
    #[arg(long)]
    json: bool,
    /// Draw each problem's error against cost, and its energy over time
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let mut rates = arguments.tick_hz.clone();
    rates.sort_by(f64::total_cmp);
    rates.dedup();
    let report = Report::new(IntegratorStudy::benchmark(&rates, &[])?);
    if let Some(path) = &arguments.svg {
        write_file(path, report.svg().as_bytes())?;
    }
    print(&if arguments.json { report.json() } else { report.text() })
}
