//! The classic model as a small phone would play it: a hole of 2,000 triangles at 30 Hz. It needs no
//! `std`, since `benches/device` plays it too.

extern crate alloc;

use alloc::vec::Vec;
use core::hint::black_box;

use golfphys::{BallId, Course, Cup, Launch, Mesh, Model, Result, Surface, World, WorldSettings};

/// 20 by 50 cells of 4 m.
fn hole() -> Result<Course> {
    let (columns, rows) = (21, 51);
    let height = |index: usize| {
        let (x, z) = ((index % columns) as f64, (index / columns) as f64);
        0.4 * libm::sin(x / 3.0) * libm::cos(z / 4.0) + 0.01 * (x - 10.0) * (x - 10.0)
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

/// Plays 50 strokes, and has `watch` run each frame in which the ball moves. It gives the number of
/// those frames, and a hash of the state after each.
pub fn play(
    mut watch: impl FnMut(&mut dyn FnMut() -> Result<()>) -> Result<()>,
) -> Result<[u64; 2]> {
    let mut settings = WorldSettings::default();
    (settings.model, settings.tick_hz) = (Model::Classic, 30.0);
    let mut world = World::with_settings(hole()?, settings)?;
    world.add_cup(Cup::at([40.0, 0.0, 20.0]))?;
    let (ball, mut hash) = (world.add_ball([40.0, 1.0, 190.0])?, 0_u64);
    for stroke in 0..50 {
        let share = f64::from(stroke) / 50.0;
        world.place(ball, [30.0 + 20.0 * share, 1.0, 190.0 - 60.0 * share])?;
        world.strike(ball, Launch::new(45.0 - 40.0 * share, 30.0 - 25.0 * share, 0.0))?;
        while !world.is_settled() {
            watch(&mut || frame(&mut world, ball))?;
            hash = hash.wrapping_mul(31) ^ world.state_hash();
        }
    }
    Ok([world.ticks(), hash])
}
