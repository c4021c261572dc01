//! Speed is lost only to a force.

use golfphys::{Ball, EventKind, Model, Surface, World};

use super::{Tick, Watched};
use crate::fault::{Fault, Finding};

/// A landing from the default hop height, in m/s. It raises no impact.
const SILENT_LANDING: f64 = 0.14;

pub fn check(tick: &Tick) -> Option<Finding> {
    let fair = |it: &&Watched| !it.ghostly && it.before.velocity.norm() > SILENT_LANDING;
    let mut balls = tick.balls.iter().filter(fair);
    balls.find_map(|ball| dead_stop(tick, ball).or_else(|| stalled(tick, ball)))
}

/// The most force along a surface for each unit that presses on it, at a `speed`.
pub fn grip(world: &World, surface: Surface, speed: f64) -> f64 {
    let settings = world.settings();
    world.surface(surface).map_or(0.0, |it| match settings.model {
        Model::Classic => it.classic_friction * settings.classic_reference_step / 2.0,
        _ => it.friction.max(it.rolling_resistance + it.rolling_drag * speed),
    })
}

/// Whether another ball was near enough to push this one, which raises no event.
fn is_crowded(tick: &Tick, ball: &Watched) -> bool {
    tick.balls.iter().filter(|other| other.id != ball.id).any(|other| {
        let reach = other.after.properties.radius + ball.after.properties.radius;
        let apart = |a: &Ball, b: &Ball| (a.position - b.position).norm();
        apart(&other.after, &ball.after).min(apart(&other.before, &ball.before)) < 1.1 * reach
    })
}

/// A ball lost nine tenths of its speed, and its impacts, its weight and friction cannot explain it.
fn dead_stop(tick: &Tick, ball: &Watched) -> Option<Finding> {
    let [before, after] = [&ball.before, &ball.after].map(|it| it.velocity.norm());
    if after > 0.1 * before || is_crowded(tick, ball) {
        return None;
    }
    let contacts = tick.world.contacts(ball.id).ok()?;
    // A wedge presses on a ball without limit.
    if contacts.iter().any(|a| contacts.iter().any(|b| a.normal.dot(&b.normal) < -0.1)) {
        return None;
    }
    let is_blow = |kind| matches!(kind, EventKind::Impact | EventKind::BallImpact);
    let blows = || tick.events_of(ball).filter(|event| is_blow(event.kind));
    let touched = contacts.iter().map(|it| it.touched).chain(blows().filter_map(|it| it.touched));
    let surfaces: Vec<_> = touched.map(|it| it.surface).chain(ball.before.lie).collect();
    let grip = surfaces.iter().map(|&it| grip(tick.world, it, before)).fold(0.0, f64::max);
    let hop = surfaces.iter().filter_map(|&it| tick.world.surface(it).ok()).map(|it| it.hop_height);
    let landing = (2.0 * tick.world.settings().gravity * hop.fold(0.0, f64::max)).sqrt();
    let struck: f64 = blows().map(|it| (it.velocity_after - it.velocity_before).norm()).sum();
    // A path can turn by about a radian in a ball's radius, and by a whole smooth crease at once.
    let way = (ball.after.position - ball.before.position).norm();
    let turn =
        way / ball.after.properties.radius + tick.world.settings().smooth_angle_deg.to_radians();
    let pressed = 1.5 * tick.world.settings().gravity * tick.span + landing.max(SILENT_LANDING);
    let allowed = 2.0 * struck
        + (1.0 + grip) * pressed
        + before * (1.0 - (-grip * turn).exp())
        + 2.0 * tick.obstacle_speed(ball)
        + (1.0 + grip) * tick.blown(ball);
    let evidence = || format!("from {before:.3} to {after:.3} m/s, where forces give {allowed:.3}");
    let lacking = before - after - allowed;
    let is_dead = lacking > 0.0 && lacking > grip * turning_impulse(tick, ball);
    if is_dead { tick.found(Fault::DeadStop, evidence()) } else { None }
}

/// What the ground gave to turn the ball's velocity in the tick, in m/s. Round the tip of a funnel
/// its centre turns far more tightly than its radius. A stop in mid-run adds nothing to this.
fn turning_impulse(tick: &Tick, ball: &Watched) -> f64 {
    let velocities = Vec::from_iter(samples(tick, ball).map(|it| it.velocity));
    velocities.windows(2).map(|it| it[0].norm().min(it[1].norm()) * it[0].angle(&it[1])).sum()
}

/// The ball at many times of the tick.
fn samples(tick: &Tick, ball: &Watched) -> impl Iterator<Item = Ball> {
    const SAMPLES: u32 = 1_000;
    let time = |it| tick.world.time() - tick.span * f64::from(it) / f64::from(SAMPLES);
    (0..=SAMPLES).filter_map(move |it| tick.world.ball_at(ball.id, time(it)).ok())
}

/// A ball kept its velocity through a tick with no event, and went less than half as far as that.
fn stalled(tick: &Tick, ball: &Watched) -> Option<Finding> {
    let Watched { before, after, .. } = ball;
    let (speed, way) = (before.velocity.norm(), (after.position - before.position).norm());
    let due = speed * tick.span;
    // It may have gone once round a cup, or round the tip of a funnel.
    let keeps_velocity = |it: Ball| (it.velocity - before.velocity).norm() < 0.1 * speed;
    let plain = way + tick.world.settings().seam_tolerance < due / 2.0
        && tick.events_of(ball).next().is_none()
        && samples(tick, ball).chain([*after]).all(keeps_velocity);
    if plain { tick.found(Fault::Stalled, format!("{way:.5} m at {speed:.3} m/s")) } else { None }
}
