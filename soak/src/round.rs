//! One generated scene, as the text of a scene file, and the strokes that are played on it.

use std::fmt::Write;
use std::path::PathBuf;

use golfphys::{BallProperties, Integrator, Model, Vec3, World};

use crate::dice::Dice;
use crate::shapes::{self, HALF_WIDTH, Triangles};

/// A mesh file, and the box that holds it.
pub struct MeshFile {
    pub path: PathBuf,
    pub low: Vec3,
    pub high: Vec3,
}

pub struct Round {
    /// Without balls.
    pub text: String,
    /// Nothing in it can add energy, so every ball must come to rest.
    pub passive: bool,
    /// How many balls are played at once.
    pub group: usize,
}

#[derive(Clone, Copy)]
pub struct Start {
    pub position: Vec3,
    pub velocity: Vec3,
    pub spin: Vec3,
    pub properties: BallProperties,
}

/// Every course is shut in a box that reaches this far above and below it, in m.
const HALF_HEIGHT: f64 = 3.5;

fn list(v: &Vec3) -> String {
    format!("[{:?}, {:?}, {:?}]", v.x, v.y, v.z)
}

fn mesh(triangles: &Triangles, surface: &str) -> String {
    let vertices: Vec<String> = triangles.iter().flatten().map(list).collect();
    let indices: Vec<String> =
        (0..triangles.len()).map(|n| format!("{:?}", [3 * n, 3 * n + 1, 3 * n + 2])).collect();
    format!(
        "[[meshes]]\nsurface = {surface:?}\nvertices = [{}]\ntriangles = [{}]\n",
        vertices.join(","),
        indices.join(",")
    )
}

impl Round {
    pub fn new(dice: &mut Dice, files: &[MeshFile]) -> Self {
        let (windy, moving) = (dice.chance(0.1), dice.chance(0.2));
        let group = if dice.chance(0.2) { 2 + dice.below(9) } else { 1 };
        let mut text = conditions(dice, windy);
        let surface = *dice.pick(&["a", "a", "a", "a", "a", "green", "fairway", "bunker"]);
        if !files.is_empty() && dice.chance(0.5) {
            text += &fitted(dice.pick(files), surface, dice);
        } else {
            text += &mesh(&shapes::ground(dice), surface);
        }
        let corner = Vec3::new(HALF_WIDTH, HALF_HEIGHT, HALF_WIDTH);
        text += &mesh(&shapes::cuboid(-corner, corner), "b");
        for _ in 0..dice.below(3) + usize::from(moving) {
            text += &obstacle(dice, moving);
        }
        if dice.chance(0.4) {
            text += "[[cups]]\nposition = [0, 0, 0]\n";
        }
        Self { text, passive: !windy && !moving, group }
    }

    /// Balls that lie on the course or fall towards it, apart from each other.
    pub fn starts(&self, dice: &mut Dice, world: &World) -> Vec<Start> {
        let mut starts: Vec<Start> = Vec::new();
        let (centre, scatter) = (dice.within(0.6), *dice.pick(&[0.15, 0.8]));
        while starts.len() < self.group {
            let mut properties = BallProperties::of(world.settings().model);
            properties.radius *= if dice.chance(0.2) { dice.spread(0.3, 3.0) } else { 1.0 };
            properties.mass *= dice.spread(0.5, 2.0);
            properties.restitution = dice.between(0.0, 0.95);
            let mut top = centre + dice.within(scatter);
            top.y = *dice.pick(&[HALF_HEIGHT - 0.2, 0.0]);
            let Some(position) = dropped(world, top, properties.radius, dice) else { continue };
            let apart = |other: &Start| {
                (other.position - position).norm() > other.properties.radius + properties.radius
            };
            if starts.iter().all(apart) {
                let (velocity, spin) = stroke(dice, properties.radius);
                starts.push(Start { position, velocity, spin, properties });
            }
        }
        starts
    }

    pub fn with_balls(&self, starts: &[Start]) -> String {
        let mut text = self.text.clone();
        for Start { position, velocity, spin, properties } in starts {
            let BallProperties { radius, mass, restitution, .. } = properties;
            let [position, velocity, spin] = [position, velocity, spin].map(list);
            let _ = write!(
                text,
                "[[balls]]\nposition = {position}\nvelocity = {velocity}\nspin = {spin}\n\
                 radius = {radius:?}\nmass = {mass:?}\nrestitution = {restitution:?}\n"
            );
        }
        text
    }
}

/// A place on the way down from `top`, if a ball is clear of everything there.
fn dropped(world: &World, top: Vec3, radius: f64, dice: &mut Dice) -> Option<Vec3> {
    let mut probe = world.clone();
    let mut properties = BallProperties::default();
    properties.radius = radius;
    let ball = probe.add_ball_with(top, properties).ok()?;
    let clear = probe.contacts(ball).ok()?.is_empty();
    let hit = world.cast_sphere(top, -Vec3::y(), f64::INFINITY, radius).ok()??;
    let height = if dice.chance(0.6) { 0.0 } else { dice.spread(1e-5, 1.0) };
    clear.then(|| top - Vec3::y() * (hit.distance - height).max(0.0))
}

fn stroke(dice: &mut Dice, radius: f64) -> (Vec3, Vec3) {
    let fastest = *dice.pick(&[3.0, 10.0, 10.0, 150.0]);
    let mut velocity = dice.within(1.0).normalize() * dice.spread(fastest / 100.0, fastest);
    if dice.chance(0.6) {
        velocity.y = 0.0;
    }
    let spins = [Vec3::zeros(), Vec3::y().cross(&velocity) / radius, dice.within(300.0)];
    (velocity, *dice.pick(&spins))
}

fn conditions(dice: &mut Dice, windy: bool) -> String {
    let model = if dice.chance(0.3) { Model::Classic } else { Model::Realistic }.name();
    let (integrator, tick_hz) =
        (dice.pick(Integrator::ALL).name(), dice.spread(10.0, 1_000.0).round());
    let mut text = format!(
        "[world]\nmodel = {model:?}\nintegrator = {integrator:?}\ntick_hz = {tick_hz}\nput_back = false\n"
    );
    if windy {
        text += &format!("[air]\nwind = {}\ngust_speed = 5\n", list(&dice.within(15.0)));
    } else if dice.chance(0.6) {
        text += "[air]\ndensity = 0\n";
    }
    for name in ["a", "b"] {
        let _ = write!(
            text,
            "[surfaces.{name}]\nrestitution = {:.2}\nfriction = {:.2}\nrolling_resistance = {:.3}\nclassic_friction = {:.1}\n",
            dice.between(-0.1, 0.92).max(0.0),
            dice.spread(0.05, 2.0),
            dice.spread(0.03, 0.4),
            dice.spread(2.0, 100.0),
        );
    }
    text
}

/// A mesh file, scaled to the box, on a floor.
fn fitted(file: &MeshFile, surface: &str, dice: &mut Dice) -> String {
    let scale = dice.between(0.6, 1.9) * HALF_WIDTH / (file.high - file.low).amax();
    let mut base = (file.low + file.high) / 2.0;
    base.y = file.low.y;
    let (path, position) = (file.path.display().to_string(), list(&(base * -scale)));
    format!(
        "[ground]\nsurface = \"b\"\n\
         [[meshes]]\nfile = {path:?}\nsurface = {surface:?}\nscale = {scale:?}\nposition = {position}\n"
    )
}

fn obstacle(dice: &mut Dice, moving: bool) -> String {
    let half = Vec3::from_fn(|_, _| dice.spread(0.005, 0.6));
    let blade = shapes::quad(
        -half,
        Vec3::new(half.x, -half.y, half.z),
        half,
        Vec3::new(-half.x, half.y, -half.z),
    );
    let solid = "[[obstacles]]\nsurface = \"a\"\nshape =";
    let mut text = match dice.below(5) {
        0 => mesh(&blade.to_vec(), "a"),
        1 => mesh(&shapes::cuboid(-half, half), "a"),
        2 => format!("{solid} \"box\"\nhalf_extents = {}\n", list(&half)),
        3 => format!("{solid} \"sphere\"\nradius = {:?}\n", half.x / 2.0),
        _ => format!(
            "{solid} \"capsule\"\nradius = {:?}\nhalf_length = {:?}\n",
            half.x / 4.0,
            half.y
        ),
    };
    let position = dice.within(0.8).component_mul(&Vec3::new(1.0, 0.1, 1.0));
    let _ = writeln!(text, "position = {}\nyaw_deg = {}", list(&position), dice.below(90));
    if moving {
        let axes = [Vec3::zeros(), Vec3::y(), Vec3::z(), dice.within(1.0)];
        let [velocity, spin] =
            [1.0, 30.0].map(|most| dice.pick(&axes) * dice.spread(most / 100.0, most));
        let _ =
            writeln!(text, "velocity = {}\nangular_velocity = {}", list(&velocity), list(&spin));
    }
    text
}
