//! The models of a hole that are made once: its ground, its obstacles and the trees round it.

use std::collections::HashMap;

use golfphys::{Hazard, ObstacleId, Shape, Surface, World, Zone, ZoneId};
use macroquad::prelude::*;
use macroquad::rand::RandGenerator;

use super::model::{Face, Model, lathe, rounded_box, sheet};
use super::palette::{Paint, paint};
use super::{gadgets, narrow};
use crate::hole::Hole;
use crate::survey::ground_at;

const FOLIAGE: [u32; 4] = [0x2f6b3a, 0x3d7d3c, 0x2a5c3c, 0x5a8c3a];

pub struct Scenery {
    /// The course and the trees.
    pub fixed: Model,
    /// The endless plane, as a square that reaches 1 to each side.
    pub plane: Model,
    pub obstacles: Vec<(ObstacleId, Model)>,
    /// The obstacles that the ball can pass through, which are seen through too.
    pub gates: Vec<(ObstacleId, Model)>,
    pub zones: Vec<(ZoneId, Model)>,
}

impl Scenery {
    pub fn new(hole: &Hole) -> Self {
        let world = &hole.world;
        let mut fixed = painted(world, world.course().triangles());
        if hole.ours {
            fixed.extend(trees(hole));
        }
        let ignores = world.ball(hole.ball).map_or(0, |ball| ball.properties.ignores);
        let (mut obstacles, mut gates) = (Vec::new(), Vec::new());
        for id in world.obstacles() {
            let Some(obstacle) = world.obstacle(id).ok().filter(|it| it.enabled) else { continue };
            let faces = faces_of(world, &obstacle.shape);
            if gadgets::is_open(&obstacle, ignores) {
                let veiled = |(corners, paint): Face| {
                    (corners, Paint { colour: paint.colour.with_alpha(0.3), ..paint })
                };
                gates.push((id, Model::new(faces.into_iter().map(veiled))));
            } else {
                obstacles.push((id, Model::new(faces)));
            }
        }
        let misty = |(id, zone): (_, Zone)| {
            (id, Model::new(rounded_box(zone.size(), gadgets::mist(&zone))))
        };
        Self {
            fixed: Model::new(fixed),
            plane: Model::new(world.course().ground().into_iter().flat_map(|it| plane(world, it))),
            obstacles,
            gates,
            zones: world.zones().map(misty).collect(),
        }
    }
}

fn painted(
    world: &World,
    triangles: impl Iterator<Item = ([golfphys::Vec3; 3], Surface)>,
) -> Vec<Face> {
    let mut paints = HashMap::new();
    let mut paint_of = |surface| *paints.entry(surface).or_insert_with(|| paint(world, surface));
    triangles.map(|(corners, surface)| (corners.map(narrow), paint_of(surface))).collect()
}

fn faces_of(world: &World, shape: &Shape) -> Vec<Face> {
    match shape.solid() {
        Some((size, surface)) => rounded_box(size, paint(world, surface)),
        None => painted(world, shape.triangles()),
    }
}

/// Its cells shrink towards the middle, where the camera is: depth is coarse across a huge one.
fn plane(world: &World, (surface, height): (Surface, f64)) -> Vec<Face> {
    let along = |index: u16| (f32::from(index) / 8.0 - 1.0).powi(5);
    sheet([16, 16], |i, j| vec3(along(i), height as f32, along(j)), |_, _| paint(world, surface))
}

/// The ball passes through them, so they stand well out of bounds.
fn trees(hole: &Hole) -> Vec<Face> {
    let (count, tall, margin, clearance) =
        if hole.is_mini() { (260, 1.0, 13.0, 2.4) } else { (1100, 13.0, 70.0, 9.0) };
    let (low, high) = (narrow(hole.extent.low) - margin, narrow(hole.extent.high) + margin);
    let out_of_bounds = |x: f32, z: f32| {
        let hit = ground_at(&hole.world, hole.extent, x.into(), z.into())?;
        let hazard = hole.world.surface(hit.touched.surface).ok()?.hazard;
        (hazard == Hazard::OutOfBounds).then(|| narrow(hit.point))
    };
    let (random, mut faces) = (RandGenerator::new(), Vec::new());
    random.srand(1);
    for _ in 0..count {
        let (x, z) = (random.gen_range(low.x, high.x), random.gen_range(low.z, high.z));
        let mut round = (-4..=4i8).flat_map(|i| (-4..=4i8).map(move |j| vec2(i.into(), j.into())));
        let clear = round.all(|it| {
            let beside = vec2(x, z) + it * clearance / 4.0;
            out_of_bounds(beside.x, beside.y).is_some()
        });
        if let Some(foot) = out_of_bounds(x, z).filter(|_| clear) {
            let foliage = Paint::plain(FOLIAGE[random.gen_range(0, FOLIAGE.len())]);
            faces.extend(tree(foot, tall * random.gen_range(0.6, 1.2), foliage));
        }
    }
    faces
}

fn tree(foot: Vec3, height: f32, foliage: Paint) -> Vec<Face> {
    let part = |outline: [[f32; 2]; 2], sides, paint| {
        lathe(foot, &outline.map(|point| point.map(|it| it * height)), sides, paint)
    };
    [
        part([[0.035, 0.2], [0.045, -0.05]], 3, Paint::plain(0x6b4a30)),
        part([[0.0, 0.75], [0.28, 0.14]], 7, foliage),
        part([[0.0, 1.0], [0.2, 0.45]], 7, foliage),
    ]
    .concat()
}
