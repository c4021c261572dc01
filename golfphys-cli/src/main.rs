//! The `golfphys` command.

fn main() {}
