//! Plays some balls to their end, and checks each tick for faults.

pub mod cost;
mod displacement;
pub mod energy;
mod pinch;
pub mod props;
pub mod rest;
mod statics;
mod stop;
mod tick;
mod tunnelling;

use std::panic::{AssertUnwindSafe, catch_unwind};

use golfphys::{BallId, Event, Result, Stroke, World};

use self::tick::{Tick, TrackedBall};
use crate::fault::{Fault, Finding};
use crate::layouts::Forcing;
use crate::oracle::Oracle;
use crate::round::Start;

/// In a passive scene, balls must rest within this time, in s, or else have descended by a radius in it,
/// or by half a radius downwind in its second half. A ball creeps for longer where the slope or the wind is just too
/// strong for its rolling resistance. Each course is shut in a box, so that ends.
const REST_TIMEOUT: f64 = 300.0;
/// How long other scenes are played, in s.
const PLAY_SECONDS: f64 = 4.0;

/// Plays one tick and gives its events. Tests pass faulty ones, to show that each check can fail.
pub type Step<'a> = &'a dyn Fn(&mut World) -> Vec<Event>;

/// The engine's own [`Step`].
pub fn engine_step(world: &mut World) -> Vec<Event> {
    world.step();
    world.drain_events().collect()
}

/// A copy of a world, with the balls struck.
pub fn struck(world: &World, starts: &[Start]) -> Result<(World, Vec<BallId>)> {
    let mut world = world.clone();
    let strike = |start: &Start| {
        let id = world.add_ball_with(start.position, start.properties)?;
        world.strike(id, Stroke::new(start.velocity, start.spin)).map(|()| id)
    };
    let ids = starts.iter().map(strike).collect::<Result<_>>()?;
    Ok((world, ids))
}

/// The checks of single ticks, with what they remember.
struct TickChecks {
    forcing: Forcing,
    energy: energy::Check,
    displacement: displacement::Check,
    pinch: pinch::Check,
    rest: rest::Check,
}

impl TickChecks {
    fn first_fault(&mut self, tick: &Tick) -> Option<Finding> {
        energy::not_finite(tick)
            .or_else(|| tunnelling::check(tick))
            .or_else(|| props::check_limits(tick))
            .or_else(|| self.fault_under_forcing(tick))
            .or_else(|| self.displacement.check(tick))
            .or_else(|| self.rest.check(tick))
    }

    /// The less that can change a ball's energy, the more can be checked.
    fn fault_under_forcing(&mut self, tick: &Tick) -> Option<Finding> {
        match self.forcing {
            Forcing::Frictionless | Forcing::Passive => pinch::any_crush(tick)
                .or_else(|| self.energy.check(tick))
                .or_else(|| stop::check(tick))
                .or_else(|| tunnelling::check_depth(tick)),
            Forcing::Windy => pinch::any_crush(tick).or_else(|| stop::check(tick)),
            Forcing::Moving => self.pinch.check(tick).or_else(|| stop::check(tick)),
            Forcing::Powered => None,
        }
    }
}

/// The first fault, from balls that are played in a copy of the `empty` world.
pub fn play(
    empty: &World,
    starts: &[Start],
    forcing: Forcing,
    oracle: &Oracle,
    step: Step,
) -> Result<Option<Finding>> {
    let ((mut world, ids), mut oracle) = (struck(empty, starts)?, oracle.clone());
    let track = |id| world.ball(id).map(|ball| TrackedBall::new(id, ball));
    let mut balls = ids.into_iter().map(track).collect::<Result<Vec<_>>>()?;
    let mut checks = TickChecks {
        forcing,
        energy: energy::Check::new(&world, &balls, forcing),
        displacement: displacement::Check::new(balls.len()),
        pinch: pinch::Check::default(),
        rest: rest::Check::new(forcing),
    };
    let (mut cost, duration) = (cost::Check::default(), 1.0 / world.settings().tick_hz);
    let must_rest = matches!(forcing, Forcing::Passive | Forcing::Windy);
    let (mut deadline, mut earlier_head) = (REST_TIMEOUT, checks.energy.lowest_head);
    let downwind = world.air().wind.try_normalize(0.0).unwrap_or_default();
    let way_downwind = |balls: &[TrackedBall]| {
        energy::mean_by_mass(balls.iter().map(|it| &it.after), |it| it.position.dot(&downwind))
    };
    let mut earlier_way = 0.0;
    while if must_rest { !world.is_settled() } else { world.time() < PLAY_SECONDS } {
        if world.time() > deadline {
            let radius = starts[0].properties.radius;
            if checks.energy.lowest_head > earlier_head - radius
                && way_downwind(&balls) < earlier_way + 0.5 * radius
            {
                let fastest = balls.iter().map(|it| it.after.velocity.norm()).fold(0.0, f64::max);
                let evidence = format!("a ball still moves at {fastest:.1e} m/s");
                return Ok(Some(Fault::NeverRests.at(world.time(), evidence)));
            }
            (deadline, earlier_head) = (deadline + REST_TIMEOUT, checks.energy.lowest_head);
        }
        if world.time() < deadline - 0.5 * REST_TIMEOUT {
            earlier_way = way_downwind(&balls);
        }
        let Ok(events) = catch_unwind(AssertUnwindSafe(|| cost.timed_step(&mut world, step)))
        else {
            return Ok(Some(Fault::Panic.at(world.time(), "its message is on standard error")));
        };
        oracle.follow(&world);
        balls.iter_mut().try_for_each(|ball| ball.update(&world, &events))?;
        let tick =
            Tick { world: &world, oracle: &oracle, balls: &balls, events: &events, duration };
        if let Some(finding) = checks.first_fault(&tick) {
            return Ok(Some(finding));
        }
        cost.note(&tick);
    }
    if must_rest {
        let finding = match rest::check_overlap(&world)? {
            None => rest::check_equilibrium(empty, &world, step)?,
            overlap => overlap,
        };
        if finding.is_some() {
            return Ok(finding);
        }
    }
    cost.confirm(empty, starts, step)
}
