//! Probes of balls inside faceted pipes, and between walls.

use std::f64::consts::TAU;

use golfphys::{Ball, Vec3, World};

use super::{GRAVITY, Outcome, RADIUS, STILL, open, play_until, realistic_settings};
use crate::checks::Step;
use crate::checks::energy::head;
use crate::fault::Fault;
use crate::random::Random;
use crate::round::VACUUM;
use crate::shapes::quad;
use crate::text::{ball, mesh, motion};

/// A surface `t` on which a ball rolls without slip or loss.
const TRUE_ROLL: &str = "[surfaces.t]\nrestitution = 0\nfriction = 1\nrolling_resistance = 0\n";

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
pub fn drum(random: &mut Random, step: Step) -> Outcome {
    let (ring, facets) = (random.uniform(0.2, 0.5), 64 + random.below(64));
    let (pace, speed) = (random.uniform(0.4, 2.0), random.uniform(0.2, 0.4));
    let turn = pace * speed / ring;
    let spin = (turn * (ring + RADIUS) - speed) / RADIUS;
    let text = realistic_settings(random)
        + VACUUM
        + TRUE_ROLL
        + &tube(ring, facets, false)
        + &motion(STILL, Vec3::z() * turn)
        + &ball(Vec3::y() * -ring, Vec3::x() * speed, Vec3::z() * spin);
    // Its corners let the ball out by up to a facet.
    let highest = (1.0 - 0.7 * speed * speed / (GRAVITY * ring)).acos() + TAU / facets as f64;
    let (mut world, id) = open(&text)?;
    while world.time() < 5.0 {
        step(&mut world);
        let position = world.ball(id)?.position;
        let angle = position.x.atan2(-position.y).abs();
        if angle > highest {
            let evidence = format!("{angle:.3} rad, of {highest:.3} at most");
            return Ok((text, Some(Fault::EnergyGain.at(world.time(), evidence))));
        }
    }
    Ok((text, None))
}

/// A ball that rolls round an upright pipe, or a cup, weaves up and down at √(2/7) of its rate.
pub fn weave(random: &mut Random, step: Step) -> Outcome {
    let in_cup = random.chance(0.3);
    let ring = if in_cup { 0.054 - RADIUS } else { random.uniform(0.04, 0.2) };
    let rate = random.uniform(35.0, 50.0) * if in_cup { 1.0 } else { 0.5 };
    let speed = rate * ring / (2.0_f64 / 7.0).sqrt();
    let wall = match in_cup {
        true => "[ground]\n[[cups]]\nposition = [0, 0, 0]\nsurface = \"t\"\n".into(),
        false => tube(ring, 48 + random.below(80), true),
    };
    let text = realistic_settings(random)
        + VACUUM
        + TRUE_ROLL
        + &wall
        + &ball(Vec3::new(ring, -0.01, 0.0), Vec3::z() * speed, Vec3::y() * (speed / RADIUS));
    let amplitude = 5.0 / 7.0 * GRAVITY / (rate * rate);
    let (mut world, id) = open(&text)?;
    while world.time() < TAU / rate {
        step(&mut world);
        let expected = -0.01 - amplitude * (1.0 - (rate * world.time()).cos());
        let height = world.ball(id)?.position.y;
        if (height - expected).abs() > 1e-3 + 0.25 * amplitude {
            let evidence = format!("at a height of {height:.4} m, and not {expected:.4}");
            return Ok((text, Some(Fault::Weave.at(world.time(), evidence))));
        }
    }
    Ok((text, None))
}

/// Touching balls that roll without loss in a faceted pipe keep their energy, as one ball does.
pub fn train(random: &mut Random, step: Step) -> Outcome {
    /// The shares of their energy that they may have after 5 s.
    const KEPT: [f64; 2] = [0.95, 1.01];
    let (ring, facets) = (random.uniform(0.3, 0.6), 36 + random.below(110));
    let mut text = realistic_settings(random) + VACUUM + TRUE_ROLL + &tube(ring, facets, false);
    let (first, spacing) = (random.uniform(0.7, 1.2), 2.002 * (RADIUS / ring).asin());
    for number in 0..2 + random.below(3) {
        let (sin, cos) = (first - spacing * number as f64).sin_cos();
        text += &(ball(Vec3::new(sin, -cos, 0.0) * ring, STILL, STILL) + "friction = 0\n");
    }
    let head_over_bottom = |world: &World| {
        let balls: Vec<Ball> = world.balls().filter_map(|id| world.ball(id).ok()).collect();
        head(world, balls.iter()) + ring
    };
    let (mut world, _) = open(&text)?;
    let before = head_over_bottom(&world);
    play_until(&mut world, 5.0, step);
    let kept = head_over_bottom(&world) / before;
    let fault = if kept < KEPT[0] {
        Some(Fault::EnergyLoss)
    } else {
        (kept > KEPT[1]).then_some(Fault::EnergyGain)
    };
    Ok((text, fault.map(|fault| fault.at(world.time(), format!("they keep {kept:.3} of it")))))
}

/// A ball rolls as far along a straight pipe as on a plane, on a facet or in a crease.
pub fn roll(random: &mut Random, step: Step) -> Outcome {
    const TOLERANCE: f64 = 0.04;
    let (ring, facets) = (random.uniform(0.01, 0.05), 24 + random.below(24));
    let half_facet = if random.chance(0.5) { 0.5 * TAU / facets as f64 } else { 0.0 };
    let (resistance, distance) = (random.uniform(0.03, 0.1), random.uniform(0.8, 1.7));
    let speed = (2.0 * distance * 5.0 / 7.0 * resistance * GRAVITY).sqrt();
    let start = Vec3::new(0.0, -ring / half_facet.cos(), -0.9);
    let text = realistic_settings(random)
        + VACUUM
        + &format!("[surfaces.t]\nrolling_resistance = {resistance:?}\n")
        + &tube(ring, facets, false)
        + &format!("roll_deg = {:?}\n", half_facet.to_degrees())
        + &ball(start, Vec3::z() * speed, Vec3::x() * (speed / RADIUS));
    let (mut world, id) = open(&text)?;
    play_until(&mut world, 2.5 * distance / speed, step);
    let rolled = world.ball(id)?.position.z - start.z;
    let evidence = format!("{rolled:.3} m, and not {distance:.3}");
    let is_wrong = (rolled - distance).abs() > TOLERANCE * distance;
    Ok((text, is_wrong.then(|| Fault::RollDistance.at(world.time(), evidence))))
}

/// A ball that rebounds between close, frictionless walls covers the distance that its speed gives.
pub fn corridor(random: &mut Random, step: Step) -> Outcome {
    let half_width = RADIUS + random.log_uniform(2.5e-4, 0.01);
    let wall = |x: f64| {
        let point = |y, z| Vec3::new(x, y, z);
        quad(point(-9.0, -1.0), point(9.0, -1.0), point(9.0, 99.0), point(-9.0, 99.0))
    };
    let velocity = Vec3::new(random.log_uniform(0.5, 20.0), 0.0, random.log_uniform(2.0, 60.0));
    let text = realistic_settings(random)
        + VACUUM
        + "[surfaces.t]\nrestitution = 1\nfriction = 0\nrolling_resistance = 0\n"
        + &mesh([wall(-half_width), wall(half_width)].as_flattened(), "t")
        + &ball(STILL, velocity, STILL);
    let (mut world, id) = open(&text)?;
    play_until(&mut world, 0.3, step);
    let (covered, expected) = (world.ball(id)?.position.z, velocity.z * world.time());
    let evidence = format!("{covered:.3} m, and not {expected:.3}");
    let is_wrong = (covered - expected).abs() > 0.01 * expected;
    Ok((text, is_wrong.then(|| Fault::Displacement.at(world.time(), evidence))))
}
