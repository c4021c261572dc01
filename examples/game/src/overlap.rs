//! `--overlap`: two circles, and the engine's test of whether they touch.

use golfphys::spheres_overlap;
use macroquad::prelude::*;

use crate::draw::pen::{DIM, Pen, Style};

/// In the layout's units.
const FIXED_RADIUS: f32 = 130.0;
const MOVING_RADIUS: f32 = 70.0;

pub fn touching(fixed: Vec2, moving: Vec2) -> bool {
    let centre = |point: Vec2| point.extend(0.0).as_dvec3().to_array();
    spheres_overlap(centre(fixed), FIXED_RADIUS.into(), centre(moving), MOVING_RADIUS.into())
}

pub fn draw(pen: &Pen, pointer: Vec2) {
    let centre = pen.screen / 2.0;
    let (colour, verdict) = if touching(centre, pointer) {
        (Color::from_hex(0xf0603c), "Touching")
    } else {
        (Color::from_hex(0x3c9c5a), "Apart")
    };
    clear_background(Color::from_hex(0x14202b));
    pen.disc(centre, FIXED_RADIUS, colour);
    pen.disc(pointer, MOVING_RADIUS, WHITE.with_alpha(0.85));
    pen.line(centre, pointer, 1.5, DIM);
    let figures = format!(
        "The centres are {:.0} apart, and the radii add up to {:.0}",
        centre.distance(pointer),
        FIXED_RADIUS + MOVING_RADIUS
    );
    pen.centred(verdict, vec2(centre.x, 70.0), Style::Title, WHITE);
    pen.centred(&figures, vec2(centre.x, 108.0), Style::Body, DIM);
    let help = "Move the mouse: golfphys::spheres_overlap decides. Esc quits.";
    pen.centred(help, vec2(centre.x, pen.screen.y - 36.0), Style::Body, DIM);
}
