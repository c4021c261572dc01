//! The `golfphys` command.

#![forbid(unsafe_code)]

mod commands;
mod error;
mod flags;
mod limits;
mod output;
mod player_flags;
mod progress;
mod range;
mod svg;
mod table;

use std::process::ExitCode;

use clap::Parser;

/// Golf ball physics from tee to cup, on any triangle mesh.
#[derive(Parser)]
#[command(name = "golfphys", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<commands::Command>,
}

/// Runs the command line. Exits with 0, with 1 for bad input, or with 2 for bad arguments.
fn main() -> ExitCode {
    match Arguments::try_parse() {
        Ok(arguments) => error::finish(arguments.command.unwrap_or_default().run()),
        Err(error) => error::finish_parsing(&error),
    }
}
