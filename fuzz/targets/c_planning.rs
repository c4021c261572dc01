//! The C calls that play many whole strokes: batches, aiming, players, maps and integrator studies.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| golfphys_fuzz::plan_from_c(bytes));
