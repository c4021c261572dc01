//! Experiments with random sizes whose outcome is known: from a closed form, or from a twin.

use std::f64::consts::TAU;

use golfphys::scene::Scene;
use golfphys::{EventKind, Model, Pose, PredictionSettings, Stroke, Vec3, World};

use crate::Failure;
use crate::dice::Dice;
use crate::fault::{Fault, Finding};
use crate::gadgets;
use crate::round::{self, Round, VACUUM};
use crate::shapes::{self, quad};
use crate::text::{ball, block, list, mesh, motion};
use crate::watch::{seconds_of_a_step, struck};

/// The scene that was played, and its fault.
type Outcome = Result<(String, Option<Finding>), Failure>;
type Probe = fn(&mut Dice) -> Outcome;

pub const PROBES: &[(&str, Probe)] = &[
    ("crowd", crowd),
    ("frame", frame),
    ("drum", drum),
    ("lift", lift),
    ("pipe", pipe),
    ("gully", gully),
    ("net", net),
    ("twins", twins),
];

/// Of a regulation ball, in m.
const RADIUS: f64 = 0.021335;
/// In m/s².
const GRAVITY: f64 = 9.80665;
const STILL: Vec3 = Vec3::new(0.0, 0.0, 0.0);
/// A surface `t` on which a ball rolls without slip or loss.
const TRUE_ROLL: &str = "[surfaces.t]\nrestitution = 0\nfriction = 1\nrolling_resistance = 0\n";

fn any_settings(dice: &mut Dice) -> String {
    let model = round::model(dice);
    round::settings(dice, model)
}

fn open(text: &str) -> Result<(World, golfphys::BallId), Failure> {
    let Scene { world, balls, .. } = Scene::from_text(text, ".")?;
    Ok((world, balls[0]))
}

/// Balls that share a tee cost little more than balls that are told to ignore each other.
fn crowd(dice: &mut Dice) -> Outcome {
    const MOST: f64 = 20.0;
    let count = 300 + dice.below(200);
    let balls = ball(Vec3::y() * 0.0215, STILL, STILL).repeat(count);
    let text = any_settings(dice) + "[ground]\n" + &balls;
    let (mut world, _) = open(&text)?;
    let together = seconds_of_a_step(&world);
    let mut settings = *world.settings();
    settings.ball_collisions = false;
    world.set_settings(settings)?;
    let ratio = together / seconds_of_a_step(&world);
    let evidence = format!("{count} balls cost {ratio:.0} times as much as apart");
    Ok((text, (ratio > MOST).then(|| Fault::DearCrowd.at(0.0, evidence))))
}

/// Ground that glides, or all but stands still, plays in its own frame as fixed ground does. Rough
/// ground magnifies the least difference, so the same putt from slightly other starts sets the scale.
fn frame(dice: &mut Dice) -> Outcome {
    const SECONDS: f64 = 0.7;
    let surface = *dice.pick(&["a", "green", "fairway"]);
    let ground = any_settings(dice)
        + VACUUM
        + &round::surfaces(dice)
        + &mesh(&shapes::ground(dice), surface);
    let (glide, turn) = match dice.chance(0.5) {
        true => (dice.within(2.0), STILL),
        false => (STILL, dice.within(1e-9)),
    };
    let fixed = Scene::from_text(&ground, ".")?.world;
    let top = dice.within(0.1) + Vec3::y() * 0.1;
    let below = match fixed.cast_sphere(top, -Vec3::y(), 4.0, RADIUS)? {
        // A ball that starts inside the ground may have no room at all.
        Some(hit) if hit.distance == 0.0 => return Ok((ground, None)),
        hit => hit.map_or(0.0, |hit| hit.distance),
    };
    let (from, putt) = (top - Vec3::y() * (below - 1e-3), dice.within(1.2));
    let velocity = Vec3::new(putt.x, 0.0, putt.z);
    let finish = |mut world: World, id| {
        while world.time() < SECONDS {
            world.step();
        }
        world.ball(id).map(|ball| (ball.position, world.time()))
    };
    let on_fixed = |from: Vec3, velocity: Vec3| {
        let mut world = fixed.clone();
        let id = world.add_ball(from)?;
        world.strike(id, Stroke::new(velocity, STILL))?;
        finish(world, id).map(|(position, _)| position)
    };
    let text = ground + &motion(glide, turn) + &ball(from, velocity + glide, STILL);
    let ((world, id), expected) = (open(&text)?, on_fixed(from, velocity)?);
    let (position, time) = finish(world, id)?;
    let mut error = (position - glide * time - expected).norm();
    let evidence = format!("{error:.4} m from {expected:?}, where it ends on fixed ground");
    for _ in 0..40 {
        if error > 2e-3 {
            let other = on_fixed(from + dice.within(1e-4), velocity + dice.within(1e-3))?;
            error *= f64::from((other - expected).norm() < error / 4.0);
        }
    }
    Ok((text, (error > 2e-3).then(|| Fault::Frame.at(time, evidence))))
}

/// An open tube about the Z axis, or about Y if `upright`. A ball's centre keeps to `ring` from the
/// axis in the middle of each facet, and one facet faces −Y, or +X.
fn tube(ring: f64, facets: usize, upright: bool) -> String {
    let step = TAU / facets as f64;
    let corner = |number: usize, along: f64| {
        let (sin, cos) = (step * ((number % facets) as f64 - 0.5)).sin_cos();
        let [a, b] = [cos, sin].map(|it| it * (ring + RADIUS) / (step / 2.0).cos());
        if upright { Vec3::new(a, along, b) } else { Vec3::new(b, -a, along) }
    };
    let facet = |n| quad(corner(n, -1.0), corner(n, 1.0), corner(n + 1, 1.0), corner(n + 1, -1.0));
    mesh(&(0..facets).flat_map(facet).collect::<Vec<_>>(), "t")
}

/// A ball that rolls without loss swings as high in a turning drum as in a still one.
fn drum(dice: &mut Dice) -> Outcome {
    let (ring, facets) = (dice.between(0.2, 0.5), 64 + dice.below(64));
    // A ball that keeps pace with the facets at the bottom of its swing is truly pumped by them.
    let (pace, speed) = (dice.pick(&[0.5, 1.7]) * dice.between(0.8, 1.2), dice.between(0.2, 0.4));
    let turn = pace * speed / ring;
    let spin = (turn * (ring + RADIUS) - speed) / RADIUS;
    let text = round::settings(dice, Model::Realistic)
        + VACUUM
        + TRUE_ROLL
        + &tube(ring, facets, false)
        + &motion(STILL, Vec3::z() * turn)
        + &ball(Vec3::y() * -ring, Vec3::x() * speed, Vec3::z() * spin);
    // Its corners let the ball out by up to a facet.
    let most = (1.0 - 0.7 * speed * speed / (GRAVITY * ring)).acos() + TAU / facets as f64;
    let (mut world, id) = open(&text)?;
    while world.time() < 5.0 {
        world.step();
        let position = world.ball(id)?.position;
        let angle = position.x.atan2(-position.y).abs();
        if angle > most {
            let evidence = format!("{angle:.3} rad, of {most:.3} at most");
            return Ok((text, Some(Fault::Pumped.at(world.time(), evidence))));
        }
    }
    Ok((text, None))
}

/// A ball rides quietly on a platform that the game poses before each tick.
fn lift(dice: &mut Dice) -> Outcome {
    let (height, rate) = (dice.between(0.01, 0.2), dice.between(0.5, 2.0));
    let text = format!(
        "# Before each tick the platform is sent to y = {height:?}·(1 − cos({rate:?}·t)).\n"
    ) + &any_settings(dice)
        + &round::surfaces(dice)
        + &block(Vec3::new(0.5, 0.1, 0.5), STILL)
        + &ball(Vec3::y() * (0.1 + RADIUS), STILL, STILL)
        + &format!("radius = {RADIUS}\n");
    let (mut world, _) = open(&text)?;
    let platform = world.obstacles().next().ok_or("the platform is missing")?;
    let (span, mut events) = (1.0 / world.settings().tick_hz, 0);
    while world.time() < 3.0 {
        let y = height * (1.0 - (rate * (world.time() + span)).cos());
        world.move_obstacle_to(platform, Pose::at(Vec3::y() * y), span)?;
        world.step();
        events += world.drain_events().count();
    }
    Ok((text, (events > 1).then(|| Fault::RestAgain.at(3.0, format!("{events} events")))))
}

/// A ball that rolls round an upright pipe, or a cup, weaves up and down at √(2/7) of its rate.
fn pipe(dice: &mut Dice) -> Outcome {
    let in_cup = dice.chance(0.3);
    let ring = if in_cup { 0.054 - RADIUS } else { dice.between(0.04, 0.2) };
    let rate = dice.between(35.0, 50.0) * if in_cup { 1.0 } else { 0.5 };
    let speed = rate * ring / (2.0_f64 / 7.0).sqrt();
    let wall = match in_cup {
        true => "[ground]\n[[cups]]\nposition = [0, 0, 0]\nsurface = \"t\"\n".into(),
        false => tube(ring, 48 + dice.below(80), true),
    };
    let text = round::settings(dice, Model::Realistic)
        + VACUUM
        + TRUE_ROLL
        + &wall
        + &ball(Vec3::new(ring, -0.01, 0.0), Vec3::z() * speed, Vec3::y() * (speed / RADIUS));
    let amplitude = 5.0 / 7.0 * GRAVITY / (rate * rate);
    let (mut world, id) = open(&text)?;
    while world.time() < TAU / rate {
        world.step();
        let expected = -0.01 - amplitude * (1.0 - (rate * world.time()).cos());
        let height = world.ball(id)?.position.y;
        if (height - expected).abs() > 1e-3 + 0.25 * amplitude {
            let evidence = format!("at a height of {height:.4} m, and not {expected:.4}");
            return Ok((text, Some(Fault::Weave.at(world.time(), evidence))));
        }
    }
    Ok((text, None))
}

/// A swing along a symmetric gully starts along it.
fn gully(dice: &mut Dice) -> Outcome {
    let (rise, heading) = (dice.spread(2.0, 35.0).to_radians().tan(), dice.between(-180.0, 180.0));
    let bank = |x: f64| {
        let point = |x: f64, z| Vec3::new(x, rise * x.abs(), z);
        quad(point(0.0, -1.0), point(0.0, 1.0), point(x, 1.0), point(x, -1.0))
    };
    let (lie, club) = (Vec3::y() * RADIUS * rise.hypot(1.0), dice.pick(&["driver", "7-iron"]));
    let text = any_settings(dice)
        + &mesh([bank(-1.0), bank(1.0)].as_flattened(), "fairway")
        + &format!(
            "yaw_deg = {:?}\n[[balls]]\nposition = {}\nradius = {RADIUS}\n\
             swing = {{ club = {club:?}, direction_deg = {heading:?} }}\n",
            -heading,
            list(&lie)
        );
    let ((world, id), (sin, cos)) = (open(&text)?, f64::to_radians(heading).sin_cos());
    let aside = world.ball(id)?.velocity.dot(&Vec3::new(cos, 0.0, sin));
    Ok((text, (aside.abs() > 0.01).then(|| Fault::Lie.at(0.0, format!("{aside:.2} m/s aside")))))
}

/// A thin net slows a ball by the way between its two events, wherever the ticks fall.
fn net(dice: &mut Dice) -> Outcome {
    let (drag, speed, thickness) =
        (dice.between(0.5, 3.0), dice.between(10.0, 70.0), dice.spread(0.002, 0.05));
    let text = any_settings(dice)
        + "gravity = 0\n"
        + VACUUM
        + &format!(
            "[[zones]]\nshape = \"box\"\nhalf_extents = [{thickness:?}, 2, 2]\n\
             position = [{:?}, 0, 0]\ndrag = {drag:?}\n",
            dice.between(1.0, 3.0)
        )
        + &ball(STILL, Vec3::x() * speed, STILL);
    let ((mut world, id), mut way) = (open(&text)?, 0.0);
    while world.time() < 0.5 {
        world.step();
    }
    for event in world.drain_events() {
        way += event.position.x * if event.kind == EventKind::ZoneLeave { 1.0 } else { -1.0 };
    }
    // Euler's method is off by about half the square of the loss.
    let (loss, expected) = ((speed / world.ball(id)?.velocity.x).ln(), drag * way);
    let wrong = way < 2.0 * thickness || (loss - expected).abs() > expected * (0.01 + expected);
    let evidence = format!("it lost {loss:.4} of its speed's logarithm, and not {expected:.4}");
    Ok((text, wrong.then(|| Fault::Zone.at(0.5, evidence))))
}

/// Among gadgets, a preview and a snapshot that is restored in midstroke both equal play to the bit.
fn twins(dice: &mut Dice) -> Outcome {
    let layout = gadgets::powered(dice, &[]);
    let round = Round::new(dice, &layout)?;
    let mut settings = PredictionSettings::default();
    settings.max_seconds = 2.0;
    for &start in round.trials.iter().flatten().take(10) {
        let mut world = round.world.clone();
        let id = world.add_ball_with(start.position, start.properties)?;
        let preview = world.predict(id, Stroke::new(start.velocity, start.spin), &settings)?;
        let ((mut world, _), mut twin) = (struck(&round.world, &[start])?, round.world.clone());
        let middle = dice.between(0.0, settings.max_seconds);
        while world.time() < middle {
            world.step();
        }
        twin.restore(&world.snapshot())?;
        while world.time() < settings.max_seconds + 0.2 {
            world.step();
            twin.step();
        }
        let scene = || round.with_balls(&[start]);
        if twin.snapshot() != world.snapshot() {
            return Ok((scene(), Some(Fault::Snapshot.at(middle, "it was restored then"))));
        }
        let mut played = world.drain_events();
        if let Some(event) = preview.events.iter().find(|&&it| played.next() != Some(it)) {
            return Ok((scene(), Some(Fault::Preview.at(event.time, format!("{event:?}")))));
        }
    }
    Ok((round.text, None))
}
