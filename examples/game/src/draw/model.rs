//! Triangles that are ready to draw, and the simple shapes that the game makes of them.

use std::collections::HashMap;
use std::f32::consts::{PI, TAU};

use macroquad::prelude::*;

use super::BATCH;
use super::palette::Paint;

/// Faces whose normals agree this well are shaded as one curved surface: about 25°.
const SMOOTH: f32 = 0.9;

pub type Face = ([Vec3; 3], Paint);

#[derive(Default)]
pub struct Model(Vec<Mesh>);

impl Model {
    pub fn new(faces: impl IntoIterator<Item = Face>) -> Self {
        let normal = |[a, b, c]: [Vec3; 3]| (b - a).cross(c - a).try_normalize();
        let faces: Vec<_> =
            faces.into_iter().filter_map(|face| Some((face, normal(face.0)?))).collect();
        // At each corner, the sum of the normals of each smooth patch that meets there.
        let mut patches: HashMap<[u32; 3], Vec<Vec3>> = HashMap::new();
        let key = |corner: Vec3| corner.to_array().map(f32::to_bits);
        let agree = |sum: Vec3, normal: Vec3| sum.dot(normal).abs() > SMOOTH * sum.length();
        for &((corners, _), normal) in &faces {
            for corner in corners {
                let sums = patches.entry(key(corner)).or_default();
                match sums.iter_mut().find(|sum| agree(**sum, normal)) {
                    Some(sum) => *sum += normal * sum.dot(normal).signum(),
                    None => sums.push(normal),
                }
            }
        }
        let batch = |faces: &[(Face, Vec3)]| {
            let (mut mesh, mut known) = (empty_mesh(), HashMap::new());
            for &((corners, paint), normal) in faces {
                for position in corners {
                    let sum = patches[&key(position)].iter().find(|&&sum| agree(sum, normal));
                    let smooth =
                        sum.map_or(normal, |sum| sum.normalize() * sum.dot(normal).signum());
                    let (uv, color) = (vec2(paint.stripes, paint.grain), paint.colour.into());
                    let index =
                        known.entry((key(position), key(smooth), color)).or_insert_with(|| {
                            let normal = smooth.extend(paint.gloss);
                            mesh.vertices.push(Vertex { position, uv, color, normal });
                            mesh.vertices.len() as u16 - 1
                        });
                    mesh.indices.push(*index);
                }
            }
            mesh
        };
        Self(faces.chunks(BATCH / 3 - 1).map(batch).collect())
    }

    /// Adds a quadrilateral that is not lit.
    pub fn add_glowing(&mut self, corners: [Vec3; 4], colour: Color) {
        if self.0.last().is_none_or(|mesh| mesh.indices.len() + 6 >= BATCH) {
            self.0.push(empty_mesh());
        }
        let last = self.0.len() - 1;
        let (first, mesh) = (self.0[last].vertices.len() as u16, &mut self.0[last]);
        mesh.vertices.extend(corners.map(|corner| Vertex::new2(corner, Vec2::ZERO, colour)));
        mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    }

    pub fn draw(&self) {
        self.0.iter().for_each(draw_mesh);
    }
}

fn empty_mesh() -> Mesh {
    Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None }
}

/// A sheet of cells, from the place of each of their corners and the paint of each cell.
pub fn sheet(
    [columns, rows]: [u16; 2],
    place: impl Fn(u16, u16) -> Vec3,
    paint: impl Fn(u16, u16) -> Paint,
) -> Vec<Face> {
    let cell = |(i, j): (u16, u16)| {
        let [a, b, c, d] = [place(i, j), place(i + 1, j), place(i + 1, j + 1), place(i, j + 1)];
        [([a, b, c], paint(i, j)), ([a, c, d], paint(i, j))]
    };
    (0..columns).flat_map(|i| (0..rows).map(move |j| (i, j))).flat_map(cell).collect()
}

/// An outline of radii and heights, from the top down, turned about the Y axis through `base`.
pub fn lathe(base: Vec3, outline: &[[f32; 2]], sides: u16, paint: Paint) -> Vec<Face> {
    let place = |side: u16, row: u16| {
        let [radius, height] = outline[usize::from(row)];
        let round = Vec2::from_angle(TAU * f32::from(side % sides) / f32::from(sides)) * radius;
        base + vec3(round.x, height, round.y)
    };
    sheet([sides, outline.len() as u16 - 1], place, |_, _| paint)
}

/// A point of the unit sphere, from shares of the way round and of the way down.
pub fn on_sphere(round: f32, down: f32) -> Vec3 {
    let (around, (radius, height)) = (Vec2::from_angle(TAU * round), (PI * down).sin_cos());
    vec3(around.x * radius, height, around.y * radius)
}

/// A sphere that is pulled apart into its eight corners, which gives every solid of the engine.
pub fn rounded_box(size: golfphys::RoundedBox, paint: Paint) -> Vec<Face> {
    const STEPS: u16 = 6;
    let (half, radius) = (super::narrow(size.half_extents), size.radius as f32);
    let split = |index: u16| (index / (STEPS + 1), index % (STEPS + 1));
    let place = |column: u16, row: u16| {
        let (quarter, across) = split(column % (4 * (STEPS + 1)));
        let (lower, down) = split(row.clamp(1, 2 * STEPS + 2) - 1);
        let share =
            |part, step, parts: u16| f32::from(part * STEPS + step) / f32::from(parts * STEPS);
        let normal = on_sphere(share(quarter, across, 4), share(lower, down, 2));
        let side =
            on_sphere((f32::from(quarter) + 0.5) / 4.0, 0.25 + 0.5 * f32::from(lower)).signum();
        let lid = row == 0 || row == 2 * STEPS + 3;
        half * if lid { side * Vec3::Y } else { side } + normal * radius
    };
    sheet([4 * (STEPS + 1), 2 * STEPS + 3], place, |_, _| paint)
}
