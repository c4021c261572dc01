//! Plays the classic model as a small phone would: a hole of 2,000 triangles at 30 Hz.
//!
//! It prints the frames played and the most heap that was held. `scripts/classic-budget` counts
//! the instructions within `frame`.

use std::alloc::System;
use std::hint::black_box;

use cap::Cap;
use golfphys::{BallId, Course, Cup, Launch, Mesh, Model, Result, Surface, World, WorldSettings};

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

/// 20 by 50 cells of 4 m.
fn hole() -> Result<Course> {
    let (columns, rows) = (21, 51);
    let height = |index: usize| {
        let (x, z) = ((index % columns) as f64, (index / columns) as f64);
        0.4 * (x / 3.0).sin() * (z / 4.0).cos() + 0.01 * (x - 10.0).powi(2)
    };
    let heights: Vec<f64> = (0..columns * rows).map(height).collect();
    let surface = |cell: usize| match (cell % 20, cell / 20) {
        (0..4 | 16.., _) => Surface::ROUGH,
        (_, 20..24) => Surface::ICE,
        (_, 0..10) => Surface::GREEN,
        _ => Surface::FAIRWAY,
    };
    let mesh = Mesh::from_height_field(columns, rows, &heights, [4.0; 2], Surface::FAIRWAY)?;
    Course::builder().mesh(mesh.with_cell_surfaces((0..1_000).map(surface))?).build()
}

/// All that a game asks of the engine in one frame.
#[inline(never)]
fn frame(world: &mut World, ball: BallId) -> Result<()> {
    world.advance(1.0 / 30.0)?;
    black_box((world.drain_events().count(), world.pose(ball)?));
    Ok(())
}

fn main() -> Result<()> {
    let before = HEAP.allocated();
    let mut settings = WorldSettings::default();
    (settings.model, settings.tick_hz) = (Model::Classic, 30.0);
    let mut world = World::with_settings(hole()?, settings)?;
    world.add_cup(Cup::at([40.0, 0.0, 20.0]))?;
    let (ball, mut most_held) = (world.add_ball([40.0, 1.0, 190.0])?, 0);
    for stroke in 0..50 {
        let share = f64::from(stroke) / 50.0;
        world.place(ball, [30.0 + 20.0 * share, 1.0, 190.0 - 60.0 * share])?;
        world.strike(ball, Launch::new(45.0 - 40.0 * share, 30.0 - 25.0 * share, 0.0))?;
        // Only frames in which the ball moves are counted.
        while !world.is_settled() {
            frame(&mut world, ball)?;
            most_held = most_held.max(HEAP.allocated() - before);
        }
    }
    println!("{} frames\n{most_held} bytes", world.ticks());
    Ok(())
}
