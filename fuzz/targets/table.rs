//! A shot table as delimited text or as Open Connect's JSON.

#![no_main]

use golfphys_fuzz::{mutate_text, use_table};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

fuzz_target!(|bytes: &[u8]| use_table(bytes, bytes.len()));

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate_text(data, size, max_size, seed)
});
