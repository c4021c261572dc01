//! The command, run as a user runs it.

mod aim;
mod check;
mod kit;
mod player;
mod run;
mod shots;
mod writing;
