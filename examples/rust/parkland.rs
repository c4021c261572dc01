//! Draws the height maps and the surface map of `examples/scenes/parkland.toml`, as a terrain tool
//! would export them. Give it the folder to write to.

use std::error::Error;
use std::fs::File;
use std::path::Path;

use png::{BitDepth, ColorType};

/// The heights of the first level and of the last, in m.
const HEIGHT_RANGE: [f64; 2] = [-6.0, 10.0];
const GREEN: [f64; 2] = [16.0, -384.0];
/// Half the side of the square that the finer field fills, in m.
const GREEN_REACH: f64 = 16.0;
/// The middle of each, and its radii along X and Z, in m.
const BUNKERS: [[f64; 4]; 3] =
    [[19.0, -232.0, 5.0, 11.0], [-5.0, -378.0, 4.0, 7.0], [30.0, -362.0, 6.0, 4.0]];
const POND: [f64; 4] = [-34.0, -300.0, 14.0, 30.0];

/// The surface map's palette, in the order of `Cover`.
const COLORS: [[u8; 3]; 6] = [
    [48, 112, 48],
    [96, 192, 64],
    [160, 240, 128],
    [128, 208, 160],
    [240, 224, 160],
    [64, 128, 224],
];

enum Cover {
    Rough,
    Fairway,
    Green,
    Tee,
    Bunker,
    Water,
}

/// From 0 at or below 0 to 1 at or above 1, with no crease.
fn ease(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// 0 in the middle of an ellipse, and 1 on its outline.
fn out_of([across, along, wide, long]: [f64; 4], x: f64, z: f64) -> f64 {
    ((x - across) / wide).hypot((z - along) / long)
}

/// How far a place is from the line of play, which bends right.
fn off_line(x: f64, z: f64) -> f64 {
    (x - GREEN[0] * ease((-z - 200.0) / 180.0)).abs()
}

fn height(x: f64, z: f64) -> f64 {
    let waves = 0.7 * (x / 23.0).sin() * (z / 17.0).cos() + 0.12 * (x / 5.0 + z / 7.0).sin();
    let land = waves + 0.004 * z + 3.0 * ease((off_line(x, z) - 18.0) / 40.0);
    let green = -1.0 + 0.06 * (x / 3.0).sin() * (z / 2.5).cos() - 0.01 * (z - GREEN[1]);
    let toward =
        |from: f64, to: f64, area: [f64; 4]| to + (from - to) * ease(out_of(area, x, z) - 1.0);
    let ground = toward(land, green, [GREEN[0], GREEN[1], 14.0, 15.0]);
    let ground = toward(toward(ground, 0.5, [0.0, 0.0, 9.0, 12.0]), -1.8, POND);
    ground - BUNKERS.iter().map(|&it| 0.5 * ease(1.15 - out_of(it, x, z))).sum::<f64>()
}

/// At its border the green runs straight from one sample of the coarse field to the next.
fn green_height(x: f64, z: f64) -> f64 {
    let between = |a: f64, b: f64, at: f64| a + (b - a) * (at - at.floor());
    let row = |z: f64| between(height(x.floor(), z), height(x.floor() + 1.0, z), x);
    let coarse = between(row(z.floor()), row(z.floor() + 1.0), z);
    let inside = GREEN_REACH - (x - GREEN[0]).abs().max((z - GREEN[1]).abs());
    coarse + (height(x, z) - coarse) * ease(inside / 2.0)
}

fn cover(x: f64, z: f64) -> Cover {
    let half_width = (15.0 + 3.0 * (z / 31.0).sin()) * ease((-z - 60.0) / 50.0).sqrt();
    match () {
        () if out_of([GREEN[0], GREEN[1], 12.0, 14.0], x, z) < 1.0 => Cover::Green,
        () if x.abs() < 4.0 && z.abs() < 6.0 => Cover::Tee,
        () if BUNKERS.iter().any(|&it| out_of(it, x, z) < 1.0) => Cover::Bunker,
        () if out_of(POND, x, z) < 1.0 => Cover::Water,
        () if off_line(x, z) < half_width && z > GREEN[1] => Cover::Fairway,
        () => Cover::Rough,
    }
}

fn level(height: f64) -> [u8; 2] {
    let [low, high] = HEIGHT_RANGE;
    (((height - low) / (high - low) * 65_535.0).round() as u16).to_be_bytes()
}

/// Writes a picture whose first pixel is at `corner`: in 16-bit grey, or of one byte a pixel in
/// the palette.
fn draw<const BYTES: usize>(
    path: &Path,
    [columns, rows]: [u32; 2],
    corner: [f64; 2],
    step: f64,
    pixel: impl Fn(f64, f64) -> [u8; BYTES],
) -> Result<(), Box<dyn Error>> {
    let mut encoder = png::Encoder::new(File::create(path)?, columns, rows);
    encoder.set_compression(png::Compression::High);
    if BYTES == 2 {
        encoder.set_depth(BitDepth::Sixteen);
    } else {
        encoder.set_color(ColorType::Indexed);
        encoder.set_palette(COLORS.concat());
    }
    let at = |axis: usize, number: u32| corner[axis] + step * f64::from(number);
    let pixels = (0..columns * rows).flat_map(|it| pixel(at(0, it % columns), at(1, it / columns)));
    Ok(encoder.write_header()?.write_image_data(&Vec::from_iter(pixels))?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args_os().nth(1).ok_or("give the folder to write to")?;
    let path = |name: &str| Path::new(&folder).join(format!("parkland-{name}.png"));
    let (corner, green) = ([-64.0, -428.0], GREEN.map(|it| it - GREEN_REACH));
    let middle = |corner: [f64; 2]| corner.map(|it| it + 0.125);
    let surface = |x, z| [cover(x, z) as u8];
    draw(&path("heights"), [129, 449], corner, 1.0, |x, z| level(height(x, z)))?;
    draw(&path("surfaces"), [512, 1_792], middle(corner), 0.25, surface)?;
    draw(&path("green-heights"), [129, 129], green, 0.25, |x, z| level(green_height(x, z)))?;
    draw(&path("green-surfaces"), [128, 128], middle(green), 0.25, surface)
}
