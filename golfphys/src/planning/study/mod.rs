//! The integrator benchmark: each method's error against its cost, in a world's own loop.

mod measure;
mod problems;

use alloc::sync::Arc;
use core::fmt;

use self::measure::{Method, Reference};
use self::problems::Drive;
pub use self::problems::Problem;
use crate::base::error::{Error, Result, check_count, check_range};
use crate::base::platform::{String, Vec};
use crate::limits::{MAX_STUDY_RATES, MAX_TICK_HZ, MIN_TICK_HZ};
use crate::physics::air::Air;
use crate::physics::ball::BallProperties;
use crate::physics::integrate::Integrator;
use crate::physics::launch::{Launch, Stroke};
use crate::physics::method::IntegrationMethod;

/// Integrators at several tick rates, each stepped by a [`World`](crate::World) as in a game. It
/// displays as a table for each problem.
///
/// ```
/// use golfphys::{Air, BallProperties, Club, IntegratorStudy};
///
/// let (air, ball) = (Air::default(), BallProperties::default());
/// let study = IntegratorStudy::of(Club::Iron7.full_swing(), &air, &ball, &[30.0, 120.0])?;
/// let best = study.cheapest_within(0.01).expect("a setting within 1 cm");
/// println!("{} at {} Hz", best.integrator.name(), best.tick_hz);
/// # Ok::<(), golfphys::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct IntegratorStudy {
    /// The drive's converged carry, in m.
    pub carry: f64,
    /// A summary of the drive and the fall, by the engine's integrators and then by rate as given.
    pub trials: Vec<IntegratorTrial>,
    /// By problem, then by method, then by rate as given.
    pub measurements: Vec<Measurement>,
}

/// One method at one tick rate, on one problem.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Measurement {
    /// What was played.
    pub problem: Problem,
    /// The name of an [`Integrator`] or of an [`IntegrationMethod`].
    pub method: String,
    /// Ticks a second.
    pub tick_hz: f64,
    /// For a drive, the distance from the converged landing. Otherwise, the greatest distance from
    /// the exact position at any tick. In m.
    pub error: f64,
    /// The power of the tick's length in the greatest distance from the exact position, as halving
    /// the tick shows it. `None` where that is lost in rounding, and for [`Integrator::Adaptive`].
    pub order: Option<f64>,
    /// Pairs of a time in s, and the ball's energy then less the exact solution's, in J/kg. There
    /// are up to ten for each second.
    pub energy_errors: Vec<[f64; 2]>,
    /// How often the forces in flight were evaluated.
    pub force_evaluations: u64,
    /// The ticks that were played.
    pub ticks: u64,
    /// This machine's time for them, collision included, in s. `None` on bare WebAssembly and bare
    /// metal, which have no clock.
    pub seconds: Option<f64>,
}

impl Measurement {
    /// The last of the [`energy_errors`](Self::energy_errors), in J/kg.
    pub fn energy_drift(&self) -> f64 {
        self.energy_errors.last().map_or(0.0, |&[_, error]| error)
    }
}

/// One of the engine's integrators at one tick rate.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct IntegratorTrial {
    /// The integrator.
    pub integrator: Integrator,
    /// Ticks a second.
    pub tick_hz: f64,
    /// How far the shot lands from the converged landing, in m.
    pub landing_error: f64,
    /// How far the classic ball gets from the closed form in a fall of 5 s from rest, in m.
    pub fall_error: f64,
    /// The shot's [`Measurement::order`].
    pub order: Option<f64>,
    /// The shot's energy less the converged shot's, at its last tick in flight, in J/kg.
    pub energy_drift: f64,
    /// The ticks to the landing.
    pub steps: u64,
    /// This machine's time for one, in s. `None` on bare WebAssembly and bare metal.
    pub step_seconds: Option<f64>,
}

impl IntegratorStudy {
    /// The shot that [`benchmark`](Self::benchmark) plays as its drive.
    pub const DRIVE: Launch = Launch::new(70.0, 12.0, 2_500.0);

    /// Tries the engine's integrators on the fall and on your own `stroke`: in the realistic model,
    /// under standard gravity and from a clean, level lie. A ball that never comes down is an error.
    pub fn of(
        stroke: impl Into<Stroke>,
        air: &Air,
        ball: &BallProperties,
        tick_rates: &[f64],
    ) -> Result<Self> {
        let drive = Drive { stroke: stroke.into(), air: *air, ball: *ball };
        Self::run(drive, &[Problem::Drive, Problem::Fall], tick_rates, &[])
    }

    /// Tries the engine's integrators and your own on every [`Problem`]. A method that diverges is
    /// an error, and so are two methods of one name.
    ///
    /// ```
    /// use std::sync::Arc;
    /// use golfphys::{FlightDerivative, FlightState, IntegrationMethod, IntegratorStudy};
    ///
    /// struct Midpoint;
    ///
    /// impl IntegrationMethod for Midpoint {
    ///     fn name(&self) -> &str {
    ///         "midpoint"
    ///     }
    ///
    ///     fn step(
    ///         &self,
    ///         start: &FlightState,
    ///         dt: f64,
    ///         derivative: &dyn Fn(f64, &FlightState) -> FlightDerivative,
    ///     ) -> FlightState {
    ///         let halfway = start.advanced(&derivative(0.0, start), dt / 2.0);
    ///         start.advanced(&derivative(dt / 2.0, &halfway), dt)
    ///     }
    /// }
    ///
    /// println!("{}", IntegratorStudy::benchmark(&[30.0], &[Arc::new(Midpoint)])?);
    /// # Ok::<(), golfphys::Error>(())
    /// ```
    pub fn benchmark(
        tick_rates: &[f64],
        own_methods: &[Arc<dyn IntegrationMethod>],
    ) -> Result<Self> {
        let drive = Drive {
            stroke: Self::DRIVE.into(),
            air: Air::default(),
            ball: BallProperties::default(),
        };
        Self::run(drive, Problem::ALL, tick_rates, own_methods)
    }

    fn run(
        drive: Drive,
        problems: &[Problem],
        tick_rates: &[f64],
        own_methods: &[Arc<dyn IntegrationMethod>],
    ) -> Result<Self> {
        check_count("tick rates", tick_rates.len(), MAX_STUDY_RATES)?;
        for &tick_hz in tick_rates {
            check_range("tick_hz", tick_hz, MIN_TICK_HZ..=MAX_TICK_HZ, "Hz")?;
        }
        let mut methods = Vec::from_iter(Integrator::ALL.iter().copied().map(Method::BuiltIn));
        for method in own_methods {
            if methods.iter().any(|known| known.name() == method.name()) {
                return Err(Error::malformed(format!("two methods are named {:?}", method.name())));
            }
            methods.push(Method::Own(method));
        }
        let (reference, mut measurements) = (Reference::new(drive)?, Vec::new());
        for &problem in problems {
            for &method in &methods {
                for &tick_hz in tick_rates {
                    measurements.push(reference.measure(problem, method, tick_hz)?);
                }
            }
        }
        Ok(Self { carry: reference.landing.norm(), trials: summarise(&measurements), measurements })
    }

    /// The trial that flies the shot in the least time and lands within `metres` of the converged
    /// landing. Without a clock, it is the one with the fewest ticks.
    pub fn cheapest_within(&self, metres: f64) -> Option<&IntegratorTrial> {
        let cost = |trial: &IntegratorTrial| trial.steps as f64 * trial.step_seconds.unwrap_or(1.0);
        let good = self.trials.iter().filter(|trial| trial.landing_error <= metres);
        good.min_by(|a, b| cost(a).total_cmp(&cost(b)))
    }
}

fn summarise(measurements: &[Measurement]) -> Vec<IntegratorTrial> {
    let of = |problem| measurements.iter().filter(move |it| it.problem == problem);
    let trial = |(drive, fall): (&Measurement, &Measurement)| {
        Some(IntegratorTrial {
            integrator: *Integrator::ALL.iter().find(|it| it.name() == drive.method)?,
            tick_hz: drive.tick_hz,
            landing_error: drive.error,
            fall_error: fall.error,
            order: drive.order,
            energy_drift: drive.energy_drift(),
            steps: drive.ticks,
            step_seconds: drive.seconds.map(|seconds| seconds / drive.ticks as f64),
        })
    };
    of(Problem::Drive).zip(of(Problem::Fall)).filter_map(trial).collect()
}

impl fmt::Display for IntegratorStudy {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let or_dash = |value: Option<f64>, decimals: usize| {
            value.map_or_else(|| "-".into(), |value| format!("{value:.decimals$}"))
        };
        for table in self.measurements.chunk_by(|a, b| a.problem == b.problem) {
            let problem = table[0].problem.name();
            writeln!(
                out,
                "{problem:<20}    Hz  error m  order  energy J/kg  evaluations         µs"
            )?;
            for row in table {
                let Measurement { tick_hz, error, force_evaluations, .. } = row;
                let name = format!("{}", row.method.escape_debug());
                let (order, micros) =
                    (or_dash(row.order, 2), or_dash(row.seconds.map(|it| it * 1.0e6), 1));
                write!(out, "{name:<20}{tick_hz:>6}{error:>9.1e}{order:>7}")?;
                writeln!(out, "{:>13.1e}{force_evaluations:>13}{micros:>11}", row.energy_drift())?;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}
