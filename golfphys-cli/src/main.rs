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

use crate::error::{Failure, Result, shortened};
use crate::output::{harmless, note, print};

const USAGE_STATUS: u8 = 2;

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
        Ok(arguments) => finish(arguments.command.unwrap_or_default().run()),
        Err(error) => finish_parsing(&error),
    }
}

fn finish(result: Result<()>) -> ExitCode {
    let Err(Failure::Input(message)) = result else { return ExitCode::SUCCESS };
    note(&format!("error: {}", shortened(&message)));
    ExitCode::FAILURE
}

/// Prints the help or the version that was asked for, or what is wrong with the arguments.
fn finish_parsing(error: &clap::Error) -> ExitCode {
    let text = error.render().to_string();
    if !error.use_stderr() {
        return finish(print(&text));
    }
    text.lines().for_each(|line| note(&harmless(line)));
    ExitCode::from(USAGE_STATUS)
}
