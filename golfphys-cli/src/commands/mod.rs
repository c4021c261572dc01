//! One file for each subcommand, with its `Arguments` and its `run`.

mod aim;
mod check;
mod fit;
mod integrators;
mod map;
mod player;
mod run;
mod shot;
mod shots;

use crate::error::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play a scene, or the built-in hole from tee to cup (the default)
    Run(run::Arguments),
    /// Read a mesh or a scene and report its size, materials and defects
    Check(check::Arguments),
    /// Play one shot, from a club's name or from launch figures
    Shot(Box<shot::Arguments>),
    /// Play a table of shots, and write it out with the results
    Shots(shots::Arguments),
    /// Find the putt that holes a scene's first ball, or the full shot that stops nearest a target
    Aim(aim::Arguments),
    /// Map the expected strokes from every place on a hole, with the best club and aim
    Map(map::Arguments),
    /// Make a player from a launch monitor's export, with each club's carry and spread
    Player(player::Arguments),
    /// Fit the air law and the turf to tables of shots whose outcome is known
    Fit(fit::Arguments),
    /// Measure each integrator's error against its cost
    Integrators(integrators::Arguments),
}

impl Default for Command {
    fn default() -> Self {
        Self::Run(run::Arguments::default())
    }
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Run(arguments) => run::run(&arguments),
            Self::Check(arguments) => check::run(&arguments),
            Self::Shot(arguments) => shot::run(&arguments),
            Self::Shots(arguments) => shots::run(&arguments),
            Self::Aim(arguments) => aim::run(&arguments),
            Self::Map(arguments) => map::run(&arguments),
            Self::Player(arguments) => player::run(&arguments),
            Self::Fit(arguments) => fit::run(&arguments),
            Self::Integrators(arguments) => integrators::run(&arguments),
        }
    }
}
