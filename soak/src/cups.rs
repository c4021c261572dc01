//! Putts at a cup in sloping, curved, rough or tiled ground.

use golfphys::Vec3;

use crate::layouts::{Layout, MeshFile, ball_count};
use crate::random::Random;
use crate::shapes::{self, Triangles};
use crate::text::{list, mesh, motion};

/// Of the walls round the cup, in m. The ground goes on past them.
const HALF_WIDTH: f64 = 0.4;

/// The walls have no floor, so a ball that gets under the ground falls off and is caught.
pub fn putts_at_a_cup(random: &mut Random, _: &[MeshFile]) -> Layout {
    let slope_deg = if random.chance(0.2) { 0.0 } else { random.log_uniform(0.5, 40.0) };
    let (sin, cos) = slope_deg.to_radians().sin_cos();
    let normal = Vec3::new(0.0, cos, sin);
    let surface = *random.pick(&["a", "a", "green", "felt"]);
    let solid = |shape: &str, position: Vec3| {
        format!("[[obstacles]]\nsurface = {surface:?}\nposition = {}\n{shape}\n", list(&position))
    };
    let mut text = match random.below(6) {
        0 => {
            let half = random.log_uniform(0.01, 0.5);
            let shape = format!(
                "shape = \"box\"\nhalf_extents = [1, {half:?}, 1]\npitch_deg = {slope_deg:?}"
            );
            solid(&shape, normal * -half)
        }
        1 => {
            let radius = random.log_uniform(0.7, 5.0);
            let shape = random.pick(&["\"sphere\"", "\"capsule\"\nhalf_length = 1\nroll_deg = 90"]);
            solid(&format!("shape = {shape}\nradius = {radius:?}"), normal * -radius)
                + "[ground]\nsurface = \"b\"\nheight = -2\n"
        }
        _ => {
            let level = random.pick(&[lumps, tiles, folds])(random);
            let tilted = |it: Vec3| it - Vec3::y() * (it.z * sin / cos);
            let text = mesh(&Vec::from_iter(level.iter().map(|it| it.map(tilted))), surface);
            if random.chance(0.2) { text + &motion(Vec3::zeros(), Vec3::zeros()) } else { text }
        }
    };
    let corner = Vec3::new(HALF_WIDTH, 3.0, HALF_WIDTH);
    let mut walls = shapes::cuboid(-corner, corner);
    walls.retain(|corners| corners.iter().any(|it| it.y > 0.0));
    text += &mesh(&walls, "b");

    let up = if random.chance(0.3) { normal } else { Vec3::y() };
    text += &format!("[[cups]]\nposition = [0, 0, 0]\nup = {}\n", list(&up));
    text += &format!("flagstick = {}\n", random.chance(0.2));
    if random.chance(0.3) {
        let [radius, depth] = [random.log_uniform(0.03, 0.2), random.log_uniform(0.01, 0.3)];
        text += &format!("radius = {radius:?}\ndepth = {depth:?}\n");
    }
    Layout::putting(text, ball_count(random, 0.1), 0.3, 1.0)
}

/// Waves with slopes of up to 17°, and a scanner's noise.
fn lumps(random: &mut Random) -> Triangles {
    let (cells, wave) = (4 + random.below(50), random.uniform(3.0, 40.0));
    let (swell, noise) = (random.log_uniform(0.01, 0.3) / wave, random.log_uniform(1e-6, 2e-3));
    let (phase, aside) = (random.in_cube(3.0), random.in_cube(0.06));
    let height = |x: f64, z: f64| swell * (wave * x + phase.x).sin() * (wave * z + phase.z).sin();
    shapes::sheet([cells; 2], |u, v| {
        let (x, z) = (u - 0.5 + aside.x, v - 0.5 + aside.z);
        Vec3::new(x, height(x, z) - height(0.0, 0.0) + random.uniform(-noise, noise), z)
    })
}

/// Four planes that meet near the cup, in ridges or valleys.
fn folds(random: &mut Random) -> Triangles {
    let (grades, aside) = (random.in_cube(0.5), random.in_cube(0.06));
    let height = |x: f64, z: f64| grades.x * x.abs() + grades.z * z.abs();
    shapes::sheet([2; 2], |u, v| {
        let (x, z) = (u - 0.5, v - 0.5);
        Vec3::new(x + aside.x, height(x, z) - height(aside.x, aside.z), z + aside.z)
    })
}

/// Four closed boxes that meet near the cup.
fn tiles(random: &mut Random) -> Triangles {
    let (flaw, thickness) = (random.log_uniform(1e-6, 1e-3), random.log_uniform(0.005, 0.3));
    let corner = random.in_cube(0.06).component_mul(&Vec3::new(1.0, 0.0, 1.0));
    let tile = |[x, z]: [f64; 2]| {
        let far = corner + Vec3::new(x, -thickness, z);
        shapes::cuboid(
            corner.inf(&far) + random.in_cube(flaw),
            corner.sup(&far) + random.in_cube(flaw),
        )
    };
    [[-0.5, -0.5], [-0.5, 0.5], [0.5, -0.5], [0.5, 0.5]].into_iter().flat_map(tile).collect()
}
