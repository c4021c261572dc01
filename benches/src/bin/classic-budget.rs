//! Plays the classic hole, and prints its frames, its hash and the most heap that was held.
//! `scripts/classic-budget` counts the instructions within its frames.

#[path = "../classic.rs"]
mod classic;

use std::alloc::System;

use cap::Cap;

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

fn main() -> golfphys::Result<()> {
    let (before, mut most_held) = (HEAP.allocated(), 0);
    let [frames, hash] = classic::play(|frame| {
        most_held = most_held.max(HEAP.allocated() - before);
        frame()
    })?;
    println!("{frames} frames\n{hash:016x} hash\n{most_held} bytes");
    Ok(())
}
