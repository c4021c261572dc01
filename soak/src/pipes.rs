//! Layouts of faceted pipes that bend, in which a ball often has two or more contacts.

use std::f64::consts::TAU;

use golfphys::Vec3;

use crate::layouts::{Forcing, Layout, MeshFile, Strokes, ball_count, room};
use crate::random::Random;
use crate::shapes::{self, HALF_WIDTH};
use crate::text::mesh;

/// Balls start this far apart along a pipe, in m, so that neighbours nearly touch.
const START_SPACING: f64 = 0.046;
const START_PLACES: u32 = 14;

/// A helix that descends through one to three turns.
pub fn spiral(random: &mut Random, _: &[MeshFile]) -> Layout {
    let (radius, turns) = (random.uniform(0.2, 0.6), random.uniform(1.0, 3.0));
    let drop = turns * random.uniform(0.15, 0.5);
    let rings = (turns * random.uniform(12.0, 40.0)) as usize;
    pipe(random, rings, |share| {
        let (sin, cos) = (TAU * turns * share).sin_cos();
        Vec3::new(radius * cos, 0.15 + drop * (1.0 - share), radius * sin)
    })
}

/// A pipe that descends along X, with bends to the side, dips and humps.
pub fn bent(random: &mut Random, _: &[MeshFile]) -> Layout {
    let (drop, rings) = (random.uniform(0.0, 1.0), 16 + random.below(60));
    let [(sway, sways), (dip, dips)] =
        [0.3, 0.15].map(|most| (random.uniform(0.0, most), random.uniform(0.5, 2.0)));
    pipe(random, rings, |share| {
        let y = 0.3 + drop * (1.0 - share) - dip * (TAU * dips * share).sin();
        Vec3::new(2.4 * share - 1.2, y, sway * (TAU * sways * share).sin())
    })
}

/// An open pipe in a room. `centre` gives its axis from 0 to 1, which must nowhere be vertical.
fn pipe(random: &mut Random, rings: usize, centre: impl Fn(f64) -> Vec3) -> Layout {
    let sides = 6 + random.below(30);
    let radius = random.uniform(0.027, 0.055) / (0.5 * TAU / sides as f64).cos();
    // A crease at the bottom, a facet, or anything between.
    let any_phase = random.uniform(0.0, 1.0);
    let phase = *random.pick(&[0.0, 0.5, any_phase]);
    let derivative = |share: f64| (centre(share + 1e-6) - centre(share)) / 1e-6;
    let triangles = shapes::sheet([sides, rings], |around, along| {
        let tangent = derivative(along).normalize();
        let right = tangent.cross(&Vec3::y()).normalize();
        let (sin, cos) = (TAU * (around.fract() + phase / sides as f64)).sin_cos();
        centre(along) + (right * sin - right.cross(&tangent) * cos) * radius
    });
    let mut share = 0.0;
    let place = |_| {
        share += START_SPACING / derivative(share).norm();
        // On the faceted pipe's axis, which cuts the corners of the curve.
        let ring = (share * rings as f64).floor();
        let [from, to] = [ring, ring + 1.0].map(|ring| centre(ring / rings as f64));
        (from.lerp(&to, share * rings as f64 - ring), (to - from).normalize())
    };
    Layout {
        text: mesh(&triangles, "a") + &room(HALF_WIDTH, "b"),
        forcing: Forcing::Passive,
        group: ball_count(random, 0.4).min(5),
        strokes: Strokes::AlongPipe((0..START_PLACES).map(place).collect()),
        start_box: [Vec3::zeros(), Vec3::repeat(1e-3)],
    }
}
