//! A large height field, from its heights to a world.

use std::alloc::System;

use cap::Cap;
use golfphys::{Course, Mesh, Surface, World};

use crate::{Ground, timed};

/// What loading it took.
pub struct Loading {
    /// Of processor time.
    pub seconds: f64,
    /// The most heap that was held beside the caller's heights.
    pub peak_bytes: usize,
}

/// Loads 2049² heights of the hills. The peak of `heap` is that of the whole process, so call this
/// before any other workload.
pub fn load_terrain(heap: &Cap<System>) -> Loading {
    const SIDE: usize = 2049;
    let height = |index| Ground::hill_height((index % SIDE) as f64, (index / SIDE) as f64);
    let heights: Vec<f64> = (0..SIDE * SIDE).map(height).collect();
    let before = heap.allocated();
    let (seconds, world) = timed(|| {
        let field = Mesh::from_height_field(SIDE, SIDE, &heights, [1.0; 2], Surface::FAIRWAY)?;
        Course::builder().mesh(field).build().map(World::new)
    });
    let hit = world.and_then(|it| it.cast_ray([700.0, 9.0, 900.0], [0.0, -1.0, 0.0], 20.0));
    let hit = hit.expect("the field is valid").expect("there is ground");
    assert!((hit.point.y - Ground::hill_height(700.0, 900.0)).abs() < 1e-4);
    Loading { seconds, peak_bytes: heap.max_allocated() - before }
}
