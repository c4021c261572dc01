//! Probes of balls that meet each other.

use golfphys::{Ball, Vec3, World};

use super::{Outcome, RADIUS, STILL, any_settings, open, play_until, realistic_settings};
use crate::checks::Step;
use crate::checks::cost::seconds_of_next_tick;
use crate::checks::energy::kinetic;
use crate::checks::rest::check_overlap;
use crate::fault::Fault;
use crate::random::Random;
use crate::round::VACUUM;
use crate::text::ball;

/// Balls that share a tee cost little more than balls that are told to ignore each other.
pub fn crowd(random: &mut Random, step: Step) -> Outcome {
    const MOST: f64 = 20.0;
    let count = 300 + random.below(200);
    let balls = ball(Vec3::y() * 0.0215, STILL, STILL).repeat(count);
    let text = any_settings(random) + "[ground]\n" + &balls;
    let (mut world, _) = open(&text)?;
    let together = seconds_of_next_tick(&world, step);
    let mut settings = *world.settings();
    settings.ball_collisions = false;
    world.set_settings(settings)?;
    let ratio = together / seconds_of_next_tick(&world, step);
    let evidence = format!("{count} balls cost {ratio:.0} times as much as apart");
    Ok((text, (ratio > MOST).then(|| Fault::CrowdCost.at(0.0, evidence))))
}

/// Spinning balls that collide in empty space keep their momentum and their angular momentum, and
/// gain no energy.
pub fn collision(random: &mut Random, step: Step) -> Outcome {
    /// As a share of the largest momentum of a ball, or of its moment at a radius.
    const TOLERANCE: f64 = 0.01;
    let mut text = realistic_settings(random) + "gravity = 0\n" + VACUUM;
    let speed = random.log_uniform(0.3, 5.0);
    for axis in [Vec3::x(), -Vec3::x(), Vec3::z()].iter().take(2 + random.below(2)) {
        let position = axis * (0.05 * speed + 3.0 * RADIUS) + random.in_cube(0.5 * RADIUS);
        text += &ball(position, axis * -speed, random.in_cube(400.0));
        let (mass, restitution) = (random.uniform(0.02, 0.1), random.uniform(0.0, 1.0));
        let friction = random.uniform(0.0, 1.0);
        text +=
            &format!("mass = {mass:?}\nrestitution = {restitution:?}\nfriction = {friction:?}\n");
    }
    let totals = |world: &World| {
        let mut totals = (Vec3::zeros(), Vec3::zeros(), 0.0);
        for ball in world.balls().filter_map(|id| world.ball(id).ok()) {
            let Ball { position, velocity, spin, properties, .. } = ball;
            totals.0 += velocity * properties.mass;
            totals.1 +=
                (position.cross(&velocity) + spin * 0.4 * RADIUS * RADIUS) * properties.mass;
            totals.2 += kinetic(&ball) * properties.mass;
        }
        totals
    };
    let (mut world, _) = open(&text)?;
    let (momentum, angular_momentum, energy) = totals(&world);
    play_until(&mut world, 0.5, step);
    let after = totals(&world);
    let error = (after.0 - momentum).norm().max((after.1 - angular_momentum).norm() / RADIUS);
    let finding = if error > TOLERANCE * 0.1 * speed {
        Some(Fault::Momentum.at(world.time(), format!("off by {error:.5} N·s")))
    } else {
        let evidence = format!("from {energy:.5} to {:.5} J", after.2);
        (after.2 > energy * (1.0 + 1e-9)).then(|| Fault::EnergyGain.at(world.time(), evidence))
    };
    Ok((text, finding))
}

/// Balls that leave a portal slowly, one after another, do not rest inside each other.
pub fn portal_exit(random: &mut Random, step: Step) -> Outcome {
    let (speed, delay) = (random.log_uniform(0.05, 0.5), random.uniform(0.0, 0.5));
    let mut text = realistic_settings(random)
        + &format!(
            "[ground]\nsurface = \"felt\"\n[[zones]]\nshape = \"sphere\"\nradius = 0.05\n\
             position = [0, {RADIUS}, 0]\n\
             exit = {{ position = [5, {RADIUS}, 0], speed = {speed:?}, delay = {delay:?} }}\n"
        );
    for number in 0..2 + random.below(5) {
        let position = Vec3::new(-0.3 - 0.15 * number as f64, RADIUS, 0.0);
        text += &ball(position, Vec3::x() * 1.8, Vec3::z() * (-1.8 / RADIUS));
    }
    let (mut world, _) = open(&text)?;
    while !world.is_settled() {
        if world.time() > 30.0 {
            return Ok((text, Some(Fault::NeverRests.at(world.time(), "behind a portal"))));
        }
        step(&mut world);
    }
    Ok((text, check_overlap(&world)?))
}
