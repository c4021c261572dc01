//! The kinds of place that are played. Each is shut in a box, and uses the surfaces `a` and `b`.

use std::f64::consts::TAU;
use std::path::PathBuf;

use golfphys::Vec3;

use crate::random::Random;
use crate::shapes::{self, HALF_WIDTH};
use crate::text::{block, list, mesh, motion};
use crate::{cups, gadgets, pipes, props};

/// A mesh file, and the box that holds it.
pub struct MeshFile {
    pub path: PathBuf,
    pub low: Vec3,
    pub high: Vec3,
}

/// How balls set out.
#[derive(Clone, PartialEq)]
pub enum Strokes {
    /// Of any size, from the ground or above it, at up to 150 m/s.
    Wild,
    /// From the ground at up to 3 m/s, and roughly towards the Y axis.
    Putts,
    /// Let go in the air.
    Dropped,
    /// From near one of these points on the axis of a pipe, and along the axis there.
    AlongPipe(Vec<(Vec3, Vec3)>),
}

/// What may change a ball's energy. The less there is, the more can be checked.
#[derive(Clone, Copy, PartialEq)]
pub enum Forcing {
    /// Only impacts: there is no friction and no air.
    Frictionless,
    /// Nothing adds energy, so every ball must come to rest.
    Passive,
    /// Only a level wind, which moves no ball that has stopped. So every ball must still come to rest.
    Windy,
    /// Moving obstacles, an updraught, or an integrator that adds energy.
    Moving,
    /// Also zones, belts or sticky walls, which change a ball's speed with no impact.
    Powered,
}

pub struct Layout {
    /// Tables of a scene file.
    pub text: String,
    pub forcing: Forcing,
    /// How many balls are played at once.
    pub group: usize,
    pub strokes: Strokes,
    /// Balls set out from a box with this centre and these half extents, or from below it.
    pub start_box: [Vec3; 2],
}

type Make = fn(&mut Random, &[MeshFile]) -> Layout;

/// Each kind's name, and how many scenes of it are played in turn.
pub const LAYOUTS: &[(&str, usize, Make)] = &[
    ("awkward", 16, awkward),
    ("scan", 6, scan),
    ("cups", 6, cups::putts_at_a_cup),
    ("piston", 2, piston),
    ("spinner", 2, spinner),
    ("tumbler", 1, tumbler),
    ("heap", 1, heap),
    ("animated", 2, gadgets::animated),
    ("tray", 1, gadgets::tray),
    ("gadgets", 3, gadgets::powered),
    ("bent-pipe", 2, pipes::bent),
    ("spiral-pipe", 2, pipes::spiral),
    ("pachinko", 1, pachinko),
    ("props", 3, props::room_with_props),
    ("frictionless", 3, frictionless),
];

/// A box reaches this far above and below the ground, in m.
const HALF_HEIGHT: f64 = 3.5;
pub const CUP: &str = "[[cups]]\nposition = [0, 0, 0]\n";

pub fn fence(half_width: f64) -> String {
    let corner = Vec3::new(half_width, HALF_HEIGHT, half_width);
    mesh(&shapes::cuboid(-corner, corner), "b")
}

/// A box whose floor is at a height of 0.
pub fn room(half_width: f64, surface: &str) -> String {
    let corner = Vec3::new(half_width, HALF_HEIGHT, half_width);
    mesh(&shapes::cuboid(Vec3::new(-half_width, 0.0, -half_width), corner), surface)
}

pub fn ball_count(random: &mut Random, share: f64) -> usize {
    if random.chance(share) { 2 + random.below(9) } else { 1 }
}

impl Layout {
    /// For putts from a level square at a `height`.
    pub fn putting(text: String, group: usize, half_width: f64, height: f64) -> Self {
        let start_box = [Vec3::y() * height, Vec3::new(half_width, 0.0, half_width)];
        Self { text, forcing: Forcing::Passive, group, strokes: Strokes::Putts, start_box }
    }
}

/// Generated ground or a mesh file, with obstacles that may move.
pub fn awkward(random: &mut Random, files: &[MeshFile]) -> Layout {
    let (driven, group) = (random.chance(0.2), ball_count(random, 0.2));
    let surface = *random.pick(&["a", "a", "a", "a", "a", "green", "fairway", "bunker"]);
    let mut text = if !files.is_empty() && random.chance(0.3) {
        fitted(random.pick(files), surface, random)
    } else {
        mesh(&shapes::ground(random), surface)
    };
    text += &fence(HALF_WIDTH);
    for _ in 0..random.below(3) + usize::from(driven) {
        text += &obstacle(random, driven);
    }
    if random.chance(0.4) {
        text += CUP;
    }
    if random.chance(0.2) {
        let position =
            list(&Vec3::new(HALF_WIDTH, random.uniform(0.0, 0.3), random.uniform(-1.0, 1.0)));
        text += &format!("[[cups]]\nposition = {position}\nup = [-1, 0, 0]\nradius = 0.2\n");
    }
    let start_box = [Vec3::y() * 1.5, Vec3::new(1.4, 1.8, 1.4)];
    let forcing = if driven { Forcing::Moving } else { Forcing::Passive };
    Layout { text, forcing, group, strokes: Strokes::Wild, start_box }
}

/// A pipe or generated ground, on which balls lose energy only in impacts.
fn frictionless(random: &mut Random, files: &[MeshFile]) -> Layout {
    let layout = match random.below(3) {
        0 => pipes::bent(random, files),
        1 => pipes::spiral(random, files),
        _ => {
            let text = mesh(&shapes::ground(random), "a") + &fence(HALF_WIDTH);
            Layout::putting(text, ball_count(random, 0.5), 0.3, 1.2)
        }
    };
    Layout { forcing: Forcing::Frictionless, ..layout }
}

/// Balls that fall through rows of round pegs, between two upright panes.
fn pachinko(random: &mut Random, _: &[MeshFile]) -> Layout {
    let (peg_radius, half_depth) = (random.log_uniform(0.002, 0.02), random.uniform(0.024, 0.04));
    let spacing = 2.0 * peg_radius + random.uniform(0.045, 0.08);
    let corner = Vec3::new(3.0 * spacing, 8.0 * spacing + 0.3, half_depth);
    let mut text = mesh(&shapes::cuboid(Vec3::new(-corner.x, 0.0, -half_depth), corner), "b");
    for (row, column) in (1..=6).flat_map(|row| (0..5).map(move |column| (row, column))) {
        let x = f64::from(column) - 2.25 + 0.5 * f64::from(row % 2);
        let position = list(&(Vec3::new(x, f64::from(row) + 1.0, 0.0) * spacing));
        text += &format!(
            "[[obstacles]]\nsurface = \"a\"\nshape = \"capsule\"\nradius = {peg_radius:?}\n\
             half_length = 0.05\npitch_deg = 90\nposition = {position}\n"
        );
    }
    let start_box = [Vec3::y() * (corner.y - 0.15), Vec3::new(2.0 * spacing, 0.12, 0.001)];
    let (forcing, group) = (Forcing::Passive, ball_count(random, 0.3));
    Layout { text, forcing, group, strokes: Strokes::Dropped, start_box }
}

/// A mesh file, scaled to the box, on a floor.
fn fitted(file: &MeshFile, surface: &str, random: &mut Random) -> String {
    let scale = random.uniform(0.6, 1.9) * HALF_WIDTH / (file.high - file.low).amax();
    let mut base = (file.low + file.high) / 2.0;
    base.y = file.low.y;
    let (path, position) = (file.path.display().to_string(), list(&(base * -scale)));
    format!(
        "[ground]\nsurface = \"b\"\n\
         [[meshes]]\nfile = {path:?}\nsurface = {surface:?}\nscale = {scale:?}\nposition = {position}\n"
    )
}

pub fn obstacle(random: &mut Random, moving: bool) -> String {
    let half = Vec3::from_fn(|_, _| random.log_uniform(0.005, 0.6));
    let blade = shapes::quad(
        -half,
        Vec3::new(half.x, -half.y, half.z),
        half,
        Vec3::new(-half.x, half.y, -half.z),
    );
    let solid = "[[obstacles]]\nsurface = \"a\"\nshape =";
    let mut text = match random.below(5) {
        0 => mesh(&blade, "a"),
        1 => mesh(&shapes::cuboid(-half, half), "a"),
        2 => format!("{solid} \"box\"\nhalf_extents = {}\n", list(&half)),
        3 => format!("{solid} \"sphere\"\nradius = {:?}\n", half.x / 2.0),
        _ => format!(
            "{solid} \"capsule\"\nradius = {:?}\nhalf_length = {:?}\n",
            half.x / 4.0,
            half.y
        ),
    };
    let position = random.in_cube(0.8).component_mul(&Vec3::new(1.0, 0.1, 1.0));
    text += &format!("position = {}\nyaw_deg = {}\n", list(&position), random.below(90));
    if moving {
        let axes = [Vec3::zeros(), Vec3::y(), Vec3::z(), random.in_cube(1.0)];
        let [velocity, spin] =
            [1.0, 30.0].map(|most| random.pick(&axes) * random.log_uniform(most / 100.0, most));
        text += &motion(velocity, spin);
    }
    text
}

/// A scanned green: a height field of 1 to 10 cm cells with up to 4 mm of noise, often with a cup.
fn scan(random: &mut Random, _: &[MeshFile]) -> Layout {
    const CELLS: i32 = 24;
    let (cell, grade) = (random.log_uniform(0.01, 0.1), random.log_uniform(1e-3, 0.05));
    let (half_width, noise) =
        (cell * f64::from(CELLS), random.log_uniform(1e-4, (cell / 5.0).min(4e-3)));
    // A scanner gives micrometres at best.
    let mut height = |column: i32| {
        ((grade * cell * f64::from(column) + random.uniform(-noise, noise)) * 1e6).round() / 1e6
    };
    let heights: Vec<Vec<f64>> =
        (-CELLS..=CELLS).map(|_| (-CELLS..=CELLS).map(&mut height).collect()).collect();
    let surface = random.pick(&["a", "green", "green", "felt"]);
    let corner = list(&Vec3::new(-half_width, 0.0, -half_width));
    let mut text = format!(
        "[[height_fields]]\nsurface = {surface:?}\ncell_size = [{cell:?}, {cell:?}]\n\
         position = {corner}\nheights = {heights:?}\n"
    );
    text += &fence(0.99 * half_width);
    if random.chance(0.6) {
        text += CUP;
    }
    Layout::putting(text, ball_count(random, 0.1), (0.8 * half_width).min(0.5), 0.3)
}

/// A plate that closes on a wall or on the floor, squarely or at a slant, and may turn.
fn piston(random: &mut Random, _: &[MeshFile]) -> Layout {
    let (half_width, speed) = (random.uniform(0.15, 0.5), random.log_uniform(0.15, 1.5));
    let (axis, mut half) = (1 + random.below(2), Vec3::repeat(2.0 * half_width));
    half[axis] = 0.02;
    let (away, start) = (Vec3::ith(axis, 1.0), if axis == 1 { 0.3 } else { half_width + 0.05 });
    let slant = if random.chance(0.3) { 0.0 } else { random.log_uniform(0.3, 25.0) };
    let turn = if random.chance(0.7) { 0.0 } else { random.log_uniform(0.1, 5.0) };
    let text = room(half_width, random.pick::<&str>(&["b", "felt"]))
        + &block(half, away * start)
        + &format!("pitch_deg = {slant:?}\n")
        + &motion(away * -speed, away * turn);
    Layout {
        forcing: Forcing::Moving,
        ..Layout::putting(text, ball_count(random, 0.5), 0.8 * half_width, 0.1)
    }
}

/// A blade whose tip passes a wall by less than a ball, or little more.
fn spinner(random: &mut Random, _: &[MeshFile]) -> Layout {
    let half_width = random.uniform(0.25, 0.6);
    let half =
        Vec3::new(half_width - random.uniform(0.0, 0.06), 0.04, random.log_uniform(0.002, 0.03));
    let text = room(half_width, random.pick::<&str>(&["b", "felt"]))
        + &block(half, Vec3::y() * 0.04)
        + &motion(Vec3::zeros(), Vec3::y() * random.log_uniform(0.5, 10.0));
    Layout {
        forcing: Forcing::Moving,
        ..Layout::putting(text, ball_count(random, 0.2), 0.9 * half_width, 0.05)
    }
}

/// A closed box with room to spare, which swings round a far axis or tumbles about its own.
fn tumbler(random: &mut Random, _: &[MeshFile]) -> Layout {
    let half = Vec3::repeat(random.uniform(0.15, 0.3));
    let centre = Vec3::x() * *random.pick(&[0.0, 0.5, 3.0]);
    let text =
        mesh(&shapes::cuboid(centre - half, centre + half), random.pick::<&str>(&["a", "wall"]))
            + &motion(
                Vec3::zeros(),
                random.in_cube(1.0).normalize() * random.log_uniform(0.3, 5.0),
            );
    let start_box = [centre, half * 0.8];
    Layout {
        text,
        forcing: Forcing::Moving,
        group: ball_count(random, 0.7),
        strokes: Strokes::Dropped,
        start_box,
    }
}

/// Up to 50 balls that fall into a narrow box or a funnel.
fn heap(random: &mut Random, _: &[MeshFile]) -> Layout {
    let half_width = random.uniform(0.07, 0.16);
    let mut text = room(half_width, "b");
    if random.chance(0.5) {
        let (facets, depth) = (3 + random.below(14), random.uniform(0.1, 0.5));
        let rim = |number: usize| {
            let (sin, cos) = (TAU * (number % facets) as f64 / facets as f64).sin_cos();
            Vec3::new(0.5 * cos, 0.01 + depth, 0.5 * sin)
        };
        let funnel: Vec<_> = (0..facets).map(|n| [Vec3::y() * 0.01, rim(n), rim(n + 1)]).collect();
        text += &mesh(&funnel, "a");
    }
    let start_box = [Vec3::y() * 0.7, Vec3::new(half_width - 0.025, 0.4, half_width - 0.025)];
    let group = *random.pick(&[13, 25, 50]);
    Layout { text, forcing: Forcing::Passive, group, strokes: Strokes::Dropped, start_box }
}
