//! The ball, the cup and the flag.

use golfphys::Cup;
use macroquad::prelude::*;

use super::model::{Face, Model, lathe, on_sphere, sheet};
use super::narrow;
use super::palette::Paint;

/// A ball of radius 1, with coloured quarters so that spin about any axis shows.
pub fn ball() -> Model {
    let place = |i: u16, j: u16| on_sphere(f32::from(i % 24) / 24.0, f32::from(j) / 16.0);
    let paint = |i: u16, j: u16| {
        let marked = (i / 6).is_multiple_of(2) == (j < 8) && (4..12).contains(&j);
        Paint { gloss: 0.2, ..Paint::plain(if marked { 0xf0442c } else { 0xffffff }) }
    };
    Model::new(sheet([24, 16], place, paint))
}

/// The inside of a cup that is cut into the ground.
pub fn liner(cup: &Cup) -> Vec<Face> {
    let (centre, radius, depth) = (narrow(cup.position), cup.radius as f32, cup.depth as f32);
    let part = |outline: &[[f32; 2]], hex| lathe(centre, outline, 32, Paint::plain(hex));
    [
        part(&[[radius, 0.0], [radius, -0.2 * depth]], 0x3a2a1c),
        part(&[[radius, -0.2 * depth], [radius, -depth]], 0x70757a),
        part(&[[radius, -depth], [0.0, -depth]], 0x1c1e20),
    ]
    .concat()
}

/// A flag that streams with the wind, and droops without it.
pub fn flag(foot: Vec3, height: f32, wind: Vec3, time: f32) -> Vec<Face> {
    let stick = [[0.0, 1.01], [0.009, 1.0], [0.009, 0.0]].map(|it| it.map(|it| it * height));
    let mut faces = lathe(foot, &stick, 8, Paint::plain(0xfff6d0));
    let downwind = (wind * vec3(1.0, 0.0, 1.0)).try_normalize().unwrap_or(Vec3::X);
    let out = (downwind - Vec3::Y / (1.0 + wind.length())).normalize();
    let cloth = |i: u16, j: u16| {
        let along = f32::from(i) / 10.0;
        let ripple = downwind.cross(Vec3::Y) * 0.035 * along * (7.0 * along - 6.0 * time).sin();
        let up = 0.88 + (f32::from(j) - 0.5) * 0.22 * (1.0 - 0.9 * along);
        foot + (Vec3::Y * up + out * 0.36 * along + ripple) * height
    };
    faces.extend(sheet([10, 1], cloth, |_, _| Paint::plain(0xff3424)));
    faces
}
