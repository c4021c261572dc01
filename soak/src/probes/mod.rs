//! Experiments with random sizes whose outcome is known: from a closed form, or from a second play.

mod balls;
mod obstacles;
mod pipes;
mod play;

use golfphys::scene::Scene;
use golfphys::{BallId, Event, Integrator, Model, Vec3, World};

use crate::Failure;
use crate::checks::Step;
use crate::fault::Finding;
use crate::random::Random;
use crate::round;

/// The scene that was played, and its fault.
type Outcome = Result<(String, Option<Finding>), Failure>;
type Probe = fn(&mut Random, Step) -> Outcome;

pub const PROBES: &[(&str, Probe)] = &[
    ("crowd", balls::crowd),
    ("collision", balls::collision),
    ("portal-exit", balls::portal_exit),
    ("frame", obstacles::frame),
    ("lift", obstacles::lift),
    ("gate", obstacles::gate),
    ("drum", pipes::drum),
    ("weave", pipes::weave),
    ("train", pipes::train),
    ("pipe-roll", pipes::roll),
    ("corridor", pipes::corridor),
    ("gully", play::gully),
    ("net", play::net),
    ("twins", play::twins),
];

/// Of a regulation ball, in m.
const RADIUS: f64 = 0.021335;
/// In m/s².
const GRAVITY: f64 = 9.80665;
const STILL: Vec3 = Vec3::new(0.0, 0.0, 0.0);

fn any_settings(random: &mut Random) -> String {
    let model = round::model(random);
    round::settings(random, model)
}

/// For a closed form that leaves no room for the error of a first-order integrator.
fn realistic_settings(random: &mut Random) -> String {
    round::settings_with(random, Model::Realistic, Integrator::default())
}

/// A scene's world, and its first ball.
fn open(text: &str) -> Result<(World, BallId), Failure> {
    let Scene { world, balls, .. } = Scene::from_text(text, ".")?;
    Ok((world, balls[0]))
}

/// Plays whole ticks until a time, and gives their events.
fn play_until(world: &mut World, time: f64, step: Step) -> Vec<Event> {
    let mut events = Vec::new();
    while world.time() < time {
        events.extend(step(world));
    }
    events
}
