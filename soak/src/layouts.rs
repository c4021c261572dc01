//! The kinds of place that are played. Each is shut in a box, and uses the surfaces `a` and `b`.

use std::f64::consts::TAU;
use std::path::PathBuf;

use golfphys::Vec3;

use crate::dice::Dice;
use crate::gadgets;
use crate::shapes::{self, HALF_WIDTH};
use crate::text::{block, list, mesh, motion};

/// A mesh file, and the box that holds it.
pub struct MeshFile {
    pub path: PathBuf,
    pub low: Vec3,
    pub high: Vec3,
}

/// How balls set out.
#[derive(Clone, Copy, PartialEq)]
pub enum Strokes {
    /// Of any size, from the ground or above it, at up to 150 m/s.
    Wild,
    /// From the ground at up to 3 m/s, and roughly towards the Y axis.
    Putts,
    /// Let go in the air.
    Dropped,
}

/// What may give a ball energy. The less there is, the more can be checked.
#[derive(Clone, Copy, PartialEq)]
pub enum Drive {
    /// Nothing, so every ball must come to rest.
    Passive,
    /// Moving obstacles, or the wind.
    Moving,
    /// Also zones, belts or sticky walls, which change a ball's speed with no blow.
    Powered,
}

pub struct Layout {
    /// Tables of a scene file.
    pub text: String,
    pub drive: Drive,
    /// How many balls are played at once.
    pub group: usize,
    pub strokes: Strokes,
    /// Balls set out from a box with this centre and these half extents, or from below it.
    pub tee: [Vec3; 2],
}

type Make = fn(&mut Dice, &[MeshFile]) -> Layout;

/// Each kind's name, and how many scenes of it are played in turn.
pub const LAYOUTS: &[(&str, usize, Make)] = &[
    ("awkward", 16, awkward),
    ("scan", 6, scan),
    ("crease", 4, cup_on_a_crease),
    ("piston", 2, piston),
    ("spinner", 2, spinner),
    ("tumbler", 1, tumbler),
    ("heap", 1, heap),
    ("clockwork", 2, gadgets::clockwork),
    ("tray", 1, gadgets::tray),
    ("gadgets", 3, gadgets::powered),
];

/// A box reaches this far above and below the ground, in m.
const HALF_HEIGHT: f64 = 3.5;
pub const CUP: &str = "[[cups]]\nposition = [0, 0, 0]\n";

pub fn fence(half_width: f64) -> String {
    let corner = Vec3::new(half_width, HALF_HEIGHT, half_width);
    mesh(&shapes::cuboid(-corner, corner), "b")
}

/// A box whose floor is at a height of 0.
fn room(half_width: f64, surface: &str) -> String {
    let corner = Vec3::new(half_width, HALF_HEIGHT, half_width);
    mesh(&shapes::cuboid(Vec3::new(-half_width, 0.0, -half_width), corner), surface)
}

pub fn a_few(dice: &mut Dice, share: f64) -> usize {
    if dice.chance(share) { 2 + dice.below(9) } else { 1 }
}

impl Layout {
    /// For putts from a level square at a `height`.
    fn putting(text: String, group: usize, half_width: f64, height: f64) -> Self {
        let tee = [Vec3::y() * height, Vec3::new(half_width, 0.0, half_width)];
        Self { text, drive: Drive::Passive, group, strokes: Strokes::Putts, tee }
    }
}

/// Generated ground or a mesh file, with obstacles that may move.
pub fn awkward(dice: &mut Dice, files: &[MeshFile]) -> Layout {
    let (driven, group) = (dice.chance(0.2), a_few(dice, 0.2));
    let surface = *dice.pick(&["a", "a", "a", "a", "a", "green", "fairway", "bunker"]);
    let mut text = if !files.is_empty() && dice.chance(0.3) {
        fitted(dice.pick(files), surface, dice)
    } else {
        mesh(&shapes::ground(dice), surface)
    };
    text += &fence(HALF_WIDTH);
    for _ in 0..dice.below(3) + usize::from(driven) {
        text += &obstacle(dice, driven);
    }
    if dice.chance(0.4) {
        text += CUP;
    }
    let tee = [Vec3::y() * 1.5, Vec3::new(1.4, 1.8, 1.4)];
    let drive = if driven { Drive::Moving } else { Drive::Passive };
    Layout { text, drive, group, strokes: Strokes::Wild, tee }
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

pub fn obstacle(dice: &mut Dice, moving: bool) -> String {
    let half = Vec3::from_fn(|_, _| dice.spread(0.005, 0.6));
    let blade = shapes::quad(
        -half,
        Vec3::new(half.x, -half.y, half.z),
        half,
        Vec3::new(-half.x, half.y, -half.z),
    );
    let solid = "[[obstacles]]\nsurface = \"a\"\nshape =";
    let mut text = match dice.below(5) {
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
    let position = dice.within(0.8).component_mul(&Vec3::new(1.0, 0.1, 1.0));
    text += &format!("position = {}\nyaw_deg = {}\n", list(&position), dice.below(90));
    if moving {
        let axes = [Vec3::zeros(), Vec3::y(), Vec3::z(), dice.within(1.0)];
        let [velocity, spin] =
            [1.0, 30.0].map(|most| dice.pick(&axes) * dice.spread(most / 100.0, most));
        text += &motion(velocity, spin);
    }
    text
}

/// A scanned green: a height field of 1 to 10 cm cells with up to 4 mm of noise, often with a cup.
fn scan(dice: &mut Dice, _: &[MeshFile]) -> Layout {
    const CELLS: i32 = 24;
    let (cell, grade) = (dice.spread(0.01, 0.1), dice.spread(1e-3, 0.05));
    let (half_width, noise) = (cell * f64::from(CELLS), dice.spread(1e-4, (cell / 5.0).min(4e-3)));
    // A scanner gives micrometres at best.
    let mut height = |column: i32| {
        ((grade * cell * f64::from(column) + dice.between(-noise, noise)) * 1e6).round() / 1e6
    };
    let heights: Vec<Vec<f64>> =
        (-CELLS..=CELLS).map(|_| (-CELLS..=CELLS).map(&mut height).collect()).collect();
    let surface = dice.pick(&["a", "green", "green", "felt"]);
    let corner = list(&Vec3::new(-half_width, 0.0, -half_width));
    let mut text = format!(
        "[[height_fields]]\nsurface = {surface:?}\ncell_size = [{cell:?}, {cell:?}]\n\
         position = {corner}\nheights = {heights:?}\n"
    );
    text += &fence(0.99 * half_width);
    if dice.chance(0.6) {
        text += CUP;
    }
    Layout::putting(text, a_few(dice, 0.1), (0.8 * half_width).min(0.5), 0.3)
}

/// A cup across a ridge or a valley, of half a degree to 25°.
fn cup_on_a_crease(dice: &mut Dice, _: &[MeshFile]) -> Layout {
    let grade = (dice.spread(0.5, 25.0) / 2.0).to_radians().tan() * dice.pick(&[-1.0, -1.0, 1.0]);
    let aside = dice.between(-0.06, 0.06);
    let point = |x: f64, z| Vec3::new(x + aside, grade * (x.abs() - aside.abs()), z);
    let halves = [-2.0, 2.0]
        .map(|x| shapes::quad(point(0.0, -2.0), point(0.0, 2.0), point(x, 2.0), point(x, -2.0)));
    let ground = mesh(halves.as_flattened(), dice.pick::<&str>(&["a", "green", "green", "felt"]));
    Layout::putting(ground + &fence(HALF_WIDTH) + CUP, a_few(dice, 0.1), 0.4, 0.5)
}

/// A plate that closes on a wall or on the floor, squarely or at a slant, and may turn.
fn piston(dice: &mut Dice, _: &[MeshFile]) -> Layout {
    let (half_width, speed) = (dice.between(0.15, 0.5), dice.spread(0.15, 1.5));
    let (axis, mut half) = (1 + dice.below(2), Vec3::repeat(2.0 * half_width));
    half[axis] = 0.02;
    let (away, start) = (Vec3::ith(axis, 1.0), if axis == 1 { 0.3 } else { half_width + 0.05 });
    let slant = if dice.chance(0.3) { 0.0 } else { dice.spread(0.3, 25.0) };
    let turn = if dice.chance(0.7) { 0.0 } else { dice.spread(0.1, 5.0) };
    let text = room(half_width, dice.pick::<&str>(&["b", "felt"]))
        + &block(half, away * start)
        + &format!("pitch_deg = {slant:?}\n")
        + &motion(away * -speed, away * turn);
    Layout {
        drive: Drive::Moving,
        ..Layout::putting(text, a_few(dice, 0.5), 0.8 * half_width, 0.1)
    }
}

/// A blade whose tip passes a wall by less than a ball, or little more.
fn spinner(dice: &mut Dice, _: &[MeshFile]) -> Layout {
    let half_width = dice.between(0.25, 0.6);
    let half = Vec3::new(half_width - dice.between(0.0, 0.06), 0.04, dice.spread(0.002, 0.03));
    let text = room(half_width, dice.pick::<&str>(&["b", "felt"]))
        + &block(half, Vec3::y() * 0.04)
        + &motion(Vec3::zeros(), Vec3::y() * dice.spread(0.5, 10.0));
    Layout {
        drive: Drive::Moving,
        ..Layout::putting(text, a_few(dice, 0.2), 0.9 * half_width, 0.05)
    }
}

/// A closed box with room to spare, which swings round a far axis or tumbles about its own.
fn tumbler(dice: &mut Dice, _: &[MeshFile]) -> Layout {
    let half = Vec3::repeat(dice.between(0.15, 0.3));
    let centre = Vec3::x() * *dice.pick(&[0.0, 0.5, 3.0]);
    let text =
        mesh(&shapes::cuboid(centre - half, centre + half), dice.pick::<&str>(&["a", "wall"]))
            + &motion(Vec3::zeros(), dice.within(1.0).normalize() * dice.spread(0.3, 5.0));
    let tee = [centre, half * 0.8];
    Layout { text, drive: Drive::Moving, group: a_few(dice, 0.7), strokes: Strokes::Dropped, tee }
}

/// Up to 50 balls that fall into a narrow box or a funnel.
fn heap(dice: &mut Dice, _: &[MeshFile]) -> Layout {
    let half_width = dice.between(0.07, 0.16);
    let mut text = room(half_width, "b");
    if dice.chance(0.5) {
        let (facets, depth) = (3 + dice.below(14), dice.between(0.1, 0.5));
        let rim = |number: usize| {
            let (sin, cos) = (TAU * (number % facets) as f64 / facets as f64).sin_cos();
            Vec3::new(0.5 * cos, 0.01 + depth, 0.5 * sin)
        };
        let funnel: Vec<_> = (0..facets).map(|n| [Vec3::y() * 0.01, rim(n), rim(n + 1)]).collect();
        text += &mesh(&funnel, "a");
    }
    let tee = [Vec3::y() * 0.7, Vec3::new(half_width - 0.025, 0.4, half_width - 0.025)];
    let group = *dice.pick(&[13, 25, 50]);
    Layout { text, drive: Drive::Passive, group, strokes: Strokes::Dropped, tee }
}
