//! One scene and the strokes that are played on it, generated or read from a file.

use std::f64::consts::TAU;
use std::path::Path;

use golfphys::scene::Scene;
use golfphys::{Ball, BallProperties, Integrator, Model, Vec3, World};

use crate::Failure;
use crate::checks::props;
use crate::layouts::{Forcing, Layout, Strokes};
use crate::random::Random;
use crate::text::{self, list};

/// The least number of strokes that are played on a generated scene.
pub const STROKES: usize = 50;

/// Comments by which a scene file says how the soak plays it.
const FORCINGS: [(Forcing, &str); 4] = [
    (Forcing::Frictionless, "# Only impacts take energy here."),
    (Forcing::Passive, "# Nothing here adds energy."),
    (Forcing::Windy, "# Only a level wind adds energy here."),
    (Forcing::Powered, "# Zones and belts may push balls here."),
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
    pub forcing: Forcing,
    /// Each is the balls that are played at once.
    pub trials: Vec<Vec<Start>>,
}

impl Round {
    pub fn new(random: &mut Random, layout: &Layout) -> Result<Self, Failure> {
        let is_frictionless = layout.forcing == Forcing::Frictionless;
        let conditions = if is_frictionless { frictionless(random) } else { conditions(random) };
        let text = conditions + &layout.text;
        let world = Scene::from_text(&text, ".")?.world;
        let trials = (0..STROKES.div_ceil(layout.group)).map(|_| starts(random, layout, &world));
        let wind = world.air().wind;
        let gains_energy =
            wind.y != 0.0 || world.settings().integrator == Integrator::ExplicitEuler;
        let forcing = match layout.forcing {
            Forcing::Passive if gains_energy => Forcing::Moving,
            Forcing::Passive if wind != Vec3::zeros() => Forcing::Windy,
            stated => stated,
        };
        Ok(Self { trials: trials.collect(), text, world, forcing })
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
        let stated = FORCINGS.iter().find(|(_, comment)| file.lines().any(|line| line == *comment));
        if stated.is_some() && !props::state_their_inertia(&world) {
            return Err("the energy check needs each prop's inertia and centre_of_mass".into());
        }
        let text: String =
            tables.filter(|it| !it.starts_with('#')).flat_map(|it| [it, "\n"]).collect();
        Ok(Self {
            // Made anew, since balls that take the slots of removed ones are solved in another order.
            world: Scene::from_text(&text, folder)?.world,
            text,
            forcing: stated.map_or(Forcing::Moving, |&(forcing, _)| forcing),
            trials: starts.chunks(group).map(Vec::from).collect(),
        })
    }

    /// The scene file that replays one trial.
    pub fn with_balls(&self, starts: &[Start]) -> String {
        let stated = FORCINGS.iter().filter(|(forcing, _)| *forcing == self.forcing);
        let mut file: String = stated.flat_map(|(_, comment)| [*comment, "\n"]).collect();
        file += &self.text;
        for &Start { position, velocity, spin, properties } in starts {
            let BallProperties { radius, mass, restitution, friction, .. } = properties;
            file += &text::ball(position, velocity, spin);
            file += &format!(
                "radius = {radius:?}\nmass = {mass:?}\nrestitution = {restitution:?}\nfriction = {friction:?}\n"
            );
        }
        file
    }
}

/// Balls that are clear of the course and of each other.
fn starts(random: &mut Random, layout: &Layout, world: &World) -> Vec<Start> {
    let (mut starts, [centre, half]) = (Vec::<Start>::new(), layout.start_box);
    let wild = layout.strokes == Strokes::Wild;
    let (middle, is_clustered) = (random.in_cube(0.9), wild && random.chance(0.5));
    let mut misses = 0;
    while starts.len() < layout.group {
        let mut properties = BallProperties::of(world.settings().model);
        properties.radius *=
            if wild && random.chance(0.2) { random.log_uniform(0.3, 3.0) } else { 1.0 };
        properties.mass *= random.log_uniform(0.5, 2.0);
        properties.restitution = random.uniform(0.0, 0.95);
        if layout.forcing == Forcing::Frictionless {
            properties.friction = 0.0;
        } else if random.chance(0.5) {
            properties.friction = random.uniform(-0.1, 1.0).max(0.0);
        }
        // The cluster's own place may be inside something.
        let place = if is_clustered && misses < 100 {
            middle + random.in_cube(0.1)
        } else {
            random.in_cube(1.0)
        };
        let (origin, axis) = match &layout.strokes {
            Strokes::AlongPipe(places) => *random.pick(places),
            _ => (centre, Vec3::zeros()),
        };
        let top = origin + place.component_mul(&half);
        let apart = |position: &Vec3| {
            let reach = |other: &Start| other.properties.radius + properties.radius;
            starts.iter().all(|other| (other.position - position).norm() > reach(other))
        };
        match lowered(world, top, properties.radius, &layout.strokes, random).filter(apart) {
            Some(position) => {
                let (velocity, spin) =
                    stroke(random, &layout.strokes, position, axis, properties.radius);
                starts.push(Start { position, velocity, spin, properties });
            }
            None => misses += 1,
        }
    }
    starts
}

/// A place on the way down from `top`, if a ball is clear of everything there.
fn lowered(
    world: &World,
    top: Vec3,
    radius: f64,
    how: &Strokes,
    random: &mut Random,
) -> Option<Vec3> {
    let mut probe = world.clone();
    let mut properties = BallProperties::default();
    properties.radius = radius;
    let ball = probe.add_ball_with(top, properties).ok()?;
    let clear = probe.contacts(ball).ok()?.is_empty();
    let hit = world.cast_sphere(top, -Vec3::y(), f64::INFINITY, radius).ok()??;
    let height = match how {
        Strokes::Dropped => f64::INFINITY,
        Strokes::Wild if random.chance(0.4) => random.log_uniform(1e-5, 1.0),
        _ => 0.0,
    };
    clear.then(|| top - Vec3::y() * (hit.distance - height).max(0.0))
}

/// A velocity and a spin. `axis` is that of the pipe, if the ball is in one.
fn stroke(random: &mut Random, how: &Strokes, from: Vec3, axis: Vec3, radius: f64) -> (Vec3, Vec3) {
    let level = |vector: Vec3| Vec3::new(vector.x, 0.0, vector.z);
    let velocity = match how {
        Strokes::Dropped => return (Vec3::zeros(), Vec3::zeros()),
        Strokes::Putts => level(random.in_cube(0.07) - from).normalize() * random.uniform(0.3, 3.0),
        Strokes::AlongPipe(_) => (axis + random.in_cube(0.2)) * random.log_uniform(0.1, 8.0),
        Strokes::Wild => {
            let fastest = *random.pick(&[3.0, 10.0, 10.0, 150.0]);
            let any =
                random.in_cube(1.0).normalize() * random.log_uniform(fastest / 100.0, fastest);
            if random.chance(0.6) { level(any) } else { any }
        }
    };
    let spins = [Vec3::zeros(), Vec3::y().cross(&velocity) / radius, random.in_cube(300.0)];
    (velocity, *random.pick(&spins))
}

/// The `[world]` table.
pub fn settings(random: &mut Random, model: Model) -> String {
    let integrator =
        if random.chance(0.6) { Integrator::default() } else { *random.pick(Integrator::ALL) };
    settings_with(random, model, integrator)
}

/// The same with this integrator.
pub fn settings_with(random: &mut Random, model: Model, integrator: Integrator) -> String {
    let (model, integrator) = (model.name(), integrator.name());
    let tick_hz =
        if random.chance(0.3) { 120.0 } else { random.log_uniform(10.0, 1_000.0).round() };
    format!(
        "[world]\nmodel = {model:?}\nintegrator = {integrator:?}\ntick_hz = {tick_hz}\nput_back = false\n"
    )
}

pub fn model(random: &mut Random) -> Model {
    if random.chance(0.3) { Model::Classic } else { Model::Realistic }
}

/// The surfaces `a` and `b`.
pub fn surfaces(random: &mut Random) -> String {
    let surface = |name| {
        format!(
            "[surfaces.{name}]\nrestitution = {:.2}\nfriction = {:.2}\nrolling_resistance = {:.3}\nclassic_friction = {:.1}\nrelief = {}\n",
            random.uniform(-0.1, 0.92).max(0.0),
            random.log_uniform(0.05, 2.0),
            random.log_uniform(0.03, 0.4),
            random.log_uniform(2.0, 100.0),
            random.pick(&[0.0, 0.0, 0.0015, 0.003]),
        )
    };
    ["a", "b"].map(surface).concat()
}

pub const VACUUM: &str = "[air]\ndensity = 0\n";

/// A vacuum, and surfaces `a` and `b` without friction.
fn frictionless(random: &mut Random) -> String {
    let model = model(random);
    let mut text = settings_with(random, model, Integrator::default()) + VACUUM;
    for name in ["a", "b"] {
        text += &format!(
            "[surfaces.{name}]\nrestitution = {:.2}\nfriction = 0\nrolling_resistance = 0\nclassic_friction = 0\n",
            random.uniform(-0.1, 0.92).max(0.0),
        );
    }
    text
}

fn conditions(random: &mut Random) -> String {
    let model = model(random);
    let mut text = settings(random, model);
    if random.chance(0.1) {
        let (speed, (sin, cos)) = (random.uniform(0.0, 25.0), random.uniform(0.0, TAU).sin_cos());
        let rise = if random.chance(0.2) { random.uniform(-15.0, 15.0) } else { 0.0 };
        let wind = list(&Vec3::new(speed * cos, rise, speed * sin));
        text += &format!("[air]\nwind = {wind}\ngust_speed = {}\n", random.pick(&[0, 5]));
    } else if random.chance(0.6) {
        text += VACUUM;
    }
    text + &surfaces(random)
}
