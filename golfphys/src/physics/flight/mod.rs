//! The flight-only query: from a stroke to its landing on level ground, with no course.

mod group;
mod quintic;
mod shot;
mod solve;
#[cfg(test)]
mod tests;

use core::borrow::Borrow;
pub(crate) use solve::SKIMMING_STEP;

use pulp::Arch;

use self::group::Group;
pub use self::shot::Shot;
use self::solve::{Landing, Start, Uniform, Varying, solve};
use crate::base::error::{Error, Result};
use crate::base::math::{STANDARD_GRAVITY, UP, Vec3, degrees};
use crate::base::platform::Vec;
use crate::limits::MAX_FLIGHT_STEPS;
use crate::physics::aero::Aero;
use crate::physics::air::Air;
use crate::physics::ball::{BallProperties, Model};
use crate::physics::launch::Stroke;

/// A flight from the origin until the ball is back at the height where it started.
///
/// It follows the realistic model under standard gravity, from time 0 and a clean, level lie.
/// A golf ball's carry is within 1 cm of the converged one. A ball that does not climb lands where
/// it is. For many strokes, [`Batch::fly`](crate::Batch::fly) is quicker.
///
/// ```
/// use golfphys::{Air, BallProperties, Flight, Launch};
///
/// let drive = Launch::new(70.0, 12.0, 2_500.0);
/// let flight = Flight::of(drive, &Air::default(), &BallProperties::default())?;
/// assert!((225.0..245.0).contains(&flight.carry));
/// # Ok::<(), golfphys::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Flight {
    /// The straight distance to the landing, in m.
    pub carry: f64,
    /// How far right of direction 0 the ball lands, in m: its X.
    pub side: f64,
    /// The greatest height, in m.
    pub apex: f64,
    /// The angle of descent at the landing.
    pub landing_angle_deg: f64,
    /// In s.
    pub hang_time: f64,
    /// Where the ball lands, from its start, in m.
    pub position: Vec3,
    /// At the landing, in m/s.
    pub velocity: Vec3,
    /// At the landing, in rad/s.
    pub spin: Vec3,
}

impl Flight {
    /// Flies one stroke. A ball that never comes down is an error.
    pub fn of(stroke: impl Into<Stroke>, air: &Air, ball: &BallProperties) -> Result<Self> {
        ball.check()?;
        air.check()?;
        Self::alone(&start(&stroke.into(), air, ball)?, air, 0.0)
    }

    /// Flies many strokes through one air, which is checked once.
    pub(crate) fn of_all<S: Into<Stroke> + Copy>(
        strokes: &[S],
        air: &Air,
        ball: &BallProperties,
    ) -> Vec<Result<Self>> {
        let (shots, verdict) = (strokes.iter().map(|&stroke| (stroke, air)), air.check());
        Self::in_lanes(Arch::new(), shots, ball, |_| verdict.clone())
    }

    /// Flies many strokes, each through an air of its own.
    pub(crate) fn of_each(
        shots: impl IntoIterator<Item = (impl Into<Stroke>, impl Borrow<Air>)>,
        ball: &BallProperties,
    ) -> Vec<Result<Self>> {
        Self::in_lanes(Arch::new(), shots.into_iter(), ball, Air::check)
    }

    fn in_lanes(
        arch: Arch,
        shots: impl Iterator<Item = (impl Into<Stroke>, impl Borrow<Air>)>,
        ball: &BallProperties,
        check: impl Fn(&Air) -> Result<()>,
    ) -> Vec<Result<Self>> {
        if let Err(error) = ball.check() {
            return shots.map(|_| Err(error.clone())).collect();
        }
        let mut results = Vec::with_capacity(shots.size_hint().0);
        let mut group = Group::new(arch);
        for (stroke, air) in shots {
            let air = air.borrow();
            match check(air).and_then(|()| start(&stroke.into(), air, ball)) {
                Ok(start) if air.is_steady_for(start.velocity.y) => {
                    group.push(start, &air.law, &mut results)
                }
                start => results.push(start.and_then(|start| Self::alone(&start, air, 0.0))),
            }
        }
        group.flush(&mut results);
        results
    }

    /// A flight that begins at the time `since`.
    fn alone(start: &Start<f64>, air: &Air, since: f64) -> Result<Self> {
        let landing = if air.is_steady_for(start.velocity.y) {
            solve(start, &air.law, &Uniform)
        } else {
            solve(start, &air.law, &Varying { air, since })
        };
        Self::from_landing(start, &landing)
    }

    fn from_landing(start: &Start<f64>, landing: &Landing<f64>) -> Result<Self> {
        if landing.aloft > 0.0 || !landing.velocity.dot(landing.velocity).is_finite() {
            let limit = MAX_FLIGHT_STEPS as u64;
            return Err(Error::LimitExceeded { what: "steps before the ball comes down", limit });
        }
        let (position, velocity) = (Vec3::from(landing.position), Vec3::from(landing.velocity));
        Ok(Self {
            carry: position.norm(),
            side: position.x,
            apex: landing.apex,
            landing_angle_deg: degrees(libm::atan2(0.0 - velocity.y, velocity.xz().norm())),
            hang_time: landing.time,
            position,
            velocity,
            spin: (start.spin * landing.spin).into(),
        })
    }
}

fn start(stroke: &Stroke, air: &Air, ball: &BallProperties) -> Result<Start<f64>> {
    let (velocity, spin) = stroke.resolve(ball, None, UP)?;
    let aero = Aero::new(Model::Realistic, air, ball);
    Ok(Start {
        velocity: velocity.into(),
        spin: spin.into(),
        wind: air.wind.into(),
        gravity: (ball.extra_acceleration - UP * STANDARD_GRAVITY).into(),
        scales: aero.scales,
        drag_bound: aero.drag_bound(),
    })
}
