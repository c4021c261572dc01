//! Speed is lost only to a force. Balls in contact pass momentum on with no event, so they are
//! checked together, as an island.

use golfphys::{Ball, Event, Surface};

use super::energy::mean_by_mass;
use super::tick::{Tick, TrackedBall, friction_bound, is_impact};
use crate::fault::{Fault, Finding};

/// A landing from the default hop height, in m/s. It raises no impact.
const SILENT_LANDING_SPEED: f64 = 0.14;
/// An island has stopped if it keeps less than this share of its speed.
const STOPPED: f64 = 0.1;

pub fn check(tick: &Tick) -> Option<Finding> {
    let has_stopped = |ball: &&TrackedBall| {
        let [before, after] = [&ball.before, &ball.after].map(|it| it.velocity.norm());
        !ball.is_permeable && before > SILENT_LANDING_SPEED && after <= STOPPED * before
    };
    tick.balls.iter().filter(has_stopped).find_map(|ball| check_island(tick, &tick.island(ball)))
}

/// The root mean square, by mass.
fn speed<'a>(balls: impl Iterator<Item = &'a Ball>) -> f64 {
    mean_by_mass(balls, |ball| ball.velocity.norm_squared()).sqrt()
}

fn check_island(tick: &Tick, island: &[&TrackedBall]) -> Option<Finding> {
    let before = speed(island.iter().map(|it| &it.before));
    let after = speed(island.iter().map(|it| &it.after));
    if after > STOPPED * before
        || tick.is_wedged(island)
        || island.iter().any(|it| is_at_joint_limit(tick, it))
    {
        return None;
    }
    let surfaces: Vec<Surface> = island.iter().flat_map(|it| surfaces_met(tick, it)).collect();
    let bounds = surfaces.iter().map(|&surface| friction_bound(tick.world, surface, before));
    let friction = bounds.fold(0.0, f64::max);
    let loss_bound = |ball: &&TrackedBall| loss_bound(tick, ball, &surfaces, friction);
    let allowed: f64 = island.iter().map(loss_bound).sum();
    // This part needs many samples of the path, so it is worked out last.
    let turning = || island.iter().map(|ball| turning_impulse(tick, ball)).sum::<f64>();
    let unexplained = before - after - allowed;
    if unexplained <= 0.0 || unexplained <= friction * turning() {
        return None;
    }
    let count = island.len();
    let evidence = format!("{count} from {before:.3} to {after:.3} m/s; forces give {allowed:.3}");
    tick.found(Fault::UnforcedStop, evidence)
}

/// A prop stops dead at a limit, and so does the ball that pushes it.
fn is_at_joint_limit(tick: &Tick, ball: &TrackedBall) -> bool {
    let is_at_limit = |id| {
        let limits = tick.world.obstacle(id).ok()?.prop?.joint?.limits?;
        Some(limits.contains(&tick.world.prop_state(id).ok()?.travel))
    };
    let contacts = tick.world.contacts(ball.id).unwrap_or_default();
    contacts.iter().any(|it| it.touched.obstacle.and_then(is_at_limit) == Some(true))
}

fn surfaces_met(tick: &Tick, ball: &TrackedBall) -> Vec<Surface> {
    let contacts = tick.world.contacts(ball.id).unwrap_or_default();
    let struck = tick.events_of(ball).filter(|it| is_impact(it)).filter_map(|it| it.touched);
    let touched = contacts.iter().map(|contact| contact.touched).chain(struck);
    touched.map(|it| it.surface).chain(ball.before.lie).collect()
}

/// The most speed that impacts, weight, friction, obstacles and wind can have taken, in m/s.
fn loss_bound(tick: &Tick, ball: &TrackedBall, surfaces: &[Surface], friction: f64) -> f64 {
    let settings = tick.world.settings();
    let properties = surfaces.iter().filter_map(|&surface| tick.world.surface(surface).ok());
    let hop_height = properties.map(|it| it.hop_height).fold(0.0, f64::max);
    let landing = (2.0 * settings.gravity * hop_height).sqrt().max(SILENT_LANDING_SPEED);
    let normal_impulse = 1.5 * settings.gravity * tick.duration + landing;
    let change = |event: &Event| (event.velocity_after - event.velocity_before).norm();
    let by_impacts: f64 = tick.events_of(ball).filter(|it| is_impact(it)).map(change).sum();
    // A path can turn by about a radian in a ball's radius, and by a whole smooth crease at once.
    let turn = ball.displacement().norm() / ball.radius() + settings.smooth_angle_deg.to_radians();
    2.0 * by_impacts
        + (1.0 + friction) * (normal_impulse + tick.wind_impulse(ball))
        + ball.before.velocity.norm() * (1.0 - (-friction * turn).exp())
        + 2.0 * tick.obstacle_speed(ball)
}

/// The normal impulse that turned the ball's velocity in the tick, in m/s. Round the tip of a funnel
/// its centre turns far more tightly than its radius. A stop on a straight path adds nothing to this.
fn turning_impulse(tick: &Tick, ball: &TrackedBall) -> f64 {
    let velocities = Vec::from_iter(tick.samples(ball, 1_000).map(|(_, it)| it.velocity));
    velocities.windows(2).map(|it| it[0].norm().min(it[1].norm()) * it[0].angle(&it[1])).sum()
}
