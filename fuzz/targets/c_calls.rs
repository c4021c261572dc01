//! The C calls that build, change, advance and read a world.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| golfphys_fuzz::play_from_c(bytes));
