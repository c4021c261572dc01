//! How each surface looks.

use golfphys::{Hazard, Surface, World};
use macroquad::prelude::*;

#[derive(Clone, Copy)]
pub struct Paint {
    pub colour: Color,
    /// Mown stripes to the metre.
    pub stripes: f32,
    /// How mottled it is.
    pub grain: f32,
    pub gloss: f32,
}

impl Paint {
    pub const fn plain(hex: u32) -> Self {
        Self::new(hex, 0.0, 0.0, 0.0)
    }

    const fn new(hex: u32, stripes: f32, grain: f32, gloss: f32) -> Self {
        Self { colour: Color::from_hex(hex), stripes, grain, gloss }
    }
}

const WATER: Paint = Paint::new(0x2a6fc0, 0.0, 0.12, 0.7);
const OUT_OF_BOUNDS: Paint = Paint::new(0x8f9a55, 0.0, 0.22, 0.0);
const FELT: Paint = Paint::new(0x1f9d58, 2.0, 0.05, 0.0);
const BY_NAME: [(&str, Paint); 17] = [
    ("tee", Paint::new(0x62bb58, 0.4, 0.07, 0.0)),
    ("fairway", Paint::new(0x5aab3e, 0.06, 0.08, 0.0)),
    ("green", Paint::new(0x80d060, 0.35, 0.05, 0.0)),
    ("rough", Paint::new(0x35752f, 0.0, 0.22, 0.0)),
    ("bunker", Paint::new(0xefdca4, 0.0, 0.08, 0.0)),
    ("ice", Paint::new(0xaedcf0, 0.0, 0.08, 0.6)),
    ("felt", FELT),
    ("carpet", FELT),
    ("wall", Paint::new(0xc2553e, 0.0, 0.06, 0.0)),
    ("path", Paint::new(0x66707e, 0.0, 0.08, 0.0)),
    ("cup", Paint::plain(0xd8d8d8)),
    ("border", Paint::new(0xf0e2c4, 0.0, 0.03, 0.0)),
    ("track", Paint::new(0xf08a24, 0.0, 0.0, 0.15)),
    ("belt", Paint::new(0x33373d, 0.0, 0.05, 0.0)),
    ("bumper", Paint::new(0xffd23c, 0.0, 0.0, 0.3)),
    ("sticky", Paint::new(0xe858b0, 0.0, 0.04, 0.3)),
    ("cushion", Paint::plain(0x3868c8)),
];
/// For a scene's own surfaces, in turn.
const OTHERS: [u32; 8] =
    [0x3fa58c, 0xd9a441, 0x8a6fc4, 0xd46a8e, 0x5b8fd6, 0xa9c24a, 0x9a6a44, 0xb8bec6];

pub fn paint(world: &World, surface: Surface) -> Paint {
    let name = world.course().surface_name(surface).unwrap_or_default();
    let named = BY_NAME.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    match (world.surface(surface).map(|it| it.hazard), named) {
        (Ok(Hazard::Water), _) => WATER,
        (Ok(Hazard::OutOfBounds), _) => OUT_OF_BOUNDS,
        (_, Some(&(_, paint))) => paint,
        _ => Paint::new(OTHERS[usize::from(surface.to_bits()) % OTHERS.len()], 0.0, 0.05, 0.0),
    }
}
