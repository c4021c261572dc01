//! A PNG or raw file, as a height map and as a surface map.

#![no_main]

use golfphys::limits::MAX_FIELD_SAMPLES;
use golfphys::{Course, HeightField, Surface, World};
use golfphys_fuzz::{assert_finite, play};
use libfuzzer_sys::fuzz_target;

/// A larger picture is passed over, since a few bytes of PNG may rightly make millions of pixels.
const MOST_PIXELS: u64 = 4_096;
/// A larger field is only read, since building its course takes far longer.
const MOST_CELLS: usize = 64;

/// Whether a PNG's header gives a size that is allowed, and slow.
fn is_large(png: &[u8]) -> bool {
    let side = |at| Some(u64::from(u32::from_be_bytes(*png.get(at..)?.first_chunk()?)));
    let pixels = side(16).zip(side(20)).map_or(0, |(columns, rows)| columns * rows);
    png.starts_with(b"\x89PNG") && (MOST_PIXELS + 1..=MAX_FIELD_SAMPLES as u64).contains(&pixels)
}

fn drop_a_ball(field: HeightField) {
    if field.cells().iter().product::<usize>() > MOST_CELLS {
        return;
    }
    let mesh = field.into_mesh().unwrap();
    // A fine surface map divides a few cells into as many parts.
    if mesh.faces().len() > 2 * MOST_CELLS {
        return;
    }
    // A field that is all holes is refused.
    let Ok(mut world) = Course::builder().mesh(mesh).build().map(World::new) else { return };
    let hit = world.cast_ray([0.03, 2.0, 0.06], [0.0, -1.0, 0.0], 4.0).unwrap();
    assert_finite(&hit);
    let above = [0.03, hit.map_or(0.0, |hit| hit.point.y) + 0.03, 0.06];
    let ball = world.add_ball(above).unwrap();
    world.teleport(ball, above, [1.0, -1.0, 0.5]).unwrap();
    play(&mut world, 2);
}

fuzz_target!(|bytes: &[u8]| {
    if is_large(bytes) {
        return;
    }
    for name in ["a.png", "a.raw"] {
        let field = HeightField::from_image(name, bytes, [0.1; 2], [-1.0, 1.0], Surface::GREEN);
        field.into_iter().for_each(drop_a_ball);
    }
    let colors =
        [([0; 3], None), ([0, 255, 0], Some(Surface::ROUGH)), ([255; 3], Some(Surface::ICE))];
    let plain = HeightField::new(3, 2, vec![0.0, 0.1, 0.0, 0.2, 0.0, 0.0], [0.5; 2], Surface::FELT);
    plain.unwrap().with_surface_image("a.png", bytes, &colors).into_iter().for_each(drop_a_ball);
});
