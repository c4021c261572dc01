//! Generated ground, made to be awkward. All of it lies within [`HALF_WIDTH`] of the Y axis.

use std::f64::consts::TAU;

use golfphys::Vec3;

use crate::random::Random;

/// In m.
pub const HALF_WIDTH: f64 = 1.5;

pub type Triangles = Vec<[Vec3; 3]>;

pub fn quad(a: Vec3, b: Vec3, c: Vec3, d: Vec3) -> [[Vec3; 3]; 2] {
    [[a, b, c], [a, c, d]]
}

/// A sheet of `cells` by `cells` quads, from a function of two numbers from 0 to 1.
pub fn sheet(cells: [usize; 2], mut point: impl FnMut(f64, f64) -> Vec3) -> Triangles {
    let [across, along] = cells;
    let mut row = |j| {
        (0..=across).map(|i| point(i as f64 / across as f64, j as f64 / along as f64)).collect()
    };
    let rows: Vec<Vec<Vec3>> = (0..=along).map(&mut row).collect();
    let cell =
        |i: usize, j: usize| quad(rows[j][i], rows[j][i + 1], rows[j + 1][i + 1], rows[j + 1][i]);
    (0..along).flat_map(|j| (0..across).flat_map(move |i| cell(i, j))).collect()
}

fn terrain(cells: usize, mut height: impl FnMut(f64, f64) -> f64) -> Triangles {
    sheet([cells; 2], |u, v| {
        let [x, z] = [u, v].map(|share| HALF_WIDTH * (2.0 * share - 1.0));
        Vec3::new(x, height(x, z), z)
    })
}

/// The six sides of a box.
pub fn cuboid(low: Vec3, high: Vec3) -> Triangles {
    let side = |axis: usize, level: f64| {
        let corner =
            |u: &Vec3, v: &Vec3| Vec3::from_fn(|k, _| [level, u[k], v[k]][(k + 3 - axis) % 3]);
        quad(corner(&low, &low), corner(&high, &low), corner(&high, &high), corner(&low, &high))
    };
    (0..3).flat_map(|axis| [side(axis, low[axis]), side(axis, high[axis])]).flatten().collect()
}

pub fn ground(random: &mut Random) -> Triangles {
    random.pick(&[hills, clutter, bowl, tiles, grooves, drum, blocks])(random)
}

fn hills(random: &mut Random) -> Triangles {
    let (swell, wave, noise) =
        (random.log_uniform(0.005, 0.3), random.uniform(1.0, 5.0), random.log_uniform(1e-7, 0.03));
    terrain(4 + random.below(40), |x, z| {
        swell * (wave * x).sin() * (wave * z).cos() + noise * random.uniform(-1.0, 1.0)
    })
}

/// Stray triangles and slivers over a slope.
fn clutter(random: &mut Random) -> Triangles {
    let grade = random.uniform(0.0, 0.3);
    let mut triangles = terrain(3, |x, _| grade * x);
    for _ in 0..10 + random.below(150) {
        let (mut centre, size) = (random.in_cube(HALF_WIDTH - 0.4), random.log_uniform(0.01, 0.4));
        centre.y = grade * centre.x + random.uniform(-0.02, 0.1);
        let [a, b] = [(); 2].map(|()| centre + random.in_cube(size));
        let thickness = size * random.log_uniform(1e-4, 10.0).min(1.0);
        triangles.push([a, b, (a + b) / 2.0 + random.in_cube(thickness)]);
    }
    triangles
}

/// A funnel or a dish, with a round wall.
fn bowl(random: &mut Random) -> Triangles {
    let (depth, power) = (random.log_uniform(0.05, 3.0), *random.pick(&[1, 2, 4]));
    let (facets, rings) = (3 + random.below(60), 1 + random.below(12));
    let round = |u: f64, radius: f64, y: f64| {
        Vec3::new(radius * (TAU * u).cos(), y, radius * (TAU * u).sin())
    };
    let mut triangles =
        sheet([facets, rings], |u, v| round(u, HALF_WIDTH * v, depth * (v.powi(power) - 1.0)));
    triangles.extend(sheet([facets, 1], |u, v| round(u, HALF_WIDTH, 0.3 * v)));
    triangles
}

/// Tiles with gaps and steps on both sides of the seam tolerance.
fn tiles(random: &mut Random) -> Triangles {
    let (flaw, grade, count) = (random.log_uniform(1e-6, 3e-3), random.log_uniform(1e-3, 0.2), 10);
    let size = 2.0 * HALF_WIDTH / f64::from(count);
    let tile = |number: u32| {
        let corner = Vec3::new(f64::from(number % count), 0.0, f64::from(number / count)) * size
            - Vec3::new(HALF_WIDTH, 0.05, HALF_WIDTH);
        cuboid(
            corner + random.in_cube(flaw),
            corner + Vec3::new(size, 0.05, size) + random.in_cube(flaw),
        )
    };
    let tilted = |point: Vec3| point + Vec3::y() * (grade * point.z);
    (0..count * count).flat_map(tile).map(|corners| corners.map(tilted)).collect()
}

/// Sloping furrows, from shallow ones to narrow wedges.
fn grooves(random: &mut Random) -> Triangles {
    let (count, depth, grade) =
        (2 * (2 + random.below(30)), random.log_uniform(1e-3, 0.5), random.uniform(0.0, 0.3));
    sheet([count, 3], |u, v| {
        let [x, z] = [u, v].map(|share| HALF_WIDTH * (2.0 * share - 1.0));
        Vec3::new(x, grade * z - depth * ((u * count as f64).round() % 2.0), z)
    })
}

/// A loop, which may be twisted.
fn drum(random: &mut Random) -> Triangles {
    let (radius, twist) = (random.uniform(0.15, 1.0), *random.pick(&[0.0, 0.0, 0.1]));
    sheet([8 + random.below(50), 2], |u, v| {
        let angle = TAU * u + twist * v;
        Vec3::new(radius * angle.sin(), -radius * angle.cos(), HALF_WIDTH * (2.0 * v - 1.0))
    })
}

/// Steps, kerbs and gaps about as wide as a ball.
fn blocks(random: &mut Random) -> Triangles {
    let mut triangles = terrain(2, |_, _| 0.0);
    for _ in 0..10 + random.below(60) {
        let low = random.in_cube(HALF_WIDTH - 0.5).component_mul(&Vec3::new(1.0, 0.0, 1.0));
        let size = Vec3::new(
            random.log_uniform(1e-3, 0.5),
            random.log_uniform(1e-4, 0.2),
            random.log_uniform(0.05, 0.5),
        );
        triangles.extend(cuboid(low, low + size));
    }
    triangles
}
