//! One file for each subcommand, with its `Arguments` and its `run`.

mod check;

use crate::error::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Read a mesh and report its size, materials and defects
    Check(check::Arguments),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Check(arguments) => check::run(&arguments),
        }
    }
}
