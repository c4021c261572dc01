//! One scene and the strokes that are played on it, generated or read from a file.

use std::path::Path;

use golfphys::scene::Scene;
use golfphys::{Ball, BallProperties, Integrator, Model, Vec3, World};

use crate::Failure;
use crate::dice::Dice;
use crate::layouts::{Drive, Layout, Strokes};
use crate::text::{self, list};

/// The least number of strokes that are played on a generated scene.
pub const STROKES: usize = 50;

/// Comments by which a scene file says how the soak plays it.
const DRIVES: [(Drive, &str); 2] = [
    (Drive::Passive, "# Nothing here adds energy."),
    (Drive::Powered, "# Zones and belts may push balls here."),
];
const GROUP: &str = "# Balls played at a time: ";

#[derive(Clone, Copy)]
pub struct Start {
    pub position: Vec3,
    pub velocity: Vec3,
    pub spin: Vec3,
    pub properties: BallProperties,
}

pub struct Round {
    /// The scene file, without balls.
    pub text: String,
    /// Without balls.
    pub world: World,
    pub drive: Drive,
    /// Each is the balls that are played at once.
    pub trials: Vec<Vec<Start>>,
}

impl Round {
    pub fn new(dice: &mut Dice, layout: &Layout) -> Result<Self, Failure> {
        let windy = dice.chance(0.1);
        let text = conditions(dice, windy) + &layout.text;
        let world = Scene::from_text(&text, ".")?.world;
        let trials = (0..STROKES.div_ceil(layout.group)).map(|_| starts(dice, layout, &world));
        let drive =
            if windy && layout.drive == Drive::Passive { Drive::Moving } else { layout.drive };
        Ok(Self { trials: trials.collect(), text, world, drive })
    }

    /// From a scene file whose balls come last. Mesh files are looked for in `folder`.
    pub fn read(file: &str, folder: &Path) -> Result<Self, Failure> {
        let Scene { world, balls, .. } = Scene::from_text(file, folder)?;
        let mut starts = Vec::new();
        for id in balls {
            let Ball { position, velocity, spin, properties, .. } = world.ball(id)?;
            starts.push(Start { position, velocity, spin, properties });
        }
        let group = file.lines().find_map(|line| line.strip_prefix(GROUP));
        let group = group.map_or(Ok(starts.len()), str::parse)?;
        if starts.is_empty() || group == 0 {
            return Err("it has no balls to play".into());
        }
        let tables = file.lines().take_while(|&line| line != "[[balls]]");
        let stated = DRIVES.iter().find(|(_, comment)| file.lines().any(|line| line == *comment));
        let text: String =
            tables.filter(|it| !it.starts_with('#')).flat_map(|it| [it, "\n"]).collect();
        Ok(Self {
            // Made anew, since balls that take the slots of removed ones are solved in another order.
            world: Scene::from_text(&text, folder)?.world,
            text,
            drive: stated.map_or(Drive::Moving, |&(drive, _)| drive),
            trials: starts.chunks(group).map(Vec::from).collect(),
        })
    }

    /// The scene file that replays one trial.
    pub fn with_balls(&self, starts: &[Start]) -> String {
        let stated = DRIVES.iter().filter(|(drive, _)| *drive == self.drive);
        let mut file: String = stated.flat_map(|(_, comment)| [*comment, "\n"]).collect();
        file += &self.text;
        for &Start { position, velocity, spin, properties } in starts {
            let BallProperties { radius, mass, restitution, .. } = properties;
            file += &text::ball(position, velocity, spin);
            file +=
                &format!("radius = {radius:?}\nmass = {mass:?}\nrestitution = {restitution:?}\n");
        }
        file
    }
}

/// Balls that are clear of the course and of each other.
fn starts(dice: &mut Dice, layout: &Layout, world: &World) -> Vec<Start> {
    let (mut starts, [centre, half]) = (Vec::<Start>::new(), layout.tee);
    let wild = layout.strokes == Strokes::Wild;
    let (middle, huddle) = (dice.within(0.9), wild && dice.chance(0.5));
    let mut misses = 0;
    while starts.len() < layout.group {
        let mut properties = BallProperties::of(world.settings().model);
        properties.radius *= if wild && dice.chance(0.2) { dice.spread(0.3, 3.0) } else { 1.0 };
        properties.mass *= dice.spread(0.5, 2.0);
        properties.restitution = dice.between(0.0, 0.95);
        // The huddle's own place may be inside something.
        let place =
            if huddle && misses < 100 { middle + dice.within(0.1) } else { dice.within(1.0) };
        let top = centre + place.component_mul(&half);
        let apart = |position: &Vec3| {
            let reach = |other: &Start| other.properties.radius + properties.radius;
            starts.iter().all(|other| (other.position - position).norm() > reach(other))
        };
        match lowered(world, top, properties.radius, layout.strokes, dice).filter(apart) {
            Some(position) => {
                let (velocity, spin) = stroke(dice, layout.strokes, position, properties.radius);
                starts.push(Start { position, velocity, spin, properties });
            }
            None => misses += 1,
        }
    }
    starts
}

/// A place on the way down from `top`, if a ball is clear of everything there.
fn lowered(world: &World, top: Vec3, radius: f64, how: Strokes, dice: &mut Dice) -> Option<Vec3> {
    let mut probe = world.clone();
    let mut properties = BallProperties::default();
    properties.radius = radius;
    let ball = probe.add_ball_with(top, properties).ok()?;
    let clear = probe.contacts(ball).ok()?.is_empty();
    let hit = world.cast_sphere(top, -Vec3::y(), f64::INFINITY, radius).ok()??;
    let height = match how {
        Strokes::Dropped => f64::INFINITY,
        Strokes::Wild if dice.chance(0.4) => dice.spread(1e-5, 1.0),
        _ => 0.0,
    };
    clear.then(|| top - Vec3::y() * (hit.distance - height).max(0.0))
}

/// A velocity and a spin.
fn stroke(dice: &mut Dice, how: Strokes, from: Vec3, radius: f64) -> (Vec3, Vec3) {
    let level = |vector: Vec3| Vec3::new(vector.x, 0.0, vector.z);
    let velocity = match how {
        Strokes::Dropped => return (Vec3::zeros(), Vec3::zeros()),
        Strokes::Putts => level(dice.within(0.07) - from).normalize() * dice.between(0.3, 3.0),
        Strokes::Wild => {
            let fastest = *dice.pick(&[3.0, 10.0, 10.0, 150.0]);
            let any = dice.within(1.0).normalize() * dice.spread(fastest / 100.0, fastest);
            if dice.chance(0.6) { level(any) } else { any }
        }
    };
    let spins = [Vec3::zeros(), Vec3::y().cross(&velocity) / radius, dice.within(300.0)];
    (velocity, *dice.pick(&spins))
}

/// The `[world]` table.
pub fn settings(dice: &mut Dice, model: Model) -> String {
    let (model, integrator) = (model.name(), dice.pick(Integrator::ALL).name());
    let tick_hz = if dice.chance(0.3) { 120.0 } else { dice.spread(10.0, 1_000.0).round() };
    format!(
        "[world]\nmodel = {model:?}\nintegrator = {integrator:?}\ntick_hz = {tick_hz}\nput_back = false\n"
    )
}

pub fn model(dice: &mut Dice) -> Model {
    if dice.chance(0.3) { Model::Classic } else { Model::Realistic }
}

/// The surfaces `a` and `b`.
pub fn surfaces(dice: &mut Dice) -> String {
    let surface = |name| {
        format!(
            "[surfaces.{name}]\nrestitution = {:.2}\nfriction = {:.2}\nrolling_resistance = {:.3}\nclassic_friction = {:.1}\n",
            dice.between(-0.1, 0.92).max(0.0),
            dice.spread(0.05, 2.0),
            dice.spread(0.03, 0.4),
            dice.spread(2.0, 100.0),
        )
    };
    ["a", "b"].map(surface).concat()
}

pub const VACUUM: &str = "[air]\ndensity = 0\n";

fn conditions(dice: &mut Dice, windy: bool) -> String {
    let model = model(dice);
    let mut text = settings(dice, model);
    if windy {
        text += &format!("[air]\nwind = {}\ngust_speed = 5\n", list(&dice.within(15.0)));
    } else if dice.chance(0.6) {
        text += VACUUM;
    }
    text + &surfaces(dice)
}
