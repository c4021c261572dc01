//! Probes of obstacles that move.

use golfphys::scene::Scene;
use golfphys::{Ball, Event, Pose, Stroke, Vec3, World};

use super::{Outcome, RADIUS, STILL, any_settings, open, play_until, realistic_settings};
use crate::checks::Step;
use crate::fault::Fault;
use crate::random::Random;
use crate::round::{self, VACUUM};
use crate::shapes;
use crate::text::{ball, block, mesh, motion};

/// Ground that glides, or all but stands still, plays in its own frame as fixed ground does. Rough
/// ground magnifies the least difference, so the same putt from slightly other starts sets the scale.
pub fn frame(random: &mut Random, step: Step) -> Outcome {
    const SECONDS: f64 = 0.7;
    let surface = *random.pick(&["a", "green", "fairway"]);
    let ground = any_settings(random)
        + VACUUM
        + &round::surfaces(random)
        + &mesh(&shapes::ground(random), surface);
    let (glide, turn) = match random.chance(0.5) {
        true => (random.in_cube(2.0), STILL),
        false => (STILL, random.in_cube(1e-9)),
    };
    let fixed = Scene::from_text(&ground, ".")?.world;
    let top = random.in_cube(0.1) + Vec3::y() * 0.1;
    let below = match fixed.cast_sphere(top, -Vec3::y(), 4.0, RADIUS)? {
        // A ball that starts inside the ground may have no room at all.
        Some(hit) if hit.distance == 0.0 => return Ok((ground, None)),
        hit => hit.map_or(0.0, |hit| hit.distance),
    };
    let (from, putt) = (top - Vec3::y() * (below - 1e-3), random.in_cube(1.2));
    let velocity = Vec3::new(putt.x, 0.0, putt.z);
    let finish = |mut world: World, id| {
        play_until(&mut world, SECONDS, step);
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
            let other = on_fixed(from + random.in_cube(1e-4), velocity + random.in_cube(1e-3))?;
            error *= f64::from((other - expected).norm() < error / 4.0);
        }
    }
    Ok((text, (error > 2e-3).then(|| Fault::FrameDependence.at(time, evidence))))
}

/// A ball rides quietly on a platform that the game poses before each tick.
pub fn lift(random: &mut Random, step: Step) -> Outcome {
    let (height, rate) = (random.uniform(0.01, 0.2), random.uniform(0.5, 2.0));
    let text = format!(
        "# Before each tick the platform is sent to y = {height:?}·(1 − cos({rate:?}·t)).\n"
    ) + &any_settings(random)
        + &round::surfaces(random)
        + &block(Vec3::new(0.5, 0.1, 0.5), STILL)
        + &ball(Vec3::y() * (0.1 + RADIUS), STILL, STILL)
        + &format!("radius = {RADIUS}\n");
    let (mut world, _) = open(&text)?;
    let platform = world.obstacles().next().ok_or("the platform is missing")?;
    let (span, mut events) = (1.0 / world.settings().tick_hz, Vec::new());
    while world.time() < 3.0 {
        let y = height * (1.0 - (rate * (world.time() + span)).cos());
        world.move_obstacle_to(platform, Pose::at(Vec3::y() * y), span)?;
        events.extend(step(&mut world));
    }
    let describe = |it: &Event| format!("{} at {:.4} s", it.kind.name(), it.time);
    let evidence = Vec::from_iter(events.iter().take(6).map(describe)).join(", ");
    Ok((text, (events.len() > 1).then(|| Fault::RepeatedRest.at(3.0, evidence))))
}

/// A ball that strikes a free gate shares its angular momentum about the hinge, and loses none.
pub fn gate(random: &mut Random, step: Step) -> Outcome {
    const TOLERANCE: f64 = 0.01;
    let (half, mass) = (Vec3::new(0.15, 0.05, 0.005), random.log_uniform(0.005, 5.0));
    let inertia = mass * ((half.x * half.x + half.z * half.z) / 3.0 + half.x * half.x);
    let start = Vec3::new(random.uniform(0.08, 0.28), 0.0, 0.1);
    let text = realistic_settings(random)
        + "gravity = 0\n"
        + VACUUM
        + &round::surfaces(random)
        + &block(half, Vec3::x() * half.x)
        + &format!(
            "mass = {mass:?}\nhinge = {{ axis = [0, 1, 0], anchor = [{}, 0, 0] }}\n",
            -half.x
        )
        + &ball(start, Vec3::z() * -random.log_uniform(0.5, 10.0), random.in_cube(200.0));
    let (mut world, id) = open(&text)?;
    let gate = world.obstacles().next().ok_or("the gate is missing")?;
    let about_hinge = |world: &World| {
        let Ball { position, velocity, spin, properties, .. } = world.ball(id)?;
        let of_ball =
            properties.mass * (position.cross(&velocity) + spin * 0.4 * RADIUS * RADIUS).y;
        world.prop_state(gate).map(|state| (of_ball + inertia * state.rate, state.rate))
    };
    let (before, _) = about_hinge(&world)?;
    play_until(&mut world, 0.5, step);
    let (after, rate) = about_hinge(&world)?;
    let evidence = format!("from {before:.6} to {after:.6} N·m·s, and the gate turns at {rate:.3}");
    let is_wrong = rate == 0.0 || (after - before).abs() > TOLERANCE * before.abs();
    Ok((text, is_wrong.then(|| Fault::Momentum.at(world.time(), evidence))))
}
