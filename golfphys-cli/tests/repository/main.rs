//! The manual and the examples agree with the command. They lie outside this crate, so its package
//! leaves these tests out.

mod examples;
#[allow(dead_code, reason = "the other tests use the rest")]
#[path = "../cli/kit.rs"]
mod kit;
mod manual;
mod parkland;
mod promises;

use std::path::Path;

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}
